/* Imports the XML of Games::RolePlay::MapGen. It is read as a stream of elements, with no handler
 * for a DTD or an entity, so nothing outside the file can be loaded. */

#include "base/uq-error.h"
#include "base/uq-limits.h"
#include "formats/import/uq-infer.h"
#include "formats/uq-format.h"
#include "model/analysis/uq-survey.h"

#include <glib/gi18n.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <string.h>

enum
{
  MAX_RECTANGLES = 20000,
  MAX_RECTANGLE_SIDE = 256, /* in cells */
  SNIFFED_BYTES = 1000,
  ITEM_LABEL_SIZE = UQ_UNITS / 3
};

/* libxml2 passes each attribute as these pointers, one attribute after another in one array. */
enum
{
  ATTRIBUTE_NAME,
  ATTRIBUTE_PREFIX,
  ATTRIBUTE_URI,
  ATTRIBUTE_VALUE,
  ATTRIBUTE_VALUE_END,
  POINTERS_PER_ATTRIBUTE
};

typedef struct
{
  UqId room;
  UqRect cells;
} Rectangle;

typedef struct
{
  xmlParserCtxt *parser;
  GError *error;
  const xmlChar **attributes; /* of the current element */
  int n_attributes;

  UqMap *map;
  UqLevel *level;
  gboolean has_root;
  UqRect extent; /* of the tiles so far */
  UqPoint tile;
  UqCells *room_tiles;
  gboolean has_skipped_rooms; /* some were over the limits on rectangles */
  UqId group;                 /* the room whose rectangles follow, or 0 */
  GArray *rectangles;
  int open_doors;
} Reading;

/* Looks for "<?", "<!" or "<M" at the start. Only visible ASCII bytes count, so that the test works
 * in UTF-16 and after a byte order mark. */
static gboolean
recognize (const UqInput *input)
{
  gsize size;
  const char *bytes = g_bytes_get_data (input->bytes, &size);
  char letters[2] = { 0 };
  gsize count = 0;

  for (gsize i = 0; i < MIN (size, SNIFFED_BYTES) && count < G_N_ELEMENTS (letters); i++)
    if (g_ascii_isgraph (bytes[i]))
      letters[count++] = bytes[i];
  return letters[0] == '<' && (letters[1] == '?' || letters[1] == '!' || letters[1] == 'M');
}

G_GNUC_PRINTF (2, 3) static void fail (Reading *reading, const char *format, ...)
{
  va_list arguments;

  if (reading->error != NULL)
    return;
  va_start (arguments, format);
  reading->error = g_error_new_valist (UQ_ERROR, UQ_ERROR_DAMAGED, format, arguments);
  va_end (arguments);
  g_prefix_error (&reading->error, _ ("line %d: "), xmlSAX2GetLineNumber (reading->parser));
}

/* Returns a copy of an attribute of the current element, which is empty if it is absent. */
static char *
attribute (const Reading *reading, const char *name)
{
  GString *value = g_string_new (NULL);

  for (gsize i = 0; i < (gsize) reading->n_attributes; i++)
    {
      const xmlChar **parts = reading->attributes + i * POINTERS_PER_ATTRIBUTE;

      if (g_ascii_strcasecmp ((const char *) parts[ATTRIBUTE_NAME], name) == 0)
        g_string_append_len (value, (const char *) parts[ATTRIBUTE_VALUE],
                             parts[ATTRIBUTE_VALUE_END] - parts[ATTRIBUTE_VALUE]);
    }
  /* Without entities, the parser hands on an ampersand in this form. */
  g_string_replace (value, "&#38;", "&", 0);
  return g_strstrip (g_string_free (value, FALSE));
}

/* Returns the index in @ids of the attribute's value, or -1. */
static int
choice (const Reading *reading, const char *name, const char *const *ids)
{
  g_autofree char *value = attribute (reading, name);

  return uq_find_id (ids, value);
}

