#pragma once

#include "model/uq-map.h"

/* A user's SVG, made fit to be embedded in a map and pasted into exports: only drawing elements,
 * no reference to anything outside itself, and ids that begin with something made from @name.
 * Cleaning what is clean changes nothing. */
char *uq_own_symbol_clean (const char *name, const char *svg, GError **error);

/* Adds an SVG file to the map's drawings, and returns the name that it got. Errors name the file.
 */
char *uq_own_symbol_import (UqMap *map, const char *path, GError **error);
