#include "edit/figures/uq-draw-figure.h"

#include "base/geometry/uq-cells.h"
#include "base/geometry/uq-contour.h"
#include "edit/figures/uq-fit-portal.h"
#include "model/figures/uq-flat.h"
#include "model/walls/uq-walls.h"

/* Lengths are in cells. */
#define LOOP_TOLERANCE 0.02
#define LINE_REACH 0.22 /* how near to a line counts as on it */
#define PIN_REACH 0.45
#define SAMPLE_SPACING 0.25
#define ROCK_ABOVE_UNDERPASS 0.3 /* between the end of the open passage and the floor above */
#define CUT_TOLERANCE 0.01
#define PORTAL_REACH 0.4 /* how near to a figure's line a portal is in it */

static UqFigure
make_shape (UqFigureKind kind, gboolean is_smooth, UqBuild build)
{
  return (UqFigure){
    .kind = kind, .is_closed = TRUE, .is_smooth = is_smooth, .is_rough = build == UQ_BUILD_ROUGH
  };
}

static UqPolyline *
outline_with (UqFigure figure, const GArray *vertices)
{
  g_autofree char *text = uq_figure_set_vertices (&figure, vertices);

  return uq_figure_outline (&figure);
}

static gboolean
stands_on_open_ground (const UqLevel *level, const UqPolyline *outline)
{
  g_autoptr (GArray) places = uq_polyline_sample (outline, 1);

  UQ_FOR_EACH_IN (UqLinePlace, place, places)
    if (uq_cell_is_outdoor (uq_vector_cell (place->point), level))
      return TRUE;
  return FALSE;
}

/* Returns the area that has most of the floor along @outline, or 0. */
static UqId
find_overlapped (const UqLevel *level, const UqPolyline *outline)
{
  g_autoptr (UqLevel) flat = uq_flat_new (level);
  g_autoptr (GArray) places = uq_polyline_sample (outline, SAMPLE_SPACING);
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  UqId best = 0;
  guint most = 0;

  UQ_FOR_EACH_IN (UqLinePlace, place, places)
    for (int side = -1; side <= 1; side += 2)
      {
        UqId area = uq_level_area_id (
            flat, uq_vector_cell (uq_line_place_beside (*place, side * SAMPLE_SPACING)));
        guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, GUINT_TO_POINTER (area))) + 1;

        g_hash_table_insert (counts, GUINT_TO_POINTER (area), GUINT_TO_POINTER (count));
        if (area != 0 && count > most)
          {
            most = count;
            best = area;
          }
      }
  return best;
}

/* Puts @figure as the first floor of a new @area, or else leaves the level as it is. */
static UqId
put_with_area (UqLevel *level, UqFigure figure, const GArray *vertices, UqArea area)
{
  figure.area = level->areas.last_id + 1;
  if (uq_level_put_figure (level, figure, vertices) == 0)
    return 0;
  return uq_level_put_area (level, &area);
}

UqId
uq_draw_shaped_room (UqLevel *level, const GArray *vertices, gboolean is_smooth, UqBuild build)
{
  UqFigure figure = make_shape (UQ_FIGURE_FLOOR, is_smooth, build);
  g_autoptr (UqPolyline) outline = outline_with (figure, vertices);
  UqArea room = {
    .number = uq_level_next_number (level),
    .outline = build == UQ_BUILD_ROUGH ? UQ_OUTLINE_CAVE : UQ_OUTLINE_SQUARE,
    .is_built = build == UQ_BUILD_BUILT
                || (build == UQ_BUILD_DUG && stands_on_open_ground (level, outline)),
  };

  return put_with_area (level, figure, vertices, room);
}

UqId
uq_draw_addition (UqLevel *level, const GArray *vertices, gboolean is_smooth, UqBuild build)
{
  UqFigure figure = make_shape (UQ_FIGURE_FLOOR, is_smooth, build);
  g_autoptr (UqPolyline) outline = outline_with (figure, vertices);

  figure.area = find_overlapped (level, outline);
  if (figure.area == 0)
    return uq_draw_shaped_room (level, vertices, is_smooth, build);
  return uq_level_put_figure (level, figure, vertices) != 0 ? figure.area : 0;
}

