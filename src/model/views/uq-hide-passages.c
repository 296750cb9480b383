/* Cuts passages back along their courses. A passage that is cut, at hidden floor or at a secret
 * door, would end in nothing and point at the secret. So that end is drawn back to the last place
 * where the passage meets other floor. */

#include "model/views/uq-hiding.h"

#include "model/records/uq-symbol-kinds.h"

/* Lengths are in cells. */
#define SAMPLE_SPACING 0.1
#define PROBE_DISTANCE 0.05
#define SAME_END_DISTANCE 0.02
#define PAST_DOOR 0.7

/* A door lies across a passage if the sine of the angle between them is above this. */
#define LEAST_CROSSING 0.5

typedef struct
{
  const UqHiding *hiding;
  double width;
  GPtrArray *portals;
  UqGround *rest;    /* the level without this passage */
  GArray *dead_ends; /* of UqVector: where passages that were dropped began */
} Passage;

/* Whether the door at @middle, which one passes in the direction @across, ends what is shown. */
static gboolean
hides_what_follows (const Passage *passage, gboolean is_concealed, UqVector middle, UqVector across)
{
  const UqHiding *hiding = passage->hiding;

  if (is_concealed || !hiding->ends_at_doors)
    return is_concealed;
  return uq_cells_has (hiding->hidden,
                       uq_vector_cell (uq_vector_add_scaled (middle, across, PAST_DOOR)))
         || uq_cells_has (hiding->hidden,
                          uq_vector_cell (uq_vector_add_scaled (middle, across, -PAST_DOOR)));
}

static gboolean
is_at_last_door (const Passage *passage, UqLinePlace place)
{
  UqRect cells = uq_rect_grow (uq_rect_of_cell (uq_vector_cell (place.point)), 1);
  double reach = passage->width / 2 + PROBE_DISTANCE;

  UQ_FOR_EACH_FOUND (UqPortal, portal, passage->portals)
    {
      UqVector offset =
          uq_vector_off_line (place.point, uq_portal_hinge (portal), uq_portal_free_end (portal));
      gboolean is_across =
          fabs (uq_vector_cross (place.along, uq_portal_along (portal))) > LEAST_CROSSING;

      if (is_across && uq_vector_length (offset) < reach
          && hides_what_follows (passage, uq_portal_is_concealed (portal),
                                 uq_position_vector (portal->position), uq_portal_swing (portal)))
        return TRUE;
    }
  UQ_FOR_EACH_CELL (cell, cells)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqSide side = { cell, direction };
        UqEdge edge = uq_level_stored_edge (passage->hiding->before, side);
        gboolean is_across =
            fabs (uq_vector_dot (place.along, uq_direction_vector (direction))) > LEAST_CROSSING;

        if (edge.type == UQ_EDGE_DOOR && !edge.is_derived && is_across
            && uq_vector_distance (uq_side_middle (side), place.point) < reach
            && hides_what_follows (passage, uq_edge_is_concealed (edge), uq_side_middle (side),
                                   uq_direction_vector (direction)))
          return TRUE;
      }
  return FALSE;
}

static gboolean
is_shown (UqLinePlace place, gconstpointer data)
{
  const Passage *passage = data;
  UqPosition position = uq_vector_position (place.point);
  const UqCells *hidden = passage->hiding->hidden;

  if (uq_cells_has (hidden, uq_position_cell (position))
      || uq_cells_has (hidden, uq_position_cell_before (position)))
    return FALSE;
  if (passage->hiding->is_part && !passage->hiding->ends_at_doors)
    return TRUE;
  return !is_at_last_door (passage, place);
}

static double
distance_to_ends (const UqPolyline *line, UqVector point)
{
  return MIN (uq_vector_distance (uq_polyline_at (line, 0), point),
              uq_vector_distance (uq_polyline_last (line), point));
}

static gboolean
has_way_on (const UqLevel *level, UqVector point)
{
  g_autoptr (GPtrArray) symbols =
      uq_store_find_within (&level->symbols, uq_rect_of_cell (uq_vector_cell (point)));
  g_autoptr (GPtrArray) figures =
      uq_store_find_reaching (&level->figures, uq_rect_of_cell (uq_vector_cell (point)));

  UQ_FOR_EACH_FOUND (UqSymbol, symbol, symbols)
    if (uq_symbol_kind (symbol->name)->joins_levels)
      return TRUE;
  UQ_FOR_EACH_FOUND (UqFigure, figure, figures)
    {
      g_autoptr (UqPolyline) course =
          figure->kind == UQ_FIGURE_UNDERPASS ? uq_figure_course (figure) : NULL;

      if (course != NULL && distance_to_ends (course, point) < SAMPLE_SPACING)
        return TRUE;
    }
  return FALSE;
}

/* Whether the passage meets other floor at @place, or has stairs or an underpass there. */
static gboolean
is_junction (const Passage *passage, UqLinePlace place)
{
  UqVector aside =
      uq_vector_scale (uq_vector_right (place.along), passage->width / 2 + PROBE_DISTANCE);

  return uq_ground_at (passage->rest, place.point).is_floor
         || uq_ground_at (passage->rest, uq_vector_add (place.point, aside)).is_floor
         || uq_ground_at (passage->rest, uq_vector_sub (place.point, aside)).is_floor
         || has_way_on (passage->rest->level, place.point);
}

