#include "render/uq-text-layout.h"

#include "base/geometry/uq-grid.h"

static PangoContext *
thread_context (void)
{
  static GPrivate key = G_PRIVATE_INIT (g_object_unref);
  PangoContext *context = g_private_get (&key);

  if (context == NULL)
    {
      cairo_font_options_t *options = cairo_font_options_create ();

      context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
      cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
      cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
      cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
      pango_cairo_context_set_font_options (context, options);
      pango_context_set_round_glyph_positions (context, FALSE);
      cairo_font_options_destroy (options);
      g_private_set (&key, context);
    }
  return context;
}

static gboolean
is_noncharacter (gunichar letter)
{
  gboolean is_in_reserved_block = letter >= 0xFDD0 && letter <= 0xFDEF;
  gboolean is_at_end_of_plane = (letter & 0xFFFE) == 0xFFFE;

  return is_in_reserved_block || is_at_end_of_plane;
}

char *
uq_text_make_printable (const char *text)
{
  enum
  {
    REPLACEMENT = 0xFFFD,      /* three bytes */
    LONG_REPLACEMENT = 0xE0001 /* four bytes, and not drawn */
  };

  char *copy = g_strdup (text);

  for (char *place = copy; *place != '\0'; place = g_utf8_next_char (place))
    {
      gunichar letter = g_utf8_get_char (place);

      if (is_noncharacter (letter))
        g_unichar_to_utf8 (letter > G_MAXUINT16 ? LONG_REPLACEMENT : REPLACEMENT, place);
    }
  return copy;
}

PangoLayout *
uq_text_layout_new (const char *font, UqFace face, const char *text)
{
  PangoLayout *layout = pango_layout_new (thread_context ());
  PangoFontDescription *description = pango_font_description_new ();
  g_autofree char *printable = uq_text_make_printable (text);

  pango_font_description_set_family (description, font);
  pango_font_description_set_absolute_size (description, UQ_TEXT_LAYOUT_SIZE * PANGO_SCALE);
  pango_font_description_set_weight (description, face == UQ_FACE_BOLD ? PANGO_WEIGHT_BOLD
                                                                       : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_style (description, face == UQ_FACE_ITALIC ? PANGO_STYLE_ITALIC
                                                                        : PANGO_STYLE_NORMAL);
  pango_layout_set_font_description (layout, description);
  pango_layout_set_text (layout, printable, -1);
  pango_font_description_free (description);
  return layout;
}

static void
add_attribute (PangoAttrList *list, PangoAttribute *attribute, const UqTextSpan *span)
{
  attribute->start_index = span->start;
  attribute->end_index = span->end;
  pango_attr_list_insert (list, attribute);
}

void
uq_text_layout_emphasize (PangoLayout *layout, UqFace face, const GArray *spans)
{
  g_autoptr (PangoAttrList) list = NULL;

  if (spans == NULL)
    return;
  list = pango_attr_list_new ();
  UQ_FOR_EACH_IN (UqTextSpan, span, spans)
    {
      if ((span->emphasis & UQ_BOLD) != 0)
        add_attribute (list, pango_attr_weight_new (PANGO_WEIGHT_BOLD), span);
      if ((span->emphasis & UQ_ITALIC) != 0)
        add_attribute (
            list,
            pango_attr_style_new (face == UQ_FACE_ITALIC ? PANGO_STYLE_NORMAL : PANGO_STYLE_ITALIC),
            span);
    }
  pango_layout_set_attributes (layout, list);
}

char *
uq_text_shorten (const char *text, int most_letters)
{
  enum
  {
    LONGEST_WORD = 30 /* bytes; a longer one is cut rather than dropped */
  };

  const char *end, *space;

  if (g_utf8_strlen (text, -1) <= most_letters)
    return g_strdup (text);
  end = g_utf8_offset_to_pointer (text, most_letters);
  space = g_strrstr_len (text, end - text, " ");
  if (space != NULL && end - space < LONGEST_WORD)
    end = space;
  return g_strdup_printf ("%.*s…", (int) (end - text), text);
}
