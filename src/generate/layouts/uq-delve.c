/* The delve generator: it grows several plans in the style of a preset, rates them, and builds the
 * best one into the level. */

#include "base/geometry/uq-noise.h"
#include "generate/layouts/uq-delve-growth.h"
#include "generate/passes/uq-passes.h"
#include "generate/uq-generator.h"
#include "model/records/uq-symbol-kinds.h"

/* How many plans are made. The larger a plan is, the fewer. */
enum
{
  ROOMS_TO_PLAN = 500, /* in all plans together */
  MOST_PLANS = 40,
  CELLS_PER_ROOM_OF_EFFORT = 400, /* this much of the site takes as long to plan as a room does */
  MOST_EFFORT_TO_FILL_TWICE = 100 /* rooms; filling a larger map gets only one plan */
};

/* The same, for as long as no plan has all its rooms and a loop. */
enum
{
  ROOMS_TO_PLAN_IF_POOR = 10000,
  LEAST_PLANS_IF_POOR = 3,
  MOST_PLANS_IF_POOR = 200,
  MIN_ROOMS_FOR_LOOP = 5 /* a smaller plan is good enough without one */
};

/* What a plan scores. */
enum
{
  SCORE_PER_ROOM = 100000,
  SCORE_FIRST_LOOP = 5000,
  SCORE_PER_LOOP = 40,
  SCORE_PER_BOSS_DEPTH = 14,
  SCORE_FULL_PAGE = 500,  /* if its rooms covered the whole page */
  SYMMETRY_PER_POINT = 7, /* a room with a twin scores the symmetry trait divided by this */
  ROOMS_PER_DEAD_END = 4, /* the ideal */
  PENALTY_PER_ROOM_OFF_IDEAL = 10
};

/* These are in cells. */
enum
{
  BOUNDS_SLACK = 4, /* beyond two of the largest rooms and the longest hall */
  MIN_SIDE_FOR_COLUMN_RING = 7,
  MIN_WIDTH_FOR_COLUMN_ROWS = 5,
  MIN_LENGTH_FOR_COLUMN_ROWS = 6,
  MAX_CORNER_CUT = 2, /* from a rough room; a large one loses one more */
  LARGE_ROUGH_SIDE = 6
};

typedef struct
{
  const char *room_size;
  const char *corridor_length;
  const char *water; /* when it is flooded at all */
  int flood_chance;
  int spread; /* the site's area, in percent of what the rooms need */
  UqDelveTraits traits;
} Preset;

static const char *const preset_ids[] = { "any", "crypt", "temple", "fortress", "mine", NULL };

static const Preset presets[] = {
  [UQ_THEME_CRYPT] = { .room_size = "3-6",
                       .corridor_length = "1-3",
                       .water = "15",
                       .flood_chance = 25,
                       .spread = 290,
                       .traits = { .symmetry = 95,
                                   .axial = 50,
                                   .centered = 100,
                                   .octagonal = 22,
                                   .pillared = 15 } },
  [UQ_THEME_TEMPLE] = { .room_size = "4-9",
                        .corridor_length = "1-3",
                        .water = "20",
                        .flood_chance = 30,
                        .spread = 270,
                        .traits = { .symmetry = 95,
                                    .axial = 35,
                                    .centered = 100,
                                    .round = 38,
                                    .octagonal = 14,
                                    .pillared = 90 } },
  [UQ_THEME_FORTRESS] = { .room_size = "3-8",
                          .corridor_length = "1",
                          .water = "12",
                          .flood_chance = 10,
                          .spread = 170,
                          .traits = { .symmetry = 55,
                                      .axial = 25,
                                      .centered = 55,
                                      .round = 8,
                                      .pillared = 45 } },
  [UQ_THEME_MINE] = { .room_size = "4-8",
                      .corridor_length = "3-7",
                      .water = "22",
                      .flood_chance = 65,
                      .spread = 210,
                      .traits = { .symmetry = 0, .axial = 35, .centered = 20, .rough = 75 } },
};

