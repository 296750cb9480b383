/* Replaces an area that is partly hidden by the outline of the rest.
 *
 * The area is copied to a level of its own. There, each wall between its shown and hidden cells
 * becomes a narrow slit of rock, so that tracing the floor gives each part a loop of its own. The
 * loops round shown cells are kept. */

#include "model/views/uq-hiding.h"

#include "base/geometry/uq-offset.h"
#include "model/walls/uq-walls.h"

/* Lengths are in cells. */
#define SLIT_WIDTH 0.02
#define SLIT_OVERSHOOT 0.03 /* so that it surely meets the wall that its line ends at */
#define NEAR_HIDDEN 1.45
#define OUTLINE_TOLERANCE 0.008

static void
add_rock (UqLevel *alone, const UqPolyline *course, double width, double overshoot)
{
  g_autoptr (UqPolyline) outline = uq_offset_band (course, width, overshoot);
  g_autoptr (GArray) vertices = uq_vertices_of_line (outline);

  if (vertices->len > 0)
    uq_level_put_figure (alone, (UqFigure){ .kind = UQ_FIGURE_ROCK, .is_closed = TRUE }, vertices);
}

static void
add_straight_slit (UqLevel *alone, UqVector from, UqVector to)
{
  g_autoptr (UqPolyline) line = uq_polyline_new ();

  uq_polyline_add (line, from);
  uq_polyline_add (line, to);
  add_rock (alone, line, SLIT_WIDTH, SLIT_OVERSHOOT);
}

static gboolean
is_near_hidden (UqLinePlace place, gconstpointer hidden)
{
  UqRect around = uq_rect_grow (uq_rect_of_cell (uq_vector_cell (place.point)), 1);

  UQ_FOR_EACH_CELL (cell, around)
    if (uq_cells_has (hidden, cell)
        && uq_vector_distance (uq_cell_middle (cell), place.point) < NEAR_HIDDEN)
      return TRUE;
  return FALSE;
}

static void
add_figure_slits (const UqHiding *self, UqId area, UqLevel *alone, UqRect window)
{
  const UqLevel *drawn = uq_level_drawn (self->before);
  g_autoptr (GPtrArray) figures = uq_store_find_reaching (&drawn->figures, window);

  UQ_FOR_EACH_FOUND (UqFigure, figure, figures)
    {
      const UqArea *owner = uq_level_area (drawn, figure->area);
      gboolean is_other_room = figure->kind == UQ_FIGURE_FLOOR && owner != NULL
                               && owner->kind == UQ_AREA_ROOM && owner->id != area;
      g_autoptr (UqPolyline) outline = NULL;
      g_autoptr (GPtrArray) parts = NULL;

      if (figure->kind != UQ_FIGURE_WALL && !is_other_room)
        continue;
      outline = uq_figure_outline (figure);
      parts = uq_polyline_filter (outline, is_near_hidden, self->hidden);
      if (parts->len > 0)
        add_rock (alone, outline, SLIT_WIDTH, SLIT_OVERSHOOT);
    }
}

static void
add_door_and_wall_slits (const UqHiding *self, UqLevel *alone, UqRect window)
{
  g_autoptr (GPtrArray) portals = uq_store_find_reaching (&self->before->portals, window);

  UQ_FOR_EACH_FOUND (UqPortal, portal, portals)
    if (is_near_hidden ((UqLinePlace){ uq_position_vector (portal->position) }, self->hidden))
      add_straight_slit (alone, uq_portal_hinge (portal), uq_portal_free_end (portal));
  UQ_FOR_EACH_CELL (cell, window)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqSide side = { cell, direction };
        UqEdge edge = uq_level_stored_edge (self->before, side);

        if (uq_cells_has (self->hidden, cell) && uq_hiding_shows (self, uq_side_beyond (side))
            && edge.type != UQ_EDGE_NONE && !edge.is_derived)
          add_straight_slit (alone, uq_point_vector (uq_side_start (side)),
                             uq_point_vector (uq_side_end (side)));
      }
}

typedef enum
{
  HOLDS_SHOWN = 1 << 0,
  HOLDS_HIDDEN = 1 << 1
} Contents;

static gboolean
is_hole_in (const UqPolyline *loop, const UqPolyline *outer)
{
  return uq_polyline_area (loop) < 0 && uq_polyline_contains (outer, uq_polyline_at (loop, 0));
}

static gboolean
is_in_hole (const GPtrArray *loops, const UqPolyline *outer, UqVector point)
{
  for (guint i = 0; i < loops->len; i++)
    if (uq_polyline_contains (loops->pdata[i], point) && is_hole_in (loops->pdata[i], outer))
      return TRUE;
  return FALSE;
}

static Contents
look_into (const UqHiding *self, UqId area, const GPtrArray *loops, const UqPolyline *loop,
           UqRect window)
{
  Contents contents = 0;

  UQ_FOR_EACH_CELL (cell, window)
    {
      UqVector middle = uq_cell_middle (cell);

      if (!uq_polyline_contains (loop, middle) || is_in_hole (loops, loop, middle))
        continue;
      if (uq_cells_has (self->hidden, cell))
        contents |= HOLDS_HIDDEN;
      else if (uq_level_area_id (self->before, cell) == area)
        contents |= HOLDS_SHOWN;
    }
  return contents;
}

