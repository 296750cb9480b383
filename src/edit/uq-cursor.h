#pragma once

#include "edit/uq-editor.h"

/* The keyboard's cell cursor, which stands in for the pointer. It starts where the pointer is. */

void uq_cursor_place (UqEditor *editor, UqPoint cell);
/* FALSE when neither the cursor nor the pointer is on the map. */
gboolean uq_cursor_get (const UqEditor *editor, UqPoint *cell);
/* With @drags, the tool is held down from where the cursor was until uq_editor_release(). */
void uq_cursor_step (UqEditor *editor, UqDirection direction, gboolean drags);
void uq_cursor_click (UqEditor *editor, UqPress press);
/* Clicks one side of the cursor's cell: with the tool in hand if that works on edges, and else
 * with the door tool. */
void uq_cursor_click_side (UqEditor *editor, UqDirection direction, UqPress press);
