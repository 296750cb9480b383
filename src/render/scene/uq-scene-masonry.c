/* The walls of a painted style: courses of stone or raw rock, and the shade at their foot. */

#include "base/geometry/uq-contour.h"
#include "model/records/uq-symbol-kinds.h"
#include "render/scene/uq-scene.h"

/* Lengths are in cells, on squares of five feet. */
#define OUTER_WIDTH 0.3
#define INNER_WIDTH 0.18
#define OUTLINE_WIDTH 0.028
#define LEAST_SCALE 0.75 /* of those widths, on larger squares */
#define SHADE_WIDTH 1.5
#define SHADE_OPACITY 0.42
#define SLOPE_WIDTH 1.8
#define SLOPE_OPACITY 0.15

static void
add_course (UqScene *self, UqPath *walls, UqPen pen, UqPath *clip)
{
  uq_scene_add (self, UQ_LAYER_WALLS,
                (UqItem){ .type = UQ_ITEM_STROKE, .pen = pen, .path = walls, .clips = { clip } });
}

static double
measure_scale (const UqScene *self)
{
  return CLAMP (UQ_FURNITURE_FEET / uq_map_feet_per_cell (self->context->map), LEAST_SCALE, 1);
}

void
uq_scene_add_stone_course (UqScene *self, UqLayer layer, UqPath *walls)
{
  double width = OUTER_WIDTH * measure_scale (self);

  uq_scene_stroke (self, layer, walls,
                   (UqPen){ self->style->ink, width + 2 * OUTLINE_WIDTH, UQ_CAP_BUTT });
  uq_scene_stroke (
      self, layer, walls,
      (UqPen){ self->style->shade, width, UQ_CAP_BUTT, .texture = UQ_TEXTURE_MASONRY });
}

void
uq_scene_add_masonry (UqScene *self)
{
  const UqResolvedStyle *style = self->style;
  const UqWalls *walls = &self->walls;
  double scale = measure_scale (self);
  g_autoptr (UqPath) all = uq_path_new ();
  g_autoptr (UqPath) laid = uq_contour_square (self->region, uq_cell_is_masonry, self->flat);

  const struct
  {
    UqPath *path;
    double width;
    UqPath *clip;
  } courses[] = {
    { walls->thin_walls, INNER_WIDTH * scale, NULL },
    { walls->walls, OUTER_WIDTH * scale, laid },
    { walls->built_walls, OUTER_WIDTH * scale, NULL },
  };

  /* The rock grows lighter towards the floor, as if it sloped down to it. */
  uq_scene_stroke (
      self, UQ_LAYER_HATCHING, walls->walls,
      (UqPen){ uq_color_fade (style->floor, SLOPE_OPACITY), SLOPE_WIDTH, .is_soft = TRUE });
  if (uq_scene_has_cave (self))
    add_course (self, walls->walls, (UqPen){ style->ink, style->wall_width }, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (courses); i++)
    {
      const GArray *segments = courses[i].path->segments;

      g_array_append_vals (all->segments, segments->data, segments->len);
      add_course (self, courses[i].path,
                  (UqPen){ style->ink, courses[i].width + 2 * OUTLINE_WIDTH }, courses[i].clip);
    }
  for (guint i = 0; i < G_N_ELEMENTS (courses); i++)
    add_course (self, courses[i].path,
                (UqPen){ style->shade, courses[i].width, .texture = UQ_TEXTURE_MASONRY },
                courses[i].clip);
  if (style->shadow && self->cell_size >= UQ_SHOWS_GRID)
    uq_scene_stroke_on_ground (
        self, UQ_LAYER_SHADOW, all,
        (UqPen){ .color.alpha = SHADE_OPACITY, .width = SHADE_WIDTH * scale, .is_soft = TRUE });
}
