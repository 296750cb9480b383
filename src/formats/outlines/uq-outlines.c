/* Every cell that a polygon touches becomes floor. Where the polygon's edge cuts through cells, a
 * figure of rock covers the part outside it. So rooms are still made of cells, and can be found and
 * edited as such, while their walls keep their angles and curves. */

#include "formats/outlines/uq-outlines.h"
#include "base/uq-limits.h"
#include "model/figures/uq-flat.h"
#include "model/uq-door.h"
#include "model/walls/uq-walls.h"
#include <glib/gi18n.h>
#include <math.h>

/* Lengths are in cells. */
#define ON_GRID 0.015 /* programs keep neighbouring rooms a hair apart */
#define ROUNDING_ERROR 1e-4
#define TOLERANCE 0.012
#define SAMPLE_SPACING 0.1
#define PROBE_DISTANCE 0.04
#define NARROWEST_DOOR 0.1
#define SMALLEST_ROCK 0.004 /* in square cells */

void
uq_outlines_spend (UqOutlineBudget *budget, const UqPolyline *line, const UqJson *place)
{
  budget->points += (int) line->len;
  budget->length += line->len > 1 ? uq_polyline_length (line) : 0;
  if (budget->points > UQ_MAX_OUTLINE_POINTS || budget->length > UQ_MAX_OUTLINE_LENGTH)
    uq_json_fail (place,
                  _ ("A map’s lines can have at most %d points, and be %d squares long in all"),
                  UQ_MAX_OUTLINE_POINTS, UQ_MAX_OUTLINE_LENGTH);
}

/* A wall that runs a hair beside the middles of cells stays on that side of them. */
static double
snap (double coordinate)
{
  double middle = floor (coordinate) + 0.5;

  if (fabs (coordinate - middle) > ROUNDING_ERROR && fabs (coordinate - middle) < 1.0 / UQ_UNITS)
    return middle + copysign (1.0 / UQ_UNITS, coordinate - middle);
  return fabs (coordinate - round (coordinate)) < ON_GRID ? round (coordinate) : coordinate;
}

static UqVector
snap_point (UqVector point)
{
  return (UqVector){ snap (point.x), snap (point.y) };
}

static UqPolyline *
tidy (const UqPolyline *line)
{
  g_autoptr (UqPolyline) snapped = uq_polyline_new ();

  UQ_FOR_EACH_IN (UqVector, point, line)
    uq_polyline_add (snapped, snap_point (*point));
  return uq_polyline_simplify (snapped, TOLERANCE);
}

/* A shape with more corners than a figure may have is made coarser until it fits. */
static void
put_shape (UqLevel *level, UqFigure figure, const GPtrArray *rings)
{
  g_autoptr (GArray) vertices = NULL;
  double tolerance = TOLERANCE / 2;

  do
    {
      g_autoptr (UqPolyline) shape = uq_polyline_new ();

      UQ_FOR_EACH_FOUND (UqPolyline, ring, rings)
        {
          g_autoptr (UqPolyline) simple = uq_polyline_simplify (ring, tolerance);

          if (ring == rings->pdata[0] || fabs (uq_polyline_area (simple)) > tolerance * tolerance)
            uq_polyline_add_loop (shape, simple);
        }
      g_clear_pointer (&vertices, g_array_unref);
      vertices = uq_vertices_of_line (shape);
      tolerance *= 2;
    }
  while (vertices->len > UQ_MAX_VERTICES);
  figure.is_closed = TRUE;
  if (vertices->len > 2)
    uq_level_put_figure (level, figure, vertices);
}

/* Returns the rings on the grid where they nearly are, with the outline clockwise and the holes the
 * other way round. */
static GPtrArray *
tidy_polygon (const GPtrArray *rings)
{
  GPtrArray *tidied = uq_polylines_new ();

  UQ_FOR_EACH_FOUND (UqPolyline, ring, rings)
    {
      UqPolyline *copy = tidy (ring);

      if ((uq_polyline_area (copy) > 0) != (tidied->len == 0))
        uq_polyline_reverse (copy);
      g_ptr_array_add (tidied, copy);
    }
  return tidied;
}

static gboolean
is_on_grid_line (UqVector point)
{
  return snap (point.x) == round (point.x) || snap (point.y) == round (point.y);
}

static void
floor_cut_cells (UqLevel *level, const UqPolyline *ring)
{
  g_autoptr (GArray) places = uq_polyline_sample (ring, SAMPLE_SPACING);

  UQ_FOR_EACH_IN (UqLinePlace, place, places)
    if (!is_on_grid_line (place->point))
      uq_level_set_cell (level, uq_vector_cell (place->point), UQ_TERRAIN_FLOOR, 0);
}

