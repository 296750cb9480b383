#include "formats/text/uq-text-map.h"

#include "formats/uq-format.h"
#include "model/records/uq-symbol-kinds.h"

#include <glib/gi18n.h>
#include <string.h>

static char
edge_letter (const UqLevel *level, UqSide side)
{
  UqEdge edge = uq_level_edge (level, side);

  if (edge.type == UQ_EDGE_NONE)
    return ' ';
  if (edge.type == UQ_EDGE_WALL)
    return side.direction == UQ_NORTH ? '-' : '|';
  if (uq_edge_is_secret (edge))
    return 'S';
  if ((edge.flags & UQ_DOOR_LOCKED) != 0)
    return 'L';
  return edge.kind == UQ_DOOR_ARCHWAY ? '\'' : '+';
}

/* A corner carries a straight wall on. Where walls meet it is #, since + means a door. */
static char
corner_letter (const UqLevel *level, UqPoint corner)
{
  gboolean across =
      edge_letter (level, (UqSide){ corner, UQ_NORTH }) != ' '
      || edge_letter (level, (UqSide){ uq_point_step (corner, UQ_WEST), UQ_NORTH }) != ' ';
  gboolean down =
      edge_letter (level, (UqSide){ corner, UQ_WEST }) != ' '
      || edge_letter (level, (UqSide){ uq_point_step (corner, UQ_NORTH), UQ_WEST }) != ' ';

  return " -|#"[across + 2 * down];
}

GString *
uq_text_map_write (const UqLevel *level)
{
  UqRect bounds = level->bounds;
  UqRect corners = uq_rect_with_far_edges (bounds);
  gsize line = 2 * bounds.width + 2;
  GString *text = g_string_set_size (g_string_new (NULL), line * (2 * bounds.height + 1));

  UQ_FOR_EACH_CELL (cell, corners)
    {
      char *place = text->str + 2 * line * (cell.y - bounds.y) + 2 * (cell.x - bounds.x);
      gboolean is_last = cell.x == bounds.x + bounds.width;

      place[0] = corner_letter (level, cell);
      place[1] = is_last ? '\n' : edge_letter (level, (UqSide){ cell, UQ_NORTH });
      if (cell.y == bounds.y + bounds.height)
        continue;
      place[line] = edge_letter (level, (UqSide){ cell, UQ_WEST });
      place[line + 1] = is_last ? '\n' : uq_terrains[uq_level_terrain (level, cell)].letter;
    }
  UQ_FOR_EACH_SYMBOL (symbol, level)
    {
      UqPoint cell = uq_position_cell (symbol->position);
      const UqSymbolKind *kind = uq_symbol_kind (symbol->name);

      /* A mark hides the terrain, so only plain floor and what blocks the way get one. */
      if (kind->mark != 0
          && (uq_level_terrain (level, cell) == UQ_TERRAIN_FLOOR
              || (kind->blocks_walking && !uq_level_is_solid (level, cell))))
        text->str[line * (2 * (cell.y - bounds.y) + 1) + 2 * (cell.x - bounds.x) + 1] = kind->mark;
    }
  return text;
}

static gboolean
write_level (const UqExport *export, const UqExportSource *source, UqOutput *output, GError **error)
{
  g_autoptr (GString) text = uq_text_map_write (uq_map_level (source->map, source->level));

  uq_output_drain (output, text);
  return TRUE;
}

const UqFormat uq_format_text = {
  "txt",       N_ ("Text map"), ".txt", uq_text_map_recognize, uq_text_map_read,
  write_level, UQ_FORMAT_LEVEL
};
