#include "formats/outlines/uq-recover-rooms.h"
#include "base/geometry/uq-cells.h"
#include "model/figures/uq-flat.h"
#include "model/walls/uq-ground.h"

#define SLIM_REACH 0.9 /* from the middle of a room that is two cells wide, towards its walls */

/* These are in cells. */
enum
{
  LARGEST_ALCOVE = 6,
  SMALLEST_ROOM = 4,
  NARROWEST_ROOM = 3,
  LEAST_SHARED = 2, /* by two wide parts that are one room */
  SMALLEST_SLIM_ROOM = 8,
  LARGEST_SLIM_ROOM = 12,
  /* The same rooms off the grid, by the cells along their middle but for the two ends. */
  SHORTEST_SPINE = 2,
  LONGEST_SPINE = 4,
  LONGEST_PILLAR_OUTLINE = 8
};

typedef struct
{
  UqLevel *level; /* gets the areas */
  UqLevel *flat;
  UqCells *members; /* what the flood in hand may enter */
} Recovery;

static gboolean
is_floor (const Recovery *self, UqPoint cell)
{
  return uq_terrain_is_walled (uq_level_terrain (self->flat, cell));
}

static gboolean
is_open (const Recovery *self, UqSide side)
{
  return is_floor (self, uq_side_beyond (side))
         && uq_level_edge (self->flat, side).type == UQ_EDGE_NONE;
}

static gboolean
stays_among_members (UqSide side, gconstpointer data)
{
  const Recovery *self = data;

  return uq_cells_has (self->members, uq_side_beyond (side)) && is_open (self, side);
}

static gboolean
is_open_block (const Recovery *self, UqRect block)
{
  UQ_FOR_EACH_CELL (cell, block)
    UQ_FOR_EACH_DIRECTION (direction)
      if (uq_rect_contains (block, uq_point_step (cell, direction))
          && !is_open (self, (UqSide){ cell, direction }))
        return FALSE;
  return TRUE;
}

static void
claim (const Recovery *self, UqPoint cell, UqId area)
{
  if (uq_level_area_id (self->level, cell) == 0)
    uq_level_set_cell (self->level, cell, UQ_TERRAIN_FLOOR, area);
}

/* The cells of one connected part of the members. */
typedef struct
{
  const UqPoint *cells;
  guint count;
} Part;

static void
for_each_part (const Recovery *self, void (*visit) (const Recovery *self, Part part))
{
  g_autoptr (UqCells) visited = uq_cells_new (self->level->bounds);

  UQ_FOR_EACH_IN (UqPoint, start, self->members->list)
    {
      guint first = visited->list->len;

      if (uq_cells_has (visited, *start))
        continue;
      uq_cells_flood (visited, *start, stays_among_members, self, G_MAXUINT);
      visit (self,
             (Part){ &g_array_index (visited->list, UqPoint, first), visited->list->len - first });
    }
}

static UqRect
block_round (UqPoint middle)
{
  return uq_rect_grow (uq_rect_of_cell (middle), 1);
}

/* A pillar or a bend parts the middles of one room, but the blocks round them still overlap. */
static UqId
find_overlapped_room (const Recovery *self, Part middles)
{
  for (guint i = 0; i < middles.count; i++)
    {
      UqRect block = block_round (middles.cells[i]);
      UqId room = 0;
      int shared = 0;

      UQ_FOR_EACH_CELL (cell, block)
        if (uq_level_area_id (self->level, cell) != 0)
          {
            room = uq_level_area_id (self->level, cell);
            shared++;
          }
      if (shared >= LEAST_SHARED)
        return room;
    }
  return 0;
}

static void
make_room_round (const Recovery *self, Part middles)
{
  UqId room = find_overlapped_room (self, middles);

  if (room == 0)
    room = uq_level_put_area (self->level, &(UqArea){ .kind = UQ_AREA_ROOM });
  for (guint i = 0; i < middles.count; i++)
    {
      UqRect block = block_round (middles.cells[i]);

      UQ_FOR_EACH_CELL (cell, block)
        claim (self, cell, room);
    }
}

