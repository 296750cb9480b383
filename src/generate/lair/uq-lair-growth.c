/*
 * A lair grows as a tree. First comes its main way: the entrance, the guard, some halls and the
 * sanctum. Then each further room looks for a place off a room or a passage that suits its zone.
 */

#include "generate/lair/uq-candidate.h"

enum
{
  ROOMS_PER_AXIS_ROOM = 3,
  MOST_AXIS_ROOMS = 7,
  MOST_ROOMS_WITHIN_DEPTH = 30, /* a larger lair has wings that go deeper than its main way */
  START_TRIES = 80,
  AXIS_TRIES = 30,
  SIDE_TRIES = 60,
  PLACES_COMPARED = 3,
  MISSES_PER_ROOM = 6, /* rooms in a row that find no place, before the plan is given up */
  CELLS_PER_ROOM_TO_FILL = 115,
  ROOMS_PER_WING_HALL = 5,
  WING_STRETCH = 7,      /* more cells between the halls of a wing, for the rooms off them */
  MISSES_PER_SPACE = 12, /* places that fail, before a large plan stops trying that space */
  LEAST_CELLS_TO_PASS_THROUGH = 14,
  STAIRS_LENGTH = 2
};

/* The chance that a room is tried off a space. */
enum
{
  CHANCE_OFF_AXIS = 75,
  CHANCE_IN_OWN_ZONE = 55,
  CHANCE_ELSEWHERE = 15
};

typedef struct
{
  const UqPlanner *planner;
  UqLairPlan *plan;
  UqRandom *random;
  int *counts; /* for each design, how often it is used */
  /* The spaces (int) that rooms may open off, once for each try that they have left. */
  GArray *open;
  int wanted;
  int most_depth;
  gboolean is_large;
} Grower;

static gboolean
is_wanted (const UqRoomDesign *design, gboolean is_on_axis, UqZone zone)
{
  return design->is_on_axis == is_on_axis
         && (!is_on_axis || design->zone == zone
             || (zone == UQ_ZONE_LIVING && design->zone == UQ_ZONE_SERVICE));
}

/* Once every design is used as often as it may be, all may be used again. @zone is for the axis. */
static const UqRoomDesign *
choose_design (const Grower *self, gboolean is_on_axis, UqZone zone)
{
  const GPtrArray *designs = self->planner->designs;
  g_autofree int *weights = g_new0 (int, designs->len);

  for (int rounds = 1;; rounds++)
    {
      int index;

      for (guint i = 0; i < designs->len; i++)
        {
          const UqRoomDesign *design = designs->pdata[i];

          if (is_wanted (design, is_on_axis, zone) && self->counts[i] < rounds * design->most)
            weights[i] = design->weight;
        }
      index = uq_random_weighted (self->random, weights, designs->len);
      if (index >= 0)
        return designs->pdata[index];
    }
}

static void
open_space (const Grower *self, int space)
{
  const UqSpace *found = uq_lair_plan_space (self->plan, space);
  gboolean has_room = found->design != NULL ? found->cells >= LEAST_CELLS_TO_PASS_THROUGH
                                            : MAX (found->frame.width, found->frame.height) > 3;
  gboolean is_given = uq_option_text (&uq_option_room_size, self->plan->site->values) != NULL;

  if (has_room || (found->design != NULL && (is_given || self->planner->is_cramped)))
    for (int i = 0; i < (self->is_large ? MISSES_PER_SPACE : 1); i++)
      g_array_append_val (self->open, space);
}

static int
add_room (const Grower *self, const UqCandidate *candidate, UqSpace space)
{
  guint index = 0;

  space.design = candidate->design;
  space.is_on_axis = candidate->is_on_axis;
  g_ptr_array_find ((GPtrArray *) self->planner->designs, candidate->design, &index);
  self->counts[index]++;
  return uq_lair_plan_add_room (self->plan, space, candidate->parts);
}

