#pragma once

#include "base/geometry/uq-cells.h"
#include "base/geometry/uq-contour.h"
#include "model/uq-level.h"

/* Finds the way for a corridor: short, straight, and clear of other floor where it can be. */
typedef struct
{
  UqPoint start;
  UqCellTest is_goal; /* NULL when the target is the only goal */
  gconstpointer data;
  UqPoint target;        /* a goal, or a cell near one */
  UqId own_areas[2];     /* crossed freely; 0 for none */
  const UqCells *barred; /* may be NULL */
  gboolean is_strict;    /* it crosses no other floor, and spoils no curved wall */
} UqTunnel;

/* Appends the cells (UqPoint) from the start to the goal to @cells. FALSE when there is no way. */
gboolean uq_tunnel_plan (const UqTunnel *self, const UqLevel *level, GArray *cells);
/* Digs a corridor from the middle of one room to the middle of another. */
void uq_tunnel_join_rooms (UqLevel *level, UqId from, UqId to, gboolean with_doors);
