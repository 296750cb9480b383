#pragma once

#include "render/scene/uq-scene.h"

/* The title with its story, the scale bar and the compass. They go where the picture is empty, and
 * never make it larger. */

/* Sets the stage's three boxes. */
void uq_cartouche_arrange (UqStage *stage);

/* Whether the two show the same in the same places. */
gboolean uq_cartouche_equal (const UqStage *a, const UqStage *b);

void uq_scene_add_cartouche (UqScene *self);
