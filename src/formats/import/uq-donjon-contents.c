#include "formats/import/uq-donjon-contents.h"

#include "base/uq-limits.h"
#include "model/adventure/uq-tokens.h"
#include "model/analysis/uq-survey.h"
#include "model/figures/uq-flat.h"

#include <string.h>

enum
{
  MOST_GROUPS = 8,    /* of one line of monsters */
  LONGEST_NAME = 60,  /* bytes; anything longer before a colon is no name */
  MOST_TOKENS = 50000 /* on the level; further monsters become plain features */
};

/* donjon parts a thing from what it holds with this line. */
#define DIVIDER "--"

static void
append_text (GString *line, const char *text)
{
  g_auto (GStrv) parts = NULL;

  if (text == NULL || g_str_equal (text, DIVIDER))
    return;
  parts = g_strsplit (text, "\n", -1);
  for (char **part = parts; *part != NULL; part++)
    if (*g_strstrip (*part) != '\0')
      {
        gboolean starts_sentence =
            part == parts && line->len > 0 && line->str[line->len - 1] != '.';

        g_string_append_printf (line, "%s%s%s", starts_sentence ? "." : "",
                                line->len > 0 ? " " : "", *part);
      }
}

char *
uq_donjon_join_texts (const UqJson *parent, const char *key)
{
  json_t *value = uq_json_member (parent, key).value;
  GString *line = g_string_new (NULL);

  append_text (line, json_string_value (value));
  for (gsize i = 0; i < json_array_size (value); i++)
    append_text (line, json_string_value (json_array_get (value, i)));
  return g_string_free (line, FALSE);
}

/* A line such as "Falling Cage Trap: DC 15 to find" has its name before the colon. */
static void
put_line (UqLevel *level, UqContent content, const char *line)
{
  const char *colon = strstr (line, ": ");
  g_autofree char *name =
      colon != NULL && colon - line <= LONGEST_NAME ? g_strndup (line, colon - line) : NULL;

  content.count = 1;
  content.name = name;
  content.text = name != NULL ? colon + strlen (": ") : line;
  if (*line != '\0')
    uq_store_put (&level->contents, &content);
}

/* The line is such as "Goblin Boss (cr 1, mm 166) and 2 x Goblin (cr 1/4); medium, 250 xp". */
static void
put_monsters (UqLevel *level, UqId room, const char *line)
{
  g_auto (GStrv) halves = g_strsplit (line, ";", 2);
  g_auto (GStrv) groups = g_strsplit (halves[0] != NULL ? halves[0] : "", " and ", MOST_GROUPS);

  for (char **group = groups; *group != NULL; group++)
    {
      UqContent content = { .kind = UQ_CONTENT_CREATURE, .area = room, .count = 1 };
      char *name = *group;
      guint64 count = g_ascii_strtoull (*group, &name, 10);
      gboolean is_counted = count > 0 && count <= UQ_MAX_GROUP && g_str_has_prefix (name, " x ");
      g_autoptr (GString) text = g_string_new (NULL);
      char *bracket;

      name = is_counted ? name + strlen (" x ") : *group;
      bracket = strstr (name, " (");
      if (bracket != NULL)
        {
          g_string_append (text, bracket + 1);
          *bracket = '\0';
        }
      if (group == groups && halves[1] != NULL)
        g_string_append_printf (text, "%s%s", text->len > 0 ? "; " : "", g_strstrip (halves[1]));
      content.count = is_counted ? (int) count : 1;
      content.name = name;
      content.text = text->str;
      uq_store_put (&level->contents, &content);
    }
}

/* The list starts with the monsters, and goes on with what they have. */
static void
read_monsters (UqLevel *level, UqId room, const UqJson *detail)
{
  json_t *value = uq_json_member (detail, "monster").value;
  g_autoptr (GString) monsters = g_string_new (NULL);
  g_autoptr (GString) rest = g_string_new (NULL);
  UqContent more = { .kind = UQ_CONTENT_FEATURE, .area = room };

  append_text (monsters,
               json_string_value (json_is_array (value) ? json_array_get (value, 0) : value));
  for (gsize i = 1; i < json_array_size (value); i++)
    append_text (rest, json_string_value (json_array_get (value, i)));
  put_monsters (level, room, monsters->str);
  if (g_str_has_prefix (rest->str, "Treasure"))
    more.kind = UQ_CONTENT_TREASURE;
  put_line (level, more, rest->str);
}

void
uq_donjon_read_contents (UqLevel *level, UqId room, const UqJson *detail)
{
  g_autofree char *trap = uq_donjon_join_texts (detail, "trap");
  g_autofree char *treasure = uq_donjon_join_texts (detail, "hidden_treasure");
  UqContent hidden = { .kind = UQ_CONTENT_TREASURE,
                       .area = room,
                       .flags = UQ_CONTENT_SECRET,
                       .count = 1,
                       .text = treasure };

  if (level->contents.last_id > UQ_MAX_THINGS)
    return;
  read_monsters (level, room, detail);
  put_line (level, (UqContent){ .kind = UQ_CONTENT_TRAP, .area = room }, trap);
  if (*treasure != '\0')
    uq_store_put (&level->contents, &hidden);
}

void
uq_donjon_place_tokens (UqLevel *level, double feet_per_cell)
{
  g_autoptr (UqLevel) flat = uq_flat_new (level);
  g_autoptr (UqSurvey) survey = uq_survey_new (flat);
  g_auto (UqRoomFloor) floor = { 0 };
  UqId room = 0;

  UQ_FOR_EACH_CONTENT (original, &flat->contents)
    {
      UqContent content = *original;

      if (content.kind != UQ_CONTENT_CREATURE)
        continue;
      if (level->symbols.count + content.count > MOST_TOKENS)
        {
          content.kind = UQ_CONTENT_FEATURE;
          uq_store_put (&level->contents, &content);
          continue;
        }
      if (content.area != room)
        {
          room = content.area;
          uq_room_floor_clear (&floor);
          floor = uq_room_floor_new (flat, room, uq_survey_area (survey, room).extent);
        }
      uq_tokens_add (level, &content, &floor, floor.middle, feet_per_cell);
    }
}
