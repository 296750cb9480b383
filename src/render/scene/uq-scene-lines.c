/* Low walls, fences, bars, curtains, ledges and broken walls. A whole wall is traced with the
 * others. */

#include "base/geometry/uq-noise.h"
#include "base/geometry/uq-offset.h"
#include "render/scene/uq-scene.h"

/* Lengths are in cells. */
#define OUTLINE_WIDTH 0.035
#define LOW_WALL_THICKNESS 0.18
#define STONE_LENGTH 0.5
#define RAIL_WIDTH 0.045
#define POST_SPACING 0.75
#define POST_RADIUS 0.075
#define BAR_SPACING 0.2
#define BAR_RADIUS 0.058
#define FOLD_LENGTH 0.17
#define FOLD_DEPTH 0.17
#define CURTAIN_WIDTH 0.05
#define LEDGE_WIDTH 0.055
#define TICK_WIDTH 0.026
#define TICK_SPACING 0.2
#define TICK_LENGTH 0.22
#define STUMP_PITCH 0.8
#define PAINTED_STUMP_WIDTH 0.26
#define RUBBLE_RADIUS 0.06
#define RUBBLE_SPREAD 0.2

enum
{
  STONES_PER_GAP = 3,
  SALT_STUMP = 101,
  SALT_RUBBLE
};

/* All lines of a scene, sorted by the pen that draws each part. */
typedef struct
{
  UqPath *stones, *joints, *rails, *posts, *dots, *curtains, *ledges, *ticks, *stumps;
} Parts;

static void
add_low_wall (const Parts *parts, const UqPolyline *line)
{
  g_autoptr (UqPolyline) band = uq_offset_band (line, LOW_WALL_THICKNESS, LOW_WALL_THICKNESS / 2);
  g_autoptr (GArray) places = uq_polyline_sample (line, STONE_LENGTH);

  uq_path_add_polyline (parts->stones, band);
  UQ_FOR_EACH_IN (UqLinePlace, place, places)
    uq_path_add_line (parts->joints, uq_line_place_beside (*place, -LOW_WALL_THICKNESS / 2),
                      uq_line_place_beside (*place, LOW_WALL_THICKNESS / 2));
}

/* There is a post at each end and at each corner. */
static void
add_fence (const Parts *parts, const UqPolyline *line)
{
  g_autoptr (UqPolyline) corners = uq_polyline_simplify (line, POST_RADIUS);
  g_autoptr (UqPolyline) posts = uq_polyline_subdivide (corners, POST_SPACING);

  uq_path_add_polyline (parts->rails, corners);
  UQ_FOR_EACH_IN (UqVector, post, posts)
    uq_path_add_circle (parts->posts, *post, POST_RADIUS);
}

static void
add_bars (const Parts *parts, const UqPolyline *line)
{
  g_autoptr (GArray) places = uq_polyline_sample (line, BAR_SPACING);

  uq_path_add_polyline (parts->ticks, line);
  UQ_FOR_EACH_IN (UqLinePlace, place, places)
    uq_path_add_circle (parts->dots, place->point, BAR_RADIUS);
}

static void
add_curtain (const Parts *parts, const UqPolyline *line)
{
  g_autoptr (GArray) folds = uq_polyline_sample (line, FOLD_LENGTH);

  uq_path_move_to (parts->curtains, uq_polyline_at (line, 0));
  for (guint i = 0; i < folds->len; i++)
    {
      const UqLinePlace *fold = &g_array_index (folds, UqLinePlace, i);
      UqVector end = i + 1 < folds->len ? uq_vector_mix (fold->point, fold[1].point, 0.5)
                                        : uq_polyline_last (line);

      uq_path_bend_to (parts->curtains,
                       uq_line_place_beside (*fold, i % 2 == 0 ? FOLD_DEPTH : -FOLD_DEPTH), end);
    }
}

static void
add_ledge (const Parts *parts, const UqPolyline *line)
{
  uq_path_add_polyline (parts->ledges, line);
  uq_path_add_ticks (parts->ticks, line, TICK_SPACING, TICK_LENGTH);
}

/* Stumps of wall of uneven length, with fallen stones in the gaps. */
static void
add_broken_wall (const Parts *parts, const UqPolyline *line)
{
  g_autoptr (GArray) places = uq_polyline_sample (line, STUMP_PITCH);

  for (guint i = 0; i < places->len; i++)
    {
      UqLinePlace place = g_array_index (places, UqLinePlace, i);
      double length =
          STUMP_PITCH * (0.25 + 0.5 * uq_hash_unit ((UqPoint){ (int) i, 0 }, SALT_STUMP));
      double start = place.distance - STUMP_PITCH / 2;
      g_autoptr (UqPolyline) stump = uq_polyline_part (line, start, start + length);
      UqVector gap = uq_polyline_place (line, start + (length + STUMP_PITCH) / 2).point;

      uq_path_add_polyline (parts->stumps, stump);
      for (int stone = 0; stone < STONES_PER_GAP; stone++)
        {
          UqVector middle = uq_vector_add_scaled (
              gap, uq_hash_offset ((UqPoint){ (int) i, stone }, SALT_RUBBLE), RUBBLE_SPREAD);

          uq_path_add_circle (parts->stones, middle, RUBBLE_RADIUS / (1 + 0.4 * stone));
        }
    }
}

