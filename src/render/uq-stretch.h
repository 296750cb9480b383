#pragma once

#include "base/geometry/uq-grid.h"

/* Every drawing is a square of this many units a side. */
#define UQ_DRAWING_SIDE 100.0

/* Returns the drawing @source, made @factors times as wide and high, with lines as thick as before.
 * The result is square, with the drawing in its middle and as large as fits. The caller frees it.
 */
char *uq_stretch_drawing (const char *source, UqVector factors);

/* Returns what lies between the tags of the root element. */
char *uq_svg_take_contents (const char *svg);

/* Brings the shapes in @contents from their @own size to @size. If it @slides, then along an axis
 * that grows, the points beyond the middle all move by the same length and the others stay. */
char *uq_stretch_contents (const char *contents, UqVector own, UqVector size, gboolean slides);
