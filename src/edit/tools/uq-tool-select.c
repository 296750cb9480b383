#include "edit/figures/uq-draw-figure.h"
#include "edit/figures/uq-fit-portal.h"
#include "edit/selection/uq-resize.h"
#include "edit/tools/uq-tool-reshape.h"
#include "edit/tools/uq-tool.h"
#include "edit/uq-draw-door.h"
#include "model/analysis/uq-survey.h"
#include "model/figures/uq-flat.h"
#include "model/uq-door.h"

#include <math.h>

/* How far the pointer must go for a press to be a drag, in cells. */
#define LEAST_DRAG 0.3

static UqVector
drag_of (const UqGesture *gesture)
{
  return uq_vector_sub (uq_gesture_last (gesture), uq_gesture_first (gesture));
}

static gboolean
is_click (const UqGesture *gesture)
{
  UqVector drag = drag_of (gesture);

  return MAX (fabs (drag.x), fabs (drag.y)) < LEAST_DRAG;
}

/* Resizes a span along one axis by dragging the end that is within @handle_reach of @grabbed. The
 * span stays at least one cell long. Returns FALSE if neither end is that near. */
static gboolean
pull_end (int *start, int *length, double grabbed, double drag, double handle_reach)
{
  int steps = (int) lround (drag);

  if (fabs (grabbed - *start) <= handle_reach)
    {
      steps = MIN (steps, *length - 1);
      *start += steps;
      *length -= steps;
      return TRUE;
    }
  if (fabs (grabbed - *start - *length) > handle_reach)
    return FALSE;
  *length = MAX (*length + steps, 1);
  return TRUE;
}

/* A selected room has a handle on each corner of the box round it. */
static gboolean
try_resizing (const UqGesture *gesture, UqEdit *edit)
{
  const UqArea *room = uq_selection_room (edit->selection, edit->level);
  UqVector grabbed = uq_gesture_first (gesture);
  UqVector drag = drag_of (gesture);
  UqRect extent;

  if (room == NULL || uq_area_has_shape (edit->level, room->id))
    return FALSE;
  extent = uq_survey_measure_area (edit->level, room->id);
  if (!pull_end (&extent.x, &extent.width, grabbed.x, drag.x, gesture->handle_reach))
    return FALSE;
  if (!pull_end (&extent.y, &extent.height, grabbed.y, drag.y, gesture->handle_reach))
    return FALSE;
  uq_resize_room (edit->level, room->id, extent);
  edit->label = N_ ("Resize Room");
  edit->reading = uq_map_format_size (edit->map, extent);
  return TRUE;
}

/* How far from the pointer a door that is dragged finds its wall, in cells. */
#define SLIDE_REACH 1.5

static void
slide_portal (const UqGesture *gesture, UqLevel *level, UqId id)
{
  UqPortal portal = *uq_level_portal (level, id);
  UqFitRequest request = { uq_vector_add (uq_position_vector (portal.position), drag_of (gesture)),
                           uq_portal_width (&portal), SLIDE_REACH };

  if (uq_portal_fit (level, request, &portal) != UQ_SEAT_NONE)
    uq_store_put (&level->portals, &portal);
}

/* A door of the grid that is dragged onto a slanted or curved wall becomes a portal. */
static gboolean
try_leaving_grid (const UqGesture *gesture, UqEdit *edit, UqSide selected)
{
  g_autoptr (UqLevel) without = uq_level_copy (edit->level);
  UqDoor door = uq_door_at (edit->level, selected);
  UqPortal portal = { .kind = door.edge.kind, .flags = door.edge.flags };
  UqSeat seat;

  uq_draw_remove_door (without, selected);
  seat = uq_portal_fit (without, (UqFitRequest){ uq_gesture_last (gesture), door.width, 0.5 },
                        &portal);
  if (seat == UQ_SEAT_NONE || seat == UQ_SEAT_GRID)
    return FALSE;
  uq_draw_remove_door (edit->level, selected);
  uq_selection_set (edit->selection,
                    (UqThing){ UQ_THING_PORTAL, uq_store_put (&edit->level->portals, &portal) });
  return TRUE;
}

