/* Imports donjon's tab-separated table of codes, also after a spreadsheet has saved it with commas
 * or semicolons. */

#include "base/uq-error.h"
#include "base/uq-limits.h"
#include "formats/import/uq-infer.h"
#include "formats/import/uq-rows.h"
#include "formats/uq-format.h"

#include <glib/gi18n.h>

/* Indexed by Code. Each kind of door has four codes, one for each side that its room can be on, in
 * the order of UqDirection. */
static const char *const codes[] = { "DT",  "DR",  "DB",  "DL",  "DST", "DSR", "DSB",
                                     "DSL", "DPT", "DPR", "DPB", "DPL", "SU",  "SUU",
                                     "SD",  "SDD", "F",   "",    NULL };

enum
{
  CODES_PER_DOOR = 4
};

/* Stairs take two cells, of which the farther has the _END code. */
typedef enum
{
  DOOR = 0,
  SECRET_DOOR = 4,
  PORTCULLIS = 8,
  UP = 12,
  UP_END,
  DOWN,
  DOWN_END,
  FLOOR,
  ROCK,
  UNKNOWN
} Code;

typedef struct
{
  GPtrArray *rows; /* of GByteArray of Code */
  guint width;
  GString *title, *story;
  int unknown, first_unknown_line;
} Table;

static gboolean
recognize (const UqInput *input)
{
  return input->text != NULL && input->json == NULL
         && g_regex_match_simple ("[\\t,;] *\"?F\"? *[\\t,;]+ *\"?(F|D[SP]?[TBLR]|S[UD]+)\\b",
                                  input->start, G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT);
}

/* Returns the codes of @line. A line that is not part of the grid is kept as the title or in the
 * story, and gives NULL. */
static GByteArray *
read_row (Table *table, const char *line, int line_number, char separator)
{
  g_auto (GStrv) fields = uq_row_split_fields (line, separator);
  g_autoptr (GByteArray) row = g_byte_array_new ();
  int known = 0;
  int unknown = 0;

  for (char **field = fields; *field != NULL; field++)
    {
      int index = uq_find_id (codes, *field);
      guint8 code = index >= 0 ? index : UNKNOWN;

      if (code == UNKNOWN)
        unknown++;
      else if (code != ROCK)
        known++;
      g_byte_array_append (row, &code, 1);
    }
  if (unknown > known && (known == 0 || table->rows->len == 0))
    {
      uq_row_keep_remark (line, table->rows->len == 0 ? table->title : NULL, table->story);
      return NULL;
    }
  if (table->unknown == 0)
    table->first_unknown_line = line_number;
  table->unknown += unknown;
  table->width = MAX (table->width, row->len);
  return g_steal_pointer (&row);
}

/* If the rows still have their trailing separators, an empty line is not a row, and is dropped. If
 * an editor has trimmed the separators, an empty line is a row of rock, and is kept. */
static void
drop_blank_lines (Table *table)
{
  for (guint i = 0; i < table->rows->len; i++)
    {
      const GByteArray *row = table->rows->pdata[i];
      gboolean is_trimmed =
          row->len > 1 && row->len < table->width && row->data[row->len - 1] != ROCK;

      if (is_trimmed)
        return;
    }
  for (guint i = table->rows->len; i-- > 0;)
    {
      const GByteArray *row = table->rows->pdata[i];

      if (row->len == 0 || (row->len == 1 && row->data[0] == ROCK))
        g_ptr_array_remove_index (table->rows, i);
    }
}

static Code
code_at (const Table *table, UqPoint cell)
{
  const GByteArray *row = (guint) cell.y < table->rows->len ? table->rows->pdata[cell.y] : NULL;

  return row != NULL && (guint) cell.x < row->len ? row->data[cell.x] : ROCK;
}

