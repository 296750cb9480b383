/* Labels as a kind of record. */

#include "model/records/uq-appearance.h"

UQ_ASSERT_NO_PADDING (UqLabel, 10, 1);

static UqRect
reach (gconstpointer label)
{
  return uq_label_reach (label);
}

static void
read_label (const UqJson *entry, gpointer record)
{
  UqLabel *label = record;

  label->text = uq_json_string (entry, "text", NULL);
  label->ink = uq_json_choice (entry, "color", uq_ink_ids, UQ_INK_PLAIN);
  label->is_bold = uq_json_boolean (entry, "bold");
  label->has_halo = uq_json_boolean (entry, "halo");
  label->handout = uq_json_int (entry, "handout", 0, UQ_MAX_ID, 0);
  uq_appearance_read (entry, &label->rotation, &label->size, &label->audience);
}

static void
write_label (UqJsonWriter *writer, gconstpointer record)
{
  const UqLabel *label = record;

  uq_json_write_text (writer, "text", label->text);
  uq_json_write_choice (writer, "color", uq_ink_ids, label->ink);
  uq_json_write_flag (writer, "bold", label->is_bold);
  uq_json_write_flag (writer, "halo", label->has_halo);
  uq_json_write_unless_zero (writer, "handout", label->handout);
  uq_appearance_write (writer, label->rotation, label->size, label->audience);
}

static void
transform (gpointer record, UqRecordChange change)
{
  UqLabel *label = record;

  uq_appearance_transform (change, TRUE, &label->rotation, &label->size);
}

static gboolean
copy_for_players (gconstpointer record, gpointer copy)
{
  const UqLabel *label = record;

  *(UqLabel *) copy = (UqLabel){
    .rotation = label->rotation,
    .size = label->size,
    .ink = label->ink,
    .is_bold = label->is_bold,
    .has_halo = label->has_halo,
    .text = label->text,
  };
  return label->audience == UQ_AUDIENCE_EVERYONE;
}

const UqRecordKind uq_labels_kind = {
  .type = { .size = sizeof (UqLabel),
            .string_offsets = (const gsize[]){ offsetof (UqLabel, text), 0 },
            .position_offset = offsetof (UqLabel, position),
            .reach = reach },
  .key = "labels",
  .version = 1,
  .read = read_label,
  .write = write_label,
  .transform = transform,
  .copy_for_players = copy_for_players,
};
