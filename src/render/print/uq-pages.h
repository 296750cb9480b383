#pragma once

#include "base/uq-rich-text.h"
#include "render/print/uq-paper.h"
#include "render/uq-painter.h"

#include <gio/gio.h>

/* Pages that have been laid out: lists of what goes where. The PDF writer, the printer and the
 * preview all draw them, in any thread. */

typedef enum
{
  UQ_ALIGN_START,
  UQ_ALIGN_CENTER,
  UQ_ALIGN_END
} UqAlign;

typedef struct
{
  const char *font;
  UqFace face;
  double size;
  double gray; /* 0 is black */
  UqAlign align;
} UqLettering;

typedef struct
{
  UqPaper paper;
  GArray *marks;
} UqPage;

typedef struct
{
  GPtrArray *list; /* of UqPage */
  char *title;
} UqPages;

UqPages *uq_pages_new (const char *title);
void uq_pages_free (UqPages *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqPages, uq_pages_free)

/* Fails if @count more pages would make more than UQ_MAX_PAGES. */
gboolean uq_pages_check_limit (const UqPages *self, guint count, GError **error);
/* Appends a blank page, which belongs to @self. */
UqPage *uq_pages_add_page (UqPages *self, UqPaper paper);

/* Writes one line, shortened to fit @width, with its top left at @corner. It is turned clockwise by
 * @turns quarter turns. */
void uq_page_write (UqPage *self, const char *text, UqLettering lettering, UqVector corner,
                    double width, int turns);
void uq_page_write_rich (UqPage *self, const UqRichText *text, UqLettering lettering,
                         UqVector corner, double width);

void uq_page_fill (UqPage *self, UqPath *path, UqColor color);
void uq_page_stroke (UqPage *self, UqPath *path, UqPen pen);
/* Shows in @box the part of @context that has @corner (in cells) at its top left. */
void uq_page_show_map (UqPage *self, const UqRenderContext *context, UqVector corner,
                       double cell_size, UqBox box);
/* The same without grid, hatching and other fine lines, for a map that only shows the way. */
void uq_page_show_overview (UqPage *self, const UqRenderContext *context, UqVector corner,
                            double cell_size, UqBox box);

/* How many cells of maps the page draws in full, which is a rough measure of its work. */
double uq_page_count_cells (const UqPage *self);
gboolean uq_page_has_pictures (const UqPage *self);

/* One unit of @cr is a point, from the paper's corner. */
void uq_page_draw (const UqPage *self, UqPainter *painter, cairo_t *cr);

static inline UqColor
uq_gray (double level)
{
  return (UqColor){ level, level, level, 1 };
}
