#include "model/uq-level.h"

#include "base/uq-limits.h"

#include <string.h>

const UqRecordType uq_area_type = {
  .size = sizeof (UqArea),
  .string_offsets = (const gsize[]){ offsetof (UqArea, name), offsetof (UqArea, read_aloud),
                                     offsetof (UqArea, notes), 0 },
};

UQ_ASSERT_NO_PADDING (UqArea, 20, 3);

static void
chunk_unref (UqChunk *chunk)
{
  if (chunk != NULL && g_atomic_ref_count_dec (&chunk->references))
    g_free (chunk);
}

void
uq_level_set_bounds (UqLevel *self, UqRect bounds)
{
  UqRect chunk_bounds = uq_rect_coarsen (uq_rect_with_far_edges (bounds), UQ_CHUNK_SIDE);
  UqChunk **chunks = g_new0 (UqChunk *, uq_rect_area (chunk_bounds));

  UQ_FOR_EACH_CELL (position, self->chunk_bounds)
    {
      UqChunk *chunk = self->chunks[uq_rect_index (self->chunk_bounds, position)];

      if (uq_rect_contains (chunk_bounds, position))
        chunks[uq_rect_index (chunk_bounds, position)] = chunk;
      else
        chunk_unref (chunk);
    }
  g_free (self->chunks);
  self->bounds = bounds;
  self->chunk_bounds = chunk_bounds;
  self->chunks = chunks;
}

UqLevel *
uq_level_new (const char *name, UqRect bounds)
{
  UqLevel *self = g_new0 (UqLevel, 1);

  self->name = g_strdup (name);
  uq_level_set_bounds (self, bounds);
  uq_store_init (&self->areas, &uq_area_type);
  uq_store_init (&self->contents, &uq_content_type);
  UQ_FOR_EACH_KIND (kind)
    uq_store_init (&self->records[kind], &uq_record_kinds[kind]->type);
  return self;
}

/* Copies all but the level that a flat one was made from, and the cache. */
static UqLevel *
copy_contents (const UqLevel *self)
{
  UqLevel *copy = g_new0 (UqLevel, 1);
  int n_chunks = uq_rect_area (self->chunk_bounds);

  copy->id = self->id;
  copy->name = g_strdup (self->name);
  copy->bounds = self->bounds;
  copy->chunk_bounds = self->chunk_bounds;
  copy->chunks = g_memdup2 (self->chunks, n_chunks * sizeof (UqChunk *));
  for (int i = 0; i < n_chunks; i++)
    if (copy->chunks[i] != NULL)
      g_atomic_ref_count_inc (&copy->chunks[i]->references);
  uq_store_init_copy (&copy->areas, &self->areas);
  uq_store_init_copy (&copy->contents, &self->contents);
  UQ_FOR_EACH_KIND (kind)
    uq_store_init_copy (&copy->records[kind], &self->records[kind]);
  return copy;
}

UqLevel *
uq_level_copy (const UqLevel *self)
{
  UqLevel *copy = copy_contents (self);

  copy->flat_cache = uq_level_ref_flat_cache (self);
  if (self->drawn != NULL)
    copy->drawn = uq_level_copy (self->drawn);
  return copy;
}

static GMutex flat_cache_mutex; /* guards the flat_cache of every level */

UqFlatCache *
uq_level_ref_flat_cache (const UqLevel *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&flat_cache_mutex);

  return self->flat_cache != NULL ? g_atomic_rc_box_acquire (self->flat_cache) : NULL;
}

void
uq_level_set_flat_cache (const UqLevel *self, const UqLevel *flat)
{
  UqFlatCache *cache = g_atomic_rc_box_new (UqFlatCache);
  g_autoptr (UqFlatCache) old = NULL;

  *cache = (UqFlatCache){ .drawn = copy_contents (self), .flat = copy_contents (flat) };
  g_mutex_lock (&flat_cache_mutex);
  old = self->flat_cache;
  ((UqLevel *) self)->flat_cache = cache;
  g_mutex_unlock (&flat_cache_mutex);
}

static void
flat_cache_clear (gpointer data)
{
  UqFlatCache *self = data;

  uq_level_free (self->drawn);
  uq_level_free (self->flat);
}

