#include "base/uq-dice.h"

#include "base/uq-error.h"
#include "base/uq-limits.h"

#include <glib/gi18n.h>
#include <string.h>

static void
skip_spaces (const char **cursor)
{
  while (g_ascii_isspace (**cursor))
    (*cursor)++;
}

/* Skips spaces, and then @token if it comes next, in any case. Returns whether it did come next. */
static gboolean
accept (const char **cursor, const char *token)
{
  skip_spaces (cursor);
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

/* The value is capped just past the limit, so that a long row of digits cannot overflow. */
static gboolean
accept_number (const char **cursor, int *number)
{
  skip_spaces (cursor);
  if (!g_ascii_isdigit (**cursor))
    return FALSE;

  *number = 0;
  while (g_ascii_isdigit (**cursor))
    {
      *number = MIN (*number * 10 + (**cursor - '0'), UQ_MAX_AMOUNT + 1);
      (*cursor)++;
    }
  return TRUE;
}

static gboolean
accept_range_separator (const char **cursor)
{
  return accept_dash (cursor) || accept (cursor, "to") || accept (cursor, "..");
}

/* Reads what follows the "d" of "2d6+1". The count is in @dice already. */
static gboolean
accept_sides_and_bonus (const char **cursor, UqDice *dice)
{
  if (!accept_number (cursor, &dice->sides))
    return FALSE;
  if (dice->count <= 0 || dice->sides <= 0)
    return FALSE;

  if (accept (cursor, "+"))
    return accept_number (cursor, &dice->bonus);
  if (accept_dash (cursor))
    {
      if (!accept_number (cursor, &dice->bonus))
        return FALSE;
      dice->bonus = -dice->bonus;
    }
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
      understood = accept_sides_and_bonus (&cursor, &parsed);
    }
  else if (understood && accept_range_separator (&cursor))
    {
      int last = 0;

      understood = accept_number (&cursor, &last);
      if (understood && last < first)
        return uq_fail (error, UQ_ERROR_USAGE, _ ("The minimum, %d, is above the maximum, %d"),
                        first, last);
      parsed = (UqDice){ .count = 1, .sides = last - first + 1, .bonus = first - 1 };
    }

  skip_spaces (&cursor);
  if (!understood || *cursor != '\0')
    return uq_fail (error, UQ_ERROR_USAGE,
                    _ ("“%s” is not a number (4), a range (3-6) or dice (2d4+1)"), text);
  if (parsed.count > UQ_MAX_DICE)
    return uq_fail (error, UQ_ERROR_USAGE, _ ("Roll no more than %d dice"), UQ_MAX_DICE);
  if (uq_dice_max (parsed) > UQ_MAX_AMOUNT)
    return uq_fail (error, UQ_ERROR_USAGE, _ ("“%s” can give more than %d"), text, UQ_MAX_AMOUNT);
  *dice = parsed;
  return TRUE;
}
