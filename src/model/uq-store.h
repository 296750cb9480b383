#pragma once

#include "base/geometry/uq-grid.h"
#include "model/uq-cell.h"

/* Records by id. A copy shares its pages with the original until one of them writes, which is
 * what keeps a snapshot cheap on a level with tens of thousands of rooms and symbols. */

/* A record starts with its UqId and ends with its strings, which are GRefStrings or NULL. */
typedef struct
{
  gsize size;
  const gsize *string_offsets; /* ends with 0 */
  gsize position_offset;       /* of a UqPoint; 0 when it has none */
} UqRecordType;

typedef struct UqStorePages UqStorePages;

typedef struct
{
  const UqRecordType *type;
  UqStorePages *pages;
  UqId last_id;
  int count;
  gsize text_bytes; /* of all their strings */
} UqStore;

void uq_store_init (UqStore *self, const UqRecordType *type);
void uq_store_init_copy (UqStore *self, const UqStore *other);
void uq_store_clear (UqStore *self);

gconstpointer uq_store_get (const UqStore *self, UqId id);

/* The first record with an id above @id, which becomes that record's; NULL at the end. */
gconstpointer uq_store_next (const UqStore *self, UqId *id);

/* The same among those whose position is in @box. It skips whole pages that lie elsewhere. */
gconstpointer uq_store_next_within (const UqStore *self, UqRect box, UqId *id);

/* Copies @record and its strings in, in place of any with that id. An id of 0 asks for a new one.
 */
UqId uq_store_put (UqStore *self, gconstpointer record);
void uq_store_remove (UqStore *self, UqId id);

/* Whether the two have the very same pages, so that a record of one is also the other's. */
gboolean uq_store_is_shared (const UqStore *a, const UqStore *b);

/* Appends to @ids (of UqId) those whose records differ or are in one store only. */
void uq_store_diff (const UqStore *a, const UqStore *b, GArray *ids);

/* About how many bytes @self holds that @other does not hold too. */
gsize uq_store_measure_unshared (const UqStore *self, const UqStore *other);
