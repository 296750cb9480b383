#include "generate/layouts/uq-delve-plan.h"

enum
{
  HALL = -1,               /* the owner of a cell in a hall */
  LONGEST_BENT_HALL = 9,   /* cells */
  MIN_LEG_BEFORE_BEND = 2, /* cells */
  LONGEST_LOOP = 12,       /* rooms; a longer loop counts as this long */
  RECENT_HALLS = 64        /* how many halls are checked for one that joins the same rooms */
};

/* What a hall scores as a way to close a loop. It also loses a point for each of its cells. Its
 * awkwardness is how far its doors are from the middle of their walls, plus that of a bend. */
enum
{
  SCORE_BASE = 100,
  SCORE_PER_ROOM_IN_LOOP = 3,
  MAX_SCORED_ROOMS = 6,
  PENALTY_PER_AWKWARDNESS = 2,
  BEND_AWKWARDNESS = 2
};

UqDelvePlan *
uq_delve_plan_new (const UqSite *site)
{
  UqDelvePlan *self = g_new (UqDelvePlan, 1);

  self->site = site;
  self->owners = g_new0 (int, uq_rect_area (site->extent));
  self->rooms = g_array_new (FALSE, FALSE, sizeof (UqDelvePlanRoom));
  self->halls = g_array_new (FALSE, FALSE, sizeof (UqDelvePlanHall));
  return self;
}

void
uq_delve_plan_free (UqDelvePlan *self)
{
  g_free (self->owners);
  g_array_unref (self->rooms);
  g_array_unref (self->halls);
  g_free (self);
}

static int
owner_at (const UqDelvePlan *self, UqPoint cell)
{
  return uq_rect_contains (self->site->extent, cell)
             ? self->owners[uq_rect_index (self->site->extent, cell)]
             : 0;
}

static gboolean
is_unplanned (const UqDelvePlan *self, UqRect rect)
{
  rect = uq_rect_intersect (rect, self->site->extent);
  for (int y = rect.y; y < rect.y + rect.height; y++)
    {
      const int *row = &self->owners[uq_rect_index (self->site->extent, (UqPoint){ rect.x, y })];

      for (int x = 0; x < rect.width; x++)
        if (row[x] != 0)
          return FALSE;
    }
  return TRUE;
}

gboolean
uq_delve_plan_has_space (const UqDelvePlan *self, UqRect rect)
{
  /* Most rectangles that do not fit fail this quick test. */
  if (owner_at (self, uq_rect_center (rect)) != 0)
    return FALSE;
  return uq_site_rect_is_free (self->site, rect) && is_unplanned (self, uq_rect_grow (rect, 1));
}

UqRect
uq_hall_rect (UqSide exit, int length)
{
  return uq_rect_spanning (uq_side_beyond (exit),
                           uq_point_move (exit.cell, exit.direction, length));
}

/* Whether a hall that runs in @direction can pass through @cell, with rock on both sides. */
static gboolean
can_pass (const UqDelvePlan *self, UqPoint cell, UqDirection direction)
{
  UqDirection aside = uq_direction_turn (direction, 1);

  return owner_at (self, cell) == 0 && uq_site_is_free (self->site, cell)
         && owner_at (self, uq_point_step (cell, aside)) == 0
         && owner_at (self, uq_point_move (cell, aside, -1)) == 0;
}

gboolean
uq_delve_plan_has_space_for_hall (const UqDelvePlan *self, UqSide exit, int length)
{
  for (int i = 1; i <= length; i++)
    if (!can_pass (self, uq_point_move (exit.cell, exit.direction, i), exit.direction))
      return FALSE;
  return TRUE;
}

static void
claim (UqDelvePlan *self, UqRect rect, int owner)
{
  rect = uq_rect_intersect (rect, self->site->extent);
  UQ_FOR_EACH_CELL (cell, rect)
    self->owners[uq_rect_index (self->site->extent, cell)] = owner;
}

