#include "cli/uq-places.h"

#include "base/uq-dice.h"
#include "base/uq-error.h"

#include <glib/gi18n.h>
#include <string.h>

gboolean
uq_parse_region (const char *flag, const char *text, const UqLevel *level, UqRect *region,
                 GError **error)
{
  g_auto (GStrv) parts = g_regex_split_simple (
      "^(-?\\d{1,5})[,; ]+(-?\\d{1,5})[,; ]+0*([1-9]\\d{0,3})\\s*[xX×,]\\s*0*([1-9]\\d{0,3})$",
      text, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
  int numbers[4];

  if (g_strv_length (parts) < 5)
    return uq_fail (error, UQ_ERROR_USAGE, _ ("--%s: “%s” is not X,Y,WxH, such as 4,2,20x12"), flag,
                    text);
  for (int i = 0; i < 4; i++)
    numbers[i] = (int) g_ascii_strtoll (parts[i + 1], NULL, 10);
  *region = (UqRect){ level->bounds.x + numbers[0], level->bounds.y + numbers[1], numbers[2],
                      numbers[3] };
  return TRUE;
}

static gboolean
add_rooms (GArray *rooms, const char *flag, const char *word, const UqLevel *level, GError **error)
{
  UqDice numbers;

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
  if (rooms->len == 0 && !add_rooms (rooms, flag, text, level, error))
    return NULL;
  return g_steal_pointer (&rooms);
}
