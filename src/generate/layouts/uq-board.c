/* A way from the hero to the boss is set aside first, and a random tree is grown from it over the
 * rest of the board. Walls and holes take only leaves of that tree, so they can never cut anything
 * off, and they can go on until nothing but the way is left. */

#include "generate/stock/uq-spread.h"
#include "generate/uq-generator.h"
#include "model/records/uq-symbol-kinds.h"

static const UqOption size_option = UQ_SIZE_OPTION ("5x5");
static const UqOption enemies_option = UQ_ENEMIES_OPTION ("7", FALSE);
static const UqOption chests_option = UQ_CHESTS_OPTION ("5", FALSE);
static const UqOption holes_option = UQ_HOLES_OPTION ("2", FALSE);
static const UqOption hit_points_option = UQ_HIT_POINTS_OPTION ("1-1000");
static const UqOption walls_option = { "walls",
                                       N_ ("Inner walls"),
                                       N_ ("How many squares inside the board are wall"),
                                       UQ_OPTION_DICE,
                                       "0",
                                       0,
                                       UQ_MAX_AMOUNT };
static const UqOption spacing_option = {
  "spacing",
  N_ ("Spacing"),
  N_ ("Steps between two things of a kind, as far as the board has room"),
  UQ_OPTION_DICE,
  NULL,
  1,
  100,
  .advanced = TRUE
};
static const UqOption hero_option = {
  "hero",
  N_ ("Hero"),
  N_ ("Who stands in the top left corner"),
  UQ_OPTION_CHOICE,
  "warrior",
  .choices = (const char *const[]){ "mage", "rogue", "warrior", "duck", NULL },
  .choice_labels =
      (const char *const[]){ N_ ("Mage"), N_ ("Rogue"), N_ ("Warrior"), N_ ("Duck"), NULL },
};

typedef struct
{
  guint8 in_tree : 1;
  guint8 on_way : 1;
  guint8 taken : 1;
  guint8 parent : 2; /* UqDirection */
  guint8 children : 3;
} Square;

typedef struct
{
  UqSite *site;
  Square *squares;
  GArray *cells;          /* shuffled */
  const UqBudget *budget; /* being placed; NULL for walls */
  UqRandom *random;
} Board;

static Square *
square_at (const Board *board, UqPoint cell)
{
  return &board->squares[uq_rect_index (board->site->level->bounds, cell)];
}

static void
add_to_way (const Board *board, UqPoint cell, GArray *tips)
{
  square_at (board, cell)->in_tree = square_at (board, cell)->on_way = TRUE;
  g_array_append_val (tips, cell);
}

/* The hero's way goes east and south only, which is the fewest squares that any way needs. */
static void
set_way_aside (const Board *board, UqRandom *random, UqPoint hero, UqPoint boss, GArray *tips)
{
  UqPoint cell = hero;

  add_to_way (board, cell, tips);
  while (!uq_point_equal (cell, boss))
    {
      int weights[] = { boss.x - cell.x, boss.y - cell.y };

      for (int i = 0; i < 2; i++)
        if (uq_level_is_solid (board->site->level, uq_point_step (cell, UQ_EAST + i)))
          weights[i] = 0;
      cell =
          uq_point_step (cell, uq_random_weighted (random, weights, 2) == 0 ? UQ_EAST : UQ_SOUTH);
      add_to_way (board, cell, tips);
    }
}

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
  const Board *board = data;
  Square *square = square_at (board, cell);
  gboolean blocks = board->budget == NULL || uq_symbol_kind (board->budget->symbol)->blocks_walking;

  if (square->taken || (blocks && (square->on_way || square->children > 0)))
    return FALSE;
  square->taken = TRUE;
  if (blocks)
    square_at (board, uq_point_step (cell, square->parent))->children--;
  if (board->budget == NULL)
    uq_level_clear_cell (board->site->level, cell);
  else
    {
      UqSymbol token = uq_budget_token (board->budget, board->site, board->random, cell);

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

/* A rerolled part of a board joins the rest of it, but never a dungeon's room. */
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
  UqRect rim = uq_rect_grow (site->extent, -1);

  UQ_FOR_EACH_CELL (cell, site->extent)
    {
      if (!uq_site_is_free (site, cell) || (cell.x == boss.x && cell.y == hero.y)
          || (cell.x == hero.x && cell.y == boss.y))
        continue;
      uq_level_set_cell (site->level, cell, UQ_TERRAIN_FLOOR, room);
      g_array_append_val (board->cells, cell);
      /* An open rim round a rerolled region keeps every way through it. */
      if (!uq_rect_equal (site->extent, bounds) && !uq_rect_contains (rim, cell))
        add_to_way (board, cell, tips);
    }
  if (tips->len == 0)
    set_way_aside (board, random, hero, boss, tips);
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

static gboolean
lay_out (UqSite *site, UqRandom *random, GError **error)
{
  g_autofree Square *squares = g_new0 (Square, uq_rect_area (site->level->bounds));
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  Board board = { site, squares, cells };
  UqSpread spread = { cells, .place = place, .data = &board };

  if (site->level->bounds.width + site->level->bounds.height < 5
      || MIN (site->level->bounds.width, site->level->bounds.height) < 2)
    return fail_to_fit (site, error);
  lay_floor (&board, random);
  if (uq_option_text (&spacing_option, site->values) != NULL)
    spread.spacing = uq_site_roll (site, random, &spacing_option);

  for (int i = -1; i < UQ_N_BUDGETS; i++)
    {
      UqRandom stream = uq_random_new (site->seed, i < 0 ? "walls" : uq_budgets[i].symbol);

      board.budget = i < 0 ? NULL : &uq_budgets[i];
      board.random = &stream;
      spread.count = i < 0 ? uq_site_roll (site, &stream, &walls_option)
                           : uq_budget_roll (board.budget, site, &stream);
      if (i < 0 && site->is_reroll)
        spread.count = (int) ((gint64) spread.count * uq_rect_area (site->extent)
                              / uq_rect_area (site->level->bounds));
      if (spread.count > (int) cells->len || uq_spread (site, &spread) < spread.count)
        return fail_to_fit (site, error);
    }
  return TRUE;
}

const UqGenerator uq_generator_board = {
  .id = "board",
  .label = N_ ("Board"),
  .help = N_ ("An arcade board: a hero, a boss, and trouble between them"),
  .options =
      (const UqOption *const[]){ &size_option, &hero_option, &enemies_option, &chests_option,
                                 &holes_option, &uq_option_ghosts, &walls_option, &uq_option_levels,
                                 &spacing_option, &hit_points_option, NULL },
  .open_ground = TRUE,
  .passes = (const UqPass *const[]){ &(const UqPass){ "layout", lay_out }, NULL },
};
