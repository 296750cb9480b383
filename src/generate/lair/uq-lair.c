/* The lair generator: it makes several plans in the manner of a preset, and builds the best. */

#include "generate/lair/uq-lair.h"

#include "generate/passes/uq-passes.h"
#include "generate/uq-generator.h"
#include "generate/uq-stack.h"

enum
{
  ROOMS_TO_PLAN = 130, /* in all plans together */
  MOST_PLANS = 14,

  ROOMS_TO_PLAN_IF_POOR = 2400, /* for as long as no plan is good enough */
  LEAST_PLANS_IF_POOR = 2,
  MOST_PLANS_IF_POOR = 160,
  CELLS_PER_ROOM_OF_EFFORT = 600,
  LEAST_ROOMS_FOR_LOOP = 5,
  USUAL_PITCH = 9, /* cells from one room to the next */
  SPREAD_PERCENT = 430
};

/* What a plan scores. */
enum
{
  SCORE_PER_ROOM = 100000,
  SCORE_DEEP_SANCTUM = 20000,
  SCORE_FIRST_LOOP = 5000,
  SCORE_PER_LOOP = 60,
  SCORE_PER_TWIN = 30,
  SCORE_SLANT = 70,

  SCORE_FULL_PAGE = 900, /* if its floor covered the whole page */
  ROOMS_PER_DEAD_END = 4,
  PENALTY_PER_ROOM_OFF_IDEAL = 6,
  PENALTY_PER_CELL_TO_DIG = 40
};

