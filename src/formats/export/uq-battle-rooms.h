#pragma once

#include "formats/export/uq-export.h"

/* Chooses the rooms that get a battle map, and makes a piece of each. */

UqBattleRooms uq_battle_rooms_chosen (const UqValues *values);

/* Fails if a pack is to hold a room that no level has. */
gboolean uq_battle_rooms_check (const UqExport *export, GError **error);

/* Returns a new array with the ids of the rooms of the export's level that a pack is to hold. Only
 * fights and listed rooms count. */
GArray *uq_battle_rooms_list (const UqExport *export);

/* Returns a UqCutOut for each exported room that the audience may see, in the order of the key. If
 * @chosen (of UqId) is not NULL, other rooms are left out. */
GArray *uq_cut_outs_list (const UqExport *export, UqView view, const GArray *chosen,
                          GError **error);
