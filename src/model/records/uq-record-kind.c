#include "model/records/uq-record-kind.h"

#include "base/geometry/uq-path.h"

#define KIND_ADDRESS(store, enumerator) &uq_##store##_kind,

const UqRecordKind *const uq_record_kinds[UQ_N_KINDS] = { UQ_RECORD_KINDS (KIND_ADDRESS) };

int
uq_record_change_rotation (UqRecordChange change, int degrees)
{
  int mirrored = change.mirrored ? 360 - degrees : degrees;

  return (mirrored + 90 * change.turns + change.degrees) % 360;
}

UqVector
uq_record_change_offset (UqRecordChange change, UqVector offset)
{
  if (change.mirrored)
    offset.x = -offset.x;
  return uq_vector_scale (uq_vector_rotate (offset, 90 * change.turns + change.degrees),
                          change.scale);
}

void
uq_record_put_changed (UqKindId kind, gconstpointer original, UqRecordChange change,
                       UqPosition position, UqStore *store)
{
  enum
  {
    TEXT_BLOCK_BYTES = 256
  };

  const UqRecordKind *hooks = uq_record_kinds[kind];
  g_autofree gpointer record = uq_record_copy (&hooks->type, original);
  g_autoptr (GStringChunk) texts = g_string_chunk_new (TEXT_BLOCK_BYTES);

  change.texts = texts;
  uq_record_set_position (&hooks->type, record, position);
  if (hooks->transform != NULL)
    hooks->transform (record, change);
  uq_store_put (store, record);
}
