#pragma once

#include "base/uq-rich-text.h"

#include <pango/pangocairo.h>

/* Lays out text with Pango in the same way for the screen, images and pages. */

typedef enum
{
  UQ_FACE_REGULAR,
  UQ_FACE_BOLD,
  UQ_FACE_ITALIC
} UqFace;

/* Text is laid out at this size, unhinted, and then scaled, so it is the same at every zoom. */
#define UQ_TEXT_LAYOUT_SIZE 64.0

/* The caller owns the layout, and may use it only in the calling thread. */
PangoLayout *uq_text_layout_new (const char *font, UqFace face, const char *text);

/* Returns a copy in which Unicode's noncharacters, which cairo refuses to put into a PDF, are
 * replaced. Every character keeps its byte offset. */
char *uq_text_make_printable (const char *text);

/* Returns a copy of @text. One that is longer than @most_letters is cut, at a space if there is one
 * near, and ends with an ellipsis. */
char *uq_text_shorten (const char *text, int most_letters);

/* Sets the @spans (of UqTextSpan) of the layout's text in bold and italic. Within an italic @face,
 * what is italic is set upright. @spans may be NULL. */
void uq_text_layout_emphasize (PangoLayout *layout, UqFace face, const GArray *spans);
