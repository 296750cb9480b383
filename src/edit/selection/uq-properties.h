#pragma once

#include "edit/selection/uq-thing-properties.h"
#include "edit/uq-editor.h"

/* What can be changed about the selection, as an option table with values. Of several things,
 * those of the kind selected last count; a region stands for its doors; and with nothing selected,
 * the thing is the map and its level. */

extern const UqOption uq_option_scale;

UqProperties uq_properties_read (const UqEditor *editor);
void uq_properties_clear (UqProperties *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqProperties, uq_properties_clear)

/* Sets one of them on each thing, as one step, which merges with the last while the user types. */
void uq_properties_change (UqEditor *editor, const UqOption *option, const char *text);
