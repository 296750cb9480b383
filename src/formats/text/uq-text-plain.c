#include "formats/text/uq-text-plain.h"

#include "base/uq-error.h"
#include "formats/import/uq-infer.h"
#include "formats/text/uq-text-ground.h"
#include "formats/text/uq-text-letters.h"
#include "model/analysis/uq-graph.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  MAX_LIST_BYTES = 200, /* a longer list in a notice ends in an ellipsis */
  FIRST_NON_ASCII = 0x80,
  LABEL_SIZE = UQ_UNITS * 3 / 4
};

/* A word, a number or a character of the author's own. */
typedef struct
{
  UqPoint cell; /* its middle */
  char *text;
} Writing;

typedef struct
{
  const UqTextGrid *grid;
  const UqTextGround *ground;
  UqLevel *level;
  UqCells *doorways;
  GArray *writings;
  /* These are lists for the notices. */
  GString *guesses;
  GString *labels;
  GString *names;
  GString *strays;
} Reading;

static char
letter_at (const Reading *reading, UqPoint cell)
{
  return uq_text_grid_letter (reading->grid, cell.x, cell.y);
}

static void
add_to_list (GString *list, const char *item)
{
  g_autofree char *quoted = g_strdup_printf (_ ("“%s”"), item);

  if (strstr (list->str, quoted) != NULL || g_str_has_suffix (list->str, "…"))
    return;
  if (list->len > 0)
    g_string_append (list, ", ");
  g_string_append (list, list->len < MAX_LIST_BYTES ? quoted : "…");
}

static char *
spell (const Reading *reading, UqPoint start, int length)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < length; i++)
    {
      g_autofree char *letter = uq_text_grid_spell (
          reading->grid, letter_at (reading, uq_point_move (start, UQ_EAST, i)));

      g_string_append (text, letter);
    }
  return g_string_free (text, FALSE);
}

static gboolean
is_alphabetic (const Reading *reading, UqPoint cell)
{
  char letter = letter_at (reading, cell);
  g_autofree char *text = NULL;

  if ((guchar) letter < FIRST_NON_ASCII)
    return g_ascii_isalpha (letter) && uq_text_ground_at (reading->ground, cell) != UQ_PLACE_WALL;
  text = uq_text_grid_spell (reading->grid, letter);
  return g_unichar_isalpha (g_utf8_get_char (text));
}

/* Returns the length of the word at @start, or 0. One letter repeated is not a word, and neither
 * are two letters that both stand for a terrain, a symbol or a door. */
static int
measure_word (const Reading *reading, UqPoint start)
{
  gboolean varies = FALSE;
  gboolean is_all_marks = TRUE;
  int length = 0;

  for (UqPoint cell = start; is_alphabetic (reading, cell); cell.x++)
    {
      char letter = letter_at (reading, cell);

      if (letter != letter_at (reading, start))
        varies = TRUE;
      if (uq_text_terrain (letter) == UQ_N_TERRAINS && !uq_text_is_door_letter (letter))
        is_all_marks = FALSE;
      length++;
    }
  if (!varies || (is_all_marks && length <= 2))
    return 0;
  return length;
}

/* Like measure_word(), but includes the words that follow, each after one space, dot, underscore or
 * apostrophe. */
static int
measure_words (const Reading *reading, UqPoint start)
{
  int length = measure_word (reading, start);

  while (length > 0)
    {
      char gap = letter_at (reading, uq_point_move (start, UQ_EAST, length));
      UqPoint next = uq_point_move (start, UQ_EAST, length + 1);
      gboolean is_possessive = gap == '\'' && letter_at (reading, next) == 's';
      int more = is_possessive ? 1 : measure_word (reading, next);

      if (more == 0 || strchr (" ._'", gap) == NULL)
        break;
      length += 1 + more;
    }
  return length;
}

