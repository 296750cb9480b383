/* A view for players is built by copying what they may see into an empty map. Whatever is not
 * named here, such as a field that is added later, stays private. */

#include "model/views/uq-view.h"

#include "model/analysis/uq-survey.h"
#include "model/views/uq-conceal.h"

#include <glib/gi18n.h>

const char *const uq_view_ids[4] = { "gm", "player", "tabletop", NULL };

/* By area id; NULL when all are wanted. */
static gboolean *
mark_chosen (const UqLevel *level, UqViewRequest request)
{
  gboolean *chosen = request.rooms != NULL || request.explored_only
                         ? g_new0 (gboolean, level->areas.last_id + 1)
                         : NULL;

  if (request.rooms != NULL)
    {
      UQ_FOR_EACH_IN (UqId, id, request.rooms)
        if (uq_level_area (level, *id) != NULL)
          chosen[*id] = TRUE;
    }
  else if (request.explored_only)
    UQ_FOR_EACH_AREA (area, level)
      chosen[area->id] = area->explored;
  return chosen;
}

typedef struct
{
  const UqLevel *original;
  const UqLevel *shown; /* the original without the floor that is left out */
  UqRect extent;        /* of what is left */
  UqPoint shift;
  gboolean is_part; /* only some rooms were asked for */
} Cut;

/* Counts the floor among the cells that are @distance from @middle, and that of it which is left.
 */
static void
count_ring (const Cut *cut, UqPoint middle, int distance, int *floor, int *shown)
{
  for (int y = -distance; y <= distance; y++)
    {
      int step = ABS (y) == distance ? 1 : 2 * distance;

      for (int x = -distance; x <= distance; x += step)
        {
          UqPoint cell = uq_point_add (middle, (UqPoint){ x, y });

          *floor += !uq_level_is_solid (cut->original, cell);
          *shown += !uq_level_is_solid (cut->shown, cell);
        }
    }
}

/* What is in the rock goes with the nearest floor, since a label beside a secret room would tell
 * of it. What is far from all floor belongs to the level as a whole. */
static gboolean
is_shown (const Cut *cut, UqPosition position)
{
  enum
  {
    FAR = 32
  };

  UqPoint cell = uq_position_cell (position);
  /* A thing on a grid line stands on the squares to both sides. */
  UqPoint cell_before = uq_position_cell_before (position);
  int floor = 0;
  int shown = 0;

  if (uq_level_is_solid (cut->original, cell) && !uq_level_is_solid (cut->original, cell_before))
    cell = cell_before;
  for (int distance = 0; distance <= FAR && floor == 0; distance++)
    count_ring (cut, cell, distance, &floor, &shown);
  return floor > 0 ? shown == floor : !cut->is_part;
}

/* Ids are given out afresh, and corridors that look alike become one, so that neither gaps in the
 * ids nor seams between corridors tell where something was. */
static void
copy_floor (const Cut *cut, UqLevel *copy)
{
  g_autofree UqId *ids = g_new0 (UqId, cut->shown->areas.last_id + 1);
  UqId corridors[UQ_OUTLINE_CAVE + 1] = { 0 };

  UQ_FOR_EACH_CELL (place, cut->extent)
    {
      UqCell cell = uq_level_cell (cut->shown, place);
      const UqArea *area = uq_level_area (cut->shown, cell.area);
      gboolean has_frame = area != NULL && uq_outline_has_frame (area->outline);
      UqId *id = area != NULL && area->kind == UQ_AREA_CORRIDOR && !has_frame
                     ? &corridors[area->outline]
                     : &ids[cell.area];

      if (area != NULL && *id == 0)
        *id = uq_level_put_area (
            copy, &(UqArea){ .kind = area->kind,
                             .outline = area->outline,
                             .frame = has_frame ? uq_rect_shift (area->frame, cut->shift)
                                                : (UqRect){ 0 } });
      if (cell.terrain != UQ_TERRAIN_SOLID)
        uq_level_set_cell (copy, uq_point_add (place, cut->shift), cell.terrain, *id);
    }
}

static void
copy_edges (const Cut *cut, UqLevel *copy)
{
  UqRect corners = uq_rect_with_far_edges (cut->extent);

  UQ_FOR_EACH_CELL (cell, corners)
    for (int i = 0; i < 2; i++)
      {
        UqSide side = { cell, i == 0 ? UQ_NORTH : UQ_WEST };
        UqSide shifted = { uq_point_add (cell, cut->shift), side.direction };
        UqEdge edge = uq_level_stored_edge (cut->shown, side);

        if (edge.type == UQ_EDGE_NONE
            || (uq_level_is_solid (cut->shown, cell)
                && uq_level_is_solid (cut->shown, uq_side_beyond (side))))
          continue;
        /* A stored wall where one is derived anyway would square off a curve. */
        if (edge.type != UQ_EDGE_WALL || uq_level_edge (copy, shifted).type != UQ_EDGE_WALL)
          uq_level_set_edge (
              copy, shifted,
              (UqEdge){
                  .type = edge.type, .kind = edge.kind, .swing = edge.swing, .hinge = edge.hinge });
      }
}

