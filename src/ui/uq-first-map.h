#pragma once

#include "render/raster/uq-ready-tiles.h"

/* The map that the program starts with is generated and drawn in threads, while GTK starts. */
typedef struct
{
  UqMap *map;       /* NULL if generating failed */
  GThread *drawing; /* which returns the UqReadyTiles; may be NULL */
  int cell_size;    /* of the tiles */
} UqFirstMap;

GThread *uq_first_map_start (void);

/* Waits for the thread, and takes it over. */
UqFirstMap *uq_first_map_finish (GThread *thread);

void uq_first_map_free (UqFirstMap *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqFirstMap, uq_first_map_free)
