#include "fuzz/uq-readers.h"

#include "base/uq-text-file.h"
#include "formats/export/uq-exporter.h"
#include "formats/native/uq-native.h"
#include "generate/layouts/uq-rules.h"
#include "generate/layouts/uq-terrain-grid.h"
#include "generate/layouts/uq-wilds.h"
#include "generate/rules/uq-system.h"
#include "generate/stock/uq-table-roller.h"
#include "model/analysis/uq-check.h"
#include "support/uq-support.h"

#include "generate/adventure/uq-restock.h"

#include <glob.h>
#include <string.h>

/* A picture shows no more than this many squares a side, which keeps a run short. */
enum
{
  WINDOW = 24
};

static void
save_and_open_again (const UqMap *map)
{
  g_autoptr (GString) first = uq_native_write (map);
  g_autoptr (GError) error = NULL;
  g_autoptr (UqMap) again = uq_map_parse (first->str, NULL, &error);
  g_autoptr (GString) second = NULL;

  if (again == NULL)
    g_error ("What was accepted cannot be opened again: %s", error->message);
  second = uq_native_write (again);
  if (!g_string_equal (first, second))
    g_error ("Saving it again gives other bytes");
}

/* @choice picks the view, and one more format than SVG. */
static void
draw (const UqMap *map, guint choice)
{
  static const char *const formats[] = { "png", "png", "png", "png", "uvtt", "txt", "md" };
  const char *ids[] = { "svg", formats[choice % G_N_ELEMENTS (formats)] };
  g_autoptr (UqMap) small = uq_map_copy (map);
  g_autoptr (UqValues) options = uq_values_new ();
  UqRect bounds = uq_map_level (map, 0)->bounds;
  UqExport export = { small, .options = options };

  small->cell_size = 10;
  if (MAX (bounds.width, bounds.height) > WINDOW)
    export.region = (UqRect){ bounds.x, bounds.y, WINDOW, WINDOW };
  uq_values_set (options, uq_option_view.key, uq_view_ids[choice % 3]);
  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    uq_export (&export, uq_format_find (ids[i]), "/dev/null", NULL);
}

static void
use (const UqMap *map, const char *text)
{
  save_and_open_again (map);
  g_array_unref (uq_check_map (map, NULL));
  draw (map, g_str_hash (text));
}

/* A failure has to say why, in UTF-8. */
static gboolean
accepts (gboolean succeeded, const GError *error)
{
  if (succeeded != (error == NULL)
      || (error != NULL && !g_utf8_validate (error->message, -1, NULL)))
    g_error ("The result and the error do not fit");
  return succeeded;
}

static void
try_map (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (UqMap) map = uq_map_parse (text, NULL, &error);

  if (accepts (map != NULL, error))
    use (map, text);
}

/* Drawing takes nearly all the time, so without it the fuzzer gets much deeper into the reader. */
static void
try_map_undrawn (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (UqMap) map = uq_map_parse (text, NULL, &error);

  if (accepts (map != NULL, error))
    save_and_open_again (map);
}

static void
try_option (const char *generator, const char *key, const char *text, const char *size)
{
  g_autoptr (UqValues) values = uq_values_new ();
  UqGenerateRequest order = { uq_generator_find (generator), "fuzz", values };
  g_autoptr (GError) error = NULL;
  g_autoptr (UqMap) map = NULL;

  uq_values_set (values, "size", size);
  if (uq_option_set (uq_option_find (order.generator->options, key), values, text, &error))
    map = uq_generate (&order, NULL, &error);
  if (accepts (map != NULL, error))
    use (map, text);
}

static void
try_terrain_grid (const char *text)
{
  try_option ("wilds", "start", text, NULL);
}

static void
try_rules (const char *text)
{
  try_option ("wilds", "rules", text, "8x8");
}

static void
try_dice (const char *text)
{
  try_option ("chain", "room-size", text, "20x12");
}

static void
try_style (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (UqStyle) style = uq_style_parse ("fuzz", text, &error);
  g_autofree char *path =
      g_build_filename (g_getenv ("UQ_SOURCE"), "tests/fixtures/version-1.uqmap", NULL);
  g_autoptr (UqMap) map = accepts (style != NULL, error) ? uq_map_load (path, NULL, NULL) : NULL;

  if (map == NULL)
    return;
  uq_options_adopt (uq_style_options, map->style_overrides, style->values);
  /* Font names are interned, and past some thousands GLib leaks its table on purpose. */
  if (g_str_hash (text) % 32 != 0)
    uq_values_set (map->style_overrides, "font", NULL);
  use (map, text);
}

static void
append_line (GString *story, char *line)
{
  g_string_append (story, line);
  g_free (line);
}

