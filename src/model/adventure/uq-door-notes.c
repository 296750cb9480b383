#include "model/adventure/uq-door-notes.h"

#include "base/geometry/uq-cells.h"
#include "model/figures/uq-flat.h"
#include "model/uq-crossing.h"

/* These are in cells. Splitting squares doubles the first, which must stay below the second. */
#define NOTE_OFFSET 0.1
#define NOTE_REACH 0.3

enum
{
  FURTHEST_ROOM = 40 /* cells from a door in a passage */
};

UqDoorway
uq_doorway_on_side (const UqLevel *flat, UqSide side)
{
  const UqPortal *portal = uq_flat_find_portal (flat, side);

  if (portal != NULL)
    return uq_doorway_of_portal (flat, portal);
  return uq_doorway_of_door (flat, uq_side_normalize (side));
}

gboolean
uq_doorway_find_at (const UqLevel *flat, UqPosition position, UqDoorway *doorway)
{
  UqVector point = uq_position_vector (position);
  UqPoint cell = uq_position_cell (position);
  g_autoptr (GPtrArray) portals =
      uq_store_find_within (&flat->portals, uq_rect_grow (uq_rect_of_cell (cell), 1));

  for (guint i = 0; i < portals->len; i++)
    {
      const UqPortal *portal = portals->pdata[i];

      if (uq_vector_distance (point, uq_position_vector (portal->position)) < NOTE_REACH)
        {
          *doorway = uq_doorway_of_portal (flat, portal);
          return TRUE;
        }
    }
  UQ_FOR_EACH_DIRECTION (direction)
    {
      UqSide side = { cell, direction };
      UqEdge edge = uq_level_stored_edge (flat, side);
      double distance = uq_vector_dot (uq_vector_sub (uq_side_middle (side), point),
                                       uq_direction_vector (direction));

      if (edge.type == UQ_EDGE_DOOR && !edge.is_derived && distance < NOTE_REACH)
        {
          *doorway = uq_doorway_on_side (flat, side);
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
is_same_door (const UqDoorway *a, const UqDoorway *b)
{
  if (a->portal != 0 || b->portal != 0)
    return a->portal == b->portal;
  return uq_point_equal (a->side.cell, b->side.cell) && a->side.direction == b->side.direction;
}

const UqDoorNote *
uq_door_notes_find (const UqLevel *flat, const UqDoorway *doorway)
{
  return uq_door_notes_find_in (&flat->door_notes, flat, doorway);
}

const UqDoorNote *
uq_door_notes_find_in (const UqStore *store, const UqLevel *flat, const UqDoorway *doorway)
{
  UqRect span =
      uq_rect_spanning (uq_vector_cell (doorway->ends[0]), uq_vector_cell (doorway->ends[1]));
  g_autoptr (GPtrArray) notes = uq_store_find_within (store, uq_rect_grow (span, 1));

  for (guint i = 0; i < notes->len; i++)
    {
      const UqDoorNote *note = notes->pdata[i];
      UqDoorway own;

      if (uq_doorway_find_at (flat, note->position, &own) && is_same_door (&own, doorway))
        return note;
    }
  return NULL;
}

/* Returns the door's edge as seen from the room that describes it: that with the lower number. */
static UqSide
choose_near_side (const UqLevel *flat, const UqDoorway *doorway)
{
  UqSide side = doorway->side;
  const UqArea *near = uq_level_room_at (flat, side.cell);
  const UqArea *far = uq_level_room_at (flat, uq_side_beyond (side));

  if (uq_level_is_solid (flat, side.cell)
      || (far != NULL && (near == NULL || far->number < near->number)))
    return uq_side_flip (side);
  return side;
}

UqPosition
uq_door_notes_choose_position (const UqLevel *flat, const UqDoorway *doorway)
{
  UqSide side = choose_near_side (flat, doorway);
  UqVector middle = doorway->portal != 0
                        ? uq_position_vector (uq_level_portal (flat, doorway->portal)->position)
                        : uq_side_middle (side);

  return uq_vector_position (
      uq_vector_add_scaled (middle, uq_direction_vector (side.direction), -NOTE_OFFSET));
}

UqDirection
uq_door_find_direction (const UqLevel *flat, UqSide side)
{
  const UqPortal *portal = uq_flat_find_portal (flat, side);
  UqVector across;

  if (portal == NULL)
    return side.direction;
  across = uq_portal_swing (portal);
  if (uq_vector_dot (across, uq_direction_vector (side.direction)) < 0)
    across = uq_vector_scale (across, -1);
  return uq_vector_heading (across);
}

static gboolean
leaves_passage_cell (UqSide side, gconstpointer flat)
{
  return uq_level_room_at (flat, side.cell) == NULL
         && uq_can_cross (UQ_CROSS_ALL_DOORS, flat, side);
}

/* Finds the nearest room along the passages from @start, and the way that one leaves it by. */
static gboolean
locate_in_passage (const UqLevel *flat, UqPoint start, UqDoorPlace *place)
{
  g_autoptr (UqCells) cells = uq_cells_new (uq_rect_grow (uq_rect_of_cell (start), FURTHEST_ROOM));

  uq_cells_flood (cells, start, leaves_passage_cell, flat, G_MAXUINT);
  UQ_FOR_EACH_IN (UqPoint, cell, cells->list)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqSide inwards = { *cell, direction };
        const UqArea *room = uq_level_room_at (flat, uq_side_beyond (inwards));

        if (room == NULL || !leaves_passage_cell (inwards, flat))
          continue;
        place->room = room;
        place->direction = uq_door_find_direction (flat, uq_side_flip (inwards));
        place->is_in_passage = TRUE;
        return TRUE;
      }
  return FALSE;
}

gboolean
uq_door_notes_locate (const UqLevel *flat, const UqDoorNote *note, UqDoorPlace *place)
{
  UqSide side;

  *place = (UqDoorPlace){ 0 };
  if (!uq_doorway_find_at (flat, note->position, &place->doorway))
    return FALSE;
  side = choose_near_side (flat, &place->doorway);
  place->room = uq_level_room_at (flat, side.cell);
  if (place->room == NULL)
    return locate_in_passage (flat, side.cell, place);
  place->far_room = uq_level_room_at (flat, uq_side_beyond (side));
  place->direction = uq_door_find_direction (flat, side);
  return TRUE;
}

static gboolean
stood_there_before (const UqLevel *flat, const UqLevel *flat_before, const UqDoorway *doorway)
{
  UqDoorway earlier;

  return uq_doorway_find_at (flat_before, uq_door_notes_choose_position (flat, doorway), &earlier)
         && earlier.door.kind == doorway->door.kind && earlier.door.flags == doorway->door.flags;
}

/* A door that was moved is the nearest new one that is like it. */
static const UqDoorway *
find_moved_door (const UqLevel *flat, const UqLevel *flat_before, const GArray *doorways,
                 const UqDoorNote *note)
{
  const UqDoorNote *earlier = uq_store_get (&flat_before->door_notes, note->id);
  const UqDoorway *nearest = NULL;
  double least = G_MAXDOUBLE;
  UqDoorway old;

  if (earlier == NULL || !uq_doorway_find_at (flat_before, earlier->position, &old))
    return NULL;
  UQ_FOR_EACH_IN (UqDoorway, doorway, doorways)
    {
      double distance = uq_vector_distance (doorway->ends[0], uq_position_vector (note->position));

      if (doorway->door.kind != old.door.kind || doorway->door.flags != old.door.flags
          || distance >= least)
        continue;
      if (stood_there_before (flat, flat_before, doorway)
          || uq_door_notes_find (flat, doorway) != NULL)
        continue;
      least = distance;
      nearest = doorway;
    }
  return nearest;
}

void
uq_door_notes_follow (UqLevel *level, const UqLevel *before)
{
  g_autoptr (UqLevel) flat = NULL;
  g_autoptr (UqLevel) flat_before = NULL;
  g_autoptr (GArray) doorways = NULL;

  if (level->door_notes.count == 0)
    return;
  flat = uq_flat_new (level);
  UQ_FOR_EACH_DOOR_NOTE (original, flat)
    {
      UqDoorNote note = *original;
      const UqDoorway *moved = NULL;
      UqDoorway doorway;

      if (uq_doorway_find_at (flat, note.position, &doorway))
        continue;
      if (before != NULL && doorways == NULL)
        {
          flat_before = uq_flat_new (before);
          doorways = uq_doorway_list (flat);
        }
      if (before != NULL)
        moved = find_moved_door (flat, flat_before, doorways, original);
      if (moved == NULL)
        {
          uq_store_remove (&level->door_notes, note.id);
          continue;
        }
      note.position = uq_door_notes_choose_position (flat, moved);
      uq_store_put (&level->door_notes, &note);
      /* From now on that door counts as taken. */
      uq_store_put (&flat->door_notes, uq_store_get (&level->door_notes, note.id));
    }
}
