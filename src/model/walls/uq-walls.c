/* Walls of figures.
 *
 * Shapes are never merged, since that would move far corners and differ from tile to tile. Instead,
 * every outline is taken in pieces of at most a cell, and each piece is split wherever another
 * outline meets it. What is left, a "stretch", has the same ground along each of its sides. A probe
 * to the left and one to the right then say what the stretch is; see uq-stretch.c:
 *
 *          +---a---+
 *          |       |           a: floor on one side only, so it is wall
 *   +--a---+--b-+  |           b: one area on both sides, so it is nothing
 *   | passage   b  | room      c: a room and another area. It is a seam, or a thin wall if
 *   +--a---c--b-+  |              both are rooms and neither is a cave.
 *          +---a---+
 *
 * Where outlines run along each other, only the first that was added to the ground counts. That is
 * the grid's, and then the figure with the lowest id. Last, the stretches are joined into paths. */

#include "model/walls/uq-walls.h"

#include "model/walls/uq-stretch.h"

typedef struct
{
  const UqGround *ground;
  gboolean cuts_doorways;
  GArray *pieces[UQ_N_STRETCH_USES]; /* of UqPiece */
  GArray *disturbed;                 /* of UqRect */
  GArray *near;           /* of UqRowPiece: the outlines near the piece that is being traced */
  GArray *cuts;           /* of double: the shares of that piece at which it is split */
  GArray *floors, *walls; /* of Finding: what the line that is being traced has given so far */
} Tracer;

static gboolean
runs_through (const UqRowPiece *piece, UqVector point)
{
  return uq_vector_length (uq_vector_off_line (point, piece->from, piece->to)) < UQ_STRETCH_PROBE;
}

/* Whether an outline that comes before the piece @serial of @owner also runs along @stretch. A
 * figure may run along itself. */
static gboolean
is_repeat (const Tracer *tracer, const UqStretch *stretch, int owner, guint serial)
{
  UQ_FOR_EACH_IN (UqRowPiece, other, tracer->near)
    {
      gboolean comes_before =
          other->owner < owner || (other->owner == owner && other->serial < serial);

      if (comes_before && runs_through (other, stretch->middle))
        return TRUE;
    }
  return FALSE;
}

/* A piece is met at its ends by its neighbours, which splits nothing. */
static void
add_cut (const Tracer *tracer, double share)
{
  if (share > 0 && share < 1)
    g_array_append_val (tracer->cuts, share);
}

static void
cut_at_line (const Tracer *tracer, UqPiece piece, UqVector from, UqVector to)
{
  const UqVector ends[] = { from, to };
  double length = uq_vector_distance (piece.from, piece.segment.to);
  double share;

  if (uq_pieces_cross (piece.from, piece.segment.to, from, to, &share))
    add_cut (tracer, share);

  /* The other line may also just end on the piece, or run along it for a while. */
  for (guint i = 0; i < G_N_ELEMENTS (ends); i++)
    if (uq_vector_length (uq_vector_off_line (ends[i], piece.from, piece.segment.to))
        < UQ_STRETCH_PROBE)
      add_cut (tracer, uq_vector_distance (piece.from, ends[i]) / length);
}

static void
cut_at_jambs (const Tracer *tracer, UqPiece piece, const UqPortal *portal)
{
  const UqVector jambs[] = { uq_portal_hinge (portal), uq_portal_free_end (portal) };
  UqVector across = uq_vector_scale (uq_portal_swing (portal), uq_portal_depth (portal));

  if (uq_vector_distance (piece.from, uq_position_vector (portal->position))
      > uq_portal_width (portal) + 2)
    return;
  for (guint i = 0; i < G_N_ELEMENTS (jambs); i++)
    cut_at_line (tracer, piece, uq_vector_sub (jambs[i], across), uq_vector_add (jambs[i], across));
}

static int
compare_shares (gconstpointer a, gconstpointer b)
{
  double first = *(const double *) a;
  double second = *(const double *) b;

  if (first == second)
    return 0;
  return first < second ? -1 : 1;
}

