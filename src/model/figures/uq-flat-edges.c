#include "model/figures/uq-flat-edges.h"

G_STATIC_ASSERT (UQ_N_FIGURE_KINDS <= 1 << UQ_N_DOOR_FLAGS);

/* Lengths are in cells. */
#define DETOUR_REACH 1.0 /* from an edge to the course of a passage */
#define DETOUR_STEP 0.6
#define NEAR_JAMB 0.15     /* as a share of the door's width */
#define DOORWAY_SLACK 0.05 /* at each jamb */

/* A short, slanted door could lie between all steps, so it is widened until one has to cross it. */
static UqPortal
widen (const UqPortal *portal)
{
  UqVector along = uq_portal_along (portal);
  double least_width = 1 / MAX (fabs (along.x), fabs (along.y));
  double half = MAX (uq_portal_width (portal), least_width) / 2 + DOORWAY_SLACK;
  UqPortal wider = *portal;

  wider.to_hinge = uq_vector_position (uq_vector_scale (along, -half));
  return wider;
}

static gboolean
crosses_door (const UqPortal *portal, double aside, const UqFlatCell *near, const UqFlatCell *far)
{
  UqVector shift = uq_vector_scale (uq_portal_swing (portal), aside);
  double share;

  return uq_pieces_cross (near->point, far->point, uq_vector_add (uq_portal_hinge (portal), shift),
                          uq_vector_add (uq_portal_free_end (portal), shift), &share);
}

static gboolean
stands_in_doorway (const UqPortal *portal, const UqFlatCell *state)
{
  return uq_portal_opens (portal, state->point, uq_portal_along (portal));
}

static gboolean
opens_barrier_at (const UqDerivation *self, const UqPortal *portal, UqVector point)
{
  UqVector reach = { uq_portal_depth (portal), uq_portal_depth (portal) };

  g_array_set_size (self->near, 0);
  uq_piece_rows_find (&self->barriers, uq_vector_sub (point, reach), uq_vector_add (point, reach),
                      self->near);
  UQ_FOR_EACH_IN (UqRowPiece, piece, self->near)
    {
      UqVector foot = uq_vector_sub (point, uq_vector_off_line (point, piece->from, piece->to));

      if (uq_portal_opens (portal, foot, uq_vector_towards (piece->from, piece->to)))
        return TRUE;
    }
  return FALSE;
}

/* Whether two areas meet all along the doorway. */
static gboolean
lies_in_seam (const UqDerivation *self, const UqPortal *portal)
{
  static const double shares[] = { NEAR_JAMB, 0.5, 1 - NEAR_JAMB };
  UqVector aside = uq_vector_scale (uq_portal_swing (portal), uq_portal_depth (portal));
  const UqPortal *drawn = uq_level_portal (self->level, portal->id);

  for (guint i = 0; i < G_N_ELEMENTS (shares); i++)
    {
      UqVector foot =
          uq_vector_mix (uq_portal_hinge (drawn), uq_portal_free_end (drawn), shares[i]);
      UqGroundSpot before = uq_ground_at (self->ground, uq_vector_add (foot, aside));
      UqGroundSpot behind = uq_ground_at (self->ground, uq_vector_sub (foot, aside));

      if (before.area == behind.area)
        return FALSE;
    }
  return TRUE;
}

/* Whether a step that crosses no wall still passes @portal. Where two areas meet in the doorway,
 * the door is the step between them, since their border may curve away from the door's own line. */
static gboolean
passes_open_doorway (const UqDerivation *self, const UqPortal *portal, const UqFlatCell *near,
                     const UqFlatCell *far)
{
  UqVector middle = uq_vector_mix (near->point, far->point, 0.5);
  UqVector foot = uq_vector_sub (
      middle, uq_vector_off_line (middle, uq_portal_hinge (portal), uq_portal_free_end (portal)));
  double depth = uq_portal_depth (portal);
  gboolean crosses = crosses_door (portal, 0, near, far);

  if (near->area == far->area)
    return crosses && !lies_in_seam (self, portal) && !opens_barrier_at (self, portal, foot);
  if (crosses || crosses_door (portal, depth, near, far)
      || crosses_door (portal, -depth, near, far))
    return TRUE;
  return stands_in_doorway (portal, near) || stands_in_doorway (portal, far);
}

static UqEdge
door_edge (const UqPortal *portal, UqSide side)
{
  UqEdge edge = uq_portal_edge (portal, side);

  edge.is_derived = TRUE;
  return edge;
}

