/* Worn paper: stains, two folds and a torn edge. They are laid over the drawing, and depend only
 * on the picture's frame. */

#include "base/geometry/uq-noise.h"
#include "render/scene/uq-scene.h"

/* Lengths are in cells. */
#define TEAR_STEP 0.2
#define DEEPEST_TEAR 0.6
#define STAIN_OPACITY 0.045
#define FOLD_OPACITY 0.05
#define BROWNING_OPACITY 0.055
#define LEAST_STAIN 0.6
#define STAIN_RANGE 2.6

enum
{
  STAIN_PITCH = 6,
  STAIN_CORNERS = 28,
  STAIN_RINGS = 3,
  STAIN_PERCENT = 60,
  TEAR_NOISE_SCALE = 9,
  STAIN_NOISE_SCALE = 40
};

enum
{
  SALT_TEAR = 141,
  SALT_FIBRE,
  SALT_STAIN,
  SALT_STAIN_PLACE,
  SALT_STAIN_RIM
};

static UqPen
ink_wash (const UqScene *self, double opacity, double width)
{
  return (UqPen){ uq_color_fade (self->style->ink, opacity), width };
}

static void
add_stain (UqScene *self, UqPoint spot)
{
  static const double noise_radius = 70;
  static const double rim_width = 0.05;
  UqVector middle = uq_vector_scale (
      uq_vector_add_scaled (uq_cell_middle (spot), uq_hash_offset (spot, SALT_STAIN_PLACE), 0.5),
      STAIN_PITCH);
  double radius = LEAST_STAIN + STAIN_RANGE * pow (uq_hash_unit (spot, SALT_STAIN_RIM), 2);

  for (int ring = STAIN_RINGS; ring > 0; ring--)
    {
      g_autoptr (UqPath) path = uq_path_new ();
      UqVector corners[STAIN_CORNERS];

      for (int i = 0; i < STAIN_CORNERS; i++)
        {
          UqVector way = uq_vector_rotate ((UqVector){ 1, 0 }, 360.0 * i / STAIN_CORNERS);
          double swell = (double) uq_noise (uq_vector_cell (uq_vector_scale (way, noise_radius)),
                                            STAIN_NOISE_SCALE, uq_hash (spot, ring))
                         / UQ_NOISE_RANGE;

          corners[i] =
              uq_vector_add_scaled (middle, way, radius * (1 + swell) / 2 * ring / STAIN_RINGS);
        }
      uq_path_move_to (path, uq_vector_mix (corners[STAIN_CORNERS - 1], corners[0], 0.5));
      for (int i = 0; i < STAIN_CORNERS; i++)
        uq_path_bend_to (path, corners[i],
                         uq_vector_mix (corners[i], corners[(i + 1) % STAIN_CORNERS], 0.5));
      uq_scene_fill (self, UQ_LAYER_LIGHT, path, ink_wash (self, STAIN_OPACITY / ring, 0).color);
      if (ring == STAIN_RINGS)
        uq_scene_stroke (self, UQ_LAYER_LIGHT, path, ink_wash (self, STAIN_OPACITY, rim_width));
    }
}

static void
add_folds (UqScene *self, UqRect frame)
{
  static const double widths[] = { 0.7, 0.25, 0.07, 0.03 };
  UqVector middle = uq_rect_middle (frame);
  g_autoptr (UqPath) folds = uq_path_new ();

  uq_path_add_line (folds, (UqVector){ middle.x, frame.y },
                    (UqVector){ middle.x, frame.y + frame.height });
  uq_path_add_line (folds, (UqVector){ frame.x, middle.y },
                    (UqVector){ frame.x + frame.width, middle.y });
  for (guint i = 0; i < G_N_ELEMENTS (widths); i++)
    uq_scene_stroke (self, UQ_LAYER_LIGHT, folds, ink_wash (self, FOLD_OPACITY, widths[i]));
}

/* Returns the edge of the paper, which runs anticlockwise. */
static UqPolyline *
tear (UqRect frame)
{
  static const double fibre_share = 0.14;
  g_autoptr (UqPath) box = uq_path_new ();
  g_autoptr (GPtrArray) lines = NULL;
  g_autoptr (GArray) places = NULL;
  UqPolyline *edge = uq_polyline_new ();

  uq_path_add_rect (box, frame);
  lines = uq_path_list_polylines (box);
  places = uq_polyline_sample (lines->pdata[0], TEAR_STEP);
  for (guint i = 0; i < places->len; i++)
    {
      UqPoint step = { (int) i, 0 };
      double swell = (double) uq_noise (step, TEAR_NOISE_SCALE, SALT_TEAR) / UQ_NOISE_RANGE;
      double depth = swell * swell + fibre_share * uq_hash_unit (step, SALT_FIBRE);

      uq_polyline_add (edge, uq_line_place_beside (g_array_index (places, UqLinePlace, i),
                                                   DEEPEST_TEAR * depth));
    }
  uq_polyline_add (edge, uq_polyline_at (edge, 0));
  uq_polyline_reverse (edge);
  return edge;
}

static void
add_edge (UqScene *self, UqRect frame)
{
  static const double widths[] = { 1.5, 0.9, 0.45, 0.2, 0.08 };
  static const UqColor table = { 1, 1, 1, 1 };
  g_autoptr (UqPolyline) edge = tear (frame);
  g_autoptr (UqPath) line = uq_path_new ();
  g_autoptr (UqPath) outside = uq_path_new ();

  uq_path_add_polyline (line, edge);
  for (guint i = 0; i < G_N_ELEMENTS (widths); i++)
    uq_scene_stroke (self, UQ_LAYER_LIGHT, line, ink_wash (self, BROWNING_OPACITY, widths[i]));
  uq_path_add_rect (outside, uq_rect_grow (uq_rect_union (frame, self->region), 1));
  uq_path_add_polyline (outside, edge);
  uq_scene_fill (self, UQ_LAYER_LIGHT, outside, table);
}

void
uq_scene_add_worn_paper (UqScene *self)
{
  UqRect frame = self->context->frame;
  UqRect spots =
      uq_rect_grow (uq_rect_coarsen (uq_rect_intersect (self->region, frame), STAIN_PITCH), 1);

  if (!self->style->worn_paper || self->context->is_transparent)
    return;
  UQ_FOR_EACH_CELL (spot, spots)
    if (uq_hash (spot, SALT_STAIN) % 100 < STAIN_PERCENT)
      add_stain (self, spot);
  add_folds (self, frame);
  if (!uq_rect_encloses (uq_rect_grow (frame, -2), self->region))
    add_edge (self, frame);
}
