#include "formats/uq-native.h"
#include "formats/uq-own-symbol.h"
#include "model/uq-error.h"
#include "model/uq-extent.h"
#include "model/uq-limits.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

static UqRect
read_rect (const UqJson *place)
{
  UqPoint corner = uq_json_cell (place);
  int width = uq_json_required_int (place, "width", 1, UQ_MAX_LEVEL_SIDE);

  return (UqRect){ corner.x, corner.y, width,
                   uq_json_required_int (place, "height", 1, UQ_MAX_LEVEL_SIDE) };
}

static UqId
read_new_id (const UqJson *place, const UqStore *store)
{
  UqId id = uq_json_required_int (place, "id", 1, UQ_MAX_ID);

  if (uq_store_get (store, id) != NULL)
    uq_json_fail (place, _ ("The id %u is used twice"), id);
  return id;
}

/* The row's text, or "" after a failure. */
static const char *
read_row (const UqJson *place, int most_rows, gsize most_letters)
{
  const char *row = uq_json_string (place, NULL, "");

  if (place->index >= (gsize) most_rows)
    uq_json_fail (place, _ ("There are more rows than the level is high"));
  if (strlen (row) > most_letters)
    uq_json_fail (place, _ ("The row is longer than the level is wide"));
  return uq_json_ok (place) ? row : "";
}

static UqPoint
row_cell (const UqLevel *level, const UqJson *place, gsize column)
{
  return (UqPoint){ level->bounds.x + (int) column, level->bounds.y + (int) place->index };
}

static void
read_terrain_row (const UqJson *place, gpointer data)
{
  UqLevel *level = data;
  const char *row = read_row (place, level->bounds.height, level->bounds.width);

  if (strlen (row) < (gsize) level->bounds.width)
    uq_json_fail (place, _ ("The row is shorter than the level is wide"));
  for (gsize x = 0; row[x] != '\0'; x++)
    {
      UqTerrain terrain = UQ_TERRAIN_SOLID;

      while (terrain < UQ_N_TERRAINS && uq_terrains[terrain].letter != row[x])
        terrain++;
      if (terrain == UQ_N_TERRAINS)
        uq_json_fail (place, _ ("Letter %d stands for no terrain"), (int) x + 1);
      else if (terrain != UQ_TERRAIN_SOLID)
        uq_level_set_cell (level, row_cell (level, place, x), terrain, 0);
    }
}

static void
read_area (const UqJson *place, gpointer data)
{
  UqLevel *level = data;
  UqArea area = { .id = read_new_id (place, &level->areas) };

  area.kind = uq_json_choice (place, "kind", uq_area_kind_ids, UQ_AREA_ROOM);
  area.number = uq_json_int (place, "number", 0, UQ_MAX_NUMBER, 0);
  area.role = uq_json_choice (place, "role", uq_role_ids, UQ_ROLE_ROOM);
  area.pinned = uq_json_boolean (place, "pinned");
  area.outline = uq_json_choice (place, "outline", uq_outline_ids, UQ_OUTLINE_SQUARE);
  if (uq_outline_has_frame (area.outline))
    area.frame = read_rect (place);
  area.reveal = uq_json_choice (place, "handout", uq_reveal_ids, UQ_REVEAL_AUTO);
  area.explored = uq_json_boolean (place, "explored");
  area.name = uq_json_string (place, "name", NULL);
  area.read_aloud = uq_json_string (place, "read_aloud", NULL);
  area.notes = uq_json_string (place, "notes", NULL);
  uq_level_put_area (level, &area);
}

static guint32
scan_number (const char **cursor)
{
  guint32 number = g_ascii_isdigit (**cursor) ? 0 : G_MAXUINT32;

  for (; g_ascii_isdigit (**cursor); (*cursor)++)
    number = MIN (number * 10 + (**cursor - '0'), UQ_MAX_ID + 1U);
  return number;
}

static void
read_area_row (const UqJson *place, gpointer data)
{
  UqLevel *level = data;
  const char *cursor = read_row (place, level->bounds.height, G_MAXSIZE);

  for (gsize x = 0; *cursor != '\0' && uq_json_ok (place); cursor += *cursor == ' ')
    {
      UqId id = scan_number (&cursor);
      guint32 count = *cursor == '*' && *++cursor != '\0' ? scan_number (&cursor) : 1;

      if (id == G_MAXUINT32 || count == G_MAXUINT32)
        uq_json_fail (place, _ ("Expected area ids with counts, such as “0*4 7 2*3”"));
      else if (id != 0 && uq_level_area (level, id) == NULL)
        uq_json_fail (place, _ ("There is no area with the id %u"), id);
      else if (x + count > (gsize) level->bounds.width)
        uq_json_fail (place, _ ("The row is longer than the level is wide"));
      for (; count > 0 && uq_json_ok (place); count--, x++)
        if (id != 0)
          uq_level_set_cell (level, row_cell (level, place, x),
                             uq_level_terrain (level, row_cell (level, place, x)), id);
    }
}

