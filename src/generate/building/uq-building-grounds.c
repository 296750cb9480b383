/* The road before a building, the yard beside it, and what grows round them. */

#include "generate/building/uq-building.h"

#include "generate/layouts/uq-outdoors.h"
#include "model/uq-door.h"

/* Lengths are in cells. */
#define ROAD_WIDTH 2.4
#define PATH_WIDTH 1.1
#define GATE_WIDTH 2.6

enum
{
  ROAD_MARGIN = 2, /* from the bottom of the level to the middle of the road */
  YARD_MARGIN = 2, /* from its edge to the fence */
  DEEPEST_OUTBUILDING = 4,
  GRAVE_PERCENT = 55,
  TREE_PERCENT = 24,
  BUSH_TRIES = 30
};

typedef struct
{
  const UqHouse *house;
  UqSite *site;
  UqRandom *random;
  UqOutdoors outdoors;
  UqRect yard;
  int outwards; /* 1 if the yard is to the east, or -1 */
  double road;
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
  const UqProgram *program = self->house->program;
  g_autoptr (GArray) vertices = uq_vertices_new ();

  for (guint i = 0; i < count; i++)
    uq_vertices_add (vertices, points[i]);
  uq_outdoors_add_figure (&self->outdoors,
                          (UqFigure){ .kind = program->is_fortified || program->has_graveyard
                                                  ? UQ_FIGURE_LOW_WALL
                                                  : UQ_FIGURE_FENCE },
                          vertices);
}

static void
add_outbuilding (const Grounds *self, const UqNeed *need, UqRect place, UqDirection facing)
{
  g_auto (UqStorey) hut = { g_array_new (FALSE, FALSE, sizeof (UqRoomPart)),
                            g_array_new (FALSE, FALSE, sizeof (UqLinkPlan)) };
  UqSide door = { uq_rect_center (place), facing };

  g_array_append_vals (hut.parts, &(UqRoomPart){ place, need }, 1);
  uq_storey_build_rooms (self->site, &hut, TRUE);
  while (uq_rect_contains (place, uq_side_beyond (door)))
    door.cell = uq_side_beyond (door);
  uq_level_set_edge (self->site->level, door,
                     uq_door_new (uq_side_flip (door), need->share >= DEEPEST_OUTBUILDING
                                                           ? UQ_DOOR_DOUBLE
                                                           : UQ_DOOR_SINGLE));
}

