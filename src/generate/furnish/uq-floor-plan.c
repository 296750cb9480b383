#include "generate/furnish/uq-floor-plan.h"
#include "base/geometry/uq-cells.h"
#include "model/analysis/uq-survey.h"
#include "model/figures/uq-flat.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-crossing.h"
#include "model/walls/uq-walls.h"

/* These are in feet. */
#define FINEST_STEP 0.5
#define DOOR_CLEARANCE 3.4
#define HALF_WAY_WIDTH 1.0

enum
{
  MOST_SAMPLES_A_SIDE = 240
};

/* What is on a sample of the floor. */
enum
{
  IS_BLOCKED = 1 << 0,
  IS_KEPT_CLEAR = 1 << 1,
  HAS_RUG = 1 << 2,
  IS_OUTSIDE = 1 << 3
};

static UqVector
place_of (const UqFloorPlan *self, UqPoint sample)
{
  return uq_vector_add_scaled ((UqVector){ self->cells.x, self->cells.y }, uq_cell_middle (sample),
                               self->step);
}

static UqPoint
sample_at (const UqFloorPlan *self, UqVector place)
{
  return uq_vector_cell (uq_vector_scale (
      uq_vector_sub (place, (UqVector){ self->cells.x, self->cells.y }), 1 / self->step));
}

static guint8
use_of (const UqFloorPlan *self, UqPoint sample)
{
  return uq_rect_contains (self->samples, sample)
             ? self->uses[uq_rect_index (self->samples, sample)]
             : IS_OUTSIDE;
}

static UqRect
samples_near (const UqFloorPlan *self, UqVector place, double radius)
{
  return uq_rect_grow (uq_rect_of_cell (sample_at (self, place)), (int) ceil (radius / self->step));
}

static void
mark_disc (const UqFloorPlan *self, UqVector middle, double radius, guint8 use)
{
  UqRect near = uq_rect_intersect (samples_near (self, middle, radius), self->samples);

  UQ_FOR_EACH_CELL (sample, near)
    if (uq_vector_distance (place_of (self, sample), middle) < radius)
      self->uses[uq_rect_index (self->samples, sample)] |= use;
}

static void
mark_line (const UqFloorPlan *self, const UqPolyline *line, double radius, guint8 use)
{
  g_autoptr (UqPolyline) points = uq_polyline_subdivide (line, self->step);

  UQ_FOR_EACH_IN (UqVector, point, points)
    mark_disc (self, *point, radius, use);
}

/* Adds @use to the samples under @footprint, and returns all that they had before. */
static guint8
mark_footprint (const UqFloorPlan *self, UqFootprint footprint, guint8 use)
{
  UqRect near = samples_near (self, footprint.middle, uq_vector_length (footprint.size) / 2);
  UqVector along = uq_vector_rotate (
      (UqVector){ 1, 0 },
      footprint.rotation); /* What is marked is a little larger than what is tested, so that no two
                              things meet between samples. */
  double slack = use != 0 ? self->step * 0.6 : 0;
  guint8 found = 0;

  UQ_FOR_EACH_CELL (sample, near)
    {
      UqVector offset = uq_vector_sub (place_of (self, sample), footprint.middle);

      if (fabs (uq_vector_dot (offset, along)) > footprint.size.x / 2 + slack
          || fabs (uq_vector_cross (offset, along)) > footprint.size.y / 2 + slack)
        continue;
      found |= use_of (self, sample);
      if (uq_rect_contains (self->samples, sample))
        self->uses[uq_rect_index (self->samples, sample)] |= use;
    }
  return found;
}

static gboolean
can_walk_to (UqSide side, gconstpointer data)
{
  const UqFloorPlan *self = data;
  UqPoint sample = uq_side_beyond (side);
  int half_width = MAX ((int) lround (HALF_WAY_WIDTH / self->feet_per_cell / self->step), 1);

  if (!uq_rect_contains (self->samples, sample))
    return FALSE;
  UQ_FOR_EACH_DIRECTION (direction)
    if ((use_of (self, uq_point_move (sample, direction, half_width)) & (IS_BLOCKED | IS_OUTSIDE))
        != 0)
      return FALSE;
  return (use_of (self, sample) & (IS_BLOCKED | IS_OUTSIDE)) == 0;
}

