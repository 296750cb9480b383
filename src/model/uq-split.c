#include "model/uq-split.h"

#include "base/uq-error.h"
#include "base/uq-limits.h"
#include "model/uq-map-limits.h"
#include "model/walls/uq-grid-walls.h"
#include "model/walls/uq-shape.h"

#include <glib/gi18n.h>

static UqRect
doubled (UqRect rect)
{
  return (UqRect){ 2 * rect.x, 2 * rect.y, 2 * rect.width, 2 * rect.height };
}

/* Puts @edge on both halves of @side, which is a north or west side of the level before the split.
 * A door keeps its place and its width in feet, so it becomes twice as many cells wide. */
static void
split_edge (UqLevel *level, UqSide side, UqEdge edge)
{
  UqDirection along = side.direction == UQ_NORTH ? UQ_EAST : UQ_SOUTH;
  UqPoint first_cell = { 2 * side.cell.x, 2 * side.cell.y };
  int hinge_half = edge.hinge == along ? 1 : 0;

  if (edge.type == UQ_EDGE_NONE)
    return;
  for (int half = 0; half < 2; half++)
    {
      UqSide half_side = { uq_point_move (first_cell, along, half), side.direction };
      UqEdge half_edge = edge;

      if (edge.type == UQ_EDGE_DOOR && half != hinge_half)
        half_edge.is_joined = TRUE;
      uq_level_set_edge (level, half_side, half_edge);
    }
}

static void
split_record (UqLevel *level, UqKindId kind, gconstpointer original)
{
  UqStore *store = &level->records[kind];
  UqPosition position = uq_record_position (store->type, original);
  UqRecordChange change = { .scale = 2, .has_floor = TRUE };

  uq_record_put_changed (kind, original, change, uq_position_add (position, position), store);
}

static void
split_records (UqLevel *level)
{
  UQ_FOR_EACH_AREA (original, level)
    {
      UqArea area = *original;

      area.frame = doubled (area.frame);
      area.number_offset.x =
          CLAMP (2 * area.number_offset.x, -UQ_MAX_NUMBER_OFFSET, UQ_MAX_NUMBER_OFFSET);
      area.number_offset.y =
          CLAMP (2 * area.number_offset.y, -UQ_MAX_NUMBER_OFFSET, UQ_MAX_NUMBER_OFFSET);
      uq_level_put_area (level, &area);
    }
  UQ_FOR_EACH_KIND (kind)
    UQ_FOR_EACH_OF_KIND (record, level, kind)
      split_record (level, kind, record);
}

/* A small round room may fill its frame, corner squares included, and its wall then cuts across
 * them. A larger one may not, so those squares become rock if the split makes it too large. */
static void
trim_filled_frames (UqLevel *level, const UqLevel *coarse)
{
  UQ_FOR_EACH_AREA (area, level)
    {
      const UqArea *before = uq_level_area (coarse, area->id);

      if (!uq_area_fills_frame (coarse, before) || uq_area_fills_frame (level, area))
        continue;
      UQ_FOR_EACH_CELL (cell, area->frame)
        {
          UqPoint coarse_cell = { uq_floor_divide (cell.x, 2), uq_floor_divide (cell.y, 2) };

          if (uq_level_area_id (level, cell) == area->id
              && !uq_shape_covers (uq_area_shape (area), cell)
              && uq_area_corner_is_plain (coarse, before, coarse_cell))
            uq_level_clear_cell (level, cell);
        }
    }
}

static void
split_level (UqLevel *level)
{
  g_autoptr (UqLevel) coarse = uq_level_copy (level);
  UqRect corners = uq_rect_with_far_edges (coarse->bounds);

  uq_level_reset_cells (level, doubled (coarse->bounds));
  UQ_FOR_EACH_CELL (position, corners)
    {
      UqCell cell = uq_level_cell (coarse, position);
      UqRect quarters = doubled (uq_rect_of_cell (position));

      if (cell.terrain != UQ_TERRAIN_SOLID)
        UQ_FOR_EACH_CELL (quarter, quarters)
          uq_level_set_cell (level, quarter, cell.terrain, cell.area);
      split_edge (level, (UqSide){ position, UQ_NORTH }, cell.north);
      split_edge (level, (UqSide){ position, UQ_WEST }, cell.west);
    }
  split_records (level);
  trim_filled_frames (level, coarse);
}

/* Whether all that is on the level stays within the limits at twice the size. */
static gboolean
can_split (const UqLevel *level)
{
  if (!uq_level_bounds_are_valid (doubled (level->bounds)))
    return FALSE;
  UQ_FOR_EACH_AREA (area, level)
    if (uq_outline_has_frame (area->outline) && !uq_level_bounds_are_valid (doubled (area->frame)))
      return FALSE;
  UQ_FOR_EACH_KIND (kind)
    UQ_FOR_EACH_OF_KIND (record, level, kind)
      {
        UqPoint cell = uq_record_cell (level->records[kind].type, record);

        if (!uq_level_bounds_are_valid (doubled (uq_rect_of_cell (cell))))
          return FALSE;
      }
  return TRUE;
}

gboolean
uq_split_squares (UqMap *map, GError **error)
{
  gint64 cells = 0;

  for (guint i = 0; i < map->levels->len; i++)
    cells += uq_rect_area (uq_map_level (map, i)->bounds);
  if (!uq_map_limits_check_cells (4 * cells, error))
    return FALSE;
  if (map->scale / 2 < UQ_LEAST_SCALE)
    return uq_fail (error, UQ_ERROR_LIMIT, _ ("The squares are as small as they can be"));
  for (guint i = 0; i < map->levels->len; i++)
    if (!can_split (uq_map_level (map, i)))
      return uq_fail (error, UQ_ERROR_LIMIT,
                      _ ("A level is at most %d squares a side, and within %d of the origin"),
                      UQ_MAX_LEVEL_SIDE, UQ_MAX_COORDINATE);
  for (guint i = 0; i < map->levels->len; i++)
    split_level (uq_map_edit_level (map, i));
  uq_play_split_squares (&map->play);
  map->scale /= 2;
  return TRUE;
}
