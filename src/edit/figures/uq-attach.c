#include "edit/figures/uq-attach.h"

#include "edit/figures/uq-convert.h"
#include "edit/figures/uq-draw-figure.h"
#include "edit/figures/uq-fit-portal.h"
#include "model/analysis/uq-survey.h"
#include "model/figures/uq-flat.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-crossing.h"

static UqVector
apply_motion (UqMotion motion, UqVector point)
{
  return uq_vector_add (
      motion.to, uq_record_change_offset (motion.change, uq_vector_sub (point, motion.from)));
}

static gboolean
has_id (const GArray *ids, UqId wanted)
{
  UQ_FOR_EACH_IN (UqId, id, ids)
    if (*id == wanted)
      return TRUE;
  return FALSE;
}

/* Adds the corridor of each passage that follows to @followed. */
static void
move_ends (UqLevel *level, const UqLevel *before, const UqParts *parts, UqMotion motion,
           GArray *followed)
{
  g_autoptr (GPtrArray) near = uq_store_find_reaching (&before->figures, parts->floor->extent);

  UQ_FOR_EACH_FOUND (UqFigure, figure, near)
    {
      g_autoptr (GArray) vertices = NULL;
      gboolean follows = FALSE;

      if (figure->kind != UQ_FIGURE_FLOOR || !uq_figure_is_band (figure)
          || has_id (parts->records[UQ_KIND_FIGURE], figure->id))
        continue;
      vertices = uq_figure_list_vertices (figure);
      for (guint i = 0; i < vertices->len; i += MAX (vertices->len - 1, 1))
        {
          UqPosition *end = &g_array_index (vertices, UqVertex, i).position;

          if (!uq_parts_is_near (parts, uq_position_vector (*end)))
            continue;
          *end = uq_vector_position (apply_motion (motion, uq_position_vector (*end)));
          follows = TRUE;
        }
      if (!follows)
        continue;
      uq_draw_reshape (level, *figure, vertices);
      g_array_append_val (followed, figure->area);
    }
}

static void
add_passage (UqLevel *level, const UqLevel *flat, UqSide way_out, UqMotion motion)
{
  const UqArea *outer = uq_level_area (level, uq_level_area_id (flat, uq_side_beyond (way_out)));
  UqFigure passage = { .width = UQ_UNITS,
                       .area = outer != NULL && outer->kind == UQ_AREA_CORRIDOR ? outer->id : 0 };
  UqVector start = uq_cell_middle (uq_side_beyond (way_out));
  UqVector end = apply_motion (motion, uq_cell_middle (way_out.cell));
  g_autoptr (GArray) vertices = uq_vertices_new ();

  uq_vertices_add (vertices, start);
  uq_vertices_add (vertices, end);
  uq_draw_passage (level, passage, vertices, FALSE);
}

/* The ways between two cells of the grid are mended by uq-reconnect.c. */
static void
add_passages (UqLevel *level, const UqLevel *before, const UqParts *parts, UqMotion motion,
              GArray *followed)
{
  g_autoptr (UqLevel) flat = uq_flat_new (before);

  UQ_FOR_EACH_IN (UqPoint, cell, parts->floor->list)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqSide side = { *cell, direction };
        UqPoint outer = uq_side_beyond (side);
        UqId outer_area = uq_level_area_id (flat, outer);

        if (uq_cells_has (parts->floor, outer)
            || !uq_terrain_is_walled (uq_level_terrain (flat, outer))
            || !uq_can_cross (UQ_CROSS_ALL_DOORS, flat, side))
          continue;
        if (outer_area == 0 || has_id (followed, outer_area)
            || (!uq_flat_is_covered (flat, *cell) && !uq_flat_is_covered (flat, outer)))
          continue;
        g_array_append_val (followed, outer_area);
        add_passage (level, flat, side, motion);
      }
}

void
uq_attach_passages (UqLevel *level, const UqLevel *before, const UqParts *parts, UqMotion motion)
{
  g_autoptr (GArray) followed = g_array_new (FALSE, FALSE, sizeof (UqId));
  g_autoptr (UqLevel) moved = NULL;

  if (!uq_level_has_figures (before) || parts->floor->list->len == 0)
    return;
  moved = uq_level_copy (level);
  move_ends (level, before, parts, motion, followed);
  add_passages (level, before, parts, motion, followed);
  if (followed->len == 0)
    return;

  /* A door that led out goes to where the way now leaves, even if it was in a wall between rooms.
   */
  UQ_FOR_EACH_IN (UqId, id, parts->records[UQ_KIND_PORTAL])
    {
      const UqPortal *portal = uq_level_portal (moved, *id);
      UqSeat seat = uq_portal_find_seat (before, uq_level_portal (before, *id));

      if (portal == NULL)
        continue;
      uq_store_put (&level->portals, portal);
      if (seat == UQ_SEAT_SEAM
          || (seat == UQ_SEAT_WALL && !uq_door_kind_is_window (portal->kind)
              && uq_portal_find_seat (level, portal) != UQ_SEAT_WALL))
        uq_portal_reseat (level, *id, UQ_SEAT_SEAM, uq_position_vector (portal->position));
    }
}

