#include "model/figures/uq-figure.h"

#include <glib/gi18n.h>

#include "base/geometry/uq-offset.h"
#include "base/uq-json-writer.h"

/* Lengths are in cells. */
#define ROUGHNESS 0.17
#define CURVE_TOLERANCE 0.004 /* how far the straight pieces of a curve may stray from it */
#define SMOOTH_PIECE_LENGTH 0.2

enum
{
  MOST_PIECES_PER_EDGE = 200
};

/* clang-format off */
const char *const uq_figure_kind_ids[UQ_N_FIGURE_KINDS + 1] = {
  "floor", "rock",
  "road", "sunken", "dais", "gallery", "water", "chasm", "bridge", "underpass",
  "wall", "low-wall", "fence", "bars", "curtain", "ledge", "broken-wall", "pen",
  "pin", NULL
};

const char *const uq_figure_kind_labels[UQ_N_FIGURE_KINDS + 1] = {
  N_ ("Floor"), N_ ("Rock"),
  N_ ("Road"), N_ ("Sunken floor"), N_ ("Dais"), N_ ("Gallery"), N_ ("Water"), N_ ("Chasm"),
  N_ ("Bridge"), N_ ("Underpass"),
  N_ ("Wall"), N_ ("Low wall"), N_ ("Fence"), N_ ("Bars"), N_ ("Curtain"), N_ ("Ledge"),
  N_ ("Broken wall"), N_ ("Pen"),
  N_ ("Numbered Pin"), NULL
};
/* clang-format on */

const char *const uq_dashes_ids[4] = { "solid", "dashed", "dotted", NULL };
const char *const uq_tip_ids[4] = { "none", "arrow", "cross", NULL };

gboolean
uq_figure_kind_blocks_walking (UqFigureKind kind)
{
  switch (kind)
    {
    case UQ_FIGURE_SUNKEN:
    case UQ_FIGURE_GALLERY:
    case UQ_FIGURE_WALL:
    case UQ_FIGURE_LOW_WALL:
    case UQ_FIGURE_FENCE:
    case UQ_FIGURE_BARS:
    case UQ_FIGURE_LEDGE:
      return TRUE;
    default:
      return FALSE;
    }
}

gboolean
uq_figure_kind_blocks_sight (UqFigureKind kind)
{
  return kind == UQ_FIGURE_WALL || kind == UQ_FIGURE_CURTAIN;
}

GArray *
uq_vertices_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (UqVertex));
}

void
uq_vertices_add (GArray *vertices, UqVector point)
{
  UqVertex vertex = { .position = uq_vector_position (point) };

  if (vertices->len == 0
      || !uq_position_equal (g_array_index (vertices, UqVertex, vertices->len - 1).position,
                             vertex.position))
    g_array_append_val (vertices, vertex);
}

GArray *
uq_vertices_of_line (const UqPolyline *line)
{
  GArray *vertices = uq_vertices_new ();
  guint count = uq_polyline_is_closed (line) ? line->len - 1 : line->len;

  for (guint i = 0; i < count; i++)
    uq_vertices_add (vertices, uq_polyline_at (line, i));
  return vertices;
}

static gboolean
scan_length (const char **cursor, int *units)
{
  char *end = NULL;
  double cells = g_ascii_strtod (*cursor, &end);
  gboolean is_in_range = cells >= -UQ_MAX_LEVEL_SIDE && cells <= UQ_MAX_LEVEL_SIDE;

  if (end == *cursor || !is_in_range)
    return FALSE;
  *cursor = end;
  *units = (int) lround (cells * UQ_UNITS);
  return TRUE;
}

static gboolean
scan_next_length (const char **cursor, int *units)
{
  if (**cursor != ',')
    return FALSE;
  (*cursor)++;
  return scan_length (cursor, units);
}

gboolean
uq_vertices_parse (const char *text, GArray *vertices)
{
  while (TRUE)
    {
      UqVertex vertex = { 0 };

      while (g_ascii_isspace (*text))
        text++;
      if (*text == '\0')
        return vertices->len > 0;
      if (!scan_length (&text, &vertex.position.x) || !scan_next_length (&text, &vertex.position.y))
        return FALSE;
      if (*text == ',' && !scan_next_length (&text, &vertex.bulge))
        return FALSE;
      g_array_append_val (vertices, vertex);
    }
}

