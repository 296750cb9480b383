/* Concealment.
 *
 * A handout must not show a secret, and must not hint at one either. So secrets are not painted
 * over: they are taken out of a copy of the level, until it looks as if they had never been dug.
 *
 *        the game master's level                    the players' level
 *
 *     +-------+         +-------+               +-------+
 *     | entry D=========S vault |               | entry |
 *     +---D---+         +-------+               +---D---+
 *         H                                         H
 *     +---D---+                                 +---D---+
 *     | hall  |    D door, S secret door        | hall  |
 *     +-------+    = and H corridors            +-------+
 *
 * 1. The level's graph is flooded from where players arrive: the entrance, the landings of stairs,
 *    and any chosen areas. The flood passes every door but a secret one that has not been found.
 *    The nodes that it reaches are "seen". An area that is set to be always or never revealed
 *    overrides the flood, but does not change where it goes.
 * 2. Secret doors become wall, and the floor of unseen nodes (the vault) becomes rock.
 * 3. A corridor that now ends in nothing would point at the secret. So the cells next to whatever
 *    was removed are collected as "tips", and uq_stubs_trim() fills in the dead ends that end
 *    there, back to a room or a junction. Other dead ends are left alone.
 *
 * uq-hide-figures.c does steps 2 and 3 for figures. uq-view.c then copies what is left into a new
 * map, which drops notes, ids and other traces. */

#include "model/views/uq-conceal.h"

#include "model/analysis/uq-entrance.h"
#include "model/analysis/uq-graph.h"
#include "model/figures/uq-flat.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-crossing.h"
#include "model/uq-stubs.h"
#include "model/views/uq-hiding.h"
#include "model/views/uq-room-cells.h"

/* Appends the cells on both sides of each such door of the grid to @tips, which may be NULL. */
static void
wall_up_secret_doors (UqLevel *level, GArray *tips)
{
  g_autoptr (GArray) doors = uq_level_list_edges (level, UQ_EDGE_DOOR);

  UQ_FOR_EACH_IN (UqSide, side, doors)
    if (uq_edge_is_concealed (uq_level_edge (level, *side)))
      {
        const UqPoint cells[] = { side->cell, uq_side_beyond (*side) };

        uq_level_set_edge (level, *side, UQ_WALL_EDGE);
        if (tips != NULL)
          g_array_append_vals (tips, cells, G_N_ELEMENTS (cells));
      }
}

void
uq_conceal_secret_doors (UqLevel *level)
{
  wall_up_secret_doors (level, NULL);
  uq_hide_secret_portals (level);
}

static void
mark_landings (const UqGraph *graph, const GArray *landings, gboolean *seen)
{
  UQ_FOR_EACH_IN (UqPoint, cell, landings)
    {
      int node = uq_graph_node_at (graph, *cell);

      if (node >= 0)
        seen[node] = TRUE;
    }
}

/* Marks the nodes of the @chosen areas as seen. If walls cut an area into pieces, only the largest
 * is marked, because the others may be secret. */
static void
mark_chosen_nodes (const UqGraph *graph, const gboolean *chosen, gboolean *seen)
{
  g_autofree int *largest = g_new0 (int, graph->level->areas.last_id + 1);

  for (int i = 0; i < graph->n_nodes; i++)
    {
      const UqNode *node = &graph->nodes[i];

      largest[node->area] = MAX (largest[node->area], node->cells);
    }
  for (int i = 0; i < graph->n_nodes; i++)
    {
      const UqNode *node = &graph->nodes[i];

      if (chosen[node->area] && node->cells == largest[node->area])
        seen[i] = TRUE;
    }
}

static UqReveal
reveal_of (const UqGraph *graph, int node)
{
  const UqArea *area = uq_level_area (graph->level, graph->nodes[node].area);

  return area != NULL ? area->reveal : UQ_REVEAL_AUTO;
}

/* Counts the rooms in regions that have no seen node, except those revealed or hidden by hand. */
static int
count_cut_off_rooms (const UqGraph *graph, const gboolean *seen)
{
  g_autofree gboolean *region_is_seen = g_new0 (gboolean, graph->n_regions + 1);
  g_autoptr (GHashTable) rooms = g_hash_table_new (NULL, NULL);

  for (int i = 0; i < graph->n_nodes; i++)
    if (seen[i])
      region_is_seen[graph->nodes[i].region] = TRUE;
  for (int i = 0; i < graph->n_nodes; i++)
    {
      const UqNode *node = &graph->nodes[i];

      if (!node->is_room || uq_node_is_sliver (graph, node))
        continue;
      if (!region_is_seen[node->region] && reveal_of (graph, i) == UQ_REVEAL_AUTO)
        g_hash_table_add (rooms, GUINT_TO_POINTER (node->area));
    }
  return (int) g_hash_table_size (rooms);
}

