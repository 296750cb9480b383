
#include "edit/tools/uq-tool.h"
#include "model/analysis/uq-walking.h"

#include <math.h>

/* The radius of the circle that marks the cell under the pointer, in cells. */
#define PREVIEW_RADIUS 0.2

/* Returns the straight distance in cells, rounded to a tenth of the map's unit of length. */
static double
straight_distance (const UqMap *map, UqPoint from, UqPoint to)
{
  double cells = hypot (to.x - from.x, to.y - from.y);
  double tenths = round (10 * map->scale * cells);

  return tenths / 10 / map->scale;
}

static void
measure (const UqGesture *gesture, UqEdit *edit)
{
  const UqMap *map = edit->map;
  UqPoint from = uq_vector_cell (uq_gesture_first (gesture));
  UqPoint to = uq_vector_cell (uq_gesture_last (gesture));
  g_auto (UqWalking) walker = uq_walking_new (edit->level);
  int steps = 0;
  g_autoptr (GArray) way = uq_walking_find_way (&walker, from, to, &steps);
  g_autofree char *straight = uq_map_format_length (map, straight_distance (map, from, to));
  g_autofree char *walking = way != NULL ? uq_map_format_length (map, steps) : NULL;

  edit->trace = uq_path_new ();
  uq_path_add_line (edit->trace, uq_cell_middle (to), uq_cell_middle (from));
  if (way == NULL)
    {
      edit->reading = g_strdup_printf (_ ("%s straight, no way to walk"), straight);
      return;
    }
  edit->reading = g_strdup_printf (_ ("%s straight, %s walking"), straight, walking);
  UQ_FOR_EACH_IN (UqPoint, cell, way)
    uq_path_line_to (edit->trace, uq_cell_middle (*cell));
}

static UqPath *
preview (const UqGesture *gesture, const UqLevel *level)
{
  UqPoint cell = uq_vector_cell (uq_gesture_last (gesture));
  UqPath *path = uq_path_new ();

  uq_path_add_circle (path, uq_cell_middle (cell), PREVIEW_RADIUS);
  return path;
}

const UqTool uq_tool_ruler = {
  .id = "ruler",
  .label = N_ ("Ruler"),
  .hint = N_ ("Drag between two squares for the straight and the walking distance."),
  .shortcut = 'u',
  .apply = measure,
  .preview = preview,
};
