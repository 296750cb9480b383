/* What the canvas does for a frame of 1920 x 1080, without GTK. Prints Markdown rows. */

#include "edit/figures/uq-handles.h"
#include "render/raster/uq-tile-cache.h"
#include "support/uq-figures.h"
#include "support/uq-script.h"
#include "support/uq-support.h"

enum
{
  WIDTH = 1920,
  HEIGHT = 1080,
  STEPS = 60,
  FRAME_MICROSECONDS = 16667
};

typedef struct
{
  UqEditor *editor;
  UqTileCache *tiles;
  UqRenderContext **context;
  cairo_t *cr;
  UqPoint middle; /* a cell */
} Bench;

static void
ignore (gpointer data)
{
}

static UqRect
view_at (const Bench *bench, int cell_size, int shift)
{
  return (UqRect){ bench->middle.x * cell_size - WIDTH / 2 + shift,
                   bench->middle.y * cell_size - HEIGHT / 2 + shift / 2, WIDTH, HEIGHT };
}

static double
milliseconds_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / 1000;
}

static void
restage (const Bench *bench)
{
  g_autoptr (UqRenderContext) earlier = *bench->context;

  *bench->context = uq_render_context_new_after (earlier, uq_editor_map (bench->editor), 0);
  uq_tile_cache_set_context (bench->tiles, *bench->context);
}

static void
finish_frame (const Bench *bench, int cell_size)
{
  while (!paint_tiles (bench->tiles, bench->cr, view_at (bench, cell_size, 0), cell_size,
                       G_USEC_PER_SEC))
    continue;
}

static void
pan (const Bench *bench, int cell_size, int step)
{
  paint_tiles (bench->tiles, bench->cr, view_at (bench, cell_size, 40 * step), cell_size, 0);
}

static void
zoom (const Bench *bench, int cell_size, int step)
{
  int size = cell_size + ABS (step % 12 - 6) * MAX (cell_size / 5, 1) + step / 12;

  paint_tiles (bench->tiles, bench->cr, view_at (bench, size, 0), size, 0);
}

static void
edit_cells (const Bench *bench, int cell_size, int step)
{
  UqPoint cell = { bench->middle.x - 10 + step % 20, bench->middle.y - 6 + step / 20 * 5 };

  drag (bench->editor,
        uq_level_is_solid (uq_editor_level (bench->editor), cell) ? "floor" : "erase",
        uq_cell_middle (cell), uq_cell_middle (cell), FALSE);
  restage (bench);
  finish_frame (bench, cell_size);
}

/* As "median (worst)". */
static void
report (const Bench *bench, void (*act) (const Bench *, int, int), int cell_size)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  double median;

  finish_frame (bench, cell_size);
  for (int step = 0; step < STEPS; step++)
    {
      gint64 start = g_get_monotonic_time ();

      act (bench, cell_size, step);
      g_array_append_vals (times, &(double){ milliseconds_since (start) }, 1);
      g_usleep (MAX (start + FRAME_MICROSECONDS - g_get_monotonic_time (), 0));
    }
  median = uq_median (times);
  g_print (" %.1f (%.1f) |", median, g_array_index (times, double, STEPS - 1));
}

/* A small map is the middle of the large one, so that the same things are drawn on both. */
static UqMap *
make_map (const char *style, int side)
{
  UqMap *map = generate ("delve", 1, "preset=temple size=1024x1024");
  UqLevel *level = uq_map_edit_level (map, 0);

  uq_level_crop (level, uq_rect_grow ((UqRect){ 512, 512, 0, 0 }, side / 2));
  uq_survey_prune_areas (level);
  uq_style_choose (map, uq_style_find (style));
  return map;
}

