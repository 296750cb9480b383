#include "ui/canvas/uq-overlay.h"

#include "base/geometry/uq-contour.h"
#include "model/records/uq-symbol-kinds.h"
#include "render/uq-text-layout.h"

/* Fixed, because they lie on the paper, which ignores dark mode. */
static const UqColor on_light = { 0.11, 0.44, 0.85, 1 };
static const UqColor on_dark = { 0.97, 0.89, 0.36, 1 };
static const UqColor danger = { 0.88, 0.11, 0.14, 1 };
static const UqColor ghost = { 0.57, 0.25, 0.67, 1 };
static const UqColor pinned = { 0.90, 0.55, 0.00, 1 };

static const UqColor explored = { 0.15, 0.64, 0.41, 1 };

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

static gboolean
is_explored (UqPoint cell, gconstpointer level)
{
  const UqArea *area = uq_level_area_at (level, cell);

  return area != NULL && area->explored;
}

static void
paint_marked_areas (const Sheet *sheet, const UqRenderContext *context, UqRect window)
{
  g_autoptr (UqPath) pinned_path = NULL;
  g_autoptr (UqPath) explored_path = NULL;
  UqRect pinned_extent = { 0 };
  UqRect explored_extent = { 0 };

  UQ_FOR_EACH_AREA (area, context->level)
    {
      if (area->pinned)
        pinned_extent =
            uq_rect_union (pinned_extent, uq_survey_area (context->survey, area->id).extent);
      if (area->explored)
        explored_extent =
            uq_rect_union (explored_extent, uq_survey_area (context->survey, area->id).extent);
    }
  explored_path =
      uq_contour_square (uq_rect_intersect (explored_extent, window), is_explored, context->level);
  pinned_path =
      uq_contour_square (uq_rect_intersect (pinned_extent, window), is_pinned, context->level);
  highlight (sheet, explored_path, explored, 0.16, 1);
  highlight (sheet, pinned_path, pinned, 0.16, 2);
}

/* The map's own grid is on its floor alone. This one lets rooms be lined up across the rock. */
static void
paint_squared_paper (const Sheet *sheet, const UqRenderContext *context, UqRect bounds)
{
  g_autoptr (UqPath) lines = uq_path_new ();

  for (int x = bounds.x; x <= bounds.x + bounds.width; x++)
    uq_path_add_line (lines, (UqVector){ x, bounds.y }, (UqVector){ x, bounds.y + bounds.height });
  for (int y = bounds.y; y <= bounds.y + bounds.height; y++)
    uq_path_add_line (lines, (UqVector){ bounds.x, y }, (UqVector){ bounds.x + bounds.width, y });
  highlight (sheet, lines, uq_color_fade (context->style.ink, 0.12), 0, 1);
}

/* A dot on each corner in the rock near the pointer, to draw by. */
static void
paint_guide (const Sheet *sheet, const UqRenderContext *context, UqPoint pointer)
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

      if (squared >= REACH * REACH || !uq_level_is_solid (context->level, corner))
        continue;
      cairo_matrix_transform_point (&sheet->to_pixels, &place.x, &place.y);
      cairo_rectangle (sheet->cr, place.x - sheet->scale, place.y - sheet->scale, 2 * sheet->scale,
                       2 * sheet->scale);
      uq_cairo_set_color (
          sheet->cr, uq_color_fade (context->style.ink, 0.5 - 0.5 * squared / (REACH * REACH)));
      cairo_fill (sheet->cr);
    }
}

/* A box with three steps in it. */
static void
add_stairs_mark (UqPath *path, UqVector middle)
{
  static const double half = 0.4;

  uq_path_add_box (path, (UqVector){ middle.x - half, middle.y - half },
                   (UqVector){ middle.x + half, middle.y + half });
  for (int step = -1; step <= 1; step++)
    uq_path_add_line (path, (UqVector){ middle.x - half, middle.y + step * half / 2 },
                      (UqVector){ middle.x + half, middle.y + step * half / 2 });
}

