#pragma once

#include "model/uq-map.h"

/* A flag for each level: whether it belongs in a handout of the whole map. One does not when
 * players see no floor on it, or when its only stairs from above are secret and no room of it is
 * shown by hand or explored. Free it with g_free(). */
gboolean *uq_map_find_known_levels (const UqMap *map, gboolean explored_only);
