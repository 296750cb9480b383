/* Written directly, because cairo's SVG has neither real text nor named layers. One unit is one
 * pixel of the PNG. */

#include "formats/uq-format.h"
#include "formats/uq-xml.h"
#include "render/uq-drawings.h"
#include "render/uq-scene.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

typedef struct
{
  GString *svg;
  const UqScene *scene;
  GHashTable *definitions; /* a clip's UqPath, or a drawing's interned name, to its number */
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
  return uq_vector_add (point, (UqVector){ writer->scene->region.x, writer->scene->region.y }, -1);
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
definition_number (const Writer *writer, gconstpointer key)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (writer->definitions, key));
}

static void
write_path (const Writer *writer, const UqItem *item)
{
  int n_clips = (item->clips[0] != NULL) + (item->clips[1] != NULL);

  for (int i = 0; i < n_clips; i++)
    g_string_append_printf (writer->svg, "<g clip-path=\"url(#clip%d)\">",
                            definition_number (writer, item->clips[i]));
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
  UqPoint origin = { writer->scene->region.x * UQ_FLECK_UNITS,
                     writer->scene->region.y * UQ_FLECK_UNITS };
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
                          definition_number (writer, g_intern_string (item->text)));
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
  g_auto (GStrv) families = g_strsplit (writer->scene->look->font, ",", -1);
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
define (const Writer *writer, gconstpointer key)
{
  return key != NULL && definition_number (writer, key) == 0
         && g_hash_table_insert (writer->definitions, (gpointer) key,
                                 GINT_TO_POINTER (g_hash_table_size (writer->definitions) + 1));
}

static void
write_definitions (const Writer *writer, const UqItem *item)
{
  for (guint i = 0; i < G_N_ELEMENTS (item->clips); i++)
    if (define (writer, item->clips[i]))
      {
        g_string_append_printf (writer->svg, "<clipPath id=\"clip%d\">",
                                definition_number (writer, item->clips[i]));
        append_path (writer, item->clips[i]);
        g_string_append (writer->svg, "/></clipPath>\n");
      }
  if (item->type == UQ_ITEM_SYMBOL && define (writer, g_intern_string (item->text)))
    {
      g_autofree char *source =
          uq_drawing_source (writer->scene->stage->map, writer->scene->look, item->text);

      g_string_append_printf (writer->svg, "<g id=\"symbol%d\" inkscape:label=\"",
                              definition_number (writer, g_intern_string (item->text)));
      uq_xml_append (writer->svg, item->text);
      g_string_append_printf (writer->svg,
                              "\"><svg x=\"-50\" y=\"-50\" width=\"100\" height=\"100\"%s</g>\n",
                              g_strchomp (source) + strlen ("<svg"));
    }
}

static void
write_layer (const Writer *writer, UqLayer layer)
{
  static void (*const writers[]) (const Writer *,
                                  const UqItem *) = { [UQ_ITEM_FILL] = write_path,
                                                      [UQ_ITEM_STROKE] = write_path,
                                                      [UQ_ITEM_FLECKS] = write_flecks,
                                                      [UQ_ITEM_SYMBOL] = write_symbol,
                                                      [UQ_ITEM_TEXT] = write_text };

  if (writer->scene->layers[layer]->len == 0)
    return;
  g_string_append_printf (writer->svg,
                          "<g id=\"%s\" inkscape:groupmode=\"layer\" inkscape:label=\"",
                          uq_layers[layer].id);
  uq_xml_append (writer->svg, _ (uq_layers[layer].label));
  g_string_append (writer->svg, "\">\n");
  UQ_FOR_EACH_IN (UqItem, item, writer->scene->layers[layer])
    {
      writers[item->type](writer, item);
      g_string_append_c (writer->svg, '\n');
    }
  g_string_append (writer->svg, "</g>\n");
}

static gboolean
write_picture (const UqExport *export, const UqSubject *subject, UqOutput *output, GError **error)
{
  g_autoptr (UqStage) stage = uq_subject_stage (subject, export, error);
  g_autoptr (UqScene) scene = NULL;
  g_autoptr (GString) svg = g_string_new (NULL);
  g_autoptr (GHashTable) definitions = g_hash_table_new (NULL, NULL);
  int size = subject->map->cell_size;
  Writer writer;

  if (stage == NULL)
    return FALSE;
  scene = uq_scene_new (stage, stage->frame, size);
  writer = (Writer){ svg, scene, definitions };
  g_string_append_printf (
      svg,
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\""
      " xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\""
      " width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\">\n<title>",
      stage->frame.width * size, stage->frame.height * size, stage->frame.width * size,
      stage->frame.height * size);
  uq_xml_append (svg, subject->map->title);
  g_string_append (svg, "</title>\n<defs>\n");
  for (UqLayer layer = 0; layer < UQ_N_LAYERS; layer++)
    UQ_FOR_EACH_IN (UqItem, item, scene->layers[layer])
      write_definitions (&writer, item);
  g_string_append (svg, "</defs>\n");
  for (UqLayer layer = 0; layer < UQ_N_LAYERS; layer++)
    {
      write_layer (&writer, layer);
      uq_output_drain (output, svg);
    }
  uq_output_drain (output, g_string_append (svg, "</svg>\n"));
  return !g_cancellable_set_error_if_cancelled (export->cancellable, error);
}

const UqFormat uq_format_svg = { "svg", N_ ("SVG drawing"), ".svg", .write = write_picture,
                                 .options =
                                     (const UqOption *const[]){ &uq_option_margin, &uq_option_split,
                                                                &uq_option_transparent, NULL } };
