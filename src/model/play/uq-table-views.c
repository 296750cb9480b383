#include "model/play/uq-table-views.h"
#include "model/figures/uq-flat.h"
#include "model/play/uq-played.h"
#include "model/play/uq-revealed.h"

static gboolean
has_explored_area (const UqLevel *level)
{
  UQ_FOR_EACH_AREA (area, level)
    if (area->explored)
      return TRUE;
  return FALSE;
}

gboolean
uq_view_has_explored (const UqMap *map, guint index)
{
  const UqLevel *level = uq_map_level (map, index);

  return has_explored_area (level) || uq_play_reveals_floor (&map->play, level->id);
}

static void
add_marked_by_hand (UqCells *cells, const UqMap *map, guint index, UqViewRequest request)
{
  g_auto (UqViewResult) marked = { 0 };
  g_autoptr (UqLevel) flat = NULL;

  request.keeps_place = TRUE;
  marked = uq_view_level (map, index, request);
  flat = uq_flat_new (uq_map_level (marked.map, marked.level));
  UQ_FOR_EACH_CELL (cell, flat->bounds)
    if (!uq_level_is_solid (flat, cell))
      uq_cells_add (cells, cell);
}

UqViewResult
uq_view_with_play (const UqMap *map, guint index, UqViewRequest request)
{
  const UqLevel *level = uq_map_level (map, index);
  g_autoptr (UqMap) found = NULL;
  g_autoptr (UqGraph) graph = NULL;
  g_autoptr (UqCells) cells = NULL;

  if (!request.explored_only || request.rooms != NULL
      || !uq_play_reveals_floor (&map->play, level->id))
    return uq_view_level (map, index, request);
  found = uq_map_copy (map);
  uq_played_find_doors (uq_map_edit_level (found, index), &map->play);
  graph = uq_graph_new (level);
  cells = uq_revealed_list (map, graph);
  if (has_explored_area (level))
    add_marked_by_hand (cells, found, index, request);
  request.cells = cells;
  return uq_view_level (found, index, request);
}

static void
add_mark (UqKindId kind, gconstpointer original, UqPoint shift, UqLevel *shown)
{
  const UqRecordKind *hooks = uq_record_kinds[kind];
  g_autofree gpointer copy = g_malloc0 (hooks->type.size);
  UqPosition position = uq_record_position (&hooks->type, original);

  /* A mark that is for everyone is on the handout already. */
  if (hooks->copy_for_players (original, copy))
    return;
  uq_record_set_position (&hooks->type, copy,
                          uq_position_add (position, uq_position_of_point (shift)));
  uq_store_put (&shown->records[kind], copy);
}

/* The handout's own marks are shown whole, even where they lie over what it leaves out. */
static void
add_own_marks (const UqLevel *level, UqId handout, UqPoint shift, UqLevel *shown)
{
  UQ_FOR_EACH_LABEL (label, level)
    if (label->handout == handout)
      add_mark (UQ_KIND_LABEL, label, shift, shown);
  UQ_FOR_EACH_FIGURE (figure, level)
    if (figure->handout == handout && figure->kind == UQ_FIGURE_PEN)
      add_mark (UQ_KIND_FIGURE, figure, shift, shown);
}

UqViewResult
uq_view_handout (const UqMap *map, const UqHandout *handout)
{
  guint index = uq_map_find_level (map, handout->level);
  g_autoptr (GArray) rooms = uq_handout_list_rooms (handout);
  UqViewRequest request = { .view = UQ_VIEW_PLAYER,
                            .rooms = handout->part == UQ_HANDOUT_ROOMS ? rooms : NULL,
                            .explored_only = handout->part == UQ_HANDOUT_EXPLORED };
  UqViewResult viewing = uq_view_with_play (map, index, request);

  add_own_marks (uq_map_level (map, index), handout->id, viewing.shift,
                 uq_map_edit_level (viewing.map, viewing.level));
  return viewing;
}
