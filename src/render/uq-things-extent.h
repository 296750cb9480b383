#pragma once

#include "model/uq-level.h"
#include "render/uq-text-layout.h"

/* Measures a level's symbols and labels, so that a picture's frame can include them. */

/* How far apart the lines of a label are, as a multiple of its font size. */
#define UQ_LABEL_LINE_SPACING 1.2

/* The whole squares that a level's symbols and labels draw on, with the labels set in @font. */
UqRect uq_measure_things (const UqLevel *level, const char *font, gboolean counts_tracing);

static inline UqFace
uq_label_face (const UqLabel *label)
{
  return label->is_bold ? UQ_FACE_BOLD : UQ_FACE_ITALIC;
}
