#include "cli/uq-commands.h"
#include "cli/uq-delivery.h"
#include "cli/uq-generator-flags.h"
#include "cli/uq-input.h"

gboolean
uq_command_generate (char **words, GError **error)
{
  g_auto (UqDelivery) delivery = uq_delivery_new ();
  g_autoptr (UqValues) own = uq_values_new ();
  g_autoptr (UqValues) values = uq_values_new ();
  UqFlagGroup groups[] = { { 0 },
                           { _ ("Options:"), (const UqOption *const[]){ &uq_option_seed, NULL },
                             own },
                           UQ_DELIVERY_FLAGS (&delivery),
                           { 0 } };
  g_auto (UqArguments) arguments = { 0 };
  g_autofree char *seed = NULL;
  g_autoptr (UqMap) map = NULL;
  UqOrder order = { .values = values };

  if (!uq_preview_arguments (&arguments, words, groups + 1, 1 + UQ_N_DELIVERY_GROUPS, error)
      || !uq_find_generator (arguments.operands->len > 0 ? arguments.operands->pdata[0] : NULL,
                             &order.generator, error))
    return FALSE;
  groups[0] = uq_generator_flags (&order, values);
  if (arguments.wants_help)
    return uq_print_help (_ ("generate [GENERATOR] [OPTION…] -o FILE"), _ (order.generator->help),
                          groups);
  if (!uq_arguments_parse (&arguments, words, groups, error)
      || (arguments.operands->len > 0 && !uq_check_one_input (&arguments, error))
      || !uq_delivery_check (&delivery, &arguments, error))
    return FALSE;
  order.seed = seed = uq_choose_seed (own);
  map = uq_generate (&order, NULL, error);
  return map != NULL && uq_delivery_send (&delivery, &arguments, map, error);
}
