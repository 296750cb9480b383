#include "base/uq-sets.h"
#include "generate/passes/uq-dig.h"
#include "generate/passes/uq-passes.h"

/* A stub is the first cell of the corridor that leads on from an anchor. */

enum
{
  STUB_CLEARANCE = 2 /* cells; new floor in the margin is no goal for a stub when it is this near */
};

static gboolean
is_natural (const UqSite *site)
{
  return uq_themes[site->theme].is_natural;
}

/* Returns the newest area in the margin beside @cell, or 0. */
static UqId
find_neighboring_stub (const UqSite *site, UqPoint cell)
{
  UqId area = 0;

  UQ_FOR_EACH_DIRECTION (direction)
    {
      UqPoint neighbor = uq_point_step (cell, direction);

      if (uq_site_ground (site, neighbor) == UQ_GROUND_MARGIN)
        area = MAX (area, uq_level_area_id (site->level, neighbor));
    }
  return area;
}

/* Digs out @cell and adds it to @stubs. The opening of a cave or a lair can be several cells wide,
 * so there a cell beside an earlier stub widens that one instead. */
static void
dig_stub (UqSite *site, UqPoint cell, GArray *stubs)
{
  UqId area = is_natural (site) || site->is_fine ? find_neighboring_stub (site, cell) : 0;

  if (area == 0)
    {
      UqOutline outline = is_natural (site) ? UQ_OUTLINE_CAVE : UQ_OUTLINE_SQUARE;

      area = uq_site_add_area (site, UQ_AREA_CORRIDOR, (UqRect){ 0 }, outline);
      g_array_append_val (stubs, cell);
    }
  uq_dig_sealed_cell (site, cell, area);
  UQ_FOR_EACH_DIRECTION (direction)
    if (uq_level_area_id (site->level, uq_point_step (cell, direction)) == area)
      uq_level_set_edge (site->level, (UqSide){ cell, direction }, UQ_NO_EDGE);
}

/* Gives every anchor a stub, and returns the stubs' cells. */
static GArray *
dig_stubs (UqSite *site)
{
  GArray *stubs = g_array_new (FALSE, FALSE, sizeof (UqPoint));

  UQ_FOR_EACH_IN (UqSide, anchor, site->anchors)
    {
      UqPoint cell = uq_side_beyond (*anchor);

      if (uq_level_is_solid (site->level, cell))
        dig_stub (site, cell, stubs);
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

  if (area == uq_level_area_id (goal->site->level, goal->stub))
    return FALSE;
  if (uq_site_is_free (goal->site, cell))
    return TRUE;
  return uq_site_is_new (goal->site, area) && uq_point_distance (cell, goal->stub) > STUB_CLEARANCE;
}

static void
extend_stub (UqSite *site, UqPoint stub)
{
  StubGoal goal = { site, stub };
  UqDig dig = {
    .start = stub, .is_goal = is_other_new_floor, .data = &goal, .natural = is_natural (site)
  };

  uq_dig (site, &dig);
}

typedef struct
{
  const UqGraph *graph;
  UqSets regions; /* which of the graph's regions have been joined since it was made */
  int own_region;
  int *found_region; /* set to the region of the last cell that was tested */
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

/* Digs from each region but the largest to the nearest one that it is not joined to yet. Returns
 * FALSE if no regions could be joined. */
static gboolean
join_regions (UqSite *site)
{
  const UqGraph *graph = uq_site_graph (site);
  int found = 0;
  Joining joining = { .graph = graph,
                      .regions = uq_sets_new (graph->n_regions),
                      .found_region = &found };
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
      int region = graph->nodes[i].region;
      UqDig dig = { .start = graph->nodes[i].cell,
                    .is_goal = is_other_region,
                    .data = &joining,
                    .natural = is_natural (site) };

      if (sizes[region] == 0
          || uq_sets_find (&joining.regions, region) == uq_sets_find (&joining.regions, largest))
        continue;
      /* A size of 0 marks the region as tried, so that its other nodes are skipped. */
      sizes[region] = 0;
      joining.own_region = region;
      if (uq_dig (site, &dig))
        uq_sets_join (&joining.regions, region, found);
    }
  joined = joining.regions.n_sets < graph->n_regions;
  uq_sets_clear (&joining.regions);
  uq_site_changed (site);
  return joined;
}

/* A corridor may reach a region's cell and still be walled off from it by a figure. So this stops
 * as soon as a round leaves no fewer regions. */
static void
join_as_far_as_possible (UqSite *site)
{
  int before = G_MAXINT;

  while (uq_site_graph (site)->n_regions > 1 && uq_site_graph (site)->n_regions < before)
    {
      before = uq_site_graph (site)->n_regions;
      if (!join_regions (site))
        break;
    }
}

static gboolean
connect_all (UqSite *site, UqRandom *random, GError **error)
{
  g_autoptr (GArray) stubs = dig_stubs (site);

  UQ_FOR_EACH_IN (UqPoint, stub, stubs)
    extend_stub (site, *stub);
  if (site->is_joined)
    return TRUE;
  if (stubs->len > 0)
    uq_site_changed (site);

  join_as_far_as_possible (site);
  if (uq_site_graph (site)->n_regions > site->regions_allowed && site->anchors->len > 0)
    {
      /* The old doorways are not enough, so kept rooms may get new ones. */
      g_array_set_size (site->anchors, 0);
      join_as_far_as_possible (site);
    }
  return uq_site_check_joined (site, error);
}

const UqPass uq_pass_connect = { .name = "connect", .run = connect_all };
