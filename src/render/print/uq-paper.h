#pragma once

#include "base/uq-option.h"

/* All lengths on paper are in points. */
#define UQ_POINTS_PER_MM (72 / 25.4)
/* What printers cannot reach, and so nothing is drawn in. */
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
/* Upright. */
UqPaper uq_paper_chosen (const UqValues *values);
double uq_square_chosen (const UqValues *values);

static inline UqPaper
uq_paper_turn (UqPaper paper)
{
  return (UqPaper){ paper.height, paper.width };
}
