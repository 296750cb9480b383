#pragma once

#include "generate/lair/uq-room-designs.h"
#include "model/figures/uq-figure.h"

/*
 * The cells and the outline of a room, in its own coordinates: x runs across it, and y from its
 * door towards its head.
 */

typedef enum
{
  UQ_PART_NONE,
  UQ_PART_FLOOR,
  UQ_PART_CLOSED, /* floor that no passage may open into */
  UQ_PART_FIGURE  /* a figure covers some or all of it */
} UqPart;

typedef struct
{
  UqForm form;
  int width, depth;
  guint32 salt;
} UqRoomForm;

enum
{
  UQ_BAY_SIDE = 2
};

/* A room that is too small for its form gets a simpler one. */
UqRoomForm uq_room_form_new (UqForm form, int width, int depth, guint32 salt);

/* Returns a UqPart for each cell, row by row. The floor is in one piece. */
guint8 *uq_room_form_list_parts (UqRoomForm self);

/* Returns the vertices (UqVertex) of the figure that completes its floor, or NULL if it needs none.
 */
GArray *uq_room_form_list_vertices (UqRoomForm self);

/* The depth without an apse. */
int uq_room_form_body_depth (UqRoomForm self);

UqOutline uq_form_outline (UqForm form);

/* Whether it may share a wall with a neighbour. */
static inline gboolean
uq_form_follows_grid (UqForm form)
{
  return form < UQ_FORM_ROUND;
}

/* Whether it is as wide as it is deep, with doors only in the middle of its sides. */
static inline gboolean
uq_form_is_radial (UqForm form)
{
  return form == UQ_FORM_ROUND || form == UQ_FORM_OCTAGON || form == UQ_FORM_DIAMOND;
}

/* A form at its place on the level. */
typedef struct
{
  UqRoomForm form;
  UqPoint origin; /* the level's cell for its own 0, 0 */
  UqDirection heading;
  UqDirection across;
} UqPlacedForm;

static inline UqPoint
uq_placed_form_cell (const UqPlacedForm *self, UqPoint own)
{
  return uq_point_move (uq_point_move (self->origin, self->across, own.x), self->heading, own.y);
}

UqPoint uq_placed_form_own_cell (const UqPlacedForm *self, UqPoint cell);
UqVector uq_placed_form_point (const UqPlacedForm *self, UqVector own);
UqRect uq_placed_form_rect (const UqPlacedForm *self, UqRect own);

/* Moves @vertices (of UqVertex) from the form's coordinates to the level's. */
void uq_placed_form_place_vertices (const UqPlacedForm *self, GArray *vertices);
