#pragma once

#include "render/scene/uq-scene.h"

/* The cells of some terrains as a shape with soft borders, which runs on under the rock and past
 * the edge of the map so that it meets them squarely. */
typedef struct
{
  UqScene *scene;
  guint terrains; /* a bit for each UqTerrain */
  UqPath *clips[2];
} UqPatch;

/* The cells whose terrain can show in the scene. */
UqRect uq_patch_window (const UqScene *scene);

/* A bit for each terrain in that window. */
guint uq_patch_terrains_present (const UqScene *scene);

/* Fills the patch and, when @border is wider than 0, outlines it. */
void uq_patch_draw (const UqPatch *self, UqLayer layer, UqColor color, UqPen border);

/* The same as water, with a shore line and ripples. */
void uq_patch_draw_water (const UqPatch *self);
