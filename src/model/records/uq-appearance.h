#pragma once

#include "model/records/uq-record-kind.h"
#include "model/records/uq-records.h"

/* Reads, writes and transforms the members that symbols and labels have in common. */

void uq_appearance_read (const UqJson *entry, int *rotation, int *size, UqAudience *audience);
void uq_appearance_write (UqJsonWriter *writer, int rotation, int size, UqAudience audience);

/* A record that @stays_upright keeps its rotation when it is turned along with its floor. */
void uq_appearance_transform (UqRecordChange change, gboolean stays_upright, int *rotation,
                              int *size);
