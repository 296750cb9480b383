#pragma once

#include "render/scene/uq-scene.h"

/* A patch draws the cells of some terrains as one shape with soft borders. The shape runs on under
 * the rock and past the edge of the map, so that it meets them squarely. */
typedef struct
{
  UqScene *scene;
  guint terrains;   /* a set of uq_terrain_bit() */
  UqPath *clips[2]; /* as in UqItem */
} UqPatch;

/* The member that stands for @terrain in a set of terrains. */
static inline guint
uq_terrain_bit (UqTerrain terrain)
{
  return 1U << terrain;
}

/* The cells to trace so that a patch's outline is right throughout the scene's region. */
UqRect uq_patch_window (const UqScene *scene);

/* The set of terrains that are near enough to the scene's region to show in it. */
guint uq_patch_terrains_present (const UqScene *scene);

/* Fills the patch and, when @border is wider than 0, outlines it. */
void uq_patch_draw (const UqPatch *self, UqLayer layer, UqColor color, UqPen border);

/* Draws the patch as water, with a shore line and ripples. */
void uq_patch_draw_water (const UqPatch *self);
