#include "formats/native/uq-native-rows.h"

#include "base/uq-limits.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  NORTH_WALL = 1 << 0,
  WEST_WALL = 1 << 1
};

/* Indexed by the walls that a cell has, as a combination of the flags above. */
static const char wall_letters[] = " -|+";

/* Positions are written and read as hundredths, with no conversion. */
G_STATIC_ASSERT (UQ_UNITS == 100);

void
uq_spell_terrain_row (const UqLevel *level, int y, GString *row)
{
  for (int x = 0; x < level->bounds.width; x++)
    {
      UqTerrain terrain = uq_level_terrain (level, (UqPoint){ level->bounds.x + x, y });

      g_string_append_c (row, uq_terrains[terrain].letter);
    }
}

void
uq_spell_area_row (const UqLevel *level, int y, GString *row)
{
  int row_end = level->bounds.x + level->bounds.width;
  int x = level->bounds.x;

  while (x < row_end)
    {
      UqId area = uq_level_area_id (level, (UqPoint){ x, y });
      int run_end = x + 1;

      while (run_end < row_end && uq_level_area_id (level, (UqPoint){ run_end, y }) == area)
        run_end++;
      if (x > level->bounds.x)
        g_string_append_c (row, ' ');
      uq_json_append_number (row, area);
      if (run_end - x > 1)
        {
          g_string_append_c (row, '*');
          uq_json_append_number (row, run_end - x);
        }
      x = run_end;
    }
}

void
uq_spell_wall_row (const UqLevel *level, int y, GString *row)
{
  for (int x = 0; x <= level->bounds.width; x++)
    {
      UqCell cell = uq_level_cell (level, (UqPoint){ level->bounds.x + x, y });
      int walls = 0;

      if (cell.north.type == UQ_EDGE_WALL)
        walls |= NORTH_WALL;
      if (cell.west.type == UQ_EDGE_WALL)
        walls |= WEST_WALL;
      g_string_append_c (row, wall_letters[walls]);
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
  g_string_append_c (spots, ',');
  uq_json_append_hundredths (spots, spot.position.y);
}

/* Moves @cursor past @letter if that comes next, and returns whether it did. */
static gboolean
skip (const char **cursor, char letter)
{
  if (**cursor != letter)
    return FALSE;
  (*cursor)++;
  return TRUE;
}

/* Reads digits. Returns FALSE if there are none, or if their value is above @max. */
static gboolean
scan_number (const char **cursor, int max, int *number)
{
  const char *start = *cursor;

  *number = 0;
  while (g_ascii_isdigit (**cursor) && *number <= max)
    {
      *number = *number * 10 + (**cursor - '0');
      (*cursor)++;
    }
  return *cursor > start && *number <= max;
}

/* Reads a number with up to two decimal places, such as "-2.5", which gives -250. */
static gboolean
scan_hundredths (const char **cursor, int *hundredths)
{
  int sign = skip (cursor, '-') ? -1 : 1;
  int number;

  if (!scan_number (cursor, UQ_MAX_COORDINATE, &number))
    return FALSE;
  number *= 100;
  if (skip (cursor, '.'))
    for (int place_value = 10; place_value > 0 && g_ascii_isdigit (**cursor); place_value /= 10)
      {
        number += place_value * (**cursor - '0');
        (*cursor)++;
      }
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

  if (has_id)
    {
      if (!scan_number (cursor, UQ_MAX_ID, &id) || id == 0)
        return FALSE;
      if (!skip (cursor, ':'))
        return FALSE;
    }
  spot->id = id;
  if (!scan_hundredths (cursor, &spot->position.x) || !skip (cursor, ','))
    return FALSE;
  return scan_hundredths (cursor, &spot->position.y) && ends_word (cursor);
}

/* Returns the row's text, or "" after a failure. */
static const char *
row_text (const UqJson *row, int max_rows, gsize max_letters)
{
  const char *text = uq_json_string (row, NULL, "");

  if (row->index >= (gsize) max_rows)
    uq_json_fail (row, _ ("There are more rows than the level is high"));
  if (strlen (text) > max_letters)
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

/* An id that the list of areas does not have is a plain corridor. */
static void
put_run (const UqJson *row, const UqLevelReading *reading, int column, int count, UqId area)
{
  UqLevel *level = reading->level;
  UqPoint cell = row_cell (level, row, column);

  if (uq_level_area (level, area) == NULL && uq_read_check_id (row, reading, &level->areas, area))
    uq_level_put_area (level, &(UqArea){ .id = area, .kind = UQ_AREA_CORRIDOR });
  for (int i = 0; i < count; i++)
    {
      uq_level_set_cell (level, cell, uq_level_terrain (level, cell), area);
      cell.x++;
    }
}

/* Reads one word of an area row: "7" for one square, or "7*3" for three. */
static gboolean
scan_run (const char **cursor, int *id, int *count)
{
  *count = 1;
  if (!scan_number (cursor, UQ_MAX_ID, id))
    return FALSE;
  if (skip (cursor, '*') && !scan_number (cursor, UQ_MAX_ID, count))
    return FALSE;
  return *count != 0 && ends_word (cursor);
}

void
uq_read_area_row (const UqJson *row, gpointer data)
{
  const UqLevelReading *reading = data;
  UqRect bounds = reading->level->bounds;
  const char *cursor = row_text (row, bounds.height, G_MAXSIZE);
  int x = 0;

  while (*cursor != '\0' && uq_json_ok (row))
    {
      int id, count;

      if (!scan_run (&cursor, &id, &count))
        uq_json_fail (row, _ ("Expected area ids with counts, such as “0*4 7 2*3”"));
      else if (x + count > bounds.width)
        uq_json_fail (row, _ ("The row is longer than the level is wide"));
      else if (id != 0)
        put_run (row, reading, x, count, id);
      x += count;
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
      UqPoint cell = row_cell (level, row, x);
      int walls;

      if (letter == NULL)
        {
          uq_json_fail (row, _ ("Letter %d stands for no wall"), x + 1);
          continue;
        }
      walls = (int) (letter - wall_letters);
      if ((walls & NORTH_WALL) != 0)
        uq_read_put_edge (row, level, (UqSide){ cell, UQ_NORTH }, UQ_WALL_EDGE);
      if ((walls & WEST_WALL) != 0)
        uq_read_put_edge (row, level, (UqSide){ cell, UQ_WEST }, UQ_WALL_EDGE);
    }
}
