#include "generate/lair/uq-lair-plan.h"

enum
{
  TUNNEL_MOUTH = 2 /* a tunnel may touch the cave that it leads into this far from its opening */
};

UqLairPlan *
uq_lair_plan_new (const UqSite *site, const UqLairPreset *preset)
{
  UqLairPlan *self = g_new (UqLairPlan, 1);

  *self = (UqLairPlan){
    .site = site,
    .preset = preset,
    .bounds = site->extent,
    .cells = g_new0 (UqPlanCell, uq_rect_area (site->extent)),
    .spaces = g_array_new (FALSE, FALSE, sizeof (UqSpace)),
    .ways = g_array_new (FALSE, FALSE, sizeof (UqWay)),
    .scratch = g_array_new (FALSE, FALSE, sizeof (UqPoint)),
    .sanctum = UQ_NO_SPACE,
  };
  return self;
}

void
uq_lair_plan_free (UqLairPlan *self)
{
  g_free (self->cells);
  g_array_unref (self->spaces);
  g_array_unref (self->ways);
  g_array_unref (self->scratch);
  g_free (self);
}

static gboolean
is_centered (UqRect frame, UqPort port)
{
  UqVector middle = uq_port_middle (port);

  if (uq_direction_is_vertical (port.side.direction))
    return 2 * middle.x == 2 * frame.x + frame.width;
  return 2 * middle.y == 2 * frame.y + frame.height;
}

gboolean
uq_lair_plan_is_port (const UqLairPlan *self, UqPort port)
{
  int owner = uq_lair_plan_owner (self, port.side.cell);
  const UqSpace *space;

  if (owner == UQ_NO_SPACE)
    return FALSE;
  for (int lane = 0; lane < port.width; lane++)
    {
      UqPlanCell inside = uq_lair_plan_cell (self, uq_port_cell (port, lane));

      if (inside.owner - 1 != owner || inside.part != UQ_PART_FLOOR
          || uq_lair_plan_owner (self, uq_port_cell (uq_port_advance (port, 1), lane)) == owner)
        return FALSE;
    }
  space = uq_lair_plan_space (self, owner);
  return space->design == NULL || !uq_form_is_radial (space->room.form.form)
         || is_centered (space->frame, port);
}

gboolean
uq_lair_plan_find_port (const UqLairPlan *self, int space, UqDirection direction, int width,
                        int offset, UqPort *port)
{
  UqRect frame = uq_lair_plan_space (self, space)->frame;
  const UqPoint left_corners[] = {
    [UQ_NORTH] = { frame.x, frame.y },
    [UQ_EAST] = { frame.x + frame.width - 1, frame.y },
    [UQ_SOUTH] = { frame.x + frame.width - 1, frame.y + frame.height - 1 },
    [UQ_WEST] = { frame.x, frame.y + frame.height - 1 },
  };
  int side = uq_direction_is_vertical (direction) ? frame.width : frame.height;

  *port = (UqPort){ { left_corners[direction], direction }, width };
  port->side.cell = uq_port_cell (*port, (side - width) / 2 + offset);
  while (uq_rect_contains (frame, port->side.cell)
         && uq_lair_plan_owner (self, port->side.cell) != space)
    *port = uq_port_advance (*port, -1);
  return uq_lair_plan_owner (self, port->side.cell) == space && uq_lair_plan_is_port (self, *port);
}

static gboolean
is_rock (const UqLairPlan *self, UqPoint cell)
{
  return uq_rect_contains (self->bounds, cell)
         && self->cells[uq_rect_index (self->bounds, cell)].owner == 0
         && (!self->site->is_reroll || uq_site_is_free (self->site, cell));
}

static gboolean
is_passage_fragile (const UqLairPlan *self, const UqPassage *passage)
{
  return !self->preset->shares_walls || passage->is_natural || uq_passage_is_slanted (passage);
}

/* Whether a passage may touch @cell of the space that it leaves through @port. */
static gboolean
is_at_opening (const UqLairPlan *self, UqPort port, gboolean is_natural, UqPoint own, UqPoint cell)
{
  int owner = uq_lair_plan_owner (self, cell);

  if (owner != uq_lair_plan_owner (self, port.side.cell))
    return FALSE;
  if (is_natural && uq_lair_plan_space (self, owner)->is_natural)
    return uq_point_distance (own, port.side.cell) <= TUNNEL_MOUTH + 1;
  return uq_port_measure_ahead (port, cell) == 0;
}