static int
settle (const Grower *self, const UqCandidate *candidate, const UqCandidatePlace *place)
{
  int parent = uq_lair_plan_owner (self->plan, place->passage.start.side.cell);
  const UqSpace *from = uq_lair_plan_space (self->plan, parent);
  UqPort own_axis = { { uq_placed_form_cell (
                            &place->room,
                            (UqPoint){ place->is_flipped ? candidate->form.width - 1 : 0, 0 }),
                        place->room.heading },
                      candidate->form.width };
  int room = add_room (self, candidate,
                       (UqSpace){ .room = place->room,
                                  .axis = candidate->is_on_axis ? own_axis : from->axis,
                                  .parent = parent,
                                  .depth = from->depth + 1 });

  uq_lair_plan_add_way (self->plan, &place->passage, room,
                        candidate->is_on_axis ? UQ_WAY_MAIN : UQ_WAY_SIDE);
  for (int space = room; space < (int) self->plan->spaces->len; space++)
    open_space (self, space);
  return room;
}

/* How many rooms the main way should have, the entrance included. */
static int
count_axis_rooms (const Grower *self)
{
  return MIN (MIN (self->wanted, MAX (self->wanted / ROOMS_PER_AXIS_ROOM + 1, 3)), MOST_AXIS_ROOMS);
}

/* A lower level starts at the stairs from above, and heads for where there is most rock. */
static UqPort
choose_start (const Grower *self, int attempt)
{
  enum
  {
    CELLS_PER_AXIS_ROOM = 6
  };

  UqRect bounds = self->plan->bounds;
  const UqSite *site = self->plan->site;
  UqPort start = { { uq_rect_center (bounds), bounds.width >= bounds.height ? UQ_EAST : UQ_SOUTH },
                   1 };
  int half = MAX (bounds.width, bounds.height) / 2;

  if (uq_random_chance (self->random, 50))
    start.side.direction = uq_direction_opposite (start.side.direction);
  if (site->above != NULL)
    start.side = (UqSide){ site->arrival, attempt < START_TRIES / 4
                                              ? uq_point_heading (site->arrival, start.side.cell)
                                              : uq_random_direction (self->random) };
  else if (attempt == 0)
    start = uq_port_advance (
        start, -MIN (CELLS_PER_AXIS_ROOM * count_axis_rooms (self), half - STAIRS_LENGTH - 1));
  else
    {
      start.side.cell = uq_random_cell (self->random, bounds);
      start.side.direction = uq_point_heading (start.side.cell, uq_rect_center (bounds));
    }
  return start;
}

static void
add_front_stairs (const Grower *self, int width)
{
  const UqSpace *entrance = uq_lair_plan_space (self->plan, 0);
  UqPassage stairs = { .before = STAIRS_LENGTH, .is_natural = entrance->is_natural };
  /* Stairs from another level are as narrow as those that they continue. */
  gboolean is_narrow = entrance->is_natural || self->plan->site->continued != NULL;
  UqDirection back = uq_direction_opposite (entrance->room.heading);

  if (uq_lair_plan_find_port (self->plan, 0, back, is_narrow ? 1 : width, 0, &stairs.start)
      && uq_lair_plan_passage_fits (self->plan, &stairs, UQ_NO_SPACE))
    uq_lair_plan_add_way (self->plan, &stairs, UQ_NO_SPACE, UQ_WAY_IN);
}

static gboolean
has_role (const Grower *self, UqRole role)
{
  return uq_level_find_role (self->plan->site->level, role) != NULL;
}

