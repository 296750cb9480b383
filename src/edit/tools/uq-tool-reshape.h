#pragma once

#include "edit/tools/uq-tool.h"

/* Applies the gesture to a handle of the selection, if it began on one. A drag moves the handle. A
 * click on an edge adds a corner, and the right button removes a corner or straightens an edge. */
gboolean uq_gesture_try_handle (const UqGesture *gesture, UqEdit *edit);

/* Returns a new array with the handles (UqHandle) that @tool offers for the selection. */
GArray *uq_tool_list_handles (const UqTool *tool, const UqLevel *level,
                              const UqSelection *selection);
