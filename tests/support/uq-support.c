#include "support/uq-support.h"

#include "base/uq-text-file.h"
#include "edit/figures/uq-draw-figure.h"
#include "edit/selection/uq-properties.h"
#include "formats/export/uq-exporter.h"
#include "formats/text/uq-text-map.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-crossing.h"
#include "model/uq-map-limits.h"

#include <glib/gstdio.h>
#include <stdlib.h>

void
fail_with (const char *what, const GError *error)
{
  fail_msg ("%s: %s", what, error != NULL ? error->message : "failed");
  abort ();
}

void
assert_contains (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    fail_msg ("“%s” is not in: %.600s", part, text);
}

void
assert_error_says (const GError *error, const char *part)
{
  assert_ok (error != NULL, NULL);
  assert_contains (error->message, part);
}

UqValues *
parse_options (UqOptionTable table, const char *options)
{
  g_auto (GStrv) pairs = g_strsplit (options, " ", -1);
  UqValues *values = uq_values_new ();

  for (char **pair = pairs; *pair != NULL; pair++)
    {
      g_auto (GStrv) parts = g_strsplit (*pair, "=", 2);
      g_autoptr (GError) error = NULL;

      assert_ok (uq_option_find (table, parts[0]) != NULL, NULL);
      assert_ok (uq_option_set (uq_option_find (table, parts[0]), values, parts[1], &error), error);
    }
  return values;
}

UqMap *
try_generate (const char *generator, int seed, const char *options, GError **error)
{
  g_autoptr (UqValues) values = parse_options (uq_generator_find (generator)->options, options);
  g_autofree char *text = g_strdup_printf ("%d", seed);

  return uq_generate (&(UqGenerateRequest){ uq_generator_find (generator), text, values }, NULL,
                      error);
}

UqMap *
generate (const char *generator, int seed, const char *options)
{
  g_autoptr (GError) error = NULL;
  UqMap *map = try_generate (generator, seed, options, &error);

  if (map == NULL)
    print_error ("%s, seed %d, %s\n", generator, seed, options);
  assert_ok (map != NULL, error);
  return map;
}

UqMap *
sketch (const char *rows)
{
  enum
  {
    CORRIDOR = 10
  };

  g_auto (GStrv) lines = g_strsplit (rows, "\n", -1);
  UqMap *map = uq_map_new ();
  UqLevel *level = uq_map_add_level (
      map, (UqRect){ 0, 0, (int) strlen (lines[0]), (int) g_strv_length (lines) });

  UQ_FOR_EACH_CELL (cell, level->bounds)
    {
      char letter = lines[cell.y][cell.x];
      UqId id = letter == 'c' ? CORRIDOR : MAX (g_ascii_digit_value (letter), 0);

      if (id != 0)
        uq_level_put_area (level, &(UqArea){ id, id == CORRIDOR ? UQ_AREA_CORRIDOR : UQ_AREA_ROOM,
                                             .number = id == CORRIDOR ? 0 : (int) id });
      if (id != 0 || letter == '.' || letter == '~')
        uq_level_set_cell (level, cell, letter == '~' ? UQ_TERRAIN_WATER : UQ_TERRAIN_FLOOR, id);
    }
  return map;
}

char *
fixture_path (const char *name)
{
  return g_build_filename (g_getenv ("UQ_SOURCE"), "tests", "fixtures", name, NULL);
}

UqMap *
load_fixture (const char *name)
{
  g_autofree char *path = fixture_path (name);
  g_autoptr (GError) error = NULL;
  UqMap *map = uq_map_load (path, NULL, &error);

  assert_ok (map != NULL, error);
  return map;
}

UqMap *
load_changed_fixture (const char *name, const char *old, const char *new_text, GError **error)
{
  g_autofree char *path = fixture_path (name);
  g_autoptr (GBytes) bytes = read_bytes (path);
  g_autoptr (GString) text =
      g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));

  assert_int_equal (g_string_replace (text, old, new_text, 1), 1);
  return uq_map_parse (text->str, NULL, error);
}

char *
saved_text (const UqMap *map)
{
  return g_string_free (uq_native_write (map), FALSE);
}

static void
assert_tokens_match_counts (const UqLevel *level)
{
  g_autofree int *counts = g_new0 (int, level->contents.last_id + 1);

  UQ_FOR_EACH_SYMBOL (symbol, level)
    if (symbol->content != 0)
      {
        assert_non_null (uq_level_content (level, symbol->content));
        counts[symbol->content]++;
      }
  UQ_FOR_EACH_CONTENT (content, &level->contents)
    if (uq_content_has_tokens (content))
      assert_int_equal (counts[content->id], content->count);
}