/* Returns the length of the number or the words at @start, or 0. */
static int
measure_writing (const Reading *reading, UqPoint start)
{
  int digits = 0;

  if (reading->grid->is_table)
    return g_ascii_isdigit (letter_at (reading, start)) ? 1 : 0;
  while (g_ascii_isdigit (letter_at (reading, uq_point_move (start, UQ_EAST, digits))))
    digits++;
  return digits > 0 ? digits : measure_words (reading, start);
}

/* Whether the floor ends in @direction, after at most a few more of the letter in @cell. */
static gboolean
meets_wall (const Reading *reading, UqPoint cell, UqDirection direction)
{
  enum
  {
    MAX_DOOR_CELLS = 3
  };

  for (int steps = 1; steps <= MAX_DOOR_CELLS; steps++)
    {
      UqPoint next = uq_point_move (cell, direction, steps);

      if (!uq_text_ground_is_floor (reading->ground, next))
        return TRUE;
      if (letter_at (reading, next) != letter_at (reading, cell))
        return FALSE;
    }
  return FALSE;
}

static gboolean
is_in_gap_of_wall (const Reading *reading, UqPoint cell)
{
  gboolean is_in_row = meets_wall (reading, cell, UQ_EAST) && meets_wall (reading, cell, UQ_WEST);
  gboolean is_in_column =
      meets_wall (reading, cell, UQ_NORTH) && meets_wall (reading, cell, UQ_SOUTH);

  return is_in_row != is_in_column;
}

static void
add_writing (Reading *reading, UqPoint start, int length)
{
  Writing writing = { .cell = uq_point_move (start, UQ_EAST, (length - 1) / 2),
                      .text = spell (reading, start, length) };

  if (length > 1)
    g_strdelimit (writing.text, "._", ' ');
  g_array_append_val (reading->writings, writing);
}

/* Reads what starts at @cell, and returns how many places it takes. */
static int
read_mark (Reading *reading, UqPoint cell)
{
  char letter = letter_at (reading, cell);
  int length = letter != '.' ? measure_writing (reading, cell) : 0;

  if (length > 0)
    {
      add_writing (reading, cell, length);
      return length;
    }
  if (uq_text_is_door_letter (letter) && is_in_gap_of_wall (reading, cell))
    uq_cells_add (reading->doorways, cell);
  else if (uq_text_terrain (letter) == UQ_N_TERRAINS)
    add_writing (reading, cell, 1);
  else
    {
      uq_level_set_cell (reading->level, cell, uq_text_terrain (letter), 0);
      uq_text_put_symbol (reading->level, cell, letter);
      /* Signs such as "@" mean the same nearly everywhere, but letters do not. */
      if (g_ascii_isalpha (letter))
        {
          g_autofree char *guess = g_strdup_printf ("%c = %s", letter, uq_text_meaning (letter));

          add_to_list (reading->guesses, guess);
        }
    }
  return 1;
}

static int
read_stray (Reading *reading, UqPoint start)
{
  g_autofree char *text = NULL;
  int length = 0;

  while (uq_text_ground_at (reading->ground, uq_point_move (start, UQ_EAST, length))
         == UQ_PLACE_STRAY)
    length++;
  text = spell (reading, start, length);
  add_to_list (reading->strays, text);
  return length;
}

static gboolean
lay_floor (const Reading *reading)
{
  gboolean has_floor = FALSE;

  UQ_FOR_EACH_CELL (cell, reading->level->bounds)
    if (uq_text_ground_is_floor (reading->ground, cell))
      {
        uq_level_set_cell (reading->level, cell, UQ_TERRAIN_FLOOR, 0);
        has_floor = TRUE;
      }
  return has_floor;
}

static void
read_marks (Reading *reading)
{
  UqRect bounds = reading->level->bounds;

  for (int y = 0; y < bounds.height; y++)
    {
      UqPoint cell = { 0, y };

      while (cell.x < bounds.width)
        {
          UqTextPlace place = uq_text_ground_at (reading->ground, cell);

          if (place == UQ_PLACE_MARK)
            cell.x += read_mark (reading, cell);
          else if (place == UQ_PLACE_STRAY)
            cell.x += read_stray (reading, cell);
          else
            cell.x++;
        }
    }
}

