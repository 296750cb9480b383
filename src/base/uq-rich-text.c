#include "base/uq-rich-text.h"

#include "base/geometry/uq-grid.h"

#include <string.h>

enum
{
  MOST_ASTERISKS = 3,     /* bold and italic together */
  LONGEST_EMPHASIS = 2000 /* bytes; this keeps a text of unpaired asterisks quick */
};

UqRichText
uq_rich_text_new (void)
{
  return (UqRichText){ g_string_new (NULL), g_array_new (FALSE, FALSE, sizeof (UqTextSpan)) };
}

void
uq_rich_text_clear (UqRichText *self)
{
  if (self->text != NULL)
    g_string_free (g_steal_pointer (&self->text), TRUE);
  g_clear_pointer (&self->spans, g_array_unref);
}

static void
append_bytes (UqRichText *self, const char *start, const char *end, UqEmphasis emphasis)
{
  UqTextSpan *last =
      self->spans->len > 0 ? &g_array_index (self->spans, UqTextSpan, self->spans->len - 1) : NULL;
  UqTextSpan span = { .start = (guint) self->text->len, .emphasis = emphasis };

  if (end == start)
    return;
  g_string_append_len (self->text, start, end - start);
  span.end = (guint) self->text->len;
  if (last != NULL && last->emphasis == emphasis)
    last->end = span.end;
  else
    g_array_append_val (self->spans, span);
}

void
uq_rich_text_append (UqRichText *self, const char *text, UqEmphasis emphasis)
{
  append_bytes (self, text, text + strlen (text), emphasis);
}

static gsize
count_asterisks (const char *start, const char *end)
{
  const char *place = start;

  while (place < end && *place == '*')
    place++;
  return (gsize) (place - start);
}

static gboolean
is_letter (const char *place)
{
  return g_unichar_isalnum (g_utf8_get_char (place));
}

/* Returns where the @count asterisks are that close an emphasis which starts at @start, or NULL. */
static const char *
find_closing (const char *start, const char *end, gsize count)
{
  const char *place = start;

  if (count > MOST_ASTERISKS || start == end || g_ascii_isspace (*start))
    return NULL;
  while (place < end && place - start < LONGEST_EMPHASIS)
    {
      gsize found = count_asterisks (place, end);
      gboolean ends_word = found > 0 && !g_ascii_isspace (place[-1]) && !is_letter (place + found);

      /* Three asterisks may also close an inner emphasis, and then this one. */
      if (ends_word && (found == count || found == MOST_ASTERISKS))
        return place + found - count;
      place += MAX (found, 1);
    }
  return NULL;
}

static void
append_marked (UqRichText *self, const char *start, const char *end, UqEmphasis outer)
{
  static const UqEmphasis meanings[MOST_ASTERISKS + 1] = { UQ_PLAIN, UQ_ITALIC, UQ_BOLD,
                                                           UQ_BOLD | UQ_ITALIC };
  const char *plain = start;
  const char *place = start;

  while (place < end)
    {
      gsize count = count_asterisks (place, end);
      gboolean starts_word = count > 0 && (place == start || !is_letter (g_utf8_prev_char (place)));
      const char *closing = starts_word ? find_closing (place + count, end, count) : NULL;

      if (closing == NULL || (meanings[count] & outer) != 0)
        {
          place += MAX (count, 1);
          continue;
        }
      append_bytes (self, plain, place, outer);
      append_marked (self, place + count, closing, outer | meanings[count]);
      place = closing + count;
      plain = place;
    }
  append_bytes (self, plain, end, outer);
}

void
uq_rich_text_append_marked (UqRichText *self, const char *text)
{
  append_marked (self, text, text + strlen (text), UQ_PLAIN);
}

UqRichText
uq_rich_text_slice (const UqRichText *self, guint start, guint end)
{
  UqRichText slice = uq_rich_text_new ();

  UQ_FOR_EACH_IN (UqTextSpan, span, self->spans)
    if (span->end > start && span->start < end)
      append_bytes (&slice, self->text->str + MAX (span->start, start),
                    self->text->str + MIN (span->end, end), span->emphasis);
  return slice;
}

char *
uq_rich_text_to_markup (const UqRichText *self)
{
  static const char *const openings[] = { "", "<b>", "<i>", "<b><i>" };
  static const char *const closings[] = { "", "</b>", "</i>", "</i></b>" };
  GString *markup = g_string_new (NULL);

  UQ_FOR_EACH_IN (UqTextSpan, span, self->spans)
    {
      g_autofree char *escaped =
          g_markup_escape_text (self->text->str + span->start, span->end - span->start);

      g_string_append_printf (markup, "%s%s%s", openings[span->emphasis], escaped,
                              closings[span->emphasis]);
    }
  return g_string_free (markup, FALSE);
}
