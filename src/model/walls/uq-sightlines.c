#include "model/walls/uq-sightlines.h"

#include "model/records/uq-symbol-kinds.h"
#include "model/walls/uq-walls.h"

#include <math.h>

/* How far a line may stray from the curve that it stands for, in cells: within the drawn wall. */
#define TOLERANCE 0.045

static GArray *
line_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (UqVector));
}

static GPtrArray *
lines_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
}

static UqVector
point_at (const GArray *line, guint index)
{
  return g_array_index (line, UqVector, index);
}

static UqVector
in_frame (UqVector point, UqRect frame)
{
  return (UqVector){ round ((point.x - frame.x) * 1000) / 1000,
                     round ((point.y - frame.y) * 1000) / 1000 };
}

static gboolean
is_same (UqVector a, UqVector b)
{
  return a.x == b.x && a.y == b.y;
}

/* Narrows @shares, of the way from @from to @to, to where it is between @low and @high. */
static void
clip_axis (double from, double to, double low, double high, double shares[2])
{
  if (from == to)
    {
      shares[1] = from < low || from > high ? -1 : shares[1];
      return;
    }
  shares[0] = MAX (shares[0], ((from < to ? low : high) - from) / (to - from));
  shares[1] = MIN (shares[1], ((from < to ? high : low) - from) / (to - from));
}

static void
add_clipped (GPtrArray *lines, const UqPath *path, UqRect frame)
{
  g_autoptr (UqPath) flat = uq_path_flatten (path, UQ_FLAT_ENOUGH);
  GArray *line = NULL;

  UQ_FOR_EACH_IN (UqSegment, segment, flat->segments)
    {
      double shares[2] = { 0, 1 };
      UqVector from, to;

      if (segment->verb == UQ_PATH_MOVE)
        continue;
      clip_axis (segment[-1].to.x, segment->to.x, frame.x, frame.x + frame.width, shares);
      clip_axis (segment[-1].to.y, segment->to.y, frame.y, frame.y + frame.height, shares);
      from = in_frame (uq_vector_mix (segment[-1].to, segment->to, shares[0]), frame);
      to = in_frame (uq_vector_mix (segment[-1].to, segment->to, shares[1]), frame);
      if (shares[0] >= shares[1] || is_same (from, to))
        continue;
      if (line == NULL || !is_same (point_at (line, line->len - 1), from))
        g_ptr_array_add (lines, line = g_array_append_vals (line_new (), &from, 1));
      g_array_append_val (line, to);
    }
}

static guint
hash_point (gconstpointer point)
{
  return (guint) lround (((const UqVector *) point)->x * 1000) * 8191
         + (guint) lround (((const UqVector *) point)->y * 1000);
}

static gboolean
points_equal (gconstpointer a, gconstpointer b)
{
  return is_same (*(const UqVector *) a, *(const UqVector *) b);
}

static void
reverse (GArray *line)
{
  for (guint i = 0, j = line->len - 1; i < j; i++, j--)
    {
      UqVector first = point_at (line, i);

      g_array_index (line, UqVector, i) = point_at (line, j);
      g_array_index (line, UqVector, j) = first;
    }
}

/* Adds to the end of @line whatever pieces lead on from there, and empties those. */
static void
extend (GArray *line, GHashTable *ends)
{
  for (guint i = 0; TRUE; i++)
    {
      const GPtrArray *pieces =
          g_hash_table_lookup (ends, &g_array_index (line, UqVector, line->len - 1));
      GArray *piece = i < pieces->len ? pieces->pdata[i] : NULL;

      if (piece == NULL)
        return;
      if (piece->len == 0)
        continue;
      if (!is_same (point_at (piece, 0), point_at (line, line->len - 1)))
        reverse (piece);
      g_array_append_vals (line, &g_array_index (piece, UqVector, 1), piece->len - 1);
      g_array_set_size (piece, 0);
      i = G_MAXUINT;
    }
}

static double
measure_stray (UqVector point, UqVector from, UqVector to)
{
  UqVector offset = uq_vector_off_line (point, from, to);
  return hypot (offset.x, offset.y);
}

static gboolean
can_skip (const GArray *line, guint from, guint to)
{
  for (guint i = from + 1; i < to; i++)
    {
      UqVector point = point_at (line, i);
      /* Doors and other walls meet on the grid's corners, so a bend there has to stay. */
      gboolean is_joint = point.x == floor (point.x) && point.y == floor (point.y);

      if (measure_stray (point, point_at (line, from), point_at (line, to))
          > (is_joint ? 1e-6 : TOLERANCE))
        return FALSE;
    }
  return TRUE;
}

