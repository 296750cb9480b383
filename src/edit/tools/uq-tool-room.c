#include "edit/selection/uq-resize.h"
#include "edit/tools/uq-tool.h"
#include "model/analysis/uq-survey.h"
#include "model/figures/uq-flat.h"
#include "model/walls/uq-shape.h"

/* A drag that is narrower than this, in cells, never reshapes a room. */
enum
{
  MIN_RESHAPE_SIDE = 3
};

static const UqOption outline_option = {
  .key = "outline",
  .label = N_ ("Shape"),
  .help = N_ ("The shape of the new room"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "square",
  .choices = uq_outline_ids,
  .choice_labels =
      (const char *const[]){ N_ ("Rectangle"), N_ ("Round"), N_ ("Octagon"), N_ ("Rough"), NULL },
};

static const UqOption extend_option = {
  .key = "extend",
  .label = N_ ("Extend"),
  .help =
      N_ ("A shape that overlaps a room is added to it, and one over the whole room reshapes it"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "on",
};

static const UqOption built_option = {
  .key = "built",
  .label = N_ ("Building"),
  .help = N_ ("Thick outer walls and no hatching. A room on open ground always has them"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
};

/* Returns the room where the drag began, or else the first that @shape overlaps. Returns 0 if there
 * is none, or if @shape lies wholly inside it and so becomes a room of its own. */
static UqId
find_room_to_extend (const UqGesture *gesture, const UqLevel *drawn, UqShape shape)
{
  g_autoptr (UqLevel) level = uq_flat_new (drawn);
  const UqArea *room = uq_level_room_at (level, uq_vector_cell (uq_gesture_first (gesture)));
  UqRect cells = uq_rect_intersect (shape.frame, uq_rect_grow (level->bounds, 1));
  gboolean reaches_out = FALSE;

  UQ_FOR_EACH_CELL (cell, cells)
    if (uq_shape_covers (shape, cell))
      {
        if (room == NULL)
          room = uq_level_room_at (level, cell);
        if (room == NULL || uq_level_area_id (level, cell) != room->id)
          reaches_out = TRUE;
      }
  return room != NULL && reaches_out ? room->id : 0;
}

/* A shape that is dragged over the whole of a room, but leaves its corners out, cannot be meant to
 * be added to it. Returns that room, or 0. */
static UqId
find_room_to_reshape (const UqLevel *level, UqShape shape)
{
  UqRect cells = uq_rect_intersect (shape.frame, level->bounds);
  UqId last = 0;

  if (MIN (shape.frame.width, shape.frame.height) < MIN_RESHAPE_SIDE)
    return 0;
  UQ_FOR_EACH_CELL (cell, cells)
    {
      const UqArea *room = uq_level_room_at (level, cell);
      gboolean is_same_frame = room != NULL && room->outline != shape.outline
                               && uq_rect_equal (room->frame, shape.frame);

      if (room == NULL || room->id == last || (uq_shape_covers (shape, cell) && !is_same_frame))
        continue;
      last = room->id;
      if (uq_rect_encloses (shape.frame, uq_survey_measure_area (level, room->id)))
        return room->id;
    }
  return 0;
}

static void
apply (const UqGesture *gesture, UqEdit *edit)
{
  UqShape shape = { uq_option_choice (&outline_option, gesture->options),
                    uq_gesture_rect (gesture) };
  gboolean extends = uq_option_switch (&extend_option, gesture->options) && !gesture->is_secondary;
  UqId room = extends ? find_room_to_reshape (edit->level, shape) : 0;

  if (gesture->is_secondary)
    uq_thing_delete (uq_thing_of_region (shape.frame), edit->level);
  else if (room != 0)
    uq_resize_room_to_shape (edit->level, room, shape);
  else if (uq_rect_area (shape.frame) > 1
           || uq_level_is_solid (edit->level, uq_rect_center (shape.frame)))
    {
      UqId existing = extends ? find_room_to_extend (gesture, edit->level, shape) : 0;

      room = uq_draw_room (edit->level, shape.frame, shape.outline, existing);
      if (room != 0 && uq_option_switch (&built_option, gesture->options))
        uq_draw_set_built (edit->level, room, TRUE);
    }

  /* The room is selected so that the user can type its name straight away. */
  if (room != 0)
    uq_selection_set (edit->selection, (UqThing){ UQ_THING_AREA, room });
}

const UqTool uq_tool_room = {
  .id = "room",
  .label = N_ ("Room"),
  .hint = N_ ("Drag out a room, or over one to extend it. The right button clears a rectangle."),
  .shortcut = 'r',
  .options = (const UqOption *const[]){ &outline_option, &extend_option, &built_option, NULL },
  .apply = apply,
  .preview = uq_gesture_preview_rect,
  .shows_size = TRUE,
};
