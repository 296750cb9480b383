#pragma once

#include "generate/uq-generator.h"

/* A copy of @map in which one level is generated afresh, except for its pinned rooms and, unless
 * @region is empty, all that is not wholly within the region. Safe in any thread. */
UqMap *uq_reroll (const UqGenerateRequest *request, const UqMap *map, guint level, UqRect region,
                  GCancellable *cancellable, GError **error);
