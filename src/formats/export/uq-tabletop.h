#pragma once

#include "formats/uq-format.h"

/* Helpers that the writers for virtual tabletops share. */

enum
{
  UQ_TABLETOP_CELL_SIZE = 100 /* pixels */
};

/* Returns a copy of the source's level. In the tabletop view, the copy gets back the locks and
 * secret doors that the picture leaves out, since the tabletop itself hides them from the players.
 * Other views are copied unchanged. */
UqLevel *uq_tabletop_restore_doors (const UqExport *export, const UqExportSource *source);

static inline gboolean
uq_door_is_open_passage (UqEdge door)
{
  return door.kind == UQ_DOOR_ARCHWAY && !uq_edge_is_concealed (door);
}

/* Gives a notice, with a size that works, if the picture is too large for virtual tabletops. */
void uq_tabletop_check_size (const UqExport *export, const UqExportSource *source);

/* Appends @element to the unfinished JSON array at the end of @text, and takes ownership of it.
 * Writing one element at a time avoids holding the whole array as a tree. */
void uq_tabletop_append (GString *text, json_t *element);