static void
paint_ghost (const Sheet *sheet, const UqLevel *below, UqRect window)
{
  g_auto (UqWalls) walls = uq_walls_trace (below, window);
  g_autoptr (UqPath) stairs = uq_path_new ();
  g_autoptr (GPtrArray) symbols = uq_store_find_within (&below->symbols, window);

  UQ_FOR_EACH_FOUND (UqSymbol, symbol, symbols)
    if (uq_symbol_kind (symbol->name)->joins_levels)
      add_stairs_mark (stairs, uq_position_vector (symbol->position));
  highlight (sheet, walls.floor, uq_color_fade (ghost, 0.7), 0.1, 1.5);
  highlight (sheet, walls.thin_walls, uq_color_fade (ghost, 0.7), 0, 1);
  highlight (sheet, stairs, ghost, 0.2, 1.5);
}

static void
paint_handles (const Sheet *sheet, UqRect extent, UqColor color)
{
  double half = 4.5 * sheet->scale / sheet->to_pixels.xx;
  g_autoptr (UqPath) path = uq_path_new ();

  for (int i = 0; i < 4; i++)
    {
      UqVector corner = { extent.x + i % 2 * extent.width, extent.y + (i >= 2) * extent.height };

      uq_path_add_box (path, uq_vector_sub (corner, (UqVector){ half, half }),
                       uq_vector_add (corner, (UqVector){ half, half }));
    }
  highlight (sheet, path, (UqColor){ 1, 1, 1, 1 }, 1, 0);
  highlight (sheet, path, color, 0, 2);
}

/* With its top left at @corner, in pixels, but no further right than @right. */
static void
paint_tag (const Sheet *sheet, const char *text, UqVector corner, int right)
{
  g_autoptr (PangoLayout) layout = uq_text_layout_new ("sans-serif", UQ_FACE_BOLD, text);
  double zoom = 13 * sheet->scale / UQ_TEXT_LAYOUT_SIZE;
  int padding = (int) UQ_TEXT_LAYOUT_SIZE / 2;
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_save (sheet->cr);
  cairo_translate (sheet->cr, MIN (corner.x, right - (width + padding) * zoom), corner.y);
  cairo_scale (sheet->cr, zoom, zoom);
  cairo_rectangle (sheet->cr, 0, 0, width + padding, height + padding);
  uq_cairo_set_color (sheet->cr, (UqColor){ 0, 0, 0, 0.8 });
  cairo_fill (sheet->cr);
  uq_cairo_set_color (sheet->cr, (UqColor){ 1, 1, 1, 1 });
  cairo_move_to (sheet->cr, padding / 2.0, padding / 2.0);
  pango_cairo_show_layout (sheet->cr, layout);
  cairo_new_path (sheet->cr);
  cairo_restore (sheet->cr);
}

/* Beside the pointer, where the eye is. */
static void
paint_reading (const Sheet *sheet, const char *reading, UqVector place, int view_width)
{
  cairo_matrix_transform_point (&sheet->to_pixels, &place.x, &place.y);
  paint_tag (sheet, reading,
             (UqVector){ place.x + 14 * sheet->scale, MAX (place.y - 36 * sheet->scale, 0) },
             view_width);
}

static void
paint_tool (const Sheet *sheet, const UqEditor *editor, const UqRenderContext *context,
            UqRect window, UqColor accent)
{
  g_autoptr (UqPath) preview = uq_editor_preview (editor, window);
  gboolean selects = editor->tool == &uq_tool_select;

  if (preview != NULL && !selects && sheet->to_pixels.xx >= UQ_SHOWS_DETAILS * sheet->scale)
    paint_guide (sheet, context, uq_vector_cell (uq_gesture_last (&editor->gesture)));
  highlight (sheet, preview, editor->gesture.is_secondary && !selects ? danger : accent,
             selects ? 0.05 : 0.18, 1);
}

static void
paint_box (const Sheet *sheet, UqRect cells, UqColor color)
{
  g_autoptr (UqPath) path = uq_path_new ();

  if (!uq_rect_is_empty (cells))
    uq_path_add_rect (path, cells);
  highlight (sheet, path, color, 0.06, 1);
}

