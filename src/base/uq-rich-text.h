#pragma once

#include <glib.h>

/* Text of which some stretches are bold or italic. It holds no markup, so each writer escapes it in
 * its own way. */

typedef enum
{
  UQ_PLAIN = 0,
  UQ_BOLD = 1 << 0,
  UQ_ITALIC = 1 << 1
} UqEmphasis;

/* A stretch of the text, in bytes. */
typedef struct
{
  guint start, end;
  UqEmphasis emphasis;
} UqTextSpan;

typedef struct
{
  GString *text;
  GArray *spans; /* of UqTextSpan; they cover the whole text, in order */
} UqRichText;

UqRichText uq_rich_text_new (void);
void uq_rich_text_clear (UqRichText *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqRichText, uq_rich_text_clear)

/* Appends @text as it is. */
void uq_rich_text_append (UqRichText *self, const char *text, UqEmphasis emphasis);

/* Appends @text with **bold** and *italic* set as such. An asterisk that pairs with no other, or
 * that stands inside a word or between spaces, stays an asterisk. */
void uq_rich_text_append_marked (UqRichText *self, const char *text);

/* Returns a new text with the bytes from @start up to @end. */
UqRichText uq_rich_text_slice (const UqRichText *self, guint start, guint end);

/* Returns the text in Pango's markup. */
char *uq_rich_text_to_markup (const UqRichText *self);