/* Counts the exits that can be walked to from the first. */
static int
count_joined_exits (const UqFloorPlan *self)
{
  g_autoptr (UqCells) walked = uq_cells_new (self->samples);
  int count = 0;

  if (self->exits->len < 2)
    return 0;
  uq_cells_flood (walked, sample_at (self, uq_polyline_at (self->exits, 0)), can_walk_to, self,
                  G_MAXUINT);
  UQ_FOR_EACH_IN (UqVector, way_out, self->exits)
    count += uq_cells_has (walked, sample_at (self, *way_out)) ? 1 : 0;
  return count;
}

static void
add_exit (UqFloorPlan *self, UqVector doorway, UqVector inwards)
{
  double clearance = DOOR_CLEARANCE / self->feet_per_cell;
  UqVector before = uq_vector_add_scaled (doorway, inwards, UQ_WALL_CLEARANCE + clearance / 2);

  mark_footprint (self,
                  (UqFootprint){ doorway,
                                 { 2 * (UQ_WALL_CLEARANCE + clearance), 1 },
                                 (int) lround (uq_vector_degrees (inwards)) },
                  IS_KEPT_CLEAR);
  if ((use_of (self, sample_at (self, before)) & (IS_OUTSIDE | IS_BLOCKED)) == 0)
    g_array_append_val (self->exits, before);
}

static void
find_exits (UqFloorPlan *self, const UqLevel *flat, UqId room)
{
  UQ_FOR_EACH_CELL (cell, self->cells)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqSide side = { cell, direction };
        UqEdge edge = uq_level_edge (flat, side);
        const UqPortal *portal = uq_flat_find_portal (flat, side);
        UqVector inwards = uq_direction_vector (uq_direction_opposite (direction));
        gboolean is_door = edge.type == UQ_EDGE_DOOR && !uq_edge_is_window (edge);
        gboolean leads_out = uq_level_area_id (flat, uq_side_beyond (side)) != room
                             && uq_can_cross (UQ_CROSS_ALL_DOORS, flat, side);

        if (uq_level_area_id (flat, cell) != room || (!is_door && !leads_out))
          continue;
        add_exit (self, uq_side_middle (side), inwards);
        if (portal != NULL)
          mark_disc (self, uq_position_vector (portal->position),
                     uq_portal_width (portal) / 2 + DOOR_CLEARANCE / self->feet_per_cell / 2,
                     IS_KEPT_CLEAR);
      }
}

static void
mark_floor (UqFloorPlan *self, const UqGround *ground, const UqLevel *flat, UqId room)
{
  UqVector sum = { 0, 0 };
  int count = 0;

  UQ_FOR_EACH_CELL (sample, self->samples)
    {
      UqVector place = place_of (self, sample);
      UqGroundSpot spot = uq_ground_at (ground, place);
      UqTerrain terrain = uq_level_terrain (flat, uq_vector_cell (place));
      guint8 *use = &self->uses[uq_rect_index (self->samples, sample)];

      if (!spot.is_floor || spot.area != room)
        {
          *use = IS_OUTSIDE;
          continue;
        }
      if (terrain == UQ_TERRAIN_WATER || terrain == UQ_TERRAIN_PIT)
        *use = IS_KEPT_CLEAR | HAS_RUG;
      sum = uq_vector_add (sum, place);
      count++;
    }
  self->middle = uq_vector_scale (sum, 1.0 / MAX (count, 1));
  self->square_feet = count * pow (self->step * self->feet_per_cell, 2);
}

static void
mark_walls_and_figures (const UqFloorPlan *self, const UqGround *ground)
{
  g_auto (UqWalls) walls = uq_walls_trace (ground->level, ground->window);
  const UqPath *const paths[] = { walls.walls, walls.built_walls, walls.thin_walls };

  for (guint i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_autoptr (GPtrArray) lines = uq_path_list_polylines (paths[i]);

      UQ_FOR_EACH_FOUND (UqPolyline, line, lines)
        mark_line (self, line, UQ_WALL_CLEARANCE - self->step / 2, IS_OUTSIDE);
    }
  for (guint i = 0; i < ground->figures->len; i++)
    {
      const UqFigure *figure = ground->figures->pdata[i];
      const UqPolyline *line = ground->lines->pdata[i];
      UqRect near = self->samples;

      if (uq_figure_kind_makes_floor (figure->kind) || figure->kind >= UQ_FIGURE_PEN
          || figure->kind == UQ_FIGURE_UNDERPASS)
        continue;
      mark_line (self, line, UQ_WALL_CLEARANCE, IS_KEPT_CLEAR | HAS_RUG);
      if (figure->kind >= UQ_FIGURE_WATER && figure->kind <= UQ_FIGURE_BRIDGE)
        UQ_FOR_EACH_CELL (sample, near)
          if (uq_polyline_contains (line, place_of (self, sample)))
            self->uses[uq_rect_index (self->samples, sample)] |= IS_KEPT_CLEAR | HAS_RUG;
    }
}

