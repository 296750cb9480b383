#include "edit/figures/uq-convert.h"

#include "base/geometry/uq-contour.h"
#include "edit/figures/uq-draw-figure.h"
#include "edit/figures/uq-fit-portal.h"
#include "edit/uq-draw.h"

#include "model/analysis/uq-survey.h"
#include "model/figures/uq-doorway.h"
#include "model/figures/uq-flat.h"
#include "model/uq-crossing.h"
#include "model/uq-door.h"
#include "model/views/uq-hiding.h"
#include "model/walls/uq-walls.h"

static UqRect
measure_flat (const UqLevel *level, UqId area)
{
  g_autoptr (UqLevel) flat = uq_flat_new (level);

  return uq_survey_measure_area (flat, area);
}

static void
add_portal (UqLevel *level, UqDoorway doorway)
{
  int hinge = doorway.door.hinge == uq_door_along (doorway.side) ? 1 : 0;
  UqPortal portal = { .kind = doorway.door.kind, .flags = doorway.door.flags };

  uq_portal_set_ends (&portal, doorway.ends[hinge], doorway.ends[1 - hinge]);
  portal.swings_left =
      uq_vector_cross (uq_portal_along (&portal), uq_direction_vector (doorway.door.swing)) < 0;
  uq_store_put (&level->portals, &portal);
}

static void
add_side (GArray *walls, UqSide side)
{
  UqPiece piece = uq_piece_between (uq_point_vector (uq_side_start (side)),
                                    uq_point_vector (uq_side_end (side)), 0);

  g_array_append_val (walls, piece);
}

static gboolean
is_walled_room (const UqArea *area)
{
  return area != NULL && area->kind == UQ_AREA_ROOM && area->outline != UQ_OUTLINE_CAVE;
}

/* Takes what is on @side off the grid. Rooms that are figures have walls between them anyway, so an
 * open side between two rooms gets an archway. */
static void
lift_edge (UqLevel *level, const UqLevel *before, UqSide side, GArray *walls)
{
  UqSide stored = uq_side_normalize (side);
  UqEdge edge = uq_level_stored_edge (level, side);
  const UqArea *own = uq_level_area_at (before, side.cell);
  const UqArea *other = uq_level_area_at (before, uq_side_beyond (side));
  gboolean gets_wall = own != other && is_walled_room (own) && is_walled_room (other);
  gboolean meets_floor = uq_terrain_is_walled (uq_level_terrain (before, uq_side_beyond (side)));

  if (edge.type == UQ_EDGE_DOOR)
    {
      UqDoor door = uq_door_at (level, side);

      add_portal (level, uq_doorway_of_door (level, side));
      for (int i = 0; i < door.width; i++)
        uq_level_set_edge (level, uq_door_side (door, i), UQ_NO_EDGE);
    }
  else if (edge.type == UQ_EDGE_WALL && meets_floor && !gets_wall)
    add_side (walls, stored);
  else if (gets_wall && uq_level_edge (before, side).type == UQ_EDGE_NONE)
    {
      UqDoorway archway = uq_doorway_of_door (level, side);

      archway.door = uq_door_new (stored, UQ_DOOR_ARCHWAY);
      add_portal (level, archway);
    }
  if (edge.type != UQ_EDGE_NONE)
    uq_level_set_edge (level, side, UQ_NO_EDGE);
}

static void
put_lines (UqLevel *level, UqFigure figure, const UqPath *path)
{
  g_autoptr (GPtrArray) lines = uq_path_list_polylines (path);

  for (guint i = 0; i < lines->len; i++)
    {
      g_autoptr (GArray) vertices = uq_vertices_of_line (lines->pdata[i]);

      figure.is_closed = uq_polyline_is_closed (lines->pdata[i]);
      uq_level_put_figure (level, figure, vertices);
    }
}

typedef struct
{
  const UqLevel *level;
  UqId area;
  UqTerrain terrain;
} Patch;

