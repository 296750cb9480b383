/* The random choices that rooms and loops share. */

#include "generate/lair/uq-lair.h"

enum
{
  CENTERED_PERCENT = 55,
  DOGLEG_PERCENT = 45,
  LEAST_SLANT = 2, /* cells before and after a slanted bend */
  MOST_SHIFT = 4
};

static int
roll (const UqPlanner *self, const UqOption *option, const char *usual)
{
  const char *given = uq_option_text (option, self->plan->site->values);
  UqDice dice;

  uq_dice_parse (given != NULL ? given : usual, &dice, NULL);
  return self->is_cramped ? uq_dice_min (dice) : uq_random_roll (self->random, dice);
}

int
uq_planner_roll_width (const UqPlanner *self, gboolean is_on_axis)
{
  const UqLairPreset *preset = self->plan->preset;

  return roll (self, &uq_option_corridor_width,
               is_on_axis && !self->is_cramped ? preset->axis_width : preset->side_width);
}

static UqBend
roll_bend (const UqPlanner *self)
{
  const UqLairPreset *preset = self->plan->preset;

  if (uq_random_chance (self->random, preset->diagonals))
    return uq_random_chance (self->random, DOGLEG_PERCENT) ? UQ_BEND_DOGLEG : UQ_BEND_DIAGONAL;
  return uq_random_chance (self->random, preset->curves) ? UQ_BEND_CURVED : UQ_BEND_SQUARE;
}

UqPassage
uq_planner_roll_passage (const UqPlanner *self, UqPort start, gboolean is_on_axis)
{
  const UqLairPreset *preset = self->plan->preset;
  gboolean has_given_length =
      uq_option_text (&uq_option_corridor_length, self->plan->site->values) != NULL;
  int length = roll (self, &uq_option_corridor_length,
                     is_on_axis && !self->is_cramped ? preset->axis_length : preset->side_length);
  UqPassage passage = { .start = start, .before = length };

  if (self->is_cramped || !uq_random_chance (self->random, preset->bends))
    return passage;
  if (is_on_axis && uq_random_chance (self->random, preset->straightness))
    return passage;
  /* A length that the user gave holds, so a short passage stays straight. */
  if (has_given_length && length < 2 * LEAST_SLANT + start.width)
    return passage;

  passage.bend = roll_bend (self);
  passage.turn = uq_random_chance (self->random, 50) ? 1 : -1;
  if (passage.bend == UQ_BEND_DOGLEG)
    {
      passage.before = passage.after = 1;
      passage.shift = has_given_length ? length - 2
                                       : uq_random_int (self->random, LEAST_SLANT + start.width / 2,
                                                        MOST_SHIFT + start.width / 2);
      return passage;
    }
  if (has_given_length)
    length -= start.width;
  else
    length = MAX (length, 2 * LEAST_SLANT + uq_random_int (self->random, 0, 2));
  passage.before = length / 2;
  passage.after = length - passage.before;
  return passage;
}

gboolean
uq_planner_pick_port (const UqPlanner *self, int space, UqDirection direction, int width,
                      UqPort *port)
{
  const UqSpace *from = uq_lair_plan_space (self->plan, space);
  int side = uq_direction_is_vertical (direction) ? from->frame.width : from->frame.height;
  gboolean is_radial = from->design != NULL && uq_form_is_radial (from->room.form.form);
  int offset = 0;

  width = MIN (width, side);
  if (is_radial && (side - width) % 2 != 0)
    width += width < 3 ? 1 : -1;
  if (!is_radial && (from->design == NULL || !uq_random_chance (self->random, CENTERED_PERCENT)))
    offset = uq_random_int (self->random, 0, side - width) - (side - width) / 2;
  return uq_lair_plan_find_port (self->plan, space, direction, width, offset, port);
}

UqPassage
uq_planner_mirror (const UqPlanner *self, UqPassage passage)
{
  UqPort axis =
      uq_lair_plan_space (self->plan, uq_lair_plan_owner (self->plan, passage.start.side.cell))
          ->axis;
  UqVector middle = uq_port_middle (axis);
  UqSide last = { uq_port_cell (passage.start, passage.start.width - 1),
                  passage.start.side.direction };

  if (uq_direction_is_vertical (axis.side.direction))
    last.cell.x = (int) (2 * middle.x) - 1 - last.cell.x;
  else
    last.cell.y = (int) (2 * middle.y) - 1 - last.cell.y;
  if (uq_direction_is_vertical (last.direction) != uq_direction_is_vertical (axis.side.direction))
    last.direction = uq_direction_opposite (last.direction);
  passage.start.side = last;
  passage.turn = -passage.turn;
  return passage;
}
