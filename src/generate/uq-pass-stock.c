#include "generate/uq-floor-space.h"
#include "generate/uq-passes.h"
#include "generate/uq-spread.h"
#include "generate/uq-teller.h"
#include "model/uq-noise.h"
#include "model/uq-survey.h"

enum
{
  CELLS_PER_PIECE = 4,
  SAMPLED_FROM_ROOMS = 100
};

/* What a room holds: bit i for uq_budgets[i], and these. */
enum
{
  HOLDS_HOLE = 1 << 0,
  HOLDS_KEY = 1 << UQ_N_BUDGETS,
  HOLDS_BOSS = HOLDS_KEY << 1
};

typedef struct
{
  UqSite *site;
  const UqGraph *graph;
  UqSurvey *survey;
  UqFloorSpace space;
  guint8 *holdings;       /* for each node */
  const UqBudget *budget; /* being placed */
  UqRandom *random;
  gboolean choosy; /* one of a kind to a room, and none at the entrance */
  gboolean dead_ends_only;
} Stocking;

static gboolean
is_new_room (const Stocking *stocking, const UqNode *node)
{
  return node->is_room && uq_site_is_new (stocking->site, node->area);
}

static gboolean
place_token (UqPoint cell, gpointer data)
{
  Stocking *stocking = data;
  int node = uq_graph_node_at (stocking->graph, cell);
  guint8 bit = 1 << (stocking->budget - uq_budgets);
  gboolean is_choosy = stocking->choosy && stocking->graph->nodes[node].is_room;
  UqSymbol token;

  if (is_choosy
      && ((stocking->holdings[node] & bit) != 0
          || (stocking->dead_ends_only && stocking->graph->nodes[node].n_links > 1)))
    return FALSE;

  if (!uq_floor_space_is_empty (&stocking->space, cell)
      || (stocking->budget->blocks_walking && !uq_floor_space_can_block (&stocking->space, cell)))
    return FALSE;
  if (is_choosy)
    {
      const UqArea *room = uq_level_area_at (stocking->site->level, cell);

      if (room->role == UQ_ROLE_ENTRANCE)
        return FALSE;
      UQ_FOR_EACH_DIRECTION (direction)
        if (room->outline != UQ_OUTLINE_SQUARE
            && uq_level_is_solid (stocking->site->level, uq_point_step (cell, direction)))
          return FALSE;
    }
  token = uq_budget_token (stocking->budget, stocking->site, stocking->random, cell);
  uq_floor_space_put (&stocking->space, &token, stocking->budget->blocks_walking);
  stocking->holdings[node] |= bit;
  return TRUE;
}

/* The cells of the new rooms or, on a map without rooms, all new floor. On a large map, a sample
 * of them is plenty, unless a count has to be met. */
static GArray *
list_token_cells (const Stocking *stocking, int rooms, gboolean may_sample, UqRandom *random)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  guint32 skipped = may_sample && rooms > SAMPLED_FROM_ROOMS ? 7 : 0;
  guint32 salt = uq_random_bits (random);

  UQ_FOR_EACH_CELL (cell, stocking->site->extent)
    {
      int node =
          (uq_hash (cell, salt) & skipped) == 0 ? uq_graph_node_at (stocking->graph, cell) : -1;

      if (node >= 0 && uq_site_is_free (stocking->site, cell)
          && (rooms == 0 || is_new_room (stocking, &stocking->graph->nodes[node])))
        g_array_append_val (cells, cell);
    }
  uq_random_shuffle (random, cells);
  return cells;
}