static gboolean
is_in_patch (UqPoint cell, gconstpointer data)
{
  const Patch *patch = data;

  return uq_level_area_id (patch->level, cell) == patch->area
         && uq_level_terrain (patch->level, cell) == patch->terrain;
}

static void
lift_terrain (UqLevel *level, Patch patch, UqRect extent, UqFigureKind kind)
{
  g_autoptr (UqPath) path = uq_contour_square (extent, is_in_patch, &patch);
  g_autoptr (UqPolyline) outline = uq_draw_merge_loops (path);
  g_autoptr (GArray) vertices = uq_vertices_of_line (outline);

  if (vertices->len > 0)
    uq_level_put_figure (level, (UqFigure){ .kind = kind, .area = patch.area, .is_closed = TRUE },
                         vertices);
}

/* Takes the area's cells away, and turns what was on them into figures and portals. */
static void
lift_cells (UqLevel *level, UqId area, UqRect extent)
{
  g_autoptr (UqLevel) before = uq_level_copy (level);
  g_autoptr (UqCells) cells = uq_cells_new (extent);
  g_autoptr (GArray) walls = g_array_new (FALSE, FALSE, sizeof (UqPiece));
  g_autoptr (UqPath) lines = NULL;
  UqArea record = *uq_level_area (before, area);

  UQ_FOR_EACH_CELL (cell, extent)
    if (uq_level_area_id (before, cell) == area
        && uq_terrain_is_walled (uq_level_terrain (before, cell)))
      uq_cells_add (cells, cell);
  UQ_FOR_EACH_IN (UqPoint, cell, cells->list)
    {
      UQ_FOR_EACH_DIRECTION (direction)
        lift_edge (level, before, (UqSide){ *cell, direction }, walls);
      uq_level_set_cell (level, *cell, UQ_TERRAIN_SOLID, 0);
    }
  uq_draw_restore_open_ground (level, before, cells->list);

  lines = uq_pieces_join (walls);
  put_lines (level, (UqFigure){ .kind = UQ_FIGURE_WALL, .area = area }, lines);
  lift_terrain (level, (Patch){ before, area, UQ_TERRAIN_WATER }, extent, UQ_FIGURE_WATER);
  lift_terrain (level, (Patch){ before, area, UQ_TERRAIN_PIT }, extent, UQ_FIGURE_CHASM);

  if (uq_outline_has_frame (record.outline))
    record.outline = UQ_OUTLINE_SQUARE;
  record.frame = (UqRect){ 0 };
  uq_level_put_area (level, &record);
}

/* A round room becomes two arcs, which are easier to change than many short edges. */
static GArray *
trace_cells (const UqLevel *level, const UqArea *area, UqRect extent)
{
  g_autoptr (UqLevel) alone = uq_walls_isolate_area (level, area->id, uq_rect_grow (extent, 1));
  g_auto (UqWalls) walls = uq_grid_walls_trace (alone, uq_rect_grow (extent, 2));
  g_autoptr (UqPolyline) outline = uq_draw_merge_loops (walls.floor);
  UqVector middle = uq_rect_middle (extent);
  double radius = hypot (extent.width / 2.0, 0.5);
  gboolean is_circle = area->outline == UQ_OUTLINE_ROUND && extent.width == extent.height;

  UQ_FOR_EACH_IN (UqVector, point, outline)
    if (fabs (uq_vector_distance (*point, middle) - radius) > 0.1)
      is_circle = FALSE;
  if (is_circle)
    return uq_vertices_regular (middle, (UqVector){ middle.x + radius, middle.y }, 0);
  return uq_vertices_of_line (outline);
}

