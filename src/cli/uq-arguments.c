#include "cli/uq-arguments.h"

#include "base/uq-error.h"
#include "base/uq-text-file.h"

#include <glib/gi18n.h>
#include <glib/gprintf.h>
#include <string.h>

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
set_flag (const UqOption *option, UqValues *values, const char *word, GError **error)
{
  g_autofree char *text = NULL;

  if (values == NULL)
    return TRUE;
  if (!takes_file (option) || (option->choices != NULL && uq_find_id (option->choices, word) >= 0))
    {
      if (uq_option_set (option, values, word, error))
        return TRUE;
      g_prefix_error (error, "--%s: ", option->key);
      return FALSE;
    }
  text = uq_text_file_read (word, error);
  if (text != NULL && option->check (text, error) && uq_option_set (option, values, text, error))
    return TRUE;
  uq_error_name_file (error, word);
  return FALSE;
}

static gboolean
is_switch_word (const UqOption *option, const char *word)
{
  g_autoptr (UqValues) scratch = uq_values_new ();

  return word != NULL && uq_option_set (option, scratch, word, NULL);
}

/* Moves @words past the flag's value, if that is a word of its own. */
static gboolean
parse_flag (UqArguments *self, char ***words, const UqFlagGroup *groups, GError **error)
{
  const char *word = **words;
  gboolean is_short = g_str_has_prefix (word, "-o");
  const char *equals = strchr (word, '=');
  g_autofree char *key =
      is_short ? g_strdup ("output") : g_strndup (word + 2, strcspn (word + 2, "="));
  const char *value = is_short         ? (word[2] != '\0' ? word + 2 + (word[2] == '=') : NULL)
                      : equals != NULL ? equals + 1
                                       : NULL;
  UqValues *values = NULL;
  const UqOption *option = find_flag (groups, key, &values);
  const UqOption *negated =
      option == NULL && g_str_has_prefix (key, "no-") ? find_flag (groups, key + 3, &values) : NULL;

  if (negated != NULL && negated->type == UQ_OPTION_SWITCH && value == NULL)
    return set_flag (negated, values, "off", error);
  if (!is_short && (word[1] != '-' || (option == NULL && !g_str_equal (key, "output"))))
    return uq_fail (error, UQ_ERROR_USAGE, _ ("There is no option %s here"), word);
  if (value == NULL && option != NULL && option->type == UQ_OPTION_SWITCH
      && !is_switch_word (option, (*words)[1]))
    value = "on";
  if (value == NULL && (*words)[1] == NULL)
    return uq_fail (error, UQ_ERROR_USAGE, _ ("%s needs a value"), word);
  if (value == NULL)
    value = *++*words;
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
  *self = (UqArguments){ g_ptr_array_new (), g_ptr_array_new (), FALSE };
  for (; *words != NULL; words++)
    {
      if (flags_ended || **words != '-' || (*words)[1] == '\0')
        g_ptr_array_add (self->operands, *words);
      else if (g_str_equal (*words, "--"))
        flags_ended = TRUE;
      else if (g_str_equal (*words, "--help") || g_str_equal (*words, "-h"))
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

gboolean
uq_print_help (const char *usage, const char *summary, const UqFlagGroup *groups)
{
  uq_print (_ ("Usage: underquill-cli %s\n\n%s\n"), usage, summary);
  for (; groups->table != NULL; groups++)
    {
      uq_print ("\n%s\n", groups->heading);
      for (UqOptionTable row = groups->table; *row != NULL; row++)
        {
          g_autofree char *value = describe_value (*row);
          g_autofree char *flag = g_strdup_printf ("--%s %s", (*row)->key, value);

          uq_print (strlen (flag) > 26 ? "  %s\n%29s%s" : "  %-26s %.0s%s", flag, "",
                    _ ((*row)->help));

          if ((*row)->default_text != NULL && groups->shows_defaults)
            uq_print (_ (" (default: %s)"), (*row)->default_text);
          uq_print ("\n");
        }
    }
  return TRUE;
}
