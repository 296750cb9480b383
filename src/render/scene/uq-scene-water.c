/* Water and pits underground. */

#include "base/geometry/uq-contour.h"
#include "render/scene/uq-terrain-patch.h"

/* A pit is dark, with a lighter ledge inside its rim. Widths are in cells. */
#define PIT_INK_SHARE 0.8
#define LEDGE_INK_SHARE 0.35
#define LEDGE_WIDTH 0.18
#define RIM_WIDTH 0.05

static gboolean
is_open (const UqLevel *level, UqSide side)
{
  return uq_level_edge (level, side).type == UQ_EDGE_NONE;
}

static gboolean
is_water (const UqLevel *level, UqPoint cell)
{
  return uq_level_terrain (level, cell) == UQ_TERRAIN_WATER;
}

/* Whether water may show in @cell. A shore can lap onto the cells round it, diagonally too, but
 * never through a wall. */
static gboolean
can_be_wet (UqPoint cell, gconstpointer data)
{
  const UqLevel *level = data;

  if (uq_level_is_solid (level, cell) || is_water (level, cell))
    return TRUE;
  UQ_FOR_EACH_DIRECTION (direction)
    {
      UqSide side = { cell, direction };
      UqPoint neighbor = uq_side_beyond (side);
      UqSide to_diagonal = { neighbor, uq_direction_turn (direction, 1) };

      if (!is_open (level, side))
        continue;
      if (is_water (level, neighbor))
        return TRUE;
      if (is_open (level, to_diagonal) && is_water (level, uq_side_beyond (to_diagonal)))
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
  UqItem depths = {
    .type = UQ_ITEM_FILL,
    .pen.color = uq_color_mix (style->floor, style->ink, PIT_INK_SHARE),
    .path = rim,
    .clips = { self->walls.floor },
  };
  /* The rim clips off the outer half of this stroke. */
  UqItem ledge = {
    .type = UQ_ITEM_STROKE,
    .pen = { .color = uq_color_mix (style->floor, style->ink, LEDGE_INK_SHARE),
             .width = 2 * LEDGE_WIDTH,
             .cap = UQ_CAP_SQUARE },
    .path = rim,
    .clips = { self->walls.floor, rim },
  };
  UqItem outline = {
    .type = UQ_ITEM_STROKE,
    .pen = { .color = style->ink, .width = RIM_WIDTH, .cap = UQ_CAP_SQUARE },
    .path = rim,
    .clips = { self->walls.floor },
  };

  uq_scene_add (self, UQ_LAYER_DETAILS, depths);
  uq_scene_add (self, UQ_LAYER_DETAILS, ledge);
  uq_scene_add (self, UQ_LAYER_DETAILS, outline);
}

void
uq_scene_add_water (UqScene *self)
{
  guint present = uq_patch_terrains_present (self);

  if ((present & uq_terrain_bit (UQ_TERRAIN_WATER)) != 0)
    {
      g_autoptr (UqPath) reach =
          uq_contour_square (uq_patch_window (self), can_be_wet, self->level);
      UqPatch water = { .scene = self,
                        .terrains = uq_terrain_bit (UQ_TERRAIN_WATER),
                        .clips = { self->walls.floor, reach } };

      uq_patch_draw_water (&water);
    }
  if ((present & uq_terrain_bit (UQ_TERRAIN_PIT)) != 0)
    add_pits (self);
}
