#include "generate/layouts/uq-delve-plan.h"

enum
{
  HALL = -1,
  LONGEST_BENT_HALL = 9,
  LONGEST_LOOP = 12
};

UqDelvePlan *
uq_delve_plan_new (const UqSite *site)
{
  UqDelvePlan *self = g_new (UqDelvePlan, 1);

  *self = (UqDelvePlan){ site, g_new0 (int, uq_rect_area (site->extent)),
                         g_array_new (FALSE, FALSE, sizeof (UqDelvePlanRoom)),
                         g_array_new (FALSE, FALSE, sizeof (UqDelvePlanHall)) };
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
  return owner_at (self, uq_rect_center (rect)) == 0 && uq_site_rect_is_free (self->site, rect)
         && is_unplanned (self, uq_rect_grow (rect, 1));
}

UqRect
uq_hall_rect (UqSide exit, int length)
{
  return uq_rect_spanning (uq_side_beyond (exit),
                           uq_point_move (exit.cell, exit.direction, length));
}

/* Whether a hall that runs in @direction can have @cell. */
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

/* How many rooms the loop would have that a hall between these two closed, up to a limit. */
static int
loop_length (const UqDelvePlan *self, int first, int second)
{
  int rooms = 1;

  /* A parent is always planned before its child. */
  for (; first != second && rooms < LONGEST_LOOP && MIN (first, second) >= 0; rooms++)
    {
      if (first > second)
        first = uq_delve_plan_room (self, first)->parent;
      else
        second = uq_delve_plan_room (self, second)->parent;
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
are_joined_by_loop (const UqDelvePlan *self, int first, int second)
{
  /* Loops are found room by room, so a repeat would be among the latest halls. */
  for (guint i = self->halls->len > 64 ? self->halls->len - 64 : 0; i < self->halls->len; i++)
    {
      const UqDelvePlanHall *hall = &g_array_index (self->halls, UqDelvePlanHall, i);

      if (MIN (hall->from, hall->to) == MIN (first, second)
          && MAX (hall->from, hall->to) == MAX (first, second))
        return TRUE;
    }
  return FALSE;
}

/* Rates the hall that would end by crossing @last. */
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
  score = 100 + 3 * MIN (rooms, 6) - 2 * (awkwardness + offset) - length;
  if (offset > uq_delve_plan_room_leeway (room, facing) || rooms < search->least_rooms
      || score <= search->best_score || are_joined_by_loop (search->plan, hall.from, hall.to))
    return;
  search->best_score = score;
  *search->best = hall;
}

static void
search_bends (LoopSearch *search, UqSide exit, int first_leg, int awkwardness)
{
  UqPoint corner = uq_point_move (exit.cell, exit.direction, first_leg);
  UqRect around = uq_rect_grow (uq_rect_of_cell (corner), 1);

  if (!is_unplanned (search->plan, around))
    return;
  for (int turn = -1; turn <= 1; turn += 2)
    {
      UqSide bend = { corner, uq_direction_turn (exit.direction, turn) };

      for (int leg = 1; first_leg + leg <= MIN (uq_dice_max (search->length), LONGEST_BENT_HALL);
           leg++)
        {
          UqSide last = { uq_point_move (corner, bend.direction, leg), bend.direction };

          if (!can_pass (search->plan, last.cell, bend.direction))
            break;
          consider (search,
                    (UqDelvePlanHall){ { uq_hall_rect (exit, first_leg), uq_hall_rect (bend, leg) },
                                       search->from },
                    last, awkwardness + 2);
        }
    }
}

gboolean
uq_delve_plan_find_loop (const UqDelvePlan *self, int index, UqDice length, int least_rooms,
                         UqDelvePlanHall *hall)
{
  LoopSearch search = { self, index, length, least_rooms, G_MININT, hall };
  const UqDelvePlanRoom *room = uq_delve_plan_room (self, index);

  UQ_FOR_EACH_DIRECTION (direction)
    {
      int leeway = uq_delve_plan_room_leeway (room, direction);

      for (int offset = -leeway; offset <= leeway; offset++)
        {
          UqSide exit = uq_delve_plan_room_side (room, direction, offset);

          for (int leg = 1; leg <= uq_dice_max (length); leg++)
            {
              UqSide last = { uq_point_move (exit.cell, direction, leg), direction };

              if (!can_pass (self, last.cell, direction))
                break;
              consider (&search, (UqDelvePlanHall){ { uq_hall_rect (exit, leg) }, index }, last,
                        ABS (offset));
              if (leg >= 2 && leg < MIN (uq_dice_max (length), LONGEST_BENT_HALL))
                search_bends (&search, exit, leg, ABS (offset));
            }
        }
    }
  return search.best_score > G_MININT;
}

void
uq_delve_plan_measure_depths (UqDelvePlan *self)
{
  for (gboolean changed = TRUE; changed;)
    {
      changed = FALSE;
      UQ_FOR_EACH_IN (UqDelvePlanHall, hall, self->halls)
        {
          UqDelvePlanRoom *from = uq_delve_plan_room (self, hall->from);
          UqDelvePlanRoom *to = uq_delve_plan_room (self, hall->to);

          changed |= ABS (from->depth - to->depth) > 1;
          from->depth = MIN (from->depth, to->depth + 1);
          to->depth = MIN (to->depth, from->depth + 1);
        }
    }
}
