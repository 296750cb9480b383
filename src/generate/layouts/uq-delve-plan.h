#pragma once

#include "generate/uq-site.h"

/* A plan of rooms and halls that has not been written into the level yet. The delve generator makes
 * several and builds the best. Halls are straight or bend once, and everything in a plan keeps a
 * square of rock round it. */

typedef struct
{
  UqRect rect;
  UqOutline outline;
  UqDirection heading; /* the way it is entered */
  int parent;          /* the room that it grew from, or -1 */
  int twin;            /* its mirror image; itself when it has none */
  gboolean mirror_is_vertical;
  int mirror; /* twice the coordinate of the axis, which may run through the middle of a cell */
  int depth;  /* halls from the first room */
  int exits;
  int misses; /* failed tries to grow from it */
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

/* @site must outlive the plan. */
UqDelvePlan *uq_delve_plan_new (const UqSite *site);
void uq_delve_plan_free (UqDelvePlan *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqDelvePlan, uq_delve_plan_free)

/* The pointer is valid until the next room is added. */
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

/* Returns the new room's index. */
int uq_delve_plan_add_room (UqDelvePlan *self, const UqDelvePlanRoom *room);
void uq_delve_plan_add_hall (UqDelvePlan *self, const UqDelvePlanHall *hall);

/* The wall of @room that faces @direction, @offset cells from its middle. */
UqSide uq_delve_plan_room_side (const UqDelvePlanRoom *room, UqDirection direction, int offset);

/* How far from the middle of that wall a door may be. */
int uq_delve_plan_room_leeway (const UqDelvePlanRoom *room, UqDirection direction);

/* The cells of a hall of @length that leaves by @exit. */
UqRect uq_hall_rect (UqSide exit, int length);

/* Finds the best hall from room @index, of a length in the range, that closes a loop through at
 * least @least_rooms rooms. It leads to an earlier room. Returns FALSE if there is none. */
gboolean uq_delve_plan_find_loop (const UqDelvePlan *self, int index, UqDice length,
                                  int least_rooms, UqDelvePlanHall *hall);

/* Sets each room's depth from the halls as they are now. */
void uq_delve_plan_measure_depths (UqDelvePlan *self);
