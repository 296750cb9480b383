#pragma once

#include "base/geometry/uq-grid.h"

/* A set of cells within some bounds, which remembers the order in which they were added. */
typedef struct
{
  UqRect bounds;
  guint8 *members;
  GArray *list; /* of UqPoint */
  UqRect extent;
} UqCells;

UqCells *uq_cells_new (UqRect bounds);
void uq_cells_free (UqCells *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqCells, uq_cells_free)

static inline gboolean
uq_cells_has (const UqCells *self, UqPoint cell)
{
  return uq_rect_contains (self->bounds, cell) && self->members[uq_rect_index (self->bounds, cell)];
}

/* FALSE when it was there already, or is out of bounds. */
gboolean uq_cells_add (UqCells *self, UqPoint cell);

typedef gboolean (*UqSideTest) (UqSide side, gconstpointer data);
/* Adds @start and, nearest first, all that it leads to by sides that pass. Gives up, and returns
 * FALSE, once the set has more than @limit cells. */
gboolean uq_cells_flood (UqCells *self, UqPoint start, UqSideTest passes, gconstpointer data,
                         guint limit);
