#include "generate/furnish/uq-floor-plan.h"

#include "model/figures/uq-flat.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-crossing.h"
#include "model/walls/uq-walls.h"

#include <math.h>

/* These are in feet. */
#define FINEST_STEP 0.5
#define DOOR_CLEARANCE 3.4
#define HALF_WAY_WIDTH 1.0

#define MOST_TAKEN_SHARE 0.52
#define STRAIGHT_ENOUGH 0.01 /* in cells */

enum
{
  MOST_SAMPLES_A_SIDE = 160
};

/* What is on a sample of the floor. */
enum
{
  IS_BLOCKED = 1 << 0,
  IS_KEPT_CLEAR = 1 << 1,
  HAS_RUG = 1 << 2,
  IS_OUTSIDE = 1 << 3,
  IS_DRY = 1 << 4,
  IS_ON_WAY = 1 << 5, /* between the exits; a thing that stands here needs a way round it */

  IS_IMPASSABLE = IS_BLOCKED | IS_OUTSIDE,
  IS_UNUSABLE = IS_KEPT_CLEAR | HAS_RUG
};

/* A walk goes in strides of half the way's width, from one spot of a coarser grid to the next. */
typedef struct
{
  UqFloorPlan *plan;
  int stride; /* in samples */
  UqRect spots;
  int *previous; /* for each spot, the index of the one before it, or -1 */
} Walk;

static UqPoint
find_spot (const Walk *walk, UqVector place)
{
  UqPoint sample = uq_samples_find (&walk->plan->samples, place);

  return (UqPoint){ MIN ((sample.x + walk->stride / 2) / walk->stride, walk->spots.width - 1),
                    MIN ((sample.y + walk->stride / 2) / walk->stride, walk->spots.height - 1) };
}

static inline gboolean
is_wide_enough (const Walk *walk, UqPoint spot)
{
  const UqSamples *samples = &walk->plan->samples;
  int x = spot.x * walk->stride;
  int y = spot.y * walk->stride;
  guint8 found = uq_samples_get (samples, (UqPoint){ x, y });

  for (int side = -walk->stride; side <= walk->stride; side += 2 * walk->stride)
    found |= uq_samples_get (samples, (UqPoint){ x + side, y })
             | uq_samples_get (samples, (UqPoint){ x, y + side });
  return (found & IS_IMPASSABLE) == 0;
}

static void
flood (const Walk *walk, UqPoint start)
{
  g_autofree UqPoint *queue = g_new (UqPoint, uq_rect_area (walk->spots));
  int length = 1;

  queue[0] = start;
  walk->previous[uq_rect_index (walk->spots, start)] = uq_rect_index (walk->spots, start);
  for (int i = 0; i < length; i++)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqPoint next = uq_point_step (queue[i], direction);

        if (!uq_rect_contains (walk->spots, next)
            || walk->previous[uq_rect_index (walk->spots, next)] >= 0
            || !is_wide_enough (walk, next))
          continue;
        walk->previous[uq_rect_index (walk->spots, next)] = uq_rect_index (walk->spots, queue[i]);
        queue[length++] = next;
      }
}

static void
mark_way_back (const Walk *walk, int index)
{
  UqSamples *samples = &walk->plan->samples;

  for (; walk->previous[index] != index; index = walk->previous[index])
    {
      UqPoint middle = { index % walk->spots.width * walk->stride,
                         index / walk->spots.width * walk->stride };
      UqRect around = uq_rect_intersect (uq_rect_grow (uq_rect_of_cell (middle), walk->stride + 1),
                                         samples->bounds);

      UQ_FOR_EACH_CELL (sample, around)
        samples->flags[uq_rect_index (samples->bounds, sample)] |= IS_ON_WAY;
    }
}

/* Marks the ways from the first exit to the others, and returns how many it reached. */
static int
find_ways (UqFloorPlan *self)
{
  UqRect bounds = self->samples.bounds;
  int stride = MAX ((int) lround (HALF_WAY_WIDTH / self->feet_per_cell / self->samples.step), 1);
  UqRect spots = { 0, 0, bounds.width / stride + 1, bounds.height / stride + 1 };
  g_autofree int *previous = NULL;
  Walk walk;
  int count = 0;

  if (self->exits->len < 2)
    return 0;
  previous =
      memset (g_new (int, uq_rect_area (spots)), -1, uq_rect_area (spots) * sizeof *previous);
  walk = (Walk){ self, stride, spots, previous };
  flood (&walk, find_spot (&walk, uq_polyline_at (self->exits, 0)));

  for (int i = 0; i < uq_rect_area (bounds); i++)
    self->samples.flags[i] &= ~IS_ON_WAY;
  UQ_FOR_EACH_IN (UqVector, way_out, self->exits)
    {
      int index = uq_rect_index (spots, find_spot (&walk, *way_out));

      if (previous[index] < 0)
        continue;
      mark_way_back (&walk, index);
      count++;
    }
  return count;
}

