#pragma once

#include "edit/selection/uq-selection.h"

/* The handles by which the selected thing is reshaped. */

typedef enum
{
  UQ_HANDLE_CORNER, /* a figure's vertex */
  UQ_HANDLE_EDGE,   /* the middle of the edge after that vertex */
  UQ_HANDLE_SYMBOL,
  UQ_HANDLE_PICTURE
} UqHandleKind;

typedef struct
{
  UqHandleKind kind;
  UqVector place;
  UqId id;           /* of the figure, symbol or picture */
  guint index;       /* of the vertex */
  UqPoint pull;      /* which sides of a symbol or picture it moves: -1, 0 or 1 along each axis */
  double most_reach; /* so that a small thing can still be picked up by its middle; in cells */
} UqHandle;

/* Returns a new array of UqHandle, which is empty unless one thing is selected. */
GArray *uq_handles_list (const UqLevel *level, const UqSelection *selection);

/* The keyboard's cursor stays in the middle of a cell, so it reaches any handle of that cell. */
#define UQ_KEYBOARD_REACH 0.75

/* Finds the nearest handle within @reach of @point. */
gboolean uq_handles_find (const UqLevel *level, const UqSelection *selection, UqVector point,
                          double reach, UqHandle *handle);

/* Moves a corner, bends an edge or stretches a symbol, so that the handle comes to @place. */
void uq_handle_drag (UqLevel *level, UqHandle handle, UqVector place);

/* Returns the vertex before a corner, from which its angle is measured. */
UqVector uq_handle_neighbor (const UqLevel *level, UqHandle handle);

/* Makes a corner of the middle of an edge. */
void uq_handle_add_corner (UqLevel *level, UqHandle handle);

/* Removes a corner, or straightens an edge. A figure that has too few corners left goes too. */
void uq_handle_remove (UqLevel *level, UqHandle handle);

/* Finds the handle of an edge that passes within @reach of @point. */
gboolean uq_handles_find_edge (const UqLevel *level, const UqSelection *selection, UqVector point,
                               double reach, UqHandle *handle);
