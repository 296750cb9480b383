/* A mine's track follows the main way, and crosses each room that has a clear line for it. */

#include "generate/lair/uq-lair.h"

/* Lengths are in cells. */
#define GAUGE 0.6
#define RUN_IN 1.5 /* from a room's doorway, before the track turns */
#define PROBE_STEP 0.4

static void
put_track (UqLevel *level, UqVector from, UqVector to)
{
  double length = uq_vector_distance (from, to);
  int pieces = (int) (length / UQ_MAX_SYMBOL_SIZE) + 1;

  for (int i = 0; i < pieces && length > GAUGE; i++)
    {
      UqVector middle = uq_vector_mix (from, to, (i + 0.5) / pieces);
      UqSymbol track = uq_symbol_in_cell ("mine-track", uq_vector_cell (middle), UQ_NORTH);

      track.position = uq_vector_position (middle);
      track.rotation = (int) lround (uq_vector_degrees (uq_vector_sub (to, from)) + 360) % 360;
      uq_symbol_set_extent (&track, (UqVector){ length / pieces, GAUGE });
      uq_level_put_symbol (level, &track);
    }
}

static gboolean
is_clear (const UqLairPlan *plan, int room, UqVector from, UqVector to)
{
  int steps = (int) (uq_vector_distance (from, to) / PROBE_STEP) + 1;

  for (int i = 1; i <= steps; i++)
    {
      UqPlanCell cell =
          uq_lair_plan_cell (plan, uq_vector_cell (uq_vector_mix (from, to, (double) i / steps)));

      if (cell.owner - 1 != room || cell.is_taken)
        return FALSE;
    }
  return TRUE;
}

/* Where the track stands once it has come through @port into @room, as far as that is clear. */
static UqVector
run_in (const UqLairPlan *plan, int room, UqPort port)
{
  UqVector doorway = uq_port_middle (port);
  UqVector inside =
      uq_vector_add_scaled (doorway, uq_direction_vector (port.side.direction), RUN_IN);

  return is_clear (plan, room, doorway, inside) ? inside : doorway;
}

void
uq_lair_add_rails (UqSite *site, const UqLairPlan *plan)
{
  int last_room = UQ_NO_SPACE;
  UqVector last_end = { 0 };

  UQ_FOR_EACH_IN (UqWay, way, plan->ways)
    {
      g_autoptr (GArray) course = NULL;
      UqVector from, end;

      if (way->role != UQ_WAY_MAIN || way->to == UQ_NO_SPACE)
        continue;
      course = uq_passage_list_vertices (&way->passage, 0);
      from = run_in (plan, way->from, uq_port_reverse (way->passage.start));
      end = run_in (plan, way->to, uq_passage_end (&way->passage));
      if (way->from == last_room && is_clear (plan, last_room, last_end, from))
        put_track (site->level, last_end, from);
      for (guint i = 1; i + 1 < course->len; i++)
        {
          UqVector bend = uq_position_vector (g_array_index (course, UqVertex, i).position);

          put_track (site->level, from, bend);
          from = bend;
        }
      put_track (site->level, from, end);
      last_room = way->to;
      last_end = end;
    }
}
