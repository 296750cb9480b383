#include "render/uq-tiling.h"

#include <stdlib.h>

/* How many cells of floor lie above and to the left of each corner. */
typedef struct
{
  UqRect cells;
  int split;
  int *sums;
} Floor;

static int *
sum_at (const Floor *floor, int x, int y)
{
  return &floor->sums[(y - floor->cells.y) * (floor->cells.width + 1) + x - floor->cells.x];
}

static gboolean
has_floor (const Floor *floor, UqRect squares)
{
  UqRect cells = uq_rect_intersect (uq_rect_coarsen (squares, floor->split), floor->cells);

  return !uq_rect_is_empty (cells)
         && *sum_at (floor, cells.x + cells.width, cells.y + cells.height)
                    + *sum_at (floor, cells.x, cells.y)
                > *sum_at (floor, cells.x, cells.y + cells.height)
                      + *sum_at (floor, cells.x + cells.width, cells.y);
}

UqPoint
uq_paper_capacity (UqPaper paper, double square)
{
  double lost = 2 * (UQ_PAPER_MARGIN + UQ_LEAST_OVERLAP);
  gboolean is_upright = paper.height > paper.width;

  return (UqPoint){
    MAX ((int) ((paper.width - lost - (is_upright ? UQ_STRIP_WIDTH : 0)) / square), 1),
    MAX ((int) ((paper.height - lost - (is_upright ? 0 : UQ_STRIP_WIDTH)) / square), 1)
  };
}

UqRect
uq_tiling_sheet (const UqTiling *self, UqPoint place)
{
  return (UqRect){ self->origin.x + place.x * self->capacity.x,
                   self->origin.y + place.y * self->capacity.y, self->capacity.x,
                   self->capacity.y };
}

/* Counts the sheets, and lists them if there is a list. */
static int
lay_sheets (UqTiling *tiling, const Floor *floor)
{
  UqRect cells = floor->cells;
  int count = 0;

  g_assert (tiling->capacity.x > 0 && tiling->capacity.y > 0);
  tiling->grid = (UqRect){
    0, 0, ((cells.x + cells.width) * floor->split - 1 - tiling->origin.x) / tiling->capacity.x + 1,
    ((cells.y + cells.height) * floor->split - 1 - tiling->origin.y) / tiling->capacity.y + 1
  };
  UQ_FOR_EACH_CELL (place, tiling->grid)
    if (has_floor (floor, uq_tiling_sheet (tiling, place)))
      {
        count++;
        if (tiling->sheets != NULL)
          g_array_append_val (tiling->sheets, place);
      }
  return count;
}

/* How far the floor is from the middle of the sheets. */
static int
measure_lopsidedness (const UqTiling *tiling, const Floor *floor)
{
  UqRect cells = floor->cells;

  return ABS (2 * tiling->origin.x + tiling->grid.width * tiling->capacity.x
              - (2 * cells.x + cells.width) * floor->split)
         + ABS (2 * tiling->origin.y + tiling->grid.height * tiling->capacity.y
                - (2 * cells.y + cells.height) * floor->split);
}

static Floor
sum_floor (const UqLevel *level, UqRect within, int split)
{
  Floor floor = { .split = split };

  within = uq_rect_intersect (within, level->bounds);
  UQ_FOR_EACH_CELL (cell, within)
    if (!uq_level_is_solid (level, cell))
      floor.cells = uq_rect_union (floor.cells, uq_rect_of_cell (cell));
  floor.sums = g_new0 (int, (floor.cells.width + 1) * (floor.cells.height + 1));
  UQ_FOR_EACH_CELL (cell, floor.cells)
    *sum_at (&floor, cell.x + 1, cell.y + 1) =
        !uq_level_is_solid (level, cell) + *sum_at (&floor, cell.x + 1, cell.y)
        + *sum_at (&floor, cell.x, cell.y + 1) - *sum_at (&floor, cell.x, cell.y);
  return floor;
}

UqTiling
uq_tiling_plan (const UqLevel *level, UqRect cells, int split, UqPaper paper, double square)
{
  enum
  {
    PER_SHEET = 1 << 16
  };

  Floor floor = sum_floor (level, cells, split);
  UqTiling best = { 0 };
  gint64 least = G_MAXINT64;

  for (int turns = 0; turns < 2; turns++, paper = uq_paper_turn (paper))
    {
      UqPoint capacity = uq_paper_capacity (paper, square);
      UqRect offsets = { 0, 0, capacity.x, capacity.y };

      UQ_FOR_EACH_CELL (offset, offsets)
        {
          UqTiling tiling = {
            paper, capacity, { floor.cells.x * split - offset.x, floor.cells.y * split - offset.y }
          };
          gint64 cost = (gint64) lay_sheets (&tiling, &floor) * PER_SHEET;

          cost += measure_lopsidedness (&tiling, &floor);
          if (cost < least)
            {
              least = cost;
              best = tiling;
            }
        }
    }
  best.sheets = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  lay_sheets (&best, &floor);
  g_free (floor.sums);
  return best;
}

void
uq_tiling_clear (UqTiling *self)
{
  g_clear_pointer (&self->sheets, g_array_unref);
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  const UqPoint *first = a, *second = b;

  return first->y != second->y ? first->y - second->y : first->x - second->x;
}

gboolean
uq_tiling_has (const UqTiling *self, UqPoint place)
{
  return g_array_binary_search (self->sheets, &place, compare_places, NULL);
}

char *
uq_tiling_label (UqPoint place)
{
  GString *label = g_string_new (NULL);

  for (int rest = place.x + 1; rest > 0; rest = (rest - 1) / 26)
    g_string_prepend_c (label, (char) ('A' + (rest - 1) % 26));
  g_string_append_printf (label, "%d", place.y + 1);
  return g_string_free (label, FALSE);
}
