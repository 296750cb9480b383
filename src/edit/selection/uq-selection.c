#include "edit/selection/uq-selection.h"

#include "base/geometry/uq-contour.h"
#include "edit/uq-draw.h"
#include "model/analysis/uq-survey.h"
#include "model/figures/uq-flat.h"
#include "model/walls/uq-walls.h"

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

static void
add_shaped_area (UqPath *path, const UqLevel *level, const UqFigure *figure, UqRect window)
{
  static const double pin_radius = 0.55; /* in cells */
  UqRect extent = uq_survey_measure_area (level, figure->area);
  g_autoptr (UqPath) floor = NULL;

  if (figure->kind == UQ_FIGURE_PIN)
    {
      uq_path_add_circle (path, uq_position_vector (figure->position), pin_radius);
      return;
    }
  UQ_FOR_EACH_FIGURE (other, level)
    if (other->area == figure->area)
      extent = uq_rect_union (extent, uq_figure_cells (other));
  window = uq_rect_intersect (uq_rect_grow (extent, 1), window);
  if (uq_rect_is_empty (window) || uq_level_area (level, figure->area) == NULL)
    return;
  floor = uq_walls_trace_area (level, figure->area, window);
  g_array_append_vals (path->segments, floor->segments->data, floor->segments->len);
}

