#pragma once

#include "edit/play/uq-game-pointer.h"
#include "edit/play/uq-game-view.h"
#include "render/raster/uq-ready-tiles.h"
#include "support/uq-support.h"

/* For tests of play. A table is a running game with its own editor, wired as a window does it. */
typedef struct
{
  UqEditor *editor;
  UqGame *game;
} UqTable;

UqTable *table_new (const UqMap *map, UqVector screen_size);
void table_free (UqTable *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqTable, table_free)

void tap (UqTable *self, double x, double y);
void slide (UqTable *self, UqVector from, UqVector to);

/* Whether the players' screen has floor at that cell. */
gboolean screen_has (const UqTable *self, int x, int y);

/* The whole of the players' screen, as its camera shows it. */
cairo_surface_t *paint_screen (const UqTable *self);

/* What the players' window draws ahead for @view, which is in pixels. @earlier may be NULL. */
UqReadyTiles *draw_reveals_ahead (const UqGame *game, UqRect view, const UqReadyTiles *earlier);
