/* The maze generator. It carves a maze with thin walls through every free cell, fills in some dead
 * ends, and digs others through to make loops. Then it drops rooms on top, and closes most of the
 * doorways that they do not need. The passages are written into the level last. */

#include "base/uq-sets.h"
#include "generate/passes/uq-passes.h"
#include "generate/uq-generator.h"

enum
{
  MIN_CELLS_PER_ROOM = 95,     /* of the map, for each room on it */
  MAP_CELLS_PER_ROOM_CELL = 4, /* large rooms get more than that minimum */
  MIN_ROOMS_FOR_BOUNDS = 5,    /* a map with fewer rooms is still as large as for this many */
  DROPS_PER_ROOM = 80,         /* misses in a row after which dropping rooms at random ends */
  SPARE_DOORWAY_DIVISOR = 3, /* turns the loops option into the chance that a spare doorway stays */
  MAX_TRIMS_AFTER_ROOMS = 2
};

/* A cell's state has these flags. WAYS covers the four bits of way_bit(). */
enum
{
  WAYS = 0xf,
  DUG = 1 << 4,
  OFF_LIMITS = 1 << 5
};

static const UqOption rooms_option = UQ_ROOMS_OPTION (0);
static const UqOption room_size_option = UQ_ROOM_SIZE_OPTION ("3-5");
static const UqOption loops_option = UQ_LOOPS_OPTION ("40");
static const UqOption doors_option = UQ_DOORS_OPTION ("85");

static const UqOption straightness_option = {
  .key = "straightness",
  .label = N_ ("Straightness"),
  .help = N_ ("The chance that a passage runs straight on"),
  .type = UQ_OPTION_PERCENT,
  .default_text = "50",
  .min = 0,
  .max = 100,
};

static const UqOption sparseness_option = {
  .key = "sparseness",
  .label = N_ ("Sparseness"),
  .help = N_ ("Rounds of filling in the dead ends"),
  .type = UQ_OPTION_DICE,
  .default_text = "4",
  .min = 0,
  .max = 10000,
};

static const UqOption irregular_option = {
  .key = "irregular",
  .label = N_ ("Irregular rooms"),
  .help = N_ ("The chance that a room is two rectangles run together"),
  .type = UQ_OPTION_PERCENT,
  .default_text = "35",
  .min = 0,
  .max = 100,
  .advanced = TRUE,
};

typedef struct
{
  UqSite *site;
  UqRandom *random;
  UqRect padded;  /* the site's extent and a cell all round */
  guint8 *states; /* for each cell of that */
} Maze;

/* The bit of a cell's state that is set when it is open in @direction. */
static inline guint8
way_bit (UqDirection direction)
{
  return 1 << direction;
}

static guint8 *
state_at (const Maze *maze, UqPoint cell)
{
  return &maze->states[uq_rect_index (maze->padded, cell)];
}

static gboolean
is_dug (const Maze *maze, UqPoint cell)
{
  return (*state_at (maze, cell) & DUG) != 0;
}

static gboolean
is_undug (const Maze *maze, UqPoint cell)
{
  return *state_at (maze, cell) == 0;
}

static void
open_side (const Maze *maze, UqSide side)
{
  *state_at (maze, side.cell) |= DUG | way_bit (side.direction);
  *state_at (maze, uq_side_beyond (side)) |= DUG | way_bit (uq_direction_opposite (side.direction));
}

static void
close_side (const Maze *maze, UqSide side)
{
  *state_at (maze, side.cell) &= ~way_bit (side.direction);
  *state_at (maze, uq_side_beyond (side)) &= ~way_bit (uq_direction_opposite (side.direction));
}

/* Whether @cell has exactly one way out. If so, @way is set to it. */
static gboolean
is_dead_end (const Maze *maze, UqPoint cell, UqDirection *way)
{
  int ways = *state_at (maze, cell) & WAYS;

  UQ_FOR_EACH_DIRECTION (direction)
    if (ways == way_bit (direction))
      {
        *way = direction;
        return TRUE;
      }
  return FALSE;
}

