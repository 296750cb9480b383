#pragma once

#include "model/records/uq-record-kind.h"
#include "model/records/uq-records.h"

/* The members that symbols and labels have in common, as they are saved and transformed. */

void uq_appearance_read (const UqJson *entry, int *rotation, int *size, UqAudience *audience);
void uq_appearance_write (UqJsonWriter *writer, int rotation, int size, UqAudience audience);
/* One that @stays_upright is not turned along with its floor. */
void uq_appearance_transform (UqRecordChange change, gboolean stays_upright, int *rotation,
                              int *size);