UqPath *
uq_selection_outline (const UqSelection *self, const UqLevel *level, UqRect window)
{
  g_autoptr (GHashTable) ids = collect_ids (self, UQ_THING_AREA);
  AreaSet areas = { level, ids };
  g_autoptr (GPtrArray) figures = uq_store_find_reaching (&level->figures, window);
  g_autoptr (UqPath) shapes = uq_path_new ();
  UqPath *path;

  /* An area with figures is outlined exactly, and not by its cells. */
  UQ_FOR_EACH_FOUND (UqFigure, figure, figures)
    if ((figure->kind == UQ_FIGURE_FLOOR || figure->kind == UQ_FIGURE_PIN)
        && g_hash_table_remove (ids, GUINT_TO_POINTER (figure->area)))
      add_shaped_area (shapes, level, figure, window);
  if (g_hash_table_size (ids) > 0)
    path = uq_contour_square (uq_rect_intersect (window, level->bounds), is_in_areas, &areas);
  else
    path = uq_path_new ();
  g_array_append_vals (path->segments, shapes->segments->data, shapes->segments->len);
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

gboolean
uq_parts_is_near (const UqParts *self, UqVector point)
{
  static const double reach = 0.55; /* in cells; a figure's wall may be this far from its cells */

  for (int y = -1; y <= 1; y++)
    for (int x = -1; x <= 1; x++)
      if (uq_cells_has (self->floor,
                        uq_vector_cell (uq_vector_add_scaled (point, (UqVector){ x, y }, reach))))
        return TRUE;
  return FALSE;
}

/* What is needed to tell whether a record belongs to the parts. */
typedef struct
{
  const UqLevel *flat;
  const UqSelection *selection;
  const UqCells *rock; /* within the selected regions */
  UqRect reach;        /* round that and the floor */
} Gathering;

/* A figure goes with its area. One without goes with the floor that it lies on, even if it runs on
 * into the rock. */
static gboolean
holds_figure (const UqParts *self, const Gathering *gathering, const UqFigure *figure)
{
  static const double spacing = 0.5; /* in cells */
  g_autoptr (UqPolyline) course = NULL;
  g_autoptr (UqPolyline) points = NULL;
  gboolean touches = FALSE;

  if (uq_rect_encloses (uq_selection_region (gathering->selection), uq_figure_cells (figure)))
    return TRUE;
  if (uq_level_area (gathering->flat, figure->area) != NULL && figure->kind != UQ_FIGURE_PIN)
    return FALSE;
  course = uq_figure_course (figure);
  points = uq_polyline_subdivide (course, spacing);
  UQ_FOR_EACH_IN (UqVector, point, points)
    {
      if (uq_parts_is_near (self, *point))
        touches = TRUE;
      else if (!uq_level_is_solid (gathering->flat, uq_vector_cell (*point)))
        return FALSE;
    }
  return touches;
}

static gboolean
holds_portal (const UqParts *self, const UqPortal *portal)
{
  UqLinePlace middle = { uq_position_vector (portal->position), uq_portal_along (portal) };

  for (int side = -2; side <= 2; side++)
    if (uq_cells_has (self->floor, uq_vector_cell (uq_line_place_beside (middle, side * 0.36))))
      return TRUE;
  return FALSE;
}

/* Whether a record is on the parts' floor or on the selected rock. One that stands exactly on
 * the south or east rim of the floor counts as on it. */
static gboolean
holds (const UqParts *self, const Gathering *gathering, UqKindId kind, gconstpointer record)
{
  UqPosition position = uq_record_position (&uq_record_kinds[kind]->type, record);
  UqPoint cell = uq_position_cell (position);

  if (kind == UQ_KIND_FIGURE)
    return holds_figure (self, gathering, record);
  if (kind == UQ_KIND_PORTAL && holds_portal (self, record))
    return TRUE;
  if (kind == UQ_KIND_PICTURE && ((const UqPicture *) record)->role != UQ_PICTURE_TOKEN)
    return uq_rect_encloses (uq_selection_region (gathering->selection), uq_picture_cells (record));
  return uq_cells_has (self->floor, cell) || uq_cells_has (gathering->rock, cell)
         || (uq_level_is_solid (gathering->flat, cell)
             && uq_cells_has (self->floor, uq_position_cell_before (position)));
}

UqParts
uq_parts_new (UqCells *cells)
{
  UqParts self = { .cells = cells };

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

static void
gather_kind (UqParts *self, const Gathering *gathering, UqKindId kind)
{
  const UqStore *store = &gathering->flat->records[kind];
  g_autoptr (GHashTable) selected = collect_selected (gathering->selection, kind);
  g_autoptr (GHashTable) areas = collect_ids (gathering->selection, UQ_THING_AREA);
  g_autoptr (GPtrArray) near = NULL;
  UqRect reach = gathering->reach;
  GHashTableIter iter;
  gpointer key;

  if (kind == UQ_KIND_FIGURE)
    UQ_FOR_EACH_FIGURE (figure, gathering->flat)
      if (g_hash_table_contains (areas, GUINT_TO_POINTER (figure->area)))
        g_hash_table_add (selected, GUINT_TO_POINTER (figure->id));
  g_hash_table_iter_init (&iter, selected);
  while (g_hash_table_iter_next (&iter, &key, NULL))
    {
      gconstpointer record = uq_store_get (store, GPOINTER_TO_UINT (key));

      if (record != NULL)
        reach = uq_rect_union (reach, uq_rect_of_cell (uq_record_cell (store->type, record)));
    }

  near = uq_store_find_within (store, uq_rect_grow (reach, 1));
  g_array_set_size (self->records[kind], 0);
  UQ_FOR_EACH_FOUND (void, record, near)
    {
      UqId id = uq_record_id (record);

      if (g_hash_table_contains (selected, GUINT_TO_POINTER (id))
          || holds (self, gathering, kind, record))
        g_array_append_val (self->records[kind], id);
    }
}

static void
gather_floor (UqParts *self, const UqSelection *selection, const UqLevel *flat)
{
  g_autoptr (GHashTable) areas = collect_ids (selection, UQ_THING_AREA);

  g_clear_pointer (&self->floor, uq_cells_free);
  self->floor = uq_cells_new (flat->bounds);
  UQ_FOR_EACH_IN (UqPoint, cell, self->cells->list)
    uq_cells_add (self->floor, *cell);
  UQ_FOR_EACH_FIGURE (figure, flat)
    {
      UqRect cells = uq_figure_cells (figure);

      if (figure->kind != UQ_FIGURE_FLOOR)
        continue;
      if (!g_hash_table_contains (areas, GUINT_TO_POINTER (figure->area))
          && !uq_rect_encloses (uq_selection_region (selection), cells))
        continue;
      UQ_FOR_EACH_CELL (cell, cells)
        if (uq_level_area_id (flat, cell) == figure->area && !uq_level_is_solid (flat, cell))
          uq_cells_add (self->floor, cell);
    }
}

void
uq_parts_gather (UqParts *self, const UqSelection *selection, const UqLevel *level)
{
  g_autoptr (UqLevel) flat = uq_flat_new (level);
  g_autoptr (UqCells) rock = uq_cells_new (level->bounds);
  Gathering gathering = { .flat = flat, .selection = selection, .rock = rock };

  gather_floor (self, selection, flat);
  gathering.reach = self->floor->extent;
  UQ_FOR_EACH_IN (UqThing, thing, selection)
    {
      UqRect region = uq_rect_intersect (thing->region, level->bounds);

      gathering.reach = uq_rect_union (gathering.reach, region);
      UQ_FOR_EACH_CELL (cell, region)
        if (uq_level_is_solid (flat, cell))
          uq_cells_add (rock, cell);
    }
  UQ_FOR_EACH_KIND (kind)
    gather_kind (self, &gathering, kind);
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

UqParts
uq_selection_parts (const UqSelection *self, const UqLevel *level)
{
  UqParts parts = uq_parts_new (uq_cells_new (level->bounds));
  g_autoptr (UqSurvey) survey = self->len > FEW_AREAS ? uq_survey_new (level) : NULL;

  UQ_FOR_EACH_IN (UqThing, thing, self)
    {
      if (thing->kind == UQ_THING_AREA)
        add_area_floor (parts.cells, level, survey, thing->id);
      else
        add_region_floor (parts.cells, level, thing->region);
    }
  uq_parts_gather (&parts, self, level);
  return parts;
}

void
uq_parts_clear (UqParts *self)
{
  g_clear_pointer (&self->cells, uq_cells_free);
  g_clear_pointer (&self->floor, uq_cells_free);
  UQ_FOR_EACH_KIND (kind)
    g_clear_pointer (&self->records[kind], g_array_unref);
}

void
uq_parts_remove (const UqParts *self, UqLevel *level)
{
  g_autoptr (UqLevel) before = uq_level_copy (level);

  UQ_FOR_EACH_IN (UqPoint, cell, self->cells->list)
    uq_level_clear_cell (level, *cell);
  uq_draw_restore_open_ground (level, before, self->cells->list);
  UQ_FOR_EACH_KIND (kind)
    UQ_FOR_EACH_IN (UqId, id, self->records[kind])
      uq_store_remove (&level->records[kind], *id);
}

void
uq_selection_delete (const UqSelection *self, UqLevel *level)
{
  g_auto (UqParts) parts = uq_selection_parts (self, level);

  UQ_FOR_EACH_IN (UqThing, thing, self)
    if (thing->kind == UQ_THING_DOOR)
      uq_draw_remove_door (level, thing->door);
  uq_parts_remove (&parts, level);
  if (parts.cells->list->len > 0 || parts.records[UQ_KIND_FIGURE]->len > 0)
    uq_survey_prune_areas (level);
}

void
uq_thing_delete (UqThing thing, UqLevel *level)
{
  g_autoptr (UqSelection) selection = uq_selection_new ();

  uq_selection_set (selection, thing);
  uq_selection_delete (selection, level);
}
