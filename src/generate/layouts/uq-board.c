/* The board generator: one open room with the hero in the top left corner and the boss in the
 * bottom right.
 *
 * A path from the hero to the boss is reserved first, and a random tree is grown from it over the
 * rest of the board. Walls and holes take only leaves of that tree, so they can never cut anything
 * off, and they can be added until nothing but the path is left. */

#include "generate/stock/uq-spread.h"
#include "generate/uq-generator.h"
#include "model/records/uq-symbol-kinds.h"

enum
{
  MIN_SIDE = 2,
  MIN_WIDTH_PLUS_HEIGHT = 5 /* on a board of 2 × 2, the missing corners would leave no path */
};

static const UqOption size_option = UQ_SIZE_OPTION ("5x5");
static const UqOption enemies_option = UQ_ENEMIES_OPTION ("7", FALSE);
static const UqOption chests_option = UQ_CHESTS_OPTION ("5", FALSE);
static const UqOption holes_option = UQ_HOLES_OPTION ("2", FALSE);
static const UqOption hit_points_option = UQ_HIT_POINTS_OPTION ("1-1000");

static const UqOption walls_option = {
  .key = "walls",
  .label = N_ ("Inner walls"),
  .help = N_ ("How many squares inside the board are wall"),
  .type = UQ_OPTION_DICE,
  .default_text = "0",
  .min = 0,
  .max = UQ_MAX_AMOUNT,
};

static const UqOption spacing_option = {
  .key = "spacing",
  .label = N_ ("Spacing"),
  .help = N_ ("Steps between two things of a kind, as far as the board has room"),
  .type = UQ_OPTION_DICE,
  .min = 1,
  .max = 100,
  .advanced = TRUE,
};

