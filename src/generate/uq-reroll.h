#pragma once

#include "generate/uq-generator.h"

/* Generates part of an existing level again, and joins it to the rest. */

/* Returns a copy of @map in which @level is generated afresh, or NULL with @error set. Pinned rooms
 * are kept. Unless @region is empty, so is everything outside it, and every room that is only
 * partly inside. It may be called from any thread. */
UqMap *uq_reroll (const UqGenerateRequest *request, const UqMap *map, guint level, UqRect region,
                  GCancellable *cancellable, GError **error);