void
uq_flat_cache_unref (UqFlatCache *self)
{
  g_atomic_rc_box_release_full (self, flat_cache_clear);
}

void
uq_level_share_chunk (UqLevel *self, const UqLevel *other, UqPoint position)
{
  UqChunk **slot = &self->chunks[uq_rect_index (self->chunk_bounds, position)];
  UqChunk *shared = (UqChunk *) uq_level_chunk (other, position);

  if (shared != NULL)
    g_atomic_ref_count_inc (&shared->references);
  chunk_unref (*slot);
  *slot = shared;
}

void
uq_level_free (UqLevel *self)
{
  for (int i = 0; i < uq_rect_area (self->chunk_bounds); i++)
    chunk_unref (self->chunks[i]);
  uq_store_clear (&self->areas);
  uq_store_clear (&self->contents);
  UQ_FOR_EACH_KIND (kind)
    uq_store_clear (&self->records[kind]);
  g_clear_pointer (&self->drawn, uq_level_free);
  g_clear_pointer (&self->flat_cache, uq_flat_cache_unref);
  g_free (self->chunks);
  g_free (self->name);
  g_free (self);
}

gboolean
uq_level_bounds_are_valid (UqRect bounds)
{
  UqRect allowed = uq_rect_grow ((UqRect){ 0 }, UQ_MAX_COORDINATE);

  return !uq_rect_is_empty (bounds) && bounds.width <= UQ_MAX_LEVEL_SIDE
         && bounds.height <= UQ_MAX_LEVEL_SIDE && uq_rect_encloses (allowed, bounds);
}

gboolean
uq_level_include (UqLevel *self, UqRect rect)
{
  UqRect bounds = uq_rect_union (self->bounds, rect);

  if (!uq_level_bounds_are_valid (bounds))
    return FALSE;
  if (!uq_rect_equal (bounds, self->bounds))
    uq_level_set_bounds (self, bounds);
  return TRUE;
}

void
uq_level_reset_cells (UqLevel *self, UqRect bounds)
{
  for (int i = 0; i < uq_rect_area (self->chunk_bounds); i++)
    g_clear_pointer (&self->chunks[i], chunk_unref);
  uq_level_set_bounds (self, bounds);
}

UqRect
uq_level_record_cells (const UqLevel *self, UqKindId kind, UqId id)
{
  const UqStore *store = &self->records[kind];
  gconstpointer record = uq_store_get (store, id);

  return kind == UQ_KIND_FIGURE ? uq_figure_cells (record)
                                : uq_rect_of_cell (uq_record_cell (store->type, record));
}

void
uq_level_crop (UqLevel *self, UqRect bounds)
{
  UQ_FOR_EACH_CELL (cell, self->bounds)
    {
      if (uq_rect_contains (bounds, cell))
        continue;
      uq_level_clear_cell (self, cell);
      UQ_FOR_EACH_DIRECTION (direction)
        {
          UqSide side = { cell, direction };

          if (uq_level_stored_edge (self, side).type != UQ_EDGE_NONE
              && uq_level_is_solid (self, uq_side_beyond (side)))
            uq_level_set_edge (self, side, UQ_NO_EDGE);
        }
    }
  UQ_FOR_EACH_KIND (kind)
    UQ_FOR_EACH_OF_KIND (record, self, kind)
      if (!uq_rect_overlaps (bounds, uq_level_record_cells (self, kind, uq_record_id (record))))
        uq_store_remove (&self->records[kind], uq_record_id (record));
  uq_level_set_bounds (self, bounds);
}

/* First gives the level a chunk of its own for @cell, if the chunk is missing or shared. */
static UqCell *
writable_cell (UqLevel *self, UqPoint cell)
{
  UqPoint position = { cell.x >> UQ_CHUNK_BITS, cell.y >> UQ_CHUNK_BITS };
  UqChunk **slot = &self->chunks[uq_rect_index (self->chunk_bounds, position)];
  UqChunk *shared = *slot;

  if (shared == NULL || g_atomic_int_get (&shared->references) != 1)
    {
      *slot = g_new0 (UqChunk, 1);
      g_atomic_ref_count_init (&(*slot)->references);
      if (shared != NULL)
        memcpy ((*slot)->cells, shared->cells, sizeof shared->cells);
      chunk_unref (shared);
    }
  return &(*slot)->cells[uq_chunk_index (cell)];
}

