#include "ui/canvas/uq-overlay.h"

#include "base/geometry/uq-contour.h"
#include "edit/figures/uq-draw-figure.h"
#include "edit/figures/uq-handles.h"
#include "edit/tools/uq-tool-reshape.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-stairs.h"
#include "render/uq-text-layout.h"

/* Sizes in PX are in the widget's pixels, so they stay the same at any zoom. */
enum
{
  GUIDE_RADIUS_CELLS = 6,
  VIEW_MARGIN_CELLS = 4, /* outlines are traced this far beyond the edges of the view */
  TAG_TEXT_SIZE_PX = 13,
  READING_RIGHT_PX = 14, /* from the pointer to the top left of its tag */
  READING_UP_PX = 36,
  MIN_LABELLED_SHEET_PX = 70 /* a narrower sheet has no label */
};

static const double HANDLE_HALF_SIZE_PX = 4.5;
static const double EDGE_HANDLE_SHARE = 0.8; /* of that size */
static const double STAIRS_MARK_HALF_SIZE_CELLS = 0.4;
static const double GRID_OPACITY = 0.12;
static const double GUIDE_OPACITY = 0.5; /* at the pointer; it fades to nothing at the radius */
static const double GHOST_WALL_OPACITY = 0.7;
/* A floor counts as light if its green component is above this. */
static const double LIGHT_FLOOR_GREEN = 0.5;

/* These colours do not follow the theme, because the map's paper ignores dark mode. */
static const UqColor accent_on_light = { 0.11, 0.44, 0.85, 1 };
static const UqColor accent_on_dark = { 0.97, 0.89, 0.36, 1 };
static const UqColor erase_color = { 0.88, 0.11, 0.14, 1 };
static const UqColor ghost_color = { 0.57, 0.25, 0.67, 1 };
static const UqColor pinned_color = { 0.90, 0.55, 0.00, 1 };
static const UqColor explored_color = { 0.15, 0.64, 0.41, 1 };
static const UqColor tag_background = { 0, 0, 0, 0.8 };
static const UqColor white = { 1, 1, 1, 1 };

/* How a path is filled and outlined. Both use the same colour. */
typedef struct
{
  double fill_opacity;
  double line_px;
} Pen;

static const Pen explored_pen = { .fill_opacity = 0.16, .line_px = 1 };
static const Pen pinned_pen = { .fill_opacity = 0.16, .line_px = 2 };
static const Pen thin_line_pen = { .line_px = 1 };
static const Pen ghost_floor_pen = { .fill_opacity = 0.1, .line_px = 1.5 };
static const Pen ghost_stairs_pen = { .fill_opacity = 0.2, .line_px = 1.5 };
static const Pen handle_fill_pen = { .fill_opacity = 1 };
static const Pen handle_outline_pen = { .line_px = 2 };
static const Pen figure_handle_pen = { .line_px = 1.5 };
static const Pen hover_pen = { .fill_opacity = 0.05, .line_px = 1 };
static const Pen preview_pen = { .fill_opacity = 0.18, .line_px = 1 };
static const Pen marquee_pen = { .fill_opacity = 0.06, .line_px = 1 };
static const Pen sheet_pen = { .fill_opacity = 0.04, .line_px = 1.5 };
static const Pen cursor_halo_pen = { .line_px = 5 };
static const Pen cursor_pen = { .line_px = 3 };
static const Pen selection_pen = { .fill_opacity = 0.12, .line_px = 2 };
static const Pen trace_pen = { .line_px = 2.5 };

typedef struct
{
  cairo_t *cr;
  cairo_matrix_t to_pixels; /* from cells to device pixels; its xx is the size of a cell */
  int scale;                /* device pixels to one of the widget's pixels */
} Overlay;

/* Fills and outlines @path, which is in cells and may be NULL. */
static void
highlight (const Overlay *overlay, const UqPath *path, UqColor color, Pen pen)
{
  cairo_t *cr = overlay->cr;

  if (path == NULL || uq_path_is_empty (path))
    return;
  cairo_save (cr);
  cairo_transform (cr, &overlay->to_pixels);
  uq_cairo_add_path (cr, path);
  cairo_restore (cr);
  uq_cairo_set_color (cr, uq_color_fade (color, pen.fill_opacity));
  cairo_fill_preserve (cr);
  uq_cairo_set_color (cr, color);
  cairo_set_line_width (cr, pen.line_px * overlay->scale);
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
paint_marked_areas (const Overlay *overlay, const UqRenderContext *context, UqRect window)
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
  highlight (overlay, explored_path, explored_color, explored_pen);
  highlight (overlay, pinned_path, pinned_color, pinned_pen);
}

