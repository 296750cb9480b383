/* A view for players is built by copying what they may see into an empty map. Whatever is not
 * named here, such as a field that is added later, stays private. */

#include "model/views/uq-view.h"

#include "model/analysis/uq-survey.h"
#include "model/figures/uq-flat.h"
#include "model/uq-door.h"
#include "model/views/uq-conceal.h"
#include "model/views/uq-hiding.h"
#include "model/views/uq-mask-picture.h"

#include <glib/gi18n.h>

enum
{
  N_OUTLINES = UQ_OUTLINE_CAVE + 1
};

const char *const uq_view_ids[4] = { "gm", "player", "tabletop", NULL };

/* Returns a flag for each area id: whether @request asks for it. Returns NULL if it asks for all.
 */
static gboolean *
mark_chosen (const UqLevel *level, UqViewRequest request)
{
  gboolean *chosen;

  if (request.cells != NULL || (request.rooms == NULL && !request.explored_only))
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
  const UqLevel *original; /* flat */
  const UqLevel *shown;    /* the level as drawn, without the floor that is left out */
  const UqLevel *flat_shown;
  UqRect extent;    /* of the floor that is shown */
  UqPoint shift;    /* from the original's coordinates to the view's */
  gboolean is_part; /* only some rooms were asked for */
  gboolean keeps_ids;
} ViewSource;

/* Figures and portals were dealt with along with the floor. */
static gboolean
is_shown (const ViewSource *source, UqKindId kind, gconstpointer record)
{
  UqPosition position = uq_record_position (&uq_record_kinds[kind]->type, record);

  if (kind == UQ_KIND_FIGURE || kind == UQ_KIND_PORTAL)
    return TRUE;
  if (kind == UQ_KIND_PICTURE && ((const UqPicture *) record)->role != UQ_PICTURE_TOKEN)
    return TRUE;
  return uq_hiding_keeps_place (source->original, source->flat_shown, source->is_part, position);
}

/* Adds an area to @copy that has only what is needed to draw @area, and returns its id. */
static UqId
copy_area (const ViewSource *source, const UqArea *area, UqId id, UqLevel *copy)
{
  UqArea bare = { .id = source->keeps_ids ? id : 0,
                  .kind = area->kind,
                  .outline = area->outline,
                  .is_built = area->is_built,
                  .material = area->material };

  if (uq_outline_has_frame (area->outline))
    bare.frame = uq_rect_shift (area->frame, source->shift);
  return uq_level_put_area (copy, &bare);
}

/* Ids are given out afresh, and corridors that look alike become one, so that neither gaps in the
 * ids nor seams between corridors tell where something was. */
typedef struct
{
  UqId *by_old_id;
  /* These are by whether they are built, by outline and by material. */
  UqId corridors[2 * N_OUTLINES * UQ_N_MATERIALS];
} NewAreas;

static UqId
find_new_area (const ViewSource *source, NewAreas *areas, UqId old_id, UqLevel *copy)
{
  const UqArea *area = uq_level_area (source->shown, old_id);
  UqId kept_id = old_id;
  UqId *id;

  if (area == NULL)
    return 0;
  id = &areas->by_old_id[old_id];
  if (area->kind == UQ_AREA_CORRIDOR && !uq_outline_has_frame (area->outline))
    {
      int look = (area->is_built * N_OUTLINES + (int) area->outline) * UQ_N_MATERIALS
                 + (int) area->material;

      id = &areas->corridors[look];
      kept_id = source->shown->areas.last_id + 1 + look;
    }
  if (*id == 0)
    *id = copy_area (source, area, kept_id, copy);
  return *id;
}