void
uq_convert_area (UqLevel *level, UqId area)
{
  UqRect extent = uq_survey_measure_area (level, area);
  g_autoptr (GArray) vertices = NULL;

  if (uq_rect_is_empty (extent))
    return;
  vertices = trace_cells (level, uq_level_area (level, area), extent);
  if (vertices->len == 0 || vertices->len > UQ_MAX_VERTICES)
    return;
  if (uq_level_put_figure_beneath (
          level, (UqFigure){ .kind = UQ_FIGURE_FLOOR, .area = area, .is_closed = TRUE }, vertices)
      != 0)
    lift_cells (level, area, extent);
}

static gboolean
has_block_of_four (const UqLevel *level, UqId area, UqRect extent)
{
  UQ_FOR_EACH_CELL (corner, extent)
    {
      UqRect block = { corner.x, corner.y, 2, 2 };
      int count = 0;

      UQ_FOR_EACH_CELL (cell, block)
        if (uq_level_area_id (level, cell) == area)
          count++;
      if (count == uq_rect_area (block))
        return TRUE;
    }
  return FALSE;
}

int
uq_convert_corridor_width (const UqLevel *level, UqId corridor)
{
  UqRect extent;

  UQ_FOR_EACH_FIGURE (figure, level)
    if (figure->area == corridor && figure->kind == UQ_FIGURE_FLOOR && uq_figure_is_band (figure))
      return figure->width;
  extent = uq_survey_measure_area (level, corridor);
  return uq_rect_is_empty (extent) || has_block_of_four (level, corridor, extent) ? 0 : UQ_UNITS;
}

static gboolean
runs_on (const UqLevel *level, UqId corridor, UqSide side)
{
  return uq_level_area_id (level, side.cell) == corridor
         && uq_level_area_id (level, uq_side_beyond (side)) == corridor
         && uq_can_cross (UQ_CROSS_ALL_DOORS, level, side);
}

/* Adds the steps of a corridor, each from the middle of one cell to the next. A step into other
 * floor is added too, so that a narrower corridor still reaches it. */
static void
add_steps (const UqLevel *level, UqId corridor, UqPoint cell, GArray *steps)
{
  UQ_FOR_EACH_DIRECTION (direction)
    {
      UqSide side = { cell, direction };
      gboolean is_inner = runs_on (level, corridor, side);
      UqPiece step = uq_piece_between (
          uq_cell_middle (cell),
          is_inner ? uq_cell_middle (uq_side_beyond (side)) : uq_side_middle (side), 0);

      if (!uq_can_cross (UQ_CROSS_ALL_DOORS, level, side))
        continue;
      if (direction == UQ_EAST || direction == UQ_SOUTH)
        g_array_append_val (steps, step);
      else if (!is_inner)
        {
          step = uq_piece_reverse (step);
          g_array_append_val (steps, step);
        }
    }
}

static void
make_passages (UqLevel *level, UqId corridor)
{
  UqRect extent = uq_survey_measure_area (level, corridor);
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (UqPiece));
  g_autoptr (UqPath) courses = NULL;

  UQ_FOR_EACH_CELL (cell, extent)
    if (uq_level_area_id (level, cell) == corridor)
      add_steps (level, corridor, cell, steps);
  if (steps->len == 0)
    return;
  courses = uq_pieces_join (steps);
  put_lines (level, (UqFigure){ .kind = UQ_FIGURE_FLOOR, .area = corridor, .width = UQ_UNITS },
             courses);
  lift_cells (level, corridor, extent);
}

void
uq_convert_set_corridor_width (UqLevel *level, UqId corridor, int width)
{
  g_autoptr (UqLevel) before = NULL;

  if (!uq_area_has_shape (level, corridor))
    make_passages (level, corridor);
  before = uq_level_copy (level);
  UQ_FOR_EACH_FIGURE (original, before)
    {
      g_autoptr (GArray) vertices = NULL;
      UqFigure figure = *original;

      if (figure.area != corridor
          || (figure.kind != UQ_FIGURE_FLOOR && figure.kind != UQ_FIGURE_UNDERPASS)
          || !uq_figure_is_band (original))
        continue;
      vertices = uq_figure_list_vertices (original);
      figure.width = width;
      uq_draw_reshape (level, figure, vertices);
    }
}

