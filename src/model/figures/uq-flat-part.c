/* Each cell is stood for by one point. That is its middle, unless a narrow figure takes a cell
 * whose middle it misses: then it is a point of that figure. A step between two cells is the
 * straight line between their points, and its edge is whatever that line crosses. */

#include "model/figures/uq-flat-part.h"

#include "model/walls/uq-walls.h"

G_STATIC_ASSERT (UQ_N_FIGURE_KINDS <= 1 << UQ_N_DOOR_FLAGS);

/* Points are moved by this much, so that none lies on a wall between snapped corners. */
static const UqVector nudge = { 0.0013, 0.0007 };

/* Lengths are in cells. */
#define COURSE_STEP 0.2
#define DETOUR_REACH 1.0 /* from an edge to the course of a passage */
#define DETOUR_STEP 0.6
#define NEAR_JAMB 0.15     /* as a share of the door's width */
#define DOORWAY_SLACK 0.05 /* at each jamb */

/* How many cells round those that are written are worked out too. */
enum
{
  MARGIN = 3
};

typedef struct
{
  UqTerrain terrain;
  UqId area;
  UqVector point;
  gboolean is_in_figure; /* of floor */
  gboolean is_off_floor; /* a cell of a round room whose middle is outside its wall */
  gboolean is_bridged;
} State;

typedef struct
{
  const UqLevel *level;
  const UqGround *ground;
  UqRect window;
  State *states;
  GPtrArray *courses;   /* of the passages */
  UqPieceRows barriers; /* owned by their UqFigureKind */
  GArray *near;         /* of UqRowPiece; scratch space */
} Derivation;

/* Returns NULL for a cell that is outside the window or the level. */
static State *
state_at (const Derivation *self, UqPoint cell)
{
  if (!uq_rect_contains (self->window, cell) || !uq_rect_contains (self->level->bounds, cell))
    return NULL;
  return &self->states[uq_rect_index (self->window, cell)];
}

static gboolean
is_floor (const State *state)
{
  return state != NULL && uq_terrain_is_walled (state->terrain);
}

static State
look_at_middle (const Derivation *self, UqPoint cell)
{
  UqCell drawn = uq_level_cell (self->level, cell);
  State state = { .terrain = drawn.terrain,
                  .area = drawn.area,
                  .point = uq_vector_add (uq_cell_middle (cell), nudge) };
  UqGroundSpot spot = uq_ground_at (self->ground, state.point);

  if (spot.figure == NULL)
    {
      state.is_off_floor = is_floor (&state) && !spot.is_floor;
      return state;
    }
  if (!spot.is_floor && uq_terrain_is_outdoor (state.terrain))
    return state;
  state.area = spot.area;
  state.is_in_figure = spot.is_floor;
  if (!spot.is_floor)
    state.terrain = UQ_TERRAIN_SOLID;
  else if (!is_floor (&state))
    state.terrain = UQ_TERRAIN_FLOOR;
  return state;
}

/* Makes floor of @cell, if it is none yet and there is floor at @point. */
static void
take_as_floor (const Derivation *self, UqPoint cell, UqVector point)
{
  State *state = state_at (self, cell);
  UqGroundSpot spot;

  if (state == NULL || is_floor (state))
    return;
  spot = uq_ground_at (self->ground, point);
  if (spot.is_floor)
    *state = (State){ .terrain = UQ_TERRAIN_FLOOR, .area = spot.area, .point = point };
}

static void
cover_cell (State *state, UqFigureKind kind)
{
  gboolean is_outdoors;

  if (state == NULL || state->terrain == UQ_TERRAIN_SOLID)
    return;
  is_outdoors = uq_terrain_is_outdoor (state->terrain);
  if (kind == UQ_FIGURE_ROAD && is_outdoors && state->terrain != UQ_TERRAIN_POND)
    state->terrain = UQ_TERRAIN_SAND;
  else if (kind == UQ_FIGURE_WATER)
    state->terrain = is_outdoors ? UQ_TERRAIN_POND : UQ_TERRAIN_WATER;
  else if (kind == UQ_FIGURE_CHASM)
    state->terrain = UQ_TERRAIN_PIT;
  else if (kind == UQ_FIGURE_BRIDGE)
    {
      state->terrain = is_outdoors ? UQ_TERRAIN_SAND : UQ_TERRAIN_FLOOR;
      state->is_bridged = TRUE;
    }
}

