#pragma once

#include "render/print/uq-book.h"

/* Text that has been broken into lines of one width, to be poured into columns. */
typedef struct
{
  double width;
  GArray *lines;
} UqGalley;

typedef struct
{
  UqLettering lettering;
  double space_before;
  gboolean is_heading; /* stays with what follows */
  gboolean is_boxed;   /* on a shaded ground */
  gboolean is_tail;    /* stays with what came before */
  const char *aside;   /* in small type at the end of a heading's line; may be NULL */
} UqParagraphStyle;

UqGalley uq_galley_new (double width);
void uq_galley_clear (UqGalley *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqGalley, uq_galley_clear)

/* Skips a text that is NULL or empty. */
void uq_galley_add (UqGalley *self, const char *text, UqParagraphStyle style);
/* Pours lines from @first on into a column, and returns the first that did not fit. With NULL for
 * @page it only measures. Sets @end, which may be NULL, to where the last line ends. */
guint uq_galley_pour (const UqGalley *self, guint first, UqPage *page, UqVector top, double bottom,
                      double *end);