static gboolean
place_budgets (Stocking *stocking, gboolean stocks, GError **error)
{
  UqSite *site = stocking->site;
  int rooms = 0;

  for (int i = 0; i < stocking->graph->n_nodes; i++)
    rooms += is_new_room (stocking, &stocking->graph->nodes[i]);
  for (const UqBudget *budget = uq_budgets; budget < uq_budgets + UQ_N_BUDGETS; budget++)
    {
      UqRandom stream = uq_random_new (site->seed, budget->symbol);
      int asked = uq_budget_roll (budget, site, &stream);
      int left = asked >= 0 ? asked
                 : stocks
                     ? (rooms * budget->usual_per_100_rooms + uq_random_int (&stream, 0, 99)) / 100
                     : 0;

      g_autoptr (GArray) cells = NULL;

      if (left == 0)
        continue;
      cells = list_token_cells (stocking, rooms, asked < 0, &stream);
      stocking->budget = budget;
      stocking->random = &stream;
      /* Chests reward dead ends first. Only a count that was asked for is met at any price. */
      for (int round = g_str_equal (budget->symbol, "chest") ? 0 : 1;
           left > 0 && round < (asked >= 0 ? 3 : 2); round++)
        {
          stocking->dead_ends_only = round == 0;
          stocking->choosy = round < 2;
          left -= uq_spread (site, &(UqSpread){ cells, round == 0 ? (left * 2 + 2) / 3 : left,
                                                rooms > 0 && round < 2, place_token, stocking });
        }
      if (asked >= 0 && left > 0)
        return uq_fail (error, UQ_ERROR_IMPOSSIBLE,
                        _ ("%s: %d do not fit; there is room for %d. Ask for fewer, or for more "
                           "rooms or a larger map size"),
                        _ (budget->option->label), asked, asked - left);
    }
  return TRUE;
}

static GArray *
list_room_cells (const Stocking *stocking, UqId room, UqRandom *random)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  UqRect extent = uq_survey_area (stocking->survey, room).extent;

  UQ_FOR_EACH_CELL (cell, extent)
    if (uq_level_area_id (stocking->site->level, cell) == room)
      g_array_append_val (cells, cell);
  uq_random_shuffle (random, cells);
  return cells;
}

static void
place_boss (Stocking *stocking, UqRandom *random)
{
  const UqArea *room = uq_level_find_role (stocking->site->level, UQ_ROLE_BOSS);
  g_autoptr (GArray) cells = NULL;
  UqPoint heart;

  if (room == NULL || !uq_site_is_new (stocking->site, room->id))
    return;
  cells = list_room_cells (stocking, room->id, random);
  heart = uq_survey_heart (stocking->survey, stocking->site->level, room->id);
  stocking->holdings[uq_graph_node_at (stocking->graph, heart)] |= HOLDS_BOSS;
  uq_floor_space_furnish (
      &stocking->space, cells, heart,
      (UqSymbol){ .name = "boss", .size = UQ_UNITS, .audience = UQ_AUDIENCE_GM }, UQ_PLACE_CENTER);
}

static void
furnish (Stocking *stocking, UqRandom *random, const UqNode *node, const UqEntry *kind,
         gboolean needs_reward)
{
  g_autoptr (GArray) cells = list_room_cells (stocking, node->area, random);
  UqPoint heart = uq_survey_heart (stocking->survey, stocking->site->level, node->area);
  int space = MAX (node->cells / CELLS_PER_PIECE, 1);

  if (needs_reward)
    space -= uq_floor_space_furnish (
        &stocking->space, cells, heart,
        (UqSymbol){ .name = "treasure", .size = UQ_UNITS * 4 / 5, .audience = UQ_AUDIENCE_GM },
        UQ_PLACE_CORNER);
  UQ_FOR_EACH_IN (UqFurniture, item, kind->furniture)
    for (int count = uq_random_roll (random, item->count); count > 0 && space > 0; count--, space--)
      uq_floor_space_furnish (&stocking->space, cells, heart,
                              (UqSymbol){ .name = item->symbol, .size = UQ_UNITS * 9 / 10 },
                              item->place);
}

static gboolean
is_behind_secrets (const UqLevel *level, const UqNode *node)
{
  for (int i = 0; i < node->n_links; i++)
    if (!uq_edge_is_secret (uq_level_edge (level, node->links[i].side)))
      return FALSE;
  return node->n_links > 0;
}

