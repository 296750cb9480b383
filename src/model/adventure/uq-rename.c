#include "model/adventure/uq-rename.h"

typedef struct
{
  GRegex *old_name;
  const char *new_name;
  GPtrArray *results; /* owns the new texts until they are stored */
} Renaming;

/* Returns @text itself, which may be NULL, if the name is not in it. */
static const char *
rename_in (const Renaming *self, const char *text)
{
  char *result;

  if (text == NULL || !g_regex_match (self->old_name, text, G_REGEX_MATCH_DEFAULT, NULL))
    return text;
  result = g_regex_replace_literal (self->old_name, text, -1, 0, self->new_name,
                                    G_REGEX_MATCH_DEFAULT, NULL);
  g_ptr_array_add (self->results, result);
  return result;
}

static void
rename_in_store (const Renaming *self, UqStore *store, const gsize *offsets)
{
  UQ_FOR_EACH_RECORD (void, original, store)
    {
      g_autofree gpointer record = uq_record_copy (store->type, original);
      guint n_results = self->results->len;

      for (const gsize *offset = offsets; *offset != 0; offset++)
        G_STRUCT_MEMBER (const char *, record, *offset) =
            rename_in (self, G_STRUCT_MEMBER (const char *, record, *offset));
      if (self->results->len > n_results)
        uq_store_put (store, record);
    }
}

void
uq_map_rename (UqMap *map, const char *old_name, const char *new_name)
{
  static const gsize content_texts[] = { offsetof (UqContent, name), offsetof (UqContent, text),
                                         0 };
  g_autofree char *escaped = g_regex_escape_string (old_name, -1);
  g_autofree char *pattern = g_strconcat ("(?<!\\w)", escaped, "(?!\\w)", NULL);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr (GPtrArray) results = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (UqValues) cast = uq_values_copy (map->adventure.cast);
  Renaming self = { regex, new_name, results };

  /* A name can be too long for a pattern, and then no other text is likely to hold it. */
  if (regex == NULL)
    return;
  uq_set_text (&map->title, rename_in (&self, map->title));
  uq_set_text (&map->story, rename_in (&self, map->story));
  for (guint i = 0; i < uq_values_count (cast); i++)
    {
      const char *part = uq_values_key (cast, i);

      uq_values_set (map->adventure.cast, part, rename_in (&self, uq_values_get (cast, part)));
    }
  rename_in_store (&self, &map->adventure.lines, content_texts);
  for (guint i = 0; i < map->levels->len; i++)
    {
      UqLevel *level = uq_map_edit_level (map, i);

      rename_in_store (&self, &level->contents, content_texts);
      rename_in_store (&self, &level->areas, level->areas.type->string_offsets);
      rename_in_store (&self, &level->labels, level->labels.type->string_offsets);
      rename_in_store (&self, &level->door_notes, level->door_notes.type->string_offsets);
    }
}

static int
count_namesakes (const UqStore *contents, const char *name)
{
  int count = 0;

  UQ_FOR_EACH_CONTENT (content, contents)
    if (g_strcmp0 (content->name, name) == 0)
      count++;
  return count;
}

gboolean
uq_content_has_proper_name (const UqContent *content, const UqMap *map)
{
  gboolean is_cast = uq_content_is (content, UQ_CONTENT_NAMED) || content->kind == UQ_CONTENT_PERSON
                     || content->kind == UQ_CONTENT_FACTION;
  int namesakes;

  if (!is_cast || content->name == NULL)
    return FALSE;
  namesakes = count_namesakes (&map->adventure.lines, content->name);
  for (guint i = 0; i < map->levels->len; i++)
    namesakes += count_namesakes (&uq_map_level (map, i)->contents, content->name);
  /* A name that several have, such as "Guard", is no one's own. */
  return namesakes == 1;
}