static void
find_cuts (const Tracer *tracer, UqPiece piece, UqStretchSource source)
{
  g_array_set_size (tracer->near, 0);
  g_array_set_size (tracer->cuts, 0);
  uq_piece_rows_find (&tracer->ground->outlines, piece.from, piece.segment.to, tracer->near);
  UQ_FOR_EACH_IN (UqRowPiece, other, tracer->near)
    cut_at_line (tracer, piece, other->from, other->to);
  if (tracer->cuts_doorways && source != UQ_FROM_GRID_FLOOR)
    UQ_FOR_EACH_FOUND (UqPortal, portal, tracer->ground->portals)
      cut_at_jambs (tracer, piece, portal);

  /* The ground outside a wall may change at any line of the grid, from rock to grass. */
  if (source == UQ_FROM_SHAPE)
    {
      UqPoint first = uq_vector_cell (piece.from);
      UqPoint last = uq_vector_cell (piece.segment.to);
      UqVector way = uq_vector_sub (piece.segment.to, piece.from);

      if (first.x != last.x && way.x != 0)
        add_cut (tracer, (MAX (first.x, last.x) - piece.from.x) / way.x);
      if (first.y != last.y && way.y != 0)
        add_cut (tracer, (MAX (first.y, last.y) - piece.from.y) / way.y);
    }
  if (tracer->cuts->len > 1)
    g_array_sort (tracer->cuts, compare_shares);
  g_array_append_vals (tracer->cuts, &(double){ 1 }, 1);
}

/* A stretch, and what it is. Neighbours within a piece that have the same verdict are made one. */
typedef struct
{
  UqPiece piece;
  UqVerdict verdict;
} Finding;

static gboolean
verdicts_equal (UqVerdict a, UqVerdict b)
{
  return a.use == b.use && a.is_reversed == b.is_reversed;
}

static void
note (GArray *findings, UqPiece stretch, UqVerdict verdict, gboolean is_first)
{
  Finding *last = is_first ? NULL : &g_array_index (findings, Finding, findings->len - 1);

  if (last != NULL && verdicts_equal (last->verdict, verdict))
    last->piece.segment.to = stretch.segment.to;
  else
    g_array_append_vals (findings, &(Finding){ stretch, verdict }, 1);
}

/* Judges the stretches of a straight @piece, as floor and as wall. @serial is its number within its
 * line. */
static void
judge_piece (const Tracer *tracer, UqPiece piece, UqStretchSource source, guint serial)
{
  UqVector along = uq_vector_towards (piece.from, piece.segment.to);
  UqVector from = piece.from;
  gboolean is_first = TRUE;

  find_cuts (tracer, piece, source);
  UQ_FOR_EACH_IN (double, share, tracer->cuts)
    {
      UqVector to =
          *share >= 1 ? piece.segment.to : uq_vector_mix (piece.from, piece.segment.to, *share);
      UqStretch stretch;
      UqVerdict floor = { UQ_AS_NOTHING, FALSE };
      UqVerdict wall = { UQ_AS_NOTHING, FALSE };

      if (uq_vector_distance (from, to) < UQ_SHORTEST_STRETCH)
        continue;
      stretch = uq_stretch_new (tracer->ground, uq_vector_mix (from, to, 0.5), along);
      if (source == UQ_FROM_GRID_FLOOR)
        floor = uq_stretch_judge_floor (&stretch);
      else if (source != UQ_FROM_SHAPE && source != UQ_FROM_WINDOW)
        wall = uq_stretch_judge_wall (&stretch, tracer->ground, source, tracer->cuts_doorways);
      else
        {
          gboolean repeats = is_repeat (tracer, &stretch, piece.owner, serial);

          if (!repeats)
            floor = uq_stretch_judge_floor (&stretch);
          if (!repeats && source == UQ_FROM_SHAPE)
            wall = uq_stretch_judge_wall (&stretch, tracer->ground, source, tracer->cuts_doorways);
        }

      note (tracer->floors, uq_piece_between (from, to, 0), floor, is_first);
      note (tracer->walls, uq_piece_between (from, to, 0), wall, is_first);
      is_first = FALSE;
      from = to;
    }
}

static void
keep (const Tracer *tracer, UqPiece piece, UqVerdict verdict)
{
  if (verdict.is_reversed)
    piece = uq_piece_reverse (piece);
  if (verdict.use != UQ_AS_NOTHING)
    g_array_append_val (tracer->pieces[verdict.use], piece);
}

/* Keeps @findings and empties them. If they all agree, the @original that they stand for is kept in
 * their place, so that it looks the same as where no figure is near. @original may be NULL. */
static void
keep_findings (const Tracer *tracer, GArray *findings, const UqPiece *original)
{
  gboolean is_whole = original != NULL && findings->len > 0;

  UQ_FOR_EACH_IN (Finding, finding, findings)
    if (!verdicts_equal (finding->verdict, g_array_index (findings, Finding, 0).verdict))
      is_whole = FALSE;
  if (is_whole)
    keep (tracer, *original, g_array_index (findings, Finding, 0).verdict);
  else
    UQ_FOR_EACH_IN (Finding, finding, findings)
      keep (tracer, finding->piece, finding->verdict);
  g_array_set_size (findings, 0);
}