static void
put_edge (const UqJson *place, UqLevel *level, UqSide side, UqEdge edge)
{
  if (!uq_rect_contains (level->bounds, side.cell)
      && !uq_rect_contains (level->bounds, uq_side_beyond (side)))
    uq_json_fail (place, _ ("The %s side of %d, %d is outside the level"),
                  uq_direction_ids[side.direction], side.cell.x, side.cell.y);
  else if (uq_level_stored_edge (level, side).type != UQ_EDGE_NONE)
    uq_json_fail (place, _ ("The %s side of %d, %d has something on it already"),
                  uq_direction_ids[side.direction], side.cell.x, side.cell.y);
  else
    uq_level_set_edge (level, side, edge);
}

static void
read_wall_row (const UqJson *place, gpointer data)
{
  UqLevel *level = data;
  static const char letters[] = UQ_WALL_LETTERS;
  const char *row = read_row (place, level->bounds.height + 1, level->bounds.width + 1);

  for (gsize x = 0; row[x] != '\0'; x++)
    {
      const char *letter = strchr (letters, row[x]);

      if (letter == NULL)
        uq_json_fail (place, _ ("Letter %d stands for no wall"), (int) x + 1);
      for (int bit = 0; letter != NULL && bit < 2; bit++)
        if (((letter - letters) >> bit & 1) != 0)
          put_edge (place, level,
                    (UqSide){ row_cell (level, place, x), bit == 0 ? UQ_NORTH : UQ_WEST },
                    UQ_WALL_EDGE);
    }
}

static UqSide
read_side (const UqJson *place)
{
  UqPoint cell = uq_json_cell (place);

  uq_json_require (place, "side");
  return (UqSide){ cell, uq_json_choice (place, "side", uq_direction_ids, UQ_NORTH) };
}

static void
read_opening (const UqJson *place, gpointer level)
{
  put_edge (place, level, read_side (place), (UqEdge){ .type = UQ_EDGE_OPENING });
}

static void
read_door (const UqJson *place, gpointer data)
{
  UqLevel *level = data;
  UqSide side = read_side (place);
  UqEdge door =
      uq_door_new (side, uq_json_choice (place, "kind", uq_door_kind_ids, UQ_DOOR_SINGLE));

  door.swing = uq_json_choice (place, "swing", uq_direction_ids, door.swing);
  door.hinge = uq_json_choice (place, "hinge", uq_direction_ids, door.hinge);
  for (int i = 0; i < UQ_N_DOOR_FLAGS; i++)
    door.flags |= uq_json_boolean (place, uq_door_flag_ids[i]) << i;
  if (uq_direction_is_vertical (door.swing) != uq_direction_is_vertical (side.direction)
      || uq_direction_is_vertical (door.hinge) == uq_direction_is_vertical (side.direction))
    uq_json_fail (place, _ ("A door swings across its edge and has its hinge at one end of it"));
  put_edge (place, level, side, door);
}

static int
read_units (const UqJson *place, const char *key, double min, double max)
{
  return (int) lround (uq_json_real (place, key, min, max, 1) * UQ_UNITS);
}

static void
read_placement (const UqJson *place, UqPoint *position, int *rotation, int *size,
                UqAudience *audience)
{
  uq_json_require (place, "x");
  uq_json_require (place, "y");
  position->x = read_units (place, "x", -UQ_MAX_COORDINATE, UQ_MAX_COORDINATE);
  position->y = read_units (place, "y", -UQ_MAX_COORDINATE, UQ_MAX_COORDINATE);
  *rotation = uq_json_int (place, "rotation", 0, 359, 0);
  *size = read_units (place, "size", 0.05, UQ_MAX_SYMBOL_SIZE);
  *audience = uq_json_choice (place, "audience", uq_audience_ids, UQ_AUDIENCE_EVERYONE);
}

