#include "generate/passes/uq-passes.h"
#include "generate/stock/uq-purposes.h"
#include "generate/stock/uq-stocking.h"
#include "generate/stock/uq-table-roller.h"
#include "model/records/uq-symbol-kinds.h"

enum
{

  TREASURE_SIZE = UQ_UNITS * 4 / 5,

  EMPTY_ROOM_NOTE_PERCENT = 70
};

/* Returns the cells of @room in a random order. */
static GArray *
list_room_cells (const UqStocking *stocking, UqId room, UqRandom *random)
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
place_boss (UqStocking *stocking, UqRandom *random)
{
  const UqArea *room = uq_level_find_role (stocking->site->level, UQ_ROLE_BOSS);
  UqSymbol boss = { .name = uq_symbol_name_for (UQ_SYMBOL_BOSS),
                    .size = UQ_UNITS,
                    .audience = UQ_AUDIENCE_GM };
  g_autoptr (GArray) cells = NULL;
  UqPoint central_cell;

  if (room == NULL || !uq_site_is_new (stocking->site, room->id))
    return;
  cells = list_room_cells (stocking, room->id, random);
  central_cell = uq_survey_central_cell (stocking->survey, stocking->site->level, room->id);
  stocking->holdings[uq_graph_node_at (stocking->graph, central_cell)] |= UQ_HOLDS_BOSS;
  uq_floor_space_furnish (&stocking->space, cells, central_cell, boss, UQ_PLACE_CENTER);
}

static void
furnish (UqStocking *stocking, UqRandom *random, const UqNode *node, const UqEntry *kind,
         gboolean needs_reward)
{
  g_autoptr (GArray) cells = list_room_cells (stocking, node->area, random);
  UqPoint central_cell =
      uq_survey_central_cell (stocking->survey, stocking->site->level, node->area);

  if (needs_reward)
    {
      UqSymbol treasure = { .name = uq_symbol_name_for (UQ_SYMBOL_TREASURE),
                            .size = TREASURE_SIZE,
                            .audience = UQ_AUDIENCE_GM };

      /* In a closet that is full, it lies among the furniture. */
      treasure.position = uq_cell_position (central_cell);
      if (!uq_floor_space_furnish (&stocking->space, cells, central_cell, treasure, UQ_PLACE_CORNER)
          && uq_purposes_find (stocking->site, node->area) != NULL)
        uq_floor_space_put (&stocking->space, &treasure);
    }
  uq_stocking_put_in_cells (stocking, random, cells, central_cell, kind);
}

static gboolean
is_behind_secrets (const UqLevel *level, const UqNode *node)
{
  for (int i = 0; i < node->n_links; i++)
    if (!uq_edge_is_secret (uq_level_edge (level, node->links[i].side)))
      return FALSE;
  return node->n_links > 0;
}

static gboolean
holds_reward (guint8 holdings)
{
  for (int i = 0; i < UQ_N_BUDGETS; i++)
    if (uq_budgets[i].is_reward && (holdings & uq_holds_budget (i)) != 0)
      return TRUE;
  return (holdings & UQ_HOLDS_KEY) != 0;
}

/* Appends a line for each kind of thing that a room holds. */
static void
describe_holdings (UqTableRoller *roller, GString *notes, guint8 holdings)
{
  if ((holdings & UQ_HOLDS_BOSS) != 0)
    uq_table_roller_append (roller, notes, "boss");
  for (int i = UQ_N_BUDGETS - 1; i >= 0; i--)
    if ((holdings & uq_holds_budget (i)) != 0)
      uq_table_roller_append (roller, notes, uq_budgets[i].symbol);
  if ((holdings & UQ_HOLDS_KEY) != 0)
    uq_table_roller_append (roller, notes, "key");
}

static gboolean
is_flooded (const UqStocking *stocking, UqId room)
{
  const UqLevel *level = stocking->site->level;
  UqPoint central_cell = uq_survey_central_cell (stocking->survey, level, room);

  return uq_level_terrain (level, central_cell) == UQ_TERRAIN_WATER;
}

