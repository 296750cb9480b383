#include "model/analysis/uq-walking.h"

#include "model/figures/uq-flat.h"
#include "model/figures/uq-underpass.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-crossing.h"

/* Adds the cells whose middles are under @symbol, or on its edge. */
static void
add_cells_under (UqCells *cells, const UqSymbol *symbol)
{
  static const double slack = 0.01; /* in cells */
  UqRect reach = uq_symbol_reach (symbol);
  UqVector extent = uq_symbol_extent (symbol);

  UQ_FOR_EACH_CELL (cell, reach)
    {
      UqVector offset = uq_vector_rotate (
          uq_vector_sub (uq_cell_middle (cell), uq_position_vector (symbol->position)),
          -symbol->rotation);

      if (fabs (offset.x) < extent.x / 2 + slack && fabs (offset.y) < extent.y / 2 + slack)
        uq_cells_add (cells, cell);
    }
  uq_cells_add (cells, uq_position_cell (symbol->position));
}

UqWalking
uq_walking_new (const UqLevel *level)
{
  g_autoptr (UqCells) bridged = uq_cells_new (level->bounds);
  UqWalking self = {
    .level = uq_flat_new (level),
    .steps = uq_cells_new (level->bounds),
    .obstacles = uq_cells_new (level->bounds),
  };

  self.underpasses = uq_underpass_list (self.level);
  UQ_FOR_EACH_SYMBOL (symbol, level)
    {
      if (uq_symbol_role (symbol) == UQ_SYMBOL_BRIDGE)
        add_cells_under (bridged, symbol);
      else if (uq_symbol_kind (symbol->name)->has_treads
               || uq_symbol_role (symbol) == UQ_SYMBOL_LADDER)
        add_cells_under (self.steps, symbol);
    }
  UQ_FOR_EACH_SYMBOL (symbol, level)
    {
      UqPoint cell = uq_position_cell (symbol->position);

      if (uq_symbol_kind (symbol->name)->blocks_walking && !uq_cells_has (bridged, cell))
        uq_cells_add (self.obstacles, cell);
    }
  UQ_FOR_EACH_CELL (cell, level->bounds)
    if (!uq_level_is_solid (self.level, cell) && !uq_can_stand (self.level, cell)
        && !uq_cells_has (bridged, cell))
      uq_cells_add (self.obstacles, cell);
  return self;
}

void
uq_walking_clear (UqWalking *self)
{
  g_clear_pointer (&self->level, uq_level_free);
  g_clear_pointer (&self->steps, uq_cells_free);
  g_clear_pointer (&self->underpasses, g_array_unref);
  g_clear_pointer (&self->obstacles, uq_cells_free);
}

static gboolean
is_stopped_by_line (const UqWalking *self, UqSide side)
{
  UqFigureKind kind;

  if (!uq_flat_find_line (self->level, side, &kind) || !uq_figure_kind_blocks_walking (kind))
    return FALSE;
  if (kind != UQ_FIGURE_LEDGE && uq_figure_kind_is_line (kind))
    return TRUE;
  return !uq_cells_has (self->steps, side.cell)
         && !uq_cells_has (self->steps, uq_side_beyond (side));
}

static gboolean
is_one_way (UqEdge edge)
{
  return edge.type == UQ_EDGE_DOOR && edge.kind == UQ_DOOR_ONE_WAY;
}

/* Whether one can walk across @side. This is a UqSideTest whose data is a UqWalking. */
static gboolean
can_walk_across (UqSide side, gconstpointer walking)
{
  const UqWalking *self = walking;
  UqEdge edge = uq_level_stored_edge (self->level, side);

  if (!uq_can_cross (UQ_CROSS_ALL_DOORS, self->level, side)
      || uq_cells_has (self->obstacles, uq_side_beyond (side)))
    return FALSE;
  if (is_one_way (edge))
    return edge.swing == side.direction;
  return !is_stopped_by_line (self, side);
}

gboolean
uq_walking_has_hindrances (const UqWalking *self)
{
  g_autoptr (GArray) doors = NULL;

  if (self->obstacles->list->len > 0 || uq_level_has_figures (self->level))
    return TRUE;
  doors = uq_level_list_edges (self->level, UQ_EDGE_DOOR);
  UQ_FOR_EACH_IN (UqSide, side, doors)
    if (is_one_way (uq_level_stored_edge (self->level, *side)))
      return TRUE;
  return FALSE;
}

