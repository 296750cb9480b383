/* One row of cells or one entry to a line, in a fixed order and without defaults, so that an edit
 * changes few lines. */

#include "formats/native/uq-native-rows.h"
#include "formats/native/uq-native.h"

#include <string.h>

typedef struct
{
  GString *text;
  int depth;
  gboolean is_first; /* nothing has been written since the last bracket */
  gboolean one_line;
} Writer;

static void
start_item (Writer *writer, const char *key)
{
  if (!writer->is_first)
    g_string_append_c (writer->text, ',');
  if (!writer->one_line && writer->depth > 0)
    {
      g_string_append_c (writer->text, '\n');
      for (int i = 0; i < writer->depth; i++)
        g_string_append_c (writer->text, ' ');
    }
  else if (!writer->is_first)
    g_string_append_c (writer->text, ' ');
  writer->is_first = FALSE;
  if (key != NULL)
    g_string_append (g_string_append (g_string_append_c (writer->text, '"'), key), "\": ");
}

static void
open_bracket (Writer *writer, const char *key, char bracket)
{
  start_item (writer, key);
  g_string_append_c (writer->text, bracket);
  writer->depth++;
  writer->is_first = TRUE;
}

static void
close_bracket (Writer *writer, char bracket)
{
  writer->depth--;
  if (!writer->is_first && !writer->one_line)
    g_string_append_printf (writer->text, "\n%*s", writer->depth, "");
  g_string_append_c (writer->text, bracket);
  writer->is_first = FALSE;
}

static void
open_line (Writer *writer, const char *key)
{
  open_bracket (writer, key, '{');
  writer->one_line = TRUE;
}

static void
close_line (Writer *writer)
{
  close_bracket (writer, '}');
  writer->one_line = FALSE;
}

static void
put_json (Writer *writer, const char *key, json_t *value)
{
  start_item (writer, key);
  uq_json_append (writer->text, value, 0);
  json_decref (value);
}

/* Leaves NULL out. */
static void
put_text (Writer *writer, const char *key, const char *text)
{
  if (text != NULL)
    put_json (writer, key, json_string (text));
}

/* For our own words and rows, which need no escaping. */
static void
put_word (Writer *writer, const char *key, const char *word)
{
  start_item (writer, key);
  g_string_append_c (g_string_append (g_string_append_c (writer->text, '"'), word), '"');
}

static void
put_hundredths (Writer *writer, const char *key, gint64 hundredths)
{
  start_item (writer, key);
  uq_spell_hundredths (writer->text, hundredths);
}

static void
put_int (Writer *writer, const char *key, gint64 number)
{
  put_hundredths (writer, key, number * 100);
}

static void
put_unless_zero (Writer *writer, const char *key, gint64 number)
{
  if (number != 0)
    put_int (writer, key, number);
}

static void
put_choice (Writer *writer, const char *key, const char *const *ids, guint choice)
{
  if (choice != 0)
    put_word (writer, key, ids[choice]);
}

static void
put_flag (Writer *writer, const char *key, gboolean is_set)
{
  if (is_set)
    put_json (writer, key, json_true ());
}

static void
put_rect (Writer *writer, UqRect rect)
{
  put_int (writer, "x", rect.x);
  put_int (writer, "y", rect.y);
  put_int (writer, "width", rect.width);
  put_int (writer, "height", rect.height);
}

static void
put_values (Writer *writer, const char *key, const UqValues *values)
{
  open_bracket (writer, key, '{');
  for (guint i = 0; i < uq_values_count (values); i++)
    {
      put_text (writer, NULL, uq_values_key (values, i));
      g_string_append (writer->text, ": ");
      writer->one_line = writer->is_first = TRUE;
      put_text (writer, NULL, uq_values_get (values, uq_values_key (values, i)));
      writer->one_line = FALSE;
    }
  close_bracket (writer, '}');
}

static void
put_drawings (Writer *writer, const UqMap *map)
{
  g_autoptr (UqValues) drawings = uq_values_copy (map->refused_drawings);

  uq_values_merge (drawings, map->drawings);
  put_values (writer, "drawings", drawings);
}