void
uq_level_set_cell (UqLevel *self, UqPoint cell, UqTerrain terrain, UqId area)
{
  UqCell *target;

  g_return_if_fail (uq_rect_contains (self->bounds, cell));

  target = writable_cell (self, cell);
  target->terrain = terrain;
  target->area = terrain == UQ_TERRAIN_SOLID ? 0 : area;
}

void
uq_level_copy_cells (UqLevel *self, const UqLevel *other, UqRect cells)
{
  UQ_FOR_EACH_CELL (cell, cells)
    {
      UqCell wanted = uq_level_cell (other, cell);
      UqCell present = uq_level_cell (self, cell);

      if (memcmp (&wanted, &present, sizeof wanted) != 0)
        *writable_cell (self, cell) = wanted;
    }
}

void
uq_level_set_edge (UqLevel *self, UqSide side, UqEdge edge)
{
  UqSide stored = uq_side_normalize (side);
  UqCell *target;

  g_return_if_fail (uq_rect_contains (self->bounds, side.cell)
                    || uq_rect_contains (self->bounds, uq_side_beyond (side)));

  target = writable_cell (self, stored.cell);
  if (stored.direction == UQ_NORTH)
    target->north = edge;
  else
    target->west = edge;
}

void
uq_level_clear_cell (UqLevel *self, UqPoint cell)
{
  if (uq_level_is_solid (self, cell))
    return;
  uq_level_set_cell (self, cell, UQ_TERRAIN_SOLID, 0);
  UQ_FOR_EACH_DIRECTION (direction)
    uq_level_set_edge (self, (UqSide){ cell, direction }, UQ_NO_EDGE);
}

UqEdge
uq_door_new (UqSide side, UqDoorKind kind)
{
  return (UqEdge){ .type = UQ_EDGE_DOOR,
                   .kind = kind,
                   .swing = uq_direction_opposite (side.direction),
                   .hinge = uq_direction_is_vertical (side.direction) ? UQ_WEST : UQ_NORTH };
}

const UqArea *
uq_level_room_at (const UqLevel *self, UqPoint cell)
{
  const UqArea *area = uq_level_area_at (self, cell);

  return area != NULL && area->kind == UQ_AREA_ROOM ? area : NULL;
}

gboolean
uq_cell_is_in_area (UqPoint cell, gconstpointer level_area)
{
  const UqLevelArea *wanted = level_area;

  return uq_level_area_id (wanted->level, cell) == wanted->area;
}

gboolean
uq_cell_is_outdoor (UqPoint cell, gconstpointer level)
{
  return uq_terrain_is_outdoor (uq_level_terrain (level, cell));
}

gboolean
uq_cell_is_land (UqPoint cell, gconstpointer level)
{
  UqRect around = uq_rect_grow (uq_rect_of_cell (cell), 1);

  if (!uq_level_is_built (level, cell))
    return uq_cell_is_outdoor (cell, level);
  UQ_FOR_EACH_CELL (other, around)
    if (uq_cell_is_outdoor (other, level))
      return TRUE;
  return FALSE;
}

UqId
uq_level_put_figure (UqLevel *self, UqFigure figure, const GArray *vertices)
{
  g_autofree char *text = NULL;

  if (!uq_figure_is_band (&figure))
    figure.width = 0;
  else if (figure.width == 0)
    figure.width = UQ_UNITS;
  text = uq_figure_set_vertices (&figure, vertices);
  if (!uq_level_include (self, uq_figure_cells (&figure)))
    return 0;
  return uq_store_put (&self->figures, &figure);
}

UqId
uq_level_put_figure_beneath (UqLevel *self, UqFigure figure, const GArray *vertices)
{
  g_autoptr (UqLevel) before = uq_level_copy (self);
  UqId id = uq_level_put_figure (self, figure, vertices);
  UqRect raised = id != 0 ? uq_figure_cells (uq_level_figure (self, id)) : (UqRect){ 0 };

  /* What overlaps a figure that is raised must be raised too, to stay above it. */
  UQ_FOR_EACH_FIGURE (other, before)
    {
      UqFigure moved = *other;

      if (!uq_figure_kind_makes_floor (other->kind)
          || !uq_rect_overlaps (raised, uq_figure_cells (other)))
        continue;
      raised = uq_rect_union (raised, uq_figure_cells (other));
      uq_store_remove (&self->figures, other->id);
      moved.id = 0;
      uq_store_put (&self->figures, &moved);
    }
  return id;
}