static const UqOption hero_option = {
  .key = "hero",
  .label = N_ ("Hero"),
  .help = N_ ("Who stands in the top left corner"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "warrior",
  .choices = (const char *const[]){ "mage", "rogue", "warrior", "duck", NULL },
  .choice_labels =
      (const char *const[]){ N_ ("Mage"), N_ ("Rogue"), N_ ("Warrior"), N_ ("Duck"), NULL },
};

typedef struct
{
  guint8 in_tree : 1;
  guint8 on_path : 1;
  guint8 taken : 1;
  guint8 parent : 2; /* UqDirection */
  guint8 children : 3;
} Square;

typedef struct
{
  UqSite *site;
  Square *squares;
  GArray *cells; /* of UqPoint: the new floor, shuffled */
} Board;

typedef struct
{
  const Board *board;
  const UqBudget *budget; /* NULL for walls */
  UqRandom *random;
} Placing;

static Square *
square_at (const Board *board, UqPoint cell)
{
  return &board->squares[uq_rect_index (board->site->level->bounds, cell)];
}

static void
add_to_path (const Board *board, UqPoint cell, GArray *tips)
{
  Square *square = square_at (board, cell);

  square->in_tree = TRUE;
  square->on_path = TRUE;
  g_array_append_val (tips, cell);
}

/* The weight of a step along the path is the distance left in that direction, or 0 into a wall. */
static int
weigh_step (const Board *board, UqPoint cell, UqDirection direction, int distance_left)
{
  return uq_level_is_solid (board->site->level, uq_point_step (cell, direction)) ? 0
                                                                                 : distance_left;
}

/* The path goes east and south only, so it takes as few squares as any path can. */
static void
reserve_path (const Board *board, UqRandom *random, UqPoint hero, UqPoint boss, GArray *tips)
{
  UqPoint cell = hero;

  add_to_path (board, cell, tips);
  while (!uq_point_equal (cell, boss))
    {
      int weights[] = { weigh_step (board, cell, UQ_EAST, boss.x - cell.x),
                        weigh_step (board, cell, UQ_SOUTH, boss.y - cell.y) };
      gboolean goes_east = uq_random_weighted (random, weights, G_N_ELEMENTS (weights)) == 0;

      cell = uq_point_step (cell, goes_east ? UQ_EAST : UQ_SOUTH);
      add_to_path (board, cell, tips);
    }
}

/* @tips holds the squares of the tree that have not been grown from yet. */
static void
grow_tree (const Board *board, UqRandom *random, GArray *tips)
{
  while (tips->len > 0)
    {
      guint index = uq_random_choice (random, tips->len);
      UqPoint cell = g_array_index (tips, UqPoint, index);

      g_array_remove_index_fast (tips, index);
      UQ_FOR_EACH_DIRECTION (direction)
        {
          UqPoint next = uq_point_step (cell, direction);

          if (!uq_site_is_free (board->site, next) || uq_level_is_solid (board->site->level, next)
              || square_at (board, next)->in_tree)
            continue;
          square_at (board, next)->in_tree = TRUE;
          square_at (board, next)->parent = uq_direction_opposite (direction);
          square_at (board, cell)->children++;
          g_array_append_val (tips, next);
        }
    }
}

static gboolean
place (UqPoint cell, gpointer data)
{
  const Placing *placing = data;
  const Board *board = placing->board;
  const UqBudget *budget = placing->budget;
  Square *square = square_at (board, cell);
  gboolean blocks = budget == NULL || uq_symbol_kind (budget->symbol)->blocks_walking;

  if (square->taken || (blocks && (square->on_path || square->children > 0)))
    return FALSE;
  square->taken = TRUE;
  /* The leaf is cut off the tree, which may make a leaf of its parent. */
  if (blocks)
    square_at (board, uq_point_step (cell, square->parent))->children--;

  if (budget == NULL)
    uq_level_clear_cell (board->site->level, cell);
  else
    {
      UqSymbol token = uq_budget_token (budget, board->site, placing->random, cell);

      token.audience = UQ_AUDIENCE_EVERYONE;
      uq_level_put_symbol (board->site->level, &token);
    }
  return TRUE;
}

static void
place_corner_token (const Board *board, const char *name, const char *variant, UqPoint cell)
{
  UqSymbol token = uq_symbol_in_cell (name, cell, UQ_NORTH);

  token.variant = variant;
  square_at (board, cell)->taken = TRUE;
  if (uq_site_is_free (board->site, cell))
    uq_level_put_symbol (board->site->level, &token);
}

/* Returns the area for the new floor. A rerolled part joins the rest of the board, which is an
 * unnumbered entrance, but it never joins a dungeon's room. */
static UqId
find_board_area (UqLevel *level)
{
  const UqArea *entrance = uq_level_find_role (level, UQ_ROLE_ENTRANCE);

  if (entrance != NULL && entrance->number == 0 && !entrance->pinned)
    return entrance->id;
  return uq_level_put_area (
      level, &(UqArea){ .role = entrance == NULL ? UQ_ROLE_ENTRANCE : UQ_ROLE_ROOM });
}

static void
lay_floor (Board *board, UqRandom *random)
{
  UqSite *site = board->site;
  UqRect bounds = site->level->bounds;
  UqPoint hero = { bounds.x, bounds.y };
  UqPoint boss = { bounds.x + bounds.width - 1, bounds.y + bounds.height - 1 };
  UqId room = find_board_area (site->level);
  g_autoptr (GArray) tips = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  gboolean is_partial = !uq_rect_equal (site->extent, bounds);
  UqRect interior = uq_rect_grow (site->extent, -1);

  UQ_FOR_EACH_CELL (cell, site->extent)
    {
      gboolean is_top_right = cell.x == boss.x && cell.y == hero.y;
      gboolean is_bottom_left = cell.x == hero.x && cell.y == boss.y;

      if (!uq_site_is_free (site, cell) || is_top_right || is_bottom_left)
        continue;
      uq_level_set_cell (site->level, cell, UQ_TERRAIN_FLOOR, room);
      g_array_append_val (board->cells, cell);
      /* The rim of a rerolled region is reserved, so that every way through the region survives. */
      if (is_partial && !uq_rect_contains (interior, cell))
        add_to_path (board, cell, tips);
    }
  if (tips->len == 0)
    reserve_path (board, random, hero, boss, tips);
  grow_tree (board, random, tips);
  uq_random_shuffle (random, board->cells);
  place_corner_token (board, uq_symbol_name_for (UQ_SYMBOL_HERO),
                      hero_option.choices[uq_option_choice (&hero_option, site->values)], hero);
  place_corner_token (board, uq_symbol_name_for (UQ_SYMBOL_BOSS), NULL, boss);
}

static gboolean
fail_to_fit (const UqSite *site, GError **error)
{
  if (site->is_reroll)
    return uq_site_fail_reroll (error);
  return uq_fail (error, UQ_ERROR_IMPOSSIBLE,
                  _ ("The enemies, chests, holes, ghosts and walls do not fit on a board of %d × "
                     "%d and leave the hero a way. Make the map size larger or ask for fewer"),
                  site->extent.width, site->extent.height);
}

/* Places @count tokens of @budget, or walls if it is NULL. Returns FALSE if they do not fit. */
static gboolean
place_many (Board *board, const UqBudget *budget, UqRandom *random, int count, int spacing)
{
  Placing placing = { .board = board, .budget = budget, .random = random };
  UqSpread spread = {
    .cells = board->cells, .count = count, .spacing = spacing, .place = place, .data = &placing
  };

  if (count > (int) board->cells->len)
    return FALSE;
  return uq_spread (board->site, &spread) >= count;
}

static gboolean
place_walls (Board *board, int spacing)
{
  const UqSite *site = board->site;
  UqRandom random = uq_random_new (site->seed, "walls");
  gint64 count = uq_site_roll (site, &random, &walls_option);

  /* A rerolled region gets its share of the whole board's walls. */
  if (site->is_reroll)
    count = count * uq_rect_area (site->extent) / uq_rect_area (site->level->bounds);
  return place_many (board, NULL, &random, (int) count, spacing);
}

static gboolean
place_tokens (Board *board, const UqBudget *budget, int spacing)
{
  UqRandom random = uq_random_new (board->site->seed, budget->symbol);
  int count = uq_budget_roll (budget, board->site, &random);

  return place_many (board, budget, &random, count, spacing);
}

static gboolean
lay_out (UqSite *site, UqRandom *random, GError **error)
{
  UqRect bounds = site->level->bounds;
  g_autofree Square *squares = g_new0 (Square, uq_rect_area (bounds));
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  Board board = { .site = site, .squares = squares, .cells = cells };
  int spacing = 0;

  if (bounds.width + bounds.height < MIN_WIDTH_PLUS_HEIGHT
      || MIN (bounds.width, bounds.height) < MIN_SIDE)
    return fail_to_fit (site, error);
  lay_floor (&board, random);
  if (uq_option_text (&spacing_option, site->values) != NULL)
    spacing = uq_site_roll (site, random, &spacing_option);

  if (!place_walls (&board, spacing))
    return fail_to_fit (site, error);
  for (int i = 0; i < UQ_N_BUDGETS; i++)
    if (!place_tokens (&board, &uq_budgets[i], spacing))
      return fail_to_fit (site, error);
  return TRUE;
}

static const UqPass layout_pass = { .name = "layout", .run = lay_out };

const UqGenerator uq_generator_board = {
  .id = "board",
  .label = N_ ("Board"),
  .help = N_ ("An arcade board: a hero, a boss, and trouble between them"),
  .options =
      (const UqOption *const[]){ &size_option, &hero_option, &enemies_option, &chests_option,
                                 &holes_option, &uq_option_ghosts, &walls_option, &uq_option_levels,
                                 &spacing_option, &hit_points_option, NULL },
  .open_ground = TRUE,
  .passes = (const UqPass *const[]){ &layout_pass, NULL },
};
