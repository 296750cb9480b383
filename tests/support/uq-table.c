#include "support/uq-table.h"
#include "edit/play/uq-forecast.h"
#include "model/figures/uq-flat.h"
#include "render/uq-veils.h"

static void
on_changed (UqChanges changes, gpointer data)
{
  UqTable *self = data;

  uq_game_follow_editor (self->game, changes);
}

UqTable *
table_new (const UqMap *map, UqVector screen_size)
{
  UqTable *self = g_new (UqTable, 1);

  self->editor = uq_editor_new (map, FALSE, on_changed, self);
  self->game = uq_game_new (self->editor);
  uq_game_set_running (self->game, TRUE);
  uq_game_set_screen_size (self->game, screen_size);
  return self;
}

void
table_free (UqTable *self)
{
  uq_game_free (self->game);
  uq_editor_free (self->editor);
  g_free (self);
}

void
tap (UqTable *self, double x, double y)
{
  slide (self, (UqVector){ x, y }, (UqVector){ x, y });
}

void
slide (UqTable *self, UqVector from, UqVector to)
{
  uq_game_press (self->game, from, FALSE);
  uq_game_move_pointer (self->game, to);
  uq_game_release (self->game);
}

gboolean
screen_has (const UqTable *self, int x, int y)
{
  g_autoptr (UqLevel) flat = uq_flat_new (uq_map_level (self->game->screen->map, 0));

  return !uq_level_is_solid (flat, (UqPoint){ x, y });
}

cairo_surface_t *
paint_screen (const UqTable *self)
{
  UqCamera camera = uq_game_camera (self->game);
  int size = (int) camera.cell_size;
  UqRect view = { .width = (int) self->game->screen_size.x,
                  .height = (int) self->game->screen_size.y };
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, view.width, view.height);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (UqRenderContext) context = uq_veils_make_context (self->game->screen);
  g_autoptr (UqTileCache) tiles = uq_tile_cache_new (NULL, NULL);

  view.x = (int) (camera.center.x * size) - view.width / 2;
  view.y = (int) (camera.center.y * size) - view.height / 2;
  uq_tile_cache_set_context (tiles, context);
  assert_true (paint_tiles (tiles, cr, view, size, G_TIME_SPAN_MINUTE));
  cairo_translate (cr, -view.x, -view.y);
  cairo_scale (cr, size, size);
  uq_veils_paint (self->game->screen, context->style.paper, cr);
  return image;
}

UqReadyTiles *
draw_reveals_ahead (const UqGame *game, UqRect view, const UqReadyTiles *earlier)
{
  int size = (int) uq_game_camera (game).cell_size;
  g_autoptr (UqRenderContext) shown = uq_veils_make_context (game->screen);
  g_autoptr (GPtrArray) screens =
      uq_forecast_screens (game->source, uq_rect_coarsen (view, size), NULL);
  g_autoptr (GPtrArray) expected = uq_veils_make_contexts (screens);

  return uq_ready_tiles_new (&(UqReadyRequest){ shown, expected, view, size, earlier }, NULL);
}
