#include "edit/play/uq-forecast.h"
#include "edit/play/uq-turn.h"
#include "model/play/uq-revealed.h"

enum
{
  MOST_CLICKS = 16
};

typedef struct
{
  UqPoint cell;
  gboolean is_on_door;
  UqDoorway door;
} Click;

static void
add_doors (GArray *clicks, const UqTurn *now, UqRect cells)
{
  g_autoptr (GArray) doorways = uq_doorway_list (now->graph->level);

  UQ_FOR_EACH_IN (UqDoorway, doorway, doorways)
    {
      Click click = { .cell = doorway->side.cell, .is_on_door = TRUE, .door = *doorway };
      gboolean is_at_edge = uq_cells_has (now->revealed, doorway->side.cell)
                            != uq_cells_has (now->revealed, uq_side_beyond (doorway->side));

      if (is_at_edge && !uq_edge_is_concealed (doorway->door)
          && uq_rect_contains (cells, click.cell))
        g_array_append_val (clicks, click);
    }
}

static void
add_rooms (GArray *clicks, const UqTurn *now, UqRect cells)
{
  const UqGraph *graph = now->graph;
  g_autofree int *click_of_node = g_new0 (int, graph->n_nodes + 1); /* its index plus 1 */
  UqRect seen = uq_rect_intersect (cells, graph->bounds);
  UqPoint middle = uq_rect_center (cells);

  UQ_FOR_EACH_CELL (cell, seen)
    {
      int node = uq_graph_node_at (graph, cell);
      Click *click;

      if (node < 0 || !graph->nodes[node].is_room || uq_cells_has (now->revealed, cell))
        continue;
      if (click_of_node[node] == 0)
        click_of_node[node] = (int) g_array_append_vals (clicks, &(Click){ .cell = cell }, 1)->len;
      click = &g_array_index (clicks, Click, click_of_node[node] - 1);
      if (uq_point_distance (cell, middle) < uq_point_distance (click->cell, middle))
        click->cell = cell;
    }
}

static int
compare_nearest_first (gconstpointer a, gconstpointer b, gpointer middle)
{
  return uq_point_distance (((const Click *) a)->cell, *(UqPoint *) middle)
         - uq_point_distance (((const Click *) b)->cell, *(UqPoint *) middle);
}

static UqScreen *
try_click (const UqMap *map, guint level, const Click *click)
{
  g_autoptr (UqTurn) turn = uq_turn_new (map, level);

  if (click->is_on_door)
    uq_turn_toggle_door (turn, &click->door);
  else
    uq_turn_toggle_place (turn, click->cell);
  uq_turn_finish (turn);
  return uq_screen_new (turn->map);
}

GPtrArray *
uq_forecast_screens (const UqMap *map, UqRect cells, GCancellable *cancellable)
{
  GPtrArray *screens = g_ptr_array_new_with_free_func ((GDestroyNotify) uq_screen_free);
  guint level = uq_map_find_level (map, uq_revealed_get_party (map).level);
  g_autoptr (UqTurn) now = uq_turn_new (map, level);
  g_autoptr (GArray) clicks = g_array_new (FALSE, FALSE, sizeof (Click));
  UqPoint middle = uq_rect_center (cells);

  if (uq_mark_is (&now->party, UQ_MARK_SEES))
    return screens;
  add_doors (clicks, now, cells);
  add_rooms (clicks, now, cells);
  g_array_sort_with_data (clicks, compare_nearest_first, &middle);
  for (guint i = 0; i < MIN (clicks->len, MOST_CLICKS) && !g_cancellable_is_cancelled (cancellable);
       i++)
    g_ptr_array_add (screens, try_click (map, level, &g_array_index (clicks, Click, i)));
  return screens;
}