static const UqOption preset_option = {
  .key = "preset",
  .label = N_ ("Built as"),
  .help = N_ ("What the place was built to be"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "any",
  .choices = uq_lair_preset_choices,
  .choice_labels =
      (const char *const[]){ N_ ("Anything"), N_ ("Crypt"), N_ ("Temple"), N_ ("Fortress"),
                             N_ ("Mine"), N_ ("Sewer"), N_ ("Hideout"), N_ ("Prison"),
                             N_ ("Wizard’s sanctum"), N_ ("Cavern"), N_ ("Ruin"), NULL },
};

const UqOption uq_option_corridor_width = {
  .key = "corridor-width",
  .label = N_ ("Corridor width"),
  .help = N_ ("Squares across a passage; when left out, the main way is the broadest"),
  .type = UQ_OPTION_DICE,
  .min = 1,
  .max = 4,
  .advanced = TRUE,
};

static const UqOption rooms_option = UQ_ROOMS_OPTION (1);
static const UqOption doors_option = UQ_DOORS_OPTION ("75");
static const UqOption holes_option = UQ_HOLES_OPTION ("0", TRUE);

static UqLairPresetId
preset_of (const UqSite *site)
{
  return uq_option_choice (&preset_option, site->values) - 1;
}

static void
prepare (UqSite *site, UqRandom *random)
{
  int rolled = uq_random_int (random, 1, UQ_N_LAIR_PRESETS);

  if (uq_option_choice (&preset_option, site->values) == 0)
    uq_values_set (site->values, preset_option.key, uq_lair_preset_choices[rolled]);
  site->theme = uq_lair_presets[preset_of (site)].theme;
  site->is_fine = TRUE;
}

static int
mean_or (const UqSite *site, const UqOption *option, int usual)
{
  return uq_option_text (option, site->values) != NULL
             ? uq_dice_mean (uq_option_dice (option, site->values))
             : usual;
}

static UqRect
choose_bounds (const UqSite *site)
{
  gint64 pitch = MAX (mean_or (site, &uq_option_room_size, USUAL_PITCH * 2 / 3)
                          + mean_or (site, &uq_option_corridor_length, USUAL_PITCH / 3)
                          + mean_or (site, &uq_option_corridor_width, 1) - 1,
                      USUAL_PITCH / 2);

  return uq_bounds_for_cells (pitch * pitch * (site->rooms + 4) * SPREAD_PERCENT / 100,
                              (int) pitch * 4);
}

/* In a reroll, a corridor is dug from each door of a kept room to the nearest new floor. */
static int
measure_digging (const UqLairPlan *plan)
{
  int cells = 0;

  UQ_FOR_EACH_IN (UqSide, anchor, plan->site->anchors)
    {
      /* Going by a place ahead of the door counts the way round the kept room. */
      UqPoint ahead = uq_point_move (anchor->cell, anchor->direction, USUAL_PITCH / 3);
      int least = G_MAXINT;

      UQ_FOR_EACH_IN (UqSpace, space, plan->spaces)
        {
          UqRect frame = space->frame;
          UqPoint nearest = { CLAMP (ahead.x, frame.x, frame.x + frame.width - 1),
                              CLAMP (ahead.y, frame.y, frame.y + frame.height - 1) };

          if (space->design != NULL)
            least = MIN (least, uq_point_distance (ahead, nearest));
        }
      cells += least;
    }
  return cells;
}

static gint64
rate (const UqLairPlan *plan)
{
  UqRect extent = plan->extent;
  int page = MAX (extent.width, extent.height * 4 / 3) * MAX (extent.height, extent.width * 3 / 5);
  gint64 score = (gint64) plan->n_rooms * SCORE_PER_ROOM;
  gboolean has_slant = FALSE;
  int dead_ends = 0;
  gint64 cells = 0;

  if (plan->n_rooms == 0)
    return 0;
  UQ_FOR_EACH_IN (UqSpace, space, plan->spaces)
    {
      dead_ends += space->design != NULL && space->exits == 1 ? 1 : 0;
      cells += space->design != NULL ? space->cells : 0;
    }
  UQ_FOR_EACH_IN (UqWay, way, plan->ways)
    has_slant = has_slant || uq_passage_is_slanted (&way->passage);
  score += uq_lair_is_sanctum_deep (plan) ? SCORE_DEEP_SANCTUM : 0;
  score += plan->n_loops > 0 ? SCORE_FIRST_LOOP : 0;
  score += has_slant ? SCORE_SLANT : 0;
  score += SCORE_PER_LOOP * plan->n_loops + SCORE_PER_TWIN * plan->n_twins;
  score -= PENALTY_PER_ROOM_OFF_IDEAL * ABS (ROOMS_PER_DEAD_END * dead_ends - plan->n_rooms);
  score -= (gint64) PENALTY_PER_CELL_TO_DIG * measure_digging (plan);
  return score + SCORE_FULL_PAGE * cells / page;
}

static gboolean
is_good_enough (const UqLairPlan *plan)
{
  gboolean needs_loop = plan->n_rooms >= LEAST_ROOMS_FOR_LOOP
                        && uq_site_count_wanted_loops (plan->site, plan->n_rooms) > 0;

  return plan->n_rooms >= MAX (plan->site->rooms, 1) && (!needs_loop || plan->n_loops > 0);
}

static UqLairPlan *
make_plan (const UqSite *site, UqPlanner planner)
{
  planner.plan = uq_lair_plan_new (site, &uq_lair_presets[preset_of (site)]);
  uq_lair_grow (&planner);
  if (planner.plan->n_rooms > 0)
    uq_lair_add_loops (&planner);
  return planner.plan;
}

static UqLairPlan *
choose_plan (const UqSite *site, UqPlanner planner)
{
  UqLairPlan *best = make_plan (site, planner);
  int effort = MAX (best->n_rooms, uq_rect_area (site->extent) / CELLS_PER_ROOM_OF_EFFORT) + 1;
  int usual_plans = MIN (ROOMS_TO_PLAN / effort, MOST_PLANS);
  int most_plans = CLAMP (ROOMS_TO_PLAN_IF_POOR / effort, LEAST_PLANS_IF_POOR, MOST_PLANS_IF_POOR);
  gint64 best_score = rate (best);

  for (int made = 1; made < most_plans && !uq_site_is_cancelled (site); made++)
    {
      g_autoptr (UqLairPlan) plan = NULL;
      gint64 score;

      if (made >= usual_plans && is_good_enough (best))
        break;
      /* A reroll makes do with fewer rooms, as long as it has one. */
      planner.is_cramped =
          made >= most_plans / 2 && best->n_rooms < (site->is_reroll ? 1 : MAX (site->rooms, 1));
      plan = make_plan (site, planner);
      score = rate (plan);
      if (score <= best_score)
        continue;
      uq_lair_plan_free (best);
      best = g_steal_pointer (&plan);
      best_score = score;
    }
  return best;
}

/* Where wings go deeper than the main way, the boss moves to the largest of their far rooms. */
static void
move_sanctum_deep (UqLairPlan *plan)
{
  g_autofree int *depths = uq_lair_plan_measure_depths (plan, 0, NULL, NULL);
  int deepest = 0;
  int best = UQ_NO_SPACE;

  for (guint i = 0; i < plan->spaces->len; i++)
    deepest = MAX (deepest, depths[i]);
  for (int i = 1; i < (int) plan->spaces->len; i++)
    {
      const UqSpace *space = uq_lair_plan_space (plan, i);

      if (space->design != NULL && 5 * depths[i] >= 4 * deepest
          && (best == UQ_NO_SPACE || space->cells > uq_lair_plan_space (plan, best)->cells))
        best = i;
    }
  plan->sanctum = best;
}

static void
set_role (UqSite *site, const UqLairPlan *plan, int space, UqRole role)
{
  if (space != UQ_NO_SPACE && uq_level_find_role (site->level, role) == NULL)
    uq_level_set_role (site->level, uq_lair_plan_space (plan, space)->area, role);
}

static GPtrArray *
list_designs (const UqRoomDesigns *all, UqLairPresetId preset)
{
  GPtrArray *designs = g_ptr_array_new ();

  UQ_FOR_EACH_IN (UqRoomDesign, design, all->designs)
    if ((design->presets >> preset & 1) != 0)
      g_ptr_array_add (designs, design);
  return designs;
}

static gboolean
lay_out (UqSite *site, UqRandom *random, GError **error)
{
  const UqRoomDesigns *all = uq_room_designs_get (error);
  g_autoptr (GPtrArray) designs = all != NULL ? list_designs (all, preset_of (site)) : NULL;
  UqPlanner planner = { .random = random, .designs = designs };
  g_autoptr (UqLairPlan) plan = NULL;

  if (all == NULL)
    return FALSE;
  if (site->above != NULL && !uq_stack_choose_arrival (site, random))
    return uq_stack_fail (error);
  plan = choose_plan (site, planner);
  if (!uq_site_check_rooms (site, plan->n_rooms, 1, error))
    return FALSE;

  planner.plan = plan;
  uq_lair_add_overlook (&planner);
  uq_lair_add_back_way (&planner);
  if (!site->is_reroll && !uq_lair_is_sanctum_deep (plan))
    move_sanctum_deep (plan);
  uq_lair_build (site, plan, random);
  uq_lair_add_centerpieces (site, plan, random);
  uq_lair_let_time_pass (site, plan, random);
  if (plan->preset->has_rails)
    uq_lair_add_rails (site, plan);
  uq_lair_add_doors (site, plan, random);

  /* In a reroll, the depths are known only once the new rooms are joined to the kept ones. */
  site->boss = plan->sanctum != UQ_NO_SPACE ? uq_lair_plan_space (plan, plan->sanctum)->area : 0;
  set_role (site, plan, 0, UQ_ROLE_ENTRANCE);
  if (!site->is_reroll)
    set_role (site, plan, plan->sanctum, UQ_ROLE_BOSS);
  site->is_joined = !site->is_reroll;
  return TRUE;
}

static const UqPass layout_pass = { .name = "layout", .run = lay_out };

const UqGenerator uq_generator_lair = {
  .id = "lair",
  .label = N_ ("Lair"),
  .help = N_ ("A place with a story: each room has the size, shape and furniture of its purpose"),
  .options =
      (const UqOption *const[]){ &preset_option, &rooms_option, &uq_option_map_size,
                                 &uq_option_room_size, &uq_option_corridor_length,
                                 &uq_option_corridor_width, &uq_option_loops, &uq_option_water,
                                 &doors_option, UQ_DOOR_FLAG_OPTIONS, &uq_option_levels,
                                 &uq_option_stock, &uq_option_enemies, &uq_option_chests,
                                 &holes_option, &uq_option_ghosts, &uq_option_hit_points, NULL },
  .usual_rooms = 12,

  .prepare = prepare,
  .choose_bounds = choose_bounds,
  .passes = (const UqPass *const[]){ &layout_pass, &uq_pass_connect, &uq_pass_flood, &uq_pass_route,
                                     &uq_pass_furnish, &uq_pass_stock, NULL },
};
