#include "cli/uq-arguments.h"

#include "base/uq-error.h"
#include "base/uq-text-file.h"

#include <glib/gi18n.h>
#include <glib/gprintf.h>
#include <string.h>

/* The layout of --help, in columns. */
enum
{
  FLAG_WIDTH = 26,
  HELP_INDENT = 2 + FLAG_WIDTH + 1
};

void
uq_print (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_vprintf (format, arguments);
  va_end (arguments);
}

void
uq_complain (const char *message)
{
  g_fprintf (stderr, "underquill-cli: %s\n", message);
}

void
uq_arguments_clear (UqArguments *self)
{
  g_clear_pointer (&self->operands, g_ptr_array_unref);
  g_clear_pointer (&self->outputs, g_ptr_array_unref);
}

/* Finds the option called @key, and sets @values to where its group stores values. */
static const UqOption *
find_flag (const UqFlagGroup *groups, const char *key, UqValues **values)
{
  for (; groups->table != NULL; groups++)
    {
      const UqOption *option = uq_option_find (groups->table, key);

      *values = groups->values;
      if (option != NULL)
        return option;
    }
  return NULL;
}

static gboolean
takes_file (const UqOption *option)
{
  return option->type == UQ_OPTION_NOTATION;
}

static gboolean
is_choice (const UqOption *option, const char *word)
{
  return option->choices != NULL && uq_find_id (option->choices, word) >= 0;
}

static gboolean
set_flag_from_file (const UqOption *option, UqValues *values, const char *path, GError **error)
{
  g_autofree char *text = uq_text_file_read (path, error);

  if (text == NULL || !option->check (text, error) || !uq_option_set (option, values, text, error))
    {
      uq_error_name_file (error, path);
      return FALSE;
    }
  return TRUE;
}

static gboolean
set_flag (const UqOption *option, UqValues *values, const char *word, GError **error)
{
  if (values == NULL)
    return TRUE;
  if (takes_file (option) && !is_choice (option, word))
    return set_flag_from_file (option, values, word, error);
  if (!uq_option_set (option, values, word, error))
    {
      g_prefix_error (error, "--%s: ", option->key);
      return FALSE;
    }
  return TRUE;
}

/* Whether @word, which may be NULL, is a value for the switch @option, such as "on". */
static gboolean
is_switch_word (const UqOption *option, const char *word)
{
  g_autoptr (UqValues) scratch = uq_values_new ();

  return word != NULL && uq_option_set (option, scratch, word, NULL);
}

/* Splits "--key", "--key=value", "-o", "-ovalue" or "-o=value". Returns the key, and points @value
 * into @word, or sets it to NULL if the word has no value. */
static char *
split_flag (const char *word, const char **value)
{
  const char *rest = word + 2; /* after "--" or "-o" */
  const char *equals = strchr (word, '=');

  if (g_str_has_prefix (word, "-o"))
    {
      if (*rest == '\0')
        *value = NULL;
      else if (*rest == '=')
        *value = rest + 1;
      else
        *value = rest;
      return g_strdup ("output");
    }
  *value = equals != NULL ? equals + 1 : NULL;
  return g_strndup (rest, strcspn (rest, "="));
}

/* Finds the switch that a @key such as "no-grid" turns off. */
static const UqOption *
find_negated_switch (const UqFlagGroup *groups, const char *key, UqValues **values)
{
  const UqOption *option;

  if (!g_str_has_prefix (key, "no-"))
    return NULL;
  option = find_flag (groups, key + strlen ("no-"), values);
  if (option == NULL || option->type != UQ_OPTION_SWITCH)
    return NULL;
  return option;
}

