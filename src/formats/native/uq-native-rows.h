#pragma once

#include "base/uq-json.h"
#include "model/uq-map-limits.h"

/* Reads and writes the strings of a .uqmap file that stand for many squares or many things at once.
 * A file with a JSON value for each of them would take several times as long to open. */

/* These append the text of the level's row at @y to @row. A terrain row and a wall row have a
 * letter for each square. An area row has runs of ids, such as "0*4 7 2*3". */
void uq_spell_terrain_row (const UqLevel *level, int y, GString *row);
void uq_spell_area_row (const UqLevel *level, int y, GString *row);
void uq_spell_wall_row (const UqLevel *level, int y, GString *row);

typedef struct
{
  UqLevel *level;
  UqMapSize earlier; /* of the levels before it */
} UqLevelReading;

/* Checks that @id is unused in @store, one of the level's stores, and keeps the map within its
 * limits. If not, fails at @place and returns FALSE. */
gboolean uq_read_check_id (const UqJson *place, const UqLevelReading *reading, const UqStore *store,
                           UqId id);

/* These read an element of their list into a UqLevelReading, for uq_json_read_each(). */
void uq_read_terrain_row (const UqJson *row, gpointer data);
void uq_read_area_row (const UqJson *row, gpointer data);
void uq_read_wall_row (const UqJson *row, gpointer data);

/* Stores @edge, or fails at @place if @side is outside the level or already has an edge. */
void uq_read_put_edge (const UqJson *place, UqLevel *level, UqSide side, UqEdge edge);

/* One word of an "at" string: "7:2.5,-1" for a symbol, and "2,-1" for an edge, which has no id. */
typedef struct
{
  UqId id;
  UqPosition position; /* in UQ_UNITS */
} UqSpot;

/* Appends @spot to @spots as one more word. An id of 0 is left out. */
void uq_spell_spot (GString *spots, UqSpot spot);
/* Reads the word at @cursor into @spot, and moves @cursor past it. Returns FALSE if the word is
 * malformed or out of range. */
gboolean uq_scan_spot (const char **cursor, gboolean has_id, UqSpot *spot);