/* Carves by a random depth-first walk, which backs up along its trail when it is boxed in. */
static void
carve_from (const Maze *maze, UqPoint start, int straightness)
{
  g_autoptr (GArray) trail = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  UqDirection heading = UQ_EAST;

  *state_at (maze, start) = DUG;
  g_array_append_val (trail, start);
  while (trail->len > 0)
    {
      UqPoint cell = g_array_index (trail, UqPoint, trail->len - 1);
      UqDirection ways[4];
      guint n_ways = 0;

      UQ_FOR_EACH_DIRECTION (direction)
        if (is_undug (maze, uq_point_step (cell, direction)))
          ways[n_ways++] = direction;
      if (n_ways == 0)
        {
          g_array_set_size (trail, trail->len - 1);
          continue;
        }
      if (!is_undug (maze, uq_point_step (cell, heading))
          || !uq_random_chance (maze->random, straightness))
        heading = ways[uq_random_choice (maze->random, n_ways)];
      open_side (maze, (UqSide){ cell, heading });
      cell = uq_point_step (cell, heading);
      g_array_append_val (trail, cell);
    }
}

static GArray *
list_dead_ends (const Maze *maze)
{
  GArray *ends = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  UqDirection way;

  UQ_FOR_EACH_CELL (cell, maze->site->extent)
    if (is_dead_end (maze, cell, &way))
      g_array_append_val (ends, cell);
  return ends;
}

/* Each round fills in the last cell of every dead end outside the rooms. The list is rewritten in
 * place with the cells that this turns into dead ends. */
static void
trim_dead_ends (const Maze *maze, int rounds)
{
  g_autoptr (GArray) ends = list_dead_ends (maze);

  for (int round = 0; round < rounds && ends->len > 0; round++)
    {
      guint kept = 0;

      UQ_FOR_EACH_IN (UqPoint, end, ends)
        {
          UqDirection way;
          UqPoint next;

          if (!is_dead_end (maze, *end, &way) || uq_level_room_at (maze->site->level, *end) != NULL)
            continue;
          next = uq_point_step (*end, way);
          close_side (maze, (UqSide){ *end, way });
          *state_at (maze, *end) = 0;
          if (is_dead_end (maze, next, &way))
            g_array_index (ends, UqPoint, kept++) = next;
        }
      g_array_set_size (ends, kept);
    }
}

/* Digs straight on from a dead end, the shortest way, until it breaks into another passage. */
static void
join_dead_end (const Maze *maze, UqPoint end, UqDirection way_out)
{
  UqDirection first = uq_random_direction (maze->random);
  UqDirection best = way_out;
  int shortest = G_MAXINT;

  for (int turn = 0; turn < 4; turn++)
    {
      UqDirection direction = uq_direction_turn (first, turn);
      int length = 1;

      while (length < shortest && is_undug (maze, uq_point_move (end, direction, length)))
        length++;
      if (direction != way_out && length < shortest
          && is_dug (maze, uq_point_move (end, direction, length)))
        {
          shortest = length;
          best = direction;
        }
    }
  if (best == way_out)
    return;
  for (int i = 0; i < shortest; i++)
    open_side (maze, (UqSide){ uq_point_move (end, best, i), best });
}

static void
add_loops (const Maze *maze, int percent)
{
  g_autoptr (GArray) ends = list_dead_ends (maze);
  UqDirection way;

  UQ_FOR_EACH_IN (UqPoint, end, ends)
    if (is_dead_end (maze, *end, &way) && uq_random_chance (maze->random, percent))
      join_dead_end (maze, *end, way);
}

/* The only new floor in the level so far is that of other rooms, which @rect must not touch. */
static gboolean
room_fits (const Maze *maze, UqRect rect)
{
  UqRect around = uq_rect_grow (rect, 1);

  if (!uq_site_rect_is_free (maze->site, rect))
    return FALSE;
  UQ_FOR_EACH_CELL (cell, around)
    if (!uq_level_is_solid (maze->site->level, cell) && uq_site_is_free (maze->site, cell))
      return FALSE;
  return TRUE;
}

static gboolean
drop_room (const Maze *maze, UqDice size, int irregular)
{
  UqSite *site = maze->site;
  UqRect room = uq_site_roll_room (site, maze->random, size);
  UqRect wing = uq_site_roll_room (site, maze->random, size);
  UqPoint corner = uq_random_cell (maze->random, site->extent);
  gboolean has_wing;
  UqId id;

  room.x = corner.x;
  room.y = corner.y;
  if (!room_fits (maze, room))
    return FALSE;
  /* The wing's middle lies in the room, so the two always share cells. */
  corner = uq_random_cell (maze->random, room);
  wing.x = corner.x - wing.width / 2;
  wing.y = corner.y - wing.height / 2;
  has_wing = uq_random_chance (maze->random, irregular) && room_fits (maze, wing);
  id = uq_site_add_area (site, UQ_AREA_ROOM, room, UQ_OUTLINE_SQUARE);
  if (has_wing)
    UQ_FOR_EACH_CELL (cell, wing)
      uq_level_set_cell (site->level, cell, UQ_TERRAIN_FLOOR, id);
  return TRUE;
}

