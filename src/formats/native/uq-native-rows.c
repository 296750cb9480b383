#include "formats/native/uq-native-rows.h"

#include "base/uq-limits.h"

#include <glib/gi18n.h>
#include <string.h>

/* Bit 0 of a letter's place is the north side, and bit 1 the west. */
static const char wall_letters[] = " -|+";

G_STATIC_ASSERT (UQ_UNITS == 100);

void
uq_spell_terrain_row (const UqLevel *level, int y, GString *row)
{
  for (int x = 0; x < level->bounds.width; x++)
    g_string_append_c (
        row, uq_terrains[uq_level_terrain (level, (UqPoint){ level->bounds.x + x, y })].letter);
}

void
uq_spell_area_row (const UqLevel *level, int y, GString *row)
{
  UqRect bounds = level->bounds;

  for (int x = bounds.x, end = x + 1; x < bounds.x + bounds.width; x = end++)
    {
      UqId area = uq_level_area_id (level, (UqPoint){ x, y });

      while (end < bounds.x + bounds.width && uq_level_area_id (level, (UqPoint){ end, y }) == area)
        end++;
      if (x > bounds.x)
        g_string_append_c (row, ' ');
      uq_json_append_number (row, area);
      if (end - x > 1)
        uq_json_append_number (g_string_append_c (row, '*'), end - x);
    }
}

void
uq_spell_wall_row (const UqLevel *level, int y, GString *row)
{
  for (int x = 0; x <= level->bounds.width; x++)
    {
      UqCell cell = uq_level_cell (level, (UqPoint){ level->bounds.x + x, y });

      g_string_append_c (
          row,
          wall_letters[(cell.north.type == UQ_EDGE_WALL) + 2 * (cell.west.type == UQ_EDGE_WALL)]);
    }
  while (row->len > 0 && row->str[row->len - 1] == ' ')
    g_string_truncate (row, row->len - 1);
}

void
uq_spell_spot (GString *spots, UqSpot spot)
{
  if (spots->len > 0)
    g_string_append_c (spots, ' ');
  if (spot.id != 0)
    {
      uq_json_append_number (spots, spot.id);
      g_string_append_c (spots, ':');
    }
  uq_json_append_hundredths (spots, spot.position.x);
  uq_json_append_hundredths (g_string_append_c (spots, ','), spot.position.y);
}

static gboolean
skip (const char **cursor, char letter)
{
  gboolean is_there = **cursor == letter;

  *cursor += is_there;
  return is_there;
}

static gboolean
scan_number (const char **cursor, int most, int *number)
{
  const char *start = *cursor;

  for (*number = 0; g_ascii_isdigit (**cursor) && *number <= most; (*cursor)++)
    *number = *number * 10 + (**cursor - '0');
  return *cursor > start && *number <= most;
}

static gboolean
scan_hundredths (const char **cursor, int *hundredths)
{
  int sign = skip (cursor, '-') ? -1 : 1;
  int number;

  if (!scan_number (cursor, UQ_MAX_COORDINATE, &number))
    return FALSE;
  number *= 100;
  if (skip (cursor, '.'))
    for (int worth = 10; worth > 0 && g_ascii_isdigit (**cursor); worth /= 10, (*cursor)++)
      number += worth * (**cursor - '0');
  *hundredths = sign * number;
  return TRUE;
}

static gboolean
ends_word (const char **cursor)
{
  return skip (cursor, ' ') || **cursor == '\0';
}

gboolean
uq_scan_spot (const char **cursor, gboolean has_id, UqSpot *spot)
{
  int id = 0;

  if (has_id && !(scan_number (cursor, UQ_MAX_ID, &id) && id > 0 && skip (cursor, ':')))
    return FALSE;
  spot->id = id;
  return scan_hundredths (cursor, &spot->position.x) && skip (cursor, ',')
         && scan_hundredths (cursor, &spot->position.y) && ends_word (cursor);
}

/* The row's text, or "" after a failure. */
static const char *
row_text (const UqJson *row, int most_rows, gsize most_letters)
{
  const char *text = uq_json_string (row, NULL, "");

  if (row->index >= (gsize) most_rows)
    uq_json_fail (row, _ ("There are more rows than the level is high"));
  if (strlen (text) > most_letters)
    uq_json_fail (row, _ ("The row is longer than the level is wide"));
  return uq_json_ok (row) ? text : "";
}

static UqPoint
row_cell (const UqLevel *level, const UqJson *row, int column)
{
  return (UqPoint){ level->bounds.x + column, level->bounds.y + (int) row->index };
}

