#pragma once

#include "base/uq-option.h"

/* Parses a command's words against option tables, and prints help from the same tables. */

/* What is left of the words once the flags have been stored. The strings are borrowed. */
typedef struct
{
  GPtrArray *operands; /* of const char * */
  GPtrArray *outputs;  /* of const char *: each -o */
  gboolean wants_help;
} UqArguments;

/* An option table, its heading in --help, and where its values are stored. */
typedef struct
{
  const char *heading;
  UqOptionTable table;
  UqValues *values; /* NULL to let the flags pass unchecked */
  gboolean shows_defaults;
} UqFlagGroup;

/* Parses @words, which ends with NULL. @groups ends with a group that has no table. @self must be
 * zeroed or hold an earlier result. A switch needs no value, and has a --no- form. A notation takes
 * one of its choices or a file's name. */
gboolean uq_arguments_parse (UqArguments *self, char **words, const UqFlagGroup *groups,
                             GError **error);
void uq_arguments_clear (UqArguments *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqArguments, uq_arguments_clear)

/* Prints a command's help. Always returns TRUE, so that the command can return the result. */
gboolean uq_print_help (const char *usage, const char *summary, const UqFlagGroup *groups);

/* Writes a line to standard error. */
void uq_complain (const char *message);

/* Writes UTF-8 to standard output as it is, whatever the locale. */
void uq_print (const char *format, ...) G_GNUC_PRINTF (1, 2);
