#pragma once

#include "model/uq-level.h"

/* The steps of uq_view_level() that take floor away. They change cells and edges only. @chosen has
 * a flag for each area id. */

typedef struct
{
  gboolean guessed_entrance;
  int cut_off_rooms; /* that not even a secret door leads to */
} UqConcealment;

/* Turns secret doors to wall, and what lies only behind them to rock, with the corridors that lead
 * only to them. @chosen areas, which may be NULL, count as entrances. */
UqConcealment uq_level_conceal (UqLevel *level, const gboolean *chosen);
/* Appends the cells on both sides of each to @tips (of UqPoint), which may be NULL. */
void uq_level_wall_up_secrets (UqLevel *level, GArray *tips);
/* Leaves the chosen areas and the corridors between them, with their doorways. */
void uq_level_keep_only (UqLevel *level, const gboolean *chosen);
