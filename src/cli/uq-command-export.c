#include "cli/uq-commands.h"
#include "cli/uq-delivery.h"
#include "cli/uq-input.h"
#include "formats/uq-format.h"

#include <glib/gi18n.h>

gboolean
uq_command_export (char **words, GError **error)
{
  g_auto (UqDelivery) delivery = uq_delivery_new ();
  const UqFlagGroup groups[] = { UQ_DELIVERY_FLAGS (&delivery), { 0 } };
  g_auto (UqArguments) arguments = { 0 };
  g_autoptr (UqMap) map = NULL;

  if (!uq_arguments_parse (&arguments, words, groups, error))
    return FALSE;
  if (arguments.wants_help)
    return uq_print_help (_ ("export INPUT [OPTION…] -o FILE"),
                          _ ("Writes a map in another format."), groups);
  if (!uq_check_one_input (&arguments, error) || !uq_delivery_check (&delivery, &arguments, error))
    return FALSE;
  map = uq_load_input (&arguments, &delivery.input, error);
  return map != NULL && uq_delivery_send (&delivery, &arguments, map, error);
}
