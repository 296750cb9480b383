/* Keeps what the stocker wrote true to the drawing. Only the rooms and doors that an edit touched
 * are looked at, and the tables are opened only if one of them needs new words. */

#include "generate/adventure/uq-stock-edit.h"

#include "generate/adventure/uq-read-aloud.h"
#include "generate/adventure/uq-steps.h"
#include "generate/rules/uq-system-files.h"
#include "model/adventure/uq-door-notes.h"
#include "model/analysis/uq-survey.h"
#include "model/figures/uq-flat.h"

typedef struct
{
  UqMap *map;
  const UqSystem *system;
  UqLevel *level;
  guint index;
  const UqLevel *flat, *flat_before;
  GHashTable *touched; /* the ids of areas */
  UqStocker stocker;   /* all zero until it is needed */
} Following;

static UqStocker *
open_stocker (Following *self)
{
  g_autofree char *seed = NULL;

  if (self->stocker.map != NULL)
    return &self->stocker;
  seed = g_strdup_printf ("%s/%u/%u", self->map->title, self->level->symbols.last_id,
                          self->level->door_notes.last_id);
  self->stocker = uq_stocker_new (self->map, self->system, seed);
  uq_table_roller_set_theme (self->stocker.roller, uq_stocker_level_theme (self->map, self->index));
  return &self->stocker;
}

static void
touch (const Following *self, UqId area)
{
  g_hash_table_add (self->touched, GUINT_TO_POINTER (area));
}

static GArray *
list_changed (const UqStore *a, const UqStore *b)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (UqId));

  uq_store_diff (a, b, ids);
  return ids;
}

static void
touch_records (const Following *self, const UqLevel *flat, const UqLevel *other)
{
  static const UqKindId kinds[] = { UQ_KIND_SYMBOL, UQ_KIND_FIGURE };
  g_autoptr (GArray) contents = list_changed (&flat->contents, &other->contents);
  g_autoptr (GArray) areas = list_changed (&flat->areas, &other->areas);

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      const UqStore *store = &flat->records[kinds[i]];
      g_autoptr (GArray) ids = list_changed (store, &other->records[kinds[i]]);

      UQ_FOR_EACH_IN (UqId, id, ids)
        if (uq_store_get (store, *id) != NULL)
          touch (self, uq_area_find_home (
                           flat, uq_record_position (store->type, uq_store_get (store, *id))));
    }
  UQ_FOR_EACH_IN (UqId, id, contents)
    if (uq_level_content (flat, *id) != NULL)
      touch (self, uq_level_content (flat, *id)->area);
  UQ_FOR_EACH_IN (UqId, id, areas)
    touch (self, *id);
}

/* What was generated for the door's old state goes. */
static void
follow_door (Following *self, UqSide side)
{
  UqEdge door = uq_level_stored_edge (self->flat, side);
  UqEdge old = uq_level_stored_edge (self->flat_before, side);
  gboolean is_alike = door.kind == old.kind && ((door.flags ^ old.flags) & ~UQ_DOOR_FOUND) == 0;
  const UqDoorNote *found;
  UqDoorway doorway;

  if (door.type != UQ_EDGE_DOOR || (old.type == UQ_EDGE_DOOR && is_alike))
    return;
  doorway = uq_doorway_on_side (self->flat, side);
  found = uq_door_notes_find_in (&self->level->door_notes, self->flat, &doorway);
  if (found != NULL && !found->is_written && old.type == UQ_EDGE_DOOR)
    {
      UqDoorNote note = *found;

      note.difficulty = NULL;
      note.note = uq_edge_is_secret (door) ? note.note : NULL;
      uq_store_put (&self->level->door_notes, &note);
    }
  if (uq_door_needs_note (door))
    uq_stocker_note_door (open_stocker (self), self->level, self->flat, &doorway,
                          uq_door_notes_find_in (&self->level->door_notes, self->flat, &doorway));
}

