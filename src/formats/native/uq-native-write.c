/* Writes the .uqmap file. Each row of cells and each entry has a line of its own, in a fixed order
 * and without default values, so that an edit changes few lines. */

#include "formats/native/uq-native-rows.h"
#include "formats/native/uq-native-version.h"
#include "formats/native/uq-native.h"

#include <string.h>

static void
put_drawings (UqJsonWriter *writer, const UqMap *map)
{
  g_autoptr (UqValues) drawings = uq_values_copy (map->refused_drawings);

  uq_values_merge (drawings, map->drawings);
  uq_json_write_values (writer, "drawings", drawings);
}

/* They come last, so that the rest of the file stays easy to read. */
static void
put_images (UqJsonWriter *writer, const UqMap *map)
{
  g_autoptr (GPtrArray) names = uq_map_list_images (map);

  if (names->len == 0)
    return;
  uq_json_write_open (writer, "images", '[');
  for (guint i = 0; i < names->len; i++)
    {
      GBytes *file = uq_map_image (map, names->pdata[i])->file;
      g_autofree char *letters =
          g_base64_encode (g_bytes_get_data (file, NULL), g_bytes_get_size (file));

      uq_json_write_open_line (writer, NULL);
      uq_json_write_text (writer, "name", names->pdata[i]);
      uq_json_write_word (writer, "base64", letters);
      uq_json_write_close_line (writer);
    }
  uq_json_write_close (writer, ']');
}

/* Empty rows at the end are left out, so they are held back until a row with text follows. */
static void
put_rows (UqJsonWriter *writer, const char *key, const UqLevel *level, int count,
          void (*spell) (const UqLevel *, int, GString *))
{
  g_autoptr (GString) row = g_string_new (NULL);
  int held_back = 0;

  uq_json_write_open (writer, key, '[');
  for (int i = 0; i < count; i++)
    {
      g_string_truncate (row, 0);
      spell (level, level->bounds.y + i, row);
      if (row->len == 0)
        {
          held_back++;
          continue;
        }
      for (int j = 0; j < held_back; j++)
        uq_json_write_word (writer, NULL, "");
      held_back = 0;
      uq_json_write_word (writer, NULL, row->str);
    }
  uq_json_write_close (writer, ']');
}

static void
put_areas (UqJsonWriter *writer, const UqLevel *level)
{
  uq_json_write_open (writer, "areas", '[');
  UQ_FOR_EACH_AREA (area, level)
    {
      const UqArea plain_corridor = { .id = area->id, .kind = UQ_AREA_CORRIDOR };

      /* A plain corridor needs no entry. The reader makes one for any unlisted id in the rows. */
      if (memcmp (area, &plain_corridor, sizeof *area) == 0)
        continue;
      uq_json_write_open_line (writer, NULL);
      uq_json_write_int (writer, "id", area->id);
      uq_json_write_choice (writer, "kind", uq_area_kind_ids, area->kind);
      uq_json_write_unless_zero (writer, "number", area->number);
      uq_json_write_choice (writer, "role", uq_role_ids, area->role);
      uq_json_write_flag (writer, "pinned", area->pinned);
      uq_json_write_choice (writer, "outline", uq_outline_ids, area->outline);
      if (uq_outline_has_frame (area->outline))
        uq_json_write_rect (writer, area->frame);
      uq_json_write_choice (writer, "handout", uq_reveal_ids, area->reveal);
      uq_json_write_flag (writer, "explored", area->explored);
      uq_json_write_flag (writer, "built", area->is_built);
      uq_json_write_choice (writer, "floor", uq_material_ids, area->material);
      uq_json_write_unless_zero (writer, "faction", area->faction);
      uq_json_write_flag (writer, "described", area->is_described);
      if (area->is_number_placed)
        {
          uq_json_write_hundredths (writer, "number_dx", area->number_offset.x);
          uq_json_write_hundredths (writer, "number_dy", area->number_offset.y);
        }
      uq_json_write_text (writer, "name", area->name);
      uq_json_write_text (writer, "read_aloud", area->read_aloud);
      uq_json_write_text (writer, "notes", area->notes);
      uq_json_write_close_line (writer);
    }
  uq_json_write_close (writer, ']');
}

/* Things that differ only in where they are share an entry. To add a thing, write its other members
 * to Entries.traits and then call entries_add(). Things whose text is the same go into one entry,
 * which lists their places in an "at" string. */
