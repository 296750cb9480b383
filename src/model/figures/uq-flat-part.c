#include "model/figures/uq-flat-part.h"

#include "model/figures/uq-flat-edges.h"
#include "model/figures/uq-flat-floor.h"
#include "model/walls/uq-walls.h"

/* How many cells round those that are written are worked out too. */
enum
{
  MARGIN = 3
};

/* The part of @cells that a record of @store reaches. */
static UqRect
measure_reached (const UqStore *store, UqRect cells)
{
  g_autoptr (GPtrArray) found = uq_store_find_reaching (store, cells);
  UqRect reached = { 0 };

  UQ_FOR_EACH_FOUND (void, record, found)
    reached = uq_rect_union (reached, uq_rect_intersect (store->type->reach (record), cells));
  return reached;
}

void
uq_flat_part_derive (const UqLevel *drawn, UqRect cells, UqLevel *flat)
{
  UqRect reached = uq_rect_union (measure_reached (&drawn->figures, cells),
                                  measure_reached (&drawn->portals, cells));
  g_autoptr (UqGround) ground = NULL;
  UqDerivation self = { .level = drawn, .window = uq_rect_grow (reached, MARGIN) };

  if (uq_rect_is_empty (reached))
    return;
  ground = uq_ground_new_for_core (drawn, uq_rect_grow (self.window, UQ_WALLS_REACH));
  self.ground = ground;
  self.states = g_new0 (UqFlatCell, uq_rect_area (self.window));
  self.courses = uq_polylines_new ();
  self.barriers = uq_piece_rows_new (self.window);
  self.near = g_array_new (FALSE, FALSE, sizeof (UqRowPiece));

  uq_derivation_find_barriers (&self);
  uq_flat_floor_find (&self);
  uq_flat_edges_write (&self, reached, flat);

  g_free (self.states);
  g_ptr_array_unref (self.courses);
  uq_piece_rows_clear (&self.barriers);
  g_array_unref (self.near);
}
