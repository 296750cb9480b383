#pragma once

#include "base/geometry/uq-pieces.h"
#include "model/walls/uq-grid-walls.h"

/* Says exactly what is at any point of a window: the floor of the cells as it is drawn, with the
 * floor and rock of the figures over it. Beyond the window there is no floor. */

/* A point that stands for a cell is moved by this much, so that it lies on no wall between snapped
 * corners. */
#define UQ_GROUND_NUDGE ((UqVector){ 0.0013, 0.0007 })

/* Owners of the pieces in UqGround.outlines. A figure's are owned by its index. */
enum
{
  UQ_OWNER_GRID = -2,
  UQ_OWNER_WINDOW = -1
};

typedef struct
{
  const UqLevel *level; /* as drawn; borrowed */
  UqRect window;
  UqRect core; /* the part of the window whose walls are exact */
  UqWalls grid;
  GPtrArray *figures;   /* all that reach the window, in the order of their ids; borrowed */
  GPtrArray *lines;     /* the outline (UqPolyline) of each figure, in pieces of at most a cell */
  GPtrArray *portals;   /* borrowed */
  UqPieceRows outlines; /* of the grid's floor, the window, and the figures of floor and rock */
} UqGround;

typedef struct
{
  gboolean is_floor; /* of any walled terrain */
  UqId area;
  const UqFigure *figure; /* the floor or rock that decided it, or NULL */
} UqGroundSpot;

/* @level must not change while the ground is in use. The window is narrowed to the level. */
UqGround *uq_ground_new (const UqLevel *level, UqRect window);
/* The same but quicker, for those who look no further than two cells beyond the core. */
UqGround *uq_ground_new_for_core (const UqLevel *level, UqRect window);
void uq_ground_free (UqGround *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqGround, uq_ground_free)

UqGroundSpot uq_ground_at (const UqGround *self, UqVector point);

/* Whether there is floor or open ground at @point. */
gboolean uq_ground_is_open (const UqGround *self, UqVector point);

/* Looks at one point of a level. For many, make a UqGround. */
UqGroundSpot uq_ground_probe (const UqLevel *level, UqVector point);

/* The closed line round the window. */
UqPolyline *uq_ground_window_line (const UqGround *self);
