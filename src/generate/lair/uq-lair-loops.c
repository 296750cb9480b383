/*
 * Loops are found by digging blindly from one space until the passage meets another. Each gets a
 * role. The gallery onto the sanctum and the second way in are found likewise.
 */

#include "generate/lair/uq-lair.h"

enum
{
  DIGS_PER_LOOP = 110,
  DIGS_PER_LOOP_IF_LARGE = 12,
  MOST_ROOMS_CHECKED = 60, /* in a larger lair, one loop hardly changes the depths */
  LONGEST_LEG = 9,
  LEAST_BOSS_DEPTH_PERCENT = 75,
  LEAST_ROOMS_ROUND = 3,
  BEND_PERCENT = 65,
  NATURAL_PERCENT = 12, /* a cave has broken in */
  OVERLOOK_TRIES = 150,
  OVERLOOK_PERCENT = 60,
  LONGEST_OVERLOOK = 14,
  BACK_WAY_TRIES = 40,
  BACK_WAY_PERCENT = 80,
  LEAST_ROOMS_FOR_BACK_WAY = 6
};

gboolean
uq_lair_is_sanctum_deep (const UqLairPlan *plan)
{
  g_autofree int *depths = NULL;
  int deepest = 0;

  if (plan->sanctum == UQ_NO_SPACE)
    return FALSE;
  depths = uq_lair_plan_measure_depths (plan, 0, NULL, NULL);
  for (guint i = 0; i < plan->spaces->len; i++)
    deepest = MAX (deepest, depths[i]);
  return 100 * depths[plan->sanctum] >= LEAST_BOSS_DEPTH_PERCENT * deepest
         && depths[plan->sanctum] >= MIN (deepest, 2);
}

/* How many rooms a loop between two spaces would lead through, going by the tree. */
static int
count_rooms_round (const UqLairPlan *plan, int a, int b)
{
  int rooms = 0;

  while (a != b)
    {
      int *later = a > b ? &a : &b;
      const UqSpace *space = uq_lair_plan_space (plan, *later);

      rooms += space->design != NULL ? 1 : 0;
      *later = space->parent;
    }
  return rooms + (uq_lair_plan_space (plan, a)->design != NULL ? 1 : 0);
}

static gboolean
are_joined (const UqLairPlan *plan, int a, int b)
{
  for (guint i = plan->ways->len; i > plan->ways->len - MIN (plan->ways->len, MOST_ROOMS_CHECKED);
       i--)
    {
      const UqWay *way = &g_array_index (plan->ways, UqWay, i - 1);

      if ((way->from == a && way->to == b) || (way->from == b && way->to == a))
        return TRUE;
    }
  return FALSE;
}

/* Lengthens the last leg of @passage until it meets a space, and returns that or UQ_NO_SPACE. */
static int
dig_on (const UqLairPlan *plan, UqPassage *passage, int longest)
{
  int *length = passage->bend == UQ_BEND_NONE ? &passage->before : &passage->after;
  UqPort end = uq_passage_end (passage);

  for (; *length <= longest; (*length)++, end = uq_port_advance (end, 1))
    {
      int met = uq_lair_plan_owner (plan, uq_side_beyond (end.side));

      if (met != UQ_NO_SPACE)
        return uq_lair_plan_is_port (plan, uq_port_reverse (end)) ? met : UQ_NO_SPACE;
    }
  return UQ_NO_SPACE;
}

static UqPassage
roll_start (const UqPlanner *planner, UqPort port)
{
  const UqLairPreset *preset = planner->plan->preset;
  UqPassage passage = { .start = port };

  if (!uq_random_chance (planner->random, BEND_PERCENT))
    return passage;
  if (uq_random_chance (planner->random, preset->diagonals))
    passage.bend = UQ_BEND_DIAGONAL;
  else
    passage.bend =
        uq_random_chance (planner->random, preset->curves) ? UQ_BEND_CURVED : UQ_BEND_SQUARE;
  passage.turn = uq_random_chance (planner->random, 50) ? 1 : -1;
  passage.after = passage.bend == UQ_BEND_SQUARE ? 1 : 2;
  passage.before = uq_random_int (planner->random, passage.after, LONGEST_LEG - 2);
  return passage;
}

static gboolean
is_vault (const UqSpace *space)
{
  return space->design != NULL && space->zone == UQ_ZONE_SANCTUM && !space->is_on_axis;
}

