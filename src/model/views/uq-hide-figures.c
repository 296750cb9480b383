/* Hiding figures. uq-conceal.c decides which cells of the flat level are hidden. A figure is not
 * made of cells, so it is hidden in one of these ways:
 *
 * - Floor whose area is wholly hidden is dropped.
 * - A passage is cut back along its course, to the last junction; see uq-hide-passages.c.
 * - An area that is partly hidden is replaced by the outline of the rest; see uq-hide-part.c.
 * - Whatever lay on the floor that is gone is dropped or cut off; see uq-hide-stranded.c.
 *
 * What is hidden is never just covered with rock, since the players' map can be saved as a file. */

#include "model/views/uq-hiding.h"

#include "model/figures/uq-flat.h"
#include "model/uq-crossing.h"
#include "model/walls/uq-walls.h"

/* How far a cut line may stray from the curve that it was, in cells. */
#define CUT_TOLERANCE 0.008
/* How far the wall that replaces a secret door reaches into each jamb, so as to leave no chink. */
#define PLUG_OVERLAP 0.04

void
uq_hiding_replace (UqLevel *level, UqFigure figure, const GPtrArray *parts)
{
  uq_store_remove (&level->figures, figure.id);
  figure.is_closed = FALSE;
  figure.is_smooth = FALSE;
  for (guint i = 0; i < parts->len; i++)
    {
      g_autoptr (UqPolyline) simple = uq_polyline_simplify (parts->pdata[i], CUT_TOLERANCE);
      g_autoptr (GArray) vertices = uq_vertices_of_line (simple);

      /* The first part keeps the figure's place in the order. */
      uq_level_put_figure (level, figure, vertices);
      figure.id = 0;
    }
}

/* Whether the cells as drawn lead on across @side, to one that lies under a figure. */
static gboolean
leads_under_figure (UqSide side, gconstpointer data)
{
  const UqHiding *self = data;
  UqPoint beyond = uq_side_beyond (side);
  UqEdge edge = uq_level_stored_edge (self->before, side);

  if (!uq_flat_is_covered (self->before, beyond)
      || uq_level_area_id (self->level, beyond) != uq_level_area_id (self->level, side.cell))
    return FALSE;
  return uq_can_cross (UQ_CROSS_KNOWN_DOORS, self->level, side)
         && (self->is_part || !uq_edge_is_concealed (edge));
}

/* Cells that lie under a figure are in no node of the graph. They stay only if the shown cells of
 * their own area lead to them, or else they would stick out from under the figure. */
static void
clear_covered_cells (const UqHiding *self)
{
  UqRect bounds = self->level->bounds;
  g_autoptr (UqCells) kept = uq_cells_new (bounds);

  UQ_FOR_EACH_CELL (cell, bounds)
    if (uq_hiding_shows (self, cell) && !uq_flat_is_covered (self->before, cell))
      uq_cells_flood (kept, cell, leads_under_figure, self, G_MAXUINT);
  UQ_FOR_EACH_CELL (cell, bounds)
    if (!uq_level_is_solid (self->level, cell) && !uq_cells_has (kept, cell))
      uq_level_set_cell (self->level, cell, UQ_TERRAIN_SOLID, 0);
}

typedef struct
{
  gboolean has_shown;
  gboolean has_hidden;
  gboolean has_shape;       /* a closed figure of floor */
  gboolean is_cut_off_grid; /* a figure or a portal bounds its hidden part */
  UqRect extent;            /* of all its cells and figures */
} AreaFate;

static gboolean
has_border_off_grid (const UqHiding *self, UqPoint cell)
{
  UQ_FOR_EACH_DIRECTION (direction)
    {
      UqSide side = { cell, direction };
      UqPoint beyond = uq_side_beyond (side);

      if (uq_level_stored_edge (self->before, side).is_derived && uq_hiding_shows (self, beyond))
        return TRUE;
      if (uq_level_is_solid (self->before, beyond) && uq_flat_is_covered (self->before, beyond))
        return TRUE;
    }
  return FALSE;
}

/* A figure may name an area that the level does not have, and then belongs to none. */
static UqId
area_of (const UqLevel *level, const UqFigure *figure)
{
  return uq_level_area (level, figure->area) != NULL ? figure->area : 0;
}

/* Whether any hidden cell lies within @figure. It may belong to a room that is drawn over it. */
static gboolean
holds_hidden_cell (const UqHiding *self, const UqFigure *figure)
{
  UqRect cells = uq_rect_intersect (uq_figure_cells (figure), self->hidden->extent);
  g_autoptr (UqPolyline) outline = uq_figure_outline (figure);

  UQ_FOR_EACH_CELL (cell, cells)
    if (uq_cells_has (self->hidden, cell) && uq_polyline_contains (outline, uq_cell_middle (cell)))
      return TRUE;
  return FALSE;
}

/* Returns an array that is indexed by area id. */
static AreaFate *
find_fates (const UqHiding *self)
{
  const UqLevel *drawn = uq_level_drawn (self->before);
  AreaFate *fates = g_new0 (AreaFate, drawn->areas.last_id + 1);

  UQ_FOR_EACH_CELL (cell, drawn->bounds)
    {
      AreaFate *fate = &fates[uq_level_area_id (self->before, cell)];
      AreaFate *beneath = &fates[uq_level_area_id (drawn, cell)];

      beneath->extent = uq_rect_union (beneath->extent, uq_rect_of_cell (cell));
      if (uq_hiding_shows (self, cell))
        fate->has_shown = TRUE;
      if (!uq_cells_has (self->hidden, cell))
        continue;
      fate->has_hidden = TRUE;
      beneath->has_hidden = TRUE;
      if (has_border_off_grid (self, cell))
        beneath->is_cut_off_grid = TRUE;
    }

  UQ_FOR_EACH_FIGURE (figure, drawn)
    {
      AreaFate *fate = &fates[area_of (drawn, figure)];

      if (figure->kind != UQ_FIGURE_FLOOR)
        continue;
      fate->extent = uq_rect_union (fate->extent, uq_figure_cells (figure));
      if (figure->is_closed)
        fate->has_shape = TRUE;
      if (figure->is_closed && holds_hidden_cell (self, figure))
        fate->has_hidden = TRUE;
    }
  return fates;
}

