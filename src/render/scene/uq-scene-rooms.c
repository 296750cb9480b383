/* An object for each room, so that a drawing program can select it by name. */

#include "render/scene/uq-scene.h"

static char *
name_room (const UqArea *room)
{
  g_autofree char *description = uq_area_describe (room);

  if (room->name == NULL)
    return g_steal_pointer (&description);
  return g_strdup_printf ("%s: %s", description, room->name);
}

/* A figure may reach past the cells that it takes. */
static UqRect
measure_room (const UqScene *self, const UqArea *room, UqRect cells)
{
  g_autoptr (GPtrArray) figures = uq_store_find_reaching (&self->level->figures, cells);

  UQ_FOR_EACH_FOUND (UqFigure, figure, figures)
    if (figure->area == room->id)
      cells = uq_rect_union (cells, uq_figure_cells (figure));
  return uq_rect_intersect (uq_rect_grow (cells, 1), uq_rect_grow (self->region, UQ_WALLS_REACH));
}

void
uq_scene_add_rooms (UqScene *self)
{
  if (!self->has_objects)
    return;
  UQ_FOR_EACH_AREA (room, self->level)
    {
      UqRect cells = uq_survey_area (self->context->survey, room->id).extent;
      g_autoptr (UqPath) floor = NULL;
      g_autofree char *name = NULL;

      if (room->kind != UQ_AREA_ROOM || !uq_rect_overlaps (cells, self->region))
        continue;
      floor = uq_walls_trace_area (self->level, room->id, measure_room (self, room, cells));
      name = name_room (room);
      uq_scene_start_object (self, UQ_LAYER_FLOOR, name);

      uq_scene_fill (self, UQ_LAYER_FLOOR, floor, self->style->floor);
      uq_scene_end_object (self, UQ_LAYER_FLOOR);
    }
}