static void
add_door (UqLevel *level, UqPoint cell, Code code)
{
  UqSide side = { cell, (UqDirection) (code % CODES_PER_DOOR) };
  UqDoorKind kind = code >= PORTCULLIS ? UQ_DOOR_PORTCULLIS : UQ_DOOR_SINGLE;
  gboolean is_secret = code >= SECRET_DOOR && code < PORTCULLIS;
  UqEdge door = uq_door_new (uq_side_flip (side), kind);

  door.flags = is_secret ? UQ_DOOR_SECRET : 0;
  uq_level_set_edge (level, side, door);
}

/* The stairs go in the end cell, and open towards their other cell. */
static void
add_stairs (const Table *table, UqLevel *level, UqPoint cell, Code code)
{
  Code other_half = code == UP_END ? UP : DOWN;
  UqDirection way_out = code == UP_END ? UQ_EAST : UQ_WEST; /* if the other cell is missing */

  UQ_FOR_EACH_DIRECTION (direction)
    if (code_at (table, uq_point_step (cell, direction)) == other_half)
      way_out = direction;
  uq_put_stairs (level, cell, code == UP_END, way_out);
}

static void
add_feature (const Table *table, UqLevel *level, UqPoint cell)
{
  Code code = code_at (table, cell);

  if (code < UP)
    add_door (level, cell, code);
  else if (code == UP_END || code == DOWN_END)
    add_stairs (table, level, cell, code);
}

static UqMap *
build (const Table *table)
{
  UqMap *map = uq_map_new ();
  UqLevel *level =
      uq_map_add_level (map, (UqRect){ 0, 0, (int) table->width, (int) table->rows->len });
  g_autoptr (UqCells) features = uq_cells_new (level->bounds);

  uq_set_text (&map->title, table->title->str);
  uq_set_text (&map->story, table->story->str);
  UQ_FOR_EACH_CELL (cell, level->bounds)
    {
      if (code_at (table, cell) != ROCK)
        uq_level_set_cell (level, cell, UQ_TERRAIN_FLOOR, 0);
      if (code_at (table, cell) < FLOOR)
        uq_cells_add (features, cell);
    }
  UQ_FOR_EACH_IN (UqPoint, cell, features->list)
    add_feature (table, level, *cell);
  uq_infer_rooms (level, features);
  uq_infer_corridors (level);
  uq_infer_entrance_and_numbers (level, NULL);
  return map;
}

static UqMap *
read_table (const UqInput *input, GError **error)
{
  g_auto (GStrv) lines = uq_rows_split (input->text, error);
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_byte_array_unref);
  g_autoptr (GString) title = g_string_new (NULL);
  g_autoptr (GString) story = g_string_new (NULL);
  Table table = { .rows = rows, .title = title, .story = story };
  char separator = uq_rows_find_separator (input->text);

  if (lines == NULL)
    return NULL;
  for (int i = 0; lines[i] != NULL && table.width <= UQ_MAX_LEVEL_SIDE; i++)
    {
      GByteArray *row = read_row (&table, lines[i], i + 1, separator);

      if (row != NULL)
        g_ptr_array_add (rows, row);
    }
  drop_blank_lines (&table);
  if (!uq_level_bounds_are_valid ((UqRect){ 0, 0, (int) table.width, (int) rows->len }))
    {
      g_set_error (error, UQ_ERROR, UQ_ERROR_LIMIT,
                   _ ("The table is %u × %u, and a level is from 1 to %d squares a side"),
                   table.width, rows->len, UQ_MAX_LEVEL_SIDE);
      return NULL;
    }
  uq_input_notify (
      input, g_strdup (_ (
                 "A donjon table has no locks, traps or room texts. Its JSON download has them.")));
  if (table.unknown > 0)
    uq_input_notify (
        input,
        g_strdup_printf (ngettext ("%d unknown code, on line %d, was read as floor.",
                                   "%d unknown codes, the first on line %d, were read as floor.",
                                   table.unknown),
                         table.unknown, table.first_unknown_line));
  return build (&table);
}

const UqFormat uq_format_donjon_tsv = {
  .id = "donjon-tsv",
  .label = N_ ("donjon table"),
  .suffix = ".tsv",
  .recognize = recognize,
  .read = read_table,
  .other_suffixes = { ".csv" },
};
