/* The picture is drawn in bands, so its size hardly affects memory. A second thread draws ahead
 * while this one compresses, and this one draws too whenever it would have to wait. */

#include "formats/export/uq-png.h"

#include "base/uq-error.h"
#include "formats/uq-format.h"
#include "render/uq-painter.h"

#include <glib/gi18n.h>
#include <png.h>
#include <zlib.h>

enum
{
  BAND_ROWS = 400,
  BAND_BYTES = 12 << 20,
  PIECE_WIDTH = 1024, /* bands are drawn in pieces that stay in the processor's cache */
  N_SLOTS = 3,
};

typedef struct
{
  guint8 *rows;
  gboolean is_drawn;
} Slot;

typedef struct
{
  const UqRenderContext *context;
  int cell_size;
  UqRect pixels;
  int channels;
  int band_rows;
  int n_bands;
  GCancellable *cancellable;
  int *progress;
  UqSinkFunc write;
  gpointer sink;

  GMutex mutex;
  GCond changed;
  Slot slots[N_SLOTS];
  int next_to_draw;
  int next_to_write;
} Job;

static int
rows_in_band (const Job *job, int band)
{
  return MIN (job->band_rows, job->pixels.height - band * job->band_rows);
}

static void
pack_row (const guint32 *pixels, int count, int channels, guint8 *bytes)
{
  if (channels == 1)
    for (int x = 0; x < count; x++)
      bytes[x] = (guint8) pixels[x];
  else
    for (int x = 0; x < count; x++, bytes += channels)
      {
        guint32 alpha = channels == 4 ? pixels[x] >> 24 : 0xff;

        /* cairo's colours are multiplied by their alpha, and PNG's are not. */
        for (int i = 0; i < 3; i++)
          {
            guint32 value = pixels[x] >> (16 - 8 * i) & 0xff;

            bytes[i] =
                (guint8) (alpha == 0xff || alpha == 0 ? value : MIN (value * 0xff / alpha, 0xff));
          }
        if (channels == 4)
          bytes[3] = (guint8) alpha;
      }
}

static void
draw_band (const Job *job, UqPainter *painter, int band, guint8 *rows)
{
  int height = rows_in_band (job, band);
  g_autoptr (cairo_surface_t) piece =
      cairo_image_surface_create (job->channels == 4 ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24,
                                  MIN (PIECE_WIDTH, job->pixels.width), height);

  for (int x = 0; x < job->pixels.width; x += PIECE_WIDTH)
    {
      uq_painter_paint_image (painter, job->context, job->cell_size,
                              (UqPixel){ job->pixels.x + x, job->pixels.y + band * job->band_rows },
                              piece);
      for (int y = 0; y < height; y++)
        pack_row (
            (const guint32 *) (gpointer) (cairo_image_surface_get_data (piece)
                                          + (gsize) y * cairo_image_surface_get_stride (piece)),
            MIN (PIECE_WIDTH, job->pixels.width - x), job->channels,
            rows + ((gsize) y * job->pixels.width + x) * job->channels);
    }
}

/* With the mutex held: draws the next band if a slot is free for it, or else waits for news. */
static void
draw_or_wait (Job *job, UqPainter *painter)
{
  int band = job->next_to_draw;

  if (band >= MIN (job->n_bands, job->next_to_write + N_SLOTS))
    {
      g_cond_wait (&job->changed, &job->mutex);
      return;
    }
  job->next_to_draw++;
  g_mutex_unlock (&job->mutex);
  draw_band (job, painter, band, job->slots[band % N_SLOTS].rows);
  g_mutex_lock (&job->mutex);
  job->slots[band % N_SLOTS].is_drawn = TRUE;
  g_cond_broadcast (&job->changed);
}

static gpointer
draw_ahead (gpointer data)
{
  Job *job = data;
  g_autoptr (UqPainter) painter = uq_painter_new ();

  g_mutex_lock (&job->mutex);
  while (job->next_to_draw < job->n_bands)
    draw_or_wait (job, painter);
  g_mutex_unlock (&job->mutex);
  return NULL;
}

