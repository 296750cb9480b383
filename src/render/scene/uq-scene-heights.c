/* Floors that are raised or sunken, chasms, bridges and underpasses. Ticks point down a drop. */

#include "base/geometry/uq-noise.h"
#include "base/geometry/uq-offset.h"
#include "render/scene/uq-scene.h"

/* Lengths are in cells. */
#define RIM_WIDTH 0.055
#define FINE_WIDTH 0.026
#define STEP_INSET 0.16
#define TICK_SPACING 0.2
#define TICK_LENGTH 0.22
#define CAST_SHADOW 0.1
#define CHASM_LEDGE 0.3
#define CHASM_TICK_SPACING 0.13
#define CHASM_TICK_LENGTH 0.42
#define PAINTED_CHASM_FACE 0.32
#define PLANK_PITCH 0.26
#define PLANK_GAP 0.045
#define PLANK_JITTER 0.05
#define ROPE_INSET 0.1
#define ROPE_WIDTH 0.05
#define POST_RADIUS 0.1
#define UNDERPASS_DASH 0.2
#define UNDERPASS_GAP 0.14
#define UNDERPASS_WALL_SHARE 0.6 /* of the width of a wall */

/* Shares of a colour that is mixed into the floor's. */
#define SUNKEN_SHADE_SHARE 0.55
#define SHADOW_INK_SHARE 0.2
#define CHASM_INK_SHARE 0.86
#define CHASM_LEDGE_INK_SHARE 0.3
#define PLANK_SAND_SHARE 0.7

enum
{
  SALT_PLANK = 91
};

static UqPen
ink_pen (const UqScene *self, double width)
{
  return (UqPen){ .color = self->style->ink, .width = width };
}

static UqPath *
path_of (const UqPolyline *line)
{
  UqPath *path = uq_path_new ();

  uq_path_add_polyline (path, line);
  return path;
}

static void
add_ticks (UqScene *self, const UqPolyline *rim, double length)
{
  g_autoptr (UqPath) ticks = uq_path_new ();

  if (self->cell_size < UQ_SHOWS_GRID)
    return;
  uq_path_add_ticks (ticks, rim, TICK_SPACING, length);
  uq_scene_stroke_on_ground (self, UQ_LAYER_DETAILS, ticks, ink_pen (self, FINE_WIDTH));
}

static void
add_raised (UqScene *self, const UqFigure *figure, const UqPolyline *rim)
{
  g_autoptr (UqPolyline) shifted = g_array_copy ((UqPolyline *) rim);
  g_autoptr (UqPolyline) step = uq_offset_line (rim, STEP_INSET);
  g_autoptr (UqPath) top = path_of (rim);
  g_autoptr (UqPath) inner = path_of (step);
  g_autoptr (UqPath) shadow = NULL;

  uq_polyline_shift (shifted, (UqVector){ CAST_SHADOW, CAST_SHADOW });
  shadow = path_of (shifted);
  if (self->style->shadow)
    uq_scene_fill_on_ground (self, UQ_LAYER_FLOOR, shadow,
                             uq_color_mix (self->style->floor, self->style->ink, SHADOW_INK_SHARE));
  uq_scene_fill_on_ground (self, UQ_LAYER_FLOOR, top, self->style->floor);
  uq_scene_stroke_on_ground (self, UQ_LAYER_DETAILS, top, ink_pen (self, RIM_WIDTH));
  if (figure->kind == UQ_FIGURE_GALLERY)
    add_ticks (self, rim, -TICK_LENGTH);
  else
    uq_scene_stroke_on_ground (self, UQ_LAYER_DETAILS, inner, ink_pen (self, FINE_WIDTH));
}

static void
add_sunken (UqScene *self, const UqPolyline *rim)
{
  g_autoptr (UqPath) bottom = path_of (rim);

  uq_scene_fill_on_ground (
      self, UQ_LAYER_FLOOR, bottom,
      uq_color_mix (self->style->floor, self->style->shade, SUNKEN_SHADE_SHARE));
  uq_scene_stroke_on_ground (self, UQ_LAYER_DETAILS, bottom, ink_pen (self, RIM_WIDTH));
  add_ticks (self, rim, TICK_LENGTH);
}

static void
add_within (UqScene *self, UqPath *shape, UqPath *path, UqPen pen)
{
  uq_scene_add (self, UQ_LAYER_DETAILS,
                (UqItem){ .type = UQ_ITEM_STROKE,
                          .pen = pen,
                          .path = path,
                          .clips = { uq_scene_ground (self), shape } });
}

/* A lighter band inside the rim stands for the rock face, and the ticks fade it into the depth. */
static void
add_chasm (UqScene *self, const UqPolyline *rim)
{
  const UqResolvedStyle *style = self->style;
  g_autoptr (UqPath) shape = path_of (rim);
  g_autoptr (UqPath) ticks = uq_path_new ();
  UqColor depth = uq_color_mix (style->floor, style->ink, CHASM_INK_SHARE);

  if (style->textures)
    {
      uq_scene_fill_on_ground (self, UQ_LAYER_DETAILS, shape,
                               uq_color_mix (style->ink, (UqColor){ 0 }, 0.5));
      add_within (self, shape, shape,
                  (UqPen){ uq_color_mix (style->shade, style->paper, 0.5), 2 * PAINTED_CHASM_FACE,
                           .texture = UQ_TEXTURE_CRAGS, .is_soft = TRUE });
      uq_scene_stroke_on_ground (self, UQ_LAYER_DETAILS, shape, ink_pen (self, RIM_WIDTH));
      return;
    }
  uq_scene_fill_on_ground (self, UQ_LAYER_DETAILS, shape, depth);
  add_within (self, shape, shape,
              (UqPen){ .color = uq_color_mix (style->floor, style->ink, CHASM_LEDGE_INK_SHARE),
                       .width = 2 * CHASM_LEDGE });
  if (self->cell_size >= UQ_SHOWS_DETAILS)
    uq_path_add_ticks (ticks, rim, CHASM_TICK_SPACING, CHASM_TICK_LENGTH);
  add_within (self, shape, ticks, (UqPen){ .color = depth, .width = FINE_WIDTH });
  uq_scene_stroke_on_ground (self, UQ_LAYER_DETAILS, shape, ink_pen (self, RIM_WIDTH));
}

