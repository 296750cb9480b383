#include "cli/uq-input.h"

#include "formats/uq-format.h"
#include "model/uq-error.h"

#include <glib/gi18n.h>

gboolean
uq_check_one_input (const UqArguments *arguments, GError **error)
{
  if (arguments->operands->len > 1)
    return uq_fail (error, UQ_ERROR_USAGE, _ ("“%s” is one word too many"),
                    (const char *) arguments->operands->pdata[1]);
  return arguments->operands->len == 1
         || uq_fail (error, UQ_ERROR_USAGE, _ ("Name the map to read"));
}

UqMap *
uq_load_input (const UqArguments *arguments, GError **error)
{
  g_auto (UqImport) import = { 0 };
  UqMap *map = uq_map_load (arguments->operands->pdata[0], &import, error);

  for (guint i = 0; map != NULL && i < import.notices->len; i++)
    uq_complain (import.notices->pdata[i]);
  return map;
}

gboolean
uq_check_no_output (const UqArguments *arguments, GError **error)
{
  return arguments->outputs->len == 0
         || uq_fail (error, UQ_ERROR_USAGE, _ ("There is no option %s here"), "-o");
}
