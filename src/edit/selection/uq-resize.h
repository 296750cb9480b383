#pragma once

#include "model/uq-level.h"
#include "model/walls/uq-shape.h"

/* Resizes and reshapes rooms, keeping their doors and corridors attached. If the result would
 * exceed the limits, the level is left as it is. */

/* Stretches @room so that @extent is the box round it. */
void uq_resize_room (UqLevel *level, UqId room, UqRect extent);

/* Rebuilds @room so that its floor is exactly @shape. */
void uq_resize_room_to_shape (UqLevel *level, UqId room, UqShape shape);
