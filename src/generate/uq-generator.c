#include "generate/uq-generator.h"

#include "generate/stock/uq-purposes.h"
#include "generate/uq-stack.h"
#include "model/analysis/uq-survey.h"
#include "model/figures/uq-flat.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-map-limits.h"

enum
{
  BORDER = 2,             /* cells of rock left round a map that chose its own size */
  ATTEMPTS_PER_LEVEL = 12 /* layouts tried in search of one that stairs can reach */
};

extern const UqGenerator uq_generator_board, uq_generator_building, uq_generator_cave,
    uq_generator_chain, uq_generator_delve, uq_generator_lair, uq_generator_maze,
    uq_generator_scatter, uq_generator_wilds;

const UqGenerator *const uq_generators[] = {
  &uq_generator_delve,    &uq_generator_lair,
  &uq_generator_building, &uq_generator_chain,
  &uq_generator_scatter,  &uq_generator_maze,
  &uq_generator_cave,     &uq_generator_board,
  &uq_generator_wilds,    NULL,
};

const UqGenerator *
uq_generator_find (const char *id)
{
  if (id == NULL)
    return NULL;
  for (const UqGenerator *const *generator = uq_generators; *generator != NULL; generator++)
    if (g_ascii_strcasecmp ((*generator)->id, id) == 0)
      return *generator;
  return NULL;
}

static gboolean
has_map_size (const UqSite *site)
{
  return uq_option_text (&uq_option_map_size, site->values) != NULL;
}

/* Returns -1, which fills the map with rooms, if it has a size but no room count. */
static int
choose_room_count (const UqGenerateRequest *request, const UqSite *site)
{
  UqRandom random = uq_random_new (request->seed, "rooms");

  if (uq_option_text (&uq_option_rooms, site->values) != NULL)
    return uq_site_roll (site, &random, &uq_option_rooms);
  if (has_map_size (site))
    return -1;
  return request->generator->usual_rooms;
}

void
uq_generate_prepare_site (const UqGenerateRequest *request, UqSite *site)
{
  const UqGenerator *generator = request->generator;
  UqRandom random = uq_random_new (request->seed, "prepare");

  site->seed = request->seed;

  site->theme = generator->theme;
  site->continued = request->continued;

  site->values = uq_values_new ();
  for (UqOptionTable option = generator->options; *option != NULL; option++)
    uq_values_set (site->values, (*option)->key, uq_option_text (*option, request->values));
  if (generator->prepare != NULL)
    generator->prepare (site, &random);

  if (site->is_fine && site->map->levels->len == 0)
    site->map->scale = UQ_FURNITURE_FEET;
  site->feet_per_cell =
      request->feet_per_cell > 0 ? request->feet_per_cell : uq_map_feet_per_cell (site->map);
  site->proportions = uq_option_choice (&uq_option_proportions, site->values);
  site->rooms = choose_room_count (request, site);
}

typedef enum
{
  EARLY_PASSES,
  LATE_PASSES
} Phase;

static gboolean
run_passes (const UqGenerateRequest *request, UqSite *site, Phase phase, GError **error)
{
  for (const UqPass *const *pass = request->generator->passes; *pass != NULL; pass++)
    {
      UqRandom random = uq_random_new (site->seed, (*pass)->name);
      g_autoptr (GError) failure = NULL;

      if ((*pass)->is_late != (phase == LATE_PASSES))
        continue;

      /* A cancelled pass may fail for that reason alone, so cancellation is reported first. */
      (*pass)->run (site, &random, &failure);
      if (g_cancellable_set_error_if_cancelled (site->cancellable, error))
        return FALSE;
      if (failure != NULL)
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          return FALSE;
        }
    }
  return uq_map_size_check (uq_map_size_measure (site->map), error);
}

gboolean
uq_generate_run_passes (const UqGenerateRequest *request, UqSite *site, GError **error)
{
  if (!run_passes (request, site, EARLY_PASSES, error))
    return FALSE;
  return uq_generate_run_late_passes (request, site, error);
}

gboolean
uq_generate_run_late_passes (const UqGenerateRequest *request, UqSite *site, GError **error)
{
  return run_passes (request, site, LATE_PASSES, error);
}

