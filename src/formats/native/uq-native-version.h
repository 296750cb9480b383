#pragma once

#include "model/uq-map.h"

/* Chooses the version that a .uqmap file is written with. A release drops the keys that it does not
 * know, so the version must make an older one refuse exactly the maps that it would damage. */

/* Returns the lowest format version that can hold everything in @map. */
int uq_native_version_needed (const UqMap *map);
/* Returns the highest version that this release can read. */
int uq_native_version_newest (void);
