#include "cli/uq-places.h"

#include "base/uq-dice.h"
#include "base/uq-error.h"

#include <glib/gi18n.h>
#include <string.h>

/* X and Y have up to five digits and may be negative. W and H are from 1 to 9999. */
#define COORDINATE_PATTERN "(-?\\d{1,5})[,; ]+"
#define LENGTH_PATTERN "0*([1-9]\\d{0,3})"
#define REGION_PATTERN                                                                             \
  "^" COORDINATE_PATTERN COORDINATE_PATTERN LENGTH_PATTERN "\\s*[xX×,]\\s*" LENGTH_PATTERN "$"

/* Splitting a text that matches gives the empty text before the match, and then the groups. */
enum
{
  PART_X = 1,
  PART_Y,
  PART_WIDTH,
  PART_HEIGHT
};

static int
parse_integer (const char *digits)
{
  return (int) g_ascii_strtoll (digits, NULL, 10);
}

gboolean
uq_parse_region (const char *flag, const char *text, const UqLevel *level, UqRect *region,
                 GError **error)
{
  g_auto (GStrv) parts =
      g_regex_split_simple (REGION_PATTERN, text, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);

  if (g_strv_length (parts) <= PART_HEIGHT)
    return uq_fail (error, UQ_ERROR_USAGE, _ ("--%s: “%s” is not X,Y,WxH, such as 4,2,20x12"), flag,
                    text);
  region->x = level->bounds.x + parse_integer (parts[PART_X]);
  region->y = level->bounds.y + parse_integer (parts[PART_Y]);
  region->width = parse_integer (parts[PART_WIDTH]);
  region->height = parse_integer (parts[PART_HEIGHT]);
  return TRUE;
}

static gboolean
add_rooms (GArray *rooms, const char *flag, const char *word, const UqLevel *level, GError **error)
{
  UqDice numbers;

  /* The dice parser reads numbers and ranges. It also reads rolls such as 2d4, which are refused.
   */
  if (strpbrk (word, "dD") != NULL || !uq_dice_parse (word, &numbers, NULL))
    return uq_fail (error, UQ_ERROR_USAGE, _ ("--%s: “%s” is not a room’s number"), flag, word);
  for (int number = uq_dice_min (numbers); number <= uq_dice_max (numbers); number++)
    {
      guint before = rooms->len;

      UQ_FOR_EACH_AREA (area, level)
        if (area->number == number && number > 0)
          g_array_append_vals (rooms, &area->id, 1);
      if (rooms->len == before)
        return uq_fail (error, UQ_ERROR_IMPOSSIBLE, _ ("--%s: There is no room %d"), flag, number);
    }
  return TRUE;
}

GArray *
uq_parse_rooms (const char *flag, const char *text, const UqLevel *level, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (text, ",; ", -1);
  g_autoptr (GArray) rooms = g_array_new (FALSE, FALSE, sizeof (UqId));

  for (char **word = words; *word != NULL; word++)
    if (**word != '\0' && !add_rooms (rooms, flag, *word, level, error))
      return NULL;
  /* A text without any number is parsed whole, to get the error message for it. */
  if (rooms->len == 0 && !add_rooms (rooms, flag, text, level, error))
    return NULL;
  return g_steal_pointer (&rooms);
}
