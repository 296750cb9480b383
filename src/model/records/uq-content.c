#include "model/records/uq-content.h"

#include "base/uq-limits.h"

#include <glib/gi18n.h>

UQ_ASSERT_NO_PADDING (UqContent, 10, 4);

const UqRecordType uq_content_type = {
  .size = sizeof (UqContent),
  .string_offsets = (const gsize[]){ offsetof (UqContent, name), offsetof (UqContent, text),
                                     offsetof (UqContent, stats), offsetof (UqContent, topic), 0 },
};

const char *const uq_content_kind_ids[UQ_N_CONTENT_KINDS + 1] = {
  "creature", "person",  "trap",   "feature",   "clue",       "treasure",
  "plot",     "faction", "rumour", "wandering", "statistics", NULL,
};

const char *const uq_content_kind_labels[UQ_N_CONTENT_KINDS + 1] = {
  N_ ("Creature"), N_ ("Person"),          N_ ("Trap"),       N_ ("Feature"),
  N_ ("Clue"),     N_ ("Treasure"),        N_ ("Background"), N_ ("Faction"),
  N_ ("Rumour"),   N_ ("Wandering Group"), N_ ("Statistics"), NULL,
};

/* The flag at index i has the value 1 << i. */
static const char *const flag_ids[] = { "secret",  "false", "villain", "goal",
                                        "written", "boss",  "named",   "adopted" };

static const char *const target_ids[] = { "none", "room", "door", "content", NULL };

const char *
uq_content_display_name (const UqContent *self)
{
  return self->name != NULL ? self->name : _ (uq_content_kind_labels[self->kind]);
}

UqContent
uq_content_read (const UqJson *entry)
{
  UqContent self = { .id = uq_json_required_int (entry, "id", 1, UQ_MAX_ID) };

  uq_json_require (entry, "kind");
  self.kind = uq_json_choice (entry, "kind", uq_content_kind_ids, UQ_CONTENT_FEATURE);
  self.area = uq_json_int (entry, "area", 0, UQ_MAX_ID, 0);
  for (guint i = 0; i < G_N_ELEMENTS (flag_ids); i++)
    if (uq_json_boolean (entry, flag_ids[i]))
      self.flags |= 1U << i;
  self.count = uq_json_int (entry, "count", 1, UQ_MAX_THINGS, 1);
  self.threat = uq_json_int (entry, "threat", 0, UQ_MAX_AMOUNT, 0);
  self.space = uq_json_int (entry, "space", 0, UQ_MAX_CREATURE_SPACE, 0);
  self.target.kind = uq_json_choice (entry, "points_to", target_ids, UQ_TARGET_NONE);
  self.target.level = uq_json_int (entry, "target_level", 0, UQ_MAX_ID, 0);
  self.target.id = uq_json_int (entry, "target", 0, UQ_MAX_ID, 0);
  self.name = uq_json_string (entry, "name", NULL);
  self.text = uq_json_string (entry, "text", NULL);
  self.stats = uq_json_string (entry, "stats", NULL);
  self.topic = uq_json_string (entry, "topic", NULL);
  return self;
}

static void
write_content (UqJsonWriter *writer, const UqContent *self)
{
  uq_json_write_open_line (writer, NULL);
  uq_json_write_int (writer, "id", self->id);
  uq_json_write_word (writer, "kind", uq_content_kind_ids[self->kind]);
  uq_json_write_unless_zero (writer, "area", self->area);
  for (guint i = 0; i < G_N_ELEMENTS (flag_ids); i++)
    uq_json_write_flag (writer, flag_ids[i], uq_content_is (self, 1U << i));
  if (self->count != 1)
    uq_json_write_int (writer, "count", self->count);
  uq_json_write_unless_zero (writer, "threat", self->threat);
  uq_json_write_unless_zero (writer, "space", self->space);
  uq_json_write_choice (writer, "points_to", target_ids, self->target.kind);
  uq_json_write_unless_zero (writer, "target_level", self->target.level);
  uq_json_write_unless_zero (writer, "target", self->target.id);
  uq_json_write_text (writer, "topic", self->topic);
  uq_json_write_text (writer, "stats", self->stats);
  uq_json_write_text (writer, "name", self->name);
  uq_json_write_text (writer, "text", self->text);
  uq_json_write_close_line (writer);
}

void
uq_contents_write (UqJsonWriter *writer, const char *key, const UqStore *contents)
{
  if (contents->count == 0)
    return;
  uq_json_write_open (writer, key, '[');
  UQ_FOR_EACH_CONTENT (content, contents)
    write_content (writer, content);
  uq_json_write_close (writer, ']');
}

/* A leader comes before all else. */
static int
rank (const UqContent *self)
{
  return uq_content_is (self, UQ_CONTENT_BOSS) ? -1 : (int) self->kind;
}

GHashTable *
uq_contents_group_by_area (const UqStore *contents)
{
  GHashTable *groups = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);

  UQ_FOR_EACH_CONTENT (content, contents)
    {
      GPtrArray *group = g_hash_table_lookup (groups, GUINT_TO_POINTER (content->area));
      guint place;

      if (group == NULL)
        {
          group = g_ptr_array_new ();
          g_hash_table_insert (groups, GUINT_TO_POINTER (content->area), group);
        }
      place = group->len;
      while (place > 0 && rank (group->pdata[place - 1]) > rank (content))
        place--;
      g_ptr_array_insert (group, (int) place, (gpointer) content);
    }
  return groups;
}

void
uq_contents_drop_flags (UqStore *contents, UqContentFlags flags)
{
  UQ_FOR_EACH_CONTENT (original, contents)
    if (uq_content_is (original, flags))
      {
        UqContent content = *original;

        content.flags &= ~flags;
        uq_store_put (contents, &content);
      }
}