void
assert_map_is_sound (const UqMap *map)
{
  g_autofree char *text = saved_text (map);
  g_autoptr (GError) error = NULL;
  g_autoptr (UqMap) reopened = uq_map_parse (text, NULL, &error);
  assert_ok (reopened != NULL, error);
  assert_true (uq_map_equal (map, reopened));
  assert_int_equal (uq_map_size_measure (map).things, uq_map_size_measure (reopened).things);
  assert_int_equal (uq_map_size_measure (map).text_bytes,
                    uq_map_size_measure (reopened).text_bytes);
  for (guint i = 0; i < map->levels->len; i++)
    {
      const UqLevel *level = uq_map_level (map, i);
      g_autoptr (UqSurvey) survey = uq_survey_new (level);
      g_autoptr (GArray) doors = uq_level_list_edges (level, UQ_EDGE_DOOR);

      UQ_FOR_EACH_AREA (area, level)
        {
          g_autoptr (GPtrArray) figures = uq_figures_of_area (level, area->id);

          assert_true (uq_survey_area (survey, area->id).cells > 0 || figures->len > 0);
        }
      UQ_FOR_EACH_FIGURE (figure, level)
        assert_true (figure->area == 0 || uq_level_area (level, figure->area) != NULL);
      UQ_FOR_EACH_CONTENT (content, &level->contents)
        assert_non_null (uq_level_area (level, content->area));
      assert_tokens_match_counts (level);
      UQ_FOR_EACH_PICTURE (picture, level)
        assert_non_null (uq_map_image (map, picture->image));
      UQ_FOR_EACH_IN (UqSide, side, doors)
        assert_true (uq_draw_can_have_door (level, *side));
    }
}

int
count_symbols (const UqLevel *level, const char *name)
{
  int count = 0;

  UQ_FOR_EACH_SYMBOL (symbol, level)
    count += g_str_equal (symbol->name, name);
  return count;
}

int
count_rooms (const UqLevel *level)
{
  int count = 0;

  UQ_FOR_EACH_AREA (area, level)
    count += area->kind == UQ_AREA_ROOM;
  return count;
}

int
count_regions (const UqLevel *level)
{
  g_autoptr (UqGraph) graph = uq_graph_new (level);

  return graph->n_regions;
}

int
walk (const UqLevel *level, UqPoint start, guint8 **reached)
{
  g_autofree guint8 *closed = g_new0 (guint8, uq_rect_area (level->bounds));
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (UqPoint));

  *reached = g_new0 (guint8, uq_rect_area (level->bounds));
  UQ_FOR_EACH_SYMBOL (symbol, level)
    if (uq_symbol_kind (symbol->name)->blocks_walking)
      closed[uq_rect_index (level->bounds, uq_position_cell (symbol->position))] = TRUE;
  g_array_append_val (cells, start);
  closed[uq_rect_index (level->bounds, start)] = TRUE;
  for (guint i = 0; i < cells->len; i++)
    {
      UqPoint cell = g_array_index (cells, UqPoint, i);

      (*reached)[uq_rect_index (level->bounds, cell)] = TRUE;
      UQ_FOR_EACH_DIRECTION (direction)
        {
          UqPoint next = uq_point_step (cell, direction);

          if (!uq_can_cross (UQ_CROSS_ALL_DOORS, level, (UqSide){ cell, direction })
              || uq_terrains[uq_level_terrain (level, next)].blocks_walking
              || closed[uq_rect_index (level->bounds, next)])
            continue;
          closed[uq_rect_index (level->bounds, next)] = TRUE;
          g_array_append_val (cells, next);
        }
    }
  return (int) cells->len;
}

static char *scratch_folder;

static void
remove_scratch_folder (void)
{
  g_autoptr (GDir) folder = g_dir_open (scratch_folder, 0, NULL);
  const char *name;

  while ((name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *path = scratch_path (name);

      g_remove (path);
    }
  g_rmdir (scratch_folder);
}

char *
scratch_path (const char *name)
{
  if (scratch_folder == NULL)
    {
      scratch_folder = g_dir_make_tmp ("underquill-XXXXXX", NULL);
      atexit (remove_scratch_folder);
    }
  return g_build_filename (scratch_folder, name, NULL);
}

char *
export_with (UqExport export, const char *name, const char *options)
{
  g_autoptr (UqValues) values = parse_options (uq_export_options, options);
  char *path = scratch_path (name);
  g_autoptr (GError) error = NULL;

  export.options = values;
  assert_ok (uq_export (&export, uq_format_for_path (path), path, &error), error);
  return path;
}

char *
export_to (const UqMap *map, const char *name)
{
  return export_with ((UqExport){ map }, name, "");
}

GBytes *
read_bytes (const char *path)
{
  g_autoptr (GError) error = NULL;
  GBytes *bytes = uq_file_read (path, &error);

  assert_ok (bytes != NULL, error);
  return bytes;
}

cairo_surface_t *
paint (const UqMap *map, int cell_size)
{
  g_autoptr (UqRenderContext) context = uq_render_context_new (map, 0, UQ_DEFAULT_MARGIN);
  g_autoptr (UqPainter) painter = uq_painter_new ();
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, context->frame.width * cell_size, context->frame.height * cell_size);

  uq_painter_paint_image (painter, context, cell_size,
                          (UqPixel){ context->frame.x * cell_size, context->frame.y * cell_size },
                          image);
  return image;
}

