#include "base/uq-text-file.h"
#include "cli/uq-commands.h"
#include "cli/uq-generator-flags.h"
#include "cli/uq-input-file.h"
#include "cli/uq-output-flags.h"
#include "cli/uq-places.h"
#include "generate/adventure/uq-restock.h"

#include <glib/gi18n.h>

static const UqOption room_option = {
  .key = "room",
  .help = N_ ("The numbers of the only rooms to restock"),
  .type = UQ_OPTION_TEXT,
};

static const UqOption pinned_too_option = {
  .key = "pinned-too",
  .help = N_ ("Restock the pinned rooms as well"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
};

static const UqOption *const command_options[] = { &uq_option_keep,    &room_option,
                                                   &pinned_too_option, &uq_option_theme,
                                                   &uq_option_clear,   &uq_option_replace_mine,
                                                   &uq_option_seed,    NULL };

static UqMap *
restock (const UqMap *map, guint level, const UqValues *values, GError **error)
{
  gboolean has_list = uq_option_text (&room_option, values) != NULL;
  const UqOption *list = has_list ? &room_option : &uq_option_keep;
  g_autofree char *seed = uq_choose_seed (values);
  g_autoptr (GArray) rooms = NULL;
  UqRestockRequest request = { .seed = seed, .values = values, .level = level };

  if (has_list)
    request.scope = UQ_RESTOCK_LISTED;
  else if (uq_option_switch (&pinned_too_option, values))
    request.scope = UQ_RESTOCK_ALL;
  if (uq_option_text (list, values) != NULL)
    {
      request.rooms = rooms = uq_parse_rooms (list->key, uq_option_text (list, values),
                                              uq_map_level (map, level), error);
      if (rooms == NULL)
        return NULL;
    }
  return uq_restock (map, &request, NULL, error);
}

gboolean
uq_command_restock (char **words, GError **error)
{
  g_auto (UqOutputFlags) output_flags = uq_output_flags_new ();
  g_autoptr (UqValues) values = uq_values_new ();
  const UqFlagGroup groups[] = {
    { .heading = _ ("Options:"), .table = command_options, .values = values },
    uq_party_flags (values),
    UQ_OUTPUT_FLAG_GROUPS (&output_flags),
    { 0 },
  };
  g_auto (UqArguments) arguments = { 0 };
  g_autoptr (UqMap) original = NULL;
  g_autoptr (UqMap) map = NULL;
  guint level;

  if (!uq_arguments_parse (&arguments, words, groups, error))
    return FALSE;
  if (arguments.wants_help)
    return uq_print_help (
        _ ("restock INPUT [OPTION…] -o FILE"),
        _ ("Fills a map’s rooms anew. Walls, doors, furniture and what you wrote stay."), groups);
  if (!uq_require_one_input (&arguments, error)
      || !uq_output_flags_check (&output_flags, &arguments, error))
    return FALSE;
  if (uq_option_text (&uq_option_keep, values) != NULL
      && uq_option_text (&room_option, values) != NULL)
    return uq_fail (error, UQ_ERROR_USAGE, _ ("Give --keep or --room, not both"));
  original = uq_load_input (&arguments, &output_flags.input, error);
  if (original == NULL || !uq_output_flags_level (&output_flags, original, &level, error))
    return FALSE;
  map = restock (original, level, values, error);
  if (map == NULL)
    {
      uq_blame_input (&arguments, error);
      return FALSE;
    }
  return uq_output_flags_write (&output_flags, &arguments, map, error);
}
