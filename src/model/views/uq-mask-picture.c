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

typedef struct
{
  const UqGround *ground;
  UqPieceRows walls; /* that are figures, and the doors in them */
  GArray *near;      /* of UqRowPiece; scratch space */
} Visible;

static UqPieceRows
list_walls (const UqGround *ground)
{
  UqPieceRows walls = uq_piece_rows_new (ground->window);

  for (guint i = 0; i < ground->figures->len; i++)
    if (((const UqFigure *) ground->figures->pdata[i])->kind == UQ_FIGURE_WALL)
      uq_piece_rows_add (&walls, ground->lines->pdata[i], 0);
  UQ_FOR_EACH_FOUND (UqPortal, portal, ground->portals)
    {
      g_autoptr (UqPolyline) doorway = uq_portal_line (portal);

      uq_piece_rows_add (&walls, doorway, 0);
    }
  return walls;
}

static gboolean
has_rock_beside (const UqLevel *level, UqPoint cell)
{
  UqRect around = uq_rect_intersect (uq_rect_grow (uq_rect_of_cell (cell), 1), level->bounds);

  UQ_FOR_EACH_CELL (other, around)
    if (uq_level_is_solid (level, other))
      return TRUE;
  return FALSE;
}

/* A cell of open ground may have a corner of a hidden room in it, behind a slanted wall. */
static gboolean
is_in_hidden_corner (const Visible *visible, UqVector point)
{
  UqPoint cell = uq_vector_cell (point);
  UqVector middle = uq_vector_add (uq_cell_middle (cell), UQ_GROUND_NUDGE);

  if (!uq_cell_is_outdoor (cell, visible->ground->level)
      || !has_rock_beside (visible->ground->level, cell))
    return FALSE;
  g_array_set_size (visible->near, 0);
  uq_piece_rows_find (&visible->walls, point, middle, visible->near);
  return uq_pieces_cross_found (visible->near, point, middle);
}

static gboolean
is_near_floor (const Visible *visible, UqVector point)
{
  static const UqVector offsets[] = {
    { 0, 0 }, { RIM, RIM }, { RIM, -RIM }, { -RIM, RIM }, { -RIM, -RIM }
  };

  for (guint i = 0; i < G_N_ELEMENTS (offsets); i++)
    {
      UqVector probe = uq_vector_add (point, offsets[i]);

      if (uq_ground_is_open (visible->ground, probe) && !is_in_hidden_corner (visible, probe))
        return TRUE;
    }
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
  g_autoptr (GArray) near = g_array_new (FALSE, FALSE, sizeof (UqRowPiece));
  Visible visible = { .ground = ground, .walls = list_walls (ground), .near = near };

  UQ_FOR_EACH_CELL (place, blocks)
    {
      UqRect block =
          uq_rect_intersect ((UqRect){ place.x * side, place.y * side, side, side }, whole);
      UqVector share = { (block.x + block.width / 2.0) / whole.width,
                         (block.y + block.height / 2.0) / whole.height };

      if (!is_near_floor (&visible, uq_picture_point (picture, share)))
        clear_block (pixels, block);
    }
  uq_piece_rows_clear (&visible.walls);
  return g_steal_pointer (&pixels);
}
