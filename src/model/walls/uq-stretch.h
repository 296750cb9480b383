#pragma once

#include "model/walls/uq-ground.h"

/* Decides what a stretch of an outline is, from the ground on its two sides. The top of uq-walls.c
 * explains where stretches come from. */

/* Lengths are in cells. */
#define UQ_STRETCH_PROBE 1e-7
#define UQ_SHORTEST_STRETCH 1e-6

/* What a stretch is, and so which path it goes into. */
typedef enum
{
  UQ_AS_NOTHING,
  UQ_AS_FLOOR,
  UQ_AS_WALL,
  UQ_AS_BUILT_WALL,
  UQ_AS_THIN_WALL,
  UQ_AS_MOUTH,
  UQ_AS_SEAM,
  UQ_N_STRETCH_USES
} UqStretchUse;

/* What a stretch comes from. */
typedef enum
{
  UQ_FROM_GRID_FLOOR,
  UQ_FROM_GRID_WALL,
  UQ_FROM_WINDOW,
  UQ_FROM_SHAPE,
  UQ_FROM_THIN_WALL,
  UQ_FROM_LINE
} UqStretchSource;

typedef struct
{
  UqStretchUse use;
  gboolean is_reversed; /* the floor is on its left */
} UqVerdict;

typedef struct
{
  UqVector middle;
  UqVector along;
  UqGroundSpot left, right;
} UqStretch;

/* Probes the ground to the left and right of @middle. @along is of length 1. */
UqStretch uq_stretch_new (const UqGround *ground, UqVector middle, UqVector along);

/* Says whether @stretch bounds the floor. */
UqVerdict uq_stretch_judge_floor (const UqStretch *stretch);

/* Says what sort of wall @stretch is. With @cuts_doorways, it is none where a portal opens it. */
UqVerdict uq_stretch_judge_wall (const UqStretch *stretch, const UqGround *ground,
                                 UqStretchSource source, gboolean cuts_doorways);

/* Whether any of @portals (UqPortal) opens a wall that runs through @point in the direction @along.
 */
gboolean uq_stretch_is_in_doorway (const GPtrArray *portals, UqVector point, UqVector along);
