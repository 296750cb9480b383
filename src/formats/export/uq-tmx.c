/* Tiled's map format: tile layers to look at, and object layers for a game's logic. */

#include "base/geometry/uq-contour.h"
#include "base/uq-xml.h"
#include "formats/export/uq-tmx-tileset.h"
#include "formats/uq-format.h"
#include "model/walls/uq-sightlines.h"
#include "render/uq-drawings.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct
{
  GString *xml;
  const UqRenderContext *context;
  int size;
  int last_layer, last_object;
  GPtrArray *drawings; /* that have tiles */
} Writer;

static void
append_attribute (GString *xml, const char *name, const char *text)
{
  g_string_append_printf (xml, " %s=\"", name);
  uq_xml_append (xml, text != NULL ? text : "");
  g_string_append_c (xml, '"');
}

/* Skips one without a value. */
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
  return UQ_TILESET_TERRAIN + (int) uq_level_terrain (level, cell) + 1;
}

static int
sides_tile (const UqLevel *level, UqPoint cell, UqEdgeType type, int first)
{
  int sides = 0;

  UQ_FOR_EACH_DIRECTION (direction)
    sides |= (uq_level_edge (level, (UqSide){ cell, direction }).type == type) << direction;
  return sides != 0 ? first + sides : 0;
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

      g_string_append (writer->xml, cell.x > frame.x ? "," : cell.y > frame.y ? ",\n" : "\n");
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

/* Leaves the tag open. @place is in cells from the frame's corner. */
static void
start_object (Writer *writer, const char *type, const char *name, UqVector place)
{
  g_string_append_printf (writer->xml, "  <object id=\"%d\" type=\"%s\"", ++writer->last_object,
                          type);
  append_attribute (writer->xml, "name", name);
  uq_xml_append_real (writer->xml, " x=\"", round (place.x * writer->size * 100) / 100, "\"");
  uq_xml_append_real (writer->xml, " y=\"", round (place.y * writer->size * 100) / 100, "\"");
}

static void
finish_with_points (const Writer *writer, const char *element, const UqVector *points, guint count)
{
  g_string_append_printf (writer->xml, "<%s points=\"", element);
  for (guint i = 0; i < count; i++)
    {
      uq_xml_append_real (writer->xml, i > 0 ? " " : "",
                          round ((points[i].x - points[0].x) * writer->size * 100) / 100, ",");
      uq_xml_append_real (writer->xml, "",
                          round ((points[i].y - points[0].y) * writer->size * 100) / 100, "");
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
      append_property (g_string_append (writer->xml, "><properties>"), "kind", "string",
                       uq_door_kind_ids[doorway->door.kind]);
      append_property (writer->xml, "swing", "string", uq_direction_ids[doorway->door.swing]);
      append_property (writer->xml, "hinge", "string", uq_direction_ids[doorway->door.hinge]);
      for (int i = 0; i < UQ_N_DOOR_TRAITS; i++)
        append_property (writer->xml, uq_door_flag_ids[i], "bool",
                         (doorway->door.flags >> i & 1) != 0 ? "true" : "false");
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

/* Positive for an outer border and negative for that of a hole, or the other way round. */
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
  append_count (g_string_append (writer->xml, "><properties>"), "number", room->number);
  append_property (writer->xml, "role", "string", uq_role_ids[room->role]);
  append_property (writer->xml, "read_aloud", "string", room->read_aloud);
  append_property (writer->xml, "notes", "string", room->notes);
  g_string_append (writer->xml, "</properties>");
  finish_with_points (writer, "polygon", &g_array_index (points, UqVector, 0), points->len);
}

/* A polygon has no holes, so each piece is its outer border. The topmost border is such a one. */
static void
write_room (Writer *writer, const UqArea *room)
{
  UqRect cells = uq_rect_intersect (uq_survey_area (writer->context->survey, room->id).extent,
                                    writer->context->frame);
  g_autoptr (UqPath) outline = uq_contour_square (
      cells, uq_cell_is_in_area, &(UqLevelArea){ writer->context->level, room->id });
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (UqVector));
  double outer = 0;

  UQ_FOR_EACH_IN (UqSegment, segment, outline->segments)
    {
      UqVector point = from_corner (writer, segment->to);

      if (segment->verb != UQ_PATH_CLOSE)
        {
          g_array_append_val (points, point);
          continue;
        }
      if (point.x == g_array_index (points, UqVector, points->len - 1).x
          && point.y == g_array_index (points, UqVector, points->len - 1).y)
        g_array_set_size (points, points->len - 1);
      outer = outer != 0 ? outer : measure_winding (points);
      if (outer * measure_winding (points) > 0)
        write_room_piece (writer, room, points);
      g_array_set_size (points, 0);
    }
}

/* Tiled turns an object about its corner, and not about its middle. */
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
  double half = symbol->size / 2.0 / UQ_UNITS;
  guint index = writer->drawings->len;

  if (!g_ptr_array_find_with_equal_func (writer->drawings, drawing, g_str_equal, &index))
    g_ptr_array_add (writer->drawings, g_steal_pointer (&drawing));
  start_turned_object (writer, "symbol", symbol->name, symbol->position, (UqVector){ -half, half },
                       symbol->rotation);
  g_string_append_printf (writer->xml, " gid=\"%u\"><properties>", UQ_TILESET_DRAWING + index + 1);
  append_property (writer->xml, "audience", "string", uq_audience_ids[symbol->audience]);
  append_count (writer->xml, "hit_points", symbol->hit_points);
  g_string_append (writer->xml, "</properties></object>\n");
}

