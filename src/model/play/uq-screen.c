#include "model/play/uq-screen.h"
#include "base/geometry/uq-contour.h"
#include "model/play/uq-played.h"
#include "model/play/uq-revealed.h"
#include "model/play/uq-sight.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/views/uq-view.h"

static GArray *
list_fog (const UqLevel *flat, const UqCells *revealed)
{
  GArray *fog = g_array_new (FALSE, FALSE, sizeof (UqSide));

  UQ_FOR_EACH_CELL (cell, revealed->extent)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqSide side = { cell, direction };
        UqPoint beyond = uq_side_beyond (side);

        /* Open ground just ends. Fog there would spill over the walls of buildings. */
        if (uq_cells_has (revealed, cell) && !uq_cell_is_outdoor (cell, flat)
            && !uq_cells_has (revealed, beyond) && !uq_level_is_solid (flat, beyond)
            && uq_level_edge (flat, side).type == UQ_EDGE_NONE)
          g_array_append_val (fog, side);
      }
  return fog;
}

/* Players remember a room, but not who has come into it since. */
static void
hide_tokens_out_of_sight (UqLevel *shown, const UqPolyline *sight)
{
  UQ_FOR_EACH_SYMBOL (symbol, shown)
    if (uq_symbol_kind (symbol->name)->is_token
        && !uq_polyline_contains (sight, uq_position_vector (symbol->position)))
      uq_store_remove (&shown->symbols, symbol->id);
}

static gboolean
is_near_revealed (UqPoint cell, gconstpointer revealed)
{
  UqRect around = uq_rect_grow (uq_rect_of_cell (cell), 1);

  UQ_FOR_EACH_CELL (other, around)
    if (uq_cells_has (revealed, other))
      return TRUE;
  return FALSE;
}

static UqPath *
outline_ground (const UqCells *revealed, UqPoint eye)
{
  UqRect in_range = uq_rect_grow (uq_rect_of_cell (eye), UQ_SIGHT_RANGE + 1);

  return uq_contour_square (uq_rect_intersect (uq_rect_grow (revealed->extent, 1), in_range),
                            is_near_revealed, revealed);
}

UqScreen *
uq_screen_new (const UqMap *map)
{
  UqMark party = uq_revealed_get_party (map);
  guint index = uq_map_find_level (map, party.level);
  g_autoptr (UqMap) played = uq_played_new (map, index);
  g_autoptr (UqGraph) graph = uq_graph_new (uq_map_level (map, index));
  g_autoptr (UqCells) revealed = uq_revealed_list (map, graph);
  UqViewRequest request = {
    .view = UQ_VIEW_PLAYER, .cells = revealed, .keeps_ids = TRUE, .keeps_place = TRUE
  };
  g_auto (UqViewResult) viewing = uq_view_level (played, index, request);
  UqLevel *shown = uq_map_edit_level (viewing.map, 0);
  UqScreen *self = g_new0 (UqScreen, 1);

  self->level = party.level;
  self->fog = list_fog (graph->level, revealed);
  if (uq_mark_is (&party, UQ_MARK_SEES))
    {
      self->sight = uq_sight_find (shown, uq_position_cell (party.position));
      self->ground = outline_ground (revealed, uq_position_cell (party.position));
      hide_tokens_out_of_sight (shown, self->sight);
    }
  uq_played_label_wounds (shown, &map->play, party.level);
  /* A worn edge follows the frame, and would jump with every reveal. */
  uq_values_set (viewing.map->style_overrides, "worn-paper", "off");
  self->map = g_steal_pointer (&viewing.map);
  return self;
}

void
uq_screen_free (UqScreen *self)
{
  uq_map_unref (self->map);
  g_array_unref (self->fog);
  g_clear_pointer (&self->sight, g_array_unref);
  g_clear_pointer (&self->ground, uq_path_unref);
  g_free (self);
}
