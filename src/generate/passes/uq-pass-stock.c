/* Names and furnishes the rooms, and places the tokens whose number the user can set. The adventure
 * comes later, once all levels stand; see uq-stock.h. */

#include "generate/passes/uq-passes.h"
#include "generate/stock/uq-purposes.h"
#include "generate/stock/uq-stocking.h"
#include "generate/stock/uq-table-roller.h"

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

/* Returns the kind of room that it became, or NULL if the tables have none. */
static const UqEntry *
furnish_room (UqStocking *stocking, UqRandom *random, UqTableRoller *roller, const UqNode *node)
{
  UqLevel *level = stocking->site->level;
  UqArea room = *uq_level_area (level, node->area);
  const UqPurpose *purpose = uq_purposes_find (stocking->site, room.id);
  const UqEntry *kind = purpose != NULL
                            ? purpose->kind
                            : uq_table_roller_choose_room (roller, room.role, node->cells);
  g_autoptr (GArray) cells = NULL;

  if (kind == NULL && purpose == NULL)
    return NULL;
  cells = list_room_cells (stocking, room.id, random);
  uq_stocking_put_in_cells (stocking, random, cells,
                            uq_survey_central_cell (stocking->survey, level, room.id), kind);
  if (purpose == NULL)
    {
      room.name = kind->text;
      uq_level_put_area (level, &room);
    }
  return kind;
}

static gboolean
furnish_rooms (UqStocking *stocking, UqRandom *random, GError **error)
{
  UqSite *site = stocking->site;
  const UqTables *tables = uq_tables_get (error);
  g_autoptr (UqTableRoller) roller = NULL;
  g_autofree const UqEntry **kinds = g_new0 (const UqEntry *, stocking->graph->n_nodes + 1);

  if (tables == NULL)
    return FALSE;
  roller = uq_table_roller_new (tables, site->theme, site->seed);
  uq_table_roller_avoid (roller, site->map);
  if (site->continued != NULL)
    uq_table_roller_avoid (roller, site->continued);
  for (int i = 0; i < stocking->graph->n_nodes && !uq_site_is_cancelled (site); i++)
    if (uq_stocking_is_new_room (stocking, &stocking->graph->nodes[i]))
      kinds[i] = furnish_room (stocking, random, roller, &stocking->graph->nodes[i]);
  if (stocking->arranges)
    uq_stocking_arrange (stocking, random, kinds);
  return TRUE;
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
    .arranges = uq_site_arranges_furniture (site),
  };
  gboolean success = uq_stocking_place_tokens (&stocking, stock_is_on, error);

  if (success && stock_is_on)
    success = furnish_rooms (&stocking, random, error);
  uq_floor_space_clear (&stocking.space);
  return success;
}

const UqPass uq_pass_stock = { .name = "stock", .run = stock, .is_late = TRUE };
