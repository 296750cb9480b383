#include "edit/tools/uq-tool.h"

extern const UqTool uq_tool_region, uq_tool_room, uq_tool_corridor, uq_tool_door, uq_tool_wall,
    uq_tool_brush, uq_tool_erase, uq_tool_line, uq_tool_shape, uq_tool_cave, uq_tool_fill,
    uq_tool_symbol, uq_tool_label, uq_tool_eyedropper, uq_tool_ruler, uq_tool_pin;

const UqTool *const uq_tools[] = {
  &uq_tool_select,   &uq_tool_region, &uq_tool_room,
  &uq_tool_corridor, &uq_tool_door,   &uq_tool_wall,
  &uq_tool_brush,    &uq_tool_erase,  &uq_tool_line,
  &uq_tool_shape,    &uq_tool_cave,   &uq_tool_fill,
  &uq_tool_symbol,   &uq_tool_label,  &uq_tool_eyedropper,
  &uq_tool_ruler,    &uq_tool_pin,    NULL,
};

const UqBrushPreset uq_brush_presets[] = {
  { "floor", N_ ("Floor Brush"), 'f', "floor" },
  { "water", N_ ("Water Brush"), 'w', "water" },
  { "terrain", N_ ("Grass Brush"), 't', "grass" },
  { NULL },
};

const UqTool *
uq_tool_find (const char *id)
{
  for (const UqTool *const *tool = uq_tools; *tool != NULL; tool++)
    if (g_str_equal ((*tool)->id, id))
      return *tool;
  return NULL;
}

UqPath *
uq_gesture_preview_rect (const UqGesture *gesture, const UqLevel *level)
{
  UqPath *path = uq_path_new ();

  uq_path_add_rect (path, uq_gesture_rect (gesture));
  return path;
}
