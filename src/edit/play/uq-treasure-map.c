#include "edit/play/uq-treasure-map.h"

#include "base/uq-error.h"
#include "model/analysis/uq-entrance.h"
#include "model/analysis/uq-survey.h"
#include "model/analysis/uq-walking.h"
#include "model/figures/uq-flat.h"
#include "model/play/uq-handout.h"
#include "model/uq-map-limits.h"
#include "model/views/uq-view.h"
#include <glib/gi18n.h>

enum
{
  STRIDE = 3 /* cells between the bends of a trail where nothing is in its way */
};

typedef struct
{
  const UqLevel *level; /* the game master's */
  UqWalking walking;    /* of what players may see, so the trail takes no secret way */
  UqPoint start;
} Search;

/* Outdoors, the way in is where a road comes onto the map. */
static UqPoint
find_start (const UqLevel *level)
{
  g_autoptr (UqGraph) graph = uq_graph_new (level);
  const UqLevel *flat = graph->level;
  int node = uq_entrance_find (graph);

  if (node >= 0 && graph->nodes[node].is_room)
    {
      g_autoptr (UqSurvey) survey = uq_survey_new (flat);

      return uq_survey_central_cell (survey, flat, graph->nodes[node].area);
    }
  UQ_FOR_EACH_FIGURE (road, flat)
    if (road->kind == UQ_FIGURE_ROAD && uq_figure_is_band (road))
      {
        g_autoptr (UqPolyline) course = uq_figure_course (road);

        UQ_FOR_EACH_IN (UqVector, point, course)
          if (uq_rect_contains (uq_rect_grow (flat->bounds, -1), uq_vector_cell (*point)))
            return uq_vector_cell (*point);
      }
  return graph->n_nodes > 0 ? graph->nodes[0].cell : uq_rect_center (flat->bounds);
}

/* The cross goes where the area's treasure is drawn, or on its pin, or else in its middle. */
static UqPoint
find_cross (const UqLevel *level, UqId area)
{
  g_autoptr (UqLevel) flat = NULL;
  g_autoptr (UqSurvey) survey = NULL;

  UQ_FOR_EACH_SYMBOL (symbol, level)
    {
      const UqContent *content = uq_level_content (level, symbol->content);

      if (content != NULL && content->kind == UQ_CONTENT_TREASURE && content->area == area)
        return uq_position_cell (symbol->position);
    }
  UQ_FOR_EACH_FIGURE (pin, level)
    if (pin->kind == UQ_FIGURE_PIN && pin->area == area)
      return uq_position_cell (pin->position);
  flat = uq_flat_new (level);
  survey = uq_survey_new (flat);
  return uq_survey_central_cell (survey, flat, area);
}

/* Returns the cells of the walk to the cross in @area, or NULL. */
static GArray *
walk_to (const Search *search, UqId area)
{
  int length;

  return uq_walking_find_way (&search->walking, search->start, find_cross (search->level, area),
                              &length);
}

static GArray *
walk_to_furthest_treasure (const Search *search)
{
  GArray *longest = NULL;

  UQ_FOR_EACH_CONTENT (content, &search->level->contents)
    {
      g_autoptr (GArray) way =
          content->kind == UQ_CONTENT_TREASURE ? walk_to (search, content->area) : NULL;

      if (way != NULL && (longest == NULL || way->len > longest->len))
        {
          g_clear_pointer (&longest, g_array_unref);
          longest = g_steal_pointer (&way);
        }
    }
  return longest;
}

/* A trail must bend where a passage does, and go through the doorways. */
static gboolean
is_bend (const UqLevel *flat, const GArray *way, guint index)
{
  const UqPoint *cell = &g_array_index (way, UqPoint, index);
  UqId area = uq_level_area_id (flat, *cell);

  if (index == 0 || index + 1 == way->len)
    return TRUE;
  if (uq_level_area_id (flat, cell[-1]) != area || uq_level_area_id (flat, cell[1]) != area)
    return TRUE;
  if (uq_level_room_at (flat, *cell) == NULL && !uq_cell_is_outdoor (*cell, flat))
    return index % 2 == 0;
  return index % STRIDE == 0 && index + STRIDE <= way->len;
}

static void
draw_trail (UqLevel *level, const UqLevel *flat, const GArray *way, UqId handout)
{
  g_autoptr (GArray) vertices = uq_vertices_new ();
  UqFigure trail = { .kind = UQ_FIGURE_PEN,
                     .is_smooth = TRUE,
                     .audience = UQ_AUDIENCE_GM,
                     .ink = UQ_INK_RED,
                     .dashes = UQ_DASHES_DASHED,
                     .tip = UQ_TIP_CROSS,
                     .handout = handout };

  for (guint i = 0; i < way->len; i++)
    if (is_bend (flat, way, i))
      uq_vertices_add (vertices, uq_cell_middle (g_array_index (way, UqPoint, i)));
  uq_level_put_figure (level, trail, vertices);
}

static UqId
put_handout (UqMap *map, UqId level)
{
  g_autofree char *name = g_strdup (_ ("Treasure Map"));
  UqHandout handout = {
    .level = level, .part = UQ_HANDOUT_LEVEL, .caption = _ ("Here It Lies"), .style = "sketch"
  };

  for (int number = 2; uq_handouts_find (&map->handouts, name) != NULL; number++)
    {
      g_free (name);
      name = g_strdup_printf (_ ("Treasure Map %d"), number);
    }
  handout.name = name;
  return uq_store_put (&map->handouts, &handout);
}

static GArray *
find_way (const UqEditor *editor, const Search *search, GError **error)
{
  g_autoptr (GArray) selected = uq_selection_list_areas (editor->selection);
  GArray *way = selected->len > 0 ? walk_to (search, g_array_index (selected, UqId, 0))
                                  : walk_to_furthest_treasure (search);

  if (way == NULL)
    g_set_error_literal (
        error, UQ_ERROR, UQ_ERROR_IMPOSSIBLE,
        selected->len > 0 ? _ ("Players cannot walk to the selected room without finding a secret")
                          : _ ("This level has no treasure that players can walk to. Select the "
                               "room for the cross first"));
  return way;
}

UqId
uq_editor_add_treasure_map (UqEditor *editor, GError **error)
{
  g_autoptr (UqMap) map = uq_map_copy (uq_history_map (editor->history));
  UqViewRequest request = { .view = UQ_VIEW_PLAYER, .keeps_ids = TRUE, .keeps_place = TRUE };
  g_auto (UqViewResult) seen = uq_view_level (map, editor->level, request);
  g_auto (UqWalking) walking = uq_walking_new (uq_map_level (seen.map, seen.level));
  Search search = { uq_editor_level (editor), walking, find_start (uq_editor_level (editor)) };
  g_autoptr (GArray) way = find_way (editor, &search, error);
  UqId handout;

  if (way == NULL)
    return 0;
  handout = put_handout (map, search.level->id);
  draw_trail (uq_map_edit_level (map, editor->level), walking.level, way, handout);
  if (!uq_map_limits_check (map, uq_history_map (editor->history), error))
    return 0;
  uq_editor_commit (editor, map, (UqStep){ UQ_STEP_EDIT, _ ("Add Handout") });
  return handout;
}
