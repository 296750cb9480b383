#pragma once

#include "edit/uq-editor.h"

/* Makes and changes the handouts that a map keeps. Each change is a step of the editor. */

/* The rows of the dialog for a handout. Its style row has the styles only once they are offered. */
extern const UqOption *const uq_handout_options[];
extern UqOption uq_option_handout_style;

/* Returns new values for those rows: the ones of @handout, or with NULL those of a new handout that
 * has the selected rooms. */
UqValues *uq_handout_to_values (const UqEditor *editor, const UqHandout *handout);

/* Changes the handout @id, or with 0 adds one on the editor's level, which takes the selected
 * marks. */
gboolean uq_editor_put_handout (UqEditor *editor, UqId id, const UqValues *values, GError **error);

/* The handout's labels and pen lines stay on the map, for the game master alone. */
void uq_editor_remove_handout (UqEditor *editor, UqId id);

/* Whether any labels or pen lines are selected. */
gboolean uq_editor_has_selected_marks (const UqEditor *editor);

/* Gives the selected labels and pen lines to the handout @id, so that no other view for players
 * shows them. */
void uq_editor_give_marks_to_handout (UqEditor *editor, UqId id);
