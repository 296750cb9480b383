/* Door notes as a kind of record. They are private, so they have no copy for players. */

#include "model/records/uq-door-note.h"

#include "model/records/uq-record-kind.h"

UQ_ASSERT_NO_PADDING (UqDoorNote, 4, 3);

static UqRect
reach (gconstpointer record)
{
  const UqDoorNote *note = record;

  return uq_rect_of_cell (uq_position_cell (note->position));
}

static void
read_note (const UqJson *entry, gpointer record)
{
  UqDoorNote *note = record;

  note->is_written = uq_json_boolean (entry, "written");
  note->difficulty = uq_json_string (entry, "difficulty", NULL);
  note->note = uq_json_string (entry, "note", NULL);
  note->trap = uq_json_string (entry, "trap", NULL);
}

static void
write_note (UqJsonWriter *writer, gconstpointer record)
{
  const UqDoorNote *note = record;

  uq_json_write_flag (writer, "written", note->is_written);
  uq_json_write_text (writer, "difficulty", note->difficulty);
  uq_json_write_text (writer, "note", note->note);
  uq_json_write_text (writer, "trap", note->trap);
}

const UqRecordKind uq_door_notes_kind = {
  .type = { .size = sizeof (UqDoorNote),
            .string_offsets =
                (const gsize[]){ offsetof (UqDoorNote, difficulty), offsetof (UqDoorNote, note),
                                 offsetof (UqDoorNote, trap), 0 },
            .position_offset = offsetof (UqDoorNote, position),
            .reach = reach },
  .key = "door_notes",
  .version = 2,
  .read = read_note,
  .write = write_note,
};
