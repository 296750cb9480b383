#pragma once

#include "edit/uq-operations.h"
#include "edit/uq-selection.h"
#include "model/uq-option.h"

#include <glib/gi18n.h>

/* What the pointer has done since it was pressed; before that, where it hovers. */
typedef struct
{
  GArray *points;        /* of UqVector, in cells; never empty */
  gboolean is_secondary; /* the right button, or Shift */
  const UqValues *options;
  UqRect window; /* the cells on screen */
} UqGesture;

static inline UqVector
uq_gesture_first (const UqGesture *self)
{
  return g_array_index (self->points, UqVector, 0);
}

static inline UqVector
uq_gesture_last (const UqGesture *self)
{
  return g_array_index (self->points, UqVector, self->points->len - 1);
}

static inline UqRect
uq_gesture_rect (const UqGesture *self)
{
  return uq_rect_spanning (uq_vector_cell (uq_gesture_first (self)),
                           uq_vector_cell (uq_gesture_last (self)));
}

typedef enum
{
  UQ_TOOL_DRAWS,
  UQ_TOOL_PICKS, /* leaves selected what it touched, to be changed further */
  UQ_TOOL_PREPARES_REROLL,
} UqToolPurpose;

/* A tool has no state. As the pointer moves, the whole gesture is applied again to a new copy of
 * the level as it was, so cancelling is dropping that copy and finishing is keeping it. */
typedef struct
{
  const char *id;    /* its icon is uq-ID-symbolic */
  const char *label; /* untranslated, as is the hint */
  const char *hint;
  char shortcut;
  UqOptionTable options; /* may be NULL */
  void (*apply) (const UqGesture *gesture, UqLevel *level, UqSelection *selection);
  /* A line round what it would act on, on the level as it was. */
  UqPath *(*preview) (const UqGesture *gesture, const UqLevel *level);
  UqToolPurpose purpose;
  gboolean shows_size;
} UqTool;

/* Ends with NULL. The first is the default. */
extern const UqTool *const uq_tools[];

const UqTool *uq_tool_find (const char *id);

/* The symbol tool's choice, which the window shows as a palette. */
extern const UqOption uq_option_symbol;
