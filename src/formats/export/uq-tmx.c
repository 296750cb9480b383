/* Writes a map for the Tiled editor, with tile layers to look at and object layers for a game's
 * logic. */

#include "base/geometry/uq-contour.h"
#include "base/uq-xml.h"
#include "formats/export/uq-tmx-tileset.h"
#include "formats/uq-format.h"
#include "model/key/uq-key.h"
#include "model/walls/uq-sightlines.h"
#include "render/uq-drawings.h"

#include <glib/gi18n.h>
#include <math.h>

/* A map refers to a tile by its index in the tileset plus FIRST_GID. */
enum
{
  NO_TILE = 0,
  FIRST_GID = 1
};

/* Tiled needs a box for a text. These give half of a generous one, as multiples of the font size.
 */
static const double LABEL_HALF_WIDTH_PER_LETTER = 0.4;
static const double LABEL_HALF_HEIGHT = 2;

typedef struct
{
  GString *xml;
  const UqRenderContext *context;
  int size;                    /* of a cell, in pixels */
  int last_layer, last_object; /* the ids that were given out last */
  GPtrArray *drawings; /* the names of the drawings that need tiles, in the tileset's order */
  GHashTable *texts;   /* see uq_key_spell_rooms() */
} Writer;

static void
append_attribute (GString *xml, const char *name, const char *text)
{
  g_string_append_printf (xml, " %s=\"", name);
  uq_xml_append (xml, text != NULL ? text : "");
  g_string_append_c (xml, '"');
}

/* Appends nothing if @value is NULL or empty. */
static void
append_property (GString *xml, const char *name, const char *type, const char *value)
{
  if (value == NULL || *value == '\0')
    return;
  g_string_append_printf (xml, "<property name=\"%s\" type=\"%s\"", name, type);
  append_attribute (xml, "value", value);
  g_string_append (xml, "/>");
}

static void
append_count (GString *xml, const char *name, int count)
{
  if (count != 0)
    g_string_append_printf (xml, "<property name=\"%s\" type=\"int\" value=\"%d\"/>", name, count);
}

static int
terrain_tile (const UqLevel *level, UqPoint cell)
{
  return UQ_TILESET_TERRAIN + (int) uq_level_terrain (level, cell) + FIRST_GID;
}

/* Returns the tile for those sides of @cell that have an edge of @type. @first is the index where
 * the tiles for that type start. */
static int
sides_tile (const UqLevel *level, UqPoint cell, UqEdgeType type, int first)
{
  int sides = 0;

  UQ_FOR_EACH_DIRECTION (direction)
    if (uq_level_edge (level, (UqSide){ cell, direction }).type == type)
      sides |= 1 << direction;
  if (sides == 0)
    return NO_TILE;
  return first + (sides - 1) + FIRST_GID;
}

static int
wall_tile (const UqLevel *level, UqPoint cell)
{
  return sides_tile (level, cell, UQ_EDGE_WALL, UQ_TILESET_WALL);
}

static int
door_tile (const UqLevel *level, UqPoint cell)
{
  return sides_tile (level, cell, UQ_EDGE_DOOR, UQ_TILESET_DOOR);
}

static void
write_tiles (Writer *writer, const char *name, int (*tile) (const UqLevel *, UqPoint))
{
  UqRect frame = writer->context->frame;

  g_string_append_printf (writer->xml,
                          " <layer id=\"%d\" name=\"%s\" width=\"%d\" height=\"%d\">\n"
                          "  <data encoding=\"csv\">",
                          ++writer->last_layer, name, frame.width, frame.height);
  UQ_FOR_EACH_CELL (cell, frame)
    {
      int number = tile (writer->context->level, cell);

      if (cell.x > frame.x || cell.y > frame.y)
        g_string_append_c (writer->xml, ',');
      if (cell.x == frame.x)
        g_string_append_c (writer->xml, '\n');
      /* These tiles have at most two digits, and printf would be slow for every cell of a map. */
      if (number >= 10)
        g_string_append_c (writer->xml, (char) ('0' + number / 10));
      g_string_append_c (writer->xml, (char) ('0' + number % 10));
    }
  g_string_append (writer->xml, "\n</data>\n </layer>\n");
}

static void
open_group (Writer *writer, const char *name, gboolean is_visible)
{
  g_string_append_printf (
      writer->xml, " <objectgroup id=\"%d\" name=\"%s\" visible=\"%d\" draworder=\"index\">\n",
      ++writer->last_layer, name, is_visible);
}

/* Converts cells to pixels, rounded to two decimals. */
static double
to_pixels (const Writer *writer, double cells)
{
  return round (cells * writer->size * 100) / 100;
}

