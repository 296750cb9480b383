#include "formats/text/uq-text-ground.h"

#include "base/geometry/uq-cells.h"

#include <string.h>

typedef struct
{
  const UqTextGrid *grid;
  UqTextGround *ground;
  const UqCells *members; /* the cells that stays_among_members() keeps a flood within */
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

/* Sets the cells in the list of @cells from index @first to the end. */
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
    if (place_at (reading, uq_point_step (cell, direction)) == place)
      count++;
  return count;
}

/* A character such as "X" is the wall when more than half of the rows' first and last characters
 * are that one. Returns 0 if there is no such character. */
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

/* Whether one of @letters is next to @cell, in @direction or in the opposite one. */
static gboolean
has_beside (const Reading *reading, UqPoint cell, UqDirection direction, const char *letters)
{
  return strchr (letters, letter_at (reading, uq_point_step (cell, direction))) != NULL
         || strchr (letters, letter_at (reading, uq_point_move (cell, direction, -1))) != NULL;
}

/* Whether a horizontal and a vertical line meet at @cell. */
static gboolean
is_corner (const Reading *reading, UqPoint cell)
{
  return has_beside (reading, cell, UQ_EAST, "-") && has_beside (reading, cell, UQ_NORTH, "|");
}

/* Mazes have a "+" at every corner, also where a line only ends or no line comes. Such a post is
 * told from a door by being neither in the middle of a line nor next to "." or "#". */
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

/* A maze has no dots, and has "+" only on even rows. Every "+" in it is a post, never a door. */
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
  char ahead = letter_at (reading, uq_point_step (cell, through));
  char behind = letter_at (reading, uq_point_move (cell, through, -1));

  if (letter != '-' && letter != '|')
    return FALSE;
  /* One side must be a room's floor. The other may be a corridor of "#". */
  if (ahead == '.')
    return behind == '.' || behind == '#';
  return ahead == '#' && behind == '.';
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
      gboolean is_wall = strchr (walls, letter) != NULL || is_joint;

      if (letter == ' ')
        continue;
      if (letter == '|')
        ground->has_lines = TRUE;
      if (is_wall && !is_open_door (reading, cell))
        set_place (reading, cell, UQ_PLACE_WALL);
      else
        set_place (reading, cell, UQ_PLACE_MARK);
    }
}

/* Whether the rooms have walls of something other than "#". Each kind of wall scores for the marks
 * that lie against it, and "#" scores much more, so that it stays a wall in doubtful cases. */
static gboolean
rooms_have_other_walls (const Reading *reading)
{
  enum
  {
    OTHER_WALL_WEIGHT = 1,
    OTHER_CONTACT_WEIGHT = 2,
    HASH_CONTACT_WEIGHT = 8
  };

  int hash_score = 0;
  int other_score = 0;

  UQ_FOR_EACH_CELL (cell, reading->ground->bounds)
    if (place_at (reading, cell) == UQ_PLACE_WALL)
      {
        int contacts = count_neighbors (reading, cell, UQ_PLACE_MARK);

        if (letter_at (reading, cell) == '#')
          hash_score += HASH_CONTACT_WEIGHT * contacts;
        else
          other_score += OTHER_WALL_WEIGHT + OTHER_CONTACT_WEIGHT * contacts;
      }
  return other_score > hash_score;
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
  guint length = run->list->len - first;
  int doors_needed = has_other_walls ? 1 : 2;
  guint in_open_space = 0;
  int doors = 0;

  for (guint i = first; i < run->list->len; i++)
    {
      UqPoint cell = g_array_index (run->list, UqPoint, i);

      if (count_neighbors (reading, cell, UQ_PLACE_SPACE) > 0
          || count_neighbors (reading, cell, UQ_PLACE_OUTSIDE) > 0)
        in_open_space++;
      UQ_FOR_EACH_DIRECTION (direction)
        {
          UqPoint next = uq_point_step (cell, direction);
          gboolean leads_to_dots = letter_at (reading, uq_point_step (next, direction)) == '.';

          if (place_at (reading, next) != UQ_PLACE_MARK)
            continue;
          if (has_other_walls
              || (leads_to_dots && uq_text_is_door_letter (letter_at (reading, next))))
            doors++;
        }
    }
  return 2 * in_open_space > length && doors >= doors_needed;
}

