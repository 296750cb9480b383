#pragma once

#include "render/print/uq-pages.h"

/* A picture of square tiles in a render context's style and cell size, for a game's tile map. */

/* Where each kind starts. Walls and doors are by their sides: a bit for each UqDirection, less 1.
 */
enum
{
  UQ_TILESET_TERRAIN = 0,
  UQ_TILESET_WALL = UQ_N_TERRAINS,
  UQ_TILESET_DOOR = UQ_TILESET_WALL + 15,
  UQ_TILESET_DRAWING = UQ_TILESET_DOOR + 15,
  UQ_TILESET_COLUMNS = 10
};

static inline int
uq_tileset_rows (guint n_drawings)
{
  return (UQ_TILESET_DRAWING + (int) n_drawings + UQ_TILESET_COLUMNS - 1) / UQ_TILESET_COLUMNS;
}

/* As PNG. @drawings are names of symbols' drawings. */
gboolean uq_tileset_write (const UqRenderContext *context, const GPtrArray *drawings,
                           UqSinkFunc write, gpointer sink, GError **error);
