#include "render/print/uq-sheet-plan.h"
#include "render/uq-floor-sums.h"

#define LEAST_OVERLAP 6.0 /* in points */

typedef struct
{
  UqFloorSums sums;
  int split; /* squares along a cell's side */
} Floor;

UqPoint
uq_paper_capacity (UqPaper paper, double square)
{
  double lost = 2 * (UQ_PAPER_MARGIN + LEAST_OVERLAP);
  gboolean is_upright = paper.height > paper.width;
  double width = paper.width - lost - (is_upright ? UQ_STRIP_WIDTH : 0);
  double height = paper.height - lost - (is_upright ? 0 : UQ_STRIP_WIDTH);

  return (UqPoint){ MAX ((int) (width / square), 1), MAX ((int) (height / square), 1) };
}

UqRect
uq_sheet_plan_sheet (const UqSheetPlan *self, UqPoint place)
{
  return (UqRect){ self->origin.x + place.x * self->capacity.x,
                   self->origin.y + place.y * self->capacity.y, self->capacity.x,
                   self->capacity.y };
}

/* Sets the plan's grid, and returns how many of its sheets have floor. They are also appended to
 * the plan's list of sheets, unless that is NULL. */
static int
lay_sheets (UqSheetPlan *plan, const Floor *floor)
{
  UqRect cells = floor->sums.cells;
  UqPoint last_square = { (cells.x + cells.width) * floor->split - 1,
                          (cells.y + cells.height) * floor->split - 1 };
  int count = 0;

  g_assert (plan->capacity.x > 0 && plan->capacity.y > 0);
  plan->grid = (UqRect){
    .width = (last_square.x - plan->origin.x) / plan->capacity.x + 1,
    .height = (last_square.y - plan->origin.y) / plan->capacity.y + 1,
  };
  UQ_FOR_EACH_CELL (place, plan->grid)
    {
      UqRect sheet_cells = uq_rect_coarsen (uq_sheet_plan_sheet (plan, place), floor->split);

      if (!uq_floor_sums_has_floor (&floor->sums, sheet_cells))
        continue;
      count++;
      if (plan->sheets != NULL)
        g_array_append_val (plan->sheets, place);
    }
  return count;
}

/* How far the middle of the floor is from the middle of the sheets, in half squares. */
static int
measure_off_center (const UqSheetPlan *plan, const Floor *floor)
{
  UqRect cells = floor->sums.cells;
  UqPoint sheets_middle = { 2 * plan->origin.x + plan->grid.width * plan->capacity.x,
                            2 * plan->origin.y + plan->grid.height * plan->capacity.y };
  UqPoint floor_middle = { (2 * cells.x + cells.width) * floor->split,
                           (2 * cells.y + cells.height) * floor->split };

  return ABS (sheets_middle.x - floor_middle.x) + ABS (sheets_middle.y - floor_middle.y);
}

static UqRect
measure_floor (const UqLevel *level, UqRect within)
{
  UqRect extent = { 0 };

  within = uq_rect_intersect (within, level->bounds);
  UQ_FOR_EACH_CELL (cell, within)
    if (!uq_level_is_solid (level, cell))
      extent = uq_rect_union (extent, uq_rect_of_cell (cell));
  return extent;
}

/* Tries both orientations of the paper, and every way to shift the sheets against the floor. The
 * plan with the fewest sheets wins, and among those the best centred. */
UqSheetPlan
uq_sheet_plan_new (const UqLevel *level, UqRect cells, int split, UqPaper paper, double square)
{
  enum
  {
    COST_PER_SHEET = 65536 /* outweighs any distance from the centre */
  };

  const UqPaper orientations[] = { paper, uq_paper_turn (paper) };
  Floor floor = { .sums = uq_floor_sums_new (level, measure_floor (level, cells)), .split = split };
  UqPoint first_square = { floor.sums.cells.x * split, floor.sums.cells.y * split };
  UqSheetPlan best = { 0 };
  gint64 least = G_MAXINT64;

  for (guint i = 0; i < G_N_ELEMENTS (orientations); i++)
    {
      UqPoint capacity = uq_paper_capacity (orientations[i], square);
      UqRect offsets = { 0, 0, capacity.x, capacity.y };

      UQ_FOR_EACH_CELL (offset, offsets)
        {
          UqSheetPlan plan = {
            .paper = orientations[i],
            .capacity = capacity,
            .origin = { first_square.x - offset.x, first_square.y - offset.y },
          };
          gint64 cost = (gint64) lay_sheets (&plan, &floor) * COST_PER_SHEET;

          cost += measure_off_center (&plan, &floor);
          if (cost < least)
            {
              least = cost;
              best = plan;
            }
        }
    }
  best.sheets = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  lay_sheets (&best, &floor);
  uq_floor_sums_clear (&floor.sums);
  return best;
}

void
uq_sheet_plan_clear (UqSheetPlan *self)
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
uq_sheet_plan_has (const UqSheetPlan *self, UqPoint place)
{
  return g_array_binary_search (self->sheets, &place, compare_places, NULL);
}

char *
uq_sheet_plan_label (UqPoint place)
{
  enum
  {
    LETTERS = 26
  };

  GString *label = g_string_new (NULL);
  int column = place.x;

  while (column >= 0)
    {
      g_string_prepend_c (label, (char) ('A' + column % LETTERS));
      column = column / LETTERS - 1;
    }
  g_string_append_printf (label, "%d", place.y + 1);
  return g_string_free (label, FALSE);
}
