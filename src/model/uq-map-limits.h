#pragma once

#include "model/uq-map.h"

/* Whether a whole map is within the limits. Every reader and every edit passes through here, so a
 * map that is in the editor can be saved and opened again. What it shares with @earlier, which may
 * be NULL, is taken as checked. */
gboolean uq_map_limits_check (const UqMap *map, const UqMap *earlier, GError **error);

/* For a reader, which must stop before it has built too much. */
gboolean uq_map_limits_check_cells (gint64 cells, GError **error);

typedef struct
{
  gint64 things;
  gint64
      ids; /* the highest of each list, which memory follows whether those below are used or not */
  gint64 text_bytes;
} UqMapSize;

UqMapSize uq_map_size_add_level (UqMapSize self, const UqLevel *level);
UqMapSize uq_map_size_measure (const UqMap *map);
gboolean uq_map_size_check (UqMapSize self, GError **error);

/* About how many bytes of memory @map holds that @other does not hold too. */
gsize uq_map_measure_unshared (const UqMap *map, const UqMap *other);
