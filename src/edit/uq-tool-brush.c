/* The four tools that paint cells. */

#include "edit/uq-tool.h"

static const UqOption size_option = {
  "brush", N_ ("Brush"), N_ ("Squares along each side of the brush"), UQ_OPTION_INTEGER, "1", 1, 15
};
static const UqOption terrain_option = {
  "terrain",
  N_ ("Terrain"),
  N_ ("What the brush paints"),
  UQ_OPTION_CHOICE,
  "grass",
  .choices = (const char *const[]){ "grass", "long-grass", "flowers", "tree", "rock", "water",
                                    "sand", NULL },
  .choice_labels =
      (const char *const[]){ N_ ("Grass"), N_ ("Long grass"), N_ ("Flowers"), N_ ("Tree"),
                             N_ ("Rock"), N_ ("Water"), N_ ("Sand"), NULL },
};
static const UqOption *const brush_options[] = { &size_option, NULL };

/* The cell at the brush's top left. */
static UqPoint
brush_corner (UqVector position, int size)
{
  return uq_vector_cell (uq_vector_add (position, (UqVector){ 1, 1 }, -(size - 1) / 2.0));
}

/* The window merges pointer motion, so the stroke is drawn from each point to the next. */
static GArray *
list_cells (const UqGesture *gesture)
{
  int size = uq_option_integer (&size_option, gesture->options);
  UqPoint last = brush_corner (uq_gesture_first (gesture), size);
  g_autoptr (GArray) corners = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (UqPoint));

  g_array_append_val (corners, last);
  UQ_FOR_EACH_IN (UqVector, point, gesture->points)
    {
      uq_line_append (corners, last, brush_corner (*point, size));
      last = brush_corner (*point, size);
    }
  UQ_FOR_EACH_IN (UqPoint, corner, corners)
    {
      UqRect dab = { corner->x, corner->y, size, size };

      UQ_FOR_EACH_CELL (cell, dab)
        g_array_append_val (cells, cell);
    }
  return cells;
}

static void
paint (const UqGesture *gesture, UqLevel *level, UqTerrain terrain)
{
  g_autoptr (GArray) cells = list_cells (gesture);

  uq_level_paint (level, cells, terrain);
}

static void
paint_floor (const UqGesture *gesture, UqLevel *level, UqSelection *selection)
{
  paint (gesture, level, gesture->is_secondary ? UQ_TERRAIN_SOLID : UQ_TERRAIN_FLOOR);
}

static void
paint_terrain (const UqGesture *gesture, UqLevel *level, UqSelection *selection)
{
  paint (gesture, level,
         gesture->is_secondary
             ? UQ_TERRAIN_SOLID
             : UQ_TERRAIN_GRASS + uq_option_choice (&terrain_option, gesture->options));
}

static void
paint_rock (const UqGesture *gesture, UqLevel *level, UqSelection *selection)
{
  paint (gesture, level, UQ_TERRAIN_SOLID);
}

/* Outdoors, water is a pond on grass; indoors, it lies on floor. */
static void
paint_water (const UqGesture *gesture, UqLevel *level, UqSelection *selection)
{
  g_autoptr (GArray) cells = list_cells (gesture);
  g_autoptr (GArray) indoors = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  g_autoptr (GArray) outdoors = g_array_new (FALSE, FALSE, sizeof (UqPoint));

  UQ_FOR_EACH_IN (UqPoint, cell, cells)
    {
      UqTerrain terrain = uq_level_terrain (level, *cell);

      if (!gesture->is_secondary || terrain == UQ_TERRAIN_WATER || terrain == UQ_TERRAIN_POND)
        g_array_append_vals (uq_terrain_is_outdoor (terrain) ? outdoors : indoors, cell, 1);
    }
  uq_level_paint (level, indoors, gesture->is_secondary ? UQ_TERRAIN_FLOOR : UQ_TERRAIN_WATER);
  uq_level_paint (level, outdoors, gesture->is_secondary ? UQ_TERRAIN_GRASS : UQ_TERRAIN_POND);
}

static UqPath *
preview (const UqGesture *gesture, const UqLevel *level)
{
  int size = uq_option_integer (&size_option, gesture->options);
  UqPoint corner = brush_corner (uq_gesture_last (gesture), size);
  UqPath *path = uq_path_new ();

  uq_path_add_rect (path, (UqRect){ corner.x, corner.y, size, size });
  return path;
}

const UqTool uq_tool_floor = {
  "floor", N_ ("Floor"),  N_ ("Drag to paint floor. The right button erases."),
  'f',     brush_options, paint_floor,
  preview
};
const UqTool uq_tool_water = {
  "water",     N_ ("Water"), N_ ("Drag to flood. The right button drains."), 'w', brush_options,
  paint_water, preview
};
const UqTool uq_tool_terrain = { "terrain",
                                 N_ ("Outdoors"),
                                 N_ ("Drag to paint outdoor terrain. The right button erases."),
                                 't',
                                 (const UqOption *const[]){ &terrain_option, &size_option, NULL },
                                 paint_terrain,
                                 preview };
const UqTool uq_tool_erase = {
  "erase",    N_ ("Erase"), N_ ("Drag to turn squares back into solid rock."), 'e', brush_options,
  paint_rock, preview
};