UqId
uq_draw_rock (UqLevel *level, const GArray *vertices, gboolean is_smooth, UqBuild build)
{
  UqFigure figure = make_shape (UQ_FIGURE_ROCK, is_smooth, build);
  g_autoptr (UqPolyline) outline = outline_with (figure, vertices);

  figure.area = find_overlapped (level, outline);
  return uq_level_put_figure (level, figure, vertices) != 0 ? figure.area : 0;
}

static UqId
put_passage (UqLevel *level, UqFigure passage, const GArray *vertices)
{
  UqArea corridor = { .kind = UQ_AREA_CORRIDOR,
                      .outline = passage.is_rough ? UQ_OUTLINE_CAVE : UQ_OUTLINE_SQUARE };

  if (passage.area == 0)
    return put_with_area (level, passage, vertices, corridor);
  return uq_level_put_figure (level, passage, vertices) != 0 ? passage.area : 0;
}

static void
add_doors (UqLevel *level, UqId corridor)
{
  g_autoptr (GPtrArray) figures = uq_figures_of_area (level, corridor);
  UqRect cells = { 0 };

  UQ_FOR_EACH_FOUND (UqFigure, figure, figures)
    cells = uq_rect_union (cells, uq_figure_cells (figure));
  uq_portals_close_seams (level, corridor, cells);
}

UqId
uq_draw_passage (UqLevel *level, UqFigure passage, const GArray *vertices, gboolean with_doors)
{
  UqId corridor;

  passage.kind = UQ_FIGURE_FLOOR;
  corridor = put_passage (level, passage, vertices);
  if (corridor != 0 && with_doors)
    add_doors (level, corridor);
  return corridor;
}

typedef struct
{
  const UqGround *ground;
  double half_width;
} Clearance;

/* Whether the passage could end at @place, and not break into any floor. */
static gboolean
is_clear (UqLinePlace place, gconstpointer data)
{
  const Clearance *clearance = data;

  for (int ahead = -2; ahead <= 2; ahead++)
    for (int side = -1; side <= 1; side++)
      {
        UqVector point = uq_line_place_beside (place, side * clearance->half_width);

        point = uq_vector_add_scaled (point, place.along,
                                      ahead * (clearance->half_width + ROCK_ABOVE_UNDERPASS) / 2);
        if (uq_ground_at (clearance->ground, point).is_floor)
          return FALSE;
      }
  return TRUE;
}

static UqId
put_stretch (UqLevel *level, UqFigure passage, UqFigureKind kind, const UqPolyline *course,
             double from, double to)
{
  g_autoptr (UqPolyline) stretch = uq_polyline_part (course, from, to);
  g_autoptr (UqPolyline) simple = uq_polyline_simplify (stretch, CUT_TOLERANCE);
  g_autoptr (GArray) vertices = uq_vertices_of_line (simple);

  passage.kind = kind;
  passage.is_smooth = FALSE;
  return put_passage (level, passage, vertices);
}

/* The passage is open from its start through the first clear stretch, and from the last one to its
 * end. It runs beneath whatever lies between two clear stretches. */
UqId
uq_draw_underpass (UqLevel *level, UqFigure passage, const GArray *vertices, gboolean with_doors)
{
  UqFigure whole = passage;
  g_autofree char *text = uq_figure_set_vertices (&whole, vertices);
  g_autoptr (UqPolyline) course = uq_figure_course (&whole);
  g_autoptr (UqGround) ground =
      uq_ground_new (level, uq_rect_grow (uq_figure_cells (&whole), UQ_WALLS_REACH));
  Clearance clearance = { ground, passage.width / 2.0 / UQ_UNITS };
  g_autoptr (GPtrArray) clear = uq_polyline_filter (course, is_clear, &clearance);
  double start = 0;

  if (clear->len < 2)
    return uq_draw_passage (level, passage, vertices, with_doors);
  for (guint i = 1; i < clear->len; i++)
    {
      double dive = uq_polyline_nearest (course, uq_polyline_last (clear->pdata[i - 1])).distance;
      double rise = uq_polyline_nearest (course, uq_polyline_at (clear->pdata[i], 0)).distance;

      passage.area = put_stretch (level, passage, UQ_FIGURE_FLOOR, course, start, dive);
      put_stretch (level, passage, UQ_FIGURE_UNDERPASS, course, dive, rise);
      start = rise;
    }
  put_stretch (level, passage, UQ_FIGURE_FLOOR, course, start, G_MAXDOUBLE);
  if (passage.area != 0 && with_doors)
    add_doors (level, passage.area);
  return passage.area;
}

