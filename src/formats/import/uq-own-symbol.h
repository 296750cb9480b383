#pragma once

#include "model/uq-map.h"

/* Adds an SVG file to the map's drawings, and returns the name that it got. When it will not look
 * as the file does, @notice is set to say why. Errors name the file. */
char *uq_own_symbol_import (UqMap *map, const char *path, char **notice, GError **error);
