#include "model/records/uq-appearance.h"

#include <math.h>

#define MIN_SIZE 0.05    /* in cells */
#define MAX_ROTATION 359 /* in degrees */

void
uq_appearance_read (const UqJson *entry, int *rotation, int *size, UqAudience *audience)
{
  double size_in_cells;

  *rotation = uq_json_int (entry, "rotation", 0, MAX_ROTATION, 0);
  size_in_cells = uq_json_real (entry, "size", MIN_SIZE, UQ_MAX_SYMBOL_SIZE, 1);
  *size = (int) lround (UQ_UNITS * size_in_cells);
  *audience = uq_json_choice (entry, "audience", uq_audience_ids, UQ_AUDIENCE_EVERYONE);
}

void
uq_appearance_write (UqJsonWriter *writer, int rotation, int size, UqAudience audience)
{
  uq_json_write_unless_zero (writer, "rotation", rotation);
  if (size != UQ_UNITS)
    uq_json_write_hundredths (writer, "size", size);
  uq_json_write_choice (writer, "audience", uq_audience_ids, audience);
}

void
uq_appearance_transform (UqRecordChange change, gboolean stays_upright, int *rotation, int *size)
{
  if (!stays_upright || !change.has_floor)
    *rotation = uq_record_change_rotation (change, *rotation);
  *size = MIN (change.scale * *size, UQ_MAX_SYMBOL_SIZE * UQ_UNITS);
}
