#include "model/play/uq-handout.h"
#include "base/uq-limits.h"
#include <glib/gi18n.h>

UQ_ASSERT_NO_PADDING (UqHandout, 4, 4);

const UqRecordType uq_handout_type = {
  .size = sizeof (UqHandout),
  .string_offsets = (const gsize[]){ offsetof (UqHandout, name), offsetof (UqHandout, caption),
                                     offsetof (UqHandout, style), offsetof (UqHandout, rooms), 0 },
};

const char *const uq_handout_part_ids[4] = { "level", "rooms", "explored", NULL };

const UqHandout *
uq_handouts_find (const UqStore *handouts, const char *name)
{
  g_autofree char *wanted = g_utf8_casefold (name, -1);

  UQ_FOR_EACH_RECORD (UqHandout, handout, handouts)
    {
      g_autofree char *own = g_utf8_casefold (handout->name, -1);

      if (g_str_equal (own, wanted))
        return handout;
    }
  return NULL;
}

GArray *
uq_handout_list_rooms (const UqHandout *self)
{
  g_auto (GStrv) words = g_strsplit (self->rooms != NULL ? self->rooms : "", " ", -1);
  GArray *rooms = g_array_new (FALSE, FALSE, sizeof (UqId));

  for (char **word = words; *word != NULL; word++)
    {
      UqId id = (UqId) g_ascii_strtoull (*word, NULL, 10);

      g_array_append_val (rooms, id);
    }
  return rooms;
}

char *
uq_handout_spell_rooms (const GArray *rooms)
{
  GString *text = g_string_new (NULL);

  UQ_FOR_EACH_IN (UqId, id, rooms)
    g_string_append_printf (text, "%s%u", text->len > 0 ? " " : "", *id);
  return g_string_free (text, FALSE);
}

static char *
read_rooms (const UqJson *entry)
{
  UqJson list = uq_json_member (entry, "areas");
  g_autoptr (GArray) rooms = g_array_new (FALSE, FALSE, sizeof (UqId));

  for (gsize i = 0; i < uq_json_length (&list); i++)
    {
      UqJson element = uq_json_element (&list, i);
      UqId id = uq_json_int (&element, NULL, 1, UQ_MAX_ID, 1);

      g_array_append_val (rooms, id);
    }
  return uq_handout_spell_rooms (rooms);
}

static void
read_handout (const UqJson *entry, gpointer data)
{
  UqStore *handouts = data;
  g_autofree char *rooms = read_rooms (entry);
  UqHandout handout = { .rooms = rooms };

  handout.id = uq_json_required_int (entry, "id", 1, UQ_MAX_ID);
  handout.level = uq_json_required_int (entry, "level", 1, UQ_MAX_ID);
  handout.part = uq_json_choice (entry, "shows", uq_handout_part_ids, UQ_HANDOUT_LEVEL);
  handout.name = uq_json_string (entry, "name", "");
  handout.caption = uq_json_string (entry, "caption", NULL);
  handout.style = uq_json_string (entry, "style", NULL);
  if (*handout.name == '\0')
    uq_json_fail (entry, _ ("“%s” is missing"), "name");
  if (uq_store_get (handouts, handout.id) != NULL)
    uq_json_fail (entry, _ ("The id %u is used twice"), handout.id);
  if (handouts->count >= UQ_MAX_HANDOUTS)
    uq_json_fail (entry, _ ("A map can keep at most %d handouts"), UQ_MAX_HANDOUTS);
  if (uq_json_ok (entry))
    uq_store_put (handouts, &handout);
}

void
uq_handouts_read (UqStore *handouts, const UqJson *map)
{
  uq_json_read_each (map, "handouts", read_handout, handouts);
}

static void
write_handout (UqJsonWriter *writer, const UqHandout *handout)
{
  g_autoptr (GArray) rooms = uq_handout_list_rooms (handout);
  g_autoptr (json_t) areas = json_array ();

  UQ_FOR_EACH_IN (UqId, id, rooms)
    json_array_append_new (areas, json_integer (*id));
  uq_json_write_open_line (writer, NULL);
  uq_json_write_int (writer, "id", handout->id);
  uq_json_write_text (writer, "name", handout->name);
  uq_json_write_int (writer, "level", handout->level);
  uq_json_write_choice (writer, "shows", uq_handout_part_ids, handout->part);
  uq_json_write_text (writer, "caption", handout->caption);
  uq_json_write_text (writer, "style", handout->style);
  if (rooms->len > 0)
    uq_json_write_value (writer, "areas", json_incref (areas));
  uq_json_write_close_line (writer);
}

void
uq_handouts_write (const UqStore *handouts, UqJsonWriter *writer)
{
  if (handouts->count == 0)
    return;
  uq_json_write_open (writer, "handouts", '[');
  UQ_FOR_EACH_RECORD (UqHandout, handout, handouts)
    write_handout (writer, handout);
  uq_json_write_close (writer, ']');
}
