/* Writes help/C/options.page from the generators' option tables. */

#include "generate/uq-generator.h"

#include <stdio.h>

#define HEAD                                                                                       \
  "<!-- make-options-page.c writes this page from the option tables. Change those instead. -->\n"  \
  "<page xmlns=\"http://projectmallard.org/1.0/\" type=\"topic\" id=\"options\">\n"                \
  "  <info>\n"                                                                                     \
  "    <link type=\"guide\" xref=\"index\" group=\"options\"/>\n"                                  \
  "    <desc>What the rows of the Generate page do.</desc>\n"                                      \
  "  </info>\n"                                                                                    \
  "  <title>Each layout’s options</title>\n"                                                     \
  "  <p>Rows that are marked with * are under <gui>More Options</gui>.</p>\n"

/* Like printf(), with the arguments escaped as XML. */
G_GNUC_PRINTF (2, 3)

static void
append_markup (GString *page, const char *format, ...)
{
  g_autofree char *markup = NULL;
  va_list arguments;

  va_start (arguments, format);
  markup = g_markup_vprintf_escaped (format, arguments);
  va_end (arguments);
  g_string_append (page, markup);
}

static void
append_option (GString *page, const UqOption *option)
{
  append_markup (page, "      <tr><td><p><gui>%s</gui>%s</p></td>\n", option->label,
                 option->advanced ? " *" : "");
  append_markup (page, "        <td><p>%s.", option->help);
  if (option->choice_labels != NULL)
    {
      g_autofree char *choices = g_strjoinv (", ", (char **) option->choice_labels);

      append_markup (page, " Choices: %s.", choices);
    }
  g_string_append (page, "</p></td></tr>\n");
}

static void
append_generator (GString *page, const UqGenerator *generator)
{
  append_markup (page, "  <section id=\"%s\">\n", generator->id);
  append_markup (page, "    <title>%s</title>\n", generator->label);
  append_markup (page, "    <p>%s.</p>\n", generator->help);
  g_string_append (page, "    <table rules=\"rows\">\n");
  for (UqOptionTable option = generator->options; *option != NULL; option++)
    append_option (page, *option);
  g_string_append (page, "    </table>\n  </section>\n");
}

/* With a path it writes the page there, and without one to standard output. */
int
main (int argc, char **argv)
{
  g_autoptr (GString) page = g_string_new (HEAD);
  g_autoptr (GError) error = NULL;

  for (const UqGenerator *const *generator = uq_generators; *generator != NULL; generator++)
    append_generator (page, *generator);
  g_string_append (page, "</page>\n");

  if (argc < 2)
    return fputs (page->str, stdout) == EOF;
  if (g_file_set_contents (argv[1], page->str, -1, &error))
    return 0;
  g_printerr ("%s\n", error->message);
  return 1;
}
