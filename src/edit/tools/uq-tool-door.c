#include "edit/figures/uq-fit-portal.h"
#include "edit/tools/uq-sketch.h"
#include "edit/tools/uq-tool.h"
#include "edit/uq-draw-door.h"
#include "model/uq-door.h"

#include <math.h>

/* A door snaps to an edge within this distance of the pointer, in cells. */
#define SNAP_DISTANCE 0.5
/* An edge that is a likely place for a door counts as this much nearer, in cells. */
#define LIKELY_PLACE_BONUS 0.1

const UqOption uq_option_door_kind = {
  .key = "door",
  .label = N_ ("Kind"),
  .help = N_ ("The kind of a new door"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "door",
  .choices = uq_door_kind_ids,
  .choice_labels = uq_door_kind_labels,
};

/* The choices after the first are in the order of the flags. */
static const UqOption trait_option = {
  .key = "door-trait",
  .label = N_ ("Trait"),
  .help = N_ ("Given to each door that is clicked"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "none",
  .choices = (const char *const[]){ "none", "locked", "stuck", "secret", "trapped", NULL },
  .choice_labels = (const char *const[]){ N_ ("None"), N_ ("Locked"), N_ ("Stuck"), N_ ("Secret"),
                                          N_ ("Trapped"), NULL },
};

/* Whether @side is in a wall, or in a gap of one. */
static gboolean
is_likely_place (const UqLevel *level, UqSide side)
{
  return uq_level_edge (level, side).type != UQ_EDGE_NONE
         || uq_level_area_id (level, side.cell) != uq_level_area_id (level, uq_side_beyond (side));
}

UqSide
uq_snap_door (const UqLevel *level, UqVector position)
{
  UqSide best = uq_side_nearest (position);
  double least = G_MAXDOUBLE;

  UQ_FOR_EACH_DIRECTION (direction)
    {
      UqSide side = { best.cell, direction };
      UqVector offset = uq_vector_sub (position, uq_side_middle (side));
      double cost = fabs (uq_direction_is_vertical (direction) ? offset.y : offset.x);

      if (is_likely_place (level, side))
        cost -= LIKELY_PLACE_BONUS;
      if (uq_draw_can_have_door (level, side) && cost < MIN (least, SNAP_DISTANCE))
        {
          least = cost;
          best = side;
        }
    }
  return best;
}

/* Returns the door flag that the trait option stands for, or 0 for "none". */
static guint
chosen_trait_flag (const UqGesture *gesture)
{
  int choice = uq_option_choice (&trait_option, gesture->options);

  if (choice == 0)
    return 0;
  return 1U << (choice - 1);
}

/* How far past a corner, in cells, a drag must go to take in the next edge. */
#define CORNER_SLACK 0.25

/* How many cells the pointer has gone from @side along its wall, to the east or south. */
static int
measure_drag (const UqGesture *gesture, UqSide side)
{
  UqVector way = uq_vector_sub (uq_gesture_last (gesture), uq_side_middle (side));
  double along = uq_direction_is_vertical (side.direction) ? way.x : way.y;

  return (int) trunc (along + copysign (0.5 - CORNER_SLACK, along));
}

static void
apply_on_grid (const UqGesture *gesture, UqEdit *edit)
{
  UqLevel *level = edit->level;
  UqSide side = uq_snap_door (level, uq_gesture_first (gesture));
  UqDirection along = uq_door_along (side);
  UqDoor door = uq_door_at (level, side);
  int dragged = measure_drag (gesture, side);
  guint trait = chosen_trait_flag (gesture);
  gboolean has_door = door.edge.type == UQ_EDGE_DOOR;
  /* A click on a selected door that already has the trait changes it to the next kind. */
  gboolean is_second_click = has_door && dragged == 0 && (door.edge.flags & trait) == trait
                             && uq_selection_has (edit->selection, uq_thing_of_door (door.side));

  if (gesture->is_secondary)
    {
      if (has_door)
        uq_draw_remove_door (level, side);
      return;
    }
  if (!has_door)
    uq_draw_door (level, side, uq_option_choice (&uq_option_door_kind, gesture->options));
  door = uq_door_at (level, side);
  door.edge.flags |= trait;
  if (is_second_click)
    door.edge.kind = (door.edge.kind + 1) % UQ_N_DOOR_KINDS;
  if (door.edge.type == UQ_EDGE_DOOR)
    {
      /* The drag counts from the edge that was pressed, which a wide door may reach past. */
      int pressed = uq_door_find_side (door, side);

      uq_door_put (level, door);
      uq_draw_extend_door (level, side, along, pressed + dragged + 1 - door.width);
      uq_draw_extend_door (level, side, uq_direction_opposite (along), -(pressed + dragged));
    }
  uq_selection_set (edit->selection, uq_thing_of_door (uq_door_at (level, side).side));
}

/* A door in a room's curved wall stays on the grid if it can dig through to other floor from there.
 */
static gboolean
leads_on_by_grid (const UqLevel *level, UqSide side)
{
  UqSide outwards = uq_level_is_solid (level, side.cell) ? uq_side_flip (side) : side;
  UqPoint beyond = uq_side_beyond (outwards);

  if (uq_level_edge (level, side).type == UQ_EDGE_DOOR)
    return TRUE;
  if (!uq_level_is_plain_near (level, side.cell) || uq_level_is_solid (level, outwards.cell))
    return FALSE;
  if (!uq_level_is_solid (level, beyond))
    return uq_terrain_is_walled (uq_level_terrain (level, beyond));
  return !uq_level_is_solid (level, uq_point_step (beyond, outwards.direction))
         && uq_level_area_id (level, uq_point_step (beyond, outwards.direction))
                != uq_level_area_id (level, outwards.cell);
}

/* Fits a new @portal to the gesture. Returns FALSE if the door belongs on the grid. */
static gboolean
fit_portal (const UqGesture *gesture, const UqLevel *level, UqPortal *portal)
{
  UqVector first = uq_gesture_first (gesture);
  UqFitRequest request = { first, 1, SNAP_DISTANCE };
  UqSeat seat = uq_portal_fit (level, request, portal);
  double dragged;

  if (seat == UQ_SEAT_NONE || seat == UQ_SEAT_GRID
      || leads_on_by_grid (level, uq_snap_door (level, first)))
    return FALSE;
  dragged =
      uq_vector_dot (uq_vector_sub (uq_gesture_last (gesture), first), uq_portal_along (portal));
  if (seat != UQ_SEAT_WALL || fabs (dragged) < 1)
    return TRUE;

  request.point = uq_vector_mix (first, uq_gesture_last (gesture), 0.5);
  request.width = MIN (round (2 * uq_vector_distance (first, uq_gesture_last (gesture))) / 2,
                       UQ_MAX_FIGURE_WIDTH);
  request.reach += request.width / 4;
  request.wanted = UQ_SEAT_WALL;
  uq_portal_fit (level, request, portal);
  return TRUE;
}

static void
change_portal (const UqGesture *gesture, UqEdit *edit, UqId id)
{
  UqPortal portal = *uq_level_portal (edit->level, id);
  UqThing thing = { UQ_THING_PORTAL, id };
  guint trait = chosen_trait_flag (gesture);

  if (gesture->is_secondary)
    {
      uq_store_remove (&edit->level->portals, id);
      return;
    }
  if (!uq_gesture_is_drag (gesture) && (portal.flags & trait) == trait
      && uq_selection_has (edit->selection, thing))
    portal.kind = (portal.kind + 1) % UQ_N_DOOR_KINDS;
  portal.flags |= trait;
  uq_store_put (&edit->level->portals, &portal);
  uq_selection_set (edit->selection, thing);
}

static void
apply (const UqGesture *gesture, UqEdit *edit)
{
  UqId existing = uq_portal_at (edit->level, uq_gesture_first (gesture));
  UqPortal portal = { .kind = uq_option_choice (&uq_option_door_kind, gesture->options),
                      .flags = chosen_trait_flag (gesture) };

  if (existing == 0 && (gesture->is_secondary || !fit_portal (gesture, edit->level, &portal)))
    {
      apply_on_grid (gesture, edit);
      return;
    }
  /* The new door may have come to lie on one that the pointer missed. */
  if (existing == 0)
    existing = uq_portal_at (edit->level, uq_position_vector (portal.position));
  if (existing != 0)
    change_portal (gesture, edit, existing);
  else
    uq_selection_set (edit->selection,
                      (UqThing){ UQ_THING_PORTAL, uq_store_put (&edit->level->portals, &portal) });
}

static UqPath *
preview (const UqGesture *gesture, const UqLevel *level)
{
  UqSide side = uq_snap_door (level, uq_gesture_first (gesture));
  const UqPortal *existing =
      uq_level_portal (level, uq_portal_at (level, uq_gesture_first (gesture)));
  UqPortal portal = { 0 };
  UqPath *path = uq_path_new ();

  if (existing != NULL)
    uq_path_add_portal (path, existing);
  else if (fit_portal (gesture, level, &portal))
    uq_path_add_portal (path, &portal);
  else if (uq_draw_can_have_door (level, side))
    uq_path_add_door (path, uq_door_at (level, side));
  return path;
}

const UqTool uq_tool_door = {
  .id = "door",
  .label = N_ ("Door"),
  .hint = N_ ("Click a wall to add a door, again to change it, or drag for a wide one. The right "
              "button removes it."),
  .shortcut = 'd',
  .options = (const UqOption *const[]){ &uq_option_door_kind, &trait_option, NULL },
  .apply = apply,
  .preview = preview,
  .purpose = UQ_TOOL_PICKS,
  .works_on_edges = TRUE,
};
