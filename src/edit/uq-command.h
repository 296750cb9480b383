#pragma once

#include "edit/uq-editor.h"

/* The edits that menu items and keys make to the selection or the level. Each one is a single step
 * in the editor's history. */

typedef struct
{
  const char *id;
  const char *label;                            /* untranslated; it names the undo step */
  gboolean (*applies) (const UqEditor *editor); /* NULL if the command always applies */
  void (*edit) (UqEdit *edit); /* NULL if the command only transforms the selection */
  UqTransform transform;       /* used when there is no edit function */
} UqCommand;

/* All commands. The last entry has a NULL id. */
extern const UqCommand uq_commands[];

/* Returns NULL if no command has @id. */
const UqCommand *uq_command_find (const char *id);
gboolean uq_command_applies (const UqCommand *self, const UqEditor *editor);
/* Cancels any gesture, and then runs the command if it applies. */
void uq_command_run (const UqCommand *self, UqEditor *editor);

/* The edits below need arguments, so they are not in the table. */

/* Moves the selection by one cell. */
void uq_editor_nudge (UqEditor *editor, UqDirection direction);
/* Moves the selected room's east or south wall by one cell in @direction. */
void uq_editor_stretch (UqEditor *editor, UqDirection direction);
/* See uq_clipping_paste(). */
void uq_editor_paste (UqEditor *editor, const UqMap *clipping, const UqPoint *middle);
/* Puts a picture of @image on the level to be traced over, with its middle near @middle, and
 * selects it. */
void uq_editor_add_picture (UqEditor *editor, const UqImage *image, UqVector middle);

void uq_editor_resize_level (UqEditor *editor, UqRect bounds);
/* Returns the selected symbol if it is all that is selected and can join levels, or else NULL. */
const UqSymbol *uq_editor_selected_stairs (const UqEditor *editor);
/* Links the selected stairs to the level at index @far_level, or unlinks them if that is -1. */
void uq_editor_link_stairs (UqEditor *editor, int far_level);
/* Goes to the far end of the selected stairs and selects it. Returns FALSE if there is none. */
gboolean uq_editor_follow_stairs (UqEditor *editor);

/* Whether a room is selected. */
gboolean uq_editor_can_furnish (const UqEditor *editor);
/* Furnishes each selected room for @use, an id from uq_uses. Each call gives another arrangement.
 */
void uq_editor_furnish (UqEditor *editor, const char *use);
