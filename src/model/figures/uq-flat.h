#pragma once

#include "model/uq-level.h"

/* A flat level is a copy whose cells show what the figures and portals do to them. The graph, the
 * key, the checks and the writers of text and tiles read only cells, so they work on a flat level.
 * It is never saved or edited. Its "drawn" member is the level that it was made from.
 *
 * - A cell is floor, rock, water or pit if its middle is. A narrow figure also takes enough cells
 *   to stay in one piece.
 * - An edge is a wall if the step across it crosses one, and a door if it passes a portal.
 * - A step across a line such as a fence has an open edge that names the line.
 *
 * Edges that come from figures or portals are marked as derived. */

/* Returns a new flat level. This is quick after a small change to a level that was flattened
 * before, or to a copy of one. It is safe in any thread. */
UqLevel *uq_flat_new (const UqLevel *level);

/* Returns the area at the middle of @cell, counting figures. It may be NULL. */
const UqArea *uq_flat_area_at (const UqLevel *level, UqPoint cell);

/* Whether @cell of the flat level has another area, or other ground, than the level as drawn. */
gboolean uq_flat_is_covered (const UqLevel *flat, UqPoint cell);

/* Whether a line, such as a fence, crosses @side. If so, sets @kind. */
gboolean uq_flat_find_line (const UqLevel *flat, UqSide side, UqFigureKind *kind);

/* Returns the portal that made the door on @side, or NULL if it is a door of the grid. */
const UqPortal *uq_flat_find_portal (const UqLevel *flat, UqSide side);