/* One stands at the back of the yard and the next at its far side, with their doors onto it. */
static void
add_outbuildings (const Grounds *self)
{
  const UqNeed *first = self->house->program->outbuildings;
  int length =
      first->share - (first->share > DEEPEST_OUTBUILDING ? uq_random_int (self->random, 0, 1) : 0);
  int depth = MIN (length, DEEPEST_OUTBUILDING);
  int gap = uq_random_int (self->random, 0, MIN (self->yard.width - length - 2, 3));
  int far = (int) in_yard (self, self->yard.width);

  add_outbuilding (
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

/* The fence runs from one corner of the building round the yard to another, with a gate. */
static void
add_fence (const Grounds *self, double drive)
{
  UqRect main = self->house->blocks[UQ_BLOCK_MAIN];
  UqRect extent = self->house->extent;
  UqCorners corners = self->house->program->corners;
  double inset = corners == UQ_CORNERS_ROUND ? 0.5 : 0;
  double wall = self->outwards > 0 ? main.width - inset : inset;
  double far = in_yard (self, self->yard.width);
  double behind = in_yard (self, -1.5);
  double south = self->yard.y + self->yard.height;
  /* How far a corner's wall lies beyond the block's. */
  double turret =
      (corners == UQ_CORNERS_TURRETS ? 1.7 : 0) - (corners == UQ_CORNERS_ROUND ? 1.35 : 0);
  const UqVector round[] = { { drive + self->outwards * GATE_WIDTH / 2, south },
                             { far, south },
                             { far, self->yard.y },
                             { behind, self->yard.y },
                             { behind, MAX (extent.y - turret, self->yard.y) } };
  const UqVector short_side[] = { { drive - self->outwards * GATE_WIDTH / 2, south },
                                  { wall, south },
                                  { wall, main.height + turret } };

  add_line (self, round, G_N_ELEMENTS (round));
  add_line (self, short_side, G_N_ELEMENTS (short_side));
}

static void
add_graves (const Grounds *self, double drive)
{
  for (int y = self->yard.y + DEEPEST_OUTBUILDING + 1; y < self->yard.y + self->yard.height - 1;
       y += 2)
    for (int x = self->yard.x + 1; x < self->yard.x + self->yard.width; x++)
      {
        UqVector place = { x + uq_random_real (self->random, -0.12, 0.12), y };
        const char *piece = uq_random_chance (self->random, 20) ? "stone-tomb" : "grave";

        place.y += uq_random_real (self->random, -0.2, 0.2);
        if (fabs (x - drive) > PATH_WIDTH && uq_random_chance (self->random, GRAVE_PERCENT))
          uq_outdoors_put (&self->outdoors, piece, place, uq_random_int (self->random, -6, 6));
      }
}

static void
add_yard_things (const Grounds *self, UqVector court)
{
  const UqProgram *program = self->house->program;
  double south = self->yard.y + self->yard.height;
  gboolean has_stable = program->outbuildings->share > DEEPEST_OUTBUILDING;
  double side = uq_random_chance (self->random, 50) ? 1 : -1;

  uq_outdoors_add_patch (
      &self->outdoors, UQ_FIGURE_ROAD, court,
      (UqVector){ self->yard.width * 0.42, (south - court.y) * (has_stable ? 0.95 : 0.7) });
  uq_outdoors_put (&self->outdoors, "stone-well", (UqVector){ court.x - 1.9 * side, court.y - 0.6 },
                   0);
  uq_outdoors_put (&self->outdoors, has_stable ? "wagon" : "handcart",
                   (UqVector){ court.x + 0.9 * side, court.y + 1 },
                   uq_random_int (self->random, -35, 35));
  uq_outdoors_put (&self->outdoors, program->is_fortified ? "archery-target" : "hay-bales",
                   (UqVector){ in_yard (self, self->yard.width - 1), south - 0.8 },
                   uq_random_int (self->random, 160, 200));
  uq_outdoors_put (&self->outdoors, has_stable ? "trough" : "firewood",
                   (UqVector){ in_yard (self, self->yard.width - 2.6), south - 0.5 }, 0);
}

static void
add_ways (const Grounds *self)
{
  const UqHouse *house = self->house;
  UqRect grounds = house->grounds;
  UqVector door = uq_side_middle (house->front_door);
  UqVector court = { in_yard (self, self->yard.width * 0.42),
                     self->yard.y + (self->yard.height + DEEPEST_OUTBUILDING) / 2.0 };

  /* A wide door starts at its eastern half. */
  door.x -= uq_door_at (self->site->level, house->front_door).width > 1 ? 0.5 : 0;
  uq_outdoors_add_winding (&self->outdoors, UQ_FIGURE_ROAD, (UqVector){ grounds.x - 1, self->road },
                           (UqVector){ grounds.x + grounds.width + 1, self->road }, ROAD_WIDTH,
                           0.6);
  uq_outdoors_add_winding (&self->outdoors, UQ_FIGURE_ROAD, door, (UqVector){ door.x, self->road },
                           PATH_WIDTH, 0);
  uq_outdoors_add_winding (
      &self->outdoors, UQ_FIGURE_ROAD, (UqVector){ court.x, self->road },
      (UqVector){ court.x, house->program->has_graveyard ? self->yard.y + 3.5 : court.y },
      house->program->has_graveyard ? PATH_WIDTH : ROAD_WIDTH - 0.4, 0.2);
  if (house->back_door.direction == (self->outwards > 0 ? UQ_EAST : UQ_WEST)
      && !house->program->has_graveyard)
    uq_outdoors_add_winding (&self->outdoors, UQ_FIGURE_ROAD,
                             uq_vector_add_scaled (uq_side_middle (house->back_door),
                                                   uq_direction_vector (house->back_door.direction),
                                                   -0.3),
                             court, PATH_WIDTH, 0.3);
  add_fence (self, court.x);
  if (house->program->has_graveyard)
    add_graves (self, court.x);
  else
    add_yard_things (self, court);
}

/* Trees keep a square away from the walls, and bushes and flowers grow in between. */
static void
add_borders (const Grounds *self)
{
  const UqHouse *house = self->house;
  UqRect near = uq_rect_grow (house->extent, 2);
  int reach =
      house->program->corners == UQ_CORNERS_SQUARE && !house->program->has_graveyard ? 1 : 2;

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
        uq_outdoors_put (&self->outdoors, "bush", uq_cell_middle (cell),
                         uq_random_int (self->random, 0, 359));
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
    if (!self->house->program->is_fortified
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
                   .outwards = house->is_mirrored ? -1 : 1,
                   .road = grounds.y + grounds.height - ROAD_MARGIN };
  int margin = house->program->corners == UQ_CORNERS_TURRETS ? 2 : 1;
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