static gboolean
is_yes (const Reading *reading, const char *name)
{
  return choice (reading, name, (const char *const[]){ "yes", "true", "1", NULL }) >= 0;
}

/* Empty @digits give @fallback, but NULL is an error. After any error the result is 0. */
static int
parse_number (Reading *reading, const char *name, char *digits, int fallback)
{
  gint64 number = fallback;
  gboolean is_valid = digits != NULL;

  if (is_valid && *digits != '\0')
    is_valid =
        g_ascii_string_to_signed (g_strstrip (digits), 10, 0, UQ_MAX_LEVEL_SIDE - 1, &number, NULL);
  if (!is_valid || number >= UQ_MAX_LEVEL_SIDE)
    fail (reading, _ ("“%s” must be made of whole numbers from 0 to %d"), name,
          UQ_MAX_LEVEL_SIDE - 1);
  return reading->error == NULL ? (int) number : 0;
}

static int
number (Reading *reading, const char *name, int fallback)
{
  g_autofree char *value = attribute (reading, name);

  return parse_number (reading, name, value, fallback);
}

/* Reads an attribute such as "3,4" or "3x4". An absent one gives 0, 0. */
static UqPoint
pair (Reading *reading, const char *name)
{
  g_autofree char *value = attribute (reading, name);
  g_auto (GStrv) parts = g_strsplit_set (value, ",xX", 2);
  UqPoint point = { 0, 0 };

  if (parts[0] != NULL)
    {
      point.x = parse_number (reading, name, parts[0], 0);
      point.y = parse_number (reading, name, parts[1], 0);
    }
  return point;
}

static void
read_option (Reading *reading)
{
  g_autofree char *value = attribute (reading, "value");
  double size = g_ascii_strtod (value, NULL);

  if (choice (reading, "name", (const char *const[]){ "tile_size", NULL }) != 0)
    return;
  if (uq_map_parse_scale (reading->map, value, NULL))
    return;
  if (size >= UQ_LEAST_SCALE && size <= UQ_MAX_AMOUNT)
    reading->map->scale = size;
}

static void
read_rectangle (Reading *reading)
{
  UqPoint corner = pair (reading, "loc");
  UqPoint size = pair (reading, "size");
  Rectangle rectangle = { .room = reading->group, .cells = { corner.x, corner.y, size.x, size.y } };

  if (reading->rectangles->len == MAX_RECTANGLES || MAX (size.x, size.y) > MAX_RECTANGLE_SIDE)
    reading->has_skipped_rooms = TRUE;
  else if (reading->group != 0 && size.x > 0)
    g_array_append_val (reading->rectangles, rectangle);
}

/* In old files a group is itself a rectangle. */
static void
read_group (Reading *reading)
{
  g_autofree char *name = attribute (reading, "name");
  guint64 digits = 0;
  gboolean is_numbered =
      g_str_has_prefix (name, "Room #")
      && g_ascii_string_to_unsigned (name + strlen ("Room #"), 10, 1, UQ_MAX_NUMBER, &digits, NULL);

  reading->group = 0;
  if (reading->level->areas.last_id >= MAX_RECTANGLES)
    {
      reading->has_skipped_rooms = TRUE;
      return;
    }
  if (choice (reading, "type", (const char *const[]){ "room", "", NULL }) < 0)
    return;
  reading->group = uq_level_put_area (
      reading->level, &(UqArea){ .number = (int) digits, .name = is_numbered ? NULL : name });
  read_rectangle (reading);
}

static void
read_row (Reading *reading)
{
  reading->tile = (UqPoint){ -1, number (reading, "ypos", reading->tile.y + 1) };
}

