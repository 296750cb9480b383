#include "model/figures/uq-flat-floor.h"

#define COURSE_STEP 0.2   /* in cells */
#define CORNER_INSET 0.02 /* of the way from a corner to the middle of its cell */

static UqFlatCell
look_at_middle (const UqDerivation *self, UqPoint cell)
{
  UqCell drawn = uq_level_cell (self->level, cell);
  UqFlatCell state = { .terrain = drawn.terrain,
                       .area = drawn.area,
                       .point = uq_vector_add (uq_cell_middle (cell), UQ_GROUND_NUDGE) };
  UqGroundSpot spot = uq_ground_at (self->ground, state.point);

  if (spot.figure == NULL)
    {
      state.is_off_floor = uq_flat_cell_is_floor (&state) && !spot.is_floor;
      return state;
    }
  if (!spot.is_floor && uq_terrain_is_outdoor (state.terrain))
    return state;
  state.area = spot.area;
  state.is_in_figure = spot.is_floor;
  if (!spot.is_floor)
    state.terrain = UQ_TERRAIN_SOLID;
  else if (!uq_flat_cell_is_floor (&state))
    state.terrain = UQ_TERRAIN_FLOOR;
  return state;
}

/* Makes floor of @cell, if it is none yet and there is floor at @point. */
static void
take_as_floor (const UqDerivation *self, UqPoint cell, UqVector point)
{
  UqFlatCell *state = uq_derivation_cell (self, cell);
  UqGroundSpot spot;

  if (state == NULL || uq_flat_cell_is_floor (state))
    return;
  spot = uq_ground_at (self->ground, point);
  if (spot.is_floor)
    *state = (UqFlatCell){ .terrain = UQ_TERRAIN_FLOOR, .area = spot.area, .point = point };
}

static void
cover_cell (UqFlatCell *state, UqFigureKind kind)
{
  gboolean is_outdoors;

  if (state == NULL || state->terrain == UQ_TERRAIN_SOLID)
    return;
  is_outdoors = uq_terrain_is_outdoor (state->terrain);
  if (kind == UQ_FIGURE_ROAD && is_outdoors && state->terrain != UQ_TERRAIN_POND)
    state->terrain = UQ_TERRAIN_SAND;
  else if (kind == UQ_FIGURE_WATER)
    state->terrain = is_outdoors ? UQ_TERRAIN_POND : UQ_TERRAIN_WATER;
  else if (kind == UQ_FIGURE_CHASM)
    state->terrain = UQ_TERRAIN_PIT;
  else if (kind == UQ_FIGURE_BRIDGE)
    {
      state->terrain = is_outdoors ? UQ_TERRAIN_SAND : UQ_TERRAIN_FLOOR;
      state->is_bridged = TRUE;
    }
}

/* Gives an open figure every cell along its course, each of which shares an edge with the last. */
static void
follow_course (const UqDerivation *self, const UqFigure *figure)
{
  g_autoptr (UqPolyline) course = uq_figure_course (figure);
  g_autoptr (UqPolyline) steps = uq_polyline_subdivide (course, COURSE_STEP);
  UqPoint last = uq_vector_cell (uq_vector_add (uq_polyline_at (steps, 0), UQ_GROUND_NUDGE));

  UQ_FOR_EACH_IN (UqVector, step, steps)
    {
      UqVector point = uq_vector_add (*step, UQ_GROUND_NUDGE);
      UqPoint cell = uq_vector_cell (point);
      const UqPoint taken[] = { { cell.x, last.y }, cell };

      for (guint i = 0; i < G_N_ELEMENTS (taken); i++)
        if (figure->kind == UQ_FIGURE_FLOOR)
          take_as_floor (self, taken[i], point);
        else
          cover_cell (uq_derivation_cell (self, taken[i]), figure->kind);
      last = cell;
    }
}

/* Whether both cells are floor, and a way leads from one to the other within them. */
static gboolean
are_joined (const UqDerivation *self, UqPoint first, UqPoint second)
{
  const UqFlatCell *from = uq_derivation_cell (self, first);
  const UqFlatCell *to = uq_derivation_cell (self, second);
  g_autoptr (UqPolyline) way = NULL;

  if (uq_flat_cell_is_floor (from) && uq_flat_cell_is_floor (to))
    way = uq_derivation_find_way (self, uq_rect_spanning (first, second), from, to);
  return way != NULL;
}

/* Takes a cell between the diagonal neighbours @upper and @lower, if figures of rock leave a way
 * only through that. */
