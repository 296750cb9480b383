#include "generate/layouts/uq-delve-growth.h"

enum
{
  MISSES_PER_ROOM = 9,
  PATIENT_MISSES = 60,
  FIRST_ROOM_TRIES = 200,
  BOSS_TRIES = 24,
  VAST_ROOMS = 200
};

typedef struct
{
  UqDelvePlan *plan;
  UqRandom *random;
  const UqDelveTraits *traits;
  UqDice size;
  UqDice length;
  GArray *frontier; /* of int: rooms that may still grow */
  guint wanted;
} Growth;

/* A room and the hall that leads to it. */
typedef struct
{
  UqDelvePlanRoom room;
  UqSide exit;
  int length;
} Wing;

int
uq_delve_loops_wanted (const UqSite *site, int rooms)
{
  return (rooms * uq_option_integer (&uq_option_loops, site->values) + 199) / 200;
}

/* An odd breadth puts the door in the middle. It never leaves the size's range. */
static int
make_odd (const Growth *growth, int breadth)
{
  gboolean can_grow = breadth < uq_dice_max (growth->size);

  if (breadth % 2 == 1)
    return breadth;
  if (breadth > uq_dice_min (growth->size) && (!can_grow || uq_random_chance (growth->random, 50)))
    return breadth - 1;
  return breadth + can_grow;
}

/* A room's size and outline; its place comes later. */
static UqDelvePlanRoom
roll_room (const Growth *growth, UqDirection heading, gboolean grand)
{
  const UqDelveTraits *traits = growth->traits;
  UqRect size = uq_site_roll_room (growth->plan->site, growth->random, growth->size);
  UqDelvePlanRoom room = { .heading = heading };
  int shape = uq_random_int (growth->random, 0, 99);
  int most = uq_dice_max (growth->size);

  if (grand)
    size = (UqRect){ 0, 0, MAX (size.width, most - 1), MAX (size.height, most - 1) };
  if (uq_random_chance (growth->random, traits->centered))
    size.width = make_odd (growth, size.width);
  if (shape < traits->round + traits->octagonal && size.width >= 5 && size.width % 2 == 1)
    {
      room.outline = shape < traits->round ? UQ_OUTLINE_ROUND : UQ_OUTLINE_OCTAGON;
      size.height = size.width;
    }
  else if (shape >= 100 - traits->rough && MIN (size.width, size.height) >= 3)
    room.outline = UQ_OUTLINE_CAVE;
  room.rect = uq_direction_is_vertical (heading) ? size : (UqRect){ 0, 0, size.height, size.width };
  return room;
}

static int
roll_offset (const Growth *growth, const UqDelvePlanRoom *room, UqDirection wall)
{
  int leeway = uq_delve_plan_room_leeway (room, wall);

  return uq_random_chance (growth->random, growth->traits->centered)
             ? 0
             : uq_random_int (growth->random, -leeway, leeway);
}

static Wing
roll_wing (const Growth *growth, int parent, UqDirection heading, gboolean grand)
{
  const UqDelvePlanRoom *from = uq_delve_plan_room (growth->plan, parent);
  Wing wing = { .room = roll_room (growth, heading, grand) };
  UqDirection back = uq_direction_opposite (heading);
  int leeway = uq_delve_plan_room_leeway (from, heading);
  UqPoint door, planned;

  /* Side doors of a long hall may come anywhere along it: a mirror image keeps them in order. */
  wing.exit = uq_delve_plan_room_side (from, heading,
                                       heading != from->heading && leeway >= 3
                                           ? uq_random_int (growth->random, -1, 1) * (leeway - 1)
                                           : roll_offset (growth, from, heading));
  wing.length = uq_random_roll (growth->random, growth->length);
  door = uq_point_move (wing.exit.cell, heading, wing.length + 1);
  planned = uq_delve_plan_room_side (&wing.room, back, roll_offset (growth, &wing.room, back)).cell;
  wing.room.rect.x = door.x - planned.x;
  wing.room.rect.y = door.y - planned.y;
  wing.room.parent = parent;
  wing.room.depth = from->depth + 1;
  return wing;
}

static gboolean
wing_fits (const Growth *growth, const Wing *wing)
{
  return uq_delve_plan_has_space_for_hall (growth->plan, wing->exit, wing->length)
         && uq_delve_plan_has_space (growth->plan, wing->room.rect);
}