char *
uq_vertices_spell (const GArray *vertices)
{
  GString *text = g_string_new (NULL);

  UQ_FOR_EACH_IN (UqVertex, vertex, vertices)
    {
      if (text->len > 0)
        g_string_append_c (text, ' ');
      uq_json_append_hundredths (text, vertex->position.x);
      g_string_append_c (text, ',');
      uq_json_append_hundredths (text, vertex->position.y);
      if (vertex->bulge != 0)
        {
          g_string_append_c (text, ',');
          uq_json_append_hundredths (text, vertex->bulge);
        }
    }
  return g_string_free (text, FALSE);
}

GArray *
uq_figure_list_vertices (const UqFigure *self)
{
  GArray *vertices = uq_vertices_new ();

  /* A figure past the limits never gets into a map, but may be looked at before it is refused. */
  if (!uq_vertices_parse (self->vertices, vertices) && vertices->len == 0)
    uq_vertices_add (vertices, (UqVector){ 0, 0 });
  UQ_FOR_EACH_IN (UqVertex, vertex, vertices)
    vertex->position = uq_position_add (vertex->position, self->position);
  return vertices;
}

char *
uq_figure_set_vertices (UqFigure *self, const GArray *vertices)
{
  g_autoptr (GArray) relative = g_array_copy ((GArray *) vertices);
  UqRect box = { 0 }; /* in UQ_UNITS */
  char *text;

  UQ_FOR_EACH_IN (UqVertex, vertex, vertices)
    box = uq_rect_union (box, (UqRect){ vertex->position.x, vertex->position.y, 1, 1 });
  self->position = (UqPosition){ box.x + box.width / 2, box.y + box.height / 2 };
  UQ_FOR_EACH_IN (UqVertex, vertex, relative)
    vertex->position =
        uq_position_add (vertex->position, (UqPosition){ -self->position.x, -self->position.y });

  text = uq_vertices_spell (relative);
  self->vertices = text;
  uq_figure_measure (self);
  return text;
}

/* Past the ends of an open figure, this gives the vertex at that end. */
static UqVertex
vertex_at (const UqFigure *self, const GArray *vertices, int index)
{
  int count = (int) vertices->len;

  return g_array_index (vertices, UqVertex,
                        self->is_closed ? (index + count) % count : CLAMP (index, 0, count - 1));
}

static UqVector
corner_at (const UqFigure *self, const GArray *vertices, int index)
{
  return uq_position_vector (vertex_at (self, vertices, index).position);
}

/* Adds the points of an arc that lie between its ends. @bulge is in cells, and is not 0. */
static void
add_arc (UqPolyline *line, UqVector from, UqVector to, double bulge)
{
  double half_chord = uq_vector_distance (from, to) / 2;
  double radius = (half_chord * half_chord + bulge * bulge) / (2 * bulge);
  UqVector right = uq_vector_right (uq_vector_towards (from, to));
  UqVector center = uq_vector_add_scaled (uq_vector_mix (from, to, 0.5), right, radius - bulge);
  double sweep = 4 * atan2 (bulge, half_chord); /* in radians */
  double longest_step = sqrt (8 * CURVE_TOLERANCE / fabs (radius));
  int count = (int) CLAMP (ceil (fabs (sweep) / longest_step), 2, MOST_PIECES_PER_EDGE);

  for (int i = 1; i < count; i++)
    {
      UqVector spoke =
          uq_vector_rotate (uq_vector_sub (from, center), sweep * i / count * 180 / G_PI);

      uq_polyline_add (line, uq_vector_add (center, spoke));
    }
}

/* Adds the inner points of a cubic curve from the vertex @index to the next. At each vertex it runs
 * halfway between the directions of the two edges there. */
static void
add_smooth_edge (UqPolyline *line, const UqFigure *self, const GArray *vertices, int index)
{
  UqVector before = corner_at (self, vertices, index - 1);
  UqVector from = corner_at (self, vertices, index);
  UqVector to = corner_at (self, vertices, index + 1);
  UqVector after = corner_at (self, vertices, index + 2);
  double length = uq_vector_distance (from, to);
  UqVector first = uq_vector_add_scaled (from, uq_vector_towards (before, to), length / 3);
  UqVector second = uq_vector_add_scaled (to, uq_vector_towards (from, after), -length / 3);
  int count = (int) CLAMP (length / SMOOTH_PIECE_LENGTH, 2, MOST_PIECES_PER_EDGE);

  for (int i = 1; i < count; i++)
    {
      double share = (double) i / count;
      UqVector middle = uq_vector_mix (first, second, share);
      UqVector near = uq_vector_mix (uq_vector_mix (from, first, share), middle, share);
      UqVector far = uq_vector_mix (middle, uq_vector_mix (second, to, share), share);

      uq_polyline_add (line, uq_vector_mix (near, far, share));
    }
}

