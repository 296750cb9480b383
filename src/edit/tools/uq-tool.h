#pragma once

#include "base/uq-option.h"
#include "edit/selection/uq-selection.h"
#include "edit/uq-draw.h"
#include "model/uq-map.h"

#include <glib/gi18n.h>

/* What the pointer has done since it was pressed; before that, where it hovers. */
typedef struct
{
  GArray *points;        /* of UqVector, in cells; never empty */
  gboolean is_secondary; /* the right button, or Shift with a tool that draws */
  gboolean adds;         /* Shift */
  const UqValues *options;
  UqMap *clipping; /* what the paste tool holds */
  UqRect window;   /* the cells on screen */
  double grip;     /* how near to a handle counts as on it, in cells */
} UqGesture;

/* What a tool or a command works on, and leaves behind. */
typedef struct
{
  UqMap *map;
  guint level_index; /* a command may change it */
  UqLevel *level;
  UqSelection *selection;
  UqValues *options; /* the tools' */
  const char *label; /* of the step, untranslated; set to the tool's or the command's at first */
  UqPosition shift;  /* by which the editor is to move the selection, in UQ_UNITS */
  UqRect marquee;    /* to show while the pointer is down */
  const char *next_tool; /* to take up afterwards, or NULL */
  char *reading;         /* a measurement to show */
  UqPath *trace;         /* and its line */
} UqEdit;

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
  void (*apply) (const UqGesture *gesture, UqEdit *edit);
  /* A line round what it would act on, on the level as it was. */
  UqPath *(*preview) (const UqGesture *gesture, const UqLevel *level);
  UqToolPurpose purpose;
  gboolean shows_size;
  gboolean ignores_motion; /* only the press counts */
  gboolean works_on_edges;
  gboolean starts_unselected; /* it takes what is selected for its own first click */
} UqTool;

/* Ends with NULL. */
extern const UqTool *const uq_tools[];
/* The one in hand at first. */
extern const UqTool uq_tool_select;

/* In hand from Paste until the click that puts the clipping down. It is not among the others. */
extern const UqTool uq_tool_paste;
const UqTool *uq_tool_find (const char *id);

/* Another name and key for the brush, with one terrain chosen. */
typedef struct
{
  const char *id;
  const char *label; /* untranslated */
  char shortcut;
  const char *terrain;
} UqBrushPreset;

/* Ends with one that has no id. */
extern const UqBrushPreset uq_brush_presets[];

/* A box round the rectangle that was dragged out. */
UqPath *uq_gesture_preview_rect (const UqGesture *gesture, const UqLevel *level);
/* The edge for a door at @position: the nearest, but near a corner the likelier of the two. */
UqSide uq_snap_door (const UqLevel *level, UqVector position);
gboolean uq_gesture_snaps_freely (const UqGesture *gesture);

/* The symbol tool's choice, which the window shows as a palette. */
extern const UqOption uq_option_symbol;
extern const UqOption uq_option_terrain;
extern const UqOption uq_option_door_kind;
extern const UqOption uq_option_snap;
