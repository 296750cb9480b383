/* Fills a path by working out exactly how much of each pixel's area lies inside it.
 *
 * The path is flattened into straight edges, and each edge is cut into one piece for each pixel
 * that it passes through. A piece adds its height to the cover of everything to its right in that
 * row, or subtracts it if the edge runs upwards. Instead of touching all those pixels, it records
 * two steps, or changes in cover: one in its own pixel, for the share of that pixel that is to the
 * right of the piece, and one in the next pixel, for the remainder. When all edges are recorded, a
 * running sum of the steps from left to right gives each pixel's cover. Here is one row of a shape
 * whose left edge runs down and whose right edge runs up:
 *
 *                  +-------+-------+-------+-------+-------+-------+
 *                  |       |   v###|#######|#######|#^     |       |
 *                  +-------+-------+-------+-------+-------+-------+
 *     left edge              +1/2    +1/2
 *     right edge                                     -3/4    -1/4
 *     running sum      0      1/2      1       1      1/4      0
 *
 * The sum's sign is ignored and its size is capped at a whole pixel. So figures that run the same
 * way merge, and one that runs the other way cuts a hole, as under the non-zero winding rule. What
 * lies to the left of the mask makes a step in column 0, and what lies to its right is skipped.
 *
 * Points are rounded to subpixels from the map's origin, and all later arithmetic is in integers.
 * A pixel's cover therefore does not depend on where the mask begins, and tiles meet exactly. */

#include "render/raster/uq-mask.h"

#include <math.h>
#include <string.h>

enum
{
  PIXEL = UQ_SUBPIXELS, /* a pixel's side, in subpixels */
  /* Areas are in halves of a square subpixel, so that a trapezoid's area is a whole number. */
  PIXEL_AREA = 2 * PIXEL * PIXEL,
  NO_STEP = 0 /* ends a row's list of steps */
};

/* A point in subpixels from the mask's top left corner. */
typedef struct
{
  gint64 x, y;
} Fixed;

/* How much more area is covered in this column than in the one before it. */
typedef struct
{
  int column;
  int change;
  int next; /* the index of another step in the same row, in no order */
} Step;

typedef struct
{
  UqRect pixels;
  GArray *steps;    /* of Step; the one at index NO_STEP is not used */
  int *first_steps; /* for each row, the index at which its list of steps starts */
} Filler;

static void
add_step (const Filler *filler, int row, int column, int change)
{
  Step step = { column, change, filler->first_steps[row] };

  if (change == 0)
    return;
  filler->first_steps[row] = (int) filler->steps->len;
  g_array_append_val (filler->steps, step);
}

/* Records the part of an edge that lies within one row. It spans from @left to @right and is
 * @height subpixels high, which is negative if the edge runs upwards. */
static void
add_crossing (const Filler *filler, int row, gint64 left, gint64 right, gint64 height)
{
  gint64 height_done = 0;
  gint64 x = MAX (left, 0);

  if (right <= 0)
    {
      add_step (filler, row, 0, (int) height * 2 * PIXEL);
      return;
    }
  if (left < 0)
    {
      height_done = height * -left / (right - left);
      add_step (filler, row, 0, (int) height_done * 2 * PIXEL);
    }
  while (height_done != height && x / PIXEL < filler->pixels.width)
    {
      int column = (int) (x / PIXEL);
      gint64 end = MIN (right, (gint64) (column + 1) * PIXEL);
      gboolean is_last_piece = end == right || left == right;
      gint64 height_at_end = is_last_piece ? height : height * (end - left) / (right - left);
      gint64 piece_height = height_at_end - height_done;
      /* Twice the mean width of the pixel on each side of the piece. */
      gint64 width_before = x + end - (gint64) 2 * column * PIXEL;
      gint64 width_after = 2 * PIXEL - width_before;

      add_step (filler, row, column, (int) (piece_height * width_after));
      add_step (filler, row, column + 1, (int) (piece_height * width_before));
      height_done = height_at_end;
      x = end;
    }
}