static void
mark_symbols (UqFloorPlan *self, const UqLevel *level)
{
  g_autoptr (GPtrArray) symbols = uq_store_find_reaching (&level->symbols, self->cells);

  UQ_FOR_EACH_FOUND (UqSymbol, symbol, symbols)
    {
      const UqSymbolKind *kind = uq_symbol_kind (symbol->name);
      UqFootprint footprint = { uq_position_vector (symbol->position),
                                uq_vector_scale (uq_symbol_half_size (symbol), 2),
                                symbol->rotation };
      gboolean is_way = kind->joins_levels || kind->has_treads;

      if (is_way)
        footprint.size.y += 2 * DOOR_CLEARANCE / self->feet_per_cell;
      mark_footprint (self, footprint,
                      HAS_RUG | (is_way || kind->is_token ? IS_KEPT_CLEAR : IS_BLOCKED));
      if (is_way && (use_of (self, sample_at (self, footprint.middle)) & IS_OUTSIDE) == 0)
        g_array_append_val (self->exits, footprint.middle);
    }
}

UqFloorPlan
uq_floor_plan_new (const UqLevel *level, UqId room, double feet_per_cell)
{
  g_autoptr (UqLevel) flat = uq_flat_new (level);
  UqRect cells = uq_rect_grow (uq_survey_measure_area (flat, room), 1);
  g_autoptr (UqGround) ground = uq_ground_new (level, uq_rect_grow (cells, UQ_WALLS_REACH));
  g_autoptr (UqPath) outline = uq_walls_trace_area (level, room, cells);
  UqFloorPlan self = {
    .cells = cells,
    .step = MAX (FINEST_STEP / feet_per_cell,
                 (double) MAX (cells.width, cells.height) / MOST_SAMPLES_A_SIDE),
    .feet_per_cell = feet_per_cell,
    .exits = uq_polyline_new (),
    .walls = uq_path_list_polylines (outline),
  };

  self.samples =
      (UqRect){ 0, 0, (int) ceil (cells.width / self.step), (int) ceil (cells.height / self.step) };
  self.uses = g_new0 (guint8, uq_rect_area (self.samples) + 1);
  mark_floor (&self, ground, flat, room);
  mark_walls_and_figures (&self, ground);
  find_exits (&self, flat, room);
  mark_symbols (&self, level);
  return self;
}

void
uq_floor_plan_clear (UqFloorPlan *self)
{
  g_clear_pointer (&self->uses, g_free);
  g_clear_pointer (&self->exits, g_array_unref);
  g_clear_pointer (&self->walls, g_ptr_array_unref);
}

gboolean
uq_floor_plan_take (UqFloorPlan *self, const UqFootprint *footprints, guint count,
                    gboolean lies_flat)
{
  guint8 obstacles = IS_OUTSIDE | IS_BLOCKED | (lies_flat ? HAS_RUG : IS_KEPT_CLEAR);
  g_autofree guint8 *before = NULL;
  gboolean fits = TRUE;
  int joined;

  for (guint i = 0; i < count; i++)
    if ((mark_footprint (self, footprints[i], 0) & obstacles) != 0)
      return FALSE;
  before = g_memdup2 (self->uses, uq_rect_area (self->samples));
  joined = count_joined_exits (self);
  for (guint i = 0; i < count && fits; i++)
    {
      fits = (mark_footprint (self, footprints[i], 0) & obstacles) == 0;
      mark_footprint (self, footprints[i], lies_flat ? HAS_RUG : IS_BLOCKED);
    }
  if (fits && count_joined_exits (self) == joined)
    return TRUE;
  memcpy (self->uses, before, uq_rect_area (self->samples));
  return FALSE;
}
