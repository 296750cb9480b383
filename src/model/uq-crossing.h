#pragma once

#include "model/uq-level.h"

/* The one answer to "can one walk, or see, across here?". */

typedef enum
{
  UQ_CROSS_ANYHOW,    /* there is floor beyond and no wall between; every door lets through */
  UQ_CROSS_KNOWINGLY, /* the same for players, who take a secret door for wall until it is found */
  UQ_CROSS_OPENLY,    /* the same without any secret door, found or not */
  UQ_CROSS_BY_SIGHT   /* through no door but an archway or a portcullis */
} UqCrossing;

static inline gboolean
uq_can_cross_edge (UqCrossing how, UqEdge edge)
{
  if (edge.type != UQ_EDGE_DOOR)
    return edge.type != UQ_EDGE_WALL;
  switch (how)
    {
    case UQ_CROSS_KNOWINGLY:
      return !uq_edge_is_concealed (edge);
    case UQ_CROSS_OPENLY:
      return !uq_edge_is_secret (edge);
    case UQ_CROSS_BY_SIGHT:
      return !uq_edge_is_concealed (edge) && !uq_door_kind_swings (edge.kind);
    default:
      return TRUE;
    }
}

/* Whether the terrain of @cell bears someone. UqWalking also knows of holes and bridges. */
static inline gboolean
uq_can_stand (const UqLevel *level, UqPoint cell)
{
  return !uq_terrains[uq_level_terrain (level, cell)].blocks_walking;
}

/* From the cell of @side into the one beyond it. */
static inline gboolean
uq_can_cross (UqCrossing how, const UqLevel *level, UqSide side)
{
  return !uq_level_is_solid (level, uq_side_beyond (side))
         && uq_can_cross_edge (how, uq_level_stored_edge (level, side));
}
