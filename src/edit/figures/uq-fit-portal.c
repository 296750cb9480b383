#include "edit/figures/uq-fit-portal.h"

#include "model/figures/uq-flat.h"
#include "model/walls/uq-walls.h"

/* Lengths are in cells. */
#define WIDEST_SEAM 4.5 /* a longer one is treated as a wall */
#define NARROWEST_DOOR 0.4
#define MIDDLE_PULL 0.25 /* within this, a door goes to the middle of its stretch of wall */
#define SLIDE_STEP 0.25
#define ON_GRID 0.08
#define PROBE_DISTANCE 0.05
#define HIT_DISTANCE 0.3
#define SEATED_DISTANCE 0.35
#define NEAR_RESEAT_REACH 1.0
#define RESEAT_REACH 3.0
#define SEARCH_STEP 0.1
#define PLAIN_REACH 2

/* A door does not go round a bend whose cosine is below this. */
#define SHARPEST_BEND 0.85

typedef struct
{
  UqSeat seat;
  UqVector ends[2];
  double distance; /* from the point that was asked for */
} Candidate;

/* Whether the wall bends sharply at its point @index. */
static gboolean
is_corner (const UqPolyline *wall, guint index)
{
  UqVector in = uq_vector_towards (uq_polyline_at (wall, index - 1), uq_polyline_at (wall, index));
  UqVector out = uq_vector_towards (uq_polyline_at (wall, index), uq_polyline_at (wall, index + 1));

  return uq_vector_dot (in, out) < SHARPEST_BEND;
}

/* Returns the stretch of @line between the corners on either side of @distance along it. */
static UqPolyline *
find_stretch (const UqPolyline *line, double distance)
{
  g_autoptr (UqPolyline) wall = g_array_copy ((UqPolyline *) line);
  double length = uq_polyline_length (line);
  double from, to, walked = 0;

  /* Going round twice takes the start of a loop out of the way. */
  if (uq_polyline_is_closed (line))
    {
      UQ_FOR_EACH_IN (UqVector, point, line)
        uq_polyline_add (wall, *point);
      if (distance < length / 2)
        distance += length;
    }
  from = uq_polyline_is_closed (line) ? distance - length / 2 : 0;
  to = from + length;
  for (guint i = 1; i + 1 < wall->len; i++)
    {
      walked += uq_vector_distance (uq_polyline_at (wall, i - 1), uq_polyline_at (wall, i));
      if (!is_corner (wall, i))
        continue;
      if (walked < distance)
        from = MAX (from, walked);
      else
        to = MIN (to, walked);
    }
  return uq_polyline_part (wall, from, to);
}

/* A door slides in steps along a straight wall, so that it can be lined up with the grid. */
static double
snap_along (const UqPolyline *stretch, UqLinePlace place)
{
  double length = uq_polyline_length (stretch);
  gboolean is_upright = fabs (place.along.x * place.along.y) < PROBE_DISTANCE / 10;
  double coordinate = uq_vector_dot (place.point, place.along);

  if (fabs (place.distance - length / 2) < MIDDLE_PULL)
    return length / 2;
  if (!is_upright)
    return place.distance;
  return place.distance + round (coordinate / SLIDE_STEP) * SLIDE_STEP - coordinate;
}

static void
fit_into_wall (const UqPolyline *line, UqFitRequest request, UqLinePlace nearest,
               Candidate *candidate)
{
  g_autoptr (UqPolyline) stretch = find_stretch (line, nearest.distance);
  double length = uq_polyline_length (stretch);
  double half = MAX (MIN (request.width, length), NARROWEST_DOOR) / 2;
  double middle = snap_along (stretch, uq_polyline_nearest (stretch, request.point));
  UqVector along;

  middle = length < 2 * half ? length / 2 : CLAMP (middle, half, length - half);
  candidate->ends[0] = uq_polyline_place (stretch, middle - half).point;
  candidate->ends[1] = uq_polyline_place (stretch, middle + half).point;

  /* On a curve the chord is shorter than the wall, and the door must keep its width. */
  along = uq_vector_towards (candidate->ends[0], candidate->ends[1]);
  nearest.point = uq_vector_mix (candidate->ends[0], candidate->ends[1], 0.5);
  candidate->ends[0] = uq_vector_add_scaled (nearest.point, along, -half);
  candidate->ends[1] = uq_vector_add_scaled (nearest.point, along, half);
}

static gboolean
is_room_at (const UqGround *ground, UqVector point)
{
  const UqArea *area = uq_level_area (ground->level, uq_ground_at (ground, point).area);

  return area != NULL && area->kind == UQ_AREA_ROOM;
}

