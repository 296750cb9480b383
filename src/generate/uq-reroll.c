#include "generate/uq-reroll.h"

#include "generate/uq-options.h"
#include "model/analysis/uq-check.h"
#include "model/analysis/uq-survey.h"
#include "model/records/uq-symbol-kinds.h"

/* A corridor stays with the pinned rooms when it leads to no other place. */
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
      else if (node->is_room)
        kept[i] =
            !open_ground && !uq_rect_encloses (region, uq_survey_area (survey, node->area).extent);
      else
        kept[i] = serves_pinned_rooms (graph, node);
    }
  /* A room with stairs to another level stays, or the link would break. */
  UQ_FOR_EACH_SYMBOL (symbol, graph->level)
    {
      int node = symbol->link.level != 0 ? uq_graph_node_of (graph, symbol) : -1;

      if (node >= 0 && !graph->nodes[node].is_room && graph->nodes[node].n_links == 1)
        kept[graph->nodes[node].links[0].node] = kept[node] = TRUE;
      else if (node >= 0 && graph->nodes[node].is_room)
        kept[node] = TRUE;
    }
  /* The stairs stay with the room that they lead into. */
  UQ_FOR_EACH_SYMBOL (symbol, graph->level)
    {
      int node = uq_graph_node_of (graph, symbol);

      if (uq_symbol_role (symbol) == UQ_SYMBOL_STAIRS_UP && node >= 0 && !graph->nodes[node].is_room
          && graph->nodes[node].n_links == 1)
        kept[node] |= kept[graph->nodes[node].links[0].node];
    }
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
  site->extent = (UqRect){ 0 };
  UQ_FOR_EACH_CELL (cell, region)
    {
      UqRect around = uq_rect_grow (uq_rect_of_cell (cell), open_ground ? 0 : 1);

      UQ_FOR_EACH_CELL (other, around)
        if (uq_site_is_free (site, cell) && uq_site_ground (site, other) == UQ_GROUND_KEPT
            && !uq_level_is_solid (site->level, other))
          site->ground[uq_rect_index (bounds, cell)] = UQ_GROUND_MARGIN;
      if (uq_site_is_free (site, cell))
        site->extent = uq_rect_union (site->extent, uq_rect_of_cell (cell));
    }
}

static gboolean
is_kept_floor (const UqSite *site, UqPoint cell)
{
  return uq_site_ground (site, cell) == UQ_GROUND_KEPT && !uq_level_is_solid (site->level, cell);
}

/* Whether a symbol stands on kept ground, or on a corner of it. */
static gboolean
is_kept_position (const UqSite *site, UqPosition position)
{
  return uq_site_ground (site, uq_position_cell (position)) == UQ_GROUND_KEPT
         || is_kept_floor (site, uq_position_cell_before (position));
}

/* Turns all that is not kept to rock. Doors of kept cells stay, and become anchors. */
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
          UqEdgeType type = uq_level_stored_edge (level, side).type;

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
    rooms += area->kind == UQ_AREA_ROOM;
  return rooms;
}

static UqMap *
try_reroll (const UqGenerateRequest *request, const UqMap *map, guint level, UqRect region,
            GCancellable *cancellable, GError **error)
{
  g_auto (UqSite)
      site = { .cancellable = cancellable, .map = uq_map_copy (map), .is_reroll = TRUE };
  const UqLevel *original = uq_map_level (map, level);
  g_autoptr (UqGraph) graph = uq_graph_new (original);
  gboolean whole = uq_rect_is_empty (region);
  int replaced;

  region = whole ? original->bounds : uq_rect_intersect (region, original->bounds);
  /* What the map's own seed decided, such as whether it is a crypt or a mine, stays decided. */
  uq_generate_prepare_site (
      &(UqGenerateRequest){ request->generator,
                            map->recipe.seed != NULL ? map->recipe.seed : request->seed,
                            request->values },
      &site);
  site.seed = request->seed;
  uq_site_open (&site, uq_map_edit_level (site.map, level));
  mark_kept_ground (&site, graph, region, request->generator->open_ground);
  if (uq_rect_is_empty (site.extent))
    {
      g_set_error (error, UQ_ERROR, UQ_ERROR_IMPOSSIBLE,
                   uq_rect_is_empty (region) ? _ ("The region lies outside the map")
                                             : _ ("There is nothing to reroll: everything here is "
                                                  "kept. Keep less or choose a larger region"));
      return NULL;
    }
  clear_ground (&site, region);

  /* As many rooms as were there; where there were none, as many as were asked for or else fit. */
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
  return uq_generate_run_passes (request, &site, error) && uq_site_check_joined (&site, error)
             ? g_steal_pointer (&site.map)
             : NULL;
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

/* The passes know only their own ground, so now and then they spoil something elsewhere, such as
 * the open way to the boss. Such a result is dropped for that of a seed made from the first. */
UqMap *
uq_reroll (const UqGenerateRequest *request, const UqMap *map, guint level, UqRect region,
           GCancellable *cancellable, GError **error)
{
  enum
  {
    ATTEMPTS = 8
  };

  int before[UQ_N_PROBLEM_KINDS] = { 0 };

  count_problems (map, level, before);
  for (int attempt = 0; attempt < ATTEMPTS; attempt++)
    {
      g_autofree char *seed = attempt == 0 ? g_strdup (request->seed)
                                           : g_strdup_printf ("%s/%d", request->seed, attempt);
      UqGenerateRequest retry = { .generator = request->generator,
                                  .seed = seed,
                                  .values = request->values };
      g_autoptr (UqMap) result =
          try_reroll (&retry, map, level, region, cancellable, attempt == 0 ? error : NULL);

      if (result == NULL
          && (attempt == 0 || g_cancellable_set_error_if_cancelled (cancellable, error)))
        return NULL;
      if (result != NULL && !has_new_problem (result, level, before))
        return g_steal_pointer (&result);
    }
  g_set_error_literal (error, UQ_ERROR, UQ_ERROR_IMPOSSIBLE,
                       _ ("Each try would have spoiled the map, such as by cutting off a room, so "
                          "nothing was changed. Keep less or choose a larger region"));
  return NULL;
}
