/* The road before a building, the yard beside it, and what grows round them. */

#include "generate/building/uq-building.h"

#include "generate/layouts/uq-outdoors.h"
#include "model/uq-door.h"

/* Lengths are in cells. */
#define ROAD_WIDTH 2.4
#define DRIVE_WIDTH 2.0
#define PATH_WIDTH 1.1
#define COURT_SHARE 0.42 /* how far across the yard its middle is */
#define GATE_WIDTH 2.6
#define FENCE_GAP 0.5 /* between an outbuilding and the fence behind it */
#define BROOK_WIDTH 1.3

enum
{
  ROAD_MARGIN = 2, /* from the bottom of the level to the middle of the road */
  YARD_MARGIN = 2, /* from its edge to the fence */
  DEEPEST_OUTBUILDING = 4,
  GRAVE_PERCENT = 55,
  TREE_PERCENT = 24,
  BUSH_TRIES = 30,
  LEAST_MARGIN_WITH_LANE = 6,
  LONGEST_BED = 4
};

typedef struct
{
  const UqHouse *house;
  UqSite *site;
  UqRandom *random;
  UqOutdoors outdoors;
  UqYard kind;
  UqRect yard;  /* its fence runs a little outside this */
  int outwards; /* 1 if the yard is to the east, or -1 */
  double road;
  UqVector shed_door;
} Grounds;

/* The x that lies @distance into the yard, from the building's side of it. */
static double
in_yard (const Grounds *self, double distance)
{
  return self->outwards > 0 ? self->yard.x + distance : self->yard.x + self->yard.width - distance;
}

static void
add_line (const Grounds *self, const UqVector *points, guint count)
{
  gboolean is_stone = self->kind == UQ_YARD_BAILEY || self->kind == UQ_YARD_GRAVES;
  g_autoptr (GArray) vertices = uq_vertices_new ();

  for (guint i = 0; i < count; i++)
    uq_vertices_add (vertices, points[i]);
  for (guint i = 1; i < count; i++)
    uq_outdoors_clear_rect (
        &self->outdoors,
        uq_rect_grow (uq_rect_spanning (uq_vector_cell (points[i - 1]), uq_vector_cell (points[i])),
                      1));
  uq_site_put_figure (
      self->site, (UqFigure){ .kind = is_stone ? UQ_FIGURE_LOW_WALL : UQ_FIGURE_FENCE }, vertices);
}

/* Returns the middle of its door. */
static UqVector
add_outbuilding (const Grounds *self, const UqRoomNeed *need, UqRect place, UqDirection facing)
{
  g_auto (UqStorey) hut = uq_storey_new ();
  UqSide door = { uq_rect_center (place), facing };

  g_array_append_vals (hut.parts, &(UqRoomPart){ place, need }, 1);
  uq_storey_build_rooms (self->site, &hut, TRUE);
  while (uq_rect_contains (place, uq_side_beyond (door)))
    door.cell = uq_side_beyond (door);
  uq_level_set_edge (self->site->level, door,
                     uq_door_new (uq_side_flip (door), need->share >= DEEPEST_OUTBUILDING
                                                           ? UQ_DOOR_DOUBLE
                                                           : UQ_DOOR_SINGLE));
  return uq_side_middle (door);
}

/* One stands at the back of the yard and the next at its far side, with their doors onto it. */
static void
add_outbuildings (Grounds *self)
{
  const UqRoomNeed *first = self->house->program->outbuildings;
  int length =
      first->share - (first->share > DEEPEST_OUTBUILDING ? uq_random_int (self->random, 0, 1) : 0);
  int depth = MIN (length, DEEPEST_OUTBUILDING);
  int gap = uq_random_int (self->random, 0, MIN (self->yard.width - length - 2, 3));
  int far = (int) in_yard (self, self->yard.width);

  self->shed_door = add_outbuilding (
      self, first,
      (UqRect){ self->outwards > 0 ? far - gap - length : far + gap, self->yard.y, length, depth },
      UQ_SOUTH);
  if (first[1].use == NULL)
    return;
  length = first[1].share;
  add_outbuilding (self, first + 1,
                   (UqRect){ self->outwards > 0 ? far - MIN (length, 3) : far,
                             self->yard.y + depth + uq_random_int (self->random, 2, 3),
                             MIN (length, 3), length },
                   self->outwards > 0 ? UQ_WEST : UQ_EAST);
}

