#include "generate/building/uq-storey.h"

enum
{
  USUAL_TRIES = 150,
  MOST_TRIES = 400,
  MOST_PARTS = 64,
  STRIP_RATIO = 3,        /* of length to width */
  CROSS_CUT_PERCENT = 30, /* a plot is cut the long way */
  NO_PLAN = G_MININT
};

/* What a plan scores. */
enum
{
  SCORE_RIGHT_NEIGHBOR = 30,
  SCORE_OUTER_WALL = 14,
  PENALTY_PER_SLENDERNESS =
      22, /* for each half of its width that a room is longer than twice that */
  PENALTY_PER_CELL_OFF_CENTER = 2
};

static void
plot_clear (gpointer plot)
{
  g_free (((UqPlot *) plot)->needs);
}

UqStoreyTask
uq_storey_task_new (void)
{
  UqStoreyTask self = {
    .fixed_parts = g_array_new (FALSE, FALSE, sizeof (UqRoomPart)),
    .fixed_doors = g_array_new (FALSE, FALSE, sizeof (UqSide)),
    .plots = g_array_new (FALSE, FALSE, sizeof (UqPlot)),
    .reserved = g_array_new (FALSE, FALSE, sizeof (UqRect)),
    .front = G_MININT,
    .least_side = 2,
  };

  g_array_set_clear_func (self.plots, plot_clear);
  return self;
}

void
uq_storey_task_clear (UqStoreyTask *self)
{
  g_array_unref (self->fixed_parts);
  g_array_unref (self->fixed_doors);
  g_array_unref (self->plots);
  g_array_unref (self->reserved);
}

void
uq_storey_clear (UqStorey *self)
{
  g_clear_pointer (&self->parts, g_array_unref);
  g_clear_pointer (&self->doors, g_array_unref);
}

void
uq_storey_task_add_plot (UqStoreyTask *self, UqRect rect, const UqRoomNeed *const *needs, int count)
{
  if (count > 0)
    g_array_append_vals (self->plots,
                         &(UqPlot){ rect, g_memdup2 (needs, count * sizeof (gpointer)), count }, 1);
}

static gboolean
is_reserved (const UqStoreyTask *self, UqPoint cell)
{
  UQ_FOR_EACH_IN (UqRect, rect, self->reserved)
    if (uq_rect_contains (*rect, cell))
      return TRUE;
  return FALSE;
}

int
uq_storey_find_part (const UqStorey *self, UqPoint cell)
{
  for (int i = 0; i < (int) self->parts->len; i++)
    if (uq_rect_contains (uq_storey_part (self, i)->rect, cell))
      return i;
  return -1;
}

static int
add_shares (const UqRoomNeed *const *needs, int count)
{
  int sum = 0;

  for (int i = 0; i < count; i++)
    sum += needs[i]->share;
  return sum;
}

/* Each cut parts the list of needs in two, and the floor in proportion to their shares. */
static gboolean
slice (const UqStoreyTask *task, UqRandom *random, UqPlot plot, UqStorey *storey)
{
  UqPlot first = plot;
  UqPlot second = plot;
  gboolean cuts_width;
  int length, cut, total;

  if (plot.count == 1)
    {
      if (task->refuses_strips
          && MAX (plot.rect.width, plot.rect.height)
                 >= STRIP_RATIO * MIN (plot.rect.width, plot.rect.height))
        return FALSE;
      g_array_append_vals (storey->parts,
                           &(UqRoomPart){ plot.rect, plot.needs[0], (int) storey->parts->len }, 1);
      return TRUE;
    }
  first.count = uq_random_int (random, 1, plot.count - 1);
  second.needs += first.count;
  second.count -= first.count;
  cuts_width =
      (plot.rect.width >= plot.rect.height) != uq_random_chance (random, CROSS_CUT_PERCENT);
  length = cuts_width ? plot.rect.width : plot.rect.height;
  if (length < 2 * task->least_side)
    return FALSE;

  total = MAX (add_shares (plot.needs, plot.count), 1);
  cut = (length * add_shares (plot.needs, first.count) + uq_random_int (random, 0, total - 1))
        / total;
  cut = CLAMP (cut, task->least_side, length - task->least_side);
  *(cuts_width ? &first.rect.width : &first.rect.height) = cut;
  *(cuts_width ? &second.rect.width : &second.rect.height) -= cut;
  *(cuts_width ? &second.rect.x : &second.rect.y) += cut;
  return slice (task, random, first, storey) && slice (task, random, second, storey);
}

