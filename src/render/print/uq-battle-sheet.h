#pragma once

#include "render/print/uq-pages.h"

/* One sheet of a battle map, with the strip that has its labels and its ruler. */

#define UQ_MOST_OVERLAP 14.0 /* in points */

/* Where things go on one sheet. The strip runs up the right of an upright sheet, and along the
 * bottom of a turned one. */
typedef struct
{
  UqPage *page;
  UqBox squares; /* the sheet's own, without the overlap */
  UqVector overlap;
  UqVector strip, along, across; /* the strip's corner, and its axes */
  double strip_length;
  int turns; /* of the strip's text */
} UqBattleSheet;

/* Adds a page that has room for @capacity squares, each @square points wide. */
UqBattleSheet uq_battle_sheet_add (UqPages *pages, UqPaper paper, UqPoint capacity, double square);

/* Fills the strip with @label, which may be empty, then two lines of text, and then the ruler. */
void uq_battle_sheet_fill_strip (const UqBattleSheet *sheet, const char *label,
                                 const char *first_line, const char *second_line);

/* Shows the map from the square @corner in @box, and in the overlap round it. Returns the box with
 * that overlap. */
UqBox uq_battle_sheet_show (const UqBattleSheet *sheet, const UqRenderContext *context,
                            UqPoint corner, UqBox box, double square);
