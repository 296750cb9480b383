#pragma once

#include "base/geometry/uq-grid.h"
#include "base/uq-dice.h"

/* Random numbers that are the same on every machine and compiler. C leaves the order of a call's
 * arguments and an initializer's members open, so never draw twice in one expression. */
typedef struct
{
  guint64 state;
  guint32 last_rise, last_span; /* how far up its range the last draw came, and that range */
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

/* Both ends included. */
int uq_random_int (UqRandom *self, int min, int max);
double uq_random_real (UqRandom *self, double min, double max);
int uq_random_roll (UqRandom *self, UqDice dice);
gboolean uq_random_chance (UqRandom *self, int percent);
UqDirection uq_random_direction (UqRandom *self);
UqPoint uq_random_cell (UqRandom *self, UqRect rect);

/* An index below @count. */
int uq_random_choice (UqRandom *self, guint count);

/* An index, as likely as its weight; -1 when all weights are 0. */
int uq_random_weighted (UqRandom *self, const int *weights, guint count);

/* How high in its range the last draw came, from 0 to 1. */
static inline double
uq_random_last_share (const UqRandom *self)
{
  return self->last_span > 0 ? (double) self->last_rise / self->last_span : 0.5;
}

/* As high in its range as the last draw was in its own, or as low, or a fresh roll. */
int uq_random_roll_related (UqRandom *self, UqDice dice, UqCorrelation correlation);

void uq_random_shuffle (UqRandom *self, GArray *array);

/* A seed that is easy to say and to write down, such as "ember-47". The one thing here that is
 * different each time. */
char *uq_random_invent_seed (void);
