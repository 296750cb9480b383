#pragma once

#include "base/geometry/uq-grid.h"

/* Finds cheapest ways over a grid. One router serves many searches, and each pays only for the
 * cells that it visits. */
typedef struct UqRouter UqRouter;

enum
{
  UQ_ROUTE_BLOCKED = -1
};

typedef struct
{
  UqPoint start;
  /* The price of leaving a cell by @side, or UQ_ROUTE_BLOCKED. */
  int (*cost) (UqSide side, gconstpointer data);
  UqCellTest is_goal; /* NULL when the target is the only goal */
  gconstpointer data;
  int turn_cost;
  UqPoint target; /* steers the search, by @pull for each step still to go; 0 searches all round */
  int pull;
} UqRouteQuery;

UqRouter *uq_router_new (UqRect bounds);
void uq_router_free (UqRouter *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqRouter, uq_router_free)

/* The sides (UqSide) crossed from the start to the first goal, or NULL when there is no way. */
GArray *uq_router_find (UqRouter *self, const UqRouteQuery *query);
