#pragma once

#include "base/uq-option.h"
#include "edit/selection/uq-selection.h"
#include "edit/uq-draw.h"
#include "model/uq-map.h"

#include <glib/gi18n.h>

/* The tools that edit a level with the pointer. A tool turns a UqGesture into changes to a UqEdit.
 * The tools are defined in the files beside this one, and listed in uq-tool.c. */

/* What the pointer has done since it was pressed. Until then, it holds just the hover position. */
typedef struct
{
  GArray *points; /* of UqVector, in cells; never empty */
  GArray *clicks; /* of UqVector: the corners so far, of a figure that is drawn click by click */
  gboolean holds_angle;  /* Shift is held, with a tool that has angles */
  gboolean is_secondary; /* the right button, or Shift with a tool that draws */
  gboolean adds;         /* Shift is held, which adds to the selection */
  const UqValues *options;
  UqMap *clipping;         /* what the paste tool holds */
  UqRect window;           /* the cells on screen */
  double feet_per_cell;    /* for a preview */
  gboolean is_by_keyboard; /* its points are the middles of cells */
  double handle_reach;     /* how near to a handle counts as on it, in cells */
} UqGesture;

/* What a tool or a command works on, and leaves behind. */
typedef struct
{
  UqMap *map;
  guint level_index; /* a command may change it */
  UqLevel *level;
  UqSelection *selection;
  UqValues *options; /* the options of all tools */
  const char *label; /* names the undo step; untranslated, and at first the tool's or command's */
  UqPosition shift;  /* how far the editor should move the selection, in UQ_UNITS */
  UqRect marquee;    /* a box to show while the pointer is down */
  const char *next_tool;  /* the id of the tool to switch to afterwards, or NULL */
  char *reading;          /* a measurement to show; the editor frees it */
  UqPath *trace;          /* the line that was measured; the editor frees it */
  gboolean is_unfinished; /* the gesture makes no step, and only adds the next click */
  UqVector click;
  gboolean has_used_handle;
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
 * the level as it was, so the editor cancels by dropping that copy and finishes by keeping it. */
typedef struct UqTool UqTool;

struct UqTool
{
  const char *id;    /* its icon is uq-ID-symbolic */
  const char *label; /* untranslated, as is the hint */
  const char *hint;
  char shortcut;         /* 0 for none */
  const UqTool *group;   /* the tool whose button it shares, or NULL if it has its own */
  UqOptionTable options; /* may be NULL */
  void (*apply) (const UqGesture *gesture, UqEdit *edit);
  /* Returns a new outline of what the tool would act on. @level is as it was before the gesture. */
  UqPath *(*preview) (const UqGesture *gesture, const UqLevel *level);
  UqToolPurpose purpose;
  gboolean shows_size;
  gboolean ignores_motion; /* only the press counts */
  gboolean works_on_edges;
  gboolean starts_unselected; /* choosing it clears the selection, where it keeps its first click */
  gboolean has_angles;        /* Shift holds its angle, and does not stand for the right button */
  gboolean shows_handles;
};

/* The tools that the user can choose. The list ends with NULL. */
extern const UqTool *const uq_tools[];
/* The tool that an editor starts with. */
extern const UqTool uq_tool_select;

/* The other tools that have a group. */
extern const UqTool uq_tool_room, uq_tool_corridor, uq_tool_wall, uq_tool_brush, uq_tool_stairs,
    uq_tool_river, uq_tool_symbol, uq_tool_label;

static inline const UqTool *
uq_tool_group (const UqTool *tool)
{
  return tool->group != NULL ? tool->group : tool;
}

/* The current tool from Paste until the click that puts the clipping down. It is not in uq_tools.
 */
extern const UqTool uq_tool_paste;

/* Returns NULL if no tool in uq_tools has @id. */
const UqTool *uq_tool_find (const char *id);

/* Another name and key for the brush, with one terrain chosen. */
typedef struct
{
  const char *id;
  const char *label; /* untranslated */
  char shortcut;
  const char *terrain;
} UqBrushPreset;

/* The last entry has a NULL id. */
extern const UqBrushPreset uq_brush_presets[];

/* A preview function that outlines the rectangle that was dragged out. */
UqPath *uq_gesture_preview_rect (const UqGesture *gesture, const UqLevel *level);
/* Returns the edge for a door at @position. That is the nearest one, except that near a corner an
 * edge in a wall or between two areas is preferred. */
UqSide uq_snap_door (const UqLevel *level, UqVector position);
gboolean uq_gesture_snaps_freely (const UqGesture *gesture);

/* The symbol tool's choice, which the window shows as a palette. */
extern const UqOption uq_option_symbol;
extern const UqOption uq_option_terrain;
extern const UqOption uq_option_door_kind;
extern const UqOption uq_option_snap;
extern const UqOption uq_option_corridor_doors;
extern const UqOption uq_option_corridor_secret;
