/* The tools that put down symbols and labels. */

#include "edit/tools/uq-sketch.h"
#include "edit/tools/uq-tool-reshape.h"
#include "edit/tools/uq-tool.h"
#include "generate/furnish/uq-furnishings.h"
#include "model/analysis/uq-number-place.h"
#include "model/figures/uq-flat.h"
#include "model/records/uq-symbol-kinds.h"

#include <math.h>

/* These distances are in cells. */
#define CORNER_PULL 0.22       /* within this, a corner wins over the centre of the cell */
#define LEAST_NUMBER_DRAG 0.25 /* a shorter drag does not move a room's number */
#define LEAST_TURNING_DRAG 0.6 /* a shorter drag does not turn a new symbol */
#define PREVIEW_RADIUS 0.45

enum
{
  FREE_TURN_DEGREES = 15,
  SNAPPED_TURN_DEGREES = 90,
  NEW_LABEL_SIZE = UQ_UNITS * 7 / 10
};

/* These are in the order of the choices of uq_option_snap. */
typedef enum
{
  SNAP_EITHER,
  SNAP_CENTER,
  SNAP_CORNER,
  SNAP_FREE
} Snap;

const UqOption uq_option_symbol = {
  .key = "symbol",
  .label = N_ ("Symbol"),
  .help = N_ ("The symbol to place"),
  .type = UQ_OPTION_VERBATIM,
  .default_text = "column",
};

