#pragma once

#include "render/uq-style.h"

/* The SVG behind each symbol. All drawings are a square of this many units. */
#define UQ_DRAWING_SIDE 100.0

/* The name of the drawing for @symbol: the map's own, one that ships, or the placeholder. */
char *uq_drawing_name (const UqMap *map, const UqSymbol *symbol);

/* An <svg> element without width or height, in the look's colours: #000 becomes its ink, #fff its
 * floor and #bbb its shade. */
char *uq_drawing_source (const UqMap *map, const UqResolvedStyle *style, const char *name);
