#pragma once

#include "render/print/uq-pages.h"

/* Text that has been broken into lines of one width, to be poured into columns. */
typedef struct
{
  double width;
  GArray *lines;
} UqTextColumn;

typedef struct
{
  UqLettering lettering;
  double space_before;
  gboolean is_heading; /* stays with what follows */
  gboolean is_boxed;   /* on a shaded background */
  gboolean is_tail;    /* stays with what came before */
  const char *aside;   /* in small type at the end of a heading's line; may be NULL */
  const char *marker;  /* such as a bullet, from which the lines are indented; may be NULL */
} UqParagraphStyle;

UqTextColumn uq_text_column_new (double width);
void uq_text_column_clear (UqTextColumn *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqTextColumn, uq_text_column_clear)

/* Appends @text as a paragraph, unless it is NULL or empty. */
void uq_text_column_add (UqTextColumn *self, const char *text, UqParagraphStyle style);
void uq_text_column_add_rich (UqTextColumn *self, const UqRichText *text, UqParagraphStyle style);

/* Places the lines from @first on in a column between @top and @bottom, and returns the first that
 * did not fit. If @page is NULL, they are only measured. Sets @end, which may be NULL, to where the
 * last line ends. */
guint uq_text_column_pour (const UqTextColumn *self, guint first, UqPage *page, UqVector top,
                           double bottom, double *end);
