#pragma once

#include "generate/stock/uq-tables.h"
#include "generate/uq-site.h"

/* Tracks which cells of a site are still empty while tokens and furniture are put on them. */
typedef struct
{
  UqSite *site;
  guint8 *uses; /* for each cell of the level */
} UqFloorSpace;

/* Cells on either side of a doorway and those under a symbol start out as taken. */
UqFloorSpace uq_floor_space_new (UqSite *site);
void uq_floor_space_clear (UqFloorSpace *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqFloorSpace, uq_floor_space_clear)

gboolean uq_floor_space_is_empty (const UqFloorSpace *self, UqPoint cell);

/* Whether every other cell could still be reached if @cell were impassable. It looks only at the
 * cells around, so it may refuse a cell that has a longer way round it. */
gboolean uq_floor_space_can_block (const UqFloorSpace *self, UqPoint cell);

/* Adds @symbol to the level and marks its cell as taken. */
void uq_floor_space_put (UqFloorSpace *self, const UqSymbol *symbol);

/* Puts @piece on the one of a room's @cells (UqPoint, shuffled) that suits @place best. Returns
 * FALSE if none will do. */
gboolean uq_floor_space_furnish (UqFloorSpace *self, const GArray *cells, UqPoint central_cell,
                                 UqSymbol piece, UqPlace place);
