#pragma once

#include "render/uq-style.h"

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
  UQ_TEXTURE_ROCK,
  UQ_TEXTURE_WATER,
  UQ_TEXTURE_LEAVES,
  UQ_N_TEXTURES
} UqTexture;

/* What a texture does to its colour at one place. */
typedef struct
{
  float light;  /* 1 leaves it as bright as it is */
  float warmth; /* towards red, or towards blue if it is negative */
  float moss;   /* the share of green that grows over it */
} UqTone;

/* @place and @pixel, the side of one, are in paces of five feet. */
typedef UqTone (*UqTextureFunc) (UqVector place, float pixel);

/* It may be called from any thread. */
UqTextureFunc uq_texture_get (UqTexture texture);
