/* Rivers, pools and roads that are figures. All outlines are drawn first, at twice their width, and
 * all fills over them. So where two of them meet, they run into each other without a line. */

#include "base/geometry/uq-noise.h"
#include "base/geometry/uq-offset.h"
#include "render/scene/uq-scene.h"

/* Lengths are in cells. */
#define SHORE_WIDTH 0.04
#define FLOW_WIDTH 0.028
#define FLOW_SPACING 1.5 /* along the river */
#define FLOW_LANE 0.55   /* across it */
#define FLOW_LENGTH 0.8
#define FLOW_JITTER 0.6
#define FLOW_WAVE 0.11
#define FLOW_BARB 0.15
#define RIPPLE_LENGTH 0.45
#define RIPPLE_DIP 0.1
#define VERGE_WIDTH 0.03
#define RUT_WIDTH 0.03
#define PAINTED_RUT_WIDTH 0.45
#define PAINTED_RUT_OPACITY 0.2
#define WORN_VERGE_WIDTH 1.1
#define WIDEST_FOOTPATH 1.2 /* which has no ruts */
#define RUT_DASH 3.3
#define RUT_GAP 0.3
#define RUT_SPREAD 0.2 /* from the middle, as a share of the road's width */

/* How much ink is mixed into the water's or the road's colour. */
#define SHORE_INK_SHARE 0.85
#define FLOW_INK_SHARE 0.65
#define VERGE_INK_SHARE 0.7
#define RUT_INK_SHARE 0.35

enum
{
  SALT_FLOW = 81,
  SALT_RIPPLE,
  SALT_GAPS,

  STREAK_PERCENT = 55,
  STREAKS_PER_ARROW = 3
};

static UqPath *
outline_all (const UqScene *self, UqFigureKind kind)
{
  UqPath *path = uq_path_new ();

  UQ_FOR_EACH_FOUND (UqFigure, figure, self->figures)
    {
      g_autoptr (UqPolyline) outline = figure->kind == kind ? uq_figure_outline (figure) : NULL;

      if (outline != NULL)
        uq_path_add_polyline (path, outline);
    }
  return path;
}

/* A wavy stroke that follows the current, with barbs on its front if @shows_way. */
static void
add_streak (UqPath *marks, const UqPolyline *lane, double middle, double length, gboolean shows_way)
{
  g_autoptr (UqPolyline) streak = uq_polyline_part (lane, middle - length / 2, middle + length / 2);
  UqLinePlace front = uq_polyline_place (streak, G_MAXDOUBLE);
  UqLinePlace behind = { uq_vector_add_scaled (front.point, front.along, -FLOW_BARB), front.along };

  uq_path_move_to (marks, uq_polyline_place (streak, 0).point);
  uq_path_bend_to (marks, uq_line_place_beside (uq_polyline_place (streak, length / 4), FLOW_WAVE),
                   uq_polyline_place (streak, length / 2).point);
  uq_path_bend_to (marks,
                   uq_line_place_beside (uq_polyline_place (streak, length * 3 / 4), -FLOW_WAVE),
                   front.point);
  if (!shows_way)
    return;
  uq_path_add_line (marks, uq_line_place_beside (behind, -FLOW_BARB / 2), front.point);
  uq_path_line_to (marks, uq_line_place_beside (behind, FLOW_BARB / 2));
}

static void
add_flow (const UqScene *self, UqPath *marks, const UqFigure *river)
{
  g_autoptr (UqPolyline) course = uq_figure_course (river);
  int n_lanes = MAX ((int) ((double) river->width / UQ_UNITS / FLOW_LANE), 1);
  UqRect near = uq_rect_grow (self->region, 2);

  for (int i = 0; i < n_lanes && course->len > 1; i++)
    {
      g_autoptr (UqPolyline) lane = uq_offset_line (course, (i - (n_lanes - 1) / 2.0) * FLOW_LANE);
      g_autoptr (GArray) places = uq_polyline_sample (lane, FLOW_SPACING);

      for (guint step = 0; step < places->len; step++)
        {
          UqLinePlace place = g_array_index (places, UqLinePlace, step);
          UqPoint slot = { i, (int) step };
          UqVector jitter = uq_hash_offset (slot, SALT_FLOW);
          gboolean shows_way =
              !self->style->textures && i == n_lanes / 2 && step % STREAKS_PER_ARROW == 0;
          /* Even rows of streaks would look like the lanes of a street. */
          gboolean is_drawn = shows_way || uq_hash (slot, SALT_GAPS) % 100 < STREAK_PERCENT;

          if (is_drawn && uq_rect_contains (near, uq_vector_cell (place.point)))
            add_streak (marks, lane, place.distance + FLOW_JITTER * jitter.x,
                        FLOW_LENGTH + FLOW_JITTER * jitter.y / 2, shows_way);
        }
    }
}

