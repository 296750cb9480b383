#include "render/raster/uq-swatch.h"

#include "render/uq-painter.h"

#include <librsvg/rsvg.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RsvgHandle, g_object_unref)

enum
{
  SIDE = 96, /* pixels */
  CHANNELS = 4,
  ALPHA_CHANNEL = 3, /* those before it are the colours */
  CHANNEL_BITS = 8,
  NOTICEABLE = 32, /* a difference in one channel, of 255 */
  MOST_STRAY_PIXELS = 8
};

struct UqSwatch
{
  guint32 pixels[SIDE * SIDE]; /* premultiplied ARGB */
};

UqSwatch *
uq_swatch_new (gconstpointer svg, gsize size)
{
  g_autoptr (RsvgHandle) handle = rsvg_handle_new_from_data (svg, size, NULL);
  g_autoptr (UqSwatch) self = g_new0 (UqSwatch, 1);
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create_for_data (
      (guchar *) self->pixels, CAIRO_FORMAT_ARGB32, SIDE, SIDE, SIDE * CHANNELS);
  g_autoptr (cairo_t) cr = cairo_create (image);

  if (handle == NULL
      || !rsvg_handle_render_document (handle, cr, &(RsvgRectangle){ 0, 0, SIDE, SIDE }, NULL))
    return NULL;
  cairo_surface_flush (image);
  return g_steal_pointer (&self);
}

void
uq_swatch_free (UqSwatch *self)
{
  g_free (self);
}

static int
channel_of (guint32 pixel, int index)
{
  return (int) ((pixel >> (CHANNEL_BITS * index)) & G_MAXUINT8);
}

gboolean
uq_swatch_is_blank (const UqSwatch *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->pixels); i++)
    if (self->pixels[i] != 0)
      return FALSE;
  return TRUE;
}

gboolean
uq_swatch_is_pale (const UqSwatch *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->pixels); i++)
    {
      int alpha = channel_of (self->pixels[i], ALPHA_CHANNEL);

      /* Painted over white, a premultiplied colour is darker than white by alpha minus itself. */
      for (int color = 0; color < ALPHA_CHANNEL; color++)
        if (alpha - channel_of (self->pixels[i], color) > NOTICEABLE)
          return FALSE;
    }
  return TRUE;
}

static gboolean
pixels_differ (guint32 a, guint32 b)
{
  for (int channel = 0; channel < CHANNELS; channel++)
    if (ABS (channel_of (a, channel) - channel_of (b, channel)) > NOTICEABLE)
      return TRUE;
  return FALSE;
}

gboolean
uq_swatch_looks_like (const UqSwatch *self, const UqSwatch *other)
{
  int strays = 0;

  for (guint i = 0; i < G_N_ELEMENTS (self->pixels); i++)
    if (pixels_differ (self->pixels[i], other->pixels[i]))
      strays++;
  return strays <= MOST_STRAY_PIXELS;
}