void
uq_walking_flood (const UqWalking *self, UqPoint start, UqCells *walked)
{
  guint known;

  if (uq_cells_has (walked, start))
    return;
  uq_cells_flood (walked, start, can_walk_across, self, G_MAXUINT);
  do
    {
      known = walked->list->len;
      UQ_FOR_EACH_IN (UqUnderpass, underpass, self->underpasses)
        for (int end = 0; end < 2; end++)
          if (uq_cells_has (walked, underpass->ends[end].cell))
            uq_cells_flood (walked, underpass->ends[1 - end].cell, can_walk_across, self,
                            G_MAXUINT);
    }
  while (walked->list->len > known);
}

/* A step of a breadth-first search. It waits in the queue until an underpass has been walked. */
typedef struct
{
  UqPoint cell;
  UqPoint from;
  int length;
  int wait;
} Arrival;

static void
queue_steps (const UqWalking *self, Arrival at, const UqCells *reached, GArray *queue)
{
  UQ_FOR_EACH_DIRECTION (direction)
    {
      Arrival next = { uq_point_step (at.cell, direction), at.cell, at.length + 1 };

      if (!uq_cells_has (reached, next.cell)
          && can_walk_across ((UqSide){ at.cell, direction }, self))
        g_array_append_val (queue, next);
    }
  UQ_FOR_EACH_IN (UqUnderpass, underpass, self->underpasses)
    for (int end = 0; end < 2; end++)
      {
        Arrival next = { underpass->ends[1 - end].cell, at.cell, at.length + underpass->length,
                         underpass->length - 1 };

        if (uq_point_equal (underpass->ends[end].cell, at.cell))
          g_array_append_val (queue, next);
      }
}

static GArray *
trace_back (const UqPoint *previous, UqRect bounds, UqPoint from, UqPoint to)
{
  g_autoptr (GArray) backwards = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  GArray *way = g_array_new (FALSE, FALSE, sizeof (UqPoint));

  for (UqPoint cell = to; !uq_point_equal (cell, from);
       cell = previous[uq_rect_index (bounds, cell)])
    g_array_append_val (backwards, cell);
  g_array_append_val (way, from);
  for (guint i = backwards->len; i > 0; i--)
    g_array_append_val (way, g_array_index (backwards, UqPoint, i - 1));
  return way;
}

GArray *
uq_walking_find_way (const UqWalking *self, UqPoint from, UqPoint to, int *length)
{
  UqRect bounds = self->level->bounds;
  g_autoptr (UqCells) reached = uq_cells_new (bounds);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (Arrival));
  g_autofree UqPoint *previous = g_new0 (UqPoint, uq_rect_area (bounds));

  if (uq_level_is_solid (self->level, from) || uq_level_is_solid (self->level, to))
    return NULL;
  g_array_append_vals (queue, &(Arrival){ from, from }, 1);
  for (guint i = 0; i < queue->len; i++)
    {
      Arrival at = g_array_index (queue, Arrival, i);

      if (at.wait > 0)
        {
          at.wait--;
          g_array_append_val (queue, at);
          continue;
        }
      if (!uq_cells_add (reached, at.cell))
        continue;
      previous[uq_rect_index (bounds, at.cell)] = at.from;
      if (uq_point_equal (at.cell, to))
        {
          *length = at.length;
          return trace_back (previous, bounds, from, to);
        }
      queue_steps (self, at, reached, queue);
    }
  return NULL;
}

gboolean
uq_door_leads_outside (const UqLevel *level, UqSide door, UqRect floor_extent)
{
  UqSide outwards = uq_level_is_solid (level, door.cell) ? uq_side_flip (door) : door;
  const UqArea *room = uq_level_room_at (level, outwards.cell);
  UqRole role = room != NULL ? room->role : UQ_ROLE_ROOM;

  if (uq_level_is_solid (level, outwards.cell)
      || !uq_level_is_solid (level, uq_side_beyond (outwards)))
    return FALSE;
  if (role == UQ_ROLE_ENTRANCE || uq_level_is_built (level, outwards.cell))
    return TRUE;
  if (role == UQ_ROLE_BOSS)
    return FALSE;
  return !uq_rect_contains (floor_extent, uq_side_beyond (outwards));
}