static void
stock_room (Stocking *stocking, UqRandom *random, UqTeller *teller, int index)
{
  const UqNode *node = &stocking->graph->nodes[index];
  UqLevel *level = stocking->site->level;
  UqArea room = *uq_level_area (level, node->area);
  const UqEntry *kind = uq_teller_choose_room (teller, room.role, node->cells);
  guint8 holdings = stocking->holdings[index];
  gboolean needs_reward =
      node->n_links == 1 && (holdings & ~HOLDS_HOLE) == 0 && room.role == UQ_ROLE_ROOM;
  g_autoptr (GString) notes = g_string_new (NULL);

  if (kind == NULL)
    return;
  furnish (stocking, random, node, kind, needs_reward);
  uq_teller_tell_from (teller, notes, kind->notes);
  if (uq_level_terrain (level, uq_survey_heart (stocking->survey, level, room.id))
      == UQ_TERRAIN_WATER)
    uq_teller_tell (teller, notes, "flooded");
  if ((holdings & HOLDS_BOSS) != 0)
    uq_teller_tell (teller, notes, "boss");
  for (int i = UQ_N_BUDGETS - 1; i >= 0; i--)
    if ((holdings & 1 << i) != 0)
      uq_teller_tell (teller, notes, uq_budgets[i].symbol);
  if ((holdings & HOLDS_KEY) != 0)
    uq_teller_tell (teller, notes, "key");
  if (needs_reward)
    uq_teller_tell (teller, notes, is_behind_secrets (level, node) ? "secret" : "dead-end");
  else if (holdings == 0 && uq_random_chance (random, 70))
    uq_teller_tell (teller, notes, "note");

  room.name = kind->text;
  room.notes = notes->str;
  uq_level_put_area (level, &room);
}

static void
tell_into (UqTeller *teller, const char *table, char **field)
{
  g_autoptr (GString) text = g_string_new (NULL);

  uq_teller_tell (teller, text, table);
  uq_set_text (field, text->str);
}

static gboolean
write_key (Stocking *stocking, UqRandom *random, GError **error)
{
  UqSite *site = stocking->site;
  const UqTables *tables = uq_tables_get (error);
  g_autoptr (UqTeller) teller = NULL;

  if (tables == NULL)
    return FALSE;
  teller = uq_teller_new (tables, site->theme, site->seed);
  if (!site->is_reroll && site->above == NULL)
    {
      tell_into (teller, "title", &site->map->title);
      tell_into (teller, "hook", &site->map->story);
    }
  for (int i = 0; i < stocking->graph->n_nodes && !uq_site_is_cancelled (site); i++)
    if (is_new_room (stocking, &stocking->graph->nodes[i]))
      stock_room (stocking, random, teller, i);
  return TRUE;
}

static gboolean
stock (UqSite *site, UqRandom *random, GError **error)
{
  gboolean stocks = uq_option_switch (&uq_option_stock, site->values);
  const UqGraph *graph = uq_site_graph (site);
  g_autoptr (UqSurvey) survey = uq_survey_new (site->level);
  g_autofree guint8 *holdings = g_new0 (guint8, graph->n_nodes + 1);
  Stocking stocking = { site, graph, survey, uq_floor_space_new (site), holdings };

  gboolean done;

  UQ_FOR_EACH_SYMBOL (symbol, site->level)
    if (symbol->opens != 0 && !uq_level_is_solid (site->level, uq_position_cell (symbol->position)))
      holdings[uq_graph_node_at (graph, uq_position_cell (symbol->position))] |= HOLDS_KEY;
  if (stocks)
    place_boss (&stocking, random);
  done =
      place_budgets (&stocking, stocks, error) && (!stocks || write_key (&stocking, random, error));
  uq_floor_space_clear (&stocking.space);
  return done;
}

const UqPass uq_pass_stock = { "stock", stock };
