#include "base/geometry/uq-pieces.h"

/* Ends that are nearer than this meet, and boxes that are nearer than this touch. It is in cells.
 */
#define NEAR 1e-5

/* Starts are sorted by x plus this many times y. No common wall runs at right angles to that, so
 * few starts have nearly the same key. */
#define KEY_SLANT 0.7548

UqPiece
uq_piece_reverse (UqPiece piece)
{
  UqSegment segment = { piece.segment.verb,
                        piece.from,
                        { piece.segment.controls[1], piece.segment.controls[0] } };

  return (UqPiece){ piece.segment.to, segment, piece.owner };
}

typedef struct
{
  double key;
  int piece;
} Start;

typedef struct
{
  const UqPiece *pieces;
  GArray *starts;    /* of Start, sorted */
  int *next;         /* for each piece, the one that follows it, or -1 */
  gboolean *follows; /* for each piece, whether it follows another */
} Joining;

static double
key_of (UqVector point)
{
  return point.x + KEY_SLANT * point.y;
}

static int
compare_starts (gconstpointer a, gconstpointer b)
{
  double first = ((const Start *) a)->key;
  double second = ((const Start *) b)->key;

  if (first == second)
    return 0;
  return first < second ? -1 : 1;
}

static guint
find_first_start (const GArray *starts, double least_key)
{
  guint low = 0;
  guint high = starts->len;

  while (low < high)
    {
      guint middle = (low + high) / 2;

      if (g_array_index (starts, Start, middle).key < least_key)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

/* Returns the nearest free piece that starts at the end of the piece @index, or -1. */
static int
find_next (const Joining *joining, int index)
{
  UqVector end = joining->pieces[index].segment.to;
  double least = NEAR;
  int best = -1;

  for (guint i = find_first_start (joining->starts, key_of (end) - 2 * NEAR);
       i < joining->starts->len; i++)
    {
      Start start = g_array_index (joining->starts, Start, i);
      double distance = uq_vector_distance (joining->pieces[start.piece].from, end);

      if (start.key > key_of (end) + 2 * NEAR)
        break;
      if (start.piece != index && !joining->follows[start.piece] && distance < least)
        {
          least = distance;
          best = start.piece;
        }
    }
  return best;
}

/* Adds the pieces from @first on to @path, and marks them in @is_added. */
static void
add_chain (const Joining *joining, int first, gboolean *is_added, UqPath *path)
{
  int index = first;

  uq_path_move_to (path, joining->pieces[first].from);
  while (index >= 0 && !is_added[index])
    {
      uq_path_add_segment (path, &joining->pieces[index].segment);
      is_added[index] = TRUE;
      index = joining->next[index];
    }
  if (index == first)
    uq_path_close (path);
}

UqPath *
uq_pieces_join (const GArray *pieces)
{
  int count = (int) pieces->len;
  g_autoptr (GArray) starts = g_array_sized_new (FALSE, FALSE, sizeof (Start), pieces->len);
  g_autofree int *next = g_new (int, count + 1);
  g_autofree gboolean *follows = g_new0 (gboolean, count + 1);
  g_autofree gboolean *is_added = g_new0 (gboolean, count + 1);
  Joining joining = { (gconstpointer) pieces->data, starts, next, follows };
  UqPath *path = uq_path_new ();

  for (int i = 0; i < count; i++)
    g_array_append_vals (starts, &(Start){ key_of (joining.pieces[i].from), i }, 1);
  g_array_sort (starts, compare_starts);
  for (int i = 0; i < count; i++)
    {
      next[i] = find_next (&joining, i);
      if (next[i] >= 0)
        follows[next[i]] = TRUE;
    }

  /* Open chains are added from their starts. All that is left after them is loops. */
  for (int i = 0; i < count; i++)
    if (!follows[i])
      add_chain (&joining, i, is_added, path);
  for (int i = 0; i < count; i++)
    if (!is_added[i])
      add_chain (&joining, i, is_added, path);
  return path;
}

enum
{
  BLOCK_SIDE = 2 /* in cells */
};

typedef struct
{
  UqRowPiece piece;
  int next; /* plus 1, or 0 */
} Entry;

/* The blocks that the box between two points touches. What is beyond the window is at its rim. */
static UqRect
find_blocks (const UqPieceRows *self, UqVector a, UqVector b, double margin)
{
  int left = (int) CLAMP ((MIN (a.x, b.x) - margin - self->window.x + 0.5) / BLOCK_SIDE, 0,
                          self->blocks.width - 1);
  int top = (int) CLAMP ((MIN (a.y, b.y) - margin - self->window.y + 0.5) / BLOCK_SIDE, 0,
                         self->blocks.height - 1);
  int right = (int) CLAMP ((MAX (a.x, b.x) + margin - self->window.x + 0.5) / BLOCK_SIDE, 0,
                           self->blocks.width - 1);
  int bottom = (int) CLAMP ((MAX (a.y, b.y) + margin - self->window.y + 0.5) / BLOCK_SIDE, 0,
                            self->blocks.height - 1);

  return (UqRect){ left, top, right - left + 1, bottom - top + 1 };
}

static void
add_to_blocks (UqPieceRows *self, UqRowPiece piece)
{
  UqRect blocks = find_blocks (self, piece.from, piece.to, NEAR);

  UQ_FOR_EACH_CELL (block, blocks)
    {
      int *first = &self->firsts[uq_rect_index (self->blocks, block)];

      g_array_append_vals (self->entries, &(Entry){ piece, *first }, 1);
      *first = (int) self->entries->len;
    }
}

UqPieceRows
uq_piece_rows_new (UqRect window)
{
  /* There is one more row than the window has, for what lies on its far edge. */
  UqPieceRows self = { .window = window, .rows = g_new (GArray *, window.height + 1) };

  self.blocks = (UqRect){ 0, 0, MAX (window.width, 0) / BLOCK_SIDE + 1,
                          MAX (window.height, 0) / BLOCK_SIDE + 1 };
  self.firsts = g_new0 (int, uq_rect_area (self.blocks));
  self.entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  for (int i = 0; i <= window.height; i++)
    self.rows[i] = g_array_new (FALSE, FALSE, sizeof (UqRowPiece));
  return self;
}

void
uq_piece_rows_clear (UqPieceRows *self)
{
  if (self->rows == NULL)
    return;
  for (int i = 0; i <= self->window.height; i++)
    g_array_unref (self->rows[i]);
  g_clear_pointer (&self->rows, g_free);
  g_free (self->firsts);
  g_array_unref (self->entries);
}

static int
row_of (const UqPieceRows *self, double y)
{
  return (int) CLAMP (floor (y) - self->window.y, 0, self->window.height);
}

/* A piece counts for a point that is level with its top, but not with its bottom. */
static void
add_to_rows (UqPieceRows *self, UqRowPiece piece)
{
  int first = row_of (self, MIN (piece.from.y, piece.to.y));
  int last = row_of (self, nextafter (MAX (piece.from.y, piece.to.y), -G_MAXDOUBLE));

  for (int row = first; row <= last; row++)
    g_array_append_val (self->rows[row], piece);
}

void
uq_piece_rows_add (UqPieceRows *self, const UqPolyline *line, int owner)
{
  UqRect reach = uq_rect_grow (self->window, 1);

  for (guint i = 1; i < line->len; i++)
    {
      UqRowPiece piece = { uq_polyline_at (line, i - 1), uq_polyline_at (line, i), owner, i - 1 };
      double top = MIN (piece.from.y, piece.to.y) - NEAR;
      double bottom = MAX (piece.from.y, piece.to.y) + NEAR;

      if (bottom < reach.y || top > reach.y + reach.height
          || MIN (piece.from.x, piece.to.x) > reach.x + reach.width)
        continue;
      add_to_blocks (self, piece);
      if (piece.from.y != piece.to.y)
        add_to_rows (self, piece);
    }
}

const GArray *
uq_piece_rows_at (const UqPieceRows *self, double y)
{
  return self->rows[row_of (self, y)];
}

void
uq_piece_rows_find (const UqPieceRows *self, UqVector a, UqVector b, GArray *found)
{
  UqVector low = { MIN (a.x, b.x) - NEAR, MIN (a.y, b.y) - NEAR };
  UqVector high = { MAX (a.x, b.x) + NEAR, MAX (a.y, b.y) + NEAR };
  UqRect blocks = find_blocks (self, a, b, 0);
  const Entry *entries = (const Entry *) (gconstpointer) self->entries->data;

  UQ_FOR_EACH_CELL (block, blocks)
    for (int i = self->firsts[uq_rect_index (self->blocks, block)]; i > 0; i = entries[i - 1].next)
      {
        const UqRowPiece *piece = &entries[i - 1].piece;

        if (MAX (piece->from.x, piece->to.x) < low.x || MIN (piece->from.x, piece->to.x) > high.x)
          continue;
        if (MAX (piece->from.y, piece->to.y) < low.y || MIN (piece->from.y, piece->to.y) > high.y)
          continue;
        g_array_append_vals (found, piece, 1);
      }
}

gboolean
uq_pieces_cross_any (const GPtrArray *lines, UqVector from, UqVector to)
{
  for (guint i = 0; i < lines->len; i++)
    {
      const UqPolyline *line = lines->pdata[i];
      double share;

      for (guint j = 1; j < line->len; j++)
        if (uq_pieces_cross (from, to, uq_polyline_at (line, j - 1), uq_polyline_at (line, j),
                             &share))
          return TRUE;
    }
  return FALSE;
}

gboolean
uq_pieces_cross_found (const GArray *found, UqVector from, UqVector to)
{
  double share;

  UQ_FOR_EACH_IN (UqRowPiece, piece, found)
    if (uq_pieces_cross (from, to, piece->from, piece->to, &share))
      return TRUE;
  return FALSE;
}
