#include "edit/selection/uq-selection.h"

#include "base/geometry/uq-contour.h"
#include "edit/uq-draw.h"
#include "model/analysis/uq-survey.h"

/* With more things selected than this, one survey of the level is used to measure all the areas. */
enum
{
  FEW_AREAS = 10
};

UqSelection *
uq_selection_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (UqThing));
}

void
uq_selection_set (UqSelection *self, UqThing thing)
{
  g_array_set_size (self, 0);
  if (thing.kind != UQ_THING_NONE)
    g_array_append_val (self, thing);
}

void
uq_selection_assign (UqSelection *self, const UqSelection *other)
{
  g_array_set_size (self, 0);
  g_array_append_vals (self, other->data, other->len);
}

static int
find (const UqSelection *self, UqThing thing)
{
  for (guint i = 0; i < self->len; i++)
    if (uq_thing_equal (g_array_index (self, UqThing, i), thing))
      return (int) i;
  return -1;
}

gboolean
uq_selection_has (const UqSelection *self, UqThing thing)
{
  return find (self, thing) >= 0;
}

void
uq_selection_toggle (UqSelection *self, UqThing thing)
{
  if (uq_selection_has (self, thing))
    g_array_remove_index (self, find (self, thing));
  else if (thing.kind != UQ_THING_NONE)
    g_array_append_val (self, thing);
}

UqThing
uq_selection_only (const UqSelection *self)
{
  return self->len == 1 ? g_array_index (self, UqThing, 0) : (UqThing){ UQ_THING_NONE };
}

const UqArea *
uq_selection_room (const UqSelection *self, const UqLevel *level)
{
  UqThing thing = uq_selection_only (self);
  const UqArea *area;

  if (thing.kind != UQ_THING_AREA)
    return NULL;
  area = uq_level_area (level, thing.id);
  return area != NULL && area->kind == UQ_AREA_ROOM ? area : NULL;
}

GArray *
uq_selection_list_areas (const UqSelection *self)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (UqId));

  UQ_FOR_EACH_IN (UqThing, thing, self)
    if (thing->kind == UQ_THING_AREA)
      g_array_append_val (ids, thing->id);
  return ids;
}

gboolean
uq_selection_has_floor (const UqSelection *self)
{
  UQ_FOR_EACH_IN (UqThing, thing, self)
    if (thing->kind == UQ_THING_AREA || thing->kind == UQ_THING_REGION)
      return TRUE;
  return FALSE;
}

UqRect
uq_selection_region (const UqSelection *self)
{
  UqRect region = { 0 };

  UQ_FOR_EACH_IN (UqThing, thing, self)
    region = uq_rect_union (region, thing->region);
  return region;
}

gboolean
uq_selection_prune (UqSelection *self, const UqLevel *level)
{
  guint before = self->len;

  for (guint i = self->len; i > 0; i--)
    if (!uq_thing_exists (g_array_index (self, UqThing, i - 1), level))
      g_array_remove_index (self, i - 1);
  return self->len < before;
}

typedef struct
{
  const UqLevel *level;
  GHashTable *ids;
} AreaSet;

static gboolean
is_in_areas (UqPoint cell, gconstpointer data)
{
  const AreaSet *areas = data;

  return g_hash_table_contains (areas->ids,
                                GUINT_TO_POINTER (uq_level_area_id (areas->level, cell)));
}

static GHashTable *
collect_ids (const UqSelection *self, UqThingKind kind)
{
  GHashTable *ids = g_hash_table_new (NULL, NULL);

  UQ_FOR_EACH_IN (UqThing, thing, self)
    if (thing->kind == kind)
      g_hash_table_add (ids, GUINT_TO_POINTER (thing->id));
  return ids;
}

UqPath *
uq_selection_outline (const UqSelection *self, const UqLevel *level, UqRect window)
{
  g_autoptr (GHashTable) ids = collect_ids (self, UQ_THING_AREA);
  AreaSet areas = { level, ids };
  UqPath *path;

  if (g_hash_table_size (ids) > 0)
    path = uq_contour_square (uq_rect_intersect (window, level->bounds), is_in_areas, &areas);
  else
    path = uq_path_new ();
  UQ_FOR_EACH_IN (UqThing, thing, self)
    uq_path_add_thing (path, *thing, level);
  return path;
}

UqPath *
uq_thing_outline (UqThing thing, const UqLevel *level, UqRect window)
{
  g_autoptr (UqSelection) selection = uq_selection_new ();

  uq_selection_set (selection, thing);
  return uq_selection_outline (selection, level, window);
}

/* Whether a record at @position is on the contents' floor or on the selected @rock. One that stands
 * exactly on the south or east rim of the floor counts as on it. */
static gboolean
holds (const UqContents *self, const UqCells *rock, const UqLevel *level, UqPosition position)
{
  UqPoint cell = uq_position_cell (position);

  return uq_cells_has (self->cells, cell) || uq_cells_has (rock, cell)
         || (uq_level_is_solid (level, cell)
             && uq_cells_has (self->cells, uq_position_cell_before (position)));
}

