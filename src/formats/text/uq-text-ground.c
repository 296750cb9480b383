#include "formats/text/uq-text-ground.h"

#include "base/geometry/uq-cells.h"

#include <string.h>

typedef struct
{
  const UqTextGrid *grid;
  UqTextGround *ground;
  const UqCells *members; /* for a flood among them */
} Reading;

gboolean
uq_text_is_door_letter (char letter)
{
  return strchr ("+'/SsLlDd-|", letter) != NULL;
}

static char
letter_at (const Reading *reading, UqPoint cell)
{
  return uq_text_grid_letter (reading->grid, cell.x, cell.y);
}

static UqTextPlace
place_at (const Reading *reading, UqPoint cell)
{
  return uq_text_ground_at (reading->ground, cell);
}

static void
set_place (const Reading *reading, UqPoint cell, UqTextPlace place)
{
  reading->ground->places[uq_rect_index (reading->ground->bounds, cell)] = place;
}

/* Sets the cells of @cells from the one at @first on. */
static void
set_places (const Reading *reading, const UqCells *cells, guint first, UqTextPlace place)
{
  for (guint i = first; i < cells->list->len; i++)
    set_place (reading, g_array_index (cells->list, UqPoint, i), place);
}

static gboolean
stays_on_like_places (UqSide side, gconstpointer reading)
{
  return place_at (reading, uq_side_beyond (side)) == place_at (reading, side.cell);
}

static gboolean
stays_among_members (UqSide side, gconstpointer data)
{
  const Reading *reading = data;

  return uq_cells_has (reading->members, uq_side_beyond (side));
}

static int
count_neighbors (const Reading *reading, UqPoint cell, UqTextPlace place)
{
  int count = 0;

  UQ_FOR_EACH_DIRECTION (direction)
    count += place_at (reading, uq_point_step (cell, direction)) == place;
  return count;
}

/* A character such as "X" is the wall when most rows begin and end with it. */
static char
find_own_wall (const UqTextGrid *grid)
{
  int counts[G_MAXUINT8 + 1] = { 0 };
  int ends = 0;

  for (guint y = 0; y < grid->rows->len; y++)
    {
      const GString *row = grid->rows->pdata[y];

      if (row->len == 0)
        continue;
      counts[(guchar) row->str[strspn (row->str, " ")]]++;
      counts[(guchar) row->str[row->len - 1]]++;
      ends += 2;
    }
  for (const char *letter = "Xx*%=Ww"; *letter != '\0'; letter++)
    if (2 * counts[(guchar) *letter] > ends)
      return *letter;
  return 0;
}

static gboolean
has_beside (const Reading *reading, UqPoint cell, UqDirection direction, const char *letters)
{
  return strchr (letters, letter_at (reading, uq_point_step (cell, direction))) != NULL
         || strchr (letters, letter_at (reading, uq_point_move (cell, direction, -1))) != NULL;
}

/* Where two lines meet. */
static gboolean
is_corner (const Reading *reading, UqPoint cell)
{
  return has_beside (reading, cell, UQ_EAST, "-") && has_beside (reading, cell, UQ_NORTH, "|");
}

/* Mazes have a "+" at every corner, also where a line only ends or no line comes. */
static gboolean
is_post (const Reading *reading, UqPoint cell)
{
  gboolean is_in_row = letter_at (reading, uq_point_step (cell, UQ_WEST)) == '-'
                       && letter_at (reading, uq_point_step (cell, UQ_EAST)) == '-';
  gboolean is_in_column = letter_at (reading, uq_point_step (cell, UQ_NORTH)) == '|'
                          && letter_at (reading, uq_point_step (cell, UQ_SOUTH)) == '|';

  return !is_in_row && !is_in_column && !has_beside (reading, cell, UQ_EAST, ".#")
         && !has_beside (reading, cell, UQ_NORTH, ".#");
}

