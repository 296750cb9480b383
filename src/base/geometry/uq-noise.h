#pragma once

#include "base/geometry/uq-grid.h"

/* Random values that depend only on a place, so that an edit changes nothing elsewhere and the
 * seams between tiles match. Each use passes its own @salt, so that the uses are independent. */

/* The multipliers are large odd numbers with no meaning of their own. Changing one would change
 * generated maps and the look of saved ones. */
static inline guint32
uq_hash (UqPoint place, guint32 salt)
{
  guint32 from_x = (guint32) place.x * 0x9e3779b1U;
  guint32 from_y = ((guint32) place.y + salt * 0x632be5abU) * 0x85ebca77U;
  guint32 hash = from_x ^ from_y;

  hash = (hash ^ (hash >> 15)) * 0x2c1b3c6dU;
  hash = (hash ^ (hash >> 12)) * 0x297a2d39U;
  return hash ^ (hash >> 15);
}

/* Returns a number that is at least 0 and below 1. */
static inline double
uq_hash_unit (UqPoint place, guint32 salt)
{
  return uq_hash (place, salt) / (G_MAXUINT32 + 1.0);
}

/* Returns a vector whose coordinates are each from -1 to 1. */
static inline UqVector
uq_hash_offset (UqPoint place, guint32 salt)
{
  const double half_range = (G_MAXUINT16 + 1) / 2.0;
  guint32 hash = uq_hash (place, salt);
  guint32 low_half = hash & G_MAXUINT16;
  guint32 high_half = hash >> 16;

  return (UqVector){ low_half / half_range - 1, high_half / half_range - 1 };
}

enum
{
  UQ_NOISE_RANGE = 1024
};

/* Returns smooth noise that is at least 0 and below UQ_NOISE_RANGE. Each corner of a coarse grid,
 * @scale cells a side, has a random height, and a place blends the four heights around it. Only
 * integers are used, so that generators get the same values on every machine. */
static inline int
uq_noise (UqPoint place, int scale, guint32 salt)
{
  UqPoint corner = { uq_floor_divide (place.x, scale), uq_floor_divide (place.y, scale) };
  int east = place.x - corner.x * scale;
  int south = place.y - corner.y * scale;
  int sum = 0;

  for (int row = 0; row < 2; row++)
    for (int column = 0; column < 2; column++)
      {
        UqPoint sample = { corner.x + column, corner.y + row };
        int height = (int) (uq_hash (sample, salt) % UQ_NOISE_RANGE);
        int x_weight = column == 1 ? east : scale - east;
        int y_weight = row == 1 ? south : scale - south;

        sum += height * x_weight * y_weight;
      }
  return sum / (scale * scale);
}
