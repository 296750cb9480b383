#include "cli/uq-commands.h"
#include "cli/uq-generator-flags.h"
#include "cli/uq-input-file.h"
#include "cli/uq-output-flags.h"

static const UqOption *const command_options[] = { &uq_option_seed, NULL };

gboolean
uq_command_generate (char **words, GError **error)
{
  g_auto (UqOutputFlags) output_flags = uq_output_flags_new ();
  g_autoptr (UqValues) command_values = uq_values_new ();
  g_autoptr (UqValues) generator_values = uq_values_new ();
  UqFlagGroup groups[] = {
    { 0 }, /* the generator's flags, once it is known */
    { .heading = _ ("Options:"), .table = command_options, .values = command_values },
    uq_party_flags (command_values),
    UQ_OUTPUT_FLAG_GROUPS (&output_flags),
    { 0 },
  };
  g_auto (UqArguments) arguments = { 0 };
  const char *generator_id = NULL;
  g_autofree char *seed = NULL;
  g_autoptr (UqMap) map = NULL;
  UqGenerateRequest request = { .values = generator_values };

  /* The words are parsed twice, because the generator decides which flags are allowed. */
  if (!uq_arguments_parse_loosely (&arguments, words, &groups[1], error))
    return FALSE;
  if (arguments.operands->len > 0)
    generator_id = arguments.operands->pdata[0];
  if (!uq_find_generator (generator_id, &request.generator, error))
    return FALSE;
  groups[0] = uq_generator_flags (&request, generator_values);
  if (arguments.wants_help)
    return uq_print_help (_ ("generate [GENERATOR] [OPTION…] -o FILE"), _ (request.generator->help),
                          groups);

  if (!uq_arguments_parse (&arguments, words, groups, error))
    return FALSE;
  if (arguments.operands->len > 0 && !uq_require_one_input (&arguments, error))
    return FALSE;
  if (!uq_output_flags_check (&output_flags, &arguments, error))
    return FALSE;

  seed = uq_choose_seed (command_values);
  request.seed = seed;
  request.party = uq_party_from_values (command_values);
  request.feet_per_cell = uq_output_flags_feet_per_cell (&output_flags);
  map = uq_generate (&request, NULL, error);
  if (map == NULL)
    return FALSE;
  return uq_output_flags_write (&output_flags, &arguments, map, error);
}
