#pragma once

#include "cli/uq-arguments.h"
#include "model/uq-map.h"

/* The one operand, which names a map. */
gboolean uq_check_one_input (const UqArguments *arguments, GError **error);
UqMap *uq_load_input (const UqArguments *arguments, GError **error);
gboolean uq_check_no_output (const UqArguments *arguments, GError **error);
