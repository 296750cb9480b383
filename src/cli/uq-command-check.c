#include "base/uq-error.h"
#include "base/uq-text-file.h"
#include "cli/uq-commands.h"
#include "cli/uq-input-file.h"
#include "model/analysis/uq-check.h"

#include <glib/gi18n.h>

gboolean
uq_command_check (char **words, GError **error)
{
  const UqFlagGroup no_groups = { 0 };
  g_auto (UqArguments) arguments = { 0 };
  g_autoptr (UqMap) map = NULL;
  g_autoptr (GArray) problems = NULL;

  if (!uq_arguments_parse (&arguments, words, &no_groups, error))
    return FALSE;
  if (arguments.wants_help)
    return uq_print_help (
        _ ("check INPUT"),
        _ ("Looks for rooms that cannot be reached and other faults, and prints one a line."),
        &no_groups);
  if (!uq_require_no_output (&arguments, error) || !uq_require_one_input (&arguments, error))
    return FALSE;
  map = uq_load_input (&arguments, NULL, error);
  if (map == NULL)
    return FALSE;
  problems = uq_check_map (map, NULL);
  UQ_FOR_EACH_IN (UqProblem, problem, problems)
    {
      const UqLevel *level = uq_map_level (map, problem->level);

      uq_print (_ ("%s, square %d, %d: %s\n"), level->name, problem->cell.x - level->bounds.x,
                problem->cell.y - level->bounds.y, problem->message);
    }
  if (problems->len == 0)
    {
      uq_print (_ ("No problems found.\n"));
      return TRUE;
    }
  g_set_error (error, UQ_ERROR, UQ_ERROR_IMPOSSIBLE,
               ngettext ("%u problem found", "%u problems found", problems->len), problems->len);
  uq_error_name_file (error, arguments.operands->pdata[0]);
  return FALSE;
}
