#include "edit/selection/uq-figure-properties.h"
#include "edit/tools/uq-tool.h"
#include "model/figures/uq-flat.h"

static const char *const tools_of_figures[UQ_N_FIGURE_KINDS] = {
  [UQ_FIGURE_ROAD] = "road",      [UQ_FIGURE_SUNKEN] = "height", [UQ_FIGURE_DAIS] = "height",
  [UQ_FIGURE_GALLERY] = "height", [UQ_FIGURE_WATER] = "river",   [UQ_FIGURE_CHASM] = "chasm",
  [UQ_FIGURE_BRIDGE] = "bridge",  [UQ_FIGURE_PEN] = "pen",
};

static void
pick (const UqGesture *gesture, UqEdit *edit)
{
  UqThing thing = uq_thing_at (edit->level, uq_gesture_first (gesture));
  g_autoptr (UqLevel) flat = uq_flat_new (edit->level);
  UqFigureKind kind = thing.kind == UQ_THING_FIGURE ? uq_level_figure (edit->level, thing.id)->kind
                                                    : UQ_FIGURE_FLOOR;
  UqTerrain terrain = uq_level_terrain (flat, uq_vector_cell (uq_gesture_first (gesture)));

  if (thing.kind == UQ_THING_DOOR)
    {
      uq_values_set (edit->options, uq_option_door_kind.key,
                     uq_door_kind_ids[uq_level_edge (edit->level, thing.door).kind]);
      edit->next_tool = "door";
    }
  else if (thing.kind == UQ_THING_PORTAL)
    {
      uq_values_set (edit->options, uq_option_door_kind.key,
                     uq_door_kind_ids[uq_level_portal (edit->level, thing.id)->kind]);
      edit->next_tool = "door";
    }
  else if (kind >= UQ_FIGURE_WALL && kind <= UQ_FIGURE_BROKEN_WALL)
    {
      uq_values_set (edit->options, uq_option_line_kind.key, uq_figure_kind_ids[kind]);
      edit->next_tool = "barrier";
    }
  else if (tools_of_figures[kind] != NULL)
    edit->next_tool = tools_of_figures[kind];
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
