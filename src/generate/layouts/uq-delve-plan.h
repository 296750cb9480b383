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
} UqDelvePlanRoom;

typedef struct
{
  UqRect legs[2]; /* the second may be empty */
  int from, to;   /* rooms */
} UqDelvePlanHall;

typedef struct
{
  const UqSite *site;
  int *owners; /* for each cell of the site's extent: a room's index plus 1, -1 for a hall, or 0 */
  GArray *rooms;
  GArray *halls;
} UqDelvePlan;

UqDelvePlan *uq_delve_plan_new (const UqSite *site);
void uq_delve_plan_free (UqDelvePlan *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqDelvePlan, uq_delve_plan_free)

static inline UqDelvePlanRoom *
uq_delve_plan_room (const UqDelvePlan *self, int index)
{
  return &g_array_index (self->rooms, UqDelvePlanRoom, index);
}

/* Whether @rect is free ground with nothing planned in or beside it. */
gboolean uq_delve_plan_has_space (const UqDelvePlan *self, UqRect rect);

/* The same for a straight hall, whose two ends may touch something. */
gboolean uq_delve_plan_has_space_for_hall (const UqDelvePlan *self, UqSide exit, int length);

/* Keeps everything else away from @rect. */
void uq_delve_plan_reserve (UqDelvePlan *self, UqRect rect);
int uq_delve_plan_add_room (UqDelvePlan *self, const UqDelvePlanRoom *room);
void uq_delve_plan_add_hall (UqDelvePlan *self, const UqDelvePlanHall *hall);

/* The wall of @room that faces @direction, @offset cells from its middle. */
UqSide uq_delve_plan_room_side (const UqDelvePlanRoom *room, UqDirection direction, int offset);

/* How far from the middle of that wall a door may be. */
int uq_delve_plan_room_leeway (const UqDelvePlanRoom *room, UqDirection direction);

/* The cells of a hall of @length that leaves by @exit. */
UqRect uq_hall_rect (UqSide exit, int length);

/* Finds the best hall from room @index, of a length in the range, that closes a loop through at
 * least @least_rooms rooms. */
gboolean uq_delve_plan_find_loop (const UqDelvePlan *self, int index, UqDice length,
                                  int least_rooms, UqDelvePlanHall *hall);

/* Sets each room's depth from the halls as they are now. */
void uq_delve_plan_measure_depths (UqDelvePlan *self);