static void
trace_line (const Tracer *tracer, const UqPolyline *line, UqStretchSource source, int owner,
            const UqPiece *original)
{
  /* Only a floor that is drawn has to be closed, which takes the whole window. */
  UqRect reach = tracer->cuts_doorways ? uq_rect_grow (tracer->ground->window, UQ_WALLS_REACH)
                                       : uq_rect_grow (tracer->ground->core, 2);

  for (guint i = 1; i < line->len; i++)
    {
      UqPiece piece =
          uq_piece_between (uq_polyline_at (line, i - 1), uq_polyline_at (line, i), owner);

      if (uq_rect_contains (reach, uq_vector_cell (piece.from)))
        judge_piece (tracer, piece, source, i - 1);
    }
  keep_findings (tracer, tracer->floors, original);
  keep_findings (tracer, tracer->walls, original);
}

static gboolean
is_near_any (const GArray *boxes, UqRect cells)
{
  UQ_FOR_EACH_IN (UqRect, box, boxes)
    if (uq_rect_overlaps (*box, cells))
      return TRUE;
  return FALSE;
}

/* Returns the reach of each figure and portal that can change the grid's own lines. */
static GArray *
list_disturbed (const UqGround *ground, gboolean cuts_doorways)
{
  GArray *boxes = g_array_new (FALSE, FALSE, sizeof (UqRect));

  UQ_FOR_EACH_FOUND (UqFigure, figure, ground->figures)
    {
      UqRect reach = ground->level->figures.type->reach (figure);

      if (uq_figure_kind_makes_floor (figure->kind) || figure->kind == UQ_FIGURE_UNDERPASS)
        g_array_append_val (boxes, reach);
    }
  UQ_FOR_EACH_FOUND (UqPortal, portal, ground->portals)
    {
      UqRect reach = ground->level->portals.type->reach (portal);

      if (cuts_doorways)
        g_array_append_val (boxes, reach);
    }
  return boxes;
}

/* A piece of the grid's own lines keeps its @usual use, unless a figure or a portal is near. */
static void
trace_grid_piece (const Tracer *tracer, UqPiece piece, UqStretchSource source, UqStretchUse usual)
{
  const UqGround *ground = tracer->ground;
  UqRect cells = uq_rect_spanning (uq_vector_cell (piece.from), uq_vector_cell (piece.segment.to));

  /* A cave bulges out of the window, whose own line has to close the floor there. */
  gboolean may_leave_window =
      source == UQ_FROM_GRID_FLOOR
      && !uq_rect_equal (uq_rect_intersect (cells, uq_rect_grow (ground->window, -1)), cells);
  g_autoptr (UqPath) path = NULL;
  g_autoptr (GPtrArray) lines = NULL;
  g_autoptr (UqPolyline) line = NULL;

  if (!may_leave_window && !is_near_any (tracer->disturbed, cells))
    {
      keep (tracer, piece, (UqVerdict){ usual, FALSE });
      return;
    }
  path = uq_path_new ();
  uq_path_move_to (path, piece.from);
  uq_path_add_segment (path, &piece.segment);
  lines = uq_path_list_polylines (path);
  line = uq_polyline_subdivide (lines->pdata[0], 1);

  trace_line (tracer, line, source, UQ_OWNER_GRID, &piece);
}

static void
trace_grid_path (const Tracer *tracer, const UqPath *path, UqStretchSource source,
                 UqStretchUse usual)
{
  UQ_FOR_EACH_IN (UqSegment, segment, path->segments)
    {
      UqPiece piece;

      if (segment->verb == UQ_PATH_MOVE)
        continue;
      piece = (UqPiece){ .from = segment[-1].to, .segment = *segment };
      if (segment->verb == UQ_PATH_CLOSE)
        piece.segment.verb = UQ_PATH_LINE;
      if (uq_vector_distance (piece.from, piece.segment.to) >= UQ_SHORTEST_STRETCH)
        trace_grid_piece (tracer, piece, source, usual);
    }
}

