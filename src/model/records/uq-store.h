#pragma once

#include "base/geometry/uq-grid.h"
#include "model/records/uq-record-type.h"
#include "model/uq-cell.h"

/* Records by id. A copy shares its pages with the original until one of them writes, which is
 * what keeps a snapshot cheap on a level with tens of thousands of rooms and symbols. */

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

/* The records that can draw on @cells, in the order of their ids. They are borrowed until the store
 * is next written to. The first search after a write takes time by the size of the store. */
GPtrArray *uq_store_find_reaching (const UqStore *self, UqRect cells);
/* The same for those whose position is in @cells. */
GPtrArray *uq_store_find_within (const UqStore *self, UqRect cells);
gboolean uq_store_has_any_within (const UqStore *self, UqRect cells);

#define UQ_FOR_EACH_FOUND(Type, name, found)                                                       \
  for (guint name##_index = 0; name##_index < (found)->len; name##_index++)                        \
    for (const Type *name = (found)->pdata[name##_index]; /* NOLINT(bugprone-macro-parentheses) */ \
         (name) != NULL; (name) = NULL)

/* Copies @record and its strings in, in place of any with that id. An id of 0 asks for a new one.
 */
UqId uq_store_put (UqStore *self, gconstpointer record);
void uq_store_remove (UqStore *self, UqId id);

/* The highest id that is in use, which is below the last one after a record is removed. */
UqId uq_store_highest_id (const UqStore *self);

/* Whether the two have the very same pages, so that a record of one is also the other's. */
gboolean uq_store_is_shared (const UqStore *a, const UqStore *b);

/* Appends to @ids (of UqId) those whose records differ or are in one store only. */
void uq_store_diff (const UqStore *a, const UqStore *b, GArray *ids);

/* About how many bytes @self holds that @other does not hold too. */
gsize uq_store_measure_unshared (const UqStore *self, const UqStore *other);
