#include "generate/layouts/uq-delve-growth.h"

enum
{
  MISSES_PER_ROOM = 60,          /* failed tries after which a room stops growing */
  MISSES_PER_ROOM_WHEN_VAST = 9, /* the same, when filling a site of more than VAST_CELLS */
  VAST_CELLS = 10000,
  MIN_FILLED_ROOMS = 20, /* filling that stalls with fewer rooms is restarted */
  MAX_RESTARTS = 3
};

enum
{
  FIRST_ROOM_TRIES = 200,
  FIRST_ROOM_TRIES_AT_EDGE = 8, /* the later tries may be anywhere */
  BOSS_TRIES = 24,              /* from each room */
  BOSS_TRIES_STRAIGHT_AHEAD = 3,
  BOSS_TRIES_GRAND = 16, /* the later tries are of an ordinary size */
  BOSS_DEPTH_RANGE = 8   /* how much shallower than the deepest room the boss's neighbour may be */
};

/* These are in cells. */
enum
{
  MIN_ROUND_SIDE = 5, /* for round and octagonal rooms */
  MIN_ROUGH_SIDE = 3,
  LONG_WALL_LEEWAY = 3
};

/* These are in rooms. */
enum
{
  LONG_LOOP = 5,
  SHORT_LOOP = 3,
  VAST_ROOMS = 200 /* a plan with more gets long loops only */
};

typedef struct
{
  UqDelvePlan *plan;
  UqRandom *random;
  const UqDelveTraits *traits;
  UqDice size;
  UqDice length;
  GArray *frontier; /* of int: rooms that may still grow */
  guint wanted;     /* rooms, not counting the boss's */
} Growth;

/* A room and the hall that leads to it. */
typedef struct
{
  UqDelvePlanRoom room;
  UqSide exit;
  int length;
} Wing;

/* Only a wall of odd length has a middle cell for a door. The result stays within the range of the
 * size, so it may still be even. */
static int
make_odd (const Growth *growth, int breadth)
{
  gboolean can_grow = breadth < uq_dice_max (growth->size);
  gboolean can_shrink = breadth > uq_dice_min (growth->size);

  if (breadth % 2 == 1)
    return breadth;
  if (can_shrink && can_grow)
    return uq_random_chance (growth->random, 50) ? breadth - 1 : breadth + 1;
  if (can_shrink)
    return breadth - 1;
  if (can_grow)
    return breadth + 1;
  return breadth;
}

/* Rolls a room's size and outline, but not its position. A @grand room is of nearly the largest
 * size. The width is the side across @heading, until the last line turns the room. */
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
  if (shape < traits->round + traits->octagonal && size.width >= MIN_ROUND_SIDE
      && size.width % 2 == 1)
    {
      room.outline = shape < traits->round ? UQ_OUTLINE_ROUND : UQ_OUTLINE_OCTAGON;
      size.height = size.width;
    }
  else if (shape >= 100 - traits->rough && MIN (size.width, size.height) >= MIN_ROUGH_SIDE)
    room.outline = UQ_OUTLINE_CAVE;
  room.rect = uq_direction_is_vertical (heading) ? size : (UqRect){ 0, 0, size.height, size.width };
  return room;
}

/* Rolls how far a door is from the middle of @wall. */
static int
roll_offset (const Growth *growth, const UqDelvePlanRoom *room, UqDirection wall)
{
  int leeway = uq_delve_plan_room_leeway (room, wall);

  if (uq_random_chance (growth->random, growth->traits->centered))
    return 0;
  return uq_random_int (growth->random, -leeway, leeway);
}

/* A door in a long side wall is in the middle or near one end, whatever the traits say. */
static UqSide
roll_exit (const Growth *growth, const UqDelvePlanRoom *room, UqDirection wall)
{
  int leeway = uq_delve_plan_room_leeway (room, wall);
  int offset;

  if (wall != room->heading && leeway >= LONG_WALL_LEEWAY)
    offset = uq_random_int (growth->random, -1, 1) * (leeway - 1);
  else
    offset = roll_offset (growth, room, wall);
  return uq_delve_plan_room_side (room, wall, offset);
}