/* Where the edge from @top to @bottom, which must not be horizontal, is at the height @y. */
static gint64
edge_x_at (Fixed top, Fixed bottom, gint64 y)
{
  return top.x + (bottom.x - top.x) * (y - top.y) / (bottom.y - top.y);
}

/* Cuts an edge into one crossing for each row of the mask that it passes through. */
static void
add_edge (const Filler *filler, Fixed from, Fixed to)
{
  gboolean runs_down = from.y < to.y;
  Fixed top = runs_down ? from : to;
  Fixed bottom = runs_down ? to : from;
  gint64 y = MAX (top.y, 0);
  gint64 last_y = MIN (bottom.y, (gint64) filler->pixels.height * PIXEL);

  if (MIN (from.x, to.x) >= (gint64) filler->pixels.width * PIXEL)
    return;
  while (y < last_y)
    {
      gint64 row = y / PIXEL;
      gint64 next_y = MIN ((row + 1) * PIXEL, last_y);
      gint64 upper_x = edge_x_at (top, bottom, y);
      gint64 lower_x = edge_x_at (top, bottom, next_y);
      gint64 height = runs_down ? next_y - y : y - next_y;

      add_crossing (filler, (int) row, MIN (upper_x, lower_x), MAX (upper_x, lower_x), height);
      y = next_y;
    }
}

/* Adds up the steps of @row by column in @changes, and returns the columns that have any. */
static UqSpan
gather_steps (const Filler *filler, int row, int *changes)
{
  UqSpan span = { 0, 0 };
  int index = filler->first_steps[row];

  while (index != NO_STEP)
    {
      const Step *step = &g_array_index (filler->steps, Step, index);

      changes[step->column] += step->change;
      uq_span_include (&span, step->column, MIN (step->column + 1, filler->pixels.width));
      index = step->next;
    }
  return span;
}

static int
area_to_cover (int signed_area)
{
  int area = MIN (ABS (signed_area), PIXEL_AREA);

  return (area * UQ_FULL_COVER + PIXEL_AREA / 2) / PIXEL_AREA;
}

/* Writes one row of the mask, a run of equally covered pixels at a time. @changes is scratch space
 * for one more column than the mask has, and is all 0 before and after. */
static void
sum_row (UqMask *mask, const Filler *filler, int row, int *changes)
{
  guint8 *cover = mask->cover + (gsize) row * mask->pixels.width;
  int width = mask->pixels.width;
  UqSpan span = gather_steps (filler, row, changes);
  int x = span.first;
  int sum = 0;

  while (x < span.end)
    {
      int run_end = x + 1;

      sum += changes[x];
      changes[x] = 0;
      while (run_end < span.end && changes[run_end] == 0)
        run_end++;
      /* If the last step leaves some cover, the shape goes on past the mask's right side. */
      if (run_end == span.end && sum != 0)
        {
          span.end = width;
          run_end = width;
        }
      if (sum != 0)
        memset (cover + x, area_to_cover (sum), run_end - x);
      x = run_end;
    }
  changes[width] = 0;
  mask->spans[row] = span;
}

static Fixed
to_fixed (const UqMask *mask, UqVector point, int cell_size)
{
  gint64 x = (gint64) floor (point.x * cell_size * PIXEL + 0.5);
  gint64 y = (gint64) floor (point.y * cell_size * PIXEL + 0.5);

  return (Fixed){ x - (gint64) mask->pixels.x * PIXEL, y - (gint64) mask->pixels.y * PIXEL };
}

void
uq_mask_fill (UqMask *self, const UqPath *path, int cell_size)
{
  g_autoptr (UqPath) flat = uq_path_flatten (path, cell_size);
  g_autoptr (GArray) steps = g_array_new (FALSE, TRUE, sizeof (Step));
  g_autofree int *first_steps = g_new0 (int, self->pixels.height);
  g_autofree int *changes = g_new0 (int, self->pixels.width + 1);
  Filler filler = { .pixels = self->pixels, .steps = steps, .first_steps = first_steps };
  Fixed from = { 0, 0 };

  g_array_set_size (steps, NO_STEP + 1);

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