static void
move_door (const UqGesture *gesture, UqEdit *edit, UqSide selected)
{
  UqLevel *level = edit->level;
  UqSide held = uq_side_nearest (uq_gesture_first (gesture));
  UqSide to = uq_snap_door (level, uq_gesture_last (gesture));

  if (try_leaving_grid (gesture, edit, selected))
    return;

  /* A wide door follows the pointer with the edge by which it was picked up. */
  if (uq_door_find_side (uq_door_at (level, selected), held) < 0)
    held = selected;
  if (uq_draw_move_door (level, held, to))
    uq_selection_set (edit->selection, uq_thing_of_door (uq_door_at (level, to).side));
}

/* Returns the step by which the selection moves, in UQ_UNITS. Floor moves by whole cells. Symbols
 * and labels move by half cells, or freely. */
static int
choose_move_step (const UqGesture *gesture, const UqSelection *selection)
{
  if (uq_selection_has_floor (selection))
    return UQ_UNITS;
  if (uq_gesture_snaps_freely (gesture))
    return 1;
  return UQ_UNITS / 2;
}

static void
move_selection (const UqGesture *gesture, UqEdit *edit)
{
  UqThing only = uq_selection_only (edit->selection);
  int step = choose_move_step (gesture, edit->selection);
  UqVector drag = drag_of (gesture);

  edit->label = N_ ("Move");
  if (only.kind == UQ_THING_DOOR)
    move_door (gesture, edit, only.door);
  else if (only.kind == UQ_THING_PORTAL)
    slide_portal (gesture, edit->level, only.id);
  else
    edit->shift = (UqPosition){ (int) lround (drag.x * UQ_UNITS / step) * step,
                                (int) lround (drag.y * UQ_UNITS / step) * step };
}

static gboolean
is_within_selection (const UqSelection *selection, UqThing thing, UqPoint cell)
{
  UQ_FOR_EACH_IN (UqThing, chosen, selection)
    if (uq_rect_contains (chosen->region, cell))
      return TRUE;
  return uq_selection_has (selection, thing);
}

static void
add_if_new (UqSelection *found, const UqSelection *selection, UqThing thing)
{
  if (!uq_selection_has (selection, thing))
    g_array_append_val (found, thing);
}

static gboolean
is_enclosed (const UqSurvey *survey, UqRect box, UqId area)
{
  UqRect extent = uq_survey_area (survey, area).extent;

  return !uq_rect_is_empty (extent) && uq_rect_encloses (box, extent);
}

static void
find_doors (UqSelection *found, const UqEdit *edit, UqRect box)
{
  /* Every edge is the north or the west side of exactly one cell. */
  static const UqDirection directions[] = { UQ_NORTH, UQ_WEST };

  UQ_FOR_EACH_CELL (cell, box)
    for (guint i = 0; i < G_N_ELEMENTS (directions); i++)
      {
        UqSide side = { cell, directions[i] };

        if (uq_rect_contains (box, uq_side_beyond (side))
            && uq_level_edge (edit->level, side).type == UQ_EDGE_DOOR)
          add_if_new (found, edit->selection,
                      uq_thing_of_door (uq_door_at (edit->level, side).side));
      }
}

/* Figures that belong to an area, and portals, come with the areas that are found. */
static void
find_figures (UqSelection *found, const UqEdit *edit, UqRect box)
{
  UQ_FOR_EACH_FIGURE (figure, edit->level)
    {
      if (!uq_rect_encloses (box, uq_figure_cells (figure)))
        continue;
      if (figure->kind == UQ_FIGURE_PIN)
        add_if_new (found, edit->selection, (UqThing){ UQ_THING_AREA, figure->area });
      else if (figure->area == 0)
        add_if_new (found, edit->selection, (UqThing){ UQ_THING_FIGURE, figure->id });
    }
  UQ_FOR_EACH_PICTURE (picture, edit->level)
    if (uq_rect_encloses (box, uq_picture_cells (picture)))
      add_if_new (found, edit->selection, (UqThing){ UQ_THING_PICTURE, picture->id });
}

/* Selects the things that lie wholly within @dragged, so that no room is torn apart. If the box has
 * floor that belongs to no area, it is selected as a region instead. */
