#pragma once

#include "base/uq-json.h"

/* What a line of the tables may need in its room, so that the text agrees with the drawing. A set
 * of them is a UqNeeds, with a bit for each. */

typedef enum
{
  UQ_NEED_WATER,
  UQ_NEED_CHASM,
  UQ_NEED_DAIS,
  UQ_NEED_FIRE,
  UQ_NEED_MASONRY,
  UQ_NEED_CAVE,
  UQ_NEED_OUTDOORS,
  UQ_NEED_LARGE,
  UQ_NEED_SMALL,
  UQ_NEED_OCCUPIED,
  UQ_NEED_CAPTIVE,        /* somewhere on the map */
  UQ_NEED_GROUP,          /* the line is about several creatures */
  UQ_FIRST_FURNITURE_NEED /* data/sights.json says which pieces meet the further ones */
} UqNeed;

typedef guint32 UqNeeds;

enum
{
  UQ_MOST_NEEDS = 8 * sizeof (UqNeeds)
};

static inline UqNeeds
uq_need (UqNeed need)
{
  return 1U << need;
}

/* Reads a list such as ["bed", "!occupied"] from the member @key. What has a "!" before it is added
 * to @excluded, which may be NULL if that is not allowed. */
UqNeeds uq_needs_read (const UqJson *place, const char *key, UqNeeds *excluded);

/* Returns those of @needs that are things which are drawn, as opposed to sorts of place. */
UqNeeds uq_needs_keep_things (UqNeeds needs);