static const UqPolyline *
find_loop_round (const GPtrArray *loops, const UqPolyline *hole)
{
  const UqPolyline *smallest = NULL;

  UQ_FOR_EACH_FOUND (UqPolyline, loop, loops)
    if (uq_polyline_area (loop) > -uq_polyline_area (hole)
        && (smallest == NULL || uq_polyline_area (loop) < uq_polyline_area (smallest))
        && uq_polyline_contains (loop, uq_polyline_at (hole, 0)))
      smallest = loop;
  return smallest;
}

/* Covers with rock the floor of @level that lies in none of the @polygons. */
static void
cover_the_rest (UqLevel *level, const GPtrArray *polygons)
{
  g_autoptr (UqLevel) rest = uq_level_copy (level);
  g_auto (UqWalls) walls = { 0 };
  g_autoptr (GPtrArray) loops = NULL;
  g_autoptr (GHashTable) shapes =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);

  UQ_FOR_EACH_FOUND (GPtrArray, rings, polygons)
    put_shape (rest, (UqFigure){ .kind = UQ_FIGURE_ROCK }, rings);
  walls = uq_walls_trace (rest, uq_rect_grow (rest->bounds, UQ_WALLS_REACH));
  loops = uq_path_list_polylines (walls.floor);
  UQ_FOR_EACH_FOUND (UqPolyline, loop, loops)
    g_hash_table_insert (shapes, (gpointer) loop, g_ptr_array_new ());
  UQ_FOR_EACH_FOUND (UqPolyline, loop, loops)
    {
      const UqPolyline *outer = uq_polyline_area (loop) < 0 ? find_loop_round (loops, loop) : NULL;

      if (outer != NULL)
        g_ptr_array_add (g_hash_table_lookup (shapes, outer), (gpointer) loop);
    }
  UQ_FOR_EACH_FOUND (UqPolyline, loop, loops)
    if (uq_polyline_area (loop) > SMALLEST_ROCK)
      {
        GPtrArray *rings = g_hash_table_lookup (shapes, loop);

        g_ptr_array_insert (rings, 0, (gpointer) loop);
        put_shape (level, (UqFigure){ .kind = UQ_FIGURE_ROCK }, rings);
      }
}

typedef struct
{
  const UqGround *ground; /* of the polygons, each a figure */
  UqId polygon;
} Seam;

/* Whether the polygon's edge at @place shows, and has other floor right outside it. */
static gboolean
is_seam (UqLinePlace place, gconstpointer data)
{
  const Seam *seam = data;
  UqGroundSpot inside = uq_ground_at (seam->ground, uq_line_place_beside (place, PROBE_DISTANCE));
  UqGroundSpot outside = uq_ground_at (seam->ground, uq_line_place_beside (place, -PROBE_DISTANCE));

  return inside.is_floor && outside.is_floor && inside.area == seam->polygon
         && outside.area < seam->polygon;
}

static void
wall_seams (UqLevel *level, const UqLevel *drawn, const GPtrArray *polygons)
{
  g_autoptr (UqGround) ground = uq_ground_new (drawn, uq_rect_grow (drawn->bounds, UQ_WALLS_REACH));

  for (guint i = 0; i < polygons->len; i++)
    UQ_FOR_EACH_FOUND (UqPolyline, ring, (const GPtrArray *) polygons->pdata[i])
      {
        g_autoptr (GPtrArray) parts = uq_polyline_filter (ring, is_seam, &(Seam){ ground, i + 1 });

        UQ_FOR_EACH_FOUND (UqPolyline, part, parts)
          uq_outlines_build_wall (level, part);
      }
}

void
uq_outlines_lay_floor (UqLevel *level, const GPtrArray *polygons)
{
  g_autoptr (GPtrArray) tidied =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_autoptr (UqLevel) drawn = uq_level_copy (level);
  g_autoptr (UqLevel) flat = NULL;

  UQ_FOR_EACH_FOUND (GPtrArray, original, polygons)
    {
      GPtrArray *rings = tidy_polygon (original);
      UqId area = uq_level_put_area (drawn, &(UqArea){ .kind = UQ_AREA_ROOM });

      g_ptr_array_add (tidied, rings);
      put_shape (drawn, (UqFigure){ .kind = UQ_FIGURE_FLOOR, .area = area }, rings);
      UQ_FOR_EACH_FOUND (UqPolyline, ring, rings)
        floor_cut_cells (level, ring);
    }
  flat = uq_flat_new (drawn);
  UQ_FOR_EACH_CELL (cell, level->bounds)
    if (!uq_level_is_solid (flat, cell))
      uq_level_set_cell (level, cell, UQ_TERRAIN_FLOOR, 0);
  cover_the_rest (level, tidied);
  wall_seams (level, drawn, tidied);
}

