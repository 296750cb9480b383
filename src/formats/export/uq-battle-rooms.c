#include "formats/export/uq-battle-rooms.h"
#include "base/uq-error.h"
#include "model/figures/uq-flat.h"
#include "model/key/uq-key.h"
#include "model/key/uq-room-numbers.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-split.h"
#include "model/views/uq-excerpt.h"
#include "model/views/uq-room-cells.h"
#include "render/print/uq-cut-outs.h"
#include <glib/gi18n.h>

UqBattleRooms
uq_battle_rooms_chosen (const UqValues *values)
{
  int choice = uq_find_id (uq_battle_rooms_ids, uq_option_text (&uq_option_battle_rooms, values));

  return choice >= 0 ? (UqBattleRooms) choice : UQ_BATTLE_ROOMS_LISTED;
}

static gboolean
has_room (const UqMap *map, int number)
{
  for (guint i = 0; i < map->levels->len; i++)
    UQ_FOR_EACH_AREA (area, uq_map_level (map, i))
      if (area->number == number && number > 0)
        return TRUE;
  return FALSE;
}

static GArray *
parse_listed (const UqExport *export)
{
  return uq_room_numbers_parse (uq_option_text (&uq_option_battle_rooms, uq_export_values (export)),
                                NULL);
}

gboolean
uq_battle_rooms_check (const UqExport *export, GError **error)
{
  g_autoptr (GArray) ranges = parse_listed (export);

  if (ranges != NULL)
    UQ_FOR_EACH_IN (UqDice, range, ranges)
      for (int number = uq_dice_min (*range); number <= uq_dice_max (*range); number++)
        if (!has_room (export->map, number))
          return uq_fail (error, UQ_ERROR_IMPOSSIBLE, _ ("There is no room %d"), number);
  return TRUE;
}

/* A map without contents has its fights as tokens alone. */
static GHashTable *
find_fights (const UqLevel *level)
{
  g_autoptr (UqLevel) flat = uq_flat_new (level);
  GHashTable *rooms = g_hash_table_new (NULL, NULL);

  UQ_FOR_EACH_CONTENT (content, &level->contents)
    if (content->kind == UQ_CONTENT_CREATURE)
      g_hash_table_add (rooms, GUINT_TO_POINTER (content->area));
  UQ_FOR_EACH_SYMBOL (symbol, level)
    {
      UqSymbolRole role = uq_symbol_role (symbol);

      if (symbol->content == 0
          && (role == UQ_SYMBOL_ENEMY || role == UQ_SYMBOL_BOSS || role == UQ_SYMBOL_GHOST))
        g_hash_table_add (
            rooms, GUINT_TO_POINTER (uq_level_area_id (flat, uq_position_cell (symbol->position))));
    }
  return rooms;
}

GArray *
uq_battle_rooms_list (const UqExport *export)
{
  const UqLevel *level = uq_map_level (export->map, export->level);
  g_autoptr (GArray) ranges = parse_listed (export);
  g_autoptr (GHashTable) fights = find_fights (level);
  GArray *rooms = g_array_new (FALSE, FALSE, sizeof (UqId));

  UQ_FOR_EACH_AREA (area, level)
    if (ranges != NULL ? uq_room_numbers_have (ranges, area)
                       : g_hash_table_contains (fights, GUINT_TO_POINTER (area->id)))
      g_array_append_val (rooms, area->id);
  return rooms;
}

static void
cut_out_clear (gpointer data)
{
  UqCutOut *piece = data;

  uq_render_context_unref (piece->context);
  g_free (piece->name);
}

/* Of a room that walls cut up, a piece for players has only the largest part, since a secret door
 * may lead to the others. */
static UqViewResult
cut_out_room (const UqMap *excerpt, UqId room, UqView view)
{
  g_autoptr (UqGraph) graph = uq_graph_new (uq_map_level (excerpt, 0));
  g_autofree gboolean *marks = g_new0 (gboolean, graph->n_nodes + 1);
  g_autoptr (GArray) rooms = g_array_new (FALSE, FALSE, sizeof (UqId));
  g_autoptr (UqCells) cells = NULL;

  g_array_append_val (rooms, room);
  if (view != UQ_VIEW_GM)
    {
      uq_room_cells_mark (graph, uq_graph_find_area (graph, room), marks);
      cells = uq_room_cells_gather (graph, marks);
    }
  return uq_view_level (excerpt, 0,
                        (UqViewRequest){ .view = UQ_VIEW_GM, .rooms = rooms, .cells = cells });
}

/* Returns a render context for one room of @whole. That view has already hidden what its audience
 * may not see, so the room is taken from it as the game master would see it. Only the squares round
 * the room are copied, so a piece costs no more on a large level. */
static UqRenderContext *
context_for_piece (const UqExport *export, UqView view, const UqViewResult *whole,
                   UqAreaSurvey room, GError **error)
{
  enum
  {
    SURROUNDING_CELLS = 4 /* enough to tell a niche from a corridor */
  };

  g_autoptr (UqMap) excerpt =
      uq_excerpt_new (whole->map, whole->level, uq_rect_grow (room.extent, SURROUNDING_CELLS));
  g_auto (UqViewResult) piece = cut_out_room (excerpt, room.id, view);
  g_autoptr (UqMap) map = uq_map_copy (piece.map);

  if (g_cancellable_set_error_if_cancelled (export->cancellable, error))
    return NULL;
  if (uq_export_print_scale (uq_export_values (export), export->map).splits
      && !uq_split_squares (map, error))
    return NULL;
  return uq_render_context_new_framed (map, 0,
                                       (UqFraming){ .margin = UQ_DEFAULT_MARGIN, .is_bare = TRUE });
}

static gboolean
is_chosen (const GArray *chosen, UqId room)
{
  if (chosen == NULL)
    return TRUE;
  UQ_FOR_EACH_IN (UqId, id, chosen)
    if (*id == room)
      return TRUE;
  return FALSE;
}

GArray *
uq_cut_outs_list (const UqExport *export, UqView view, const GArray *chosen, GError **error)
{
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (UqCutOut));
  g_autoptr (GArray) key = uq_key_list (export->map, export->level);
  g_autoptr (UqLevel) level = uq_flat_new (uq_map_level (export->map, export->level));
  g_autoptr (UqSurvey) survey = uq_survey_new (level);
  g_auto (UqViewResult) whole = uq_export_make_view (export, view);
  g_autoptr (UqLevel) shown = uq_flat_new (uq_map_level (whole.map, whole.level));
  g_autoptr (UqSurvey) shown_survey = uq_survey_new (shown);

  g_array_set_clear_func (pieces, cut_out_clear);
  uq_export_notify (export, g_steal_pointer (&whole.notice));
  UQ_FOR_EACH_IN (UqKeyEntry, entry, key)
    {
      UqPoint central_cell = uq_survey_central_cell (survey, level, entry->area->id);
      const UqArea *room = uq_level_room_at (shown, uq_point_add (central_cell, whole.shift));
      UqRenderContext *context;
      UqCutOut piece;

      if (room == NULL || entry->area->kind == UQ_AREA_SPOT || !is_chosen (chosen, entry->area->id))
        continue;
      if (!uq_rect_is_empty (export->region) && !uq_rect_contains (export->region, central_cell))
        continue;
      context =
          context_for_piece (export, view, &whole, uq_survey_area (shown_survey, room->id), error);
      if (context == NULL)
        return NULL;
      piece =
          uq_cut_out_new (context, view != UQ_VIEW_PLAYER ? uq_area_describe (entry->area) : NULL);
      g_array_append_val (pieces, piece);
    }
  return g_steal_pointer (&pieces);
}
