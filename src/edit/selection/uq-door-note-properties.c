#include "edit/selection/uq-door-note-properties.h"

#include "model/adventure/uq-door-notes.h"
#include "model/figures/uq-flat.h"

#include <glib/gi18n.h>

const UqOption uq_option_door_difficulty = {
  .key = "difficulty",
  .label = N_ ("Difficulty"),
  .help = N_ ("What it takes to find or open it"),
  .type = UQ_OPTION_VERBATIM,
  .default_text = "",
};

static const UqOption note_option = {
  .key = "note",
  .label = N_ ("GM Notes"),
  .help = N_ ("What only the game master knows"),
  .type = UQ_OPTION_VERBATIM,
  .default_text = "",
};

static const UqOption trap_option = {
  .key = "trap",
  .label = N_ ("Trap"),
  .help = N_ ("Its sign, its trigger, its effect and its remedy"),
  .type = UQ_OPTION_VERBATIM,
  .default_text = "",
};

static UqDoorway
find_doorway (const UqLevel *flat, UqThing door)
{
  if (door.kind == UQ_THING_PORTAL)
    return uq_doorway_of_portal (flat, uq_level_portal (flat, door.id));
  return uq_doorway_on_side (flat, door.door);
}

UqOptionTable
uq_door_note_read_properties (const UqLevel *level, UqThing door, UqValues *values)
{
  static const UqOption *const texts[] = { &note_option, NULL };
  static const UqOption *const trapped_texts[] = { &note_option, &trap_option, NULL };
  g_autoptr (UqLevel) flat = uq_flat_new (level);
  UqDoorway doorway = find_doorway (flat, door);
  const UqDoorNote *found = uq_door_notes_find (flat, &doorway);
  UqDoorNote note = found != NULL ? *found : (UqDoorNote){ 0 };

  uq_values_set (values, uq_option_door_difficulty.key, note.difficulty);
  uq_values_set (values, note_option.key, note.note);
  uq_values_set (values, trap_option.key, note.trap);
  return (doorway.door.flags & UQ_DOOR_TRAPPED) != 0 ? trapped_texts : texts;
}

void
uq_door_note_write_properties (UqLevel *level, UqThing door, const UqValues *values)
{
  g_autoptr (UqLevel) flat = uq_flat_new (level);
  UqDoorway doorway = find_doorway (flat, door);
  const UqDoorNote *found = uq_door_notes_find (flat, &doorway);
  UqDoorNote old = { .position = uq_door_notes_choose_position (flat, &doorway) };
  UqDoorNote note;

  if (found != NULL)
    old = *found;
  note = (UqDoorNote){ .id = old.id,
                       .position = old.position,
                       .is_written = TRUE,
                       .difficulty = uq_values_get (values, uq_option_door_difficulty.key),
                       .note = uq_values_get (values, note_option.key),
                       .trap = uq_values_get (values, trap_option.key) };
  if (g_strcmp0 (note.difficulty, old.difficulty) != 0 || g_strcmp0 (note.note, old.note) != 0
      || g_strcmp0 (note.trap, old.trap) != 0)
    uq_store_put (&level->door_notes, &note);
}