/* Returns the kind of room that it became, or NULL if the tables have none. */
static const UqEntry *
stock_room (UqStocking *stocking, UqRandom *random, UqTableRoller *roller, int index)
{
  const UqNode *node = &stocking->graph->nodes[index];
  UqLevel *level = stocking->site->level;
  UqArea room = *uq_level_area (level, node->area);
  const UqPurpose *purpose = uq_purposes_find (stocking->site, room.id);
  const UqEntry *kind = purpose != NULL
                            ? purpose->kind
                            : uq_table_roller_choose_room (roller, room.role, node->cells);
  guint8 holdings = stocking->holdings[index];
  /* A dead end should be worth the walk. */
  gboolean needs_reward = node->n_links == 1 && !holds_reward (holdings)
                          && room.role == UQ_ROLE_ROOM && stocking->site->theme != UQ_THEME_HOUSE;
  g_autoptr (GString) notes = g_string_new (NULL);

  if (kind == NULL && purpose == NULL)
    return NULL;
  furnish (stocking, random, node, kind, needs_reward);
  if (kind != NULL)
    uq_table_roller_append_from (roller, notes, kind->notes);
  if (is_flooded (stocking, room.id))
    uq_table_roller_append (roller, notes, "flooded");
  describe_holdings (roller, notes, holdings);
  if (needs_reward)
    uq_table_roller_append (roller, notes, is_behind_secrets (level, node) ? "secret" : "dead-end");
  else if (holdings == 0 && (uq_random_chance (random, EMPTY_ROOM_NOTE_PERCENT) || notes->len == 0))
    uq_table_roller_append (roller, notes, "note");

  if (purpose == NULL)
    room.name = kind->text;
  room.notes = notes->str;
  uq_level_put_area (level, &room);
  return kind;
}

static void
set_text_from_table (const UqSite *site, UqTableRoller *roller, const char *table, char **field)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *own = g_strjoin ("-", table, site->variety, NULL);

  uq_table_roller_append (roller, text, uq_table_roller_has_table (roller, own) ? own : table);
  uq_set_text (field, text->str);
}

static void
describe_spots (UqSite *site, UqTableRoller *roller)
{
  UQ_FOR_EACH_AREA (area, site->level)
    {
      const UqPurpose *purpose =
          area->kind == UQ_AREA_SPOT ? uq_purposes_find (site, area->id) : NULL;
      g_autoptr (GString) notes = NULL;
      UqArea spot = *area;

      if (purpose == NULL || purpose->kind == NULL)
        continue;
      notes = g_string_new (NULL);
      uq_table_roller_append_from (roller, notes, purpose->kind->notes);
      spot.notes = notes->str;
      uq_level_put_area (site->level, &spot);
    }
}

static gboolean
stock_rooms (UqStocking *stocking, UqRandom *random, GError **error)
{
  UqSite *site = stocking->site;
  const UqTables *tables = uq_tables_get (error);
  g_autoptr (UqTableRoller) roller = NULL;
  g_autofree const UqEntry **kinds = g_new0 (const UqEntry *, stocking->graph->n_nodes + 1);

  if (tables == NULL)
    return FALSE;
  roller = uq_table_roller_new (tables, site->theme, site->seed, site->map_seed);
  uq_table_roller_avoid (roller, site->map);
  if (site->continued != NULL)
    uq_table_roller_avoid (roller, site->continued);
  describe_spots (site, roller);
  if (!site->is_reroll && site->above == NULL)
    {
      set_text_from_table (site, roller, "title", &site->map->title);
      set_text_from_table (site, roller, "hook", &site->map->story);
    }
  for (int i = 0; i < stocking->graph->n_nodes && !uq_site_is_cancelled (site); i++)
    if (uq_stocking_is_new_room (stocking, &stocking->graph->nodes[i]))
      kinds[i] = stock_room (stocking, random, roller, i);
  if (stocking->arranges)
    uq_stocking_arrange (stocking, random, kinds);
  return TRUE;
}

/* Records the keys that are on the level already, so that the notes of their rooms mention them. */
static void
record_keys (UqStocking *stocking)
{
  UQ_FOR_EACH_SYMBOL (symbol, stocking->site->level)
    {
      int node = symbol->opens != 0 ? uq_graph_node_of (stocking->graph, symbol) : -1;

      if (node >= 0)
        stocking->holdings[node] |= UQ_HOLDS_KEY;
    }
}

static gboolean
stock (UqSite *site, UqRandom *random, GError **error)
{
  gboolean stock_is_on = uq_option_switch (&uq_option_stock, site->values);
  const UqGraph *graph = uq_site_graph (site);
  g_autoptr (UqSurvey) survey = uq_survey_new (site->level);
  g_autofree guint8 *holdings = g_new0 (guint8, graph->n_nodes + 1);
  UqStocking stocking = {
    .site = site,
    .graph = graph,
    .survey = survey,
    .space = uq_floor_space_new (site),
    .holdings = holdings,
  };
  gboolean success;

  stocking.arranges = uq_site_arranges_furniture (site);
  record_keys (&stocking);
  if (stock_is_on)
    place_boss (&stocking, random);
  success = uq_stocking_place_tokens (&stocking, stock_is_on, error);
  if (success && stock_is_on)
    success = stock_rooms (&stocking, random, error);
  uq_floor_space_clear (&stocking.space);
  return success;
}

const UqPass uq_pass_stock = { .name = "stock", .run = stock, .is_late = TRUE };
