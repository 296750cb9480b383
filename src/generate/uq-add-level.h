#pragma once

#include "generate/uq-generator.h"

/* Goes on from a map that is there, with a level that starts at its stairs. */

typedef enum
{
  UQ_ADD_BELOW,
  UQ_ADD_ABOVE,
  UQ_ADD_IN_PLACE /* of a level that is empty */
} UqAddition;

/* Whether @level has nothing but, at most, the landing of some stairs. */
gboolean uq_level_is_empty (const UqLevel *level);

/* Returns the level that a further one should start from: the end of the stairs that lead on that
 * way from the one at @index. A level with stairs that lead nowhere yet is such an end. */
guint uq_add_level_find_start (const UqMap *map, guint index, UqAddition where);

/*
 * Returns a copy of @map with the request's levels beside the one at @index, or NULL with @error
 * set. They are joined to @stairs; if that is 0, to stairs that lead nowhere yet, or else to new
 * ones. @arrival is set to the index of the level that those lead to. Any thread may call it.
 */
UqMap *uq_add_level (const UqGenerateRequest *request, const UqMap *map, guint index, UqId stairs,
                     UqAddition where, guint *arrival, GCancellable *cancellable, GError **error);
