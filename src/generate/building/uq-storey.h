#pragma once

#include "generate/building/uq-programs.h"
#include "generate/uq-random.h"
#include "model/uq-level.h"

/*
 * The plan of one storey. Its blocks are sliced at random among the rooms that are wanted in them,
 * many times over, and the plan that suits those rooms best is kept.
 */

/* A rectangle of a room. Only a landing, or a room that a reroll keeps, has several. */
typedef struct
{
  UqRect rect;
  const UqRoomNeed *need;
  int room;  /* the index of the room's first part */
  UqId area; /* once it is built, or if it is kept */
} UqRoomPart;

/* A door. Its side is named from the part @to, which it opens into. */
typedef struct
{
  int from, to;
  UqSide side;
} UqLinkPlan;

/* A rectangle that is to be shared among @count needs. */
typedef struct
{
  UqRect rect;
  const UqRoomNeed **needs;
  int count;
} UqPlot;

typedef struct
{
  GArray *fixed_parts; /* of UqRoomPart; they come first in every plan */
  GArray *fixed_doors; /* of UqSide */
  GArray *plots;       /* of UqPlot */
  GArray *reserved;    /* of UqRect: floor that no wall may cut and no door open onto */
  /* The room that all others are reached from, or NULL for the first fixed part. */
  const UqRoomNeed *first;
  UqRect stairs; /* which that room must hold; may be empty */
  int front;     /* the row that it must reach down to, or G_MININT */
  int least_side;
  gboolean refuses_strips;
} UqStoreyTask;

typedef struct
{
  GArray *parts; /* of UqRoomPart */
  GArray *doors; /* of UqLinkPlan, without the fixed ones */
} UqStorey;

UqStoreyTask uq_storey_task_new (void);
void uq_storey_task_clear (UqStoreyTask *self);
UqStorey uq_storey_new (void);
void uq_storey_clear (UqStorey *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqStoreyTask, uq_storey_task_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqStorey, uq_storey_clear)

/* Copies the list of @needs. */
void uq_storey_task_add_plot (UqStoreyTask *self, UqRect rect, const UqRoomNeed *const *needs,
                              int count);

/* Returns FALSE if no plan lets every room be reached without crossing a private one. */
gboolean uq_storey_plan (const UqStoreyTask *task, UqRandom *random, UqStorey *storey);

/* Returns the index of the part that has @cell, or -1. */
int uq_storey_find_part (const UqStorey *self, UqPoint cell);

static inline UqRoomPart *
uq_storey_part (const UqStorey *self, int index)
{
  return &g_array_index (self->parts, UqRoomPart, index);
}
