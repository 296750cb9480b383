/* The two tools that say what a reroll keeps. */

#include "edit/tools/uq-tool.h"
#include "model/figures/uq-flat.h"

static const UqArea *
find_room (const UqLevel *level, UqVector point)
{
  const UqArea *area = uq_flat_area_at (level, uq_vector_cell (point));

  return area != NULL && area->kind == UQ_AREA_ROOM ? area : NULL;
}

/* Toggles the first room under the stroke, and sets all the others to match it. The secondary
 * button always unpins. */
static void
pin_rooms (const UqGesture *gesture, UqEdit *edit)
{
  gboolean decided = gesture->is_secondary;
  gboolean pinned = FALSE;

  UQ_FOR_EACH_IN (UqVector, point, gesture->points)
    {
      const UqArea *found = find_room (edit->level, *point);
      UqArea room;

      if (found == NULL)
        continue;
      room = *found;
      if (!decided)
        {
          pinned = !room.pinned;
          decided = TRUE;
        }
      room.pinned = pinned;
      uq_level_put_area (edit->level, &room);
    }
}

static UqPath *
preview_room (const UqGesture *gesture, const UqLevel *level)
{
  const UqArea *room = find_room (level, uq_gesture_last (gesture));

  if (room == NULL)
    return uq_path_new ();
  return uq_thing_outline ((UqThing){ UQ_THING_AREA, room->id }, level, gesture->window);
}

static void
select_region (const UqGesture *gesture, UqEdit *edit)
{
  UqRect region = uq_gesture_rect (gesture);

  if (uq_rect_area (region) > 1 && !gesture->is_secondary)
    uq_selection_set (edit->selection, uq_thing_of_region (region));
  else
    uq_selection_set (edit->selection, (UqThing){ UQ_THING_NONE });
}

const UqTool uq_tool_pin = {
  .id = "pin",
  .label = N_ ("Pin Rooms"),
  .hint = N_ ("Click the rooms to keep, then reroll the rest."),
  .shortcut = 'p',
  .apply = pin_rooms,
  .preview = preview_room,
  .purpose = UQ_TOOL_PREPARES_REROLL,
};

const UqTool uq_tool_region = {
  .id = "region",
  .label = N_ ("Region"),
  .hint = N_ ("Drag out a region to reroll, copy, crop to or export."),
  .shortcut = 'm',
  .apply = select_region,
  .preview = uq_gesture_preview_rect,
  .purpose = UQ_TOOL_PREPARES_REROLL,
  .shows_size = TRUE,
};
