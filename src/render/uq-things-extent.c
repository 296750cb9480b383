#include "render/uq-things-extent.h"

#include "render/uq-text-layout.h"

#include <math.h>

/* The squares under a box that reaches @half to each side of @position, turned by @degrees. */
static UqRect
cover_box (UqPosition position, UqVector half, int degrees)
{
  /* A box that reaches only this far into a square, in cells, does not count as drawing on it. */
  static const double grazing = 0.01;
  UqVector middle = uq_position_vector (position);
  UqVector turn = uq_vector_rotate ((UqVector){ 1, 0 }, degrees);
  double across = fabs (half.x * turn.x) + fabs (half.y * turn.y) - grazing;
  double down = fabs (half.x * turn.y) + fabs (half.y * turn.x) - grazing;

  across = CLAMP (across, 0, G_MAXINT16);
  down = CLAMP (down, 0, G_MAXINT16);
  return uq_rect_spanning (uq_vector_cell ((UqVector){ middle.x - across, middle.y - down }),
                           uq_vector_cell ((UqVector){ middle.x + across, middle.y + down }));
}

static UqRect
cover_label (const UqLabel *label, const char *font)
{
  g_autoptr (PangoLayout) layout = uq_text_layout_new (font, uq_label_face (label), label->text);
  double size = (double) label->size / UQ_UNITS;
  PangoRectangle extent;
  UqVector half;

  pango_layout_get_pixel_extents (layout, NULL, &extent);
  half.x = size * extent.width / UQ_TEXT_LAYOUT_SIZE / 2;
  half.y = size * UQ_LABEL_LINE_SPACING * pango_layout_get_line_count (layout) / 2;
  return cover_box (label->position, half, label->rotation);
}

UqRect
uq_measure_things (const UqLevel *level, const char *font, gboolean counts_tracing)
{
  UqRect extent = { 0 };

  /* Drawings keep clear of their corners, so turning one needs no more room. */
  UQ_FOR_EACH_SYMBOL (symbol, level)
    {
      UqVector half = uq_vector_scale (uq_symbol_extent (symbol), 0.5);

      extent = uq_rect_union (extent, cover_box (symbol->position, half,
                                                 symbol->stretch.x != 0 ? symbol->rotation : 0));
    }

  /* The other figures show only on the floor. */
  UQ_FOR_EACH_FIGURE (figure, level)
    if (figure->kind == UQ_FIGURE_FLOOR || uq_figure_kind_is_line (figure->kind))
      extent = uq_rect_union (extent, uq_figure_cells (figure));
  UQ_FOR_EACH_PICTURE (picture, level)
    if (counts_tracing || picture->role != UQ_PICTURE_TRACING)
      extent = uq_rect_union (extent, uq_picture_cells (picture));
  /* Setting type is slow, so a label that cannot reach beyond the others is not measured. */
  UQ_FOR_EACH_LABEL (label, level)
    if (label->text != NULL && !uq_rect_encloses (extent, uq_label_reach (label)))
      extent = uq_rect_union (extent, cover_label (label, font));
  return extent;
}