/* Puts rooms of the smallest size wherever they fit, and returns how many. */
static int
fill_gaps (const Maze *maze, int side, int wanted)
{
  UqSite *site = maze->site;
  int built = 0;

  UQ_FOR_EACH_CELL (cell, site->extent)
    {
      UqRect room = { cell.x, cell.y, side, side };
      gboolean starts_row = cell.x == site->extent.x;

      if (built == wanted || (starts_row && uq_site_is_cancelled (site)))
        break;
      if (room_fits (maze, room)
          && uq_site_add_area (site, UQ_AREA_ROOM, room, UQ_OUTLINE_SQUARE) != 0)
        built++;
    }
  return built;
}

/* Returns how many rooms were built. */
static int
drop_rooms (const Maze *maze, int wanted)
{
  UqDice size = uq_option_dice (&uq_option_room_size, maze->site->values);
  int irregular = uq_option_integer (&irregular_option, maze->site->values);
  int built = 0;
  int misses = 0;

  while (built < wanted && misses < DROPS_PER_ROOM)
    {
      if (drop_room (maze, size, irregular))
        {
          built++;
          misses = 0;
        }
      else
        misses++;
    }
  return built + fill_gaps (maze, uq_dice_min (size), wanted - built);
}

/* Opens up the inside of each room. That leaves a doorway wherever a passage ran into the room. Of
 * those, it keeps the ones that join two separate parts of the maze, and a share of the rest. */
static void
thin_doorways (const Maze *maze, int loop_percent)
{
  UqRect extent = maze->site->extent;
  const UqLevel *level = maze->site->level;
  g_auto (UqSets) parts = uq_sets_new (uq_rect_area (extent));
  g_autoptr (GArray) doorways = g_array_new (FALSE, FALSE, sizeof (UqSide));

  UQ_FOR_EACH_CELL (cell, extent)
    for (UqDirection direction = UQ_EAST; direction <= UQ_SOUTH; direction++)
      {
        UqSide side = { cell, direction };
        UqId here = uq_level_area_id (level, cell);
        UqId there = uq_level_area_id (level, uq_side_beyond (side));

        if (here == there && uq_site_is_new (maze->site, here))
          open_side (maze, side);
        if ((*state_at (maze, cell) & way_bit (direction)) == 0)
          continue;
        if (here == there)
          uq_sets_join (&parts, uq_rect_index (extent, cell),
                        uq_rect_index (extent, uq_side_beyond (side)));
        else
          g_array_append_val (doorways, side);
      }
  uq_random_shuffle (maze->random, doorways);
  UQ_FOR_EACH_IN (UqSide, side, doorways)
    {
      int here = uq_rect_index (extent, side->cell);
      int there = uq_rect_index (extent, uq_side_beyond (*side));
      gboolean is_needed = uq_sets_join (&parts, here, there);

      if (!is_needed && !uq_random_chance (maze->random, loop_percent / SPARE_DOORWAY_DIVISOR))
        close_side (maze, *side);
    }
}

static void
write_passages (const Maze *maze)
{
  UqLevel *level = maze->site->level;
  UqId passages = 0;

  UQ_FOR_EACH_CELL (cell, maze->site->extent)
    {
      guint8 state = *state_at (maze, cell);

      if ((state & DUG) == 0)
        continue;
      if (uq_level_is_solid (level, cell))
        {
          if (passages == 0)
            passages =
                uq_site_add_area (maze->site, UQ_AREA_CORRIDOR, (UqRect){ 0 }, UQ_OUTLINE_SQUARE);
          uq_level_set_cell (level, cell, UQ_TERRAIN_FLOOR, passages);
        }
      for (UqDirection direction = UQ_EAST; direction <= UQ_SOUTH; direction++)
        if ((state & way_bit (direction)) == 0 && is_dug (maze, uq_point_step (cell, direction)))
          uq_level_set_edge (level, (UqSide){ cell, direction }, UQ_WALL_EDGE);
    }
}

