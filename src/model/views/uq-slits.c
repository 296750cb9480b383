#include "model/views/uq-slits.h"

#include "base/geometry/uq-offset.h"
#include "model/walls/uq-walls.h"

/* Lengths are in cells. */
#define SLIT_WIDTH 0.02
#define SLIT_OVERSHOOT 0.03 /* so that it surely meets the wall that its line ends at */
#define OUTLINE_TOLERANCE 0.008

void
uq_slits_add_band (UqLevel *level, const UqPolyline *course, double width, double overshoot)
{
  g_autoptr (UqPolyline) outline = uq_offset_band (course, width, overshoot);
  g_autoptr (GArray) vertices = uq_vertices_of_line (outline);

  if (vertices->len > 0)
    uq_level_put_figure (level, (UqFigure){ .kind = UQ_FIGURE_ROCK, .is_closed = TRUE }, vertices);
}

void
uq_slits_add (UqLevel *level, const UqPolyline *course)
{
  uq_slits_add_band (level, course, SLIT_WIDTH, SLIT_OVERSHOOT);
}

void
uq_slits_add_side (UqLevel *level, UqSide side)
{
  g_autoptr (UqPolyline) line = uq_polyline_new ();

  uq_polyline_add (line, uq_point_vector (uq_side_start (side)));
  uq_polyline_add (line, uq_point_vector (uq_side_end (side)));
  uq_slits_add (level, line);
}

GPtrArray *
uq_slits_trace (const UqLevel *level)
{
  g_auto (UqWalls) walls = uq_walls_trace (level, uq_rect_grow (level->bounds, 1));

  return uq_path_list_polylines (walls.floor);
}

static gboolean
is_hole_in (const UqPolyline *loop, const UqPolyline *outer)
{
  return uq_polyline_area (loop) < 0 && uq_polyline_contains (outer, uq_polyline_at (loop, 0));
}

gboolean
uq_slits_loop_holds (const GPtrArray *loops, const UqPolyline *outer, UqVector point)
{
  if (!uq_polyline_contains (outer, point))
    return FALSE;
  UQ_FOR_EACH_FOUND (UqPolyline, loop, loops)
    if (uq_polyline_contains (loop, point) && is_hole_in (loop, outer))
      return FALSE;
  return TRUE;
}

static void
append_simplified (UqPolyline *shape, const UqPolyline *loop)
{
  g_autoptr (UqPolyline) simple = uq_polyline_simplify (loop, OUTLINE_TOLERANCE);

  uq_polyline_add_loop (shape, simple);
}

void
uq_slits_append_loop (UqPolyline *shape, const GPtrArray *loops, const UqPolyline *outer)
{
  append_simplified (shape, outer);
  UQ_FOR_EACH_FOUND (UqPolyline, loop, loops)
    {
      gboolean is_slit = fabs (uq_polyline_area (loop)) < SLIT_WIDTH * uq_polyline_length (loop);

      if (!is_slit && is_hole_in (loop, outer))
        append_simplified (shape, loop);
    }
}
