#include "render/uq-columns.h"

#include "render/uq-type.h"

#define LEADING 1.2
#define BOX_INSET 4.0

typedef struct
{
  char *text;
  char *aside;
  UqParagraphStyle style;
  gboolean stays_with_next;
} Line;

static void
line_clear (gpointer line)
{
  g_free (((Line *) line)->text);
  g_free (((Line *) line)->aside);
}

UqGalley
uq_galley_new (double width)
{
  UqGalley galley = { width, g_array_new (FALSE, FALSE, sizeof (Line)) };

  g_array_set_clear_func (galley.lines, line_clear);
  return galley;
}

void
uq_galley_clear (UqGalley *self)
{
  g_clear_pointer (&self->lines, g_array_unref);
}

static UqLettering
aside_lettering (UqLettering heading)
{
  return (UqLettering){ heading.font, UQ_FACE_ITALIC, heading.size * 0.76, 0.35, UQ_ALIGN_END };
}

static double
measure (const char *text, UqLettering lettering)
{
  g_autoptr (PangoLayout) layout = uq_type_layout (lettering.font, lettering.face, text);
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  return width * lettering.size / UQ_TYPE_SIZE;
}

void
uq_galley_add (UqGalley *self, const char *text, UqParagraphStyle style)
{
  g_autofree char *words = g_strstrip (g_strdup (text != NULL ? text : ""));
  g_autoptr (PangoLayout) layout =
      uq_type_layout (style.lettering.font, style.lettering.face, words);
  double width =
      self->width - 1 - (style.is_boxed ? 2 * BOX_INSET : 0)
      - (style.aside != NULL
             ? MIN (measure (style.aside, aside_lettering (style.lettering)) + 4, self->width / 2)
             : 0);
  gboolean is_first = TRUE;

  if (style.is_tail && *words != '\0' && self->lines->len > 0)
    g_array_index (self->lines, Line, self->lines->len - 1).stays_with_next = TRUE;
  pango_layout_set_width (layout,
                          (int) (width / style.lettering.size * UQ_TYPE_SIZE * PANGO_SCALE));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  for (const GSList *link = *words != '\0' ? pango_layout_get_lines_readonly (layout) : NULL;
       link != NULL; link = link->next, is_first = FALSE)
    {
      const PangoLayoutLine *broken = link->data;
      /* Neither the first nor the last line of a paragraph stands alone in a column. */
      Line line = { g_strchomp (g_strndup (words + broken->start_index, broken->length)),
                    is_first ? g_strdup (style.aside) : NULL, style,
                    style.is_heading
                        || (link->next != NULL && (is_first || link->next->next == NULL)) };

      line.style.space_before = is_first ? style.space_before : 0;
      g_array_append_val (self->lines, line);
    }
}

static void
set_line (const UqGalley *self, const Line *line, UqPage *page, UqVector corner)
{
  UqLettering lettering = line->style.lettering;
  double inset = line->style.is_boxed ? BOX_INSET : 0;

  if (line->style.is_boxed)
    {
      g_autoptr (UqPath) ground = uq_path_new ();

      uq_path_add_box (
          ground, (UqVector){ corner.x, corner.y - 1.2 },
          (UqVector){ corner.x + self->width, corner.y + lettering.size * LEADING - 0.8 });
      uq_page_fill (page, ground, uq_gray (0.92));
    }
  uq_page_write (page, line->text, lettering, (UqVector){ corner.x + inset, corner.y },
                 self->width - inset, 0);
  if (line->aside != NULL)
    uq_page_write (page, line->aside, aside_lettering (lettering),
                   (UqVector){ corner.x + self->width / 2, corner.y + 0.2 * lettering.size },
                   self->width / 2, 0);
}

static double
advance (const Line *line, gboolean is_at_top)
{
  return (is_at_top ? 0 : line->style.space_before) + line->style.lettering.size * LEADING;
}

guint
uq_galley_pour (const UqGalley *self, guint first, UqPage *page, UqVector top, double bottom,
                double *end)
{
  enum
  {
    LONGEST_UNBROKEN = 8
  };

  guint last = first;
  double y = top.y;

  for (guint i = first;
       i < self->lines->len
       && (y += advance (&g_array_index (self->lines, Line, i), i == first)) <= bottom;
       i++)
    if (!g_array_index (self->lines, Line, i).stays_with_next || i + 1 == self->lines->len
        || i - last >= LONGEST_UNBROKEN)
      last = i + 1;
  y = top.y;
  for (guint i = first; i < last; i++)
    {
      const Line *line = &g_array_index (self->lines, Line, i);

      y += advance (line, i == first);
      if (page != NULL)
        set_line (self, line, page, (UqVector){ top.x, y - line->style.lettering.size * LEADING });
    }
  if (end != NULL)
    *end = y;
  return last;
}
