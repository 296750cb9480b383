#include "base/geometry/uq-router.h"
#include "edit/tools/uq-tool.h"
#include "model/analysis/uq-walking.h"

#include <math.h>

static int
price_step (UqSide side, gconstpointer walking)
{
  return uq_walking_passes (side, walking) ? 1 : UQ_ROUTE_BLOCKED;
}

static GArray *
find_way (const UqLevel *level, UqPoint from, UqPoint to)
{
  g_autoptr (UqRouter) router = uq_router_new (level->bounds);
  g_auto (UqWalking) walking = uq_walking_new (level);

  if (uq_level_is_solid (level, from) || uq_level_is_solid (level, to))
    return NULL;
  return uq_router_find (
      router, &(UqRouteQuery){ from, price_step, NULL, &walking, .target = to, .pull = 1 });
}

static void
measure (const UqGesture *gesture, UqEdit *edit)
{
  const UqMap *map = edit->map;
  UqPoint from = uq_vector_cell (uq_gesture_first (gesture));
  UqPoint to = uq_vector_cell (uq_gesture_last (gesture));
  g_autoptr (GArray) way = find_way (edit->level, from, to);
  g_autofree char *straight = uq_map_format_length (
      map, round (10 * map->scale * hypot (to.x - from.x, to.y - from.y)) / 10 / map->scale);
  g_autofree char *walking = way != NULL ? uq_map_format_length (map, way->len) : NULL;

  edit->trace = uq_path_new ();
  uq_path_add_line (edit->trace, uq_cell_middle (to), uq_cell_middle (from));
  if (way == NULL)
    {
      edit->reading = g_strdup_printf (_ ("%s straight, no way to walk"), straight);
      return;
    }
  edit->reading = g_strdup_printf (_ ("%s straight, %s walking"), straight, walking);
  UQ_FOR_EACH_IN (UqSide, side, way)
    uq_path_line_to (edit->trace, uq_cell_middle (uq_side_beyond (*side)));
}

static UqPath *
preview (const UqGesture *gesture, const UqLevel *level)
{
  UqPath *path = uq_path_new ();

  uq_path_add_circle (path, uq_cell_middle (uq_vector_cell (uq_gesture_last (gesture))), 0.2);
  return path;
}

const UqTool uq_tool_ruler = {
  "ruler", N_ ("Ruler"), N_ ("Drag between two squares for the straight and the walking distance."),
  'u',     NULL,         measure,
  preview
};
