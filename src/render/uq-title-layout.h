#pragma once

#include "render/scene/uq-scene.h"

/* The title with its story, the scale bar and the compass. They go where the picture is empty, and
 * never make it larger. */

/* Sets the render context's three boxes. */
void uq_title_layout_new (UqRenderContext *context);

/* Whether the two show the same in the same places. */
gboolean shows_same_title (const UqRenderContext *a, const UqRenderContext *b);

void uq_scene_add_title (UqScene *self);
