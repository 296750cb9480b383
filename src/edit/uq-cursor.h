#pragma once

#include "edit/uq-editor.h"

/* The keyboard's cell cursor, which stands in for the pointer. It starts where the pointer is. */

void uq_cursor_place (UqEditor *editor, UqPoint cell);
/* Returns FALSE, and leaves @cell alone, when neither the cursor nor the pointer is on the map. */
gboolean uq_cursor_get (const UqEditor *editor, UqPoint *cell);
/* Moves the cursor by one cell. With @drags, the tool is pressed where the cursor was, and stays
 * pressed until uq_editor_release(). */
void uq_cursor_step (UqEditor *editor, UqDirection direction, gboolean drags);
void uq_cursor_click (UqEditor *editor, UqPress press);
/* Clicks one side of the cursor's cell. It uses the current tool if that works on edges, and the
 * door tool otherwise. The select tool is used only if there is a door to select. */
void uq_cursor_click_side (UqEditor *editor, UqDirection direction, UqPress press);
