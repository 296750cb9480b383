#include "base/geometry/uq-cells.h"

UqCells *
uq_cells_new (UqRect bounds)
{
  UqCells *self = g_new (UqCells, 1);

  *self = (UqCells){
    .bounds = bounds,
    .members = g_new0 (guint8, uq_rect_area (bounds) + 1),
    .list = g_array_new (FALSE, FALSE, sizeof (UqPoint)),
  };
  return self;
}

void
uq_cells_free (UqCells *self)
{
  g_free (self->members);
  g_array_unref (self->list);
  g_free (self);
}

gboolean
uq_cells_add (UqCells *self, UqPoint cell)
{
  if (!uq_rect_contains (self->bounds, cell) || uq_cells_has (self, cell))
    return FALSE;
  self->members[uq_rect_index (self->bounds, cell)] = TRUE;
  self->extent = uq_rect_union (self->extent, uq_rect_of_cell (cell));
  g_array_append_val (self->list, cell);
  return TRUE;
}

gboolean
uq_cells_flood (UqCells *self, UqPoint start, UqSideTest passes, gconstpointer data, guint limit)
{
  guint next = self->list->len;

  /* The end of the list serves as the queue of a breadth-first search. */
  uq_cells_add (self, start);
  for (; next < self->list->len; next++)
    {
      UqPoint cell = g_array_index (self->list, UqPoint, next);

      if (self->list->len > limit)
        return FALSE;
      UQ_FOR_EACH_DIRECTION (direction)
        {
          UqPoint neighbour = uq_point_step (cell, direction);

          if (!uq_cells_has (self, neighbour) && passes ((UqSide){ cell, direction }, data))
            uq_cells_add (self, neighbour);
        }
    }
  return TRUE;
}

UqPoint
uq_cells_find_middle (const UqCells *self)
{
  UqPoint center = uq_rect_center (self->extent);
  UqPoint middle = center;
  int least = G_MAXINT;

  UQ_FOR_EACH_IN (UqPoint, cell, self->list)
    if (uq_point_distance (*cell, center) < least)
      {
        least = uq_point_distance (*cell, center);
        middle = *cell;
      }
  return middle;
}
