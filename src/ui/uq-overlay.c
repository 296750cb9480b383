#include "ui/uq-overlay.h"

#include "model/uq-contour.h"

/* Fixed, because they lie on the paper, which ignores dark mode. */
static const UqColor on_light = { 0.11, 0.44, 0.85, 1 };
static const UqColor on_dark = { 0.97, 0.89, 0.36, 1 };
static const UqColor danger = { 0.88, 0.11, 0.14, 1 };
static const UqColor pinned = { 0.90, 0.55, 0.00, 1 };

typedef struct
{
  cairo_t *cr;
  cairo_matrix_t to_pixels;
  int scale;
} Sheet;

static void
highlight (const Sheet *sheet, const UqPath *path, UqColor color, double fill, double width)
{
  cairo_t *cr = sheet->cr;

  if (path == NULL || uq_path_is_empty (path))
    return;
  cairo_save (cr);
  cairo_transform (cr, &sheet->to_pixels);
  uq_cairo_add_path (cr, path);
  cairo_restore (cr);
  uq_cairo_set_color (cr, uq_color_fade (color, fill));
  cairo_fill_preserve (cr);
  uq_cairo_set_color (cr, color);
  cairo_set_line_width (cr, width * sheet->scale);
  cairo_stroke (cr);
}

static gboolean
is_pinned (UqPoint cell, gconstpointer level)
{
  const UqArea *area = uq_level_area_at (level, cell);

  return area != NULL && area->pinned;
}

static void
paint_pins (const Sheet *sheet, const UqStage *stage, UqRect window)
{
  g_autoptr (UqPath) path = NULL;
  UqRect extent = { 0 };

  UQ_FOR_EACH_AREA (area, stage->level)
    if (area->pinned)
      extent = uq_rect_union (extent, uq_survey_area (stage->survey, area->id).extent);
  path = uq_contour_square (uq_rect_intersect (extent, window), is_pinned, stage->level);
  highlight (sheet, path, pinned, 0.16, 2);
}

/* Squared paper, until there is something on it. */
static void
paint_blank_page (const Sheet *sheet, const UqStage *stage)
{
  UqRect bounds = stage->level->bounds;
  g_autoptr (UqPath) lines = uq_path_new ();

  for (int x = bounds.x; x <= bounds.x + bounds.width; x++)
    uq_path_add_line (lines, (UqVector){ x, bounds.y }, (UqVector){ x, bounds.y + bounds.height });
  for (int y = bounds.y; y <= bounds.y + bounds.height; y++)
    uq_path_add_line (lines, (UqVector){ bounds.x, y }, (UqVector){ bounds.x + bounds.width, y });
  highlight (sheet, lines, uq_color_fade (stage->look.ink, 0.12), 0, 1);
}

/* A dot on each corner in the rock near the pointer, to draw by. */
static void
paint_guide (const Sheet *sheet, const UqStage *stage, UqPoint pointer)
{
  enum
  {
    REACH = 6
  };

  UqRect near = uq_rect_grow (uq_rect_of_cell (pointer), REACH);

  UQ_FOR_EACH_CELL (corner, near)
    {
      UqVector place = uq_point_vector (corner);
      int squared = (corner.x - pointer.x) * (corner.x - pointer.x)
                    + (corner.y - pointer.y) * (corner.y - pointer.y);

      if (squared >= REACH * REACH || !uq_level_is_solid (stage->level, corner))
        continue;
      cairo_matrix_transform_point (&sheet->to_pixels, &place.x, &place.y);
      cairo_rectangle (sheet->cr, place.x - sheet->scale, place.y - sheet->scale, 2 * sheet->scale,
                       2 * sheet->scale);
      uq_cairo_set_color (sheet->cr,
                          uq_color_fade (stage->look.ink, 0.5 - 0.5 * squared / (REACH * REACH)));
      cairo_fill (sheet->cr);
    }
}

void
uq_overlay_paint (cairo_t *cr, const UqEditor *editor, const UqStage *stage,
                  const UqViewport *viewport, int scale)
{
  UqRect pixels = uq_viewport_pixels (viewport);
  UqRect window = uq_rect_grow (uq_rect_coarsen (pixels, viewport->cell_size), 4);
  Sheet sheet = { cr,
                  { viewport->cell_size, 0, 0, viewport->cell_size, -pixels.x, -pixels.y },
                  scale };
  g_autoptr (UqPath) selection = uq_selection_outline (editor->selection, stage->level, window);
  g_autoptr (UqPath) preview = uq_editor_preview (editor, window);
  gboolean selects = editor->tool == uq_tools[0];

  UqColor accent = stage->look.floor.green > 0.5 ? on_light : on_dark;

  if (stage->survey->floor_cells == 0)
    paint_blank_page (&sheet, stage);
  paint_pins (&sheet, stage, window);
  if (preview != NULL && !selects && viewport->cell_size >= UQ_SHOWS_DETAILS * scale)
    paint_guide (&sheet, stage, uq_vector_cell (uq_gesture_last (&editor->gesture)));
  highlight (&sheet, selection, accent, 0.12, 2);
  highlight (&sheet, preview, editor->gesture.is_secondary ? danger : accent, selects ? 0.05 : 0.18,
             1);
}