void
uq_convert_stretch_area (UqLevel *level, UqId area, UqRect extent)
{
  UqRect old = measure_flat (level, area);
  g_autoptr (UqLevel) before = NULL;

  if (uq_rect_is_empty (old) || !uq_level_bounds_are_valid (extent))
    return;
  uq_convert_area (level, area);
  before = uq_level_copy (level);
  UQ_FOR_EACH_FIGURE (figure, before)
    {
      g_autoptr (GArray) vertices = figure->area == area ? uq_figure_list_vertices (figure) : NULL;

      if (vertices == NULL)
        continue;
      UQ_FOR_EACH_IN (UqVertex, vertex, vertices)
        {
          UqVector point = uq_position_vector (vertex->position);

          point.x = extent.x + (point.x - old.x) * extent.width / old.width;
          point.y = extent.y + (point.y - old.y) * extent.height / old.height;
          vertex->position = uq_vector_position (point);
        }
      uq_draw_reshape (level, *figure, vertices);
    }
}

static GArray *
fit_outline (UqOutline outline, UqRect box)
{
  enum
  {
    OCTAGON_SIDES = 8
  };

  UqVector middle = uq_rect_middle (box);
  UqVector side = { middle.x + MAX (box.width, box.height) / 2.0, middle.y };

  if (outline == UQ_OUTLINE_SQUARE)
    return uq_vertices_box ((UqVector){ box.x, box.y },
                            (UqVector){ box.x + box.width, box.y + box.height });
  return uq_vertices_regular (middle, side, outline == UQ_OUTLINE_ROUND ? 0 : OCTAGON_SIDES);
}

void
uq_convert_reshape_room (UqLevel *level, UqId room, UqOutline outline)
{
  UqRect box = measure_flat (level, room);
  g_autoptr (GArray) vertices = fit_outline (outline, box);
  g_autoptr (UqLevel) before = NULL;
  gboolean is_first = TRUE;

  if (uq_rect_is_empty (box))
    return;
  uq_convert_area (level, room);
  before = uq_level_copy (level);
  UQ_FOR_EACH_FIGURE (figure, before)
    {
      UqFigure shape = {
        .id = figure->id, .kind = UQ_FIGURE_FLOOR, .area = room, .is_closed = TRUE
      };

      if (figure->area != room || !uq_figure_kind_makes_floor (figure->kind))
        continue;
      if (is_first && figure->kind == UQ_FIGURE_FLOOR)
        {
          uq_draw_reshape (level, shape, vertices);
          is_first = FALSE;
        }
      else
        uq_store_remove (&level->figures, figure->id);
    }
}

gboolean
uq_stays_in_room_part (UqSide side, gconstpointer level)
{
  return uq_level_area_id (level, uq_side_beyond (side)) == uq_level_area_id (level, side.cell)
         && uq_level_edge (level, side).type == UQ_EDGE_NONE;
}

/* Returns the cells of @room that walls part from @start. */
static UqCells *
list_other_parts (const UqLevel *flat, UqId room, UqRect extent, UqPoint start)
{
  g_autoptr (UqCells) part = uq_cells_new (extent);
  UqCells *others = uq_cells_new (extent);

  uq_cells_flood (part, start, uq_stays_in_room_part, flat, G_MAXUINT);
  UQ_FOR_EACH_CELL (cell, extent)
    if (uq_level_area_id (flat, cell) == room && !uq_cells_has (part, cell))
      uq_cells_add (others, cell);
  return others;
}

typedef struct
{
  const UqGround *ground;
  UqId room;
} RoomGround;

static gboolean
is_in_room (UqLinePlace place, gconstpointer data)
{
  const RoomGround *where = data;

  return uq_ground_at (where->ground, place.point).area == where->room;
}

