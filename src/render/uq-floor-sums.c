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
    *sum_at (&self, cell.x + 1, cell.y + 1) =
        !uq_level_is_solid (level, cell) + *sum_at (&self, cell.x + 1, cell.y)
        + *sum_at (&self, cell.x, cell.y + 1) - *sum_at (&self, cell.x, cell.y);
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

  return !uq_rect_is_empty (cells)
         && *sum_at (self, right, bottom) + *sum_at (self, cells.x, cells.y)
                > *sum_at (self, cells.x, bottom) + *sum_at (self, right, cells.y);
}