/* Empty rows at the end are left out. */
static void
put_rows (Writer *writer, const char *key, const UqLevel *level, int count,
          void (*spell) (const UqLevel *, int, GString *))
{
  g_autoptr (GString) row = g_string_new (NULL);
  int written = 0;

  open_bracket (writer, key, '[');
  for (int i = 0; i < count; i++)
    {
      spell (level, level->bounds.y + i, g_string_truncate (row, 0));
      for (; row->len > 0 && written <= i; written++)
        put_word (writer, NULL, written == i ? row->str : "");
    }
  close_bracket (writer, ']');
}

static void
put_areas (Writer *writer, const UqLevel *level)
{
  open_bracket (writer, "areas", '[');
  UQ_FOR_EACH_AREA (area, level)
    {
      /* The rows say all there is to say of a plain corridor. */
      if (memcmp (area, &(UqArea){ area->id, UQ_AREA_CORRIDOR }, sizeof *area) == 0)
        continue;
      open_line (writer, NULL);
      put_int (writer, "id", area->id);
      put_choice (writer, "kind", uq_area_kind_ids, area->kind);
      put_unless_zero (writer, "number", area->number);
      put_choice (writer, "role", uq_role_ids, area->role);
      put_flag (writer, "pinned", area->pinned);
      put_choice (writer, "outline", uq_outline_ids, area->outline);
      if (uq_outline_has_frame (area->outline))
        put_rect (writer, area->frame);
      put_choice (writer, "handout", uq_reveal_ids, area->reveal);
      put_flag (writer, "explored", area->explored);
      if (area->is_number_placed)
        {
          put_hundredths (writer, "number_dx", area->number_offset.x);
          put_hundredths (writer, "number_dy", area->number_offset.y);
        }
      put_text (writer, "name", area->name);
      put_text (writer, "read_aloud", area->read_aloud);
      put_text (writer, "notes", area->notes);
      close_line (writer);
    }
  close_bracket (writer, ']');
}

/* Things that differ only in where they are share an entry. */
typedef struct
{
  char *traits;
  UqSpot first;
  GString *spots;
  int count;
} Entry;

typedef struct
{
  Writer traits; /* of the thing that is added next */
  GHashTable *by_traits;
  GPtrArray *list;
} Entries;

static Entries
entries_new (void)
{
  return (Entries){ { g_string_new (NULL), .is_first = TRUE, .one_line = TRUE },
                    g_hash_table_new (g_str_hash, g_str_equal),
                    g_ptr_array_new_with_free_func (g_free) };
}

static void
entries_add (Entries *entries, UqSpot spot)
{
  Entry *entry = g_hash_table_lookup (entries->by_traits, entries->traits.text->str);

  if (entry == NULL)
    {
      entry = g_new (Entry, 1);
      *entry = (Entry){ g_strdup (entries->traits.text->str), spot, g_string_new (NULL) };
      g_hash_table_insert (entries->by_traits, entry->traits, entry);
      g_ptr_array_add (entries->list, entry);
    }
  uq_spell_spot (entry->spots, spot);
  entry->count++;
  g_string_truncate (entries->traits.text, 0);
  entries->traits.is_first = TRUE;
}

static void
put_spot (Writer *writer, UqSpot spot)
{
  put_unless_zero (writer, "id", spot.id);
  put_hundredths (writer, "x", spot.position.x);
  put_hundredths (writer, "y", spot.position.y);
}

/* Frees @entries. */
static void
put_entries (Writer *writer, const char *key, Entries entries)
{
  open_bracket (writer, key, '[');
  for (guint i = 0; i < entries.list->len; i++)
    {
      Entry *entry = g_ptr_array_index (entries.list, i);

      open_line (writer, NULL);
      start_item (writer, NULL);
      g_string_append (writer->text, entry->traits);
      if (entry->count == 1)
        put_spot (writer, entry->first);
      else
        put_word (writer, "at", entry->spots->str);
      close_line (writer);
      g_free (entry->traits);
      g_string_free (entry->spots, TRUE);
    }
  close_bracket (writer, ']');
  g_string_free (entries.traits.text, TRUE);
  g_hash_table_unref (entries.by_traits);
  g_ptr_array_unref (entries.list);
}

