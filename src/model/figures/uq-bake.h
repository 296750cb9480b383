#pragma once

#include "model/uq-level.h"

/* Lets code that digs cells work round figures. It gets a level of nothing but cells, and what it
 * changes there is then carried over to the real one. */

/* Returns a new level with the cells of the flat @level, and no figures or portals. */
UqLevel *uq_bake_new (const UqLevel *level);

/* Makes the changes to @level that were made to @changed, which came from uq_bake_new(). Figures go
 * if their area has gone, or the floor that they lay on, and new ones are added. */
void uq_bake_apply (UqLevel *level, const UqLevel *changed);
