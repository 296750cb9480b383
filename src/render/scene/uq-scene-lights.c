/* Light. The floor is dimmed, and each fire and window brightens what it can reach. */

#include "render/scene/uq-scene.h"
#include "render/uq-lamps.h"

static const UqColor dusk = { 0.06, 0.06, 0.14, 0.25 };
static const UqColor warm_light = { 1, 0.66, 0.2, 1 };

void
uq_scene_add_lights (UqScene *self)
{
  g_autoptr (GArray) lights = NULL;

  if (!self->style->lights)
    return;
  uq_scene_fill (self, UQ_LAYER_LIGHT, self->walls.floor, dusk);
  if (self->cell_size < UQ_SHOWS_SYMBOLS)
    return;
  lights = uq_lights_list (self->flat, self->region);
  UQ_FOR_EACH_IN (UqLight, light, lights)
    {
      g_autoptr (UqPath) lit = uq_light_trace (light, self->flat);

      uq_scene_add (
          self, UQ_LAYER_LIGHT,
          (UqItem){ .type = UQ_ITEM_GLOW,
                    .path = lit,
                    .clips = { light->is_daylight ? self->walls.floor : uq_scene_ground (self) },
                    .position = light->place,
                    .size = light->reach });
    }
  uq_scene_add (self, UQ_LAYER_LIGHT, (UqItem){ .type = UQ_ITEM_LIGHT, .pen.color = warm_light });
}
