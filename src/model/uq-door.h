#pragma once

#include "model/uq-level.h"

/* A door is a run of one or more edges along a wall. Each of its edges stores the whole
 * description, so code that only asks whether one can pass need not know of widths. All but the
 * edge at the hinge are marked as joined to their neighbour on the hinge's side:
 *
 *     hinge  +--------+--------+--------+      one door, three squares wide
 *     here   |  door  | joined | joined |
 *
 * The mark is relative to the hinge, so it stays right when the floor is turned or mirrored. It
 * counts only while the two edges are otherwise alike, so a door that is cut falls into doors. */
typedef struct
{
  UqSide side; /* its northmost or westmost edge, as a north or west side */
  int width;   /* in cells */
  UqEdge edge; /* without the mark */
} UqDoor;

/* The direction in which a door on @side runs from its first edge: east or south. */
static inline UqDirection
uq_door_along (UqSide side)
{
  return uq_direction_is_vertical (side.direction) ? UQ_EAST : UQ_SOUTH;
}

/* Edge number @index of a door. It may lie past either end. */
static inline UqSide
uq_door_side (UqDoor door, int index)
{
  return (UqSide){ uq_point_move (door.side.cell, uq_door_along (door.side), index),
                   door.side.direction };
}

/* Whether the edge on @side is one door with its neighbour on the hinge's side. */
gboolean uq_door_is_joined (const UqLevel *level, UqSide side);
/* Whether it is one door with its neighbour to the north or west, and so is not the first edge. */
gboolean uq_door_continues (const UqLevel *level, UqSide side);

/* Returns the door that @side is part of. Where there is none, it is that one edge. */
UqDoor uq_door_at (const UqLevel *level, UqSide side);
/* Returns the number of @side among the door's edges, or -1. */
int uq_door_find_side (UqDoor door, UqSide side);
/* The corners at its north or west end, and at its other one. */
UqPoint uq_door_start (UqDoor door);
UqPoint uq_door_end (UqDoor door);

/* Returns a new array with the first edge (UqSide) of each door of the grid, row by row. For
 * portals too, see uq-doorway.h. */
GArray *uq_door_list (const UqLevel *level);
/* Replaces whatever is on the door's edges. */
void uq_door_put (UqLevel *level, UqDoor door);
