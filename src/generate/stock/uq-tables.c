#include "generate/stock/uq-tables.h"

#include "base/uq-json.h"
#include "base/uq-text-file.h"
#include "generate/furnish/uq-furnishings.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  MAX_WEIGHT = 1000,
  MAX_FURNITURE = 100,
  TEXT_CHUNK_BYTES = 4096
};

static const char *const shipped_files[] = {
  "tables/words.json",     "tables/titles.json", "tables/plots.json",   "tables/history.json",
  "tables/residents.json", "tables/key.json",    "tables/traps.json",   "tables/clues.json",
  "tables/finds.json",     "tables/notes.json",  "tables/glances.json", "tables/rooms.json",
  "tables/lairs.json",     "tables/places.json",
};

static void
entry_clear (gpointer data)
{
  UqEntry *entry = data;

  g_clear_pointer (&entry->furniture, g_array_unref);
  g_clear_pointer (&entry->notes, g_array_unref);
  g_clear_pointer (&entry->with, uq_values_free);
}

static GArray *
entries_new (void)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (UqEntry));

  g_array_set_clear_func (entries, entry_clear);
  return entries;
}

UqTables *
uq_tables_new (const UqTables *base)
{
  UqTables *self = g_new (UqTables, 1);

  self->base = base;

  self->texts = g_string_chunk_new (TEXT_CHUNK_BYTES);
  self->tables =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
  self->rooms = entries_new ();
  return self;
}

void
uq_tables_free (UqTables *self)
{
  g_string_chunk_free (self->texts);
  g_hash_table_unref (self->tables);
  g_array_unref (self->rooms);
  g_free (self);
}

const GArray *
uq_tables_find (const UqTables *self, const char *name)
{
  const GArray *entries = g_hash_table_lookup (self->tables, name);

  return entries == NULL && self->base != NULL ? uq_tables_find (self->base, name) : entries;
}

const UqEntry *
uq_tables_find_room (const UqTables *self, const char *name, UqThemeId theme)
{
  const UqEntry *found = self->base != NULL ? uq_tables_find_room (self->base, name, theme) : NULL;

  UQ_FOR_EACH_IN (UqEntry, room, self->rooms)
    if (g_str_equal (room->text, name) && (found == NULL || uq_themes_have (room->themes, theme)))
      found = room;
  return found;
}

const char *
uq_template_next (const char *text, gsize *length)
{
  const char *start = strchr (text, '{');
  const char *end = start != NULL ? strchr (start, '}') : NULL;

  if (end == NULL)
    {
      *length = 0;
      return NULL;
    }
  *length = (gsize) (end - start + 1);
  return start;
}

UqReference
uq_reference_parse (const char *braces, gsize length)
{
  const char *start = braces + 1;
  const char *end = braces + length - 1;
  const char *colon;
  UqReference self = { .is_fixed = *start == '=' };

  if (memchr (start, '|', end - start) != NULL)
    return (UqReference){ 0 };
  if (self.is_fixed)
    start++;
  colon = memchr (start, ':', end - start);
  self.has_capital = g_ascii_isupper (*start);
  self.name = g_ascii_strdown (start, (colon != NULL ? colon : end) - start);
  if (colon != NULL)
    self.argument = g_strndup (colon + 1, end - colon - 1);
  return self;
}

void
uq_reference_clear (UqReference *self)
{
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->argument, g_free);
}

static void
check_references (const UqTables *self, const UqJson *place, const char *text)
{
  const char *braces;
  gsize length;

  while ((braces = uq_template_next (text, &length)) != NULL)
    {
      g_auto (UqReference) reference = uq_reference_parse (braces, length);
      UqDice dice;

      if (reference.name != NULL && uq_tables_find (self, reference.name) == NULL
          && !uq_dice_parse (reference.name, &dice, NULL))
        uq_json_fail (place, _ ("{%s} is neither a table nor dice"), reference.name);
      text = braces + length;
    }
}

static UqValues *
read_further_lines (const UqTables *self, const UqJson *place)
{
  UqValues *lines;

  if (uq_json_member (place, "with").value == NULL)
    return NULL;
  lines = uq_values_new ();
  uq_json_read_values (place, "with", lines);
  for (guint i = 0; i < uq_values_count (lines); i++)
    check_references (self, place, uq_values_get (lines, uq_values_key (lines, i)));
  return lines;
}

/* An entry is either a bare string, or an object with its text under @text_key. */
static UqEntry
read_entry (UqTables *self, const UqJson *place, const char *text_key)
{
  UqEntry entry = { .text = json_string_value (place->value),
                    .weight = 1,
                    .themes = UQ_ALL_THEMES,
                    .first_level = 1,
                    .last_level = UQ_MAX_PARTY_LEVEL };

  if (entry.text == NULL)
    {
      uq_json_require (place, text_key);
      entry.text = uq_json_string (place, text_key, "");
      entry.weight = uq_json_int (place, "weight", 0, MAX_WEIGHT, 1);
      entry.themes = uq_themes_read (place, UQ_ALL_THEMES);
      entry.needs = uq_needs_read (place, "needs", &entry.excluded);
      entry.first_level =
          uq_json_int (place, "from_level", 1, UQ_MAX_PARTY_LEVEL, entry.first_level);
      entry.last_level = uq_json_int (place, "to_level", 1, UQ_MAX_PARTY_LEVEL, entry.last_level);
      entry.with = read_further_lines (self, place);
    }
  entry.text = g_string_chunk_insert (self->texts, entry.text);
  return entry;
}

