#pragma once

#include "render/raster/uq-run.h"

/* Textures vary a colour from pixel to pixel. Each pixel depends only on its place on the map, so
 * tiles meet without a seam, and a texture tells nothing of what lies under it. */

typedef enum
{
  UQ_TEXTURE_NONE,
  UQ_TEXTURE_FLAGSTONES,
  UQ_TEXTURE_BRICK,
  UQ_TEXTURE_PLANKS,
  UQ_TEXTURE_MOSAIC,
  UQ_TEXTURE_EARTH,
  UQ_TEXTURE_SAND,
  UQ_TEXTURE_GRASS,
  UQ_TEXTURE_STONE,
  UQ_TEXTURE_MASONRY,
  UQ_TEXTURE_CRAGS,
  UQ_TEXTURE_ROCK,
  UQ_TEXTURE_WATER,
  UQ_TEXTURE_LEAVES,
  UQ_N_TEXTURES
} UqTexture;

/* Sets the light, warmth and moss of @run. It may be called from any thread. */
void uq_texture_fill (UqTexture texture, UqRun run);
