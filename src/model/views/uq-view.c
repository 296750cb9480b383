/* A view for players is built by copying what they may see into an empty map. Whatever is not
 * named here, such as a field that is added later, stays private. */

#include "model/views/uq-view.h"

#include "model/analysis/uq-survey.h"
#include "model/uq-door.h"
#include "model/views/uq-conceal.h"

#include <glib/gi18n.h>

const char *const uq_view_ids[4] = { "gm", "player", "tabletop", NULL };

/* How far from a record in the rock the nearest floor is searched for, in cells. */
enum
{
  FLOOR_SEARCH_REACH = 32
};

/* Returns a flag for each area id: whether @request asks for it. Returns NULL if it asks for all.
 */
static gboolean *
mark_chosen (const UqLevel *level, UqViewRequest request)
{
  gboolean *chosen;

  if (request.rooms == NULL && !request.explored_only)
    return NULL;

  chosen = g_new0 (gboolean, level->areas.last_id + 1);
  if (request.rooms != NULL)
    {
      UQ_FOR_EACH_IN (UqId, id, request.rooms)
        if (uq_level_area (level, *id) != NULL)
          chosen[*id] = TRUE;
    }
  else
    {
      UQ_FOR_EACH_AREA (area, level)
        chosen[area->id] = area->explored;
    }
  return chosen;
}

typedef struct
{
  const UqLevel *original;
  const UqLevel *shown; /* the original without the floor that is left out */
  UqRect extent;        /* of the floor that is shown */
  UqPoint shift;        /* from the original's coordinates to the view's */
  gboolean is_part;     /* only some rooms were asked for */
} ViewSource;

/* Looks at the square ring of cells at @distance from @middle. Adds the number of its floor cells
 * to @floor, and the number of those that are shown to @shown. */
static void
count_ring (const ViewSource *source, UqPoint middle, int distance, int *floor, int *shown)
{
  for (int y = -distance; y <= distance; y++)
    {
      /* Between the top and bottom rows, only the two ends of a row are on the ring. */
      int step = ABS (y) == distance ? 1 : 2 * distance;

      for (int x = -distance; x <= distance; x += step)
        {
          UqPoint cell = uq_point_add (middle, (UqPoint){ x, y });

          if (!uq_level_is_solid (source->original, cell))
            (*floor)++;
          if (!uq_level_is_solid (source->shown, cell))
            (*shown)++;
        }
    }
}

/* Whether a record at @position is shown. One in the rock is shown only if all the nearest floor
 * is, since a label beside a secret room would give the room away. One that is far from all floor
 * belongs to the level as a whole. */
static gboolean
is_shown (const ViewSource *source, UqPosition position)
{

  UqPoint cell = uq_position_cell (position);
  /* A thing on a grid line stands on the squares to both sides. */
  UqPoint cell_before = uq_position_cell_before (position);
  int floor = 0;
  int shown = 0;

  if (uq_level_is_solid (source->original, cell)
      && !uq_level_is_solid (source->original, cell_before))
    cell = cell_before;
  for (int distance = 0; distance <= FLOOR_SEARCH_REACH; distance++)
    {
      count_ring (source, cell, distance, &floor, &shown);
      if (floor > 0)
        return shown == floor;
    }
  return !source->is_part;
}

/* Adds an area to @copy that has only what is needed to draw @area, and returns its id. */
static UqId
copy_area (const ViewSource *source, const UqArea *area, UqLevel *copy)
{
  UqArea bare = { .kind = area->kind, .outline = area->outline };

  if (uq_outline_has_frame (area->outline))
    bare.frame = uq_rect_shift (area->frame, source->shift);
  return uq_level_put_area (copy, &bare);
}

/* Ids are given out afresh, and corridors that look alike become one, so that neither gaps in the
 * ids nor seams between corridors tell where something was. */
static void
copy_floor (const ViewSource *source, UqLevel *copy)
{
  g_autofree UqId *new_ids = g_new0 (UqId, source->shown->areas.last_id + 1);
  UqId corridor_ids[UQ_OUTLINE_CAVE + 1] = { 0 }; /* by outline */

  UQ_FOR_EACH_CELL (place, source->extent)
    {
      UqCell cell = uq_level_cell (source->shown, place);
      const UqArea *area = uq_level_area (source->shown, cell.area);
      gboolean is_merged =
          area != NULL && area->kind == UQ_AREA_CORRIDOR && !uq_outline_has_frame (area->outline);
      UqId *id = is_merged ? &corridor_ids[area->outline] : &new_ids[cell.area];

      if (area != NULL && *id == 0)
        *id = copy_area (source, area, copy);
      if (cell.terrain != UQ_TERRAIN_SOLID)
        uq_level_set_cell (copy, uq_point_add (place, source->shift), cell.terrain, *id);
    }
}

