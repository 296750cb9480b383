#pragma once

#include "render/print/uq-pages.h"

/* What the signs on a map mean: just those that are within its frame. */
typedef struct
{
  UqRenderContext *samples; /* a row of them, in the map's style */
  GPtrArray *labels;
} UqLegend;

UqLegend uq_legend_new (const UqRenderContext *context);
void uq_legend_clear (UqLegend *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqLegend, uq_legend_clear)

/* Sets it in columns from @corner, and returns its height. With NULL for @page it only measures. */
double uq_legend_place (const UqLegend *self, UqPage *page, UqVector corner, double width);
