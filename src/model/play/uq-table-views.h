#pragma once

#include "model/views/uq-view.h"

/* The views that depend on play, or on a handout that the map keeps. */

/* Like uq_view_level(), but what was revealed in play counts as explored too. */
UqViewResult uq_view_with_play (const UqMap *map, guint index, UqViewRequest request);

/* Whether that view of the explored floor of level @index shows anything. */
gboolean uq_view_has_explored (const UqMap *map, guint index);

/* The handout's level must be on @map. Its style and caption are left to the caller. */
UqViewResult uq_view_handout (const UqMap *map, const UqHandout *handout);
