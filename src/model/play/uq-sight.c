#include "model/play/uq-sight.h"
#include "model/uq-crossing.h"
#include "model/views/uq-room-cells.h"
#include "model/walls/uq-sightlines.h"

enum
{
  /* Of a room that is this much in view, the rest is taken as seen too. */
  NEARLY_ALL_PERCENT = 80
};

/* The eye is a hair off the middle of its cell, so that no line from it to another cell's middle
 * runs exactly through a corner of the grid. */
static const UqVector eye_offset = { 0.0031, 0.0017 };

static void
add_blocker (GArray *blockers, UqVector from, UqVector to, UqRect cells)
{
  UqVector corner = { cells.x, cells.y };
  UqBlocker blocker = { uq_vector_add (corner, from), uq_vector_add (corner, to) };

  g_array_append_val (blockers, blocker);
}

static void
add_lines (GArray *blockers, const GPtrArray *lines, UqRect cells)
{
  UQ_FOR_EACH_FOUND (UqPolyline, line, lines)
    for (guint i = 1; i < line->len; i++)
      add_blocker (blockers, uq_polyline_at (line, i - 1), uq_polyline_at (line, i), cells);
}

GArray *
uq_sight_list_blockers (const UqLevel *level, UqRect cells)
{
  g_auto (UqSightlines) lines = uq_sightlines_trace (level, cells);
  GArray *blockers = g_array_new (FALSE, FALSE, sizeof (UqBlocker));

  add_lines (blockers, lines.walls, cells);
  add_lines (blockers, lines.curtains, cells);
  UQ_FOR_EACH_IN (UqDoorway, doorway, lines.doorways)
    if (!uq_can_cross_edge (UQ_CROSS_BY_SIGHT, doorway->door))
      add_blocker (blockers, doorway->ends[0], doorway->ends[1], cells);
  return blockers;
}

static UqRect
cells_in_range (const UqLevel *level, UqPoint cell)
{
  return uq_rect_intersect (uq_rect_grow (uq_rect_of_cell (cell), UQ_SIGHT_RANGE),
                            uq_rect_grow (level->bounds, 1));
}

UqPolyline *
uq_sight_find (const UqLevel *level, UqPoint cell)
{
  g_autoptr (GArray) blockers = uq_sight_list_blockers (level, cells_in_range (level, cell));

  return uq_visibility_find (blockers, uq_vector_add (uq_cell_middle (cell), eye_offset),
                             UQ_SIGHT_RANGE);
}

static gboolean
lets_sight_pass (UqSide side, gconstpointer flat)
{
  const UqArea *beyond = uq_level_area_at (flat, uq_side_beyond (side));

  return uq_can_cross (UQ_CROSS_BY_SIGHT, flat, side)
         && (beyond == NULL || beyond->reveal != UQ_REVEAL_NEVER);
}

/* A cell whose middle is hidden may still be partly in view, and fog would cover a narrow strip. */
static void
add_with_rim (const UqGraph *graph, UqPoint cell, UqCells *seen)
{
  uq_cells_add (seen, cell);
  UQ_FOR_EACH_DIRECTION (direction)
    {
      UqSide side = { cell, direction };

      if (uq_graph_node_at (graph, uq_side_beyond (side)) == uq_graph_node_at (graph, cell)
          && uq_level_edge (graph->level, side).type == UQ_EDGE_NONE)
        uq_cells_add (seen, uq_side_beyond (side));
    }
}

static void
complete_rooms (const UqGraph *graph, const int *counts, UqCells *seen)
{
  g_autofree gboolean *marks = g_new0 (gboolean, graph->n_nodes + 1);
  g_autoptr (UqCells) rooms = NULL;

  for (int i = 0; i < graph->n_nodes; i++)
    if (graph->nodes[i].is_room && 100 * counts[i] >= NEARLY_ALL_PERCENT * graph->nodes[i].cells)
      uq_room_cells_mark (graph, i, marks);
  rooms = uq_room_cells_gather (graph, marks);
  UQ_FOR_EACH_IN (UqPoint, cell, rooms->list)
    uq_cells_add (seen, *cell);
}

/* Two curved walls may leave a chink where they meet. So a cell must also be joined to the party's
 * by open sides, which no secret room is. */
void
uq_sight_add_cells (const UqGraph *graph, UqPoint cell, UqCells *seen)
{
  const UqLevel *flat = graph->level;
  g_autoptr (UqCells) joined = uq_cells_new (cells_in_range (flat, cell));
  g_autoptr (UqPolyline) view = NULL;
  g_autofree int *counts = g_new0 (int, graph->n_nodes + 1);

  if (uq_level_is_solid (flat, cell))
    return;
  view = uq_sight_find (flat, cell);
  uq_cells_flood (joined, cell, lets_sight_pass, flat, G_MAXUINT);
  UQ_FOR_EACH_IN (UqPoint, other, joined->list)
    if (uq_polyline_contains (view, uq_cell_middle (*other)))
      {
        add_with_rim (graph, *other, seen);
        counts[uq_graph_node_at (graph, *other)]++;
      }
  complete_rooms (graph, counts, seen);
}
