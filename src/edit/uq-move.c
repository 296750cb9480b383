#include "edit/uq-move.h"

#include "edit/uq-ties.h"
#include "model/uq-shape.h"

static gboolean
replace (UqLevel *level, const UqContents *contents, const UqLevel *piece, const GArray *ties)
{
  g_autoptr (UqLevel) before = uq_level_copy (level);
  g_autoptr (UqCells) cells = uq_piece_cells (piece);

  uq_contents_remove (contents, level);
  if (cells->list->len > 0)
    uq_level_prune_areas (level);
  uq_piece_stamp (piece, level);
  return uq_ties_mend (ties, before, contents->cells, cells, level);
}

/* Doors turn with their room if the corridors can follow without running into anything. Otherwise
 * they stay with their corridors, so that the same places stay joined. */
static void
keep_doorways_unless_neat (const UqLevel *level, const UqContents *contents, const UqLevel *piece,
                           GArray *ties)
{
  g_autoptr (UqLevel) trial = uq_level_copy (level);

  if (!replace (trial, contents, piece, ties))
    UQ_FOR_EACH_IN (UqTie, tie, ties)
      tie->may_slide = TRUE;
}

static gboolean
is_on_floor_of (const UqContents *contents, UqSide side)
{
  return uq_cells_has (contents->cells, side.cell)
         || uq_cells_has (contents->cells, uq_side_beyond (side));
}

static void
turn_lone_doors (UqLevel *level, const UqSelection *selection, const UqContents *contents,
                 UqPose pose)
{
  UQ_FOR_EACH_IN (UqThing, thing, selection)
    {
      UqEdge door = uq_level_edge (level, thing->door);

      if (thing->kind != UQ_THING_DOOR || door.type != UQ_EDGE_DOOR
          || is_on_floor_of (contents, thing->door))
        continue;
      door.swing = uq_direction_turn (door.swing, pose.turns == 1 || pose.turns == 2 ? 2 : 0);
      door.hinge = uq_direction_turn (door.hinge, (pose.turns >= 2) != pose.mirrored ? 2 : 0);
      uq_level_set_edge (level, thing->door, door);
    }
}

/* A door off the middle of a round wall would spoil the curve. */
static gboolean
may_slide (const UqLevel *level, UqSide side)
{
  const UqArea *room = uq_level_room_at (level, side.cell);

  return room != NULL && !uq_outline_has_frame (room->outline);
}

void
uq_level_move (UqLevel *level, UqSelection *selection, UqPose pose)
{
  g_auto (UqContents) contents = uq_selection_contents (selection, level);
  gboolean only_shifts = !pose.mirrored && pose.turns == 0;
  g_autoptr (UqLevel) piece = NULL;
  g_autoptr (UqLevel) placed = NULL;
  g_autoptr (GArray) ties = NULL;
  UqPlacement placement;

  if (only_shifts && uq_point_equal (pose.offset, (UqPoint){ 0, 0 }))
    return;
  turn_lone_doors (level, selection, &contents, pose);
  uq_ties_gather_appendages (level, contents.cells);
  uq_contents_gather (&contents, selection, level);
  piece = uq_piece_lift (level, &contents);
  if (piece == NULL)
    return;
  placement = uq_piece_plan (piece, pose);
  placed = uq_piece_place (piece, &placement);
  if (placed == NULL || !uq_level_include (level, placed->bounds))
    return;

  ties = uq_ties_list (level, contents.cells);
  UQ_FOR_EACH_IN (UqTie, tie, ties)
    {
      tie->new_side = uq_placement_side (&placement, tie->side);
      tie->new_edge = uq_placement_edge (&placement, tie->edge);
      tie->may_slide = only_shifts && may_slide (level, tie->side);
    }
  if (!only_shifts)
    keep_doorways_unless_neat (level, &contents, placed, ties);
  replace (level, &contents, placed, ties);
  UQ_FOR_EACH_IN (UqThing, thing, selection)
    {
      if (thing->kind == UQ_THING_REGION)
        thing->region = uq_placement_rect (&placement, thing->region);
      else if (thing->kind == UQ_THING_DOOR && is_on_floor_of (&contents, thing->door))
        *thing = uq_thing_of_door (uq_placement_side (&placement, thing->door));
    }
}