static void
read_symbol (const UqJson *place, gpointer data)
{
  UqLevel *level = data;
  UqSymbol symbol = { .id = read_new_id (place, &level->symbols) };

  symbol.name = uq_json_string (place, "name", "");
  if (*symbol.name == '\0')
    uq_json_fail (place, _ ("“%s” is missing"), "name");
  symbol.variant = uq_json_string (place, "variant", NULL);
  read_placement (place, &symbol.position, &symbol.rotation, &symbol.size, &symbol.audience);
  symbol.hit_points = uq_json_int (place, "hit_points", 0, UQ_MAX_AMOUNT, 0);
  symbol.opens = uq_json_int (place, "opens", 0, UQ_MAX_ID, 0);
  symbol.link.level = uq_json_int (place, "to_level", 0, UQ_MAX_ID, 0);
  symbol.link.symbol = uq_json_int (place, "to_symbol", 0, UQ_MAX_ID, 0);
  uq_level_put_symbol (level, &symbol);
}

static void
read_label (const UqJson *place, gpointer data)
{
  UqLevel *level = data;
  UqLabel label = { .id = read_new_id (place, &level->labels) };

  label.text = uq_json_string (place, "text", NULL);
  read_placement (place, &label.position, &label.rotation, &label.size, &label.audience);
  uq_level_put_label (level, &label);
}

static void
read_level (const UqJson *place, UqMap *map)
{
  UqRect bounds = read_rect (place);
  UqJson terrain = uq_json_member (place, "terrain");
  UqLevel *level;

  if (!uq_level_bounds_are_valid (bounds))
    uq_json_fail (place, _ ("The level reaches further than %d squares from the origin"),
                  UQ_MAX_COORDINATE);
  if (uq_json_length (&terrain) < (gsize) bounds.height)
    uq_json_fail (&terrain, _ ("There are fewer rows than the level is high"));
  if (!uq_json_ok (place))
    return;
  level = uq_map_add_level (map, bounds);
  level->id = uq_json_int (place, "id", 1, UQ_MAX_ID, (int) level->id);
  if (uq_map_find_level (map, level->id) != (int) place->index)
    uq_json_fail (place, _ ("The id %u is used twice"), level->id);
  uq_set_text (&level->name, uq_json_string (place, "name", level->name));
  uq_json_read_each (place, "terrain", read_terrain_row, level);
  uq_json_read_each (place, "areas", read_area, level);
  uq_json_read_each (place, "area_rows", read_area_row, level);
  uq_json_read_each (place, "walls", read_wall_row, level);
  uq_json_read_each (place, "doors", read_door, level);
  uq_json_read_each (place, "openings", read_opening, level);
  uq_json_read_each (place, "symbols", read_symbol, level);
  uq_json_read_each (place, "labels", read_label, level);
}

/* @clean, if given, turns each text into the one to keep. */
static void
read_values (const UqJson *parent, const char *key, UqValues *values,
             char *(*clean) (const char *, const char *, GError **) )
{
  UqJson object = uq_json_member (parent, key);
  const char *name;
  json_t *value;

  uq_json_member (&object, "");
  json_object_foreach (object.value, name, value)
    {
      UqJson place = uq_json_member (&object, name);
      const char *text = uq_json_string (&place, NULL, NULL);
      g_autoptr (GError) error = NULL;
      g_autofree char *kept =
          text != NULL && clean != NULL ? clean (name, text, &error) : g_strdup (text);

      if (error != NULL)
        uq_json_fail (&place, "%s", error->message);
      uq_values_set (values, name, kept);
    }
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
  read_values (root, "style_overrides", map->style_overrides, NULL);
  read_values (root, "drawings", map->drawings, uq_own_symbol_clean);
  if (recipe.value == NULL)
    return;
  uq_set_text (&map->recipe.generator, uq_json_string (&recipe, "generator", ""));
  uq_set_text (&map->recipe.seed, uq_json_string (&recipe, "seed", ""));
  read_values (&recipe, "options", map->recipe.options, NULL);
}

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
  if (!uq_check_cell_count (cells, &error))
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

  if (version > UQ_NATIVE_VERSION)
    g_set_error (&failure, UQ_ERROR, UQ_ERROR_NEWER,
                 _ ("The map was saved by a newer Underquill, in format version %d. This one reads "
                    "up to version %d. Update Underquill to open it"),
                 version, UQ_NATIVE_VERSION);
  read_settings (&root, map);
  if (uq_json_length (&levels) == 0 || uq_json_length (&levels) > UQ_MAX_LEVELS)
    uq_json_fail (&levels, _ ("A map has from 1 to %d levels"), UQ_MAX_LEVELS);
  check_cell_count (&levels);
  for (gsize i = 0; i < uq_json_length (&levels); i++)
    {
      UqJson place = uq_json_element (&levels, i);

      read_level (&place, map);
    }
  if (failure == NULL)
    return g_steal_pointer (&map);
  g_propagate_error (error, failure);
  return NULL;
}
