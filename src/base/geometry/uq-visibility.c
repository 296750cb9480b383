/* A ray sweeps once round the eye. Between two ends of walls it meets the same walls all the way,
 * so only the nearest of those has to be found. The polygon's corners come in the order of their
 * angles, so it cannot cross itself. */

#include "base/geometry/uq-visibility.h"

#include <math.h>

/* A wall that spans a smaller triangle with the eye than this is in line with it. */
#define LEAST_AREA 1e-9
#define SAME_DISTANCE 1e-9 /* as a share of the distance */
#define FULL_TURN 4.0      /* see measure_turn() */

enum
{
  MOST_CROSSINGS_DEEP = 12
};

/* One end of a wall. Here and below, places are measured from the eye. */
typedef struct
{
  double turn;
  guint wall;
  gboolean is_start;
} End;

typedef struct
{
  UqVector eye;
  GArray *walls; /* of UqBlocker; the sweep meets "from" first */
  GArray *ends;  /* of End */
  GArray *met;   /* of guint: the walls that the ray now meets */
  UqPolyline *polygon;
  const UqBlocker *last_wall; /* the one that the polygon ends on */
} Sweep;

/* Grows with the angle of @way, from 0 to FULL_TURN. It is much quicker than atan2(). */
static double
measure_turn (UqVector way)
{
  double share = way.y / (fabs (way.x) + fabs (way.y));

  if (way.x < 0)
    return 2 - share;
  return share < 0 ? FULL_TURN + share : share;
}

static void
add_wall (Sweep *sweep, UqVector from, UqVector to)
{
  double area = uq_vector_cross (from, to);
  UqBlocker wall = { area > 0 ? from : to, area > 0 ? to : from };
  guint index = sweep->walls->len;
  End ends[2];

  if (fabs (area) < LEAST_AREA)
    return;
  ends[0] = (End){ measure_turn (wall.from), index, TRUE };
  ends[1] = (End){ measure_turn (wall.to), index, FALSE };
  if (ends[0].turn == ends[1].turn)
    return;
  g_array_append_val (sweep->walls, wall);
  g_array_append_vals (sweep->ends, ends, G_N_ELEMENTS (ends));
  /* This wall lies across the ray where the sweep begins. */
  if (ends[1].turn < ends[0].turn)
    g_array_append_val (sweep->met, index);
}

static gboolean
is_out_of_range (UqVector from, UqVector to, double range)
{
  return MIN (from.x, to.x) > range || MAX (from.x, to.x) < -range || MIN (from.y, to.y) > range
         || MAX (from.y, to.y) < -range;
}

static void
add_walls (Sweep *sweep, const GArray *blockers, double range)
{
  const UqVector corners[] = {
    { range, range }, { -range, range }, { -range, -range }, { range, -range }
  };

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    add_wall (sweep, corners[i], corners[(i + 1) % G_N_ELEMENTS (corners)]);
  UQ_FOR_EACH_IN (UqBlocker, blocker, blockers)
    {
      UqVector from = uq_vector_sub (blocker->from, sweep->eye);
      UqVector to = uq_vector_sub (blocker->to, sweep->eye);

      if (!is_out_of_range (from, to, range))
        add_wall (sweep, from, to);
    }
}

/* One over how many lengths of @ray away the wall's line is. More is nearer. */
static double
measure_nearness (const UqBlocker *wall, UqVector ray)
{
  return uq_vector_cross (ray, uq_vector_sub (wall->to, wall->from))
         / uq_vector_cross (wall->from, wall->to);
}

static const UqBlocker *
find_nearest (const Sweep *sweep, UqVector ray)
{
  const UqBlocker *nearest = NULL;
  double most = -G_MAXDOUBLE;

  UQ_FOR_EACH_IN (guint, index, sweep->met)
    {
      const UqBlocker *wall = &g_array_index (sweep->walls, UqBlocker, *index);
      double nearness = measure_nearness (wall, ray);

      if (nearness > most)
        {
          most = nearness;
          nearest = wall;
        }
    }
  return nearest;
}

