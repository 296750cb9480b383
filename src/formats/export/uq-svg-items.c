#include "formats/export/uq-svg-items.h"

#include "base/uq-xml.h"
#include "render/uq-drawings.h"

#include <math.h>
#include <string.h>

enum
{
  HUNDREDTHS_PER_UNIT = 100,
  /* From this cell size in pixels, a tenth of a pixel is precise enough for a path. */
  LEAST_COARSE_CELL_SIZE = 24
};

/* Appends @hundredths / 100 in as few characters as SVG allows, since numbers are nearly all of the
 * file: 150 becomes "1.5", and -5 becomes "-.05". The text is built from its end. */
static void
append_hundredths (GString *svg, gint64 hundredths)
{
  char buffer[24];
  char *end = buffer + sizeof buffer;
  char *start = end;
  gint64 whole = ABS (hundredths) / HUNDREDTHS_PER_UNIT;
  gint64 fraction = ABS (hundredths) % HUNDREDTHS_PER_UNIT;

  if (fraction != 0)
    {
      if (fraction % 10 != 0)
        *--start = (char) ('0' + fraction % 10);
      *--start = (char) ('0' + fraction / 10);
      *--start = '.';
    }
  for (; whole > 0; whole /= 10)
    *--start = (char) ('0' + whole % 10);
  if (hundredths == 0)
    *--start = '0';

  /* A minus sign is enough to separate a number from the one before it. */
  if (hundredths < 0)
    *--start = '-';
  else if (g_ascii_isdigit (svg->str[svg->len - 1]))
    *--start = ' ';
  g_string_append_len (svg, start, end - start);
}

static void
append_integer (GString *svg, gint64 value)
{
  append_hundredths (svg, value * HUNDREDTHS_PER_UNIT);
}

static void
append_length (const UqSvgWriter *writer, const char *name, double cells)
{
  g_string_append_c (writer->svg, ' ');
  g_string_append (writer->svg, name);
  uq_xml_append_real (writer->svg, "=\"", cells * writer->scene->cell_size, "\"");
}

static UqVector
in_picture (const UqSvgWriter *writer, UqVector point)
{
  return uq_vector_sub (point, (UqVector){ writer->frame.x, writer->frame.y });
}

/* Converts a point in cells to hundredths of a pixel in the picture. With large cells it is rounded
 * to whole tenths, which shortens the file and makes no visible difference. */
static UqPoint
to_hundredths (const UqSvgWriter *writer, UqVector point)
{
  int grain = writer->scene->cell_size >= LEAST_COARSE_CELL_SIZE ? 10 : 1;
  double scale = writer->scene->cell_size * (double) HUNDREDTHS_PER_UNIT / grain;

  point = in_picture (writer, point);
  return (UqPoint){ (int) lround (point.x * scale) * grain,
                    (int) lround (point.y * scale) * grain };
}

static void
append_step (GString *svg, UqPoint from, UqPoint to)
{
  append_hundredths (svg, to.x - from.x);
  append_hundredths (svg, to.y - from.y);
}

/* Leaves the tag open for more attributes. */
static void
append_path (const UqSvgWriter *writer, const UqPath *path)
{
  GString *svg = g_string_append (writer->svg, "<path d=\"");
  UqPoint pen = { 0, 0 };

  UQ_FOR_EACH_IN (UqSegment, segment, path->segments)
    {
      UqPoint to = to_hundredths (writer, segment->to);

      if (segment->verb == UQ_PATH_CLOSE)
        g_string_append_c (svg, 'z');
      else if (segment->verb == UQ_PATH_CURVE)
        {
          g_string_append_c (svg, 'c');
          append_step (svg, pen, to_hundredths (writer, segment->controls[0]));
          append_step (svg, pen, to_hundredths (writer, segment->controls[1]));
          append_step (svg, pen, to);
        }
      else if (segment->verb == UQ_PATH_LINE && to.y == pen.y)
        {
          g_string_append_c (svg, 'h');
          append_hundredths (svg, to.x - pen.x);
        }
      else if (segment->verb == UQ_PATH_LINE && to.x == pen.x)
        {
          g_string_append_c (svg, 'v');
          append_hundredths (svg, to.y - pen.y);
        }
      else
        {
          g_string_append_c (svg, segment->verb == UQ_PATH_MOVE ? 'm' : 'l');
          append_step (svg, pen, to);
        }
      pen = to;
    }
  g_string_append_c (svg, '"');
}

