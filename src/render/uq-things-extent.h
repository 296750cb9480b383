#pragma once

#include "model/uq-level.h"

/* Measures a level's symbols and labels, so that a picture's frame can include them. */

/* How far apart the lines of a label are, as a multiple of its font size. */
#define UQ_LABEL_LINE_SPACING 1.2

/* The whole squares that a level's symbols and labels draw on, with the labels set in @font. */
UqRect uq_measure_things (const UqLevel *level, const char *font);
