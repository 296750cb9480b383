/* The tools that paint cells. They differ mainly in how they choose the cells. */

#include "base/geometry/uq-noise.h"
#include "edit/figures/uq-draw-figure.h"
#include "edit/tools/uq-tool.h"
#include "model/analysis/uq-survey.h"
#include "model/figures/uq-flat.h"
#include "model/walls/uq-shape.h"
#include "model/walls/uq-walls.h"

#include <math.h>

/* The radius of the cave brush varies from cell to cell. These are fractions of its width. */
#define CAVE_MIN_RADIUS 0.32
#define CAVE_RADIUS_RANGE 0.3

enum
{
  CAVE_NOISE_SCALE = 2, /* in cells */
  CAVE_NOISE_SALT = 71
};

/* The choices are in the order of UqTerrain, from floor on. */
const UqOption uq_option_terrain = {
  .key = "terrain",
  .label = N_ ("Paint"),
  .help = N_ ("What is painted"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "floor",
  .choices = (const char *const[]){ "floor", "water", "pit", "grass", "long-grass", "flowers",
                                    "tree", "rock", "pond", "sand", NULL },
  .choice_labels = (const char *const[]){ N_ ("Floor"), N_ ("Water"), N_ ("Pit"), N_ ("Grass"),
                                          N_ ("Long grass"), N_ ("Flowers"), N_ ("Tree"),
                                          N_ ("Rock"), N_ ("Pond"), N_ ("Sand"), NULL },
};

static const UqOption size_option = {
  .key = "brush",
  .label = N_ ("Size"),
  .help = N_ ("Squares along each side of the brush"),
  .type = UQ_OPTION_INTEGER,
  .default_text = "1",
  .min = 1,
  .max = 15,
};

static const UqOption cave_size_option = {
  .key = "cave-brush",
  .label = N_ ("Size"),
  .help = N_ ("Squares across the brush"),
  .type = UQ_OPTION_INTEGER,
  .default_text = "3",
  .min = 1,
  .max = 15,
};

static const UqOption shape_option = {
  .key = "shape",
  .label = N_ ("Shape"),
  .help = N_ ("The shape that is painted"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "square",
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
  if (is_water && old == UQ_TERRAIN_WATER)
    return UQ_TERRAIN_FLOOR;
  if (is_water && old == UQ_TERRAIN_POND)
    return UQ_TERRAIN_GRASS;
  if (is_water)
    return old;
  if (chosen == UQ_TERRAIN_PIT)
    return old == UQ_TERRAIN_PIT ? UQ_TERRAIN_FLOOR : old;
  return UQ_TERRAIN_SOLID;
}

/* Cells may get different terrains, so they are sorted into a batch for each and drawn by batch. */
static void
paint (const UqGesture *gesture, UqLevel *level, const GArray *cells)
{
  UqTerrain chosen = chosen_terrain (gesture);
  GArray *batches[UQ_N_TERRAINS];

  for (UqTerrain terrain = 0; terrain < UQ_N_TERRAINS; terrain++)
    batches[terrain] = cells_new ();
  UQ_FOR_EACH_IN (UqPoint, cell, cells)
    {
      UqTerrain old = uq_level_terrain (level, *cell);
      UqTerrain terrain = terrain_for (chosen, gesture->is_secondary, old);

      g_array_append_vals (batches[terrain], cell, 1);
    }
  for (UqTerrain terrain = 0; terrain < UQ_N_TERRAINS; terrain++)
    {
      if (batches[terrain]->len > 0)
        uq_draw_terrain (level, batches[terrain], terrain);
      g_array_unref (batches[terrain]);
    }
}

/* Returns the dab at @position: the square of cells that a brush of @size covers there. */
static UqRect
dab_at (UqVector position, int size)
{
  UqPoint corner =
      uq_vector_cell (uq_vector_add_scaled (position, (UqVector){ 1, 1 }, -(size - 1) / 2.0));

  return (UqRect){ corner.x, corner.y, size, size };
}

/* A dab of the cave brush is a ragged disc. It always includes its middle cell, so that a stroke
 * stays in one piece. */
static gboolean
is_in_cave_dab (UqRect dab, UqPoint cell)
{
  double dx = cell.x + 0.5 - dab.x - dab.width / 2.0;
  double dy = cell.y + 0.5 - dab.y - dab.height / 2.0;
  double extra_radius;

  if (uq_point_equal (cell, uq_rect_center (dab)))
    return TRUE;
  extra_radius =
      CAVE_RADIUS_RANGE * uq_noise (cell, CAVE_NOISE_SCALE, CAVE_NOISE_SALT) / UQ_NOISE_RANGE;
  return hypot (dx, dy) < dab.width * (CAVE_MIN_RADIUS + extra_radius);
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
      UqRect dab = dab_at (points[i], size);
      UqPoint corner = { dab.x, dab.y };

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
list_brushed (const UqGesture *gesture, const UqOption *option)
{
  const UqVector *points = &g_array_index (gesture->points, UqVector, 0);
  int size = uq_option_integer (option, gesture->options);
  gboolean is_ragged = option == &cave_size_option;

  return list_stroke (points, gesture->points->len, size, is_ragged);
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
  const UqVector ends[] = { uq_gesture_first (gesture), uq_gesture_last (gesture) };
  int size = uq_option_integer (&size_option, gesture->options);
  g_autoptr (GArray) cells = list_stroke (ends, G_N_ELEMENTS (ends), size, FALSE);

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

/* Returns the first cave that has one of @cells, or 0. */
static UqId
find_cave (const UqLevel *level, const GArray *cells)
{
  UQ_FOR_EACH_IN (UqPoint, cell, cells)
    {
      const UqArea *area = uq_level_area_at (level, *cell);

      if (area != NULL && area->outline == UQ_OUTLINE_CAVE)
        return area->id;
    }
  return 0;
}

/* New floor joins the first cave that the stroke touches, or becomes a cave of its own. */
static void
add_cave_floor (UqLevel *level, const GArray *cells)
{
  UqId cave = find_cave (level, cells);

  UQ_FOR_EACH_IN (UqPoint, cell, cells)
    if (uq_level_is_solid (level, *cell) && uq_level_include (level, uq_rect_of_cell (*cell)))
      {
        if (cave == 0)
          cave = uq_draw_add_room_record (level, UQ_OUTLINE_CAVE, (UqRect){ 0 });
        uq_level_set_cell (level, *cell, UQ_TERRAIN_FLOOR, cave);
      }
}

static void
dig_cave (const UqGesture *gesture, UqEdit *edit)
{
  g_autoptr (GArray) cells = list_brushed (gesture, &cave_size_option);

  if (!gesture->is_secondary && uq_terrain_is_walled (chosen_terrain (gesture)))
    add_cave_floor (edit->level, cells);
  paint (gesture, edit->level, cells);
}

static gboolean
has_same_terrain (UqSide side, gconstpointer level)
{
  return uq_level_terrain (level, uq_side_beyond (side)) == uq_level_terrain (level, side.cell)
         && uq_level_edge (level, side).type == UQ_EDGE_NONE
         && uq_level_room_at (level, uq_side_beyond (side)) == uq_level_room_at (level, side.cell);
}

/* A room that is a figure is filled with a figure, since cells would stick out of its walls. */
static void
fill_shaped_area (const UqGesture *gesture, UqLevel *level, const UqLevel *flat, UqId area)
{
  UqTerrain terrain = chosen_terrain (gesture);
  UqFigure filling = { .kind = terrain == UQ_TERRAIN_PIT ? UQ_FIGURE_CHASM : UQ_FIGURE_WATER,
                       .area = area,
                       .is_closed = TRUE };
  g_autoptr (UqPath) floor =
      uq_walls_trace_area (level, area, uq_rect_grow (uq_survey_measure_area (flat, area), 2));
  g_autoptr (UqPolyline) outline = uq_draw_merge_loops (floor);
  g_autoptr (GArray) vertices = uq_vertices_of_line (outline);
  const UqFigure *under = uq_figure_at (level, uq_gesture_first (gesture));

  if (terrain == UQ_TERRAIN_FLOOR || gesture->is_secondary)
    {
      if (under != NULL && (under->kind == UQ_FIGURE_WATER || under->kind == UQ_FIGURE_CHASM))
        uq_store_remove (&level->figures, under->id);
    }
  else if (vertices->len > 0 && (uq_terrain_is_walled (terrain) || terrain == UQ_TERRAIN_POND))
    uq_level_put_figure (level, filling, vertices);
}

static void
fill (const UqGesture *gesture, UqEdit *edit)
{
  g_autoptr (UqLevel) flat = uq_flat_new (edit->level);
  g_autoptr (UqCells) cells = uq_cells_new (edit->level->bounds);
  UqPoint start = uq_vector_cell (uq_gesture_first (gesture));

  if (uq_flat_is_covered (flat, start) && uq_level_area_id (flat, start) != 0)
    {
      fill_shaped_area (gesture, edit->level, flat, uq_level_area_id (flat, start));
      return;
    }
  uq_cells_flood (cells, start, has_same_terrain, edit->level, G_MAXUINT);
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

  uq_path_add_circle (path, uq_rect_middle (dab), dab.width / 2.0);
  return path;
}

const UqTool uq_tool_brush = {
  .id = "brush",
  .label = N_ ("Brush"),
  .hint = N_ ("Drag to paint. The right button erases."),
  .shortcut = 'b',
  .options = brush_options,
  .apply = brush,
  .preview = preview_brush,
};

const UqTool uq_tool_erase = {
  .id = "erase",
  .label = N_ ("Erase"),
  .hint = N_ ("Drag to turn squares back into solid rock."),
  .shortcut = 'e',
  .options = (const UqOption *const[]){ &size_option, NULL },
  .apply = erase,
  .preview = preview_brush,
};

const UqTool uq_tool_line = {
  .id = "line",
  .label = N_ ("Line"),
  .hint = N_ ("Drag to paint a straight line. The right button erases."),
  .shortcut = 'n',
  .group = &uq_tool_brush,
  .options = brush_options,
  .apply = draw_line,
  .preview = preview_brush,
  .shows_size = TRUE,
};

const UqTool uq_tool_shape = {
  .id = "shape",
  .label = N_ ("Shape"),
  .hint = N_ ("Drag to paint a rectangle, an oval or an octagon. The right button erases."),
  .shortcut = 'o',
  .group = &uq_tool_brush,
  .options = (const UqOption *const[]){ &uq_option_terrain, &shape_option, NULL },
  .apply = draw_shape,
  .preview = uq_gesture_preview_rect,
  .shows_size = TRUE,
};

const UqTool uq_tool_cave = {
  .id = "cave",
  .label = N_ ("Cave Brush"),
  .hint = N_ ("Drag to dig a cave with rough walls. The right button erases."),
  .shortcut = 'k',
  .options = (const UqOption *const[]){ &uq_option_terrain, &cave_size_option, NULL },
  .apply = dig_cave,
  .preview = preview_cave,
};

const UqTool uq_tool_fill = {
  .id = "fill",
  .label = N_ ("Fill"),
  .hint = N_ ("Click to fill like ground, up to walls and doorways. The right button erases."),
  .shortcut = 'g',
  .options = (const UqOption *const[]){ &uq_option_terrain, NULL },
  .apply = fill,
  .preview = uq_gesture_preview_rect,
  .ignores_motion = TRUE,
};
