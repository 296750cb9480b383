#include "cli/uq-input-file.h"

#include "base/uq-error.h"
#include "base/uq-text-file.h"
#include "formats/uq-format.h"

#include <glib/gi18n.h>

gboolean
uq_require_one_input (const UqArguments *arguments, GError **error)
{
  if (arguments->operands->len > 1)
    return uq_fail (error, UQ_ERROR_USAGE, _ ("“%s” is one word too many"),
                    (const char *) arguments->operands->pdata[1]);
  if (arguments->operands->len == 0)
    return uq_fail (error, UQ_ERROR_USAGE, _ ("Name the map to read"));
  return TRUE;
}

UqMap *
uq_load_input (const UqArguments *arguments, UqImport *import, GError **error)
{
  g_auto (UqImport) unwanted = { 0 };
  UqImport *result = import != NULL ? import : &unwanted;
  UqMap *map = uq_map_load (arguments->operands->pdata[0], result, error);

  if (map == NULL)
    return NULL;
  for (guint i = 0; i < result->notices->len; i++)
    uq_complain (result->notices->pdata[i]);
  return map;
}

gboolean
uq_require_not_input (const UqArguments *arguments, const char *output, GError **error)
{
  if (!uq_paths_are_one_file (arguments->operands->pdata[0], output))
    return TRUE;
  g_set_error_literal (error, UQ_ERROR, UQ_ERROR_IMPOSSIBLE,
                       _ ("This is the map that is being read, and the output would hold less than "
                          "it. Write to another file"));
  uq_error_name_file (error, output);
  return FALSE;
}

gboolean
uq_require_no_output (const UqArguments *arguments, GError **error)
{
  if (arguments->outputs->len > 0)
    return uq_fail (error, UQ_ERROR_USAGE, _ ("There is no option %s here"), "-o");
  return TRUE;
}

void
uq_blame_input (const UqArguments *arguments, GError **error)
{
  if (!g_error_matches (*error, UQ_ERROR, UQ_ERROR_DAMAGED))
    uq_error_name_file (error, arguments->operands->pdata[0]);
}
