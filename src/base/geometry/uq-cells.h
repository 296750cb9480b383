#pragma once

#include "base/geometry/uq-grid.h"

/* A set of cells within some bounds, which remembers the order in which they were added. */
typedef struct
{
  UqRect bounds;
  guint8 *members; /* a flag for each cell of the bounds, row by row */
  GArray *list;    /* of UqPoint */
  UqRect extent;   /* the smallest rectangle that holds every member */
} UqCells;

UqCells *uq_cells_new (UqRect bounds);
void uq_cells_free (UqCells *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqCells, uq_cells_free)

static inline gboolean
uq_cells_has (const UqCells *self, UqPoint cell)
{
  return uq_rect_contains (self->bounds, cell) && self->members[uq_rect_index (self->bounds, cell)];
}

/* Returns FALSE if @cell is in the set already, or is out of bounds. */
gboolean uq_cells_add (UqCells *self, UqPoint cell);

/* Returns the member that is nearest to the middle of the extent, or that middle if there is none.
 */
UqPoint uq_cells_find_middle (const UqCells *self);

typedef gboolean (*UqSideTest) (UqSide side, gconstpointer data);

/* Adds @start and, nearest first, every cell that can be reached from it across sides that @passes
 * accepts. Gives up, and returns FALSE, once the set has more than @limit cells. */
gboolean uq_cells_flood (UqCells *self, UqPoint start, UqSideTest passes, gconstpointer data,
                         guint limit);