/* Where the fence meets the back of the building. */
static UqVector
find_back_corner (const Grounds *self, double wall, double turret)
{
  UqRect wing = self->house->blocks[UQ_BLOCK_WING];

  if (uq_rect_is_empty (wing) || self->house->program->has_side_wings)
    return (UqVector){ wall, -turret };
  return (UqVector){ self->outwards > 0 ? wing.x + wing.width : wing.x, wing.y };
}

/* The fence runs from one corner of the building round the yard to another, with a gate. */
static void
add_fence (const Grounds *self, double gate)
{
  UqRect main = self->house->blocks[UQ_BLOCK_MAIN];
  UqCorners corners = self->house->corners;
  double inset = corners == UQ_CORNERS_ROUND ? 0.5 : 0;
  double wall = self->outwards > 0 ? main.width - inset : inset;
  double front_wall = self->kind == UQ_YARD_BAILEY ? main.width - wall : wall;
  double far = in_yard (self, self->yard.width + FENCE_GAP);
  double north = self->yard.y - FENCE_GAP;
  double south = self->yard.y + self->yard.height;
  /* How far a corner's wall lies beyond the block's. */
  double turret =
      (corners == UQ_CORNERS_TURRETS ? 1.7 : 0) - (corners == UQ_CORNERS_ROUND ? 1.35 : 0);
  double front_turret = self->kind == UQ_YARD_BAILEY ? 1.7 : turret;
  UqVector back = find_back_corner (self, wall, turret);
  const UqVector round[] = { { gate + self->outwards * GATE_WIDTH / 2, south },
                             { far, south },
                             { far, north },
                             { back.x, north },
                             back };
  const UqVector short_side[] = { { gate - self->outwards * GATE_WIDTH / 2, south },
                                  { front_wall, south },
                                  { front_wall, main.height + front_turret } };

  add_line (self, round, G_N_ELEMENTS (round));
  add_line (self, short_side, G_N_ELEMENTS (short_side));
}

static void
add_path (const Grounds *self, UqVector from, UqVector to, double width)
{
  uq_outdoors_add_winding (&self->outdoors, UQ_FIGURE_ROAD, from, to, width, 0.25);
}

static void
add_graves (const Grounds *self, UqVector court)
{
  UqVector bend = { court.x, self->yard.y + DEEPEST_OUTBUILDING };

  add_path (self, court, bend, PATH_WIDTH);
  add_path (self, bend, self->shed_door, PATH_WIDTH);
  for (int y = self->yard.y + DEEPEST_OUTBUILDING + 2; y < self->yard.y + self->yard.height - 1;
       y += 2)
    for (int x = self->yard.x + 1; x < self->yard.x + self->yard.width; x++)
      {
        UqVector place = { x + uq_random_real (self->random, -0.12, 0.12), y };
        const char *piece = uq_random_chance (self->random, 20) ? "stone-tomb" : "grave";

        place.y += uq_random_real (self->random, -0.2, 0.2);
        if (fabs (x - court.x) > PATH_WIDTH && uq_random_chance (self->random, GRAVE_PERCENT))
          uq_outdoors_put (&self->outdoors, piece, place, uq_random_int (self->random, -6, 6));
      }
}

static void
add_court (const Grounds *self, UqVector court)
{
  double south = self->yard.y + self->yard.height;
  UqVector well = { in_yard (self, 1.6), court.y + uq_random_real (self->random, 2, 3.5) };

  uq_outdoors_add_patch (&self->outdoors, UQ_FIGURE_ROAD, court,
                         (UqVector){ self->yard.width * 0.48, (south - court.y) * 1.05 });
  uq_outdoors_put (&self->outdoors, "stone-well", well, 0);
  if (uq_random_chance (self->random, 60))
    uq_outdoors_put (&self->outdoors, "wagon", (UqVector){ court.x + self->outwards, court.y + 1 },
                     uq_random_int (self->random, -35, 35));
  uq_outdoors_put (&self->outdoors, self->kind == UQ_YARD_BAILEY ? "archery-target" : "hay-bales",
                   (UqVector){ in_yard (self, self->yard.width - 1), south - 0.8 },
                   uq_random_int (self->random, 160, 200));
  uq_outdoors_put (&self->outdoors, "trough",
                   (UqVector){ in_yard (self, self->yard.width - 2.6), south - 0.5 }, 0);
}