/* The map's own grid covers only its floor. This one lets rooms be lined up across the rock. */
static void
paint_drawing_grid (const Overlay *overlay, const UqRenderContext *context, UqRect bounds)
{
  g_autoptr (UqPath) lines = uq_path_new ();

  for (int x = bounds.x; x <= bounds.x + bounds.width; x++)
    uq_path_add_line (lines, (UqVector){ x, bounds.y }, (UqVector){ x, bounds.y + bounds.height });
  for (int y = bounds.y; y <= bounds.y + bounds.height; y++)
    uq_path_add_line (lines, (UqVector){ bounds.x, y }, (UqVector){ bounds.x + bounds.width, y });
  highlight (overlay, lines, uq_color_fade (context->style.ink, GRID_OPACITY), thin_line_pen);
}

/* Paints a dot on each cell corner in the rock near the pointer, as a guide for drawing. */
static void
paint_guide (const Overlay *overlay, const UqRenderContext *context, UqPoint pointer)
{
  const int radius_squared = GUIDE_RADIUS_CELLS * GUIDE_RADIUS_CELLS;
  UqRect near = uq_rect_grow (uq_rect_of_cell (pointer), GUIDE_RADIUS_CELLS);
  int scale = overlay->scale;

  UQ_FOR_EACH_CELL (corner, near)
    {
      UqVector place = uq_point_vector (corner);
      int dx = corner.x - pointer.x;
      int dy = corner.y - pointer.y;
      int distance_squared = dx * dx + dy * dy;
      double opacity;

      if (distance_squared >= radius_squared || !uq_level_is_solid (context->level, corner))
        continue;
      opacity = GUIDE_OPACITY - GUIDE_OPACITY * distance_squared / radius_squared;
      cairo_matrix_transform_point (&overlay->to_pixels, &place.x, &place.y);
      cairo_rectangle (overlay->cr, place.x - scale, place.y - scale, 2 * scale, 2 * scale);
      uq_cairo_set_color (overlay->cr, uq_color_fade (context->style.ink, opacity));
      cairo_fill (overlay->cr);
    }
}

/* Adds a box with three lines across it. */
static void
add_stairs_mark (UqPath *path, UqVector middle)
{
  double half = STAIRS_MARK_HALF_SIZE_CELLS;

  uq_path_add_box (path, (UqVector){ middle.x - half, middle.y - half },
                   (UqVector){ middle.x + half, middle.y + half });
  for (int step = -1; step <= 1; step++)
    uq_path_add_line (path, (UqVector){ middle.x - half, middle.y + step * half / 2 },
                      (UqVector){ middle.x + half, middle.y + step * half / 2 });
}

/* Paints a faint outline of the level below, and marks its stairs. */
static void
paint_ghost (const Overlay *overlay, const UqLevel *below, UqRect window)
{
  g_auto (UqWalls) walls = uq_walls_trace (below, window);
  g_autoptr (UqPath) stairs = uq_path_new ();
  g_autoptr (GPtrArray) symbols = uq_store_find_within (&below->symbols, window);
  UqColor wall_color = uq_color_fade (ghost_color, GHOST_WALL_OPACITY);

  UQ_FOR_EACH_FOUND (UqSymbol, symbol, symbols)
    if (uq_symbol_kind (symbol->name)->joins_levels)
      add_stairs_mark (stairs, uq_position_vector (symbol->position));
  highlight (overlay, walls.floor, wall_color, ghost_floor_pen);
  highlight (overlay, walls.thin_walls, wall_color, thin_line_pen);
  highlight (overlay, stairs, ghost_color, ghost_stairs_pen);
}