gboolean
uq_lair_plan_passage_fits (const UqLairPlan *self, const UqPassage *passage, int to)
{
  UqPort back = uq_port_reverse (uq_passage_end (passage));
  gboolean is_fragile = is_passage_fragile (self, passage);

  if (!is_rock (self, uq_side_beyond (passage->start.side)))
    return FALSE;
  uq_passage_list_cells (passage, self->scratch);
  UQ_FOR_EACH_IN (UqPoint, own, self->scratch)
    {
      UqRect around = uq_rect_grow (uq_rect_of_cell (*own), 1);

      if (!is_rock (self, *own))
        return FALSE;
      if (!uq_lair_plan_cell (self, *own).is_near)
        continue;
      UQ_FOR_EACH_CELL (cell, around)
        {
          int owner = uq_lair_plan_owner (self, cell);

          if (owner == UQ_NO_SPACE
              || (!is_fragile && !uq_lair_plan_space (self, owner)->is_fragile))
            continue;
          if (!is_at_opening (self, passage->start, passage->is_natural, *own, cell)
              && (to == UQ_NO_SPACE
                  || !is_at_opening (self, back, passage->is_natural, *own, cell)))
            return FALSE;
        }
    }
  return TRUE;
}

static gboolean
is_room_fragile (const UqLairPlan *self, const UqPlacedForm *room)
{
  return !self->preset->shares_walls || !uq_form_follows_grid (room->form.form);
}

gboolean
uq_lair_plan_room_fits (const UqLairPlan *self, const UqPlacedForm *room, const guint8 *parts)
{
  UqRect frame = { 0, 0, room->form.width, room->form.depth };
  gboolean is_fragile = is_room_fragile (self, room);

  if (!uq_rect_encloses (self->bounds, uq_placed_form_rect (room, frame)))
    return FALSE;
  UQ_FOR_EACH_CELL (own, frame)
    {
      UqPoint cell = uq_placed_form_cell (room, own);
      UqPlanCell found = self->cells[uq_rect_index (self->bounds, cell)];

      if (parts[uq_rect_index (frame, own)] == UQ_PART_NONE)
        continue;
      if ((is_fragile ? found.is_near : found.is_near_fragile) || !is_rock (self, cell))
        return FALSE;
    }
  return TRUE;
}

void
uq_lair_plan_claim (UqLairPlan *self, int space, UqPoint cell, UqPart part)
{
  UqSpace *owner = uq_lair_plan_space (self, space);
  UqRect around = uq_rect_intersect (uq_rect_grow (uq_rect_of_cell (cell), 1), self->bounds);
  UqPlanCell *own = &self->cells[uq_rect_index (self->bounds, cell)];

  own->owner = space + 1;
  own->part = part;
  owner->cells++;
  if (!uq_rect_contains (owner->frame, cell))
    owner->frame = uq_rect_union (owner->frame, uq_rect_of_cell (cell));
  UQ_FOR_EACH_CELL (other, around)
    {
      UqPlanCell *near = &self->cells[uq_rect_index (self->bounds, other)];

      near->is_near = TRUE;
      near->is_near_fragile |= owner->is_fragile;
    }
}

gboolean
uq_lair_plan_can_widen (const UqLairPlan *self, int space, UqPoint cell)
{
  UqRect around = uq_rect_grow (uq_rect_of_cell (cell), 1);

  UQ_FOR_EACH_CELL (other, around)
    if (uq_lair_plan_owner (self, other) != UQ_NO_SPACE
        && uq_lair_plan_owner (self, other) != space)
      return FALSE;
  return is_rock (self, cell);
}

int
uq_lair_plan_add_room (UqLairPlan *self, UqSpace space, const guint8 *parts)
{
  UqRect frame = { 0, 0, space.room.form.width, space.room.form.depth };
  int index = (int) self->spaces->len;

  space.frame = uq_placed_form_rect (&space.room, frame);
  space.zone = space.design->zone;
  space.is_natural = space.room.form.form == UQ_FORM_CAVE;
  space.is_fragile = is_room_fragile (self, &space.room);
  g_array_append_val (self->spaces, space);
  UQ_FOR_EACH_CELL (own, frame)
    if (parts[uq_rect_index (frame, own)] != UQ_PART_NONE)
      uq_lair_plan_claim (self, index, uq_placed_form_cell (&space.room, own),
                          parts[uq_rect_index (frame, own)]);
  self->extent = uq_rect_union (self->extent, space.frame);
  self->n_rooms++;
  return index;
}

