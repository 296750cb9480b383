#pragma once

#include "model/uq-level.h"

/* Decides whether one can walk, or see, from a cell into its neighbour. A wall or solid rock always
 * blocks the way; the kinds of crossing differ in which doors they pass. Only sight passes a
 * window. */

typedef enum
{
  UQ_CROSS_ALL_DOORS,   /* passes every door */
  UQ_CROSS_KNOWN_DOORS, /* passes every door except a secret one that the players have not found */
  UQ_CROSS_PLAIN_DOORS, /* passes every door except a secret one, found or not */
  UQ_CROSS_BY_SIGHT     /* passes only an archway, portcullis or window that is not concealed */
} UqCrossing;

static inline gboolean
uq_can_cross_edge (UqCrossing how, UqEdge edge)
{
  if (edge.type != UQ_EDGE_DOOR)
    return edge.type != UQ_EDGE_WALL;
  if (uq_edge_is_window (edge) && how != UQ_CROSS_BY_SIGHT)
    return FALSE;
  switch (how)
    {
    case UQ_CROSS_KNOWN_DOORS:
      return !uq_edge_is_concealed (edge);
    case UQ_CROSS_PLAIN_DOORS:
      return !uq_edge_is_secret (edge);
    case UQ_CROSS_BY_SIGHT:
      return !uq_edge_is_concealed (edge) && !uq_door_kind_swings (edge.kind);
    default:
      return TRUE;
    }
}

/* Whether the terrain of @cell can be walked on. This ignores symbols; UqWalking also allows for
 * holes and bridges. */
static inline gboolean
uq_can_stand (const UqLevel *level, UqPoint cell)
{
  return !uq_terrains[uq_level_terrain (level, cell)].blocks_walking;
}

/* Whether one can get from the cell of @side into the one beyond it. */
static inline gboolean
uq_can_cross (UqCrossing how, const UqLevel *level, UqSide side)
{
  if (uq_level_is_solid (level, uq_side_beyond (side)))
    return FALSE;

  /* Coming out of the rock, as a new corridor does, one meets only what was built. */
  if (uq_level_is_solid (level, side.cell))
    return uq_can_cross_edge (how, uq_level_stored_edge (level, side));
  return uq_can_cross_edge (how, uq_level_edge (level, side));
}
