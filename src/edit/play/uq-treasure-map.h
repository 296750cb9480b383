#pragma once

#include "edit/uq-editor.h"

/* Adds a handout of the editor's level in the sketch style, with a trail from the way in to a
 * cross. The cross is in the selected room, or else on the treasure that is furthest in. Neither
 * lies behind a secret door. Returns the handout's id, or 0 with @error set. */
UqId uq_editor_add_treasure_map (UqEditor *editor, GError **error);
