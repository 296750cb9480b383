#pragma once

#include <cairo.h>
#include <glib.h>

/* Where the bytes of a picture or a PDF go as they are made. */

typedef void (*UqSinkFunc) (gpointer sink, const void *bytes, gsize size);

typedef struct
{
  UqSinkFunc write;
  gpointer sink;
} UqStream;

/* A cairo_write_func_t whose @data is a UqStream. */
cairo_status_t uq_stream_write (void *data, const unsigned char *bytes, unsigned int size);