static void
append_loop (UqPolyline *shape, const UqPolyline *loop)
{
  g_autoptr (UqPolyline) simple = uq_polyline_simplify (loop, OUTLINE_TOLERANCE);

  uq_polyline_add_loop (shape, simple);
}

static void
append_with_holes (UqPolyline *shape, const GPtrArray *loops, const UqPolyline *outer)
{
  append_loop (shape, outer);
  for (guint i = 0; i < loops->len; i++)
    {
      const UqPolyline *loop = loops->pdata[i];
      gboolean is_slit = fabs (uq_polyline_area (loop)) < SLIT_WIDTH * uq_polyline_length (loop);

      if (!is_slit && is_hole_in (loop, outer))
        append_loop (shape, loop);
    }
}

/* Returns NULL if some loop holds both shown and hidden cells. */
static UqPolyline *
trace_shown (const UqHiding *self, UqId area, const UqLevel *alone, UqRect window)
{
  g_auto (UqWalls) walls = uq_walls_trace (alone, uq_rect_grow (window, 1));
  g_autoptr (GPtrArray) loops = uq_path_list_polylines (walls.floor);
  g_autoptr (UqPolyline) shape = uq_polyline_new ();

  for (guint i = 0; i < loops->len; i++)
    {
      const UqPolyline *loop = loops->pdata[i];
      Contents contents =
          uq_polyline_area (loop) > 0 ? look_into (self, area, loops, loop, window) : 0;

      if (contents == (HOLDS_SHOWN | HOLDS_HIDDEN))
        return NULL;
      if (contents == HOLDS_SHOWN)
        append_with_holes (shape, loops, loop);
    }
  return g_steal_pointer (&shape);
}

/* Where the walls leave a gap that is too narrow to walk through, whole cells have to go. */
static void
bury_hidden_cells (const UqHiding *self, UqLevel *alone, UqRect window)
{
  UQ_FOR_EACH_CELL (cell, window)
    {
      g_autoptr (UqPolyline) middle = NULL;

      if (!uq_cells_has (self->hidden, cell))
        continue;
      middle = uq_polyline_new ();
      uq_polyline_add (middle, uq_cell_middle (cell));
      add_rock (alone, middle, 1, 0.5);
    }
}

/* Water and pits stay as cells. The new figure covers them, and gives them their walls. */
static void
remove_floor (const UqHiding *self, UqId area, UqRect window)
{
  UqLevel *level = self->level;

  UQ_FOR_EACH_CELL (cell, window)
    if (uq_level_area_id (level, cell) == area
        && (uq_level_terrain (level, cell) == UQ_TERRAIN_FLOOR || !uq_hiding_shows (self, cell)))
      uq_level_set_cell (level, cell, UQ_TERRAIN_SOLID, 0);
  UQ_FOR_EACH_FIGURE (figure, uq_level_drawn (self->before))
    if (figure->area == area && figure->kind == UQ_FIGURE_FLOOR)
      uq_store_remove (&level->figures, figure->id);
}

static UqRect
window_round (const UqHiding *self, UqRect extent)
{
  return uq_rect_intersect (uq_rect_grow (extent, 1), self->before->bounds);
}

UqPolyline *
uq_hiding_trace_shown (const UqHiding *self, UqId area, UqRect extent)
{
  UqRect window = window_round (self, extent);
  g_autoptr (UqLevel) alone = uq_walls_isolate_area (self->before, area, window);
  g_autoptr (UqPolyline) shape = NULL;

  add_figure_slits (self, area, alone, window);
  add_door_and_wall_slits (self, alone, window);
  shape = trace_shown (self, area, alone, window);
  if (shape == NULL)
    {
      bury_hidden_cells (self, alone, window);
      shape = trace_shown (self, area, alone, window);
    }
  return shape != NULL && shape->len > 0 ? g_steal_pointer (&shape) : NULL;
}

void
uq_hide_part_of_area (const UqHiding *self, UqId area, UqRect extent)
{
  g_autoptr (UqPolyline) shape = uq_hiding_trace_shown (self, area, extent);
  g_autoptr (GArray) vertices = NULL;
  UqFigure figure = { .kind = UQ_FIGURE_FLOOR, .area = area, .is_closed = TRUE };

  /* The new figure goes where the area's first one was in the order. */
  UQ_FOR_EACH_FIGURE (own, self->level)
    if (figure.id == 0 && own->area == area && own->kind == UQ_FIGURE_FLOOR)
      figure.id = own->id;
  remove_floor (self, area, window_round (self, extent));
  if (shape == NULL)
    return;
  vertices = uq_vertices_of_line (shape);
  if (figure.id != 0)
    uq_level_put_figure (self->level, figure, vertices);
  else
    uq_level_put_figure_beneath (self->level, figure, vertices);
}
