#pragma once

#include "model/uq-level.h"

/* Measures a level and each of its areas in one pass over the cells: how many cells they have, and
 * where those lie. */

typedef struct
{
  UqId id;
  int cells;
  UqRect extent;
  gint64 sum_x, sum_y; /* of the cells' coordinates, for the centre of mass */
} UqAreaSurvey;

typedef struct
{
  UqRect floor_extent; /* round all that is not solid rock */
  int floor_cells;
  int terrain_cells[UQ_N_TERRAINS];
  UqStore areas; /* of UqAreaSurvey */
} UqSurvey;

UqSurvey *uq_survey_new (const UqLevel *level);
/* Returns a new survey of @level, made by updating the @survey of an @earlier state of it. After a
 * small change this is much quicker than uq_survey_new(). */
UqSurvey *uq_survey_new_after (const UqSurvey *survey, const UqLevel *earlier,
                               const UqLevel *level);
void uq_survey_free (UqSurvey *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqSurvey, uq_survey_free)

/* All zero for an area without cells. */
UqAreaSurvey uq_survey_area (const UqSurvey *self, UqId area);
UqVector uq_survey_center_of_mass (const UqSurvey *self, UqId area);

/* The area's own cell nearest to its centre of mass, which in an L-shaped room may lie outside. */
UqPoint uq_survey_central_cell (const UqSurvey *self, const UqLevel *level, UqId area);

/* Removes the areas that have neither a cell nor a figure left. */
void uq_survey_prune_areas (UqLevel *level);
/* The box round one area, which is quicker to find than a survey. */
UqRect uq_survey_measure_area (const UqLevel *level, UqId area);
