/* The outline of one area. It is copied to a level of its own, and traced there. */

#include "model/walls/uq-walls.h"

/* A side that is not plain wall gets an opening, so that a curved wall keeps its jambs there. */
static void
isolate_cell (const UqLevel *drawn, UqPoint cell, UqId new_area, UqLevel *alone)
{
  uq_level_set_cell (alone, cell, uq_level_terrain (drawn, cell), new_area);
  UQ_FOR_EACH_DIRECTION (direction)
    {
      UqSide side = { cell, direction };
      UqCell beyond = uq_level_cell (drawn, uq_side_beyond (side));
      gboolean meets_other_floor =
          uq_terrain_is_walled (beyond.terrain) && beyond.area != uq_level_area_id (drawn, cell);

      if (meets_other_floor || uq_level_stored_edge (drawn, side).type != UQ_EDGE_NONE)
        uq_level_set_edge (alone, side, (UqEdge){ .type = UQ_EDGE_OPENING });
    }
}

UqLevel *
uq_walls_isolate_area (const UqLevel *level, UqId area, UqRect window)
{
  const UqLevel *drawn = uq_level_drawn (level);
  UqLevel *alone = uq_level_new ("", window);
  g_autoptr (GPtrArray) figures = uq_store_find_reaching (&drawn->figures, window);
  UqArea record = *uq_level_area (drawn, area);

  /* A low id keeps the new level's store small. */
  record.id = 1;
  uq_level_put_area (alone, &record);
  UQ_FOR_EACH_CELL (cell, window)
    if (uq_level_area_id (drawn, cell) == area)
      isolate_cell (drawn, cell, record.id, alone);
  UQ_FOR_EACH_FOUND (UqFigure, original, figures)
    {
      UqFigure figure = *original;

      figure.id = 0;
      figure.area = record.id;
      if (original->kind == UQ_FIGURE_ROCK
          || (original->kind == UQ_FIGURE_FLOOR && original->area == area))
        uq_store_put (&alone->figures, &figure);
    }
  return alone;
}

UqPath *
uq_walls_trace_area (const UqLevel *level, UqId area, UqRect window)
{
  g_autoptr (UqLevel) alone = uq_walls_isolate_area (level, area, window);
  g_auto (UqWalls) walls = uq_walls_trace (alone, uq_rect_grow (window, 1));

  return uq_path_ref (walls.floor);
}
