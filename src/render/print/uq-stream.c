#include "render/print/uq-stream.h"

cairo_status_t
uq_stream_write (void *data, const unsigned char *bytes, unsigned int size)
{
  const UqStream *stream = data;

  stream->write (stream->sink, bytes, size);
  return CAIRO_STATUS_SUCCESS;
}
