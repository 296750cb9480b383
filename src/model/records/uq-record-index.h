#pragma once

#include "model/records/uq-record-type.h"

/* A spatial index of records. It borrows them and cannot be updated, so it has to be made again
 * after any of them changes. */

typedef struct UqRecordIndex UqRecordIndex;

UqRecordIndex *uq_record_index_new (const UqRecordType *type, const GPtrArray *records);
UqRecordIndex *uq_record_index_ref (UqRecordIndex *self);
void uq_record_index_unref (UqRecordIndex *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqRecordIndex, uq_record_index_unref)

/* Appends to @found the records that can draw on @cells, in no particular order. */
void uq_record_index_find (const UqRecordIndex *self, UqRect cells, GPtrArray *found);
