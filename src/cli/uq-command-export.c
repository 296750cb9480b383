#include "cli/uq-commands.h"
#include "cli/uq-input-file.h"
#include "cli/uq-output-flags.h"

#include <glib/gi18n.h>

gboolean
uq_command_export (char **words, GError **error)
{
  g_auto (UqOutputFlags) output_flags = uq_output_flags_new ();
  const UqFlagGroup groups[] = { UQ_OUTPUT_FLAG_GROUPS (&output_flags), { 0 } };
  g_auto (UqArguments) arguments = { 0 };
  g_autoptr (UqMap) map = NULL;

  if (!uq_arguments_parse (&arguments, words, groups, error))
    return FALSE;
  if (arguments.wants_help)
    return uq_print_help (_ ("export INPUT [OPTION…] -o FILE"),
                          _ ("Writes a map in another format."), groups);
  if (!uq_require_one_input (&arguments, error)
      || !uq_output_flags_check (&output_flags, &arguments, error))
    return FALSE;
  map = uq_load_input (&arguments, &output_flags.input, error);
  if (map == NULL)
    return FALSE;
  return uq_output_flags_write (&output_flags, &arguments, map, error);
}