const UqArea *
uq_level_find_role (const UqLevel *self, UqRole role)
{
  UQ_FOR_EACH_AREA (area, self)
    if (area->role == role)
      return area;
  return NULL;
}

void
uq_level_set_role (UqLevel *self, UqId area, UqRole role)
{
  UqArea changed = *uq_level_area (self, area);

  changed.role = role;
  uq_level_put_area (self, &changed);
}

int
uq_level_next_number (const UqLevel *self)
{
  int highest = 0;

  UQ_FOR_EACH_AREA (area, self)
    highest = MAX (highest, area->number);
  return MIN (highest + 1, UQ_MAX_NUMBER);
}

GArray *
uq_level_list_edges (const UqLevel *self, UqEdgeType type)
{
  GArray *sides = g_array_new (FALSE, FALSE, sizeof (UqSide));
  UqRect cells = uq_rect_with_far_edges (self->bounds);

  UQ_FOR_EACH_CELL (position, cells)
    {
      UqCell cell = uq_level_cell (self, position);

      if (cell.north.type == type)
        g_array_append_vals (sides, &(UqSide){ position, UQ_NORTH }, 1);
      if (cell.west.type == type)
        g_array_append_vals (sides, &(UqSide){ position, UQ_WEST }, 1);
    }
  return sides;
}

/* @position counts in chunks. */
static void
diff_chunk (const UqLevel *a, const UqLevel *b, UqPoint position, GArray *changes)
{
  UqRect cells = { position.x * UQ_CHUNK_SIDE, position.y * UQ_CHUNK_SIDE, UQ_CHUNK_SIDE,
                   UQ_CHUNK_SIDE };
  UqRect changed = { 0 };

  if (uq_level_chunk (a, position) == uq_level_chunk (b, position))
    return;
  UQ_FOR_EACH_CELL (cell, cells)
    {
      UqCell first = uq_level_cell (a, cell);
      UqCell second = uq_level_cell (b, cell);

      if (memcmp (&first, &second, sizeof first) != 0)
        changed = uq_rect_union (changed, uq_rect_of_cell (cell));
    }
  if (!uq_rect_is_empty (changed))
    g_array_append_val (changes, changed);
}

void
uq_level_diff_cells (const UqLevel *a, const UqLevel *b, GArray *changes)
{
  /* Levels far apart would make the union of their bounds vast, so each is walked alone. */
  UQ_FOR_EACH_CELL (position, a->chunk_bounds)
    diff_chunk (a, b, position, changes);
  UQ_FOR_EACH_CELL (position, b->chunk_bounds)
    if (!uq_rect_contains (a->chunk_bounds, position))
      diff_chunk (a, b, position, changes);
}

gboolean
uq_level_equal (const UqLevel *a, const UqLevel *b)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (UqRect));
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (UqId));

  if (a->id != b->id || !uq_rect_equal (a->bounds, b->bounds) || !g_str_equal (a->name, b->name))
    return FALSE;
  uq_level_diff_cells (a, b, cells);
  uq_store_diff (&a->areas, &b->areas, ids);
  uq_store_diff (&a->contents, &b->contents, ids);
  UQ_FOR_EACH_KIND (kind)
    uq_store_diff (&a->records[kind], &b->records[kind], ids);
  return cells->len == 0 && ids->len == 0;
}

gboolean
uq_level_has_floor_in (const UqLevel *self, UqRect cells)
{
  UqRect searched = uq_rect_intersect (cells, self->bounds);

  UQ_FOR_EACH_CELL (cell, searched)
    if (!uq_level_is_solid (self, cell))
      return TRUE;
  return FALSE;
}

gboolean
uq_level_is_under_picture (const UqLevel *self, UqPoint cell)
{
  UQ_FOR_EACH_PICTURE (picture, self)
    if (picture->role == UQ_PICTURE_MAP && uq_rect_contains (uq_picture_cells (picture), cell))
      return TRUE;
  return FALSE;
}