static Wing
roll_wing (const Growth *growth, int parent, UqDirection heading, gboolean grand)
{
  const UqDelvePlanRoom *from = uq_delve_plan_room (growth->plan, parent);
  Wing wing = { .room = roll_room (growth, heading, grand) };
  UqDirection back = uq_direction_opposite (heading);
  UqPoint door, door_in_room;
  int offset;

  wing.exit = roll_exit (growth, from, heading);
  wing.length = uq_random_roll (growth->random, growth->length);
  offset = roll_offset (growth, &wing.room, back);

  /* Move the room from the origin until its door meets the end of the hall. */
  door = uq_point_move (wing.exit.cell, heading, wing.length + 1);
  door_in_room = uq_delve_plan_room_side (&wing.room, back, offset).cell;
  wing.room.rect.x = door.x - door_in_room.x;
  wing.room.rect.y = door.y - door_in_room.y;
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
  UqDelvePlanHall hall = { .legs = { uq_hall_rect (wing.exit, wing.length) },
                           .from = wing.room.parent,
                           .to = index };

  start_axis (&wing.room, index);
  uq_delve_plan_add_room (growth->plan, &wing.room);
  uq_delve_plan_add_hall (growth->plan, &hall);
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
set_twin (UqDelvePlanRoom *room, int twin, const UqDelvePlanRoom *parent)
{
  room->twin = twin;
  room->mirror_is_vertical = parent->mirror_is_vertical;
  room->mirror = parent->mirror;
}

/* Reflects @wing, whose room is @index, in its parent's axis, and adds the image if it fits. The
 * image grows from the parent's twin, so symmetry carries on outwards:
 *
 *     C       C'
 *     |   :   |
 *     B - A - B'     A is its own twin. B and B' are twins, and so are C and C'.
 *         :
 */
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
  set_twin (uq_delve_plan_room (growth->plan, index), twin, &parent);
  set_twin (uq_delve_plan_room (growth->plan, twin), index, &parent);
}

static UqDirection
roll_heading (const Growth *growth, const UqDelvePlanRoom *room)
{
  /* It never goes backwards, because that wall has the room's way in. */
  if (uq_random_chance (growth->random, growth->traits->axial))
    return room->heading;
  return uq_direction_turn (room->heading, uq_random_chance (growth->random, 50) ? 1 : -1);
}

/* Returns a position in the frontier. */
static guint
pick_from_frontier (const Growth *growth)
{
  if (uq_random_chance (growth->random, growth->traits->axial))
    return growth->frontier->len - 1;
  return uq_random_choice (growth->random, growth->frontier->len);
}

static gboolean
needs_rooms (const Growth *growth)
{
  return growth->plan->rooms->len < growth->wanted;
}

/* Adds wings to the rooms of the frontier. A room leaves it after @max_misses that did not fit. */
static void
grow (Growth *growth, int max_misses)
{
  GArray *frontier = growth->frontier;

  while (frontier->len > 0 && needs_rooms (growth) && !uq_site_is_cancelled (growth->plan->site))
    {
      guint position = pick_from_frontier (growth);
      int parent = g_array_index (frontier, int, position);
      UqDirection heading = roll_heading (growth, uq_delve_plan_room (growth->plan, parent));
      Wing wing = roll_wing (growth, parent, heading, FALSE);

      if (wing_fits (growth, &wing))
        {
          int index = add_wing (growth, wing);

          if (needs_rooms (growth) && uq_random_chance (growth->random, growth->traits->symmetry))
            add_mirror_image (growth, wing, index);
        }
      else
        {
          UqDelvePlanRoom *room = uq_delve_plan_room (growth->plan, parent);

          room->misses++;
          if (room->misses >= max_misses)
            g_array_remove_index_fast (frontier, position);
        }
    }
}

/* Grows until no more fits. Filling must not end just because its first rooms were unlucky, so
 * while there are few, all of them go back into the frontier. */
static void
grow_to_fill (Growth *growth)
{
  UqDelvePlan *plan = growth->plan;
  gboolean is_vast = uq_rect_area (plan->site->extent) > VAST_CELLS;

  grow (growth, is_vast ? MISSES_PER_ROOM_WHEN_VAST : MISSES_PER_ROOM);
  for (int restart = 0; restart < MAX_RESTARTS && plan->rooms->len < MIN_FILLED_ROOMS; restart++)
    {
      for (int i = 0; i < (int) plan->rooms->len; i++)
        {
          uq_delve_plan_room (plan, i)->misses = 0;
          g_array_append_val (growth->frontier, i);
        }
      grow (growth, MISSES_PER_ROOM);
    }
}

/* Adds a room without a parent, with a square behind it for the stairs. It tries the middle of an
 * edge of the site first, except in a reroll. */
