#include "model/figures/uq-doorway.h"

#include "model/figures/uq-flat.h"
#include "model/uq-door.h"
#include "model/walls/uq-grid-walls.h"

UqDoorway
uq_doorway_of_door (const UqLevel *level, UqSide side)
{
  UqDoor door = uq_door_at (level, side);
  UqDoorway doorway = {
    .ends = { uq_point_vector (uq_door_start (door)), uq_point_vector (uq_door_end (door)) },
    .side = door.side,
    .door = door.edge,
  };

  uq_door_fit_to_curve (uq_level_drawn (level), door.side, doorway.ends);
  return doorway;
}

/* How poorly @side stands for @portal. The best is one of its own edges that leads to floor. */
static double
rate_side (const UqLevel *flat, const UqPortal *portal, UqSide side)
{
  enum
  {
    ROCK_COST = 10,
    OTHER_EDGE_COST = 100
  };

  const UqPortal *owner = uq_flat_find_portal (flat, side);
  double cost = uq_vector_distance (uq_side_middle (side), uq_position_vector (portal->position));

  cost += fabs (uq_vector_dot (uq_direction_vector (side.direction), uq_portal_along (portal)));
  if (owner == NULL || owner->id != portal->id)
    return cost + OTHER_EDGE_COST;
  if (uq_level_is_solid (flat, side.cell) || uq_level_is_solid (flat, uq_side_beyond (side)))
    return cost + ROCK_COST;
  return cost;
}

UqDoorway
uq_doorway_of_portal (const UqLevel *flat, const UqPortal *portal)
{
  enum
  {
    SEARCH_REACH = 2 /* in cells */
  };

  UqRect near = uq_rect_grow (uq_rect_of_cell (uq_position_cell (portal->position)), SEARCH_REACH);
  UqDoorway doorway = { .ends = { uq_portal_hinge (portal), uq_portal_free_end (portal) },
                        .portal = portal->id };
  double least = G_MAXDOUBLE;

  UQ_FOR_EACH_CELL (cell, near)
    {
      const UqSide sides[] = { { cell, UQ_NORTH }, { cell, UQ_WEST } };

      for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
        {
          double cost = rate_side (flat, portal, sides[i]);

          if (cost < least)
            {
              least = cost;
              doorway.side = sides[i];
            }
        }
    }
  doorway.door = uq_portal_edge (portal, doorway.side);
  return doorway;
}

GArray *
uq_doorway_list (const UqLevel *flat)
{
  g_autoptr (GArray) sides = uq_door_list (flat);
  GArray *doorways = g_array_new (FALSE, FALSE, sizeof (UqDoorway));

  UQ_FOR_EACH_IN (UqSide, side, sides)
    {
      UqDoorway doorway = uq_doorway_of_door (flat, *side);

      g_array_append_val (doorways, doorway);
    }
  UQ_FOR_EACH_PORTAL (portal, flat)
    {
      UqDoorway doorway = uq_doorway_of_portal (flat, portal);

      g_array_append_val (doorways, doorway);
    }
  return doorways;
}

double
uq_doorway_width (const UqDoorway *self)
{
  return uq_vector_distance (self->ends[0], self->ends[1]);
}

int
uq_doorway_angle (const UqDoorway *self)
{
  return (int) lround (uq_vector_degrees (uq_vector_sub (self->ends[1], self->ends[0])) + 360)
         % 180;
}
