#pragma once

#include "model/uq-map.h"

/* Copies a small part of a level into a map of its own. */

/* Returns a new map with the settings of @map and one level, which holds what level @index has
 * within @cells. Figures of floor that reach into those come whole. Ids and coordinates stay the
 * same. The time that this takes depends on the size of these, and not on that of the level. */
UqMap *uq_excerpt_new (const UqMap *map, guint index, UqRect cells);
