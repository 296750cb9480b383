#include "model/walls/uq-ground.h"

UqPolyline *
uq_ground_window_line (const UqGround *self)
{
  g_autoptr (UqPath) path = uq_path_new ();
  g_autoptr (GPtrArray) lines = NULL;

  uq_path_add_rect (path, self->window);
  lines = uq_path_list_polylines (path);
  return uq_polyline_subdivide (lines->pdata[0], 1);
}

static void
add_grid_outlines (UqGround *self)
{
  g_autoptr (GPtrArray) loops = uq_path_list_polylines (self->grid.floor);
  g_autoptr (UqPolyline) window = uq_ground_window_line (self);

  for (guint i = 0; i < loops->len; i++)
    uq_piece_rows_add (&self->outlines, loops->pdata[i], UQ_OWNER_GRID);
  uq_piece_rows_add (&self->outlines, window, UQ_OWNER_WINDOW);
}

/* The cells are traced in all of @wide, and the figures only as far as @margin round its core. */
static UqGround *
make_ground (const UqLevel *level, UqRect wide, int margin)
{
  UqGround *self = g_new (UqGround, 1);
  UqRect core = uq_rect_grow (wide, -UQ_WALLS_REACH);
  UqRect window = uq_rect_grow (wide, margin - UQ_WALLS_REACH);

  level = uq_level_drawn (level);
  window = uq_rect_intersect (window, uq_rect_grow (level->bounds, 1));
  *self = (UqGround){
    .level = level,
    .window = window,
    .core = core,
    .grid = uq_grid_walls_trace (level, wide),
    .figures = uq_store_find_reaching (&level->figures, window),
    .lines = uq_polylines_new (),
    .portals = uq_store_find_reaching (&level->portals, window),
    .outlines = uq_piece_rows_new (window),
  };

  add_grid_outlines (self);
  UQ_FOR_EACH_FOUND (UqFigure, figure, self->figures)
    {
      g_autoptr (UqPolyline) outline = uq_figure_outline (figure);
      UqPolyline *line = uq_polyline_subdivide (outline, 1);

      if (uq_figure_kind_makes_floor (figure->kind))
        uq_piece_rows_add (&self->outlines, line, (int) self->lines->len);
      g_ptr_array_add (self->lines, line);
    }
  return self;
}

UqGround *
uq_ground_new (const UqLevel *level, UqRect window)
{
  return make_ground (level, window, UQ_WALLS_REACH);
}

UqGround *
uq_ground_new_for_core (const UqLevel *level, UqRect window)
{
  return make_ground (level, window, UQ_WALLS_REACH / 2);
}

void
uq_ground_free (UqGround *self)
{
  uq_walls_clear (&self->grid);
  g_ptr_array_unref (self->figures);
  g_ptr_array_unref (self->lines);
  g_ptr_array_unref (self->portals);
  uq_piece_rows_clear (&self->outlines);
  g_free (self);
}

/* A round or rough wall bulges into the rock, where the floor belongs to the nearest floor cell. */
static UqId
find_grid_area (const UqLevel *level, UqVector point)
{
  UqPoint own = uq_vector_cell (point);
  UqRect around = uq_rect_grow (uq_rect_of_cell (own), 1);
  double least = G_MAXDOUBLE;
  UqId area = 0;

  if (uq_terrain_is_walled (uq_level_terrain (level, own)))
    return uq_level_area_id (level, own);
  UQ_FOR_EACH_CELL (cell, around)
    {
      double distance = uq_vector_distance (uq_cell_middle (cell), point);

      if (distance < least && uq_terrain_is_walled (uq_level_terrain (level, cell)))
        {
          least = distance;
          area = uq_level_area_id (level, cell);
        }
    }
  return area;
}

/* Changes @spot for a point that lies within the outline of @owner. A room takes over the floor
 * that it covers, but a corridor only digs where there is none. */
static void
cover (const UqGround *self, int owner, UqVector point, UqGroundSpot *spot)
{
  const UqFigure *figure = owner >= 0 ? self->figures->pdata[owner] : NULL;
  const UqArea *area = figure != NULL ? uq_level_area (self->level, figure->area) : NULL;

  if (owner == UQ_OWNER_GRID)
    *spot = (UqGroundSpot){ .is_floor = TRUE, .area = find_grid_area (self->level, point) };
  else if (figure == NULL)
    return;
  else if (figure->kind == UQ_FIGURE_ROCK)
    *spot = (UqGroundSpot){ .figure = figure };
  else if (!spot->is_floor || (area != NULL && area->kind == UQ_AREA_ROOM))
    *spot =
        (UqGroundSpot){ .is_floor = TRUE, .area = area != NULL ? area->id : 0, .figure = figure };
}

/* A row has its pieces in the order of their owners, so one pass counts the winding of each. */
UqGroundSpot
uq_ground_at (const UqGround *self, UqVector point)
{
  const GArray *row = uq_piece_rows_at (&self->outlines, point.y);
  UqGroundSpot spot = { 0 };
  int owner = UQ_OWNER_GRID;
  int winding = 0;

  if (!uq_rect_contains (self->window, uq_vector_cell (point)))
    return spot;
  UQ_FOR_EACH_IN (UqRowPiece, piece, row)
    {
      if (piece->owner != owner)
        {
          if (winding != 0)
            cover (self, owner, point, &spot);
          owner = piece->owner;
          winding = 0;
        }
      winding += uq_piece_winding (piece->from, piece->to, point);
    }
  if (winding != 0)
    cover (self, owner, point, &spot);
  return spot;
}

gboolean
uq_ground_is_open (const UqGround *self, UqVector point)
{
  return uq_ground_at (self, point).is_floor
         || uq_cell_is_land (uq_vector_cell (point), self->level);
}

UqGroundSpot
uq_ground_probe (const UqLevel *level, UqVector point)
{
  g_autoptr (UqGround) ground = uq_ground_new (
      level, uq_rect_grow (uq_rect_of_cell (uq_vector_cell (point)), UQ_WALLS_REACH));

  return uq_ground_at (ground, point);
}