/* Gives an open figure every cell along its course, each of which shares an edge with the last. */
static void
follow_course (const Derivation *self, const UqFigure *figure)
{
  g_autoptr (UqPolyline) course = uq_figure_course (figure);
  g_autoptr (UqPolyline) steps = uq_polyline_subdivide (course, COURSE_STEP);
  UqPoint last = uq_vector_cell (uq_vector_add (uq_polyline_at (steps, 0), nudge));

  UQ_FOR_EACH_IN (UqVector, step, steps)
    {
      UqVector point = uq_vector_add (*step, nudge);
      UqPoint cell = uq_vector_cell (point);
      const UqPoint taken[] = { { cell.x, last.y }, cell };

      for (guint i = 0; i < G_N_ELEMENTS (taken); i++)
        if (figure->kind == UQ_FIGURE_FLOOR)
          take_as_floor (self, taken[i], point);
        else
          cover_cell (state_at (self, taken[i]), figure->kind);
      last = cell;
    }
}

/* Joins two cells of a figure that touch only at the top left corner of @cell, if there is floor at
 * that corner. */
static void
join_diagonals (const Derivation *self, UqPoint cell)
{
  for (int west = 0; west <= 1; west++)
    {
      const State *upper = state_at (self, (UqPoint){ cell.x - west, cell.y - 1 });
      const State *lower = state_at (self, (UqPoint){ cell.x - 1 + west, cell.y });
      UqPoint between = { cell.x - west, cell.y };

      if (!is_floor (upper) || !is_floor (lower))
        continue;
      /* Cells of the grid count too, where a figure of rock has cut off the way between them. */
      if ((!upper->is_in_figure || !lower->is_in_figure)
          && uq_level_is_solid (self->level, between))
        continue;
      if (!is_floor (state_at (self, (UqPoint){ cell.x - 1 + west, cell.y - 1 })))
        take_as_floor (self, between, uq_vector_add (uq_point_vector (cell), nudge));
    }
}

/* Rock may leave a way that runs along a line of the grid, and misses the middles on both sides. */
static void
follow_grid_lines (const Derivation *self, UqPoint cell)
{
  const UqSide sides[] = { { cell, UQ_NORTH }, { cell, UQ_WEST } };

  if (!uq_terrain_is_walled (uq_level_terrain (self->level, cell))
      || is_floor (state_at (self, cell)))
    return;
  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      UqVector beyond = uq_vector_add (uq_cell_middle (uq_side_beyond (sides[i])), nudge);
      UqGroundSpot spot = uq_ground_at (self->ground, beyond);

      if (spot.figure != NULL && !spot.is_floor)
        take_as_floor (self, cell, uq_vector_add (uq_side_middle (sides[i]), nudge));
    }
}

static void
find_floor (const Derivation *self)
{
  UQ_FOR_EACH_CELL (cell, self->window)
    self->states[uq_rect_index (self->window, cell)] = look_at_middle (self, cell);
  UQ_FOR_EACH_FOUND (UqFigure, figure, self->ground->figures)
    if (figure->kind == UQ_FIGURE_FLOOR && uq_figure_is_band (figure))
      {
        follow_course (self, figure);
        g_ptr_array_add (self->courses, uq_figure_course (figure));
      }
  UQ_FOR_EACH_CELL (cell, self->window)
    follow_grid_lines (self, cell);
  UQ_FOR_EACH_CELL (cell, self->window)
    join_diagonals (self, cell);
}

static void
cover_floor (const Derivation *self, UqFigureKind kind)
{
  for (guint i = 0; i < self->ground->figures->len; i++)
    {
      const UqFigure *figure = self->ground->figures->pdata[i];
      UqRect cells = uq_rect_intersect (uq_figure_cells (figure), self->window);

      if (figure->kind != kind)
        continue;
      UQ_FOR_EACH_CELL (cell, cells)
        {
          State *state = state_at (self, cell);

          if (state != NULL && uq_polyline_contains (self->ground->lines->pdata[i], state->point))
            cover_cell (state, kind);
        }
      if (uq_figure_is_band (figure))
        follow_course (self, figure);
    }
}

