#pragma once

#include "model/uq-level.h"
#include "render/print/uq-paper.h"

/* A sheet plan says how a level is cut into sheets for a battle map. Each sheet has its own
 * squares, and repeats a little of its neighbours' round them as an overlap. */

/* In points. A strip runs along one long side of each sheet, for its labels and ruler. */
#define UQ_STRIP_WIDTH 20.0

typedef struct
{
  UqPaper paper;    /* in the orientation that was chosen */
  UqPoint capacity; /* a sheet's own squares, across and down */
  UqPoint origin;   /* the top left square of the sheet at 0, 0 */
  UqRect grid;      /* the columns and rows of sheets */
  GArray *sheets;   /* of UqPoint: the places that have floor, row by row */
} UqSheetPlan;

/* How many squares of @square points fit across and down @paper, not counting the overlap. */
UqPoint uq_paper_capacity (UqPaper paper, double square);
/* Plans the fewest sheets that hold the floor within @cells. Each cell is @split squares a side. */
UqSheetPlan uq_sheet_plan_new (const UqLevel *level, UqRect cells, int split, UqPaper paper,
                               double square);
void uq_sheet_plan_clear (UqSheetPlan *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqSheetPlan, uq_sheet_plan_clear)

/* The squares that belong to the sheet at @place. */
UqRect uq_sheet_plan_sheet (const UqSheetPlan *self, UqPoint place);
gboolean uq_sheet_plan_has (const UqSheetPlan *self, UqPoint place);
/* Names a sheet as a spreadsheet would: A1, B1, and after Z1, AA1. The caller frees the name. */
char *uq_sheet_plan_label (UqPoint place);
