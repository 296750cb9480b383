/* Builds a storey: its rooms, and all that lies in its outer walls. */

#include "generate/building/uq-building.h"

#include "generate/furnish/uq-floor-plan.h"
#include "generate/furnish/uq-furnishings.h"
#include "generate/stock/uq-purposes.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-door.h"

/* Lengths are in cells. */
#define TURRET_RADIUS 1.75
#define QUARTER_CIRCLE_BULGE 0.2929

enum
{
  ROUND_CORNER = 3,
  TURRET_REACH = 2,
  BAY_WIDTH = 3,
  HEARTH_WIDTH = 2,
  WALL_PER_WINDOW = 3,
  BAY_PERCENT = 65
};

typedef struct
{
  UqHouse *house;
  UqSite *site;
  const UqStorey *storey;
  UqRandom *random;
  GArray *used; /* of UqSide: outer walls that have something in them */
} Shell;

/* A stretch of one room's outer wall, which runs to the right as seen from inside. */
typedef struct
{
  UqSide first;
  int length;
} Stretch;

static UqSide
side_at (Stretch stretch, int index)
{
  return (UqSide){ uq_point_move (stretch.first.cell,
                                  uq_direction_turn (stretch.first.direction, 1), index),
                   stretch.first.direction };
}

static void
wall_off (UqLevel *level, const UqRoomPart *part)
{
  UQ_FOR_EACH_CELL (cell, part->rect)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqSide side = { cell, direction };
        UqId beyond = uq_level_area_id (level, uq_side_beyond (side));

        if (beyond != 0 && beyond != part->area
            && uq_level_stored_edge (level, side).type == UQ_EDGE_NONE)
          uq_level_set_edge (level, side, UQ_WALL_EDGE);
      }
}

void
uq_storey_build_rooms (UqSite *site, UqStorey *storey, gboolean is_built)
{
  UQ_FOR_EACH_IN (UqRoomPart, part, storey->parts)
    {
      const UqRoomNeed *need = part->need;
      UqArea area = { .kind = need->names[0] != NULL ? UQ_AREA_ROOM : UQ_AREA_CORRIDOR,
                      .is_built = is_built,
                      .material = is_built ? uq_use_material (need->use) : UQ_MATERIAL_FLAGSTONES };

      if (part->area != 0)
        continue;
      part->area = uq_storey_part (storey, part->room)->area;
      if (part->area == 0)
        {
          part->area = uq_level_put_area (site->level, &area);
          uq_purposes_add (
              site, part->area,
              (UqPurpose){ .names = need->names[0] != NULL ? need->names : NULL,
                           .use = need->use,
                           .has_fixed_hearths = TRUE,
                           .axis = { 0, (need->flags & UQ_ROOM_APSE) != 0 ? -1 : 0 } });
        }
      UQ_FOR_EACH_CELL (cell, part->rect)
        uq_level_set_cell (site->level, cell, UQ_TERRAIN_FLOOR, part->area);
    }
  UQ_FOR_EACH_IN (UqRoomPart, part, storey->parts)
    if (uq_site_is_new (site, part->area))
      wall_off (site->level, part);
  UQ_FOR_EACH_IN (UqLinkPlan, link, storey->doors)
    {
      UqEdge door = uq_door_new (link->side, UQ_DOOR_SINGLE);

      door.flags =
          (uq_storey_part (storey, link->to)->need->flags & UQ_ROOM_LOCK) != 0 ? UQ_DOOR_LOCKED : 0;
      uq_level_set_edge (site->level, link->side, door);
    }
}

gboolean
uq_house_is_cut_off (const UqHouse *house, UqPoint cell)
{
  UqRect main = house->blocks[UQ_BLOCK_MAIN];
  int from_side = MIN (cell.x, main.width - 1 - cell.x);
  int from_end = MIN (cell.y, main.height - 1 - cell.y);

  return house->corners == UQ_CORNERS_ROUND && MIN (from_side, from_end) == 0
         && MAX (from_side, from_end) < ROUND_CORNER;
}

static gboolean
is_free_outer_wall (const Shell *self, UqSide side)
{
  UqRect stairs = { self->house->stairs.x, self->house->stairs.y, 2, 1 };

  if (uq_storey_find_part (self->storey, uq_side_beyond (side)) >= 0
      || uq_house_is_cut_off (self->house, side.cell) || uq_rect_contains (stairs, side.cell))
    return FALSE;
  UQ_FOR_EACH_IN (UqSide, used, self->used)
    if (uq_point_equal (used->cell, side.cell) && used->direction == side.direction)
      return FALSE;
  return TRUE;
}

