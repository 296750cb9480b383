/* The small L-shaped marks in the corners of rooms. */

#include "render/scene/uq-scene.h"

/* Lengths are in cells. */
#define INSET (4 / UQ_STYLE_CELL)
#define ARM (6 / UQ_STYLE_CELL)
#define SHORT_ARM (3 / UQ_STYLE_CELL) /* where two marks share a square */
#define WEATHERED_ARM (4 / UQ_STYLE_CELL)
#define LEAST_THICKNESS 0.03

#define WEATHERED_FADE 0.35 /* how much of the floor's colour is mixed into the ink */

static gboolean
is_border (const UqLevel *level, UqSide side)
{
  return uq_level_area_id (level, uq_side_beyond (side)) != uq_level_area_id (level, side.cell)
         || uq_level_edge (level, side).type != UQ_EDGE_NONE;
}

/* Moves @point by @distance in both of two directions. */
static UqVector
step_diagonally (UqVector point, UqVector first, UqVector second, double distance)
{
  return uq_vector_add_scaled (uq_vector_add_scaled (point, first, distance), second, distance);
}

/* Adds an L whose outer corner is at @vertex, and whose arms run along @first and @second. */
static void
add_mark (UqPath *marks, UqVector vertex, UqVector first, UqVector second, double first_arm,
          double second_arm, double thickness)
{
  UqVector first_end = uq_vector_add_scaled (vertex, first, first_arm);
  UqVector second_end = uq_vector_add_scaled (vertex, second, second_arm);
  const UqVector corners[] = { vertex,
                               first_end,
                               uq_vector_add_scaled (first_end, second, thickness),
                               step_diagonally (vertex, first, second, thickness),
                               uq_vector_add_scaled (second_end, first, thickness),
                               second_end };

  uq_path_add_polygon (marks, corners, G_N_ELEMENTS (corners));
}

/* Marks the corner of the cell at which @side ends, if it is also a corner of the room. */
static void
mark_corner (const UqLevel *level, UqPath *marks, UqSide side, double thickness, double arm)
{
  UqSide next = { side.cell, uq_direction_turn (side.direction, 1) };
  UqVector first = uq_direction_vector (side.direction);
  UqVector second = uq_direction_vector (next.direction);
  UqVector corner = uq_point_vector (uq_side_end (side));

  if (is_border (level, side) && is_border (level, next))
    {
      gboolean shallow =
          is_border (level, (UqSide){ side.cell, uq_direction_opposite (side.direction) });
      gboolean narrow =
          is_border (level, (UqSide){ side.cell, uq_direction_opposite (next.direction) });

      add_mark (marks, step_diagonally (corner, first, second, -INSET), uq_vector_scale (first, -1),
                uq_vector_scale (second, -1), shallow ? SHORT_ARM : arm, narrow ? SHORT_ARM : arm,
                thickness);
    }
  else if (!is_border (level, side) && !is_border (level, next)
           && is_border (level, (UqSide){ uq_side_beyond (side), next.direction })
           && is_border (level, (UqSide){ uq_side_beyond (next), side.direction }))
    /* The inner corner of an L-shaped room: the mark wraps round it. */
    add_mark (marks, step_diagonally (corner, first, second, -INSET - thickness), first, second,
              arm, arm, thickness);
}

void
uq_scene_add_corner_marks (UqScene *self)
{
  const UqResolvedStyle *style = self->style;
  UqRect cells = uq_rect_intersect (self->region, self->level->bounds);
  /* A mark is twice as thick as a grid line. */
  double thickness = CLAMP (2 * style->grid_width, LEAST_THICKNESS, SHORT_ARM);
  double arm = style->weathering ? WEATHERED_ARM : ARM;
  g_autoptr (UqPath) marks = uq_path_new ();

  if (style->corner_marks == UQ_MARKS_NONE || self->cell_size < UQ_SHOWS_GRID)
    return;
  UQ_FOR_EACH_CELL (cell, cells)
    {
      const UqArea *area = uq_level_area_at (self->level, cell);
      guint before = marks->segments->len;

      if (area == NULL || area->outline != UQ_OUTLINE_SQUARE
          || (area->kind == UQ_AREA_CORRIDOR && style->corner_marks != UQ_MARKS_ALL))
        continue;
      /* Marks belong to bare floor, and would clutter one that shows its material. */
      if (uq_scene_is_near_figure (self, cell)
          || (style->weathering && area->material != UQ_MATERIAL_AUTO))
        continue;
      UQ_FOR_EACH_DIRECTION (direction)
        mark_corner (self->level, marks, (UqSide){ cell, direction }, thickness, arm);
      /* In a hand-drawn style, marks would clutter a symbol, so they are taken back. */
      if (style->weathering && marks->segments->len > before
          && uq_store_has_any_within (&self->context->level->symbols, uq_rect_of_cell (cell)))
        g_array_set_size (marks->segments, before);
    }
  uq_scene_fill (self, UQ_LAYER_DETAILS, marks,
                 style->weathering ? uq_color_mix (style->ink, style->floor, WEATHERED_FADE)
                                   : style->ink);
}
