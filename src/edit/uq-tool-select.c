/* The three tools that choose things. */

#include "edit/uq-tool.h"

#include <math.h>

/* A symbol can be dragged, by half cells. */
static void
select_thing (const UqGesture *gesture, UqLevel *level, UqSelection *selection)
{
  UqVector drag = uq_vector_add (uq_gesture_last (gesture), uq_gesture_first (gesture), -1);
  UqSymbol symbol;

  *selection = uq_selection_at (level, uq_gesture_first (gesture));
  if (selection->kind != UQ_SELECTED_SYMBOL)
    return;
  symbol = *(const UqSymbol *) uq_store_get (&level->symbols, selection->id);
  symbol.position.x += (int) lround (2 * drag.x) * UQ_UNITS / 2;
  symbol.position.y += (int) lround (2 * drag.y) * UQ_UNITS / 2;
  if (uq_rect_contains (level->bounds, uq_position_cell (symbol.position)))
    uq_level_put_symbol (level, &symbol);
}

static UqPath *
preview_thing (const UqGesture *gesture, const UqLevel *level)
{
  return uq_selection_outline (uq_selection_at (level, uq_gesture_first (gesture)), level,
                               gesture->window);
}

/* All rooms under the stroke become what the first one was not. */
static void
pin_rooms (const UqGesture *gesture, UqLevel *level, UqSelection *selection)
{
  gboolean decided = gesture->is_secondary;
  gboolean pinned = FALSE;

  UQ_FOR_EACH_IN (UqVector, point, gesture->points)
    {
      const UqArea *found = uq_level_room_at (level, uq_vector_cell (*point));
      UqArea room;

      if (found == NULL)
        continue;
      room = *found;
      room.pinned = pinned = decided ? pinned : !room.pinned;
      decided = TRUE;
      uq_level_put_area (level, &room);
    }
}

static UqPath *
preview_room (const UqGesture *gesture, const UqLevel *level)
{
  const UqArea *room = uq_level_room_at (level, uq_vector_cell (uq_gesture_last (gesture)));

  return room != NULL ? uq_selection_outline ((UqSelection){ UQ_SELECTED_AREA, .id = room->id },
                                              level, gesture->window)
                      : uq_path_new ();
}

static void
select_region (const UqGesture *gesture, UqLevel *level, UqSelection *selection)
{
  UqRect region = uq_gesture_rect (gesture);

  *selection =
      (UqSelection){ uq_rect_area (region) > 1 && !gesture->is_secondary ? UQ_SELECTED_REGION
                                                                         : UQ_SELECTED_NOTHING,
                     .region = region };
}

static UqPath *
preview_region (const UqGesture *gesture, const UqLevel *level)
{
  UqPath *path = uq_path_new ();

  uq_path_add_rect (path, uq_gesture_rect (gesture));
  return path;
}

const UqTool uq_tool_select = {
  "select",
  N_ ("Select"),
  N_ ("Click a door, room or symbol to change it in the sidebar. Drag a symbol to move it."),
  'v',
  NULL,
  select_thing,
  preview_thing,
  UQ_TOOL_PICKS
};
const UqTool uq_tool_pin = { "pin",
                             N_ ("Pin Rooms"),
                             N_ ("Click the rooms to keep, then reroll the rest."),
                             'p',
                             NULL,
                             pin_rooms,
                             preview_room,
                             UQ_TOOL_PREPARES_REROLL };
const UqTool uq_tool_region = { "region",
                                N_ ("Region"),
                                N_ ("Drag out a region, then reroll just that."),
                                'm',
                                NULL,
                                select_region,
                                preview_region,
                                UQ_TOOL_PREPARES_REROLL,
                                .shows_size = TRUE };
