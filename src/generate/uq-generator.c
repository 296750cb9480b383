#include "generate/uq-generator.h"

#include "model/uq-survey.h"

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
uq_order_prepare_site (const UqOrder *order, UqSite *site)
{
  const UqGenerator *generator = order->generator;
  UqRandom random = uq_random_new (order->seed, "prepare");

  site->seed = order->seed;
  site->theme = generator->theme;
  site->values = uq_values_new ();
  for (UqOptionTable option = generator->options; *option != NULL; option++)
    uq_values_set (site->values, (*option)->key, uq_option_text (*option, order->values));
  if (generator->prepare != NULL)
    generator->prepare (site, &random);

  site->proportions = uq_option_choice (&uq_option_proportions, site->values);
  random = uq_random_new (order->seed, "rooms");
  if (uq_option_text (&uq_option_rooms, site->values) != NULL)
    site->rooms = uq_site_roll (site, &random, &uq_option_rooms);
  else
    site->rooms =
        uq_option_text (&uq_option_map_size, site->values) != NULL ? -1 : generator->usual_rooms;
}

gboolean
uq_order_run_passes (const UqOrder *order, UqSite *site, GError **error)
{
  for (const UqPass *const *pass = order->generator->passes; *pass != NULL; pass++)
    {
      UqRandom random = uq_random_new (order->seed, (*pass)->name);
      g_autoptr (GError) failure = NULL;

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
  return MAX (site->level->areas.last_id, site->level->symbols.last_id) <= UQ_MAX_ID
         || uq_fail (error, UQ_ERROR_LIMIT, _ ("The level would have ids above %d"), UQ_MAX_ID);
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

static void
trim_spare_rock (UqLevel *level)
{
  g_autoptr (UqSurvey) survey = uq_survey_new (level);
  UqRect bounds = uq_rect_grow (survey->floor_extent, BORDER);

  if (!uq_rect_equal (survey->floor_extent, level->bounds) && uq_level_bounds_are_valid (bounds))
    uq_level_crop (level, bounds);
}

UqMap *
uq_generate (const UqOrder *order, GCancellable *cancellable, GError **error)
{
  g_auto (UqSite) site = { .cancellable = cancellable, .map = uq_map_new () };
  UqRecipe *recipe = &site.map->recipe;
  gboolean sized;

  uq_order_prepare_site (order, &site);
  sized = uq_option_text (&uq_option_map_size, site.values) != NULL;
  uq_site_open (&site,
                uq_map_add_level (site.map, sized ? roll_bounds (&site)
                                                  : order->generator->choose_bounds (&site)));
  if (!uq_order_run_passes (order, &site, error))
    return NULL;
  if (!sized)
    trim_spare_rock (site.level);

  recipe->generator = g_strdup (order->generator->id);
  recipe->seed = g_utf8_make_valid (order->seed, -1);
  for (UqOptionTable option = order->generator->options; *option != NULL; option++)
    uq_values_set (recipe->options, (*option)->key, uq_values_get (order->values, (*option)->key));
  return g_steal_pointer (&site.map);
}

UqMap *
uq_generate_default (GError **error)
{
  g_autofree char *seed = uq_random_invent_seed ();
  g_autoptr (UqValues) values = uq_values_new ();

  return uq_generate (&(UqOrder){ uq_generators[0], seed, values }, NULL, error);
}
