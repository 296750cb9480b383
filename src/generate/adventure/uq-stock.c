#include "generate/adventure/uq-stock.h"

#include "base/uq-error.h"
#include "base/uq-limits.h"
#include "generate/adventure/uq-steps.h"
#include "generate/rules/uq-system-files.h"
#include "model/uq-map-limits.h"

#include <glib/gi18n.h>

static void
add_statistics (UqAdventure *adventure, GHashTable *used, const UqStore *contents,
                const UqSystem *system)
{
  UQ_FOR_EACH_CONTENT (content, contents)
    {
      const UqCreature *creature;
      UqContent line = { .kind = UQ_CONTENT_STATISTICS, .count = 1 };

      if (content->stats == NULL || content->kind == UQ_CONTENT_FACTION
          || !g_hash_table_add (used, g_strdup (content->stats)))
        continue;
      creature = system != NULL ? uq_system_find_creature (system, content->stats) : NULL;
      if (creature == NULL || creature->statistics == NULL
          || uq_adventure_find_statistics (adventure, creature->name) != NULL)
        continue;
      line.name = creature->name;
      line.text = creature->statistics;
      uq_store_put (&adventure->lines, &line);
    }
}

void
uq_stock_update_statistics (UqMap *map, const UqSystem *system)
{
  UqAdventure *adventure = &map->adventure;
  g_autoptr (GHashTable) used = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gboolean has_statistics = FALSE;

  for (guint i = 0; i < map->levels->len; i++)
    add_statistics (adventure, used, &uq_map_level (map, i)->contents, system);
  add_statistics (adventure, used, &adventure->lines, system);
  UQ_FOR_EACH_CONTENT (line, &adventure->lines)
    {
      if (line->kind != UQ_CONTENT_STATISTICS)
        continue;
      if (line->name != NULL && g_hash_table_contains (used, line->name))
        has_statistics = TRUE;
      else
        uq_store_remove (&adventure->lines, line->id);
    }
  /* An earlier system's notice stays for as long as any of its statistics may. */
  if (system != NULL && system->notice != NULL)
    uq_set_text (&adventure->notice, system->notice);
  else if (!has_statistics)
    uq_set_text (&adventure->notice, NULL);
}

/* One system's threat means nothing in another. */
static void
convert_creatures (UqStore *contents, const UqSystem *system)
{
  UQ_FOR_EACH_CONTENT (original, contents)
    {
      UqContent content = *original;
      const UqCreature *creature =
          uq_system_find_creature (system, content.stats != NULL ? content.stats : content.name);

      if (content.kind != UQ_CONTENT_CREATURE && content.kind != UQ_CONTENT_WANDERING)
        continue;
      content.threat = creature != NULL ? creature->threat : 0;
      if (creature != NULL)
        content.stats = creature->name;
      uq_store_put (contents, &content);
    }
}

void
uq_stock_set_rules (UqMap *map, const UqSystem *system, UqParty party)
{
  UqAdventure *adventure = &map->adventure;

  if (g_strcmp0 (adventure->system, system->id) != 0)
    {
      convert_creatures (&adventure->lines, system);
      for (guint i = 0; i < map->levels->len; i++)
        if (uq_map_level (map, i)->contents.count > 0)
          convert_creatures (&uq_map_edit_level (map, i)->contents, system);
    }
  uq_set_text (&adventure->system, system->id);
  uq_set_text (&adventure->threat_unit, system->threat_unit);
  adventure->party = party.size;
  adventure->party_level = party.level;
  for (int i = 0; i < UQ_N_FIGHT_BUDGETS; i++)
    adventure->budgets[i] = uq_system_budget (system, i, party.size, party.level);
  if (adventure->theme == NULL)
    uq_set_text (&adventure->theme, uq_theme_ids[uq_theme_guess (uq_map_level (map, 0))]);
}

/* A theme for some rooms becomes that of their levels. */
static void
set_level_themes (UqMap *map, const UqStockRequest *request)
{
  for (guint i = 0; i < map->levels->len && request->theme != NULL; i++)
    UQ_FOR_EACH_AREA (area, uq_map_level (map, i))
      if (uq_stock_request_chooses (request, i, area))
        {
          uq_stocker_set_level_theme (map, i, uq_theme_find (request->theme));
          break;
        }
}

static void
drop_wanderers (UqAdventure *adventure)
{
  UQ_FOR_EACH_CONTENT (line, &adventure->lines)
    if (line->kind == UQ_CONTENT_WANDERING && !uq_content_is (line, UQ_CONTENT_WRITTEN))
      uq_store_remove (&adventure->lines, line->id);
}

static void
roll_hit_points (UqStocker *stocker, UqDice dice)
{
  for (guint i = 0; i < stocker->flats->len; i++)
    {
      const UqLevel *before = stocker->flats->pdata[i];
      UqLevel *level;

      if (uq_map_level (stocker->map, i)->symbols.last_id == before->symbols.last_id)
        continue;
      level = uq_map_edit_level (stocker->map, i);
      UQ_FOR_EACH_SYMBOL (original, level)
        {
          UqSymbol token = *original;

          if (token.id <= before->symbols.last_id || uq_symbol_role (&token) != UQ_SYMBOL_ENEMY)
            continue;
          token.hit_points = uq_random_roll (&stocker->random, dice);
          uq_level_put_symbol (level, &token);
        }
    }
}

static int
compare_depths (gconstpointer a, gconstpointer b)
{
  /* A room that cannot be reached has the depth -1, and so comes last. */
  guint first = (guint) (*(const UqStockedRoom *const *) a)->depth;
  guint second = (guint) (*(const UqStockedRoom *const *) b)->depth;

  return (first > second) - (first < second);
}