static void
copy_floor (const ViewSource *source, NewAreas *areas, UqLevel *copy)
{
  UQ_FOR_EACH_CELL (place, source->extent)
    {
      UqCell cell = uq_level_cell (source->shown, place);

      if (cell.terrain != UQ_TERRAIN_SOLID)
        uq_level_set_cell (copy, uq_point_add (place, source->shift), cell.terrain,
                           find_new_area (source, areas, cell.area, copy));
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
  if (uq_level_is_solid (source->flat_shown, side.cell)
      && uq_level_is_solid (source->flat_shown, uq_side_beyond (side)))
    return;
  /* A stored wall where one is implied anyway would square off a curve, and so mark the place. */
  if (edge.type == UQ_EDGE_WALL && uq_level_implies_wall (source->flat_shown, side))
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

/* Only floor and underpasses need their areas in order to be drawn. */
static UqId
find_figure_area (const ViewSource *source, NewAreas *areas, const UqFigure *figure, UqLevel *copy)
{
  if (figure->kind != UQ_FIGURE_FLOOR && figure->kind != UQ_FIGURE_UNDERPASS)
    return 0;
  return find_new_area (source, areas, figure->area, copy);
}

static gboolean
lacks_floor (const ViewSource *source)
{
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (UqRect));

  uq_level_diff_cells (source->original, source->flat_shown, changes);
  UQ_FOR_EACH_IN (UqRect, change, changes)
    UQ_FOR_EACH_CELL (cell, *change)
      if (uq_level_terrain (source->original, cell) != uq_level_terrain (source->flat_shown, cell))
        return TRUE;
  return FALSE;
}

/* Passes on only the images of pictures that are shown, and of a map's own picture only the part
 * over floor that is shown. */
static void
copy_images (const ViewSource *source, const UqMap *map, UqMap *view, UqLevel *copy)
{
  g_autoptr (UqLevel) unmasked = uq_level_copy (copy);

  g_hash_table_remove_all (view->images);
  UQ_FOR_EACH_PICTURE (original, unmasked)
    {
      const UqImage *image = uq_map_image (map, original->image);
      UqPicture picture = *original;
      UqRect cells = uq_rect_shift (uq_picture_cells (&picture),
                                    (UqPoint){ -source->shift.x, -source->shift.y });
      gboolean is_cut = picture.role == UQ_PICTURE_MAP && lacks_floor (source);
      g_autoptr (UqImage) masked = NULL;

      if (image == NULL || image->pixels == NULL
          || (is_cut && !uq_level_has_floor_in (source->flat_shown, cells)))
        {
          uq_store_remove (&copy->pictures, picture.id);
          continue;
        }
      if (is_cut)
        {
          g_autoptr (GdkPixbuf) pixels = uq_mask_picture (image, &picture, unmasked);

          masked = source->keeps_ids ? uq_image_new_for_drawing (pixels)
                                     : uq_image_new_from_pixels (pixels);
          image = masked;
          picture.image = masked->name;
          uq_store_put (&copy->pictures, &picture);
        }
      uq_map_add_image (view, picture.image, image);
    }
}

static void
copy_records (const ViewSource *source, NewAreas *areas, UqKindId kind, UqLevel *copy)
{
  const UqRecordKind *hooks = uq_record_kinds[kind];

  if (hooks->copy_for_players == NULL)
    return;
  UQ_FOR_EACH_OF_KIND (original, source->shown, kind)
    {
      g_autofree gpointer record = g_malloc0 (hooks->type.size);
      UqPosition position = uq_record_position (&hooks->type, original);

      if (!hooks->copy_for_players (original, record) || !is_shown (source, kind, original))
        continue;
      if (source->keeps_ids)
        uq_record_set_id (record, uq_record_id (original));
      if (kind == UQ_KIND_FIGURE)
        ((UqFigure *) record)->area = find_figure_area (source, areas, original, copy);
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
  g_autofree UqId *new_ids = g_new0 (UqId, source->shown->areas.last_id + 1);
  NewAreas areas = { .by_old_id = new_ids };

  uq_map_copy_settings (view, map);
  uq_values_free (view->drawings);
  view->drawings = uq_values_new ();
  uq_set_text (&view->title, map->title);
  uq_set_text (&copy->name, source->shown->name);
  copy_floor (source, &areas, copy);
  copy_edges (source, copy);
  UQ_FOR_EACH_KIND (kind)
    copy_records (source, &areas, kind, copy);
  copy_images (source, map, view, copy);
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
      if (!is_shown (source, kind, record))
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

/* At the table, the dashes of an underpass are seen from the floor above it. */
static void
hide_unknown_underpasses (UqLevel *level, const UqMap *map, guint index, const UqKnownLevels *given)
{
  g_autoptr (UqLevel) known = NULL;

  UQ_FOR_EACH_FIGURE (figure, uq_map_level (map, index))
    {
      if (figure->kind != UQ_FIGURE_UNDERPASS)
        continue;
      if (known == NULL)
        {
          known = uq_level_copy (uq_map_level (map, index));
          conceal (known, map, index, given, NULL);
        }
      if (uq_level_figure (known, figure->id) == NULL)
        uq_store_remove (&level->figures, figure->id);
    }
}

/* The box round the cells, and the figures that make or bound floor. */
static UqRect
measure_floor (const UqLevel *level)
{
  g_autoptr (UqSurvey) survey = uq_survey_new (level);
  UqRect extent = survey->floor_extent;

  UQ_FOR_EACH_FIGURE (figure, level)
    if (figure->kind == UQ_FIGURE_FLOOR
        || (figure->kind == UQ_FIGURE_WALL && figure->audience == UQ_AUDIENCE_EVERYONE))
      extent = uq_rect_union (extent, uq_rect_intersect (uq_figure_cells (figure), level->bounds));
  return extent;
}

UqViewResult
uq_view_level (const UqMap *map, guint index, UqViewRequest request)
{
  const UqLevel *original = uq_map_level (map, index);
  g_autofree gboolean *chosen = mark_chosen (original, request);
  g_autoptr (UqLevel) shown = NULL;
  g_autoptr (UqLevel) flat_original = NULL;
  g_autoptr (UqLevel) flat_shown = NULL;
  UqRect extent;
  UqViewResult viewing = { 0 };
  UqRect bounds = original->bounds;
  ViewSource source;

  if (request.view == UQ_VIEW_GM && chosen == NULL && request.cells == NULL)
    return (UqViewResult){ .map = uq_map_ref (map), .level = index };

  flat_original = uq_flat_new (original);
  shown = uq_level_copy (original);
  if (request.cells != NULL)
    {
      if (request.view != UQ_VIEW_GM)
        hide_unknown_underpasses (shown, map, index, request.known);
      uq_conceal_all_but_cells (shown, request.cells);
    }
  else if (request.view == UQ_VIEW_PLAYER)
    {
      UqConcealment concealment = conceal (shown, map, index, request.known, chosen);

      viewing.notice = describe_concealment (concealment);
    }
  else if (request.view == UQ_VIEW_TABLETOP)
    {
      uq_conceal_secret_doors (shown);
      hide_unknown_underpasses (shown, map, index, request.known);
    }
  if (chosen != NULL)
    uq_conceal_all_but (shown, chosen);

  flat_shown = uq_flat_new (shown);
  extent = measure_floor (shown);
  if (request.view == UQ_VIEW_PLAYER && (!request.keeps_place || request.cells != NULL))
    bounds = !uq_rect_is_empty (extent) ? extent : (UqRect){ 0, 0, 1, 1 };
  if (request.view == UQ_VIEW_PLAYER && !request.keeps_place)
    viewing.shift = (UqPoint){ -bounds.x, -bounds.y };

  source = (ViewSource){
    .original = flat_original,
    .shown = shown,
    .flat_shown = flat_shown,
    .extent = extent,
    .shift = viewing.shift,
    .is_part = chosen != NULL || request.cells != NULL,
    .keeps_ids = request.keeps_ids,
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
