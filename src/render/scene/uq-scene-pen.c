/* What is drawn with the pen, and the numbered pins of the key. */

#include "render/scene/uq-scene.h"

/* Lengths are in cells. */
#define PEN_WIDTH 0.085
#define DASH 0.22
#define DASH_GAP 0.24
#define DOT 0.01
#define DOT_GAP 0.2
#define ARROW_LENGTH 0.42
#define ARROW_HALF_WIDTH 0.22
#define CROSS_ARM 0.42
#define CROSS_WIDTH 0.2
#define CROSS_CLEARANCE 0.6 /* the line stops this far from its cross */

#define PIN_RIM_WIDTH 0.06
#define PIN_NUMBER_SIZE 0.58
#define PIN_SIZE_OF_ALL_DIGITS 1.05 /* a longer number divides this among its digits */
#define DIGIT_HEIGHT 0.7            /* as a share of the font's size */

static void
add_arrowhead (UqPath *path, const UqPolyline *line)
{
  UqVector tip = uq_polyline_last (line);
  UqVector back = uq_polyline_place (line, uq_polyline_length (line) - ARROW_LENGTH).point;
  UqVector along = uq_vector_towards (back, tip);
  UqLinePlace base = { uq_vector_add_scaled (tip, along, -ARROW_LENGTH), along };

  uq_path_add_line (path, uq_line_place_beside (base, -ARROW_HALF_WIDTH), tip);
  uq_path_line_to (path, uq_line_place_beside (base, ARROW_HALF_WIDTH));
}

static void
add_cross (UqPath *path, UqVector middle)
{
  for (int slope = -1; slope <= 1; slope += 2)
    {
      UqVector arm = { CROSS_ARM, slope * CROSS_ARM };

      uq_path_add_line (path, uq_vector_sub (middle, arm), uq_vector_add (middle, arm));
    }
}

static void
add_stroke (UqScene *self, const UqFigure *figure)
{
  g_autoptr (UqPolyline) course = uq_figure_outline (figure);
  double length = uq_polyline_length (course) - (figure->tip == UQ_TIP_CROSS ? CROSS_CLEARANCE : 0);
  g_autoptr (UqPolyline) drawn = uq_polyline_part (course, 0, length);
  g_autoptr (UqPath) line = uq_path_new ();
  g_autoptr (UqPath) tip = uq_path_new ();
  UqPen pen = { .color = uq_style_ink_color (self->style, figure->ink), .width = PEN_WIDTH };
  UqPen tip_pen = pen;

  if (figure->dashes != UQ_DASHES_SOLID)
    {
      pen.dash = figure->dashes == UQ_DASHES_DASHED ? DASH : DOT;
      pen.gap = figure->dashes == UQ_DASHES_DASHED ? DASH_GAP : DOT_GAP;
    }
  uq_path_add_polyline (line, drawn);
  if (figure->tip == UQ_TIP_CROSS)
    {
      add_cross (tip, uq_polyline_last (course));
      tip_pen.width = CROSS_WIDTH;
    }
  else if (course->len < 2)
    uq_path_add_circle (tip, uq_polyline_last (course), PEN_WIDTH / 2);
  else if (figure->tip == UQ_TIP_ARROW)
    add_arrowhead (tip, course);

  uq_scene_stroke (self, UQ_LAYER_PEN, line, pen);
  uq_scene_stroke (self, UQ_LAYER_PEN, tip, tip_pen);
}

static void
add_pin (UqScene *self, const UqFigure *pin)
{
  const UqArea *spot = uq_level_area (self->level, pin->area);
  g_autoptr (UqPolyline) course = uq_figure_course (pin);
  UqVector middle = uq_polyline_at (course, 0);
  g_autoptr (UqPath) disc = uq_path_new ();
  g_autofree char *digits =
      spot != NULL && spot->number != 0 ? g_strdup_printf ("%d", spot->number) : g_strdup ("•");
  double size = MIN (PIN_NUMBER_SIZE, PIN_SIZE_OF_ALL_DIGITS / (double) g_utf8_strlen (digits, -1));

  uq_path_add_circle (disc, middle, UQ_PIN_RADIUS);
  uq_scene_fill (self, UQ_LAYER_NUMBERS, disc, self->style->floor);
  uq_scene_stroke (self, UQ_LAYER_NUMBERS, disc,
                   (UqPen){ .color = self->style->ink, .width = PIN_RIM_WIDTH });
  uq_scene_write (self, UQ_LAYER_NUMBERS, digits,
                  (UqVector){ middle.x, middle.y + size * DIGIT_HEIGHT / 2 }, size, UQ_FACE_BOLD);
}

void
uq_scene_add_pen (UqScene *self)
{
  gboolean shows_pins = self->style->numbers && self->cell_size >= UQ_SHOWS_GRID;

  UQ_FOR_EACH_FOUND (UqFigure, figure, self->figures)
    {
      if (figure->kind == UQ_FIGURE_PEN)
        add_stroke (self, figure);
      else if (figure->kind == UQ_FIGURE_PIN && shows_pins)
        add_pin (self, figure);
    }
}
