#pragma once

#include "generate/uq-site.h"

/* Stairs between a site's level and the one above it, in the same square on both. */

/* Builds and links them, as far from the upper level's entrance as the two layouts allow, and sets
 * the site's landing. FALSE when they have no free square in common. */
gboolean uq_stack_add_stairs (UqSite *site);