static void
read_lines (UqTables *self, const UqJson *list, GArray *entries)
{
  for (gsize i = 0; i < uq_json_length (list); i++)
    {
      UqJson place = uq_json_element (list, i);
      UqEntry entry = read_entry (self, &place, "text");

      check_references (self, &place, entry.text);
      g_array_append_val (entries, entry);
    }
}

static UqFurniture
read_furniture (UqTables *self, const UqJson *place)
{
  static const char *const place_ids[] = { "anywhere", "wall", "centre", "corner", NULL };
  UqJson count = uq_json_member (place, "count");
  const char *symbol = uq_json_string (place, "symbol", "");
  UqFurniture furniture = {
    .symbol = g_string_chunk_insert_const (self->texts, symbol),
    .count = { .bonus = 1 },
    .place = uq_json_choice (place, "place", place_ids, UQ_PLACE_ANYWHERE),
  };
  g_autoptr (GError) error = NULL;

  if (*furniture.symbol == '\0')
    uq_json_fail (place, _ ("“%s” is missing"), "symbol");
  if (!json_is_string (count.value))
    furniture.count.bonus = uq_json_int (&count, NULL, 0, MAX_FURNITURE, 1);
  else if (!uq_dice_parse (json_string_value (count.value), &furniture.count, &error))
    uq_json_fail (&count, "%s", error->message);
  return furniture;
}

static void
read_room (UqTables *self, const UqJson *place)
{
  static const char *const fit_ids[] = { "any", "small", "large", NULL };
  UqEntry room = read_entry (self, place, "name");
  UqJson furniture = uq_json_member (place, "furniture");
  UqJson notes = uq_json_member (place, "notes");
  int use;

  room.role = uq_json_choice (place, "role", uq_role_ids, UQ_ROLE_ROOM);
  room.fit = uq_json_choice (place, "size", fit_ids, UQ_FITS_ANY);
  use = uq_json_choice (place, "use", uq_use_ids (), -1);
  room.use = use >= 0 ? uq_use_ids ()[use] : NULL;
  room.furniture = g_array_new (FALSE, FALSE, sizeof (UqFurniture));
  room.notes = entries_new ();
  for (gsize i = 0; i < uq_json_length (&furniture); i++)
    {
      UqJson line = uq_json_element (&furniture, i);
      UqFurniture item = read_furniture (self, &line);

      g_array_append_val (room.furniture, item);
    }
  read_lines (self, &notes, room.notes);
  g_array_append_val (self->rooms, room);
}

/* Returns the table called @name, in any case, and adds an empty one if there is none. */
static GArray *
ensure_table (UqTables *self, const char *name)
{
  g_autofree char *key = g_ascii_strdown (name, -1);
  GArray *entries = g_hash_table_lookup (self->tables, key);

  if (entries == NULL)
    {
      entries = entries_new ();
      g_hash_table_insert (self->tables, g_steal_pointer (&key), entries);
    }
  return entries;
}

static void
declare_tables (UqTables *self, json_t *document)
{
  const char *name;
  json_t *lines;

  json_object_foreach (json_object_get (document, "tables"), name, lines)
    ensure_table (self, name);
}

void
uq_tables_read (UqTables *self, const UqJson *root)
{
  UqJson tables = uq_json_member (root, "tables");
  UqJson rooms = uq_json_member (root, "rooms");
  const char *name;
  json_t *lines;

  declare_tables (self, root->value);
  uq_json_expect_object (&tables);
  json_object_foreach (tables.value, name, lines)
    {
      UqJson list = uq_json_member (&tables, name);

      read_lines (self, &list, ensure_table (self, name));
    }
  for (gsize i = 0; i < uq_json_length (&rooms); i++)
    {
      UqJson room = uq_json_element (&rooms, i);

      read_room (self, &room);
    }
}

static gboolean
add_documents (UqTables *self, json_t *const *documents, guint count, GError **error)
{
  g_autoptr (GError) failure = NULL;

  /* All tables are created first, so that a table may refer to one in a later file. */
  for (guint i = 0; i < count; i++)
    declare_tables (self, documents[i]);
  for (guint i = 0; i < count; i++)
    {
      UqJson root = uq_json_root (documents[i], &failure);

      if (uq_json_member (&root, "rooms").value == NULL)
        uq_json_require (&root, "tables");
      uq_tables_read (self, &root);
    }
  if (failure == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

gboolean
uq_tables_add (UqTables *self, const char *text, GError **error)
{
  g_autoptr (json_t) document = uq_json_parse (text, error);

  if (document == NULL)
    return FALSE;
  return add_documents (self, &document, 1, error);
}

static UqTables *
load (GError **error)
{
  g_autoptr (UqTables) self = uq_tables_new (NULL);
  g_autoptr (GPtrArray) documents = g_ptr_array_new_with_free_func ((GDestroyNotify) json_decref);
  g_auto (GStrv) paths = uq_user_files_list ("tables", ".json");

  for (guint i = 0; i < G_N_ELEMENTS (shipped_files); i++)
    {
      g_autofree char *text = uq_resource_read (shipped_files[i]);

      g_ptr_array_add (documents, uq_json_parse (text, NULL));
    }
  if (!add_documents (self, (json_t **) documents->pdata, documents->len, error))
    return NULL;
  for (char **path = paths; *path != NULL; path++)
    {
      g_autofree char *text = uq_text_file_read (*path, error);

      if (text == NULL || !uq_tables_add (self, text, error))
        {
          uq_error_name_file (error, *path);
          return NULL;
        }
    }
  return g_steal_pointer (&self);
}

const UqTables *
uq_tables_get (GError **error)
{
  static GMutex mutex;
  static UqTables *tables;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  /* After a failure the next call tries again, so a mended file takes effect. */
  if (tables == NULL)
    tables = load (error);
  return tables;
}
