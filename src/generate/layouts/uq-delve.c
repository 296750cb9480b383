#include "base/geometry/uq-noise.h"
#include "generate/layouts/uq-delve-growth.h"
#include "generate/passes/uq-passes.h"
#include "generate/uq-generator.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/walls/uq-shape.h"

/* Plans are drawn until they add up to this many rooms, and the best is built. */
enum
{
  ROOMS_TO_PLAN = 500,
  MOST_PLANS = 40,
  MOST_PLANS_WITHOUT_LOOP = 200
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

/* By UqThemeId. */
static const Preset presets[] = {
  { .room_size = "3-6",
    .corridor_length = "1-3",
    .water = "15",
    .flood_chance = 25,
    .spread = 290,
    .traits = { .symmetry = 95, .axial = 50, .centered = 100, .octagonal = 22, .pillared = 15 } },
  { .room_size = "4-9",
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
  { .room_size = "3-8",
    .corridor_length = "1",
    .water = "12",
    .flood_chance = 10,
    .spread = 170,
    .traits = { .symmetry = 55, .axial = 25, .centered = 55, .round = 8, .pillared = 45 } },
  { .room_size = "4-8",
    .corridor_length = "3-7",
    .water = "22",
    .flood_chance = 65,
    .spread = 210,
    .traits = { .symmetry = 0, .axial = 35, .centered = 20, .rough = 75 } },
};

static const UqOption preset_option = {
  "preset",
  N_ ("Built as"),
  N_ ("What the place was built to be"),
  UQ_OPTION_CHOICE,
  "any",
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

  return uq_bounds_for_cells (pitch * pitch * (site->rooms + 1) * preset_of (site)->spread / 100,
                              2 * uq_dice_max (size) + uq_dice_max (length) + 4);
}

static int
count_loops (const UqDelvePlan *plan)
{
  int loops = (int) plan->halls->len;

  UQ_FOR_EACH_IN (UqDelvePlanRoom, room, plan->rooms)
    loops -= room->parent >= 0;
  return loops;
}

/* Higher for a plan that plays better: all its rooms, its loops, a quarter of the rooms dead ends,
 * a boss far in, mirror images for a builder who likes them, and a shape that fills a page. */
static gint64
rate (const UqDelvePlan *plan, const UqDelveTraits *traits)
{
  int rooms = (int) plan->rooms->len;
  int loops = count_loops (plan);
  int dead_ends = 0;
  int twins = 0;
  int cells = 0;
  UqRect extent = { 0 };

  if (rooms == 0)
    return 0;
  for (int i = 0; i < rooms; i++)
    {
      dead_ends += i > 0 && uq_delve_plan_room (plan, i)->exits == 1;
      twins += uq_delve_plan_room (plan, i)->twin != i;
      cells += uq_rect_area (uq_delve_plan_room (plan, i)->rect);
      extent = uq_rect_union (extent, uq_delve_plan_room (plan, i)->rect);
    }
  return (gint64) rooms * 100000 + MIN (loops, 1) * 5000 + 40 * loops
         - 10 * ABS (4 * dead_ends - rooms)
         + 14 * MIN (uq_delve_plan_room (plan, rooms - 1)->depth, rooms / 2)
         + twins * traits->symmetry / 7
         + 500 * (gint64) cells
               / (MAX (extent.width, extent.height * 4 / 3)
                  * MAX (extent.height, extent.width * 3 / 5));
}

static gboolean
is_good_enough (const UqSite *site, const UqDelvePlan *plan)
{
  return (int) plan->rooms->len >= site->rooms
         && (count_loops (plan) > 0 || plan->rooms->len < 5
             || uq_delve_loops_wanted (site, (int) plan->rooms->len) == 0);
}

static UqDelvePlan *
choose_plan (const UqSite *site, UqRandom *random)
{
  const UqDelveTraits *traits = &preset_of (site)->traits;
  UqDelvePlan *best = uq_delve_grow (site, random, traits, FALSE);
  int effort = MAX ((int) best->rooms->len, uq_rect_area (site->extent) / 400) + 1;
  int plans =
      site->rooms < 0 && effort > ROOMS_TO_PLAN / 5 ? 1 : MIN (ROOMS_TO_PLAN / effort, MOST_PLANS);
  int most = CLAMP (20 * ROOMS_TO_PLAN / effort, 3, MOST_PLANS_WITHOUT_LOOP);

  for (int i = 1;
       (i < plans || (i < most && !is_good_enough (site, best))) && !uq_site_is_cancelled (site);
       i++)
    {
      /* When the rooms have not fitted so far, the smallest allowed ones may. */
      gboolean cramped = (int) best->rooms->len < site->rooms && i >= most / 2
                         && (!site->is_reroll || best->rooms->len == 0);
      UqDelvePlan *plan = uq_delve_grow (site, random, traits, cramped);
      gboolean better = rate (plan, traits) > rate (best, traits);

      uq_delve_plan_free (better ? best : plan);
      best = better ? plan : best;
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

/* Two rows along a hall, on grid corners one square in from the walls; a ring in a round room. */
static void
add_columns (UqLevel *level, const UqDelvePlanRoom *room)
{
  static const UqPoint ring[] = { { 92, 38 },   { 38, 92 },   { -38, 92 }, { -92, 38 },
                                  { -92, -38 }, { -38, -92 }, { 38, -92 }, { 92, -38 } };
  UqRect rect = room->rect;
  gboolean runs_down = rect.height > rect.width
                       || (rect.height == rect.width && uq_direction_is_vertical (room->heading));
  UqRect corners = { rect.x + 1, rect.y + 1, rect.width - 1, rect.height - 1 };

  if (uq_outline_has_frame (room->outline) && rect.width >= 7)
    for (guint i = 0; i < G_N_ELEMENTS (ring); i++)
      add_column (level, (UqPosition){ (2 * rect.x + rect.width) * UQ_UNITS / 2
                                           + ring[i].x * (rect.width - 2) / 2,
                                       (2 * rect.y + rect.height) * UQ_UNITS / 2
                                           + ring[i].y * (rect.width - 2) / 2 });
  if (room->outline != UQ_OUTLINE_SQUARE || MIN (rect.width, rect.height) < 5
      || MAX (rect.width, rect.height) < 6)
    return;
  UQ_FOR_EACH_CELL (corner, corners)
    if (runs_down ? corner.x == corners.x || corner.x == corners.x + corners.width - 1
                  : corner.y == corners.y || corner.y == corners.y + corners.height - 1)
      add_column (level, (UqPosition){ corner.x * UQ_UNITS, corner.y * UQ_UNITS });
}

/* A dug chamber keeps the middle of each wall, where its doors are, and loses some of its corners.
 */
static void
roughen (UqLevel *level, UqRect rect, guint32 salt)
{
  UqPoint center = uq_rect_center (rect);

  UQ_FOR_EACH_CELL (cell, rect)
    {
      UqPoint corner = { cell.x < center.x ? rect.x : rect.x + rect.width - 1,
                         cell.y < center.y ? rect.y : rect.y + rect.height - 1 };
      int bite = (int) (uq_hash (corner, salt) % 3) + (MIN (rect.width, rect.height) > 5);

      if (cell.x != center.x && cell.y != center.y && uq_point_distance (cell, corner) < bite)
        uq_level_clear_cell (level, cell);
    }
}

static void
build (UqSite *site, UqRandom *random, const UqDelvePlan *plan)
{
  guint32 salt = uq_random_bits (random);

  for (int i = 0; i < (int) plan->rooms->len; i++)
    {
      const UqDelvePlanRoom *room = uq_delve_plan_room (plan, i);

      site->boss = uq_site_add_area (site, UQ_AREA_ROOM, room->rect, room->outline);
      if (i == 0)
        site->entrance = site->boss;
      if (room->outline == UQ_OUTLINE_CAVE)
        roughen (site->level, room->rect, salt);
      /* By the lower of the two indices, so that twins agree. */
      if ((int) (uq_hash ((UqPoint){ MIN (i, room->twin), 0 }, salt) % 100)
          < preset_of (site)->traits.pillared)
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
  .passes = (const UqPass *const[]){ &(const UqPass){ "layout", lay_out }, &uq_pass_connect,
                                     &uq_pass_flood, UQ_DUNGEON_PASSES, NULL },
};
