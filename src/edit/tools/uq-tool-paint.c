/* The tools that paint cells. They differ only in which. */

#include "base/geometry/uq-noise.h"
#include "edit/tools/uq-tool.h"
#include "model/walls/uq-shape.h"

#include <math.h>

/* The choices are in the order of UqTerrain, from floor on. */
const UqOption uq_option_terrain = {
  "terrain",
  N_ ("Paint"),
  N_ ("What is painted"),
  UQ_OPTION_CHOICE,
  "floor",
  .choices = (const char *const[]){ "floor", "water", "pit", "grass", "long-grass", "flowers",
                                    "tree", "rock", "pond", "sand", NULL },
  .choice_labels = (const char *const[]){ N_ ("Floor"), N_ ("Water"), N_ ("Pit"), N_ ("Grass"),
                                          N_ ("Long grass"), N_ ("Flowers"), N_ ("Tree"),
                                          N_ ("Rock"), N_ ("Pond"), N_ ("Sand"), NULL },
};
static const UqOption size_option = {
  "brush", N_ ("Size"), N_ ("Squares along each side of the brush"), UQ_OPTION_INTEGER, "1", 1, 15
};
static const UqOption cave_size_option = {
  "cave-brush", N_ ("Size"), N_ ("Squares across the brush"), UQ_OPTION_INTEGER, "3", 1, 15
};
static const UqOption shape_option = {
  "shape",
  N_ ("Shape"),
  N_ ("The shape that is painted"),
  UQ_OPTION_CHOICE,
  "square",
  .choices = (const char *const[]){ "square", "round", "octagon", NULL },
  .choice_labels = (const char *const[]){ N_ ("Rectangle"), N_ ("Round"), N_ ("Octagon"), NULL },
};
static const UqOption *const brush_options[] = { &uq_option_terrain, &size_option, NULL };

static GArray *
cells_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (UqPoint));
}

static UqTerrain
chosen_terrain (const UqGesture *gesture)
{
  return UQ_TERRAIN_FLOOR + uq_option_choice (&uq_option_terrain, gesture->options);
}

/* Outdoors, water is a pond. Erasing water or a pit leaves the ground that was under it. */
static UqTerrain
terrain_for (UqTerrain chosen, gboolean erases, UqTerrain old)
{
  gboolean is_water = chosen == UQ_TERRAIN_WATER || chosen == UQ_TERRAIN_POND;

  if (!erases)
    return is_water && uq_terrain_is_outdoor (old) ? UQ_TERRAIN_POND : chosen;
  if (is_water)
    return old == UQ_TERRAIN_WATER  ? UQ_TERRAIN_FLOOR
           : old == UQ_TERRAIN_POND ? UQ_TERRAIN_GRASS
                                    : old;
  if (chosen == UQ_TERRAIN_PIT)
    return old == UQ_TERRAIN_PIT ? UQ_TERRAIN_FLOOR : old;
  return UQ_TERRAIN_SOLID;
}

static void
paint (const UqGesture *gesture, UqLevel *level, const GArray *cells)
{
  UqTerrain chosen = chosen_terrain (gesture);
  GArray *batches[UQ_N_TERRAINS];

  for (UqTerrain terrain = 0; terrain < UQ_N_TERRAINS; terrain++)
    batches[terrain] = cells_new ();
  UQ_FOR_EACH_IN (UqPoint, cell, cells)
    g_array_append_vals (
        batches[terrain_for (chosen, gesture->is_secondary, uq_level_terrain (level, *cell))], cell,
        1);
  for (UqTerrain terrain = 0; terrain < UQ_N_TERRAINS; terrain++)
    {
      if (batches[terrain]->len > 0)
        uq_draw_terrain (level, batches[terrain], terrain);
      g_array_unref (batches[terrain]);
    }
}

static UqRect
dab_at (UqVector position, int size)
{
  UqPoint corner =
      uq_vector_cell (uq_vector_add_scaled (position, (UqVector){ 1, 1 }, -(size - 1) / 2.0));

  return (UqRect){ corner.x, corner.y, size, size };
}

/* A ragged disc, which always has the middle so that a stroke stays in one piece. */
static gboolean
is_in_cave_dab (UqRect dab, UqPoint cell)
{
  enum
  {
    SALT = 71
  };

  return uq_point_equal (cell, uq_rect_center (dab))
         || hypot (cell.x + 0.5 - dab.x - dab.width / 2.0, cell.y + 0.5 - dab.y - dab.height / 2.0)
                < dab.width * (0.32 + 0.3 * uq_noise (cell, 2, SALT) / UQ_NOISE_RANGE);
}

/* The window merges pointer motion, so a stroke is drawn from each point to the next. */
static GArray *
list_stroke (const UqVector *points, guint count, int size, gboolean is_ragged)
{
  g_autoptr (GArray) corners = cells_new ();
  GArray *cells = cells_new ();
  UqPoint last = { 0 };

  for (guint i = 0; i < count; i++)
    {
      UqPoint corner = { dab_at (points[i], size).x, dab_at (points[i], size).y };

      if (i == 0)
        g_array_append_val (corners, corner);
      else
        uq_line_append (corners, last, corner);
      last = corner;
    }
  UQ_FOR_EACH_IN (UqPoint, corner, corners)
    {
      UqRect dab = { corner->x, corner->y, size, size };

      UQ_FOR_EACH_CELL (cell, dab)
        if (!is_ragged || is_in_cave_dab (dab, cell))
          g_array_append_val (cells, cell);
    }
  return cells;
}

static GArray *
list_brushed (const UqGesture *gesture, const UqOption *size)
{
  return list_stroke (&g_array_index (gesture->points, UqVector, 0), gesture->points->len,
                      uq_option_integer (size, gesture->options), size == &cave_size_option);
}

