#include "generate/uq-reroll.h"

#include "generate/passes/uq-keys.h"
#include "generate/uq-options.h"
#include "model/adventure/uq-door-notes.h"
#include "model/adventure/uq-tokens.h"
#include "model/analysis/uq-check.h"
#include "model/analysis/uq-survey.h"
#include "model/figures/uq-bake.h"
#include "model/figures/uq-flat.h"
#include "model/records/uq-symbol-kinds.h"

enum
{
  ATTEMPTS = 8
};

/* Whether @corridor leads to pinned rooms and nowhere else. Such a corridor is kept with them. */
static gboolean
serves_pinned_rooms (const UqGraph *graph, const UqNode *corridor)
{
  for (int i = 0; i < corridor->n_links; i++)
    {
      const UqArea *area = uq_level_area (graph->level, graph->nodes[corridor->links[i].node].area);

      if (area == NULL || !area->pinned)
        return FALSE;
    }
  return corridor->n_links > 0;
}

static gboolean
is_dead_end_corridor (const UqNode *node)
{
  return !node->is_room && node->n_links == 1;
}

/* Keeps each room with stairs to another level, or the link would break. For stairs in a dead-end
 * corridor, that corridor and the place that it leads to are kept. */
static void
keep_linked_stairs (const UqGraph *graph, gboolean *kept)
{
  UQ_FOR_EACH_SYMBOL (symbol, graph->level)
    {
      int index = symbol->link.level != 0 ? uq_graph_node_of (graph, symbol) : -1;
      const UqNode *node;

      if (index < 0)
        continue;
      node = &graph->nodes[index];
      if (node->is_room)
        kept[index] = TRUE;
      else if (is_dead_end_corridor (node))
        {
          kept[index] = TRUE;
          kept[node->links[0].node] = TRUE;
        }
    }
}

/* Keeps a dead-end corridor with stairs up if the room that it leads into is kept. */
static void
keep_stair_niches (const UqGraph *graph, gboolean *kept)
{
  UQ_FOR_EACH_SYMBOL (symbol, graph->level)
    {
      int index = uq_graph_node_of (graph, symbol);
      const UqNode *node;

      if (uq_symbol_role (symbol) != UQ_SYMBOL_STAIRS_UP || index < 0)
        continue;
      node = &graph->nodes[index];
      if (is_dead_end_corridor (node) && kept[node->links[0].node])
        kept[index] = TRUE;
    }
}

/* Returns a new array that says, for each node of @graph, whether it is kept whole. */
static gboolean *
choose_kept_nodes (const UqGraph *graph, UqRect region, gboolean open_ground)
{
  g_autoptr (UqSurvey) survey = uq_survey_new (graph->level);
  gboolean *kept = g_new0 (gboolean, graph->n_nodes + 1);

  for (int i = 0; i < graph->n_nodes; i++)
    {
      const UqNode *node = &graph->nodes[i];
      const UqArea *area = uq_level_area (graph->level, node->area);

      if (area != NULL && area->pinned)
        kept[i] = TRUE;
      else if (!node->is_room && area != NULL && uq_flat_is_covered (graph->level, node->cell))
        kept[i] = serves_pinned_rooms (graph, node)
                  || !uq_rect_encloses (region, uq_survey_area (survey, node->area).extent);
      else if (node->is_room)
        kept[i] =
            !open_ground && !uq_rect_encloses (region, uq_survey_area (survey, node->area).extent);
      else
        kept[i] = serves_pinned_rooms (graph, node);
    }
  keep_linked_stairs (graph, kept);
  keep_stair_niches (graph, kept);
  return kept;
}

static void
mark_kept_ground (UqSite *site, const UqGraph *graph, UqRect region, gboolean open_ground)
{
  UqRect bounds = site->level->bounds;
  g_autofree gboolean *kept = choose_kept_nodes (graph, region, open_ground);

  UQ_FOR_EACH_CELL (cell, bounds)
    {
      int node = uq_graph_node_at (graph, cell);

      if (!uq_rect_contains (region, cell) || (node >= 0 && kept[node]))
        site->ground[uq_rect_index (bounds, cell)] = UQ_GROUND_KEPT;
    }
  /* Stairs to another level that are in no room keep at least their square. */
  UQ_FOR_EACH_SYMBOL (symbol, site->level)
    if (symbol->link.level != 0 && uq_graph_node_of (graph, symbol) >= 0)
      site->ground[uq_rect_index (bounds, uq_position_cell (symbol->position))] = UQ_GROUND_KEPT;
}