static UqRect
roll_bounds (const UqSite *site)
{
  UqRandom random = uq_random_new (site->seed, "size");
  UqRect bounds = { 0 };
  UqDice width, height;

  uq_option_size (&uq_option_map_size, site->values, &width, &height);
  bounds.width = uq_random_roll (&random, width);
  bounds.height = uq_random_roll (&random, height);
  return bounds;
}

/* All levels keep the same bounds, so that their squares are counted alike. */
static void
trim_spare_rock (UqMap *map)
{
  UqRect extent = { 0 };
  UqRect trimmed;

  for (guint i = 0; i < map->levels->len; i++)
    {
      g_autoptr (UqLevel) flat = uq_flat_new (uq_map_level (map, i));
      g_autoptr (UqSurvey) survey = uq_survey_new (flat);

      extent = uq_rect_union (extent, survey->floor_extent);
    }
  trimmed = uq_rect_grow (extent, BORDER);
  if (uq_rect_equal (extent, uq_map_level (map, 0)->bounds) || !uq_level_bounds_are_valid (trimmed))
    return;
  for (guint i = 0; i < map->levels->len; i++)
    uq_level_crop (uq_map_edit_level (map, i), trimmed);
}

/* Returns a copy of @map with one more level at the bottom. Its late passes have not run yet. */
static UqMap *
try_lower_level (const UqGenerateRequest *request, const UqSite *top, const char *seed,
                 GError **error)
{
  const UqMap *map = top->map;
  g_auto (UqSite) site = { .cancellable = top->cancellable,
                           .map = uq_map_copy (map),
                           .purposes = g_hash_table_ref (top->purposes) };

  uq_generate_prepare_site (request, &site);
  site.seed = seed;
  site.above = uq_map_edit_level (site.map, map->levels->len - 1);
  uq_site_open (&site, uq_map_add_level (site.map, site.above->bounds));
  uq_purposes_forget (&site);
  if (!run_passes (request, &site, EARLY_PASSES, error))
    return NULL;
  /* The route pass adds the stairs, but not every generator has that pass. */
  if (site.landing != 0 || uq_stack_add_stairs (&site))
    return g_steal_pointer (&site.map);
  uq_stack_fail (error);
  return NULL;
}

/* Replaces the map of @top with one that has another level, and adds that level's seed to @seeds.
 * Only the last attempt reports why it failed. */
static gboolean
add_lower_level (const UqGenerateRequest *request, UqSite *top, GPtrArray *seeds, GError **error)
{
  for (int attempt = 1; attempt <= ATTEMPTS_PER_LEVEL; attempt++)
    {
      gboolean is_last = attempt == ATTEMPTS_PER_LEVEL;
      g_autofree char *seed =
          g_strdup_printf ("%s/%u/%d", request->seed, top->map->levels->len, attempt);
      UqMap *map = try_lower_level (request, top, seed, is_last ? error : NULL);

      if (map != NULL)
        {
          uq_map_unref (top->map);
          top->map = map;
          top->level = uq_map_edit_level (map, 0);
          uq_site_changed (top);
          g_ptr_array_add (seeds, g_steal_pointer (&seed));
          return TRUE;
        }
      if (!is_last && g_cancellable_set_error_if_cancelled (top->cancellable, error))
        break;
    }
  return FALSE;
}

static gboolean
finish_lower_level (const UqGenerateRequest *request, const UqSite *top, guint index,
                    const char *seed, GError **error)
{
  g_auto (UqSite) site = { .cancellable = top->cancellable,
                           .map = uq_map_ref (top->map),
                           .purposes = g_hash_table_ref (top->purposes) };

  uq_generate_prepare_site (request, &site);
  site.seed = seed;
  site.above = uq_map_edit_level (site.map, index - 1);
  uq_site_open (&site, uq_map_edit_level (site.map, index));
  /* The level has its areas already, but they all count as new. */
  site.last_kept_area = 0;
  return run_passes (request, &site, LATE_PASSES, error);
}

