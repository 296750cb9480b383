/*
 * A reroll of a building keeps its outer walls, stairs and chimneys. The plain rooms that are not
 * pinned are merged into plots, and those are shared out again among the same purposes. Other
 * rooms, such as those with a bay or a turret, keep their walls and are furnished anew.
 */

#include "generate/building/uq-building.h"

#include "generate/stock/uq-purposes.h"
#include "model/analysis/uq-survey.h"
#include "model/figures/uq-flat.h"
#include "model/records/uq-symbol-kinds.h"

enum
{
  MOST_ROOMS = 40
};

static const UqRoomNeed public_room = { { "Living Room" }, "living-room", 1, UQ_ROOM_PUBLIC };
static const UqRoomNeed private_room = { { "Guest Chamber", "Bedchamber", "Back Room" },
                                         "guest-room",
                                         1 };

typedef struct
{
  UqSite *site;
  UqSurvey *survey;
  GArray *doors;     /* of UqSide: all edges that have one, without windows */
  GHashTable *loose; /* the ids of the rooms that are planned afresh */
  UqStoreyTask task;
} Rework;

static gboolean
is_loose (const Rework *self, UqPoint cell)
{
  return g_hash_table_contains (self->loose,
                                GUINT_TO_POINTER (uq_level_area_id (self->site->level, cell)));
}

static gboolean
is_fixture (const UqSymbol *symbol)
{
  return g_str_equal (symbol->name, "hearth");
}

static int
count_doors (const Rework *self, UqId area)
{
  int count = 0;

  UQ_FOR_EACH_IN (UqSide, door, self->doors)
    count += uq_level_area_id (self->site->level, door->cell) == area
                     || uq_level_area_id (self->site->level, uq_side_beyond (*door)) == area
                 ? 1
                 : 0;
  return count;
}

static const UqRoomNeed *
find_need (const Rework *self, const UqArea *area)
{
  const UqRoomNeed *need = area->name != NULL ? uq_programs_find_need (area->name) : NULL;
  gboolean is_public = area->kind != UQ_AREA_ROOM || count_doors (self, area->id) > 1;

  if (need != NULL && (!is_public || (need->flags & UQ_ROOM_PUBLIC) != 0))
    return need;
  return is_public ? &public_room : &private_room;
}

static gboolean
has_stairs (const UqLevel *level, UqId area)
{
  UQ_FOR_EACH_SYMBOL (symbol, level)
    if (uq_symbol_kind (symbol->name)->joins_levels
        && uq_level_area_id (level, uq_position_cell (symbol->position)) == area)
      return TRUE;
  return FALSE;
}

static gboolean
may_change (const Rework *self, const UqArea *area, UqRect region)
{
  UqAreaSurvey survey = uq_survey_area (self->survey, area->id);

  return area->kind == UQ_AREA_ROOM && !area->pinned && area->role != UQ_ROLE_ENTRANCE
         && survey.cells > 0 && uq_rect_encloses (region, survey.extent)
         && !has_stairs (self->site->level, area->id);
}

static gboolean
can_loosen (const Rework *self, const UqArea *area, UqRect region)
{
  const UqLevel *level = self->site->level;
  UqAreaSurvey survey = uq_survey_area (self->survey, area->id);

  if (!may_change (self, area, region) || area->outline != UQ_OUTLINE_SQUARE
      || survey.cells != uq_rect_area (survey.extent))
    return FALSE;
  UQ_FOR_EACH_FIGURE (figure, level)
    if (figure->area == area->id)
      return FALSE;
  return TRUE;
}

static gboolean
merge_two_plots (GArray *plots)
{
  for (guint i = 0; i < plots->len; i++)
    for (guint j = i + 1; j < plots->len; j++)
      {
        UqPlot *first = &g_array_index (plots, UqPlot, i);
        const UqPlot *second = &g_array_index (plots, UqPlot, j);
        UqRect both = uq_rect_union (first->rect, second->rect);

        if (uq_rect_area (both) != uq_rect_area (first->rect) + uq_rect_area (second->rect))
          continue;
        first->rect = both;
        first->needs = g_renew (const UqRoomNeed *, first->needs, first->count + second->count);
        memcpy (first->needs + first->count, second->needs, second->count * sizeof (gpointer));
        first->count += second->count;
        g_array_remove_index (plots, j);
        return TRUE;
      }
  return FALSE;
}

