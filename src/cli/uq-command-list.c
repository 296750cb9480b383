#include "cli/uq-arguments.h"
#include "cli/uq-commands.h"
#include "formats/uq-format.h"
#include "generate/uq-generator.h"
#include "model/records/uq-symbol-kinds.h"

#define ROW "%-15s %s\n"

static void
list_generators (void)
{
  for (const UqGenerator *const *generator = uq_generators; *generator != NULL; generator++)
    uq_print (ROW, (*generator)->id, _ ((*generator)->help));
}

static void
list_styles (void)
{
  for (guint i = 0; i < uq_styles ()->len; i++)
    {
      const UqStyle *style = g_ptr_array_index (uq_styles (), i);

      uq_print (ROW, style->id, style->label);
    }
  for (const char *const *problem = uq_styles_problems (); *problem != NULL; problem++)
    uq_complain (*problem);
}

static void
list_symbols (void)
{
  for (guint i = 0; i < uq_n_symbol_kinds; i++)
    uq_print (ROW, uq_symbol_kinds[i].id, _ (uq_symbol_kinds[i].label));
}

static void
list_formats (void)
{
  for (const UqFormat *const *format = uq_formats; *format != NULL; format++)
    uq_print ("%-15s %s (%s): %s\n", (*format)->id, _ ((*format)->label), (*format)->suffix,
              (*format)->read == NULL    ? _ ("written")
              : (*format)->write == NULL ? _ ("read")
                                         : _ ("read and written"));
}

gboolean
uq_command_list (char **words, GError **error)
{
  static const char *const ids[] = { "generators", "styles", "symbols", "formats", NULL };
  static void (*const lists[]) (void) = { list_generators, list_styles, list_symbols,
                                          list_formats };
  const UqFlagGroup no_groups = { 0 };
  g_auto (UqArguments) arguments = { 0 };
  int choice;

  if (!uq_arguments_parse (&arguments, words, &no_groups, error))
    return FALSE;
  if (arguments.wants_help)
    return uq_print_help ("list generators|styles|symbols|formats",
                          _ ("Prints one a line, its id first."), &no_groups);
  choice = arguments.operands->len == 1 && arguments.outputs->len == 0
               ? uq_find_id (ids, arguments.operands->pdata[0])
               : -1;
  if (choice < 0)
    return uq_fail (error, UQ_ERROR_USAGE,
                    _ ("Say what to list: generators, styles, symbols or formats"));
  lists[choice]();
  return TRUE;
}
