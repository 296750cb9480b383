#pragma once

#include "model/uq-map.h"
#include "render/uq-style.h"

/* Finds room in a picture for the title with its story, the scale bar and the compass. */

/* A rectangle that need not follow the grid. It is in cells on a map, and in points on a page. */
typedef struct
{
  double x, y, width, height;
} UqBox;

/* The boxes lie where the picture is empty, and never make it larger. Something that is not shown
 * has an empty box. */
typedef struct
{
  UqBox title;
  UqBox scale;
  UqBox compass;
} UqTitleLayout;

UqTitleLayout uq_title_layout_new (const UqMap *map, const UqLevel *level,
                                   const UqResolvedStyle *style, UqRect frame);
gboolean uq_title_layout_equal (const UqTitleLayout *a, const UqTitleLayout *b);