/* Makes @writing the number of @room, if it is a number that no room has and @room has none. */
static gboolean
try_as_room_number (UqLevel *level, UqArea room, const Writing *writing, GHashTable *used_numbers)
{
  guint64 number = 0;

  if (room.number != 0)
    return FALSE;
  if (!g_ascii_string_to_unsigned (writing->text, 10, 1, UQ_MAX_NUMBER, &number, NULL))
    return FALSE;
  if (!g_hash_table_add (used_numbers, GUINT_TO_POINTER (number)))
    return FALSE;
  room.number = (int) number;
  uq_level_put_area (level, &room);
  return TRUE;
}

/* Makes @writing the name of @room, or adds it to a name that ended in the row above.
 * @next_name_rows maps each room's id to the row in which its name may continue. */
static gboolean
try_as_room_name (UqLevel *level, UqArea room, const Writing *writing, GHashTable *next_name_rows)
{
  gpointer key = GUINT_TO_POINTER (room.id);
  int next_row = GPOINTER_TO_INT (g_hash_table_lookup (next_name_rows, key));
  gboolean is_word =
      g_unichar_isalpha (g_utf8_get_char (writing->text)) && g_utf8_strlen (writing->text, -1) > 1;
  g_autofree char *name = NULL;

  if (!is_word)
    return FALSE;
  if (room.name == NULL)
    name = g_strdup (writing->text);
  else if (writing->cell.y == next_row)
    name = g_strjoin (" ", room.name, writing->text, NULL);
  else
    return FALSE;
  room.name = name;
  g_hash_table_insert (next_name_rows, key, GINT_TO_POINTER (writing->cell.y + 1));
  uq_level_put_area (level, &room);
  return TRUE;
}

/* The first number in a room is its number. The first words are its name, which may go on in the
 * rows below. The rest are labels. */
static void
place_writings (Reading *reading)
{
  UqLevel *level = reading->level;
  g_autoptr (GHashTable) used_numbers = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) next_name_rows = g_hash_table_new (NULL, NULL);

  UQ_FOR_EACH_IN (Writing, writing, reading->writings)
    {
      const UqArea *room = uq_level_room_at (level, writing->cell);
      gboolean is_used = FALSE;

      if (room != NULL)
        is_used = try_as_room_number (level, *room, writing, used_numbers)
                  || try_as_room_name (level, *room, writing, next_name_rows);
      if (is_used)
        add_to_list (reading->names, writing->text);
      else
        {
          uq_put_gm_label (level, writing->cell, writing->text, LABEL_SIZE);
          add_to_list (reading->labels, writing->text);
        }
    }
}

/* Whether a door away from the border has floor on fewer than two sides. That is the sign of a lost
 * room: where floor is blank, a gap in a room's wall makes all of it count as outside. */
static gboolean
has_door_into_rock (const Reading *reading)
{
  UqRect interior = uq_rect_grow (reading->level->bounds, -1);

  UQ_FOR_EACH_IN (UqPoint, cell, reading->doorways->list)
    {
      int floor_sides = 0;

      UQ_FOR_EACH_DIRECTION (direction)
        if (uq_text_ground_is_floor (reading->ground, uq_point_step (*cell, direction)))
          floor_sides++;
      if (floor_sides < 2 && uq_rect_contains (interior, *cell))
        return TRUE;
    }
  return FALSE;
}