static guint8
flags_at (const UqFloorPlan *self, UqVector place)
{
  return uq_samples_get (&self->samples, uq_samples_find (&self->samples, place));
}

static UqFootprint
footprint_across (UqSide side, double depth)
{
  return (UqFootprint){ uq_side_middle (side),
                        { 1, depth },
                        uq_direction_is_vertical (side.direction) ? 0 : 90 };
}

static void
add_exit (UqFloorPlan *self, const UqLevel *flat, UqSide side)
{
  const UqPortal *portal = uq_flat_find_portal (flat, side);
  double clearance = DOOR_CLEARANCE / self->feet_per_cell;
  double depth = 2 * (UQ_WALL_CLEARANCE + clearance);
  UqVector before =
      uq_vector_add_scaled (uq_side_middle (side), uq_direction_vector (side.direction),
                            -UQ_WALL_CLEARANCE - clearance / 2);

  uq_samples_mark (&self->samples, footprint_across (side, depth), IS_KEPT_CLEAR);
  if (portal != NULL)
    uq_samples_mark (&self->samples,
                     (UqFootprint){ uq_position_vector (portal->position),
                                    { uq_portal_width (portal), depth },
                                    (int) lround (uq_vector_degrees (uq_portal_along (portal))) },
                     IS_KEPT_CLEAR);
  if ((flags_at (self, before) & IS_IMPASSABLE) == 0)
    g_array_append_val (self->exits, before);
}

static void
mark_sides (UqFloorPlan *self, const UqRoomToFurnish *room, UqPoint cell)
{
  UQ_FOR_EACH_DIRECTION (direction)
    {
      UqSide side = { cell, direction };
      UqEdge edge = uq_level_stored_edge (room->flat, side);
      gboolean is_inner = uq_level_area_id (room->flat, uq_side_beyond (side)) == room->id;
      gboolean is_door = edge.type == UQ_EDGE_DOOR && !uq_edge_is_window (edge);

      if (is_inner && edge.type == UQ_EDGE_WALL && !edge.is_derived)
        uq_samples_mark (&self->samples, footprint_across (side, UQ_WALL_CLEARANCE), IS_OUTSIDE);
      else if (is_door || (!is_inner && uq_can_cross (UQ_CROSS_ALL_DOORS, room->flat, side)))
        add_exit (self, room->flat, side);
    }
}

static void
set_in_cell (UqFloorPlan *self, UqPoint cell, guint8 flags, guint8 cleared)
{
  UqSamples *samples = &self->samples;
  UqVector inset = { samples->step / 2, samples->step / 2 };
  UqPoint first = uq_samples_find (samples, uq_vector_add (uq_point_vector (cell), inset));
  UqPoint last =
      uq_samples_find (samples, uq_vector_sub ((UqVector){ cell.x + 1, cell.y + 1 }, inset));
  UqRect covered = uq_rect_intersect (uq_rect_spanning (first, last), samples->bounds);

  UQ_FOR_EACH_CELL (sample, covered)
    {
      guint8 *own = &samples->flags[uq_rect_index (samples->bounds, sample)];

      *own = (*own & ~cleared) | flags;
    }
}

static void
mark_cells (UqFloorPlan *self, const UqRoomToFurnish *room)
{
  UQ_FOR_EACH_CELL (cell, room->extent)
    {
      UqTerrain terrain = uq_level_terrain (uq_level_drawn (room->flat), cell);

      if (terrain == UQ_TERRAIN_WATER || terrain == UQ_TERRAIN_PIT)
        set_in_cell (self, cell, IS_UNUSABLE, terrain == UQ_TERRAIN_WATER ? IS_DRY : 0);
    }
  UQ_FOR_EACH_CELL (cell, room->extent)
    if (uq_level_area_id (room->flat, cell) == room->id)
      mark_sides (self, room, cell);
}