static void
add_plank (UqPath *planks, UqLinePlace place, double half_width, int index)
{
  UqVector jitter =
      uq_vector_scale (uq_hash_offset ((UqPoint){ index, 0 }, SALT_PLANK), PLANK_JITTER);
  UqVector half = uq_vector_scale (place.along, (PLANK_PITCH - PLANK_GAP) / 2);
  UqVector left = uq_line_place_beside (place, -half_width + jitter.x);
  UqVector right = uq_line_place_beside (place, half_width + jitter.y);
  const UqVector corners[] = { uq_vector_sub (left, half), uq_vector_add (left, half),
                               uq_vector_add (right, half), uq_vector_sub (right, half) };

  uq_path_add_polygon (planks, corners, G_N_ELEMENTS (corners));
}

static void
add_bridge (UqScene *self, const UqFigure *bridge)
{
  g_autoptr (UqPolyline) course = uq_figure_course (bridge);
  g_autoptr (GArray) places = uq_polyline_sample (course, PLANK_PITCH);
  g_autoptr (UqPath) planks = uq_path_new ();
  g_autoptr (UqPath) ropes = uq_path_new ();
  g_autoptr (UqPath) posts = uq_path_new ();
  double half_width = bridge->width / 2.0 / UQ_UNITS;
  UqColor wood = self->style->textures
                     ? self->style->wood
                     : uq_color_mix (self->style->floor, self->style->sand, PLANK_SAND_SHARE);

  if (course->len < 2)
    return;
  for (guint i = 0; i < places->len; i++)
    add_plank (planks, g_array_index (places, UqLinePlace, i), half_width, (int) i);
  for (int side = -1; side <= 1; side += 2)
    {
      g_autoptr (UqPolyline) rope = uq_offset_line (course, side * (half_width - ROPE_INSET));

      uq_path_add_polyline (ropes, rope);
      uq_path_add_circle (posts, uq_polyline_at (rope, 0), POST_RADIUS);
      uq_path_add_circle (posts, uq_polyline_last (rope), POST_RADIUS);
    }
  uq_scene_fill (self, UQ_LAYER_DETAILS, planks, wood);
  uq_scene_stroke (self, UQ_LAYER_DETAILS, planks, ink_pen (self, FINE_WIDTH));
  uq_scene_stroke (self, UQ_LAYER_DETAILS, ropes, ink_pen (self, ROPE_WIDTH));
  uq_scene_fill (self, UQ_LAYER_DETAILS, posts, self->style->ink);
}

static void
add_underpass (UqScene *self, const UqFigure *underpass, const UqPolyline *outline)
{
  g_autoptr (UqPolyline) course = uq_figure_course (underpass);
  g_autoptr (UqPath) floor = path_of (outline);
  g_autoptr (UqPath) walls = uq_path_new ();
  UqPen pen = {
    .color = self->style->ink,
    .width = self->style->wall_width * UNDERPASS_WALL_SHARE,
    .cap = UQ_CAP_BUTT,
    .dash = UNDERPASS_DASH,
    .gap = UNDERPASS_GAP,
  };

  for (int side = -1; side <= 1; side += 2)
    {
      g_autoptr (UqPolyline) wall =
          uq_offset_line (course, side * underpass->width / 2.0 / UQ_UNITS);

      uq_path_add_polyline (walls, wall);
    }

  /* Its floor covers the hatching, and is covered by whatever it runs beneath. */
  uq_scene_fill (self, UQ_LAYER_HATCHING, floor, self->style->floor);
  uq_scene_stroke (self, UQ_LAYER_DETAILS, walls, pen);
}

static void
add_figure (UqScene *self, const UqFigure *figure)
{
  g_autoptr (UqPolyline) rim = uq_figure_outline (figure);

  if (figure->kind == UQ_FIGURE_SUNKEN)
    add_sunken (self, rim);
  else if (figure->kind == UQ_FIGURE_CHASM)
    add_chasm (self, rim);
  else if (figure->kind == UQ_FIGURE_BRIDGE)
    add_bridge (self, figure);
  else if (figure->kind == UQ_FIGURE_UNDERPASS)
    add_underpass (self, figure, rim);
  else
    add_raised (self, figure, rim);
}

void
uq_scene_add_heights (UqScene *self)
{
  static const UqFigureKind order[] = { UQ_FIGURE_UNDERPASS, UQ_FIGURE_SUNKEN, UQ_FIGURE_DAIS,
                                        UQ_FIGURE_GALLERY,   UQ_FIGURE_CHASM,  UQ_FIGURE_BRIDGE };

  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    UQ_FOR_EACH_FOUND (UqFigure, figure, self->figures)
      if (figure->kind == order[i])
        add_figure (self, figure);
}
