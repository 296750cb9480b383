#pragma once

#include <glib.h>
#include <png.h>

/*
 * Writes the pixels of a PNG that has few runs of one colour, such as a painted map. zlib finds
 * little to gain in those, and ISA-L gains nearly as much in a fifth of the time.
 */
typedef struct UqGrainyWriter UqGrainyWriter;

/* @png must have written its header. @channels is the number of bytes in a pixel. */
UqGrainyWriter *uq_grainy_writer_new (png_structp png, int width, int channels);
void uq_grainy_writer_free (UqGrainyWriter *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqGrainyWriter, uq_grainy_writer_free)

void uq_grainy_writer_add_row (UqGrainyWriter *self, const guint8 *row);

/* Ends the file, in place of png_write_end(). */
void uq_grainy_writer_finish (UqGrainyWriter *self);
