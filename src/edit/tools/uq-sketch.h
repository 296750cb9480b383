#pragma once

#include "edit/tools/uq-tool.h"

/* Reads a gesture as the vertices of a figure. Each click adds a corner. A second click on the last
 * one ends the figure, and so do the right button and a click on the first. A drag in place of the
 * first click makes a whole figure at once. */

typedef enum
{
  UQ_DRAG_LINE,
  UQ_DRAG_BOX,
  UQ_DRAG_FREEHAND
} UqDragForm;

typedef struct
{
  const UqOption *snap; /* one of the two below, or NULL for none */
  UqDragForm drag;
  gboolean is_shape; /* it is always closed */
} UqSketchRules;

typedef struct
{
  GArray *vertices; /* of UqVertex; never empty */
  gboolean is_finished;
  gboolean is_closed;
  gboolean is_freehand;
} UqSketch;

/* They offer the same choices, but each has its own key and default. */
extern const UqOption uq_option_snap_to_corners;
extern const UqOption uq_option_snap_to_halves;

UqSketch uq_sketch_read (const UqGesture *gesture, const UqLevel *level, UqSketchRules rules);
void uq_sketch_clear (UqSketch *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqSketch, uq_sketch_clear)

/* Returns TRUE if the figure is to be drawn now. Otherwise it tells @edit to wait for more clicks,
 * or removes the figure under a right click if its kind is from @first to @last. */
gboolean uq_sketch_take (const UqSketch *self, const UqGesture *gesture, UqEdit *edit,
                         UqFigureKind first, UqFigureKind last);

/* Returns a new path round @figure as the sketch has it so far. */
UqPath *uq_sketch_preview (const UqSketch *self, UqFigure figure);

gboolean uq_gesture_is_drag (const UqGesture *gesture);

/* Snaps @point by the option @snap. If the gesture holds its angle and @previous is not NULL, the
 * line from there runs at a multiple of 15 degrees. */
UqVector uq_gesture_snap (const UqGesture *gesture, const UqOption *snap, UqVector point,
                          const UqVector *previous);

/* Shows the length and the angle of a line beside the pointer. */
void uq_edit_show_line (UqEdit *edit, UqVector from, UqVector to);
