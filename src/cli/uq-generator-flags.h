#pragma once

#include "cli/uq-arguments.h"
#include "generate/uq-generator.h"

/* For generate and reroll, whose flags depend on the generator. */

extern const UqOption uq_option_seed;

/* A first reading of the words, in which any generator's flag passes, to learn which is meant. */
gboolean uq_preview_arguments (UqArguments *arguments, char **words, const UqFlagGroup *groups,
                               guint n_groups, GError **error);
/* With NULL for @id, the default one. */
gboolean uq_find_generator (const char *id, const UqGenerator **generator, GError **error);
/* The one in @values, or a new one. */
char *uq_choose_seed (const UqValues *values);
UqFlagGroup uq_generator_flags (const UqGenerateRequest *request, UqValues *values);