void
uq_delve_plan_reserve (UqDelvePlan *self, UqRect rect)
{
  claim (self, rect, HALL);
}

int
uq_delve_plan_add_room (UqDelvePlan *self, const UqDelvePlanRoom *room)
{
  g_array_append_vals (self->rooms, room, 1);
  claim (self, room->rect, (int) self->rooms->len);
  return (int) self->rooms->len - 1;
}

void
uq_delve_plan_add_hall (UqDelvePlan *self, const UqDelvePlanHall *hall)
{
  g_array_append_vals (self->halls, hall, 1);
  claim (self, hall->legs[0], HALL);
  claim (self, hall->legs[1], HALL);
  uq_delve_plan_room (self, hall->from)->exits++;
  uq_delve_plan_room (self, hall->to)->exits++;
}

UqSide
uq_delve_plan_room_side (const UqDelvePlanRoom *room, UqDirection direction, int offset)
{
  UqRect rect = room->rect;
  UqPoint cell = uq_rect_center (rect);

  if (uq_direction_is_vertical (direction))
    cell = (UqPoint){ cell.x + offset, direction == UQ_NORTH ? rect.y : rect.y + rect.height - 1 };
  else
    cell = (UqPoint){ direction == UQ_WEST ? rect.x : rect.x + rect.width - 1, cell.y + offset };
  return (UqSide){ cell, direction };
}

int
uq_delve_plan_room_leeway (const UqDelvePlanRoom *room, UqDirection direction)
{
  int wall = uq_direction_is_vertical (direction) ? room->rect.width : room->rect.height;

  return room->outline == UQ_OUTLINE_SQUARE ? (wall - 1) / 2 : 0;
}

/* Counts the rooms of the loop that a hall between these two would close, by walking up from both
 * to their common ancestor. A parent always has a lower index than its children. */
static int
loop_length (const UqDelvePlan *self, int first, int second)
{
  int rooms = 1;

  while (first != second && first >= 0 && second >= 0 && rooms < LONGEST_LOOP)
    {
      if (first > second)
        first = uq_delve_plan_room (self, first)->parent;
      else
        second = uq_delve_plan_room (self, second)->parent;
      rooms++;
    }
  return rooms;
}

typedef struct
{
  const UqDelvePlan *plan;
  int from;
  UqDice length;
  int least_rooms;
  int best_score;
  UqDelvePlanHall *best;
} LoopSearch;

static gboolean
are_joined_by_recent_hall (const UqDelvePlan *self, int first, int second)
{
  /* Loops are added last, so a repeat would most likely be among the latest halls. */
  guint start = self->halls->len > RECENT_HALLS ? self->halls->len - RECENT_HALLS : 0;

  for (guint i = start; i < self->halls->len; i++)
    {
      const UqDelvePlanHall *hall = &g_array_index (self->halls, UqDelvePlanHall, i);

      if (MIN (hall->from, hall->to) == MIN (first, second)
          && MAX (hall->from, hall->to) == MAX (first, second))
        return TRUE;
    }
  return FALSE;
}

/* Keeps @hall if it ends at an earlier room by crossing @last, and is the best so far. */
static void
consider (LoopSearch *search, UqDelvePlanHall hall, UqSide last, int awkwardness)
{
  UqPoint door = uq_side_beyond (last);
  UqDirection facing = uq_direction_opposite (last.direction);
  int length = uq_rect_area (hall.legs[0]) + uq_rect_area (hall.legs[1]);
  const UqDelvePlanRoom *room;
  int offset, rooms, score;

  hall.to = owner_at (search->plan, door) - 1;
  if (hall.to < 0 || hall.to >= search->from || length < uq_dice_min (search->length))
    return;
  room = uq_delve_plan_room (search->plan, hall.to);
  offset = uq_point_distance (door, uq_delve_plan_room_side (room, facing, 0).cell);
  rooms = loop_length (search->plan, hall.from, hall.to);
  if (offset > uq_delve_plan_room_leeway (room, facing) || rooms < search->least_rooms)
    return;

  score = SCORE_BASE + SCORE_PER_ROOM_IN_LOOP * MIN (rooms, MAX_SCORED_ROOMS);
  score -= PENALTY_PER_AWKWARDNESS * (awkwardness + offset);
  score -= length;
  if (score <= search->best_score || are_joined_by_recent_hall (search->plan, hall.from, hall.to))
    return;
  search->best_score = score;
  *search->best = hall;
}

