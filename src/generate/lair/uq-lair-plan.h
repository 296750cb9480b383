#pragma once

#include "generate/lair/uq-lair-presets.h"
#include "generate/lair/uq-passage.h"
#include "generate/lair/uq-room-form.h"
#include "generate/uq-site.h"

/* The rooms and passages of a lair, on a grid of its own. Several plans are made and one is built.
 */

enum
{
  UQ_NO_SPACE = -1
};

/* A room, or the floor of a passage. Others can open off both. */
typedef struct
{
  const UqRoomDesign *design; /* NULL for a passage */
  UqPlacedForm room;
  UqRect frame;
  int cells;
  UqZone zone;
  gboolean is_on_axis;
  gboolean is_natural;
  gboolean is_fragile; /* it needs rock all round */
  UqPort axis;         /* the line through its middle is what twins are mirrored in */
  int parent;
  int depth; /* the rooms that lie between it and the entrance, itself included */
  int exits;
  UqId area; /* once it is built */
} UqSpace;

typedef enum
{
  UQ_WAY_MAIN,
  UQ_WAY_SIDE,
  UQ_WAY_IN, /* from outside; it ends in stairs */

  /* These close a loop. */
  UQ_WAY_ROUND,
  UQ_WAY_LOCKED, /* the long way leads past its key */
  UQ_WAY_HIDDEN,

  UQ_WAY_OVERLOOK /* it starts at a window of the sanctum */
} UqWayRole;

typedef struct
{
  UqPassage passage;
  int from, to; /* spaces; a way in leads to UQ_NO_SPACE */
  int own;      /* the space of its floor, or UQ_NO_SPACE for a door in a shared wall */
  UqWayRole role;
} UqWay;

typedef struct
{
  int owner;   /* the index of a space plus 1, or 0 */
  guint8 part; /* UqPart */
  guint8 is_near : 1;
  guint8 is_near_fragile : 1;
  guint8 is_doorway : 1;
  guint8 is_taken : 1; /* by a pit, a column or the like */
} UqPlanCell;

typedef struct
{
  const UqSite *site;
  const UqLairPreset *preset;
  UqRect bounds;
  UqPlanCell *cells;
  GArray *spaces;  /* of UqSpace; the first is the entrance */
  GArray *ways;    /* of UqWay */
  GArray *scratch; /* of UqPoint */
  UqRect extent;
  int n_rooms;
  int n_loops;
  int n_twins;
  int sanctum; /* a space, or UQ_NO_SPACE */
} UqLairPlan;

UqLairPlan *uq_lair_plan_new (const UqSite *site, const UqLairPreset *preset);
void uq_lair_plan_free (UqLairPlan *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqLairPlan, uq_lair_plan_free)

/* The result is borrowed until a space is added. */
static inline UqSpace *
uq_lair_plan_space (const UqLairPlan *self, int index)
{
  return &g_array_index (self->spaces, UqSpace, index);
}

static inline UqPlanCell
uq_lair_plan_cell (const UqLairPlan *self, UqPoint cell)
{
  return uq_rect_contains (self->bounds, cell) ? self->cells[uq_rect_index (self->bounds, cell)]
                                               : (UqPlanCell){ 0 };
}

/* Returns a space, or UQ_NO_SPACE. */
static inline int
uq_lair_plan_owner (const UqLairPlan *self, UqPoint cell)
{
  return uq_lair_plan_cell (self, cell).owner - 1;
}

/* Whether @port leads out of one space, at a place where that may have an opening. */
gboolean uq_lair_plan_is_port (const UqLairPlan *self, UqPort port);

/* Looks for a port on one side of @space, @offset cells from its middle. */
gboolean uq_lair_plan_find_port (const UqLairPlan *self, int space, UqDirection direction,
                                 int width, int offset, UqPort *port);

/* Whether there is rock for @passage, which leads into the space @to, or UQ_NO_SPACE. */
gboolean uq_lair_plan_passage_fits (const UqLairPlan *self, const UqPassage *passage, int to);
gboolean uq_lair_plan_room_fits (const UqLairPlan *self, const UqPlacedForm *room,
                                 const guint8 *parts);

/* Adds @space, of which the design, the form and its place in the tree are set. Returns its index.
 */
int uq_lair_plan_add_room (UqLairPlan *self, UqSpace space, const guint8 *parts);
void uq_lair_plan_add_way (UqLairPlan *self, const UqPassage *passage, int to, UqWayRole role);

/* Whether @space could take @cell and still keep clear of all other spaces. */
gboolean uq_lair_plan_can_widen (const UqLairPlan *self, int space, UqPoint cell);

/* Gives @cell to @space, without that check. */
void uq_lair_plan_claim (UqLairPlan *self, int space, UqPoint cell, UqPart part);

typedef gboolean (*UqWayTest) (const UqWay *way, gconstpointer data);

/* Returns for each space the fewest rooms that a walk from @start enters, or -1. @passes may be
 * NULL. */
int *uq_lair_plan_measure_depths (const UqLairPlan *self, int start, UqWayTest passes,
                                  gconstpointer data);
