#pragma once

#include "model/figures/uq-figure.h"
#include "model/figures/uq-portal.h"
#include "model/records/uq-content.h"
#include "model/records/uq-door-note.h"
#include "model/records/uq-picture.h"
#include "model/records/uq-record-kind.h"
#include "model/records/uq-records.h"
#include "model/records/uq-store.h"

/* One floor of a map. A copy shares its cells and records with the original until either is
 * written to, so copies are cheap and one that is no longer written is safe in any thread. */

/* Cells are kept, and shared, in square chunks. The side is a power of two, so a shift finds a
 * cell's chunk and a mask finds its place in it, even for negative coordinates. */
enum
{
  UQ_CHUNK_BITS = 5,
  UQ_CHUNK_SIDE = 1 << UQ_CHUNK_BITS
};

typedef struct
{
  gatomicrefcount references;
  UqCell cells[UQ_CHUNK_SIDE * UQ_CHUNK_SIDE];
} UqChunk;

#define UQ_KIND_STORE(store, enumerator) UqStore store;

typedef struct UqLevel UqLevel;

/* What uq_flat_new() last worked out for a level, or for the one that it is a copy of. */
typedef struct
{
  UqLevel *drawn;
  UqLevel *flat;
} UqFlatCache;

/* Read the fields freely; write through the functions. */
struct UqLevel
{
  UqId id; /* within its map; stays when levels are reordered */
  char *name;
  UqRect bounds;
  UqRect chunk_bounds; /* in chunks; also covers the far edges of the last row and column */
  UqChunk **chunks;    /* NULL where all is solid rock */
  UqStore areas;
  UqStore contents; /* of those areas */

  /* A store for each kind of record, by its name and by its UqKindId. */
  union
  {
    struct
    {
      UQ_RECORD_KINDS (UQ_KIND_STORE)
    };

    UqStore records[UQ_N_KINDS];
  };

  UqLevel *drawn;          /* for a flat level, the level that it was made from; otherwise NULL */
  UqFlatCache *flat_cache; /* private; may be NULL */
};

extern const UqRecordType uq_area_type;

UqLevel *uq_level_new (const char *name, UqRect bounds);
UqLevel *uq_level_copy (const UqLevel *self);
void uq_level_free (UqLevel *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqLevel, uq_level_free)

/* The level as it was drawn, whether or not @self is flat; see uq-flat.h. */
static inline const UqLevel *
uq_level_drawn (const UqLevel *self)
{
  return self->drawn != NULL ? self->drawn : self;
}

static inline gboolean
uq_level_has_figures (const UqLevel *self)
{
  return self->figures.count > 0 || self->portals.count > 0;
}

/* Whether any of @cells is not solid. */
gboolean uq_level_has_floor_in (const UqLevel *self, UqRect cells);

/* Whether a picture that stands for the map itself lies on @cell. */
gboolean uq_level_is_under_picture (const UqLevel *self, UqPoint cell);

/* These are for uq-flat.c. The cache is no part of a level's value, so any thread may set it. */
UqFlatCache *uq_level_ref_flat_cache (const UqLevel *self);
void uq_level_set_flat_cache (const UqLevel *self, const UqLevel *flat);
void uq_flat_cache_unref (UqFlatCache *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqFlatCache, uq_flat_cache_unref)

/* Gives @self the cells that @other has in the chunk at @position, which counts in chunks. */
void uq_level_share_chunk (UqLevel *self, const UqLevel *other, UqPoint position);
/* The same for any @cells, with their north and west edges. */
void uq_level_copy_cells (UqLevel *self, const UqLevel *other, UqRect cells);

/* Whether a level may have these bounds. */
gboolean uq_level_bounds_are_valid (UqRect bounds);

/* Grows the bounds to hold @rect. No cell changes its coordinates. Returns FALSE, and changes
 * nothing, if the level would pass the limits. */
gboolean uq_level_include (UqLevel *self, UqRect rect);

/* Sets the bounds and makes all within them solid rock. The records stay. */
void uq_level_reset_cells (UqLevel *self, UqRect bounds);

/* The new bounds must hold all that is on the level. */
void uq_level_set_bounds (UqLevel *self, UqRect bounds);
/* Sets the bounds, and drops whatever then lies outside them. A figure that is partly inside stays,
 * and makes no floor beyond them. */
void uq_level_crop (UqLevel *self, UqRect bounds);

/* @position counts in chunks. Returns NULL for a chunk that is out of bounds or was
 * never written. */
static inline const UqChunk *
uq_level_chunk (const UqLevel *self, UqPoint position)
{
  return uq_rect_contains (self->chunk_bounds, position)
             ? self->chunks[uq_rect_index (self->chunk_bounds, position)]
             : NULL;
}

