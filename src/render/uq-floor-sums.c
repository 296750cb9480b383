#include "render/uq-floor-sums.h"

static int *
sum_at (const UqFloorSums *self, int x, int y)
{
  return &self->sums[uq_rect_index (uq_rect_with_far_edges (self->cells), (UqPoint){ x, y })];
}

UqFloorSums
uq_floor_sums_new (const UqLevel *level, UqRect cells)
{
  UqFloorSums self = { cells, g_new0 (int, uq_rect_area (uq_rect_with_far_edges (cells))) };

  UQ_FOR_EACH_CELL (cell, cells)
    {
      int here = uq_level_is_solid (level, cell) ? 0 : 1;
      int above = *sum_at (&self, cell.x + 1, cell.y);
      int left = *sum_at (&self, cell.x, cell.y + 1);
      int counted_twice = *sum_at (&self, cell.x, cell.y);

      *sum_at (&self, cell.x + 1, cell.y + 1) = here + above + left - counted_twice;
    }
  return self;
}

void
uq_floor_sums_clear (UqFloorSums *self)
{
  g_clear_pointer (&self->sums, g_free);
}

gboolean
uq_floor_sums_has_floor (const UqFloorSums *self, UqRect rect)
{
  UqRect cells = uq_rect_intersect (rect, self->cells);
  int right = cells.x + cells.width;
  int bottom = cells.y + cells.height;
  int up_to_right, up_to_left;

  if (uq_rect_is_empty (cells))
    return FALSE;
  /* The floor in the rectangle's rows, counted as far as each of its sides. */
  up_to_right = *sum_at (self, right, bottom) - *sum_at (self, right, cells.y);
  up_to_left = *sum_at (self, cells.x, bottom) - *sum_at (self, cells.x, cells.y);
  return up_to_right > up_to_left;
}
