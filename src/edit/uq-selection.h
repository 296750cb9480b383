#pragma once

#include "model/uq-level.h"
#include "model/uq-path.h"

typedef enum
{
  UQ_SELECTED_NOTHING,
  UQ_SELECTED_DOOR,
  UQ_SELECTED_SYMBOL,
  UQ_SELECTED_AREA,
  UQ_SELECTED_REGION
} UqSelectionKind;

typedef struct
{
  UqSelectionKind kind;
  UqSide door; /* normalized */
  UqId id;     /* of the symbol or area */
  UqRect region;
} UqSelection;

UqSelection uq_selection_of_door (UqSide side);

/* The door, or else the symbol, or else the area, that is at @position. */
UqSelection uq_selection_at (const UqLevel *level, UqVector position);

/* The topmost symbol at @position, or 0. */
UqId uq_symbol_at (const UqLevel *level, UqVector position);

/* Whether what is selected is still on the level. */
gboolean uq_selection_exists (UqSelection selection, const UqLevel *level);

/* A line round what is selected, as far as it lies in @window. */
UqPath *uq_selection_outline (UqSelection selection, const UqLevel *level, UqRect window);

/* Takes it off the level: a door leaves a wall, and an area or region leaves rock. */
void uq_selection_delete (UqSelection selection, UqLevel *level);

void uq_path_add_side (UqPath *path, UqSide side);
