#include "base/uq-error.h"
#include "base/uq-limits.h"
#include "formats/import/uq-svg-clean.h"
#include "formats/native/uq-native-rows.h"
#include "formats/native/uq-native-version.h"
#include "formats/native/uq-native.h"
#include "model/uq-map-limits.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

static UqRect
read_rect (const UqJson *place)
{
  UqPoint corner = uq_json_cell (place);
  int width = uq_json_required_int (place, "width", 1, UQ_MAX_LEVEL_SIDE);
  int height = uq_json_required_int (place, "height", 1, UQ_MAX_LEVEL_SIDE);

  return (UqRect){ corner.x, corner.y, width, height };
}

static UqId
read_id (const UqJson *place)
{
  return uq_json_required_int (place, "id", 1, UQ_MAX_ID);
}

static int
read_offset (const UqJson *place, const char *key)
{
  double cells = uq_json_real (place, key, -UQ_MAX_LEVEL_SIDE, UQ_MAX_LEVEL_SIDE, 0);

  return (int) lround (UQ_UNITS * cells);
}

static void
read_area (const UqJson *place, gpointer data)
{
  const UqLevelReading *reading = data;
  UqLevel *level = reading->level;
  UqArea area = { .id = read_id (place) };

  area.kind = uq_json_choice (place, "kind", uq_area_kind_ids, UQ_AREA_ROOM);
  area.number = uq_json_int (place, "number", 0, UQ_MAX_NUMBER, 0);
  area.role = uq_json_choice (place, "role", uq_role_ids, UQ_ROLE_ROOM);
  area.pinned = uq_json_boolean (place, "pinned");
  area.outline = uq_json_choice (place, "outline", uq_outline_ids, UQ_OUTLINE_SQUARE);
  if (uq_outline_has_frame (area.outline))
    area.frame = read_rect (place);
  area.reveal = uq_json_choice (place, "handout", uq_reveal_ids, UQ_REVEAL_AUTO);
  area.explored = uq_json_boolean (place, "explored");
  area.is_built = uq_json_boolean (place, "built");
  area.material = uq_json_choice (place, "floor", uq_material_ids, UQ_MATERIAL_AUTO);
  area.faction = uq_json_int (place, "faction", 0, UQ_MAX_ID, 0);
  area.is_described = uq_json_boolean (place, "described");
  area.is_number_placed = uq_json_member (place, "number_dx").value != NULL
                          || uq_json_member (place, "number_dy").value != NULL;
  area.number_offset =
      (UqPosition){ read_offset (place, "number_dx"), read_offset (place, "number_dy") };
  area.name = uq_json_string (place, "name", NULL);
  area.read_aloud = uq_json_string (place, "read_aloud", NULL);
  area.notes = uq_json_string (place, "notes", NULL);
  if (uq_read_check_id (place, reading, &level->areas, area.id))
    uq_level_put_area (level, &area);
}

static void
read_content (const UqJson *place, gpointer data)
{
  const UqLevelReading *reading = data;
  UqLevel *level = reading->level;
  UqContent content = uq_content_read (place);

  if (!uq_content_kind_is_in_room (content.kind))
    uq_json_fail (place, _ ("A “%s” belongs among the adventure’s lines"),
                  uq_content_kind_ids[content.kind]);
  if (uq_read_check_id (place, reading, &level->contents, content.id))
    uq_store_put (&level->contents, &content);
}

static gboolean
is_whole_cell (UqPosition position)
{
  return position.x % UQ_UNITS == 0 && position.y % UQ_UNITS == 0;
}

/* Reads the next word of the "at" string of an entry that stands for several things. Returns FALSE
 * at the end or after a failure. A spot without an id is an edge's, and must be a whole cell. */
static gboolean
next_spot (const UqJson *entry, const char **cursor, gboolean has_id, UqSpot *spot)
{
  enum
  {
    MAX_SHOWN_BYTES = 40
  };

  const char *word = *cursor;
  UqJson at;
  g_autofree char *shown = NULL;

  if (*word == '\0' || !uq_json_ok (entry))
    return FALSE;
  if (uq_scan_spot (cursor, has_id, spot) && (has_id || is_whole_cell (spot->position)))
    return TRUE;
  at = uq_json_member (entry, "at");
  shown = g_utf8_make_valid (word, (gssize) MIN (strcspn (word, " "), MAX_SHOWN_BYTES));
  uq_json_fail (&at, _ ("“%s” is no place such as “%s”"), shown, has_id ? "7:2.5,-1" : "2,-1");
  return FALSE;
}

