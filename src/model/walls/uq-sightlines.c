#include "model/walls/uq-sightlines.h"

#include "model/records/uq-symbol-kinds.h"
#include "model/uq-door.h"
#include "model/walls/uq-walls.h"

#include <math.h>

/* How far a simplified line may stray from the curve that it stands for, in cells. This keeps it
 * within the thickness of the drawn wall. */
#define TOLERANCE 0.045

/* The same at a corner of the grid, where only rounding errors are allowed. */
#define GRID_CORNER_TOLERANCE 1e-6

/* A wall that ends within this many cells of a portal's end is led to it. */
#define JAMB_REACH 0.12

enum
{
  /* Coordinates are rounded to this many steps a cell, so that ends which meet compare equal. */
  STEPS_PER_CELL = 1000,
  HASH_PRIME = 8191,
  SQUARE_COLUMN_CORNERS = 4,
  ROUND_COLUMN_CORNERS = 8
};

static GArray *
line_new_at (UqVector start)
{
  GArray *line = uq_polyline_new ();

  g_array_append_val (line, start);
  return line;
}

/* Converts @point to rounded coordinates that count from the top left corner of @frame. */
static UqVector
in_frame (UqVector point, UqRect frame)
{
  return (UqVector){ round ((point.x - frame.x) * STEPS_PER_CELL) / STEPS_PER_CELL,
                     round ((point.y - frame.y) * STEPS_PER_CELL) / STEPS_PER_CELL };
}

static gboolean
is_same (UqVector a, UqVector b)
{
  return a.x == b.x && a.y == b.y;
}

/* Adds the parts of @path that lie within @frame to @lines, with curves turned to straight lines.
 */
static void
add_clipped (GPtrArray *lines, const UqPath *path, UqRect frame)
{
  g_autoptr (UqPath) flat = uq_path_flatten (path, UQ_FLAT_ENOUGH);
  GArray *line = NULL;

  UQ_FOR_EACH_IN (UqSegment, segment, flat->segments)
    {
      UqVector from, to;

      if (segment->verb == UQ_PATH_MOVE)
        continue;
      from = segment[-1].to;
      to = segment->to;
      if (!uq_segment_clip (&from, &to, frame))
        continue;
      from = in_frame (from, frame);
      to = in_frame (to, frame);
      if (is_same (from, to))
        continue;

      if (line == NULL || !is_same (uq_polyline_last (line), from))
        {
          line = line_new_at (from);
          g_ptr_array_add (lines, line);
        }
      g_array_append_val (line, to);
    }
}

static guint
hash_point (gconstpointer data)
{
  const UqVector *point = data;
  guint x = (guint) lround (point->x * STEPS_PER_CELL);
  guint y = (guint) lround (point->y * STEPS_PER_CELL);

  return x * HASH_PRIME + y;
}

static gboolean
points_equal (gconstpointer a, gconstpointer b)
{
  return is_same (*(const UqVector *) a, *(const UqVector *) b);
}

/* Records in @ends, which maps a point to the pieces that end there, that @piece ends at @end. */
static void
add_end (GHashTable *ends, UqVector end, GArray *piece)
{
  if (!g_hash_table_contains (ends, &end))
    g_hash_table_insert (ends, g_memdup2 (&end, sizeof end), g_ptr_array_new ());
  g_ptr_array_add (g_hash_table_lookup (ends, &end), piece);
}

/* A piece that ends at @end and has not been emptied yet, or NULL. */
static GArray *
find_unused_piece (GHashTable *ends, UqVector end)
{
  const GPtrArray *pieces = g_hash_table_lookup (ends, &end);

  for (guint i = 0; i < pieces->len; i++)
    {
      GArray *piece = pieces->pdata[i];

      if (piece->len > 0)
        return piece;
    }
  return NULL;
}

/* Appends to @line the pieces that lead on from its end, and empties them to mark them as used. */
static void
extend (GArray *line, GHashTable *ends)
{
  while (TRUE)
    {
      UqVector end = uq_polyline_last (line);
      GArray *piece = find_unused_piece (ends, end);

      if (piece == NULL)
        return;
      if (!is_same (uq_polyline_at (piece, 0), end))
        uq_polyline_reverse (piece);
      g_array_append_vals (line, &g_array_index (piece, UqVector, 1), piece->len - 1);
      g_array_set_size (piece, 0);
    }
}

static double
distance_from_segment (UqVector point, UqVector from, UqVector to)
{
  UqVector offset = uq_vector_off_line (point, from, to);
  return hypot (offset.x, offset.y);
}

