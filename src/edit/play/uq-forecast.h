#pragma once

#include "model/play/uq-screen.h"
#include <gio/gio.h>

/* Returns the UqScreen that each likely next click would give: on a door at the edge of what is
 * revealed, or on a hidden room. Only those within @cells count, the nearest to its middle first.
 * While the party's token sees there are none, since it may be dropped anywhere. */
GPtrArray *uq_forecast_screens (const UqMap *map, UqRect cells, GCancellable *cancellable);