static const UqPortal *
find_opening (const GArray *portals, UqVector point, UqVector along)
{
  UQ_FOR_EACH_IN (UqPortal, portal, portals)
    if (uq_portal_opens (portal, point, along))
      return portal;
  return NULL;
}

/* Of two things on one step, the higher counts. */
static int
rank_of (UqEdge edge)
{
  if (edge.type == UQ_EDGE_WALL)
    return 4;
  if (edge.type == UQ_EDGE_DOOR)
    return 3;
  if (!edge.is_derived)
    return 0;
  return uq_figure_kind_blocks_walking (edge.flags) ? 2 : 1;
}

static UqEdge
cross_barriers (const UqDerivation *self, const GArray *portals, UqSide side,
                const UqFlatCell *near, const UqFlatCell *far)
{
  UqEdge result = UQ_NO_EDGE;

  g_array_set_size (self->near, 0);
  uq_piece_rows_find (&self->barriers, near->point, far->point, self->near);
  UQ_FOR_EACH_IN (UqRowPiece, piece, self->near)
    {
      UqEdge edge = { .type = UQ_EDGE_NONE, .flags = piece->owner, .is_derived = TRUE };
      const UqPortal *portal;
      double share;

      if (!uq_pieces_cross (near->point, far->point, piece->from, piece->to, &share))
        continue;
      portal = find_opening (portals, uq_vector_mix (near->point, far->point, share),
                             uq_vector_towards (piece->from, piece->to));
      if (portal != NULL)
        edge = door_edge (portal, side);
      else if (piece->owner == UQ_FIGURE_WALL)
        edge = (UqEdge){ .type = UQ_EDGE_WALL, .is_derived = TRUE };
      else if (near->is_bridged && far->is_bridged)
        continue;
      if (rank_of (edge) > rank_of (result))
        result = edge;
    }
  return result;
}

/* A quick test that rules out most portals for a step. */
static gboolean
is_within_reach (const UqPortal *portal, const UqFlatCell *near, const UqFlatCell *far)
{
  UqVector middle = uq_position_vector (portal->position);
  double reach = (double) (ABS (portal->to_hinge.x) + ABS (portal->to_hinge.y)) / UQ_UNITS + 1;

  if (middle.x + reach < MIN (near->point.x, far->point.x)
      || middle.x - reach > MAX (near->point.x, far->point.x))
    return FALSE;
  return middle.y + reach >= MIN (near->point.y, far->point.y)
         && middle.y - reach <= MAX (near->point.y, far->point.y);
}

static UqEdge
cross_straight (const UqDerivation *self, const GArray *portals, UqSide side,
                const UqFlatCell *near, const UqFlatCell *far)
{
  UqEdge edge = cross_barriers (self, portals, side, near, far);

  if (edge.type != UQ_EDGE_NONE || near->terrain == UQ_TERRAIN_SOLID
      || far->terrain == UQ_TERRAIN_SOLID)
    return edge;
  UQ_FOR_EACH_IN (UqPortal, portal, portals)
    if (is_within_reach (portal, near, far) && passes_open_doorway (self, portal, near, far))
      edge = door_edge (portal, side);
  return edge;
}

static UqFlatCell
state_of_floor (const UqDerivation *self, UqVector point)
{
  return (UqFlatCell){ .terrain = UQ_TERRAIN_FLOOR,
                       .area = uq_ground_at (self->ground, point).area,
                       .point = point };
}

static UqFlatCell
state_on_course (const UqDerivation *self, const UqPolyline *course, double distance)
{
  return state_of_floor (
      self, uq_vector_add (uq_polyline_place (course, distance).point, UQ_GROUND_NUDGE));
}

static UqEdge
cross_in_legs (const UqDerivation *self, const GArray *portals, UqSide side,
               const UqFlatCell *stops, guint count)
{
  UqEdge result = UQ_NO_EDGE;

  for (guint i = 1; i < count && result.type != UQ_EDGE_WALL; i++)
    {
      UqEdge edge = cross_straight (self, portals, side, &stops[i - 1], &stops[i]);

      if (rank_of (edge) > rank_of (result))
        result = edge;
    }
  return result;
}

