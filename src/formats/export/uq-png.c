/* Writes a PNG. The picture is drawn in horizontal bands, so its size hardly affects memory.
 *
 * Drawn bands wait in a ring of N_SLOTS buffers until they are compressed, which must happen in
 * order. A second thread draws ahead while the calling thread compresses, and the calling thread
 * also draws whenever the band that it needs is not ready. */

#include "formats/export/uq-png.h"

#include "base/uq-error.h"
#include "formats/export/uq-png-grainy.h"
#include "formats/uq-format.h"
#include "render/uq-painter.h"

#include <glib/gi18n.h>
#include <png.h>
#include <zlib.h>

enum
{
  MOST_BAND_ROWS = 400,
  MOST_BAND_BYTES = 12 * 1024 * 1024,
  PIECE_WIDTH = 1024, /* pixels; bands are drawn in pieces that stay in the processor's cache */
  N_SLOTS = 3,
  BITS_PER_CHANNEL = 8,
  FULL_PROGRESS = 1000,
};

/* The number of channels, and so of bytes, in a pixel of each type of PNG. */
enum
{
  GRAY_CHANNELS = 1,
  RGB_CHANNELS = 3,
  RGBA_CHANNELS = 4,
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
  UqGrainyWriter *grainy; /* NULL if libpng compresses the rows */

