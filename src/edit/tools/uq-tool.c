#include "edit/tools/uq-tool.h"

extern const UqTool uq_tool_reshape, uq_tool_rotate, uq_tool_region, uq_tool_polygon,
    uq_tool_regular, uq_tool_circle, uq_tool_passage, uq_tool_underpass, uq_tool_door,
    uq_tool_barrier, uq_tool_erase, uq_tool_line, uq_tool_shape, uq_tool_cave, uq_tool_fill,
    uq_tool_height, uq_tool_chasm, uq_tool_bridge, uq_tool_road, uq_tool_align, uq_tool_pen,
    uq_tool_spot, uq_tool_eyedropper, uq_tool_ruler, uq_tool_pin;

/* clang-format off */
const UqTool *const uq_tools[] = {
  &uq_tool_select, &uq_tool_reshape, &uq_tool_rotate,
  &uq_tool_region,
  &uq_tool_room, &uq_tool_polygon, &uq_tool_regular, &uq_tool_circle,
  &uq_tool_corridor, &uq_tool_passage, &uq_tool_underpass,
  &uq_tool_door,
  &uq_tool_wall, &uq_tool_barrier,
  &uq_tool_brush, &uq_tool_line, &uq_tool_shape,
  &uq_tool_erase,
  &uq_tool_stairs, &uq_tool_height, &uq_tool_chasm, &uq_tool_bridge,
  &uq_tool_river, &uq_tool_road,
  &uq_tool_cave,
  &uq_tool_fill,
  &uq_tool_symbol, &uq_tool_align,
  &uq_tool_label, &uq_tool_pen, &uq_tool_spot,
  &uq_tool_eyedropper,
  &uq_tool_ruler,
  &uq_tool_pin,
  NULL,
};
/* clang-format on */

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
