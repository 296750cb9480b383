#pragma once

#include "model/uq-level.h"

/* The level in ASCII: 2H+1 lines of 2W+1 characters, so that edges have places of their own. */
GString *uq_text_map_write (const UqLevel *level);