  /* The mutex guards the counters below and each slot's is_drawn. */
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

/* cairo's colours are multiplied by their alpha, and PNG's are not. */
static inline guint8
unpremultiply (guint8 value, guint8 alpha)
{
  if (alpha == G_MAXUINT8 || alpha == 0)
    return value;
  return (guint8) MIN (value * G_MAXUINT8 / alpha, G_MAXUINT8);
}

/* Converts @count of cairo's pixels, each 0xAARRGGBB, to PNG's bytes. */
static void
pack_row (const guint32 *pixels, int count, int channels, guint8 *bytes)
{
  if (channels == GRAY_CHANNELS)
    {
      /* In a grey picture the three colours are equal, so the blue one will do. */
      for (int x = 0; x < count; x++)
        bytes[x] = (guint8) pixels[x];
      return;
    }

  for (int x = 0; x < count && channels == RGB_CHANNELS; x++, bytes += RGB_CHANNELS)
    {
      guint32 pixel = pixels[x];

      bytes[0] = (guint8) (pixel >> 16);
      bytes[1] = (guint8) (pixel >> 8);
      bytes[2] = (guint8) pixel;
    }
  for (int x = 0; x < count && channels == RGBA_CHANNELS; x++, bytes += RGBA_CHANNELS)
    {
      guint32 pixel = pixels[x];
      guint8 alpha = (guint8) (pixel >> 24);

      bytes[0] = unpremultiply ((guint8) (pixel >> 16), alpha);
      bytes[1] = unpremultiply ((guint8) (pixel >> 8), alpha);
      bytes[2] = unpremultiply ((guint8) pixel, alpha);
      bytes[3] = alpha;
    }
}

static const guint32 *
image_row (cairo_surface_t *image, int y)
{
  gsize offset = (gsize) y * cairo_image_surface_get_stride (image);

  return (gconstpointer) (cairo_image_surface_get_data (image) + offset);
}

static void
draw_band (const Job *job, UqPainter *painter, int band, guint8 *rows)
{
  int height = rows_in_band (job, band);
  cairo_format_t format = job->channels == RGBA_CHANNELS ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24;
  g_autoptr (cairo_surface_t) piece =
      cairo_image_surface_create (format, MIN (PIECE_WIDTH, job->pixels.width), height);

  for (int x = 0; x < job->pixels.width; x += PIECE_WIDTH)
    {
      UqPixel corner = { job->pixels.x + x, job->pixels.y + band * job->band_rows };
      int width = MIN (PIECE_WIDTH, job->pixels.width - x);

      uq_painter_paint_image (painter, job->context, job->cell_size, corner, piece);
      for (int y = 0; y < height; y++)
        {
          gsize offset = ((gsize) y * job->pixels.width + x) * job->channels;

          pack_row (image_row (piece, y), width, job->channels, rows + offset);
        }
    }
}

/* Draws the next band if a slot is free for it, or else waits for the other thread. The caller
 * holds the mutex, which is released meanwhile. */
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
write_row (const Job *job, png_structp png, const guint8 *row)
{
  if (job->grainy != NULL)
    uq_grainy_writer_add_row (job->grainy, row);
  else
    png_write_row (png, row);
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
        write_row (job, png, slot->rows + (gsize) y * job->pixels.width * job->channels);

      if (job->progress != NULL)
        g_atomic_int_set (job->progress, FULL_PROGRESS * (band + 1) / job->n_bands);
      g_mutex_lock (&job->mutex);
      slot->is_drawn = FALSE;
      job->next_to_write++;
      g_cond_broadcast (&job->changed);
      g_mutex_unlock (&job->mutex);
    }
  if (job->grainy != NULL)
    uq_grainy_writer_finish (job->grainy);
  else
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

/* Converts a resolution, to the nearest whole number. */
static png_uint_32
per_metre (int per_inch)
{
  /* These are in tenths of a millimetre. */
  enum
  {
    METRE = 10000,
    INCH = 254
  };

  return (per_inch * METRE + INCH / 2) / INCH;
}

static int
color_type_of (int channels)
{
  switch (channels)
    {
    case GRAY_CHANNELS:
      return PNG_COLOR_TYPE_GRAY;
    case RGB_CHANNELS:
      return PNG_COLOR_TYPE_RGB;
    default:
      return PNG_COLOR_TYPE_RGBA;
    }
}

static gboolean
encode (Job *job, UqPainter *painter, png_structp png, png_infop info)
{
  if (setjmp (png_jmpbuf (png)) != 0)
    return FALSE;
  png_set_IHDR (png, info, job->pixels.width, job->pixels.height, BITS_PER_CHANNEL,
                color_type_of (job->channels), PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                PNG_FILTER_TYPE_DEFAULT);
  png_set_pHYs (png, info, per_metre (job->cell_size), per_metre (job->cell_size),
                PNG_RESOLUTION_METER);
  /* A map is mostly runs of one colour, and searching for other repeats takes three times as long.
   */
  png_set_filter (png, PNG_FILTER_TYPE_BASE,
                  job->channels == GRAY_CHANNELS ? PNG_FILTER_UP : PNG_FILTER_SUB);
  png_set_compression_strategy (png, Z_RLE);
  png_write_info (png, info);
  if (job->context->style.textures)
    job->grainy = uq_grainy_writer_new (png, job->pixels.width, job->channels);
  write_bands (job, painter, png);
  return TRUE;
}

static int
count_channels (const UqRenderContext *context)
{
  if (context->is_transparent)
    return RGBA_CHANNELS;
  if (!context->style.is_gray)
    return RGB_CHANNELS;
  /* The map's own drawings, its pictures, labels and pen may have colours, even in a grey style. */
  if (uq_values_count (context->map->drawings) > 0 || context->level->pictures.count > 0)
    return RGB_CHANNELS;
  UQ_FOR_EACH_LABEL (label, context->level)
    if (label->ink != UQ_INK_PLAIN)
      return RGB_CHANNELS;
  UQ_FOR_EACH_FIGURE (figure, context->level)
    if (figure->ink != UQ_INK_PLAIN)
      return RGB_CHANNELS;
  return GRAY_CHANNELS;
}

static void
job_prepare_bands (Job *job)
{
  int row_bytes = job->pixels.width * job->channels;

  job->band_rows = MIN (MOST_BAND_ROWS, MOST_BAND_BYTES / row_bytes);
  job->n_bands = (job->pixels.height + job->band_rows - 1) / job->band_rows;
  for (int i = 0; i < N_SLOTS; i++)
    job->slots[i].rows = g_malloc ((gsize) job->band_rows * row_bytes);
  g_mutex_init (&job->mutex);
  g_cond_init (&job->changed);
}

/* Makes the second thread end, even if a failure or a cancellation has left bands undrawn. */
static void
job_stop_drawing (Job *job)
{
  g_mutex_lock (&job->mutex);
  job->next_to_draw = job->n_bands;
  g_cond_broadcast (&job->changed);
  g_mutex_unlock (&job->mutex);
}

static void
job_clear (Job *job)
{
  g_clear_pointer (&job->grainy, uq_grainy_writer_free);
  g_mutex_clear (&job->mutex);
  g_cond_clear (&job->changed);
  for (int i = 0; i < N_SLOTS; i++)
    g_free (job->slots[i].rows);
}

gboolean
uq_png_write (const UqRenderContext *context, const UqExport *export, UqSinkFunc write,
              gpointer sink, GError **error)
{
  g_autoptr (UqPainter) painter = uq_painter_new ();
  int size = context->map->cell_size;
  UqRect frame = context->frame;
  Job job = {
    .context = context,
    .cell_size = size,
    .pixels = { frame.x * size, frame.y * size, frame.width * size, frame.height * size },
    .channels = count_channels (context),
    .cancellable = export->cancellable,
    .progress = export->progress,
    .write = write,
    .sink = sink,
  };
  png_structp png;
  png_infop info;
  GThread *helper;
  gboolean encoded;

  job_prepare_bands (&job);
  helper = g_thread_new ("png", draw_ahead, &job);

  png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  info = png_create_info_struct (png);
  png_set_write_fn (png, &job, write_bytes, flush_nothing);
  encoded = encode (&job, painter, png, info);
  png_destroy_write_struct (&png, &info);

  job_stop_drawing (&job);
  g_thread_join (helper);
  job_clear (&job);

  if (g_cancellable_set_error_if_cancelled (export->cancellable, error))
    return FALSE;
  if (!encoded)
    return uq_fail (error, UQ_ERROR_IMPOSSIBLE, _ ("The picture could not be compressed"));
  return TRUE;
}

static gboolean
write_picture (const UqExport *export, const UqExportSource *source, UqOutput *output,
               GError **error)
{
  g_autoptr (UqRenderContext) context = uq_export_source_make_context (source, export, error);

  if (context == NULL)
    return FALSE;
  return uq_png_write (context, export, uq_output_sink, output, error);
}

const UqFormat uq_format_png = {
  .id = "png",
  .label = N_ ("PNG picture"),
  .suffix = ".png",
  .write = write_picture,
  .options = (const UqOption *const[]){ &uq_option_margin, &uq_option_split, &uq_option_transparent,
                                        NULL },
};
