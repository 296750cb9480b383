#pragma once

#include "base/geometry/uq-router.h"
#include "model/uq-level.h"

/* Digs corridors, for the generators and for the editor alike. They differ only in the costs that
 * they give the router, and in the members of UqCorridor. */

/* What a new cell of corridor is walled off from, where the corridor does not go into it. */
typedef enum
{
  UQ_SEAL_ROOMS,
  UQ_SEAL_OLD_FLOOR, /* all floor that was there before */
  UQ_SEAL_ALL_FLOOR  /* the corridor's own too, so that it is never wider than one cell */
} UqSeal;

typedef struct
{
  UqId area; /* the area that the new floor joins, or 0 to make a new one */
  UqOutline outline;
  UqSeal seal;
  UqCellTest is_unsealed; /* the cells that get no walls at all; may be NULL */
  gconstpointer data;
  gboolean splits_at_floor; /* each stretch between two floors is an area of its own */
  gboolean opens_ends;      /* it breaks through a wall that it runs into at either end */
  gboolean has_doors;       /* it gets a door where it meets a room */
  gboolean is_secret;       /* it gets a secret door in every wall that it passes through */
} UqCorridor;

/* Appends the cells (UqPoint) of the route that the router finds, including its start. Returns
 * FALSE if there is no route. */
gboolean uq_corridor_route (UqRouter *router, const UqRouteQuery *query, GArray *cells);

/* Digs along @cells, each of which shares an edge with the last, and opens the walls between them.
 * The level grows to hold them. */
void uq_corridor_dig (UqLevel *level, const GArray *cells, UqCorridor corridor);
