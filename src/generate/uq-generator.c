#include "generate/uq-generator.h"

#include "generate/uq-stack.h"
#include "model/analysis/uq-survey.h"
#include "model/uq-map-limits.h"

/* Rock left round a map that chose its own size. */
enum
{
  BORDER = 2
};

extern const UqGenerator uq_generator_board, uq_generator_cave, uq_generator_chain,
    uq_generator_delve, uq_generator_maze, uq_generator_scatter, uq_generator_wilds;

const UqGenerator *const uq_generators[] = {
  &uq_generator_delve, &uq_generator_chain, &uq_generator_scatter, &uq_generator_maze,
  &uq_generator_cave,  &uq_generator_board, &uq_generator_wilds,   NULL,
};

const UqGenerator *
uq_generator_find (const char *id)
{
  for (const UqGenerator *const *generator = uq_generators; id != NULL && *generator != NULL;
       generator++)
    if (g_ascii_strcasecmp ((*generator)->id, id) == 0)
      return *generator;
  return NULL;
}

void
uq_generate_prepare_site (const UqGenerateRequest *request, UqSite *site)
{
  const UqGenerator *generator = request->generator;
  UqRandom random = uq_random_new (request->seed, "prepare");

  site->seed = site->map_seed = request->seed;
  site->theme = generator->theme;
  site->values = uq_values_new ();
  for (UqOptionTable option = generator->options; *option != NULL; option++)
    uq_values_set (site->values, (*option)->key, uq_option_text (*option, request->values));
  if (generator->prepare != NULL)
    generator->prepare (site, &random);

  site->proportions = uq_option_choice (&uq_option_proportions, site->values);
  random = uq_random_new (request->seed, "rooms");
  if (uq_option_text (&uq_option_rooms, site->values) != NULL)
    site->rooms = uq_site_roll (site, &random, &uq_option_rooms);
  else
    site->rooms =
        uq_option_text (&uq_option_map_size, site->values) != NULL ? -1 : generator->usual_rooms;
}