static UqDirection
read_side (const UqJson *place)
{
  uq_json_require (place, "side");
  return uq_json_choice (place, "side", uq_direction_ids, UQ_NORTH);
}

static void
put_edges (const UqJson *place, const UqLevelReading *reading, UqDirection side, UqEdge edge)
{
  const char *spots = uq_json_string (place, "at", NULL);
  UqSpot spot;

  if (spots == NULL)
    {
      uq_read_put_edge (place, reading->level, (UqSide){ uq_json_cell (place), side }, edge);
      return;
    }
  while (next_spot (place, &spots, FALSE, &spot))
    uq_read_put_edge (place, reading->level, (UqSide){ uq_position_cell (spot.position), side },
                      edge);
}

static void
read_openings (const UqJson *place, gpointer reading)
{
  put_edges (place, reading, read_side (place), (UqEdge){ .type = UQ_EDGE_OPENING });
}

static void
read_doors (const UqJson *place, gpointer reading)
{
  UqDirection side = read_side (place);
  UqDoorKind kind = uq_json_choice (place, "kind", uq_door_kind_ids, UQ_DOOR_SINGLE);
  UqEdge door = uq_door_new ((UqSide){ .direction = side }, kind);

  door.swing = uq_json_choice (place, "swing", uq_direction_ids, door.swing);
  door.hinge = uq_json_choice (place, "hinge", uq_direction_ids, door.hinge);
  door.is_joined = uq_json_boolean (place, "joined");
  for (int i = 0; i < UQ_N_DOOR_FLAGS; i++)
    if (uq_json_boolean (place, uq_door_flag_ids[i]))
      door.flags |= 1 << i;
  if (uq_direction_is_vertical (door.swing) != uq_direction_is_vertical (side)
      || uq_direction_is_vertical (door.hinge) == uq_direction_is_vertical (side))
    uq_json_fail (place, _ ("A door swings across its edge and has its hinge at one end of it"));
  put_edges (place, reading, side, door);
}

static int
read_units (const UqJson *place, const char *key, double min, double max)
{
  return (int) lround (uq_json_real (place, key, min, max, 1) * UQ_UNITS);
}

static UqSpot
read_spot (const UqJson *place)
{
  UqSpot spot = { .id = read_id (place) };

  uq_json_require (place, "x");
  uq_json_require (place, "y");
  spot.position.x = read_units (place, "x", -UQ_MAX_COORDINATE, UQ_MAX_COORDINATE);
  spot.position.y = read_units (place, "y", -UQ_MAX_COORDINATE, UQ_MAX_COORDINATE);
  return spot;
}

typedef struct
{
  const UqLevelReading *level;
  UqKindId kind;
} KindReading;

static void
put_record (const UqJson *entry, const KindReading *reading, gpointer record, UqSpot spot)
{
  UqStore *store = &reading->level->level->records[reading->kind];

  uq_record_set_id (record, spot.id);
  uq_record_set_position (store->type, record, spot.position);
  if (uq_read_check_id (entry, reading->level, store, spot.id))
    uq_store_put (store, record);
}

static void
read_records (const UqJson *entry, gpointer data)
{
  const KindReading *reading = data;
  const UqRecordKind *hooks = uq_record_kinds[reading->kind];
  g_autofree gpointer record = g_malloc0 (hooks->type.size);
  const char *spots = hooks->shares_entries ? uq_json_string (entry, "at", NULL) : NULL;
  UqSpot spot;

  hooks->read (entry, record);
  if (spots == NULL)
    {
      put_record (entry, reading, record, read_spot (entry));
      return;
    }
  while (next_spot (entry, &spots, TRUE, &spot))
    put_record (entry, reading, record, spot);
}

static void
read_last_id (const UqJson *last_ids, const char *key, UqStore *store)
{
  UqId saved = uq_json_int (last_ids, key, 0, UQ_MAX_ID, 0);

  store->last_id = MAX (store->last_id, saved);
}

