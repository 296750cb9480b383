#pragma once

#include <pango/pangocairo.h>

typedef enum
{
  UQ_FACE_REGULAR,
  UQ_FACE_BOLD,
  UQ_FACE_ITALIC
} UqFace;

/* Text is laid out at this size, unhinted, and then scaled, so it is the same at every zoom. */
#define UQ_TEXT_LAYOUT_SIZE 64.0

/* For the calling thread only. */
PangoLayout *uq_text_layout_new (const char *font, UqFace face, const char *text);

/* A copy in which Unicode's noncharacters, which cairo refuses to put into a PDF, are replaced.
 * Every letter keeps its offset. */
char *uq_text_make_printable (const char *text);
/* @text or, if it is longer, its start up to a space where there is one near, and an ellipsis. */
char *uq_text_shorten (const char *text, int most_letters);
