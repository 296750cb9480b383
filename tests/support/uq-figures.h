#pragma once

#include "model/uq-level.h"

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
