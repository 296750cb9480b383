#pragma once

#include "base/geometry/uq-grid.h"
#include "base/uq-dice.h"

/* Random numbers that are the same on every machine and compiler. C leaves the order of a call's
 * arguments and an initializer's members open, so never draw twice in one expression. */
typedef struct
{
  guint64 state;
  guint32 last_rise; /* how far the last draw was above the bottom of its range */
  guint32 last_span; /* the top of that range minus its bottom */
} UqRandom;

typedef enum
{
  UQ_INDEPENDENT,
  UQ_CORRELATED,
  UQ_ANTICORRELATED
} UqCorrelation;

/* Each @stream of a seed is independent of the others. */
UqRandom uq_random_new (const char *seed, const char *stream);

guint32 uq_random_bits (UqRandom *self);

/* Returns a number from @min to @max, both included. */
int uq_random_int (UqRandom *self, int min, int max);

/* Returns a number from @min up to, but not including, @max. */
double uq_random_real (UqRandom *self, double min, double max);

int uq_random_roll (UqRandom *self, UqDice dice);

/* Returns TRUE @percent times in 100. It uses up a draw even when @percent is 0 or 100. */
gboolean uq_random_chance (UqRandom *self, int percent);

UqDirection uq_random_direction (UqRandom *self);
UqPoint uq_random_cell (UqRandom *self, UqRect rect);

/* Returns an index below @count. */
int uq_random_choice (UqRandom *self, guint count);

/* Returns an index, each with a chance in proportion to its weight, or -1 if all weights are 0. */
int uq_random_weighted (UqRandom *self, const int *weights, guint count);

/* How high in its range the last draw came, from 0 to 1. */
static inline double
uq_random_last_share (const UqRandom *self)
{
  return self->last_span > 0 ? (double) self->last_rise / self->last_span : 0.5;
}

/* Returns a value of @dice that follows from the last draw. A correlated one is as high in its
 * range as that draw was in its own, and an anticorrelated one is as low. Only an independent one
 * is really rolled. */
int uq_random_roll_related (UqRandom *self, UqDice dice, UqCorrelation correlation);

void uq_random_shuffle (UqRandom *self, GArray *array);

/* Returns a seed that is easy to say and to write down, such as "ember-47". Unlike the functions
 * above, it gives a different result each time. Free it with g_free(). */
char *uq_random_invent_seed (void);