static gboolean
is_kept_floor (const UqSite *site, UqPoint cell)
{
  return uq_site_ground (site, cell) == UQ_GROUND_KEPT && !uq_level_is_solid (site->level, cell);
}

/* Turns the free cells that touch kept floor, even at a corner, into margin. */
static void
mark_margin (UqSite *site, UqRect region)
{
  UQ_FOR_EACH_CELL (cell, region)
    {
      UqRect around = uq_rect_grow (uq_rect_of_cell (cell), 1);

      UQ_FOR_EACH_CELL (other, around)
        if (uq_site_is_free (site, cell) && is_kept_floor (site, other))
          site->ground[uq_rect_index (site->level->bounds, cell)] = UQ_GROUND_MARGIN;
    }
}

static UqRect
measure_free_extent (const UqSite *site, UqRect region)
{
  UqRect extent = { 0 };

  UQ_FOR_EACH_CELL (cell, region)
    if (uq_site_is_free (site, cell))
      extent = uq_rect_union (extent, uq_rect_of_cell (cell));
  return extent;
}

/* Whether a symbol stands on kept ground, or on a corner of it. */
static gboolean
is_kept_position (const UqSite *site, UqPosition position)
{
  return uq_site_ground (site, uq_position_cell (position)) == UQ_GROUND_KEPT
         || is_kept_floor (site, uq_position_cell_before (position));
}

/* Turns everything that is not kept into rock. Each opening from kept floor into the margin becomes
 * an anchor, and keeps its door if it has one. */
static void
clear_ground (UqSite *site, UqRect region)
{
  UqLevel *level = site->level;

  UQ_FOR_EACH_CELL (cell, region)
    {
      if (uq_site_ground (site, cell) == UQ_GROUND_KEPT)
        continue;
      UQ_FOR_EACH_DIRECTION (direction)
        {
          UqSide side = { cell, direction };
          gboolean beside_kept = is_kept_floor (site, uq_side_beyond (side));
          UqEdge edge = uq_level_stored_edge (level, side);
          /* A window goes with the floor that it looked onto, as a thin wall does. */
          UqEdgeType type = uq_edge_is_window (edge) ? UQ_EDGE_WALL : edge.type;

          if (beside_kept && type != UQ_EDGE_WALL && !uq_level_is_solid (level, cell)
              && uq_site_ground (site, cell) == UQ_GROUND_MARGIN)
            {
              UqSide anchor = uq_side_flip (side);

              g_array_append_val (site->anchors, anchor);
            }
          if (type != UQ_EDGE_NONE && (!beside_kept || type == UQ_EDGE_WALL))
            uq_level_set_edge (level, side, UQ_NO_EDGE);
        }
      uq_level_set_cell (level, cell, UQ_TERRAIN_SOLID, 0);
    }
  UQ_FOR_EACH_SYMBOL (symbol, level)
    if (!is_kept_position (site, symbol->position))
      uq_store_remove (&level->symbols, symbol->id);
  uq_survey_prune_areas (level);
}

static int
count_rooms (const UqLevel *level)
{
  int rooms = 0;

  UQ_FOR_EACH_AREA (area, level)
    if (area->kind == UQ_AREA_ROOM)
      rooms++;
  return rooms;
}

/* What the map's own seed decided, such as whether it is a crypt or a mine, stays as it is. So the
 * site is prepared with that seed, and only the passes get the new one. */
static void
prepare_site (UqSite *site, const UqGenerateRequest *request, const UqMap *map)
{
  UqGenerateRequest original = *request;

  if (map->recipe.seed != NULL)
    original.seed = map->recipe.seed;
  uq_generate_prepare_site (&original, site);
  site->seed = request->seed;
}

