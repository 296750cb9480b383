/* donjon's table of codes, also after a spreadsheet has saved it with commas or semicolons. */

#include "base/uq-error.h"
#include "base/uq-limits.h"
#include "formats/import/uq-infer.h"
#include "formats/import/uq-rows.h"
#include "formats/uq-format.h"

#include <glib/gi18n.h>
#include <string.h>

/* Doors come in fours, by the side that their room is on, in the order of UqDirection. */
static const char *const codes[] = { "DT",  "DR",  "DB",  "DL",  "DST", "DSR", "DSB",
                                     "DSL", "DPT", "DPR", "DPB", "DPL", "SU",  "SUU",
                                     "SD",  "SDD", "F",   "",    NULL };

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

/* NULL for a line that is no part of the grid. */
static GByteArray *
read_row (Table *table, const char *line, int number, char separator)
{
  g_auto (GStrv) fields = uq_row_split_fields (line, separator);
  g_autoptr (GByteArray) row = g_byte_array_new ();
  int known = 0;
  int unknown = 0;

  for (char **field = fields; *field != NULL; field++)
    {
      int code = uq_find_id (codes, *field);

      known += code >= 0 && code != ROCK;
      unknown += code < 0;
      g_byte_array_append (row, &(guint8){ code >= 0 ? code : UNKNOWN }, 1);
    }
  if (unknown > known && (known == 0 || table->rows->len == 0))
    {
      uq_row_keep_remark (line, table->rows->len == 0 ? table->title : NULL, table->story);
      return NULL;
    }
  table->first_unknown_line = table->unknown == 0 ? number : table->first_unknown_line;
  table->unknown += unknown;
  table->width = MAX (table->width, row->len);
  return g_steal_pointer (&row);
}

/* Where all rows have their separators, an empty line is no row. Where an editor has trimmed them,
 * it is one of rock. */
static void
drop_blank_lines (Table *table)
{
  for (guint i = 0; i < table->rows->len; i++)
    {
      const GByteArray *row = table->rows->pdata[i];

      if (row->len > 1 && row->len < table->width && row->data[row->len - 1] != ROCK)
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
add_feature (const Table *table, UqLevel *level, UqPoint cell)
{
  Code code = code_at (table, cell);
  UqSide side = { cell, (UqDirection) (code % 4) };
  UqEdge door =
      uq_door_new (uq_side_flip (side), code >= PORTCULLIS ? UQ_DOOR_PORTCULLIS : UQ_DOOR_SINGLE);

  door.flags = code >= SECRET_DOOR && code < PORTCULLIS ? UQ_DOOR_SECRET : 0;
  if (code < UP)
    uq_level_set_edge (level, side, door);
  else if (code == UP_END || code == DOWN_END)
    {
      UQ_FOR_EACH_DIRECTION (direction)
        side.direction = code_at (table, uq_point_step (cell, direction)) == code - 1
                             ? direction
                             : side.direction;
      uq_put_stairs (level, cell, code == UP_END, side.direction);
    }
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
  uq_infer_route (level, NULL);
  return map;
}

static UqMap *
read_table (const UqInput *input, GError **error)
{
  g_auto (GStrv) lines = uq_rows_split (input->text, error);
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_byte_array_unref);
  g_autoptr (GString) title = g_string_new (NULL);
  g_autoptr (GString) story = g_string_new (NULL);
  Table table = { rows, .title = title, .story = story };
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

const UqFormat uq_format_donjon_tsv = { "donjon-tsv", N_ ("donjon table"), ".tsv",
                                        recognize,    read_table,          .other_suffix = ".csv" };