static void
trace_figures (const Tracer *tracer)
{
  const UqGround *ground = tracer->ground;
  g_autoptr (UqPolyline) window = uq_ground_window_line (ground);

  if (tracer->cuts_doorways)
    trace_line (tracer, window, UQ_FROM_WINDOW, UQ_OWNER_WINDOW, NULL);
  for (guint i = 0; i < ground->figures->len; i++)
    {
      const UqFigure *figure = ground->figures->pdata[i];

      if (uq_figure_kind_makes_floor (figure->kind))
        trace_line (tracer, ground->lines->pdata[i], UQ_FROM_SHAPE, (int) i, NULL);
      else if (figure->kind == UQ_FIGURE_WALL)
        trace_line (tracer, ground->lines->pdata[i], UQ_FROM_LINE, (int) i, NULL);
    }
}

static UqWalls
trace_ground (const UqGround *ground, gboolean cuts_doorways)
{
  g_autoptr (GArray) near = g_array_new (FALSE, FALSE, sizeof (UqRowPiece));
  g_autoptr (GArray) cuts = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) floors = g_array_new (FALSE, FALSE, sizeof (Finding));
  g_autoptr (GArray) wall_findings = g_array_new (FALSE, FALSE, sizeof (Finding));
  g_autoptr (GArray) disturbed = list_disturbed (ground, cuts_doorways);
  Tracer tracer = { .ground = ground,
                    .cuts_doorways = cuts_doorways,
                    .disturbed = disturbed,
                    .near = near,
                    .cuts = cuts,
                    .floors = floors,
                    .walls = wall_findings };
  UqWalls walls;

  for (UqStretchUse use = 0; use < UQ_N_STRETCH_USES; use++)
    tracer.pieces[use] = g_array_new (FALSE, FALSE, sizeof (UqPiece));
  if (cuts_doorways)
    trace_grid_path (&tracer, ground->grid.floor, UQ_FROM_GRID_FLOOR, UQ_AS_FLOOR);
  trace_grid_path (&tracer, ground->grid.walls, UQ_FROM_GRID_WALL, UQ_AS_WALL);
  trace_grid_path (&tracer, ground->grid.built_walls, UQ_FROM_GRID_WALL, UQ_AS_BUILT_WALL);
  trace_grid_path (&tracer, ground->grid.thin_walls, UQ_FROM_THIN_WALL, UQ_AS_THIN_WALL);
  trace_figures (&tracer);

  walls = (UqWalls){
    .floor = uq_pieces_join (tracer.pieces[UQ_AS_FLOOR]),
    .walls = uq_pieces_join (tracer.pieces[UQ_AS_WALL]),
    .built_walls = uq_pieces_join (tracer.pieces[UQ_AS_BUILT_WALL]),
    .thin_walls = uq_pieces_join (tracer.pieces[UQ_AS_THIN_WALL]),
    .mouths = uq_pieces_join (tracer.pieces[UQ_AS_MOUTH]),
    .seams = uq_pieces_join (tracer.pieces[UQ_AS_SEAM]),
    .doors = g_array_ref (ground->grid.doors),
  };
  for (UqStretchUse use = 0; use < UQ_N_STRETCH_USES; use++)
    g_array_unref (tracer.pieces[use]);
  return walls;
}

static gboolean
reaches (const UqStore *store, UqRect window)
{
  g_autoptr (GPtrArray) found = store->count > 0 ? uq_store_find_reaching (store, window) : NULL;

  return found != NULL && found->len > 0;
}

static UqWalls
trace_window (const UqLevel *level, UqRect window,
              UqGround *(*make_ground) (const UqLevel *, UqRect))
{
  g_autoptr (UqGround) ground = NULL;

  if (!reaches (&level->figures, window) && !reaches (&level->portals, window))
    return uq_grid_walls_trace (uq_level_drawn (level), window);
  ground = make_ground (level, window);
  return trace_ground (ground, TRUE);
}

UqWalls
uq_walls_trace (const UqLevel *level, UqRect window)
{
  return trace_window (level, window, uq_ground_new);
}

UqWalls
uq_walls_trace_round (const UqLevel *level, UqRect cells)
{
  return trace_window (level, uq_rect_grow (cells, UQ_WALLS_REACH), uq_ground_new_for_core);
}

UqWalls
uq_walls_trace_uncut (const UqGround *ground)
{
  return trace_ground (ground, FALSE);
}

static gboolean
is_clear_of_doorways (UqLinePlace place, gconstpointer portals)
{
  return !uq_stretch_is_in_doorway (portals, place.point, place.along);
}

GPtrArray *
uq_walls_cut_line (const UqLevel *level, const UqFigure *figure, const UqPolyline *line)
{
  g_autoptr (GPtrArray) portals =
      uq_store_find_reaching (&level->portals, uq_figure_cells (figure));

  return uq_polyline_filter (line, is_clear_of_doorways, portals);
}
