/* Times sight and reveals, and counts the pages of packs. Prints Markdown rows. */

#include "edit/play/uq-forecast.h"
#include "formats/export/uq-pdf.h"
#include "model/figures/uq-flat.h"
#include "model/play/uq-sight.h"
#include "render/uq-style.h"
#include "render/uq-veils.h"
#include "support/uq-figures.h"
#include "support/uq-generated.h"
#include "support/uq-table.h"

enum
{
  WALLS = 1000,
  SIGHT_RUNS = 501,
  LAIRS = 100,
  PLAYED_LAIRS = 5,
  PLAYED_ROOMS = 12,
  PACK_RUNS = 11
};

static const UqVector screen = { 3840, 2160 };

static void
note_time (GArray *times, gint64 start)
{
  double milliseconds = (double) (g_get_monotonic_time () - start) / 1000;

  g_array_append_val (times, milliseconds);
}

static void
report (const char *work, GArray *values)
{
  double median = uq_median (values);

  g_print ("| %s | %.4g | %.4g |\n", work, median, g_array_index (values, double, values->len - 1));
}

/* The peer: one ray past each side of each end of a wall, against every wall. */
static double
cast_rays (const GArray *walls, UqVector eye)
{
  double sum = 0;

  for (guint i = 0; i < 4 * walls->len; i++)
    {
      const UqBlocker *aim = &g_array_index (walls, UqBlocker, i / 4);
      UqVector ray = uq_vector_rotate (uq_vector_sub (i % 2 == 0 ? aim->from : aim->to, eye),
                                       i % 4 < 2 ? 0.001 : -0.001);
      double least = UQ_SIGHT_RANGE;

      UQ_FOR_EACH_IN (UqBlocker, wall, walls)
        {
          UqVector along = uq_vector_sub (wall->to, wall->from);
          UqVector start = uq_vector_sub (wall->from, eye);
          double distance = uq_vector_cross (start, along) / uq_vector_cross (ray, along);
          double share = uq_vector_cross (start, ray) / uq_vector_cross (ray, along);

          if (distance > 0 && share >= 0 && share <= 1)
            least = MIN (least, distance);
        }
      sum += least;
    }
  return sum;
}

static void
time_sight (void)
{
  g_autoptr (UqMap) map = generate ("maze", 1, "size=80x80");
  g_autoptr (GArray) walls =
      uq_sight_list_blockers (uq_map_level (map, 0), uq_map_level (map, 0)->bounds);
  g_autoptr (GArray) sweeps = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) casts = g_array_new (FALSE, FALSE, sizeof (double));

  g_assert (walls->len >= WALLS);
  g_array_set_size (walls, WALLS);
  for (int i = 0; i < SIGHT_RUNS; i++)
    {
      UqVector eye = { 30.5 + i % 20, 30.5 + i % 19 };
      gint64 start = g_get_monotonic_time ();

      g_array_unref (uq_visibility_find (walls, eye, 2 * UQ_SIGHT_RANGE));
      note_time (sweeps, start);
      start = g_get_monotonic_time ();
      if (i % 50 == 0 && cast_rays (walls, eye) > 0)
        note_time (casts, start);
    }
  report ("a sight polygon among 1,000 walls, ms", sweeps);
  report ("the same by plain ray casting, ms", casts);
}

static void
ignore_tile (const UqShownTile *tile, gpointer data)
{
}

static UqRect
find_view (const UqGame *game)
{
  int size = (int) game->camera.cell_size;

  return (UqRect){ (int) (game->camera.center.x * size - screen.x / 2),
                   (int) (game->camera.center.y * size - screen.y / 2), (int) screen.x,
                   (int) screen.y };
}

/* Draws what the window would: the tiles that have changed, and the veils. @ready may be NULL. */
static void
draw_screen (const UqGame *game, UqTileCache *tiles, const UqReadyTiles *ready,
             cairo_surface_t *veils)
{
  int size = (int) game->camera.cell_size;
  UqRect view = find_view (game);
  g_autoptr (UqRenderContext) context = uq_veils_make_context (game->screen);
  g_autoptr (cairo_t) cr = cairo_create (veils);

  uq_tile_cache_set_context (tiles, context);
  if (ready != NULL)
    uq_tile_cache_take_ready (tiles, ready);
  uq_tile_cache_show (tiles, view, size, G_TIME_SPAN_MINUTE, ignore_tile, NULL);
  cairo_translate (cr, -view.x, -view.y);
  cairo_scale (cr, size, size);
  uq_veils_paint (game->screen, context->style.paper, cr);
}