/* A corner is a square, and the middle of an edge a smaller circle. */
static void
paint_figure_handles (const Overlay *overlay, const UqEditor *editor, const UqLevel *level,
                      UqColor color)
{
  g_autoptr (GArray) handles = uq_tool_list_handles (editor->tool, level, editor->selection);
  g_autoptr (UqPath) path = uq_path_new ();
  double half = HANDLE_HALF_SIZE_PX * overlay->scale / overlay->to_pixels.xx;

  UQ_FOR_EACH_IN (UqHandle, handle, handles)
    {
      UqVector diagonal = uq_vector_scale ((UqVector){ 1, 1 }, MIN (half, handle->most_reach / 2));

      if (handle->kind == UQ_HANDLE_EDGE)
        uq_path_add_circle (path, handle->place, half * EDGE_HANDLE_SHARE);
      else
        uq_path_add_box (path, uq_vector_sub (handle->place, diagonal),
                         uq_vector_add (handle->place, diagonal));
    }
  highlight (overlay, path, white, handle_fill_pen);
  highlight (overlay, path, color, figure_handle_pen);
}

static void
paint_handles (const Overlay *overlay, UqRect extent, UqColor color)
{
  int right = extent.x + extent.width;
  int bottom = extent.y + extent.height;
  const UqVector corners[] = {
    { extent.x, extent.y },
    { right, extent.y },
    { extent.x, bottom },
    { right, bottom },
  };
  double half = HANDLE_HALF_SIZE_PX * overlay->scale / overlay->to_pixels.xx;
  g_autoptr (UqPath) path = uq_path_new ();

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    uq_path_add_box (path, uq_vector_sub (corners[i], (UqVector){ half, half }),
                     uq_vector_add (corners[i], (UqVector){ half, half }));
  highlight (overlay, path, white, handle_fill_pen);
  highlight (overlay, path, color, handle_outline_pen);
}

/* Paints @text on a dark box whose top left is at @corner, in device pixels. The box moves left if
 * it would reach past @right. */
static void
paint_tag (const Overlay *overlay, const char *text, UqVector corner, int right)
{
  g_autoptr (PangoLayout) layout = uq_text_layout_new ("sans-serif", UQ_FACE_BOLD, text);
  double zoom = TAG_TEXT_SIZE_PX * overlay->scale / UQ_TEXT_LAYOUT_SIZE;
  int padding = (int) UQ_TEXT_LAYOUT_SIZE / 2;
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_save (overlay->cr);
  cairo_translate (overlay->cr, MIN (corner.x, right - (width + padding) * zoom), corner.y);
  cairo_scale (overlay->cr, zoom, zoom);
  cairo_rectangle (overlay->cr, 0, 0, width + padding, height + padding);
  uq_cairo_set_color (overlay->cr, tag_background);
  cairo_fill (overlay->cr);
  uq_cairo_set_color (overlay->cr, white);
  cairo_move_to (overlay->cr, padding / 2.0, padding / 2.0);
  pango_cairo_show_layout (overlay->cr, layout);
  cairo_new_path (overlay->cr);
  cairo_restore (overlay->cr);
}

/* Paints the tool's measurement beside the pointer, where the user is looking. */
static void
paint_reading (const Overlay *overlay, const char *reading, UqVector place, int view_width)
{
  UqVector corner;

  cairo_matrix_transform_point (&overlay->to_pixels, &place.x, &place.y);
  corner.x = place.x + READING_RIGHT_PX * overlay->scale;
  corner.y = MAX (place.y - READING_UP_PX * overlay->scale, 0);
  paint_tag (overlay, reading, corner, view_width);
}

static void
paint_tool (const Overlay *overlay, const UqEditor *editor, const UqRenderContext *context,
            UqRect window, UqColor accent)
{
  g_autoptr (UqPath) preview = uq_editor_preview (editor, window);

  if (editor->tool == &uq_tool_select)
    {
      highlight (overlay, preview, accent, hover_pen);
      return;
    }
  if (preview != NULL && overlay->to_pixels.xx >= UQ_SHOWS_DETAILS * overlay->scale)
    paint_guide (overlay, context, uq_vector_cell (uq_gesture_last (&editor->gesture)));
  highlight (overlay, preview, editor->gesture.is_secondary ? erase_color : accent, preview_pen);
}

