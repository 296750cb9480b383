/* Water and pits underground. */

#include "base/geometry/uq-contour.h"
#include "render/scene/uq-terrain-patch.h"

/* A pit is dark, with a lighter ledge inside its rim. Widths are in cells. */
#define PIT_INK_SHARE 0.8
#define LEDGE_INK_SHARE 0.35
#define LEDGE_WIDTH 0.18
#define RIM_WIDTH 0.05

/* Painted water. Shares are of the colour that is mixed into the water's. */
#define DEPTH_INK_SHARE 0.42
#define BANK_WIDTH 0.75
#define BANK_OPACITY 0.5
#define SHALLOWS_WIDTH 2.1
#define SHALLOWS_SAND_SHARE 0.36
#define SHALLOWS_OPACITY 0.8
#define FOAM_WIDTH 0.14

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
uq_scene_add_painted_water (UqScene *self, UqPath *water, UqPath *const clips[2])
{
  static const UqColor foam = { 0.85, 0.95, 0.92, 0.6 };
  const UqResolvedStyle *style = self->style;
  UqColor shallows = uq_color_mix (style->water, style->sand, SHALLOWS_SAND_SHARE);
  UqItem item = { .type = UQ_ITEM_STROKE, .path = water, .clips = { clips[0], clips[1] } };

  item.pen = (UqPen){ uq_color_fade (style->ink, BANK_OPACITY), BANK_WIDTH, .is_soft = TRUE };
  uq_scene_add (self, UQ_LAYER_WATER, item);

  item.type = UQ_ITEM_FILL;
  item.pen = (UqPen){ uq_color_mix (style->water, style->ink, DEPTH_INK_SHARE) };
  uq_scene_add (self, UQ_LAYER_WATER, item);

  item.type = UQ_ITEM_STROKE;
  item.clips[clips[1] != NULL ? 2 : 1] = water;
  item.pen = (UqPen){ uq_color_fade (shallows, SHALLOWS_OPACITY), SHALLOWS_WIDTH, .is_soft = TRUE };
  uq_scene_add (self, UQ_LAYER_WATER, item);
  item.pen = (UqPen){ foam, FOAM_WIDTH, .is_soft = TRUE };
  uq_scene_add (self, UQ_LAYER_WATER, item);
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