static void
brush (const UqGesture *gesture, UqEdit *edit)
{
  g_autoptr (GArray) cells = list_brushed (gesture, &size_option);

  paint (gesture, edit->level, cells);
}

static void
erase (const UqGesture *gesture, UqEdit *edit)
{
  g_autoptr (GArray) cells = list_brushed (gesture, &size_option);

  uq_draw_terrain (edit->level, cells, UQ_TERRAIN_SOLID);
}

static void
draw_line (const UqGesture *gesture, UqEdit *edit)
{
  g_autoptr (GArray) cells =
      list_stroke ((const UqVector[]){ uq_gesture_first (gesture), uq_gesture_last (gesture) }, 2,
                   uq_option_integer (&size_option, gesture->options), FALSE);

  paint (gesture, edit->level, cells);
}

static void
draw_shape (const UqGesture *gesture, UqEdit *edit)
{
  UqShape shape = { uq_option_choice (&shape_option, gesture->options), uq_gesture_rect (gesture) };
  g_autoptr (GArray) cells = cells_new ();

  if (!uq_level_bounds_are_valid (shape.frame))
    return;
  UQ_FOR_EACH_CELL (cell, shape.frame)
    if (uq_shape_covers (shape, cell))
      g_array_append_val (cells, cell);
  paint (gesture, edit->level, cells);
}

/* New floor joins the first cave that the stroke touches, or becomes a cave of its own. */
static void
dig_cave (const UqGesture *gesture, UqEdit *edit)
{
  g_autoptr (GArray) cells = list_brushed (gesture, &cave_size_option);
  UqLevel *level = edit->level;
  UqId cave = 0;

  if (!gesture->is_secondary && uq_terrain_is_walled (chosen_terrain (gesture)))
    {
      UQ_FOR_EACH_IN (UqPoint, cell, cells)
        if (cave == 0 && uq_level_area_at (level, *cell) != NULL
            && uq_level_area_at (level, *cell)->outline == UQ_OUTLINE_CAVE)
          cave = uq_level_area_id (level, *cell);
      UQ_FOR_EACH_IN (UqPoint, cell, cells)
        if (uq_level_is_solid (level, *cell) && uq_level_include (level, uq_rect_of_cell (*cell)))
          {
            cave =
                cave != 0 ? cave : uq_draw_add_room_record (level, UQ_OUTLINE_CAVE, (UqRect){ 0 });
            uq_level_set_cell (level, *cell, UQ_TERRAIN_FLOOR, cave);
          }
    }
  paint (gesture, level, cells);
}

static gboolean
has_same_terrain (UqSide side, gconstpointer level)
{
  return uq_level_terrain (level, uq_side_beyond (side)) == uq_level_terrain (level, side.cell)
         && uq_level_edge (level, side).type == UQ_EDGE_NONE
         && uq_level_room_at (level, uq_side_beyond (side)) == uq_level_room_at (level, side.cell);
}

static void
fill (const UqGesture *gesture, UqEdit *edit)
{
  g_autoptr (UqCells) cells = uq_cells_new (edit->level->bounds);

  uq_cells_flood (cells, uq_vector_cell (uq_gesture_first (gesture)), has_same_terrain, edit->level,
                  G_MAXUINT);
  paint (gesture, edit->level, cells->list);
}

static UqPath *
preview_brush (const UqGesture *gesture, const UqLevel *level)
{
  UqPath *path = uq_path_new ();

  uq_path_add_rect (
      path, dab_at (uq_gesture_last (gesture), uq_option_integer (&size_option, gesture->options)));
  return path;
}

static UqPath *
preview_cave (const UqGesture *gesture, const UqLevel *level)
{
  UqRect dab =
      dab_at (uq_gesture_last (gesture), uq_option_integer (&cave_size_option, gesture->options));
  UqPath *path = uq_path_new ();

  uq_path_add_circle (path, (UqVector){ dab.x + dab.width / 2.0, dab.y + dab.height / 2.0 },
                      dab.width / 2.0);
  return path;
}

const UqTool uq_tool_brush = {
  "brush", N_ ("Brush"), N_ ("Drag to paint. The right button erases."), 'b', brush_options,
  brush,   preview_brush
};
const UqTool uq_tool_erase = {
  "erase", N_ ("Erase"), N_ ("Drag to turn squares back into solid rock."), 'e', brush_options + 1,
  erase,   preview_brush
};
const UqTool uq_tool_line = {
  "line",        N_ ("Line"),       N_ ("Drag to paint a straight line. The right button erases."),
  'n',           brush_options,     draw_line,
  preview_brush, .shows_size = TRUE
};
const UqTool uq_tool_shape = {
  "shape",
  N_ ("Shape"),
  N_ ("Drag to paint a rectangle, an oval or an octagon. The right button erases."),
  'o',
  (const UqOption *const[]){ &uq_option_terrain, &shape_option, NULL },
  draw_shape,
  uq_gesture_preview_rect,
  .shows_size = TRUE
};
const UqTool uq_tool_cave = { "cave",
                              N_ ("Cave Brush"),
                              N_ ("Drag to dig a cave with rough walls. The right button erases."),
                              'k',
                              (const UqOption *const[]){ &uq_option_terrain, &cave_size_option,
                                                         NULL },
                              dig_cave,
                              preview_cave };
const UqTool uq_tool_fill = {
  "fill",
  N_ ("Fill"),
  N_ ("Click to fill like ground, up to walls and doorways. The right button erases."),
  'g',
  (const UqOption *const[]){ &uq_option_terrain, NULL },
  fill,
  uq_gesture_preview_rect,
  .ignores_motion = TRUE
};