UqPolyline *
uq_draw_merge_loops (const UqPath *path)
{
  g_autoptr (GPtrArray) loops = uq_path_list_polylines (path);
  UqPolyline *merged = uq_polyline_new ();

  for (guint i = 0; i < loops->len; i++)
    {
      g_autoptr (UqPolyline) simple = uq_polyline_simplify (loops->pdata[i], LOOP_TOLERANCE);

      /* The loop may have started in the middle of a straight wall. */
      if (simple->len > 4
          && uq_vector_length (uq_vector_off_line (uq_polyline_at (simple, 0),
                                                   uq_polyline_at (simple, 1),
                                                   uq_polyline_at (simple, simple->len - 2)))
                 < LOOP_TOLERANCE)
        {
          g_array_remove_index (simple, 0);
          g_array_index (simple, UqVector, simple->len - 1) = uq_polyline_at (simple, 0);
        }
      uq_polyline_add_loop (merged, simple);
    }
  return merged;
}

static gboolean
is_in_set (UqPoint cell, gconstpointer cells)
{
  return uq_cells_has (cells, cell);
}

void
uq_draw_erase_figures (UqLevel *level, const GArray *cells)
{
  g_autoptr (UqLevel) flat = uq_flat_new (level);
  g_autoptr (UqCells) erased = NULL;
  g_autoptr (UqPath) path = NULL;
  g_autoptr (UqPolyline) outline = NULL;
  g_autoptr (GArray) vertices = NULL;
  gboolean meets_figure = FALSE;

  if (flat->drawn == NULL)
    return;
  erased = uq_cells_new (level->bounds);
  UQ_FOR_EACH_IN (UqPoint, cell, cells)
    {
      uq_cells_add (erased, *cell);
      if (!uq_level_is_solid (flat, *cell) && uq_flat_is_covered (flat, *cell))
        meets_figure = TRUE;
    }
  if (!meets_figure)
    return;

  path = uq_contour_square (erased->extent, is_in_set, erased);
  outline = uq_draw_merge_loops (path);
  vertices = uq_vertices_of_line (outline);
  uq_draw_rock (level, vertices, FALSE, UQ_BUILD_DUG);
}

/* Returns where @point goes if it keeps its place along the nearest edge. */
static UqVector
follow_edges (const UqFigure *figure, const GArray *old, const GArray *new, UqVector point)
{
  guint n_edges = figure->is_closed ? old->len : old->len - 1;
  double least = G_MAXDOUBLE;
  UqVector result = point;

  for (guint i = 0; i < n_edges && old->len == new->len; i++)
    {
      UqVector from = uq_vertices_at (old, i);
      UqVector to = uq_vertices_at (old, i + 1);
      UqVector offset = uq_vector_off_line (point, from, to);
      double share = uq_vector_distance (from, uq_vector_sub (point, offset))
                     / MAX (uq_vector_distance (from, to), LOOP_TOLERANCE);

      if (uq_vector_length (offset) >= least)
        continue;
      least = uq_vector_length (offset);
      result = uq_vector_add (
          uq_vector_mix (uq_vertices_at (new, i), uq_vertices_at (new, i + 1), share), offset);
    }
  return result;
}

static gboolean
holds_portal (const UqFigure *figure, const UqPolyline *outline, const UqPortal *portal)
{
  UqVector middle = uq_position_vector (portal->position);

  if (uq_vector_distance (uq_polyline_nearest (outline, middle).point, middle) < PORTAL_REACH)
    return TRUE;
  return figure->kind == UQ_FIGURE_FLOOR && uq_figure_is_band (figure)
         && uq_polyline_contains (outline, middle);
}

