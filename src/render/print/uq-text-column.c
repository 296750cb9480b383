#include "render/print/uq-text-column.h"

#include "render/uq-text-layout.h"

/* These are multiples of the line's font size. */
#define LEADING 1.2
#define ASIDE_SIZE 0.76
#define ASIDE_DROP 0.2
#define MARKER_GAP 0.3

/* These are in points. */
#define ASIDE_GAP 4.0
#define LINE_SLACK 1.0 /* so that a line that just fits is not shortened when it is drawn */
#define BOX_INSET 4.0
/* A line's box is raised more at its top, so that it overlaps the one above without a seam. */
#define BOX_TOP_RISE 1.2
#define BOX_BOTTOM_RISE 0.8

#define ASIDE_GRAY 0.35
#define BOX_GRAY 0.92

typedef struct
{
  UqRichText text;
  char *aside;
  char *marker;
  double indent;
  UqParagraphStyle style;
  gboolean stays_with_next;
} Line;

static void
line_clear (gpointer line)
{
  uq_rich_text_clear (&((Line *) line)->text);
  g_free (((Line *) line)->marker);
  g_free (((Line *) line)->aside);
}

UqTextColumn
uq_text_column_new (double width)
{
  UqTextColumn self = { width, g_array_new (FALSE, FALSE, sizeof (Line)) };

  g_array_set_clear_func (self.lines, line_clear);
  return self;
}

void
uq_text_column_clear (UqTextColumn *self)
{
  g_clear_pointer (&self->lines, g_array_unref);
}

static UqLettering
aside_lettering (UqLettering heading)
{
  return (UqLettering){ .font = heading.font,
                        .face = UQ_FACE_ITALIC,
                        .size = heading.size * ASIDE_SIZE,
                        .gray = ASIDE_GRAY,
                        .align = UQ_ALIGN_END };
}

static double
measure (const char *text, UqLettering lettering)
{
  g_autoptr (PangoLayout) layout = uq_text_layout_new (lettering.font, lettering.face, text);
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  return width * lettering.size / UQ_TEXT_LAYOUT_SIZE;
}

/* The time that Pango takes to break a word grows with the square of its length. So it is given the
 * text a stretch at a time, and the unfinished last line of one stretch starts the next. Returns a
 * UqTextSpan for each line. */
static GArray *
break_lines (const UqRichText *whole, UqLettering lettering, double width)
{
  enum
  {
    STRETCH_BYTES = 1200
  };

  const char *text = whole->text->str;
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (UqTextSpan));
  guint start = 0;

  while (text[start] != '\0')
    {
      guint end = start;
      g_auto (UqRichText) stretch = { 0 };
      g_autoptr (PangoLayout) layout = NULL;
      const GSList *first;

      while (text[end] != '\0' && end - start < STRETCH_BYTES)
        end = (guint) (g_utf8_next_char (text + end) - text);
      stretch = uq_rich_text_slice (whole, start, end);
      layout = uq_text_layout_new (lettering.font, lettering.face, stretch.text->str);
      uq_text_layout_emphasize (layout, lettering.face, stretch.spans);
      pango_layout_set_width (layout,
                              (int) (width / lettering.size * UQ_TEXT_LAYOUT_SIZE * PANGO_SCALE));
      pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
      first = pango_layout_get_lines_readonly (layout);
      for (const GSList *link = first; link != NULL; link = link->next)
        {
          const PangoLayoutLine *found = link->data;
          UqTextSpan line = { start + found->start_index,
                              start + found->start_index + found->length };

          while (line.end > line.start && g_ascii_isspace (text[line.end - 1]))
            line.end--;
          if (link->next == NULL && link != first && text[end] != '\0')
            end = line.start;
          else
            g_array_append_val (lines, line);
        }
      start = end;
    }
  return lines;
}

/* The width that is left for a paragraph's text beside its box and its aside. */
static double
text_width (const UqTextColumn *self, UqParagraphStyle style)
{
  double width = self->width - LINE_SLACK;

  if (style.is_boxed)
    width -= 2 * BOX_INSET;
  if (style.aside != NULL)
    {
      double aside_width = measure (style.aside, aside_lettering (style.lettering)) + ASIDE_GAP;

      width -= MIN (aside_width, self->width / 2);
    }
  return width;
}

