#pragma once

#include "cli/uq-arguments.h"
#include "formats/uq-format.h"
#include "model/uq-map.h"

/* The one operand, which names a map. */
gboolean uq_check_one_input (const UqArguments *arguments, GError **error);
/* Prints the import's notices. @import may be NULL. */
UqMap *uq_load_input (const UqArguments *arguments, UqImport *import, GError **error);
/* Fails if @output is the input file, by whatever name. */
gboolean uq_check_is_not_input (const UqArguments *arguments, const char *output, GError **error);
gboolean uq_check_no_output (const UqArguments *arguments, GError **error);