static void
add_walls (Derivation *self, const UqPath *path)
{
  g_autoptr (GPtrArray) lines = uq_path_list_polylines (path);

  for (guint i = 0; i < lines->len; i++)
    uq_piece_rows_add (&self->barriers, lines->pdata[i], UQ_FIGURE_WALL);
}

static void
find_barriers (Derivation *self)
{
  g_auto (UqWalls) walls = uq_walls_trace_uncut (self->ground);

  add_walls (self, walls.walls);
  add_walls (self, walls.built_walls);
  add_walls (self, walls.thin_walls);
  add_walls (self, walls.mouths);
  for (guint i = 0; i < self->ground->figures->len; i++)
    {
      const UqFigure *figure = self->ground->figures->pdata[i];
      gboolean is_barrier = uq_figure_kind_blocks_walking (figure->kind)
                            || uq_figure_kind_blocks_sight (figure->kind);

      if (is_barrier && figure->kind != UQ_FIGURE_WALL)
        uq_piece_rows_add (&self->barriers, self->ground->lines->pdata[i], (int) figure->kind);
    }
}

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
crosses_door (const UqPortal *portal, double aside, const State *near, const State *far)
{
  UqVector shift = uq_vector_scale (uq_portal_swing (portal), aside);
  double share;

  return uq_pieces_cross (near->point, far->point, uq_vector_add (uq_portal_hinge (portal), shift),
                          uq_vector_add (uq_portal_free_end (portal), shift), &share);
}

static gboolean
stands_in_doorway (const UqPortal *portal, const State *state)
{
  return uq_portal_opens (portal, state->point, uq_portal_along (portal));
}

static gboolean
opens_barrier_at (const Derivation *self, const UqPortal *portal, UqVector point)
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
lies_in_seam (const Derivation *self, const UqPortal *portal)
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
passes_open_doorway (const Derivation *self, const UqPortal *portal, const State *near,
                     const State *far)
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
cross_barriers (const Derivation *self, const GArray *portals, UqSide side, const State *near,
                const State *far)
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
is_within_reach (const UqPortal *portal, const State *near, const State *far)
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
cross_straight (const Derivation *self, const GArray *portals, UqSide side, const State *near,
                const State *far)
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

static State
state_on_course (const Derivation *self, const UqPolyline *course, double distance)
{
  UqVector point = uq_vector_add (uq_polyline_place (course, distance).point, nudge);

  return (State){ .terrain = UQ_TERRAIN_FLOOR,
                  .area = uq_ground_at (self->ground, point).area,
                  .point = point };
}

static UqEdge
cross_in_legs (const Derivation *self, const GArray *portals, UqSide side, const State *stops,
               guint count)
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

/* Where a passage meets a room at a slant, every straight step may cut a corner of the rock. So a
 * step that meets a wall is tried again, along the middle of each passage beside it. */
static UqEdge
find_detour (const Derivation *self, const GArray *portals, UqSide side, const State ends[2])
{
  static const UqRect tries = { -2, -2, 5, 5 };

  UQ_FOR_EACH_FOUND (UqPolyline, course, self->courses)
    {
      UqLinePlace nearest = uq_polyline_nearest (course, uq_side_middle (side));

      if (uq_vector_distance (nearest.point, uq_side_middle (side)) > DETOUR_REACH)
        continue;
      UQ_FOR_EACH_CELL (steps, tries)
        {
          const State stops[] = {
            ends[0], state_on_course (self, course, nearest.distance + steps.x * DETOUR_STEP),
            state_on_course (self, course, nearest.distance + steps.y * DETOUR_STEP), ends[1]
          };
          UqEdge edge = cross_in_legs (self, portals, side, stops, G_N_ELEMENTS (stops));

          if (edge.type != UQ_EDGE_WALL)
            return edge;
        }
    }
  return (UqEdge){ .type = UQ_EDGE_WALL, .is_derived = TRUE };
}