/* What a part that is too narrow for a wide room lies beside. */
typedef struct
{
  UqRect extent;
  UqId room;      /* one that it is open to */
  int open_sides; /* towards rooms */
  gboolean joins_rooms;
  gboolean has_door;
} Surroundings;

static Surroundings
look_round (const Recovery *self, Part part)
{
  Surroundings found = { 0 };

  for (guint i = 0; i < part.count; i++)
    {
      found.extent = uq_rect_union (found.extent, uq_rect_of_cell (part.cells[i]));
      UQ_FOR_EACH_DIRECTION (direction)
        {
          UqSide side = { part.cells[i], direction };
          UqId beyond =
              is_open (self, side) ? uq_level_area_id (self->level, uq_side_beyond (side)) : 0;

          if (uq_level_edge (self->flat, side).type == UQ_EDGE_DOOR)
            found.has_door = TRUE;
          if (beyond == 0)
            continue;
          found.joins_rooms = found.joins_rooms || (found.room != 0 && found.room != beyond);
          found.room = beyond;
          found.open_sides++;
        }
    }
  return found;
}

static gboolean
is_compact (UqRect extent, guint count)
{
  int shorter = MIN (extent.width, extent.height);
  int longer = MAX (extent.width, extent.height);

  return count >= SMALLEST_ROOM && longer <= 2 * shorter
         && 3 * (int) count >= 2 * uq_rect_area (extent);
}

/* Makes a room of an oblong, unless it is the mouth of a wider one. */
static void
settle_oblong (const Recovery *self, Part part)
{
  Surroundings around = look_round (self, part);
  UqId room;

  if (around.room != 0 || (int) part.count != uq_rect_area (around.extent))
    return;
  room = uq_level_put_area (self->level, &(UqArea){ .kind = UQ_AREA_ROOM });
  for (guint i = 0; i < part.count; i++)
    claim (self, part.cells[i], room);
}

/* A short oblong that is two cells wide is a room, and a long one a corridor. */
static void
settle_slim_part (const Recovery *self, Part part)
{
  if (part.count >= SMALLEST_SLIM_ROOM && part.count <= LARGEST_SLIM_ROOM)
    settle_oblong (self, part);
}

static void
settle_spine (const Recovery *self, Part part)
{
  if (part.count >= SHORTEST_SPINE && part.count <= LONGEST_SPINE)
    settle_oblong (self, part);
}

static void
settle_narrow_part (const Recovery *self, Part part)
{
  Surroundings around = look_round (self, part);
  /* Floor behind a row of pillars is open to its room along much of its length. */
  gboolean is_bay =
      around.open_sides >= NARROWEST_ROOM && (int) part.count <= LARGEST_ALCOVE * around.open_sides;
  gboolean leads_on = around.has_door && (int) part.count > around.open_sides;
  gboolean is_alcove = around.room != 0 && !around.joins_rooms
                       && ((part.count <= LARGEST_ALCOVE && !leads_on) || is_bay);
  UqArea own = { .kind = around.room == 0 && is_compact (around.extent, part.count)
                             ? UQ_AREA_ROOM
                             : UQ_AREA_CORRIDOR };
  UqId area = is_alcove ? around.room : uq_level_put_area (self->level, &own);

  for (guint i = 0; i < part.count; i++)
    claim (self, part.cells[i], area);
}

static UqId
find_area_near (const UqLevel *level, UqPoint cell)
{
  UqRect around = block_round (cell);

  UQ_FOR_EACH_DIRECTION (direction)
    if (uq_level_area_id (level, uq_point_step (cell, direction)) != 0)
      return uq_level_area_id (level, uq_point_step (cell, direction));
  UQ_FOR_EACH_CELL (other, around)
    if (uq_level_area_id (level, other) != 0)
      return uq_level_area_id (level, other);
  return 0;
}

/* A cell whose middle is in the rock still shows a sliver of floor, which is its neighbour's. */
static void
claim_slivers (const Recovery *self)
{
  g_autoptr (UqLevel) before = uq_level_copy (self->level);

  UQ_FOR_EACH_CELL (cell, before->bounds)
    if (uq_level_terrain (before, cell) == UQ_TERRAIN_FLOOR && !is_floor (self, cell))
      claim (self, cell, find_area_near (before, cell));
}

