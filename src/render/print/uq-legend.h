#pragma once

#include "render/print/uq-pages.h"

/* A legend explains the doors, symbols and terrains that appear within a map's frame. */
typedef struct
{
  UqRenderContext *samples; /* a small map in the same style, with one of each in a row */
  GPtrArray *labels;        /* a string for each sample */
} UqLegend;

UqLegend uq_legend_new (const UqRenderContext *context);
void uq_legend_clear (UqLegend *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqLegend, uq_legend_clear)

/* Lays the legend out in columns from @corner, and returns its height. If @page is NULL, it is only
 * measured. */
double uq_legend_place (const UqLegend *self, UqPage *page, UqVector corner, double width);
