#include "model/analysis/uq-features.h"

#include "model/analysis/uq-survey.h"
#include "model/analysis/uq-walking.h"
#include "model/figures/uq-doorway.h"
#include "model/figures/uq-flat.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-stairs.h"
#include "model/walls/uq-shape.h"

static void
add (GArray *features, const char *kind, UqVector place)
{
  g_array_append_vals (features, &(UqFeature){ kind, place }, 1);
}

static void
add_figure (GArray *features, const UqFigure *figure)
{
  g_autoptr (UqPolyline) course = uq_figure_course (figure);
  UqVector place = figure->is_closed
                       ? uq_position_vector (figure->position)
                       : uq_polyline_place (course, uq_polyline_length (course) / 2).point;

  if (uq_figure_kind_makes_floor (figure->kind))
    return;
  if (figure->kind == UQ_FIGURE_WATER && !figure->is_closed)
    add (features, "river", place);
  else
    add (features, uq_figure_kind_ids[figure->kind], place);

  /* The rim of these is a ledge. */
  if (figure->kind == UQ_FIGURE_GALLERY || figure->kind == UQ_FIGURE_SUNKEN)
    add (features, uq_figure_kind_ids[UQ_FIGURE_LEDGE], uq_polyline_at (course, 0));
}

GArray *
uq_features_list (const UqLevel *level)
{
  g_autoptr (UqLevel) flat = uq_flat_new (level);
  g_autoptr (GArray) doorways = uq_doorway_list (flat);
  GArray *features = g_array_new (FALSE, FALSE, sizeof (UqFeature));

  UQ_FOR_EACH_SYMBOL (symbol, level)
    {
      const UqSymbolKind *kind = uq_symbol_kind (symbol->name);
      gboolean is_stairs =
          kind->has_treads || (kind->joins_levels && kind->role == UQ_SYMBOL_PLAIN);

      if (is_stairs || kind->role == UQ_SYMBOL_BRIDGE)
        add (features, is_stairs ? "stairs" : "bridge", uq_position_vector (symbol->position));
    }
  UQ_FOR_EACH_FIGURE (figure, level)
    add_figure (features, figure);
  UQ_FOR_EACH_IN (UqDoorway, doorway, doorways)
    if (uq_edge_is_window (doorway->door))
      add (features, uq_door_kind_ids[doorway->door.kind],
           uq_vector_mix (doorway->ends[0], doorway->ends[1], 0.5));
  UQ_FOR_EACH_PICTURE (picture, level)
    add (features, "picture", uq_position_vector (picture->position));
  return features;
}

static int
count_ways_from_open_ground (const UqGraph *graph)
{
  int count = 0;

  for (int i = 0; i < graph->n_nodes; i++)
    {
      const UqNode *node = &graph->nodes[i];

      if (!uq_cell_is_outdoor (node->cell, graph->level))
        continue;
      for (int j = 0; j < node->n_links; j++)
        if (!uq_cell_is_outdoor (graph->nodes[node->links[j].node].cell, graph->level))
          count++;
    }
  return count;
}

int
uq_features_count_entrances (const UqMap *map, const UqGraph *graph)
{
  const UqLevel *level = graph->level;
  g_autoptr (UqSurvey) survey = uq_survey_new (level);
  g_autoptr (GArray) doorways = uq_doorway_list (level);
  int count = count_ways_from_open_ground (graph);
  gboolean has_linked_stairs = FALSE;

  UQ_FOR_EACH_IN (UqDoorway, doorway, doorways)
    if (!uq_edge_is_window (doorway->door)
        && uq_door_leads_outside (level, doorway->side, survey->floor_extent))
      count++;
  UQ_FOR_EACH_SYMBOL (symbol, level)
    {
      UqSymbolRole role = uq_symbol_role (symbol);
      guint far_level = 0;

      if (uq_stairs_follow (map, level, symbol, &far_level) != NULL)
        has_linked_stairs |= (int) far_level < uq_map_find_level (map, level->id);
      else if (role == UQ_SYMBOL_STAIRS_UP || role == UQ_SYMBOL_LADDER)
        count++;
    }

  /* Below other levels, the entrance room is just where the stairs end. */
  if (count == 0 && !has_linked_stairs && uq_level_find_role (level, UQ_ROLE_ENTRANCE) != NULL)
    return 1;
  return count;
}