static void
add_corner (Sweep *sweep, const UqBlocker *wall, UqVector ray)
{
  UqVector corner = uq_vector_add_scaled (sweep->eye, ray, 1 / measure_nearness (wall, ray));

  g_array_append_val (sweep->polygon, corner);
}

static void
follow_wall (Sweep *sweep, const UqBlocker *wall, UqVector first_ray, UqVector last_ray)
{
  if (wall == sweep->last_wall)
    g_array_set_size (sweep->polygon, sweep->polygon->len - 1);
  else
    add_corner (sweep, wall, first_ray);
  add_corner (sweep, wall, last_ray);
  sweep->last_wall = wall;
}

/* Adds what is seen between two rays. If one wall is nearest on the first and another on the last,
 * they cross in between, and each side of the crossing is dealt with by itself. */
static void
add_wedge (Sweep *sweep, UqVector first_ray, UqVector last_ray, int depth)
{
  const UqBlocker *first = find_nearest (sweep, first_ray);
  const UqBlocker *last = find_nearest (sweep, last_ray);
  double first_lead = measure_nearness (first, first_ray) - measure_nearness (last, first_ray);
  double last_lead = measure_nearness (last, last_ray) - measure_nearness (first, last_ray);
  UqVector crossing;

  if (last_lead <= SAME_DISTANCE * measure_nearness (last, last_ray)
      || depth == MOST_CROSSINGS_DEEP)
    {
      follow_wall (sweep, first, first_ray, last_ray);
      return;
    }
  if (first_lead <= SAME_DISTANCE * measure_nearness (first, first_ray))
    {
      follow_wall (sweep, last, first_ray, last_ray);
      return;
    }
  crossing = uq_vector_mix (first_ray, last_ray, first_lead / (first_lead + last_lead));
  add_wedge (sweep, first_ray, crossing, depth + 1);
  add_wedge (sweep, crossing, last_ray, depth + 1);
}

static void
pass_end (Sweep *sweep, const End *end)
{
  guint place = 0;

  if (end->is_start)
    {
      g_array_append_val (sweep->met, end->wall);
      return;
    }
  while (g_array_index (sweep->met, guint, place) != end->wall)
    place++;
  g_array_remove_index_fast (sweep->met, place);
}

static int
compare_ends (gconstpointer a, gconstpointer b)
{
  double first = ((const End *) a)->turn;
  double second = ((const End *) b)->turn;

  if (first == second)
    return 0;
  return first < second ? -1 : 1;
}

UqPolyline *
uq_visibility_find (const GArray *blockers, UqVector eye, double range)
{
  const UqVector east = { 1, 0 };
  g_autoptr (GArray) walls = g_array_sized_new (FALSE, FALSE, sizeof (UqBlocker), blockers->len);
  g_autoptr (GArray) ends = g_array_sized_new (FALSE, FALSE, sizeof (End), 2 * blockers->len);
  g_autoptr (GArray) met = g_array_new (FALSE, FALSE, sizeof (guint));
  Sweep sweep = { eye, walls, ends, met, uq_polyline_new () };
  UqVector ray = east;
  UqVector first_corner;
  double turn = 0;

  add_walls (&sweep, blockers, range);
  g_array_sort (ends, compare_ends);
  UQ_FOR_EACH_IN (End, end, ends)
    {
      const UqBlocker *wall = &g_array_index (walls, UqBlocker, end->wall);
      UqVector next_ray = end->is_start ? wall->from : wall->to;

      if (end->turn > turn)
        add_wedge (&sweep, ray, next_ray, 0);
      ray = next_ray;
      turn = end->turn;
      pass_end (&sweep, end);
    }
  if (turn < FULL_TURN)
    add_wedge (&sweep, ray, east, 0);
  first_corner = uq_polyline_at (sweep.polygon, 0);
  g_array_append_val (sweep.polygon, first_corner);
  return sweep.polygon;
}
