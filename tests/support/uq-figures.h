#pragma once

#include "model/uq-map.h"

/* How a dungeon plays, for the tests and the benchmark. */
typedef struct
{
  int rooms;
  int loops;
  int dead_ends;       /* rooms with one exit */
  int empty_dead_ends; /* without a token or treasure */
  double boss_depth;   /* as a share of the greatest */
  double corridor_share;
  gboolean boss_needs_secret;
  gboolean boss_is_locked;
  gboolean key_is_out_of_reach;
} UqFigures;

UqFigures uq_figures_measure (const UqLevel *level);

/* Sorts @values (of double). */
double uq_median (GArray *values);

/* How far a map is from convex rooms on straws. */
typedef struct
{
  int plain_rooms; /* rectangles, circles and octagons */
  int caves;
  int corridor_cells, broad_cells; /* the second are in a square of two by two */
  gboolean has_slant;              /* a diagonal or curved passage that was built so */
  gboolean has_height;             /* steps, a dais, a ledge or a chasm */
  int entrances;
  double largest_over_smallest;
} UqVariety;

/* Appends each room's square feet to @sizes (of double). */
UqVariety uq_variety_measure (const UqMap *map, GArray *sizes);
