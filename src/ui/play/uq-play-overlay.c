#include "ui/play/uq-play-overlay.h"
#include "base/geometry/uq-contour.h"
#include "edit/play/uq-game-view.h"
#include "model/records/uq-symbol-kinds.h"
#include "render/uq-painter.h"

/* Widths are in the widget's pixels, and other lengths in cells. */
#define FRAME_WIDTH 3.0
#define RING_WIDTH 2.0
#define RING_GAP 0.06
#define DOOR_RING_RADIUS 0.55
#define TOP_MARK_SHARE 0.15 /* of the frame's side */
#define LIT_WALL_WIDTH 0.5

/* These colours do not follow the theme, because the map's paper ignores dark mode. */
static const UqColor veil_color = { 0.1, 0.13, 0.25, 0.45 };
static const UqColor frame_color = { 0.96, 0.47, 0.0, 1 };
static const UqColor idle_frame_color = { 0.96, 0.47, 0.0, 0.35 };
static const UqColor shown_color = { 0.15, 0.64, 0.41, 1 };
static const UqColor focus_color = { 0.11, 0.44, 0.85, 1 };

typedef struct
{
  cairo_t *cr; /* one unit is a cell */
  const UqGame *game;
  UqRect window;
  double pixel; /* one of the widget's, in cells */
} Overlay;

static void
stroke (const Overlay *overlay, UqColor color, double width)
{
  uq_cairo_set_color (overlay->cr, color);
  cairo_set_line_width (overlay->cr, width * overlay->pixel);
  cairo_stroke (overlay->cr);
}

static gboolean
is_revealed (UqPoint cell, gconstpointer revealed)
{
  return uq_cells_has (revealed, cell);
}

static void
paint_veil (const Overlay *overlay)
{
  const UqCells *revealed = overlay->game->revealed;
  g_autoptr (UqPath) outline = uq_contour_square (
      uq_rect_intersect (revealed->extent, overlay->window), is_revealed, revealed);
  cairo_t *cr = overlay->cr;

  cairo_push_group (cr);
  uq_cairo_set_color (cr, veil_color);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  uq_cairo_add_path (cr, outline);
  cairo_set_line_width (cr, LIT_WALL_WIDTH);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_fill_preserve (cr);
  cairo_stroke (cr);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
  uq_cairo_add_path (cr, outline);
  stroke (overlay, shown_color, RING_WIDTH);
}

static void
paint_ring (const Overlay *overlay, UqVector middle, double radius, UqColor color)
{
  cairo_new_path (overlay->cr);
  cairo_arc (overlay->cr, middle.x, middle.y, radius + RING_GAP, 0, 2 * G_PI);
  stroke (overlay, color, RING_WIDTH);
}

static void
paint_tokens (const Overlay *overlay)
{
  const UqGame *game = overlay->game;
  const UqLevel *shown = uq_map_level (game->screen->map, 0);
  const UqSymbol *focus = uq_level_symbol (uq_game_played_level (game), game->focus.token);
  UqVector shift = { 0, 0 };

  if (uq_game_is_on_screen_level (game))
    UQ_FOR_EACH_SYMBOL (symbol, shown)
      if (uq_symbol_kind (symbol->name)->is_token)
        paint_ring (overlay, uq_position_vector (symbol->position), uq_symbol_radius (symbol),
                    shown_color);
  if (focus == NULL)
    return;
  if (game->drag.kind == UQ_DRAG_TOKEN)
    shift = uq_vector_sub (uq_cell_middle (uq_vector_cell (game->drag.last)),
                           uq_cell_middle (uq_vector_cell (game->drag.start)));
  paint_ring (overlay, uq_vector_add (uq_position_vector (focus->position), shift),
              uq_symbol_radius (focus) + 2 * RING_GAP, focus_color);
}

static void
paint_doors (const Overlay *overlay)
{
  const UqGame *game = overlay->game;
  const UqDoorway *focus = &game->focus.door;

  UQ_FOR_EACH_MARK (mark, &game->source->play)
    if (mark->level == uq_game_played_level (game)->id && uq_mark_is (mark, UQ_MARK_FOUND))
      paint_ring (overlay, uq_position_vector (mark->position), DOOR_RING_RADIUS, shown_color);
  if (game->focus.has_door)
    paint_ring (overlay, uq_vector_mix (focus->ends[0], focus->ends[1], 0.5),
                DOOR_RING_RADIUS + 2 * RING_GAP, focus_color);
}

/* A thicker piece marks the side that is at the top of the screen. */
static void
paint_frame (const Overlay *overlay)
{
  const UqGame *game = overlay->game;
  UqCamera camera = uq_game_camera (game);
  UqVector half = uq_vector_scale (game->screen_size, 0.5 / camera.cell_size);
  UqColor color = game->is_blacked_out || game->handout != 0 ? idle_frame_color : frame_color;
  cairo_t *cr = overlay->cr;

  cairo_translate (cr, camera.center.x, camera.center.y);
  cairo_rotate (cr, -camera.turns * G_PI / 2);
  cairo_rectangle (cr, -half.x, -half.y, 2 * half.x, 2 * half.y);
  stroke (overlay, color, FRAME_WIDTH);
  cairo_move_to (cr, -TOP_MARK_SHARE * half.x, -half.y);
  cairo_line_to (cr, TOP_MARK_SHARE * half.x, -half.y);
  stroke (overlay, color, 3 * FRAME_WIDTH);
}

void
uq_play_overlay_paint (cairo_t *cr, const UqGame *game, const UqViewport *viewport, int scale)
{
  UqRect pixels = uq_viewport_pixels (viewport);
  Overlay overlay = { .cr = cr,
                      .game = game,
                      .window = uq_rect_grow (uq_rect_coarsen (pixels, viewport->cell_size), 1),
                      .pixel = (double) scale / viewport->cell_size };

  cairo_translate (cr, -pixels.x, -pixels.y);
  cairo_scale (cr, viewport->cell_size, viewport->cell_size);
  paint_veil (&overlay);
  paint_tokens (&overlay);
  paint_doors (&overlay);
  if (!uq_game_is_on_screen_level (game))
    return;
  if (game->mode == UQ_PLAY_PING && game->n_pings > 0)
    paint_ring (&overlay, game->ping, DOOR_RING_RADIUS, frame_color);
  paint_frame (&overlay);
}
