#pragma once

#include "model/uq-level.h"

/* Reads a grid of outdoor terrain that is written as numbers, where 0 is grass. */

enum
{
  UQ_N_OUTDOOR_TERRAINS = UQ_N_TERRAINS - UQ_TERRAIN_GRASS
};

/* Reads rows of the terrain numbers 0 to 6 into a new level: a table as a spreadsheet saves it, or
 * a bracketed array pasted from code. On failure it returns NULL, and the error names the line. */
UqLevel *uq_terrain_grid_parse (const char *text, GError **error);