/* Makes @room its own mirror image, about the axis on which it is entered. */
static void
start_axis (UqDelvePlanRoom *room, int index)
{
  room->twin = index;
  room->mirror_is_vertical = uq_direction_is_vertical (room->heading);
  room->mirror = room->mirror_is_vertical ? 2 * room->rect.x + room->rect.width
                                          : 2 * room->rect.y + room->rect.height;
}

static int
add_wing (Growth *growth, Wing wing)
{
  int index = (int) growth->plan->rooms->len;

  start_axis (&wing.room, index);
  uq_delve_plan_add_room (growth->plan, &wing.room);
  uq_delve_plan_add_hall (
      growth->plan,
      &(UqDelvePlanHall){ { uq_hall_rect (wing.exit, wing.length) }, wing.room.parent, index });
  g_array_append_val (growth->frontier, index);
  return index;
}

static UqRect
reflect (const UqDelvePlanRoom *about, UqRect rect)
{
  if (about->mirror_is_vertical)
    rect.x = about->mirror - rect.x - rect.width;
  else
    rect.y = about->mirror - rect.y - rect.height;
  return rect;
}

static void
add_mirror_image (Growth *growth, Wing wing, int index)
{
  UqDelvePlanRoom parent = *uq_delve_plan_room (growth->plan, wing.room.parent);
  int twin;

  if (uq_direction_is_vertical (wing.exit.direction) != parent.mirror_is_vertical)
    wing.room.heading = uq_direction_opposite (wing.room.heading);
  wing.exit = (UqSide){ uq_rect_center (reflect (&parent, uq_rect_of_cell (wing.exit.cell))),
                        wing.room.heading };
  wing.room.rect = reflect (&parent, wing.room.rect);
  wing.room.parent = parent.twin;
  if (!wing_fits (growth, &wing))
    return;

  twin = add_wing (growth, wing);
  for (int i = 0; i < 2; i++)
    {
      UqDelvePlanRoom *room = uq_delve_plan_room (growth->plan, i == 0 ? index : twin);

      room->twin = i == 0 ? twin : index;
      room->mirror_is_vertical = parent.mirror_is_vertical;
      room->mirror = parent.mirror;
    }
}

static UqDirection
roll_heading (const Growth *growth, const UqDelvePlanRoom *room)
{
  /* Behind the first room are the stairs, and behind any other its way in. */
  if (uq_random_chance (growth->random, growth->traits->axial))
    return room->heading;
  return uq_direction_turn (room->heading, uq_random_chance (growth->random, 50) ? 1 : -1);
}

static void
grow (Growth *growth, int time_limit)
{
  GArray *frontier = growth->frontier;

  while (frontier->len > 0 && growth->plan->rooms->len < growth->wanted
         && !uq_site_is_cancelled (growth->plan->site))
    {
      guint place = uq_random_chance (growth->random, growth->traits->axial)
                        ? frontier->len - 1
                        : (guint) uq_random_choice (growth->random, frontier->len);
      int parent = g_array_index (frontier, int, place);
      Wing wing = roll_wing (
          growth, parent, roll_heading (growth, uq_delve_plan_room (growth->plan, parent)), FALSE);

      if (wing_fits (growth, &wing))
        {
          int index = add_wing (growth, wing);

          if (growth->plan->rooms->len < growth->wanted
              && uq_random_chance (growth->random, growth->traits->symmetry))
            add_mirror_image (growth, wing, index);
        }
      else if (++uq_delve_plan_room (growth->plan, parent)->misses >= time_limit)
        g_array_remove_index_fast (frontier, place);
    }
}

/* The entrance is at an edge of the site, with a square behind it for the stairs. */
static gboolean
add_first_room (Growth *growth, int tries)
{
  UqRect extent = growth->plan->site->extent;

  for (int i = 0; i < tries; i++)
    {
      UqDirection heading = uq_random_direction (growth->random);
      UqDelvePlanRoom room = roll_room (growth, heading, FALSE);
      UqPoint stairs = uq_delve_plan_room_side (&(UqDelvePlanRoom){ .rect = extent },
                                                uq_direction_opposite (heading), 0)
                           .cell;
      UqPoint planned =
          uq_side_beyond (uq_delve_plan_room_side (&room, uq_direction_opposite (heading), 0));
      int index = (int) growth->plan->rooms->len;

      if (i >= 8 || growth->plan->site->is_reroll)
        stairs = uq_random_cell (growth->random, uq_rect_grow (extent, 1));
      room.rect.x = stairs.x - planned.x;
      room.rect.y = stairs.y - planned.y;
      room.parent = -1;
      if (!uq_delve_plan_has_space (growth->plan, room.rect))
        continue;
      start_axis (&room, index);
      uq_delve_plan_add_room (growth->plan, &room);
      if (!growth->plan->site->is_reroll)
        uq_delve_plan_reserve (growth->plan, uq_rect_of_cell (stairs));
      g_array_append_val (growth->frontier, index);
      return TRUE;
    }
  return FALSE;
}