typedef struct
{
  char *traits; /* the JSON members that the things share */
  UqSpot first;
  GString *spots;
  int count;
} Entry;

typedef struct
{
  UqJsonWriter traits; /* of the thing that is added next */
  GHashTable *by_traits;
  GPtrArray *list;
} Entries;

static Entries
entries_new (void)
{
  return (Entries){
    .traits = { .text = g_string_new (NULL), .is_first = TRUE, .one_line = TRUE },
    .by_traits = g_hash_table_new (g_str_hash, g_str_equal),
    .list = g_ptr_array_new_with_free_func (g_free),
  };
}

static void
entries_add (Entries *entries, UqSpot spot)
{
  Entry *entry = g_hash_table_lookup (entries->by_traits, entries->traits.text->str);

  if (entry == NULL)
    {
      entry = g_new0 (Entry, 1);
      entry->traits = g_strdup (entries->traits.text->str);
      entry->first = spot;
      entry->spots = g_string_new (NULL);
      g_hash_table_insert (entries->by_traits, entry->traits, entry);
      g_ptr_array_add (entries->list, entry);
    }
  uq_spell_spot (entry->spots, spot);
  entry->count++;
  g_string_truncate (entries->traits.text, 0);
  entries->traits.is_first = TRUE;
}

static void
put_spot (UqJsonWriter *writer, UqSpot spot)
{
  uq_json_write_unless_zero (writer, "id", spot.id);
  uq_json_write_hundredths (writer, "x", spot.position.x);
  uq_json_write_hundredths (writer, "y", spot.position.y);
}

/* Writes @entries as the list @key, and frees them. */
static void
put_entries (UqJsonWriter *writer, const char *key, Entries entries)
{
  uq_json_write_open (writer, key, '[');
  for (guint i = 0; i < entries.list->len; i++)
    {
      Entry *entry = g_ptr_array_index (entries.list, i);

      uq_json_write_open_line (writer, NULL);
      uq_json_write_start_item (writer, NULL);
      g_string_append (writer->text, entry->traits);
      if (entry->count == 1)
        put_spot (writer, entry->first);
      else
        uq_json_write_word (writer, "at", entry->spots->str);
      uq_json_write_close_line (writer);
      g_free (entry->traits);
      g_string_free (entry->spots, TRUE);
    }
  uq_json_write_close (writer, ']');
  g_string_free (entries.traits.text, TRUE);
  g_hash_table_unref (entries.by_traits);
  g_ptr_array_unref (entries.list);
}

static Entries
list_edges (const UqLevel *level, UqEdgeType type)
{
  g_autoptr (GArray) sides = uq_level_list_edges (level, type);
  Entries entries = entries_new ();
  UqJsonWriter *traits = &entries.traits;

  UQ_FOR_EACH_IN (UqSide, side, sides)
    {
      UqEdge edge = uq_level_stored_edge (level, *side);
      UqSpot spot = { .position = { side->cell.x * UQ_UNITS, side->cell.y * UQ_UNITS } };

      uq_json_write_word (traits, "side", uq_direction_ids[side->direction]);
      if (type == UQ_EDGE_DOOR)
        {
          uq_json_write_word (traits, "kind", uq_door_kind_ids[edge.kind]);
          uq_json_write_word (traits, "swing", uq_direction_ids[edge.swing]);
          uq_json_write_word (traits, "hinge", uq_direction_ids[edge.hinge]);
          uq_json_write_flag (traits, "joined", edge.is_joined);
          for (int i = 0; i < UQ_N_DOOR_FLAGS; i++)
            uq_json_write_flag (traits, uq_door_flag_ids[i], (edge.flags & (1 << i)) != 0);
        }
      entries_add (&entries, spot);
    }
  return entries;
}

static UqSpot
spot_of (const UqRecordKind *hooks, gconstpointer record)
{
  return (UqSpot){ .id = uq_record_id (record),
                   .position = uq_record_position (&hooks->type, record) };
}

static void
put_shared_records (UqJsonWriter *writer, const UqLevel *level, UqKindId kind)
{
  const UqRecordKind *hooks = uq_record_kinds[kind];
  Entries entries = entries_new ();

  UQ_FOR_EACH_OF_KIND (record, level, kind)
    {
      hooks->write (&entries.traits, record);
      entries_add (&entries, spot_of (hooks, record));
    }
  put_entries (writer, hooks->key, entries);
}

