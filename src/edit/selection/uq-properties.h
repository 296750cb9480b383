#pragma once

#include "edit/selection/uq-thing-properties.h"
#include "edit/uq-editor.h"

/* The editable properties of the selection, as an option table with values.
 *
 * If several kinds of thing are selected, only the kind that was selected last counts. A region
 * stands for its doors. With nothing selected, the properties are those of the map and its level.
 */

extern const UqOption uq_option_scale;

/* Free the result with uq_properties_clear(). */
UqProperties uq_properties_read (const UqEditor *editor);
void uq_properties_clear (UqProperties *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqProperties, uq_properties_clear)

/* Sets @option to @text on each selected thing, as one undo step. Consecutive changes to one text
 * or number merge into a single step. */
void uq_properties_change (UqEditor *editor, const UqOption *option, const char *text);