static void
build_partition (UqLevel *level, UqId room, UqRect extent)
{
  g_autoptr (UqLevel) before = uq_level_copy (level);
  g_autoptr (UqGround) ground = uq_ground_new (before, uq_rect_grow (extent, UQ_WALLS_REACH));
  g_autoptr (UqPolyline) line = uq_polyline_new ();
  g_autoptr (GPtrArray) walls = NULL;
  UqVector middle = uq_point_vector (uq_rect_center (extent));
  UqVector half = extent.width >= extent.height ? (UqVector){ 0, extent.height }
                                                : (UqVector){ extent.width, 0 };

  uq_polyline_add (line, uq_vector_sub (middle, half));
  uq_polyline_add (line, uq_vector_add (middle, half));
  walls = uq_polyline_filter (line, is_in_room, &(RoomGround){ ground, room });
  for (guint i = 0; i < walls->len; i++)
    {
      g_autoptr (GArray) vertices = uq_vertices_of_line (walls->pdata[i]);
      UqFitRequest request = {
        uq_polyline_place (walls->pdata[i], uq_polyline_length (walls->pdata[i]) / 2).point, 1, 0.5
      };
      UqPortal door = { 0 };

      uq_level_put_figure (level, (UqFigure){ .kind = UQ_FIGURE_WALL, .area = room }, vertices);
      if (i == 0 && uq_portal_fit (level, request, &door) != UQ_SEAT_NONE)
        uq_store_put (&level->portals, &door);
    }
}

static UqPoint
find_first_cell (const UqLevel *flat, UqId room, UqRect extent)
{
  UQ_FOR_EACH_CELL (cell, extent)
    if (uq_level_area_id (flat, cell) == room)
      return cell;
  return uq_rect_center (extent);
}

/* Makes a new room of the part of @room that holds @start. It is drawn over the old one. */
static void
split_off (UqLevel *level, const UqLevel *flat, UqId room, UqRect extent, UqPoint start)
{
  g_autoptr (UqCells) others = list_other_parts (flat, room, extent, start);
  g_autoptr (UqPolyline) shape =
      uq_hiding_trace_shown (&(UqHiding){ .before = flat, .hidden = others }, room, extent);
  g_autoptr (GArray) vertices = shape != NULL ? uq_vertices_of_line (shape) : NULL;
  const UqArea *whole = uq_level_area (flat, room);
  UqArea part = {
    .number = uq_level_next_number (level),
    .pinned = whole->pinned,
    .outline = whole->outline,
    .reveal = whole->reveal,
    .explored = whole->explored,
    .is_built = whole->is_built,
  };

  if (vertices != NULL)
    uq_level_put_figure (level,
                         (UqFigure){ .kind = UQ_FIGURE_FLOOR,
                                     .area = uq_level_put_area (level, &part),
                                     .is_closed = TRUE },
                         vertices);
}

void
uq_convert_split_room (UqLevel *level, UqId room)
{
  UqRect extent = measure_flat (level, room);
  g_autoptr (UqLevel) flat = NULL;
  g_autoptr (UqCells) others = NULL;
  g_autoptr (UqCells) done = uq_cells_new (extent);

  if (uq_rect_is_empty (extent))
    return;
  uq_convert_area (level, room);
  for (int attempt = 0; attempt < 2 && (others == NULL || others->list->len == 0); attempt++)
    {
      if (attempt > 0)
        build_partition (level, room, extent);
      g_clear_pointer (&flat, uq_level_free);
      g_clear_pointer (&others, uq_cells_free);
      flat = uq_flat_new (level);
      others = list_other_parts (flat, room, extent, find_first_cell (flat, room, extent));
    }

  UQ_FOR_EACH_IN (UqPoint, cell, others->list)
    {
      if (uq_cells_has (done, *cell))
        continue;
      uq_cells_flood (done, *cell, uq_stays_in_room_part, flat, G_MAXUINT);
      split_off (level, flat, room, extent, *cell);
    }
}
