#include "base/uq-dice.h"

#include "base/uq-error.h"
#include "base/uq-limits.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
accept (const char **cursor, const char *token)
{
  while (g_ascii_isspace (**cursor))
    (*cursor)++;
  if (g_ascii_strncasecmp (*cursor, token, strlen (token)) != 0)
    return FALSE;
  *cursor += strlen (token);
  return TRUE;
}

/* Word processors turn a typed hyphen into any of these. */
static gboolean
accept_dash (const char **cursor)
{
  return accept (cursor, "-") || accept (cursor, "–") || accept (cursor, "−");
}

/* Stops counting just past the limit, so that no number overflows. */
static gboolean
accept_number (const char **cursor, int *number)
{
  if (!accept (cursor, "") || !g_ascii_isdigit (**cursor))
    return FALSE;
  for (*number = 0; g_ascii_isdigit (**cursor); (*cursor)++)
    *number = MIN (*number * 10 + (**cursor - '0'), UQ_MAX_AMOUNT + 1);
  return TRUE;
}

gboolean
uq_dice_parse (const char *text, UqDice *dice, GError **error)
{
  const char *cursor = text;
  int first = 1;
  gboolean understood = accept_number (&cursor, &first);
  UqDice parsed = { .bonus = first };

  if (accept (&cursor, "d"))
    {
      parsed = (UqDice){ .count = first };
      understood = accept_number (&cursor, &parsed.sides) && parsed.count > 0 && parsed.sides > 0;
      if (understood && accept (&cursor, "+"))
        understood = accept_number (&cursor, &parsed.bonus);
      else if (understood && accept_dash (&cursor))
        {
          understood = accept_number (&cursor, &parsed.bonus);
          parsed.bonus = -parsed.bonus;
        }
    }
  else if (understood
           && (accept_dash (&cursor) || accept (&cursor, "to") || accept (&cursor, "..")))
    {
      int last = 0;

      understood = accept_number (&cursor, &last);
      if (understood && last < first)
        return uq_fail (error, UQ_ERROR_USAGE, _ ("The minimum, %d, is above the maximum, %d"),
                        first, last);
      parsed = (UqDice){ 1, last - first + 1, first - 1 };
    }

  if (!understood || !accept (&cursor, "") || *cursor != '\0')
    return uq_fail (error, UQ_ERROR_USAGE,
                    _ ("“%s” is not a number (4), a range (3-6) or dice (2d4+1)"), text);
  if (parsed.count > UQ_MAX_DICE)
    return uq_fail (error, UQ_ERROR_USAGE, _ ("Roll no more than %d dice"), UQ_MAX_DICE);
  if (uq_dice_max (parsed) > UQ_MAX_AMOUNT)
    return uq_fail (error, UQ_ERROR_USAGE, _ ("“%s” can give more than %d"), text, UQ_MAX_AMOUNT);
  *dice = parsed;
  return TRUE;
}