/* Whether all edges of a figure are as long as each other, and all corners as far from its middle.
 */
static gboolean
is_regular (const GArray *vertices)
{
  static const double tolerance = 0.05; /* in cells */
  UqVector middle = { 0, 0 };
  UqVector first = uq_position_vector (g_array_index (vertices, UqVertex, 0).position);
  UqVector last =
      uq_position_vector (g_array_index (vertices, UqVertex, vertices->len - 1).position);
  double side = uq_vector_distance (first, last);

  UQ_FOR_EACH_IN (UqVertex, vertex, vertices)
    middle =
        uq_vector_add_scaled (middle, uq_position_vector (vertex->position), 1.0 / vertices->len);
  UQ_FOR_EACH_IN (UqVertex, vertex, vertices)
    {
      UqVector corner = uq_position_vector (vertex->position);

      if (vertex->bulge != 0 || fabs (uq_vector_distance (corner, last) - side) > tolerance
          || fabs (uq_vector_distance (corner, middle) - uq_vector_distance (first, middle))
                 > tolerance)
        return FALSE;
      last = corner;
    }
  return TRUE;
}

static const char *
name_figure (const UqFigure *figure)
{
  enum
  {
    RECTANGLE_CORNERS = 4,
    OCTAGON_CORNERS = 8
  };

  static const double least_roundness = 0.99;
  g_autoptr (GArray) vertices = uq_figure_list_vertices (figure);
  g_autoptr (UqPolyline) outline = uq_figure_outline (figure);
  double length = uq_polyline_length (outline);
  double area = uq_polyline_area (outline);

  if (!figure->is_closed)
    return "other";
  if (4 * G_PI * area > least_roundness * length * length)
    return "round";
  if (vertices->len == OCTAGON_CORNERS && is_regular (vertices))
    return "octagon";
  if (outline->len == RECTANGLE_CORNERS + 1)
    {
      double sides =
          uq_vector_distance (uq_polyline_at (outline, 0), uq_polyline_at (outline, 1))
          * uq_vector_distance (uq_polyline_at (outline, 1), uq_polyline_at (outline, 2));

      if (area > least_roundness * sides && sides > least_roundness * area)
        return "rectangle";
    }
  return "other";
}

const char *
uq_features_name_shape (const UqLevel *flat, const UqArea *area, UqRect extent)
{
  g_autoptr (GPtrArray) figures = uq_store_find_reaching (&flat->figures, extent);
  const UqFigure *only = NULL;
  gboolean has_cells = FALSE;
  gboolean fills_shape = TRUE;
  UqShape shape = { area->outline, uq_outline_has_frame (area->outline) ? area->frame : extent };

  if (area->outline == UQ_OUTLINE_CAVE)
    return "cave";
  UQ_FOR_EACH_FOUND (UqFigure, figure, figures)
    {
      if (figure->area != area->id || !uq_figure_kind_makes_floor (figure->kind))
        continue;
      if (only != NULL || figure->kind == UQ_FIGURE_ROCK)
        return "other";
      only = figure;
    }
  UQ_FOR_EACH_CELL (cell, extent)
    {
      if (uq_level_area_id (uq_level_drawn (flat), cell) == area->id)
        has_cells = TRUE;
      if (uq_level_area_id (flat, cell) != area->id && uq_shape_covers (shape, cell))
        fills_shape = FALSE;
    }

  if (only != NULL)
    return has_cells ? "other" : name_figure (only);
  if (!fills_shape || !uq_rect_encloses (shape.frame, extent))
    return "other";
  return area->outline == UQ_OUTLINE_SQUARE ? "rectangle" : uq_outline_ids[area->outline];
}