/* On open ground, roads, walls and spots go with the region that they lie in, unless pinned. */
static void
clear_figures (UqLevel *level, UqRect region, gboolean is_whole)
{
  UQ_FOR_EACH_FIGURE (figure, level)
    {
      const UqArea *area = uq_level_area (level, figure->area);
      gboolean is_kept = figure->kind == UQ_FIGURE_PEN
                         || (area != NULL && (area->pinned || area->kind != UQ_AREA_SPOT));

      if (!is_kept && (is_whole || uq_rect_encloses (region, uq_figure_cells (figure))))
        uq_store_remove (&level->figures, figure->id);
    }
  uq_survey_prune_areas (level);
}

/* A pinned spot keeps the ground round it. */
static void
keep_pinned_spots (UqSite *site, const UqLevel *level)
{
  enum
  {
    SPOT_REACH = 2
  };

  UQ_FOR_EACH_FIGURE (figure, level)
    {
      const UqArea *area = uq_level_area (level, figure->area);
      UqRect near = uq_rect_intersect (
          uq_rect_grow (uq_rect_of_cell (uq_position_cell (figure->position)), SPOT_REACH),
          level->bounds);

      if (figure->kind == UQ_FIGURE_PIN && area != NULL && area->pinned)
        UQ_FOR_EACH_CELL (cell, near)
          site->ground[uq_rect_index (level->bounds, cell)] = UQ_GROUND_KEPT;
    }
}

static UqMap *
try_rework (const UqGenerateRequest *request, const UqMap *map, guint level, UqRect region,
            GCancellable *cancellable, GError **error)
{
  g_auto (UqSite)
      site = { .cancellable = cancellable, .map = uq_map_copy (map), .is_reroll = TRUE };

  prepare_site (&site, request, map);
  uq_site_open (&site, uq_map_edit_level (site.map, level));
  if (!request->generator->rework (&site, uq_rect_is_empty (region) ? site.level->bounds : region,
                                   error)
      || !uq_generate_run_late_passes (request, &site, error))
    return NULL;
  return g_steal_pointer (&site.map);
}

static UqMap *
try_reroll (const UqGenerateRequest *request, const UqMap *map, guint level, UqRect region,
            GCancellable *cancellable, GError **error)
{
  g_auto (UqSite)
      site = { .cancellable = cancellable, .map = uq_map_copy (map), .is_reroll = TRUE };
  UqLevel *original = uq_map_edit_level (site.map, level);
  gboolean whole = uq_rect_is_empty (region);
  g_autoptr (UqGraph) graph = NULL;
  g_autoptr (UqLevel) baked = NULL;
  int replaced;

  region = whole ? original->bounds : uq_rect_intersect (region, original->bounds);
  prepare_site (&site, request, map);
  if (request->generator->open_ground && site.variety != NULL)
    clear_figures (original, region, uq_rect_equal (region, original->bounds));
  graph = uq_graph_new (original);
  baked = uq_bake_new (original);
  uq_site_open (&site, baked);
  keep_pinned_spots (&site, original);
  mark_kept_ground (&site, graph, region, request->generator->open_ground);
  if (!request->generator->open_ground)
    mark_margin (&site, region);
  site.extent = measure_free_extent (&site, region);
  if (uq_rect_is_empty (site.extent))
    {
      g_set_error (error, UQ_ERROR, UQ_ERROR_IMPOSSIBLE,
                   uq_rect_is_empty (region) ? _ ("The region lies outside the map")
                                             : _ ("There is nothing to reroll: everything here is "
                                                  "kept. Keep less or choose a larger region"));
      return NULL;
    }
  clear_ground (&site, region);
  /* The baked level has no pins, but their numbers are still taken. */
  UQ_FOR_EACH_AREA (area, original)
    if (area->kind == UQ_AREA_SPOT)
      uq_level_put_area (baked, area);

  /* Build as many rooms as were cleared. If none were, build as many as the request asks for, or
   * else as many as fit. */
  replaced = count_rooms (original) - count_rooms (site.level);
  if (replaced == 0 && whole && count_rooms (original) > 0 && !request->generator->open_ground)
    {
      g_set_error (error, UQ_ERROR, UQ_ERROR_IMPOSSIBLE,
                   _ ("There is nothing to reroll: every room is kept"));
      return NULL;
    }
  if (replaced > 0)
    site.rooms = replaced;
  else if (site.rooms != 0 && uq_values_get (request->values, uq_option_rooms.key) == NULL)
    site.rooms = -1;
  site.regions_allowed = whole ? 1 : MAX (graph->n_regions, 1);

  if (!uq_generate_run_passes (request, &site, error))
    return NULL;
  if (!uq_site_check_joined (&site, error))
    return NULL;
  uq_keys_replace_lost (&site, uq_map_level (map, level));
  uq_bake_apply (uq_map_edit_level (site.map, level), baked);
  return g_steal_pointer (&site.map);
}

