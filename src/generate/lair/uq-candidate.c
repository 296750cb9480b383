#include "generate/lair/uq-candidate.h"

enum
{
  CRAMPED_SIDE = 2
};

static UqForm
choose_form (const UqPlanner *planner, const UqRoomDesign *design)
{
  int weights[UQ_N_FORMS];

  for (UqForm form = 0; form < UQ_N_FORMS; form++)
    weights[form] = (int) (design->forms >> form & 1);
  return uq_random_weighted (planner->random, weights, UQ_N_FORMS);
}

/* A room is made as odd or even as its door, so that the door can be in the middle. */
UqCandidate
uq_candidate_roll (const UqPlanner *planner, const UqRoomDesign *design, int door_width)
{
  const UqValues *values = planner->plan->site->values;
  gboolean is_given = uq_option_text (&uq_option_room_size, values) != NULL;
  UqDice widths = is_given ? uq_option_dice (&uq_option_room_size, values) : design->width;
  UqDice depths = is_given ? widths : design->depth;
  UqForm form = choose_form (planner, design);
  int width = uq_random_roll (planner->random, widths);
  int depth = uq_random_roll (planner->random, depths);
  UqCandidate candidate = { .design = design, .is_on_axis = design->is_on_axis };

  if (planner->is_cramped)
    {
      width = depth = is_given ? uq_dice_min (widths) : CRAMPED_SIDE + (design->is_on_axis ? 1 : 0);
      form = UQ_FORM_RECTANGLE;
    }
  else if ((width - door_width) % 2 != 0 && (design->is_on_axis || form != UQ_FORM_RECTANGLE))
    {
      if (width > uq_dice_min (widths))
        width--;
      else if (!is_given || width < uq_dice_max (widths))
        width++;
    }
  if (!is_given && form == UQ_FORM_NICHED)
    depth |= 1;
  if (!is_given && form == UQ_FORM_BAYS)
    depth -= depth % UQ_BAY_SIDE;

  candidate.form = uq_room_form_new (form, width, depth, uq_random_bits (planner->random));
  candidate.parts = uq_room_form_list_parts (candidate.form);
  return candidate;
}

void
uq_candidate_clear (UqCandidate *candidate)
{
  g_free (candidate->parts);
}

UqPart
uq_candidate_part_at (const UqCandidate *candidate, UqPoint own)
{
  UqRect frame = { 0, 0, candidate->form.width, candidate->form.depth };

  return uq_rect_contains (frame, own) ? candidate->parts[uq_rect_index (frame, own)]
                                       : UQ_PART_NONE;
}

/* Returns the row in which a door at @lane meets the floor, or -1 if that wall cannot have one. */
static int
find_door_row (const UqCandidate *candidate, int lane, int width)
{
  int row = 0;

  if (uq_form_is_radial (candidate->form.form) && 2 * lane + width != candidate->form.width)
    return -1;
  while (row < candidate->form.depth
         && uq_candidate_part_at (candidate, (UqPoint){ lane, row }) == UQ_PART_NONE)
    row++;
  for (int x = lane; x < lane + width; x++)
    if (uq_candidate_part_at (candidate, (UqPoint){ x, row }) != UQ_PART_FLOOR
        || uq_candidate_part_at (candidate, (UqPoint){ x, row - 1 }) != UQ_PART_NONE)
      return -1;
  return row;
}

/* Whether the passage runs along the room before its door. Its cells must be in the plan's scratch
 * list. */
static gboolean
grazes_room (const UqPlanner *planner, const UqCandidate *candidate, const UqCandidatePlace *place,
             int door_row)
{
  if (door_row == 0 || (place->passage.is_natural && candidate->form.form == UQ_FORM_CAVE))
    return FALSE;
  UQ_FOR_EACH_IN (UqPoint, cell, planner->plan->scratch)
    {
      UqRect around =
          uq_rect_grow (uq_rect_of_cell (uq_placed_form_own_cell (&place->room, *cell)), 1);

      UQ_FOR_EACH_CELL (own, around)
        if (own.y < door_row && uq_candidate_part_at (candidate, own) != UQ_PART_NONE)
          return TRUE;
    }
  return FALSE;
}

/* Sets the place's room at the end of its passage. Returns the row of its door, or -1. */
static int
put_at_end (const UqCandidate *candidate, UqCandidatePlace *place)
{
  UqPort door = uq_port_advance (uq_passage_end (&place->passage), 1);
  UqDirection heading = door.side.direction;
  UqDirection across = uq_direction_turn (heading, place->is_flipped ? -1 : 1);
  UqPoint first = uq_port_cell (door, place->is_flipped ? door.width - 1 : 0);
  int row = find_door_row (candidate, place->lane, door.width);

  place->room =
      (UqPlacedForm){ candidate->form,
                      uq_point_move (uq_point_move (first, across, -place->lane), heading, -row),
                      heading, across };
  return row;
}

gboolean
uq_candidate_fits (const UqPlanner *planner, const UqCandidate *candidate, UqCandidatePlace *place)
{
  int row = put_at_end (candidate, place);

  return row >= 0 && uq_lair_plan_room_fits (planner->plan, &place->room, candidate->parts)
         && uq_lair_plan_passage_fits (planner->plan, &place->passage, UQ_NO_SPACE)
         && !grazes_room (planner, candidate, place, row);
}

gboolean
uq_candidate_try_place (const UqPlanner *planner, const UqCandidate *candidate, int parent,
                        UqDirection direction, int width, UqCandidatePlace *place)
{
  const UqSpace *from = uq_lair_plan_space (planner->plan, parent);
  const UqLairPreset *preset = planner->plan->preset;
  gboolean is_natural = (from->is_natural || candidate->form.form == UQ_FORM_CAVE)
                        && uq_random_chance (planner->random, preset->tunnels);
  gboolean is_formal =
      candidate->is_on_axis && uq_random_chance (planner->random, preset->straightness);
  UqPort port;
  int slack;

  /* A tunnel is planned narrow, and is widened when it is built. */
  width = is_natural ? 1 : MIN (width, candidate->form.width);
  if (!(is_formal && uq_lair_plan_find_port (planner->plan, parent, direction, width, 0, &port))
      && !uq_planner_pick_port (planner, parent, direction, width, &port))
    return FALSE;

  place->passage = uq_planner_roll_passage (planner, port, candidate->is_on_axis);
  place->passage.is_natural = is_natural;
  place->passage.before += candidate->stretch;
  if (uq_passage_is_empty (&place->passage)
      && (from->is_fragile || !uq_form_follows_grid (candidate->form.form)))
    place->passage.before = 1;
  place->is_flipped = uq_random_chance (planner->random, 50);
  slack = MAX (candidate->form.width - port.width, 0);
  place->lane = slack / 2;
  if (!is_formal && candidate->form.form <= UQ_FORM_L
      && !uq_random_chance (planner->random, preset->symmetry / 2))
    place->lane = uq_random_int (planner->random, 0, slack);
  return uq_candidate_fits (planner, candidate, place);
}
