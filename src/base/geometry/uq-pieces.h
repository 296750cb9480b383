#pragma once

#include "base/geometry/uq-polyline.h"

/* Loose pieces of line, which can be searched by row or joined into a path. */

typedef struct
{
  UqVector from;
  UqSegment segment; /* a line, or a curve */
  int owner;         /* whatever the caller needs */
} UqPiece;

static inline UqPiece
uq_piece_between (UqVector from, UqVector to, int owner)
{
  return (UqPiece){ from, { .verb = UQ_PATH_LINE, .to = to }, owner };
}

UqPiece uq_piece_reverse (UqPiece piece);

/* Returns a new path in which each of @pieces (of UqPiece) goes on with one that starts at its end.
 * A part that comes back to its start is closed. */
UqPath *uq_pieces_join (const GArray *pieces);

/* Straight pieces, filed under the rows of a window that they cross, and the blocks that they
 * touch. */
typedef struct
{
  UqVector from, to;
  int owner;
  guint serial; /* its number within its line, from 0 */
} UqRowPiece;

typedef struct
{
  UqRect window;
  GArray **rows; /* of UqRowPiece, in the order in which they were added */
  UqRect blocks;
  int *firsts;     /* for each block, its last entry plus 1, or 0 */
  GArray *entries; /* each has a piece, and the entry before it in its block */
} UqPieceRows;

UqPieceRows uq_piece_rows_new (UqRect window);
void uq_piece_rows_clear (UqPieceRows *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqPieceRows, uq_piece_rows_clear)

/* Adds the pieces of @line. Those to the west of the window are kept, for counting windings. */
void uq_piece_rows_add (UqPieceRows *self, const UqPolyline *line, int owner);

/* Returns the pieces that can change a winding number in the row at @y, or the nearest row. */
const GArray *uq_piece_rows_at (const UqPieceRows *self, double y);

/* Appends to @found (of UqRowPiece) the pieces whose boxes touch the box between @a and @b. A piece
 * in several blocks may be listed several times. */
void uq_piece_rows_find (const UqPieceRows *self, UqVector a, UqVector b, GArray *found);

/* Whether the straight line between two points crosses any of @found (of UqRowPiece). */
gboolean uq_pieces_cross_found (const GArray *found, UqVector from, UqVector to);

/* Whether the straight line between two points crosses any of @lines (of UqPolyline). */
gboolean uq_pieces_cross_any (const GPtrArray *lines, UqVector from, UqVector to);
