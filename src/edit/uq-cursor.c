#include "edit/uq-cursor.h"

/* How far from the middle of a cell a click on one of its sides lands, in cells. */
#define SIDE_REACH 0.4

gboolean
uq_cursor_get (const UqEditor *editor, UqPoint *cell)
{
  if (editor->gesture.points->len == 0)
    return FALSE;
  *cell = uq_vector_cell (uq_gesture_last (&editor->gesture));
  return TRUE;
}

/* Returns the cursor's cell, or the middle of the level if there is no cursor yet. */
static UqPoint
cursor_of (const UqEditor *editor)
{
  UqPoint cell = uq_rect_center (uq_editor_level (editor)->bounds);

  uq_cursor_get (editor, &cell);
  return cell;
}

void
uq_cursor_place (UqEditor *editor, UqPoint cell)
{
  editor->has_cursor = TRUE;
  uq_editor_move_pointer (editor, uq_cell_middle (cell));
}

void
uq_cursor_step (UqEditor *editor, UqDirection direction, gboolean drags)
{
  UqPoint cell = cursor_of (editor);

  editor->has_cursor = TRUE;
  if (drags && !editor->is_pressed)
    uq_editor_press (editor, uq_cell_middle (cell),
                     editor->tool == &uq_tool_select ? UQ_PRESS_SHIFTED : UQ_PRESS_PLAIN);
  else if (!drags)
    uq_editor_release (editor);
  uq_cursor_place (editor, uq_point_step (cell, direction));
}

void
uq_cursor_click (UqEditor *editor, UqPress press)
{
  editor->has_cursor = TRUE;
  if (!editor->is_pressed)
    uq_editor_press (editor, uq_cell_middle (cursor_of (editor)), press);
  uq_editor_release (editor);
}

void
uq_cursor_click_side (UqEditor *editor, UqDirection direction, UqPress press)
{
  const UqTool *tool = editor->tool;
  UqPoint cell = cursor_of (editor);
  UqSide side = { cell, direction };
  gboolean has_door = uq_level_edge (uq_editor_level (editor), side).type == UQ_EDGE_DOOR;
  UqVector position =
      uq_vector_add_scaled (uq_cell_middle (cell), uq_direction_vector (direction), SIDE_REACH);

  uq_editor_release (editor);
  if (!tool->works_on_edges || (tool == &uq_tool_select && !has_door))
    editor->tool = uq_tool_find ("door");
  uq_editor_press (editor, position, press);
  editor->tool = tool;
  uq_editor_release (editor);
  uq_cursor_place (editor, cell);
}
