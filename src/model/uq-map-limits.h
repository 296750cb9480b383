#pragma once

#include "model/uq-map.h"

/* Measures maps, and checks them against the limits of uq-limits.h. */

/* Whether a whole map is within the limits. Every reader and every edit passes through here, so a
 * map that is in the editor can be saved and opened again. What it shares with @earlier, which may
 * be NULL, is taken as checked. */
gboolean uq_map_limits_check (const UqMap *map, const UqMap *earlier, GError **error);

/* Checks only the number of cells, so that a reader can stop before it allocates too many. */
gboolean uq_map_limits_check_cells (gint64 cells, GError **error);

/* Checks only the images that pictures use, so that a reader can stop before it decodes more. */
gboolean uq_map_limits_check_images (const UqMap *map, GError **error);

typedef struct
{
  gint64 things; /* areas, symbols and labels */
  /* The sum of every store's last id. Memory grows with it, even if the ids below are unused. */
  gint64 ids;
  gint64 text_bytes;
} UqMapSize;

UqMapSize uq_map_size_add_level (UqMapSize self, const UqLevel *level);
UqMapSize uq_map_size_measure (const UqMap *map);
gboolean uq_map_size_check (UqMapSize self, GError **error);

/* About how many bytes of memory @map holds that @other does not hold too. */
gsize uq_map_measure_unshared (const UqMap *map, const UqMap *other);