static const UqOption preset_option = {
  .key = "preset",
  .label = N_ ("Built as"),
  .help = N_ ("What the place was built to be"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "any",
  .choices = preset_ids,
  .choice_labels = (const char *const[]){ N_ ("Anything"), N_ ("Crypt"), N_ ("Temple"),
                                          N_ ("Fortress"), N_ ("Mine"), NULL },
};

static const UqOption doors_option = UQ_DOORS_OPTION ("75");

static const Preset *
preset_of (const UqSite *site)
{
  return &presets[site->theme];
}

static void
set_unless_given (UqSite *site, const UqOption *option, const char *text)
{
  if (uq_values_get (site->values, option->key) == NULL)
    uq_values_set (site->values, option->key, text);
}

static void
prepare (UqSite *site, UqRandom *random)
{
  int chosen = uq_option_choice (&preset_option, site->values);
  int rolled = uq_random_int (random, 1, G_N_ELEMENTS (presets));
  const Preset *preset;

  /* Choice 0 is "any". */
  site->theme = uq_find_id (uq_theme_ids, preset_ids[chosen > 0 ? chosen : rolled]);
  preset = preset_of (site);
  set_unless_given (site, &uq_option_room_size, preset->room_size);
  set_unless_given (site, &uq_option_corridor_length, preset->corridor_length);
  set_unless_given (site, &uq_option_water,
                    uq_random_chance (random, preset->flood_chance) ? preset->water : "0");
}

static UqRect
choose_bounds (const UqSite *site)
{
  UqDice size = uq_option_dice (&uq_option_room_size, site->values);
  UqDice length = uq_option_dice (&uq_option_corridor_length, site->values);
  gint64 pitch = uq_dice_mean (size) + uq_dice_mean (length);
  gint64 cells = pitch * pitch * (site->rooms + 1) * preset_of (site)->spread / 100;
  int least_side = 2 * uq_dice_max (size) + uq_dice_max (length) + BOUNDS_SLACK;

  return uq_bounds_for_cells (cells, least_side);
}

/* Each room with a parent has one hall from it. Every other hall closes a loop. */
static int
count_loops (const UqDelvePlan *plan)
{
  int loops = (int) plan->halls->len;

  UQ_FOR_EACH_IN (UqDelvePlanRoom, room, plan->rooms)
    if (room->parent >= 0)
      loops--;
  return loops;
}

/* The cells of the smallest landscape page, from 4:3 to 5:3, that holds @extent. */
static int
page_cells (UqRect extent)
{
  int width = MAX (extent.width, extent.height * 4 / 3);
  int height = MAX (extent.height, extent.width * 3 / 5);

  return width * height;
}

/* Scores how well a plan would play. Having all its rooms counts most, and then having a loop. The
 * rest goes to more loops, some dead ends, a boss far in, symmetry, and filling a page. */
static gint64
rate (const UqDelvePlan *plan, const UqDelveTraits *traits)
{
  int rooms = (int) plan->rooms->len;
  int loops = count_loops (plan);
  int dead_ends = 0;
  int twins = 0;
  int cells = 0;
  UqRect extent = { 0 };
  int boss_depth;
  gint64 score;

  if (rooms == 0)
    return 0;
  for (int i = 0; i < rooms; i++)
    {
      const UqDelvePlanRoom *room = uq_delve_plan_room (plan, i);

      if (i > 0 && room->exits == 1)
        dead_ends++;
      if (room->twin != i)
        twins++;
      cells += uq_rect_area (room->rect);
      extent = uq_rect_union (extent, room->rect);
    }
  boss_depth = uq_delve_plan_room (plan, rooms - 1)->depth;

  score = (gint64) rooms * SCORE_PER_ROOM;
  if (loops > 0)
    score += SCORE_FIRST_LOOP;
  score += SCORE_PER_LOOP * loops;
  score -= PENALTY_PER_ROOM_OFF_IDEAL * ABS (ROOMS_PER_DEAD_END * dead_ends - rooms);
  score += SCORE_PER_BOSS_DEPTH * MIN (boss_depth, rooms / 2);
  score += twins * traits->symmetry / SYMMETRY_PER_POINT;
  score += SCORE_FULL_PAGE * (gint64) cells / page_cells (extent);
  return score;
}

static gboolean
is_good_enough (const UqSite *site, const UqDelvePlan *plan)
{
  int rooms = (int) plan->rooms->len;
  gboolean needs_loop =
      rooms >= MIN_ROOMS_FOR_LOOP && uq_site_count_wanted_loops (site, rooms) != 0;

  if (rooms < site->rooms)
    return FALSE;
  return !needs_loop || count_loops (plan) > 0;
}

/* Whether the smallest allowed rooms should be tried, because those of @best did not all fit. A
 * reroll makes do with fewer rooms instead, as long as it has one. */
static gboolean
needs_smaller_rooms (const UqSite *site, const UqDelvePlan *best)
{
  if (site->is_reroll && best->rooms->len > 0)
    return FALSE;
  return (int) best->rooms->len < site->rooms;
}

static UqDelvePlan *
choose_plan (const UqSite *site, UqRandom *random)
{
  const UqDelveTraits *traits = &preset_of (site)->traits;
  UqDelvePlan *best = uq_delve_grow (site, random, traits, FALSE);
  /* The work that one plan takes, counted in rooms. */
  int effort =
      MAX ((int) best->rooms->len, uq_rect_area (site->extent) / CELLS_PER_ROOM_OF_EFFORT) + 1;
  int usual_plans = MIN (ROOMS_TO_PLAN / effort, MOST_PLANS);
  int most_plans = CLAMP (ROOMS_TO_PLAN_IF_POOR / effort, LEAST_PLANS_IF_POOR, MOST_PLANS_IF_POOR);

  if (site->rooms < 0 && effort > MOST_EFFORT_TO_FILL_TWICE)
    usual_plans = 1;

  for (int made = 1; made < most_plans && !uq_site_is_cancelled (site); made++)
    {
      g_autoptr (UqDelvePlan) plan = NULL;
      gboolean cramped = made >= most_plans / 2 && needs_smaller_rooms (site, best);

      if (made >= usual_plans && is_good_enough (site, best))
        break;
      plan = uq_delve_grow (site, random, traits, cramped);
      if (rate (plan, traits) > rate (best, traits))
        {
          uq_delve_plan_free (best);
          best = g_steal_pointer (&plan);
        }
    }
  return best;
}

static void
add_column (UqLevel *level, UqPosition position)
{
  uq_level_put_symbol (level, &(UqSymbol){ .name = uq_symbol_name_for (UQ_SYMBOL_COLUMN),
                                           .position = position,
                                           .size = UQ_UNITS });
}

/* Adds eight columns in a circle, one square in from the wall. */
static void
add_column_ring (UqLevel *level, UqRect rect)
{
  /* These lie on a circle with a radius of one cell. */
  static const UqPosition ring[] = { { 92, 38 },   { 38, 92 },   { -38, 92 }, { -92, 38 },
                                     { -92, -38 }, { -38, -92 }, { 38, -92 }, { 92, -38 } };
  UqPosition center = { (2 * rect.x + rect.width) * UQ_UNITS / 2,
                        (2 * rect.y + rect.height) * UQ_UNITS / 2 };
  int diameter = rect.width - 2;

  for (guint i = 0; i < G_N_ELEMENTS (ring); i++)
    add_column (level, (UqPosition){ center.x + ring[i].x * diameter / 2,
                                     center.y + ring[i].y * diameter / 2 });
}

/* Adds two rows of columns along the room, on grid corners one square in from the walls. */
static void
add_column_rows (UqLevel *level, const UqDelvePlanRoom *room)
{
  UqRect rect = room->rect;
  gboolean runs_down = rect.height > rect.width
                       || (rect.height == rect.width && uq_direction_is_vertical (room->heading));
  UqRect corners = { rect.x + 1, rect.y + 1, rect.width - 1, rect.height - 1 };

  UQ_FOR_EACH_CELL (corner, corners)
    {
      gboolean is_left_or_right =
          corner.x == corners.x || corner.x == corners.x + corners.width - 1;
      gboolean is_top_or_bottom =
          corner.y == corners.y || corner.y == corners.y + corners.height - 1;

      if (runs_down ? is_left_or_right : is_top_or_bottom)
        add_column (level, (UqPosition){ corner.x * UQ_UNITS, corner.y * UQ_UNITS });
    }
}

static void
add_columns (UqLevel *level, const UqDelvePlanRoom *room)
{
  UqRect rect = room->rect;

  if (uq_outline_has_frame (room->outline) && rect.width >= MIN_SIDE_FOR_COLUMN_RING)
    add_column_ring (level, rect);
  else if (room->outline == UQ_OUTLINE_SQUARE
           && MIN (rect.width, rect.height) >= MIN_WIDTH_FOR_COLUMN_ROWS
           && MAX (rect.width, rect.height) >= MIN_LENGTH_FOR_COLUMN_ROWS)
    add_column_rows (level, room);
}

/* Cuts some of the corners off a room. The middle of each wall, where its doors are, stays. */
static void
roughen (UqLevel *level, UqRect rect, guint32 salt)
{
  UqPoint center = uq_rect_center (rect);

  UQ_FOR_EACH_CELL (cell, rect)
    {
      UqPoint corner = { cell.x < center.x ? rect.x : rect.x + rect.width - 1,
                         cell.y < center.y ? rect.y : rect.y + rect.height - 1 };
      int cut = (int) (uq_hash (corner, salt) % (MAX_CORNER_CUT + 1));

      if (MIN (rect.width, rect.height) >= LARGE_ROUGH_SIDE)
        cut++;
      if (cell.x != center.x && cell.y != center.y && uq_point_distance (cell, corner) < cut)
        uq_level_clear_cell (level, cell);
    }
}

/* The chance is drawn from the lower index of a pair of twins, so that both get the same answer. */
static gboolean
gets_columns (const UqSite *site, const UqDelvePlanRoom *room, int index, guint32 salt)
{
  UqPoint key = { MIN (index, room->twin), 0 };

  return (int) (uq_hash (key, salt) % 100) < preset_of (site)->traits.pillared;
}

static void
build (UqSite *site, UqRandom *random, const UqDelvePlan *plan)
{
  guint32 salt = uq_random_bits (random);

  for (int i = 0; i < (int) plan->rooms->len; i++)
    {
      const UqDelvePlanRoom *room = uq_delve_plan_room (plan, i);
      UqId id = uq_site_add_area (site, UQ_AREA_ROOM, room->rect, room->outline);

      if (i == 0)
        site->entrance = id;
      site->boss = id;
      if (room->outline == UQ_OUTLINE_CAVE)
        roughen (site->level, room->rect, salt);
      if (gets_columns (site, room, i, salt))
        add_columns (site->level, room);
    }
  UQ_FOR_EACH_IN (UqDelvePlanHall, hall, plan->halls)
    {
      UqId id = uq_site_add_area (site, UQ_AREA_CORRIDOR, hall->legs[0], UQ_OUTLINE_SQUARE);

      UQ_FOR_EACH_CELL (cell, hall->legs[1])
        uq_level_set_cell (site->level, cell, UQ_TERRAIN_FLOOR, id);
    }
}

static gboolean
lay_out (UqSite *site, UqRandom *random, GError **error)
{
  g_autoptr (UqDelvePlan) plan = choose_plan (site, random);

  if (!uq_site_check_rooms (site, (int) plan->rooms->len, 1, error))
    return FALSE;
  build (site, random, plan);
  site->is_joined = !site->is_reroll;
  return TRUE;
}

static const UqOption rooms_option = UQ_ROOMS_OPTION (1);

static const UqPass layout_pass = { .name = "layout", .run = lay_out };

const UqGenerator uq_generator_delve = {
  .id = "delve",
  .label = N_ ("Delve"),
  .help = N_ ("Architecture with a purpose: a crypt, temple, fortress or mine"),
  .options =
      (const UqOption *const[]){ &preset_option, &uq_option_map_size, &rooms_option,
                                 &uq_option_room_size, &uq_option_corridor_length, &uq_option_loops,
                                 &uq_option_proportions, &uq_option_water, &doors_option,
                                 UQ_DOOR_FLAG_OPTIONS, &uq_option_levels, UQ_STOCK_OPTIONS, NULL },
  .usual_rooms = 16,
  .prepare = prepare,
  .choose_bounds = choose_bounds,
  .passes = (const UqPass *const[]){ &layout_pass, &uq_pass_connect, &uq_pass_flood,
                                     UQ_DUNGEON_PASSES, NULL },
};