static gboolean
is_unclaimed (const Recovery *self, UqPoint cell)
{
  return is_floor (self, cell) && uq_level_area_id (self->level, cell) == 0;
}

/* Returns the unclaimed cells that lie in an open block of two by two. */
static UqCells *
list_slim_cells (const Recovery *self)
{
  UqCells *slim = uq_cells_new (self->level->bounds);

  UQ_FOR_EACH_CELL (corner, self->level->bounds)
    {
      UqRect block = { corner.x, corner.y, 2, 2 };

      if (is_floor (self, corner) && is_open_block (self, block))
        UQ_FOR_EACH_CELL (cell, block)
          if (is_unclaimed (self, cell))
            uq_cells_add (slim, cell);
    }
  return slim;
}

/* Whether the floor reaches into all four diagonal neighbours of @cell, but does not take them all.
 */
static gboolean
is_on_spine (const Recovery *self, const UqGround *ground, UqPoint cell)
{
  gboolean takes_all = TRUE;

  UQ_FOR_EACH_DIRECTION (direction)
    {
      UqPoint diagonal =
          uq_point_step (uq_point_step (cell, direction), uq_direction_turn (direction, 1));
      UqVector probe = uq_vector_mix (uq_cell_middle (cell), uq_cell_middle (diagonal), SLIM_REACH);

      if (!uq_ground_at (ground, probe).is_floor)
        return FALSE;
      takes_all = takes_all && is_floor (self, diagonal);
    }
  return !takes_all;
}

/* Floor that is two cells wide, and half a cell off the grid, takes only the cells along its
 * middle. Returns those. */
static UqCells *
list_spine_cells (const Recovery *self)
{
  UqCells *spines = uq_cells_new (self->level->bounds);
  g_autoptr (UqGround) ground =
      uq_ground_new (self->level, uq_rect_grow (self->level->bounds, UQ_WALLS_REACH));

  UQ_FOR_EACH_CELL (cell, self->level->bounds)
    if (is_unclaimed (self, cell) && is_on_spine (self, ground, cell))
      uq_cells_add (spines, cell);
  return spines;
}

/* A pillar stands in a room, and must not divide it. */
static UqLevel *
copy_without_pillars (const UqLevel *level)
{
  UqLevel *copy = uq_level_copy (level);

  UQ_FOR_EACH_FIGURE (figure, level)
    {
      g_autoptr (UqPolyline) outline = NULL;

      if (figure->kind != UQ_FIGURE_WALL || !figure->is_closed)
        continue;
      outline = uq_figure_outline (figure);
      if (uq_polyline_length (outline) <= LONGEST_PILLAR_OUTLINE)
        uq_store_remove (&copy->figures, figure->id);
    }
  return copy;
}

void
uq_recover_rooms (UqLevel *level)
{
  g_autoptr (UqLevel) bare = copy_without_pillars (level);
  g_autoptr (UqLevel) flat = uq_flat_new (bare);
  g_autoptr (UqCells) middles = uq_cells_new (level->bounds);
  g_autoptr (UqCells) rest = uq_cells_new (level->bounds);
  g_autoptr (UqCells) slim = NULL;
  g_autoptr (UqCells) spines = NULL;
  Recovery self = { level, flat, middles };

  UQ_FOR_EACH_CELL (cell, level->bounds)
    if (is_floor (&self, cell) && is_open_block (&self, block_round (cell)))
      uq_cells_add (middles, cell);
  for_each_part (&self, make_room_round);

  slim = list_slim_cells (&self);
  self.members = slim;
  for_each_part (&self, settle_slim_part);

  spines = list_spine_cells (&self);
  self.members = spines;
  for_each_part (&self, settle_spine);

  UQ_FOR_EACH_CELL (cell, level->bounds)
    if (is_unclaimed (&self, cell))
      uq_cells_add (rest, cell);
  self.members = rest;
  for_each_part (&self, settle_narrow_part);
  claim_slivers (&self);
}