static inline int
uq_chunk_index (UqPoint cell)
{
  return (cell.y & (UQ_CHUNK_SIDE - 1)) * UQ_CHUNK_SIDE + (cell.x & (UQ_CHUNK_SIDE - 1));
}

/* Any cell may be read. Outside the bounds it is solid rock. */
static inline UqCell
uq_level_cell (const UqLevel *self, UqPoint cell)
{
  const UqChunk *chunk =
      uq_level_chunk (self, (UqPoint){ cell.x >> UQ_CHUNK_BITS, cell.y >> UQ_CHUNK_BITS });

  return chunk != NULL ? chunk->cells[uq_chunk_index (cell)] : (UqCell){ 0 };
}

static inline UqTerrain
uq_level_terrain (const UqLevel *self, UqPoint cell)
{
  return uq_level_cell (self, cell).terrain;
}

static inline gboolean
uq_level_is_solid (const UqLevel *self, UqPoint cell)
{
  return uq_level_terrain (self, cell) == UQ_TERRAIN_SOLID;
}

static inline UqId
uq_level_area_id (const UqLevel *self, UqPoint cell)
{
  return uq_level_cell (self, cell).area;
}

/* Returns what was put on an edge, without the walls that uq_level_edge() derives. */
static inline UqEdge
uq_level_stored_edge (const UqLevel *self, UqSide side)
{
  UqSide stored = uq_side_normalize (side);
  UqCell cell = uq_level_cell (self, stored.cell);

  return stored.direction == UQ_NORTH ? cell.north : cell.west;
}

/* Whether @cell is the floor of a building. */
static inline gboolean
uq_level_is_built (const UqLevel *self, UqPoint cell)
{
  UqCell found = uq_level_cell (self, cell);
  const UqArea *area;

  if (found.area == 0 || !uq_terrain_is_walled (found.terrain))
    return FALSE;
  area = uq_store_get (&self->areas, found.area);
  return area != NULL && area->is_built;
}

/* Whether the ground on its two sides gives an edge a wall. Walls between floor and solid rock, and
 * between a building and open ground, are not stored, but derived here and nowhere else. */
static inline gboolean
uq_level_implies_wall (const UqLevel *self, UqSide side)
{
  UqPoint beyond = uq_side_beyond (side);
  UqTerrain near = uq_level_terrain (self, side.cell);
  UqTerrain far = uq_level_terrain (self, beyond);

  if (near == UQ_TERRAIN_SOLID)
    return uq_terrain_is_walled (far);
  if (far == UQ_TERRAIN_SOLID)
    return uq_terrain_is_walled (near);
  if (uq_terrain_is_outdoor (near) == uq_terrain_is_outdoor (far))
    return FALSE;
  return uq_level_is_built (self, uq_terrain_is_outdoor (near) ? beyond : side.cell);
}

/* Returns what is on an edge. An opening cancels an implied wall, and is returned as UQ_NO_EDGE. */
static inline UqEdge
uq_level_edge (const UqLevel *self, UqSide side)
{
  UqEdge edge = uq_level_stored_edge (self, side);

  if (edge.type != UQ_EDGE_NONE)
    return edge.type == UQ_EDGE_OPENING ? UQ_NO_EDGE : edge;
  return uq_level_implies_wall (self, side) ? UQ_WALL_EDGE : UQ_NO_EDGE;
}

/* Counts the cells that are not solid rock, to the left and right of the cell that @step enters. */
static inline int
uq_count_floor_beside_step (const UqLevel *level, UqSide step)
{
  UqPoint cell = uq_side_beyond (step);
  UqPoint left = uq_point_step (cell, uq_direction_turn (step.direction, -1));
  UqPoint right = uq_point_step (cell, uq_direction_turn (step.direction, 1));
  int count = 0;

  if (!uq_level_is_solid (level, left))
    count++;
  if (!uq_level_is_solid (level, right))
    count++;
  return count;
}

/* @cell must be within the bounds. Solid rock belongs to no area. */
void uq_level_set_cell (UqLevel *self, UqPoint cell, UqTerrain terrain, UqId area);

/* One of the edge's two cells must be within the bounds. */
void uq_level_set_edge (UqLevel *self, UqSide side, UqEdge edge);

/* Turns @cell to solid rock and takes away the walls and doors on its sides. */
void uq_level_clear_cell (UqLevel *self, UqPoint cell);

/* A plain door on @side that opens into the side's cell. */
UqEdge uq_door_new (UqSide side, UqDoorKind kind);

/* Records are borrowed until the level is next written to. To change one, put a changed copy. */
static inline const UqArea *
uq_level_area (const UqLevel *self, UqId id)
{
  return uq_store_get (&self->areas, id);
}

