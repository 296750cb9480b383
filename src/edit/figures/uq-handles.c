#include "edit/figures/uq-handles.h"

#include "edit/figures/uq-draw-figure.h"
#include "model/analysis/uq-survey.h"

/* Lengths are in cells. */
#define SHORTEST_EDGE_WITH_HANDLE 0.7
#define STRAIGHT_PULL 0.1 /* an edge that is bent by less than this is straight */
#define SHORTEST_SIDE 0.25
#define MOST_REACH 1.0

/* A handle of a symbol reaches at most this share of its shorter side. */
#define SYMBOL_REACH_SHARE 0.25

static void
add_figure_handles (GArray *handles, const UqFigure *figure)
{
  g_autoptr (GArray) vertices = uq_figure_list_vertices (figure);

  for (guint i = 0; i < vertices->len; i++)
    {
      UqHandle corner = { UQ_HANDLE_CORNER, uq_vertices_at (vertices, i), figure->id, i,
                          .most_reach = MOST_REACH };
      UqHandle edge = corner;
      gboolean has_edge = figure->is_closed || i + 1 < vertices->len;

      g_array_append_val (handles, corner);
      if (!has_edge
          || uq_vector_distance (corner.place, uq_vertices_at (vertices, i + 1))
                 < SHORTEST_EDGE_WITH_HANDLE)
        continue;
      edge.kind = UQ_HANDLE_EDGE;
      edge.place = uq_figure_edge_middle (figure, vertices, i);
      g_array_append_val (handles, edge);
    }
}

/* A turned rectangle. */
typedef struct
{
  UqVector middle;
  UqVector size;
  int rotation;
} Box;

static UqVector
point_of (Box box, UqPoint pull)
{
  return uq_vector_add (
      box.middle, uq_vector_rotate ((UqVector){ pull.x * box.size.x / 2, pull.y * box.size.y / 2 },
                                    box.rotation));
}

static Box
box_of_symbol (const UqSymbol *symbol)
{
  return (Box){ uq_position_vector (symbol->position), uq_symbol_extent (symbol),
                symbol->rotation };
}

static Box
box_of_picture (const UqPicture *picture)
{
  return (Box){ uq_position_vector (picture->position), uq_position_vector (picture->size),
                picture->rotation };
}

/* A picture keeps its proportions, so it has handles only at its corners. */
static void
add_box_handles (GArray *handles, UqHandleKind kind, UqId id, Box box)
{
  UqRect pulls = { -1, -1, 3, 3 };

  UQ_FOR_EACH_CELL (pull, pulls)
    {
      UqHandle handle = { kind, point_of (box, pull), id, .pull = pull,
                          .most_reach = SYMBOL_REACH_SHARE * MIN (box.size.x, box.size.y) };
      int n_axes = ABS (pull.x) + ABS (pull.y);

      if (n_axes == 2 || (n_axes == 1 && kind == UQ_HANDLE_SYMBOL))
        g_array_append_val (handles, handle);
    }
}

GArray *
uq_handles_list (const UqLevel *level, const UqSelection *selection)
{
  GArray *handles = g_array_new (FALSE, FALSE, sizeof (UqHandle));
  UqThing thing = uq_selection_only (selection);

  if (!uq_thing_exists (thing, level))
    return handles;
  if (thing.kind == UQ_THING_FIGURE)
    add_figure_handles (handles, uq_level_figure (level, thing.id));
  else if (thing.kind == UQ_THING_SYMBOL)
    add_box_handles (handles, UQ_HANDLE_SYMBOL, thing.id,
                     box_of_symbol (uq_level_symbol (level, thing.id)));
  else if (thing.kind == UQ_THING_PICTURE)
    add_box_handles (handles, UQ_HANDLE_PICTURE, thing.id,
                     box_of_picture (uq_level_picture (level, thing.id)));
  else if (thing.kind == UQ_THING_AREA)
    UQ_FOR_EACH_FIGURE (figure, level)
      if (figure->area == thing.id
          && (uq_figure_kind_makes_floor (figure->kind) || figure->kind == UQ_FIGURE_PIN))
        add_figure_handles (handles, figure);
  return handles;
}

