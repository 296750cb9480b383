#pragma once

#include "model/uq-map.h"

#include <gio/gio.h>

/* What would spoil a game on a map. */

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
  UQ_N_PROBLEM_KINDS
} UqProblemKind;

typedef struct
{
  UqProblemKind kind;
  guint level;
  UqPoint cell;
  UqId id; /* of the room, key or stairs */
  UqSide door;
  char *message; /* translated */
} UqProblem;

/* The problems (UqProblem) of every level. Safe in any thread; cancelling cuts the list short. */
GArray *uq_check_map (const UqMap *map, GCancellable *cancellable);

/* The same for one level, without asking whether stairs lead to it. */
GArray *uq_check_level (const UqMap *map, guint level);