static void
paint_marquee (const Overlay *overlay, UqRect cells, UqColor color)
{
  g_autoptr (UqPath) path = uq_path_new ();

  if (!uq_rect_is_empty (cells))
    uq_path_add_rect (path, cells);
  highlight (overlay, path, color, marquee_pen);
}

/* Outlines and labels the sheets that a battle map would be printed on. */
static void
paint_sheets (const Overlay *overlay, const UqSheets *sheets, UqRect window, UqColor color)
{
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
      cairo_matrix_transform_point (&overlay->to_pixels, &corner.x, &corner.y);
      if (squares.width * overlay->to_pixels.xx
          >= MIN_LABELLED_SHEET_PX * sheets->split * overlay->scale)
        paint_tag (overlay, label, corner, G_MAXINT);
    }
  highlight (overlay, path, color, sheet_pen);
}

static void
paint_cursor (const Overlay *overlay, UqPoint cell)
{
  g_autoptr (UqPath) path = uq_path_new ();

  uq_path_add_rect (path, uq_rect_of_cell (cell));
  highlight (overlay, path, white, cursor_halo_pen);
  highlight (overlay, path, pinned_color, cursor_pen);
}

void
uq_overlay_paint (cairo_t *cr, UqDocument *document, const UqViewport *viewport, int scale)
{
  const UqEditor *editor = uq_document_get_editor (document);
  const UqRenderContext *context = uq_document_get_context (document);
  UqDisplay display = uq_document_get_display (document);
  UqRect pixels = uq_viewport_pixels (viewport);
  UqRect window = uq_rect_grow (uq_rect_coarsen (pixels, viewport->cell_size), VIEW_MARGIN_CELLS);
  Overlay overlay = {
    .cr = cr,
    .to_pixels = { .xx = viewport->cell_size,
                   .yy = viewport->cell_size,
                   .x0 = -pixels.x,
                   .y0 = -pixels.y },
    .scale = scale,
  };
  g_autoptr (UqPath) selection =
      uq_selection_outline (editor->selection, uq_level_drawn (context->level), window);
  const UqArea *room = uq_selection_room (editor->selection, context->level);
  gboolean selects = editor->tool == &uq_tool_select;
  gboolean needs_grid = !selects || editor->next_move.origin != NULL;
  const UqLevel *below = display.shows_ghost && editor->level < context->map->levels->len
                             ? uq_stairs_find_level_below (context->map, editor->level)
                             : NULL;
  gboolean is_floor_light = context->style.floor.green > LIGHT_FLOOR_GREEN;
  UqColor accent = is_floor_light ? accent_on_light : accent_on_dark;

  if (display.shows_sheets)
    paint_sheets (&overlay, uq_document_get_sheets (document), window, accent);
  if (uq_document_shows_player_view (document))
    return;

  /* The grid helps with drawing and with moving things. On an empty level it shows the bounds. */
  if (needs_grid && viewport->cell_size >= UQ_SHOWS_GRID * scale)
    paint_drawing_grid (&overlay, context, window);
  else if (context->survey->floor_cells == 0)
    paint_drawing_grid (&overlay, context, context->level->bounds);

  if (display.view == UQ_VIEW_GM)
    {
      paint_marked_areas (&overlay, context, window);
      if (below != NULL && viewport->cell_size >= UQ_SHOWS_SYMBOLS * scale)
        paint_ghost (&overlay, below, window);
    }
  highlight (&overlay, selection, accent, selection_pen);

  paint_tool (&overlay, editor, context, window, accent);
  if (editor->tool->shows_handles)
    paint_figure_handles (&overlay, editor, context->level, accent);
  if (room != NULL && selects && !uq_area_has_shape (context->level, room->id))
    paint_handles (&overlay, uq_survey_area (context->survey, room->id).extent, accent);
  if (editor->is_pressed)
    paint_marquee (&overlay, editor->edit.marquee, accent);
  highlight (&overlay, editor->edit.trace, accent, trace_pen);
  if (editor->gesture.points->len == 0)
    return;
  if (editor->has_cursor)
    paint_cursor (&overlay, uq_vector_cell (uq_gesture_last (&editor->gesture)));
  if (editor->edit.reading != NULL && editor->is_pressed)
    paint_reading (&overlay, editor->edit.reading, uq_gesture_last (&editor->gesture),
                   viewport->width);
}