UqContents
uq_contents_new (UqCells *cells)
{
  UqContents self = { .cells = cells };

  UQ_FOR_EACH_KIND (kind)
    self.records[kind] = g_array_new (FALSE, FALSE, sizeof (UqId));
  return self;
}

/* The records of @kind that are selected by themselves, whatever floor they are on. */
static GHashTable *
collect_selected (const UqSelection *selection, UqKindId kind)
{
  return collect_ids (selection, uq_thing_kind_of_records (kind));
}

/* Lists the records of @kind that belong to the contents. @rock is the solid rock within the
 * selected regions, and @reach is a box round that and the floor. */
static void
gather_kind (UqContents *self, const UqSelection *selection, const UqLevel *level,
             const UqCells *rock, UqRect reach, UqKindId kind)
{
  const UqStore *store = &level->records[kind];
  g_autoptr (GHashTable) selected = collect_selected (selection, kind);
  g_autoptr (GPtrArray) near = NULL;

  UQ_FOR_EACH_IN (UqThing, thing, selection)
    {
      gconstpointer record;

      if (!g_hash_table_contains (selected, GUINT_TO_POINTER (thing->id)))
        continue;
      record = uq_store_get (store, thing->id);
      if (record != NULL)
        reach = uq_rect_union (reach, uq_rect_of_cell (uq_record_cell (store->type, record)));
    }
  near = uq_store_find_within (store, uq_rect_grow (reach, 1));
  g_array_set_size (self->records[kind], 0);
  UQ_FOR_EACH_FOUND (void, record, near)
    {
      UqId id = uq_record_id (record);

      if (holds (self, rock, level, uq_record_position (store->type, record))
          || g_hash_table_contains (selected, GUINT_TO_POINTER (id)))
        g_array_append_val (self->records[kind], id);
    }
}

void
uq_contents_gather (UqContents *self, const UqSelection *selection, const UqLevel *level)
{
  g_autoptr (UqCells) rock = uq_cells_new (level->bounds);
  UqRect reach = self->cells->extent;

  UQ_FOR_EACH_IN (UqThing, thing, selection)
    {
      UqRect region = uq_rect_intersect (thing->region, level->bounds);

      reach = uq_rect_union (reach, region);
      UQ_FOR_EACH_CELL (cell, region)
        if (uq_level_is_solid (level, cell))
          uq_cells_add (rock, cell);
    }
  UQ_FOR_EACH_KIND (kind)
    gather_kind (self, selection, level, rock, reach, kind);
}

/* @survey may be NULL. */
static void
add_area_floor (UqCells *cells, const UqLevel *level, const UqSurvey *survey, UqId area)
{
  UqRect extent =
      survey != NULL ? uq_survey_area (survey, area).extent : uq_survey_measure_area (level, area);

  UQ_FOR_EACH_CELL (cell, extent)
    if (uq_level_area_id (level, cell) == area)
      uq_cells_add (cells, cell);
}

static void
add_region_floor (UqCells *cells, const UqLevel *level, UqRect region)
{
  UqRect extent = uq_rect_intersect (region, level->bounds);

  UQ_FOR_EACH_CELL (cell, extent)
    if (!uq_level_is_solid (level, cell))
      uq_cells_add (cells, cell);
}

UqContents
uq_selection_contents (const UqSelection *self, const UqLevel *level)
{
  UqContents contents = uq_contents_new (uq_cells_new (level->bounds));
  g_autoptr (UqSurvey) survey = self->len > FEW_AREAS ? uq_survey_new (level) : NULL;

  UQ_FOR_EACH_IN (UqThing, thing, self)
    {
      if (thing->kind == UQ_THING_AREA)
        add_area_floor (contents.cells, level, survey, thing->id);
      else
        add_region_floor (contents.cells, level, thing->region);
    }
  uq_contents_gather (&contents, self, level);
  return contents;
}

void
uq_contents_clear (UqContents *self)
{
  g_clear_pointer (&self->cells, uq_cells_free);
  UQ_FOR_EACH_KIND (kind)
    g_clear_pointer (&self->records[kind], g_array_unref);
}

void
uq_contents_remove (const UqContents *self, UqLevel *level)
{
  UQ_FOR_EACH_IN (UqPoint, cell, self->cells->list)
    uq_level_clear_cell (level, *cell);
  UQ_FOR_EACH_KIND (kind)
    UQ_FOR_EACH_IN (UqId, id, self->records[kind])
      uq_store_remove (&level->records[kind], *id);
}

void
uq_selection_delete (const UqSelection *self, UqLevel *level)
{
  g_auto (UqContents) contents = uq_selection_contents (self, level);

  UQ_FOR_EACH_IN (UqThing, thing, self)
    if (thing->kind == UQ_THING_DOOR)
      uq_draw_remove_door (level, thing->door);
  uq_contents_remove (&contents, level);
  if (contents.cells->list->len > 0)
    uq_survey_prune_areas (level);
}

void
uq_thing_delete (UqThing thing, UqLevel *level)
{
  g_autoptr (UqSelection) selection = uq_selection_new ();

  uq_selection_set (selection, thing);
  uq_selection_delete (selection, level);
}
