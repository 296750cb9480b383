/* A grid of hexagons with flat tops. Their middles are one cell apart. */

#include "render/scene/uq-scene.h"

#define SIDE 0.57735026918962576 /* in cells */
#define COLUMN_PITCH (1.5 * SIDE)

/* The rest of a hexagon's sides belong to its neighbours. */
static void
add_upper_sides (UqPath *path, UqVector middle)
{
  static const UqVector corners[] = {
    { -SIDE, 0 }, { -SIDE / 2, -0.5 }, { SIDE / 2, -0.5 }, { SIDE, 0 }
  };

  for (guint i = 1; i < G_N_ELEMENTS (corners); i++)
    uq_path_add_line (path, uq_vector_add (middle, corners[i - 1]),
                      uq_vector_add (middle, corners[i]));
}

void
uq_scene_add_hexes (UqScene *self, UqPen pen)
{
  UqRect near =
      uq_rect_grow (uq_rect_intersect (self->region, uq_rect_grow (self->level->bounds, 1)), 1);
  UqRect hexes = { (int) floor (near.x / COLUMN_PITCH), near.y,
                   (int) ceil (near.width / COLUMN_PITCH) + 1, near.height };
  g_autoptr (UqPath) path = uq_path_new ();

  UQ_FOR_EACH_CELL (hex, hexes)
    add_upper_sides (path, (UqVector){ hex.x * COLUMN_PITCH, hex.y + (hex.x & 1) / 2.0 });
  uq_scene_stroke_on_ground (self, UQ_LAYER_GRID, path, pen);
}