static void
copy_records (const Cut *cut, UqKindId kind, UqLevel *copy)
{
  const UqRecordKind *hooks = uq_record_kinds[kind];

  if (hooks->copy_for_players == NULL)
    return;
  UQ_FOR_EACH_OF_KIND (original, cut->shown, kind)
    {
      g_autofree gpointer record = g_malloc0 (hooks->type.size);
      UqPosition position = uq_record_position (&hooks->type, original);

      if (!hooks->copy_for_players (original, record) || !is_shown (cut, position))
        continue;
      uq_record_set_position (&hooks->type, record,
                              uq_position_add (position, uq_position_of_point (cut->shift)));
      uq_store_put (&copy->records[kind], record);
    }
}

static UqMap *
copy_for_players (const Cut *cut, const UqMap *map, UqRect bounds)
{
  UqMap *view = uq_map_new ();
  UqLevel *copy = uq_map_add_level (view, uq_rect_shift (bounds, cut->shift));

  uq_map_copy_settings (view, map);
  uq_values_free (view->drawings);
  view->drawings = uq_values_new ();
  uq_set_text (&view->title, map->title);
  uq_set_text (&copy->name, cut->shown->name);
  copy_floor (cut, copy);
  copy_edges (cut, copy);
  UQ_FOR_EACH_KIND (kind)
    copy_records (cut, kind, copy);
  UQ_FOR_EACH_SYMBOL (symbol, copy)
    uq_values_set (view->drawings, symbol->name, uq_values_get (map->drawings, symbol->name));
  return view;
}

static UqMap *
cut_out_for_gm (const Cut *cut, const UqMap *map, guint index)
{
  UqMap *view = uq_map_copy (map);
  UqLevel *copy = uq_level_copy (cut->shown);

  UQ_FOR_EACH_KIND (kind)
    UQ_FOR_EACH_OF_KIND (record, cut->shown, kind)
      if (!is_shown (cut, uq_record_position (copy->records[kind].type, record)))
        uq_store_remove (&copy->records[kind], uq_record_id (record));
  uq_survey_prune_areas (copy);
  uq_map_remove_level (view, index);
  uq_map_insert_level (view, index, copy);
  copy->id = cut->shown->id;
  return view;
}

static char *
describe (UqConcealment concealment)
{
  if (concealment.guessed_entrance)
    return g_strdup (_ ("No room is set as the entrance, so the handout starts from the stairs or "
                        "else from the largest part."));
  if (concealment.cut_off_rooms == 0)
    return NULL;
  return g_strdup_printf (
      ngettext ("%d room has no way to the entrance, and is left off the handout.",
                "%d rooms have no way to the entrance, and are left off the handout.",
                concealment.cut_off_rooms),
      concealment.cut_off_rooms);
}

static UqConcealment
conceal (UqLevel *level, const UqMap *map, guint index, const UqKnownLevels *given,
         const gboolean *chosen)
{
  g_autoptr (UqKnownLevels) known = NULL;

  if (map->levels->len == 1)
    return uq_conceal_level (level, (UqArrival){ .start = UQ_START_OUTSIDE }, chosen);
  known = given != NULL ? uq_known_levels_ref (given) : uq_known_levels_new (map);
  return uq_conceal_level (level, known->levels[index].arrival, chosen);
}

UqViewing
uq_view_level (const UqMap *map, guint index, UqViewRequest request)
{
  const UqLevel *original = uq_map_level (map, index);
  g_autofree gboolean *chosen = mark_chosen (original, request);
  g_autoptr (UqLevel) shown = NULL;
  g_autoptr (UqSurvey) survey = NULL;
  UqViewing viewing = { .level = index };
  UqRect bounds = original->bounds;
  Cut cut;

  if (request.view == UQ_VIEW_GM && chosen == NULL)
    return (UqViewing){ uq_map_ref (map), index };
  shown = uq_level_copy (original);
  if (request.view == UQ_VIEW_PLAYER)
    viewing.notice = describe (conceal (shown, map, index, request.known, chosen));
  else if (request.view == UQ_VIEW_TABLETOP)
    uq_conceal_secret_doors (shown, NULL);
  if (chosen != NULL)
    uq_conceal_all_but (shown, chosen);

  survey = uq_survey_new (shown);
  if (request.view == UQ_VIEW_PLAYER && !request.keeps_place)
    {
      bounds = survey->floor_cells > 0 ? survey->floor_extent : (UqRect){ 0, 0, 1, 1 };
      viewing.shift = (UqPoint){ -bounds.x, -bounds.y };
    }
  cut = (Cut){ original, shown, survey->floor_extent, viewing.shift, chosen != NULL };
  viewing.map = request.view == UQ_VIEW_GM ? cut_out_for_gm (&cut, map, index)
                                           : copy_for_players (&cut, map, bounds);
  viewing.level = request.view == UQ_VIEW_GM ? index : 0;
  return viewing;
}

void
uq_viewing_clear (UqViewing *self)
{
  g_clear_pointer (&self->map, uq_map_unref);
  g_clear_pointer (&self->notice, g_free);
}
