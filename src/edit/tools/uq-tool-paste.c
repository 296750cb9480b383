#include "edit/selection/uq-clipboard.h"
#include "edit/tools/uq-tool.h"

#include <glib/gi18n.h>

static void
apply (const UqGesture *gesture, UqEdit *edit)
{
  UqPoint middle = uq_vector_cell (uq_gesture_last (gesture));

  if (!gesture->is_secondary)
    uq_clipping_paste (gesture->clipping, edit->map, edit->level_index, &middle, edit->selection);
  edit->next_tool = uq_tool_select.id;
}

static UqPath *
preview (const UqGesture *gesture, const UqLevel *level)
{
  return uq_clipping_outline (gesture->clipping, level, uq_vector_cell (uq_gesture_last (gesture)));
}

const UqTool uq_tool_paste = {
  .id = "paste",
  .label = N_ ("Paste"),
  .hint = N_ ("Click to put it down on the nearest free ground. Escape cancels."),
  .apply = apply,
  .preview = preview,
};
