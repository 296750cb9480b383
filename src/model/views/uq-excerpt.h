#pragma once

#include "model/uq-map.h"

/* A map with the settings of @map, and one level with what level @index has within @cells. Ids and
 * coordinates stay. It takes time by the size of @cells, however large the level is. */
UqMap *uq_excerpt_new (const UqMap *map, guint index, UqRect cells);