static void
follow_cells (Following *self)
{
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (UqRect));

  uq_level_diff_cells (self->flat, self->flat_before, changes);
  UQ_FOR_EACH_IN (UqRect, cells, changes)
    UQ_FOR_EACH_CELL (cell, *cells)
      {
        touch (self, uq_level_area_id (self->flat, cell));
        touch (self, uq_level_area_id (self->flat_before, cell));
        follow_door (self, (UqSide){ cell, UQ_NORTH });
        follow_door (self, (UqSide){ cell, UQ_WEST });
      }
}

/* One state of a level, as far as a glance needs it. */
typedef struct
{
  const UqLevel *flat;
  UqSurvey *survey; /* NULL if so few rooms are wanted that measuring each is quicker */
  GHashTable *contents;
} View;

static View
view_new (const UqLevel *flat, guint n_rooms)
{
  enum
  {
    FEW_ROOMS = 4
  };

  return (View){ flat, n_rooms > FEW_ROOMS ? uq_survey_new (flat) : NULL,
                 uq_contents_group_by_area (&flat->contents) };
}

static void
view_clear (View *self)
{
  g_clear_pointer (&self->survey, uq_survey_free);
  g_hash_table_unref (self->contents);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (View, view_clear)

static UqGlance
take_glance (const Following *self, const View *view, UqId id)
{
  UqRect extent = view->survey != NULL ? uq_survey_area (view->survey, id).extent
                                       : uq_survey_measure_area (view->flat, id);
  g_auto (UqRoomFloor) floor = uq_room_floor_new (view->flat, id, extent);

  return uq_glance_new (
      uq_sights_observe (&floor, uq_level_area (view->flat, id), uq_map_feet_per_cell (self->map)),
      g_hash_table_lookup (view->contents, GUINT_TO_POINTER (id)), self->system);
}

static void
revise_room (Following *self, const View *before, const View *after, UqId id)
{
  UqArea area = *uq_level_area (self->level, id);
  g_auto (UqGlance) old = take_glance (self, before, id);
  g_auto (UqGlance) glance = take_glance (self, after, id);
  g_autofree char *text = NULL;

  if (uq_glance_equal (&old, &glance))
    return;
  area.read_aloud = text =
      uq_read_aloud_revise (open_stocker (self)->roller, area.read_aloud, &old, &glance);
  uq_level_put_area (self->level, &area);
}

static void
revise_rooms (Following *self)
{
  g_autoptr (GArray) rooms = g_array_new (FALSE, FALSE, sizeof (UqId));

  UQ_FOR_EACH_AREA (area, self->level)
    if (area->is_described && area->read_aloud != NULL
        && g_hash_table_contains (self->touched, GUINT_TO_POINTER (area->id))
        && uq_level_area (self->flat_before, area->id) != NULL)
      g_array_append_vals (rooms, &area->id, 1);
  if (rooms->len > 0)
    {
      g_auto (View) before = view_new (self->flat_before, rooms->len);
      g_auto (View) after = view_new (self->flat, rooms->len);

      UQ_FOR_EACH_IN (UqId, id, rooms)
        revise_room (self, &before, &after, *id);
    }
}

void
uq_stock_follow_edit (UqMap *map, guint level, const UqLevel *before)
{
  g_autoptr (GHashTable) touched = NULL;
  g_autoptr (UqLevel) flat = NULL;
  g_autoptr (UqLevel) flat_before = NULL;
  Following self = { .map = map, .index = level };

  /* Where the rules cannot be read, the words stay as they are. */
  self.system = map->adventure.system != NULL ? uq_system_get (map->adventure.system, NULL) : NULL;
  if (self.system == NULL)
    return;
  self.level = uq_map_edit_level (map, level);
  self.flat = flat = uq_flat_new (self.level);
  self.flat_before = flat_before = uq_flat_new (before);
  self.touched = touched = g_hash_table_new (NULL, NULL);
  follow_cells (&self);
  touch_records (&self, flat, flat_before);
  touch_records (&self, flat_before, flat);
  revise_rooms (&self);
  uq_stocker_clear (&self.stocker);
}
