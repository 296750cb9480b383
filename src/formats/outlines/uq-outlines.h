#pragma once

#include "base/uq-json.h"
#include "model/uq-level.h"

/* Builds a level from lines at any angle, as drawing programs keep them. All places are in cells.
 * What follows the grid becomes cells, walls and doors of the grid, and only the rest figures. */

/* Reading is refused past this many points, or this length of lines in cells. */
enum
{
  UQ_MAX_OUTLINE_POINTS = 200000,
  UQ_MAX_OUTLINE_LENGTH = 100000
};

typedef struct
{
  int points;
  double length;
} UqOutlineBudget;

/* Counts @line against the limits, and fails at @place once they are passed. */
void uq_outlines_spend (UqOutlineBudget *budget, const UqPolyline *line, const UqJson *place);

/* Lays the floor of @polygons on a level that holds them and is still solid rock. Each is a
 * GPtrArray of closed UqPolylines: its outline, and then its holes. Later ones lie on top. */
void uq_outlines_lay_floor (UqLevel *level, const GPtrArray *polygons);

/* Adds @line as figures of wall, whether or not it follows the grid. */
void uq_outlines_put_wall (UqLevel *level, const UqPolyline *line);

/* These add to floor that has been laid. A door of no width is left out, and gives FALSE. */
void uq_outlines_build_wall (UqLevel *level, const UqPolyline *line);
gboolean uq_outlines_hang_door (UqLevel *level, UqVector from, UqVector to);
gboolean uq_outlines_put_portal (UqLevel *level, UqVector from, UqVector to, UqDoorKind kind);
