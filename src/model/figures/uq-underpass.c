#include "model/figures/uq-underpass.h"

/* An end may lie on a line of the grid, so its cell is looked up this many cells further back. */
#define STEP_BACK 0.05

static UqSide
find_end (UqVector point, UqVector inwards)
{
  return (UqSide){ uq_vector_cell (uq_vector_add_scaled (point, inwards, -STEP_BACK)),
                   uq_vector_heading (inwards) };
}

/* A passage that runs along a line of the grid may have its cells on either side of that. */
static gboolean
move_onto_floor (const UqLevel *flat, UqId area, UqSide *end)
{
  static const UqPoint offsets[] = { { 0, 0 }, { -1, 0 }, { 0, -1 }, { 1, 0 }, { 0, 1 } };

  for (guint i = 0; i < G_N_ELEMENTS (offsets); i++)
    {
      UqPoint cell = uq_point_add (end->cell, offsets[i]);

      if (uq_level_is_solid (flat, cell) || (i > 0 && uq_level_area_id (flat, cell) != area))
        continue;
      end->cell = cell;
      return TRUE;
    }
  return FALSE;
}

GArray *
uq_underpass_list (const UqLevel *flat)
{
  GArray *underpasses = g_array_new (FALSE, FALSE, sizeof (UqUnderpass));

  UQ_FOR_EACH_FIGURE (figure, flat)
    {
      g_autoptr (UqPolyline) course = NULL;
      UqLinePlace first, last;
      UqUnderpass underpass;

      if (figure->kind != UQ_FIGURE_UNDERPASS)
        continue;
      course = uq_figure_course (figure);
      first = uq_polyline_place (course, 0);
      last = uq_polyline_place (course, G_MAXDOUBLE);
      underpass = (UqUnderpass){
        .ends = { find_end (first.point, first.along),
                  find_end (last.point, uq_vector_scale (last.along, -1)) },
        .length = MAX ((int) lround (last.distance), 1),
      };
      if (move_onto_floor (flat, figure->area, &underpass.ends[0])
          && move_onto_floor (flat, figure->area, &underpass.ends[1]))
        g_array_append_val (underpasses, underpass);
    }
  return underpasses;
}
