#pragma once

#include "base/geometry/uq-cells.h"
#include "base/geometry/uq-contour.h"
#include "edit/uq-draw.h"
#include "model/uq-level.h"

/* Plans corridors that are short, straight, and clear of other floor where they can be. */

typedef struct
{
  UqPoint start;
  UqCellTest is_goal;    /* NULL when the target is the only goal */
  gconstpointer data;    /* passed to is_goal */
  UqPoint target;        /* a goal, or a cell near one */
  UqId own_areas[2];     /* areas that cost nothing extra to cross; 0 for none */
  const UqCells *barred; /* cells that the route must not enter; may be NULL */
  gboolean is_strict;    /* the route must not cross other floor or touch a curved wall */
} UqTunnel;

/* Appends the cells (UqPoint) from the start to the goal to @cells. Returns FALSE if there is no
 * route. */
gboolean uq_tunnel_plan (const UqTunnel *self, const UqLevel *level, GArray *cells);
/* Digs a corridor from the middle of one room to the middle of another. */
void uq_tunnel_join_rooms (UqLevel *level, UqId from, UqId to, UqDigFlags flags);
