#include "cli/uq-generator-flags.h"

const UqOption uq_option_seed = {
  .key = "seed",
  .help = N_ ("Any text; the same seed gives the same map. By default, a new one"),
  .type = UQ_OPTION_VERBATIM,
};

const UqOption uq_option_keep = {
  .key = "keep",
  .help = N_ ("The numbers of rooms to keep besides the pinned ones, such as 1,4,7"),
  .type = UQ_OPTION_TEXT,
};

gboolean
uq_arguments_parse_loosely (UqArguments *arguments, char **words, const UqFlagGroup *groups,
                            GError **error)
{
  /* The array is zero-terminated, which ends the list of groups. */
  g_autoptr (GArray) all = g_array_new (TRUE, TRUE, sizeof (UqFlagGroup));

  for (const UqFlagGroup *group = groups; group->table != NULL; group++)
    g_array_append_vals (all, group, 1);
  for (const UqGenerator *const *generator = uq_generators; *generator != NULL; generator++)
    g_array_append_vals (all, &(UqFlagGroup){ .table = (*generator)->options }, 1);
  return uq_arguments_parse (arguments, words, &g_array_index (all, UqFlagGroup, 0), error);
}

gboolean
uq_find_generator (const char *id, const UqGenerator **generator, GError **error)
{
  *generator = id != NULL ? uq_generator_find (id) : uq_generators[0];
  if (*generator == NULL)
    return uq_fail (error, UQ_ERROR_USAGE,
                    _ ("There is no generator “%s”; see “underquill-cli list generators”"), id);
  return TRUE;
}

char *
uq_choose_seed (const UqValues *values)
{
  const char *seed = uq_option_text (&uq_option_seed, values);

  return seed != NULL ? g_strdup (seed) : uq_random_invent_seed ();
}

UqFlagGroup
uq_generator_flags (const UqGenerateRequest *request, UqValues *values)
{
  return (UqFlagGroup){
    .heading = _ ("Generator options (N is a number, a range such as 3-6, or dice such as 2d4+1):"),
    .table = request->generator->options,
    .values = values,
    .shows_defaults = TRUE,
  };
}

UqFlagGroup
uq_party_flags (UqValues *values)
{
  return (UqFlagGroup){
    .heading = _ ("Stocking options (a map that is stocked already has its own defaults):"),
    .table = uq_party_options,
    .values = values,
    .shows_defaults = TRUE,
  };
}
