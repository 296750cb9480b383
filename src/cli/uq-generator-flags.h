#pragma once

#include "cli/uq-arguments.h"
#include "generate/uq-generator.h"

/* Helpers for the commands that generate or stock. */

extern const UqOption uq_option_seed;
extern const UqOption uq_option_keep;

/* Parses @words a first time, so that the caller can find out which generator is meant. Besides
 * @groups, the flags of every generator are accepted, but are neither checked nor stored. */
gboolean uq_arguments_parse_loosely (UqArguments *arguments, char **words,
                                     const UqFlagGroup *groups, GError **error);

/* Sets @generator to the one called @id, or to the default one if @id is NULL. */
gboolean uq_find_generator (const char *id, const UqGenerator **generator, GError **error);

/* Returns a copy of the seed in @values, or else a new seed. Free it with g_free(). */
char *uq_choose_seed (const UqValues *values);

/* The group of flags for the generator of @request, which stores them in @values. */
UqFlagGroup uq_generator_flags (const UqGenerateRequest *request, UqValues *values);

/* The group of flags for the game's rules and the party, which stores them in @values. */
UqFlagGroup uq_party_flags (UqValues *values);