/* Beds lie in rows beyond the path, and there is a well or a pond on the side of the house. */
static void
add_garden (const Grounds *self, UqVector court)
{
  int south = self->yard.y + self->yard.height;
  UqVector water = { in_yard (self, 1.5), south - 2.2 };
  int first = (int) (self->yard.width * COURT_SHARE) + 2;
  int rotation;

  for (int y = south - 2; y > self->yard.y + DEEPEST_OUTBUILDING + 3; y -= 2)
    {
      UqTerrain crop =
          uq_random_chance (self->random, 50) ? UQ_TERRAIN_FLOWERS : UQ_TERRAIN_LONG_GRASS;

      for (int i = first; i < MIN (first + LONGEST_BED, self->yard.width - 1); i++)
        uq_level_set_cell (self->site->level, (UqPoint){ (int) floor (in_yard (self, i + 0.5)), y },
                           crop, 0);
    }
  if (uq_random_chance (self->random, 50))
    uq_outdoors_put (&self->outdoors, "stone-well", water, 0);
  else
    uq_outdoors_add_patch (&self->outdoors, UQ_FIGURE_WATER, water, (UqVector){ 1.4, 1.8 });
  rotation = uq_random_int (self->random, -35, 35);
  uq_outdoors_put (&self->outdoors, uq_random_chance (self->random, 50) ? "handcart" : "firewood",
                   (UqVector){ in_yard (self, 2), self->yard.y + 1.2 }, rotation);
}

/* Where there is room on the side that has no yard, a lane or a brook runs there. */
static void
add_neighbor (const Grounds *self)
{
  UqRect grounds = self->house->grounds;
  UqRect extent = self->house->extent;
  int margin = self->outwards > 0 ? extent.x - grounds.x
                                  : grounds.x + grounds.width - extent.x - extent.width;
  double x = self->outwards > 0 ? grounds.x + 2 : grounds.x + grounds.width - 2;
  g_autoptr (GArray) span = uq_vertices_new ();

  if (margin < LEAST_MARGIN_WITH_LANE)
    return;
  if (uq_random_chance (self->random, 50))
    {
      uq_outdoors_add_winding (&self->outdoors, UQ_FIGURE_ROAD, (UqVector){ x, grounds.y - 1 },
                               (UqVector){ x, self->road - ROAD_WIDTH / 4 }, ROAD_WIDTH * 2 / 3,
                               0.8);
      return;
    }
  uq_outdoors_add_winding (&self->outdoors, UQ_FIGURE_WATER, (UqVector){ x, grounds.y - 1 },
                           (UqVector){ x, self->road + ROAD_MARGIN + 1 }, BROOK_WIDTH, 0.7);
  uq_vertices_add (span, (UqVector){ x - BROOK_WIDTH, self->road });
  uq_vertices_add (span, (UqVector){ x + BROOK_WIDTH, self->road });
  uq_site_put_figure (self->site, (UqFigure){ .kind = UQ_FIGURE_BRIDGE, .width = 2 * UQ_UNITS },
                      span);
}

static void
add_ways (const Grounds *self)
{
  const UqHouse *house = self->house;
  UqRect grounds = house->grounds;
  UqVector door = uq_side_middle (house->front_door);
  UqVector court = { in_yard (self, self->yard.width * COURT_SHARE),
                     self->yard.y + (self->yard.height + DEEPEST_OUTBUILDING) / 2.0 };
  UqVector back = uq_vector_add_scaled (uq_side_middle (house->back_door),
                                        uq_direction_vector (house->back_door.direction), -0.3);
  double south = self->yard.y + self->yard.height;
  /* A path runs on past its end, and must not come out beyond the road. */
  double verge = self->road - ROAD_WIDTH / 4;
  gboolean is_for_carts = self->kind == UQ_YARD_COURT || self->kind == UQ_YARD_BAILEY;

  /* A wide door starts at its eastern half. */
  door.x -= uq_door_at (self->site->level, house->front_door).width > 1 ? 0.5 : 0;
  uq_outdoors_add_winding (&self->outdoors, UQ_FIGURE_ROAD, (UqVector){ grounds.x - 1, self->road },
                           (UqVector){ grounds.x + grounds.width + 1, self->road }, ROAD_WIDTH,
                           0.6);
  add_path (self, door, (UqVector){ door.x, verge },
            self->kind == UQ_YARD_BAILEY ? DRIVE_WIDTH : PATH_WIDTH);
  if (self->kind == UQ_YARD_BAILEY)
    add_path (self, (UqVector){ door.x, south - 2 }, (UqVector){ court.x, south - 2 }, DRIVE_WIDTH);
  else
    add_path (self, (UqVector){ court.x, verge }, court, is_for_carts ? DRIVE_WIDTH : PATH_WIDTH);
  if (self->kind != UQ_YARD_GRAVES)
    add_path (self, court, self->shed_door, PATH_WIDTH);
  if (house->back_door.direction == (self->outwards > 0 ? UQ_EAST : UQ_WEST)
      && self->kind != UQ_YARD_GRAVES)
    add_path (self, back, court, PATH_WIDTH);
  add_fence (self, self->kind == UQ_YARD_BAILEY ? door.x : court.x);
  add_neighbor (self);
  if (is_for_carts)
    add_court (self, court);
  else if (self->kind == UQ_YARD_GARDEN)
    add_garden (self, court);
  else
    add_graves (self, court);
}

