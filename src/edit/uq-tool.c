#include "edit/uq-tool.h"

extern const UqTool uq_tool_select, uq_tool_room, uq_tool_corridor, uq_tool_floor, uq_tool_water,
    uq_tool_terrain, uq_tool_erase, uq_tool_wall, uq_tool_door, uq_tool_symbol, uq_tool_pin,
    uq_tool_region;

const UqTool *const uq_tools[] = {
  &uq_tool_select,
  &uq_tool_room,
  &uq_tool_corridor,
  &uq_tool_floor,
  &uq_tool_water,
  &uq_tool_terrain,
  &uq_tool_erase,
  &uq_tool_wall,
  &uq_tool_door,
  &uq_tool_symbol,
  &uq_tool_pin,
  &uq_tool_region,
  NULL,
};

const UqTool *
uq_tool_find (const char *id)
{
  for (const UqTool *const *tool = uq_tools; *tool != NULL; tool++)
    if (g_str_equal ((*tool)->id, id))
      return *tool;
  return NULL;
}
