#pragma once

#include "model/uq-level.h"

/* Writes what the figures and portals of @drawn do to @cells into @flat, which has the cells of
 * @drawn there so far. The result does not depend on how a level is cut into such parts. */
void uq_flat_part_derive (const UqLevel *drawn, UqRect cells, UqLevel *flat);