static void
write_bands (Job *job, UqPainter *painter, png_structp png)
{
  for (int band = 0; band < job->n_bands; band++)
    {
      Slot *slot = &job->slots[band % N_SLOTS];

      if (g_cancellable_is_cancelled (job->cancellable))
        return;
      g_mutex_lock (&job->mutex);
      while (!slot->is_drawn)
        draw_or_wait (job, painter);
      g_mutex_unlock (&job->mutex);
      for (int y = 0; y < rows_in_band (job, band); y++)
        png_write_row (png, slot->rows + (gsize) y * job->pixels.width * job->channels);

      if (job->progress != NULL)
        g_atomic_int_set (job->progress, 1000 * (band + 1) / job->n_bands);
      g_mutex_lock (&job->mutex);
      slot->is_drawn = FALSE;
      job->next_to_write++;
      g_cond_broadcast (&job->changed);
      g_mutex_unlock (&job->mutex);
    }
  png_write_end (png, NULL);
}

static void
write_bytes (png_structp png, png_bytep bytes, size_t size)
{
  const Job *job = png_get_io_ptr (png);

  job->write (job->sink, bytes, size);
}

static void
flush_nothing (png_structp png)
{
}

static png_uint_32
per_metre (int per_inch)
{
  return (per_inch * 10000 + 127) / 254;
}

static gboolean
encode (Job *job, UqPainter *painter, png_structp png, png_infop info)
{
  if (setjmp (png_jmpbuf (png)) != 0)
    return FALSE;
  png_set_IHDR (png, info, job->pixels.width, job->pixels.height, 8,
                job->channels == 1   ? PNG_COLOR_TYPE_GRAY
                : job->channels == 3 ? PNG_COLOR_TYPE_RGB
                                     : PNG_COLOR_TYPE_RGBA,
                PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_pHYs (png, info, per_metre (job->cell_size), per_metre (job->cell_size),
                PNG_RESOLUTION_METER);
  /* A map is mostly runs of one colour, and looking for more than runs takes thrice as long. */
  png_set_filter (png, PNG_FILTER_TYPE_BASE, job->channels == 1 ? PNG_FILTER_UP : PNG_FILTER_SUB);
  png_set_compression_strategy (png, Z_RLE);
  png_write_info (png, info);
  write_bands (job, painter, png);
  return TRUE;
}

gboolean
uq_png_write (const UqRenderContext *context, const UqExport *export, UqSinkFunc write,
              gpointer sink, GError **error)
{
  g_autoptr (UqPainter) painter = uq_painter_new ();
  int size = context->map->cell_size;
  Job job = {
    context,        size,        .cancellable = export->cancellable, .progress = export->progress,
    .write = write, .sink = sink
  };
  png_structp png;
  png_infop info;
  GThread *helper;
  gboolean encoded;

  job.pixels = (UqRect){ context->frame.x * size, context->frame.y * size,
                         context->frame.width * size, context->frame.height * size };
  job.channels = context->is_transparent                                                   ? 4
                 : context->style.is_gray && uq_values_count (context->map->drawings) == 0 ? 1
                                                                                           : 3;
  job.band_rows = MIN (BAND_ROWS, BAND_BYTES / (job.pixels.width * job.channels));
  job.n_bands = (job.pixels.height + job.band_rows - 1) / job.band_rows;
  for (int i = 0; i < N_SLOTS; i++)
    job.slots[i].rows = g_malloc ((gsize) job.band_rows * job.pixels.width * job.channels);
  g_mutex_init (&job.mutex);
  g_cond_init (&job.changed);
  helper = g_thread_new ("png", draw_ahead, &job);

  png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  info = png_create_info_struct (png);
  png_set_write_fn (png, &job, write_bytes, flush_nothing);
  encoded = encode (&job, painter, png, info);
  png_destroy_write_struct (&png, &info);

  g_mutex_lock (&job.mutex);
  job.next_to_draw = job.n_bands;
  g_cond_broadcast (&job.changed);
  g_mutex_unlock (&job.mutex);
  g_thread_join (helper);
  g_mutex_clear (&job.mutex);
  g_cond_clear (&job.changed);
  for (int i = 0; i < N_SLOTS; i++)
    g_free (job.slots[i].rows);
  return !g_cancellable_set_error_if_cancelled (export->cancellable, error)
         && (encoded
             || uq_fail (error, UQ_ERROR_IMPOSSIBLE, _ ("The picture could not be compressed")));
}

static gboolean
write_picture (const UqExport *export, const UqExportSource *source, UqOutput *output,
               GError **error)
{
  g_autoptr (UqRenderContext) context = uq_export_source_frame (source, export, error);

  return context != NULL && uq_png_write (context, export, uq_output_sink, output, error);
}

const UqFormat uq_format_png = { "png", N_ ("PNG picture"), ".png", .write = write_picture,
                                 .options =
                                     (const UqOption *const[]){ &uq_option_margin, &uq_option_split,
                                                                &uq_option_transparent, NULL } };
