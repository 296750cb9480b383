/* Written directly, because cairo's SVG has neither real text nor named layers. One unit is one
 * pixel of the PNG.
 *
 * A large map is drawn in bands, so that only one band's scene is in memory at a time. Each band
 * adds to every layer, so the layers wait in spools until the last band is done. */

#include "base/uq-spool.h"
#include "base/uq-xml.h"
#include "formats/uq-format.h"
#include "render/scene/uq-scene.h"
#include "render/uq-drawings.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

typedef struct
{
  GString *svg;
  const UqScene *scene;
  UqRect frame;
  GHashTable *symbols; /* a drawing's interned name to its number */
  GHashTable *clips;   /* the same for the UqPath of each of the scene's clips */
  int last_number;
  int band_clip; /* the number of the clip round the scene; 0 when that is the whole picture */
  UqSpool shapes[UQ_N_LAYERS];
  UqSpool marks[UQ_N_LAYERS]; /* the symbols and texts of bands, which are not cut and lie on top */
} Writer;

/* In as few characters as SVG allows, since numbers are nearly all of the file. */
static void
append_hundredths (GString *svg, gint64 hundredths)
{
  char digits[24];
  char *start = digits + sizeof digits;
  gint64 rest = ABS (hundredths);

  if (rest % 10 != 0)
    *--start = (char) ('0' + rest % 10);
  if (rest % 100 != 0)
    {
      *--start = (char) ('0' + rest / 10 % 10);
      *--start = '.';
    }
  for (rest /= 100; rest > 0 || start == digits + sizeof digits; rest /= 10)
    *--start = (char) ('0' + rest % 10);
  if (hundredths < 0)
    *--start = '-';
  else if (g_ascii_isdigit (svg->str[svg->len - 1]))
    *--start = ' ';
  g_string_append_len (svg, start, digits + sizeof digits - start);
}

static void
append_length (const Writer *writer, const char *name, double cells)
{
  uq_xml_append_real (g_string_append (g_string_append_c (writer->svg, ' '), name), "=\"",
                      cells * writer->scene->cell_size, "\"");
}

static UqVector
in_picture (const Writer *writer, UqVector point)
{
  return uq_vector_sub (point, (UqVector){ writer->frame.x, writer->frame.y });
}

/* In hundredths of a pixel; in tenths where cells are so large that none could tell. */
static UqPoint
to_hundredths (const Writer *writer, UqVector point)
{
  int grain = writer->scene->cell_size >= 24 ? 10 : 1;
  double scale = writer->scene->cell_size * 100.0 / grain;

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

static void
append_path (const Writer *writer, const UqPath *path)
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
          append_step (g_string_append_c (svg, 'c'), pen,
                       to_hundredths (writer, segment->controls[0]));
          append_step (svg, pen, to_hundredths (writer, segment->controls[1]));
          append_step (svg, pen, to);
        }
      else if (segment->verb == UQ_PATH_LINE && to.y == pen.y)
        append_hundredths (g_string_append_c (svg, 'h'), to.x - pen.x);
      else if (segment->verb == UQ_PATH_LINE && to.x == pen.x)
        append_hundredths (g_string_append_c (svg, 'v'), to.y - pen.y);
      else
        append_step (g_string_append_c (svg, segment->verb == UQ_PATH_MOVE ? 'm' : 'l'), pen, to);
      pen = to;
    }
  g_string_append_c (svg, '"');
}

static void
append_paint (GString *svg, const char *name, UqColor color)
{
  g_string_append_printf (svg, " %s=\"%s\"", name, uq_color_name (color).text);
  if (color.alpha < 1)
    uq_xml_append_real (g_string_append (g_string_append_c (svg, ' '), name), "-opacity=\"",
                        color.alpha, "\"");
}

