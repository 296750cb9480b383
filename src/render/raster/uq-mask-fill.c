/* Each edge notes, in the pixels that it crosses, how much the covered area changes there, and a
 * running sum along the row gives the cover. All in whole numbers, so nothing is rounded that
 * depends on where the mask begins. */

#include "render/raster/uq-mask.h"

#include <math.h>
#include <string.h>

enum
{
  ONE = UQ_SUBPIXELS,
  WHOLE = 2 * ONE * ONE
};

typedef struct
{
  gint64 x, y;
} Fixed;

typedef struct
{
  int column;
  int change;
  int next; /* in the same row, by column; 0 ends */
} Step;

typedef struct
{
  UqRect pixels;
  GArray *steps;
  int *firsts; /* for each row */
} Filler;

static void
add_step (const Filler *filler, int row, int column, int change)
{
  Step step = { column, change, filler->firsts[row] };

  if (change == 0)
    return;
  filler->firsts[row] = (int) filler->steps->len;
  g_array_append_val (filler->steps, step);
}

/* The part of an edge within one row: from @left to @right, and @rise high, signed. */
static void
add_crossing (const Filler *filler, int row, gint64 left, gint64 right, gint64 rise)
{
  gint64 done = 0;

  if (right <= 0)
    {
      add_step (filler, row, 0, (int) rise * 2 * ONE);
      return;
    }
  if (left < 0)
    add_step (filler, row, 0, (int) (done = rise * -left / (right - left)) * 2 * ONE);
  for (gint64 x = MAX (left, 0); done != rise && x / ONE < filler->pixels.width;)
    {
      int column = (int) (x / ONE);
      gint64 end = MIN (right, (gint64) (column + 1) * ONE);
      gint64 part =
          (end == right || left == right ? rise : rise * (end - left) / (right - left)) - done;
      gint64 before = x + end - (gint64) 2 * column * ONE;

      add_step (filler, row, column, (int) (part * (2 * ONE - before)));
      add_step (filler, row, column + 1, (int) (part * before));
      done += part;
      x = end;
    }
}

static void
add_edge (const Filler *filler, Fixed from, Fixed to)
{
  Fixed top = from.y < to.y ? from : to;
  Fixed bottom = from.y < to.y ? to : from;
  gint64 last = MIN (bottom.y, (gint64) filler->pixels.height * ONE);

  if (MIN (from.x, to.x) >= (gint64) filler->pixels.width * ONE)
    return;
  for (gint64 y = MAX (top.y, 0), end; y < last; y = end)
    {
      gint64 upper = top.x + (bottom.x - top.x) * (y - top.y) / (bottom.y - top.y);
      gint64 lower;

      end = MIN ((y / ONE + 1) * ONE, last);
      lower = top.x + (bottom.x - top.x) * (end - top.y) / (bottom.y - top.y);
      add_crossing (filler, (int) (y / ONE), MIN (upper, lower), MAX (upper, lower),
                    from.y < to.y ? end - y : y - end);
    }
}

/* @changes is all 0 before and after. */
static void
sum_row (UqMask *mask, const Filler *filler, int row, int *changes)
{
  guint8 *cover = mask->cover + (gsize) row * mask->pixels.width;
  int width = mask->pixels.width;
  UqSpan span = { 0, 0 };
  int sum = 0;

  for (int i = filler->firsts[row]; i != 0; i = g_array_index (filler->steps, Step, i).next)
    {
      const Step *step = &g_array_index (filler->steps, Step, i);

      changes[step->column] += step->change;
      uq_span_include (&span, step->column, MIN (step->column + 1, width));
    }
  for (int x = span.first, end; x < span.end; x = end)
    {
      sum += changes[x];
      changes[x] = 0;
      for (end = x + 1; end < span.end && changes[end] == 0;)
        end++;
      if (end == span.end && sum != 0)
        end = span.end = width;
      if (sum != 0)
        memset (cover + x, (MIN (ABS (sum), WHOLE) * 255 + WHOLE / 2) / WHOLE, end - x);
    }
  changes[width] = 0;
  mask->spans[row] = span;
}

static Fixed
to_fixed (const UqMask *mask, UqVector point, int cell_size)
{
  return (Fixed){ (gint64) floor (point.x * cell_size * ONE + 0.5) - (gint64) mask->pixels.x * ONE,
                  (gint64) floor (point.y * cell_size * ONE + 0.5)
                      - (gint64) mask->pixels.y * ONE };
}

void
uq_mask_fill (UqMask *self, const UqPath *path, int cell_size)
{
  g_autoptr (UqPath) flat = uq_path_flatten (path, cell_size);
  g_autoptr (GArray) steps = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (Step)), 1);
  g_autofree int *firsts = g_new0 (int, self->pixels.height);
  g_autofree int *changes = g_new0 (int, self->pixels.width + 1);
  Filler filler = { self->pixels, steps, firsts };
  Fixed from = { 0, 0 };

  UQ_FOR_EACH_IN (UqSegment, segment, flat->segments)
    {
      Fixed to = to_fixed (self, segment->to, cell_size);

      if (segment->verb != UQ_PATH_MOVE)
        add_edge (&filler, from, to);
      from = to;
    }
  for (int row = 0; row < self->pixels.height; row++)
    sum_row (self, &filler, row, changes);
}