static void
join_past_rock (const UqDerivation *self, UqPoint upper, UqPoint lower)
{
  const UqPoint between[] = { { upper.x, lower.y }, { lower.x, upper.y } };
  UqRect block = uq_rect_spanning (upper, lower);
  UqVector corner = { block.x + 1, block.y + 1 };
  g_autoptr (UqPolyline) way = NULL;

  if (uq_flat_cell_is_floor (uq_derivation_cell (self, between[0]))
      && uq_flat_cell_is_floor (uq_derivation_cell (self, between[1])))
    return;
  if (!uq_derivation_has_rock_figure (self, block))
    return;
  for (guint i = 0; i < G_N_ELEMENTS (between); i++)
    if (are_joined (self, upper, between[i]) && are_joined (self, between[i], lower))
      return;

  way = uq_derivation_find_way (self, block, uq_derivation_cell (self, upper),
                                uq_derivation_cell (self, lower));
  if (way == NULL)
    return;
  UQ_FOR_EACH_IN (UqVector, point, way)
    if (!uq_flat_cell_is_floor (uq_derivation_cell (self, uq_vector_cell (*point))))
      {
        take_as_floor (self, uq_vector_cell (*point), *point);
        return;
      }

  /* The way passes right over the corner that all four cells share. */
  for (guint i = 0; i < G_N_ELEMENTS (between); i++)
    if (!uq_flat_cell_is_floor (uq_derivation_cell (self, between[i]))
        && !uq_level_is_solid (self->level, between[i]))
      {
        take_as_floor (self, between[i],
                       uq_vector_mix (corner, uq_cell_middle (between[i]), CORNER_INSET));
        return;
      }
}

/* Joins two cells of a figure that touch only at the top left corner of @cell, if there is floor at
 * that corner. */
static void
join_diagonals (const UqDerivation *self, UqPoint cell)
{
  for (int west = 0; west <= 1; west++)
    {
      UqPoint upper_cell = { cell.x - west, cell.y - 1 };
      UqPoint lower_cell = { cell.x - 1 + west, cell.y };
      const UqFlatCell *upper = uq_derivation_cell (self, upper_cell);
      const UqFlatCell *lower = uq_derivation_cell (self, lower_cell);
      UqPoint between = { cell.x - west, cell.y };
      gboolean may_take;

      if (!uq_flat_cell_is_floor (upper) || !uq_flat_cell_is_floor (lower))
        continue;
      /* Cells of the grid count too, where a figure of rock has cut off the way between them. */
      may_take =
          (upper->is_in_figure && lower->is_in_figure) || !uq_level_is_solid (self->level, between);
      if (may_take
          && !uq_flat_cell_is_floor (
              uq_derivation_cell (self, (UqPoint){ lower_cell.x, upper_cell.y })))
        take_as_floor (self, between, uq_vector_add (uq_point_vector (cell), UQ_GROUND_NUDGE));
      join_past_rock (self, upper_cell, lower_cell);
    }
}

/* Rock may leave a way that runs along a line of the grid, and misses the middles on both sides. */
static void
follow_grid_lines (const UqDerivation *self, UqPoint cell)
{
  const UqSide sides[] = { { cell, UQ_NORTH }, { cell, UQ_WEST } };

  if (!uq_terrain_is_walled (uq_level_terrain (self->level, cell))
      || uq_flat_cell_is_floor (uq_derivation_cell (self, cell)))
    return;
  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      UqVector beyond = uq_vector_add (uq_cell_middle (uq_side_beyond (sides[i])), UQ_GROUND_NUDGE);
      UqGroundSpot spot = uq_ground_at (self->ground, beyond);

      if (spot.figure != NULL && !spot.is_floor)
        take_as_floor (self, cell, uq_vector_add (uq_side_middle (sides[i]), UQ_GROUND_NUDGE));
    }
}

static void
find_floor (const UqDerivation *self)
{
  UQ_FOR_EACH_CELL (cell, self->window)
    self->states[uq_rect_index (self->window, cell)] = look_at_middle (self, cell);
  UQ_FOR_EACH_FOUND (UqFigure, figure, self->ground->figures)
    if (figure->kind == UQ_FIGURE_FLOOR && uq_figure_is_band (figure))
      {
        follow_course (self, figure);
        g_ptr_array_add (self->courses, uq_figure_course (figure));
      }
  UQ_FOR_EACH_CELL (cell, self->window)
    follow_grid_lines (self, cell);
  UQ_FOR_EACH_CELL (cell, self->window)
    join_diagonals (self, cell);
}

static void
cover_floor (const UqDerivation *self, UqFigureKind kind)
{
  for (guint i = 0; i < self->ground->figures->len; i++)
    {
      const UqFigure *figure = self->ground->figures->pdata[i];
      UqRect cells = uq_rect_intersect (uq_figure_cells (figure), self->window);

      if (figure->kind != kind)
        continue;
      UQ_FOR_EACH_CELL (cell, cells)
        {
          UqFlatCell *state = uq_derivation_cell (self, cell);

          if (state != NULL && uq_polyline_contains (self->ground->lines->pdata[i], state->point))
            cover_cell (state, kind);
        }
      if (uq_figure_is_band (figure))
        follow_course (self, figure);
    }
}

void
uq_flat_floor_find (const UqDerivation *self)
{
  static const UqFigureKind covers[] = { UQ_FIGURE_ROAD, UQ_FIGURE_WATER, UQ_FIGURE_CHASM,
                                         UQ_FIGURE_BRIDGE };

  find_floor (self);
  for (guint i = 0; i < G_N_ELEMENTS (covers); i++)
    cover_floor (self, covers[i]);
}