static gint64
cells_per_room (const UqSite *site)
{
  gint64 side = uq_dice_mean (uq_option_dice (&uq_option_room_size, site->values));

  return MAX (MIN_CELLS_PER_ROOM, MAP_CELLS_PER_ROOM_CELL * side * side);
}

static int
count_wanted_rooms (const UqSite *site)
{
  if (site->rooms >= 0)
    return site->rooms;
  return (int) (uq_rect_area (site->extent) / cells_per_room (site));
}

/* How many of the smallest rooms would fit if they were packed a cell apart. */
static gint64
count_possible_rooms (const UqSite *site)
{
  gint64 pitch = uq_dice_min (uq_option_dice (&uq_option_room_size, site->values)) + 1;
  gint64 columns = (site->extent.width + 1) / pitch;
  gint64 rows = (site->extent.height + 1) / pitch;

  return columns * rows;
}

/* Kept cells may split the free ground, so each part gets a maze of its own. */
static void
carve_free_ground (const Maze *maze, int straightness)
{
  UQ_FOR_EACH_CELL (cell, maze->padded)
    *state_at (maze, cell) = uq_site_is_free (maze->site, cell) ? 0 : OFF_LIMITS;
  UQ_FOR_EACH_CELL (cell, maze->site->extent)
    if (is_undug (maze, cell))
      carve_from (maze, cell, straightness);
}

static void
mark_rooms_as_dug (const Maze *maze)
{
  UQ_FOR_EACH_CELL (cell, maze->site->extent)
    if (uq_site_is_new (maze->site, uq_level_area_id (maze->site->level, cell)))
      *state_at (maze, cell) |= DUG;
}

static gboolean
lay_out (UqSite *site, UqRandom *random, GError **error)
{
  UqRect padded = uq_rect_grow (site->extent, 1);
  g_autofree guint8 *states = g_new0 (guint8, uq_rect_area (padded));
  Maze maze = { .site = site, .random = random, .padded = padded, .states = states };
  int loops = uq_option_integer (&uq_option_loops, site->values);
  int straightness = uq_option_integer (&straightness_option, site->values);
  int sparseness = uq_site_roll (site, random, &sparseness_option);
  int built;

  if (!site->is_reroll && site->rooms > count_possible_rooms (site))
    return uq_site_check_rooms (site, 0, 0, error);

  carve_free_ground (&maze, straightness);
  trim_dead_ends (&maze, sparseness);
  add_loops (&maze, loops);
  built = drop_rooms (&maze, count_wanted_rooms (site));
  if (built > 0)
    {
      mark_rooms_as_dug (&maze);
      thin_doorways (&maze, loops);
      trim_dead_ends (&maze, MIN (sparseness, MAX_TRIMS_AFTER_ROOMS));
    }
  write_passages (&maze);

  /* A reroll that asks for no particular number of rooms may be passages alone. */
  if (site->is_reroll && site->rooms <= 0)
    return TRUE;
  return uq_site_check_rooms (site, built, 0, error);
}

static UqRect
choose_bounds (const UqSite *site)
{
  UqDice size = uq_option_dice (&uq_option_room_size, site->values);
  int rooms = MAX (site->rooms, MIN_ROOMS_FOR_BOUNDS);

  return uq_bounds_for_cells (rooms * cells_per_room (site), 2 * uq_dice_max (size));
}

static const UqPass layout_pass = { .name = "layout", .run = lay_out };

const UqGenerator uq_generator_maze = {
  .id = "maze",
  .label = N_ ("Maze"),
  .help = N_ ("A thin-walled labyrinth with rooms in it"),
  .options =
      (const UqOption *const[]){ &uq_option_map_size, &rooms_option, &room_size_option,
                                 &straightness_option, &sparseness_option, &loops_option,
                                 &irregular_option, &uq_option_proportions, &doors_option,
                                 UQ_DOOR_FLAG_OPTIONS, &uq_option_levels, UQ_STOCK_OPTIONS, NULL },
  .theme = UQ_THEME_CRYPT,
  .usual_rooms = 7,
  .choose_bounds = choose_bounds,
  .passes = (const UqPass *const[]){ &layout_pass, &uq_pass_connect, UQ_DUNGEON_PASSES, NULL },
};