void
uq_hide_figures (const UqHiding *self)
{
  const UqLevel *drawn = uq_level_drawn (self->before);
  g_autofree AreaFate *fates = NULL;

  if (!uq_level_has_figures (drawn))
    return;
  fates = find_fates (self);
  clear_covered_cells (self);
  UQ_FOR_EACH_FIGURE (figure, drawn)
    {
      UqId area = area_of (drawn, figure);
      gboolean cannot_be_parted =
          area == 0 && figure->is_closed && holds_hidden_cell (self, figure);

      if (figure->kind == UQ_FIGURE_FLOOR && (!fates[area].has_shown || cannot_be_parted))
        uq_store_remove (&self->level->figures, figure->id);
    }

  UQ_FOR_EACH_AREA (area, drawn)
    {
      AreaFate fate = fates[area->id];

      if (fate.has_shown && fate.has_hidden
          && (fate.has_shape || (area->kind == UQ_AREA_ROOM && fate.is_cut_off_grid)))
        uq_hide_part_of_area (self, area->id, fate.extent);
    }
  uq_hide_passages (self);
}

/* Returns the walls, and the lines that stop walking. */
static GPtrArray *
list_barriers (const UqGround *ground)
{
  g_auto (UqWalls) walls = uq_walls_trace_uncut (ground);
  const UqPath *const paths[] = { walls.walls, walls.built_walls, walls.thin_walls };
  GPtrArray *lines = uq_polylines_new ();

  for (guint i = 0; i < G_N_ELEMENTS (paths); i++)
    g_ptr_array_extend_and_steal (lines, uq_path_list_polylines (paths[i]));
  for (guint i = 0; i < ground->figures->len; i++)
    {
      const UqFigure *figure = ground->figures->pdata[i];

      if (uq_figure_kind_is_line (figure->kind) && uq_figure_kind_blocks_walking (figure->kind))
        g_ptr_array_add (lines, g_array_copy (ground->lines->pdata[i]));
    }
  return lines;
}

/* Whether the way would lie open without @portal, because some of it stands in no wall or line. */
static gboolean
stands_free (const UqLevel *level, const UqPortal *portal)
{
  static const double shares[] = { 0.21, 0.49, 0.79 };
  UqVector ends[] = { uq_portal_hinge (portal), uq_portal_free_end (portal) };
  UqRect cells = uq_rect_spanning (uq_vector_cell (ends[0]), uq_vector_cell (ends[1]));
  UqVector aside = uq_vector_scale (uq_portal_swing (portal), uq_portal_depth (portal));
  g_autoptr (UqGround) ground = uq_ground_new (level, uq_rect_grow (cells, UQ_WALLS_REACH));
  g_autoptr (GPtrArray) barriers = list_barriers (ground);

  for (guint i = 0; i < G_N_ELEMENTS (shares); i++)
    {
      UqVector foot = uq_vector_mix (ends[0], ends[1], shares[i]);

      if (uq_ground_is_open (ground, foot)
          && !uq_pieces_cross_any (barriers, uq_vector_sub (foot, aside),
                                   uq_vector_add (foot, aside)))
        return TRUE;
    }
  return FALSE;
}

void
uq_hide_secret_portals (UqLevel *level)
{
  g_autoptr (UqLevel) before = uq_level_copy (level);

  UQ_FOR_EACH_PORTAL (portal, before)
    {
      UqVector along = uq_portal_along (portal);
      g_autoptr (GArray) ends = NULL;

      if (!uq_portal_is_concealed (portal))
        continue;
      uq_store_remove (&level->portals, portal->id);
      if (!stands_free (before, portal))
        continue;
      ends = uq_vertices_new ();
      uq_vertices_add (ends, uq_vector_add_scaled (uq_portal_hinge (portal), along, -PLUG_OVERLAP));
      uq_vertices_add (ends,
                       uq_vector_add_scaled (uq_portal_free_end (portal), along, PLUG_OVERLAP));
      uq_level_put_figure (level, (UqFigure){ .kind = UQ_FIGURE_WALL }, ends);
    }
}

void
uq_hide_leave_shells (const UqHiding *self)
{
  UQ_FOR_EACH_FIGURE (figure, self->before)
    {
      const UqArea *area = uq_level_area (self->before, figure->area);
      UqFigure shell = *figure;

      if (figure->kind != UQ_FIGURE_FLOOR || !figure->is_closed || area == NULL || !area->is_built
          || area->reveal == UQ_REVEAL_NEVER)
        continue;
      if (!uq_cell_is_outdoor (uq_position_cell (figure->position), self->level)
          || uq_ground_probe (self->level, uq_position_vector (figure->position)).is_floor)
        continue;
      shell.id = 0;
      shell.area = 0;
      shell.kind = UQ_FIGURE_WALL;
      uq_store_put (&self->level->figures, &shell);
    }
}