static const UqFigure *
find_passage (const UqGround *ground, UqVector point)
{
  const UqFigure *figure = uq_ground_at (ground, point).figure;

  return figure != NULL && figure->kind == UQ_FIGURE_FLOOR && uq_figure_is_band (figure) ? figure
                                                                                         : NULL;
}

/* Puts the door across @passage at the place nearest to @point where it is clear of all rooms. */
static gboolean
fit_across (const UqGround *ground, const UqFigure *passage, UqVector point, Candidate *candidate)
{
  g_autoptr (UqPolyline) course = uq_figure_course (passage);
  double start = uq_polyline_nearest (course, point).distance;
  double half = passage->width / 2.0 / UQ_UNITS;

  for (int step = 0; step * SEARCH_STEP <= 2 * half + 1; step++)
    for (int way = -1; way <= 1; way += 2)
      {
        UqLinePlace place = uq_polyline_place (course, start + way * step * SEARCH_STEP);

        if (is_room_at (ground, place.point)
            || is_room_at (ground, uq_line_place_beside (place, half - PROBE_DISTANCE))
            || is_room_at (ground, uq_line_place_beside (place, PROBE_DISTANCE - half)))
          continue;
        candidate->ends[0] = uq_line_place_beside (place, -half);
        candidate->ends[1] = uq_line_place_beside (place, half);
        return TRUE;
      }
  return FALSE;
}

/* Where a passage meets a corner of a room, the seam is bent, and no door would close it. */
static void
fit_into_seam (const UqGround *ground, const UqPolyline *seam, Candidate *candidate)
{
  UqLinePlace middle = uq_polyline_place (seam, uq_polyline_length (seam) / 2);
  UqPortal trial = { 0 };
  double bend = 0;

  candidate->ends[0] = uq_polyline_at (seam, 0);
  candidate->ends[1] = uq_polyline_last (seam);
  uq_portal_set_ends (&trial, candidate->ends[0], candidate->ends[1]);
  UQ_FOR_EACH_IN (UqVector, point, seam)
    bend = MAX (bend, uq_vector_length (
                          uq_vector_off_line (*point, candidate->ends[0], candidate->ends[1])));
  if (bend < uq_portal_depth (&trial) / 2)
    return;
  for (int side = -1; side <= 1; side += 2)
    {
      const UqFigure *passage =
          find_passage (ground, uq_line_place_beside (middle, side * PROBE_DISTANCE));

      if (passage != NULL && fit_across (ground, passage, middle.point, candidate))
        return;
    }
}

static void
consider_line (const UqGround *ground, const UqPolyline *line, UqSeat seat, UqFitRequest request,
               Candidate *best)
{
  UqLinePlace nearest;
  double distance;

  if (line->len < 2)
    return;
  if (seat == UQ_SEAT_SEAM
      && (uq_polyline_length (line) > WIDEST_SEAM || uq_polyline_is_closed (line)))
    seat = UQ_SEAT_WALL;
  if (request.wanted != UQ_SEAT_NONE && request.wanted != seat)
    return;
  nearest = uq_polyline_nearest (line, request.point);
  distance = uq_vector_distance (nearest.point, request.point);
  if (distance >= best->distance)
    return;

  *best = (Candidate){ .seat = seat, .distance = distance };
  if (seat == UQ_SEAT_SEAM)
    fit_into_seam (ground, line, best);
  else
    fit_into_wall (line, request, nearest, best);
}

static void
consider_path (const UqGround *ground, const UqPath *path, UqSeat seat, UqFitRequest request,
               Candidate *best)
{
  g_autoptr (GPtrArray) lines = uq_path_list_polylines (path);

  for (guint i = 0; i < lines->len; i++)
    consider_line (ground, lines->pdata[i], seat, request, best);
}

/* In the middle half of a passage, the door goes across it and not into its side. */
static void
consider_passage (const UqGround *ground, UqFitRequest request, Candidate *best)
{
  const UqFigure *passage = find_passage (ground, request.point);
  Candidate across = { .seat = UQ_SEAT_PASSAGE };

  if (passage == NULL || (request.wanted != UQ_SEAT_NONE && request.wanted != UQ_SEAT_PASSAGE))
    return;
  if (best->seat == UQ_SEAT_SEAM
      || (best->seat == UQ_SEAT_WALL && best->distance < passage->width / 4.0 / UQ_UNITS))
    return;
  if (fit_across (ground, passage, request.point, &across))
    *best = across;
}