static gboolean
slice_all (const UqStoreyTask *task, UqRandom *random, UqStorey *storey)
{
  g_array_set_size (storey->parts, 0);
  g_array_set_size (storey->doors, 0);
  g_array_append_vals (storey->parts, task->fixed_parts->data, task->fixed_parts->len);
  UQ_FOR_EACH_IN (UqPlot, plot, task->plots)
    {
      for (int i = plot->count - 1; i > 0; i--)
        {
          int other = uq_random_int (random, 0, i);
          const UqRoomNeed *need = plot->needs[i];

          plot->needs[i] = plot->needs[other];
          plot->needs[other] = need;
        }
      if (!slice (task, random, *plot, storey))
        return FALSE;
    }
  return storey->parts->len <= MOST_PARTS;
}

/* Looks for a place for a door from @from into @to, near the middle of the wall that they share. */
static gboolean
find_door (const UqStoreyTask *task, UqRect from, UqRect to, UqSide *door)
{
  UQ_FOR_EACH_DIRECTION (direction)
    {
      UqRect wall = uq_rect_intersect (
          to, uq_rect_shift (from, uq_point_move ((UqPoint){ 0, 0 }, direction, -1)));
      int count = uq_rect_is_empty (wall) ? 0 : uq_rect_area (wall);

      for (int i = 0; i < count; i++)
        {
          *door = (UqSide){ uq_rect_cell (wall, (count / 2 + i) % count), direction };
          if (!is_reserved (task, door->cell) && !is_reserved (task, uq_side_beyond (*door)))
            return TRUE;
        }
    }
  return FALSE;
}

typedef struct
{
  const UqStoreyTask *task;
  UqStorey *storey;
  gboolean is_reached[MOST_PARTS]; /* by the index of a room */
  int score;
} Joining;

static gboolean
leads_on (const Joining *self, int part)
{
  const UqRoomPart *found = uq_storey_part (self->storey, part);

  return self->is_reached[found->room] && (found->need->flags & UQ_ROOM_PUBLIC) != 0;
}

static gboolean
follow_fixed_doors (Joining *self)
{
  gboolean has_reached_more = FALSE;

  UQ_FOR_EACH_IN (UqSide, door, self->task->fixed_doors)
    for (int is_flipped = FALSE; is_flipped <= TRUE; is_flipped++)
      {
        UqSide side = is_flipped ? uq_side_flip (*door) : *door;
        int from = uq_storey_find_part (self->storey, side.cell);
        int to = uq_storey_find_part (self->storey, uq_side_beyond (side));

        if (from < 0 || to < 0 || !leads_on (self, from)
            || self->is_reached[uq_storey_part (self->storey, to)->room])
          continue;
        self->is_reached[uq_storey_part (self->storey, to)->room] = TRUE;
        has_reached_more = TRUE;
      }
  return has_reached_more;
}

/* Gives one more room a door. If @is_picky, only one that opens off the room that it should. */
static gboolean
add_door (Joining *self, gboolean is_picky)
{
  int count = (int) self->storey->parts->len;

  for (int to = 0; to < count; to++)
    for (int from = 0; from < count && !self->is_reached[uq_storey_part (self->storey, to)->room];
         from++)
      {
        const UqRoomPart *near = uq_storey_part (self->storey, from);
        const UqRoomPart *far = uq_storey_part (self->storey, to);
        UqLinkPlan door = { from, to };

        if (!leads_on (self, from)
            || (is_picky && far->need->off != NULL
                && !g_str_equal (far->need->off, near->need->use)))
          continue;
        if (!find_door (self->task, near->rect, far->rect, &door.side))
          continue;
        self->is_reached[far->room] = TRUE;
        self->score += is_picky ? SCORE_RIGHT_NEIGHBOR : 0;
        g_array_append_val (self->storey->doors, door);
        return TRUE;
      }
  return FALSE;
}

static gboolean
has_outer_wall (const UqStorey *storey, UqRect rect)
{
  UqPoint middle = uq_rect_center (rect);
  const UqPoint beyond[] = { { middle.x, rect.y - 1 },
                             { middle.x, rect.y + rect.height },
                             { rect.x - 1, middle.y },
                             { rect.x + rect.width, middle.y } };

  for (guint i = 0; i < G_N_ELEMENTS (beyond); i++)
    if (uq_storey_find_part (storey, beyond[i]) < 0)
      return TRUE;
  return FALSE;
}

static int
count_fixed_doors (const UqStoreyTask *task, UqRect rect)
{
  int count = 0;

  UQ_FOR_EACH_IN (UqSide, door, task->fixed_doors)
    count += uq_rect_contains (rect, door->cell) != uq_rect_contains (rect, uq_side_beyond (*door))
                 ? 1
                 : 0;
  return count;
}

