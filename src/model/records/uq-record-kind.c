#include "model/records/uq-record-kind.h"

#define KIND_ADDRESS(store, enumerator) &uq_##store##_kind,

const UqRecordKind *const uq_record_kinds[UQ_N_KINDS] = { UQ_RECORD_KINDS (KIND_ADDRESS) };

int
uq_record_change_rotation (UqRecordChange change, int degrees)
{
  int mirrored = change.mirrored ? 360 - degrees : degrees;

  return (mirrored + 90 * change.turns) % 360;
}