/* Shows the areas that are set to be always revealed, and hides those set to be never revealed. */
static void
apply_reveal_settings (const UqGraph *graph, gboolean *seen)
{
  g_autofree gboolean *always_shown = g_new0 (gboolean, graph->level->areas.last_id + 1);

  UQ_FOR_EACH_AREA (area, graph->level)
    always_shown[area->id] = area->reveal == UQ_REVEAL_ALWAYS;
  mark_chosen_nodes (graph, always_shown, seen);
  for (int i = 0; i < graph->n_nodes; i++)
    if (reveal_of (graph, i) == UQ_REVEAL_NEVER)
      seen[i] = FALSE;
}

/* With chosen areas to start from, there is no need to guess an entrance. */
static UqEntranceFallback
choose_fallback (UqStart start, const gboolean *chosen)
{
  if (chosen != NULL)
    return UQ_ENTRANCE_OR_NOTHING;
  return start == UQ_START_OUTSIDE ? UQ_ENTRANCE_OR_OUTER_STAIRS : UQ_ENTRANCE_OR_STAIRS;
}

/* Returns a flag for each node: whether players see it. */
static gboolean *
find_seen_nodes (const UqGraph *graph, UqArrival arrival, const gboolean *chosen,
                 UqConcealment *concealment)
{
  gboolean *seen = g_new0 (gboolean, graph->n_nodes + 1);

  if (arrival.start != UQ_START_BY_STAIRS)
    {
      UqEntranceFallback fallback = choose_fallback (arrival.start, chosen);
      gboolean has_entrance = uq_entrance_mark (graph, fallback, seen);

      concealment->guessed_entrance = !has_entrance && chosen == NULL && graph->n_nodes > 1;
    }
  if (arrival.landings != NULL)
    mark_landings (graph, arrival.landings, seen);
  if (chosen != NULL)
    mark_chosen_nodes (graph, chosen, seen);

  uq_graph_flood (graph, seen, uq_graph_link_is_known, NULL);
  if (chosen == NULL)
    concealment->cut_off_rooms = count_cut_off_rooms (graph, seen);
  apply_reveal_settings (graph, seen);
  return seen;
}

/* Whether what is on @side depends on figures, so that no wall may be stored in its place. */
static gboolean
is_off_grid (const UqLevel *flat, UqSide side)
{
  UqEdge edge = uq_level_stored_edge (flat, side);

  if (edge.type != UQ_EDGE_NONE)
    return edge.is_derived;
  return uq_flat_is_covered (flat, side.cell) || uq_flat_is_covered (flat, uq_side_beyond (side));
}

static void
show_slivers (const UqGraph *graph, gboolean *seen)
{
  g_autofree gboolean *area_is_seen = g_new0 (gboolean, graph->level->areas.last_id + 1);

  for (int i = 0; i < graph->n_nodes; i++)
    if (seen[i])
      area_is_seen[graph->nodes[i].area] = TRUE;
  for (int i = 0; i < graph->n_nodes; i++)
    if (area_is_seen[graph->nodes[i].area] && uq_node_is_sliver (graph, &graph->nodes[i]))
      seen[i] = TRUE;
}

/* Whether the corridor @index has lost a way on, and has at most one left. */
static gboolean
is_new_dead_end (const UqGraph *graph, const gboolean *seen, int index)
{
  const UqNode *node = &graph->nodes[index];
  int ways = 0;

  for (int i = 0; i < node->n_links; i++)
    if (seen[node->links[i].node] && uq_graph_link_is_known (graph, &node->links[i], NULL))
      ways++;
  return ways <= 1 && ways < node->n_links;
}

/* Hides the corridors of figures that lead only to what is hidden. uq_stubs_trim() does the same
 * for cells, but it cannot follow a corridor that is slanted or wide. */
static void
hide_dead_ends (const UqGraph *graph, const gboolean *chosen, gboolean *seen)
{
  g_autofree gboolean *may_go = g_new0 (gboolean, graph->n_nodes + 1);
  gboolean has_changed = TRUE;

  for (int i = 0; i < graph->n_nodes; i++)
    {
      const UqNode *node = &graph->nodes[i];
      const UqArea *area = uq_level_area (graph->level, node->area);

      if (area == NULL || node->is_room || area->reveal == UQ_REVEAL_ALWAYS
          || (chosen != NULL && chosen[area->id]))
        continue;
      may_go[i] = uq_flat_is_covered (graph->level, node->cell);
    }
  UQ_FOR_EACH_SYMBOL (symbol, graph->level)
    {
      int node = uq_graph_node_of (graph, symbol);

      if (node >= 0 && symbol->audience == UQ_AUDIENCE_EVERYONE
          && uq_symbol_kind (symbol->name)->joins_levels)
        may_go[node] = FALSE;
    }

  while (has_changed)
    {
      has_changed = FALSE;
      for (int i = 0; i < graph->n_nodes; i++)
        if (seen[i] && may_go[i] && is_new_dead_end (graph, seen, i))
          {
            seen[i] = FALSE;
            has_changed = TRUE;
          }
    }
}