static void
add_edge (UqPolyline *line, const UqFigure *self, const GArray *vertices, int index)
{
  UqVector from = corner_at (self, vertices, index);
  UqVector to = corner_at (self, vertices, index + 1);
  int bulge = vertex_at (self, vertices, index).bulge;

  uq_polyline_add (line, from);
  if (bulge != 0)
    add_arc (line, from, to, (double) bulge / UQ_UNITS);
  else if (self->is_smooth && vertices->len > 2)
    add_smooth_edge (line, self, vertices, index);
  uq_polyline_add (line, to);
}

UqVector
uq_figure_edge_middle (const UqFigure *self, const GArray *vertices, guint index)
{
  g_autoptr (UqPolyline) edge = uq_polyline_new ();

  add_edge (edge, self, vertices, (int) index);
  return uq_polyline_place (edge, uq_polyline_length (edge) / 2).point;
}

/* Shapes are worked out round the origin and then shifted, so that moving a figure cannot change
 * its shape by a rounding error. */
static UqPolyline *
course_at_origin (const UqFigure *self)
{
  UqFigure centered = *self;
  g_autoptr (GArray) vertices = NULL;
  UqPolyline *course = uq_polyline_new ();
  guint n_edges;

  centered.position = (UqPosition){ 0, 0 };
  vertices = uq_figure_list_vertices (&centered);
  n_edges = self->is_closed ? vertices->len : vertices->len - 1;
  uq_polyline_add (course, corner_at (self, vertices, 0));
  for (guint i = 0; i < n_edges; i++)
    add_edge (course, self, vertices, (int) i);
  return course;
}

static UqPolyline *
outline_at_origin (const UqFigure *self)
{
  g_autoptr (UqPolyline) course = course_at_origin (self);
  g_autoptr (UqPolyline) outline = NULL;
  double width = (double) self->width / UQ_UNITS;
  gboolean stops_at_ends = self->kind == UQ_FIGURE_BRIDGE || self->kind == UQ_FIGURE_UNDERPASS;

  if (uq_figure_is_band (self))
    outline = uq_offset_band (course, width, stops_at_ends ? 0 : width / 2);
  else
    outline = g_steal_pointer (&course);
  if (!uq_figure_kind_is_line (self->kind) && uq_polyline_area (outline) < 0)
    uq_polyline_reverse (outline);
  return self->is_rough ? uq_offset_jagged (outline, ROUGHNESS) : g_steal_pointer (&outline);
}

UqPolyline *
uq_figure_course (const UqFigure *self)
{
  UqPolyline *course = course_at_origin (self);

  uq_polyline_shift (course, uq_position_vector (self->position));
  return course;
}

UqPolyline *
uq_figure_outline (const UqFigure *self)
{
  UqPolyline *outline = outline_at_origin (self);

  uq_polyline_shift (outline, uq_position_vector (self->position));
  return outline;
}

void
uq_figure_measure (UqFigure *self)
{
  g_autoptr (UqPolyline) outline = outline_at_origin (self);
  UqVector half = { 0, 0 };

  UQ_FOR_EACH_IN (UqVector, point, outline)
    half = (UqVector){ MAX (half.x, fabs (point->x)), MAX (half.y, fabs (point->y)) };

  /* A very flat arc that goes the long way round could overflow. */
  half = (UqVector){ MIN (half.x, UQ_MAX_COORDINATE), MIN (half.y, UQ_MAX_COORDINATE) };
  self->half_size = uq_vector_position (half);
}

UqRect
uq_figure_cells (const UqFigure *self)
{
  UqPosition low = { self->position.x - self->half_size.x, self->position.y - self->half_size.y };
  UqPosition high = uq_position_add (self->position, self->half_size);

  return uq_rect_spanning (uq_position_cell (low), uq_position_cell_before (high));
}