static void
use (const Shell *self, Stretch stretch)
{
  for (int i = 0; i < stretch.length; i++)
    {
      UqSide side = side_at (stretch, i);

      g_array_append_val (self->used, side);
    }
}

static GArray *
list_stretches (const Shell *self, UqRect room)
{
  const UqPoint firsts[] = { { room.x, room.y },
                             { room.x + room.width - 1, room.y },
                             { room.x + room.width - 1, room.y + room.height - 1 },
                             { room.x, room.y + room.height - 1 } };
  GArray *stretches = g_array_new (FALSE, FALSE, sizeof (Stretch));

  UQ_FOR_EACH_DIRECTION (direction)
    {
      Stretch wall = { { firsts[direction], direction },
                       uq_direction_is_vertical (direction) ? room.width : room.height };
      Stretch free = { 0 };

      for (int i = 0; i <= wall.length; i++)
        {
          if (i < wall.length && is_free_outer_wall (self, side_at (wall, i)))
            {
              free = (Stretch){ free.length > 0 ? free.first : side_at (wall, i), free.length + 1 };
              continue;
            }
          if (free.length > 0)
            g_array_append_val (stretches, free);
          free.length = 0;
        }
    }
  return stretches;
}

/* Takes @width cells from the middle of the longest free wall. Walls that face @liked count more.
 */
static gboolean
take_wall (const Shell *self, UqRect room, int width, UqDirection liked, int liking, Stretch *taken)
{
  g_autoptr (GArray) stretches = list_stretches (self, room);
  int best = G_MININT;

  UQ_FOR_EACH_IN (Stretch, stretch, stretches)
    {
      int score = stretch->length + (stretch->first.direction == liked ? liking : 0);

      if (stretch->length < width || score <= best)
        continue;
      best = score;
      *taken = (Stretch){ side_at (*stretch, (stretch->length - width) / 2), width };
    }
  if (best > G_MININT)
    use (self, *taken);
  return best > G_MININT;
}

static UqVector
find_middle (Stretch stretch)
{
  return uq_vector_mix (uq_side_middle (stretch.first),
                        uq_side_middle (side_at (stretch, stretch.length - 1)), 0.5);
}

static void
put_floor (const Shell *self, UqPoint host, const UqVertex *corners, guint count)
{
  g_autoptr (GArray) vertices = g_array_append_vals (uq_vertices_new (), corners, count);

  uq_level_put_figure (self->site->level,
                       (UqFigure){ .kind = UQ_FIGURE_FLOOR,
                                   .area = uq_level_area_id (self->site->level, host),
                                   .is_closed = TRUE },
                       vertices);
}

static UqVertex
vertex_at (UqVector corner, double x, double y, double bulge)
{
  return (UqVertex){ uq_vector_position ((UqVector){ corner.x + x, corner.y + y }),
                     (int) lround (bulge * UQ_UNITS) };
}

/* @inwards leads from the corner into the building, by 1 or -1 along each axis. */
static void
add_corner (const Shell *self, UqVector corner, UqVector inwards, gboolean is_turret)
{
  UqPoint host = uq_vector_cell (uq_vector_add_scaled (corner, inwards, is_turret ? 0.5 : 1.5));
  UqPoint last = uq_vector_cell (uq_vector_add_scaled (corner, inwards, TURRET_REACH - 0.5));
  UqRect near =
      uq_rect_spanning (uq_vector_cell (uq_vector_add_scaled (corner, inwards, 0.5)), last);
  double x = inwards.x, y = inwards.y;
  const UqVertex turret[] = { vertex_at (corner, -TURRET_RADIUS, 0, TURRET_RADIUS),
                              vertex_at (corner, TURRET_RADIUS, 0, TURRET_RADIUS) };
  const UqVertex sliver[] = {
    vertex_at (corner, 0, ROUND_CORNER * y, x * y * ROUND_CORNER * QUARTER_CIRCLE_BULGE),
    vertex_at (corner, ROUND_CORNER * x, 0, 0), vertex_at (corner, ROUND_CORNER * x, y, 0),
    vertex_at (corner, x, y, 0), vertex_at (corner, x, ROUND_CORNER * y, 0)
  };

  if (!is_turret)
    {
      put_floor (self, host, sliver, G_N_ELEMENTS (sliver));
      return;
    }
  put_floor (self, host, turret, G_N_ELEMENTS (turret));
  UQ_FOR_EACH_CELL (cell, near)
    UQ_FOR_EACH_DIRECTION (direction)
      use (self, (Stretch){ { cell, direction }, 1 });
}