static Entries
list_edges (const UqLevel *level, UqEdgeType type)
{
  g_autoptr (GArray) sides = uq_level_list_edges (level, type);
  Entries entries = entries_new ();
  Writer *traits = &entries.traits;

  UQ_FOR_EACH_IN (UqSide, side, sides)
    {
      UqEdge edge = uq_level_stored_edge (level, *side);

      put_word (traits, "side", uq_direction_ids[side->direction]);
      if (type == UQ_EDGE_DOOR)
        {
          put_word (traits, "kind", uq_door_kind_ids[edge.kind]);
          put_word (traits, "swing", uq_direction_ids[edge.swing]);
          put_word (traits, "hinge", uq_direction_ids[edge.hinge]);
          for (int i = 0; i < UQ_N_DOOR_FLAGS; i++)
            put_flag (traits, uq_door_flag_ids[i], edge.flags >> i & 1);
        }
      entries_add (&entries, (UqSpot){ 0, { side->cell.x * UQ_UNITS, side->cell.y * UQ_UNITS } });
    }
  return entries;
}

static void
put_look (Writer *writer, int rotation, int size, UqAudience audience)
{
  put_unless_zero (writer, "rotation", rotation);
  if (size != UQ_UNITS)
    put_hundredths (writer, "size", size);
  put_choice (writer, "audience", uq_audience_ids, audience);
}

static Entries
list_symbols (const UqLevel *level)
{
  Entries entries = entries_new ();
  Writer *traits = &entries.traits;

  UQ_FOR_EACH_SYMBOL (symbol, level)
    {
      put_text (traits, "name", symbol->name);
      put_text (traits, "variant", symbol->variant);
      put_look (traits, symbol->rotation, symbol->size, symbol->audience);
      put_unless_zero (traits, "hit_points", symbol->hit_points);
      put_unless_zero (traits, "opens", symbol->opens);
      put_unless_zero (traits, "to_level", symbol->link.level);
      put_unless_zero (traits, "to_symbol", symbol->link.symbol);
      entries_add (&entries, (UqSpot){ symbol->id, symbol->position });
    }
  return entries;
}

static void
put_labels (Writer *writer, const UqLevel *level)
{
  open_bracket (writer, "labels", '[');
  UQ_FOR_EACH_LABEL (label, level)
    {
      open_line (writer, NULL);
      put_text (writer, "text", label->text);
      put_look (writer, label->rotation, label->size, label->audience);
      put_spot (writer, (UqSpot){ label->id, label->position });
      close_line (writer);
    }
  close_bracket (writer, ']');
}

static void
put_level (Writer *writer, const UqLevel *level)
{
  open_bracket (writer, NULL, '{');
  put_int (writer, "id", level->id);
  put_text (writer, "name", level->name);
  put_rect (writer, level->bounds);
  put_rows (writer, "terrain", level, level->bounds.height, uq_spell_terrain_row);
  put_areas (writer, level);
  put_rows (writer, "area_rows", level, level->bounds.height, uq_spell_area_row);
  put_rows (writer, "walls", level, level->bounds.height + 1, uq_spell_wall_row);
  put_entries (writer, "doors", list_edges (level, UQ_EDGE_DOOR));
  put_entries (writer, "openings", list_edges (level, UQ_EDGE_OPENING));
  put_entries (writer, "symbols", list_symbols (level));
  put_labels (writer, level);
  close_bracket (writer, '}');
}

GString *
uq_native_write (const UqMap *map)
{
  Writer writer = { g_string_new (NULL), .is_first = TRUE };

  open_bracket (&writer, NULL, '{');
  put_word (&writer, "format", UQ_NATIVE_NAME);
  put_int (&writer, "version", UQ_NATIVE_VERSION);
  put_text (&writer, "title", map->title);
  put_text (&writer, "story", map->story);
  put_json (&writer, "scale", uq_json_number (map->scale));
  put_text (&writer, "unit", map->unit);
  put_int (&writer, "cell_size", map->cell_size);
  put_text (&writer, "style", map->style);
  put_values (&writer, "style_overrides", map->style_overrides);
  put_drawings (&writer, map);
  if (map->recipe.generator != NULL)
    {
      open_bracket (&writer, "recipe", '{');
      put_text (&writer, "generator", map->recipe.generator);
      put_text (&writer, "seed", map->recipe.seed);
      put_values (&writer, "options", map->recipe.options);
      close_bracket (&writer, '}');
    }
  open_bracket (&writer, "levels", '[');
  for (guint i = 0; i < map->levels->len; i++)
    put_level (&writer, uq_map_level (map, i));
  close_bracket (&writer, ']');
  close_bracket (&writer, '}');
  return g_string_append_c (writer.text, '\n');
}
