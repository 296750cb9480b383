#pragma once

#include "base/geometry/uq-path.h"

/*
 * A run is a stretch of one row of pixels, which a texture works on at once. That lets the
 * compiler use vector instructions. No value depends on where a run starts, so tiles agree.
 * Places and lengths are in paces of five feet.
 */

enum
{
  UQ_LONGEST_RUN = 256
};

typedef struct
{
  UqPixel first; /* counted from the map's origin */
  int length;
  double pixel; /* the side of one */

  /* What a texture does to its colour, for each pixel. */
  float *restrict light;  /* 1 leaves it as bright as it is */
  float *restrict warmth; /* towards red, or towards blue if it is negative */
  float *restrict moss;   /* the share of green that grows over it */
} UqRun;

/* A value for each pixel of a run. */
typedef float UqRunValues[UQ_LONGEST_RUN];

/* The place of the first pixel. */
UqVector uq_run_place (const UqRun *self);

/* Cuts off and returns the pixels that are west of @x, or at least one. */
UqRun uq_run_take_until (UqRun *self, double x);

/* Sets how far each pixel is east of @x. */
void uq_run_measure_from (const UqRun *self, double x, float *restrict distances);

/* Noise lies round 0, mostly within 0.5 of it. A blotch is 32 / scale paces across. */
typedef struct
{
  UqVector scale;
  guint32 shift;       /* any number picks another part of the noise */
  gboolean is_slanted; /* it is turned against the grid */
  double lead;         /* it is read this far to the south-east */
} UqGrain;

void uq_run_read_grain (const UqRun *self, UqGrain grain, float *restrict values);

/* The same for one place. */
float uq_grain_at (UqGrain grain, UqVector place);