/* Whether one straight segment can stand for the points of @line between @from and @to. */
static gboolean
can_skip (const GArray *line, guint from, guint to)
{
  for (guint i = from + 1; i < to; i++)
    {
      UqVector point = uq_polyline_at (line, i);
      /* Doors and other walls meet on the grid's corners, so a bend there has to stay. */
      gboolean is_grid_corner = point.x == floor (point.x) && point.y == floor (point.y);
      double tolerance = is_grid_corner ? GRID_CORNER_TOLERANCE : TOLERANCE;

      if (distance_from_segment (point, uq_polyline_at (line, from), uq_polyline_at (line, to))
          > tolerance)
        return FALSE;
    }
  return TRUE;
}

/* Returns a copy of @line with fewer points. Each segment is made as long as the tolerance allows.
 */
static GArray *
simplify (const GArray *line)
{
  GArray *simple = line_new_at (uq_polyline_at (line, 0));
  guint last_kept = 0;

  for (guint i = 1; i < line->len; i++)
    {
      UqVector point = uq_polyline_at (line, i);
      gboolean is_last = i + 1 == line->len;

      if (is_last || !can_skip (line, last_kept, i + 1))
        {
          g_array_append_val (simple, point);
          last_kept = i;
        }
    }
  return simple;
}

/* Joins @pieces end to end into simplified lines, and leaves the pieces empty. No two of the lines
 * end at the same point, because importers put a wall of zero length between such lines. */