static void
append_paint (GString *svg, const char *name, UqColor color)
{
  g_string_append_printf (svg, " %s=\"%s\"", name, uq_color_name (color).text);
  if (color.alpha < 1)
    {
      g_string_append_c (svg, ' ');
      g_string_append (svg, name);
      uq_xml_append_real (svg, "-opacity=\"", color.alpha, "\"");
    }
}

/* @scale is the width of a cell in the element's own units. */
static void
append_pen (GString *svg, const UqPen *pen, double scale)
{
  static const char *const caps[] = { [UQ_CAP_ROUND] = "round\" stroke-linejoin=\"round",
                                      [UQ_CAP_SQUARE] = "square",
                                      [UQ_CAP_BUTT] = "butt" };

  g_string_append (svg, " fill=\"none\"");
  append_paint (svg, "stroke", pen->color);
  uq_xml_append_real (svg, " stroke-width=\"", pen->width * scale, "\"");
  g_string_append_printf (svg, " stroke-linecap=\"%s\"", caps[pen->cap]);
  if (pen->cap != UQ_CAP_ROUND)
    uq_xml_append_real (svg, " stroke-miterlimit=\"", UQ_MITER_LIMIT, "\"");
  if (pen->dash > 0)
    {
      uq_xml_append_real (svg, " stroke-dasharray=\"", pen->dash * scale, " ");
      uq_xml_append_real (svg, "", pen->gap * scale, "\"");
    }
}

static int
number_of (GHashTable *definitions, gconstpointer key)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (definitions, key));
}

static void
write_path (const UqSvgWriter *writer, const UqItem *item)
{
  append_path (writer, item->path);
  if (item->type == UQ_ITEM_FILL)
    append_paint (writer->svg, "fill", item->pen.color);
  else
    append_pen (writer->svg, &item->pen, writer->scene->cell_size);
  g_string_append (writer->svg, "/>");
}

/* Flecks are written in their own integer units, which a transform scales. They are divided among
 * several paths, since editors and XML readers cannot cope with one huge attribute. */
static void
write_flecks (const UqSvgWriter *writer, const UqItem *item)
{
  enum
  {
    FLECKS_PER_PATH = 4000
  };

  GString *svg = writer->svg;
  UqPoint origin = { writer->frame.x * UQ_FLECK_UNITS, writer->frame.y * UQ_FLECK_UNITS };
  UqPoint pen = origin;

  uq_xml_append_real (svg, "<g transform=\"scale(",
                      (double) writer->scene->cell_size / UQ_FLECK_UNITS, ")\"");
  append_pen (svg, &item->pen, UQ_FLECK_UNITS);
  for (guint i = 0; i < item->flecks->len; i++)
    {
      const UqFleck *fleck = &g_array_index (item->flecks, UqFleck, i);

      if (i % FLECKS_PER_PATH == 0)
        {
          g_string_append (svg, i == 0 ? "><path d=\"" : "\"/>\n<path d=\"");
          pen = origin;
        }
      /* After a move, SVG takes a further pair of numbers as a line. */
      g_string_append_c (svg, 'm');
      append_integer (svg, fleck->x0 - pen.x);
      append_integer (svg, fleck->y0 - pen.y);
      append_integer (svg, fleck->x1 - fleck->x0);
      append_integer (svg, fleck->y1 - fleck->y0);
      pen = (UqPoint){ fleck->x1, fleck->y1 };
    }
  g_string_append (svg, "\"/></g>");
}