/* Leaves the tag open. @place is in cells from the frame's corner. */
static void
start_object (Writer *writer, const char *type, const char *name, UqVector place)
{
  g_string_append_printf (writer->xml, "  <object id=\"%d\" type=\"%s\"", ++writer->last_object,
                          type);
  append_attribute (writer->xml, "name", name);
  uq_xml_append_real (writer->xml, " x=\"", to_pixels (writer, place.x), "\"");
  uq_xml_append_real (writer->xml, " y=\"", to_pixels (writer, place.y), "\"");
}

static void
finish_with_points (const Writer *writer, const char *element, const UqVector *points, guint count)
{
  g_string_append_printf (writer->xml, "<%s points=\"", element);
  for (guint i = 0; i < count; i++)
    {
      uq_xml_append_real (writer->xml, i > 0 ? " " : "",
                          to_pixels (writer, points[i].x - points[0].x), ",");
      uq_xml_append_real (writer->xml, "", to_pixels (writer, points[i].y - points[0].y), "");
    }
  g_string_append (writer->xml, "\"/></object>\n");
}

static void
write_walls_and_doors (Writer *writer)
{
  g_auto (UqSightlines) sight =
      uq_sightlines_trace (writer->context->level, writer->context->frame);

  open_group (writer, "Walls", FALSE);
  for (guint i = 0; i < sight.walls->len; i++)
    {
      const GArray *line = sight.walls->pdata[i];

      start_object (writer, "wall", NULL, g_array_index (line, UqVector, 0));
      g_string_append_c (writer->xml, '>');
      finish_with_points (writer, "polyline", &g_array_index (line, UqVector, 0), line->len);
    }
  g_string_append (writer->xml, " </objectgroup>\n");
  open_group (writer, "Doors", FALSE);
  UQ_FOR_EACH_IN (UqDoorway, doorway, sight.doorways)
    {
      start_object (writer, "door", NULL, doorway->ends[0]);
      g_string_append (writer->xml, "><properties>");
      append_property (writer->xml, "kind", "string", uq_door_kind_ids[doorway->door.kind]);
      append_property (writer->xml, "swing", "string", uq_direction_ids[doorway->door.swing]);
      append_property (writer->xml, "hinge", "string", uq_direction_ids[doorway->door.hinge]);
      for (int i = 0; i < UQ_N_DOOR_TRAITS; i++)
        {
          gboolean has_trait = (doorway->door.flags & (1U << i)) != 0;

          append_property (writer->xml, uq_door_flag_ids[i], "bool", has_trait ? "true" : "false");
        }
      g_string_append (writer->xml, "</properties>");
      finish_with_points (writer, "polyline", doorway->ends, 2);
    }
  g_string_append (writer->xml, " </objectgroup>\n");
}

static UqVector
from_corner (const Writer *writer, UqVector place)
{
  return uq_vector_sub (place, (UqVector){ writer->context->frame.x, writer->context->frame.y });
}

/* Returns twice the polygon's signed area, by the shoelace formula. An outer border and the border
 * of a hole run in opposite directions, so their signs differ. */
static double
measure_winding (const GArray *points)
{
  UqVector last = g_array_index (points, UqVector, points->len - 1);
  double sum = 0;

  UQ_FOR_EACH_IN (UqVector, point, points)
    {
      sum += last.x * point->y - point->x * last.y;
      last = *point;
    }
  return sum;
}

static void
write_room_piece (Writer *writer, const UqArea *room, const GArray *points)
{
  start_object (writer, "room", room->name, g_array_index (points, UqVector, 0));
  g_string_append (writer->xml, "><properties>");
  append_count (writer->xml, "number", room->number);
  append_property (writer->xml, "role", "string", uq_role_ids[room->role]);
  append_property (writer->xml, "read_aloud", "string", room->read_aloud);
  append_property (writer->xml, "notes", "string",
                   g_hash_table_lookup (writer->texts, GUINT_TO_POINTER (room->id)));
  g_string_append (writer->xml, "</properties>");
  finish_with_points (writer, "polygon", &g_array_index (points, UqVector, 0), points->len);
}

/* Tiled's polygons cannot have holes, so only the outer border of each piece of the room is
 * written. The first border of the outline is the topmost, which must be an outer one, and so any
 * border that winds the same way is an outer one too. */