static gboolean
lies_on_side (const Candidate *candidate, UqSide side)
{
  UqVector along = uq_vector_towards (candidate->ends[0], candidate->ends[1]);
  const UqPoint corners[] = { uq_side_start (side), uq_side_end (side) };

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    {
      UqVector way = uq_vector_sub (uq_point_vector (corners[i]), candidate->ends[0]);

      if (fabs (uq_vector_cross (along, way)) > 2 * ON_GRID)
        return FALSE;
    }
  return TRUE;
}

gboolean
uq_level_is_plain_near (const UqLevel *level, UqPoint cell)
{
  g_autoptr (GPtrArray) figures = uq_store_find_reaching (&level->figures, uq_rect_of_cell (cell));
  UqRect near = uq_rect_grow (uq_rect_of_cell (cell), PLAIN_REACH);

  UQ_FOR_EACH_FOUND (UqFigure, figure, figures)
    {
      gboolean makes_wall =
          uq_figure_kind_makes_floor (figure->kind) || figure->kind == UQ_FIGURE_WALL;

      if (makes_wall && !uq_rect_is_empty (uq_rect_intersect (near, uq_figure_cells (figure))))
        return FALSE;
    }
  return TRUE;
}

/* Whether the nearest edge of the grid lies in the same wall, and no figure has a part in it. */
static gboolean
suits_grid (const UqLevel *level, UqVector point, const Candidate *candidate)
{
  g_autoptr (UqLevel) flat = uq_flat_new (level);
  UqSide side = uq_side_nearest (point);
  UqVector along = uq_vector_towards (candidate->ends[0], candidate->ends[1]);

  if (uq_flat_is_covered (flat, side.cell) || uq_flat_is_covered (flat, uq_side_beyond (side))
      || uq_level_stored_edge (flat, side).is_derived)
    return FALSE;
  if (fabs (along.x * along.y) < PROBE_DISTANCE / 10
      && uq_level_edge (level, side).type == UQ_EDGE_NONE)
    return uq_level_is_plain_near (level, side.cell) || lies_on_side (candidate, side);
  return lies_on_side (candidate, side);
}

static void
seat_portal (const UqGround *ground, const Candidate *candidate, UqVector point, UqPortal *portal)
{
  gboolean is_new = uq_position_equal (portal->to_hinge, (UqPosition){ 0, 0 });
  UqLinePlace middle = { uq_vector_mix (candidate->ends[0], candidate->ends[1], 0.5),
                         uq_vector_towards (candidate->ends[0], candidate->ends[1]) };
  gboolean has_room_left = is_room_at (ground, uq_line_place_beside (middle, -SEATED_DISTANCE));
  gboolean has_room_right = is_room_at (ground, uq_line_place_beside (middle, SEATED_DISTANCE));
  int hinge = !is_new && uq_vector_dot (uq_portal_along (portal), middle.along) < 0 ? 1 : 0;

  uq_portal_set_ends (portal, candidate->ends[hinge], candidate->ends[1 - hinge]);
  if (!is_new)
    return;
  if (has_room_left != has_room_right)
    portal->swings_left = has_room_left;
  else
    portal->swings_left = uq_vector_cross (middle.along, uq_vector_sub (point, middle.point)) < 0;
}

static UqGround *
look_round (const UqLevel *level, UqVector point, double reach)
{
  return uq_ground_new_for_core (level,
                                 uq_rect_grow (uq_rect_of_cell (uq_vector_cell (point)),
                                               (int) (reach + WIDEST_SEAM) + UQ_WALLS_REACH));
}

static Candidate
find_candidate (const UqGround *ground, UqFitRequest request)
{
  g_auto (UqWalls) walls = uq_walls_trace_uncut (ground);
  Candidate best = { .seat = UQ_SEAT_NONE, .distance = request.reach };

  consider_path (ground, walls.seams, UQ_SEAT_SEAM, request, &best);
  consider_path (ground, walls.thin_walls, UQ_SEAT_WALL, request, &best);
  consider_path (ground, walls.built_walls, UQ_SEAT_WALL, request, &best);
  consider_path (ground, walls.walls, UQ_SEAT_WALL, request, &best);
  for (guint i = 0; i < ground->figures->len; i++)
    {
      const UqFigure *figure = ground->figures->pdata[i];

      if (uq_figure_kind_is_line (figure->kind) && figure->kind != UQ_FIGURE_WALL
          && uq_figure_kind_blocks_walking (figure->kind))
        consider_line (ground, ground->lines->pdata[i], UQ_SEAT_WALL, request, &best);
    }
  consider_passage (ground, request, &best);
  return best;
}