static void
paint_sheets (const Sheet *sheet, const UqSheets *sheets, UqRect window, UqColor color)
{
  enum
  {
    LEAST_LABELLED_PIXELS = 70
  };

  g_autoptr (UqPath) path = uq_path_new ();

  UQ_FOR_EACH_IN (UqPoint, place, sheets->plan.sheets)
    {
      UqRect squares = uq_sheet_plan_sheet (&sheets->plan, *place);
      UqVector corner = { (double) squares.x / sheets->split, (double) squares.y / sheets->split };
      g_autofree char *label = uq_sheet_plan_label (*place);

      if (!uq_rect_overlaps (uq_rect_coarsen (squares, sheets->split), window))
        continue;
      uq_path_add_box (path, corner,
                       uq_vector_add_scaled (corner, (UqVector){ squares.width, squares.height },
                                             1.0 / sheets->split));
      cairo_matrix_transform_point (&sheet->to_pixels, &corner.x, &corner.y);
      if (squares.width * sheet->to_pixels.xx
          >= LEAST_LABELLED_PIXELS * sheets->split * sheet->scale)
        paint_tag (sheet, label, corner, G_MAXINT);
    }
  highlight (sheet, path, color, 0.04, 1.5);
}

static void
paint_cursor (const Sheet *sheet, UqPoint cell)
{
  g_autoptr (UqPath) path = uq_path_new ();

  uq_path_add_rect (path, uq_rect_of_cell (cell));
  highlight (sheet, path, (UqColor){ 1, 1, 1, 1 }, 0, 5);
  highlight (sheet, path, pinned, 0, 3);
}

void
uq_overlay_paint (cairo_t *cr, UqDocument *document, const UqViewport *viewport, int scale)
{
  const UqEditor *editor = uq_document_get_editor (document);
  const UqRenderContext *context = uq_document_get_context (document);
  UqDisplay display = uq_document_get_display (document);
  UqRect pixels = uq_viewport_pixels (viewport);
  UqRect window = uq_rect_grow (uq_rect_coarsen (pixels, viewport->cell_size), 4);
  Sheet sheet = { cr,
                  { viewport->cell_size, 0, 0, viewport->cell_size, -pixels.x, -pixels.y },
                  scale };
  g_autoptr (UqPath) selection = uq_selection_outline (editor->selection, context->level, window);
  const UqArea *room = uq_selection_room (editor->selection, context->level);
  gboolean selects = editor->tool == &uq_tool_select;
  UqColor accent = context->style.floor.green > 0.5 ? on_light : on_dark;

  if (display.shows_sheets)
    paint_sheets (&sheet, uq_document_get_sheets (document), window, accent);
  if (uq_document_is_on_show (document))
    return;
  if ((!selects || editor->next_move.origin != NULL)
      && viewport->cell_size >= UQ_SHOWS_GRID * scale)
    paint_squared_paper (&sheet, context, window);
  else if (context->survey->floor_cells == 0)
    paint_squared_paper (&sheet, context, context->level->bounds);

  if (display.view == UQ_VIEW_GM)
    paint_marked_areas (&sheet, context, window);
  if (display.view == UQ_VIEW_GM && display.shows_ghost
      && editor->level + 1 < context->map->levels->len && viewport->cell_size >= UQ_SHOWS_SYMBOLS)
    paint_ghost (&sheet, uq_map_level (context->map, editor->level + 1), window);
  highlight (&sheet, selection, accent, 0.12, 2);

  paint_tool (&sheet, editor, context, window, accent);
  if (room != NULL && selects)
    paint_handles (&sheet, uq_survey_area (context->survey, room->id).extent, accent);
  if (editor->is_pressed)
    paint_box (&sheet, editor->edit.marquee, accent);
  highlight (&sheet, editor->edit.trace, accent, 0, 2.5);
  if (editor->gesture.points->len == 0)
    return;
  if (editor->has_cursor)
    paint_cursor (&sheet, uq_vector_cell (uq_gesture_last (&editor->gesture)));
  if (editor->edit.reading != NULL && editor->is_pressed)
    paint_reading (&sheet, editor->edit.reading, uq_gesture_last (&editor->gesture),
                   viewport->width);
}
