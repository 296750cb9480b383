#include "edit/tools/uq-tool.h"

static void
pick (const UqGesture *gesture, UqEdit *edit)
{
  UqThing thing = uq_thing_at (edit->level, uq_gesture_first (gesture));
  UqTerrain terrain = uq_level_terrain (edit->level, uq_vector_cell (uq_gesture_first (gesture)));

  if (thing.kind == UQ_THING_DOOR)
    {
      uq_values_set (edit->options, uq_option_door_kind.key,
                     uq_door_kind_ids[uq_level_edge (edit->level, thing.door).kind]);
      edit->next_tool = "door";
    }
  else if (thing.kind == UQ_THING_SYMBOL)
    {
      uq_values_set (edit->options, uq_option_symbol.key,
                     uq_level_symbol (edit->level, thing.id)->name);
      edit->next_tool = "symbol";
    }
  else if (terrain != UQ_TERRAIN_SOLID)
    {
      uq_values_set (edit->options, uq_option_terrain.key,
                     uq_option_terrain.choices[terrain - UQ_TERRAIN_FLOOR]);
      edit->next_tool = "brush";
    }
  else
    edit->next_tool = "erase";
}

const UqTool uq_tool_eyedropper = {
  .id = "eyedropper",
  .label = N_ ("Eyedropper"),
  .hint = N_ ("Click ground, a door or a symbol to draw more of the same."),
  .shortcut = 'i',
  .apply = pick,
  .preview = uq_gesture_preview_rect,
  .ignores_motion = TRUE,
};