const UqOption uq_option_snap = {
  .key = "snap",
  .label = N_ ("Snap"),
  .help = N_ ("Where in a square symbols and labels go"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "either",
  .choices = (const char *const[]){ "either", "center", "corner", "free", NULL },
  .choice_labels = (const char *const[]){ N_ ("Centre or corner"), N_ ("Centre"), N_ ("Corner"),
                                          N_ ("Free"), NULL },
};

static const UqOption audience_option = {
  .key = "label-audience",
  .label = N_ ("Seen by"),
  .help = N_ ("Handouts leave out what only the game master sees"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "gm",
  .choices = uq_audience_ids,
  .choice_labels = uq_audience_labels,
};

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
  double corner_distance = MAX (fabs (position.x - corner.x), fabs (position.y - corner.y));

  if (snap == SNAP_CORNER || (snap == SNAP_EITHER && corner_distance < CORNER_PULL))
    position = corner;
  else if (snap != SNAP_FREE)
    position = uq_cell_middle (uq_vector_cell (position));
  return (UqPosition){ (int) lround (position.x * UQ_UNITS), (int) lround (position.y * UQ_UNITS) };
}

/* Returns the rotation that makes a symbol face along @drag, as a multiple of @step degrees. An
 * unrotated symbol faces south. */
static int
rotation_towards (UqVector drag, int step)
{
  double degrees = atan2 (-drag.x, drag.y) * 180 / G_PI;
  int snapped = (int) lround (degrees / step) * step;

  return (snapped + 360) % 360;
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
  int step = uq_gesture_snaps_freely (gesture) ? FREE_TURN_DEGREES : SNAPPED_TURN_DEGREES;

  if (MAX (fabs (drag.x), fabs (drag.y)) > LEAST_TURNING_DRAG)
    symbol.rotation = rotation_towards (drag, step);
  return symbol;
}

static gboolean
grow_level_to (UqLevel *level, UqPosition position)
{
  return uq_level_include (level, uq_rect_of_cell (uq_position_cell (position)));
}

/* Puts the group where @symbol would be, and selects its pieces. */
static void
place_group (UqEdit *edit, const UqGroup *group, const UqSymbol *symbol)
{
  UqId last_before = edit->level->symbols.last_id;

  uq_group_put (group, edit->level, uq_position_vector (symbol->position), symbol->rotation,
                uq_map_feet_per_cell (edit->map), last_before);
  g_array_set_size (edit->selection, 0);
  for (UqId id = last_before + 1; id <= edit->level->symbols.last_id; id++)
    uq_selection_toggle (edit->selection, (UqThing){ UQ_THING_SYMBOL, id });
}

static void
place_symbol (const UqGesture *gesture, UqEdit *edit)
{
  UqLevel *level = edit->level;
  UqSymbol symbol = make_symbol (gesture);
  UqGroup group = uq_group_find (symbol.name);

  uq_symbol_make_true (&symbol, uq_map_feet_per_cell (edit->map), level->symbols.last_id);
  /* A plain click at the edge of the last symbol means a new one beside it. */
  if (uq_gesture_is_drag (gesture) && uq_selection_only (edit->selection).kind == UQ_THING_SYMBOL
      && !gesture->is_by_keyboard && uq_gesture_try_handle (gesture, edit))
    return;
  if (gesture->is_secondary)
    uq_store_remove (&level->symbols, uq_symbol_at (level, uq_gesture_last (gesture)));
  else if (group.n_parts > 1 && uq_values_get (edit->map->drawings, symbol.name) == NULL)
    place_group (edit, &group, &symbol);
  else if (grow_level_to (level, symbol.position))
    {
      UqId id = uq_level_put_symbol (level, &symbol);

      uq_selection_set (edit->selection, (UqThing){ UQ_THING_SYMBOL, id });
    }
}

static UqVector
find_number (const UqLevel *level, const UqSurvey *survey, const UqArea *area)
{
  UqVector place;

  if (uq_number_find_placed (level, survey, area, &place))
    return place;
  return uq_number_choose_place (level, survey, area->id);
}

/* A drag that starts on a room's number moves that, as far as the room reaches. */
static gboolean
try_moving_number (const UqGesture *gesture, UqEdit *edit)
{
  UqVector start = uq_gesture_first (gesture);
  UqVector end = uq_gesture_last (gesture);
  g_autoptr (UqLevel) flat = uq_flat_new (edit->level);
  const UqArea *area = uq_level_area_at (flat, uq_vector_cell (start));
  g_autoptr (UqSurvey) survey = NULL;
  UqVector number;

  if (area == NULL || area->number == 0 || gesture->points->len < 2)
    return FALSE;
  survey = uq_survey_new (flat);
  number = find_number (flat, survey, area);
  if (hypot (number.x - start.x, number.y - start.y) > UQ_NUMBER_RADIUS)
    return FALSE;
  if (hypot (end.x - start.x, end.y - start.y) < LEAST_NUMBER_DRAG)
    return FALSE;
  edit->label = N_ ("Move Number");
  uq_selection_set (edit->selection, (UqThing){ UQ_THING_NONE });
  /* The number goes to the last point of the drag that was still inside the room. */
  for (guint i = gesture->points->len; i > 0; i--)
    {
      UqVector point = g_array_index (gesture->points, UqVector, i - 1);
      UqPosition position = snap_position (gesture, point);

      if (uq_level_area_id (flat, uq_position_cell (position)) == area->id)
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
                    .size = NEW_LABEL_SIZE,
                    .audience = uq_option_choice (&audience_option, gesture->options),
                    .text = _ ("Label") };

  if (gesture->is_secondary)
    {
      uq_store_remove (&level->labels, id);
      return;
    }
  if (id == 0)
    {
      if (try_moving_number (gesture, edit))
        return;
      if (!grow_level_to (level, label.position))
        return;
      id = uq_level_put_label (level, &label);
    }
  uq_selection_set (edit->selection, (UqThing){ UQ_THING_LABEL, id });
}

static UqPath *
preview (const UqGesture *gesture, const UqLevel *level)
{
  UqPosition position = snap_position (gesture, uq_gesture_first (gesture));
  UqPath *path = uq_path_new ();

  uq_path_add_circle (path, uq_position_vector (position), PREVIEW_RADIUS);
  return path;
}

/* Furniture shows the outline of each of its pieces. */
static UqPath *
preview_symbol (const UqGesture *gesture, const UqLevel *level)
{
  static const UqVector corners[] = { { -0.5, -0.5 }, { 0.5, -0.5 }, { 0.5, 0.5 }, { -0.5, 0.5 } };
  UqSymbol symbol = make_symbol (gesture);
  UqGroup group = uq_group_find (symbol.name);
  UqPath *path = group.n_parts > 0 ? uq_path_new () : preview (gesture, level);

  for (int i = 0; i < group.n_parts; i++)
    {
      const UqGroupPart *part = &group.parts[i];
      UqVector feet = uq_symbol_kind (part->piece)->feet;
      UqVector outline[G_N_ELEMENTS (corners)];

      for (guint j = 0; j < G_N_ELEMENTS (corners); j++)
        {
          UqVector corner = uq_vector_add (
              part->place,
              uq_vector_rotate ((UqVector){ corners[j].x * feet.x, corners[j].y * feet.y },
                                part->rotation));

          outline[j] = uq_vector_add_scaled (uq_position_vector (symbol.position),
                                             uq_vector_rotate (corner, symbol.rotation),
                                             1 / gesture->feet_per_cell);
        }
      uq_path_add_polygon (path, outline, G_N_ELEMENTS (corners));
    }
  return path;
}

const UqTool uq_tool_symbol = {
  .id = "symbol",
  .label = N_ ("Symbol"),
  .hint = N_ ("Click to place a symbol, and drag to face it. The right button removes one."),
  .shortcut = 's',
  .options = (const UqOption *const[]){ &uq_option_symbol, &uq_option_snap, NULL },
  .apply = place_symbol,
  .shows_handles = TRUE,
  .preview = preview_symbol,
  .purpose = UQ_TOOL_PICKS,
};

const UqTool uq_tool_label = {
  .id = "label",
  .label = N_ ("Label"),
  .hint = N_ ("Click, then type; Escape ends. Drag a room’s number to move "
              "it. The right button removes a label."),
  .shortcut = 'x',
  .options = (const UqOption *const[]){ &audience_option, &uq_option_snap, NULL },
  .apply = place_label,
  .preview = preview,
  .purpose = UQ_TOOL_PICKS,
};
