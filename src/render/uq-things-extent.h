#pragma once

#include "model/uq-level.h"

/* How far apart the lines of a label are, in sizes of its font. */
#define UQ_LABEL_LINE_SPACING 1.2

/* The whole squares that a level's symbols and labels draw on, with the labels set in @font. */
UqRect uq_measure_things (const UqLevel *level, const char *font);