/* The cell of @to that lies as @cell does in @from. */
static UqPoint
stretch (UqPoint cell, UqRect from, UqRect to)
{
  return (
      UqPoint){ to.x + uq_floor_divide ((2 * (cell.x - from.x) + 1) * to.width, 2 * from.width),
                to.y + uq_floor_divide ((2 * (cell.y - from.y) + 1) * to.height, 2 * from.height) };
}

static void
stretch_floor (const UqLevel *piece, UqArea room, UqRect old, UqLevel *resized)
{
  UqRect extent = resized->bounds;
  gboolean is_plain_shape = uq_outline_has_frame (room.outline) && uq_rect_equal (room.frame, old);

  if (is_plain_shape)
    room.frame = extent;
  else if (uq_outline_has_frame (room.outline))
    room.frame = uq_rect_intersect (
        extent, uq_rect_spanning (stretch ((UqPoint){ room.frame.x, room.frame.y }, old, extent),
                                  stretch ((UqPoint){ room.frame.x + room.frame.width - 1,
                                                      room.frame.y + room.frame.height - 1 },
                                           old, extent)));
  if (uq_outline_has_frame (room.outline) && uq_rect_is_empty (room.frame))
    room.frame = extent;
  uq_level_put_area (resized, &room);
  UQ_FOR_EACH_CELL (cell, extent)
    if (is_plain_shape ? uq_shape_covers (uq_area_shape (&room), cell)
                       : !uq_level_is_solid (piece, stretch (cell, extent, old)))
      uq_level_set_cell (resized, cell,
                         uq_level_is_solid (piece, cell) ? UQ_TERRAIN_FLOOR
                                                         : uq_level_terrain (piece, cell),
                         room.id);
}

/* What was built stays where it still parts the same things. */
static void
keep_edges (const UqLevel *piece, const UqLevel *level, const UqCells *cells, UqLevel *resized)
{
  UQ_FOR_EACH_IN (UqPoint, cell, cells->list)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqSide side = { *cell, direction };
        gboolean is_rim = !uq_cells_has (cells, uq_side_beyond (side));

        if (!uq_level_is_solid (piece, *cell)
            && uq_level_is_solid (is_rim ? level : piece, uq_side_beyond (side)) == is_rim)
          uq_level_set_edge (resized, side, uq_level_stored_edge (piece, side));
        else
          uq_level_set_edge (resized, side, is_rim ? UQ_WALL_EDGE : UQ_NO_EDGE);
      }
}

/* Itself, or else the middle of the nearest of @cells. */
static UqPoint
push_inside (const UqCells *cells, UqPoint position)
{
  UqPoint from = uq_position_cell (position);
  UqPoint best = g_array_index (cells->list, UqPoint, 0);

  if (uq_cells_has (cells, from))
    return position;
  UQ_FOR_EACH_IN (UqPoint, cell, cells->list)
    if (uq_point_distance (*cell, from) < uq_point_distance (best, from))
      best = *cell;
  return uq_symbol_in_cell (NULL, best, UQ_NORTH).position;
}

static void
keep_things (const UqLevel *piece, const UqCells *cells, UqLevel *resized)
{
  UQ_FOR_EACH_SYMBOL (original, piece)
    {
      UqSymbol symbol = *original;

      symbol.position = push_inside (cells, symbol.position);
      uq_level_put_symbol (resized, &symbol);
    }
  UQ_FOR_EACH_LABEL (original, piece)
    {
      UqLabel label = *original;

      label.position = push_inside (cells, label.position);
      uq_level_put_label (resized, &label);
    }
}

