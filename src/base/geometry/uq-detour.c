/* Searches breadth first among the two ends and a lattice of points between them. */

#include "base/geometry/uq-detour.h"

/* The lattice is set off a little, so that no point lies on a wall between snapped corners. */
static const UqVector lattice_offset = { 0.513, 0.507 };

#define LONGEST_STEP 0.37 /* in cells; it reaches a diagonal neighbour */

enum
{
  POINTS_PER_CELL = 4, /* along each axis */
  START = 0,
  GOAL = 1,
  UNREACHED = -1
};

typedef struct
{
  UqVector point;
  int previous; /* the index of the stop that it was reached from */
} Stop;

static GArray *
list_stops (UqRect cells, UqVector from, UqVector to)
{
  const Stop ends[] = { [START] = { from, START }, [GOAL] = { to, UNREACHED } };
  UqRect lattice = { cells.x * POINTS_PER_CELL, cells.y * POINTS_PER_CELL,
                     cells.width * POINTS_PER_CELL, cells.height * POINTS_PER_CELL };
  GArray *stops = g_array_new (FALSE, FALSE, sizeof (Stop));

  g_array_append_vals (stops, ends, G_N_ELEMENTS (ends));
  UQ_FOR_EACH_CELL (place, lattice)
    {
      UqVector point = uq_vector_add (uq_point_vector (place), lattice_offset);
      Stop stop = { uq_vector_scale (point, 1.0 / POINTS_PER_CELL), UNREACHED };

      g_array_append_val (stops, stop);
    }
  return stops;
}

static gboolean
can_step (const GArray *walls, UqVector from, UqVector to)
{
  UqVector way = uq_vector_sub (to, from);

  return uq_vector_dot (way, way) <= LONGEST_STEP * LONGEST_STEP
         && !uq_pieces_cross_found (walls, from, to);
}

static UqPolyline *
trace_back (const Stop *stops)
{
  UqPolyline *way = uq_polyline_new ();

  for (int i = GOAL; i != START; i = stops[i].previous)
    uq_polyline_add (way, stops[i].point);
  uq_polyline_add (way, stops[START].point);
  uq_polyline_reverse (way);
  return way;
}

static UqPolyline *
search (const GArray *walls, UqRect cells, UqVector from, UqVector to)
{
  g_autoptr (GArray) list = list_stops (cells, from, to);
  Stop *stops = &g_array_index (list, Stop, 0);
  g_autofree int *queue = g_new (int, list->len);
  int queued = 0;

  queue[queued++] = START;
  for (int done = 0; done < queued && stops[GOAL].previous == UNREACHED; done++)
    for (int i = 0; i < (int) list->len; i++)
      if (stops[i].previous == UNREACHED
          && can_step (walls, stops[queue[done]].point, stops[i].point))
        {
          stops[i].previous = queue[done];
          queue[queued++] = i;
        }
  return stops[GOAL].previous != UNREACHED ? trace_back (stops) : NULL;
}

UqPolyline *
uq_detour_find (const GArray *walls, UqRect cells, UqVector from, UqVector to)
{
  const UqVector ends[] = { from, to };

  if (!uq_pieces_cross_found (walls, from, to))
    return g_array_append_vals (uq_polyline_new (), ends, G_N_ELEMENTS (ends));
  return search (walls, cells, from, to);
}
