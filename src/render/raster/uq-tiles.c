#include "render/raster/uq-tiles.h"

UqRect
uq_tile_pixels (UqPoint position)
{
  return (UqRect){ position.x * UQ_TILE_SIDE, position.y * UQ_TILE_SIDE, UQ_TILE_SIDE,
                   UQ_TILE_SIDE };
}

UqRect
uq_tile_find_damage (UqPoint position, int cell_size, const GArray *regions)
{
  UqRect cells = uq_rect_coarsen (uq_tile_pixels (position), cell_size);
  UqRect hit = { 0 };

  UQ_FOR_EACH_IN (UqRect, region, regions)
    hit = uq_rect_union (hit, uq_rect_intersect (*region, cells));
  hit = (UqRect){ hit.x * cell_size, hit.y * cell_size, hit.width * cell_size,
                  hit.height * cell_size };
  return uq_rect_intersect (hit, uq_tile_pixels (position));
}
