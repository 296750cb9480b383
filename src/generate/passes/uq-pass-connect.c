#include "base/uq-sets.h"
#include "generate/passes/uq-dig.h"
#include "generate/passes/uq-passes.h"

static gboolean
is_natural (const UqSite *site)
{
  return uq_themes[site->theme].is_natural;
}

/* Gives every anchor a first cell of corridor. The cells before a wide opening are left open to
 * each other, and only the first of them is returned. */
static GArray *
dig_stubs (UqSite *site)
{
  GArray *stubs = g_array_new (FALSE, FALSE, sizeof (UqPoint));

  UQ_FOR_EACH_IN (UqSide, anchor, site->anchors)
    {
      UqPoint cell = uq_side_beyond (*anchor);

      if (uq_level_is_solid (site->level, cell))
        {
          UqId area = 0;

          UQ_FOR_EACH_DIRECTION (direction)
            if (is_natural (site)
                && uq_site_ground (site, uq_point_step (cell, direction)) == UQ_GROUND_MARGIN)
              area = MAX (area, uq_level_area_id (site->level, uq_point_step (cell, direction)));
          if (area == 0)
            {
              area = uq_site_add_area (site, UQ_AREA_CORRIDOR, (UqRect){ 0 },
                                       is_natural (site) ? UQ_OUTLINE_CAVE : UQ_OUTLINE_SQUARE);
              g_array_append_val (stubs, cell);
            }
          uq_dig_sealed_cell (site, cell, area);
          UQ_FOR_EACH_DIRECTION (direction)
            if (uq_level_area_id (site->level, uq_point_step (cell, direction)) == area)
              uq_level_set_edge (site->level, (UqSide){ cell, direction }, UQ_NO_EDGE);
        }
      if (uq_level_stored_edge (site->level, *anchor).type == UQ_EDGE_WALL)
        uq_level_set_edge (site->level, *anchor, UQ_NO_EDGE);
    }
  return stubs;
}

typedef struct
{
  const UqSite *site;
  UqPoint stub;
} StubGoal;

static gboolean
is_other_new_floor (UqPoint cell, gconstpointer data)
{
  const StubGoal *goal = data;
  UqId area = uq_level_area_id (goal->site->level, cell);

  return area != uq_level_area_id (goal->site->level, goal->stub)
         && (uq_site_is_free (goal->site, cell)
             || (uq_site_is_new (goal->site, area) && uq_point_distance (cell, goal->stub) > 2));
}

typedef struct
{
  const UqGraph *graph;
  UqSets regions;
  int own_region;
  int *found_region;
} Joining;

static gboolean
is_other_region (UqPoint cell, gconstpointer data)
{
  Joining *joining = (Joining *) data;
  int node = uq_graph_node_at (joining->graph, cell);

  if (node < 0)
    return FALSE;
  *joining->found_region = joining->graph->nodes[node].region;
  return uq_sets_find (&joining->regions, *joining->found_region)
         != uq_sets_find (&joining->regions, joining->own_region);
}

/* One round: each part digs to its nearest other. FALSE when none could. */
static gboolean
join_regions (UqSite *site)
{
  const UqGraph *graph = uq_site_graph (site);
  int found = 0;
  Joining joining = { graph, uq_sets_new (graph->n_regions), .found_region = &found };
  g_autofree int *sizes = g_new0 (int, graph->n_regions);
  int largest = 0;
  gboolean joined;

  for (int i = 0; i < graph->n_nodes; i++)
    {
      sizes[graph->nodes[i].region] += graph->nodes[i].cells;
      if (sizes[graph->nodes[i].region] > sizes[largest])
        largest = graph->nodes[i].region;
    }
  for (int i = 0; i < graph->n_nodes && !uq_site_is_cancelled (site); i++)
    {
      joining.own_region = graph->nodes[i].region;
      if (sizes[joining.own_region] == 0
          || uq_sets_find (&joining.regions, joining.own_region)
                 == uq_sets_find (&joining.regions, largest))
        continue;
      sizes[joining.own_region] = 0;
      if (uq_dig (site, &(UqDig){ graph->nodes[i].cell, is_other_region, &joining, NULL,
                                  is_natural (site) }))
        uq_sets_join (&joining.regions, joining.own_region, found);
    }
  joined = joining.regions.n_sets < graph->n_regions;
  uq_sets_clear (&joining.regions);
  uq_site_changed (site);
  return joined;
}

static gboolean
connect_all (UqSite *site, UqRandom *random, GError **error)
{
  g_autoptr (GArray) stubs = dig_stubs (site);

  UQ_FOR_EACH_IN (UqPoint, stub, stubs)
    {
      StubGoal goal = { site, *stub };

      uq_dig (site, &(UqDig){ *stub, is_other_new_floor, &goal, NULL, is_natural (site) });
    }
  if (site->is_joined)
    return TRUE;
  if (stubs->len > 0)
    uq_site_changed (site);

  while (uq_site_graph (site)->n_regions > 1 && join_regions (site))
    continue;
  if (uq_site_graph (site)->n_regions > site->regions_allowed && site->anchors->len > 0)
    {
      /* The old doorways are not enough, so kept rooms may get new ones. */
      g_array_set_size (site->anchors, 0);
      while (uq_site_graph (site)->n_regions > 1 && join_regions (site))
        continue;
    }
  return uq_site_check_joined (site, error);
}

const UqPass uq_pass_connect = { "connect", connect_all };
