/* Takes away what lay on floor that has been hidden, or in the rock beside it. */

#include "model/views/uq-hiding.h"

#include "model/figures/uq-flat.h"

/* Lengths are in cells. */
#define PROBE_DISTANCE 0.03
#define RIM_SAMPLE_SPACING 0.25
#define SHORTEST_CUT 0.01

/* How far from a thing in the rock the nearest floor is searched for, in cells. */
enum
{
  FLOOR_SEARCH_REACH = 32
};

/* The grass that was under a hidden building is not that building's floor. */
static gboolean
is_kept (const UqLevel *original, const UqLevel *shown, UqPoint cell)
{
  if (uq_flat_is_covered (original, cell) && uq_cell_is_outdoor (cell, shown))
    return uq_level_area_id (original, cell) == uq_level_area_id (shown, cell);
  return !uq_level_is_solid (shown, cell);
}

/* Looks at the square ring of cells at @distance from @middle. Adds the number of its floor cells
 * to @floor, and the number of those that are shown to @kept. */
static void
count_ring (const UqLevel *original, const UqLevel *shown, UqPoint middle, int distance, int *floor,
            int *kept)
{
  for (int y = -distance; y <= distance; y++)
    {
      /* Between the top and bottom rows, only the two ends of a row are on the ring. */
      int step = ABS (y) == distance ? 1 : 2 * distance;

      for (int x = -distance; x <= distance; x += step)
        {
          UqPoint cell = uq_point_add (middle, (UqPoint){ x, y });

          if (uq_level_is_solid (original, cell))
            continue;
          (*floor)++;
          if (is_kept (original, shown, cell))
            (*kept)++;
        }
    }
}

static gboolean
is_beside_hidden_floor (const UqLevel *original, const UqLevel *shown, UqPoint cell)
{
  int floor = 0;
  int kept = 0;

  count_ring (original, shown, cell, 0, &floor, &kept);
  count_ring (original, shown, cell, 1, &floor, &kept);
  return kept < floor;
}