static gboolean
can_join (const UqLairPlan *plan, const UqPassage *passage, int to, int least_rooms)
{
  int from = uq_lair_plan_owner (plan, passage->start.side.cell);

  if (to == UQ_NO_SPACE || is_vault (uq_lair_plan_space (plan, from))
      || is_vault (uq_lair_plan_space (plan, to)))
    return FALSE;
  if (count_rooms_round (plan, from, to) < least_rooms || are_joined (plan, from, to))
    return FALSE;
  if (uq_passage_is_empty (passage))
    return !uq_lair_plan_cell (plan, passage->start.side.cell).is_doorway
           && !uq_lair_plan_cell (plan, uq_side_beyond (passage->start.side)).is_doorway;
  return uq_lair_plan_passage_fits (plan, passage, to);
}

/* Tries the way on the plan's list alone, which is all that depths go by. */
static gboolean
keeps_sanctum_deep (UqLairPlan *plan, int from, int to)
{
  gboolean is_deep;

  if (plan->n_rooms > MOST_ROOMS_CHECKED || !uq_lair_is_sanctum_deep (plan))
    return TRUE;
  g_array_append_vals (
      plan->ways, &(UqWay){ .from = from, .to = to, .own = UQ_NO_SPACE, .role = UQ_WAY_ROUND }, 1);
  is_deep = uq_lair_is_sanctum_deep (plan);
  g_array_set_size (plan->ways, plan->ways->len - 1);
  return is_deep;
}

static gboolean
has_way (const UqLairPlan *plan, UqWayRole role)
{
  UQ_FOR_EACH_IN (UqWay, way, plan->ways)
    if (way->role == role)
      return TRUE;
  return FALSE;
}

/* Only a way that can have a door is locked or hidden. A lair has one of each. */
static UqWayRole
choose_role (const UqPlanner *planner, const UqPassage *passage, int from, int to)
{
  const UqLairPlan *plan = planner->plan;
  const UqValues *values = plan->site->values;
  gboolean has_room = uq_lair_plan_space (plan, from)->design != NULL
                      || uq_lair_plan_space (plan, to)->design != NULL;
  gboolean is_built =
      !uq_lair_plan_space (plan, from)->is_natural && !uq_lair_plan_space (plan, to)->is_natural;
  gboolean is_shortcut =
      uq_lair_plan_space (plan, from)->depth != uq_lair_plan_space (plan, to)->depth;

  if (!has_room || !is_built || uq_option_integer (&uq_option_doors, values) == 0
      || plan->n_rooms > MOST_ROOMS_CHECKED)
    return UQ_WAY_ROUND;
  if (passage->start.width == 1 && uq_option_integer (&uq_option_secret, values) > 0
      && !has_way (plan, UQ_WAY_HIDDEN))
    return UQ_WAY_HIDDEN;
  if (is_shortcut && uq_option_integer (&uq_option_locked, values) > 0
      && !has_way (plan, UQ_WAY_LOCKED))
    return UQ_WAY_LOCKED;
  return UQ_WAY_ROUND;
}

static gboolean
add_loop (const UqPlanner *planner, const UqPassage *passage, int to)
{
  UqLairPlan *plan = planner->plan;
  int from = uq_lair_plan_owner (plan, passage->start.side.cell);

  if (!keeps_sanctum_deep (plan, from, to))
    return FALSE;
  uq_lair_plan_add_way (plan, passage, to, choose_role (planner, passage, from, to));
  plan->n_loops++;
  return TRUE;
}

static void
add_twin (const UqPlanner *planner, const UqPassage *first)
{
  UqPassage twin = uq_planner_mirror (planner, *first);
  UqPort back = uq_port_reverse (uq_passage_end (&twin));
  int to = uq_lair_plan_owner (planner->plan, back.side.cell);

  if (uq_lair_plan_is_port (planner->plan, twin.start) && uq_lair_plan_is_port (planner->plan, back)
      && can_join (planner->plan, &twin, to, 2))
    add_loop (planner, &twin, to);
}

