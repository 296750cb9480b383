#include "cli/uq-arguments.h"
#include "cli/uq-commands.h"
#include "formats/uq-format.h"
#include "generate/rules/uq-system-files.h"
#include "generate/uq-generator.h"
#include "model/records/uq-symbol-kinds.h"

#define ROW_FORMAT "%-15s %s\n"

static void
list_generators (void)
{
  for (const UqGenerator *const *generator = uq_generators; *generator != NULL; generator++)
    uq_print (ROW_FORMAT, (*generator)->id, _ ((*generator)->help));
}

static void
list_styles (void)
{
  for (guint i = 0; i < uq_styles ()->len; i++)
    {
      const UqStyle *style = g_ptr_array_index (uq_styles (), i);

      uq_print (ROW_FORMAT, style->id, style->label);
    }
  for (const char *const *problem = uq_styles_problems (); *problem != NULL; problem++)
    uq_complain (*problem);
}

static void
list_symbols (void)
{
  for (guint i = 0; i < uq_n_symbol_kinds; i++)
    uq_print (ROW_FORMAT, uq_symbol_kinds[i].id, _ (uq_symbol_kinds[i].label));
}

static const char *
describe_support (const UqFormat *format)
{
  if (format->read == NULL)
    return _ ("written");
  if (format->write == NULL)
    return _ ("read");
  return _ ("read and written");
}

static void
list_formats (void)
{
  for (const UqFormat *const *format = uq_formats; *format != NULL; format++)
    uq_print ("%-15s %s (%s): %s\n", (*format)->id, _ ((*format)->label), (*format)->suffix,
              describe_support (*format));
}

static void
list_systems (void)
{
  g_auto (GStrv) ids = NULL;
  g_auto (GStrv) names = NULL;
  g_autoptr (GError) error = NULL;

  uq_system_list (&ids, &names);
  for (guint i = 0; ids[i] != NULL; i++)
    {
      uq_print (ROW_FORMAT, ids[i], _ (names[i]));
      if (error == NULL && uq_system_get (ids[i], &error) == NULL)
        uq_complain (error->message);
    }
}

gboolean
uq_command_list (char **words, GError **error)
{
  static const char *const ids[] = {
    "generators", "styles", "symbols", "formats", "systems", NULL
  };
  static void (*const lists[]) (void) = { list_generators, list_styles, list_symbols, list_formats,
                                          list_systems };
  const UqFlagGroup no_groups = { 0 };
  g_auto (UqArguments) arguments = { 0 };
  int choice = -1;

  if (!uq_arguments_parse (&arguments, words, &no_groups, error))
    return FALSE;
  if (arguments.wants_help)
    return uq_print_help ("list generators|styles|symbols|formats|systems",
                          _ ("Prints one a line, its id first."), &no_groups);
  if (arguments.operands->len == 1 && arguments.outputs->len == 0)
    choice = uq_find_id (ids, arguments.operands->pdata[0]);
  if (choice < 0)
    return uq_fail (error, UQ_ERROR_USAGE,
                    _ ("Say what to list: generators, styles, symbols, formats or systems"));
  lists[choice]();
  return TRUE;
}