static gboolean
has_plus_corners (const Reading *reading)
{
  UQ_FOR_EACH_CELL (cell, reading->ground->bounds)
    if (letter_at (reading, cell) == '+' && is_corner (reading, cell))
      return TRUE;
  return FALSE;
}

/* A maze has no dots, and has its posts on every other row. All its "+" are posts. */
static gboolean
is_maze (const Reading *reading)
{
  UQ_FOR_EACH_CELL (cell, reading->ground->bounds)
    if (letter_at (reading, cell) == '.' || (letter_at (reading, cell) == '+' && cell.y % 2 == 1))
      return FALSE;
  return TRUE;
}

/* Roguelikes draw an open door as a stroke across its wall, with floor before and behind it. */
static gboolean
is_open_door (const Reading *reading, UqPoint cell)
{
  char letter = letter_at (reading, cell);
  UqDirection through = letter == '-' ? UQ_EAST : UQ_SOUTH;
  const char ends[] = { letter_at (reading, uq_point_step (cell, through)),
                        letter_at (reading, uq_point_move (cell, through, -1)), '\0' };

  return (letter == '-' || letter == '|') && strspn (ends, ".#") == 2 && strchr (ends, '.') != NULL;
}

static void
find_walls (const Reading *reading)
{
  UqTextGround *ground = reading->ground;
  const char walls[] = { '#', '-', '|', UQ_DRAWN_WALL, ground->own_wall, '\0' };
  gboolean has_posts = has_plus_corners (reading);
  gboolean has_only_posts = has_posts && is_maze (reading);

  UQ_FOR_EACH_CELL (cell, ground->bounds)
    {
      char letter = letter_at (reading, cell);
      gboolean is_joint =
          letter == '+' && has_posts
          && (has_only_posts || is_corner (reading, cell) || is_post (reading, cell));

      ground->has_lines |= letter == '|';
      if (is_open_door (reading, cell))
        set_place (reading, cell, UQ_PLACE_MARK);
      else if (letter != ' ')
        set_place (reading, cell,
                   strchr (walls, letter) != NULL || is_joint ? UQ_PLACE_WALL : UQ_PLACE_MARK);
    }
}

/* Whether the floor lies against other walls far more than against "#". */
static gboolean
hashes_are_no_walls (const Reading *reading)
{
  int hashes = 0;
  int others = 0;

  UQ_FOR_EACH_CELL (cell, reading->ground->bounds)
    if (place_at (reading, cell) == UQ_PLACE_WALL)
      {
        if (letter_at (reading, cell) != '#')
          others += 1 + 2 * count_neighbors (reading, cell, UQ_PLACE_MARK);
        else
          hashes += 8 * count_neighbors (reading, cell, UQ_PLACE_MARK);
      }
  return others > hashes;
}

static gboolean
is_beside_dots (const Reading *reading, UqPoint cell)
{
  UqRect around = uq_rect_grow (uq_rect_of_cell (cell), 1);

  UQ_FOR_EACH_CELL (other, around)
    if (letter_at (reading, other) == '.')
      return TRUE;
  return FALSE;
}

/* A run of "#" is a corridor when it goes through open space from one door to another. Where rooms
 * have walls of another kind, it is enough that it starts at one. */
static gboolean
is_corridor (const Reading *reading, const UqCells *run, guint first, gboolean has_other_walls)
{
  guint in_open_space = 0;
  int doors = 0;

  for (guint i = first; i < run->list->len; i++)
    {
      UqPoint cell = g_array_index (run->list, UqPoint, i);

      in_open_space += count_neighbors (reading, cell, UQ_PLACE_SPACE)
                           + count_neighbors (reading, cell, UQ_PLACE_OUTSIDE)
                       > 0;
      UQ_FOR_EACH_DIRECTION (direction)
        {
          UqPoint next = uq_point_step (cell, direction);
          gboolean leads_to_dots = letter_at (reading, uq_point_step (next, direction)) == '.';

          if (place_at (reading, next) == UQ_PLACE_MARK)
            doors += has_other_walls
                     || (leads_to_dots && uq_text_is_door_letter (letter_at (reading, next)));
        }
    }
  return 2 * in_open_space > run->list->len - first && doors >= (has_other_walls ? 1 : 2);
}

