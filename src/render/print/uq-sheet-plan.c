#include "render/print/uq-sheet-plan.h"
#include "render/uq-floor-sums.h"

#include <stdlib.h>

typedef struct
{
  UqFloorSums sums;
  int split;
} Floor;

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
uq_sheet_plan_sheet (const UqSheetPlan *self, UqPoint place)
{
  return (UqRect){ self->origin.x + place.x * self->capacity.x,
                   self->origin.y + place.y * self->capacity.y, self->capacity.x,
                   self->capacity.y };
}

/* Counts the sheets, and lists them if there is a list. */
static int
lay_sheets (UqSheetPlan *plan, const Floor *floor)
{
  UqRect cells = floor->sums.cells;
  int count = 0;

  g_assert (plan->capacity.x > 0 && plan->capacity.y > 0);
  plan->grid = (UqRect){
    0, 0, ((cells.x + cells.width) * floor->split - 1 - plan->origin.x) / plan->capacity.x + 1,
    ((cells.y + cells.height) * floor->split - 1 - plan->origin.y) / plan->capacity.y + 1
  };
  UQ_FOR_EACH_CELL (place, plan->grid)
    if (uq_floor_sums_has_floor (&floor->sums,
                                 uq_rect_coarsen (uq_sheet_plan_sheet (plan, place), floor->split)))
      {
        count++;
        if (plan->sheets != NULL)
          g_array_append_val (plan->sheets, place);
      }
  return count;
}

/* How far the floor is from the middle of the sheets. */
static int
measure_lopsidedness (const UqSheetPlan *plan, const Floor *floor)
{
  UqRect cells = floor->sums.cells;

  return ABS (2 * plan->origin.x + plan->grid.width * plan->capacity.x
              - (2 * cells.x + cells.width) * floor->split)
         + ABS (2 * plan->origin.y + plan->grid.height * plan->capacity.y
                - (2 * cells.y + cells.height) * floor->split);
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

UqSheetPlan
uq_sheet_plan_new (const UqLevel *level, UqRect cells, int split, UqPaper paper, double square)
{
  enum
  {
    PER_SHEET = 1 << 16
  };

  Floor floor = { uq_floor_sums_new (level, measure_floor (level, cells)), split };
  UqSheetPlan best = { 0 };
  gint64 least = G_MAXINT64;

  for (int turns = 0; turns < 2; turns++, paper = uq_paper_turn (paper))
    {
      UqPoint capacity = uq_paper_capacity (paper, square);
      UqRect offsets = { 0, 0, capacity.x, capacity.y };

      UQ_FOR_EACH_CELL (offset, offsets)
        {
          UqSheetPlan plan = { paper,
                               capacity,
                               { floor.sums.cells.x * split - offset.x,
                                 floor.sums.cells.y * split - offset.y } };
          gint64 cost = (gint64) lay_sheets (&plan, &floor) * PER_SHEET;

          cost += measure_lopsidedness (&plan, &floor);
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
  GString *label = g_string_new (NULL);

  for (int rest = place.x + 1; rest > 0; rest = (rest - 1) / 26)
    g_string_prepend_c (label, (char) ('A' + (rest - 1) % 26));
  g_string_append_printf (label, "%d", place.y + 1);
  return g_string_free (label, FALSE);
}
