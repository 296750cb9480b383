#pragma once

#include "model/analysis/uq-graph.h"
#include "model/uq-level.h"

/* The steps of uq_view_level() that take floor away. They change cells and edges only. @chosen has
 * a flag for each area id. */

typedef struct
{
  gboolean guessed_entrance;
  int cut_off_rooms; /* that not even a secret door leads to */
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

/* Turns secret doors to wall, and what lies only behind them to rock, with the corridors that lead
 * only to them. @chosen areas, which may be NULL, count as entrances. */
UqConcealment uq_conceal_level (UqLevel *level, UqArrival arrival, const gboolean *chosen);
/* Appends the cells on both sides of each to @tips (of UqPoint), which may be NULL. */
void uq_conceal_secret_doors (UqLevel *level, GArray *tips);
/* Leaves the chosen areas and the corridors between them, with their doorways. */
void uq_conceal_all_but (UqLevel *level, const gboolean *chosen);