static GArray *
simplify (const GArray *line)
{
  GArray *simple = g_array_append_vals (line_new (), line->data, 1);

  for (guint from = 0, to = 1; to < line->len; to++)
    if (to + 1 == line->len || !can_skip (line, from, to + 1))
      g_array_append_vals (simple, &g_array_index (line, UqVector, from = to), 1);
  return simple;
}

/* No line is left that ends where another does, since importers put empty walls between those. */
static GPtrArray *
join (const GPtrArray *pieces)
{
  g_autoptr (GHashTable) ends =
      g_hash_table_new_full (hash_point, points_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  GPtrArray *lines = lines_new ();

  for (guint i = 0; i < 2 * pieces->len; i++)
    {
      GArray *piece = pieces->pdata[i / 2];
      UqVector end = point_at (piece, i % 2 == 0 ? 0 : piece->len - 1);

      if (!g_hash_table_contains (ends, &end))
        g_hash_table_insert (ends, g_memdup2 (&end, sizeof end), g_ptr_array_new ());
      g_ptr_array_add (g_hash_table_lookup (ends, &end), piece);
    }
  for (guint i = 0; i < pieces->len; i++)
    {
      g_autoptr (GArray) line = g_array_copy (pieces->pdata[i]);

      g_array_set_size (pieces->pdata[i], 0);
      for (int round = 0; line->len > 0 && round < 2; round++)
        {
          extend (line, ends);
          reverse (line);
        }
      if (line->len > 0)
        g_ptr_array_add (lines, simplify (line));
    }
  return lines;
}

static void
add_column (GPtrArray *columns, const UqSymbol *symbol, UqRect frame)
{
  int corners = g_str_equal (symbol->name, "column-square") ? 4 : 8;
  double reach = uq_symbol_radius (symbol) / cos (G_PI / corners);
  g_autoptr (UqPath) path = uq_path_new ();

  for (int i = 0; i <= corners; i++)
    {
      double angle = symbol->rotation * G_PI / 180 + (2 * (i % corners) + 1) * G_PI / corners;

      (i == 0 ? uq_path_move_to : uq_path_line_to) (
          path, uq_vector_add_scaled (uq_position_vector (symbol->position),
                                      (UqVector){ cos (angle), sin (angle) }, reach));
    }
  add_clipped (columns, path, frame);
}

UqSightlines
uq_sightlines_trace (const UqLevel *level, UqRect frame)
{
  g_auto (UqWalls) walls = uq_walls_trace (level, uq_rect_grow (frame, UQ_WALLS_REACH));
  g_autoptr (GPtrArray) pieces = lines_new ();
  UqSightlines self = { NULL, lines_new (), g_array_new (FALSE, FALSE, sizeof (UqDoorway)),
                        g_array_new (FALSE, FALSE, sizeof (UqLamp)) };

  add_clipped (pieces, walls.walls, frame);
  add_clipped (pieces, walls.thin_walls, frame);
  self.walls = join (pieces);
  UQ_FOR_EACH_IN (UqSide, side, walls.doors)
    if (uq_rect_contains (frame, side->cell) || uq_rect_contains (frame, uq_side_beyond (*side)))
      g_array_append_vals (
          self.doorways,
          &(UqDoorway){
              { in_frame (uq_point_vector (side->cell), frame),
                in_frame (uq_point_vector (uq_point_step (
                              side->cell, side->direction == UQ_NORTH ? UQ_EAST : UQ_SOUTH)),
                          frame) },
              uq_level_edge (level, *side) },
          1);
  UQ_FOR_EACH_SYMBOL (symbol, level)
    {
      const UqSymbolKind *kind = uq_symbol_kind (symbol->name);

      if (kind->is_column)
        add_column (self.columns, symbol, frame);
      if (kind->light > 0 && uq_rect_contains (frame, uq_position_cell (symbol->position)))
        g_array_append_vals (self.lamps,
                             &(UqLamp){ in_frame (uq_position_vector (symbol->position), frame),
                                        (double) kind->light * symbol->size / UQ_UNITS },
                             1);
    }
  return self;
}

void
uq_sightlines_clear (UqSightlines *self)
{
  g_clear_pointer (&self->walls, g_ptr_array_unref);
  g_clear_pointer (&self->columns, g_ptr_array_unref);
  g_clear_pointer (&self->doorways, g_array_unref);
  g_clear_pointer (&self->lamps, g_array_unref);
}
