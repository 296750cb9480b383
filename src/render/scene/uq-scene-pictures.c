/* Pictures: one to trace over, the map's own, and tokens. */

#include "render/scene/uq-scene.h"

#define TRACING_OPACITY 0.45

/* These are in cells. */
#define TOKEN_RIM_WIDTH 0.05
#define PLACEHOLDER_WIDTH 0.04

/* A crossed box stands for an image that is missing or cannot be decoded. */
static void
add_placeholder (UqScene *self, const UqPicture *picture)
{
  g_autoptr (UqPolyline) corners = uq_picture_outline (picture);
  g_autoptr (UqPath) path = uq_path_new ();

  uq_path_add_polyline (path, corners);
  uq_path_add_line (path, uq_polyline_at (corners, 0), uq_polyline_at (corners, 2));
  uq_path_add_line (path, uq_polyline_at (corners, 1), uq_polyline_at (corners, 3));
  uq_scene_stroke (self, UQ_LAYER_PICTURES, path,
                   (UqPen){ .color = self->style->ink, .width = PLACEHOLDER_WIDTH });
}

static void
add_token (UqScene *self, UqItem item)
{
  g_autoptr (UqPath) disc = uq_path_new ();
  UqVector size = uq_position_vector (item.picture->size);

  uq_path_add_circle (disc, item.position, (MIN (size.x, size.y) - TOKEN_RIM_WIDTH) / 2);
  item.clips[0] = disc;
  uq_scene_fill (self, UQ_LAYER_SYMBOLS, disc, self->style->floor);
  uq_scene_add (self, UQ_LAYER_SYMBOLS, item);
  uq_scene_stroke (self, UQ_LAYER_SYMBOLS, disc,
                   (UqPen){ .color = self->style->ink, .width = TOKEN_RIM_WIDTH });
}

void
uq_scene_add_pictures (UqScene *self)
{
  g_autoptr (GPtrArray) pictures = uq_store_find_reaching (&self->level->pictures, self->region);

  UQ_FOR_EACH_FOUND (UqPicture, picture, pictures)
    {
      const UqImage *image = uq_map_image (self->context->map, picture->image);
      gboolean is_tracing = picture->role == UQ_PICTURE_TRACING;
      UqItem item = {
        .type = UQ_ITEM_PICTURE,
        .pen.color.alpha = is_tracing ? TRACING_OPACITY : 1,
        .position = uq_position_vector (picture->position),
        .picture = picture,
      };

      if (is_tracing && !self->context->shows_tracing)
        continue;
      if (image == NULL || image->pixels == NULL)
        add_placeholder (self, picture);
      else if (picture->role == UQ_PICTURE_TOKEN)
        add_token (self, item);
      else
        uq_scene_add (self, UQ_LAYER_PICTURES, item);
    }
}