static void
try_loop (const UqPlanner *planner, int from, int least_rooms)
{
  UqLairPlan *plan = planner->plan;
  gboolean from_cave = uq_lair_plan_space (plan, from)->is_natural;
  gboolean is_broad = plan->preset->has_channels && uq_lair_plan_space (plan, from)->is_on_axis;
  int width = from_cave ? 1 : uq_planner_roll_width (planner, is_broad);
  UqPassage passage;
  UqPort port;
  int to;

  if (!uq_planner_pick_port (planner, from, uq_random_direction (planner->random), width, &port))
    return;
  passage = roll_start (planner, port);
  to = dig_on (plan, &passage, LONGEST_LEG);
  if (to == UQ_NO_SPACE)
    return;
  if (port.width == 1 && (from_cave || uq_lair_plan_space (plan, to)->is_natural))
    passage.is_natural = uq_random_chance (planner->random, plan->preset->tunnels);
  else if (port.width == 1 && passage.bend == UQ_BEND_DIAGONAL && plan->preset->collapses > 0)
    passage.is_natural = uq_random_chance (planner->random, NATURAL_PERCENT);
  if (!can_join (plan, &passage, to, least_rooms) || !add_loop (planner, &passage, to))
    return;
  if (plan->n_loops < uq_site_count_wanted_loops (plan->site, plan->n_rooms)
      && uq_random_chance (planner->random, plan->preset->symmetry))
    add_twin (planner, &passage);
}

void
uq_lair_add_loops (const UqPlanner *planner)
{
  const UqLairPlan *plan = planner->plan;
  int wanted = uq_site_count_wanted_loops (plan->site, plan->n_rooms);
  int digs = wanted * (plan->n_rooms > MOST_ROOMS_CHECKED ? DIGS_PER_LOOP_IF_LARGE : DIGS_PER_LOOP);
  guint n_spaces = plan->spaces->len;

  /* Long loops are the better ones, so short ones are only taken late. */
  for (int dig = 0; dig < digs && plan->n_loops < wanted; dig++)
    try_loop (planner, uq_random_choice (planner->random, n_spaces),
              dig < digs / 2 ? LEAST_ROOMS_ROUND + 1 : LEAST_ROOMS_ROUND);
}

/* A gallery leads from a side room to a window, through which the goal can be seen. */
void
uq_lair_add_overlook (const UqPlanner *planner)
{
  UqLairPlan *plan = planner->plan;

  if (plan->sanctum == UQ_NO_SPACE || uq_lair_plan_space (plan, plan->sanctum)->is_natural
      || uq_option_integer (&uq_option_doors, plan->site->values) == 0
      || !uq_random_chance (planner->random, OVERLOOK_PERCENT))
    return;
  for (int attempt = 0; attempt < OVERLOOK_TRIES; attempt++)
    {
      UqPassage passage;
      UqPort port;
      int to;

      if (!uq_planner_pick_port (planner, plan->sanctum, uq_random_direction (planner->random), 1,
                                 &port)
          || port.width > 1)
        continue;
      passage = roll_start (planner, port);
      to = dig_on (plan, &passage, LONGEST_OVERLOOK);
      if (uq_passage_is_empty (&passage) || !can_join (plan, &passage, to, LEAST_ROOMS_ROUND))
        continue;
      uq_lair_plan_add_way (plan, &passage, to, UQ_WAY_OVERLOOK);
      return;
    }
}

void
uq_lair_add_back_way (const UqPlanner *planner)
{
  UqLairPlan *plan = planner->plan;

  if (plan->n_rooms < LEAST_ROOMS_FOR_BACK_WAY || !has_way (plan, UQ_WAY_IN)
      || plan->site->continued != NULL || !uq_random_chance (planner->random, BACK_WAY_PERCENT))
    return;
  for (int attempt = 0; attempt < BACK_WAY_TRIES; attempt++)
    {
      int from = uq_random_choice (planner->random, plan->spaces->len);
      const UqSpace *room = uq_lair_plan_space (plan, from);
      UqDirection outwards =
          uq_point_heading (uq_rect_center (plan->extent), uq_rect_center (room->frame));
      UqPassage passage = { .before = uq_random_int (planner->random, 3, 4) };

      if (room->design == NULL || room->is_on_axis || room->depth < 2
          || room->zone == UQ_ZONE_SANCTUM)
        continue;
      passage.is_natural = room->is_natural;
      outwards = uq_direction_turn (outwards, uq_random_int (planner->random, -1, 1));
      if (!uq_planner_pick_port (planner, from, outwards, 1, &passage.start)
          || !uq_lair_plan_passage_fits (plan, &passage, UQ_NO_SPACE))
        continue;
      uq_lair_plan_add_way (plan, &passage, UQ_NO_SPACE, UQ_WAY_IN);
      return;
    }
}
