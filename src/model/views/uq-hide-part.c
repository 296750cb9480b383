/* Replaces an area that is partly hidden by the outline of the rest.
 *
 * The area is copied to a level of its own. There, each wall between its shown and hidden cells
 * becomes a slit, and the loops round shown cells are kept. */

#include "model/views/uq-hiding.h"

#include "model/views/uq-slits.h"
#include "model/walls/uq-walls.h"

#define NEAR_HIDDEN 1.45 /* in cells */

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
        uq_slits_add (alone, outline);
    }
}

static void
add_door_and_wall_slits (const UqHiding *self, UqLevel *alone, UqRect window)
{
  g_autoptr (GPtrArray) portals = uq_store_find_reaching (&self->before->portals, window);

  UQ_FOR_EACH_FOUND (UqPortal, portal, portals)
    if (is_near_hidden ((UqLinePlace){ uq_position_vector (portal->position) }, self->hidden))
      {
        g_autoptr (UqPolyline) doorway = uq_portal_line (portal);

        uq_slits_add (alone, doorway);
      }
  UQ_FOR_EACH_CELL (cell, window)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqSide side = { cell, direction };
        UqEdge edge = uq_level_stored_edge (self->before, side);

        if (uq_cells_has (self->hidden, cell) && uq_hiding_shows (self, uq_side_beyond (side))
            && edge.type != UQ_EDGE_NONE && !edge.is_derived)
          uq_slits_add_side (alone, side);
      }
}

typedef enum
{
  HOLDS_SHOWN = 1 << 0,
  HOLDS_HIDDEN = 1 << 1
} Contents;

static Contents
look_into (const UqHiding *self, UqId area, const GPtrArray *loops, const UqPolyline *loop,
           UqRect window)
{
  Contents contents = 0;

  UQ_FOR_EACH_CELL (cell, window)
    {
      if (!uq_slits_loop_holds (loops, loop, uq_cell_middle (cell)))
        continue;
      if (uq_cells_has (self->hidden, cell))
        contents |= HOLDS_HIDDEN;
      else if (uq_level_area_id (self->before, cell) == area)
        contents |= HOLDS_SHOWN;
    }
  return contents;
}

/* Returns NULL if some loop holds both shown and hidden cells. */
static UqPolyline *
trace_shown (const UqHiding *self, UqId area, const UqLevel *alone, UqRect window)
{
  g_autoptr (GPtrArray) loops = uq_slits_trace (alone);
  g_autoptr (UqPolyline) shape = uq_polyline_new ();

  for (guint i = 0; i < loops->len; i++)
    {
      const UqPolyline *loop = loops->pdata[i];
      Contents contents =
          uq_polyline_area (loop) > 0 ? look_into (self, area, loops, loop, window) : 0;

      if (contents == (HOLDS_SHOWN | HOLDS_HIDDEN))
        return NULL;
      if (contents == HOLDS_SHOWN)
        uq_slits_append_loop (shape, loops, loop);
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
      uq_slits_add_band (alone, middle, 1, 0.5);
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
