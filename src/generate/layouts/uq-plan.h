#pragma once

#include "generate/uq-site.h"

/* An architect's plan: rooms and straight or once-bent halls that keep a square of rock between
 * them. Delve draws several and builds the best. */

typedef struct
{
  UqRect rect;
  UqOutline outline;
  UqDirection heading; /* the way it is entered */
  int parent;          /* -1 for the first */
  int twin;            /* its mirror image; itself when it lies on the axis */
  gboolean mirror_is_vertical;
  int mirror; /* twice the position of the axis */
  int depth;
  int exits;
  int misses; /* tries to grow from it that failed */
} UqPlanRoom;

typedef struct
{
  UqRect legs[2]; /* the second may be empty */
  int from, to;   /* rooms */
} UqPlanHall;

typedef struct
{
  const UqSite *site;
  int *owners; /* for each cell of the site's extent: a room's index plus 1, -1 for a hall, or 0 */
  GArray *rooms;
  GArray *halls;
} UqPlan;

UqPlan *uq_plan_new (const UqSite *site);
void uq_plan_free (UqPlan *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqPlan, uq_plan_free)

static inline UqPlanRoom *
uq_plan_room (const UqPlan *self, int index)
{
  return &g_array_index (self->rooms, UqPlanRoom, index);
}

/* Whether @rect is free ground with nothing planned in or beside it. */
gboolean uq_plan_has_space (const UqPlan *self, UqRect rect);

/* The same for a straight hall, whose two ends may touch something. */
gboolean uq_plan_has_space_for_hall (const UqPlan *self, UqSide exit, int length);

/* Keeps everything else away from @rect. */
void uq_plan_reserve (UqPlan *self, UqRect rect);
int uq_plan_add_room (UqPlan *self, const UqPlanRoom *room);
void uq_plan_add_hall (UqPlan *self, const UqPlanHall *hall);

/* The wall of @room that faces @direction, @offset cells from its middle. */
UqSide uq_plan_room_side (const UqPlanRoom *room, UqDirection direction, int offset);

/* How far from the middle of that wall a door may be. */
int uq_plan_room_leeway (const UqPlanRoom *room, UqDirection direction);

/* The cells of a hall of @length that leaves by @exit. */
UqRect uq_hall_rect (UqSide exit, int length);

/* Finds the best hall from room @index, of a length in the range, that closes a loop through at
 * least @least_rooms rooms. */
gboolean uq_plan_find_loop (const UqPlan *self, int index, UqDice length, int least_rooms,
                            UqPlanHall *hall);

/* Sets each room's depth from the halls as they are now. */
void uq_plan_measure_depths (UqPlan *self);
