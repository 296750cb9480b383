#include "model/play/uq-revealed.h"
#include "model/analysis/uq-entrance.h"
#include "model/views/uq-known-levels.h"
#include "model/views/uq-room-cells.h"

static UqCells *
list_entrance (const UqGraph *graph)
{
  g_autofree gboolean *marks = g_new0 (gboolean, graph->n_nodes + 1);
  int node = uq_entrance_find (graph);

  /* Open country may have no room at all. Then play starts on its largest part. */
  if (node < 0)
    for (int i = 0; i < graph->n_nodes; i++)
      if (node < 0 || graph->nodes[i].cells > graph->nodes[node].cells)
        node = i;
  if (node >= 0)
    uq_room_cells_mark (graph, node, marks);
  return uq_room_cells_gather (graph, marks);
}

static const UqLevel *
find_first_level (const UqMap *map)
{
  g_autoptr (UqKnownLevels) known = map->levels->len > 1 ? uq_known_levels_new (map) : NULL;

  return uq_map_level (map, known != NULL ? uq_known_levels_first (known) : 0);
}

UqMark
uq_revealed_get_party (const UqMap *map)
{
  const UqMark *party = uq_play_find_party (&map->play);
  g_autoptr (UqGraph) graph = NULL;
  g_autoptr (UqCells) entrance = NULL;

  if (party != NULL && uq_map_find_level (map, party->level) >= 0)
    return *party;
  graph = uq_graph_new (find_first_level (map));
  entrance = list_entrance (graph);
  return (UqMark){ .id = party != NULL ? party->id : 0,
                   .kind = UQ_MARK_PARTY,
                   .level = graph->level->id,
                   .position = uq_cell_position (uq_cells_find_middle (entrance)) };
}

/* A cell that has become part of another area since is not the one that players saw. */
static void
add_block (UqCells *revealed, const UqLevel *flat, const UqMark *block)
{
  const UqRect offsets = { 0, 0, UQ_MARK_BLOCK_SIDE, UQ_MARK_BLOCK_SIDE };

  UQ_FOR_EACH_CELL (offset, offsets)
    {
      UqPoint cell = uq_point_add (uq_position_cell (block->position), offset);

      if ((block->rows[offset.y] & 1 << offset.x) != 0 && !uq_level_is_solid (flat, cell)
          && uq_level_area_id (flat, cell) == block->subject)
        uq_cells_add (revealed, cell);
    }
}

/* Of a room that walls have cut up since, only the largest piece counts, as the others may be
 * secret. */
static UqCells *
list_whole_rooms (const UqStore *play, const UqGraph *graph)
{
  g_autofree gboolean *marks = g_new0 (gboolean, graph->n_nodes + 1);

  UQ_FOR_EACH_MARK (mark, play)
    if (mark->kind == UQ_MARK_ROOM && mark->level == graph->level->id && mark->subject != 0)
      {
        int node = uq_graph_find_area (graph, mark->subject);

        if (node >= 0)
          marks[node] = TRUE;
      }
  return uq_room_cells_gather (graph, marks);
}

UqCells *
uq_revealed_list (const UqMap *map, const UqGraph *graph)
{
  UqCells *revealed;

  if (map->play.count == 0 && find_first_level (map)->id == graph->level->id)
    return list_entrance (graph);
  revealed = list_whole_rooms (&map->play, graph);
  UQ_FOR_EACH_MARK (mark, &map->play)
    if (mark->kind == UQ_MARK_CELLS && mark->level == graph->level->id)
      add_block (revealed, graph->level, mark);
  return revealed;
}

/* Puts a mark for each room whose largest piece is wholly revealed, so that it stays revealed when
 * it is moved or resized. Returns a flag for each node that has one. */
static gboolean *
store_whole_rooms (UqStore *play, const UqGraph *graph, const UqCells *revealed)
{
  g_autofree int *counts = g_new0 (int, graph->n_nodes + 1);
  gboolean *is_stored = g_new0 (gboolean, graph->n_nodes + 1);

  UQ_FOR_EACH_IN (UqPoint, cell, revealed->list)
    counts[uq_graph_node_at (graph, *cell)]++;
  for (int i = 0; i < graph->n_nodes; i++)
    {
      const UqNode *node = &graph->nodes[i];
      UqMark room = { .kind = UQ_MARK_ROOM, .level = graph->level->id, .subject = node->area };

      is_stored[i] =
          node->is_room && counts[i] == node->cells && uq_graph_find_area (graph, node->area) == i;
      if (is_stored[i])
        uq_store_put (play, &room);
    }
  return is_stored;
}

/* Adds @cell to the one of @blocks (of UqMark) that is for its area. */
static void
add_to_blocks (GArray *blocks, const UqLevel *flat, UqPoint corner, UqPoint cell)
{
  UqMark added = { .kind = UQ_MARK_CELLS,
                   .level = flat->id,
                   .subject = uq_level_area_id (flat, cell),
                   .position = uq_position_of_point (corner) };
  guint index = 0;

  while (index < blocks->len && g_array_index (blocks, UqMark, index).subject != added.subject)
    index++;
  if (index == blocks->len)
    g_array_append_val (blocks, added);
  g_array_index (blocks, UqMark, index).rows[cell.y - corner.y] |= 1 << (cell.x - corner.x);
}

/* The marks that stay are numbered afresh, or a long game would use up the ids. */
static void
forget_floor (UqStore *play, UqId level)
{
  UqStore before = *play;

  uq_store_init (play, &uq_mark_type);
  UQ_FOR_EACH_MARK (original, &before)
    {
      UqMark mark = *original;

      mark.id = 0;
      if (mark.level != level || (mark.kind != UQ_MARK_ROOM && mark.kind != UQ_MARK_CELLS))
        uq_store_put (play, &mark);
    }
  uq_store_clear (&before);
}

void
uq_revealed_store (UqStore *play, const UqGraph *graph, const UqCells *revealed)
{
  UqRect places = uq_rect_coarsen (revealed->extent, UQ_MARK_BLOCK_SIDE);
  g_autofree gboolean *is_stored = NULL;

  forget_floor (play, graph->level->id);
  is_stored = store_whole_rooms (play, graph, revealed);
  UQ_FOR_EACH_CELL (place, places)
    {
      UqPoint corner = { place.x * UQ_MARK_BLOCK_SIDE, place.y * UQ_MARK_BLOCK_SIDE };
      UqRect cells = { corner.x, corner.y, UQ_MARK_BLOCK_SIDE, UQ_MARK_BLOCK_SIDE };
      g_autoptr (GArray) blocks = g_array_new (FALSE, FALSE, sizeof (UqMark));

      UQ_FOR_EACH_CELL (cell, cells)
        if (uq_cells_has (revealed, cell) && !is_stored[uq_graph_node_at (graph, cell)])
          add_to_blocks (blocks, graph->level, corner, cell);
      UQ_FOR_EACH_IN (UqMark, block, blocks)
        uq_store_put (play, block);
    }
}