static void
read_tile (Reading *reading)
{
  enum
  {
    TILE_WALL,
    TILE_ROOM,
    TILE_CORRIDOR
  };

  static const char *const types[] = { "wall", "room", "corridor", NULL };
  int type = choice (reading, "type", types);

  reading->tile.x = number (reading, "xpos", reading->tile.x + 1);
  reading->tile.y = MAX (reading->tile.y, 0);
  if (type < 0)
    fail (reading, _ ("A tile’s type is room, corridor or wall"));
  reading->extent =
      uq_rect_union (reading->extent, uq_rect_spanning ((UqPoint){ 0, 0 }, reading->tile));
  if (type == TILE_ROOM || type == TILE_CORRIDOR)
    uq_level_set_cell (reading->level, reading->tile, UQ_TERRAIN_FLOOR, 0);
  if (type == TILE_ROOM)
    uq_cells_add (reading->room_tiles, reading->tile);
}

/* A door swings across its edge and has its hinge along it. Other directions are ignored. */
static UqEdge
read_door (const Reading *reading, UqSide side)
{
  int swing = choice (reading, "major_open_dir", uq_direction_ids);
  int hinge = choice (reading, "minor_open_dir", uq_direction_ids);
  gboolean is_vertical = uq_direction_is_vertical (side.direction);
  UqEdge door = uq_door_new (side, UQ_DOOR_SINGLE);

  if (swing >= 0 && uq_direction_is_vertical (swing) == is_vertical)
    door.swing = swing;
  if (hinge >= 0 && uq_direction_is_vertical (hinge) != is_vertical)
    door.hinge = hinge;
  door.flags = 0;
  if (is_yes (reading, "locked"))
    door.flags |= UQ_DOOR_LOCKED;
  if (is_yes (reading, "stuck"))
    door.flags |= UQ_DOOR_STUCK;
  if (is_yes (reading, "secret"))
    door.flags |= UQ_DOOR_SECRET;
  return door;
}

/* A closure is a wall or a door on one side of the current tile. Both tiles of an edge may list it,
 * so a wall never replaces a door, and an open door is counted only once. */
static void
read_closure (Reading *reading)
{
  enum
  {
    CLOSURE_WALL,
    CLOSURE_DOOR
  };

  static const char *const types[] = { "wall", "door", NULL };
  int direction = choice (reading, "dir", uq_direction_ids);
  int type = choice (reading, "type", types);
  UqSide side;
  gboolean has_door;

  if (direction < 0)
    {
      fail (reading, _ ("A closure’s dir is north, east, south or west"));
      return;
    }
  if (uq_level_is_solid (reading->level, reading->tile))
    return;

  side = (UqSide){ reading->tile, direction };
  has_door = uq_level_stored_edge (reading->level, side).type == UQ_EDGE_DOOR;
  if (type == CLOSURE_DOOR)
    {
      if (!has_door && is_yes (reading, "open"))
        reading->open_doors++;
      uq_level_set_edge (reading->level, side, read_door (reading, side));
    }
  else if (type == CLOSURE_WALL && !has_door)
    uq_level_set_edge (reading->level, side, UQ_WALL_EDGE);
}

static void
read_item (Reading *reading)
{
  g_autofree char *name = attribute (reading, "name");
  g_autofree char *count = attribute (reading, "qty");
  gboolean shows_count = *count != '\0' && !g_str_equal (count, "1");
  g_autofree char *text = shows_count ? g_strdup_printf ("%s × %s", count, name) : g_strdup (name);

  uq_put_gm_label (reading->level, reading->tile, text, ITEM_LABEL_SIZE);
}

static void
on_element (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
            int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
            const xmlChar **attributes)
{
  static const char *const names[] = { "option", "tile_group", "rectangle", "row",
                                       "tile",   "closure",    "item",      NULL };
  static void (*const readers[]) (Reading *) = { read_option, read_group, read_rectangle,
                                                 read_row,    read_tile,  read_closure,
                                                 read_item };
  Reading *reading = data;
  int kind = uq_find_id (names, (const char *) name);

  reading->attributes = attributes;
  reading->n_attributes = n_attributes;
  if (!reading->has_root && g_ascii_strcasecmp ((const char *) name, "MapGen") != 0)
    fail (reading, _ ("This XML is a “%s”, and only MapGen maps can be read"), (const char *) name);
  reading->has_root = TRUE;
  if (kind >= 0 && reading->error == NULL)
    readers[kind](reading);
}