static void
add_line (const UqScene *self, const Parts *parts, const UqFigure *figure)
{
  static void (*const drawers[UQ_N_FIGURE_KINDS]) (const Parts *, const UqPolyline *) = {
    [UQ_FIGURE_LOW_WALL] = add_low_wall, [UQ_FIGURE_FENCE] = add_fence,
    [UQ_FIGURE_BARS] = add_bars,         [UQ_FIGURE_CURTAIN] = add_curtain,
    [UQ_FIGURE_LEDGE] = add_ledge,       [UQ_FIGURE_BROKEN_WALL] = add_broken_wall,
  };
  g_autoptr (UqPolyline) line = NULL;
  g_autoptr (GPtrArray) stretches = NULL;

  if (drawers[figure->kind] == NULL)
    return;
  line = uq_figure_outline (figure);
  stretches = uq_walls_cut_line (self->level, figure, line);
  for (guint i = 0; i < stretches->len; i++)
    drawers[figure->kind](parts, stretches->pdata[i]);
}

static void
stroke (UqScene *self, UqPath *path, double width)
{
  uq_scene_stroke (self, UQ_LAYER_WALLS, path,
                   (UqPen){ .color = self->style->ink, .width = width });
}

/* Draws @path in its own material, with a shadow and an outline. */
static void
paint_line (UqScene *self, UqPath *path, UqPen pen)
{
  static const double shadow_width = 0.4, shadow_opacity = 0.35;

  if (self->style->shadow)
    uq_scene_stroke (self, UQ_LAYER_SHADOW, path,
                     (UqPen){ .color.alpha = shadow_opacity,
                              .width = pen.width + shadow_width,
                              .is_soft = TRUE });
  stroke (self, path, pen.width + OUTLINE_WIDTH);
  uq_scene_stroke (self, UQ_LAYER_WALLS, path, pen);
}

static void
paint_parts (UqScene *self, const Parts *parts)
{
  static const UqColor cloth = { 0.6, 0.18, 0.16, 1 };
  const UqResolvedStyle *style = self->style;

  paint_line (self, parts->rails,
              (UqPen){ style->wood, 2 * RAIL_WIDTH, .texture = UQ_TEXTURE_STONE });
  stroke (self, parts->posts, 2 * OUTLINE_WIDTH);
  uq_scene_fill (self, UQ_LAYER_WALLS, parts->posts, uq_color_mix (style->wood, style->sand, 0.5));
  paint_line (self, parts->curtains, (UqPen){ cloth, 2 * CURTAIN_WIDTH });
  paint_line (self, parts->stumps,
              (UqPen){ style->shade, PAINTED_STUMP_WIDTH, .texture = UQ_TEXTURE_MASONRY });
}

void
uq_scene_add_lines (UqScene *self)
{
  g_autoptr (UqPath) stones = uq_path_new ();
  g_autoptr (UqPath) joints = uq_path_new ();
  g_autoptr (UqPath) rails = uq_path_new ();
  g_autoptr (UqPath) posts = uq_path_new ();
  g_autoptr (UqPath) dots = uq_path_new ();
  g_autoptr (UqPath) curtains = uq_path_new ();
  g_autoptr (UqPath) ledges = uq_path_new ();
  g_autoptr (UqPath) ticks = uq_path_new ();
  g_autoptr (UqPath) stumps = uq_path_new ();
  Parts parts = { stones, joints, rails, posts, dots, curtains, ledges, ticks, stumps };

  UQ_FOR_EACH_FOUND (UqFigure, figure, self->figures)
    add_line (self, &parts, figure);
  stroke (self, ticks, TICK_WIDTH);
  stroke (self, ledges, LEDGE_WIDTH);
  stroke (self, stones, 2 * OUTLINE_WIDTH);
  uq_scene_fill (self, UQ_LAYER_WALLS, stones, self->style->shade);
  stroke (self, joints, TICK_WIDTH);
  uq_scene_fill (self, UQ_LAYER_WALLS, dots, self->style->ink);
  if (self->style->textures)
    {
      paint_parts (self, &parts);
      return;
    }
  stroke (self, rails, RAIL_WIDTH);
  uq_scene_fill (self, UQ_LAYER_WALLS, posts, self->style->ink);
  stroke (self, curtains, CURTAIN_WIDTH);
  stroke (self, stumps, self->style->wall_width);
}
