#include "formats/text/uq-text-map.h"

#include "formats/uq-format.h"
#include "model/figures/uq-flat.h"
#include "model/records/uq-symbol-kinds.h"

#include <glib/gi18n.h>

static char
edge_letter (const UqLevel *level, UqSide side)
{
  UqEdge edge = uq_level_edge (level, side);

  if (edge.type == UQ_EDGE_NONE)
    return ' ';
  if (edge.type == UQ_EDGE_WALL || uq_edge_is_window (edge))
    return side.direction == UQ_NORTH ? '-' : '|';
  if (uq_edge_is_secret (edge))
    return 'S';
  if ((edge.flags & UQ_DOOR_LOCKED) != 0)
    return 'L';
  return edge.kind == UQ_DOOR_ARCHWAY ? '\'' : '+';
}

/* A corner continues a straight wall. Where walls meet it is "#", since "+" means a door. */
static char
corner_letter (const UqLevel *level, UqPoint corner)
{
  gboolean across =
      edge_letter (level, (UqSide){ corner, UQ_NORTH }) != ' '
      || edge_letter (level, (UqSide){ uq_point_step (corner, UQ_WEST), UQ_NORTH }) != ' ';
  gboolean down =
      edge_letter (level, (UqSide){ corner, UQ_WEST }) != ' '
      || edge_letter (level, (UqSide){ uq_point_step (corner, UQ_NORTH), UQ_WEST }) != ' ';

  if (across && down)
    return '#';
  if (across)
    return '-';
  return down ? '|' : ' ';
}

/* Returns where in the text the north-west corner of @cell is. A cell has four characters, on two
 * lines that are each @stride bytes long:
 *
 *     corner      north edge
 *     west edge   square
 */
static gsize
corner_offset (UqRect bounds, gsize stride, UqPoint cell)
{
  gsize column = cell.x - bounds.x;
  gsize row = cell.y - bounds.y;

  return 2 * row * stride + 2 * column;
}

/* A mark hides the terrain, so it is written only on plain floor, or for a symbol that blocks the
 * way on any terrain but rock. */
static gboolean
shows_mark (const UqLevel *level, const UqSymbolKind *kind, UqPoint cell)
{
  if (kind->mark == 0)
    return FALSE;
  if (uq_level_terrain (level, cell) == UQ_TERRAIN_FLOOR)
    return TRUE;
  return kind->blocks_walking && !uq_level_is_solid (level, cell);
}

GString *
uq_text_map_write (const UqLevel *level)
{
  UqRect bounds = level->bounds;
  UqRect corners = uq_rect_with_far_edges (bounds);
  gsize stride = 2 * bounds.width + 2; /* with the last corner and the newline */
  gsize n_lines = 2 * bounds.height + 1;
  GString *text = g_string_set_size (g_string_new (NULL), stride * n_lines);

  UQ_FOR_EACH_CELL (cell, corners)
    {
      char *place = text->str + corner_offset (bounds, stride, cell);
      gboolean is_last = cell.x == bounds.x + bounds.width;

      place[0] = corner_letter (level, cell);
      place[1] = is_last ? '\n' : edge_letter (level, (UqSide){ cell, UQ_NORTH });
      if (cell.y == bounds.y + bounds.height)
        continue;
      place[stride] = edge_letter (level, (UqSide){ cell, UQ_WEST });
      place[stride + 1] = is_last ? '\n' : uq_terrains[uq_level_terrain (level, cell)].letter;
    }
  UQ_FOR_EACH_SYMBOL (symbol, level)
    {
      UqPoint cell = uq_position_cell (symbol->position);
      const UqSymbolKind *kind = uq_symbol_kind (symbol->name);

      if (shows_mark (level, kind, cell))
        text->str[corner_offset (bounds, stride, cell) + stride + 1] = kind->mark;
    }
  return text;
}

static gboolean
write_level (const UqExport *export, const UqExportSource *source, UqOutput *output, GError **error)
{
  g_autoptr (UqLevel) flat = uq_flat_new (uq_map_level (source->map, source->level));
  g_autoptr (GString) text = uq_text_map_write (flat);

  uq_output_drain (output, text);
  return TRUE;
}

const UqFormat uq_format_text = {
  .id = "txt",
  .label = N_ ("Text map"),
  .suffix = ".txt",
  .recognize = uq_text_map_recognize,
  .read = uq_text_map_read,
  .write = write_level,
  .kind = UQ_FORMAT_LEVEL,
};