void
uq_read_terrain_row (const UqJson *row, gpointer data)
{
  const UqLevelReading *reading = data;
  UqLevel *level = reading->level;
  UqRect bounds = level->bounds;
  const char *text = row_text (row, bounds.height, bounds.width);

  if (strlen (text) < (gsize) bounds.width)
    uq_json_fail (row, _ ("The row is shorter than the level is wide"));
  for (int x = 0; text[x] != '\0'; x++)
    {
      UqTerrain terrain = uq_terrain_from_letter (text[x]);
      if (terrain == UQ_N_TERRAINS)
        uq_json_fail (row, _ ("Letter %d stands for no terrain"), x + 1);
      else if (terrain != UQ_TERRAIN_SOLID)
        uq_level_set_cell (level, row_cell (level, row, x), terrain, 0);
    }
}

gboolean
uq_read_check_id (const UqJson *place, const UqLevelReading *reading, const UqStore *store, UqId id)
{
  g_autoptr (GError) error = NULL;
  UqMapSize map_size = uq_map_size_add_level (reading->earlier, reading->level);

  map_size.ids += (gint64) id - store->last_id;
  if (uq_store_get (store, id) != NULL)
    uq_json_fail (place, _ ("The id %u is used twice"), id);
  else if (!uq_map_size_check (map_size, &error))
    uq_json_fail (place, "%s", error->message);
  return uq_json_ok (place);
}

static void
put_run (const UqJson *row, const UqLevelReading *reading, int column, int count, UqId area)
{
  UqLevel *level = reading->level;
  UqPoint cell = row_cell (level, row, column);

  if (uq_level_area (level, area) == NULL && uq_read_check_id (row, reading, &level->areas, area))
    uq_level_put_area (level, &(UqArea){ area, UQ_AREA_CORRIDOR });
  for (; count > 0; count--, cell.x++)
    uq_level_set_cell (level, cell, uq_level_terrain (level, cell), area);
}

void
uq_read_area_row (const UqJson *row, gpointer data)
{
  const UqLevelReading *reading = data;
  UqRect bounds = reading->level->bounds;
  const char *cursor = row_text (row, bounds.height, G_MAXSIZE);

  for (int x = 0, id, count; *cursor != '\0' && uq_json_ok (row); x += count)
    {
      count = 1;
      if (!scan_number (&cursor, UQ_MAX_ID, &id)
          || (skip (&cursor, '*') && !scan_number (&cursor, UQ_MAX_ID, &count)) || count == 0
          || !ends_word (&cursor))
        uq_json_fail (row, _ ("Expected area ids with counts, such as “0*4 7 2*3”"));
      else if (x + count > bounds.width)
        uq_json_fail (row, _ ("The row is longer than the level is wide"));
      else if (id != 0)
        put_run (row, reading, x, count, id);
    }
}

void
uq_read_put_edge (const UqJson *place, UqLevel *level, UqSide side, UqEdge edge)
{
  if (!uq_rect_contains (level->bounds, side.cell)
      && !uq_rect_contains (level->bounds, uq_side_beyond (side)))
    uq_json_fail (place, _ ("The “%s” side of %d, %d is outside the level"),
                  uq_direction_ids[side.direction], side.cell.x, side.cell.y);
  else if (uq_level_stored_edge (level, side).type != UQ_EDGE_NONE)
    uq_json_fail (place, _ ("The “%s” side of %d, %d has something on it already"),
                  uq_direction_ids[side.direction], side.cell.x, side.cell.y);
  else
    uq_level_set_edge (level, side, edge);
}

void
uq_read_wall_row (const UqJson *row, gpointer data)
{
  const UqLevelReading *reading = data;
  UqLevel *level = reading->level;
  UqRect bounds = level->bounds;
  const char *text = row_text (row, bounds.height + 1, bounds.width + 1);

  for (int x = 0; text[x] != '\0'; x++)
    {
      const char *letter = strchr (wall_letters, text[x]);

      if (letter == NULL)
        uq_json_fail (row, _ ("Letter %d stands for no wall"), x + 1);
      for (int bit = 0; letter != NULL && bit < 2; bit++)
        if (((letter - wall_letters) >> bit & 1) != 0)
          uq_read_put_edge (row, level,
                            (UqSide){ row_cell (level, row, x), bit == 0 ? UQ_NORTH : UQ_WEST },
                            UQ_WALL_EDGE);
    }
}