/* @scale is how many of the element's units a cell is. */
static void
append_pen (GString *svg, const UqPen *pen, double scale)
{
  static const char *const caps[] = { [UQ_CAP_ROUND] = "round\" stroke-linejoin=\"round",
                                      [UQ_CAP_SQUARE] = "square",
                                      [UQ_CAP_BUTT] = "butt" };

  append_paint (g_string_append (svg, " fill=\"none\""), "stroke", pen->color);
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
write_path (const Writer *writer, const UqItem *item)
{
  int n_clips = (item->clips[0] != NULL) + (item->clips[1] != NULL);

  for (int i = 0; i < n_clips; i++)
    g_string_append_printf (writer->svg, "<g clip-path=\"url(#clip%d)\">",
                            number_of (writer->clips, item->clips[i]));
  append_path (writer, item->path);
  if (item->type == UQ_ITEM_FILL)
    append_paint (writer->svg, "fill", item->pen.color);
  else
    append_pen (writer->svg, &item->pen, writer->scene->cell_size);
  g_string_append (writer->svg, "/>");
  for (int i = 0; i < n_clips; i++)
    g_string_append (writer->svg, "</g>");
}

/* In their own whole units, and in batches that editors and XML readers can cope with. */
static void
write_flecks (const Writer *writer, const UqItem *item)
{
  enum
  {
    BATCH = 4000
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

      if (i % BATCH == 0)
        {
          g_string_append (svg, i == 0 ? "><path d=\"" : "\"/>\n<path d=\"");
          pen = origin;
        }
      append_hundredths (g_string_append_c (svg, 'm'), (gint64) (fleck->x0 - pen.x) * 100);
      append_hundredths (svg, (gint64) (fleck->y0 - pen.y) * 100);
      append_hundredths (svg, (gint64) (fleck->x1 - fleck->x0) * 100);
      append_hundredths (svg, (gint64) (fleck->y1 - fleck->y0) * 100);
      pen = (UqPoint){ fleck->x1, fleck->y1 };
    }
  g_string_append (svg, "\"/></g>");
}

static void
append_placement (const Writer *writer, const UqItem *item)
{
  UqVector position = in_picture (writer, item->position);

  uq_xml_append_real (writer->svg, " transform=\"translate(", position.x * writer->scene->cell_size,
                      " ");
  uq_xml_append_real (writer->svg, "", position.y * writer->scene->cell_size, ")");
  if (item->rotation != 0)
    g_string_append_printf (writer->svg, " rotate(%d)", item->rotation);
}

static void
write_symbol (const Writer *writer, const UqItem *item)
{
  g_string_append_printf (writer->svg, "<use xlink:href=\"#symbol%d\"",
                          number_of (writer->symbols, g_intern_string (item->text)));
  append_placement (writer, item);
  uq_xml_append_real (writer->svg, " scale(",
                      item->size * writer->scene->cell_size / UQ_DRAWING_SIDE, ")\"/>");
}

static void
write_text (const Writer *writer, const UqItem *item)
{
  static const char *const faces[] = { [UQ_FACE_REGULAR] = "",
                                       [UQ_FACE_BOLD] = " font-weight=\"bold\"",
                                       [UQ_FACE_ITALIC] = " font-style=\"italic\"" };
  g_auto (GStrv) families = g_strsplit (writer->scene->style->font, ",", -1);
  GString *svg = g_string_append (writer->svg, "<text text-anchor=\"middle\" font-family=\"");

  for (char **family = families; *family != NULL; family++)
    {
      const char *quote =
          g_strv_contains ((const char *const[]){ "serif", "sans-serif", "monospace", NULL },
                           g_strstrip (*family))
              ? ""
              : "'";

      uq_xml_append (g_string_append (g_string_append (svg, family == families ? "" : ", "), quote),
                     g_strdelimit (*family, "'\\", ' '));
      g_string_append (svg, quote);
    }
  g_string_append (g_string_append_c (svg, '"'), faces[item->face]);
  append_length (writer, "font-size", item->size);
  append_paint (svg, "fill", item->pen.color);
  append_placement (writer, item);
  uq_xml_append (g_string_append (svg, "\">"), item->text);
  g_string_append (svg, "</text>");
}

/* FALSE when @key has its number already. */
static gboolean
define (Writer *writer, GHashTable *definitions, gconstpointer key)
{
  if (key == NULL || g_hash_table_contains (definitions, key))
    return FALSE;
  g_hash_table_insert (definitions, (gpointer) key, GINT_TO_POINTER (++writer->last_number));
  return TRUE;
}

static void
write_definitions (Writer *writer, const UqItem *item)
{
  for (guint i = 0; i < G_N_ELEMENTS (item->clips); i++)
    if (define (writer, writer->clips, item->clips[i]))
      {
        g_string_append_printf (writer->svg, "<clipPath id=\"clip%d\">",
                                number_of (writer->clips, item->clips[i]));
        append_path (writer, item->clips[i]);
        g_string_append (writer->svg, "/></clipPath>\n");
      }
  if (item->type == UQ_ITEM_SYMBOL
      && define (writer, writer->symbols, g_intern_string (item->text)))
    {
      g_autofree char *source =
          uq_drawing_source (writer->scene->context->map, writer->scene->style, item->text);

      g_string_append_printf (writer->svg, "<g id=\"symbol%d\" inkscape:label=\"",
                              number_of (writer->symbols, g_intern_string (item->text)));
      uq_xml_append (writer->svg, item->text);
      g_string_append_printf (writer->svg,
                              "\"><svg x=\"-50\" y=\"-50\" width=\"100\" height=\"100\"%s</g>\n",
                              g_strchomp (source) + strlen ("<svg"));
    }
}

static void
write_item (const Writer *writer, const UqItem *item)
{
  static void (*const writers[]) (const Writer *,
                                  const UqItem *) = { [UQ_ITEM_FILL] = write_path,
                                                      [UQ_ITEM_STROKE] = write_path,
                                                      [UQ_ITEM_FLECKS] = write_flecks,
                                                      [UQ_ITEM_SYMBOL] = write_symbol,
                                                      [UQ_ITEM_TEXT] = write_text };

  writers[item->type](writer, item);
  g_string_append_c (writer->svg, '\n');
}

static gboolean
is_mark (const UqItem *item)
{
  return item->type == UQ_ITEM_SYMBOL || item->type == UQ_ITEM_TEXT;
}

/* A mark that reaches into two bands is written with the one that has its middle. */
static gboolean
belongs_to_band (const Writer *writer, const UqItem *item)
{
  UqRect band = writer->scene->region;
  int row = CLAMP (uq_vector_cell (item->position).y, writer->frame.y,
                   writer->frame.y + writer->frame.height - 1);

  return row >= band.y && row < band.y + band.height;
}

static void
spool_layer (Writer *writer, UqLayer layer)
{
  const GArray *items = writer->scene->layers[layer];
  gboolean is_band = writer->band_clip != 0 && items->len > 0;

  if (is_band)
    g_string_append_printf (writer->svg, "<g clip-path=\"url(#clip%d)\">\n", writer->band_clip);
  UQ_FOR_EACH_IN (UqItem, item, items)
    if (!is_band || !is_mark (item))
      write_item (writer, item);
  if (is_band)
    g_string_append (writer->svg, "</g>\n");
  uq_spool_drain (&writer->shapes[layer], writer->svg);

  UQ_FOR_EACH_IN (UqItem, item, items)
    if (is_band && is_mark (item) && belongs_to_band (writer, item))
      write_item (writer, item);
  uq_spool_drain (&writer->marks[layer], writer->svg);
}

static void
write_band (Writer *writer, const UqRenderContext *context, UqRect band, UqOutput *output)
{
  int size = context->map->cell_size;
  g_autoptr (UqScene) scene = uq_scene_new (context, band, size);

  writer->scene = scene;
  if (!uq_rect_equal (band, writer->frame))
    {
      writer->band_clip = ++writer->last_number;
      g_string_append_printf (
          writer->svg,
          "<clipPath id=\"clip%d\"><rect y=\"%d\" width=\"%d\" height=\"%d\"/></clipPath>\n",
          writer->band_clip, (band.y - writer->frame.y) * size, band.width * size,
          band.height * size);
    }
  for (UqLayer layer = 0; layer < UQ_N_LAYERS; layer++)
    UQ_FOR_EACH_IN (UqItem, item, scene->layers[layer])
      write_definitions (writer, item);
  uq_output_drain (output, writer->svg);
  for (UqLayer layer = 0; layer < UQ_N_LAYERS; layer++)
    spool_layer (writer, layer);
  g_hash_table_remove_all (writer->clips);
  writer->scene = NULL;
}

static gboolean
write_bands (Writer *writer, const UqRenderContext *context, const UqExport *export,
             UqOutput *output, GError **error)
{
  enum
  {
    BAND_CELLS = 60000
  };

  UqRect frame = context->frame;
  int rows = MAX (BAND_CELLS / frame.width, 1);

  for (int y = 0; y < frame.height; y += rows)
    {
      if (g_cancellable_set_error_if_cancelled (export->cancellable, error))
        return FALSE;
      write_band (writer, context,
                  (UqRect){ frame.x, frame.y + y, frame.width, MIN (rows, frame.height - y) },
                  output);
    }
  return TRUE;
}

static gboolean
write_layer (Writer *writer, UqLayer layer, UqOutput *output, GError **error)
{
  if (writer->shapes[layer].file == NULL && writer->shapes[layer].failure == 0)
    return TRUE;
  g_string_append_printf (writer->svg,
                          "<g id=\"%s\" inkscape:groupmode=\"layer\" inkscape:label=\"",
                          uq_layers[layer].id);
  uq_xml_append (writer->svg, _ (uq_layers[layer].label));
  uq_output_drain (output, g_string_append (writer->svg, "\">\n"));
  if (!uq_spool_pour (&writer->shapes[layer], output, error)
      || !uq_spool_pour (&writer->marks[layer], output, error))
    return FALSE;
  g_string_append (writer->svg, "</g>\n");
  return TRUE;
}

static void
writer_clear (Writer *writer)
{
  for (UqLayer layer = 0; layer < UQ_N_LAYERS; layer++)
    {
      uq_spool_clear (&writer->shapes[layer]);
      uq_spool_clear (&writer->marks[layer]);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Writer, writer_clear)

static gboolean
write_picture (const UqExport *export, const UqExportSource *source, UqOutput *output,
               GError **error)
{
  g_autoptr (UqRenderContext) context = uq_export_source_frame (source, export, error);
  g_autoptr (GString) svg = g_string_new (NULL);
  g_autoptr (GHashTable) symbols = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) clips = g_hash_table_new (NULL, NULL);
  g_auto (Writer) writer = { .svg = svg, .symbols = symbols, .clips = clips };
  int size = source->map->cell_size;

  if (context == NULL)
    return FALSE;
  writer.frame = context->frame;
  g_string_append_printf (
      svg,
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\""
      " xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\""
      " width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\">\n<title>",
      context->frame.width * size, context->frame.height * size, context->frame.width * size,
      context->frame.height * size);
  uq_xml_append (svg, source->map->title);
  g_string_append (svg, "</title>\n<defs>\n");
  if (!write_bands (&writer, context, export, output, error))
    return FALSE;
  g_string_append (svg, "</defs>\n");
  for (UqLayer layer = 0; layer < UQ_N_LAYERS; layer++)
    if (!write_layer (&writer, layer, output, error))
      return FALSE;
  uq_output_drain (output, g_string_append (svg, "</svg>\n"));
  return !g_cancellable_set_error_if_cancelled (export->cancellable, error);
}

const UqFormat uq_format_svg = { "svg", N_ ("SVG drawing"), ".svg", .write = write_picture,
                                 .options =
                                     (const UqOption *const[]){ &uq_option_margin, &uq_option_split,
                                                                &uq_option_transparent, NULL } };
