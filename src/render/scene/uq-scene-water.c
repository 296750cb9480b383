/* Water and pits underground. */

#include "base/geometry/uq-contour.h"
#include "render/scene/uq-terrain-patch.h"

/* Where water may show: a shore can lap onto the next cell, but never through a wall. */
static gboolean
can_be_wet (UqPoint cell, gconstpointer data)
{
  const UqLevel *level = data;

  if (uq_level_is_solid (level, cell) || uq_level_terrain (level, cell) == UQ_TERRAIN_WATER)
    return TRUE;
  UQ_FOR_EACH_DIRECTION (direction)
    {
      UqSide side = { cell, direction };
      UqSide onwards = { uq_side_beyond (side), uq_direction_turn (direction, 1) };

      if (uq_level_edge (level, side).type == UQ_EDGE_NONE
          && (uq_level_terrain (level, onwards.cell) == UQ_TERRAIN_WATER
              || (uq_level_edge (level, onwards).type == UQ_EDGE_NONE
                  && uq_level_terrain (level, uq_side_beyond (onwards)) == UQ_TERRAIN_WATER)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_pit (UqPoint cell, gconstpointer level)
{
  return uq_level_terrain (level, cell) == UQ_TERRAIN_PIT;
}

static void
add_pits (UqScene *self)
{
  const UqResolvedStyle *style = self->style;
  g_autoptr (UqPath) rim = uq_contour_square (uq_patch_window (self), is_pit, self->level);

  uq_scene_add (self, UQ_LAYER_DETAILS,
                (UqItem){ UQ_ITEM_FILL,
                          { uq_color_mix (style->floor, style->ink, 0.8) },
                          rim,
                          { self->walls.floor } });
  uq_scene_add (self, UQ_LAYER_DETAILS,
                (UqItem){ UQ_ITEM_STROKE,
                          { uq_color_mix (style->floor, style->ink, 0.35), 0.36, UQ_CAP_SQUARE },
                          rim,
                          { self->walls.floor, rim } });
  uq_scene_add (
      self, UQ_LAYER_DETAILS,
      (UqItem){ UQ_ITEM_STROKE, { style->ink, 0.05, UQ_CAP_SQUARE }, rim, { self->walls.floor } });
}

void
uq_scene_add_water (UqScene *self)
{
  guint present = uq_patch_terrains_present (self);

  if ((present & 1U << UQ_TERRAIN_WATER) != 0)
    {
      g_autoptr (UqPath) reach =
          uq_contour_square (uq_patch_window (self), can_be_wet, self->level);

      uq_patch_draw_water (
          &(UqPatch){ self, 1U << UQ_TERRAIN_WATER, { self->walls.floor, reach } });
    }
  if ((present & 1U << UQ_TERRAIN_PIT) != 0)
    add_pits (self);
}