static void
add_enclosed (UqEdit *edit, UqRect dragged)
{
  g_autoptr (UqLevel) level = uq_flat_new (edit->level);
  UqRect box = uq_rect_intersect (dragged, uq_rect_grow (level->bounds, 1));
  g_autoptr (UqSurvey) survey = uq_survey_new (level);
  g_autoptr (UqSelection) found = uq_selection_new ();
  g_autoptr (GPtrArray) symbols = uq_store_find_within (&level->symbols, box);

  UQ_FOR_EACH_CELL (cell, box)
    if (!uq_level_is_solid (level, cell) && uq_level_area_id (level, cell) == 0)
      {
        uq_selection_toggle (edit->selection, uq_thing_of_region (dragged));
        return;
      }
  UQ_FOR_EACH_FOUND (UqSymbol, symbol, symbols)
    if (!is_enclosed (survey, box, uq_level_area_id (level, uq_position_cell (symbol->position))))
      add_if_new (found, edit->selection, (UqThing){ UQ_THING_SYMBOL, symbol->id });
  UQ_FOR_EACH_LABEL (label, level)
    if (uq_rect_contains (box, uq_position_cell (label->position)))
      add_if_new (found, edit->selection, (UqThing){ UQ_THING_LABEL, label->id });
  find_doors (found, edit, box);
  find_figures (found, edit, box);
  UQ_FOR_EACH_AREA (area, level)
    if (is_enclosed (survey, box, area->id))
      add_if_new (found, edit->selection, (UqThing){ UQ_THING_AREA, area->id });
  g_array_append_vals (edit->selection, found->data, found->len);
  edit->marquee = dragged;
}

/* A picture that is traced over moves only once it is selected, and not by a stray drag. */
static gboolean
is_backdrop (const UqLevel *level, UqThing thing)
{
  return thing.kind == UQ_THING_PICTURE
         && uq_level_picture (level, thing.id)->role != UQ_PICTURE_TOKEN;
}

/* A selected picture is dragged even by a part that floor covers. */
static UqThing
find_grabbed (const UqGesture *gesture, const UqEdit *edit)
{
  UqThing only = uq_selection_only (edit->selection);
  UqVector point = uq_gesture_first (gesture);

  if (only.kind == UQ_THING_PICTURE && !is_click (gesture)
      && uq_picture_at (edit->level, point, FALSE) == only.id)
    return only;
  return uq_thing_at (edit->level, point);
}

static void
apply (const UqGesture *gesture, UqEdit *edit)
{
  UqThing thing = find_grabbed (gesture, edit);
  gboolean is_selected =
      is_within_selection (edit->selection, thing, uq_vector_cell (uq_gesture_first (gesture)));

  /* The keyboard's cursor has the Reshape tool for handles, since here it would always be on one.
   */
  if (!gesture->is_by_keyboard && uq_gesture_try_handle (gesture, edit))
    return;
  if (gesture->is_secondary)
    {
      if (!is_selected)
        uq_selection_set (edit->selection, thing);
    }
  else if (gesture->adds && is_click (gesture))
    uq_selection_toggle (edit->selection, thing);
  else if (gesture->adds)
    add_enclosed (edit, uq_gesture_rect (gesture));
  else if (try_resizing (gesture, edit))
    return;
  else if (is_click (gesture))
    uq_selection_set (edit->selection, thing);
  else if (!is_selected && (thing.kind == UQ_THING_NONE || is_backdrop (edit->level, thing)))
    {
      g_array_set_size (edit->selection, 0);
      add_enclosed (edit, uq_gesture_rect (gesture));
    }
  else
    {
      if (!is_selected)
        uq_selection_set (edit->selection, thing);
      move_selection (gesture, edit);
    }
}

static UqPath *
preview (const UqGesture *gesture, const UqLevel *level)
{
  UqThing hovered = { UQ_THING_NONE };

  if (gesture->points->len == 1)
    hovered = uq_thing_at (level, uq_gesture_first (gesture));
  return uq_thing_outline (hovered, level, gesture->window);
}

const UqTool uq_tool_select = {
  .id = "select",
  .label = N_ ("Select"),
  .hint = N_ (
      "Click to select and drag to move, or drag from the rock round several things. Shift adds."),
  .shortcut = 'v',
  .apply = apply,
  .preview = preview,
  .purpose = UQ_TOOL_PICKS,
  .works_on_edges = TRUE,
  .shows_handles = TRUE,
};