/* A niche or a short dead end goes with its wall. Adds it to @contents and to @resized. */
static gboolean
try_carrying (const UqTie *tie, const UqLevel *level, const UqCells *room, UqContents *contents,
              UqLevel *resized)
{
  g_autoptr (UqSelection) nothing = uq_selection_new ();
  g_auto (UqContents)
      niche = { uq_tie_find_appendage (tie, level, room), g_array_new (FALSE, FALSE, sizeof (UqId)),
                g_array_new (FALSE, FALSE, sizeof (UqId)) };
  g_autoptr (UqLevel) piece = NULL;
  g_autoptr (UqLevel) placed = NULL;
  g_autoptr (GArray) ties = niche.cells != NULL ? uq_ties_list (level, niche.cells) : NULL;
  UqPlacement placement;

  if (ties == NULL || ties->len != 1 || tie->new_side.direction != tie->side.direction)
    return FALSE;
  uq_contents_gather (&niche, nothing, level);
  piece = uq_piece_lift (level, &niche);
  placement = uq_piece_plan (
      piece, (UqPose){ .offset = { (tie->new_side.cell.x - tie->side.cell.x) * UQ_UNITS,
                                   (tie->new_side.cell.y - tie->side.cell.y) * UQ_UNITS } });
  placed = uq_piece_place (piece, &placement);
  if (placed == NULL || !uq_level_include (resized, placed->bounds))
    return FALSE;
  uq_piece_stamp (placed, resized);
  UQ_FOR_EACH_IN (UqPoint, cell, niche.cells->list)
    uq_cells_add (contents->cells, *cell);
  return TRUE;
}

static void
tie_to_rim (GArray *ties, const UqLevel *level, const UqCells *cells, UqRect old_extent,
            UqLevel *resized)
{
  UQ_FOR_EACH_IN (UqTie, tie, ties)
    {
      tie->may_slide = may_slide (level, tie->side);
      tie->new_side = uq_find_rim_side (
          cells,
          (UqSide){ tie->may_slide ? tie->side.cell
                                   : stretch (tie->side.cell, old_extent, cells->extent),
                    tie->side.direction },
          resized);
      tie->new_edge = uq_door_rehang (tie->edge, tie->side, tie->new_side);
      uq_level_set_edge (resized, tie->new_side, tie->new_edge);
    }
}

void
uq_level_resize_room (UqLevel *level, UqId room, UqRect extent)
{
  g_autoptr (UqSelection) selection = uq_selection_new ();
  g_auto (UqContents) contents = { 0 };
  g_autoptr (UqLevel) piece = NULL;
  g_autoptr (UqLevel) resized = NULL;
  g_autoptr (UqCells) cells = NULL;
  g_autoptr (GArray) ties = NULL;

  uq_selection_set (selection, (UqThing){ UQ_THING_AREA, room });
  contents = uq_selection_contents (selection, level);
  piece = uq_piece_lift (level, &contents);
  if (piece == NULL || !uq_level_bounds_are_valid (extent)
      || uq_rect_equal (extent, contents.cells->extent))
    return;
  resized = uq_level_new (level->name, extent);
  stretch_floor (piece, *uq_level_area (level, room), contents.cells->extent, resized);
  cells = uq_piece_cells (resized);
  if (cells->list->len == 0)
    return;
  keep_edges (piece, level, cells, resized);
  keep_things (piece, cells, resized);

  ties = uq_ties_list (level, contents.cells);
  tie_to_rim (ties, level, cells, contents.cells->extent, resized);
  for (guint i = ties->len; i-- > 0;)
    if (try_carrying (&g_array_index (ties, UqTie, i), level, contents.cells, &contents, resized))
      g_array_remove_index (ties, i);
  uq_contents_gather (&contents, selection, level);
  if (uq_level_include (level, resized->bounds))
    replace (level, &contents, resized, ties);
}
