#pragma once

#include "base/uq-option.h"

/* Paper sizes, and the options that choose the paper and the size of a battle square. All lengths
 * on paper are in points. */

#define UQ_POINTS_PER_INCH 72
#define UQ_POINTS_PER_MM (UQ_POINTS_PER_INCH / 25.4)
/* Nothing is drawn this near to the paper's edge, which printers cannot reach. */
#define UQ_PAPER_MARGIN (10 * UQ_POINTS_PER_MM)

typedef struct
{
  double width, height;
} UqPaper;

/* Without a value, the paper is the locale's. */
extern const UqOption uq_option_paper;
/* A battle square's printed size. */
extern const UqOption uq_option_square;

const char *uq_paper_default_id (void);
/* Returns the paper in portrait orientation. */
UqPaper uq_paper_chosen (const UqValues *values);
double uq_square_chosen (const UqValues *values);

static inline UqPaper
uq_paper_turn (UqPaper paper)
{
  return (UqPaper){ paper.height, paper.width };
}
