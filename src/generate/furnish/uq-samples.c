#include "generate/furnish/uq-samples.h"

#include "model/records/uq-store.h"

#include <math.h>

#define MARK_SLACK 0.6 /* in steps */
#define LEAST_SLOPE 1e-9

/* A footprint in samples, where whole numbers are the middles of samples. */
typedef struct
{
  UqVector middle;
  UqVector along;
  UqVector half;
  int top, bottom; /* the rows that it touches, both included */
} Box;

typedef struct
{
  int first, last;
} Columns;

UqSamples
uq_samples_new (UqRect cells, double step, guint8 beyond)
{
  UqSamples self = {
    .cells = cells,
    .bounds = { 0, 0, (int) ceil (cells.width / step), (int) ceil (cells.height / step) },
    .step = step,
    .beyond = beyond,
  };

  self.flags =
      memset (g_malloc (uq_rect_area (self.bounds) + 1), beyond, uq_rect_area (self.bounds));
  return self;
}

void
uq_samples_clear (UqSamples *self)
{
  g_clear_pointer (&self->flags, g_free);
}

static UqVector
to_samples (const UqSamples *self, UqVector place)
{
  return (UqVector){ (place.x - self->cells.x) / self->step - 0.5,
                     (place.y - self->cells.y) / self->step - 0.5 };
}

UqPoint
uq_samples_find (const UqSamples *self, UqVector place)
{
  return uq_vector_cell (uq_vector_add (to_samples (self, place), (UqVector){ 0.5, 0.5 }));
}

static inline int
round_down (double value)
{
  int whole = (int) value;

  return value < whole ? whole - 1 : whole;
}

static inline int
round_up (double value)
{
  return -round_down (-value);
}

/* @size is in cells, and @slack in samples. */
static Box
make_box (const UqSamples *self, UqVector middle, UqVector along, UqVector size, double slack)
{
  Box box = {
    .middle = to_samples (self, middle),
    .along = along,
    .half = { size.x / self->step / 2 + slack, size.y / self->step / 2 + slack },
  };
  double reach = box.half.x * fabs (along.y) + box.half.y * fabs (along.x);

  box.top = round_up (box.middle.y - reach);
  box.bottom = round_down (box.middle.y + reach);
  return box;
}

static Box
box_of (const UqSamples *self, UqFootprint footprint, double slack)
{
  return make_box (self, footprint.middle,
                   uq_vector_rotate ((UqVector){ 1, 0 }, footprint.rotation), footprint.size,
                   slack);
}

/* Narrows the span from @low to @high to the x for which |slope * x + offset| <= half. */
static inline void
narrow (double *low, double *high, double slope, double offset, double half)
{
  double middle, reach;

  if (fabs (slope) < LEAST_SLOPE)
    return;
  middle = -offset / slope;
  reach = half / fabs (slope);
  *low = MAX (*low, middle - reach);
  *high = MIN (*high, middle + reach);
}

static inline Columns
find_columns (const Box *box, int row)
{
  double down = row - box->middle.y;
  double high = box->half.x + box->half.y;
  double low = -high;

  narrow (&low, &high, box->along.x, down * box->along.y, box->half.x);
  narrow (&low, &high, -box->along.y, down * box->along.x, box->half.y);
  return (Columns){ round_up (box->middle.x + low), round_down (box->middle.x + high) };
}

gboolean
uq_samples_test (const UqSamples *self, UqFootprint footprint, guint8 flags)
{
  Box box;

  /* Most places that are tried are taken, and this says so soonest. */
  if ((uq_samples_get (self, uq_samples_find (self, footprint.middle)) & flags) != 0)
    return TRUE;
  box = box_of (self, footprint, 0);
  for (int y = box.top; y <= box.bottom; y++)
    {
      Columns columns = find_columns (&box, y);
      guint8 found = 0;

      if (y < 0 || y >= self->bounds.height || columns.first < 0
          || columns.last >= self->bounds.width)
        found = self->beyond;
      else
        for (int x = columns.first; x <= columns.last; x++)
          found |= self->flags[y * self->bounds.width + x];
      if ((found & flags) != 0)
        return TRUE;
    }
  return FALSE;
}

static void
mark_box (UqSamples *self, Box box, guint8 flags)
{
  for (int y = MAX (box.top, 0); y <= MIN (box.bottom, self->bounds.height - 1); y++)
    {
      Columns columns = find_columns (&box, y);
      guint8 *row = self->flags + (gsize) y * self->bounds.width;
      int last = MIN (columns.last, self->bounds.width - 1);

      for (int x = MAX (columns.first, 0); x <= last; x++)
        row[x] |= flags;
    }
}

void
uq_samples_mark (UqSamples *self, UqFootprint footprint, guint8 flags)
{
  mark_box (self, box_of (self, footprint, MARK_SLACK), flags);
}

void
uq_samples_mark_line (UqSamples *self, const UqPolyline *line, double radius, guint8 flags)
{
  for (guint i = 1; i < line->len; i++)
    {
      UqVector from = uq_polyline_at (line, i - 1);
      UqVector to = uq_polyline_at (line, i);
      UqVector size = { uq_vector_distance (from, to) + radius, 2 * radius };

      mark_box (
          self,
          make_box (self, uq_vector_mix (from, to, 0.5), uq_vector_towards (from, to), size, 0),
          flags);
    }
}

/* Notes in @turns, for each row that the piece crosses, how it changes the winding from there on.
 */
static void
add_turns (const UqSamples *self, gint8 *turns, UqVector from, UqVector to)
{
  int top = MAX (round_up (MIN (from.y, to.y)), 0);
  int end = MIN (round_up (MAX (from.y, to.y)), self->bounds.height);

  for (int y = top; y < end; y++)
    {
      int x = round_up (from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y));

      if (x < self->bounds.width)
        turns[y * self->bounds.width + MAX (x, 0)] += to.y > from.y ? 1 : -1;
    }
}

void
uq_samples_fill (UqSamples *self, const GPtrArray *lines, guint8 flags, guint8 cleared)
{
  g_autofree gint8 *turns = g_new0 (gint8, uq_rect_area (self->bounds) + 1);
  int width = self->bounds.width;

  UQ_FOR_EACH_FOUND (UqPolyline, line, lines)
    for (guint i = 1; i < line->len; i++)
      add_turns (self, turns, to_samples (self, uq_polyline_at (line, i - 1)),
                 to_samples (self, uq_polyline_at (line, i)));

  for (int y = 0; y < self->bounds.height; y++)
    {
      guint8 *row = self->flags + (gsize) y * width;
      int winding = 0;

      for (int x = 0; x < width; x++)
        {
          winding += turns[y * width + x];
          if (winding != 0)
            row[x] = (row[x] & ~cleared) | flags;
        }
    }
}