static void
read_last_ids (const UqJson *place, UqLevel *level)
{
  UqJson last_ids = uq_json_member (place, "last_ids");

  uq_json_expect_object (&last_ids);
  read_last_id (&last_ids, "areas", &level->areas);
  read_last_id (&last_ids, "contents", &level->contents);
  UQ_FOR_EACH_KIND (kind)
    read_last_id (&last_ids, uq_record_kinds[kind]->key, &level->records[kind]);
}

/* As in the rows, an id that the list of areas does not have is a plain corridor. */
static void
add_corridors_of_figures (const UqJson *place, const UqLevelReading *reading)
{
  UqLevel *level = reading->level;
  UqJson figures = uq_json_member (place, "figures");

  UQ_FOR_EACH_FIGURE (figure, level)
    if (figure->area != 0 && uq_level_area (level, figure->area) == NULL
        && uq_read_check_id (&figures, reading, &level->areas, figure->area))
      uq_level_put_area (level, &(UqArea){ .id = figure->area, .kind = UQ_AREA_CORRIDOR });
}

static void
read_level (const UqJson *place, UqMap *map)
{
  UqRect bounds = read_rect (place);
  UqJson terrain = uq_json_member (place, "terrain");
  UqLevelReading reading = { .earlier = uq_map_size_measure (map) };
  UqLevel *level;

  if (!uq_level_bounds_are_valid (bounds))
    uq_json_fail (place, _ ("The level reaches further than %d squares from the origin"),
                  UQ_MAX_COORDINATE);
  if (uq_json_length (&terrain) < (gsize) bounds.height)
    uq_json_fail (&terrain, _ ("There are fewer rows than the level is high"));
  if (!uq_json_ok (place))
    return;
  level = uq_map_add_level (map, bounds);
  reading.level = level;
  level->id = uq_json_int (place, "id", 1, UQ_MAX_ID, (int) level->id);
  if (uq_map_find_level (map, level->id) != (int) place->index)
    uq_json_fail (place, _ ("The id %u is used twice"), level->id);
  uq_set_text (&level->name, uq_json_string (place, "name", level->name));
  uq_json_read_each (place, "terrain", uq_read_terrain_row, &reading);
  uq_json_read_each (place, "areas", read_area, &reading);
  uq_json_read_each (place, "area_rows", uq_read_area_row, &reading);
  uq_json_read_each (place, "walls", uq_read_wall_row, &reading);
  uq_json_read_each (place, "doors", read_doors, &reading);
  uq_json_read_each (place, "openings", read_openings, &reading);
  UQ_FOR_EACH_KIND (kind)
    uq_json_read_each (place, uq_record_kinds[kind]->key, read_records,
                       &(KindReading){ .level = &reading, .kind = kind });
  add_corridors_of_figures (place, &reading);
  uq_json_read_each (place, "contents", read_content, &reading);
  read_last_ids (place, level);
}

/* A drawing that cannot be cleaned does not stop the map from opening. It is kept apart, unused, so
 * that saving the map does not lose it. */
static void
read_drawings (const UqInput *input, const UqJson *root, UqMap *map)
{
  g_autoptr (UqValues) drawings = uq_values_new ();

  uq_json_read_values (root, "drawings", drawings);
  for (guint i = 0; i < uq_values_count (drawings); i++)
    {
      const char *name = uq_values_key (drawings, i);
      const char *svg = uq_values_get (drawings, name);
      g_autoptr (GError) error = NULL;
      g_autofree char *clean = uq_own_symbol_clean (name, svg, &error);

      uq_values_set (map->drawings, name, clean);
      if (clean != NULL)
        continue;
      uq_values_set (map->refused_drawings, name, svg);
      uq_input_notify (input, g_strdup_printf (_ ("The symbol “%s” is shown as a placeholder, and "
                                                  "its drawing stays in the file. %s."),
                                               name, error->message));
    }
}

typedef struct
{
  const UqInput *input;
  UqMap *map;
} ImageReading;

static gboolean
is_image_used (const UqMap *map, const char *name)
{
  for (guint i = 0; i < map->levels->len; i++)
    UQ_FOR_EACH_PICTURE (picture, uq_map_level (map, i))
      if (g_strcmp0 (picture->image, name) == 0)
        return TRUE;
  return FALSE;
}