static void
mark_figure (UqFloorPlan *self, const UqFigure *figure)
{
  g_autoptr (GPtrArray) lines = uq_polylines_new ();
  gboolean is_wall = figure->kind == UQ_FIGURE_FLOOR || figure->kind == UQ_FIGURE_WALL;

  g_ptr_array_add (lines, uq_figure_outline (figure));
  uq_samples_mark_line (&self->samples, lines->pdata[0], UQ_WALL_CLEARANCE,
                        is_wall ? IS_OUTSIDE : IS_UNUSABLE);
  if (figure->kind == UQ_FIGURE_FLOOR)
    uq_samples_fill (&self->samples, lines, IS_OUTSIDE, 0);
  else if (figure->kind == UQ_FIGURE_WATER)
    uq_samples_fill (&self->samples, lines, IS_UNUSABLE, IS_DRY);
  else if (figure->kind == UQ_FIGURE_CHASM || figure->kind == UQ_FIGURE_BRIDGE)
    uq_samples_fill (&self->samples, lines, IS_UNUSABLE | IS_DRY, 0);
}

/* Another room covers this one's floor if it was drawn later, so the figures are taken backwards.
 */
static void
mark_figures (UqFloorPlan *self, const UqRoomToFurnish *room)
{
  g_autoptr (GPtrArray) figures = uq_store_find_reaching (&room->flat->figures, room->extent);
  gboolean is_later = TRUE;

  for (guint i = figures->len; i > 0; i--)
    {
      const UqFigure *figure = figures->pdata[i - 1];
      const UqArea *area = uq_level_area (room->flat, figure->area);

      if (figure->kind == UQ_FIGURE_FLOOR)
        {
          is_later = is_later && figure->area != room->id;
          if (is_later && area != NULL && area->kind == UQ_AREA_ROOM)
            mark_figure (self, figure);
        }
      else if (figure->kind != UQ_FIGURE_ROCK && figure->kind != UQ_FIGURE_UNDERPASS
               && figure->kind < UQ_FIGURE_PEN)
        mark_figure (self, figure);
    }
}

static void
mark_symbols (UqFloorPlan *self, const UqLevel *level)
{
  g_autoptr (GPtrArray) symbols = uq_store_find_reaching (&level->symbols, self->samples.cells);

  UQ_FOR_EACH_FOUND (UqSymbol, symbol, symbols)
    {
      const UqSymbolKind *kind = uq_symbol_kind (symbol->name);
      UqFootprint footprint = { uq_position_vector (symbol->position),
                                uq_vector_scale (uq_symbol_half_size (symbol), 2),
                                symbol->rotation };
      gboolean is_way = kind->joins_levels || kind->has_treads;

      if (is_way && (flags_at (self, footprint.middle) & IS_OUTSIDE) != 0)
        continue;
      if (is_way)
        {
          footprint.size.y += 2 * DOOR_CLEARANCE / self->feet_per_cell;
          g_array_append_val (self->exits, footprint.middle);
        }
      uq_samples_mark (&self->samples, footprint,
                       is_way || kind->is_token ? IS_UNUSABLE : HAS_RUG | IS_BLOCKED);
    }
}

static GPtrArray *
list_walls (const UqRoomToFurnish *room, UqRect cells)
{
  g_autoptr (UqPath) outline = uq_walls_trace_area (uq_level_drawn (room->flat), room->id, cells);
  g_autoptr (GPtrArray) lines = uq_path_list_polylines (outline);
  GPtrArray *walls = uq_polylines_new ();

  UQ_FOR_EACH_FOUND (UqPolyline, line, lines)
    g_ptr_array_add (walls, uq_polyline_simplify (line, STRAIGHT_ENOUGH));
  return walls;
}

/* Finds the area and the centre of mass, from the triangles between each wall and one corner. */
static void
measure (UqFloorPlan *self)
{
  UqVector corner = { self->samples.cells.x, self->samples.cells.y };
  UqVector sum = { 0, 0 };
  double area = 0;

  UQ_FOR_EACH_FOUND (UqPolyline, wall, self->walls)
    for (guint i = 1; i < wall->len; i++)
      {
        UqVector from = uq_vector_sub (uq_polyline_at (wall, i - 1), corner);
        UqVector to = uq_vector_sub (uq_polyline_at (wall, i), corner);
        double triangle = uq_vector_cross (from, to) / 2;

        area += triangle;
        sum = uq_vector_add_scaled (sum, uq_vector_add (from, to), triangle / 3);
      }
  self->middle = area > 0 ? uq_vector_add_scaled (corner, sum, 1 / area) : corner;
  self->square_feet = area * self->feet_per_cell * self->feet_per_cell;
}