/* Leaves the transform attribute open. */
static void
append_placement (const UqSvgWriter *writer, const UqItem *item)
{
  UqVector position = in_picture (writer, item->position);

  uq_xml_append_real (writer->svg, " transform=\"translate(", position.x * writer->scene->cell_size,
                      " ");
  uq_xml_append_real (writer->svg, "", position.y * writer->scene->cell_size, ")");
  if (item->rotation != 0)
    g_string_append_printf (writer->svg, " rotate(%d)", item->rotation);
}

static void
write_symbol (const UqSvgWriter *writer, const UqItem *item)
{
  g_string_append_printf (writer->svg, "<use xlink:href=\"#symbol%d\"",
                          number_of (writer->symbols, g_intern_string (item->text)));
  append_placement (writer, item);
  uq_xml_append_real (writer->svg, " scale(",
                      item->size * writer->scene->cell_size / UQ_DRAWING_SIDE, ")\"/>");
}

/* Appends the comma-separated families of @font as CSS wants them: all but the generic ones are in
 * quotes. */
static void
append_font_families (GString *svg, const char *font)
{
  static const char *const generic_families[] = { "serif", "sans-serif", "monospace", NULL };
  g_auto (GStrv) families = g_strsplit (font, ",", -1);

  for (int i = 0; families[i] != NULL; i++)
    {
      char *family = g_strstrip (families[i]);
      const char *quote = g_strv_contains (generic_families, family) ? "" : "'";

      /* A quote or a backslash in the name would break the quoting. */
      g_strdelimit (family, "'\\", ' ');
      if (i > 0)
        g_string_append (svg, ", ");
      g_string_append (svg, quote);
      uq_xml_append (svg, family);
      g_string_append (svg, quote);
    }
}

static void
write_text (const UqSvgWriter *writer, const UqItem *item)
{
  static const char *const faces[] = { [UQ_FACE_REGULAR] = "",
                                       [UQ_FACE_BOLD] = " font-weight=\"bold\"",
                                       [UQ_FACE_ITALIC] = " font-style=\"italic\"" };
  GString *svg = writer->svg;

  g_string_append (svg, "<text text-anchor=\"middle\" font-family=\"");
  append_font_families (svg, writer->scene->style->font);
  g_string_append_c (svg, '"');
  g_string_append (svg, faces[item->face]);
  append_length (writer, "font-size", item->size);
  if (item->pen.width > 0)
    append_pen (svg, &item->pen, writer->scene->cell_size);
  else
    append_paint (svg, "fill", item->pen.color);
  append_placement (writer, item);
  g_string_append (svg, "\">");
  uq_xml_append (svg, item->text);
  g_string_append (svg, "</text>");
}

/* Gives @key the next number. Returns FALSE if it is NULL or has a number already. */
static gboolean
assign_number (UqSvgWriter *writer, GHashTable *definitions, gconstpointer key)
{
  if (key == NULL || g_hash_table_contains (definitions, key))
    return FALSE;
  g_hash_table_insert (definitions, (gpointer) key, GINT_TO_POINTER (++writer->last_number));
  return TRUE;
}

static const UqImage *
image_of (const UqSvgWriter *writer, const UqItem *item)
{
  return uq_map_image (writer->scene->context->map, item->picture->image);
}

/* The image is one unit a side, round the origin. It is encoded anew, since a file from a camera
 * may hold a place or a thumbnail, and since not every program reads WebP. */
static void
define_image (const UqSvgWriter *writer, const UqImage *image)
{
  g_autoptr (UqImage) plain = uq_image_new_from_pixels (image->pixels);
  g_autofree char *letters =
      g_base64_encode (g_bytes_get_data (plain->file, NULL), g_bytes_get_size (plain->file));

  g_string_append_printf (writer->svg,
                          "<image id=\"image%d\" x=\"-.5\" y=\"-.5\" width=\"1\" height=\"1\" "
                          "preserveAspectRatio=\"none\" xlink:href=\"data:%s;base64,%s\"/>\n",
                          number_of (writer->images, image), uq_image_type_of (plain->file),
                          letters);
}