/* A curved or slanted wall runs through cells, so there the very point decides. */
static gboolean
may_be_cut_by_wall (const UqLevel *level, UqPoint cell)
{
  UqRect around = uq_rect_grow (uq_rect_of_cell (cell), 1);

  UQ_FOR_EACH_CELL (other, around)
    {
      const UqArea *area = uq_level_area_at (level, other);

      if (area != NULL && (area->outline != UQ_OUTLINE_SQUARE || uq_flat_is_covered (level, other)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_rock_figure (const UqLevel *level, UqPoint cell)
{
  g_autoptr (GPtrArray) figures = uq_store_find_reaching (&level->figures, uq_rect_of_cell (cell));

  UQ_FOR_EACH_FOUND (UqFigure, figure, figures)
    if (figure->kind == UQ_FIGURE_ROCK)
      return TRUE;
  return FALSE;
}

gboolean
uq_hiding_keeps_place (const UqLevel *original, const UqLevel *shown, gboolean is_part,
                       UqPosition position)
{
  UqPoint cell = uq_position_cell (position);
  /* A thing on a grid line stands on the squares to both sides. */
  UqPoint cell_before = uq_position_cell_before (position);
  int floor = 0;
  int kept = 0;

  if (is_beside_hidden_floor (original, shown, cell)
      && (may_be_cut_by_wall (original, cell) || has_rock_figure (shown, cell)))
    {
      UqGroundSpot before = uq_ground_probe (original, uq_position_vector (position));
      UqGroundSpot after = uq_ground_probe (shown, uq_position_vector (position));
      gboolean is_newly_in_rock = before.figure == NULL && after.figure != NULL && !after.is_floor;

      if (before.is_floor || is_newly_in_rock)
        return after.is_floor;
    }

  if (uq_level_is_solid (original, cell) && !uq_level_is_solid (original, cell_before))
    cell = cell_before;
  for (int distance = 0; distance <= FLOOR_SEARCH_REACH; distance++)
    {
      count_ring (original, shown, cell, distance, &floor, &kept);
      if (floor > 0)
        return kept == floor;
    }
  return !is_part;
}

/* The ground before and after hiding. */
typedef struct
{
  const UqHiding *hiding;
  UqGround *before;
  UqGround *after;
  UqLevel *flat_after;
} Comparison;

static gboolean
is_gone (const Comparison *comparison, UqVector point)
{
  if (uq_ground_at (comparison->before, point).is_floor)
    return !uq_ground_at (comparison->after, point).is_floor;
  return uq_ground_is_open (comparison->before, point)
         && !uq_ground_is_open (comparison->after, point);
}

/* A line goes if the floor on either side of it is gone. A wall is drawn there anyway. */
static gboolean
keeps_place (UqLinePlace place, gconstpointer data)
{
  const Comparison *comparison = data;
  UqVector left = uq_line_place_beside (place, -PROBE_DISTANCE);
  UqVector right = uq_line_place_beside (place, PROBE_DISTANCE);

  if (is_gone (comparison, left) || is_gone (comparison, right))
    return FALSE;
  if (uq_ground_is_open (comparison->after, left) || uq_ground_is_open (comparison->after, right))
    return TRUE;
  return uq_hiding_keeps_place (comparison->hiding->before, comparison->flat_after,
                                comparison->hiding->is_part, uq_vector_position (place.point));
}

static void
cut_course (const Comparison *comparison, const UqFigure *figure)
{
  g_autoptr (UqPolyline) course = uq_figure_course (figure);
  g_autoptr (GPtrArray) parts = uq_polyline_filter (course, keeps_place, comparison);
  gboolean is_whole =
      parts->len == 1
      && uq_polyline_length (parts->pdata[0]) > uq_polyline_length (course) - SHORTEST_CUT;
  UqFigure part = *figure;

  if (is_whole)
    return;

  /* A cross or an arrowhead would mark the place where the line was cut off. */
  part.tip = UQ_TIP_NONE;
  uq_hiding_replace (comparison->hiding->level, part, parts);
}

/* Whether any floor or open ground that is shown lies at the rim of @figure, or within it. */
static gboolean
touches_shown_ground (const Comparison *comparison, const UqFigure *figure)
{
  g_autoptr (UqPolyline) outline = uq_figure_outline (figure);
  g_autoptr (GArray) places = uq_polyline_sample (outline, RIM_SAMPLE_SPACING);
  gboolean is_rock = figure->kind == UQ_FIGURE_ROCK;
  UqRect cells = uq_rect_intersect (uq_figure_cells (figure), comparison->hiding->level->bounds);

  UQ_FOR_EACH_IN (UqLinePlace, place, places)
    if (uq_ground_is_open (
            comparison->after,
            uq_line_place_beside (*place, is_rock ? -PROBE_DISTANCE : PROBE_DISTANCE)))
      return TRUE;
  UQ_FOR_EACH_CELL (cell, cells)
    if (!uq_level_is_solid (is_rock ? comparison->hiding->level : comparison->flat_after, cell)
        && uq_polyline_contains (outline, uq_cell_middle (cell)))
      return TRUE;
  return FALSE;
}

static gboolean
keeps_underpass (const Comparison *comparison, const UqFigure *figure)
{
  g_autoptr (UqPolyline) course = uq_figure_course (figure);

  return uq_ground_at (comparison->after, uq_polyline_at (course, 0)).is_floor
         && uq_ground_at (comparison->after, uq_polyline_last (course)).is_floor;
}

/* An underpass with nothing left above it would mark the place of what is hidden. */
static void
raise_if_uncovered (const Comparison *comparison, const UqFigure *figure)
{
  g_autoptr (UqPolyline) course = uq_figure_course (figure);
  g_autoptr (GArray) places = uq_polyline_sample (course, RIM_SAMPLE_SPACING);
  UqFigure passage = *figure;

  UQ_FOR_EACH_IN (UqLinePlace, place, places)
    {
      UqGroundSpot spot = uq_ground_at (comparison->after, place->point);

      if (spot.is_floor && spot.area != figure->area)
        return;
    }
  passage.kind = UQ_FIGURE_FLOOR;
  uq_figure_measure (&passage);
  uq_store_put (&comparison->hiding->level->figures, &passage);
}

static gboolean
keeps_portal (const Comparison *comparison, const UqPortal *portal)
{
  UqVector middle = uq_position_vector (portal->position);
  UqVector across =
      uq_vector_scale (uq_portal_swing (portal), uq_portal_depth (portal) + PROBE_DISTANCE);
  UqVector front = uq_vector_add (middle, across);
  UqVector back = uq_vector_sub (middle, across);

  /* In a view of some rooms, a door that leads to the others stays. */
  if (!comparison->hiding->is_part && (is_gone (comparison, front) || is_gone (comparison, back)))
    return FALSE;
  if (uq_ground_is_open (comparison->after, front) || uq_ground_is_open (comparison->after, back))
    return TRUE;
  return keeps_place ((UqLinePlace){ middle, uq_portal_along (portal) }, comparison);
}

static void
hide_if_stranded (const Comparison *comparison, const UqFigure *figure)
{
  gboolean is_shown = TRUE;

  if (figure->kind == UQ_FIGURE_FLOOR)
    return;
  if (figure->kind == UQ_FIGURE_UNDERPASS)
    is_shown = keeps_underpass (comparison, figure);
  else if (figure->kind == UQ_FIGURE_ROCK
           || (figure->is_closed && !uq_figure_kind_is_line (figure->kind)))
    is_shown = touches_shown_ground (comparison, figure);
  else
    cut_course (comparison, figure);
  if (!is_shown)
    uq_store_remove (&comparison->hiding->level->figures, figure->id);
  else if (figure->kind == UQ_FIGURE_UNDERPASS)
    raise_if_uncovered (comparison, figure);
}

void
uq_hide_stranded_figures (const UqHiding *self)
{
  UqRect window = uq_rect_grow (self->before->bounds, 1);
  g_autoptr (UqLevel) after = NULL;
  Comparison comparison = { .hiding = self };

  if (!uq_level_has_figures (self->level))
    return;
  after = uq_level_copy (self->level);
  comparison.before = uq_ground_new (self->before, window);
  comparison.after = uq_ground_new (after, window);
  comparison.flat_after = uq_flat_new (after);

  UQ_FOR_EACH_FIGURE (figure, after)
    hide_if_stranded (&comparison, figure);
  UQ_FOR_EACH_PORTAL (portal, after)
    if (!keeps_portal (&comparison, portal))
      uq_store_remove (&self->level->portals, portal->id);

  uq_ground_free (comparison.before);
  uq_ground_free (comparison.after);
  uq_level_free (comparison.flat_after);
}