gboolean
uq_handles_find (const UqLevel *level, const UqSelection *selection, UqVector point, double reach,
                 UqHandle *handle)
{
  g_autoptr (GArray) handles = uq_handles_list (level, selection);
  double least = G_MAXDOUBLE;

  UQ_FOR_EACH_IN (UqHandle, candidate, handles)
    {
      double distance = uq_vector_distance (candidate->place, point);

      gboolean is_near =
          distance <= (reach >= UQ_KEYBOARD_REACH ? reach : MIN (reach, candidate->most_reach));

      if (is_near && distance <= least)
        {
          least = distance;
          *handle = *candidate;
        }
    }
  return least < G_MAXDOUBLE;
}

static double
distance_to_edge (const UqLevel *level, UqHandle handle, UqVector point)
{
  g_autoptr (GArray) vertices = uq_figure_list_vertices (uq_level_figure (level, handle.id));
  g_autoptr (GArray) ends = uq_vertices_new ();
  g_autofree char *text = NULL;
  g_autoptr (UqPolyline) course = NULL;
  UqFigure edge = { .kind = UQ_FIGURE_WALL };

  for (guint i = handle.index; i <= handle.index + 1; i++)
    g_array_append_vals (ends, &g_array_index (vertices, UqVertex, i % vertices->len), 1);
  text = uq_figure_set_vertices (&edge, ends);
  course = uq_figure_course (&edge);
  return uq_vector_distance (uq_polyline_nearest (course, point).point, point);
}

gboolean
uq_handles_find_edge (const UqLevel *level, const UqSelection *selection, UqVector point,
                      double reach, UqHandle *handle)
{
  g_autoptr (GArray) handles = uq_handles_list (level, selection);

  UQ_FOR_EACH_IN (UqHandle, candidate, handles)
    if (candidate->kind == UQ_HANDLE_EDGE
        && distance_to_edge (level, *candidate, point) <= MIN (reach, candidate->most_reach))
      {
        *handle = *candidate;
        return TRUE;
      }
  return FALSE;
}

/* Returns @box with the sides of @pull moved to @place. The opposite sides stay. */
static Box
pull_box (Box box, UqPoint pull, UqVector place, gboolean keeps_proportions)
{
  UqVector anchor = point_of (box, (UqPoint){ -pull.x, -pull.y });
  UqVector span = uq_vector_rotate (uq_vector_sub (place, anchor), -box.rotation);
  UqVector size = box.size;

  if (pull.x != 0)
    size.x = MAX (pull.x * span.x, SHORTEST_SIDE);
  if (pull.y != 0)
    size.y = MAX (pull.y * span.y, SHORTEST_SIDE);
  if (keeps_proportions)
    size = uq_vector_scale (box.size, MAX (size.x / box.size.x, size.y / box.size.y));
  else
    size = (UqVector){ MIN (size.x, UQ_MAX_SYMBOL_SIZE), MIN (size.y, UQ_MAX_SYMBOL_SIZE) };
  return (Box){ point_of ((Box){ anchor, size, box.rotation }, pull), size, box.rotation };
}

static void
stretch_symbol (UqLevel *level, UqHandle handle, UqVector place)
{
  UqSymbol symbol = *uq_level_symbol (level, handle.id);
  Box box = pull_box (box_of_symbol (&symbol), handle.pull, place, FALSE);

  symbol.position = uq_vector_position (box.middle);
  uq_symbol_set_extent (&symbol, box.size);
  if (uq_level_include (level, uq_rect_of_cell (uq_position_cell (symbol.position))))
    uq_level_put_symbol (level, &symbol);
}

static void
stretch_picture (UqLevel *level, UqHandle handle, UqVector place)
{
  UqPicture picture = *uq_level_picture (level, handle.id);
  Box box = pull_box (box_of_picture (&picture), handle.pull, place, TRUE);

  picture.position = uq_vector_position (box.middle);
  uq_picture_set_size (&picture, box.size);
  if (uq_level_include (level, uq_picture_cells (&picture)))
    uq_store_put (&level->pictures, &picture);
}

static void
bend_edge (GArray *vertices, guint index, UqVector place)
{
  UqVector from = uq_vertices_at (vertices, index);
  UqVector to = uq_vertices_at (vertices, index + 1);
  double bulge = uq_vector_cross (uq_vector_sub (place, from), uq_vector_towards (from, to));

  g_array_index (vertices, UqVertex, index).bulge =
      fabs (bulge) < STRAIGHT_PULL ? 0 : (int) lround (bulge * UQ_UNITS);
}

