#pragma once

#include "model/uq-map.h"

/* The lowest format version that holds all of @map. A release drops the keys that it does not know,
 * so it must refuse just the maps that it would damage. */
int uq_native_version_needed (const UqMap *map);
