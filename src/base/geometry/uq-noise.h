#pragma once

#include "base/geometry/uq-grid.h"

/* Chance that depends on a place alone, so that an edit reshuffles nothing elsewhere and the seams
 * between tiles match. Each use has its own @salt. */

static inline guint32
uq_hash (UqPoint place, guint32 salt)
{
  guint32 hash =
      (guint32) place.x * 0x9e3779b1U ^ ((guint32) place.y + salt * 0x632be5abU) * 0x85ebca77U;

  hash = (hash ^ hash >> 15) * 0x2c1b3c6dU;
  hash = (hash ^ hash >> 12) * 0x297a2d39U;
  return hash ^ hash >> 15;
}

/* From 0 up to 1. */
static inline double
uq_hash_unit (UqPoint place, guint32 salt)
{
  return uq_hash (place, salt) / 4294967296.0;
}

/* Each coordinate from -1 to 1. */
static inline UqVector
uq_hash_offset (UqPoint place, guint32 salt)
{
  guint32 hash = uq_hash (place, salt);

  return (UqVector){ (hash & 0xffff) / 32768.0 - 1, (hash >> 16) / 32768.0 - 1 };
}

enum
{
  UQ_NOISE_RANGE = 1024
};

/* Gentle hills @scale cells apart, from 0 up to UQ_NOISE_RANGE. In whole numbers, so that
 * generators get the same ones everywhere. */
static inline int
uq_noise (UqPoint place, int scale, guint32 salt)
{
  UqPoint corner = { uq_floor_divide (place.x, scale), uq_floor_divide (place.y, scale) };
  int east = place.x - corner.x * scale;
  int south = place.y - corner.y * scale;
  int sum = 0;

  for (int i = 0; i < 4; i++)
    sum += (int) (uq_hash ((UqPoint){ corner.x + i % 2, corner.y + i / 2 }, salt) % UQ_NOISE_RANGE)
           * (i % 2 == 1 ? east : scale - east) * (i / 2 == 1 ? south : scale - south);
  return sum / (scale * scale);
}
