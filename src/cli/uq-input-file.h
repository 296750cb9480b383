#pragma once

#include "cli/uq-arguments.h"
#include "formats/uq-format.h"
#include "model/uq-map.h"

/* Checks and loads the map that a command is given to read. */

/* Fails unless there is exactly one operand. */
gboolean uq_require_one_input (const UqArguments *arguments, GError **error);

/* Loads the map that the first operand names, and prints the import's notices. @import, which may
 * be NULL, is told how the map was read. */
UqMap *uq_load_input (const UqArguments *arguments, UqImport *import, GError **error);

/* Fails if @output is the input file, by whatever name. */
gboolean uq_require_not_input (const UqArguments *arguments, const char *output, GError **error);

/* Fails if -o was given. */
gboolean uq_require_no_output (const UqArguments *arguments, GError **error);

/* Says in @error that it is about the input, unless it names one of the user's tables or rules. */
void uq_blame_input (const UqArguments *arguments, GError **error);