static void
write_label (Writer *writer, const UqLabel *label)
{
  double size = (double) label->size / UQ_UNITS;

  start_turned_object (
      writer, "label", NULL, label->position,
      (UqVector){ -0.4 * size * (double) (g_utf8_strlen (label->text, -1) + 1), -2 * size },
      label->rotation);
  append_property (g_string_append (writer->xml, "><properties>"), "audience", "string",
                   uq_audience_ids[label->audience]);
  g_string_append_printf (
      writer->xml,
      "</properties><text pixelsize=\"%d\" color=\"%s\" halign=\"center\" valign=\"center\">",
      MAX ((int) (size * writer->size), 1), uq_color_name (writer->context->style.ink).text);
  uq_xml_append (writer->xml, label->text);
  g_string_append (writer->xml, "</text></object>\n");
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

static GString *
make_head (const Writer *writer, const char *picture)
{
  GString *xml = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  const UqRenderContext *context = writer->context;
  int rows = uq_tileset_rows (writer->drawings->len);
  /* Tiled takes a bare name with a colon in it for an address. */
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
  g_autoptr (UqRenderContext) context = uq_export_source_frame (source, export, error);
  UqOutput *picture =
      context != NULL ? uq_output_add_companion (output, uq_format_tmx.companion, error) : NULL;
  g_autofree char *name = picture != NULL ? uq_output_name (picture) : NULL;
  g_autoptr (GString) layers = g_string_new (NULL);
  g_autoptr (GString) head = NULL;
  g_autoptr (GPtrArray) drawings = g_ptr_array_new_with_free_func (g_free);
  Writer writer = { layers, context, source->map->cell_size, .drawings = drawings };

  if (picture == NULL)
    return FALSE;
  write_layers (&writer);
  uq_output_drain (output, head = make_head (&writer, name));
  uq_output_drain (output, layers);
  return uq_tileset_write (context, drawings, uq_output_sink, picture, error);
}

const UqFormat uq_format_tmx = {
  "tmx",
  N_ ("Tiled map"),
  ".tmx",
  .write = write_map,
  .companion = "-tiles.png",
  .options = (const UqOption *const[]){ &uq_option_margin, &uq_option_split, NULL },
};
