#pragma once

#include "model/uq-level.h"

/* The fires and windows that light a painted map, and how far their light gets. */

/* No light reaches further than this many cells. */
enum
{
  UQ_MOST_LAMP_REACH = 6
};

typedef struct
{
  UqVector place;
  double reach; /* in cells */
  gboolean is_daylight;
} UqLight;

/* Returns a new array of each UqLight that may reach @cells, in an order that never changes. */
GArray *uq_lights_list (const UqLevel *level, UqRect cells);

UqRect uq_light_cells (const UqLight *self);

/* Returns the outline of what the light falls on. Walls and closed doors stop it. */
UqPath *uq_light_trace (const UqLight *self, const UqLevel *level);