/* Considers the halls that go @first_leg cells from @exit and then turn left or right. */
static void
search_bends (LoopSearch *search, UqSide exit, int first_leg, int awkwardness)
{
  UqPoint corner = uq_point_move (exit.cell, exit.direction, first_leg);
  UqRect around = uq_rect_grow (uq_rect_of_cell (corner), 1);
  int longest = MIN (uq_dice_max (search->length), LONGEST_BENT_HALL);

  if (!is_unplanned (search->plan, around))
    return;
  for (int turn = -1; turn <= 1; turn += 2)
    {
      UqSide bend = { corner, uq_direction_turn (exit.direction, turn) };

      for (int leg = 1; first_leg + leg <= longest; leg++)
        {
          UqSide last = { uq_point_move (corner, bend.direction, leg), bend.direction };
          UqDelvePlanHall hall = { .from = search->from };

          if (!can_pass (search->plan, last.cell, bend.direction))
            break;
          hall.legs[0] = uq_hall_rect (exit, first_leg);
          hall.legs[1] = uq_hall_rect (bend, leg);
          consider (search, hall, last, awkwardness + BEND_AWKWARDNESS);
        }
    }
}

/* Considers all halls, straight and bent, that leave by @exit. */
static void
search_from_exit (LoopSearch *search, UqSide exit, int awkwardness)
{
  int longest = uq_dice_max (search->length);

  for (int leg = 1; leg <= longest; leg++)
    {
      UqSide last = { uq_point_move (exit.cell, exit.direction, leg), exit.direction };
      UqDelvePlanHall hall = { .from = search->from };

      if (!can_pass (search->plan, last.cell, exit.direction))
        break;
      hall.legs[0] = uq_hall_rect (exit, leg);
      consider (search, hall, last, awkwardness);
      if (leg >= MIN_LEG_BEFORE_BEND && leg < MIN (longest, LONGEST_BENT_HALL))
        search_bends (search, exit, leg, awkwardness);
    }
}

gboolean
uq_delve_plan_find_loop (const UqDelvePlan *self, int index, UqDice length, int least_rooms,
                         UqDelvePlanHall *hall)
{
  LoopSearch search = {
    .plan = self,
    .from = index,
    .length = length,
    .least_rooms = least_rooms,
    .best_score = G_MININT,
    .best = hall,
  };
  const UqDelvePlanRoom *room = uq_delve_plan_room (self, index);

  UQ_FOR_EACH_DIRECTION (direction)
    {
      int leeway = uq_delve_plan_room_leeway (room, direction);

      for (int offset = -leeway; offset <= leeway; offset++)
        search_from_exit (&search, uq_delve_plan_room_side (room, direction, offset), ABS (offset));
    }
  return search.best_score > G_MININT;
}

void
uq_delve_plan_measure_depths (UqDelvePlan *self)
{
  gboolean changed = TRUE;

  /* Loops only make ways shorter, so depths are lowered until no hall spans more than one step. */
  while (changed)
    {
      changed = FALSE;
      UQ_FOR_EACH_IN (UqDelvePlanHall, hall, self->halls)
        {
          UqDelvePlanRoom *from = uq_delve_plan_room (self, hall->from);
          UqDelvePlanRoom *to = uq_delve_plan_room (self, hall->to);

          if (ABS (from->depth - to->depth) > 1)
            changed = TRUE;
          from->depth = MIN (from->depth, to->depth + 1);
          to->depth = MIN (to->depth, from->depth + 1);
        }
    }
}