static void
find_hash_corridors (Reading *reading)
{
  g_autoptr (UqCells) hashes = uq_cells_new (reading->ground->bounds);
  g_autoptr (UqCells) runs = uq_cells_new (reading->ground->bounds);
  gboolean has_other_walls = hashes_are_no_walls (reading);

  UQ_FOR_EACH_CELL (cell, hashes->bounds)
    if (letter_at (reading, cell) == '#' && !is_corner (reading, cell)
        && (has_other_walls || !is_beside_dots (reading, cell)))
      uq_cells_add (hashes, cell);
  reading->members = hashes;
  UQ_FOR_EACH_IN (UqPoint, start, hashes->list)
    {
      guint first = runs->list->len;

      if (uq_cells_has (runs, *start))
        continue;
      uq_cells_flood (runs, *start, stays_among_members, reading, G_MAXUINT);
      if (is_corridor (reading, runs, first, has_other_walls))
        {
          set_places (reading, runs, first, UQ_PLACE_FLOOR);
          reading->ground->has_hash_corridors = TRUE;
        }
    }
  reading->members = NULL;
}

static UqRect
measure_walls (const Reading *reading)
{
  UqRect extent = { 0 };

  UQ_FOR_EACH_CELL (cell, reading->ground->bounds)
    if (place_at (reading, cell) == UQ_PLACE_WALL)
      extent = uq_rect_union (extent, uq_rect_of_cell (cell));
  return extent;
}

static int
measure_to_wall (const Reading *reading, UqPoint cell, UqDirection direction, int most)
{
  int steps = 1;

  while (steps <= most
         && place_at (reading, uq_point_move (cell, direction, steps)) == UQ_PLACE_SPACE)
    steps++;
  return place_at (reading, uq_point_move (cell, direction, steps)) == UQ_PLACE_WALL ? steps
                                                                                     : most + 1;
}

/* A narrow gap in the outermost wall is a way in, and does not let the outside in. */
static gboolean
is_mouth (const Reading *reading, UqRect walls, UqPoint cell)
{
  enum
  {
    WIDEST = 3
  };

  gboolean is_at_side = cell.x == walls.x || cell.x == walls.x + walls.width - 1;
  gboolean is_at_end = cell.y == walls.y || cell.y == walls.y + walls.height - 1;
  UqDirection along = is_at_side ? UQ_NORTH : UQ_EAST;

  return (is_at_side || is_at_end)
         && measure_to_wall (reading, cell, along, WIDEST)
                    + measure_to_wall (reading, cell, uq_direction_opposite (along), WIDEST)
                <= WIDEST + 1;
}

static gboolean
has_few_dots (const Reading *reading)
{
  int dots = 0;
  int walls = 0;

  UQ_FOR_EACH_CELL (cell, reading->ground->bounds)
    {
      dots += letter_at (reading, cell) == '.';
      walls += place_at (reading, cell) == UQ_PLACE_WALL;
    }
  return 10 * dots < walls && !reading->ground->has_hash_corridors;
}

static void
find_outside (Reading *reading, gboolean is_floor_blank)
{
  UqRect bounds = reading->ground->bounds;
  UqRect walls = measure_walls (reading);
  g_autoptr (UqCells) open = uq_cells_new (bounds);
  g_autoptr (UqCells) outside = uq_cells_new (bounds);

  UQ_FOR_EACH_CELL (cell, bounds)
    if (place_at (reading, cell) == UQ_PLACE_SPACE
        && !(is_floor_blank && is_mouth (reading, walls, cell)))
      uq_cells_add (open, cell);
  reading->members = open;
  UQ_FOR_EACH_IN (UqPoint, cell, open->list)
    if (!uq_rect_contains (uq_rect_grow (bounds, -1), *cell) && !uq_cells_has (outside, *cell))
      uq_cells_flood (outside, *cell, stays_among_members, reading, G_MAXUINT);
  reading->members = NULL;
  set_places (reading, outside, 0, UQ_PLACE_OUTSIDE);
}