static gboolean
add_entrance (const Grower *self, int width)
{
  gboolean is_entrance = !has_role (self, UQ_ROLE_ENTRANCE);

  for (int attempt = 0; attempt < START_TRIES; attempt++)
    {
      /* Beside kept rooms there may be space for a small room only. */
      gboolean is_on_axis = is_entrance || attempt < START_TRIES / 4;
      g_auto (UqCandidate) candidate = uq_candidate_roll (
          self->planner,
          choose_design (self, is_on_axis, is_entrance ? UQ_ZONE_APPROACH : UQ_ZONE_LIVING), width);
      UqPort start = choose_start (self, attempt);
      UqDirection heading = start.side.direction;
      int lane = (candidate.form.width - 1) / 2;
      int row = 0;
      UqPlacedForm room;

      while (uq_candidate_part_at (&candidate, (UqPoint){ lane, row }) == UQ_PART_NONE
             && row < candidate.form.depth)
        row++;
      room = (UqPlacedForm){ .form = candidate.form,
                             .origin = uq_point_move (uq_port_cell (start, -lane), heading, -row),
                             .heading = heading,
                             .across = uq_direction_turn (heading, 1) };
      if (!uq_lair_plan_room_fits (self->plan, &room, candidate.parts))
        continue;

      add_room (self, &candidate,
                (UqSpace){ .room = room,
                           .axis = { { room.origin, heading }, candidate.form.width },
                           .parent = UQ_NO_SPACE });
      open_space (self, 0);
      if (self->plan->site->above != NULL)
        self->plan->cells[uq_rect_index (self->plan->bounds, self->plan->site->arrival)]
            .is_doorway = TRUE;
      else if (is_entrance)
        add_front_stairs (self, width);
      return TRUE;
    }
  return FALSE;
}

/* Returns the new room, or @last if there is no place for one. */
static int
extend_axis (const Grower *self, int last, UqZone zone, int width)
{
  const UqRoomDesign *design = choose_design (self, TRUE, zone);

  for (int attempt = 0; attempt < AXIS_TRIES; attempt++)
    {
      g_auto (UqCandidate) candidate = uq_candidate_roll (self->planner, design, width);
      UqDirection direction = uq_lair_plan_space (self->plan, last)->room.heading;
      UqCandidatePlace place;

      if (attempt > AXIS_TRIES / 3
          || !uq_random_chance (self->random, self->plan->preset->straightness))
        direction = uq_direction_turn (direction, uq_random_int (self->random, -1, 1));
      if (uq_candidate_try_place (self->planner, &candidate, last, direction, width, &place))
        return settle (self, &candidate, &place);
    }
  return last;
}

static void
add_axis (Grower *self, int width)
{
  int count = count_axis_rooms (self);
  gboolean needs_sanctum = !has_role (self, UQ_ROLE_BOSS);
  int last = 0;

  /* A reroll that kept both ends makes side rooms only. */
  if (!needs_sanctum && has_role (self, UQ_ROLE_ENTRANCE))
    return;
  for (int i = 1; i < count; i++)
    {
      UqZone zone = i == 1 && count > 3 ? UQ_ZONE_GUARD : UQ_ZONE_LIVING;
      int room =
          extend_axis (self, last, i == count - 1 && needs_sanctum ? UQ_ZONE_SANCTUM : zone, width);

      if (room != last && uq_lair_plan_space (self->plan, room)->zone == UQ_ZONE_SANCTUM)
        self->plan->sanctum = room;
      last = room;
    }
  if (self->plan->sanctum != UQ_NO_SPACE && self->wanted <= MOST_ROOMS_WITHIN_DEPTH
      && !self->plan->site->is_reroll && !self->planner->is_cramped)
    self->most_depth = uq_lair_plan_space (self->plan, last)->depth;
}

