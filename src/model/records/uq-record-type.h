#pragma once

#include "base/geometry/uq-grid.h"
#include "model/uq-cell.h"

/* What a store needs to know of its records. A record starts with its UqId and ends with its
 * strings, which are GRefStrings or NULL. It has no padding, because it is compared as bytes. */
typedef struct
{
  gsize size;
  const gsize *string_offsets; /* ends with 0 */
  gsize position_offset;       /* of a UqPosition; 0 when it has none */
  /* Returns every cell that the record can draw on. Only a type with a position needs this. */
  UqRect (*reach) (gconstpointer record);
} UqRecordType;

/* Fails to compile unless a struct is just as large as its members together. */
#define UQ_ASSERT_NO_PADDING(Type, n_ints, n_strings)                                              \
  G_STATIC_ASSERT (sizeof (Type) == (n_ints) * sizeof (int) + (n_strings) * sizeof (char *))

static inline UqId
uq_record_id (gconstpointer record)
{
  return *(const UqId *) record;
}

static inline void
uq_record_set_id (gpointer record, UqId id)
{
  *(UqId *) record = id;
}

static inline UqPosition
uq_record_position (const UqRecordType *type, gconstpointer record)
{
  return G_STRUCT_MEMBER (UqPosition, record, type->position_offset);
}

static inline void
uq_record_set_position (const UqRecordType *type, gpointer record, UqPosition position)
{
  G_STRUCT_MEMBER (UqPosition, record, type->position_offset) = position;
}

static inline UqPoint
uq_record_cell (const UqRecordType *type, gconstpointer record)
{
  return uq_position_cell (uq_record_position (type, record));
}

/* Returns a copy that can be changed and put in a store. It borrows the strings of @record. Free it
 * with g_free(). */
static inline gpointer
uq_record_copy (const UqRecordType *type, gconstpointer record)
{
  return g_memdup2 (record, type->size);
}