/* A cave may be drawn in dots alone, with spaces for its rock and its pillars. */
static gboolean
is_walled (const Reading *reading)
{
  int against_walls = 0;
  int against_outside = 0;

  UQ_FOR_EACH_CELL (cell, reading->ground->bounds)
    if (letter_at (reading, cell) == '.')
      {
        against_walls += count_neighbors (reading, cell, UQ_PLACE_WALL);
        against_outside += count_neighbors (reading, cell, UQ_PLACE_OUTSIDE);
      }
  return against_outside <= against_walls;
}

/* Where floor has dots, spaces with nothing in them or leading into them are hollow rock. */
static void
fill_enclosed_spaces (const Reading *reading, gboolean is_floor_blank)
{
  g_autoptr (UqCells) spaces = uq_cells_new (reading->ground->bounds);

  UQ_FOR_EACH_CELL (start, spaces->bounds)
    {
      guint first = spaces->list->len;
      int marks = 0;
      int corridors = 0;

      if (place_at (reading, start) != UQ_PLACE_SPACE || uq_cells_has (spaces, start))
        continue;
      uq_cells_flood (spaces, start, stays_on_like_places, reading, G_MAXUINT);
      for (guint i = first; i < spaces->list->len; i++)
        {
          marks +=
              count_neighbors (reading, g_array_index (spaces->list, UqPoint, i), UQ_PLACE_MARK);
          corridors +=
              count_neighbors (reading, g_array_index (spaces->list, UqPoint, i), UQ_PLACE_FLOOR);
        }
      if (corridors == 0 && (marks > 0 || is_floor_blank))
        {
          set_places (reading, spaces, first, UQ_PLACE_FLOOR);
          reading->ground->has_space_floor = TRUE;
        }
    }
}

/* Characters that touch no floor, and are not mostly floor themselves, are remarks. */
static void
find_strays (const Reading *reading)
{
  g_autoptr (UqCells) marks = uq_cells_new (reading->ground->bounds);

  UQ_FOR_EACH_CELL (start, marks->bounds)
    {
      guint first = marks->list->len;
      guint ground = 0;
      int floor_beside = 0;
      int outside_beside = 0;

      if (place_at (reading, start) != UQ_PLACE_MARK || uq_cells_has (marks, start))
        continue;
      uq_cells_flood (marks, start, stays_on_like_places, reading, G_MAXUINT);
      for (guint i = first; i < marks->list->len; i++)
        {
          UqPoint cell = g_array_index (marks->list, UqPoint, i);

          ground += strchr (".~", letter_at (reading, cell)) != NULL;
          floor_beside += count_neighbors (reading, cell, UQ_PLACE_FLOOR);
          outside_beside += count_neighbors (reading, cell, UQ_PLACE_OUTSIDE);
        }
      if (floor_beside == 0 && outside_beside > 0 && 3 * ground < marks->list->len - first)
        set_places (reading, marks, first, UQ_PLACE_STRAY);
    }
}

UqTextGround
uq_text_ground_new (const UqTextGrid *grid)
{
  UqTextGround self = { .bounds = uq_text_grid_bounds (grid), .own_wall = find_own_wall (grid) };
  Reading reading = { .grid = grid, .ground = &self };
  gboolean is_floor_blank;

  self.places = g_new0 (guint8, uq_rect_area (self.bounds) + 1);
  find_walls (&reading);
  find_hash_corridors (&reading);
  is_floor_blank = has_few_dots (&reading);
  find_outside (&reading, is_floor_blank);
  if (is_floor_blank || is_walled (&reading))
    fill_enclosed_spaces (&reading, is_floor_blank);
  find_strays (&reading);
  return self;
}

void
uq_text_ground_clear (UqTextGround *self)
{
  g_clear_pointer (&self->places, g_free);
}