static void
count_problems (const UqMap *map, guint level, int counts[UQ_N_PROBLEM_KINDS])
{
  g_autoptr (GArray) problems = uq_check_level (map, level);

  UQ_FOR_EACH_IN (UqProblem, problem, problems)
    counts[problem->kind]++;
}

/* Whether the level fails a check that it passed before. */
static gboolean
has_new_problem (const UqMap *map, guint level, const int before[UQ_N_PROBLEM_KINDS])
{
  int after[UQ_N_PROBLEM_KINDS] = { 0 };

  count_problems (map, level, after);
  for (UqProblemKind kind = 0; kind < UQ_N_PROBLEM_KINDS; kind++)
    if (after[kind] > 0 && before[kind] == 0)
      return TRUE;
  return FALSE;
}

typedef struct
{
  guint level;
  UqId last_kept;
} NewRooms;

static gboolean
is_new_room (guint level, const UqArea *room, gconstpointer data)
{
  const NewRooms *rooms = data;

  return level == rooms->level && room->id > rooms->last_kept;
}

/* Returns @result with its new rooms stocked, or NULL. */
static UqMap *
stock_new_rooms (const UqGenerateRequest *request, const UqMap *map, UqMap *result, guint level,
                 GCancellable *cancellable, GError **error)
{
  const UqLevel *before = uq_map_level (map, level);
  NewRooms rooms = { level, before->areas.last_id };
  const char *theme_seed = map->recipe.seed != NULL ? map->recipe.seed : request->seed;

  uq_tokens_drop_lost (uq_map_edit_level (result, level), before);
  uq_door_notes_follow (uq_map_edit_level (result, level), NULL);
  if (!uq_generate_stock (request, theme_seed, result, is_new_room, &rooms, cancellable, error))
    return NULL;
  return uq_map_ref (result);
}

/* The passes know only their own ground, so now and then they spoil something elsewhere, such as
 * the open way to the boss. Such a result is dropped, and a seed derived from the first is tried.
 * If the first attempt fails outright, the request is taken to be impossible, except among figures.
 * There a new room may just have landed where no corridor can be dug to it. */
UqMap *
uq_reroll (const UqGenerateRequest *request, const UqMap *map, guint level, UqRect region,
           GCancellable *cancellable, GError **error)
{
  gboolean has_figures = uq_level_has_figures (uq_map_level (map, level));
  g_autoptr (GError) first_error = NULL;
  int before[UQ_N_PROBLEM_KINDS] = { 0 };

  count_problems (map, level, before);
  for (int attempt = 0; attempt < ATTEMPTS; attempt++)
    {
      g_autofree char *seed = attempt == 0 ? g_strdup (request->seed)
                                           : g_strdup_printf ("%s/%d", request->seed, attempt);
      UqGenerateRequest retry = { .generator = request->generator,
                                  .seed = seed,
                                  .values = request->values };
      g_autoptr (UqMap) result = (request->generator->rework != NULL ? try_rework : try_reroll) (
          &retry, map, level, region, cancellable, attempt == 0 ? &first_error : NULL);

      if (result != NULL && !has_new_problem (result, level, before))
        return stock_new_rooms (request, map, result, level, cancellable, error);
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      if (first_error != NULL && !has_figures)
        break;
    }
  if (first_error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&first_error));
      return NULL;
    }
  g_set_error_literal (error, UQ_ERROR, UQ_ERROR_IMPOSSIBLE,
                       _ ("Each try would have spoiled the map, such as by cutting off a room, so "
                          "nothing was changed. Keep less or choose a larger region"));
  return NULL;
}
