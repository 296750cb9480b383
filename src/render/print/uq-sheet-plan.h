#pragma once

#include "model/uq-level.h"
#include "render/print/uq-paper.h"

/* How a level is cut into sheets for a battle map. */

/* Along one long side of each sheet, for its labels and ruler. */
#define UQ_STRIP_WIDTH 20.0
#define UQ_LEAST_OVERLAP 6.0

typedef struct
{
  UqPaper paper;    /* as it is turned */
  UqPoint capacity; /* new squares across and down a sheet */
  UqPoint origin;   /* the top left square of the sheet at 0, 0 */
  UqRect grid;      /* round the sheets' places */
  GArray *sheets;   /* of UqPoint: the places that have floor, row by row */
} UqSheetPlan;

/* The new squares on one sheet of @paper. */
UqPoint uq_paper_capacity (UqPaper paper, double square);
/* The fewest sheets for the floor within @cells. Each cell is @split squares a side. */
UqSheetPlan uq_sheet_plan_new (const UqLevel *level, UqRect cells, int split, UqPaper paper,
                               double square);
void uq_sheet_plan_clear (UqSheetPlan *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqSheetPlan, uq_sheet_plan_clear)

/* In squares. */
UqRect uq_sheet_plan_sheet (const UqSheetPlan *self, UqPoint place);
gboolean uq_sheet_plan_has (const UqSheetPlan *self, UqPoint place);
/* A1, B1, and after Z1, AA1. */
char *uq_sheet_plan_label (UqPoint place);