static void
cut_corners_off (const Shell *self, UqTerrain outside)
{
  UQ_FOR_EACH_CELL (cell, self->house->blocks[UQ_BLOCK_MAIN])
    if (uq_house_is_cut_off (self->house, cell))
      {
        uq_level_clear_cell (self->site->level, cell);
        uq_level_set_cell (self->site->level, cell, outside, 0);
      }
}

static void
add_corners (const Shell *self, UqStoreyKind kind)
{
  const UqHouse *house = self->house;
  UqRect main = house->blocks[UQ_BLOCK_MAIN];
  UqCorners corners = house->corners;

  cut_corners_off (self, kind == UQ_STOREY_GROUND ? UQ_TERRAIN_GRASS : UQ_TERRAIN_SOLID);
  for (int i = 0; i < 4; i++)
    {
      gboolean is_east = i % 2 == 1;
      gboolean is_south = i / 2 == 1;
      gboolean is_turret =
          corners == UQ_CORNERS_TURRETS
          || (corners == UQ_CORNERS_ONE_TURRET && is_south && is_east == house->is_mirrored);

      if (corners == UQ_CORNERS_ROUND || (is_turret && kind != UQ_STOREY_CELLAR))
        add_corner (self, (UqVector){ is_east ? main.width : 0, is_south ? main.height : 0 },
                    (UqVector){ is_east ? -1 : 1, is_south ? -1 : 1 }, is_turret);
    }
}

static void
add_bay (const Shell *self, const UqRoomPart *part, gboolean is_apse)
{
  int width = is_apse ? part->rect.width - 2 : BAY_WIDTH;
  Stretch wall;
  UqVector left, right, out, along;

  if (!take_wall (self, part->rect, width, is_apse ? UQ_NORTH : UQ_SOUTH, part->rect.height, &wall))
    return;
  left = uq_point_vector (uq_side_start (wall.first));
  right = uq_point_vector (uq_side_end (side_at (wall, width - 1)));
  out = uq_direction_vector (wall.first.direction);
  along = uq_vector_right (out);
  if (is_apse)
    {
      const UqVertex apse[] = { vertex_at (left, 0, 0, width / 2.0), vertex_at (right, 0, 0, 0),
                                vertex_at (find_middle (wall), -out.x / 2, -out.y / 2, 0) };

      put_floor (self, wall.first.cell, apse, G_N_ELEMENTS (apse));
    }
  else
    {
      const UqVertex bay[] = { vertex_at (left, 0, 0, 0),
                               vertex_at (uq_vector_add_scaled (left, along, 0.8), out.x, out.y, 0),
                               vertex_at (uq_vector_add_scaled (right, along, -0.8), out.x, out.y,
                                          0),
                               vertex_at (right, 0, 0, 0) };
      UqPortal window = { .kind = UQ_DOOR_WINDOW };

      put_floor (self, wall.first.cell, bay, G_N_ELEMENTS (bay));
      uq_portal_set_ends (&window,
                          uq_vector_add_scaled (uq_position_vector (bay[1].position), along, 0.1),
                          uq_vector_add_scaled (uq_position_vector (bay[2].position), along, -0.1));
      uq_store_put (&self->site->level->portals, &window);
    }
}

static void
put_against (const Shell *self, const char *piece, UqVector wall, UqDirection back)
{
  UqSymbol symbol = uq_symbol_in_cell (piece, uq_vector_cell (wall), back);
  double depth = uq_symbol_kind (piece)->feet.y / self->site->feet_per_cell;

  symbol.position = uq_vector_position (
      uq_vector_add_scaled (wall, uq_direction_vector (back), -UQ_WALL_CLEARANCE / 2 - depth / 2));
  uq_symbol_make_true (&symbol, self->site->feet_per_cell, 0);
  uq_level_put_symbol (self->site->level, &symbol);
}

static gboolean
is_beside_door (const UqLevel *level, UqPoint cell)
{
  UQ_FOR_EACH_DIRECTION (direction)
    if (uq_level_stored_edge (level, (UqSide){ cell, direction }).type == UQ_EDGE_DOOR)
      return TRUE;
  return FALSE;
}

/* A chimney rises through every storey that has its wall, and heats the room there if it can. */
static void
add_chimney (const Shell *self, UqSide first)
{
  const UqLevel *level = self->site->level;
  Stretch wall = { first, HEARTH_WIDTH };
  UqPoint second = side_at (wall, 1).cell;

  if (uq_storey_find_part (self->storey, first.cell) < 0)
    return;
  use (self, wall);
  put_against (self, "chimney", find_middle (wall), uq_direction_opposite (first.direction));
  if (uq_level_room_at (level, first.cell) != NULL
      && uq_level_area_id (level, first.cell) == uq_level_area_id (level, second)
      && !is_beside_door (level, first.cell) && !is_beside_door (level, second))
    put_against (self, "hearth", find_middle (wall), first.direction);
}

