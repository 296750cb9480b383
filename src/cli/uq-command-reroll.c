#include "base/uq-text-file.h"
#include "cli/uq-commands.h"
#include "cli/uq-generator-flags.h"
#include "cli/uq-input-file.h"
#include "cli/uq-output-flags.h"
#include "cli/uq-places.h"
#include "generate/uq-reroll.h"

static const UqOption region_option = {
  .key = "region",
  .help = N_ ("X,Y,WxH: reroll only this, counted from the level’s top left square"),
  .type = UQ_OPTION_TEXT,
};
static const UqOption generator_option = {
  .key = "generator",
  .help = N_ ("By default, the map’s own, or delve when it has none"),
  .type = UQ_OPTION_TEXT,
};
static const UqOption *const command_options[] = { &uq_option_keep, &region_option,
                                                   &generator_option, &uq_option_seed, NULL };

static gboolean
pin_rooms (const char *text, UqLevel *level, GError **error)
{
  g_autoptr (GArray) rooms = uq_parse_rooms (uq_option_keep.key, text, level, error);

  if (rooms == NULL)
    return FALSE;
  UQ_FOR_EACH_IN (UqId, id, rooms)
    {
      UqArea room = *uq_level_area (level, *id);

      room.pinned = TRUE;
      uq_level_put_area (level, &room);
    }
  return TRUE;
}

/* The pins from --keep are not saved. */
static void
restore_pins (UqLevel *level, const UqLevel *original)
{
  UQ_FOR_EACH_AREA (earlier, original)
    if (uq_level_area (level, earlier->id) != NULL)
      {
        UqArea area = *uq_level_area (level, earlier->id);

        area.pinned = earlier->pinned;
        uq_level_put_area (level, &area);
      }
}

static UqMap *
reroll (const UqGenerateRequest *request, const UqMap *original, guint level,
        const UqValues *command_values, GError **error)
{
  const char *keep = uq_option_text (&uq_option_keep, command_values);
  const char *region_text = uq_option_text (&region_option, command_values);
  g_autoptr (UqMap) pinned = uq_map_copy (original);
  UqRect region = { 0 };
  UqMap *map;

  if (region_text != NULL
      && !uq_parse_region (region_option.key, region_text, uq_map_level (original, level), &region,
                           error))
    return NULL;
  if (keep != NULL && !pin_rooms (keep, uq_map_edit_level (pinned, level), error))
    return NULL;
  map = uq_reroll (request, pinned, level, region, NULL, error);
  if (map != NULL)
    restore_pins (uq_map_edit_level (map, level), uq_map_level (original, level));
  return map;
}

static gboolean
has_size_flag (const UqValues *flags)
{
  return uq_values_get (flags, uq_option_rooms.key) != NULL
         || uq_values_get (flags, uq_option_map_size.key) != NULL
         || uq_values_get (flags, uq_option_levels.key) != NULL;
}

gboolean
uq_command_reroll (char **words, GError **error)
{
  g_auto (UqOutputFlags) output_flags = uq_output_flags_new ();
  g_autoptr (UqValues) command_values = uq_values_new ();
  g_autoptr (UqValues) generator_flags = uq_values_new ();  /* from the command line alone */
  g_autoptr (UqValues) generator_values = uq_values_new (); /* those on top of the map's recipe */
  UqFlagGroup groups[] = {
    { .heading = _ ("Options:"), .table = command_options, .values = command_values },
    uq_party_flags (command_values),
    UQ_OUTPUT_FLAG_GROUPS (&output_flags),
    { 0 }, /* the generator's flags, once it is known */
    { 0 },
  };
  UqFlagGroup *generator_group = &groups[G_N_ELEMENTS (groups) - 2];
  g_auto (UqArguments) arguments = { 0 };
  g_autofree char *seed = NULL;
  g_autoptr (UqMap) original = NULL;
  g_autoptr (UqMap) map = NULL;
  UqGenerateRequest request = { .values = generator_values };
  const char *generator_id;
  const UqGenerator *original_generator;
  guint level;

  /* The words are parsed twice, because the generator decides which flags are allowed. */
  if (!uq_arguments_parse_loosely (&arguments, words, groups, error))
    return FALSE;
  if (arguments.wants_help)
    return uq_print_help (
        _ ("reroll INPUT [OPTION…] -o FILE"),
        _ ("Generates part of a map afresh. It also takes the generator’s own options."), groups);
  if (!uq_require_one_input (&arguments, error)
      || !uq_output_flags_check (&output_flags, &arguments, error))
    return FALSE;
  generator_id = uq_option_text (&generator_option, command_values);
  if (!uq_find_generator (generator_id, &request.generator, error))
    return FALSE;
  original = uq_load_input (&arguments, &output_flags.input, error);
  if (original == NULL || !uq_output_flags_level (&output_flags, original, &level, error))
    return FALSE;

  /* The generator that made the map is the default, and starts from the options that it had. */
  original_generator = uq_generator_find (original->recipe.generator);
  if (generator_id == NULL && original_generator != NULL)
    request.generator = original_generator;
  if (original_generator != NULL && request.generator == original_generator)
    uq_options_adopt (request.generator->options, generator_values, original->recipe.options);

  *generator_group = uq_generator_flags (&request, generator_flags);
  if (!uq_arguments_parse (&arguments, words, groups, error))
    return FALSE;
  if (has_size_flag (generator_flags))
    return uq_fail (error, UQ_ERROR_USAGE,
                    _ ("A reroll keeps one level’s size and number of rooms, so it takes neither "
                       "--size nor --rooms nor --levels"));
  uq_options_adopt (request.generator->options, generator_values, generator_flags);

  seed = uq_choose_seed (command_values);
  request.seed = seed;
  request.party = uq_party_from_values (command_values);
  map = reroll (&request, original, level, command_values, error);
  if (map == NULL)
    {
      uq_blame_input (&arguments, error);
      return FALSE;
    }
  return uq_output_flags_write (&output_flags, &arguments, map, error);
}
