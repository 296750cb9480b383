/* The building generator. It makes all levels at once, so that stairs and chimneys line up. */

#include "generate/building/uq-building.h"

#include "generate/passes/uq-passes.h"
#include "generate/uq-generator.h"
#include "model/analysis/uq-numbering.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-stairs.h"

#define FLIGHT_LENGTH 1.6 /* cells */

/* Lengths are in cells. */
enum
{
  LEAST_YARD_WIDTH = 13,
  LEAST_GARDEN_WIDTH = 10,
  LEAST_SIDE_MARGIN = 4,
  MOST_SLACK = 3,   /* which is added to each of those two */
  BAILEY_DEPTH = 3, /* before the front door */
  BACK_MARGIN = 4,
  FRONT_MARGIN = 7,
  LEAST_YARD_DEPTH = 15,
  STAIRWELL_WIDTH = 2,
  CELLS_PER_UPPER_ROOM = 12,
  MOST_NEEDS = 12,
  MOST_STOREYS = 12,
  RARER_CORNERS_PERCENT = 40,
  ATTEMPTS = 20
};

static const char *const preset_ids[] = { "any",   "inn",  "house",  "manor",
                                          "tower", "keep", "chapel", NULL };

static const UqOption preset_option = {
  .key = "preset",
  .label = N_ ("Built as"),
  .help = N_ ("What the place was built to be"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "any",
  .choices = preset_ids,
  .choice_labels = (const char *const[]){ N_ ("Anything"), N_ ("Inn"), N_ ("House"), N_ ("Manor"),
                                          N_ ("Tower"), N_ ("Keep tower"), N_ ("Chapel"), NULL },
};

static const UqOption levels_option = {
  .key = "levels",
  .label = N_ ("Levels"),
  .help = N_ ("How many levels; from three on, one is a cellar"),
  .type = UQ_OPTION_DICE,
  .min = 1,
  .max = MOST_STOREYS,
};

static const UqOption holes_option = UQ_HOLES_OPTION ("0", TRUE);

static const UqRoomNeed landing = { .use = "hallway", .flags = UQ_ROOM_PUBLIC };

static void
prepare (UqSite *site, UqRandom *random)
{
  int chosen = uq_option_choice (&preset_option, site->values);
  int rolled = uq_random_int (random, 1, UQ_N_BUILDINGS);

  site->variety = preset_ids[chosen > 0 ? chosen : rolled];
  site->is_fine = TRUE;
}

static int
roll (UqRandom *random, const char *text)
{
  UqDice dice;

  uq_dice_parse (text, &dice, NULL);
  return uq_random_roll (random, dice);
}

static void
place_wing (UqHouse *house, UqBlock block, UqRandom *random)
{
  UqRect main = house->blocks[UQ_BLOCK_MAIN];
  UqRect *wing = &house->blocks[block];
  gboolean is_west = house->is_mirrored == (block == UQ_BLOCK_WING);
  int jut = uq_random_int (random, 0, 1);

  if (house->program->has_side_wings)
    *wing = (UqRect){ is_west ? -wing->width : main.width, 1 + jut, wing->width, wing->height };
  else
    *wing = (UqRect){ is_west ? -jut : main.width - wing->width + jut, -wing->height, wing->width,
                      wing->height };
}

/* This has a random stream of its own, since the level's bounds are needed before its layout. */
static UqHouse
roll_outline (const UqSite *site)
{
  UqRandom random = uq_random_new (site->seed, site->variety);
  UqHouse house = { .program = &uq_programs[uq_find_id (preset_ids, site->variety) - 1] };
  UqRect *porch = &house.blocks[UQ_BLOCK_PORCH];
  UqRect *main = &house.blocks[UQ_BLOCK_MAIN];

  int yard = (house.program->yard == UQ_YARD_GARDEN ? LEAST_GARDEN_WIDTH : LEAST_YARD_WIDTH)
             + uq_random_int (&random, 0, MOST_SLACK);
  int side = LEAST_SIDE_MARGIN + uq_random_int (&random, 0, MOST_SLACK);
  int front = FRONT_MARGIN + (house.program->yard == UQ_YARD_BAILEY ? BAILEY_DEPTH : 0);

  house.is_mirrored = uq_random_chance (&random, 50);
  house.corners = house.program->corners[uq_random_chance (&random, RARER_CORNERS_PERCENT) ? 1 : 0];
  for (UqBlock block = 0; block < UQ_N_BLOCKS; block++)
    if (house.program->sizes[block][0] != NULL)
      {
        house.blocks[block].width = roll (&random, house.program->sizes[block][0]);
        house.blocks[block].height = roll (&random, house.program->sizes[block][1]);
      }
  place_wing (&house, UQ_BLOCK_WING, &random);
  place_wing (&house, UQ_BLOCK_OTHER_WING, &random);
  porch->x = (main->width - porch->width) / 2;
  porch->y = main->height;
  for (UqBlock block = 0; block < UQ_N_BLOCKS; block++)
    if (!uq_rect_is_empty (house.blocks[block]))
      house.extent = uq_rect_union (house.extent, house.blocks[block]);

  house.grounds = (UqRect){ house.extent.x - (house.is_mirrored ? yard : side), 0,
                            house.extent.width + yard + side,
                            MAX (house.extent.height + BACK_MARGIN, LEAST_YARD_DEPTH) + front };
  house.grounds.y = house.extent.y + house.extent.height + front - house.grounds.height;
  return house;
}

static UqRect
choose_bounds (const UqSite *site)
{
  return roll_outline (site).grounds;
}

static void
add_plots (UqStoreyTask *task, const UqRect *blocks, const UqRoomNeed *needs, UqRandom *random)
{
  task->first = needs;
  for (UqBlock block = 0; block < UQ_N_BLOCKS; block++)
    {
      const UqRoomNeed *chosen[MOST_NEEDS];
      int count = 0;

      for (const UqRoomNeed *need = needs; need->use != NULL; need++)
        if (need->block == block
            && ((need->flags & UQ_ROOM_OPTIONAL) == 0 || uq_random_chance (random, 50)))
          chosen[count++] = need;
      uq_storey_task_add_plot (task, blocks[block], chosen, count);
    }
}

/* The flights, and the floor before them. */
static UqRect
measure_stairs (const UqHouse *house)
{
  return (UqRect){ house->stairs.x, house->stairs.y - (house->stairs_wall == UQ_SOUTH ? 1 : 0),
                   STAIRWELL_WIDTH, 2 };
}

static void
choose_stairs (UqHouse *house, UqRandom *random)
{
  const UqProgram *program = house->program;
  UqRect block = house->blocks[program->ground->block];
  int inset = house->corners == UQ_CORNERS_SQUARE ? 0 : 2;

  house->stairs_wall =
      house->corners == UQ_CORNERS_TURRETS || program->ground->block == UQ_BLOCK_PORCH ? UQ_SOUTH
                                                                                       : UQ_NORTH;
  house->stairs.y = house->stairs_wall == UQ_NORTH ? block.y : block.y + block.height - 1;
  house->stairs.x = block.x + uq_random_int (random, inset, block.width - STAIRWELL_WIDTH - inset);
  if (program->ground->block == UQ_BLOCK_PORCH)
    house->stairs.x = block.x + (house->is_mirrored ? 0 : block.width - STAIRWELL_WIDTH);
  else if (house->corners == UQ_CORNERS_ROUND)
    house->stairs = (UqPoint){ house->is_mirrored ? block.width / 2 + 1 : 1, 2 };
  /* A sliver beside the stairwell would be too narrow for a room. */
  else if (house->stairs.x == 1 || house->stairs.x == block.width - STAIRWELL_WIDTH - 1)
    house->stairs.x += house->stairs.x == 1 ? -1 : 1;
}

static void
add_landing_part (UqStoreyTask *task, UqRect rect)
{
  g_array_append_vals (task->fixed_parts, &(UqRoomPart){ rect, &landing, 0 }, 1);
}

/* A passage runs down the middle, and each strip beside it takes the next rooms from the list. */
static void
plan_landing (UqStoreyTask *task, const UqHouse *house, const UqRoomNeed *needs)
{
  UqRect main = house->blocks[UQ_BLOCK_MAIN];
  int width = main.height > 9 ? 2 : 1;
  int row = (main.height - width) / 2;
  int x = house->stairs.x;
  const UqRect strips[] = { { 0, row + width, main.width, main.height - row - width },
                            { 0, 0, x, row },
                            { x + STAIRWELL_WIDTH, 0, main.width - x - STAIRWELL_WIDTH, row } };
  const UqRoomNeed *next = needs;

  add_landing_part (task, (UqRect){ 0, row, main.width, width });
  add_landing_part (task, (UqRect){ x, 0, STAIRWELL_WIDTH, row });
  for (guint i = 0; i < G_N_ELEMENTS (strips); i++)
    {
      const UqRoomNeed *chosen[MOST_NEEDS];
      int count = CLAMP (strips[i].width * MIN (strips[i].height, 3)
                             / (CELLS_PER_UPPER_ROOM + (main.width > 15 ? 3 : -1)),
                         1, MOST_NEEDS);

      for (int j = 0; j < count && strips[i].width > 0; j++)
        {
          chosen[j] = next;
          next = next[1].use != NULL ? next + 1 : needs + 1;
        }
      uq_storey_task_add_plot (task, strips[i], chosen, strips[i].width > 0 ? count : 0);
    }
}

/* A cellar lies under a part of the main block, which has the stairs. */
static UqRect
measure_cellar (const UqHouse *house)
{
  UqRect main = house->blocks[UQ_BLOCK_MAIN];
  int width = MAX (main.width * 2 / 3, 6);

  if (!house->program->has_landings)
    return main;
  return (UqRect){ CLAMP (house->stairs.x - width / 3, 0, main.width - width), 0, width,
                   main.height - 2 };
}

static gboolean
plan_storey (const UqHouse *house, UqStoreyKind kind, int floor, UqRandom *random, UqStorey *storey)
{
  const UqProgram *program = house->program;
  g_auto (UqStoreyTask) task = uq_storey_task_new ();
  UqRect blocks[UQ_N_BLOCKS];
  UqRect flights = measure_stairs (house);
  int n_upper_plans = 1;

  memcpy (blocks, house->blocks, sizeof blocks);
  while (n_upper_plans < UQ_MOST_UPPER_PLANS && program->upper[n_upper_plans] != NULL)
    n_upper_plans++;
  task.stairs = uq_rect_intersect (flights, blocks[program->ground->block]);
  task.least_side = house->corners >= UQ_CORNERS_TURRETS ? 3 : 2;
  g_array_append_val (task.reserved, flights);
  UQ_FOR_EACH_CELL (cell, blocks[UQ_BLOCK_MAIN])
    if (uq_house_is_cut_off (house, cell))
      g_array_append_vals (task.reserved, &(UqRect){ cell.x, cell.y, 1, 1 }, 1);

  if (kind == UQ_STOREY_GROUND)
    {
      task.refuses_strips = !house->allows_strips;
      task.front = blocks[program->ground->block].y + blocks[program->ground->block].height;
      add_plots (&task, blocks, program->ground, random);
    }
  else if (kind == UQ_STOREY_CELLAR)
    {
      blocks[UQ_BLOCK_MAIN] = measure_cellar (house);
      add_plots (&task, blocks, program->cellar, random);
    }
  else if (program->has_landings)
    plan_landing (&task, house, program->upper[0]);
  else
    add_plots (&task, blocks, program->upper[(floor - 1) % n_upper_plans], random);
  return uq_storey_plan (&task, random, storey);
}

static UqStoreyKind
kind_of (int index, int count)
{
  if (index == 0)
    return UQ_STOREY_GROUND;
  return count >= 3 && index == count - 1 ? UQ_STOREY_CELLAR : UQ_STOREY_UPPER;
}

/* The kitchen should be behind the first room, so the stairs are tried in several places. */
static gboolean
plan_all (UqHouse *house, UqRandom *random, UqStorey *storeys, int count)
{
  for (int attempt = 0; attempt < ATTEMPTS; attempt++)
    {
      int planned = 0;

      choose_stairs (house, random);
      house->allows_strips = attempt >= ATTEMPTS / 2;
      while (planned < count
             && plan_storey (house, kind_of (planned, count), planned, random, &storeys[planned]))
        planned++;
      if (planned == count)
        return TRUE;
    }
  return FALSE;
}

static UqId
put_flight (const UqHouse *house, UqLevel *level, int column, UqSymbolRole role)
{
  UqSymbol flight =
      uq_symbol_in_cell (uq_symbol_name_for (role), uq_point_move (house->stairs, UQ_EAST, column),
                         house->stairs_wall);

  flight.position.y +=
      (int) lround ((FLIGHT_LENGTH - 1) / 2 * UQ_UNITS) * (house->stairs_wall == UQ_NORTH ? 1 : -1);
  uq_symbol_set_extent (&flight, (UqVector){ 1, FLIGHT_LENGTH });
  return uq_level_put_symbol (level, &flight);
}

static void
join (const UqHouse *house, UqLevel *lower, UqLevel *upper, int column)
{
  UqId up = put_flight (house, lower, column, UQ_SYMBOL_STAIRS_UP);

  uq_stairs_join (lower, up, upper, put_flight (house, upper, column, UQ_SYMBOL_STAIRS_DOWN));
}

static char *
name_level (UqStoreyKind kind, int index)
{
  if (kind == UQ_STOREY_UPPER)
    return g_strdup_printf (_ ("Upper Floor %d"), index);
  return g_strdup (kind == UQ_STOREY_GROUND ? _ ("Ground Floor") : _ ("Cellar"));
}

static void
build_storey (UqHouse *house, UqSite *ground, UqStorey *storey, int index, int count,
              UqRandom *random)
{
  UqStoreyKind kind = kind_of (index, count);
  g_auto (UqSite) other = { .map = uq_map_ref (ground->map),
                            .feet_per_cell = ground->feet_per_cell,
                            .purposes = g_hash_table_ref (ground->purposes) };
  UqSite *site = index == 0 ? ground : &other;

  if (index > 0)
    uq_site_open (&other, uq_map_add_level (ground->map, house->grounds));
  else
    UQ_FOR_EACH_CELL (cell, house->grounds)
      uq_level_set_cell (site->level, cell, UQ_TERRAIN_GRASS, 0);
  g_free (site->level->name);
  site->level->name = name_level (kind, index);
  uq_storey_build_rooms (site, storey, kind != UQ_STOREY_CELLAR);
  uq_house_build_shell (house, site, storey, kind, random);

  if (kind == UQ_STOREY_UPPER)
    join (house, uq_map_edit_level (site->map, index - 1), site->level, (index - 1) % 2);
  else if (kind == UQ_STOREY_CELLAR)
    join (house, site->level, ground->level, 1);
  else
    {
      uq_level_set_role (site->level, uq_level_area_id (site->level, house->front_door.cell),
                         UQ_ROLE_ENTRANCE);
      uq_house_add_grounds (house, site, random);
    }
}

static gboolean
lay_out (UqSite *site, UqRandom *random, GError **error)
{
  UqHouse house = roll_outline (site);
  const char *given = uq_option_text (&levels_option, site->values);
  int count = roll (random, given != NULL ? given : house.program->levels);
  g_autoptr (GArray) chimneys = g_array_new (FALSE, FALSE, sizeof (UqSide));
  UqStorey storeys[MOST_STOREYS] = { 0 };
  gboolean is_planned = plan_all (&house, random, storeys, count);

  house.chimneys = chimneys;
  for (int i = 0; i < count; i++)
    {
      if (is_planned)
        build_storey (&house, site, &storeys[i], i, count, random);
      uq_storey_clear (&storeys[i]);
    }
  return is_planned
         || uq_fail (error, UQ_ERROR_IMPOSSIBLE,
                     _ ("The rooms do not fit into this building. Try another seed"));
}

static gboolean
number_rooms (UqSite *site, UqRandom *random, GError **error)
{
  uq_numbering_fill_gaps (uq_site_graph (site), site->level);
  return TRUE;
}

static const UqPass layout_pass = { .name = "layout", .run = lay_out };
static const UqPass numbers_pass = { .name = "numbers", .run = number_rooms, .is_late = TRUE };

const UqGenerator uq_generator_building = {
  .id = "building",
  .label = N_ ("Building"),
  .help = N_ ("An inn, house, manor, tower, keep or chapel, with its floors and its yard"),
  .options = (const UqOption *const[]){ &preset_option, &levels_option, &uq_option_stock,
                                        &uq_option_enemies, &uq_option_chests, &holes_option,
                                        &uq_option_ghosts, &uq_option_hit_points, NULL },
  .theme = UQ_THEME_HOUSE,
  .makes_all_levels = TRUE,
  .prepare = prepare,
  .choose_bounds = choose_bounds,
  .rework = uq_building_rework,
  .passes = (const UqPass *const[]){ &layout_pass, &numbers_pass, &uq_pass_furnish, &uq_pass_stock,
                                     NULL },
};