static void
try_tables (const char *text)
{
  g_autoptr (UqTables) tables = uq_tables_new (NULL);
  g_autoptr (UqTableRoller) roller = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) story = g_string_new (NULL);
  g_autoptr (UqMap) map = uq_map_new ();
  gboolean succeeded = uq_tables_add (tables, text, &error);
  const UqEntry *room;
  GHashTableIter iterator;
  gpointer name;

  if (!accepts (succeeded, error))
    return;
  roller = uq_table_roller_new (tables, UQ_THEME_CRYPT, text);
  room = uq_table_roller_choose_room (roller, UQ_ROLE_ROOM, 20);
  if (room != NULL)
    append_line (story, uq_table_roller_draw_from (roller, room->notes));
  for (g_hash_table_iter_init (&iterator, tables->tables);
       g_hash_table_iter_next (&iterator, &name, NULL);)
    append_line (story, uq_table_roller_draw (roller, name));
  uq_map_add_level (map, (UqRect){ 0, 0, 20, 12 });
  uq_set_text (&map->story, story->str);
  uq_values_set (map->style_overrides, "title", "on");
  use (map, text);
}

static void
try_system (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (json_t) document = uq_json_parse (text, &error);
  g_autoptr (UqSystem) system = uq_system_new ("fuzz", uq_tables_get (NULL));
  gboolean succeeded = document != NULL && uq_system_add (system, document, &error);
  g_autoptr (UqMap) map = accepts (succeeded, error) ? sketch ("11c22c33\n11 22 33") : NULL;
  UqStockRequest request = { .seed = text,
                             .party.level = 1 + (int) (g_str_hash (text) % UQ_MAX_PARTY_LEVEL) };

  if (map != NULL && uq_stock_with (map, &request, system, NULL, NULL))
    save_and_open_again (map);
}

static void
try_image (GBytes *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (UqImage) image = uq_image_new (file, &error);
  g_autoptr (UqEditor) editor = accepts (image != NULL, error) ? edit ("111\n111") : NULL;

  if (editor == NULL)
    return;
  uq_editor_add_picture (editor, image, (UqVector){ 1, 1 });
  set_property (editor, "width", "3");
  set_property (editor, "picture-role", "map");
  use (uq_editor_map (editor), image->name);
}

const UqReader uq_readers[] = {
  { "native", try_map, { "tests/fixtures/*.uqmap" } },
  { "native-undrawn", try_map_undrawn, { "tests/fixtures/*.uqmap" } },
  { "dungeon-scrawl", try_map, { "tests/fixtures/*.ds" } },
  { "uvtt", try_map, { "tests/fixtures/*.dd2vtt" } },
  { "watabou", try_map, { "tests/fixtures/watabou.json" } },
  { "donjon", try_map, { "tests/fixtures/donjon.*" } },
  { "mapgen", try_map, { "tests/fixtures/mapgen.xml" } },
  { "text", try_map, { "tests/fixtures/plain.txt", "tests/fixtures/edges.txt" } },
  { "terrain-grid", try_terrain_grid, { "tests/fixtures/terrain.*" } },
  { "rules", try_rules, { "data/rules/*" } },
  { "styles", try_style, { "data/styles/colour.style" } },
  { "tables", try_tables, { "tests/fixtures/tables.json" } },
  { "systems", try_system, { "tests/fixtures/system.json" } },
  { "dice", try_dice, { "tests/fixtures/dice.txt" } },
  { "image", NULL, { "tests/fixtures/picture*" } },
  { NULL },
};

void
uq_reader_try (const UqReader *self, const void *bytes, gsize size)
{
  g_autoptr (GBytes) wrapped = g_bytes_new_static (bytes, size);
  g_autofree char *text = uq_text_decode (wrapped, NULL);
  /* XML names its own encoding, so it is read from bytes that are no UTF-8 too. */
  g_autoptr (UqMap) map =
      text == NULL && self->try_text == try_map ? uq_map_read (wrapped, NULL, NULL) : NULL;

  if (self->try_text == NULL)
    try_image (wrapped);
  else if (text != NULL)
    self->try_text (text);
  else if (map != NULL)
    use (map, "");
}

static void
add_matches (GStrvBuilder *paths, const char *pattern)
{
  g_autofree char *full = g_build_filename (g_getenv ("UQ_SOURCE"), pattern, NULL);
  glob_t found;

  if (glob (full, 0, NULL, &found) != 0)
    return;
  g_strv_builder_addv (paths, (const char **) found.gl_pathv);
  globfree (&found);
}

GStrv
uq_reader_list_files (const UqReader *self, gboolean with_cases)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  g_autofree char *cases = g_strconcat ("tests/fuzz/cases/", self->name, "-*", NULL);

  for (const char *const *pattern = self->seeds; *pattern != NULL; pattern++)
    add_matches (paths, *pattern);
  if (with_cases)
    add_matches (paths, cases);
  return g_strv_builder_end (paths);
}
