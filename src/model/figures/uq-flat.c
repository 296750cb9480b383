#include "model/figures/uq-flat.h"

#include "model/figures/uq-flat-part.h"

/* A level is derived in parts of this many cells a side. Smaller ones spend more time on their
 * margins, and larger ones on looking through their rows. */
enum
{
  PART_SIDE = 2 * UQ_CHUNK_SIDE
};

/* How many cells away a changed cell can change the flat level. */
enum
{
  CELL_INFLUENCE = 4
};

/* With more changed places than this, the whole level is worked out again. */
enum
{
  MOST_STALE_PLACES = 256
};

/* Adds @cells to the @stale boxes, or widens one that they overlap. */
static void
mark (GArray *stale, UqRect cells)
{
  if (stale->len > MOST_STALE_PLACES)
    return;
  UQ_FOR_EACH_IN (UqRect, box, stale)
    if (uq_rect_overlaps (*box, cells))
      {
        *box = uq_rect_union (*box, cells);
        return;
      }
  g_array_append_val (stale, cells);
}

static void
mark_record (GArray *stale, const UqStore *store, UqId id)
{
  gconstpointer record = uq_store_get (store, id);

  if (record != NULL)
    mark (stale, uq_rect_grow (store->type->reach (record), 1));
}

static void
mark_changed_records (GArray *stale, const UqStore *old, const UqStore *new)
{
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (UqId));

  uq_store_diff (old, new, ids);
  UQ_FOR_EACH_IN (UqId, id, ids)
    {
      mark_record (stale, old, *id);
      mark_record (stale, new, *id);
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

/* Marks the cells whose flat state may differ from that in @old. Returns FALSE if any cell may. */
static gboolean
mark_changes (GArray *stale, const UqLevel *old, const UqLevel *new)
{
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (UqRect));

  if (!uq_rect_encloses (new->bounds, old->bounds) || has_reshaped_area (old, new))
    return FALSE;
  uq_level_diff_cells (old, new, changes);
  UQ_FOR_EACH_IN (UqRect, change, changes)
    mark (stale, uq_rect_grow (*change, CELL_INFLUENCE));
  mark_changed_records (stale, &old->figures, &new->figures);
  mark_changed_records (stale, &old->portals, &new->portals);
  /* A figure that the old bounds cut off has more cells now. */
  if (!uq_rect_equal (old->bounds, new->bounds))
    UQ_FOR_EACH_FIGURE (figure, new)
      if (!uq_rect_encloses (old->bounds, uq_figure_cells (figure)))
        mark_record (stale, &new->figures, figure->id);
  return stale->len <= MOST_STALE_PLACES;
}

/* Works in parts, since the walls of a large window are slow to search. */
static void
derive (const UqLevel *level, UqRect box, UqLevel *flat)
{
  UqRect cells = uq_rect_intersect (box, uq_rect_with_far_edges (level->bounds));

  for (int y = 0; y < cells.height; y += PART_SIDE)
    for (int x = 0; x < cells.width; x += PART_SIDE)
      {
        UqRect part = { cells.x + x, cells.y + y, PART_SIDE, PART_SIDE };

        part = uq_rect_intersect (part, cells);
        uq_level_copy_cells (flat, level, part);
        uq_flat_part_derive (level, part, flat);
      }
}

UqLevel *
uq_flat_new (const UqLevel *level)
{
  UqLevel *flat = uq_level_copy (level);
  g_autoptr (UqFlatCache) cache = NULL;
  g_autoptr (GArray) stale = NULL;
  gboolean is_afresh;

  if (level->drawn != NULL || !uq_level_has_figures (level))
    return flat;
  cache = uq_level_ref_flat_cache (level);
  stale = g_array_new (FALSE, FALSE, sizeof (UqRect));
  is_afresh = cache == NULL || !mark_changes (stale, cache->drawn, level);
  if (is_afresh)
    derive (level, uq_rect_with_far_edges (level->bounds), flat);
  else
    {
      UQ_FOR_EACH_CELL (position, level->chunk_bounds)
        uq_level_share_chunk (flat, cache->flat, position);
      UQ_FOR_EACH_IN (UqRect, box, stale)
        derive (level, *box, flat);
    }
  if (is_afresh || stale->len > 0)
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
