#include "formats/export/uq-png-grainy.h"

#include <isa-l/igzip_lib.h>

enum
{
  CHUNK_BYTES = 256 * 1024,
  LEVEL = 1 /* the first that fits its codes to the data */
};

struct UqGrainyWriter
{
  png_structp png;
  int channels;
  int row_bytes;
  guint8 *filtered; /* the filter's number, and then a row */
  struct isal_zstream stream;
  guint8 workspace[ISAL_DEF_LVL1_DEFAULT];
  guint8 chunk[CHUNK_BYTES];
};

UqGrainyWriter *
uq_grainy_writer_new (png_structp png, int width, int channels)
{
  UqGrainyWriter *self = g_new0 (UqGrainyWriter, 1);

  self->png = png;
  self->channels = channels;
  self->row_bytes = width * channels;
  self->filtered = g_malloc (self->row_bytes + 1);
  self->filtered[0] = PNG_FILTER_VALUE_SUB;

  isal_deflate_init (&self->stream);
  self->stream.gzip_flag = IGZIP_ZLIB;
  self->stream.level = LEVEL;
  self->stream.level_buf = self->workspace;
  self->stream.level_buf_size = sizeof self->workspace;
  self->stream.next_out = self->chunk;
  self->stream.avail_out = CHUNK_BYTES;
  return self;
}

void
uq_grainy_writer_free (UqGrainyWriter *self)
{
  g_free (self->filtered);
  g_free (self);
}

static void
write_chunk (UqGrainyWriter *self)
{
  png_write_chunk (self->png, (png_const_bytep) "IDAT", self->chunk,
                   CHUNK_BYTES - self->stream.avail_out);
  self->stream.next_out = self->chunk;
  self->stream.avail_out = CHUNK_BYTES;
}

void
uq_grainy_writer_add_row (UqGrainyWriter *self, const guint8 *row)
{
  guint8 *restrict differences = self->filtered + 1;
  int channels = self->channels;
  int count = self->row_bytes;

  memcpy (differences, row, channels);
  for (int i = channels; i < count; i++)
    differences[i] = row[i] - row[i - channels];

  self->stream.next_in = self->filtered;
  self->stream.avail_in = count + 1;
  while (self->stream.avail_in > 0)
    {
      isal_deflate (&self->stream);
      if (self->stream.avail_out == 0)
        write_chunk (self);
    }
}

void
uq_grainy_writer_finish (UqGrainyWriter *self)
{
  self->stream.end_of_stream = TRUE;
  while (self->stream.internal_state.state != ZSTATE_END)
    {
      isal_deflate (&self->stream);
      write_chunk (self);
    }
  png_write_chunk (self->png, (png_const_bytep) "IEND", NULL, 0);
}
