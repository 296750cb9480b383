#pragma once

#include "model/uq-map.h"

#include <gio/gio.h>

/* Finds faults in a map that would spoil a game, such as a room that cannot be reached. */

typedef enum
{
  UQ_PROBLEM_UNREACHABLE,
  UQ_PROBLEM_SECRET_BOSS,
  UQ_PROBLEM_LOCKED_KEY,
  UQ_PROBLEM_BLIND_DOOR,
  UQ_PROBLEM_BROKEN_STAIRS,
  UQ_PROBLEM_BLOCKED,
  UQ_PROBLEM_NUMBER_TWICE,
  UQ_PROBLEM_NO_STAIRS,
  UQ_PROBLEM_LOST_TARGET,
  UQ_N_PROBLEM_KINDS
} UqProblemKind;

typedef struct
{
  UqProblemKind kind;
  guint level;
  UqPoint cell;
  UqId id;       /* of the room, key or stairs */
  UqSide door;   /* only for UQ_PROBLEM_BLIND_DOOR */
  char *message; /* translated */
} UqProblem;

/* Returns a new array of the problems (UqProblem) on every level. If @cancellable is cancelled, the
 * remaining levels are skipped. Safe in any thread. */
GArray *uq_check_map (const UqMap *map, GCancellable *cancellable);

/* Like uq_check_map(), but for one level. It does not check whether stairs lead to that level, nor
 * what clues point at. */
GArray *uq_check_level (const UqMap *map, guint level);