static UqSide
add_outer_door (const Shell *self, UqRect room, UqDirection liked, gboolean is_grand)
{
  enum
  {
    STRONGLY = 100
  };

  int width = is_grand && room.width % 2 == 0 ? 2 : 1;
  Stretch wall = { 0 };
  UqSide west;

  if (!take_wall (self, room, width, liked, STRONGLY, &wall))
    return wall.first;
  west = side_at (wall, wall.first.direction >= UQ_SOUTH ? width - 1 : 0);
  uq_door_put (self->site->level,
               (UqDoor){ uq_side_normalize (west), width,
                         uq_door_new (west, is_grand ? UQ_DOOR_DOUBLE : UQ_DOOR_SINGLE) });
  return wall.first;
}

/* It faces the yard, unless that side has a wing or must be defended. */
static UqDirection
choose_back_door_wall (const UqHouse *house)
{
  if (house->program->yard == UQ_YARD_BAILEY || house->program->has_side_wings)
    return UQ_NORTH;
  return house->is_mirrored ? UQ_WEST : UQ_EAST;
}

static void
add_ground_fittings (const Shell *self)
{
  UqHouse *house = self->house;
  gboolean has_porch = !uq_rect_is_empty (house->blocks[UQ_BLOCK_PORCH]);

  UQ_FOR_EACH_IN (UqRoomPart, part, self->storey->parts)
    if (has_porch ? part->need->block == UQ_BLOCK_PORCH : part->need == house->program->ground)
      house->front_door =
          add_outer_door (self, part->rect, UQ_SOUTH, house->blocks[UQ_BLOCK_MAIN].height > 8);
  UQ_FOR_EACH_IN (UqRoomPart, part, self->storey->parts)
    {
      guint flags = part->need->flags;
      Stretch wall;

      if ((flags & UQ_ROOM_APSE) != 0)
        add_bay (self, part, TRUE);
      if ((flags & UQ_ROOM_BACK_DOOR) != 0)
        house->back_door = add_outer_door (self, part->rect, choose_back_door_wall (house), FALSE);
      if ((flags & UQ_ROOM_HEARTH) != 0
          && take_wall (self, part->rect, HEARTH_WIDTH, UQ_SOUTH, -part->rect.width, &wall))
        g_array_append_val (house->chimneys, wall.first);
      if ((flags & UQ_ROOM_BAY) != 0 && uq_random_chance (self->random, BAY_PERCENT))
        add_bay (self, part, FALSE);
    }
}

static void
add_windows (const Shell *self, const UqRoomPart *part)
{
  g_autoptr (GArray) stretches = list_stretches (self, part->rect);
  UqDoorKind kind =
      self->house->program->yard == UQ_YARD_BAILEY ? UQ_DOOR_ARROW_SLIT : UQ_DOOR_WINDOW;
  int longest = 0;

  UQ_FOR_EACH_IN (Stretch, stretch, stretches)
    longest = MAX (longest, stretch->length);
  UQ_FOR_EACH_IN (Stretch, stretch, stretches)
    {
      /* A scrap of wall gets a window only if the room has no better. */
      int count =
          stretch->length < 2 && longest >= 2 ? 0 : MAX (stretch->length / WALL_PER_WINDOW, 1);

      for (int i = 0; i < count; i++)
        {
          UqSide side = side_at (*stretch, (2 * i + 1) * stretch->length / (2 * count));

          uq_level_set_edge (self->site->level, side, uq_door_new (side, kind));
        }
    }
}

void
uq_house_build_shell (UqHouse *house, UqSite *site, const UqStorey *storey, UqStoreyKind kind,
                      UqRandom *random)
{
  g_autoptr (GArray) used = g_array_new (FALSE, FALSE, sizeof (UqSide));
  Shell self = { house, site, storey, random, used };

  add_corners (&self, kind);
  if (kind == UQ_STOREY_CELLAR)
    return;
  if (kind == UQ_STOREY_GROUND)
    add_ground_fittings (&self);
  UQ_FOR_EACH_IN (UqSide, chimney, house->chimneys)
    add_chimney (&self, *chimney);
  UQ_FOR_EACH_IN (UqRoomPart, part, storey->parts)
    if ((part->need->flags & UQ_ROOM_DARK) == 0)
      add_windows (&self, part);
}
