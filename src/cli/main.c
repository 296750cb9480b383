#include "base/uq-error.h"
#include "base/uq-locale.h"
#include "base/uq-posix.h"
#include "cli/uq-arguments.h"
#include "cli/uq-commands.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

enum
{
  EXIT_DONE,
  EXIT_JOB_FAILED,
  EXIT_WRONG_USAGE
};

static const struct
{
  const char *name;
  const char *summary;
  gboolean (*run) (char **words, GError **error);
} commands[] = {
  { "generate", N_ ("Make a new map"), uq_command_generate },
  { "export", N_ ("Write a map in another format"), uq_command_export },
  { "reroll", N_ ("Keep some rooms and generate the rest afresh"), uq_command_reroll },
  { "add-level", N_ ("Generate a further level from a map’s stairs"), uq_command_add_level },
  { "restock", N_ ("Fill the rooms anew, without redrawing them"), uq_command_restock },
  { "info", N_ ("Print a map’s figures and its key"), uq_command_info },
  { "check", N_ ("Look for rooms that cannot be reached, and other faults"), uq_command_check },
  { "thumbnail", N_ ("Write a small picture for a file manager"), uq_command_thumbnail },
  { "list", N_ ("List generators, styles, symbols, formats or game systems"), uq_command_list },
};

static void
print_help (void)
{
  const UqFlagGroup no_groups = { 0 };

  uq_print_help (_ ("COMMAND [OPTION…]"),
                 _ ("Makes and converts dungeon maps. Each command has its own --help."),
                 &no_groups);
  uq_print ("\n");
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    uq_print ("  %-10s %s\n", commands[i].name, _ (commands[i].summary));
}

static gboolean
run (char **words, GError **error)
{
  static const char *const help_words[] = { "--help", "-h", "help", NULL };
  const char *name = words[0];

  if (name == NULL)
    return uq_fail (error, UQ_ERROR_USAGE,
                    _ ("Give a command; “underquill-cli --help” lists them"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i].name))
      return commands[i].run (words + 1, error);
  if (g_str_equal (name, "--version"))
    {
      uq_print ("underquill-cli %s\n", UQ_VERSION);
      return TRUE;
    }
  if (g_strv_contains (help_words, name))
    {
      print_help ();
      return TRUE;
    }
  return uq_fail (error, UQ_ERROR_USAGE, _ ("There is no command “%s”"), name);
}

/* Returns FALSE if anything could not be written to standard output. */
static gboolean
flush_output (void)
{
  return fflush (stdout) == 0 && !ferror (stdout);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  uq_locale_set_up ();
  uq_posix_survive_file_size_limit ();

  if (run (argv + 1, &error) && flush_output ())
    return EXIT_DONE;

  /* If there is no GError, it was the output that failed. */
  uq_complain (error != NULL ? error->message : g_strerror (errno));
  if (!g_error_matches (error, UQ_ERROR, UQ_ERROR_USAGE))
    return EXIT_JOB_FAILED;
  uq_complain (_ ("--help after a command lists its options"));
  return EXIT_WRONG_USAGE;
}
