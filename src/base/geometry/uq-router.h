#pragma once

#include "base/geometry/uq-grid.h"

/* Finds cheap routes over a grid. One router serves many searches, and each search takes time only
 * for the cells that it visits. */
typedef struct UqRouter UqRouter;

enum
{
  UQ_ROUTE_BLOCKED = -1
};

typedef struct
{
  UqPoint start;
  /* Returns the cost of leaving a cell by @side, or UQ_ROUTE_BLOCKED. */
  int (*cost) (UqSide side, gconstpointer data);
  UqCellTest is_goal; /* NULL when the target is the only goal */
  gconstpointer data;
  int turn_cost; /* added for each change of direction */
  UqPoint target;
  /* The estimated cost of each step still to go to the target, which steers the search towards it.
   * With 0 the search spreads evenly in all directions. */
  int pull;
} UqRouteQuery;

UqRouter *uq_router_new (UqRect bounds);
void uq_router_free (UqRouter *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqRouter, uq_router_free)

/* Returns a new array of the sides (UqSide) crossed from the start to the first goal that is found,
 * or NULL if no goal can be reached. The start must be within the router's bounds. */
GArray *uq_router_find (UqRouter *self, const UqRouteQuery *query);
