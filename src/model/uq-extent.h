#pragma once

#include "model/uq-map.h"

/* Whether a whole map is within the limits. Every reader and every edit passes through here, so a
 * map that is in the editor can be saved and opened again. What it shares with @earlier, which may
 * be NULL, is taken as checked. */
gboolean uq_map_check_extent (const UqMap *map, const UqMap *earlier, GError **error);

/* For a reader, which must stop before it has built too much. */
gboolean uq_check_cell_count (gint64 cells, GError **error);

typedef struct
{
  gint64 things;
  gint64
      ids; /* the highest of each list, which memory follows whether those below are used or not */
  gint64 text_bytes;
} UqTally;

UqTally uq_tally_add_level (UqTally self, const UqLevel *level);
UqTally uq_map_tally (const UqMap *map);
gboolean uq_tally_check (UqTally self, GError **error);

/* About how many bytes of memory @map holds that @other does not hold too. */
gsize uq_map_measure_unshared (const UqMap *map, const UqMap *other);
