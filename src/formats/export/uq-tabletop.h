#pragma once

#include "formats/uq-format.h"

/* What the formats for virtual tabletops share. */

enum
{
  UQ_TABLETOP_CELL_SIZE = 100
};

/* The source's level with the locks and secret doors that its picture leaves out, which the
 * tabletop keeps from the players by itself. A handout gets none. */
UqLevel *uq_tabletop_restore_doors (const UqExport *export, const UqExportSource *source);

static inline gboolean
uq_door_is_open_passage (UqEdge door)
{
  return door.kind == UQ_DOOR_ARCHWAY && !uq_edge_is_concealed (door);
}

/* Gives a notice, with a size that works, if the picture is too large for virtual tabletops. */
void uq_tabletop_check_size (const UqExport *export, const UqExportSource *source);

/* Takes over @element, and adds it to the open list in @text, so that no tree of the whole list is
 * ever built. */
void uq_tabletop_append (GString *text, json_t *element);