static int
rate_part (const UqStoreyTask *task, const UqStorey *storey, const UqRoomPart *part)
{
  int shorter = MIN (part->rect.width, part->rect.height);
  int longer = MAX (part->rect.width, part->rect.height);
  gboolean is_outer = has_outer_wall (storey, part->rect);
  int score = -PENALTY_PER_SLENDERNESS * MAX (2 * longer / shorter - 3, 0);

  UQ_FOR_EACH_IN (UqRect, reserved, task->reserved)
    if (uq_rect_overlaps (part->rect, *reserved) && !uq_rect_encloses (part->rect, *reserved))
      return NO_PLAN;
  if ((part->need->flags & (UQ_ROOM_BACK_DOOR | UQ_ROOM_HEARTH)) != 0 && !is_outer)
    return NO_PLAN;
  if ((part->need->flags & UQ_ROOM_PUBLIC) == 0 && count_fixed_doors (task, part->rect) > 1)
    return NO_PLAN;
  return score + (is_outer && (part->need->flags & UQ_ROOM_DARK) == 0 ? SCORE_OUTER_WALL : 0);
}

static int
rate_first (const UqStoreyTask *task, UqRect first)
{
  UqRect block = g_array_index (task->plots, UqPlot, 0).rect;

  if (!uq_rect_is_empty (task->stairs) && !uq_rect_encloses (first, task->stairs))
    return NO_PLAN;
  if (task->front != G_MININT && first.y + first.height < task->front)
    return NO_PLAN;
  return -PENALTY_PER_CELL_OFF_CENTER * ABS (2 * first.x + first.width - 2 * block.x - block.width);
}

/* Adds the doors, and returns the plan's score. */
static int
join_and_rate (const UqStoreyTask *task, UqStorey *storey)
{
  Joining joining = { task, storey };

  joining.is_reached[0] = task->first == NULL;
  for (int i = (int) task->fixed_parts->len; i < (int) storey->parts->len; i++)
    {
      const UqRoomPart *part = uq_storey_part (storey, i);
      int score = rate_part (task, storey, part);
      int first_score = part->need == task->first ? rate_first (task, part->rect) : 0;

      if (score == NO_PLAN || first_score == NO_PLAN)
        return NO_PLAN;
      joining.score += score + first_score;
      joining.is_reached[i] |= part->need == task->first;
    }
  while (follow_fixed_doors (&joining) || add_door (&joining, TRUE) || add_door (&joining, FALSE))
    continue;
  UQ_FOR_EACH_IN (UqRoomPart, part, storey->parts)
    if (!joining.is_reached[part->room])
      return NO_PLAN;
  return joining.score;
}

/* Public rooms that touch get a door too, so that there is more than one way through. */
static void
add_second_ways (const UqStoreyTask *task, UqStorey *storey)
{
  for (int to = (int) task->fixed_parts->len; to < (int) storey->parts->len; to++)
    for (int from = (int) task->fixed_parts->len; from < to; from++)
      {
        const UqRoomPart *near = uq_storey_part (storey, from);
        const UqRoomPart *far = uq_storey_part (storey, to);
        gboolean is_wanted = (near->need->flags & far->need->flags & UQ_ROOM_PUBLIC) != 0;
        UqLinkPlan door = { from, to };

        UQ_FOR_EACH_IN (UqLinkPlan, other, storey->doors)
          is_wanted =
              is_wanted
              && (MIN (other->from, other->to) != from || MAX (other->from, other->to) != to);
        if (is_wanted && find_door (task, near->rect, far->rect, &door.side))
          g_array_append_val (storey->doors, door);
      }
}

UqStorey
uq_storey_new (void)
{
  return (UqStorey){ g_array_new (FALSE, FALSE, sizeof (UqRoomPart)),
                     g_array_new (FALSE, FALSE, sizeof (UqLinkPlan)) };
}

gboolean
uq_storey_plan (const UqStoreyTask *task, UqRandom *random, UqStorey *storey)
{
  g_auto (UqStorey) tried = uq_storey_new ();
  int best = NO_PLAN;

  uq_storey_clear (storey);
  *storey = uq_storey_new ();
  for (int attempt = 0; attempt < (best == NO_PLAN ? MOST_TRIES : USUAL_TRIES); attempt++)
    {
      int score = slice_all (task, random, &tried) ? join_and_rate (task, &tried) : NO_PLAN;
      UqStorey worse = *storey;

      if (score <= best)
        continue;
      best = score;
      *storey = tried;
      tried = worse;
    }
  if (best != NO_PLAN)
    add_second_ways (task, storey);
  return best != NO_PLAN;
}
