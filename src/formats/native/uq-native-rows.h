#pragma once

#include "base/uq-json.h"
#include "model/uq-map-limits.h"

/* The strings of a .uqmap that stand for many squares or many things at once. A JSON value for each
 * would take several times as long to open. */

/* These append the row at @y. */
void uq_spell_terrain_row (const UqLevel *level, int y, GString *row);
void uq_spell_area_row (const UqLevel *level, int y, GString *row);
void uq_spell_wall_row (const UqLevel *level, int y, GString *row);

typedef struct
{
  UqLevel *level;
  UqMapSize earlier; /* of the levels before it */
} UqLevelReading;

/* Whether @id may be put into @store, which is the level's. Fails at @place if not. */
gboolean uq_read_check_id (const UqJson *place, const UqLevelReading *reading, const UqStore *store,
                           UqId id);

/* These read an element of their list into a UqLevelReading, for uq_json_read_each(). */
void uq_read_terrain_row (const UqJson *row, gpointer data);
void uq_read_area_row (const UqJson *row, gpointer data);
void uq_read_wall_row (const UqJson *row, gpointer data);

/* Fails at @place if @side is outside the level or taken. */
void uq_read_put_edge (const UqJson *place, UqLevel *level, UqSide side, UqEdge edge);

/* One word of an "at" string: "7:2.5,-1" for a symbol, and "2,-1" for an edge, which has no id. */
typedef struct
{
  UqId id;
  UqPosition position; /* in UQ_UNITS */
} UqSpot;

void uq_spell_spot (GString *spots, UqSpot spot);
/* Moves @cursor past the next word. FALSE if that is no spot within the limits. */
gboolean uq_scan_spot (const char **cursor, gboolean has_id, UqSpot *spot);
