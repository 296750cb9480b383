/* Makes the shown floor end at a wall that is a figure, and not at the edges of cells.
 *
 * An imported room is made of cells, while its walls run through them at any angle. Taking out the
 * hidden cells alone would cut corners off the room, and show corners of the next one:
 *
 *     . . . \ x x          . . .|                . . . \
 *     . . . .\x x    not   . . . .|      but     . . . .\
 *     . . . . \ x          . . . .|              . . . . \
 *
 * So each cell that such a wall cuts is made floor, and a figure of rock covers the part of it that
 * no shown cell leads to. That is done block by block, which keeps each figure small. */

#include "model/views/uq-hiding.h"

#include "model/figures/uq-flat.h"
#include "model/views/uq-slits.h"

/* Lengths are in cells. */
#define SAMPLE_SPACING 0.1
#define ON_GRID 0.02
#define SMALLEST_ROCK 0.004 /* in square cells */

enum
{
  BLOCK_SIDE = 8
};

typedef struct
{
  const UqLevel *before; /* flat, like the next */
  const UqLevel *after;
  UqCells *cut;
} Border;

static gboolean
is_gone (const Border *self, UqPoint cell)
{
  return !uq_level_is_solid (self->before, cell) && uq_level_is_solid (self->after, cell);
}

/* Floor of figures has its own outline, and rock would not cover open ground. */
static gboolean
is_shown_floor (const Border *self, UqPoint cell)
{
  return uq_terrain_is_walled (uq_level_terrain (self->after, cell))
         && !uq_flat_is_covered (self->after, cell);
}