static gboolean
add_first_room (Growth *growth)
{
  UqRect extent = growth->plan->site->extent;
  UqDelvePlanRoom whole_site = { .rect = extent };

  for (int i = 0; i < FIRST_ROOM_TRIES; i++)
    {
      UqDirection heading = uq_random_direction (growth->random);
      UqDirection back = uq_direction_opposite (heading);
      UqDelvePlanRoom room = roll_room (growth, heading, FALSE);
      UqPoint stairs = uq_delve_plan_room_side (&whole_site, back, 0).cell;
      UqPoint behind_room = uq_side_beyond (uq_delve_plan_room_side (&room, back, 0));
      int index = (int) growth->plan->rooms->len;

      if (i >= FIRST_ROOM_TRIES_AT_EDGE || growth->plan->site->is_reroll)
        stairs = uq_random_cell (growth->random, uq_rect_grow (extent, 1));
      room.rect.x = stairs.x - behind_room.x;
      room.rect.y = stairs.y - behind_room.y;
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

/* Tries to close one loop of at least @least_rooms rooms from each of @candidates that has none
 * yet, and returns how many of @wanted are still missing. */
static int
close_loops (Growth *growth, const GArray *candidates, gboolean *has_loop, int least_rooms,
             int wanted)
{
  UQ_FOR_EACH_IN (int, index, candidates)
    {
      UqDelvePlanHall hall;

      if (wanted == 0)
        break;
      if (has_loop[*index]
          || !uq_delve_plan_find_loop (growth->plan, *index, growth->length, least_rooms, &hall))
        continue;
      uq_delve_plan_add_hall (growth->plan, &hall);
      has_loop[*index] = TRUE;
      wanted--;
    }
  return wanted;
}

/* Long loops come first, because a loop is worth most where it saves a long walk. */
static void
add_loops (Growth *growth)
{
  UqDelvePlan *plan = growth->plan;
  int wanted = uq_site_count_wanted_loops (plan->site, (int) plan->rooms->len + 1);
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree gboolean *has_loop = g_new0 (gboolean, plan->rooms->len + 1);

  for (int i = 1; i < (int) plan->rooms->len; i++)
    g_array_append_val (candidates, i);
  uq_random_shuffle (growth->random, candidates);

  wanted = close_loops (growth, candidates, has_loop, LONG_LOOP, wanted);
  if (candidates->len <= VAST_ROOMS)
    close_loops (growth, candidates, has_loop, SHORT_LOOP, wanted);
}

static gboolean
try_boss_room_from (Growth *growth, int parent)
{
  for (int i = 0; i < BOSS_TRIES; i++)
    {
      const UqDelvePlanRoom *from = uq_delve_plan_room (growth->plan, parent);
      UqDirection heading =
          i < BOSS_TRIES_STRAIGHT_AHEAD ? from->heading : roll_heading (growth, from);
      Wing wing = roll_wing (growth, parent, heading, i < BOSS_TRIES_GRAND);

      if (wing_fits (growth, &wing))
        {
          add_wing (growth, wing);
          return TRUE;
        }
    }
  return FALSE;
}

/* Adds a room, a grand one if it can, beyond the deepest room that has space for it. */
static void
add_boss_room (Growth *growth)
{
  UqDelvePlan *plan = growth->plan;
  int deepest = 0;

  uq_delve_plan_measure_depths (plan);
  UQ_FOR_EACH_IN (UqDelvePlanRoom, room, plan->rooms)
    deepest = MAX (deepest, room->depth);
  for (int depth = deepest; depth >= MAX (deepest - BOSS_DEPTH_RANGE, 0); depth--)
    for (int parent = 0; parent < (int) plan->rooms->len; parent++)
      if (uq_delve_plan_room (plan, parent)->depth == depth && try_boss_room_from (growth, parent))
        return;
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
  Growth growth = {
    .plan = uq_delve_plan_new (site),
    .random = random,
    .traits = traits,
    .size = uq_option_dice (&uq_option_room_size, site->values),
    .length = length,
    .frontier = frontier,
    .wanted = site->rooms < 0 ? G_MAXINT : (guint) MAX (site->rooms - 1, 1),
  };

  if (cramped)
    {
      growth.size = least_of (growth.size);
      growth.length = least_of (length);
    }
  /* Kept rooms may split the free ground, so a reroll starts afresh wherever there is space. */
  while (needs_rooms (&growth) && add_first_room (&growth))
    {
      if (site->rooms < 0)
        grow_to_fill (&growth);
      else
        grow (&growth, MISSES_PER_ROOM);
      if (!site->is_reroll)
        break;
    }

  /* Loops and the boss's hall may have any allowed length, even in a cramped plan. */
  growth.length = length;
  add_loops (&growth);
  if (site->rooms != 1)
    add_boss_room (&growth);
  return growth.plan;
}
