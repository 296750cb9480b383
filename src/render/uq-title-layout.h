#pragma once

#include "model/uq-map.h"
#include "render/uq-style.h"

/* A box in cells that need not follow the grid. */
typedef struct
{
  double x, y, width, height;
} UqBox;

/* Where the title with its story, the scale bar and the compass go. They go where the picture is
 * empty, and never make it larger. The box of one that is not shown is empty. */
typedef struct
{
  UqBox title;
  UqBox scale;
  UqBox compass;
} UqTitleLayout;

UqTitleLayout uq_title_layout_new (const UqMap *map, const UqLevel *level,
                                   const UqResolvedStyle *style, UqRect frame);
gboolean uq_title_layout_equal (const UqTitleLayout *a, const UqTitleLayout *b);