static void
write_picture_item (const UqSvgWriter *writer, const UqItem *item)
{
  UqVector size =
      uq_vector_scale (uq_position_vector (item->picture->size), writer->scene->cell_size);
  UqItem placed = { .position = item->position, .rotation = item->picture->rotation };

  g_string_append_printf (writer->svg, "<use xlink:href=\"#image%d\"",
                          number_of (writer->images, image_of (writer, item)));
  append_placement (writer, &placed);
  uq_xml_append_real (writer->svg, " scale(", item->picture->is_mirrored ? -size.x : size.x, " ");
  uq_xml_append_real (writer->svg, "", size.y, ")\"/>");
}

static void
start_object (const UqSvgWriter *writer, const UqItem *item)
{
  g_string_append (writer->svg, "<g inkscape:label=\"");
  uq_xml_append (writer->svg, item->text);
  g_string_append (writer->svg, "\"><title>");
  uq_xml_append (writer->svg, item->text);
  g_string_append (writer->svg, "</title>");
}

void
uq_svg_write_definitions (UqSvgWriter *writer, const UqItem *item)
{
  for (guint i = 0; i < G_N_ELEMENTS (item->clips); i++)
    if (assign_number (writer, writer->clips, item->clips[i]))
      {
        g_string_append_printf (writer->svg, "<clipPath id=\"clip%d\">",
                                number_of (writer->clips, item->clips[i]));
        append_path (writer, item->clips[i]);
        g_string_append (writer->svg, "/></clipPath>\n");
      }
  if (item->type == UQ_ITEM_PICTURE
      && assign_number (writer, writer->images, image_of (writer, item)))
    define_image (writer, image_of (writer, item));
  if (item->type == UQ_ITEM_SYMBOL
      && assign_number (writer, writer->symbols, g_intern_string (item->text)))
    {
      g_autofree char *source =
          uq_drawing_source (writer->scene->context->map, writer->scene->style, item->text);

      g_string_append_printf (writer->svg, "<g id=\"symbol%d\" inkscape:label=\"",
                              number_of (writer->symbols, g_intern_string (item->text)));
      uq_xml_append (writer->svg, item->text);
      /* The drawing's own <svg> tag gets attributes that centre it on the origin. */
      g_string_append_printf (writer->svg,
                              "\"><svg x=\"-50\" y=\"-50\" width=\"100\" height=\"100\"%s</g>\n",
                              g_strchomp (source) + strlen ("<svg"));
    }
}

void
uq_svg_write_item (const UqSvgWriter *writer, const UqItem *item)
{
  guint n_clips = 0;

  for (; n_clips < G_N_ELEMENTS (item->clips) && item->clips[n_clips] != NULL; n_clips++)
    g_string_append_printf (writer->svg, "<g clip-path=\"url(#clip%d)\">",
                            number_of (writer->clips, item->clips[n_clips]));
  switch (item->type)
    {
    case UQ_ITEM_FILL:
    case UQ_ITEM_STROKE:
      write_path (writer, item);
      break;
    case UQ_ITEM_FLECKS:
      write_flecks (writer, item);
      break;
    case UQ_ITEM_SYMBOL:
      write_symbol (writer, item);
      break;
    case UQ_ITEM_TEXT:
      write_text (writer, item);
      break;
    case UQ_ITEM_PICTURE:
      write_picture_item (writer, item);
      break;
    case UQ_ITEM_OBJECT_START:
      start_object (writer, item);
      break;
    case UQ_ITEM_OBJECT_END:
      g_string_append (writer->svg, "</g>");
      break;
    default:
      g_assert_not_reached ();
    }
  for (guint i = 0; i < n_clips; i++)
    g_string_append (writer->svg, "</g>");
  g_string_append_c (writer->svg, '\n');
}
