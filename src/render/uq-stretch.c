/* Scaling a drawing would scale its lines too, and librsvg 2.54 cannot keep them from that. So the
 * points of its paths are moved instead. The drawing is first written out by cairo, which leaves
 * nothing but paths of absolute points, each with at most one matrix. */

#include "render/uq-stretch.h"

#include <cairo-svg.h>
#include <librsvg/rsvg.h>

#include "base/geometry/uq-path.h"
#include "base/uq-xml.h"

static cairo_status_t
append_bytes (void *text, const unsigned char *bytes, unsigned int size)
{
  g_string_append_len (text, (const char *) bytes, size);
  return CAIRO_STATUS_SUCCESS;
}

char *
uq_svg_take_contents (const char *svg)
{
  const char *root = strstr (svg, "<svg");
  const char *start = root != NULL ? strchr (root, '>') : NULL;
  const char *end = g_strrstr (svg, "</svg>");

  return start != NULL && end != NULL && end > start ? g_strndup (start + 1, end - start - 1)
                                                     : g_strdup ("");
}

static char *
write_through_cairo (const char *source, UqVector size)
{
  RsvgHandle *handle = rsvg_handle_new_from_data ((const guint8 *) source, strlen (source), NULL);
  g_autoptr (GString) svg = g_string_new (NULL);
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream (append_bytes, svg, size.x, size.y);
  cairo_t *cr = cairo_create (surface);

  if (handle != NULL)
    rsvg_handle_render_document (handle, cr, &(RsvgRectangle){ 0, 0, size.x, size.y }, NULL);
  g_clear_object (&handle);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return uq_svg_take_contents (svg->str);
}

static cairo_matrix_t
read_matrix (const char *element)
{
  const char *text = strstr (element, "matrix(");
  double numbers[] = { 1, 0, 0, 1, 0, 0 };
  char *cursor = text != NULL ? (char *) text + strlen ("matrix(") : NULL;

  for (guint i = 0; cursor != NULL && i < G_N_ELEMENTS (numbers); i++)
    {
      numbers[i] = g_ascii_strtod (cursor, &cursor);
      cursor += strspn (cursor, ", ");
    }
  return (cairo_matrix_t){ numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5] };
}

typedef struct
{
  UqVector own;
  UqVector size;
  gboolean slides;
} Stretch;

static double
move_along_axis (double at, double own, double size, gboolean slides)
{
  if (!slides || size < own)
    return at * size / own;
  return at > own / 2 ? at + size - own : at;
}

static void
append_moved_points (GString *svg, char *data, cairo_matrix_t own, const Stretch *stretch)
{
  cairo_matrix_t back = own;

  cairo_matrix_invert (&back);
  while (*data != '\0')
    {
      char *end = NULL;
      UqVector point = { .x = g_ascii_strtod (data, &end) };

      if (end == data)
        {
          g_string_append_c (svg, *data);
          data++;
          continue;
        }
      point.y = g_ascii_strtod (end, &data);
      /* A point goes out of its path's own coordinates, is moved, and goes back. */
      cairo_matrix_transform_point (&own, &point.x, &point.y);
      point.x = move_along_axis (point.x, stretch->own.x, stretch->size.x, stretch->slides);
      point.y = move_along_axis (point.y, stretch->own.y, stretch->size.y, stretch->slides);
      cairo_matrix_transform_point (&back, &point.x, &point.y);
      uq_xml_append_real (svg, " ", point.x, "");
      uq_xml_append_real (svg, " ", point.y, "");
    }
}

/* The groups of @match are the path's tag up to its points, those, and the rest of the tag. */
static gboolean
stretch_path (const GMatchInfo *match, GString *svg, gpointer stretch)
{
  g_autofree char *before = g_match_info_fetch (match, 1);
  g_autofree char *data = g_match_info_fetch (match, 2);
  g_autofree char *after = g_match_info_fetch (match, 3);

  g_string_append (svg, before);
  append_moved_points (svg, data, read_matrix (after), stretch);
  g_string_append (svg, after);
  return FALSE;
}

static char *
stretch_paths (const char *contents, Stretch stretch)
{
  g_autoptr (GRegex) paths = g_regex_new ("(<path[^>]* d=\")([^\"]*)(\"[^>]*>)", G_REGEX_DEFAULT,
                                          G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr (GRegex) ids =
      g_regex_new (" id=\"[^\"]*\"", G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);

  g_autofree char *stretched = g_regex_replace_eval (paths, contents, -1, 0, G_REGEX_MATCH_DEFAULT,
                                                     stretch_path, &stretch, NULL);

  return g_regex_replace_literal (ids, stretched, -1, 0, "", G_REGEX_MATCH_DEFAULT, NULL);
}

char *
uq_stretch_drawing (const char *source, UqVector factors)
{
  static const UqVector own = { UQ_DRAWING_SIDE, UQ_DRAWING_SIDE };
  g_autofree char *plain = write_through_cairo (source, own);
  g_autofree char *stretched = NULL;
  double side = UQ_DRAWING_SIDE * MAX (factors.x, factors.y);
  GString *svg = g_string_new (
      "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\"");

  uq_xml_append_real (svg, " viewBox=\"", (UQ_DRAWING_SIDE * factors.x - side) / 2, " ");
  uq_xml_append_real (svg, "", (UQ_DRAWING_SIDE * factors.y - side) / 2, " ");
  uq_xml_append_real (svg, "", side, " ");
  uq_xml_append_real (svg, "", side, "\">");

  /* A user's drawing with masks or gradients is more than paths, so it is scaled as a whole. */
  if (strchr (plain, '#') != NULL)
    {
      uq_xml_append_real (svg, "<g transform=\"scale(", factors.x, " ");
      uq_xml_append_real (svg, "", factors.y, ")\"><svg width=\"100\" height=\"100\"");
      g_string_append_printf (svg, "%s</g></svg>", source + strlen ("<svg"));
      return g_string_free (svg, FALSE);
    }
  stretched = stretch_paths (plain, (Stretch){ own, uq_vector_scale (factors, UQ_DRAWING_SIDE) });
  g_string_append_printf (svg, "%s</svg>", stretched);
  return g_string_free (svg, FALSE);
}

char *
uq_stretch_contents (const char *contents, UqVector own, UqVector size, gboolean slides)
{
  g_autoptr (GString) source = g_string_new ("<svg xmlns=\"http://www.w3.org/2000/svg\"");
  g_autofree char *plain = NULL;

  uq_xml_append_real (source, " viewBox=\"0 0 ", own.x, " ");
  uq_xml_append_real (source, "", own.y, "\">");
  g_string_append_printf (source, "%s</svg>", contents);
  plain = write_through_cairo (source->str, own);
  return stretch_paths (plain, (Stretch){ own, size, slides });
}
