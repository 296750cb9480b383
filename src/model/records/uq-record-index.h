#pragma once

#include "model/records/uq-record-type.h"

/* Finds records by where they are. It borrows them, and never changes. */

typedef struct UqRecordIndex UqRecordIndex;

UqRecordIndex *uq_record_index_new (const UqRecordType *type, const GPtrArray *records);
void uq_record_index_free (UqRecordIndex *self);
/* Appends those that can draw on @cells to @found, in no order. */
void uq_record_index_find (const UqRecordIndex *self, UqRect cells, GPtrArray *found);
