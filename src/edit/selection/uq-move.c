#include "edit/selection/uq-move.h"

#include "edit/figures/uq-attach.h"
#include "edit/figures/uq-fit-portal.h"
#include "edit/selection/uq-reconnect.h"
#include "model/uq-door.h"

/* Doors turn with their room if the corridors can follow without running into anything. Otherwise
 * they stay with their corridors, so that the same places stay joined. */
static void
keep_doorways_unless_neat (const UqLevel *level, const UqParts *parts, const UqLevel *piece,
                           GArray *connections)
{
  g_autoptr (UqLevel) trial = uq_level_copy (level);

  if (!uq_reconnect_replace (trial, parts, piece, connections))
    UQ_FOR_EACH_IN (UqConnection, connection, connections)
      connection->may_slide = TRUE;
}

static gboolean
is_on_floor_of (const UqParts *parts, UqSide side)
{
  return uq_cells_has (parts->cells, side.cell)
         || uq_cells_has (parts->cells, uq_side_beyond (side));
}

/* A door that is selected without its floor cannot leave its edge. Instead, quarter turns step it
 * through its four combinations of swing and hinge, and mirroring moves the hinge to the other end.
 */
static void
turn_lone_doors (UqLevel *level, const UqSelection *selection, const UqParts *parts,
                 UqTransform transform)
{
  gboolean flips_swing = transform.turns == 1 || transform.turns == 2;
  gboolean flips_hinge = transform.turns >= 2;

  if (transform.mirrored)
    flips_hinge = !flips_hinge;
  UQ_FOR_EACH_IN (UqThing, thing, selection)
    {
      UqDoor door = uq_door_at (level, thing->door);

      if (thing->kind != UQ_THING_DOOR || door.edge.type != UQ_EDGE_DOOR
          || is_on_floor_of (parts, thing->door))
        continue;
      if (flips_swing)
        door.edge.swing = uq_direction_opposite (door.edge.swing);
      if (flips_hinge)
        door.edge.hinge = uq_direction_opposite (door.edge.hinge);
      uq_door_put (level, door);
    }
}

/* A portal that is selected by itself stays in its wall, and turns as a door of the grid does. */
static void
move_lone_portal (UqLevel *level, UqId id, UqTransform transform)
{
  UqPortal portal = *uq_level_portal (level, id);
  gboolean flips_swing = transform.turns == 1 || transform.turns == 2;
  gboolean flips_hinge = (transform.turns >= 2) != transform.mirrored;
  UqSeat seat = uq_portal_find_seat (level, &portal);

  if (flips_hinge)
    portal.to_hinge = (UqPosition){ -portal.to_hinge.x, -portal.to_hinge.y };
  if (flips_swing != flips_hinge)
    portal.swings_left = !portal.swings_left;
  uq_store_put (&level->portals, &portal);
  if (!uq_position_equal (transform.offset, (UqPosition){ 0, 0 }))
    uq_portal_reseat (level, id, seat == UQ_SEAT_PASSAGE ? seat : UQ_SEAT_WALL,
                      uq_position_vector (uq_position_add (portal.position, transform.offset)));
}

static UqMotion
motion_of (const UqPlacement *placement)
{
  return (UqMotion){
    .from = uq_vector_scale (uq_position_vector (placement->from), 0.5),
    .to = uq_vector_scale (uq_position_vector (placement->to), 0.5),
    .change = uq_placement_change (placement, TRUE),
  };
}

void
uq_move_selection (UqLevel *level, UqSelection *selection, UqTransform transform)
{
  g_auto (UqParts) parts = uq_selection_parts (selection, level);
  gboolean only_shifts = !transform.mirrored && transform.turns == 0;
  g_autoptr (UqLevel) piece = NULL;
  g_autoptr (UqLevel) placed = NULL;
  g_autoptr (GArray) connections = NULL;
  g_autoptr (UqLevel) before = uq_level_copy (level);
  UqPlacement placement;

  if (only_shifts && uq_position_equal (transform.offset, (UqPosition){ 0, 0 }))
    return;
  if (uq_selection_only (selection).kind == UQ_THING_PORTAL)
    {
      move_lone_portal (level, uq_selection_only (selection).id, transform);
      return;
    }
  turn_lone_doors (level, selection, &parts, transform);
  uq_connections_gather_dead_ends (level, parts.cells);
  uq_parts_gather (&parts, selection, level);
  uq_attach_stairwells (&parts, selection, level);
  piece = uq_piece_copy_out (level, &parts);
  if (piece == NULL)
    return;
  placement = uq_piece_plan_placement (piece, transform);
  placed = uq_piece_place (piece, &placement);
  if (placed == NULL || !uq_level_include (level, placed->bounds))
    return;

  connections = uq_connections_list (level, parts.cells);
  UQ_FOR_EACH_IN (UqConnection, connection, connections)
    {
      connection->new_side = uq_placement_side (&placement, connection->side);
      connection->new_edge = uq_placement_edge (&placement, connection->edge);
      connection->may_slide = only_shifts && uq_doorway_may_slide (level, connection->side);
    }
  if (!only_shifts)
    keep_doorways_unless_neat (level, &parts, placed, connections);
  uq_reconnect_replace (level, &parts, placed, connections);
  uq_attach_passages (level, before, &parts, motion_of (&placement));
  UQ_FOR_EACH_IN (UqThing, thing, selection)
    {
      if (thing->kind == UQ_THING_REGION)
        thing->region = uq_placement_rect (&placement, thing->region);
      else if (thing->kind == UQ_THING_DOOR && is_on_floor_of (&parts, thing->door))
        *thing = uq_thing_of_door (uq_placement_side (&placement, thing->door));
    }
}