void
uq_outlines_put_wall (UqLevel *level, const UqPolyline *line)
{
  /* Each figure starts where the last one ended. */
  for (guint first = 0; first + 1 < line->len; first += UQ_MAX_VERTICES - 1)
    {
      g_autoptr (UqPolyline) part = uq_polyline_new ();
      g_autoptr (GArray) vertices = NULL;

      g_array_append_vals (part, &g_array_index (line, UqVector, first),
                           MIN (line->len - first, UQ_MAX_VERTICES));
      vertices = uq_vertices_of_line (part);
      if (vertices->len > 1)
        uq_level_put_figure (
            level,
            (UqFigure){ .kind = UQ_FIGURE_WALL,
                        .is_closed = vertices->len > 2 && uq_polyline_is_closed (part) },
            vertices);
    }
}

/* Whether the line between two points runs along whole edges of the grid. If so, sets @edges. */
static gboolean
find_edges (UqVector from, UqVector to, UqDoor *edges)
{
  UqPoint first = { (int) round (MIN (from.x, to.x)), (int) round (MIN (from.y, to.y)) };
  gboolean is_on_corners = from.x == round (from.x) && from.y == round (from.y)
                           && to.x == round (to.x) && to.y == round (to.y);

  if (!is_on_corners || (from.x != to.x && from.y != to.y))
    return FALSE;
  *edges = (UqDoor){ .side = { first, from.y == to.y ? UQ_NORTH : UQ_WEST },
                     .width = (int) round (uq_vector_distance (from, to)) };
  return TRUE;
}

static gboolean
has_floor_on_both_sides (const UqLevel *level, UqSide side)
{
  return !uq_level_is_solid (level, side.cell) && !uq_level_is_solid (level, uq_side_beyond (side));
}

void
uq_outlines_build_wall (UqLevel *level, const UqPolyline *line)
{
  g_autoptr (UqPolyline) simple = tidy (line);
  g_autoptr (UqPolyline) off_grid = uq_polyline_new ();

  for (guint i = 1; i < simple->len; i++)
    {
      UqDoor edges;

      if (!find_edges (uq_polyline_at (simple, i - 1), uq_polyline_at (simple, i), &edges))
        {
          uq_polyline_add (off_grid, uq_polyline_at (simple, i - 1));
          uq_polyline_add (off_grid, uq_polyline_at (simple, i));
          continue;
        }
      uq_outlines_put_wall (level, off_grid);
      g_array_set_size (off_grid, 0);
      for (int j = 0; j < edges.width; j++)
        if (!uq_level_implies_wall (level, uq_door_side (edges, j)))
          uq_level_set_edge (level, uq_door_side (edges, j), UQ_WALL_EDGE);
    }
  uq_outlines_put_wall (level, off_grid);
}

gboolean
uq_outlines_put_portal (UqLevel *level, UqVector from, UqVector to, UqDoorKind kind)
{
  UqPortal portal = { .kind = kind };

  if (uq_vector_distance (from, to) < NARROWEST_DOOR)
    return FALSE;
  uq_portal_set_ends (&portal, from, to);
  uq_store_put (&level->portals, &portal);
  return TRUE;
}

gboolean
uq_outlines_hang_door (UqLevel *level, UqVector from, UqVector to)
{
  UqDoorKind kind = round (uq_vector_distance (from, to)) > 1 ? UQ_DOOR_DOUBLE : UQ_DOOR_SINGLE;
  g_autoptr (GPtrArray) figures = uq_store_find_reaching (
      &level->figures, uq_rect_spanning (uq_vector_cell (from), uq_vector_cell (to)));
  gboolean is_plain = TRUE;
  UqDoor door;

  /* Only a portal opens a wall that is a figure. */
  UQ_FOR_EACH_FOUND (UqFigure, figure, figures)
    is_plain = is_plain && figure->kind != UQ_FIGURE_WALL;
  if (!is_plain || !find_edges (snap_point (from), snap_point (to), &door) || door.width == 0
      || door.width > UQ_MAX_FIGURE_WIDTH || !has_floor_on_both_sides (level, door.side))
    return uq_outlines_put_portal (level, from, to, kind);
  door.edge = uq_door_new (door.side, kind);
  uq_door_put (level, door);
  return TRUE;
}