static void
put_records (UqJsonWriter *writer, const UqLevel *level, UqKindId kind)
{
  const UqRecordKind *hooks = uq_record_kinds[kind];

  /* An empty list of a later kind is left out, since the file may be of an earlier version. */
  if (hooks->version > 1 && level->records[kind].count == 0)
    return;
  if (hooks->shares_entries)
    {
      put_shared_records (writer, level, kind);
      return;
    }
  uq_json_write_open (writer, hooks->key, '[');
  UQ_FOR_EACH_OF_KIND (record, level, kind)
    {
      uq_json_write_open_line (writer, NULL);
      hooks->write (writer, record);
      put_spot (writer, spot_of (hooks, record));
      uq_json_write_close_line (writer);
    }
  uq_json_write_close (writer, ']');
}

static gboolean
has_spent_ids (const UqStore *store)
{
  return store->last_id > uq_store_highest_id (store);
}

/* Without these, a new record could get the id of a deleted one that something still refers to. */
static void
put_last_ids (UqJsonWriter *writer, const UqLevel *level)
{
  gboolean is_needed = has_spent_ids (&level->areas) || has_spent_ids (&level->contents);

  UQ_FOR_EACH_KIND (kind)
    if (has_spent_ids (&level->records[kind]))
      is_needed = TRUE;
  if (!is_needed)
    return;
  uq_json_write_open_line (writer, "last_ids");
  uq_json_write_unless_zero (writer, "areas", level->areas.last_id);
  uq_json_write_unless_zero (writer, "contents", level->contents.last_id);
  UQ_FOR_EACH_KIND (kind)
    uq_json_write_unless_zero (writer, uq_record_kinds[kind]->key, level->records[kind].last_id);
  uq_json_write_close_line (writer);
}

static void
put_level (UqJsonWriter *writer, const UqLevel *level)
{
  uq_json_write_open (writer, NULL, '{');
  uq_json_write_int (writer, "id", level->id);
  uq_json_write_text (writer, "name", level->name);
  uq_json_write_rect (writer, level->bounds);
  put_rows (writer, "terrain", level, level->bounds.height, uq_spell_terrain_row);
  put_areas (writer, level);
  uq_contents_write (writer, "contents", &level->contents);
  put_rows (writer, "area_rows", level, level->bounds.height, uq_spell_area_row);
  put_rows (writer, "walls", level, level->bounds.height + 1, uq_spell_wall_row);
  put_entries (writer, "doors", list_edges (level, UQ_EDGE_DOOR));
  put_entries (writer, "openings", list_edges (level, UQ_EDGE_OPENING));
  UQ_FOR_EACH_KIND (kind)
    put_records (writer, level, kind);
  put_last_ids (writer, level);
  uq_json_write_close (writer, '}');
}

GString *
uq_native_write (const UqMap *map)
{
  UqJsonWriter writer = { .text = g_string_new (NULL), .is_first = TRUE };

  uq_json_write_open (&writer, NULL, '{');
  uq_json_write_word (&writer, "format", UQ_NATIVE_NAME);
  uq_json_write_int (&writer, "version", uq_native_version_needed (map));
  uq_json_write_text (&writer, "title", map->title);
  uq_json_write_text (&writer, "story", map->story);
  uq_json_write_value (&writer, "scale", uq_json_number (map->scale));
  uq_json_write_text (&writer, "unit", map->unit);
  uq_json_write_int (&writer, "cell_size", map->cell_size);
  uq_json_write_text (&writer, "style", map->style);
  uq_json_write_values (&writer, "style_overrides", map->style_overrides);
  put_drawings (&writer, map);
  if (map->recipe.generator != NULL)
    {
      uq_json_write_open (&writer, "recipe", '{');
      uq_json_write_text (&writer, "generator", map->recipe.generator);
      uq_json_write_text (&writer, "seed", map->recipe.seed);
      uq_json_write_values (&writer, "options", map->recipe.options);
      uq_json_write_close (&writer, '}');
    }
  uq_adventure_write (&map->adventure, &writer);
  uq_handouts_write (&map->handouts, &writer);
  uq_play_write (&map->play, &writer);
  uq_json_write_open (&writer, "levels", '[');
  for (guint i = 0; i < map->levels->len; i++)
    put_level (&writer, uq_map_level (map, i));
  uq_json_write_close (&writer, ']');
  put_images (&writer, map);
  uq_json_write_close (&writer, '}');
  return g_string_append_c (writer.text, '\n');
}
