#pragma once

#include "edit/uq-editor.h"

/* The edits that menus and keys make, on the selection or the level. */

typedef struct
{
  const char *id;
  const char *label;                            /* untranslated; of its step */
  gboolean (*applies) (const UqEditor *editor); /* NULL for always */
  void (*edit) (UqEdit *edit);                  /* NULL for one that carries the selection */
  UqTransform transform;
} UqCommand;

/* Ends with one that has no id. */
extern const UqCommand uq_commands[];

const UqCommand *uq_command_find (const char *id);
gboolean uq_command_applies (const UqCommand *self, const UqEditor *editor);
/* Does nothing unless it applies. */
void uq_command_run (const UqCommand *self, UqEditor *editor);

/* Edits that take more than a name. */
void uq_editor_nudge (UqEditor *editor, UqDirection direction);
/* Moves the selected room's east or south wall one square that way. */
void uq_editor_stretch (UqEditor *editor, UqDirection direction);
/* See uq_clipping_paste(). */
void uq_editor_paste (UqEditor *editor, const UqMap *clipping, const UqPoint *middle);
void uq_editor_resize_level (UqEditor *editor, UqRect bounds);
/* The selected symbol, if that is all that is selected and can join levels; else NULL. */
const UqSymbol *uq_editor_selected_stairs (const UqEditor *editor);
/* Links them to a level or, with -1, to none. */
void uq_editor_link_stairs (UqEditor *editor, int far_level);
/* Goes to their far end and selects it. FALSE when there is none. */
gboolean uq_editor_follow_stairs (UqEditor *editor);