static State
state_or_rock (const Derivation *self, UqPoint cell)
{
  const State *state = state_at (self, cell);

  return state != NULL ? *state : (State){ .point = uq_vector_add (uq_cell_middle (cell), nudge) };
}

static void
derive_edge (const Derivation *self, const GArray *portals, UqSide side, UqLevel *flat)
{
  State near = state_or_rock (self, side.cell);
  State far = state_or_rock (self, uq_side_beyond (side));
  UqEdgeType stored = uq_level_stored_edge (self->level, side).type;
  gboolean meets_rock = near.terrain == UQ_TERRAIN_SOLID || far.terrain == UQ_TERRAIN_SOLID;
  UqEdge edge;

  if (near.terrain == UQ_TERRAIN_SOLID && far.terrain == UQ_TERRAIN_SOLID)
    return;
  if (stored == UQ_EDGE_DOOR || near.is_off_floor || far.is_off_floor)
    return;

  edge = cross_straight (self, portals, side, &near, &far);
  if (edge.type == UQ_EDGE_WALL && !meets_rock && stored != UQ_EDGE_WALL)
    edge = find_detour (self, portals, side, (const State[]){ near, far });

  /* A wall against rock need not be stored. */
  if (edge.type == UQ_EDGE_DOOR || (edge.is_derived && !meets_rock && stored != UQ_EDGE_WALL))
    uq_level_set_edge (flat, side, edge);
}

static void
write_cells (const Derivation *self, UqRect cells, UqLevel *flat)
{
  g_autoptr (GArray) portals = g_array_new (FALSE, FALSE, sizeof (UqPortal));

  UQ_FOR_EACH_FOUND (UqPortal, portal, self->ground->portals)
    {
      UqPortal wider = widen (portal);

      g_array_append_val (portals, wider);
    }
  UQ_FOR_EACH_CELL (cell, cells)
    {
      const State *state = state_at (self, cell);
      UqCell drawn = uq_level_cell (self->level, cell);

      if (state != NULL && (state->terrain != drawn.terrain || state->area != drawn.area))
        uq_level_set_cell (flat, cell, state->terrain, state->area);
      derive_edge (self, portals, (UqSide){ cell, UQ_NORTH }, flat);
      derive_edge (self, portals, (UqSide){ cell, UQ_WEST }, flat);
    }
}

/* The part of @cells that a record of @store reaches. */
static UqRect
measure_reached (const UqStore *store, UqRect cells)
{
  g_autoptr (GPtrArray) found = uq_store_find_reaching (store, cells);
  UqRect reached = { 0 };

  UQ_FOR_EACH_FOUND (void, record, found)
    reached = uq_rect_union (reached, uq_rect_intersect (store->type->reach (record), cells));
  return reached;
}

void
uq_flat_part_derive (const UqLevel *drawn, UqRect cells, UqLevel *flat)
{
  static const UqFigureKind covers[] = { UQ_FIGURE_ROAD, UQ_FIGURE_WATER, UQ_FIGURE_CHASM,
                                         UQ_FIGURE_BRIDGE };
  UqRect reached = uq_rect_union (measure_reached (&drawn->figures, cells),
                                  measure_reached (&drawn->portals, cells));
  g_autoptr (UqGround) ground = NULL;
  Derivation self = { .level = drawn, .window = uq_rect_grow (reached, MARGIN) };

  if (uq_rect_is_empty (reached))
    return;
  ground = uq_ground_new_for_core (drawn, uq_rect_grow (self.window, UQ_WALLS_REACH));
  self.ground = ground;
  self.states = g_new0 (State, uq_rect_area (self.window));
  self.courses = uq_polylines_new ();
  self.barriers = uq_piece_rows_new (self.window);
  self.near = g_array_new (FALSE, FALSE, sizeof (UqRowPiece));

  find_floor (&self);
  for (guint i = 0; i < G_N_ELEMENTS (covers); i++)
    cover_floor (&self, covers[i]);
  find_barriers (&self);
  write_cells (&self, reached, flat);

  g_free (self.states);
  g_ptr_array_unref (self.courses);
  uq_piece_rows_clear (&self.barriers);
  g_array_unref (self.near);
}