/* Long loops first: a loop is worth most where it saves a long walk. */
static void
add_loops (Growth *growth)
{
  UqDelvePlan *plan = growth->plan;
  int wanted = uq_delve_loops_wanted (plan->site, (int) plan->rooms->len + 1);
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree gboolean *looped = g_new0 (gboolean, plan->rooms->len + 1);

  for (int i = 1; i < (int) plan->rooms->len; i++)
    g_array_append_val (order, i);
  uq_random_shuffle (growth->random, order);
  /* A vast plan has long ones enough. */
  for (int least_rooms = 5; least_rooms >= (order->len > VAST_ROOMS ? 5 : 3); least_rooms -= 2)
    UQ_FOR_EACH_IN (int, index, order)
      {
        UqDelvePlanHall hall;

        if (wanted == 0)
          return;
        if (looped[*index]
            || !uq_delve_plan_find_loop (plan, *index, growth->length, least_rooms, &hall))
          continue;
        uq_delve_plan_add_hall (plan, &hall);
        looped[*index] = TRUE;
        wanted--;
      }
}

/* A grand room beyond the deepest room that has space for one. */
static void
add_boss_room (Growth *growth)
{
  UqDelvePlan *plan = growth->plan;
  int deepest = 0;

  uq_delve_plan_measure_depths (plan);
  UQ_FOR_EACH_IN (UqDelvePlanRoom, room, plan->rooms)
    deepest = MAX (deepest, room->depth);
  for (int depth = deepest; depth >= MAX (deepest - 8, 0); depth--)
    for (int parent = 0; parent < (int) plan->rooms->len; parent++)
      for (int i = 0; uq_delve_plan_room (plan, parent)->depth == depth && i < BOSS_TRIES; i++)
        {
          UqDirection heading = i < 3 ? uq_delve_plan_room (plan, parent)->heading
                                      : roll_heading (growth, uq_delve_plan_room (plan, parent));
          Wing wing = roll_wing (growth, parent, heading, i < BOSS_TRIES * 2 / 3);

          if (wing_fits (growth, &wing))
            {
              add_wing (growth, wing);
              return;
            }
        }
}

static UqDice
least_of (UqDice dice)
{
  return (UqDice){ .bonus = uq_dice_min (dice) };
}

UqDelvePlan *
uq_delve_grow (const UqSite *site, UqRandom *random, const UqDelveTraits *traits, gboolean cramped)
{
  g_autoptr (GArray) frontier = g_array_new (FALSE, FALSE, sizeof (int));
  UqDice length = uq_option_dice (&uq_option_corridor_length, site->values);
  Growth growth = { uq_delve_plan_new (site),
                    random,
                    traits,
                    uq_option_dice (&uq_option_room_size, site->values),
                    length,
                    frontier,
                    site->rooms < 0 ? G_MAXINT : (guint) MAX (site->rooms - 1, 1) };

  if (cramped)
    {
      growth.size = least_of (growth.size);
      growth.length = least_of (length);
    }
  /* Kept rooms may part the free ground, so a reroll starts afresh wherever there is space. */
  while (growth.plan->rooms->len < growth.wanted && add_first_room (&growth, FIRST_ROOM_TRIES))
    {
      grow (&growth, site->rooms < 0 && uq_rect_area (site->extent) > 10000 ? MISSES_PER_ROOM
                                                                            : PATIENT_MISSES);
      /* Filling must not end because its first rooms were unlucky. */
      for (int tries = 0; site->rooms < 0 && tries < 3 && growth.plan->rooms->len < 20; tries++)
        {
          for (int i = 0; i < (int) growth.plan->rooms->len; i++)
            {
              uq_delve_plan_room (growth.plan, i)->misses = 0;
              g_array_append_val (frontier, i);
            }
          grow (&growth, PATIENT_MISSES);
        }
      if (!site->is_reroll)
        break;
    }
  growth.length = length;
  add_loops (&growth);
  if (site->rooms != 1)
    add_boss_room (&growth);
  return growth.plan;
}
