#pragma once

#include "render/print/uq-stream.h"
#include "render/uq-painter.h"

/* Draws the tileset of a Tiled map: a picture of square tiles in a render context's style and cell
 * size. */

/* These give the index of the first tile of each kind. Walls and doors have a tile for each
 * non-empty set of a cell's sides. A set is a mask with a bit for each UqDirection, and its tile is
 * at the first index + mask - 1. */
enum
{
  UQ_TILESET_N_SIDE_SETS = 15,

  UQ_TILESET_TERRAIN = 0,
  UQ_TILESET_WALL = UQ_N_TERRAINS,
  UQ_TILESET_DOOR = UQ_TILESET_WALL + UQ_TILESET_N_SIDE_SETS,
  UQ_TILESET_DRAWING = UQ_TILESET_DOOR + UQ_TILESET_N_SIDE_SETS,

  UQ_TILESET_COLUMNS = 10
};

static inline int
uq_tileset_rows (guint n_drawings)
{
  return (UQ_TILESET_DRAWING + (int) n_drawings + UQ_TILESET_COLUMNS - 1) / UQ_TILESET_COLUMNS;
}

/* Writes the tileset as a PNG. @drawings holds the names of the symbols' drawings that get a tile,
 * in order. */
gboolean uq_tileset_write (const UqRenderContext *context, const GPtrArray *drawings,
                           UqSinkFunc write, gpointer sink, GError **error);
