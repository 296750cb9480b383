#pragma once

#include "model/uq-level.h"

/* Turns to rock the dead ends, one or two squares wide, that end in @tips (of UqPoint), back to
 * where they branch off or leave a room. Stairs end no dead end, since they lead on. Records are
 * left as they are. Returns a box round what went. */
UqRect uq_stubs_trim (UqLevel *level, const GArray *tips);
