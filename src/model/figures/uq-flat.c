#include "model/figures/uq-flat.h"

#include "base/geometry/uq-cells.h"
#include "model/figures/uq-flat-chunk.h"

/* How many cells away a changed cell can change the flat level. */
enum
{
  CELL_INFLUENCE = 4
};

static void
mark (UqCells *chunks, UqRect cells)
{
  UqRect marked = uq_rect_intersect (uq_rect_coarsen (cells, UQ_CHUNK_SIDE), chunks->bounds);

  UQ_FOR_EACH_CELL (position, marked)
    uq_cells_add (chunks, position);
}

static void
mark_record (UqCells *chunks, const UqStore *store, UqId id)
{
  gconstpointer record = uq_store_get (store, id);

  if (record != NULL)
    mark (chunks, uq_rect_grow (store->type->reach (record), 1));
}

static void
mark_changed_records (UqCells *chunks, const UqStore *old, const UqStore *new)
{
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (UqId));

  uq_store_diff (old, new, ids);
  UQ_FOR_EACH_IN (UqId, id, ids)
    {
      mark_record (chunks, old, *id);
      mark_record (chunks, new, *id);
    }
}

/* Whether an area that both levels have is now walled in another way. */
static gboolean
has_reshaped_area (const UqLevel *old, const UqLevel *new)
{
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (UqId));

  uq_store_diff (&old->areas, &new->areas, ids);
  UQ_FOR_EACH_IN (UqId, id, ids)
    {
      const UqArea *a = uq_level_area (old, *id);
      const UqArea *b = uq_level_area (new, *id);

      if (a == NULL || b == NULL)
        continue;
      if (a->kind != b->kind || a->outline != b->outline || a->is_built != b->is_built
          || !uq_rect_equal (a->frame, b->frame))
        return TRUE;
    }
  return FALSE;
}

/* Marks the chunks whose flat cells may differ from those of @old, which may be NULL. */
static void
mark_changes (UqCells *chunks, const UqLevel *old, const UqLevel *new)
{
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (UqRect));

  if (old == NULL || !uq_rect_encloses (new->bounds, old->bounds) || has_reshaped_area (old, new))
    {
      mark (chunks, uq_rect_with_far_edges (new->bounds));
      return;
    }
  uq_level_diff_cells (old, new, changes);
  UQ_FOR_EACH_IN (UqRect, change, changes)
    mark (chunks, uq_rect_grow (*change, CELL_INFLUENCE));
  mark_changed_records (chunks, &old->figures, &new->figures);
  mark_changed_records (chunks, &old->portals, &new->portals);

  /* A figure that the old bounds cut off has more cells now. */
  if (!uq_rect_equal (old->bounds, new->bounds))
    UQ_FOR_EACH_FIGURE (figure, new)
      if (!uq_rect_encloses (old->bounds, uq_figure_cells (figure)))
        mark_record (chunks, &new->figures, figure->id);
}

UqLevel *
uq_flat_new (const UqLevel *level)
{
  UqLevel *flat = uq_level_copy (level);
  g_autoptr (UqFlatCache) cache = NULL;
  g_autoptr (UqCells) stale = NULL;

  if (level->drawn != NULL || !uq_level_has_figures (level))
    return flat;
  cache = uq_level_ref_flat_cache (level);
  stale = uq_cells_new (level->chunk_bounds);
  mark_changes (stale, cache != NULL ? cache->drawn : NULL, level);

  UQ_FOR_EACH_CELL (position, level->chunk_bounds)
    {
      UqRect cells = { position.x * UQ_CHUNK_SIDE, position.y * UQ_CHUNK_SIDE, UQ_CHUNK_SIDE,
                       UQ_CHUNK_SIDE };

      if (cache == NULL || uq_cells_has (stale, position))
        uq_flat_chunk_derive (level, cells, flat);
      else
        uq_level_share_chunk (flat, cache->flat, position);
    }
  if (stale->list->len > 0)
    uq_level_set_flat_cache (level, flat);
  flat->drawn = uq_level_copy (level);
  return flat;
}

const UqArea *
uq_flat_area_at (const UqLevel *level, UqPoint cell)
{
  g_autoptr (UqLevel) flat = uq_flat_new (level);

  return uq_level_area (level, uq_level_area_id (flat, cell));
}

gboolean
uq_flat_is_covered (const UqLevel *flat, UqPoint cell)
{
  UqCell drawn = uq_level_cell (uq_level_drawn (flat), cell);
  UqCell derived = uq_level_cell (flat, cell);

  return drawn.area != derived.area
         || (drawn.terrain == UQ_TERRAIN_SOLID) != (derived.terrain == UQ_TERRAIN_SOLID);
}

gboolean
uq_flat_find_line (const UqLevel *flat, UqSide side, UqFigureKind *kind)
{
  UqEdge edge = uq_level_stored_edge (flat, side);

  if (edge.type != UQ_EDGE_NONE || !edge.is_derived)
    return FALSE;
  *kind = edge.flags;
  return TRUE;
}

const UqPortal *
uq_flat_find_portal (const UqLevel *flat, UqSide side)
{
  UqEdge edge = uq_level_stored_edge (flat, side);
  g_autoptr (GPtrArray) portals = NULL;
  const UqPortal *nearest = NULL;
  double least = G_MAXDOUBLE;

  if (edge.type != UQ_EDGE_DOOR || !edge.is_derived)
    return NULL;
  portals = uq_store_find_reaching (&flat->portals, uq_rect_of_cell (side.cell));
  UQ_FOR_EACH_FOUND (UqPortal, portal, portals)
    {
      double distance = uq_vector_length (uq_vector_off_line (
          uq_side_middle (side), uq_portal_hinge (portal), uq_portal_free_end (portal)));

      if (distance < least)
        {
          least = distance;
          nearest = portal;
        }
    }
  return nearest;
}
