#include "base/uq-text-file.h"
#include "cli/uq-commands.h"
#include "cli/uq-generator-flags.h"
#include "cli/uq-input-file.h"
#include "cli/uq-output-flags.h"
#include "cli/uq-places.h"
#include "generate/uq-reroll.h"

static const UqOption keep_option = {
  "keep", NULL, N_ ("The numbers of rooms to keep besides the pinned ones, such as 1,4,7"),
  UQ_OPTION_TEXT
};
static const UqOption region_option = {
  "region", NULL, N_ ("X,Y,WxH: reroll only this, counted from the level’s top left square"),
  UQ_OPTION_TEXT
};
static const UqOption generator_option = {
  "generator", NULL, N_ ("By default, the map’s own, or delve when it has none"), UQ_OPTION_TEXT
};

static gboolean
pin_rooms (const char *text, UqLevel *level, GError **error)
{
  g_autoptr (GArray) rooms = uq_parse_rooms (keep_option.key, text, level, error);

  for (guint i = 0; rooms != NULL && i < rooms->len; i++)
    {
      UqArea room = *uq_level_area (level, g_array_index (rooms, UqId, i));

      room.pinned = TRUE;
      uq_level_put_area (level, &room);
    }
  return rooms != NULL;
}

/* --keep holds for this run alone. */
static void
restore_pins (UqLevel *level, const UqLevel *original)
{
  UQ_FOR_EACH_AREA (area, original)
    if (uq_level_area (level, area->id) != NULL)
      uq_level_put_area (level, area);
}

static UqMap *
reroll (const UqGenerateRequest *request, const UqMap *original, guint level, const UqValues *own,
        GError **error)
{
  const char *keep = uq_option_text (&keep_option, own);
  const char *region_text = uq_option_text (&region_option, own);
  g_autoptr (UqMap) pinned = uq_map_copy (original);
  UqRect region = { 0 };
  UqMap *map;

  if ((region_text != NULL
       && !uq_parse_region (region_option.key, region_text, uq_map_level (original, level), &region,
                            error))
      || (keep != NULL && !pin_rooms (keep, uq_map_edit_level (pinned, level), error)))
    return NULL;
  map = uq_reroll (request, pinned, level, region, NULL, error);
  if (map != NULL)
    restore_pins (uq_map_edit_level (map, level), uq_map_level (original, level));
  return map;
}

gboolean
uq_command_reroll (char **words, GError **error)
{
  g_auto (UqOutputFlags) output_flags = uq_output_flags_new ();
  g_autoptr (UqValues) own = uq_values_new ();
  g_autoptr (UqValues) values = uq_values_new ();
  UqFlagGroup groups[] = { { _ ("Options:"),
                             (const UqOption *const[]){ &keep_option, &region_option,
                                                        &generator_option, &uq_option_seed, NULL },
                             own },
                           UQ_OUTPUT_FLAG_GROUPS (&output_flags),
                           { 0 },
                           { 0 } };
  g_auto (UqArguments) arguments = { 0 };
  g_autofree char *seed = NULL;
  g_autoptr (UqValues) flags = uq_values_new ();
  g_autoptr (UqMap) original = NULL;
  g_autoptr (UqMap) map = NULL;
  UqGenerateRequest request = { .values = values };
  guint level;

  if (!uq_preview_arguments (&arguments, words, groups, 1 + UQ_N_OUTPUT_FLAG_GROUPS, error))
    return FALSE;
  if (arguments.wants_help)
    return uq_print_help (
        _ ("reroll INPUT [OPTION…] -o FILE"),
        _ ("Generates part of a map afresh. It also takes the generator’s own options."), groups);
  if (!uq_check_one_input (&arguments, error)
      || !uq_output_flags_check (&output_flags, &arguments, error)
      || !uq_find_generator (uq_option_text (&generator_option, own), &request.generator, error))
    return FALSE;
  original = uq_load_input (&arguments, &output_flags.input, error);
  if (original == NULL || !uq_output_flags_level (&output_flags, original, &level, error))
    return FALSE;

  if (uq_option_text (&generator_option, own) == NULL
      && uq_generator_find (original->recipe.generator) != NULL)
    request.generator = uq_generator_find (original->recipe.generator);
  if (request.generator == uq_generator_find (original->recipe.generator))
    uq_options_adopt (request.generator->options, values, original->recipe.options);
  groups[1 + UQ_N_OUTPUT_FLAG_GROUPS] = uq_generator_flags (&request, flags);
  if (!uq_arguments_parse (&arguments, words, groups, error))
    return FALSE;
  if (uq_values_get (flags, uq_option_rooms.key) != NULL
      || uq_values_get (flags, uq_option_map_size.key) != NULL
      || uq_values_get (flags, uq_option_levels.key) != NULL)
    return uq_fail (error, UQ_ERROR_USAGE,
                    _ ("A reroll keeps one level’s size and number of rooms, so it takes neither "
                       "--size nor --rooms nor --levels"));
  uq_options_adopt (request.generator->options, values, flags);
  request.seed = seed = uq_choose_seed (own);
  map = reroll (&request, original, level, own, error);
  if (map == NULL)
    uq_error_name_file (error, arguments.operands->pdata[0]);
  return map != NULL && uq_output_flags_write (&output_flags, &arguments, map, error);
}
