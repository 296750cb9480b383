#pragma once

#include "generate/uq-generator.h"

/* The wilds generator paints open country and then runs neighbour rules over it. The rules can also
 * be run on their own, on an existing map. */
extern const UqGenerator uq_generator_wilds;

/* Returns a copy of @map with the request's rules run over the outdoor cells of @level. On failure
 * it returns NULL. */
UqMap *uq_wilds_run_rules (const UqGenerateRequest *request, const UqMap *map, guint level,
                           GCancellable *cancellable, GError **error);