static void
mark_doorway (UqLairPlan *self, UqPort port)
{
  for (int lane = 0; lane < port.width; lane++)
    self->cells[uq_rect_index (self->bounds, uq_port_cell (port, lane))].is_doorway = TRUE;
}

static int
add_passage_floor (UqLairPlan *self, const UqWay *way)
{
  const UqPassage *passage = &way->passage;
  const UqSpace *from = uq_lair_plan_space (self, way->from);
  UqPort end = uq_passage_end (passage);
  int index = (int) self->spaces->len;
  UqSpace space = {
    .zone = way->to != UQ_NO_SPACE ? uq_lair_plan_space (self, way->to)->zone : from->zone,
    .is_on_axis = way->role == UQ_WAY_MAIN,
    .is_natural = passage->is_natural,
    .is_fragile = is_passage_fragile (self, passage),
    .axis = way->role == UQ_WAY_MAIN ? passage->start : from->axis,
    .parent = way->from,
    .depth = from->depth,
  };
  gboolean is_open = way->role <= UQ_WAY_SIDE && !uq_passage_is_slanted (passage);

  g_array_append_val (self->spaces, space);
  uq_passage_list_cells (passage, self->scratch);
  UQ_FOR_EACH_IN (UqPoint, cell, self->scratch)
    {
      gboolean is_at_end = uq_port_measure_ahead (passage->start, *cell) == 1
                           || uq_port_measure_ahead (end, *cell) == 0;
      UqPart part = is_open && !is_at_end ? UQ_PART_FLOOR : UQ_PART_CLOSED;

      if (uq_lair_plan_owner (self, *cell) == UQ_NO_SPACE)
        uq_lair_plan_claim (self, index, *cell,
                            uq_passage_is_slanted (passage) && !is_at_end ? UQ_PART_FIGURE : part);
    }
  self->extent = uq_rect_union (self->extent, uq_lair_plan_space (self, index)->frame);
  return index;
}

void
uq_lair_plan_add_way (UqLairPlan *self, const UqPassage *passage, int to, UqWayRole role)
{
  UqWay way = { .passage = *passage,
                .from = uq_lair_plan_owner (self, passage->start.side.cell),
                .to = to,
                .own = UQ_NO_SPACE,
                .role = role };

  if (!uq_passage_is_empty (passage))
    way.own = add_passage_floor (self, &way);
  mark_doorway (self, passage->start);
  uq_lair_plan_space (self, way.from)->exits += role != UQ_WAY_OVERLOOK ? 1 : 0;
  if (to != UQ_NO_SPACE)
    {
      mark_doorway (self, uq_port_advance (uq_passage_end (passage), 1));
      uq_lair_plan_space (self, to)->exits++;
    }
  g_array_append_val (self->ways, way);
}

/* Returns whether the walk from @from gets to @to sooner than any before. */
static gboolean
relax (const UqLairPlan *self, int *depths, int from, int to)
{
  int depth = depths[from] + (uq_lair_plan_space (self, to)->design != NULL ? 1 : 0);

  if (depths[from] < 0 || (depths[to] >= 0 && depths[to] <= depth))
    return FALSE;
  depths[to] = depth;
  return TRUE;
}

static gboolean
relax_both_ways (const UqLairPlan *self, int *depths, int a, int b)
{
  return a != UQ_NO_SPACE && b != UQ_NO_SPACE
         && (relax (self, depths, a, b) || relax (self, depths, b, a));
}

int *
uq_lair_plan_measure_depths (const UqLairPlan *self, int start, UqWayTest passes,
                             gconstpointer data)
{
  int *depths = memset (g_new (int, self->spaces->len), -1, self->spaces->len * sizeof (int));
  gboolean has_changed = TRUE;

  /* Ways are listed from the entrance outwards, so a few rounds settle all depths. */
  depths[start] = 0;
  while (has_changed)
    {
      has_changed = FALSE;
      UQ_FOR_EACH_IN (UqWay, way, self->ways)
        {
          if (way->role == UQ_WAY_OVERLOOK || (passes != NULL && !passes (way, data)))
            continue;
          has_changed |= relax_both_ways (self, depths, way->from, way->own);
          has_changed |= relax_both_ways (self, depths,
                                          way->own != UQ_NO_SPACE ? way->own : way->from, way->to);
        }
    }
  return depths;
}
