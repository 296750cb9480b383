/* One row of cells or one thing to a line, in a fixed order and without defaults, so that an edit
 * changes few lines. */

#include "formats/uq-native.h"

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

/* Numbers are most of a file, and printf would take most of the time. */
static void
append_digits (GString *text, guint number)
{
  if (number >= 10)
    append_digits (text, number / 10);
  g_string_append_c (text, (char) ('0' + number % 10));
}

static void
put_hundredths (Writer *writer, const char *key, gint64 hundredths)
{
  guint rest = ABS (hundredths) % 100;

  start_item (writer, key);
  if (hundredths < 0)
    g_string_append_c (writer->text, '-');
  append_digits (writer->text, ABS (hundredths) / 100);
  if (rest != 0)
    append_digits (g_string_append_c (writer->text, '.'), rest / 10);
  if (rest % 10 != 0)
    append_digits (writer->text, rest % 10);
}

G_STATIC_ASSERT (UQ_UNITS == 100);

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
spell_terrain (const UqLevel *level, int y, GString *row)
{
  for (int x = 0; x < level->bounds.width; x++)
    g_string_append_c (
        row, uq_terrains[uq_level_terrain (level, (UqPoint){ level->bounds.x + x, y })].letter);
}

static void
spell_walls (const UqLevel *level, int y, GString *row)
{
  for (int x = 0; x <= level->bounds.width; x++)
    {
      UqCell cell = uq_level_cell (level, (UqPoint){ level->bounds.x + x, y });

      g_string_append_c (row, UQ_WALL_LETTERS[(cell.north.type == UQ_EDGE_WALL)
                                              + 2 * (cell.west.type == UQ_EDGE_WALL)]);
    }
  while (row->len > 0 && row->str[row->len - 1] == ' ')
    g_string_truncate (row, row->len - 1);
}

static void
spell_areas (const UqLevel *level, int y, GString *row)
{
  UqRect bounds = level->bounds;

  for (int x = bounds.x, end = x + 1; x < bounds.x + bounds.width; x = end++)
    {
      UqId area = uq_level_area_id (level, (UqPoint){ x, y });

      while (end < bounds.x + bounds.width && uq_level_area_id (level, (UqPoint){ end, y }) == area)
        end++;
      if (x > bounds.x)
        g_string_append_c (row, ' ');
      append_digits (row, area);
      if (end - x > 1)
        append_digits (g_string_append_c (row, '*'), end - x);
    }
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
      open_line (writer, NULL);
      put_int (writer, "id", area->id);
      put_word (writer, "kind", uq_area_kind_ids[area->kind]);
      put_unless_zero (writer, "number", area->number);
      put_choice (writer, "role", uq_role_ids, area->role);
      put_flag (writer, "pinned", area->pinned);
      put_choice (writer, "outline", uq_outline_ids, area->outline);
      if (uq_outline_has_frame (area->outline))
        put_rect (writer, area->frame);
      put_choice (writer, "handout", uq_reveal_ids, area->reveal);
      put_flag (writer, "explored", area->explored);
      put_text (writer, "name", area->name);
      put_text (writer, "read_aloud", area->read_aloud);
      put_text (writer, "notes", area->notes);
      close_line (writer);
    }
  close_bracket (writer, ']');
}

static void
put_edges (Writer *writer, const char *key, const UqLevel *level, UqEdgeType type)
{
  g_autoptr (GArray) sides = uq_level_list_edges (level, type);

  open_bracket (writer, key, '[');
  UQ_FOR_EACH_IN (UqSide, side, sides)
    {
      UqEdge edge = uq_level_stored_edge (level, *side);

      open_line (writer, NULL);
      put_int (writer, "x", side->cell.x);
      put_int (writer, "y", side->cell.y);
      put_word (writer, "side", uq_direction_ids[side->direction]);
      if (type == UQ_EDGE_DOOR)
        {
          put_word (writer, "kind", uq_door_kind_ids[edge.kind]);
          put_word (writer, "swing", uq_direction_ids[edge.swing]);
          put_word (writer, "hinge", uq_direction_ids[edge.hinge]);
          for (int i = 0; i < UQ_N_DOOR_FLAGS; i++)
            put_flag (writer, uq_door_flag_ids[i], edge.flags >> i & 1);
        }
      close_line (writer);
    }
  close_bracket (writer, ']');
}

static void
put_placement (Writer *writer, UqPoint position, int rotation, int size, UqAudience audience)
{
  put_hundredths (writer, "x", position.x);
  put_hundredths (writer, "y", position.y);
  put_unless_zero (writer, "rotation", rotation);
  if (size != UQ_UNITS)
    put_hundredths (writer, "size", size);
  put_choice (writer, "audience", uq_audience_ids, audience);
}

static void
put_symbols_and_labels (Writer *writer, const UqLevel *level)
{
  open_bracket (writer, "symbols", '[');
  UQ_FOR_EACH_SYMBOL (symbol, level)
    {
      open_line (writer, NULL);
      put_int (writer, "id", symbol->id);
      put_text (writer, "name", symbol->name);
      put_text (writer, "variant", symbol->variant);
      put_placement (writer, symbol->position, symbol->rotation, symbol->size, symbol->audience);
      put_unless_zero (writer, "hit_points", symbol->hit_points);
      put_unless_zero (writer, "opens", symbol->opens);
      put_unless_zero (writer, "to_level", symbol->link.level);
      put_unless_zero (writer, "to_symbol", symbol->link.symbol);
      close_line (writer);
    }
  close_bracket (writer, ']');

  open_bracket (writer, "labels", '[');
  UQ_FOR_EACH_LABEL (label, level)
    {
      open_line (writer, NULL);
      put_int (writer, "id", label->id);
      put_text (writer, "text", label->text);
      put_placement (writer, label->position, label->rotation, label->size, label->audience);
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
  put_rows (writer, "terrain", level, level->bounds.height, spell_terrain);
  put_areas (writer, level);
  put_rows (writer, "area_rows", level, level->bounds.height, spell_areas);
  put_rows (writer, "walls", level, level->bounds.height + 1, spell_walls);
  put_edges (writer, "doors", level, UQ_EDGE_DOOR);
  put_edges (writer, "openings", level, UQ_EDGE_OPENING);
  put_symbols_and_labels (writer, level);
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
  put_values (&writer, "drawings", map->drawings);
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
