#pragma once

#include "edit/uq-command.h"
#include "formats/native/uq-native.h"
#include "generate/uq-generator.h"
#include "render/raster/uq-tile-cache.h"
#include "render/uq-painter.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

/* cmocka.h needs the headers above. */
#include <cmocka.h>

/* cmocka leaves a failed test by longjmp(), which the analyzer has to be told. */
#define assert_ok(condition, error)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (!(condition))                                                                              \
      fail_with (#condition, error);                                                               \
  }                                                                                                \
  G_STMT_END
G_NORETURN void fail_with (const char *what, const GError *error);

void assert_contains (const char *text, const char *part);
void assert_error_says (const GError *error, const char *part);

/* @options is like "size=40x20 loops=0". */
UqValues *parse_options (UqOptionTable table, const char *options);
UqMap *try_generate (const char *generator, int seed, const char *options, GError **error);
/* The ids of all generators, round and round. */
const char *nth_generator (int n);
UqMap *generate (const char *generator, int seed, const char *options);

/* A one-level map from rows parted by newlines: a digit is that room, c a corridor, . floor without
 * an area, ~ water and anything else rock. */
UqMap *sketch (const char *rows);

char *fixture_path (const char *name);
UqMap *load_fixture (const char *name);
/* Reads a fixture in which the first @old is replaced by @new_text. */
UqMap *load_changed_fixture (const char *name, const char *old, const char *new_text,
                             GError **error);
char *saved_text (const UqMap *map);

/* Saves and opens it, which checks every range, and looks for what the reader lets pass. */
void assert_map_is_sound (const UqMap *map);

int count_symbols (const UqLevel *level, const char *name);
int count_rooms (const UqLevel *level);
int count_regions (const UqLevel *level);

/* How many cells can be walked to from @start, and which (in @reached, to be freed). */
int walk (const UqLevel *level, UqPoint start, guint8 **reached);

/* A path in a folder that is removed when the test ends. */
char *scratch_path (const char *name);

/* Returns the file's path. */
char *export_to (const UqMap *map, const char *name);

/* The same with some of uq_export_options, such as "view=player margin=0". */
char *export_with (UqExport export, const char *name, const char *options);
GBytes *read_bytes (const char *path);
/* The whole picture in one go. */
cairo_surface_t *paint (const UqMap *map, int cell_size);

/* One frame of @view from a tile cache, at the origin of @cr. Returns whether it is final. */
gboolean paint_tiles (UqTileCache *tiles, cairo_t *cr, UqRect view, int cell_size,
                      gint64 time_limit);
/* As 0xRRGGBB. */
guint32 pixel_at (cairo_surface_t *image, int x, int y);

/* How many pixels differ by more than @tolerance in some channel. */
int count_differences (cairo_surface_t *a, cairo_surface_t *b, int tolerance);

/* A whole gesture with a tool, from one place to another. */
void drag (UqEditor *editor, const char *tool, UqVector from, UqVector to, gboolean is_secondary);
void click (UqEditor *editor, const char *tool, double x, double y, gboolean is_secondary);
/* An editor on a sketch. */
UqEditor *edit (const char *rows);
void run (UqEditor *editor, const char *command);
/* Of the selection. */
void set_property (UqEditor *editor, const char *key, const char *text);
/* Compares with a text map. */
void assert_level_looks_like (const UqLevel *level, const char *expected);
void assert_looks_like (const UqEditor *editor, const char *expected);
void put_door (UqLevel *level, int x, int y, UqDirection direction, UqDoorFlags flags);
UqId put_symbol (UqLevel *level, const char *name, int x, int y);

#define assert_near(value, expected, tolerance)                                                    \
  assert_true (fabs ((double) (value) - (expected)) <= (tolerance))
