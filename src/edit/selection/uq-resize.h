#pragma once

#include "model/uq-level.h"
#include "model/walls/uq-shape.h"

/* Stretches a room so that @extent is the box round it, with doors and corridors staying attached.
 * Past the limits, the level is left as it is. */
void uq_resize_room (UqLevel *level, UqId room, UqRect extent);

/* The same, and it becomes just @shape. */
void uq_resize_room_to_shape (UqLevel *level, UqId room, UqShape shape);