UqFloorPlan
uq_floor_plan_new (const UqRoomToFurnish *room)
{
  UqRect cells = uq_rect_grow (room->extent, 1);
  double step = MAX (FINEST_STEP / room->feet_per_cell,
                     (double) MAX (cells.width, cells.height) / MOST_SAMPLES_A_SIDE);
  UqFloorPlan self = {
    .samples = uq_samples_new (cells, step, IS_OUTSIDE),
    .feet_per_cell = room->feet_per_cell,
    .exits = uq_polyline_new (),
    .walls = list_walls (room, cells),
  };

  measure (&self);
  uq_samples_fill (&self.samples, self.walls, IS_DRY, IS_OUTSIDE);
  UQ_FOR_EACH_FOUND (UqPolyline, wall, self.walls)
    uq_samples_mark_line (&self.samples, wall, MAX (UQ_WALL_CLEARANCE - step / 2, step / 2),
                          IS_OUTSIDE);
  mark_figures (&self, room);
  mark_cells (&self, room);
  mark_symbols (&self, room->flat);
  self.n_joined = find_ways (&self);
  return self;
}

void
uq_floor_plan_clear (UqFloorPlan *self)
{
  uq_samples_clear (&self->samples);
  g_clear_pointer (&self->exits, g_array_unref);
  g_clear_pointer (&self->walls, g_ptr_array_unref);
}

static UqFootprint
find_front (UqFootprint footprint, double depth)
{
  UqVector ahead =
      uq_vector_rotate ((UqVector){ 0, (footprint.size.y + depth) / 2 }, footprint.rotation);

  return (UqFootprint){ uq_vector_add (footprint.middle, ahead),
                        { footprint.size.x / 2, depth },
                        footprint.rotation };
}

static gboolean
is_free (const UqFloorPlan *self, UqFootprint footprint, UqFooting footing)
{
  guint8 obstacles = IS_IMPASSABLE;

  if (footing.floats)
    obstacles |= IS_DRY;
  else
    obstacles |= (footing.stands ? IS_KEPT_CLEAR : 0) | (footing.has_rug ? HAS_RUG : 0);
  if (uq_samples_test (&self->samples, footprint, obstacles))
    return FALSE;
  return footing.front == 0
         || !uq_samples_test (&self->samples, find_front (footprint, footing.front), IS_IMPASSABLE);
}

static void
put (UqFloorPlan *self, UqFootprint footprint, UqFooting footing)
{
  uq_samples_mark (&self->samples, footprint, footing.stands ? IS_BLOCKED : HAS_RUG);
  if (footing.front > 0)
    uq_samples_mark (&self->samples, find_front (footprint, footing.front), IS_KEPT_CLEAR);
}

gboolean
uq_floor_plan_take (UqFloorPlan *self, const UqFootprint *footprints, guint count,
                    UqFooting footing)
{
  gsize n_samples = uq_rect_area (self->samples.bounds);
  double each = footing.stands ? footprints->size.x * footprints->size.y * self->feet_per_cell
                                     * self->feet_per_cell
                               : 0;
  g_autofree guint8 *before = NULL;
  gboolean is_on_way = FALSE;
  gboolean fits = TRUE;

  if (self->taken_square_feet > 0
      && self->taken_square_feet + count * each > MOST_TAKEN_SHARE * self->square_feet)
    return FALSE;
  for (guint i = 0; i < count; i++)
    if (!is_free (self, footprints[i], footing))
      return FALSE;
  for (guint i = 0; i < count && footing.stands; i++)
    is_on_way = is_on_way || uq_samples_test (&self->samples, footprints[i], IS_ON_WAY);

  if (is_on_way || count > 1)
    before = g_memdup2 (self->samples.flags, n_samples);
  for (guint i = 0; i < count && fits; i++)
    {
      fits = i == 0 || is_free (self, footprints[i], footing);
      put (self, footprints[i], footing);
    }
  if (fits && is_on_way)
    fits = find_ways (self) >= self->n_joined;

  if (fits)
    self->taken_square_feet += count * each;
  else if (before != NULL)
    memcpy (self->samples.flags, before, n_samples);
  return fits;
}
