#include "render/print/uq-text-column.h"

#include "render/uq-text-layout.h"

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

UqTextColumn
uq_text_column_new (double width)
{
  UqTextColumn column_text = { width, g_array_new (FALSE, FALSE, sizeof (Line)) };

  g_array_set_clear_func (column_text.lines, line_clear);
  return column_text;
}

void
uq_text_column_clear (UqTextColumn *self)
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
  g_autoptr (PangoLayout) layout = uq_text_layout_new (lettering.font, lettering.face, text);
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  return width * lettering.size / UQ_TEXT_LAYOUT_SIZE;
}

/* Pango takes time by the square of a word's length to break it. So it gets the text a stretch at
 * a time, and the last line of one stretch starts the next. */
static GPtrArray *
break_lines (const char *text, UqLettering lettering, double width)
{
  enum
  {
    STRETCH_BYTES = 1200
  };

  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);

  while (*text != '\0')
    {
      const char *end = text;
      g_autofree char *stretch = NULL;
      g_autoptr (PangoLayout) layout = NULL;
      const GSList *first;

      while (*end != '\0' && end - text < STRETCH_BYTES)
        end = g_utf8_next_char (end);
      stretch = g_strndup (text, end - text);
      layout = uq_text_layout_new (lettering.font, lettering.face, stretch);
      pango_layout_set_width (layout,
                              (int) (width / lettering.size * UQ_TEXT_LAYOUT_SIZE * PANGO_SCALE));
      pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
      first = pango_layout_get_lines_readonly (layout);
      for (const GSList *link = first; link != NULL; link = link->next)
        {
          const PangoLayoutLine *line = link->data;

          if (link->next == NULL && link != first && *end != '\0')
            end = text + line->start_index;
          else
            g_ptr_array_add (lines,
                             g_strchomp (g_strndup (text + line->start_index, line->length)));
        }
      text = end;
    }
  return lines;
}

void
uq_text_column_add (UqTextColumn *self, const char *text, UqParagraphStyle style)
{
  g_autofree char *words = g_strstrip (g_strdup (text != NULL ? text : ""));
  double aside =
      style.aside != NULL
          ? MIN (measure (style.aside, aside_lettering (style.lettering)) + 4, self->width / 2)
          : 0;
  double width = self->width - 1 - (style.is_boxed ? 2 * BOX_INSET : 0) - aside;
  g_autoptr (GPtrArray) lines = break_lines (words, style.lettering, width);

  if (style.is_tail && lines->len > 0 && self->lines->len > 0)
    g_array_index (self->lines, Line, self->lines->len - 1).stays_with_next = TRUE;
  for (guint i = 0; i < lines->len; i++)
    {
      guint lines_after = lines->len - 1 - i;
      /* Neither the first nor the last line of a paragraph stands alone in a column. */
      gboolean stays_with_next =
          style.is_heading || (lines_after > 0 && (i == 0 || lines_after == 1));
      Line line = { g_steal_pointer (&lines->pdata[i]), i == 0 ? g_strdup (style.aside) : NULL,
                    style, stays_with_next };

      line.style.space_before = i == 0 ? style.space_before : 0;
      g_array_append_val (self->lines, line);
    }
}

static void
set_line (const UqTextColumn *self, const Line *line, UqPage *page, UqVector corner)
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
uq_text_column_pour (const UqTextColumn *self, guint first, UqPage *page, UqVector top,
                     double bottom, double *end)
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
