#include "model/views/uq-mask-picture.h"

#include "model/walls/uq-ground.h"

/* How far from the floor the picture stays, in cells. That is half of a usual painted wall, and
 * any more would show the floor behind it. */
#define RIM 0.08

enum
{
  CHANNELS = 4,
  /* The ground is looked at this often along a cell, and not for every pixel. */
  PROBES_PER_CELL = 16
};

static gboolean
is_near_floor (const UqGround *ground, UqVector point)
{
  static const UqVector offsets[] = {
    { 0, 0 }, { RIM, RIM }, { RIM, -RIM }, { -RIM, RIM }, { -RIM, -RIM }
  };

  for (guint i = 0; i < G_N_ELEMENTS (offsets); i++)
    if (uq_ground_is_open (ground, uq_vector_add (point, offsets[i])))
      return TRUE;
  return FALSE;
}

/* @block counts in pixels. */
static void
clear_block (GdkPixbuf *pixels, UqRect block)
{
  guint8 *data = gdk_pixbuf_get_pixels (pixels);
  gsize stride = gdk_pixbuf_get_rowstride (pixels);

  for (int y = block.y; y < block.y + block.height; y++)
    memset (data + y * stride + (gsize) block.x * CHANNELS, 0, (gsize) block.width * CHANNELS);
}

GdkPixbuf *
uq_mask_picture (const UqImage *image, const UqPicture *picture, const UqLevel *shown)
{
  g_autoptr (GdkPixbuf) pixels = gdk_pixbuf_add_alpha (image->pixels, FALSE, 0, 0, 0);
  g_autoptr (UqGround) ground =
      uq_ground_new (shown, uq_rect_grow (uq_picture_cells (picture), UQ_WALLS_REACH));
  UqRect whole = { 0, 0, gdk_pixbuf_get_width (pixels), gdk_pixbuf_get_height (pixels) };
  int side = MAX ((int) ((gint64) whole.width * UQ_UNITS / picture->size.x / PROBES_PER_CELL), 1);
  UqRect blocks = uq_rect_coarsen (whole, side);

  UQ_FOR_EACH_CELL (place, blocks)
    {
      UqRect block =
          uq_rect_intersect ((UqRect){ place.x * side, place.y * side, side, side }, whole);
      UqVector share = { (block.x + block.width / 2.0) / whole.width,
                         (block.y + block.height / 2.0) / whole.height };

      if (!is_near_floor (ground, uq_picture_point (picture, share)))
        clear_block (pixels, block);
    }
  return g_steal_pointer (&pixels);
}