static inline const UqArea *
uq_level_area_at (const UqLevel *self, UqPoint cell)
{
  return uq_level_area (self, uq_level_area_id (self, cell));
}

static inline UqId
uq_level_put_area (UqLevel *self, const UqArea *area)
{
  return uq_store_put (&self->areas, area);
}

static inline UqId
uq_level_put_symbol (UqLevel *self, const UqSymbol *symbol)
{
  return uq_store_put (&self->symbols, symbol);
}

static inline UqId
uq_level_put_label (UqLevel *self, const UqLabel *label)
{
  return uq_store_put (&self->labels, label);
}

static inline const UqSymbol *
uq_level_symbol (const UqLevel *self, UqId id)
{
  return uq_store_get (&self->symbols, id);
}

static inline const UqLabel *
uq_level_label (const UqLevel *self, UqId id)
{
  return uq_store_get (&self->labels, id);
}

static inline const UqFigure *
uq_level_figure (const UqLevel *self, UqId id)
{
  return uq_store_get (&self->figures, id);
}

static inline const UqPortal *
uq_level_portal (const UqLevel *self, UqId id)
{
  return uq_store_get (&self->portals, id);
}

static inline const UqPicture *
uq_level_picture (const UqLevel *self, UqId id)
{
  return uq_store_get (&self->pictures, id);
}

static inline const UqContent *
uq_level_content (const UqLevel *self, UqId id)
{
  return uq_store_get (&self->contents, id);
}

/* The cells that the level's bounds must hold for a record. */
UqRect uq_level_record_cells (const UqLevel *self, UqKindId kind, UqId id);

/* Puts @figure with new @vertices (of UqVertex), and grows the level to hold it. Returns its id, or
 * 0 if the level cannot grow that far. */
UqId uq_level_put_figure (UqLevel *self, UqFigure figure, const GArray *vertices);

/* Like uq_level_put_figure(), for a new figure that stands in for cells and so must lie beneath the
 * floor and rock that overlap it. Those get new ids. */
UqId uq_level_put_figure_beneath (UqLevel *self, UqFigure figure, const GArray *vertices);

/* Returns NULL if @cell is in a corridor or in no area. */
const UqArea *uq_level_room_at (const UqLevel *self, UqPoint cell);

/* The data for uq_cell_is_in_area(). */
typedef struct
{
  const UqLevel *level;
  UqId area;
} UqLevelArea;

/* These are UqCellTests, for contours and searches. */
gboolean uq_cell_is_in_area (UqPoint cell, gconstpointer level_area);
gboolean uq_cell_is_outdoor (UqPoint cell, gconstpointer level);

/* Open ground, and the rim of a building on it, where a round wall leaves some of it in view. */
gboolean uq_cell_is_land (UqPoint cell, gconstpointer level);

/* The first area with that role, or NULL. */
const UqArea *uq_level_find_role (const UqLevel *self, UqRole role);

/* @area must exist. Other areas keep their roles. */
void uq_level_set_role (UqLevel *self, UqId area, UqRole role);

#define UQ_FOR_EACH_AREA(name, level) UQ_FOR_EACH_RECORD (UqArea, name, &(level)->areas)
#define UQ_FOR_EACH_SYMBOL(name, level) UQ_FOR_EACH_RECORD (UqSymbol, name, &(level)->symbols)
#define UQ_FOR_EACH_LABEL(name, level) UQ_FOR_EACH_RECORD (UqLabel, name, &(level)->labels)
#define UQ_FOR_EACH_FIGURE(name, level) UQ_FOR_EACH_RECORD (UqFigure, name, &(level)->figures)
#define UQ_FOR_EACH_PORTAL(name, level) UQ_FOR_EACH_RECORD (UqPortal, name, &(level)->portals)
#define UQ_FOR_EACH_PICTURE(name, level) UQ_FOR_EACH_RECORD (UqPicture, name, &(level)->pictures)

#define UQ_FOR_EACH_DOOR_NOTE(name, level)                                                         \
  UQ_FOR_EACH_RECORD (UqDoorNote, name, &(level)->door_notes)

#define UQ_FOR_EACH_OF_KIND(name, level, kind)                                                     \
  UQ_FOR_EACH_RECORD (void, name, &(level)->records[kind])

/* Returns the number for a new room, which is one above the highest in use. */
int uq_level_next_number (const UqLevel *self);

/* Returns a new array of the north and west sides (UqSide) that store an edge of @type, row
 * by row. */
GArray *uq_level_list_edges (const UqLevel *self, UqEdgeType type);

/* Appends to @changes (of UqRect) a box round the cells that differ, for each chunk with any. */
void uq_level_diff_cells (const UqLevel *a, const UqLevel *b, GArray *changes);
gboolean uq_level_equal (const UqLevel *a, const UqLevel *b);