/* The arcs at a corner keep their shape as it moves, so that a circle stays a circle. */
static void
move_corner (GArray *vertices, guint index, UqVector place)
{
  guint previous = (index + vertices->len - 1) % vertices->len;
  const guint edges[] = { previous, index };
  const UqVector far_ends[] = { uq_vertices_at (vertices, previous),
                                uq_vertices_at (vertices, index + 1) };

  for (guint i = 0; i < G_N_ELEMENTS (edges); i++)
    {
      UqVertex *start = &g_array_index (vertices, UqVertex, edges[i]);
      double old_length = uq_vector_distance (uq_vertices_at (vertices, index), far_ends[i]);

      if (old_length > 0)
        start->bulge = (int) CLAMP (
            round (start->bulge * uq_vector_distance (place, far_ends[i]) / old_length),
            -UQ_MAX_LEVEL_SIDE * UQ_UNITS, UQ_MAX_LEVEL_SIDE * UQ_UNITS);
    }
  g_array_index (vertices, UqVertex, index).position = uq_vector_position (place);
}

static void
insert_corner (GArray *vertices, guint index, UqVector place)
{
  UqVertex *start = &g_array_index (vertices, UqVertex, index);
  UqVertex corner = { .position = uq_vector_position (place) };
  double half_chord =
      uq_vector_distance (uq_vertices_at (vertices, index), uq_vertices_at (vertices, index + 1))
      / 2;
  double bulge = (double) start->bulge / UQ_UNITS;

  /* Each half of an arc turns through half its angle. */
  corner.bulge =
      (int) lround (UQ_UNITS * hypot (half_chord, bulge) / 2 * tan (atan2 (bulge, half_chord) / 2));
  start->bulge = corner.bulge;
  g_array_insert_val (vertices, index + 1, corner);
}

void
uq_handle_drag (UqLevel *level, UqHandle handle, UqVector place)
{
  g_autoptr (GArray) vertices = NULL;
  UqFigure figure;

  if (handle.kind == UQ_HANDLE_SYMBOL)
    {
      stretch_symbol (level, handle, place);
      return;
    }
  if (handle.kind == UQ_HANDLE_PICTURE)
    {
      stretch_picture (level, handle, place);
      return;
    }
  figure = *uq_level_figure (level, handle.id);
  vertices = uq_figure_list_vertices (&figure);
  if (handle.kind == UQ_HANDLE_CORNER)
    move_corner (vertices, handle.index, place);
  else if (figure.is_smooth && vertices->len > 2)
    insert_corner (vertices, handle.index, place);
  else
    bend_edge (vertices, handle.index, place);
  uq_draw_reshape (level, figure, vertices);
}

UqVector
uq_handle_neighbor (const UqLevel *level, UqHandle handle)
{
  const UqFigure *figure = uq_level_figure (level, handle.id);
  g_autoptr (GArray) vertices = uq_figure_list_vertices (figure);

  if (handle.index == 0 && !figure->is_closed)
    return uq_vertices_at (vertices, 1);
  return uq_vertices_at (vertices, handle.index + vertices->len - 1);
}

void
uq_handle_add_corner (UqLevel *level, UqHandle handle)
{
  UqFigure figure = *uq_level_figure (level, handle.id);
  g_autoptr (GArray) vertices = uq_figure_list_vertices (&figure);

  insert_corner (vertices, handle.index, handle.place);
  uq_level_put_figure (level, figure, vertices);
}

void
uq_handle_remove (UqLevel *level, UqHandle handle)
{
  UqFigure figure = *uq_level_figure (level, handle.id);
  g_autoptr (GArray) vertices = uq_figure_list_vertices (&figure);
  gboolean has_arc = FALSE;

  if (handle.kind == UQ_HANDLE_CORNER)
    g_array_remove_index (vertices, handle.index);
  else
    g_array_index (vertices, UqVertex, handle.index).bulge = 0;
  UQ_FOR_EACH_IN (UqVertex, vertex, vertices)
    if (vertex->bulge != 0)
      has_arc = TRUE;

  if (vertices->len >= (figure.is_closed && !has_arc ? 3 : 2))
    {
      uq_draw_reshape (level, figure, vertices);
      return;
    }
  uq_store_remove (&level->figures, figure.id);
  uq_survey_prune_areas (level);
}
