#include "model/walls/uq-stretch.h"

static UqVector
probe_point (const UqStretch *stretch, double side)
{
  return uq_vector_add_scaled (stretch->middle, uq_vector_right (stretch->along),
                               side * UQ_STRETCH_PROBE);
}

UqStretch
uq_stretch_new (const UqGround *ground, UqVector middle, UqVector along)
{
  UqStretch stretch = { .middle = middle, .along = along };

  stretch.left = uq_ground_at (ground, probe_point (&stretch, -1));
  stretch.right = uq_ground_at (ground, probe_point (&stretch, 1));
  return stretch;
}

/* What is stored on the edge of the grid that @stretch runs along, if it runs along one. */
static UqEdgeType
find_stored_edge (const UqGround *ground, const UqStretch *stretch)
{
  UqPoint left = uq_vector_cell (probe_point (stretch, -1));
  UqPoint right = uq_vector_cell (probe_point (stretch, 1));
  gboolean is_straight = fabs (stretch->along.x * stretch->along.y) < UQ_SHORTEST_STRETCH;

  if (!is_straight || uq_point_distance (left, right) != 1)
    return UQ_EDGE_NONE;
  return uq_level_stored_edge (ground->level, (UqSide){ left, uq_point_heading (left, right) })
      .type;
}

gboolean
uq_stretch_is_in_doorway (const GPtrArray *portals, UqVector point, UqVector along)
{
  UQ_FOR_EACH_FOUND (UqPortal, portal, portals)
    if (uq_portal_opens (portal, point, along))
      return TRUE;
  return FALSE;
}

/* Whether @outside lies in an underpass that belongs to @area. */
static gboolean
is_mouth (const UqGround *ground, UqId area, UqVector outside)
{
  for (guint i = 0; i < ground->figures->len; i++)
    {
      const UqFigure *figure = ground->figures->pdata[i];

      if (figure->kind == UQ_FIGURE_UNDERPASS && figure->area == area
          && uq_polyline_contains (ground->lines->pdata[i], outside))
        return TRUE;
    }
  return FALSE;
}

/* For a stretch with floor on one side. */
static UqStretchUse
judge_rim (const UqGround *ground, const UqStretch *stretch)
{
  UqGroundSpot inside = stretch->right.is_floor ? stretch->right : stretch->left;
  UqGroundSpot outside = stretch->right.is_floor ? stretch->left : stretch->right;
  UqVector outer_point = probe_point (stretch, stretch->right.is_floor ? -1 : 1);
  const UqArea *area = uq_level_area (ground->level, inside.area);

  if (!uq_rect_contains (ground->window, uq_vector_cell (outer_point)))
    return UQ_AS_NOTHING;
  if (area != NULL && area->is_built)
    return UQ_AS_BUILT_WALL;
  if (outside.figure == NULL && uq_cell_is_outdoor (uq_vector_cell (outer_point), ground->level))
    return UQ_AS_NOTHING;
  return is_mouth (ground, inside.area, outer_point) ? UQ_AS_MOUTH : UQ_AS_WALL;
}

static gboolean
is_room (const UqArea *area)
{
  return area != NULL && area->kind == UQ_AREA_ROOM;
}

/* For a stretch with floor on both sides. */
static UqStretchUse
judge_border (const UqGround *ground, const UqStretch *stretch)
{
  const UqArea *left = uq_level_area (ground->level, stretch->left.area);
  const UqArea *right = uq_level_area (ground->level, stretch->right.area);

  if (left == right || (!is_room (left) && !is_room (right)))
    return UQ_AS_NOTHING;
  if (!is_room (left) || !is_room (right) || left->outline == UQ_OUTLINE_CAVE
      || right->outline == UQ_OUTLINE_CAVE)
    return UQ_AS_SEAM;
  return UQ_AS_THIN_WALL;
}

static gboolean
is_cut_away (UqGroundSpot spot)
{
  return !spot.is_floor && spot.figure != NULL;
}

static UqStretchUse
choose_wall (const UqGround *ground, const UqStretch *stretch, UqStretchSource source)
{
  UqEdgeType stored = find_stored_edge (ground, stretch);

  if (source == UQ_FROM_THIN_WALL)
    return is_cut_away (stretch->left) && is_cut_away (stretch->right) ? UQ_AS_NOTHING
                                                                       : UQ_AS_THIN_WALL;
  if (source == UQ_FROM_LINE)
    return stored == UQ_EDGE_DOOR ? UQ_AS_NOTHING : UQ_AS_THIN_WALL;
  if (source == UQ_FROM_SHAPE && (stored == UQ_EDGE_DOOR || stored == UQ_EDGE_OPENING))
    return UQ_AS_NOTHING;

  if (stretch->left.is_floor != stretch->right.is_floor)
    return judge_rim (ground, stretch);
  if (!stretch->left.is_floor)
    return UQ_AS_NOTHING;
  if (stored == UQ_EDGE_WALL)
    return source == UQ_FROM_GRID_WALL ? UQ_AS_THIN_WALL : UQ_AS_NOTHING;
  return judge_border (ground, stretch);
}

UqVerdict
uq_stretch_judge_wall (const UqStretch *stretch, const UqGround *ground, UqStretchSource source,
                       gboolean cuts_doorways)
{
  UqStretchUse use = choose_wall (ground, stretch, source);
  gboolean is_rim = use == UQ_AS_WALL || use == UQ_AS_BUILT_WALL || use == UQ_AS_MOUTH;

  if (cuts_doorways && uq_stretch_is_in_doorway (ground->portals, stretch->middle, stretch->along))
    use = UQ_AS_NOTHING;
  return (UqVerdict){ use, is_rim && stretch->left.is_floor };
}

UqVerdict
uq_stretch_judge_floor (const UqStretch *stretch)
{
  if (stretch->left.is_floor == stretch->right.is_floor)
    return (UqVerdict){ UQ_AS_NOTHING, FALSE };
  return (UqVerdict){ UQ_AS_FLOOR, stretch->left.is_floor };
}