UqSeat
uq_portal_fit (const UqLevel *level, UqFitRequest request, UqPortal *portal)
{
  g_autoptr (UqGround) ground =
      look_round (level, request.point, request.width / 2 + request.reach);
  Candidate best = find_candidate (ground, request);

  if (best.seat == UQ_SEAT_NONE)
    return UQ_SEAT_NONE;
  seat_portal (ground, &best, request.point, portal);
  return best.seat == UQ_SEAT_WALL && suits_grid (level, request.point, &best) ? UQ_SEAT_GRID
                                                                               : best.seat;
}

UqSeat
uq_portal_find_seat (const UqLevel *level, const UqPortal *portal)
{
  UqFitRequest request = { uq_position_vector (portal->position), uq_portal_width (portal),
                           SEATED_DISTANCE };
  g_autoptr (UqGround) ground = look_round (level, request.point, request.width / 2);
  Candidate best = find_candidate (ground, request);
  UqVector middle = uq_vector_mix (best.ends[0], best.ends[1], 0.5);

  return uq_vector_distance (middle, request.point) < SEATED_DISTANCE ? best.seat : UQ_SEAT_NONE;
}

/* The seat is usually close by, and a short search is much quicker. */
void
uq_portal_reseat (UqLevel *level, UqId id, UqSeat seat, UqVector point)
{
  static const double reaches[] = { NEAR_RESEAT_REACH, RESEAT_REACH };
  UqPortal portal = *uq_level_portal (level, id);

  for (guint i = 0; i < G_N_ELEMENTS (reaches) && seat != UQ_SEAT_NONE; i++)
    {
      UqFitRequest request = { point, uq_portal_width (&portal), reaches[i], seat };

      if (uq_portal_fit (level, request, &portal) == UQ_SEAT_NONE)
        continue;
      uq_store_put (&level->portals, &portal);
      return;
    }
}

UqId
uq_portal_at (const UqLevel *level, UqVector point)
{
  g_autoptr (GPtrArray) portals =
      uq_store_find_reaching (&level->portals, uq_rect_of_cell (uq_vector_cell (point)));
  UqId found = 0;

  UQ_FOR_EACH_FOUND (UqPortal, portal, portals)
    {
      UqVector offset = uq_vector_sub (point, uq_position_vector (portal->position));
      UqVector along = uq_portal_along (portal);

      if (fabs (uq_vector_dot (offset, along)) <= uq_portal_width (portal) / 2
          && fabs (uq_vector_cross (offset, along)) < HIT_DISTANCE)
        found = portal->id;
    }
  return found;
}

static gboolean
borders_area (const UqGround *ground, UqLinePlace place, UqId area)
{
  return uq_ground_at (ground, uq_line_place_beside (place, PROBE_DISTANCE)).area == area
         || uq_ground_at (ground, uq_line_place_beside (place, -PROBE_DISTANCE)).area == area;
}

static gboolean
is_cave_at (const UqGround *ground, UqVector point)
{
  const UqArea *area = uq_level_area (ground->level, uq_ground_at (ground, point).area);

  return area != NULL && area->outline == UQ_OUTLINE_CAVE;
}

void
uq_portals_close_seams (UqLevel *level, UqId corridor, UqRect cells)
{
  g_autoptr (UqLevel) before = uq_level_copy (level);
  g_autoptr (UqGround) ground = uq_ground_new (before, uq_rect_grow (cells, UQ_WALLS_REACH));
  g_auto (UqWalls) walls = uq_walls_trace_uncut (ground);
  g_autoptr (GPtrArray) seams = uq_path_list_polylines (walls.seams);

  for (guint i = 0; i < seams->len; i++)
    {
      const UqPolyline *seam = seams->pdata[i];
      double length = uq_polyline_length (seam);
      UqLinePlace middle = uq_polyline_place (seam, length / 2);
      Candidate candidate = { .seat = UQ_SEAT_SEAM };
      UqPortal portal = { .kind = length >= 2 - ON_GRID ? UQ_DOOR_DOUBLE : UQ_DOOR_SINGLE };

      if (length < NARROWEST_DOOR || length > WIDEST_SEAM
          || !borders_area (ground, middle, corridor) || uq_portal_at (level, middle.point) != 0)
        continue;
      if (is_cave_at (ground, uq_line_place_beside (middle, PROBE_DISTANCE))
          || is_cave_at (ground, uq_line_place_beside (middle, -PROBE_DISTANCE)))
        continue;
      fit_into_seam (ground, seam, &candidate);
      seat_portal (ground, &candidate, middle.point, &portal);
      uq_store_put (&level->portals, &portal);
    }
}