/* All levels are laid out before any is stocked, so that stocking cannot change where stairs go. */
static gboolean
build_levels (const UqGenerateRequest *request, UqSite *top, GError **error)
{
  g_autoptr (GPtrArray) lower_seeds = g_ptr_array_new_with_free_func (g_free);
  UqRandom random = uq_random_new (request->seed, "levels");
  int n_levels =
      request->generator->makes_all_levels ? 1 : uq_site_roll (top, &random, &uq_option_levels);

  if (!run_passes (request, top, EARLY_PASSES, error))
    return FALSE;
  for (int i = 1; i < n_levels; i++)
    if (!add_lower_level (request, top, lower_seeds, error))
      return FALSE;

  while (lower_seeds->len + 1 < top->map->levels->len)
    g_ptr_array_add (lower_seeds, g_strdup_printf ("%s/%u", request->seed, lower_seeds->len + 1));
  if (!run_passes (request, top, LATE_PASSES, error))
    return FALSE;
  for (guint i = 0; i < lower_seeds->len; i++)
    if (!finish_lower_level (request, top, i + 1, lower_seeds->pdata[i], error))
      return FALSE;
  return TRUE;
}

/* Winds the id counters back to the highest ids in use. Nothing refers to the records that were
 * made and dropped while generating, so their ids may be used again. */
static void
reset_id_counters (UqMap *map)
{
  for (guint i = 0; i < map->levels->len; i++)
    {
      UqLevel *level = uq_map_edit_level (map, i);

      level->areas.last_id = uq_store_highest_id (&level->areas);
      UQ_FOR_EACH_KIND (kind)
        level->records[kind].last_id = uq_store_highest_id (&level->records[kind]);
    }
}

/* Stores the request in the map, so that it can be generated again. */
static void
record_recipe (UqRecipe *recipe, const UqGenerateRequest *request)
{
  recipe->generator = g_strdup (request->generator->id);
  recipe->seed = g_utf8_make_valid (request->seed, -1);
  for (UqOptionTable option = request->generator->options; *option != NULL; option++)
    {
      const char *key = (*option)->key;

      uq_values_set (recipe->options, key, uq_values_get (request->values, key));
    }
}

gboolean
uq_generate_stock (const UqGenerateRequest *request, const char *theme_seed, UqMap *map,
                   UqRoomChoice chooses, gconstpointer data, GCancellable *cancellable,
                   GError **error)
{
  g_auto (UqSite) site = { .map = uq_map_ref (map) };
  UqGenerateRequest themed = *request;
  UqStockRequest stocking = {
    .seed = request->seed, .party = request->party, .chooses = chooses, .data = data
  };
  UqDice hit_points;

  themed.seed = theme_seed;
  uq_generate_prepare_site (&themed, &site);
  if (uq_values_get (site.values, uq_option_stock.key) == NULL
      || !uq_option_switch (&uq_option_stock, site.values))
    return TRUE;
  stocking.theme = uq_theme_ids[site.theme];
  stocking.variety = site.variety;
  stocking.keeps_enemies = uq_option_text (&uq_option_enemies, site.values) != NULL;
  /* Part of a map goes on with the adventure that it has, or with none. */
  stocking.keeps_plot = chooses != NULL;
  if (uq_option_text (&uq_option_hit_points, site.values) != NULL)
    {
      hit_points = uq_option_dice (&uq_option_hit_points, site.values);
      stocking.hit_points = &hit_points;
    }
  return uq_stock (map, &stocking, cancellable, error);
}

UqMap *
uq_generate (const UqGenerateRequest *request, GCancellable *cancellable, GError **error)
{
  g_auto (UqSite) site = { .cancellable = cancellable, .map = uq_map_new () };
  UqRect bounds;

  uq_generate_prepare_site (request, &site);
  bounds = has_map_size (&site) ? roll_bounds (&site) : request->generator->choose_bounds (&site);
  uq_site_open (&site, uq_map_add_level (site.map, bounds));
  if (!build_levels (request, &site, error))
    return NULL;

  if (!has_map_size (&site) && !request->generator->makes_all_levels)
    trim_spare_rock (site.map);
  reset_id_counters (site.map);
  /* A further level is stocked once it has joined its map. */
  if (request->continued == NULL
      && !uq_generate_stock (request, request->seed, site.map, NULL, NULL, cancellable, error))
    return NULL;
  record_recipe (&site.map->recipe, request);
  return g_steal_pointer (&site.map);
}

UqMap *
uq_generate_default (double feet_per_cell, UqParty party, GError **error)
{
  g_autofree char *seed = uq_random_invent_seed ();
  g_autoptr (UqValues) values = uq_values_new ();
  UqGenerateRequest request = {
    .generator = &uq_generator_lair,
    .seed = seed,
    .values = values,
    .feet_per_cell = feet_per_cell,
    .party = party,
  };

  return uq_generate (&request, NULL, error);
}
