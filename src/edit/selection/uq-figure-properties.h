#pragma once

#include "edit/selection/uq-property-rows.h"

/* The properties of figures and pictures. See
 * uq_thing_read_properties() for how they are used. */

/* The tools share these rows. The kinds of line are in the order of UqFigureKind, from the wall on.
 */
extern const UqOption uq_option_line_kind;
extern const UqOption uq_option_dashes;
extern const UqOption uq_option_tip;

UqProperties uq_figure_read_properties (const UqLevel *level, UqThing thing, guint count,
                                        UqValues *values);
void uq_figure_write_properties (UqLevel *level, UqThing thing, const UqValues *values);

UqProperties uq_picture_read_properties (const UqLevel *level, UqThing thing, guint count,
                                         UqValues *values);
void uq_picture_write_properties (UqLevel *level, UqThing thing, const UqValues *values);