static void
measure (const char *style, int side, int cell_size)
{
  g_autoptr (UqMap) map = make_map (style, side);
  g_autoptr (UqEditor) editor = uq_editor_new (map, FALSE, NULL, NULL);
  g_autoptr (UqTileCache) tiles = uq_tile_cache_new (ignore, NULL);
  g_autoptr (cairo_surface_t) screen =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  g_autoptr (cairo_t) cr = cairo_create (screen);
  g_autoptr (UqRenderContext) context = NULL;
  Bench bench = { editor, tiles, &context, cr, { 512, 512 } };
  gint64 start = g_get_monotonic_time ();

  restage (&bench);
  finish_frame (&bench, cell_size);
  g_print ("| %s | %d | %d | %.0f |", style, side, cell_size, milliseconds_since (start));
  report (&bench, pan, cell_size);
  report (&bench, zoom, cell_size);
  report (&bench, edit_cells, cell_size);
  g_print ("\n");
}

enum
{
  FIGURES = 2000,
  FIGURES_A_ROW = 25,
  ROOM_PITCH = 10
};

/* Rooms with doors, slanted passages, rivers and curtains, in equal numbers. */
static UqEditor *
draw_figures (void)
{
  UqEditor *editor = draw ("");

  for (int i = 0; uq_editor_level (editor)->figures.count < FIGURES; i++)
    {
      int x = i % FIGURES_A_ROW * ROOM_PITCH;
      int y = i / FIGURES_A_ROW * ROOM_PITCH;
      g_autofree char *script = g_strdup_printf (
          "tool regular; drag %d,%d %d,%d; tool passage; drag %d,%d %d,%d; "
          "tool river; drag %d,%d %d,%d; tool barrier; option line-kind curtain; drag %d,%d %d,%d",
          x, y, x + 3, y + 1, x - ROOM_PITCH, y + 1, x, y - 1, x - 4, y + 2, x + 4, y + 2, x + 1,
          y - 3, x + 1, y + 3);

      play (editor, script);
    }
  return editor;
}

static void
drag_corner (const Bench *bench, int cell_size, int step)
{
  UqVector corner = uq_gesture_first (&bench->editor->gesture);

  uq_editor_move_pointer (bench->editor,
                          uq_vector_add (corner, (UqVector){ step % 4 / 2.0, step % 3 / 2.0 }));
  restage (bench);
  finish_frame (bench, cell_size);
}

static void
measure_figures (UqEditor *editor, int cell_size)
{
  g_autoptr (UqTileCache) tiles = uq_tile_cache_new (ignore, NULL);
  g_autoptr (cairo_surface_t) screen =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  g_autoptr (cairo_t) cr = cairo_create (screen);
  g_autoptr (UqRenderContext) context = NULL;
  g_autoptr (GArray) handles = NULL;
  Bench bench = { editor, tiles, &context, cr, { 10 * ROOM_PITCH, 10 * ROOM_PITCH } };
  gint64 start = g_get_monotonic_time ();

  restage (&bench);
  finish_frame (&bench, cell_size);
  g_print ("| %d | %d | %.0f |", FIGURES, cell_size, milliseconds_since (start));
  report (&bench, pan, cell_size);
  report (&bench, zoom, cell_size);
  click (editor, "reshape", bench.middle.x - 1, bench.middle.y + 0.5, FALSE);
  handles = uq_handles_list (uq_editor_level (editor), editor->selection);
  uq_editor_press (editor, g_array_index (handles, UqHandle, 0).place, UQ_PRESS_PLAIN);
  report (&bench, drag_corner, cell_size);
  uq_editor_cancel (editor);
  uq_editor_select (editor, (UqThing){ UQ_THING_NONE });
  g_print ("\n");
}

int
main (void)
{
  g_autoptr (UqEditor) figures = draw_figures ();

  g_print (
      "| style | map side | px a square | uncached frame | pan step | zoom step | one-cell edit "
      "|\n|---|---|---|---|---|---|---|\n");
  measure ("ink", 1024, 1);
  measure ("ink", 1024, 8);
  measure ("ink", 1024, 16);
  measure ("ink", 1024, 32);
  measure ("ink", 64, 32);
  measure ("ink", 1024, 70);
  measure ("painted", 1024, 32);
  measure ("painted", 1024, 70);
  g_print ("\n| figures | px a square | uncached frame | pan step | zoom step | dragging a corner "
           "|\n|---|---|---|---|---|---|\n");
  measure_figures (figures, 16);
  measure_figures (figures, 32);
  measure_figures (figures, 70);
  return 0;
}