/* Of more rooms than anyone could run, the villain's and those nearest to the entrance are stocked.
 */
static void
choose_rooms (UqStocker *stocker, const UqStockRequest *request)
{
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();
  const UqStockedRoom *lair;

  UQ_FOR_EACH_IN (UqStockedRoom, room, stocker->rooms)
    {
      room->is_chosen =
          uq_stock_request_chooses (request, room->level, uq_stocker_area (stocker, room));
      if (room->is_chosen)
        g_ptr_array_add (chosen, room);
    }
  stocker->has_sketches = chosen->len > UQ_MAX_STOCKED_ROOMS;
  if (!stocker->has_sketches)
    return;
  lair = uq_stocker_find_lair (stocker);
  g_ptr_array_sort (chosen, compare_depths);
  for (guint i = UQ_MAX_STOCKED_ROOMS; i < chosen->len; i++)
    {
      UqStockedRoom *room = chosen->pdata[i];

      room->is_chosen = room == lair;
      room->is_sketched = room != lair;
    }
}

static void
run_steps (UqStocker *stocker, gboolean is_adventure, gboolean is_recast)
{
  if (is_adventure)
    {
      uq_step_found_factions (stocker, is_recast);
      uq_step_seat_leaders (stocker, is_recast);
    }
  uq_step_add_fights (stocker);
  if (is_adventure)
    {
      uq_step_add_wanderers (stocker);
      uq_step_place_plot (stocker);
    }
  uq_step_dress_rooms (stocker);
  uq_step_note_doors (stocker);
  uq_step_add_clues (stocker, is_adventure);
  uq_step_describe_rooms (stocker);
  uq_step_sketch_rooms (stocker);
}

static gboolean
has_plot (const UqMap *map)
{
  return uq_values_get (map->adventure.cast, "plot-goal") != NULL;
}

/* Once the user has written part of the plot, a new one would contradict it. */
static gboolean
is_plot_written (const UqMap *map)
{
  UQ_FOR_EACH_CONTENT (line, &map->adventure.lines)
    if (uq_content_is (line, UQ_CONTENT_WRITTEN))
      return TRUE;
  for (guint i = 0; i < map->levels->len; i++)
    UQ_FOR_EACH_CONTENT (content, &uq_map_level (map, i)->contents)
      if (uq_content_is (content, UQ_CONTENT_WRITTEN) && uq_content_is (content, UQ_CONTENT_UNIQUE))
        return TRUE;
  return uq_values_get (map->adventure.cast, "plot-hook") != NULL
         && !g_str_equal (map->story, uq_values_get (map->adventure.cast, "plot-hook"));
}

/* Returns whether the adventure's theme has changed. */
static gboolean
clear_for (UqMap *map, const UqStockRequest *request)
{
  UqStockRequest clearing = *request;
  gboolean is_whole = uq_stock_request_is_whole (request, map);
  gboolean changes_theme =
      request->theme != NULL && g_strcmp0 (request->theme, map->adventure.theme) != 0;

  if (has_plot (map) && !request->replaces_written && is_plot_written (map))
    clearing.keeps_plot = TRUE;
  uq_stock_clear (map, &clearing);
  if (!changes_theme || (!is_whole && map->adventure.theme != NULL))
    return FALSE;
  uq_set_text (&map->adventure.theme, request->theme);
  uq_values_set (map->adventure.cast, "variety", request->variety);
  return TRUE;
}

gboolean
uq_stock_with (UqMap *map, const UqStockRequest *request, const UqSystem *system,
               GCancellable *cancellable, GError **error)
{
  UqParty party = uq_party_complete (request->party, &map->adventure);
  const UqKin *foes = uq_system_find_kin (system, party.foes);
  gboolean is_recast = !uq_party_matches (party, &map->adventure);
  g_auto (UqStocker) stocker = { 0 };
  g_autofree char *seed = NULL;
  gboolean is_planned;

  if (party.foes != NULL && foes == NULL)
    return uq_fail (error, UQ_ERROR_IMPOSSIBLE, _ ("The rules “%s” have no kin “%s”"), system->id,
                    party.foes);
  is_recast = clear_for (map, request) || is_recast;
  is_planned = !has_plot (map) && !request->keeps_plot;
  uq_stock_set_rules (map, system, party);
  set_level_themes (map, request);
  if (is_recast)
    drop_wanderers (&map->adventure);

  /* One seed gives each theme an adventure of its own. */
  seed = g_strjoin ("/", request->seed, map->adventure.theme, NULL);
  stocker = uq_stocker_new (map, system, seed);
  stocker.cancellable = cancellable;
  stocker.foes = foes;
  stocker.adds_fights = !request->keeps_enemies;
  uq_stocker_list_rooms (&stocker);
  choose_rooms (&stocker, request);
  if (is_planned)
    uq_step_plan (&stocker, stocker.rooms->len > 0);
  if (stocker.rooms->len > 0)
    run_steps (&stocker, has_plot (map), is_recast || is_planned);
  if (request->hit_points != NULL)
    roll_hit_points (&stocker, *request->hit_points);
  uq_stock_update_statistics (map, system);
  return !g_cancellable_set_error_if_cancelled (cancellable, error)
         && uq_map_size_check (uq_map_size_measure (map), error);
}

gboolean
uq_stock (UqMap *map, const UqStockRequest *request, GCancellable *cancellable, GError **error)
{
  const UqSystem *system =
      uq_system_get (uq_party_complete (request->party, &map->adventure).system, error);

  return system != NULL && uq_stock_with (map, request, system, cancellable, error);
}
