#pragma once

#include "base/geometry/uq-grid.h"
#include "model/records/uq-record-type.h"
#include "model/uq-cell.h"

/* Keeps records of one type by id. A copy shares its pages with the original until one of them is
 * written to, which keeps a snapshot cheap on a level with tens of thousands of rooms
 * and symbols. */

typedef struct UqStorePages UqStorePages;

typedef struct
{
  const UqRecordType *type;
  UqStorePages *pages;
  UqId last_id; /* the highest that was ever put */
  int count;
  gsize text_bytes; /* of all their strings */
} UqStore;

void uq_store_init (UqStore *self, const UqRecordType *type);
void uq_store_init_copy (UqStore *self, const UqStore *other);
void uq_store_clear (UqStore *self);

/* Returns NULL if no record has @id. The record is borrowed until the store is next written to. */
gconstpointer uq_store_get (const UqStore *self, UqId id);

/* Returns the first record whose id is above @id, and sets @id to its id. Returns NULL at
 * the end. */
gconstpointer uq_store_next (const UqStore *self, UqId *id);

/* Visits the records in the order of their ids. The body may put and remove records, but @name is
 * invalid once it has. The outer loop runs once, and is there only to declare the id. */
#define UQ_FOR_EACH_RECORD(Type, name, store)                                                      \
  for (UqId name##_id = 0, name##_more = TRUE; name##_more; name##_more = FALSE)                   \
    for (const Type *name; /* NOLINT(bugprone-macro-parentheses) */                                \
         ((name) = uq_store_next (store, &name##_id)) != NULL;)

/* Returns a new array of the records that can draw on @cells, in the order of their ids. The
 * records are borrowed until the store is next written to. The first search after a write builds an
 * index, which takes time in proportion to the size of the store. */
GPtrArray *uq_store_find_reaching (const UqStore *self, UqRect cells);

/* Like uq_store_find_reaching(), but only for records whose position is in @cells. */
GPtrArray *uq_store_find_within (const UqStore *self, UqRect cells);
gboolean uq_store_has_any_within (const UqStore *self, UqRect cells);

/* Visits the records that a search found. `break` acts like `continue` here, because the macro is
 * two nested loops. */
#define UQ_FOR_EACH_FOUND(Type, name, found)                                                       \
  for (guint name##_index = 0; name##_index < (found)->len; name##_index++)                        \
    for (const Type *name = (found)->pdata[name##_index]; /* NOLINT(bugprone-macro-parentheses) */ \
         (name) != NULL; (name) = NULL)

/* Stores a copy of @record and its strings, replacing any record with the same id. If the id is 0,
 * a new one is chosen. Returns the id. */
UqId uq_store_put (UqStore *self, gconstpointer record);
void uq_store_remove (UqStore *self, UqId id);

/* Returns the highest id in use. This can be below last_id once records have been removed. */
UqId uq_store_highest_id (const UqStore *self);

/* Whether the two have the very same pages, so that a record of one is also the other's. */
gboolean uq_store_is_shared (const UqStore *a, const UqStore *b);

/* Appends to @ids (of UqId) each id whose record differs, or is in one store only. */
void uq_store_diff (const UqStore *a, const UqStore *b, GArray *ids);

/* About how many bytes @self holds that @other does not hold too. */
gsize uq_store_measure_unshared (const UqStore *self, const UqStore *other);