/* Returns @part without the dead end at its end, or NULL if nothing is left that leads anywhere. */
static UqPolyline *
draw_back (const Passage *passage, const UqPolyline *part)
{
  g_autoptr (GArray) places = uq_polyline_sample (part, SAMPLE_SPACING);
  int last = (int) places->len - 1;
  int first;

  /* Near the cut, the passage may still graze the room that it led into. */
  while (last >= 0 && is_junction (passage, g_array_index (places, UqLinePlace, last)))
    last--;
  while (last >= 0 && !is_junction (passage, g_array_index (places, UqLinePlace, last)))
    last--;
  first = last;
  while (first >= 0 && is_junction (passage, g_array_index (places, UqLinePlace, first)))
    first--;
  if (first < 0)
    return NULL;

  /* The passage reaches half its width past its end. */
  return uq_polyline_part (part, 0,
                           g_array_index (places, UqLinePlace, last).distance - passage->width / 2);
}

static gboolean
is_cut (const Passage *passage, const UqPolyline *course, UqVector end)
{
  if (distance_to_ends (course, end) > SAME_END_DISTANCE)
    return TRUE;
  UQ_FOR_EACH_IN (UqVector, dead_end, passage->dead_ends)
    if (uq_vector_distance (*dead_end, end) < passage->width
        && !uq_ground_at (passage->rest, end).is_floor)
      return TRUE;
  return FALSE;
}

static void
note_dead_end (const Passage *passage, UqVector point)
{
  UqRect cells = uq_rect_grow (uq_rect_of_cell (uq_vector_cell (point)), 1);

  g_array_append_val (passage->dead_ends, point);
  UQ_FOR_EACH_CELL (cell, cells)
    g_array_append_val (passage->hiding->tips, cell);
}

/* Returns @part with both ends drawn back where they were cut, or NULL. */
static UqPolyline *
trim_part (const Passage *passage, const UqPolyline *course, const UqPolyline *part)
{
  const UqVector ends[] = { uq_polyline_last (part), uq_polyline_at (part, 0) };
  UqPolyline *trimmed = g_array_copy ((UqPolyline *) part);

  for (guint i = 0; i < G_N_ELEMENTS (ends); i++)
    {
      if (!passage->hiding->is_part && is_cut (passage, course, ends[i]))
        {
          g_autoptr (UqPolyline) longer = trimmed;

          trimmed = draw_back (passage, longer);
          if (trimmed == NULL)
            {
              note_dead_end (passage, uq_polyline_at (longer, 0));
              return NULL;
            }
        }
      uq_polyline_reverse (trimmed);
    }
  return trimmed;
}

static gboolean
is_near_any (const GArray *points, UqRect cells)
{
  UQ_FOR_EACH_IN (UqVector, point, points)
    if (uq_rect_contains (cells, uq_vector_cell (*point)))
      return TRUE;
  return FALSE;
}

static gboolean
is_whole (const GPtrArray *parts, const UqPolyline *course)
{
  return parts->len == 1
         && uq_polyline_length (parts->pdata[0]) > uq_polyline_length (course) - SAME_END_DISTANCE;
}

static void
trim_passage (const UqHiding *hiding, const UqFigure *figure, GArray *dead_ends)
{
  UqRect reach = uq_rect_grow (uq_figure_cells (figure), UQ_WALLS_REACH);
  g_autoptr (UqPolyline) course = uq_figure_course (figure);
  g_autoptr (GPtrArray) portals = uq_store_find_reaching (&hiding->before->portals, reach);
  Passage passage = {
    .hiding = hiding,
    .width = (double) figure->width / UQ_UNITS,
    .portals = portals,
    .dead_ends = dead_ends,
  };
  g_autoptr (GPtrArray) parts = uq_polyline_filter (course, is_shown, &passage);
  g_autoptr (GPtrArray) trimmed = uq_polylines_new ();
  g_autoptr (UqLevel) rest = NULL;

  if (is_whole (parts, course) && !is_near_any (dead_ends, reach))
    return;
  rest = uq_level_copy (hiding->level);
  uq_store_remove (&rest->figures, figure->id);
  passage.rest = uq_ground_new (rest, reach);
  for (guint i = 0; i < parts->len; i++)
    {
      UqPolyline *part = trim_part (&passage, course, parts->pdata[i]);

      if (part != NULL)
        g_ptr_array_add (trimmed, part);
    }
  uq_ground_free (passage.rest);

  if (!is_whole (trimmed, course))
    uq_hiding_replace (hiding->level, *figure, trimmed);
}

void
uq_hide_passages (const UqHiding *self)
{
  g_autoptr (GArray) dead_ends = g_array_new (FALSE, FALSE, sizeof (UqVector));
  guint known;

  /* Dropping one passage may leave another as a dead end. */
  do
    {
      g_autoptr (UqLevel) before = uq_level_copy (self->level);

      known = dead_ends->len;
      UQ_FOR_EACH_FIGURE (figure, before)
        if (figure->kind == UQ_FIGURE_FLOOR && !figure->is_closed)
          trim_passage (self, figure, dead_ends);
    }
  while (dead_ends->len > known);
}