/* Whether @passage holds stairs, and leads to nothing but the floor of @parts. */
static gboolean
is_stairwell (const UqParts *parts, const UqLevel *flat, const UqFigure *passage)
{
  UqRect cells = uq_figure_cells (passage);
  g_autoptr (GPtrArray) symbols = uq_store_find_within (&flat->symbols, cells);
  gboolean has_stairs = FALSE;
  gboolean is_joined = FALSE;

  UQ_FOR_EACH_FOUND (UqSymbol, symbol, symbols)
    if (uq_symbol_kind (symbol->name)->has_treads
        && uq_level_area_id (flat, uq_position_cell (symbol->position)) == passage->area)
      has_stairs = TRUE;
  if (!has_stairs)
    return FALSE;
  UQ_FOR_EACH_CELL (cell, cells)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqPoint next = uq_point_step (cell, direction);

        if (uq_level_area_id (flat, cell) != passage->area
            || uq_level_area_id (flat, next) == passage->area
            || !uq_can_cross (UQ_CROSS_ALL_DOORS, flat, (UqSide){ cell, direction }))
          continue;
        if (!uq_cells_has (parts->floor, next))
          return FALSE;
        is_joined = TRUE;
      }
  return is_joined;
}

void
uq_attach_stairwells (UqParts *parts, const UqSelection *selection, const UqLevel *level)
{
  g_autoptr (UqLevel) flat = uq_flat_new (level);
  g_autoptr (GPtrArray) near = uq_store_find_reaching (&flat->figures, parts->floor->extent);
  g_autoptr (UqSelection) wider = g_array_copy ((UqSelection *) selection);

  UQ_FOR_EACH_FOUND (UqFigure, figure, near)
    if (figure->kind == UQ_FIGURE_FLOOR && uq_figure_is_band (figure)
        && is_stairwell (parts, flat, figure))
      g_array_append_vals (wider, &(UqThing){ UQ_THING_AREA, figure->area }, 1);
  if (wider->len > selection->len)
    uq_parts_gather (parts, wider, level);
}

UqVector
uq_selection_find_pivot (const UqLevel *level, const UqSelection *selection)
{
  g_auto (UqParts) parts = uq_selection_parts (selection, level);
  UqRect box = parts.floor->extent;
  UqVector sum = { 0, 0 };
  int count = 0;

  if (!uq_rect_is_empty (box))
    return uq_rect_middle (box);
  UQ_FOR_EACH_KIND (kind)
    UQ_FOR_EACH_IN (UqId, id, parts.records[kind])
      {
        const UqStore *store = &level->records[kind];

        sum = uq_vector_add (
            sum, uq_position_vector (uq_record_position (store->type, uq_store_get (store, *id))));
        count++;
      }
  return uq_vector_scale (sum, 1.0 / MAX (count, 1));
}

/* Replaces each region with the areas that lie wholly within it, since a turned region is none. */
static void
select_whole_areas (const UqLevel *level, UqSelection *selection)
{
  g_autoptr (UqLevel) flat = uq_flat_new (level);
  g_autoptr (UqSurvey) survey = uq_survey_new (flat);
  g_autoptr (UqSelection) old = g_array_copy (selection);

  g_array_set_size (selection, 0);
  UQ_FOR_EACH_IN (UqThing, thing, old)
    {
      if (thing->kind != UQ_THING_REGION)
        {
          g_array_append_vals (selection, thing, 1);
          continue;
        }
      UQ_FOR_EACH_AREA (area, level)
        {
          UqRect extent = uq_survey_area (survey, area->id).extent;

          if (!uq_rect_is_empty (extent) && uq_rect_encloses (thing->region, extent))
            g_array_append_vals (selection, &(UqThing){ UQ_THING_AREA, area->id }, 1);
        }
    }
}

static gboolean
turn_record (UqLevel *level, const UqLevel *before, UqKindId kind, UqId id, UqMotion motion)
{
  const UqStore *store = &before->records[kind];
  gconstpointer record = uq_store_get (store, id);
  UqVector place =
      apply_motion (motion, uq_position_vector (uq_record_position (store->type, record)));

  uq_record_put_changed (kind, record, motion.change, uq_vector_position (place),
                         &level->records[kind]);
  return uq_level_include (level, uq_level_record_cells (level, kind, id));
}

void
uq_rotate_selection (UqLevel *level, UqSelection *selection, int degrees)
{
  g_autoptr (UqLevel) before = NULL;
  g_auto (UqParts) parts = { 0 };
  UqMotion motion = { .change = { .degrees = (degrees % 360 + 360) % 360, .scale = 1 } };

  if (motion.change.degrees == 0)
    return;
  select_whole_areas (level, selection);
  motion.from = uq_selection_find_pivot (level, selection);
  motion.to = motion.from;
  UQ_FOR_EACH_IN (UqThing, thing, selection)
    if (thing->kind == UQ_THING_AREA)
      uq_convert_area (level, thing->id);

  before = uq_level_copy (level);
  parts = uq_selection_parts (selection, before);
  uq_attach_stairwells (&parts, selection, before);
  motion.change.has_floor = parts.floor->list->len > 0;
  UQ_FOR_EACH_KIND (kind)
    UQ_FOR_EACH_IN (UqId, id, parts.records[kind])
      if (!turn_record (level, before, kind, *id, motion))
        uq_store_put (&level->records[kind], uq_store_get (&before->records[kind], *id));
  uq_attach_passages (level, before, &parts, motion);
}
