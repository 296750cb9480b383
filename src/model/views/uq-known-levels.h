#pragma once

#include "model/uq-map.h"
#include "model/views/uq-conceal.h"

/* Works out which levels of a map players know of, and where they arrive on each. The result is
 * reference-counted and immutable, so threads may share it. */

typedef struct
{
  gboolean is_known;
  gboolean is_explored; /* one of its areas is marked as explored */
  UqArrival arrival;
} UqKnownLevel;

typedef struct
{
  guint n_known;
  guint n_levels;
  UqKnownLevel levels[];
} UqKnownLevels;

/* Players start at the entrances, and take all stairs that they see, up and down. They also know a
 * level that has an explored area, or one that is shown by hand. */
UqKnownLevels *uq_known_levels_new (const UqMap *map);
UqKnownLevels *uq_known_levels_ref (const UqKnownLevels *self);
void uq_known_levels_unref (UqKnownLevels *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqKnownLevels, uq_known_levels_unref)

/* The index of the first level that is known, or 0 when none is. */
guint uq_known_levels_first (const UqKnownLevels *self);