/* A kept room is listed row by row, and the open ground counts as one more public room. */
static void
add_kept_area (Rework *self, UqId id, UqRect extent, const UqRoomNeed *need)
{
  GArray *parts = self->task.fixed_parts;
  int room = (int) parts->len;

  UQ_FOR_EACH_CELL (cell, extent)
    {
      UqRoomPart *last =
          (int) parts->len > room ? &g_array_index (parts, UqRoomPart, parts->len - 1) : NULL;

      if (uq_level_area_id (self->site->level, cell) != id)
        continue;
      if (last != NULL && last->rect.y == cell.y && last->rect.x + last->rect.width == cell.x)
        last->rect.width++;
      else
        g_array_append_vals (parts, &(UqRoomPart){ uq_rect_of_cell (cell), need, room, id }, 1);
    }
}

/* An outbuilding is reached over open ground, which a storey's plan knows nothing of. */
static gboolean
stands_alone (const Rework *self, UqId id)
{
  UqRect around = uq_rect_grow (uq_survey_area (self->survey, id).extent, 1);

  UQ_FOR_EACH_CELL (cell, around)
    if (uq_level_area_id (self->site->level, cell) != 0
        && uq_level_area_id (self->site->level, cell) != id)
      return FALSE;
  return TRUE;
}

/* The room with the stairs or the front door comes first, since all others are reached from it. */
static void
list_kept (Rework *self)
{
  const UqLevel *level = self->site->level;

  for (int is_start = TRUE; is_start >= FALSE; is_start--)
    UQ_FOR_EACH_AREA (area, level)
      {
        UqAreaSurvey survey = uq_survey_area (self->survey, area->id);
        gboolean starts = has_stairs (level, area->id) || area->role == UQ_ROLE_ENTRANCE;

        if (starts != is_start || g_hash_table_contains (self->loose, GUINT_TO_POINTER (area->id))
            || (!starts && stands_alone (self, area->id)))
          continue;
        if (survey.cells == uq_rect_area (survey.extent))
          g_array_append_vals (self->task.fixed_parts,
                               &(UqRoomPart){ survey.extent,
                                              starts ? &public_room : find_need (self, area),
                                              (int) self->task.fixed_parts->len, area->id },
                               1);
        else
          add_kept_area (self, area->id, survey.extent,
                         starts ? &public_room : find_need (self, area));
      }
}

/* A door stays unless both its rooms are planned afresh, or it leads from one onto a landing. */
static gboolean
keeps_door (const Rework *self, UqSide door)
{
  UqPoint other = is_loose (self, door.cell) ? uq_side_beyond (door) : door.cell;
  const UqArea *area = uq_level_area_at (self->site->level, other);

  if (!is_loose (self, door.cell) && !is_loose (self, uq_side_beyond (door)))
    return TRUE;
  return !is_loose (self, other) && (area == NULL || area->kind == UQ_AREA_ROOM);
}

static void
clear_loose_rooms (const Rework *self)
{
  UqLevel *level = self->site->level;

  UQ_FOR_EACH_IN (UqSide, door, self->doors)
    if (!keeps_door (self, *door))
      uq_level_set_edge (level, *door, UQ_WALL_EDGE);
  UQ_FOR_EACH_SYMBOL (symbol, level)
    if (is_loose (self, uq_position_cell (symbol->position)) && !is_fixture (symbol))
      uq_store_remove (&level->symbols, symbol->id);
  UQ_FOR_EACH_CELL (cell, level->bounds)
    {
      self->site->ground[uq_rect_index (level->bounds, cell)] =
          is_loose (self, cell) ? UQ_GROUND_FREE : UQ_GROUND_KEPT;
      for (UqDirection direction = UQ_EAST; direction <= UQ_SOUTH && is_loose (self, cell);
           direction++)
        if (is_loose (self, uq_point_step (cell, direction)))
          uq_level_set_edge (level, (UqSide){ cell, direction }, UQ_NO_EDGE);
    }
}

