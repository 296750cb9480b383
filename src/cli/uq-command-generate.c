#include "cli/uq-commands.h"
#include "cli/uq-generator-flags.h"
#include "cli/uq-input-file.h"
#include "cli/uq-output-flags.h"

gboolean
uq_command_generate (char **words, GError **error)
{
  g_auto (UqOutputFlags) output_flags = uq_output_flags_new ();
  g_autoptr (UqValues) own = uq_values_new ();
  g_autoptr (UqValues) values = uq_values_new ();
  UqFlagGroup groups[] = { { 0 },
                           { _ ("Options:"), (const UqOption *const[]){ &uq_option_seed, NULL },
                             own },
                           UQ_OUTPUT_FLAG_GROUPS (&output_flags),
                           { 0 } };
  g_auto (UqArguments) arguments = { 0 };
  g_autofree char *seed = NULL;
  g_autoptr (UqMap) map = NULL;
  UqGenerateRequest request = { .values = values };

  if (!uq_preview_arguments (&arguments, words, groups + 1, 1 + UQ_N_OUTPUT_FLAG_GROUPS, error)
      || !uq_find_generator (arguments.operands->len > 0 ? arguments.operands->pdata[0] : NULL,
                             &request.generator, error))
    return FALSE;
  groups[0] = uq_generator_flags (&request, values);
  if (arguments.wants_help)
    return uq_print_help (_ ("generate [GENERATOR] [OPTION…] -o FILE"), _ (request.generator->help),
                          groups);
  if (!uq_arguments_parse (&arguments, words, groups, error)
      || (arguments.operands->len > 0 && !uq_check_one_input (&arguments, error))
      || !uq_output_flags_check (&output_flags, &arguments, error))
    return FALSE;
  request.seed = seed = uq_choose_seed (own);
  map = uq_generate (&request, NULL, error);
  return map != NULL && uq_output_flags_write (&output_flags, &arguments, map, error);
}