/* Notes in @pauses how long that took. */
static UqReadyTiles *
draw_ahead (const UqGame *game, GArray *pauses)
{
  gint64 start = g_get_monotonic_time ();
  UqReadyTiles *ready = draw_reveals_ahead (game, find_view (game), NULL);

  note_time (pauses, start);
  return ready;
}

static void
time_reveals (const char *style, gboolean draws_ahead)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) pauses = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (cairo_surface_t) veils =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) screen.x, (int) screen.y);
  g_autofree char *work = g_strdup_printf ("a reveal at 3840 x 2160 in `%s`%s, ms", style,
                                           draws_ahead ? "" : ", with nothing drawn ahead");
  g_autofree char *pause = g_strdup_printf ("drawing ahead for it in `%s`, ms", style);

  for (int seed = 0; seed < PLAYED_LAIRS; seed++)
    {
      g_autoptr (UqMap) map = generate ("lair", seed, "");
      g_autoptr (UqTileCache) tiles = uq_tile_cache_new (NULL, NULL);
      g_autoptr (UqTable) table = NULL;

      uq_style_choose (map, uq_style_find (style));
      table = table_new (map, screen);
      uq_game_set_density (table->game, uq_camera_density_of_diagonal (screen, 43));
      for (int number = 2; number <= PLAYED_ROOMS; number++)
        {
          g_autoptr (UqLevel) flat = uq_flat_new (uq_map_level (map, 0));
          UqRect room = uq_survey_measure_area (flat, find_numbered (flat, number)->id);
          g_autoptr (UqReadyTiles) ready = NULL;
          gint64 start;

          uq_game_pan_towards (table->game, uq_point_vector (uq_rect_center (room)));
          draw_screen (table->game, tiles, NULL, veils);
          if (draws_ahead)
            ready = draw_ahead (table->game, pauses);
          start = g_get_monotonic_time ();
          uq_game_toggle_room (table->game, number);
          draw_screen (table->game, tiles, ready, veils);
          note_time (times, start);
        }
    }
  report (work, times);
  if (draws_ahead)
    report (pause, pauses);
}

static void
count_pages (const char *paper)
{
  g_autofree char *words = g_strconcat ("layout=pack battle-rooms=fights paper=", paper, NULL);
  g_autofree char *work =
      g_strdup_printf ("a pack of 8 rooms with its fights, pages of `%s`", paper);
  g_autoptr (UqValues) options = parse_options (uq_export_options, words);
  g_autoptr (GArray) counts = g_array_new (FALSE, FALSE, sizeof (double));

  for (int seed = 0; seed < LAIRS; seed++)
    {
      g_autoptr (UqMap) map = generate ("lair", seed, "rooms=8");
      g_autoptr (UqPages) pages =
          uq_export_lay_out (&(UqExport){ .map = map, .options = options }, NULL);
      double count = pages->list->len;

      g_array_append_val (counts, count);
    }
  report (work, counts);
}

static void
time_pack (const char *rooms)
{
  g_autofree char *options = g_strconcat ("layout=pack battle-rooms=", rooms, NULL);
  g_autofree char *work =
      g_strdup_printf ("a pack of 16 rooms in `ink` with `--battle-rooms %s`, ms", rooms);
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  for (int seed = 0; seed < PACK_RUNS; seed++)
    {
      g_autoptr (UqMap) map = generate ("lair", seed, "rooms=16");
      gint64 start = g_get_monotonic_time ();

      g_free (export_with ((UqExport){ .map = map }, "pack.pdf", options));
      note_time (times, start);
    }
  report (work, times);
}

int
main (void)
{
  g_print ("| work | median | worst |\n|---|---|---|\n");

  time_sight ();
  time_reveals ("ink", TRUE);
  time_reveals ("painted", TRUE);
  time_reveals ("ink", FALSE);
  time_reveals ("painted", FALSE);
  count_pages ("a4");
  count_pages ("letter");
  time_pack ("fights");
  time_pack ("all");
  return 0;
}
