#pragma once

#include "base/uq-option.h"

/* A command's words, sorted by its option tables. */
typedef struct
{
  GPtrArray *operands; /* of const char * */
  GPtrArray *outputs;  /* of const char *: each -o */
  gboolean wants_help;
} UqArguments;

/* One table, the heading over it in --help, and where its values go. */
typedef struct
{
  const char *heading;
  UqOptionTable table;
  UqValues *values; /* NULL to let the flags pass unchecked */
  gboolean shows_defaults;
} UqFlagGroup;

/* @groups ends with one that has no table. A switch needs no value, and has a --no- form. A
 * notation takes one of its choices or a file's name. */
gboolean uq_arguments_parse (UqArguments *self, char **words, const UqFlagGroup *groups,
                             GError **error);
void uq_arguments_clear (UqArguments *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqArguments, uq_arguments_clear)

/* Returns TRUE, with which a command is done. */
gboolean uq_print_help (const char *usage, const char *summary, const UqFlagGroup *groups);

/* Writes a line to standard error. */
void uq_complain (const char *message);

/* Writes UTF-8 to standard output as it is, whatever the locale. */
void uq_print (const char *format, ...) G_GNUC_PRINTF (1, 2);
