#pragma once

#include "generate/uq-generator.h"

/* The generator whose rules can also run on a map that exists. */
extern const UqGenerator uq_generator_wilds;

/* A copy of @map with the order's rules run over the outdoor cells of one level. */
UqMap *uq_wilds_run_rules (const UqGenerateRequest *order, const UqMap *map, guint level,
                           GCancellable *cancellable, GError **error);