static gboolean
accepts_parent (const Grower *self, const UqRoomDesign *design, int parent, gboolean is_picky)
{
  enum
  {
    LEAST_DEPTH_WITH_VAULT = 3
  };

  const UqSpace *space = uq_lair_plan_space (self->plan, parent);
  int chance = space->zone == design->zone ? CHANCE_IN_OWN_ZONE : CHANCE_ELSEWHERE;

  if (parent == self->plan->sanctum && !self->planner->is_cramped)
    return design->zone == UQ_ZONE_SANCTUM && space->depth >= LEAST_DEPTH_WITH_VAULT;
  if (space->depth >= self->most_depth)
    return FALSE;
  if (!is_picky)
    return TRUE;
  if (design->zone == UQ_ZONE_SANCTUM)
    return space->depth + 1 >= self->most_depth;
  if (design->beside != NULL)
    return space->design != NULL && g_strcmp0 (space->design->use, design->beside) == 0;
  if (space->is_on_axis && (space->depth > 0 || design->zone == UQ_ZONE_GUARD))
    chance = CHANCE_OFF_AXIS;
  return uq_random_chance (self->random, chance);
}

/* A place near the middle keeps the lair compact, which also brings rooms near enough for loops. */
static int
measure_sprawl (const Grower *self, const UqCandidatePlace *place)
{
  UqRect frame = uq_placed_form_rect (
      &place->room, (UqRect){ 0, 0, place->room.form.width, place->room.form.depth });

  return uq_point_distance (uq_rect_center (frame), uq_rect_center (self->plan->extent));
}

static gboolean
find_side_place (const Grower *self, const UqCandidate *candidate, int width,
                 UqCandidatePlace *best)
{
  int found = 0;

  for (int attempt = 0; attempt < SIDE_TRIES && self->open->len > 0; attempt++)
    {
      guint index = uq_random_choice (self->random, self->open->len);
      int parent = g_array_index (self->open, int, index);
      UqCandidatePlace place;

      if (!accepts_parent (self, candidate->design, parent,
                           attempt < SIDE_TRIES / 2 && !self->is_large))
        continue;
      if (self->is_large)
        g_array_remove_index_fast (self->open, index);
      if (!uq_candidate_try_place (self->planner, candidate, parent,
                                   uq_random_direction (self->random), width, &place))
        continue;
      if (found == 0 || measure_sprawl (self, &place) < measure_sprawl (self, best))
        *best = place;
      if (++found == PLACES_COMPARED || self->is_large)
        break;
    }
  return found > 0;
}

/* A twin has the same walls, and any purpose that suits them. */
static const UqRoomDesign *
choose_twin (const Grower *self, const UqCandidate *candidate)
{
  enum
  {
    TRIES = 6,
    SLACK = 1
  };

  for (int i = 0; i < TRIES; i++)
    {
      const UqRoomDesign *design = choose_design (self, FALSE, UQ_ZONE_LIVING);
      UqRoomForm form = candidate->form;
      gboolean has_size = form.width + form.depth + SLACK
                              >= uq_dice_min (design->width) + uq_dice_min (design->depth)
                          && form.width + form.depth - SLACK
                                 <= uq_dice_max (design->width) + uq_dice_max (design->depth);
      gboolean has_form =
          (design->forms >> form.form & 1) != 0
          || (form.form != UQ_FORM_CAVE && form.form != UQ_FORM_BAYS
              && design->forms != 1U << UQ_FORM_CAVE && design->forms != 1U << UQ_FORM_BAYS);

      if (has_size && has_form && design->zone != UQ_ZONE_SANCTUM)
        return design;
    }
  return candidate->design->most > 1 ? candidate->design : NULL;
}

static void
add_twin (const Grower *self, const UqCandidate *candidate, UqCandidatePlace place)
{
  int first_parent = uq_lair_plan_owner (self->plan, place.passage.start.side.cell);
  UqCandidate twin = *candidate;
  int parent;

  place.passage = uq_planner_mirror (self->planner, place.passage);
  place.is_flipped = !place.is_flipped;
  if (!uq_lair_plan_is_port (self->plan, place.passage.start)
      || !uq_candidate_fits (self->planner, candidate, &place))
    return;
  parent = uq_lair_plan_owner (self->plan, place.passage.start.side.cell);
  twin.design = choose_twin (self, candidate);
  if (twin.design == NULL
      || uq_lair_plan_space (self->plan, parent)->depth
             != uq_lair_plan_space (self->plan, first_parent)->depth)
    return;
  settle (self, &twin, &place);
  self->plan->n_twins++;
}

