#pragma once

#include "generate/stock/uq-tables.h"
#include "generate/uq-site.h"

/* Which cells of a site are still empty, for those who put things on them. */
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

/* Whether all could still be reached with @cell impassable. */
gboolean uq_floor_space_can_block (const UqFloorSpace *self, UqPoint cell);

void uq_floor_space_put (UqFloorSpace *self, const UqSymbol *symbol);

/* Puts one piece on the best of a room's @cells (UqPoint, shuffled) for @place. */
gboolean uq_floor_space_furnish (UqFloorSpace *self, const GArray *cells, UqPoint central_cell,
                                 UqSymbol piece, UqPlace place);