static void
report_ground (const UqInput *input, const Reading *reading)
{
  const UqTextGround *ground = reading->ground;

  if (ground->own_wall != 0)
    uq_input_notify (input,
                     g_strdup_printf (_ ("“%c” surrounds the map, so it was read as solid rock."),
                                      ground->own_wall));
  if (ground->has_lines)
    uq_input_notify (
        input,
        g_strdup (_ ("Each character was read as a whole square, and lines as solid rock.")));
  if (ground->has_hash_corridors)
    uq_input_notify (
        input, g_strdup (_ ("“#” that runs through open space from a door was read as corridor.")));
  if (ground->has_space_floor)
    uq_input_notify (input, g_strdup (_ ("Spaces with walls all round them were read as floor.")));
  if (ground->has_space_floor && has_door_into_rock (reading))
    uq_input_notify (input, g_strdup (_ ("A door leads to no floor. If a room is missing there, "
                                         "close the gap in its wall, or type its floor as “.”.")));
  if (reading->grid->has_lost_marks)
    uq_input_notify (
        input, g_strdup (_ ("The map has too many different marks, so the last ones became “?”.")));
}

/* Separate parts usually mean levels typed side by side, or a door that was not understood. */
static void
report_separate_parts (const UqInput *input, const UqLevel *level)
{
  g_autoptr (UqGraph) graph = uq_graph_new (level);

  if (graph->n_regions > 1)
    uq_input_notify (input,
                     g_strdup (_ ("The floor is in several parts that nothing joins. If they are "
                                  "levels, type them one below the other, each under a heading.")));
}

static void
report_marks (const UqInput *input, const Reading *reading)
{
  if (reading->guesses->len > 0)
    uq_input_notify (input,
                     g_strdup_printf (_ ("Letters were read as in Underquill’s own text maps: %s"),
                                      reading->guesses->str));
  if (reading->names->len > 0)
    uq_input_notify (input,
                     g_strdup_printf (_ ("These became the numbers and names of their rooms: %s"),
                                      reading->names->str));
  if (reading->labels->len > 0)
    uq_input_notify (input,
                     g_strdup_printf (_ ("These became floor with a label for the game master: %s"),
                                      reading->labels->str));
  if (reading->strays->len > 0)
    uq_input_notify (input,
                     g_strdup_printf (_ ("These are outside the walls, and were left out: %s"),
                                      reading->strays->str));
}

static void
writing_clear (gpointer writing)
{
  g_free (((Writing *) writing)->text);
}

gboolean
uq_text_read_plain (const UqInput *input, const UqTextGrid *grid, UqLevel *level, GError **error)
{
  g_auto (UqTextGround) ground = uq_text_ground_new (grid);
  g_autoptr (UqCells) doorways = uq_cells_new (level->bounds);
  g_autoptr (GArray) writings = g_array_new (FALSE, FALSE, sizeof (Writing));
  g_autoptr (GString) guesses = g_string_new (NULL);
  g_autoptr (GString) labels = g_string_new (NULL);
  g_autoptr (GString) names = g_string_new (NULL);
  g_autoptr (GString) strays = g_string_new (NULL);
  Reading reading = {
    .grid = grid,
    .ground = &ground,
    .level = level,
    .doorways = doorways,
    .writings = writings,
    .guesses = guesses,
    .labels = labels,
    .names = names,
    .strays = strays,
  };

  g_array_set_clear_func (writings, writing_clear);
  if (!lay_floor (&reading))
    return uq_fail (
        error, UQ_ERROR_DAMAGED,
        _ ("The text has no “.” and its walls enclose no space, so floor cannot be told from the "
           "space round the map. Type floor as “.”, walls as “#” and doors as “+”"));
  read_marks (&reading);
  uq_infer_rooms (level, doorways);
  UQ_FOR_EACH_IN (UqPoint, cell, doorways->list)
    {
      char letter = letter_at (&reading, *cell);

      uq_hang_door_in_cell (level, *cell, uq_text_door_kind (letter), uq_text_door_flags (letter));
    }
  place_writings (&reading);
  report_ground (input, &reading);
  report_marks (input, &reading);
  report_separate_parts (input, level);
  return TRUE;
}