/* Looks at @cell, then at those beside it, then at its diagonal neighbours. */
static gboolean
find_near (const Border *self, UqPoint cell, gboolean (*test) (const Border *, UqPoint),
           UqPoint *found)
{
  static const UqPoint offsets[] = { { 0, 0 },   { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 },
                                     { -1, -1 }, { 1, -1 }, { 1, 1 }, { -1, 1 } };

  for (guint i = 0; i < G_N_ELEMENTS (offsets); i++)
    {
      *found = uq_point_add (cell, offsets[i]);
      if (test (self, *found))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_on_border (const Border *self, UqPoint cell)
{
  UqPoint found;

  if (uq_flat_is_covered (self->before, cell))
    return FALSE;
  return (is_gone (self, cell) || is_shown_floor (self, cell))
         && find_near (self, cell, is_gone, &found)
         && find_near (self, cell, is_shown_floor, &found);
}

/* Returns the lines of the wall figures and doorways that reach @cells. */
static GPtrArray *
list_walls (const UqLevel *level, UqRect cells)
{
  g_autoptr (GPtrArray) figures = uq_store_find_reaching (&level->figures, cells);
  g_autoptr (GPtrArray) portals = uq_store_find_reaching (&level->portals, cells);
  GPtrArray *walls = uq_polylines_new ();

  UQ_FOR_EACH_FOUND (UqFigure, figure, figures)
    if (figure->kind == UQ_FIGURE_WALL)
      g_ptr_array_add (walls, uq_figure_outline (figure));
  UQ_FOR_EACH_FOUND (UqPortal, portal, portals)
    g_ptr_array_add (walls, uq_portal_line (portal));
  return walls;
}

static void
add_cut_cells (const Border *self, const UqPolyline *wall)
{
  g_autoptr (GArray) places = uq_polyline_sample (wall, SAMPLE_SPACING);

  UQ_FOR_EACH_IN (UqLinePlace, place, places)
    {
      UqVector point = place->point;
      gboolean is_on_grid =
          fabs (point.x - round (point.x)) < ON_GRID || fabs (point.y - round (point.y)) < ON_GRID;

      if (!is_on_grid && is_on_border (self, uq_vector_cell (point)))
        uq_cells_add (self->cut, uq_vector_cell (point));
    }
}

static gboolean
is_within (UqLinePlace place, gconstpointer cells)
{
  return uq_rect_contains (*(const UqRect *) cells, uq_vector_cell (place.point));
}

/* Returns a level with the floor of @window as it was, and a slit wherever the hidden part ends. */
static UqLevel *
slit_floor (const Border *self, UqRect window)
{
  UqLevel *slit = uq_level_new ("", window);
  UqRect reach = uq_rect_grow (window, 1);
  g_autoptr (GPtrArray) walls = list_walls (self->before, reach);

  UQ_FOR_EACH_CELL (cell, window)
    if (!uq_level_is_solid (self->before, cell))
      uq_level_set_cell (slit, cell, UQ_TERRAIN_FLOOR, 0);
  UQ_FOR_EACH_FOUND (UqPolyline, wall, walls)
    {
      g_autoptr (GPtrArray) parts = uq_polyline_filter (wall, is_within, &reach);

      UQ_FOR_EACH_FOUND (UqPolyline, part, parts)
        uq_slits_add (slit, part);
    }
  UQ_FOR_EACH_CELL (cell, window)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqSide side = { cell, direction };

        if (is_gone (self, cell) && !uq_level_is_solid (self->after, uq_side_beyond (side))
            && !uq_level_stored_edge (self->before, side).is_derived)
          uq_slits_add_side (slit, side);
      }
  return slit;
}

static void
put_rock (UqLevel *level, const GPtrArray *loops, const UqPolyline *outer)
{
  g_autoptr (UqPolyline) shape = uq_polyline_new ();
  g_autoptr (GArray) vertices = NULL;

  uq_slits_append_loop (shape, loops, outer);
  vertices = uq_vertices_of_line (shape);
  if (vertices->len > 2)
    uq_level_put_figure (level, (UqFigure){ .kind = UQ_FIGURE_ROCK, .is_closed = TRUE }, vertices);
}

/* Covers on @rest the floor that the shown cells of @window lead to. Fails if the walls have a gap,
 * so that it leads to hidden cells too. */
static gboolean
cover_shown (const Border *self, UqRect window, UqLevel *rest)
{
  g_autoptr (UqLevel) slit = slit_floor (self, window);
  g_autoptr (GPtrArray) loops = uq_slits_trace (slit);

  UQ_FOR_EACH_FOUND (UqPolyline, loop, loops)
    {
      gboolean holds_shown = FALSE;
      gboolean holds_hidden = FALSE;

      UQ_FOR_EACH_CELL (cell, window)
        if (uq_polyline_area (loop) > 0 && uq_slits_loop_holds (loops, loop, uq_cell_middle (cell)))
          {
            holds_hidden = holds_hidden || is_gone (self, cell);
            holds_shown = holds_shown || !is_gone (self, cell);
          }
      if (holds_shown && holds_hidden)
        return FALSE;
      if (holds_shown)
        put_rock (rest, loops, loop);
    }
  return TRUE;
}

/* Returns FALSE, having changed nothing, if the walls near @block have a gap. */
static gboolean
mend_block (const Border *self, UqRect block, UqLevel *level)
{
  UqRect window = uq_rect_grow (block, 1);
  g_autoptr (UqLevel) rest = NULL;
  g_autoptr (GPtrArray) loops = NULL;

  UQ_FOR_EACH_CELL (cell, block)
    if (uq_cells_has (self->cut, cell))
      {
        if (rest == NULL)
          rest = uq_level_new ("", window);
        uq_level_set_cell (rest, cell, UQ_TERRAIN_FLOOR, 0);
      }
  if (rest == NULL)
    return TRUE;
  if (!cover_shown (self, window, rest))
    return FALSE;

  UQ_FOR_EACH_CELL (cell, block)
    {
      UqPoint shown;

      if (uq_cells_has (self->cut, cell) && is_gone (self, cell)
          && find_near (self, cell, is_shown_floor, &shown))
        uq_level_set_cell (level, cell, UQ_TERRAIN_FLOOR, uq_level_area_id (self->after, shown));
    }
  loops = uq_slits_trace (rest);
  UQ_FOR_EACH_FOUND (UqPolyline, loop, loops)
    if (uq_polyline_area (loop) > SMALLEST_ROCK)
      put_rock (level, loops, loop);
  return TRUE;
}

/* Only the cells right at a gap in the walls are left as they are. */
static void
mend_block_or_its_cells (const Border *self, UqRect block, UqLevel *level)
{
  if (mend_block (self, block, level))
    return;
  UQ_FOR_EACH_CELL (cell, block)
    mend_block (self, uq_rect_of_cell (cell), level);
}

static gboolean
has_wall_figures (const UqLevel *level)
{
  UQ_FOR_EACH_FIGURE (figure, level)
    if (figure->kind == UQ_FIGURE_WALL)
      return TRUE;
  return FALSE;
}

void
uq_hide_behind_walls (const UqHiding *self)
{
  g_autoptr (UqLevel) after = NULL;
  g_autoptr (GPtrArray) walls = NULL;
  g_autoptr (UqCells) cut = NULL;
  Border border;
  UqRect blocks;

  if (!has_wall_figures (self->before))
    return;
  after = uq_flat_new (self->level);
  walls = list_walls (self->before, self->before->bounds);
  cut = uq_cells_new (self->before->bounds);
  border = (Border){ .before = self->before, .after = after, .cut = cut };
  UQ_FOR_EACH_FOUND (UqPolyline, wall, walls)
    add_cut_cells (&border, wall);

  blocks = uq_rect_coarsen (cut->extent, BLOCK_SIDE);
  UQ_FOR_EACH_CELL (place, blocks)
    mend_block_or_its_cells (
        &border, (UqRect){ place.x * BLOCK_SIDE, place.y * BLOCK_SIDE, BLOCK_SIDE, BLOCK_SIDE },
        self->level);
}
