/* The two tools that say what a reroll keeps. */

#include "edit/tools/uq-tool.h"

/* All rooms under the stroke become what the first one was not. */
static void
pin_rooms (const UqGesture *gesture, UqEdit *edit)
{
  gboolean decided = gesture->is_secondary;
  gboolean pinned = FALSE;

  UQ_FOR_EACH_IN (UqVector, point, gesture->points)
    {
      const UqArea *found = uq_level_room_at (edit->level, uq_vector_cell (*point));
      UqArea room;

      if (found == NULL)
        continue;
      room = *found;
      room.pinned = pinned = decided ? pinned : !room.pinned;
      decided = TRUE;
      uq_level_put_area (edit->level, &room);
    }
}

static UqPath *
preview_room (const UqGesture *gesture, const UqLevel *level)
{
  const UqArea *room = uq_level_room_at (level, uq_vector_cell (uq_gesture_last (gesture)));

  return room != NULL
             ? uq_thing_outline ((UqThing){ UQ_THING_AREA, room->id }, level, gesture->window)
             : uq_path_new ();
}

static void
select_region (const UqGesture *gesture, UqEdit *edit)
{
  UqRect region = uq_gesture_rect (gesture);

  uq_selection_set (edit->selection, uq_rect_area (region) > 1 && !gesture->is_secondary
                                         ? uq_thing_of_region (region)
                                         : (UqThing){ UQ_THING_NONE });
}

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
                                N_ ("Drag out a region to reroll, copy, crop to or export."),
                                'm',
                                NULL,
                                select_region,
                                uq_gesture_preview_rect,
                                UQ_TOOL_PREPARES_REROLL,
                                .shows_size = TRUE };
