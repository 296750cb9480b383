/* The tools that put down symbols and labels. */

#include "edit/tools/uq-tool.h"
#include "model/analysis/uq-number-place.h"
#include "model/records/uq-symbol-kinds.h"

#include <math.h>

#define CORNER_PULL 0.22
#define LEAST_NUMBER_DRAG 0.25

typedef enum
{
  SNAP_EITHER,
  SNAP_CENTER,
  SNAP_CORNER,
  SNAP_FREE
} Snap;

const UqOption uq_option_symbol = { "symbol", N_ ("Symbol"), N_ ("The symbol to place"),
                                    UQ_OPTION_VERBATIM, "column" };
const UqOption uq_option_snap = {
  "snap",
  N_ ("Snap"),
  N_ ("Where in a square symbols and labels go"),
  UQ_OPTION_CHOICE,
  "either",
  .choices = (const char *const[]){ "either", "center", "corner", "free", NULL },
  .choice_labels = (const char *const[]){ N_ ("Centre or corner"), N_ ("Centre"), N_ ("Corner"),
                                          N_ ("Free"), NULL },
};

static const UqOption audience_option = { "label-audience",
                                          N_ ("Seen by"),
                                          N_ ("Handouts leave out what only the game master sees"),
                                          UQ_OPTION_CHOICE,
                                          "gm",
                                          .choices = uq_audience_ids,
                                          .choice_labels = uq_audience_labels };

gboolean
uq_gesture_snaps_freely (const UqGesture *gesture)
{
  return uq_option_choice (&uq_option_snap, gesture->options) == SNAP_FREE;
}

/* Where a symbol or a label goes, by the snapping option; in UQ_UNITS. */
static UqPosition
snap_position (const UqGesture *gesture, UqVector position)
{
  Snap snap = uq_option_choice (&uq_option_snap, gesture->options);
  UqVector corner = { round (position.x), round (position.y) };

  if (snap == SNAP_CORNER
      || (snap == SNAP_EITHER
          && MAX (fabs (position.x - corner.x), fabs (position.y - corner.y)) < CORNER_PULL))
    position = corner;
  else if (snap != SNAP_FREE)
    position = uq_cell_middle (uq_vector_cell (position));
  return (UqPosition){ (int) lround (position.x * UQ_UNITS), (int) lround (position.y * UQ_UNITS) };
}

static UqSymbol
make_symbol (const UqGesture *gesture)
{
  const char *name = uq_option_text (&uq_option_symbol, gesture->options);
  UqVector drag = uq_vector_sub (uq_gesture_last (gesture), uq_gesture_first (gesture));
  UqSymbol symbol = { .name = name,
                      .position = snap_position (gesture, uq_gesture_first (gesture)),
                      .size = UQ_UNITS,
                      .audience = uq_symbol_kind (name)->audience,
                      .variant = uq_symbol_kind (name)->usual_variant };
  int step = uq_gesture_snaps_freely (gesture) ? 15 : 90;

  if (MAX (fabs (drag.x), fabs (drag.y)) > 0.6)
    symbol.rotation =
        ((int) lround (atan2 (-drag.x, drag.y) * 180 / G_PI / step) * step + 360) % 360;
  return symbol;
}

static gboolean
make_room_for (UqLevel *level, UqPosition position)
{
  return uq_level_include (level, uq_rect_of_cell (uq_position_cell (position)));
}

static void
place_symbol (const UqGesture *gesture, UqEdit *edit)
{
  UqLevel *level = edit->level;
  UqSymbol symbol = make_symbol (gesture);

  if (gesture->is_secondary)
    uq_store_remove (&level->symbols, uq_symbol_at (level, uq_gesture_last (gesture)));
  else if (make_room_for (level, symbol.position))
    uq_selection_set (edit->selection,
                      (UqThing){ UQ_THING_SYMBOL, uq_level_put_symbol (level, &symbol) });
}

static UqVector
find_number (const UqLevel *level, const UqSurvey *survey, const UqArea *area)
{
  UqVector place;

  return uq_number_find_placed (level, survey, area, &place)
             ? place
             : uq_number_choose_place (level, survey, area->id);
}

/* A drag that starts on a room's number moves that, as far as the room reaches. */
static gboolean
try_moving_number (const UqGesture *gesture, UqEdit *edit)
{
  UqVector start = uq_gesture_first (gesture);
  const UqArea *area = uq_level_area_at (edit->level, uq_vector_cell (start));
  g_autoptr (UqSurvey) survey = NULL;
  UqVector number;

  if (area == NULL || area->number == 0 || gesture->points->len < 2)
    return FALSE;
  survey = uq_survey_new (edit->level);
  number = find_number (edit->level, survey, area);
  if (hypot (number.x - start.x, number.y - start.y) > UQ_NUMBER_RADIUS
      || hypot (uq_gesture_last (gesture).x - start.x, uq_gesture_last (gesture).y - start.y)
             < LEAST_NUMBER_DRAG)
    return FALSE;
  edit->label = N_ ("Move Number");
  uq_selection_set (edit->selection, (UqThing){ UQ_THING_NONE });
  for (guint i = gesture->points->len; i-- > 0;)
    {
      UqPosition position = snap_position (gesture, g_array_index (gesture->points, UqVector, i));

      if (uq_level_area_id (edit->level, uq_position_cell (position)) == area->id)
        {
          uq_number_move (edit->level, survey, area->id, uq_position_vector (position));
          break;
        }
    }
  return TRUE;
}

static void
place_label (const UqGesture *gesture, UqEdit *edit)
{
  UqLevel *level = edit->level;
  UqId id = uq_label_at (level, uq_gesture_first (gesture));
  UqLabel label = { .position = snap_position (gesture, uq_gesture_first (gesture)),
                    .size = UQ_UNITS * 7 / 10,
                    .audience = uq_option_choice (&audience_option, gesture->options),
                    .text = _ ("Label") };

  if (gesture->is_secondary)
    uq_store_remove (&level->labels, id);
  else if (id == 0 && try_moving_number (gesture, edit))
    return;
  else if (id != 0 || make_room_for (level, label.position))
    uq_selection_set (
        edit->selection,
        (UqThing){ UQ_THING_LABEL, id != 0 ? id : uq_level_put_label (level, &label) });
}

static UqPath *
preview (const UqGesture *gesture, const UqLevel *level)
{
  UqPath *path = uq_path_new ();

  uq_path_add_circle (
      path, uq_position_vector (snap_position (gesture, uq_gesture_first (gesture))), 0.45);
  return path;
}

const UqTool uq_tool_symbol = {
  "symbol",
  N_ ("Symbol"),
  N_ ("Click to place a symbol, and drag to face it. The right button removes one."),
  's',
  (const UqOption *const[]){ &uq_option_symbol, &uq_option_snap, NULL },
  place_symbol,
  preview,
  UQ_TOOL_PICKS
};
const UqTool uq_tool_label = { "label",
                               N_ ("Label"),
                               N_ ("Click, then type; Escape ends. Drag a room’s number to move "
                                   "it. The right button removes a label."),
                               'x',
                               (const UqOption *const[]){ &audience_option, &uq_option_snap, NULL },
                               place_label,
                               preview,
                               UQ_TOOL_PICKS };