static UqCells *
list_hidden_cells (const UqGraph *graph, const gboolean *seen)
{
  UqCells *hidden = uq_cells_new (graph->bounds);

  UQ_FOR_EACH_CELL (cell, graph->bounds)
    {
      int node = uq_graph_node_at (graph, cell);

      if (node >= 0 && !seen[node])
        uq_cells_add (hidden, cell);
    }
  return hidden;
}

static void
add_portal_tips (const UqLevel *flat, GArray *tips)
{
  UQ_FOR_EACH_PORTAL (portal, flat)
    {
      UqRect cells = uq_rect_grow (uq_rect_of_cell (uq_position_cell (portal->position)), 1);

      if (uq_portal_is_concealed (portal))
        UQ_FOR_EACH_CELL (cell, cells)
          g_array_append_val (tips, cell);
    }
}

/* Turns the unseen @cell to rock, and appends to @tips the seen cells that led into it. @graph is
 * of the level as it was before anything was concealed. */
static void
conceal_cell (UqLevel *level, const UqGraph *graph, const gboolean *seen, UqPoint cell,
              GArray *tips)
{
  const UqLevel *before = graph->level;

  /* Open ground under a hidden building comes into view. */
  if (!uq_flat_is_covered (before, cell) || !uq_cell_is_outdoor (cell, level))
    uq_level_clear_cell (level, cell);
  UQ_FOR_EACH_DIRECTION (direction)
    {
      UqSide side = { cell, direction };
      UqPoint next = uq_side_beyond (side);

      if (uq_level_is_solid (before, next) || !seen[uq_graph_node_at (graph, next)])
        continue;
      if (uq_can_cross (UQ_CROSS_ALL_DOORS, before, side))
        g_array_append_val (tips, next);
      /* Outdoor terrain implies no wall against rock, so a wall that was here has to be stored. */
      if (uq_level_edge (before, side).type != UQ_EDGE_NONE && !is_off_grid (before, side))
        uq_level_set_edge (level, side, UQ_WALL_EDGE);
    }
}

UqConcealment
uq_conceal_level (UqLevel *level, UqArrival arrival, const gboolean *chosen)
{
  g_autoptr (UqLevel) before = uq_level_copy (level);
  g_autoptr (UqGraph) graph = uq_graph_new (before);
  g_autoptr (GArray) tips = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  UqConcealment concealment = { 0 };
  g_autofree gboolean *seen = find_seen_nodes (graph, arrival, chosen, &concealment);
  g_autoptr (UqCells) hidden = NULL;
  UqHiding hiding = { .level = level, .before = graph->level, .tips = tips };

  show_slivers (graph, seen);
  hide_dead_ends (graph, chosen, seen);
  hidden = list_hidden_cells (graph, seen);
  hiding.hidden = hidden;

  /* A dead end with stairs in it is not trimmed, so hidden stairs must be removed first. */
  UQ_FOR_EACH_SYMBOL (symbol, before)
    if (symbol->audience != UQ_AUDIENCE_EVERYONE)
      uq_store_remove (&level->symbols, symbol->id);

  wall_up_secret_doors (level, tips);
  add_portal_tips (graph->level, tips);
  UQ_FOR_EACH_IN (UqPoint, cell, hidden->list)
    conceal_cell (level, graph, seen, *cell, tips);
  uq_hide_figures (&hiding);
  uq_hide_secret_portals (level);
  uq_stubs_trim (level, tips);
  uq_hide_behind_walls (&hiding);
  uq_hide_stranded_figures (&hiding);
  uq_hide_leave_shells (&hiding);
  return concealment;
}

/* Returns a flag for each of the corridor @networks: whether it joins two different chosen rooms.
 */
static gboolean *
find_joining_networks (const UqGraph *graph, UqSets *networks, const gboolean *chosen)
{
  gboolean *joins_two = g_new0 (gboolean, graph->n_nodes + 1);
  g_autofree UqId *last_room = g_new0 (UqId, graph->n_nodes + 1);

  for (int i = 0; i < graph->n_nodes; i++)
    {
      const UqNode *node = &graph->nodes[i];

      if (!node->is_room || !chosen[node->area])
        continue;
      for (int j = 0; j < node->n_links; j++)
        {
          int network = uq_sets_find (networks, node->links[j].node);

          if (last_room[network] != 0 && last_room[network] != node->area)
            joins_two[network] = TRUE;
          last_room[network] = node->area;
        }
    }
  return joins_two;
}