/* Parses the flag that @words points at. If its value is the next word, moves @words on to that. */
static gboolean
parse_flag (UqArguments *self, char ***words, const UqFlagGroup *groups, GError **error)
{
  const char *word = (*words)[0];
  const char *next_word = (*words)[1];
  const char *value = NULL;
  g_autofree char *key = split_flag (word, &value);
  UqValues *values = NULL;
  const UqOption *option = find_flag (groups, key, &values);
  gboolean has_flag_prefix = g_str_has_prefix (word, "--") || g_str_has_prefix (word, "-o");
  gboolean is_known = option != NULL || g_str_equal (key, "output");
  gboolean is_switch = option != NULL && option->type == UQ_OPTION_SWITCH;

  if (has_flag_prefix && option == NULL && value == NULL)
    {
      const UqOption *negated = find_negated_switch (groups, key, &values);

      if (negated != NULL)
        return set_flag (negated, values, "off", error);
    }
  if (!has_flag_prefix || !is_known)
    return uq_fail (error, UQ_ERROR_USAGE, _ ("There is no option %s here"), word);

  if (value == NULL && is_switch && !is_switch_word (option, next_word))
    value = "on";
  if (value == NULL)
    {
      if (next_word == NULL)
        return uq_fail (error, UQ_ERROR_USAGE, _ ("%s needs a value"), word);
      value = next_word;
      (*words)++;
    }

  if (option != NULL)
    return set_flag (option, values, value, error);
  g_ptr_array_add (self->outputs, (gpointer) value);
  return TRUE;
}

gboolean
uq_arguments_parse (UqArguments *self, char **words, const UqFlagGroup *groups, GError **error)
{
  gboolean flags_ended = FALSE;

  uq_arguments_clear (self);
  *self = (UqArguments){ .operands = g_ptr_array_new (), .outputs = g_ptr_array_new () };
  for (; *words != NULL; words++)
    {
      char *word = *words;
      gboolean looks_like_flag = word[0] == '-' && word[1] != '\0';

      if (flags_ended || !looks_like_flag)
        g_ptr_array_add (self->operands, word);
      else if (g_str_equal (word, "--"))
        flags_ended = TRUE;
      else if (g_str_equal (word, "--help") || g_str_equal (word, "-h"))
        self->wants_help = TRUE;
      else if (!parse_flag (self, &words, groups, error))
        return FALSE;
    }
  return TRUE;
}

static char *
describe_value (const UqOption *option)
{
  static const char *const placeholders[] = {
    [UQ_OPTION_INTEGER] = "N",    [UQ_OPTION_PERCENT] = "PERCENT", [UQ_OPTION_REAL] = "NUMBER",
    [UQ_OPTION_DICE] = "N",       [UQ_OPTION_SIZE] = "WxH",        [UQ_OPTION_SWITCH] = "[on|off]",
    [UQ_OPTION_CHOICE] = "",      [UQ_OPTION_COLOR] = "#RRGGBB",   [UQ_OPTION_TEXT] = "TEXT",
    [UQ_OPTION_VERBATIM] = "TEXT"
  };
  g_autofree char *choices =
      option->choices != NULL ? g_strjoinv ("|", (char **) option->choices) : NULL;

  if (takes_file (option))
    return choices != NULL ? g_strconcat (choices, "|FILE", NULL) : g_strdup ("FILE");
  return g_strdup (choices != NULL ? choices : placeholders[option->type]);
}

static void
print_flag_help (const UqOption *option, gboolean shows_default)
{
  g_autofree char *value = describe_value (option);
  g_autofree char *flag = g_strdup_printf ("--%s %s", option->key, value);

  /* A flag that is too long for its column has its help on the next line. */
  if (strlen (flag) > FLAG_WIDTH)
    uq_print ("  %s\n%*s", flag, HELP_INDENT, "");
  else
    uq_print ("  %-*s ", FLAG_WIDTH, flag);
  uq_print ("%s", _ (option->help));
  if (option->default_text != NULL && shows_default)
    uq_print (_ (" (default: %s)"), option->default_text);
  uq_print ("\n");
}

gboolean
uq_print_help (const char *usage, const char *summary, const UqFlagGroup *groups)
{
  uq_print (_ ("Usage: underquill-cli %s\n\n%s\n"), usage, summary);
  for (const UqFlagGroup *group = groups; group->table != NULL; group++)
    {
      uq_print ("\n%s\n", group->heading);
      for (UqOptionTable row = group->table; *row != NULL; row++)
        print_flag_help (*row, group->shows_defaults);
    }
  return TRUE;
}