static void
write_room (Writer *writer, const UqArea *room)
{
  UqRect cells = uq_rect_intersect (uq_survey_area (writer->context->survey, room->id).extent,
                                    writer->context->frame);
  g_autoptr (UqPath) outline = uq_contour_square (
      cells, uq_cell_is_in_area, &(UqLevelArea){ writer->context->level, room->id });
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (UqVector));
  double outer_winding = 0;

  UQ_FOR_EACH_IN (UqSegment, segment, outline->segments)
    {
      UqVector point = from_corner (writer, segment->to);
      UqVector last;
      double winding;

      if (segment->verb != UQ_PATH_CLOSE)
        {
          g_array_append_val (points, point);
          continue;
        }

      /* A polygon closes itself, so it need not end with its first point. */
      last = g_array_index (points, UqVector, points->len - 1);
      if (point.x == last.x && point.y == last.y)
        g_array_set_size (points, points->len - 1);

      winding = measure_winding (points);
      if (outer_winding == 0)
        outer_winding = winding;
      if (outer_winding * winding > 0)
        write_room_piece (writer, room, points);
      g_array_set_size (points, 0);
    }
}

/* Tiled places and turns an object by a corner, not by its middle. @to_corner leads from the middle
 * to that corner before turning. It is the bottom left of a tile, and the top left of a text. */
static void
start_turned_object (Writer *writer, const char *type, const char *name, UqPosition position,
                     UqVector to_corner, int rotation)
{
  UqVector arm = uq_vector_rotate (to_corner, rotation);

  start_object (writer, type, name,
                uq_vector_add (from_corner (writer, uq_position_vector (position)), arm));
  uq_xml_append_real (writer->xml, " width=\"", 2 * fabs (to_corner.x) * writer->size, "\"");
  uq_xml_append_real (writer->xml, " height=\"", 2 * fabs (to_corner.y) * writer->size, "\"");
  g_string_append_printf (writer->xml, " rotation=\"%d\"", rotation);
}

static void
write_symbol (Writer *writer, const UqSymbol *symbol)
{
  g_autofree char *drawing = uq_drawing_name (writer->context->map, symbol);
  UqVector half = uq_vector_scale (uq_symbol_extent (symbol), 0.5);
  guint index = writer->drawings->len;

  if (!g_ptr_array_find_with_equal_func (writer->drawings, drawing, g_str_equal, &index))
    g_ptr_array_add (writer->drawings, g_steal_pointer (&drawing));
  start_turned_object (writer, "symbol", symbol->name, symbol->position,
                       (UqVector){ -half.x, half.y }, symbol->rotation);
  g_string_append_printf (writer->xml, " gid=\"%u\"><properties>",
                          UQ_TILESET_DRAWING + index + FIRST_GID);
  append_property (writer->xml, "audience", "string", uq_audience_ids[symbol->audience]);
  append_count (writer->xml, "hit_points", symbol->hit_points);
  g_string_append (writer->xml, "</properties></object>\n");
}

static void
write_label (Writer *writer, const UqLabel *label)
{
  double size = (double) label->size / UQ_UNITS;
  double n_letters = (double) g_utf8_strlen (label->text, -1);
  UqVector to_corner = { -LABEL_HALF_WIDTH_PER_LETTER * size * (n_letters + 1),
                         -LABEL_HALF_HEIGHT * size };

  start_turned_object (writer, "label", NULL, label->position, to_corner, label->rotation);
  g_string_append (writer->xml, "><properties>");
  append_property (writer->xml, "audience", "string", uq_audience_ids[label->audience]);
  g_string_append_printf (
      writer->xml,
      "</properties><text pixelsize=\"%d\" color=\"%s\" halign=\"center\" valign=\"center\">",
      MAX ((int) (size * writer->size), 1), uq_color_name (writer->context->style.ink).text);
  uq_xml_append (writer->xml, label->text);
  g_string_append (writer->xml, "</text></object>\n");
}

/* The tiles show what figures do to the squares. These objects have their exact lines. */
static void
write_figures (Writer *writer)
{
  g_autoptr (GPtrArray) figures =
      uq_store_find_reaching (&writer->context->level->figures, writer->context->frame);

  if (figures->len == 0)
    return;
  open_group (writer, "Figures", TRUE);
  UQ_FOR_EACH_FOUND (UqFigure, figure, figures)
    {
      g_autoptr (UqPolyline) outline = uq_figure_outline (figure);
      gboolean is_closed = uq_polyline_is_closed (outline);

      if (outline->len < 2)
        continue;
      uq_polyline_shift (outline, from_corner (writer, (UqVector){ 0, 0 }));
      start_object (writer, uq_figure_kind_ids[figure->kind], NULL, uq_polyline_at (outline, 0));
      g_string_append_c (writer->xml, '>');
      finish_with_points (writer, is_closed ? "polygon" : "polyline",
                          &g_array_index (outline, UqVector, 0),
                          is_closed ? outline->len - 1 : outline->len);
    }
  g_string_append (writer->xml, " </objectgroup>\n");
}

