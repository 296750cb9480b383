#pragma once

#include "base/geometry/uq-cells.h"
#include "edit/selection/uq-thing.h"

/* The things that are selected on a level, and the cells and records that they stand for. */

/* A selection is a GArray of UqThing, in the order in which they were chosen. */
typedef GArray UqSelection;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqSelection, g_array_unref)

UqSelection *uq_selection_new (void);
/* Makes @thing, which may be none, all that is selected. */
void uq_selection_set (UqSelection *self, UqThing thing);
void uq_selection_assign (UqSelection *self, const UqSelection *other);
/* Adds @thing or, if it is there, takes it out. */
void uq_selection_toggle (UqSelection *self, UqThing thing);
gboolean uq_selection_has (const UqSelection *self, UqThing thing);
/* Returns the selected thing if there is exactly one, or else a thing of kind UQ_THING_NONE. */
UqThing uq_selection_only (const UqSelection *self);
/* Returns the selected room if it is all that is selected, or else NULL. */
const UqArea *uq_selection_room (const UqSelection *self, const UqLevel *level);
/* Returns a new array with the ids (UqId) of the selected areas. */
GArray *uq_selection_list_areas (const UqSelection *self);
/* Whether it has an area or a region. */
gboolean uq_selection_has_floor (const UqSelection *self);
/* Returns the box round the selected regions, which is empty if there are none. */
UqRect uq_selection_region (const UqSelection *self);
/* Drops what is no longer on the level. Returns TRUE if anything was dropped. */
gboolean uq_selection_prune (UqSelection *self, const UqLevel *level);
/* These return a new path round what is selected. Areas are traced only within @window. */
UqPath *uq_selection_outline (const UqSelection *self, const UqLevel *level, UqRect window);
UqPath *uq_thing_outline (UqThing thing, const UqLevel *level, UqRect window);

/* All that a selection stands for: the floor of its areas and regions, and what is on that. */
typedef struct
{
  UqCells *cells; /* as drawn */
  UqCells *floor; /* the same and the floor of their figures; NULL until uq_parts_gather() */
  GArray *records[UQ_N_KINDS]; /* of UqId */
} UqParts;

/* Takes ownership of @cells, which may be NULL. There are no records until uq_parts_gather(). */
UqParts uq_parts_new (UqCells *cells);

UqParts uq_selection_parts (const UqSelection *self, const UqLevel *level);
/* Lists the records anew, after cells have been added. */
void uq_parts_gather (UqParts *self, const UqSelection *selection, const UqLevel *level);
/* Whether @point is on the contents' floor, or on its wall. */
gboolean uq_parts_is_near (const UqParts *self, UqVector point);

void uq_parts_clear (UqParts *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqParts, uq_parts_clear)

/* Takes the cells and records off @level. The records of the areas are left. */
void uq_parts_remove (const UqParts *self, UqLevel *level);
/* These take what is selected off @level. An area or a region leaves solid rock. */
void uq_selection_delete (const UqSelection *self, UqLevel *level);
void uq_thing_delete (UqThing thing, UqLevel *level);
