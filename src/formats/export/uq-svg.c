/* Writes an SVG. It does so directly, because cairo's SVG has neither real text nor named layers.
 * One unit of the SVG is one pixel of the PNG.
 *
 * A large map is drawn in bands, so that only one band's scene is in memory at a time. Each band
 * adds to every layer, so the layers wait in spools until the last band is done. */

#include "base/uq-spool.h"
#include "base/uq-xml.h"
#include "formats/export/uq-svg-items.h"
#include "formats/uq-format.h"
#include "render/uq-painting.h"

#include <glib/gi18n.h>

typedef struct
{
  UqSvgWriter writer;
  int band_clip; /* the number of the clip round the band; 0 if there is only one band */
  UqSpool shapes[UQ_N_LAYERS];
  /* Marks are symbols and texts. With several bands they are kept apart from the shapes, so that
   * they are not cut at a band's edge and the next band does not cover them. */
  UqSpool marks[UQ_N_LAYERS];
} Document;

static gboolean
is_mark (const UqItem *item)
{
  return item->type == UQ_ITEM_SYMBOL || item->type == UQ_ITEM_TEXT;
}

/* A mark that reaches into two bands is written with the one that has its middle. */
static gboolean
belongs_to_band (const Document *document, const UqItem *item)
{
  UqRect band = document->writer.scene->region;
  int row = CLAMP (uq_vector_cell (item->position).y, document->writer.frame.y,
                   document->writer.frame.y + document->writer.frame.height - 1);

  return row >= band.y && row < band.y + band.height;
}

static void
spool_layer (Document *document, UqLayer layer)
{
  const GArray *items = document->writer.scene->layers[layer];
  gboolean is_clipped_to_band = document->band_clip != 0 && items->len > 0;

  if (is_clipped_to_band)
    g_string_append_printf (document->writer.svg, "<g clip-path=\"url(#clip%d)\">\n",
                            document->band_clip);
  UQ_FOR_EACH_IN (UqItem, item, items)
    if (!is_clipped_to_band || !is_mark (item))
      uq_svg_write_item (&document->writer, item);
  if (is_clipped_to_band)
    g_string_append (document->writer.svg, "</g>\n");
  uq_spool_append (&document->shapes[layer], document->writer.svg);

  UQ_FOR_EACH_IN (UqItem, item, items)
    if (is_clipped_to_band && is_mark (item) && belongs_to_band (document, item))
      uq_svg_write_item (&document->writer, item);
  uq_spool_append (&document->marks[layer], document->writer.svg);
}

static void
write_band (Document *document, const UqRenderContext *context, UqRect band, UqOutput *output)
{
  int size = context->map->cell_size;
  g_autoptr (UqScene) scene = uq_scene_new_with_objects (context, band, size);

  document->writer.scene = scene;
  if (!uq_rect_equal (band, document->writer.frame))
    {
      document->band_clip = ++document->writer.last_number;
      g_string_append_printf (
          document->writer.svg,
          "<clipPath id=\"clip%d\"><rect y=\"%d\" width=\"%d\" height=\"%d\"/></clipPath>\n",
          document->band_clip, (band.y - document->writer.frame.y) * size, band.width * size,
          band.height * size);
    }
  for (UqLayer layer = 0; layer < UQ_N_LAYERS; layer++)
    UQ_FOR_EACH_IN (UqItem, item, scene->layers[layer])
      uq_svg_write_definitions (&document->writer, item);
  uq_output_drain (output, document->writer.svg);
  for (UqLayer layer = 0; layer < UQ_N_LAYERS; layer++)
    spool_layer (document, layer);
  g_hash_table_remove_all (document->writer.clips);
  document->writer.scene = NULL;
}

static gboolean
write_bands (Document *document, const UqRenderContext *context, const UqExport *export,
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
      write_band (document, context,
                  (UqRect){ frame.x, frame.y + y, frame.width, MIN (rows, frame.height - y) },
                  output);
    }
  return TRUE;
}

static gboolean
write_layer (Document *document, UqLayer layer, UqOutput *output, GError **error)
{
  gboolean is_empty = document->shapes[layer].file == NULL && document->shapes[layer].failure == 0;

  if (is_empty)
    return TRUE;
  g_string_append_printf (document->writer.svg,
                          "<g id=\"%s\" inkscape:groupmode=\"layer\" inkscape:label=\"",
                          uq_layers[layer].id);
  uq_xml_append (document->writer.svg, _ (uq_layers[layer].label));
  g_string_append (document->writer.svg, "\">\n");
  uq_output_drain (output, document->writer.svg);
  if (!uq_spool_copy_to (&document->shapes[layer], output, error)
      || !uq_spool_copy_to (&document->marks[layer], output, error))
    return FALSE;
  g_string_append (document->writer.svg, "</g>\n");
  return TRUE;
}

static void
document_clear (Document *document)
{
  for (UqLayer layer = 0; layer < UQ_N_LAYERS; layer++)
    {
      uq_spool_clear (&document->shapes[layer]);
      uq_spool_clear (&document->marks[layer]);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Document, document_clear)

static void
append_painting (GString *svg, const UqRenderContext *context, int size)
{
  g_autoptr (UqPainter) painter = uq_painter_new ();
  g_autoptr (UqImage) image = uq_painting_new (painter, context, context->frame, 2 * size);
  g_autofree char *letters =
      g_base64_encode (g_bytes_get_data (image->file, NULL), g_bytes_get_size (image->file));

  g_string_append_printf (svg,
                          "<image width=\"%d\" height=\"%d\" xlink:href=\"data:%s;base64,%s\"/>\n",
                          context->frame.width * size, context->frame.height * size,
                          uq_image_type_of (image->file), letters);
}

static gboolean
write_picture (const UqExport *export, const UqExportSource *source, UqOutput *output,
               GError **error)
{
  g_autoptr (UqRenderContext) context = uq_export_source_make_context (source, export, error);
  g_autoptr (GString) svg = g_string_new (NULL);
  g_autoptr (GHashTable) symbols = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) clips = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) images = g_hash_table_new (NULL, NULL);
  g_auto (Document)
      document = { .writer = { .svg = svg, .images = images, .symbols = symbols, .clips = clips } };
  int size = source->map->cell_size;

  if (context == NULL)
    return FALSE;
  document.writer.frame = context->frame;
  g_string_append_printf (
      svg,
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\""
      " xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\""
      " width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\">\n<title>",
      context->frame.width * size, context->frame.height * size, context->frame.width * size,
      context->frame.height * size);
  uq_xml_append (svg, source->map->title);
  g_string_append (svg, "</title>\n");
  if (uq_style_is_painted (&context->style))
    append_painting (svg, context, size);
  else
    {
      g_string_append (svg, "<defs>\n");
      if (!write_bands (&document, context, export, output, error))
        return FALSE;
      g_string_append (svg, "</defs>\n");
    }
  for (UqLayer layer = 0; layer < UQ_N_LAYERS; layer++)
    if (!write_layer (&document, layer, output, error))
      return FALSE;
  g_string_append (svg, "</svg>\n");
  uq_output_drain (output, svg);
  return !g_cancellable_set_error_if_cancelled (export->cancellable, error);
}

const UqFormat uq_format_svg = {
  .id = "svg",
  .label = N_ ("SVG drawing"),
  .suffix = ".svg",
  .write = write_picture,
  .options = (const UqOption *const[]){ &uq_option_margin, &uq_option_split, &uq_option_transparent,
                                        NULL },
};