void
uq_draw_reshape (UqLevel *level, UqFigure figure, const GArray *vertices)
{
  g_autoptr (UqLevel) before = uq_level_copy (level);
  const UqFigure *old = uq_level_figure (before, figure.id);
  g_autoptr (GArray) old_vertices = uq_figure_list_vertices (old);
  g_autoptr (UqPolyline) outline = uq_figure_outline (old);
  g_autoptr (GPtrArray) portals = uq_store_find_reaching (&before->portals, uq_figure_cells (old));

  if (uq_level_put_figure (level, figure, vertices) == 0 || outline->len == 0)
    return;
  if (!uq_figure_kind_makes_floor (figure.kind) && !uq_figure_kind_is_line (figure.kind))
    return;
  UQ_FOR_EACH_FOUND (UqPortal, portal, portals)
    {
      UqVector place =
          follow_edges (old, old_vertices, vertices, uq_position_vector (portal->position));
      gboolean stays =
          uq_vector_distance (place, uq_position_vector (portal->position)) < LOOP_TOLERANCE;
      UqSeat seat =
          holds_portal (old, outline, portal) ? uq_portal_find_seat (before, portal) : UQ_SEAT_NONE;

      if (seat == UQ_SEAT_WALL && stays && uq_portal_find_seat (level, portal) == seat)
        continue;
      uq_portal_reseat (level, portal->id, seat, place);
    }
}

static gboolean
is_hit (const UqLevel *level, const UqFigure *figure, UqVector point)
{
  g_autoptr (UqPolyline) outline = uq_figure_outline (figure);
  double distance = outline->len > 0
                        ? uq_vector_distance (uq_polyline_nearest (outline, point).point, point)
                        : G_MAXDOUBLE;

  if (figure->kind == UQ_FIGURE_PIN)
    return distance < PIN_REACH;
  if (uq_figure_kind_is_line (figure->kind))
    return distance < LINE_REACH;
  if (figure->kind == UQ_FIGURE_FLOOR && uq_level_area (level, figure->area) != NULL)
    return FALSE;
  if (figure->kind == UQ_FIGURE_ROCK && uq_ground_probe (level, point).is_floor)
    return FALSE;
  return uq_polyline_contains (outline, point);
}

/* The kinds are in the order in which they are drawn. */
const UqFigure *
uq_figure_at (const UqLevel *level, UqVector point)
{
  g_autoptr (GPtrArray) figures =
      uq_store_find_reaching (&level->figures, uq_rect_of_cell (uq_vector_cell (point)));
  const UqFigure *found = NULL;

  UQ_FOR_EACH_FOUND (UqFigure, figure, figures)
    if ((found == NULL || figure->kind >= found->kind) && is_hit (level, figure, point))
      found = figure;
  return found;
}

GPtrArray *
uq_figures_of_area (const UqLevel *level, UqId area)
{
  GPtrArray *figures = g_ptr_array_new_with_free_func (g_free);

  UQ_FOR_EACH_FIGURE (figure, level)
    if (area != 0 && figure->area == area)
      g_ptr_array_add (figures, g_memdup2 (figure, sizeof *figure));
  return figures;
}

gboolean
uq_area_has_shape (const UqLevel *level, UqId area)
{
  UQ_FOR_EACH_FIGURE (figure, level)
    if (figure->area == area && figure->kind == UQ_FIGURE_FLOOR)
      return TRUE;
  return FALSE;
}

UqVector
uq_vertices_at (const GArray *vertices, guint index)
{
  return uq_position_vector (g_array_index (vertices, UqVertex, index % vertices->len).position);
}

GArray *
uq_vertices_regular (UqVector center, UqVector side_middle, int sides)
{
  UqVector spoke = uq_vector_sub (side_middle, center);
  GArray *vertices = uq_vertices_new ();

  if (sides == 0)
    {
      uq_vertices_add (vertices, side_middle);
      uq_vertices_add (vertices, uq_vector_sub (center, spoke));
      UQ_FOR_EACH_IN (UqVertex, vertex, vertices)
        vertex->bulge = (int) lround (uq_vector_length (spoke) * UQ_UNITS);
      return vertices;
    }
  spoke = uq_vector_scale (spoke, 1 / cos (G_PI / sides));
  for (int i = 0; i < sides; i++)
    uq_vertices_add (vertices,
                     uq_vector_add (center, uq_vector_rotate (spoke, 360 * (i - 0.5) / sides)));
  return vertices;
}

GArray *
uq_vertices_box (UqVector corner, UqVector opposite)
{
  GArray *vertices = uq_vertices_new ();

  uq_vertices_add (vertices, corner);
  uq_vertices_add (vertices, (UqVector){ opposite.x, corner.y });
  uq_vertices_add (vertices, opposite);
  uq_vertices_add (vertices, (UqVector){ corner.x, opposite.y });
  return vertices;
}