static void
find_hash_corridors (Reading *reading)
{
  g_autoptr (UqCells) hashes = uq_cells_new (reading->ground->bounds);
  g_autoptr (UqCells) runs = uq_cells_new (reading->ground->bounds);
  gboolean has_other_walls = rooms_have_other_walls (reading);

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

/* Counts the steps across spaces from @cell to a wall. Returns @limit + 1 if none is that near. */
static int
measure_to_wall (const Reading *reading, UqPoint cell, UqDirection direction, int limit)
{
  for (int steps = 1; steps <= limit; steps++)
    {
      UqTextPlace place = place_at (reading, uq_point_move (cell, direction, steps));

      if (place == UQ_PLACE_WALL)
        return steps;
      if (place != UQ_PLACE_SPACE)
        break;
    }
  return limit + 1;
}

/* Whether @cell is in a narrow gap in the outermost wall, which runs round @walls. Such a gap is an
 * entrance, and the outside must not flood in through it. */
static gboolean
is_entrance_gap (const Reading *reading, UqRect walls, UqPoint cell)
{
  enum
  {
    MAX_GAP_CELLS = 3
  };

  gboolean is_at_side = cell.x == walls.x || cell.x == walls.x + walls.width - 1;
  gboolean is_at_end = cell.y == walls.y || cell.y == walls.y + walls.height - 1;
  UqDirection along = is_at_side ? UQ_NORTH : UQ_EAST;
  int ahead, behind;

  if (!is_at_side && !is_at_end)
    return FALSE;
  ahead = measure_to_wall (reading, cell, along, MAX_GAP_CELLS);
  behind = measure_to_wall (reading, cell, uq_direction_opposite (along), MAX_GAP_CELLS);
  return ahead + behind - 1 <= MAX_GAP_CELLS;
}

/* Whether the author left the floor blank, rather than typing it as dots or as "#". */
static gboolean
has_blank_floor (const Reading *reading)
{
  enum
  {
    WALLS_PER_DOT = 10
  };

  int dots = 0;
  int walls = 0;

  UQ_FOR_EACH_CELL (cell, reading->ground->bounds)
    {
      if (letter_at (reading, cell) == '.')
        dots++;
      if (place_at (reading, cell) == UQ_PLACE_WALL)
        walls++;
    }
  return WALLS_PER_DOT * dots < walls && !reading->ground->has_hash_corridors;
}

/* The outside is every space that can be reached from the border of the picture. */
static void
find_outside (Reading *reading, gboolean is_floor_blank)
{
  UqRect bounds = reading->ground->bounds;
  UqRect walls = measure_walls (reading);
  g_autoptr (UqCells) open = uq_cells_new (bounds);
  g_autoptr (UqCells) outside = uq_cells_new (bounds);

  UQ_FOR_EACH_CELL (cell, bounds)
    if (place_at (reading, cell) == UQ_PLACE_SPACE
        && !(is_floor_blank && is_entrance_gap (reading, walls, cell)))
      uq_cells_add (open, cell);
  reading->members = open;
  UQ_FOR_EACH_IN (UqPoint, cell, open->list)
    if (!uq_rect_contains (uq_rect_grow (bounds, -1), *cell) && !uq_cells_has (outside, *cell))
      uq_cells_flood (outside, *cell, stays_among_members, reading, G_MAXUINT);
  reading->members = NULL;
  set_places (reading, outside, 0, UQ_PLACE_OUTSIDE);
}

/* Whether the dots lie against walls at least as much as against the outside. If not, the map is a
 * cave drawn in dots alone, with spaces for its rock and its pillars. */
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

/* Turns each enclosed patch of spaces into floor if it touches a mark, or if the map's floor is
 * blank. A patch beside a corridor of "#" is only the gap between rooms, and stays rock. */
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
          UqPoint cell = g_array_index (spaces->list, UqPoint, i);

          marks += count_neighbors (reading, cell, UQ_PLACE_MARK);
          corridors += count_neighbors (reading, cell, UQ_PLACE_FLOOR);
        }
      if (corridors == 0 && (marks > 0 || is_floor_blank))
        {
          set_places (reading, spaces, first, UQ_PLACE_FLOOR);
          reading->ground->has_space_floor = TRUE;
        }
    }
}

/* A patch of marks is a remark beside the map if it touches the outside but no floor, and few of
 * its characters are "." or "~". */
static void
find_strays (const Reading *reading)
{
  enum
  {
    MARKS_PER_TERRAIN_MARK = 3
  };

  g_autoptr (UqCells) marks = uq_cells_new (reading->ground->bounds);

  UQ_FOR_EACH_CELL (start, marks->bounds)
    {
      guint first = marks->list->len;
      guint size;
      guint terrain_marks = 0;
      int floor_beside = 0;
      int outside_beside = 0;

      if (place_at (reading, start) != UQ_PLACE_MARK || uq_cells_has (marks, start))
        continue;
      uq_cells_flood (marks, start, stays_on_like_places, reading, G_MAXUINT);
      for (guint i = first; i < marks->list->len; i++)
        {
          UqPoint cell = g_array_index (marks->list, UqPoint, i);

          if (strchr (".~", letter_at (reading, cell)) != NULL)
            terrain_marks++;
          floor_beside += count_neighbors (reading, cell, UQ_PLACE_FLOOR);
          outside_beside += count_neighbors (reading, cell, UQ_PLACE_OUTSIDE);
        }
      size = marks->list->len - first;
      if (floor_beside == 0 && outside_beside > 0 && MARKS_PER_TERRAIN_MARK * terrain_marks < size)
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
  is_floor_blank = has_blank_floor (&reading);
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
