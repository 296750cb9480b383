#pragma once

#include "render/uq-stretch.h"
#include "render/uq-style.h"

/* Finds the SVG drawing for each symbol, and gives it the style's colours. */

/* Returns the name of the drawing for @symbol: the map's own, one that ships, or the placeholder.
 * The caller frees it. */
char *uq_drawing_name (const UqMap *map, const UqSymbol *symbol);

/* Returns an <svg> element without width or height, in the colours of @style: #000 becomes its ink,
 * #fff its floor and #bbb its shade. The caller frees it. */
char *uq_drawing_source (const UqMap *map, const UqResolvedStyle *style, const char *name);

/* Like uq_drawing_name(), but for a stretched symbol the name also says how it is stretched. Such a
 * drawing is as large as the symbol's longer side. */
char *uq_drawing_name_stretched (const UqMap *map, const UqSymbol *symbol);

/* Returns the side of the square that the stretched drawing of @symbol fills, in cells. */
double uq_drawing_side (const UqMap *map, const UqSymbol *symbol);

/* Returns @symbol, or the furniture that stands for it in @style, in the same place and size. */
UqSymbol uq_drawing_choose_symbol (const UqMap *map, const UqResolvedStyle *style,
                                   const UqSymbol *symbol);

/* Whether uq_drawing_source() gives the same in both styles, for maps with the same drawings. */
gboolean uq_drawings_look_alike (const UqResolvedStyle *a, const UqResolvedStyle *b);
