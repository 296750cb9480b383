#pragma once

#include "model/uq-level.h"

enum
{
  UQ_N_OUTDOOR_TERRAINS = UQ_N_TERRAINS - UQ_TERRAIN_GRASS
};

/* Reads rows of the terrain numbers 0 to 6 into a new level: a table as a spreadsheet saves it, or
 * a bracketed array pasted from code. Errors give the line. */
UqLevel *uq_terrain_grid_parse (const char *text, GError **error);