static gboolean
run_passes (const UqGenerateRequest *request, UqSite *site, gboolean late, GError **error)
{
  for (const UqPass *const *pass = request->generator->passes; *pass != NULL; pass++)
    {
      UqRandom random = uq_random_new (site->seed, (*pass)->name);
      g_autoptr (GError) failure = NULL;

      if ((*pass)->is_late != late)
        continue;

      /* A pass that was cancelled half-way may fail for that reason alone. */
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
  return run_passes (request, site, FALSE, error) && run_passes (request, site, TRUE, error);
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

  for (guint i = 0; i < map->levels->len; i++)
    {
      g_autoptr (UqSurvey) survey = uq_survey_new (uq_map_level (map, i));

      extent = uq_rect_union (extent, survey->floor_extent);
    }
  if (uq_rect_equal (extent, uq_map_level (map, 0)->bounds)
      || !uq_level_bounds_are_valid (uq_rect_grow (extent, BORDER)))
    return;
  for (guint i = 0; i < map->levels->len; i++)
    uq_level_crop (uq_map_edit_level (map, i), uq_rect_grow (extent, BORDER));
}

/* A copy of @map with one more level under its last, but for the late passes. */
static UqMap *
try_lower_level (const UqGenerateRequest *request, const UqMap *map, const char *seed,
                 GCancellable *cancellable, GError **error)
{
  g_auto (UqSite) site = { .cancellable = cancellable, .map = uq_map_copy (map) };

  uq_generate_prepare_site (request, &site);
  site.seed = seed;
  site.above = uq_map_edit_level (site.map, map->levels->len - 1);
  uq_site_open (&site, uq_map_add_level (site.map, site.above->bounds));
  if (!run_passes (request, &site, FALSE, error))
    return NULL;
  if (site.landing != 0 || uq_stack_add_stairs (&site))
    return g_steal_pointer (&site.map);
  g_set_error_literal (error, UQ_ERROR, UQ_ERROR_IMPOSSIBLE,
                       _ ("The levels have no free square in common for stairs. Ask for more "
                          "rooms, or for fewer things in them"));
  return NULL;
}

static gboolean
add_lower_level (const UqGenerateRequest *request, UqSite *top, GPtrArray *seeds, GError **error)
{
  enum
  {
    ATTEMPTS = 12
  };

  for (int attempt = 1; attempt <= ATTEMPTS; attempt++)
    {
      g_autofree char *seed =
          g_strdup_printf ("%s/%u/%d", request->seed, top->map->levels->len, attempt);
      UqMap *map = try_lower_level (request, top->map, seed, top->cancellable,
                                    attempt == ATTEMPTS ? error : NULL);

      if (map != NULL)
        {
          uq_map_unref (top->map);
          top->map = map;
          top->level = uq_map_edit_level (map, 0);
          uq_site_changed (top);
          g_ptr_array_add (seeds, g_steal_pointer (&seed));
          return TRUE;
        }
      if (attempt < ATTEMPTS && g_cancellable_set_error_if_cancelled (top->cancellable, error))
        break;
    }
  return FALSE;
}

static gboolean
finish_lower_level (const UqGenerateRequest *request, const UqSite *top, guint index,
                    const char *seed, GError **error)
{
  g_auto (UqSite) site = { .cancellable = top->cancellable, .map = uq_map_ref (top->map) };

  uq_generate_prepare_site (request, &site);
  site.seed = seed;
  site.above = uq_map_edit_level (site.map, index - 1);
  uq_site_open (&site, uq_map_edit_level (site.map, index));
  site.last_kept_area = 0;
  return run_passes (request, &site, TRUE, error);
}

/* All levels are laid out before any is stocked, so that what is in them moves no stairs. */
static gboolean
build_levels (const UqGenerateRequest *request, UqSite *top, GError **error)
{
  g_autoptr (GPtrArray) seeds = g_ptr_array_new_with_free_func (g_free);
  UqRandom random = uq_random_new (request->seed, "levels");
  gboolean is_built = run_passes (request, top, FALSE, error);

  for (int left = uq_site_roll (top, &random, &uq_option_levels) - 1; is_built && left > 0; left--)
    is_built = add_lower_level (request, top, seeds, error);
  is_built = is_built && run_passes (request, top, TRUE, error);
  for (guint i = 0; is_built && i < seeds->len; i++)
    is_built = finish_lower_level (request, top, i + 1, seeds->pdata[i], error);
  return is_built;
}

/* Nothing refers to the records that generating made and dropped, so their ids need not be saved.
 */
static void
forget_spent_ids (UqMap *map)
{
  for (guint i = 0; i < map->levels->len; i++)
    {
      UqLevel *level = uq_map_edit_level (map, i);

      level->areas.last_id = uq_store_highest_id (&level->areas);
      UQ_FOR_EACH_KIND (kind)
        level->records[kind].last_id = uq_store_highest_id (&level->records[kind]);
    }
}

UqMap *
uq_generate (const UqGenerateRequest *request, GCancellable *cancellable, GError **error)
{
  g_auto (UqSite) site = { .cancellable = cancellable, .map = uq_map_new () };
  UqRecipe *recipe;
  gboolean sized;

  uq_generate_prepare_site (request, &site);
  sized = uq_option_text (&uq_option_map_size, site.values) != NULL;
  uq_site_open (&site,
                uq_map_add_level (site.map, sized ? roll_bounds (&site)
                                                  : request->generator->choose_bounds (&site)));
  if (!build_levels (request, &site, error))
    return NULL;
  if (!sized)
    trim_spare_rock (site.map);

  forget_spent_ids (site.map);
  recipe = &site.map->recipe;
  recipe->generator = g_strdup (request->generator->id);
  recipe->seed = g_utf8_make_valid (request->seed, -1);
  for (UqOptionTable option = request->generator->options; *option != NULL; option++)
    uq_values_set (recipe->options, (*option)->key,
                   uq_values_get (request->values, (*option)->key));
  return g_steal_pointer (&site.map);
}

UqMap *
uq_generate_default (GError **error)
{
  g_autofree char *seed = uq_random_invent_seed ();
  g_autoptr (UqValues) values = uq_values_new ();

  return uq_generate (&(UqGenerateRequest){ uq_generators[0], seed, values }, NULL, error);
}
