#include "model/key/uq-key.h"

#include "model/analysis/uq-survey.h"
#include "model/key/uq-exits.h"
#include "model/key/uq-key-items.h"

#include <glib/gi18n.h>

typedef struct
{
  const UqMap *map;
  const UqLevel *level; /* as drawn */
  const UqLevel *flat;
  const UqSurvey *survey;
  GHashTable *exits; /* these three are by the id of the area */
  GHashTable *contents;
  GHashTable *doors; /* arrays of UqDoorNote */
} KeyBuilder;

static GHashTable *
group_doors (const UqLevel *flat)
{
  GHashTable *doors = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);

  UQ_FOR_EACH_DOOR_NOTE (note, flat)
    {
      UqDoorPlace place;
      gpointer room;

      if (!uq_door_notes_locate (flat, note, &place))
        continue;
      room = GUINT_TO_POINTER (place.room->id);
      if (!g_hash_table_contains (doors, room))
        g_hash_table_insert (doors, room, g_ptr_array_new ());
      g_ptr_array_add (g_hash_table_lookup (doors, room), (gpointer) note);
    }
  return doors;
}

static char *
format_size_and_role (const UqMap *map, const UqArea *area, UqRect extent)
{
  g_autofree char *size =
      area->kind == UQ_AREA_ROOM ? uq_map_format_size (map, extent) : g_strdup ("");

  if (area->role == UQ_ROLE_ROOM)
    return g_steal_pointer (&size);
  if (area->kind != UQ_AREA_ROOM)
    return g_strdup (area->role == UQ_ROLE_BOSS ? _ ("Boss") : _ ("Entrance"));
  if (area->role == UQ_ROLE_BOSS)
    return g_strdup_printf (_ ("%s, boss"), size);
  return g_strdup_printf (_ ("%s, entrance"), size);
}

/* The danger of the whole fight is stated with its first creature. */
static void
add_contents (const KeyBuilder *builder, GArray *blocks, const GPtrArray *contents)
{
  g_autofree char *danger =
      uq_key_describe_danger (&builder->map->adventure, uq_contents_sum_threat (contents));
  gboolean is_danger_stated = FALSE;

  UQ_FOR_EACH_FOUND (UqContent, content, contents)
    {
      gboolean states_danger = content->kind == UQ_CONTENT_CREATURE && !is_danger_stated;

      uq_key_add_content (blocks, UQ_BULLET, content, builder->map, builder->level,
                          states_danger ? danger : NULL);
      is_danger_stated = is_danger_stated || states_danger;
    }
}

static void
add_doors (const KeyBuilder *builder, GArray *blocks, const GPtrArray *notes)
{
  UQ_FOR_EACH_FOUND (UqDoorNote, note, notes)
    {
      UqDoorPlace place;

      uq_door_notes_locate (builder->flat, note, &place);
      uq_key_add_door (blocks, note, &place);
    }
}

static UqKeyEntry
make_entry (const KeyBuilder *builder, const UqArea *area)
{
  gconstpointer id = GUINT_TO_POINTER (area->id);
  GStrv exits = g_hash_table_lookup (builder->exits, id);
  UqKeyEntry entry = {
    .area = area,
    .heading = uq_key_name_area (area),
    .size = format_size_and_role (builder->map, area,
                                  uq_survey_area (builder->survey, area->id).extent),
    .blocks = uq_blocks_new (),
    .exits = exits != NULL ? g_strdupv (exits) : g_new0 (char *, 1),
  };

  uq_blocks_add_lines (entry.blocks, UQ_BLOCK_GLANCE, area->read_aloud);
  if (g_hash_table_contains (builder->contents, id))
    add_contents (builder, entry.blocks, g_hash_table_lookup (builder->contents, id));
  if (g_hash_table_contains (builder->doors, id))
    add_doors (builder, entry.blocks, g_hash_table_lookup (builder->doors, id));
  uq_blocks_add_lines (entry.blocks, UQ_BLOCK_NOTE, area->notes);
  return entry;
}

static void
entry_clear (gpointer data)
{
  UqKeyEntry *entry = data;

  g_free (entry->heading);
  g_free (entry->size);
  g_array_unref (entry->blocks);
  g_strfreev (entry->exits);
}

GArray *
uq_key_entries_new (void)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (UqKeyEntry));

  g_array_set_clear_func (entries, entry_clear);
  return entries;
}

void
uq_key_entry_prepend_text (UqKeyEntry *entry, const char *text)
{
  g_autoptr (GArray) blocks = uq_blocks_new ();
  g_autofree UqBlock *lines = NULL;
  gsize count = 0;

  uq_blocks_add_lines (blocks, UQ_BLOCK_GLANCE, text);
  lines = g_array_steal (blocks, &count);
  g_array_prepend_vals (entry->blocks, lines, (guint) count);
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  return uq_compare_area_numbers (((const UqKeyEntry *) a)->area, ((const UqKeyEntry *) b)->area);
}

GArray *
uq_key_list (const UqMap *map, guint level)
{
  const UqLevel *drawn = uq_map_level (map, level);
  g_autoptr (UqGraph) graph = uq_graph_new (drawn);
  g_autoptr (UqSurvey) survey = uq_survey_new (graph->level);
  g_autoptr (GHashTable) exits = uq_exits_list (map, graph, survey);
  g_autoptr (GHashTable) contents = uq_contents_group_by_area (&drawn->contents);
  g_autoptr (GHashTable) doors = group_doors (graph->level);
  KeyBuilder builder = { .map = map,
                         .level = drawn,
                         .flat = graph->level,
                         .survey = survey,
                         .exits = exits,
                         .contents = contents,
                         .doors = doors };
  GArray *entries = uq_key_entries_new ();

  UQ_FOR_EACH_AREA (area, drawn)
    if (uq_area_is_in_key (area) || g_hash_table_contains (contents, GUINT_TO_POINTER (area->id)))
      {
        UqKeyEntry entry = make_entry (&builder, area);

        g_array_append_val (entries, entry);
      }
  g_array_sort (entries, compare_entries);
  return entries;
}

static char *
spell_whole (const UqKeyEntry *entry)
{
  GString *text = g_string_new (NULL);

  UQ_FOR_EACH_IN (UqBlock, block, entry->blocks)
    if (block->kind == UQ_BLOCK_ITEM)
      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", block->text.text->str);
  /* Scripts know a count by the spelling that donjon gave it. */
  g_string_replace (text, " × ", " x ", 0);
  if (entry->area->notes != NULL && text->len > 0)
    g_string_prepend_c (text, '\n');
  if (entry->area->notes != NULL)
    g_string_prepend (text, entry->area->notes);
  return g_string_free (text, FALSE);
}

GHashTable *
uq_key_spell_rooms (const UqMap *map, guint level)
{
  g_autoptr (GArray) entries = uq_key_list (map, level);
  GHashTable *texts = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  UQ_FOR_EACH_IN (UqKeyEntry, entry, entries)
    g_hash_table_insert (texts, GUINT_TO_POINTER (entry->area->id), spell_whole (entry));
  return texts;
}