static UqEdge
cross_past_rock (const UqDerivation *self, const GArray *portals, UqSide side,
                 const UqFlatCell ends[2])
{
  UqRect cells = uq_rect_spanning (side.cell, uq_side_beyond (side));
  g_autoptr (UqPolyline) way = NULL;
  g_autofree UqFlatCell *stops = NULL;

  if (uq_derivation_has_rock_figure (self, cells))
    way = uq_derivation_find_way (self, cells, &ends[0], &ends[1]);
  if (way == NULL)
    return (UqEdge){ .type = UQ_EDGE_WALL, .is_derived = TRUE };
  stops = g_new (UqFlatCell, way->len);
  for (guint i = 0; i < way->len; i++)
    stops[i] = state_of_floor (self, uq_polyline_at (way, i));
  return cross_in_legs (self, portals, side, stops, way->len);
}

/* Where a passage meets a room at a slant, every straight step may cut a corner of the rock. So a
 * step that meets a wall is tried again, along the middle of each passage beside it. */
static UqEdge
find_detour (const UqDerivation *self, const GArray *portals, UqSide side, const UqFlatCell ends[2])
{
  static const UqRect tries = { -2, -2, 5, 5 };

  UQ_FOR_EACH_FOUND (UqPolyline, course, self->courses)
    {
      UqLinePlace nearest = uq_polyline_nearest (course, uq_side_middle (side));

      if (uq_vector_distance (nearest.point, uq_side_middle (side)) > DETOUR_REACH)
        continue;
      UQ_FOR_EACH_CELL (steps, tries)
        {
          const UqFlatCell stops[] = {
            ends[0], state_on_course (self, course, nearest.distance + steps.x * DETOUR_STEP),
            state_on_course (self, course, nearest.distance + steps.y * DETOUR_STEP), ends[1]
          };
          UqEdge edge = cross_in_legs (self, portals, side, stops, G_N_ELEMENTS (stops));

          if (edge.type != UQ_EDGE_WALL)
            return edge;
        }
    }
  return cross_past_rock (self, portals, side, ends);
}

static UqFlatCell
state_or_rock (const UqDerivation *self, UqPoint cell)
{
  const UqFlatCell *state = uq_derivation_cell (self, cell);

  return state != NULL
             ? *state
             : (UqFlatCell){ .point = uq_vector_add (uq_cell_middle (cell), UQ_GROUND_NUDGE) };
}

static void
derive_edge (const UqDerivation *self, const GArray *portals, UqSide side, UqLevel *flat)
{
  UqFlatCell near = state_or_rock (self, side.cell);
  UqFlatCell far = state_or_rock (self, uq_side_beyond (side));
  UqEdgeType stored = uq_level_stored_edge (self->level, side).type;
  gboolean meets_rock = near.terrain == UQ_TERRAIN_SOLID || far.terrain == UQ_TERRAIN_SOLID;
  UqEdge edge;

  if (near.terrain == UQ_TERRAIN_SOLID && far.terrain == UQ_TERRAIN_SOLID)
    return;
  if (stored == UQ_EDGE_DOOR || near.is_off_floor || far.is_off_floor)
    return;

  edge = cross_straight (self, portals, side, &near, &far);
  if (edge.type == UQ_EDGE_WALL && !meets_rock && stored != UQ_EDGE_WALL)
    edge = find_detour (self, portals, side, (const UqFlatCell[]){ near, far });

  /* A wall against rock need not be stored. */
  if (edge.type == UQ_EDGE_DOOR || (edge.is_derived && !meets_rock && stored != UQ_EDGE_WALL))
    uq_level_set_edge (flat, side, edge);
}

void
uq_flat_edges_write (const UqDerivation *self, UqRect cells, UqLevel *flat)
{
  g_autoptr (GArray) portals = g_array_new (FALSE, FALSE, sizeof (UqPortal));

  UQ_FOR_EACH_FOUND (UqPortal, portal, self->ground->portals)
    {
      UqPortal wider = widen (portal);

      g_array_append_val (portals, wider);
    }
  UQ_FOR_EACH_CELL (cell, cells)
    {
      const UqFlatCell *state = uq_derivation_cell (self, cell);
      UqCell drawn = uq_level_cell (self->level, cell);

      if (state != NULL && (state->terrain != drawn.terrain || state->area != drawn.area))
        uq_level_set_cell (flat, cell, state->terrain, state->area);
      derive_edge (self, portals, (UqSide){ cell, UQ_NORTH }, flat);
      derive_edge (self, portals, (UqSide){ cell, UQ_WEST }, flat);
    }
}
