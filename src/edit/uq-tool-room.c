#include "edit/uq-tool.h"

static const UqOption outline_option = {
  "outline",
  N_ ("Shape"),
  N_ ("The shape of the new room"),
  UQ_OPTION_CHOICE,
  "square",
  .choices = uq_outline_ids,
  .choice_labels =
      (const char *const[]){ N_ ("Rectangle"), N_ ("Round"), N_ ("Octagon"), N_ ("Rough"), NULL },
};

static void
apply (const UqGesture *gesture, UqLevel *level, UqSelection *selection)
{
  if (gesture->is_secondary)
    uq_selection_delete ((UqSelection){ UQ_SELECTED_REGION, .region = uq_gesture_rect (gesture) },
                         level);
  else
    uq_level_draw_room (level, uq_gesture_rect (gesture),
                        uq_option_choice (&outline_option, gesture->options));
}

static UqPath *
preview (const UqGesture *gesture, const UqLevel *level)
{
  return uq_selection_outline (
      (UqSelection){ UQ_SELECTED_REGION, .region = uq_gesture_rect (gesture) }, level,
      gesture->window);
}

const UqTool uq_tool_room = { "room",
                              N_ ("Room"),
                              N_ ("Drag out a room. The right button clears a rectangle."),
                              'r',
                              (const UqOption *const[]){ &outline_option, NULL },
                              apply,
                              preview,
                              .shows_size = TRUE };