static GPtrArray *
join (const GPtrArray *pieces)
{
  g_autoptr (GHashTable) ends =
      g_hash_table_new_full (hash_point, points_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  GPtrArray *lines = uq_polylines_new ();

  for (guint i = 0; i < pieces->len; i++)
    {
      GArray *piece = pieces->pdata[i];

      add_end (ends, uq_polyline_at (piece, 0), piece);
      add_end (ends, uq_polyline_last (piece), piece);
    }

  for (guint i = 0; i < pieces->len; i++)
    {
      GArray *piece = pieces->pdata[i];
      g_autoptr (GArray) line = NULL;

      if (piece->len == 0)
        continue;
      line = g_array_copy (piece);
      g_array_set_size (piece, 0);

      /* The line grows at its end, and then at its start. */
      extend (line, ends);
      uq_polyline_reverse (line);
      extend (line, ends);
      uq_polyline_reverse (line);
      g_ptr_array_add (lines, simplify (line));
    }
  return lines;
}

/* Adds a closed polygon that just encloses the column @symbol. */
static void
add_column (GPtrArray *columns, const UqSymbol *symbol, UqRect frame)
{
  gboolean is_square =
      g_str_equal (symbol->name, "column-square") || g_str_equal (symbol->name, "stone-pier");
  int corners = is_square ? SQUARE_COLUMN_CORNERS : ROUND_COLUMN_CORNERS;
  UqVector extent = uq_symbol_extent (symbol);
  double corner_radius = uq_symbol_radius (symbol) / cos (G_PI / corners);
  UqVector center = uq_position_vector (symbol->position);
  g_autoptr (UqPath) path = uq_path_new ();

  for (int i = 0; i <= corners; i++)
    {
      double angle = (2 * (i % corners) + 1) * G_PI / corners;
      UqVector outwards = { cos (angle) * extent.x, sin (angle) * extent.y };
      UqVector corner = uq_vector_add_scaled (center, uq_vector_rotate (outwards, symbol->rotation),
                                              corner_radius / MAX (extent.x, extent.y));

      if (i == 0)
        uq_path_move_to (path, corner);
      else
        uq_path_line_to (path, corner);
    }
  add_clipped (columns, path, frame);
}

/* A wide door may reach past the picture. */
static UqVector
clamp_to_frame (UqVector point, UqRect frame)
{
  point = in_frame (point, frame);
  return (UqVector){ CLAMP (point.x, 0, frame.width), CLAMP (point.y, 0, frame.height) };
}

static void
add_doorway (GArray *doorways, UqDoorway doorway, UqRect frame)
{
  doorway.ends[0] = clamp_to_frame (doorway.ends[0], frame);
  doorway.ends[1] = clamp_to_frame (doorway.ends[1], frame);
  if (!is_same (doorway.ends[0], doorway.ends[1]))
    g_array_append_val (doorways, doorway);
}

static gboolean
touches_frame (UqSide side, UqRect frame)
{
  return uq_rect_contains (frame, side.cell) || uq_rect_contains (frame, uq_side_beyond (side));
}

/* Adds the door on @side, if that is the first of its edges within the picture. */
static void
add_grid_door (GArray *doorways, const UqLevel *level, UqSide side, UqRect frame)
{
  UqSide previous = uq_door_side ((UqDoor){ .side = side }, -1);

  if (!touches_frame (side, frame))
    return;
  if (uq_door_continues (level, side) && touches_frame (previous, frame))
    return;
  add_doorway (doorways, uq_doorway_of_door (level, side), frame);
}

/* Moves the ends of @walls that are near @jamb onto it. A portal does not quite meet its wall, and
 * light would pass through the gap. */
static void
seal_jamb (GPtrArray *walls, UqVector jamb)
{
  for (guint i = 0; i < walls->len; i++)
    {
      UqPolyline *wall = walls->pdata[i];

      if (uq_vector_distance (uq_polyline_last (wall), jamb) < JAMB_REACH)
        g_array_index (wall, UqVector, wall->len - 1) = jamb;
      else if (uq_vector_distance (uq_polyline_at (wall, 0), jamb) < JAMB_REACH)
        g_array_index (wall, UqVector, 0) = jamb;
    }
}

static void
add_portals (UqSightlines *self, GPtrArray *walls, const UqLevel *level, UqRect frame)
{
  UQ_FOR_EACH_PORTAL (portal, level)
    {
      UqDoorway doorway = {
        .ends = { uq_portal_hinge (portal), uq_portal_free_end (portal) },
        .door = uq_portal_edge (portal, uq_side_nearest (uq_position_vector (portal->position))),
        .portal = portal->id,
      };

      if (!uq_rect_contains (uq_rect_grow (frame, 1), uq_position_cell (portal->position)))
        continue;
      add_doorway (self->doorways, doorway, frame);
      for (guint i = 0; i < G_N_ELEMENTS (doorway.ends); i++)
        seal_jamb (walls, clamp_to_frame (doorway.ends[i], frame));
    }
}

static GPtrArray *
trace_lines (const UqLevel *level, UqRect frame, gboolean (*blocks) (UqFigureKind))
{
  g_autoptr (GPtrArray) figures = uq_store_find_reaching (&level->figures, frame);
  g_autoptr (GPtrArray) pieces = uq_polylines_new ();
  g_autoptr (UqPath) path = uq_path_new ();

  UQ_FOR_EACH_FOUND (UqFigure, figure, figures)
    {
      g_autoptr (UqPolyline) outline = NULL;
      g_autoptr (GPtrArray) parts = NULL;

      /* A tabletop has no stairs to lead over the rim of a gallery, so that is left open. */
      if (!uq_figure_kind_is_line (figure->kind) || figure->kind == UQ_FIGURE_WALL
          || !blocks (figure->kind))
        continue;
      outline = uq_figure_outline (figure);
      parts = uq_walls_cut_line (level, figure, outline);
      for (guint i = 0; i < parts->len; i++)
        uq_path_add_polyline (path, parts->pdata[i]);
    }
  add_clipped (pieces, path, frame);
  return join (pieces);
}

static void
add_lamp (GArray *lamps, const UqSymbol *symbol, const UqSymbolKind *kind, UqRect frame)
{
  UqLamp lamp = {
    .place = in_frame (uq_position_vector (symbol->position), frame),
    .range = (double) kind->light * symbol->size / UQ_UNITS,
  };

  g_array_append_val (lamps, lamp);
}

UqSightlines
uq_sightlines_trace (const UqLevel *level, UqRect frame)
{
  g_auto (UqWalls) walls = uq_walls_trace (level, uq_rect_grow (frame, UQ_WALLS_REACH));
  g_autoptr (GPtrArray) pieces = uq_polylines_new ();
  UqSightlines self = {
    .columns = uq_polylines_new (),
    .doorways = g_array_new (FALSE, FALSE, sizeof (UqDoorway)),
    .lamps = g_array_new (FALSE, FALSE, sizeof (UqLamp)),
  };

  add_clipped (pieces, walls.walls, frame);
  add_clipped (pieces, walls.thin_walls, frame);
  add_clipped (pieces, walls.built_walls, frame);
  add_clipped (pieces, walls.mouths, frame);
  UQ_FOR_EACH_IN (UqSide, side, walls.doors)
    add_grid_door (self.doorways, level, *side, frame);
  add_portals (&self, pieces, level, frame);
  self.walls = join (pieces);
  self.barriers = trace_lines (level, frame, uq_figure_kind_blocks_walking);
  self.curtains = trace_lines (level, frame, uq_figure_kind_blocks_sight);
  UQ_FOR_EACH_SYMBOL (symbol, level)
    {
      const UqSymbolKind *kind = uq_symbol_kind (symbol->name);

      if (kind->is_column)
        add_column (self.columns, symbol, frame);
      if (kind->light > 0 && uq_rect_contains (frame, uq_position_cell (symbol->position)))
        add_lamp (self.lamps, symbol, kind, frame);
    }
  return self;
}

void
uq_sightlines_clear (UqSightlines *self)
{
  g_clear_pointer (&self->walls, g_ptr_array_unref);
  g_clear_pointer (&self->columns, g_ptr_array_unref);
  g_clear_pointer (&self->barriers, g_ptr_array_unref);
  g_clear_pointer (&self->curtains, g_ptr_array_unref);
  g_clear_pointer (&self->doorways, g_array_unref);
  g_clear_pointer (&self->lamps, g_array_unref);
}
