#include "model/key/uq-room-numbers.h"
#include "base/uq-dice.h"
#include "base/uq-error.h"
#include <glib/gi18n.h>
#include <string.h>

/* The dice parser reads numbers and ranges. It also reads rolls such as 2d4, which are refused. */
static gboolean
add_range (GArray *ranges, const char *word, GError **error)
{
  UqDice range;

  if (strpbrk (word, "dD") != NULL || !uq_dice_parse (word, &range, NULL))
    return uq_fail (error, UQ_ERROR_USAGE, _ ("“%s” is not a room’s number"), word);
  g_array_append_val (ranges, range);
  return TRUE;
}

GArray *
uq_room_numbers_parse (const char *text, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (text, ",; ", -1);
  g_autoptr (GArray) ranges = g_array_new (FALSE, FALSE, sizeof (UqDice));

  for (char **word = words; *word != NULL; word++)
    if (**word != '\0' && !add_range (ranges, *word, error))
      return NULL;
  /* A text without any number is parsed whole, to get the error message for it. */
  if (ranges->len == 0 && !add_range (ranges, text, error))
    return NULL;
  return g_steal_pointer (&ranges);
}

gboolean
uq_room_numbers_check (const char *text, GError **error)
{
  g_autoptr (GArray) ranges = uq_room_numbers_parse (text, error);

  return ranges != NULL;
}

static gboolean
add_rooms (GArray *rooms, int number, const UqLevel *level, GError **error)
{
  guint before = rooms->len;

  UQ_FOR_EACH_AREA (area, level)
    if (area->number == number && number > 0)
      g_array_append_vals (rooms, &area->id, 1);
  return rooms->len > before
         || uq_fail (error, UQ_ERROR_IMPOSSIBLE, _ ("There is no room %d"), number);
}

GArray *
uq_room_numbers_find (const char *text, const UqLevel *level, GError **error)
{
  g_autoptr (GArray) ranges = uq_room_numbers_parse (text, error);
  g_autoptr (GArray) rooms = g_array_new (FALSE, FALSE, sizeof (UqId));

  if (ranges == NULL)
    return NULL;
  UQ_FOR_EACH_IN (UqDice, range, ranges)
    for (int number = uq_dice_min (*range); number <= uq_dice_max (*range); number++)
      if (!add_rooms (rooms, number, level, error))
        return NULL;
  return g_steal_pointer (&rooms);
}

gboolean
uq_room_numbers_have (const GArray *ranges, const UqArea *area)
{
  UQ_FOR_EACH_IN (UqDice, range, ranges)
    if (area->number > 0 && area->number >= uq_dice_min (*range)
        && area->number <= uq_dice_max (*range))
      return TRUE;
  return FALSE;
}

char *
uq_room_numbers_spell (const GArray *areas, const UqLevel *level)
{
  GString *text = g_string_new (NULL);

  UQ_FOR_EACH_IN (UqId, id, areas)
    {
      const UqArea *area = uq_level_area (level, *id);

      if (area != NULL && area->number > 0)
        g_string_append_printf (text, "%s%d", text->len > 0 ? ", " : "", area->number);
    }
  return g_string_free (text, FALSE);
}