static gboolean
prepare (Rework *self, UqRect region)
{
  const UqLevel *level = self->site->level;
  gboolean is_built = FALSE;

  UQ_FOR_EACH_AREA (area, level)
    if (can_loosen (self, area, region) && !stands_alone (self, area->id))
      {
        const UqRoomNeed *need = find_need (self, area);

        g_hash_table_add (self->loose, GUINT_TO_POINTER (area->id));
        uq_storey_task_add_plot (&self->task, uq_survey_area (self->survey, area->id).extent, &need,
                                 1);
        is_built = area->is_built;
      }
  while (self->task.plots->len <= MOST_ROOMS && merge_two_plots (self->task.plots))
    continue;
  list_kept (self);
  UQ_FOR_EACH_IN (UqSide, door, self->doors)
    if (keeps_door (self, *door))
      g_array_append_vals (self->task.fixed_doors, door, 1);
  UQ_FOR_EACH_SYMBOL (symbol, level)
    if (is_fixture (symbol))
      {
        UqRect cells = uq_rect_spanning (uq_position_cell (symbol->position),
                                         uq_position_cell_before (symbol->position));

        g_array_append_val (self->task.reserved, cells);
      }
  return is_built;
}

/* The room becomes a new one within the same walls, so that the late passes furnish it again. */
static void
renew_room (const Rework *self, const UqArea *old)
{
  UqLevel *level = self->site->level;
  const UqRoomNeed *need = find_need (self, old);
  UqRect cells = uq_survey_area (self->survey, old->id).extent;
  g_autoptr (UqLevel) before = uq_flat_new (level);
  UqArea area = { .kind = UQ_AREA_ROOM,
                  .number = old->number,
                  .outline = old->outline,
                  .frame = old->frame,
                  .is_built = old->is_built,
                  .material = old->material };
  UqId id = uq_level_put_area (level, &area);

  UQ_FOR_EACH_SYMBOL (symbol, before)
    if (uq_level_area_id (before, uq_position_cell (symbol->position)) == old->id
        && !is_fixture (symbol) && !g_str_equal (symbol->name, "chimney"))
      uq_store_remove (&level->symbols, symbol->id);
  UQ_FOR_EACH_FIGURE (original, before)
    {
      UqFigure figure = *original;

      figure.area = id;
      if (original->area == old->id)
        uq_store_put (&level->figures, &figure);
    }
  UQ_FOR_EACH_CELL (cell, cells)
    if (uq_level_area_id (level, cell) == old->id)
      {
        uq_level_set_cell (level, cell, uq_level_terrain (level, cell), id);
        self->site->ground[uq_rect_index (level->bounds, cell)] = UQ_GROUND_FREE;
      }
  uq_purposes_add (
      self->site, id,
      (UqPurpose){ .names = need->names, .use = need->use, .has_fixed_hearths = TRUE });
}

/* Renews the rooms of @original whose walls stay. Returns whether there were any. */
static gboolean
renew_rooms (const Rework *self, const UqLevel *original, UqRect region)
{
  gboolean has_any = FALSE;

  UQ_FOR_EACH_AREA (area, original)
    if (!g_hash_table_contains (self->loose, GUINT_TO_POINTER (area->id))
        && may_change (self, area, region))
      {
        renew_room (self, area);
        has_any = TRUE;
      }
  return has_any;
}

gboolean
uq_building_rework (UqSite *site, UqRect region, GError **error)
{
  UqRandom random = uq_random_new (site->seed, "rework");
  g_autoptr (UqSurvey) survey = uq_survey_new (site->level);
  g_autoptr (GArray) edges = uq_level_list_edges (site->level, UQ_EDGE_DOOR);
  g_autoptr (GArray) doors = g_array_new (FALSE, FALSE, sizeof (UqSide));
  g_autoptr (GHashTable) loose = g_hash_table_new (NULL, NULL);
  g_auto (UqStorey) storey = { 0 };
  Rework self = { site, survey, doors, loose, uq_storey_task_new () };
  g_autoptr (UqLevel) original = uq_level_copy (site->level);
  gboolean is_built, is_planned, is_renewed;

  UQ_FOR_EACH_IN (UqSide, edge, edges)
    if (!uq_edge_is_window (uq_level_stored_edge (site->level, *edge)))
      g_array_append_vals (doors, edge, 1);
  is_built = prepare (&self, region);
  is_planned = self.task.plots->len > 0 && self.task.fixed_parts->len > 0
               && uq_storey_plan (&self.task, &random, &storey);
  if (!is_planned)
    g_hash_table_remove_all (loose);
  clear_loose_rooms (&self);
  is_renewed = renew_rooms (&self, original, region);
  if (is_planned)
    uq_storey_build_rooms (site, &storey, is_built);
  uq_survey_prune_areas (site->level);
  uq_storey_task_clear (&self.task);
  return is_planned || is_renewed
         || uq_fail (error, UQ_ERROR_IMPOSSIBLE,
                     _ ("There is nothing to reroll: every room is kept"));
}
