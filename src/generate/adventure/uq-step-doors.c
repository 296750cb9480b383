#include "generate/adventure/uq-steps.h"

#include "model/adventure/uq-door-notes.h"
#include "model/key/uq-blocks.h"

typedef struct
{
  UqDoorFlags flag;
  UqDoorKind kind; /* it counts only if there is no flag */
  const char *table;
} Obstacle;

static const Obstacle obstacles[] = {
  { .flag = UQ_DOOR_SECRET, .table = "{to-find}" },
  { .flag = UQ_DOOR_LOCKED, .table = "{to-unlock}" },
  { .flag = UQ_DOOR_STUCK, .table = "{to-unstick}" },
  { .kind = UQ_DOOR_PORTCULLIS, .table = "{to-lift}" },
  { .kind = UQ_DOOR_BARRED, .table = "{to-unbar}" },
};

static gboolean
bars_way (const Obstacle *obstacle, UqEdge door)
{
  if (obstacle->flag != 0)
    return (door.flags & obstacle->flag) != 0;
  return door.kind == obstacle->kind && (door.flags & (UQ_DOOR_LOCKED | UQ_DOOR_STUCK)) == 0;
}

gboolean
uq_door_needs_note (UqEdge door)
{
  for (guint i = 0; i < G_N_ELEMENTS (obstacles); i++)
    if (bars_way (&obstacles[i], door))
      return TRUE;
  return (door.flags & UQ_DOOR_TRAPPED) != 0;
}

static char *
roll_difficulty (UqStocker *stocker, UqEdge door)
{
  GString *difficulty = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (obstacles); i++)
    if (bars_way (&obstacles[i], door))
      {
        g_autofree char *part = uq_table_roller_fill (stocker->roller, obstacles[i].table);

        uq_list_append (difficulty, part);
      }
  return g_string_free (difficulty, FALSE);
}

void
uq_stocker_note_door (UqStocker *stocker, UqLevel *level, const UqLevel *flat,
                      const UqDoorway *doorway, const UqDoorNote *found)
{
  const UqArea *area = uq_level_area_at (flat, doorway->side.cell);
  gboolean is_rough = area != NULL && area->outline == UQ_OUTLINE_CAVE;
  UqDoorNote note = { .position = uq_door_notes_choose_position (flat, doorway) };
  g_autofree char *difficulty = NULL;
  g_autofree char *way_to_open = NULL;
  g_autofree char *trap = NULL;

  if (found != NULL)
    note = *found;
  uq_table_roller_set_needs (stocker->roller, uq_need (is_rough ? UQ_NEED_CAVE : UQ_NEED_MASONRY));
  if (note.difficulty == NULL)
    note.difficulty = difficulty = roll_difficulty (stocker, doorway->door);
  if (note.note == NULL && !note.is_written && uq_edge_is_secret (doorway->door))
    note.note = way_to_open = uq_table_roller_draw (stocker->roller, "secret-door");
  if (note.trap == NULL && (doorway->door.flags & UQ_DOOR_TRAPPED) != 0)
    note.trap = trap = uq_table_roller_draw (stocker->roller, "door-trap");
  uq_store_put (&level->door_notes, &note);
}

static gboolean
is_beside_chosen_room (const UqStocker *stocker, guint level, UqSide side)
{
  const UqLevel *flat = stocker->flats->pdata[level];
  const UqStockedRoom *near =
      uq_stocker_find_room (stocker, level, uq_level_area_id (flat, side.cell));
  const UqStockedRoom *far =
      uq_stocker_find_room (stocker, level, uq_level_area_id (flat, uq_side_beyond (side)));

  return (near != NULL && near->is_chosen) || (far != NULL && far->is_chosen);
}

void
uq_step_note_doors (UqStocker *stocker)
{
  guint level = G_MAXUINT;

  UQ_FOR_EACH_IN (UqStockedRoom, room, stocker->rooms)
    {
      const UqLevel *flat = stocker->flats->pdata[room->level];
      g_autoptr (GArray) doorways = NULL;

      if (!room->is_chosen || room->level == level)
        continue;
      level = room->level;
      doorways = uq_doorway_list (flat);
      uq_stocker_enter (stocker, room);
      UQ_FOR_EACH_IN (UqDoorway, doorway, doorways)
        if (uq_door_needs_note (doorway->door)
            && (!stocker->has_sketches || is_beside_chosen_room (stocker, level, doorway->side)))
          uq_stocker_note_door (stocker, uq_map_edit_level (stocker->map, level), flat, doorway,
                                uq_door_notes_find (flat, doorway));
    }
}
