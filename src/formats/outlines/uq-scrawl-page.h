#pragma once

#include "formats/import/uq-input.h"
#include "formats/outlines/uq-outlines.h"
#include "model/uq-map.h"

/* What one page of a Dungeon Scrawl file holds, in cells, whichever app wrote it. */

/* From the file's units to cells: x' = ax + cy + e, y' = bx + dy + f. */
typedef struct
{
  double a, b, c, d, e, f;
} UqAffine;

UqVector uq_affine_apply (UqAffine self, UqVector point);

/* Returns the transform that does @inner and then @outer. */
UqAffine uq_affine_within (UqAffine outer, UqAffine inner);

typedef struct
{
  UqVector place;
  int number;
} UqScrawlNumber;

typedef struct
{
  GPtrArray *polygons; /* each a GPtrArray of rings */
  GPtrArray *walls;    /* of UqPolyline, like the next */
  GPtrArray *doors;    /* each from one jamb to the other */
  GArray *numbers;     /* of UqScrawlNumber */
  UqStore symbols, labels;
  UqRect extent;
  UqOutlineBudget *budget; /* of the whole file */
} UqScrawlPage;

UqScrawlPage uq_scrawl_page_new (UqOutlineBudget *budget);
void uq_scrawl_page_clear (UqScrawlPage *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqScrawlPage, uq_scrawl_page_clear)

/* Grows the page to hold @point, and fails at @place if a level cannot be that large. */
gboolean uq_scrawl_page_include (UqScrawlPage *self, UqVector point, const UqJson *place);

/* Returns a new line of the list of [x, y] at @place. It is empty after a failure. */
UqPolyline *uq_scrawl_page_read_line (UqScrawlPage *self, const UqJson *place, UqAffine to_cells);

/* Adds the list of polygons at @place as floor. */
void uq_scrawl_page_read_floor (UqScrawlPage *self, const UqJson *place, UqAffine to_cells);

/* Adds the page to @map as a level, unless it has no floor. @name may be empty. */
void uq_scrawl_page_build (const UqScrawlPage *self, const char *name, const UqInput *input,
                           UqMap *map);
