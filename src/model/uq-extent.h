#pragma once

#include "model/uq-map.h"

/* Whether a whole map is within the limits. Every reader and every edit passes through here, so a
 * map that is in the editor can be saved and opened again. */
gboolean uq_map_check_extent (const UqMap *map, GError **error);

/* @text may be NULL. */
gboolean uq_text_check_length (const char *text, GError **error);
/* For a reader that knows the sizes of its levels before it builds them. */
gboolean uq_check_cell_count (gint64 cells, GError **error);

/* Memory follows the highest id of each list, whether or not the ids below it are used, so these
 * are the sum of those. */
gint64 uq_level_count_ids (const UqLevel *level);
gint64 uq_map_count_ids (const UqMap *map);
gboolean uq_check_id_count (gint64 ids, GError **error);
