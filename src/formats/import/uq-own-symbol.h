#pragma once

#include "model/uq-map.h"

/* Imports a user's own SVG drawing as a symbol. */

/* Adds the SVG file at @path to the map's drawings. Returns the name that it got, or NULL with an
 * error that names the file. If the symbol will not look like the file, @notice is set to say why.
 * The caller frees both strings. */
char *uq_own_symbol_import (UqMap *map, const char *path, char **notice, GError **error);
