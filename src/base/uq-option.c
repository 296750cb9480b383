#include "base/uq-option.h"

#include "base/uq-error.h"
#include "base/uq-limits.h"

#include <glib/gi18n.h>
#include <string.h>

/* The words come in pairs, so an even index means off and an odd one means on. */
static const char *const switch_words[] = { "off",  "on", "no", "yes", "false",
                                            "true", "0",  "1",  NULL };

int
uq_find_id (const char *const *ids, const char *id)
{
  for (int i = 0; ids[i] != NULL; i++)
    if (g_ascii_strcasecmp (ids[i], id) == 0)
      return i;
  return -1;
}

const UqOption *
uq_option_find (UqOptionTable table, const char *key)
{
  for (; *table != NULL; table++)
    if (g_str_equal ((*table)->key, key))
      return *table;
  return NULL;
}

static gboolean
parse_dice (const UqOption *option, const char *text, UqDice *dice, GError **error)
{
  if (!uq_dice_parse (text, dice, error))
    return FALSE;
  if (uq_dice_min (*dice) < option->min || uq_dice_max (*dice) > option->max)
    return uq_fail (error, UQ_ERROR_USAGE, _ ("“%s” must stay between %d and %d"), text,
                    option->min, option->max);
  return TRUE;
}

static gboolean
parse_size (const UqOption *option, const char *text, UqDice *width, UqDice *height, GError **error)
{
  g_auto (GStrv) sides =
      g_regex_split_simple ("\\s*[xX×*]\\s*", text, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);

  if (g_strv_length (sides) != 2)
    return uq_fail (error, UQ_ERROR_USAGE, _ ("“%s” is not a width and a height, such as 40x30"),
                    text);
  return parse_dice (option, sides[0], width, error)
         && parse_dice (option, sides[1], height, error);
}

/* Also rewrites @text so that the getters can read it: a decimal comma becomes a point, and a
 * percent sign is dropped. */
static gboolean
check_number (const UqOption *option, char *text, GError **error)
{
  g_autofree char *typed = g_strdup (text);
  char *end = NULL;
  double number = g_ascii_strtod (g_strdelimit (text, ",", '.'), &end);
  gboolean is_whole = strspn (text, "0123456789") == (gsize) (end - text);
  const char *rest = g_strchug (end);
  gboolean has_percent_sign = option->type == UQ_OPTION_PERCENT && g_str_equal (rest, "%");
  gboolean is_number = end != text && (*rest == '\0' || has_percent_sign);
  gboolean is_in_range = number >= option->min && number <= option->max;
  gboolean allows_fraction = option->type == UQ_OPTION_REAL;

  if (!is_number || !is_in_range || (!is_whole && !allows_fraction))
    return uq_fail (error, UQ_ERROR_USAGE,
                    allows_fraction ? _ ("“%s” is not a number from %d to %d")
                                    : _ ("“%s” is not a whole number from %d to %d"),
                    typed, option->min, option->max);
  *end = '\0';
  return TRUE;
}

static gboolean
check_color (const char *text, GError **error)
{
  const gsize n_digits = strlen ("rrggbb");

  if (text[0] != '#' || strlen (text + 1) != n_digits
      || strspn (text + 1, "0123456789abcdefABCDEF") != n_digits)
    return uq_fail (error, UQ_ERROR_USAGE, _ ("“%s” is not a colour such as #1a2b3c"), text);
  return TRUE;
}

static gboolean
fail_choice (const char *text, const char *const *choices, GError **error)
{
  g_autofree char *list = g_strjoinv (", ", (char **) choices);

  return uq_fail (error, UQ_ERROR_USAGE, _ ("“%s” is not one of: %s"), text, list);
}

/* May rewrite @text in place; see check_number(). */
static gboolean
check_value (const UqOption *option, char *text, GError **error)
{
  UqDice width, height;

  switch (option->type)
    {
    case UQ_OPTION_INTEGER:
    case UQ_OPTION_PERCENT:
    case UQ_OPTION_REAL:
      return check_number (option, text, error);
    case UQ_OPTION_DICE:
      return parse_dice (option, text, &width, error);
    case UQ_OPTION_SIZE:
      return parse_size (option, text, &width, &height, error);
    case UQ_OPTION_SWITCH:
      if (uq_find_id (switch_words, text) < 0)
        return fail_choice (text, (const char *const[]){ "on", "off", NULL }, error);
      return TRUE;
    case UQ_OPTION_CHOICE:
      if (uq_find_id (option->choices, text) < 0)
        return fail_choice (text, option->choices, error);
      return TRUE;
    case UQ_OPTION_COLOR:
      return check_color (text, error);
    case UQ_OPTION_TEXT:
    case UQ_OPTION_NOTATION:
    case UQ_OPTION_VERBATIM:
      return option->check == NULL || option->check (text, error);
    default:
      g_assert_not_reached ();
    }
}

static gboolean
means_unset (const UqOption *option, const char *text)
{
  if (option->type == UQ_OPTION_VERBATIM || option->default_text != NULL)
    return FALSE;
  return *text == '\0' || g_ascii_strcasecmp (text, "auto") == 0;
}

gboolean
uq_option_set (const UqOption *option, UqValues *values, const char *text, GError **error)
{
  g_autofree char *value = g_utf8_make_valid (text, -1);

  if (option->type != UQ_OPTION_VERBATIM)
    g_strstrip (value);
  if (means_unset (option, value))
    {
      uq_values_set (values, option->key, NULL);
      return TRUE;
    }

  if (option->type != UQ_OPTION_NOTATION && !uq_text_check_length (value, error))
    return FALSE;
  if (!check_value (option, value, error))
    return FALSE;
  uq_values_set (values, option->key, value);
  return TRUE;
}

void
uq_options_adopt (UqOptionTable table, UqValues *values, const UqValues *source)
{
  for (; *table != NULL; table++)
    {
      const char *text = uq_values_get (source, (*table)->key);

      if (text != NULL)
        uq_option_set (*table, values, text, NULL);
    }
}

const char *
uq_option_text (const UqOption *option, const UqValues *values)
{
  const char *text = uq_values_get (values, option->key);

  return text != NULL ? text : option->default_text;
}

double
uq_option_real (const UqOption *option, const UqValues *values)
{
  return g_ascii_strtod (uq_option_text (option, values), NULL);
}

int
uq_option_integer (const UqOption *option, const UqValues *values)
{
  return (int) uq_option_real (option, values);
}

gboolean
uq_option_switch (const UqOption *option, const UqValues *values)
{
  return uq_find_id (switch_words, uq_option_text (option, values)) % 2 == 1;
}

int
uq_option_choice (const UqOption *option, const UqValues *values)
{
  return uq_find_id (option->choices, uq_option_text (option, values));
}

UqColor
uq_option_color (const UqOption *option, const UqValues *values)
{
  const char *digits = uq_option_text (option, values) + strlen ("#");
  guint64 rgb = g_ascii_strtoull (digits, NULL, 16);

  return (UqColor){
    .red = (double) (rgb >> 16) / 255,
    .green = (double) ((rgb >> 8) & 0xff) / 255,
    .blue = (double) (rgb & 0xff) / 255,
    .alpha = 1,
  };
}

UqDice
uq_option_dice (const UqOption *option, const UqValues *values)
{
  UqDice dice = { 0 };

  uq_dice_parse (uq_option_text (option, values), &dice, NULL);
  return dice;
}

void
uq_option_size (const UqOption *option, const UqValues *values, UqDice *width, UqDice *height)
{
  parse_size (option, uq_option_text (option, values), width, height, NULL);
}