static void
paint_tile (const UqShownTile *tile, gpointer cr)
{
  double scale;

  if (tile->image == NULL)
    return;
  scale = tile->place.width / cairo_image_surface_get_width (tile->image);

  cairo_save (cr);
  cairo_rectangle (cr, tile->place.x, tile->place.y, tile->place.width, tile->place.height);
  cairo_clip (cr);
  cairo_translate (cr, tile->place.x, tile->place.y);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, tile->image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_FAST);
  cairo_paint (cr);
  cairo_restore (cr);
}

gboolean
paint_tiles (UqTileCache *tiles, cairo_t *cr, UqRect view, int cell_size, gint64 time_limit)
{
  gboolean is_final;

  cairo_save (cr);
  cairo_translate (cr, -view.x, -view.y);
  is_final = uq_tile_cache_show (tiles, view, cell_size, time_limit, paint_tile, cr);
  cairo_restore (cr);
  return is_final;
}

guint32
pixel_at (cairo_surface_t *image, int x, int y)
{
  return ((const guint32 *) (gpointer) (cairo_image_surface_get_data (image)
                                        + (gsize) y * cairo_image_surface_get_stride (image)))[x]
         & 0xffffff;
}

int
count_differences (cairo_surface_t *a, cairo_surface_t *b, int tolerance)
{
  UqRect pixels = { 0, 0, cairo_image_surface_get_width (a), cairo_image_surface_get_height (a) };
  int count = 0;

  assert_int_equal (pixels.width, cairo_image_surface_get_width (b));
  assert_int_equal (pixels.height, cairo_image_surface_get_height (b));
  UQ_FOR_EACH_CELL (pixel, pixels)
    {
      guint32 first = pixel_at (a, pixel.x, pixel.y);
      guint32 second = pixel_at (b, pixel.x, pixel.y);
      gboolean differs = FALSE;

      for (int shift = 0; first != second && shift < 24; shift += 8)
        differs |= ABS ((int) (first >> shift & 0xff) - (int) (second >> shift & 0xff)) > tolerance;
      count += differs;
    }
  return count;
}

void
drag (UqEditor *editor, const char *tool, UqVector from, UqVector to, gboolean is_secondary)
{
  assert_true (uq_editor_choose_tool (editor, tool));
  uq_editor_press (editor, from, is_secondary ? UQ_PRESS_SECONDARY : UQ_PRESS_PLAIN);
  uq_editor_move_pointer (editor, to);
  uq_editor_release (editor);
}

void
click (UqEditor *editor, const char *tool, double x, double y, gboolean is_secondary)
{
  drag (editor, tool, (UqVector){ x, y }, (UqVector){ x, y }, is_secondary);
}

UqEditor *
edit (const char *rows)
{
  g_autoptr (UqMap) map = sketch (rows);

  return uq_editor_new (map, FALSE, NULL, NULL);
}

void
run (UqEditor *editor, const char *command)
{
  assert_true (uq_command_applies (uq_command_find (command), editor));
  uq_command_run (uq_command_find (command), editor);
}

void
set_property (UqEditor *editor, const char *key, const char *text)
{
  g_auto (UqProperties) properties = uq_properties_read (editor);
  const UqOption *option = uq_option_find (properties.table, key);

  option = option != NULL ? option : uq_option_find (properties.texts, key);
  assert_ok (option != NULL, NULL);
  uq_properties_change (editor, option, text);
}

void
assert_level_looks_like (const UqLevel *level, const char *expected)
{
  g_autoptr (GString) text = uq_text_map_write (level);

  if (!g_str_equal (text->str, expected))
    fail_msg ("\n%sis not\n%s", text->str, expected);
}

void
assert_looks_like (const UqEditor *editor, const char *expected)
{
  assert_level_looks_like (uq_editor_level (editor), expected);
}

void
put_door (UqLevel *level, int x, int y, UqDirection direction, UqDoorFlags flags)
{
  UqEdge door = uq_door_new ((UqSide){ { x, y }, direction }, UQ_DOOR_SINGLE);

  door.flags = flags;
  uq_level_set_edge (level, (UqSide){ { x, y }, direction }, door);
}

UqId
put_symbol (UqLevel *level, const char *name, int x, int y)
{
  UqSymbol symbol = uq_symbol_in_cell (name, (UqPoint){ x, y }, UQ_NORTH);

  symbol.audience = uq_symbol_kind (name)->audience;
  return uq_level_put_symbol (level, &symbol);
}

const char *
nth_generator (int n)
{
  int count = 1;

  while (uq_generators[count] != NULL)
    count++;
  return uq_generators[n % count]->id;
}