/* Like a drawing, an image that cannot be used does not stop the map from opening, and is kept. */
static void
read_image (const UqJson *entry, gpointer data)
{
  const ImageReading *reading = data;
  const char *name = uq_json_string (entry, "name", "");
  gsize size = 0;
  guint8 *bytes = g_base64_decode (uq_json_string (entry, "base64", ""), &size);
  g_autoptr (GBytes) file = g_bytes_new_take (bytes, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (UqImage) image = NULL;

  if (uq_map_image (reading->map, name) != NULL || !is_image_used (reading->map, name))
    return;
  image = uq_image_new (file, &error);
  if (image == NULL)
    {
      image = uq_image_new_unusable (file);
      uq_input_notify (
          reading->input,
          g_strdup_printf (_ ("Picture %d is shown as a crossed box, and stays in the file. %s."),
                           (int) entry->index + 1, error->message));
      g_clear_error (&error);
    }
  uq_map_add_image (reading->map, name, image);
  if (!uq_map_limits_check_images (reading->map, &error))
    uq_json_fail (entry, "%s", error->message);
}

static void
read_settings (const UqJson *root, UqMap *map)
{
  UqJson recipe = uq_json_member (root, "recipe");

  uq_set_text (&map->title, uq_json_string (root, "title", ""));
  uq_set_text (&map->story, uq_json_string (root, "story", ""));
  map->scale = uq_json_real (root, "scale", UQ_LEAST_SCALE, UQ_MAX_AMOUNT, map->scale);
  uq_set_text (&map->unit, uq_json_string (root, "unit", map->unit));
  map->cell_size =
      uq_json_int (root, "cell_size", UQ_MIN_CELL_SIZE, UQ_MAX_CELL_SIZE, map->cell_size);
  uq_set_text (&map->style, uq_json_string (root, "style", map->style));
  uq_json_read_values (root, "style_overrides", map->style_overrides);
  if (recipe.value == NULL)
    return;
  uq_set_text (&map->recipe.generator, uq_json_string (&recipe, "generator", ""));
  uq_set_text (&map->recipe.seed, uq_json_string (&recipe, "seed", ""));
  uq_json_read_values (&recipe, "options", map->recipe.options);
}

/* Refuses a map that is too large before any of its levels is allocated. */
static void
check_cell_count (const UqJson *levels)
{
  g_autoptr (GError) error = NULL;
  gint64 cells = 0;

  for (gsize i = 0; i < uq_json_length (levels); i++)
    {
      UqJson place = uq_json_element (levels, i);
      UqRect bounds = read_rect (&place);

      cells += (gint64) bounds.width * bounds.height;
    }
  if (!uq_map_limits_check_cells (cells, &error))
    uq_json_fail (levels, "%s", error->message);
}

UqMap *
uq_native_read (const UqInput *input, GError **error)
{
  g_autoptr (UqMap) map = uq_map_new ();
  GError *failure = NULL;
  UqJson root = uq_json_root (input->json, &failure);
  int version = uq_json_required_int (&root, "version", 1, G_MAXINT);
  UqJson levels = uq_json_member (&root, "levels");

  if (version > uq_native_version_newest ())
    g_set_error (&failure, UQ_ERROR, UQ_ERROR_NEWER,
                 _ ("The map was saved by a newer Underquill, in format version %d. This one reads "
                    "up to version %d. Update Underquill to open it"),
                 version, uq_native_version_newest ());
  read_settings (&root, map);
  uq_adventure_read (&map->adventure, &root);
  read_drawings (input, &root, map);
  if (uq_json_length (&levels) == 0 || uq_json_length (&levels) > UQ_MAX_LEVELS)
    uq_json_fail (&levels, _ ("A map has from 1 to %d levels"), UQ_MAX_LEVELS);
  check_cell_count (&levels);
  for (gsize i = 0; i < uq_json_length (&levels); i++)
    {
      UqJson place = uq_json_element (&levels, i);

      read_level (&place, map);
    }
  uq_handouts_read (&map->handouts, &root);
  uq_play_read (&map->play, &root);
  uq_json_read_each (&root, "images", read_image, &(ImageReading){ input, map });
  if (failure == NULL)
    return g_steal_pointer (&map);
  g_propagate_error (error, failure);
  return NULL;
}