/* Trees keep a square away from the walls, and bushes and flowers grow in between. */
static void
add_borders (const Grounds *self)
{
  const UqHouse *house = self->house;
  UqRect near = uq_rect_grow (house->extent, 2);
  int reach = house->corners == UQ_CORNERS_SQUARE && self->kind != UQ_YARD_GRAVES ? 1 : 2;

  uq_outdoors_clear_rect (&self->outdoors, uq_rect_grow (self->yard, 1));
  uq_outdoors_clear_rect (&self->outdoors, (UqRect){ near.x, house->extent.y + house->extent.height,
                                                     near.width, house->grounds.height });
  uq_outdoors_clear_disc (&self->outdoors, uq_side_middle (house->back_door), 2.5);
  for (int i = 0; i < BUSH_TRIES; i++)
    {
      UqPoint cell = uq_random_cell (self->random, near);
      gboolean is_free = ABS (cell.x - house->front_door.cell.x) > 2
                         && !uq_cells_has (self->outdoors.cleared, cell);

      if (is_free && !uq_rect_contains (uq_rect_grow (house->extent, reach), cell))
        uq_outdoors_put_turned (&self->outdoors, "bush", uq_cell_middle (cell));
    }
  /* The way from the back door to the yard must stay open. */
  uq_outdoors_clear_rect (&self->outdoors, uq_rect_grow (house->extent, reach));
}

static void
plant_flowers (const Grounds *self)
{
  UqRect main = self->house->blocks[UQ_BLOCK_MAIN];
  UqRect bed = { 1, main.height, main.width - 2, 1 };

  UQ_FOR_EACH_CELL (cell, bed)
    if (self->kind != UQ_YARD_BAILEY
        && uq_level_terrain (self->site->level, cell) == UQ_TERRAIN_GRASS
        && ABS (cell.x - self->house->front_door.cell.x) > 1 && uq_random_chance (self->random, 60))
      uq_level_set_cell (self->site->level, cell, UQ_TERRAIN_FLOWERS, 0);
}

void
uq_house_add_grounds (const UqHouse *house, UqSite *site, UqRandom *random)
{
  UqRect grounds = house->grounds;
  UqRect extent = house->extent;
  Grounds self = { .house = house,
                   .site = site,
                   .random = random,
                   .outdoors = uq_outdoors_new (site, random),
                   .kind = house->program->yard,
                   .outwards = house->is_mirrored ? -1 : 1,
                   .road = grounds.y + grounds.height - ROAD_MARGIN };
  int margin = house->corners == UQ_CORNERS_TURRETS ? 2 : 1;
  int west = house->is_mirrored ? grounds.x + YARD_MARGIN : extent.x + extent.width + margin;
  int east = house->is_mirrored ? extent.x - margin : grounds.x + grounds.width - YARD_MARGIN;

  self.yard = (UqRect){ west, grounds.y + YARD_MARGIN, east - west,
                        (int) self.road - 3 - grounds.y - YARD_MARGIN };
  add_outbuildings (&self);
  add_ways (&self);
  add_borders (&self);
  uq_outdoors_grow_woods (&self.outdoors, TREE_PERCENT);
  plant_flowers (&self);
  uq_outdoors_clear (&self.outdoors);
}
