#pragma once

#include "base/geometry/uq-cells.h"
#include "model/walls/uq-ground.h"

/* What the steps that hide figures share. The top of uq-hide-figures.c explains them. */

typedef struct
{
  UqLevel *level;        /* the copy that floor is taken out of */
  const UqLevel *before; /* flat, and with nothing hidden yet */
  const UqCells *hidden; /* the floor cells that must go */
  gboolean is_part; /* only some rooms were asked for; otherwise it is secrets that are hidden */
  gboolean ends_at_doors; /* of such a part: no passage goes on past a door to hidden floor */
  GArray *tips;           /* of UqPoint: where a corridor of cells may now end in nothing */
} UqHiding;

static inline gboolean
uq_hiding_shows (const UqHiding *self, UqPoint cell)
{
  return !uq_level_is_solid (self->before, cell) && !uq_cells_has (self->hidden, cell);
}

/* Takes the hidden floor out of the figures. The cells that are hidden must be rock already. */
void uq_hide_figures (const UqHiding *self);

/* Returns the outline of the part of @area that is shown, or NULL if there is none. */
UqPolyline *uq_hiding_trace_shown (const UqHiding *self, UqId area, UqRect extent);

/* Replaces the floor of @area with a figure of just the part that is shown. */
void uq_hide_part_of_area (const UqHiding *self, UqId area, UqRect extent);

/* Cuts the passages that are figures back to what is shown. */
void uq_hide_passages (const UqHiding *self);

/* Takes away each secret portal that players have not found, and leaves wall in its place. */
void uq_hide_secret_portals (UqLevel *level);

/* Makes floor of cells end at the wall figures that part it from hidden floor. */
void uq_hide_behind_walls (const UqHiding *self);

/* Takes away the figures and portals that lay on floor that is gone. Call it last. */
void uq_hide_stranded_figures (const UqHiding *self);

/* Puts a copy of @figure on @level for each of @parts (of UqPolyline), in place of itself. */
void uq_hiding_replace (UqLevel *level, UqFigure figure, const GPtrArray *parts);

/* Whether something at @position is shown, where @shown is the flat level @original without some
 * floor. One in the rock is shown only if all the nearest floor is, since a label beside a secret
 * room would give the room away. One that is far from all floor belongs to the level as a whole. */
gboolean uq_hiding_keeps_place (const UqLevel *original, const UqLevel *shown, gboolean is_part,
                                UqPosition position);

/* Puts a wall round the place of each hidden building on open ground, which is seen from outside.
 */
void uq_hide_leave_shells (const UqHiding *self);
