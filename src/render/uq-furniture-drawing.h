#pragma once

#include "render/uq-style.h"

/* A drawing of furniture has 20 units to a foot, and its own colours. Its last group may have the
 * id "repeat": then it stretches by repeating that group, and nothing in it is distorted. */

/* How much wider than its furniture a drawing is, in units, to make room for the shadow. */
enum
{
  UQ_FURNITURE_MARGIN = 28
};

/* Returns a square <svg> element with @source in its middle, brought to @size units, or left at its
 * own if that is 0. @scale is 1 on squares of five feet. */
char *uq_furniture_draw (const char *source, UqVector size, double scale, gboolean has_shadow,
                         const UqResolvedStyle *style);