static gboolean
add_side_room (const Grower *self)
{
  int width = uq_planner_roll_width (self->planner, FALSE);
  g_auto (UqCandidate) candidate =
      uq_candidate_roll (self->planner, choose_design (self, FALSE, UQ_ZONE_LIVING), width);
  UqCandidatePlace place;

  if (!find_side_place (self, &candidate, width, &place))
    return FALSE;
  settle (self, &candidate, &place);
  if (self->plan->n_rooms < self->wanted
      && uq_random_chance (self->random, self->plan->preset->symmetry))
    add_twin (self, &candidate, place);
  return TRUE;
}

/* A large lair has wings of further halls, along which its side rooms lie. */
static void
add_wings (const Grower *self, int width)
{
  gboolean has_given_length =
      uq_option_text (&uq_option_corridor_length, self->plan->site->values) != NULL;
  g_autoptr (GArray) halls = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < (int) self->plan->spaces->len; i++)
    if (uq_lair_plan_space (self->plan, i)->design != NULL && i != self->plan->sanctum)
      UQ_FOR_EACH_DIRECTION (direction)
        g_array_append_val (halls, i);
  while (halls->len > 0 && self->plan->n_rooms < self->wanted / ROOMS_PER_WING_HALL)
    {
      guint index = uq_random_choice (self->random, halls->len);
      int parent = g_array_index (halls, int, index);
      g_auto (UqCandidate) candidate =
          uq_candidate_roll (self->planner, choose_design (self, TRUE, UQ_ZONE_LIVING), width);
      UqDirection direction =
          uq_direction_turn (uq_lair_plan_space (self->plan, parent)->room.heading,
                             uq_random_int (self->random, -1, 1));
      UqCandidatePlace place;
      int room;

      g_array_remove_index_fast (halls, index);
      candidate.stretch = has_given_length ? 0 : WING_STRETCH;
      if (!uq_candidate_try_place (self->planner, &candidate, parent, direction, width, &place))
        continue;
      room = settle (self, &candidate, &place);
      for (int i = 0; i < MISSES_PER_SPACE / 2; i++)
        g_array_append_val (halls, room);
    }
}

static int
count_rooms_to_fill (const UqSite *site)
{
  enum
  {
    LEAST = 3,
    DENSE_ROOMS = 12
  };

  int count = uq_rect_area (site->extent) / CELLS_PER_ROOM_TO_FILL;

  /* A small map is packed more tightly. */
  return MAX (count + MIN (count, DENSE_ROOMS), LEAST);
}

void
uq_lair_grow (const UqPlanner *planner)
{
  const UqSite *site = planner->plan->site;
  g_autofree int *counts = g_new0 (int, planner->designs->len);
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (int));
  Grower self = {
    .planner = planner,
    .plan = planner->plan,
    .random = planner->random,
    .counts = counts,
    .open = open,
    .wanted = site->rooms >= 0 ? site->rooms : count_rooms_to_fill (site),
    .most_depth = G_MAXINT,
  };
  int width = uq_planner_roll_width (planner, TRUE);
  int misses = 0;

  self.is_large = self.wanted > MOST_ROOMS_WITHIN_DEPTH;
  if (!add_entrance (&self, width))
    return;
  add_axis (&self, width);
  if (self.is_large && !planner->is_cramped)
    add_wings (&self, width);
  while (self.plan->n_rooms < self.wanted && open->len > 0 && !uq_site_is_cancelled (site))
    {
      misses = add_side_room (&self) ? 0 : misses + 1;
      if (misses > MISSES_PER_ROOM * (self.is_large ? MISSES_PER_SPACE : 1))
        break;
    }
}