void
uq_text_column_add (UqTextColumn *self, const char *text, UqParagraphStyle style)
{
  g_autofree char *words = g_strstrip (g_strdup (text != NULL ? text : ""));
  g_auto (UqRichText) plain = uq_rich_text_new ();

  uq_rich_text_append (&plain, words, UQ_PLAIN);
  uq_text_column_add_rich (self, &plain, style);
}

void
uq_text_column_add_rich (UqTextColumn *self, const UqRichText *text, UqParagraphStyle style)
{
  double indent =
      style.marker != NULL
          ? MIN (measure (style.marker, style.lettering) + MARKER_GAP * style.lettering.size,
                 self->width / 2)
          : 0;
  g_autoptr (GArray) lines = break_lines (text, style.lettering, text_width (self, style) - indent);

  if (style.is_tail && lines->len > 0 && self->lines->len > 0)
    g_array_index (self->lines, Line, self->lines->len - 1).stays_with_next = TRUE;
  for (guint i = 0; i < lines->len; i++)
    {
      guint lines_after = lines->len - 1 - i;
      /* Neither the first nor the last line of a paragraph stands alone in a column. */
      gboolean stays_with_next =
          style.is_heading || (lines_after > 0 && (i == 0 || lines_after == 1));
      UqTextSpan span = g_array_index (lines, UqTextSpan, i);
      Line line = {
        .text = uq_rich_text_slice (text, span.start, span.end),
        .marker = i == 0 ? g_strdup (style.marker) : NULL,
        .indent = indent,
        .aside = i == 0 ? g_strdup (style.aside) : NULL,
        .style = style,
        .stays_with_next = stays_with_next,
      };

      line.style.space_before = i == 0 ? style.space_before : 0;
      g_array_append_val (self->lines, line);
    }
}

static void
place_line (const UqTextColumn *self, const Line *line, UqPage *page, UqVector corner)
{
  UqLettering lettering = line->style.lettering;
  double inset = line->style.is_boxed ? BOX_INSET : 0;

  if (line->style.is_boxed)
    {
      g_autoptr (UqPath) box = uq_path_new ();
      double top = corner.y - BOX_TOP_RISE;
      double bottom = corner.y + lettering.size * LEADING - BOX_BOTTOM_RISE;

      uq_path_add_box (box, (UqVector){ corner.x, top },
                       (UqVector){ corner.x + self->width, bottom });
      uq_page_fill (page, box, uq_gray (BOX_GRAY));
    }
  if (line->marker != NULL)
    uq_page_write (page, line->marker, lettering, (UqVector){ corner.x + inset, corner.y },
                   line->indent, 0);
  inset += line->indent;
  uq_page_write_rich (page, &line->text, lettering, (UqVector){ corner.x + inset, corner.y },
                      self->width - inset);
  if (line->aside != NULL)
    uq_page_write (page, line->aside, aside_lettering (lettering),
                   (UqVector){ corner.x + self->width / 2, corner.y + ASIDE_DROP * lettering.size },
                   self->width / 2, 0);
}

static double
advance (const Line *line, gboolean is_at_top)
{
  return (is_at_top ? 0 : line->style.space_before) + line->style.lettering.size * LEADING;
}

/* Returns the line that the next column starts with, if this one starts with @first. Lines that
 * should stay together are parted only where too many of them follow each other. */
static guint
find_column_break (const UqTextColumn *self, guint first, double top, double bottom)
{
  enum
  {
    LONGEST_UNBROKEN = 8 /* lines */
  };

  guint last_break = first;
  double y = top;

  for (guint i = first; i < self->lines->len; i++)
    {
      const Line *line = &g_array_index (self->lines, Line, i);

      y += advance (line, i == first);
      if (y > bottom)
        break;
      if (!line->stays_with_next || i + 1 == self->lines->len || i - last_break >= LONGEST_UNBROKEN)
        last_break = i + 1;
    }
  return last_break;
}

guint
uq_text_column_pour (const UqTextColumn *self, guint first, UqPage *page, UqVector top,
                     double bottom, double *end)
{
  guint next = find_column_break (self, first, top.y, bottom);
  double y = top.y;

  for (guint i = first; i < next; i++)
    {
      const Line *line = &g_array_index (self->lines, Line, i);

      y += advance (line, i == first);
      if (page != NULL)
        place_line (self, line, page,
                    (UqVector){ top.x, y - line->style.lettering.size * LEADING });
    }
  if (end != NULL)
    *end = y;
  return next;
}
