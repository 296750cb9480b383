#pragma once

#include "base/geometry/uq-cells.h"
#include "model/analysis/uq-graph.h"
#include "model/uq-level.h"

/* The steps of uq_view_level() that take floor away. They change the level in place, so give them a
 * copy. Each @chosen array has a flag for every area id. The top of uq-conceal.c explains how
 * secrets are hidden. */

typedef struct
{
  gboolean guessed_entrance; /* no room has the role of entrance, so the start was guessed */
  int cut_off_rooms;         /* how many rooms cannot be reached even through a secret door */
} UqConcealment;

/* Whether players come onto a level by its own entrance. */
typedef enum
{
  UQ_START_ANYWHERE, /* by its entrance; without one, from any stairs up */
  UQ_START_OUTSIDE,  /* the same, but stairs to other levels are no way in */
  UQ_START_BY_STAIRS /* only by its landings */
} UqStart;

typedef struct
{
  UqStart start;
  GArray *landings; /* of UqPoint: where stairs bring them; may be NULL */
} UqArrival;

/* Turns secret doors that players have not found to wall. Turns what lies only behind them to rock,
 * along with the corridors that lead only to them. Removes the symbols that are not for everyone.
 * @chosen may be NULL; the areas in it count as entrances. */
UqConcealment uq_conceal_level (UqLevel *level, UqArrival arrival, const gboolean *chosen);

/* Turns secret doors that players have not found to wall, and does nothing else. */
void uq_conceal_secret_doors (UqLevel *level);

/* Turns all floor to rock except the chosen areas and the corridors between them. Doors and
 * openings that led elsewhere stay. */
void uq_conceal_all_but (UqLevel *level, const gboolean *chosen);

/* Turns all floor to rock except the @shown cells, and secret doors that are not found to wall. A
 * corridor that leads only to one stays, since players may walk down it. */
void uq_conceal_all_but_cells (UqLevel *level, const UqCells *shown);