/* A door's flags, such as locked or trapped, are not copied. */
static void
copy_edge (const ViewSource *source, UqSide side, UqLevel *copy)
{
  UqSide shifted = { uq_point_add (side.cell, source->shift), side.direction };
  UqEdge edge = uq_level_stored_edge (source->shown, side);
  UqEdge bare = { .type = edge.type, .kind = edge.kind, .swing = edge.swing, .hinge = edge.hinge };

  if (edge.type == UQ_EDGE_NONE)
    return;
  bare.is_joined = uq_door_is_joined (source->shown, side);
  if (uq_level_is_solid (source->shown, side.cell)
      && uq_level_is_solid (source->shown, uq_side_beyond (side)))
    return;
  /* A stored wall where one is implied anyway would square off a curve, and so mark the place. */
  if (edge.type == UQ_EDGE_WALL && uq_level_edge (copy, shifted).type == UQ_EDGE_WALL)
    return;
  uq_level_set_edge (copy, shifted, bare);
}

static void
copy_edges (const ViewSource *source, UqLevel *copy)
{
  UqRect cells = uq_rect_with_far_edges (source->extent);

  UQ_FOR_EACH_CELL (cell, cells)
    {
      copy_edge (source, (UqSide){ cell, UQ_NORTH }, copy);
      copy_edge (source, (UqSide){ cell, UQ_WEST }, copy);
    }
}

static void
copy_records (const ViewSource *source, UqKindId kind, UqLevel *copy)
{
  const UqRecordKind *hooks = uq_record_kinds[kind];

  if (hooks->copy_for_players == NULL)
    return;
  UQ_FOR_EACH_OF_KIND (original, source->shown, kind)
    {
      g_autofree gpointer record = g_malloc0 (hooks->type.size);
      UqPosition position = uq_record_position (&hooks->type, original);

      if (!hooks->copy_for_players (original, record) || !is_shown (source, position))
        continue;
      uq_record_set_position (&hooks->type, record,
                              uq_position_add (position, uq_position_of_point (source->shift)));
      uq_store_put (&copy->records[kind], record);
    }
}

static UqMap *
copy_for_players (const ViewSource *source, const UqMap *map, UqRect bounds)
{
  UqMap *view = uq_map_new ();
  UqLevel *copy = uq_map_add_level (view, uq_rect_shift (bounds, source->shift));

  uq_map_copy_settings (view, map);
  uq_values_free (view->drawings);
  view->drawings = uq_values_new ();
  uq_set_text (&view->title, map->title);
  uq_set_text (&copy->name, source->shown->name);
  copy_floor (source, copy);
  copy_edges (source, copy);
  UQ_FOR_EACH_KIND (kind)
    copy_records (source, kind, copy);
  /* Only the drawings of symbols that are shown are passed on. */
  UQ_FOR_EACH_SYMBOL (symbol, copy)
    uq_values_set (view->drawings, symbol->name, uq_values_get (map->drawings, symbol->name));
  return view;
}

/* Returns a copy of @map in which level @index has only the floor and records that are shown. */
static UqMap *
cut_out_for_gm (const ViewSource *source, const UqMap *map, guint index)
{
  UqMap *view = uq_map_copy (map);
  UqLevel *copy = uq_level_copy (source->shown);

  UQ_FOR_EACH_KIND (kind)
    UQ_FOR_EACH_OF_KIND (record, source->shown, kind)
      if (!is_shown (source, uq_record_position (copy->records[kind].type, record)))
        uq_store_remove (&copy->records[kind], uq_record_id (record));
  uq_survey_prune_areas (copy);
  uq_map_remove_level (view, index);
  uq_map_insert_level (view, index, copy);
  copy->id = source->shown->id;
  return view;
}

/* Returns a notice for the game master, or NULL if there is nothing to say. */
static char *
describe_concealment (UqConcealment concealment)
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

UqViewResult
uq_view_level (const UqMap *map, guint index, UqViewRequest request)
{
  const UqLevel *original = uq_map_level (map, index);
  g_autofree gboolean *chosen = mark_chosen (original, request);
  g_autoptr (UqLevel) shown = NULL;
  g_autoptr (UqSurvey) survey = NULL;
  UqViewResult viewing = { 0 };
  UqRect bounds = original->bounds;
  ViewSource source;

  if (request.view == UQ_VIEW_GM && chosen == NULL)
    return (UqViewResult){ .map = uq_map_ref (map), .level = index };

  shown = uq_level_copy (original);
  if (request.view == UQ_VIEW_PLAYER)
    {
      UqConcealment concealment = conceal (shown, map, index, request.known, chosen);

      viewing.notice = describe_concealment (concealment);
    }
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

  source = (ViewSource){
    .original = original,
    .shown = shown,
    .extent = survey->floor_extent,
    .shift = viewing.shift,
    .is_part = chosen != NULL,
  };
  if (request.view == UQ_VIEW_GM)
    {
      viewing.map = cut_out_for_gm (&source, map, index);
      viewing.level = index;
    }
  else
    {
      viewing.map = copy_for_players (&source, map, bounds);
      viewing.level = 0;
    }
  return viewing;
}

void
uq_view_result_clear (UqViewResult *self)
{
  g_clear_pointer (&self->map, uq_map_unref);
  g_clear_pointer (&self->notice, g_free);
}