/* Stairs in a niche of one cell belong to the room that the niche opens into. */
static void
keep_stair_niches (const UqGraph *graph, gboolean *kept)
{
  UQ_FOR_EACH_SYMBOL (symbol, graph->level)
    {
      int index = uq_graph_node_of (graph, symbol);
      const UqNode *node;
      gboolean is_niche;

      if (index < 0 || !uq_symbol_kind (symbol->name)->joins_levels)
        continue;
      node = &graph->nodes[index];
      is_niche = !node->is_room && node->cells == 1 && node->n_links == 1;
      if (is_niche && kept[node->links[0].node])
        kept[index] = TRUE;
    }
}

static gboolean *
find_kept_nodes (const UqGraph *graph, const gboolean *chosen)
{
  gboolean *kept = g_new0 (gboolean, graph->n_nodes + 1);
  g_auto (UqSets) networks = uq_graph_join_corridors (graph);
  g_autofree gboolean *joins_two = find_joining_networks (graph, &networks, chosen);

  for (int i = 0; i < graph->n_nodes; i++)
    {
      const UqNode *node = &graph->nodes[i];
      gboolean is_joining_corridor = !node->is_room && joins_two[uq_sets_find (&networks, i)];

      kept[i] = chosen[node->area] || is_joining_corridor;
    }
  keep_stair_niches (graph, kept);
  return kept;
}

/* Where floor now borders on rock, @side gets back the edge that it had @before. An open side
 * becomes a stored opening, since it would otherwise be drawn as a wall. */
static void
restore_edge (UqLevel *level, const UqLevel *before, UqSide side)
{
  UqEdge edge = uq_level_edge (before, side);

  if (uq_level_is_solid (level, side.cell) || !uq_level_is_solid (level, uq_side_beyond (side)))
    return;
  if (is_off_grid (before, side))
    return;
  if (edge.type == uq_level_edge (level, side).type)
    return;
  if (edge.type == UQ_EDGE_NONE)
    edge = (UqEdge){ .type = UQ_EDGE_OPENING };
  uq_level_set_edge (level, side, edge);
}

/* Takes the hidden cells out, and leaves the doors and openings that led to them. */
static void
cut_away (const UqHiding *hiding, const UqLevel *edges)
{
  UQ_FOR_EACH_IN (UqPoint, cell, hiding->hidden->list)
    uq_level_clear_cell (hiding->level, *cell);
  UQ_FOR_EACH_CELL (cell, hiding->level->bounds)
    UQ_FOR_EACH_DIRECTION (direction)
      restore_edge (hiding->level, edges, (UqSide){ cell, direction });
  uq_hide_figures (hiding);
}

void
uq_conceal_all_but (UqLevel *level, const gboolean *chosen)
{
  g_autoptr (UqLevel) before = uq_level_copy (level);
  g_autoptr (UqGraph) graph = uq_graph_new (before);
  g_autofree gboolean *kept = find_kept_nodes (graph, chosen);
  g_autoptr (UqCells) hidden = list_hidden_cells (graph, kept);
  g_autoptr (GArray) tips = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  UqHiding hiding = {
    .level = level, .before = graph->level, .hidden = hidden, .is_part = TRUE, .tips = tips
  };

  cut_away (&hiding, graph->level);
  uq_hide_behind_walls (&hiding);
  uq_hide_stranded_figures (&hiding);
}

void
uq_conceal_all_but_cells (UqLevel *level, const UqCells *shown)
{
  g_autoptr (UqLevel) before = uq_flat_new (level);
  g_autoptr (UqLevel) walled = NULL;
  g_autoptr (UqCells) hidden = uq_cells_new (level->bounds);
  g_autoptr (GArray) tips = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  UqHiding hiding = { .level = level,
                      .before = before,
                      .hidden = hidden,
                      .is_part = TRUE,
                      .ends_at_doors = TRUE,
                      .tips = tips };

  UQ_FOR_EACH_CELL (cell, level->bounds)
    if (!uq_level_is_solid (before, cell) && !uq_cells_has (shown, cell))
      uq_cells_add (hidden, cell);
  wall_up_secret_doors (level, NULL);
  walled = uq_flat_new (level);
  cut_away (&hiding, walled);
  uq_hide_secret_portals (level);
  uq_hide_behind_walls (&hiding);
  uq_hide_stranded_figures (&hiding);
}