static void
add_ripples (const UqScene *self, UqPath *marks, const UqFigure *pool)
{
  g_autoptr (UqPolyline) outline = uq_figure_outline (pool);
  UqRect cells = uq_rect_intersect (uq_figure_cells (pool), uq_rect_grow (self->region, 1));

  UQ_FOR_EACH_CELL (cell, cells)
    {
      UqVector start = uq_vector_add_scaled (uq_point_vector (cell),
                                             uq_hash_offset (cell, SALT_RIPPLE), RIPPLE_LENGTH / 2);
      UqVector end = { start.x + RIPPLE_LENGTH, start.y };
      UqVector trough = { start.x + RIPPLE_LENGTH / 2, start.y + RIPPLE_DIP };

      if (uq_hash (cell, SALT_RIPPLE) % 2 == 0 || !uq_polyline_contains (outline, start)
          || !uq_polyline_contains (outline, end) || !uq_polyline_contains (outline, trough))
        continue;
      uq_path_move_to (marks, start);
      uq_path_bend_to (marks, trough, end);
    }
}

void
uq_scene_add_rivers (UqScene *self)
{
  static const UqColor foam = { 0.8, 0.92, 0.92, 1 };
  const UqResolvedStyle *style = self->style;
  g_autoptr (UqPath) water = outline_all (self, UQ_FIGURE_WATER);
  g_autoptr (UqPath) marks = uq_path_new ();
  UqPen shore = { .color = uq_color_mix (style->water, style->ink, SHORE_INK_SHARE),
                  .width = 2 * SHORE_WIDTH };
  UqPen flow = { .color = uq_color_mix (style->water, style->textures ? foam : style->ink,
                                        FLOW_INK_SHARE),
                 .width = FLOW_WIDTH };

  if (!style->textures)
    {
      uq_scene_stroke_on_ground (self, UQ_LAYER_WATER, water, shore);
      uq_scene_fill_on_ground (self, UQ_LAYER_WATER, water, style->water);
    }
  else if (!uq_path_is_empty (water))
    uq_scene_add_painted_water (self, water, (UqPath *[]){ uq_scene_ground (self), NULL });
  if (self->cell_size < UQ_SHOWS_DETAILS)
    return;
  UQ_FOR_EACH_FOUND (UqFigure, figure, self->figures)
    {
      if (figure->kind != UQ_FIGURE_WATER)
        continue;

      if (figure->is_closed)
        add_ripples (self, marks, figure);
      else
        add_flow (self, marks, figure);
    }
  uq_scene_stroke_on_ground (self, UQ_LAYER_WATER, marks, flow);
}

static void
add_ruts (UqPath *ruts, const UqFigure *road)
{
  g_autoptr (UqPolyline) course = uq_figure_course (road);

  for (int side = -1; side <= 1; side += 2)
    {
      g_autoptr (UqPolyline) rut =
          uq_offset_line (course, side * RUT_SPREAD * road->width / UQ_UNITS);

      uq_path_add_polyline (ruts, rut);
    }
}

/* Roads come before the floor, so a building covers one. */
void
uq_scene_add_roads (UqScene *self)
{
  const UqResolvedStyle *style = self->style;
  g_autoptr (UqPath) roads = outline_all (self, UQ_FIGURE_ROAD);
  g_autoptr (UqPath) ruts = uq_path_new ();
  UqPen verge = { .color = uq_color_mix (style->sand, style->ink, VERGE_INK_SHARE),
                  .width = 2 * VERGE_WIDTH };
  UqPen rut = { .color = uq_color_mix (style->sand, style->ink, RUT_INK_SHARE),
                .width = RUT_WIDTH,
                .dash = RUT_DASH,
                .gap = RUT_GAP };

  if (style->textures)
    {
      /* A painted road has no outline, and fades into the grass. */
      verge = (UqPen){ style->sand, WORN_VERGE_WIDTH, .texture = UQ_TEXTURE_SAND, .is_soft = TRUE };
      rut = (UqPen){ uq_color_fade (style->ink, PAINTED_RUT_OPACITY), PAINTED_RUT_WIDTH,
                     .is_soft = TRUE };
    }
  uq_scene_stroke_on_ground (self, UQ_LAYER_FLOOR, roads, verge);
  uq_scene_fill_on_ground (self, UQ_LAYER_FLOOR, roads, style->sand);
  if (self->cell_size < UQ_SHOWS_DETAILS)
    return;
  UQ_FOR_EACH_FOUND (UqFigure, figure, self->figures)
    if (figure->kind == UQ_FIGURE_ROAD && !figure->is_closed
        && figure->width > WIDEST_FOOTPATH * UQ_UNITS)
      add_ruts (ruts, figure);
  uq_scene_stroke_on_ground (self, UQ_LAYER_FLOOR, ruts, rut);
}
