#include "base/uq-text-file.h"
#include "cli/uq-commands.h"
#include "cli/uq-generator-flags.h"
#include "cli/uq-input-file.h"
#include "cli/uq-output-flags.h"
#include "generate/uq-add-level.h"

static const UqOption generator_option = {
  .key = "generator",
  .help = N_ ("By default, lair"),
  .type = UQ_OPTION_TEXT,
  .default_text = "lair",
};

static const UqOption from_option = {
  .key = "from",
  .help =
      N_ ("The level whose stairs it starts from; by default the last, or with --above the first"),
  .type = UQ_OPTION_INTEGER,
  .min = 1,
  .max = UQ_MAX_LEVELS,
};

static const UqOption above_option = {
  .key = "above",
  .help = N_ ("Put it above that level, and not below"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
};

static const UqOption *const command_options[] = { &generator_option, &from_option, &above_option,
                                                   &uq_option_seed, NULL };

static UqMap *
add_level (const UqGenerateRequest *request, const UqMap *map, const UqValues *values,
           GError **error)
{
  gboolean is_above = uq_option_switch (&above_option, values);
  guint index = is_above ? 0 : map->levels->len - 1;
  UqAddition where = is_above ? UQ_ADD_ABOVE : UQ_ADD_BELOW;
  guint arrival;

  if (uq_option_text (&from_option, values) != NULL)
    index = uq_option_integer (&from_option, values) - 1;
  if (index >= map->levels->len)
    {
      g_set_error (error, UQ_ERROR, UQ_ERROR_USAGE, _ ("--from: there is no level %u"), index + 1);
      return NULL;
    }
  return uq_add_level (request, map, index, 0,
                       uq_level_is_empty (uq_map_level (map, index)) ? UQ_ADD_IN_PLACE : where,
                       &arrival, NULL, error);
}

gboolean
uq_command_add_level (char **words, GError **error)
{
  g_auto (UqOutputFlags) output_flags = uq_output_flags_new ();
  g_autoptr (UqValues) command_values = uq_values_new ();
  g_autoptr (UqValues) generator_values = uq_values_new ();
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

  /* The words are parsed twice, because the generator decides which flags are allowed. */
  if (!uq_arguments_parse_loosely (&arguments, words, groups, error)
      || !uq_find_generator (uq_option_text (&generator_option, command_values), &request.generator,
                             error))
    return FALSE;
  *generator_group = uq_generator_flags (&request, generator_values);
  if (arguments.wants_help)
    return uq_print_help (_ ("add-level INPUT [OPTION…] -o FILE"),
                          _ ("Generates a further level, which starts from the map’s own stairs."),
                          groups);
  if (!uq_arguments_parse (&arguments, words, groups, error)
      || !uq_require_one_input (&arguments, error)
      || !uq_output_flags_check (&output_flags, &arguments, error))
    return FALSE;

  original = uq_load_input (&arguments, &output_flags.input, error);
  if (original == NULL)
    return FALSE;
  seed = uq_choose_seed (command_values);
  request.seed = seed;
  request.party = uq_party_from_values (command_values);
  map = add_level (&request, original, command_values, error);
  if (map == NULL)
    {
      uq_blame_input (&arguments, error);
      return FALSE;
    }
  return uq_output_flags_write (&output_flags, &arguments, map, error);
}