static void
write_layers (Writer *writer)
{
  const UqLevel *level = writer->context->level;
  g_autoptr (GPtrArray) symbols = uq_store_find_within (&level->symbols, writer->context->frame);

  write_tiles (writer, "Terrain", terrain_tile);
  write_tiles (writer, "Wall tiles", wall_tile);
  write_tiles (writer, "Door tiles", door_tile);
  write_walls_and_doors (writer);
  write_figures (writer);
  open_group (writer, "Rooms", FALSE);
  UQ_FOR_EACH_AREA (area, level)
    if (area->kind == UQ_AREA_ROOM)
      write_room (writer, area);
  g_string_append (writer->xml, " </objectgroup>\n");
  open_group (writer, "Symbols", TRUE);
  UQ_FOR_EACH_FOUND (UqSymbol, symbol, symbols)
    write_symbol (writer, symbol);
  g_string_append (writer->xml, " </objectgroup>\n");
  open_group (writer, "Labels", TRUE);
  UQ_FOR_EACH_LABEL (label, level)
    if (label->text != NULL
        && uq_rect_contains (writer->context->frame, uq_position_cell (label->position)))
      write_label (writer, label);
  g_string_append (writer->xml, " </objectgroup>\n</map>\n");
}

/* The head is made after the layers, because it needs their ids and the list of drawings. */
static GString *
make_head (const Writer *writer, const char *picture)
{
  GString *xml = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  const UqRenderContext *context = writer->context;
  int rows = uq_tileset_rows (writer->drawings->len);
  /* Tiled takes a bare name with a colon in it for a URL. */
  g_autofree char *source = g_strconcat ("./", picture, NULL);

  g_string_append_printf (
      xml,
      "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\""
      " width=\"%d\" height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\""
      " nextlayerid=\"%d\" nextobjectid=\"%d\">\n <properties>",
      context->frame.width, context->frame.height, writer->size, writer->size,
      writer->last_layer + 1, writer->last_object + 1);
  append_property (xml, "title", "string", context->map->title);
  append_property (xml, "level", "string", context->level->name);
  append_property (xml, "unit", "string", context->map->unit);
  uq_xml_append_real (xml, "<property name=\"scale\" type=\"float\" value=\"", context->map->scale,
                      "\"/></properties>\n");
  g_string_append_printf (
      xml,
      " <tileset firstgid=\"1\" name=\"underquill\" tilewidth=\"%d\" tileheight=\"%d\""
      " tilecount=\"%d\" columns=\"%d\">\n  <image",
      writer->size, writer->size, rows * UQ_TILESET_COLUMNS, UQ_TILESET_COLUMNS);
  append_attribute (xml, "source", source);
  g_string_append_printf (xml, " width=\"%d\" height=\"%d\"/>\n", UQ_TILESET_COLUMNS * writer->size,
                          rows * writer->size);
  for (UqTerrain terrain = 0; terrain < UQ_N_TERRAINS; terrain++)
    {
      g_string_append_printf (xml, "  <tile id=\"%u\" type=\"%s\"><properties>",
                              UQ_TILESET_TERRAIN + terrain, uq_terrains[terrain].id);
      append_property (xml, "walkable", "bool",
                       uq_terrains[terrain].blocks_walking ? "false" : "true");
      g_string_append (xml, "</properties></tile>\n");
    }
  return g_string_append (xml, " </tileset>\n");
}

static gboolean
write_map (const UqExport *export, const UqExportSource *source, UqOutput *output, GError **error)
{
  g_autoptr (UqRenderContext) context = uq_export_source_make_context (source, export, error);
  g_autoptr (GString) layers = g_string_new (NULL);
  g_autoptr (GString) head = NULL;
  g_autoptr (GPtrArray) drawings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) texts = uq_key_spell_rooms (source->map, source->level);
  g_autofree char *picture_name = NULL;
  Writer writer = {
    .texts = texts,
    .xml = layers,
    .context = context,
    .size = source->map->cell_size,
    .drawings = drawings,
  };
  UqOutput *picture;

  if (context == NULL)
    return FALSE;
  picture = uq_output_add_companion (output, uq_format_tmx.companion_suffix, error);
  if (picture == NULL)
    return FALSE;
  picture_name = uq_output_name (picture);

  write_layers (&writer);
  head = make_head (&writer, picture_name);
  uq_output_drain (output, head);
  uq_output_drain (output, layers);
  return uq_tileset_write (context, drawings, uq_output_sink, picture, error);
}

const UqFormat uq_format_tmx = {
  .id = "tmx",
  .label = N_ ("Tiled map"),
  .suffix = ".tmx",
  .write = write_map,
  .companion_suffix = "-tiles.png",
  .options = (const UqOption *const[]){ &uq_option_margin, &uq_option_split, NULL },
};
