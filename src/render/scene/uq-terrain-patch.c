#include "render/scene/uq-terrain-patch.h"

#include "base/geometry/uq-contour.h"
#include "base/geometry/uq-noise.h"

#define ROUGHNESS 0.1

enum
{
  SALT_RIPPLE = 51
};

UqRect
uq_patch_window (const UqScene *scene)
{
  return uq_rect_intersect (uq_rect_grow (scene->region, UQ_WALLS_REACH),
                            uq_rect_grow (scene->level->bounds, 2));
}

guint
uq_patch_terrains_present (const UqScene *scene)
{
  UqRect near = uq_rect_intersect (uq_rect_grow (scene->region, 2), scene->level->bounds);
  guint terrains = 0;

  UQ_FOR_EACH_CELL (cell, near)
    terrains |= 1U << uq_level_terrain (scene->level, cell);
  return terrains;
}

static gboolean
has_terrain (const UqPatch *self, UqPoint cell)
{
  return (int) (self->terrains >> uq_level_terrain (self->scene->level, cell) & 1);
}

static gboolean
is_covered (UqPoint cell, gconstpointer data)
{
  const UqPatch *self = data;
  const UqLevel *level = self->scene->level;

  if (!uq_level_is_solid (level, cell))
    return has_terrain (self, cell);
  UQ_FOR_EACH_DIRECTION (direction)
    {
      UqPoint beside = uq_point_step (cell, direction);
      UqDirection next = uq_direction_turn (direction, 1);

      if (has_terrain (self, beside)
          || (has_terrain (self, uq_point_step (beside, next)) && uq_level_is_solid (level, beside)
              && uq_level_is_solid (level, uq_point_step (cell, next))))
        return TRUE;
    }
  return FALSE;
}

static void
add_clipped (const UqPatch *self, UqLayer layer, UqItemType type, UqPath *path, UqPen pen)
{
  uq_scene_add (self->scene, layer,
                (UqItem){ type, pen, path, { self->clips[0], self->clips[1] } });
}

void
uq_patch_draw (const UqPatch *self, UqLayer layer, UqColor color, UqPen border)
{
  g_autoptr (UqPath) shape =
      uq_contour_smooth (uq_patch_window (self->scene), is_covered, self, ROUGHNESS, 0);

  add_clipped (self, layer, UQ_ITEM_FILL, shape, (UqPen){ color });
  if (border.width > 0)
    add_clipped (self, layer, UQ_ITEM_STROKE, shape, border);
}

static void
add_ripple (UqPath *ripples, UqPoint cell)
{
  UqVector start = uq_vector_add_scaled ((UqVector){ cell.x + 0.26, cell.y + 0.5 },
                                         uq_hash_offset (cell, SALT_RIPPLE + 1), 0.14);

  uq_path_move_to (ripples, start);
  for (int wave = 1; wave <= 2; wave++)
    uq_path_bend_to (ripples, (UqVector){ start.x + 0.24 * wave - 0.12, start.y + 0.13 },
                     (UqVector){ start.x + 0.24 * wave, start.y });
}

void
uq_patch_draw_water (const UqPatch *self)
{
  const UqResolvedStyle *style = self->scene->style;
  UqRect cells = uq_rect_grow (self->scene->region, 1);
  UqPen fine = { uq_color_mix (style->water, style->ink, 0.65), 0.026 };
  /* Where its colour does not set water off, in black and white too, every square has ripples. */
  gboolean is_faint =
      self->terrains == 1U << UQ_TERRAIN_POND || style->water.green == style->floor.green;
  g_autoptr (UqPath) ripples = NULL;

  uq_patch_draw (self, UQ_LAYER_WATER, style->water,
                 (UqPen){ uq_color_mix (style->water, style->ink, 0.85), 0.04 });
  if (self->scene->cell_size < UQ_SHOWS_DETAILS)
    return;
  ripples = uq_contour_smooth (uq_patch_window (self->scene), is_covered, self, ROUGHNESS, 0.13);
  UQ_FOR_EACH_CELL (cell, cells)
    {
      int wet_sides = 0;

      if (!has_terrain (self, cell))
        continue;
      UQ_FOR_EACH_DIRECTION (direction)
        wet_sides += has_terrain (self, uq_point_step (cell, direction));
      if (wet_sides == 0 || (wet_sides >= 2 && (is_faint || uq_hash (cell, SALT_RIPPLE) % 2 == 0)))
        add_ripple (ripples, cell);
    }
  add_clipped (self, UQ_LAYER_WATER, UQ_ITEM_STROKE, ripples, fine);
}