static void
fail_with_parser_error (Reading *reading)
{
  const xmlError *problem = xmlCtxtGetLastError (reading->parser);
  const char *message = problem != NULL && problem->message != NULL ? problem->message : "";
  g_autofree char *cause = g_utf8_make_valid (message, -1);

  g_strstrip (cause);
  g_strdelimit (cause, "\n", ' ');
  fail (reading, _ ("The XML is damaged or cut short (%s)"), cause);
}

static void
parse (Reading *reading, GBytes *bytes)
{
  enum
  {
    CHUNK_BYTES = 64 * UQ_KIB
  };

  xmlSAXHandler handler = { .initialized = XML_SAX2_MAGIC, .startElementNs = on_element };
  gsize size;
  const char *xml = g_bytes_get_data (bytes, &size);
  gsize done = 0;
  int status = 0;

  while (done < size && g_ascii_isspace (xml[done]))
    done++;
  reading->parser = xmlCreatePushParserCtxt (&handler, reading, NULL, 0, NULL);
  xmlCtxtUseOptions (reading->parser, XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
  while (done < size && reading->parser->wellFormed && reading->error == NULL)
    {
      gsize length = MIN (size - done, CHUNK_BYTES);
      gboolean is_last = done + length == size;

      status = xmlParseChunk (reading->parser, xml + done, (int) length, is_last);
      done += length;
    }
  if (!reading->parser->wellFormed || (status != 0 && status != XML_WAR_UNDECLARED_ENTITY))
    fail_with_parser_error (reading);
  if (uq_rect_is_empty (reading->extent))
    fail (reading, _ ("The map has no tiles"));
  xmlFreeDoc (reading->parser->myDoc);
  xmlFreeParserCtxt (reading->parser);
}

static UqRect
scaled (const Rectangle *rectangle, int scale)
{
  return (UqRect){ rectangle->cells.x * scale, rectangle->cells.y * scale,
                   rectangle->cells.width * scale, rectangle->cells.height * scale };
}

static int
count_corners_in_rooms (const Reading *reading, int scale)
{
  int count = 0;

  UQ_FOR_EACH_IN (Rectangle, rectangle, reading->rectangles)
    {
      UqRect cells = scaled (rectangle, scale);
      UqPoint top_left = { cells.x, cells.y };
      UqPoint bottom_right = { cells.x + cells.width - 1, cells.y + cells.height - 1 };

      if (uq_cells_has (reading->room_tiles, top_left))
        count++;
      if (uq_cells_has (reading->room_tiles, bottom_right))
        count++;
    }
  return count;
}

static gboolean
stays_in_room (UqSide side, gconstpointer data)
{
  const Reading *reading = data;

  return uq_cells_has (reading->room_tiles, uq_side_beyond (side))
         && uq_level_edge (reading->level, side).type == UQ_EDGE_NONE
         && uq_level_area_id (reading->level, uq_side_beyond (side)) == 0;
}

/* Gives the area of @start to the room tiles without one that are open to it, making a new room if
 * @start has none. */
static void
spread_room (const Reading *reading, UqCells *reached, UqPoint start)
{
  UqLevel *level = reading->level;
  UqId room = uq_level_area_id (level, start);
  guint first = reached->list->len;

  if (uq_cells_has (reached, start))
    return;
  if (room == 0)
    room = uq_level_put_area (level, &(UqArea){ .kind = UQ_AREA_ROOM });
  uq_cells_flood (reached, start, stays_in_room, reading, G_MAXUINT);
  for (guint i = first; i < reached->list->len; i++)
    uq_level_set_cell (level, g_array_index (reached->list, UqPoint, i), UQ_TERRAIN_FLOOR, room);
}

/* The tiles say where room floor is, and the rectangles say which room it belongs to. In some old
 * files the rectangles are at half scale, so the scale that fits the tiles better is used. Room
 * tiles outside every rectangle join a room that they are open to. Those that are still left over
 * become new rooms. */
static void
assign_rooms (const Reading *reading)
{
  UqLevel *level = reading->level;
  int scale = count_corners_in_rooms (reading, 2) > count_corners_in_rooms (reading, 1) ? 2 : 1;
  g_autoptr (UqCells) reached = uq_cells_new (level->bounds);

  UQ_FOR_EACH_IN (Rectangle, rectangle, reading->rectangles)
    {
      UqRect cells = uq_rect_intersect (scaled (rectangle, scale), reading->room_tiles->extent);

      UQ_FOR_EACH_CELL (cell, cells)
        if (uq_cells_has (reading->room_tiles, cell))
          uq_level_set_cell (level, cell, UQ_TERRAIN_FLOOR, rectangle->room);
    }
  UQ_FOR_EACH_IN (UqPoint, tile, reading->room_tiles->list)
    if (uq_level_area_id (level, *tile) != 0)
      spread_room (reading, reached, *tile);
  UQ_FOR_EACH_IN (UqPoint, tile, reading->room_tiles->list)
    spread_room (reading, reached, *tile);
  uq_survey_prune_areas (level);
}

/* Shrinks the level to its tiles, and drops the stored walls against rock, which are implied. */
static void
trim_level (Reading *reading)
{
  g_autoptr (GArray) walls = NULL;

  uq_level_set_bounds (reading->level, reading->extent);
  walls = uq_level_list_edges (reading->level, UQ_EDGE_WALL);
  UQ_FOR_EACH_IN (UqSide, side, walls)
    if (uq_level_is_solid (reading->level, side->cell)
        || uq_level_is_solid (reading->level, uq_side_beyond (*side)))
      uq_level_set_edge (reading->level, *side, UQ_NO_EDGE);
}

static UqMap *
read_map (const UqInput *input, GError **error)
{
  const UqRect largest = { 0, 0, UQ_MAX_LEVEL_SIDE, UQ_MAX_LEVEL_SIDE };
  g_autoptr (UqMap) map = uq_map_new ();
  g_autoptr (UqCells) room_tiles = uq_cells_new (largest);
  g_autoptr (GArray) rectangles = g_array_new (FALSE, FALSE, sizeof (Rectangle));
  Reading reading = { .map = map,
                      .level = uq_map_add_level (map, largest),
                      .tile = { -1, -1 },
                      .room_tiles = room_tiles,
                      .rectangles = rectangles };

  parse (&reading, input->bytes);
  if (reading.error != NULL)
    {
      g_propagate_error (error, reading.error);
      return NULL;
    }
  trim_level (&reading);
  assign_rooms (&reading);
  uq_infer_corridors (reading.level);
  uq_infer_entrance_and_numbers (reading.level, NULL);
  if (reading.open_doors > 0)
    uq_input_notify (input, g_strdup_printf (ngettext ("%d door that stood open is drawn closed.",
                                                       "%d doors that stood open are drawn closed.",
                                                       reading.open_doors),
                                             reading.open_doors));
  if (reading.level->labels.last_id > 0)
    uq_input_notify (
        input, g_strdup (_ ("Items became labels for the game master, without their attributes.")));
  if (reading.has_skipped_rooms)
    uq_input_notify (input, g_strdup (_ ("Some rooms were too large or too many to keep their "
                                         "names and borders. Their floor is kept.")));
  return g_steal_pointer (&map);
}

const UqFormat uq_format_mapgen = {
  .id = "mapgen",
  .label = N_ ("MapGen map"),
  .suffix = ".xml",
  .recognize = recognize,
  .read = read_map,
};
