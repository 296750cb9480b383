#include "model/analysis/uq-survey.h"

enum
{
  /* When more chunks than this have changed, the level is surveyed afresh. */
  MOST_CHUNKS_TO_FOLLOW = 32,
  CELLS_PER_CHUNK = UQ_CHUNK_SIDE * UQ_CHUNK_SIDE
};

static const UqRecordType area_type = { sizeof (UqAreaSurvey), (const gsize[]){ 0 } };

/* Counts @run, a row of cells that have the same area and terrain. */
static void
add_run (UqSurvey *self, UqAreaSurvey *area, UqRect run, UqTerrain terrain)
{
  self->terrain_cells[terrain] += run.width;
  self->floor_cells += run.width;
  self->floor_extent = uq_rect_union (self->floor_extent, run);
  area->cells += run.width;
  area->extent = uq_rect_union (area->extent, run);
  /* The x coordinates of the run are an arithmetic series. */
  area->sum_x += (gint64) run.width * (2 * run.x + run.width - 1) / 2;
  area->sum_y += (gint64) run.width * run.y;
}

static void
add_chunk (UqSurvey *self, UqAreaSurvey *areas, const UqChunk *chunk, UqPoint origin)
{
  for (int y = 0; y < UQ_CHUNK_SIDE; y++)
    {
      const UqCell *row = &chunk->cells[y * UQ_CHUNK_SIDE];
      int start = 0;

      while (start < UQ_CHUNK_SIDE)
        {
          const UqCell *first = &row[start];
          int end = start + 1;

          while (end < UQ_CHUNK_SIDE && row[end].terrain == first->terrain
                 && row[end].area == first->area)
            end++;
          if (first->terrain != UQ_TERRAIN_SOLID)
            {
              UqRect run = { origin.x + start, origin.y + y, end - start, 1 };

              add_run (self, &areas[first->area], run, first->terrain);
            }
          start = end;
        }
    }
}

/* Cells without an area are not kept track of. */
static void
keep_area (UqSurvey *self, UqId id, UqAreaSurvey area)
{
  area.id = id;
  if (id != 0)
    uq_store_put (&self->areas, &area);
}

UqSurvey *
uq_survey_new (const UqLevel *level)
{
  UqSurvey *self = g_new0 (UqSurvey, 1);
  g_autofree UqAreaSurvey *areas = g_new0 (UqAreaSurvey, level->areas.last_id + 1);

  UQ_FOR_EACH_CELL (place, level->chunk_bounds)
    {
      const UqChunk *chunk = uq_level_chunk (level, place);

      if (chunk != NULL)
        add_chunk (self, areas, chunk,
                   (UqPoint){ place.x * UQ_CHUNK_SIDE, place.y * UQ_CHUNK_SIDE });
    }
  uq_store_init (&self->areas, &area_type);
  for (UqId id = 1; id <= level->areas.last_id; id++)
    if (areas[id].cells > 0)
      keep_area (self, id, areas[id]);
  return self;
}

static gboolean
is_on_rim (UqRect rect, UqPoint cell)
{
  return !uq_rect_contains (uq_rect_grow (rect, -1), cell);
}

static void
shrink_extent (UqSurvey *self, const UqLevel *level, UqId id)
{
  UqAreaSurvey area = uq_survey_area (self, id);
  UqRect before = area.extent;

  area.extent = (UqRect){ 0 };
  UQ_FOR_EACH_CELL (cell, before)
    if (uq_level_area_id (level, cell) == id)
      area.extent = uq_rect_union (area.extent, uq_rect_of_cell (cell));
  keep_area (self, id, area);
}

/* Adds the cell's area to @shrinking if its extent has to be measured again. */
static void
remove_cell (UqSurvey *self, UqPoint place, UqCell cell, GHashTable *shrinking)
{
  UqAreaSurvey area = uq_survey_area (self, cell.area);

  self->terrain_cells[cell.terrain]--;
  self->floor_cells--;
  area.cells--;
  area.sum_x -= place.x;
  area.sum_y -= place.y;
  keep_area (self, cell.area, area);
  if (is_on_rim (area.extent, place))
    g_hash_table_add (shrinking, GUINT_TO_POINTER (cell.area));
}

static void
add_cell (UqSurvey *self, UqPoint place, UqCell cell)
{
  UqAreaSurvey area = uq_survey_area (self, cell.area);

  add_run (self, &area, uq_rect_of_cell (place), cell.terrain);
  keep_area (self, cell.area, area);
}

UqSurvey *
uq_survey_new_after (const UqSurvey *survey, const UqLevel *earlier, const UqLevel *level)
{
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (UqRect));
  g_autoptr (GHashTable) shrinking = g_hash_table_new (NULL, NULL);
  g_autoptr (UqSurvey) self = g_memdup2 (survey, sizeof *survey);
  GHashTableIter iter;
  gpointer id;

  uq_store_init_copy (&self->areas, &survey->areas);
  uq_level_diff_cells (earlier, level, changes);
  if (changes->len > MOST_CHUNKS_TO_FOLLOW)
    return uq_survey_new (level);
  UQ_FOR_EACH_IN (UqRect, change, changes)
    UQ_FOR_EACH_CELL (place, *change)
      {
        UqCell was = uq_level_cell (earlier, place);
        UqCell is = uq_level_cell (level, place);

        if (was.terrain == is.terrain && was.area == is.area)
          continue;
        /* The floor's own extent may have shrunk. */
        if (is.terrain == UQ_TERRAIN_SOLID && is_on_rim (self->floor_extent, place))
          return uq_survey_new (level);
        if (was.terrain != UQ_TERRAIN_SOLID)
          remove_cell (self, place, was, shrinking);
        if (is.terrain != UQ_TERRAIN_SOLID)
          add_cell (self, place, is);
      }
  g_hash_table_iter_init (&iter, shrinking);
  while (g_hash_table_iter_next (&iter, &id, NULL))
    shrink_extent (self, level, GPOINTER_TO_UINT (id));
  return g_steal_pointer (&self);
}

void
uq_survey_free (UqSurvey *self)
{
  uq_store_clear (&self->areas);
  g_free (self);
}

UqAreaSurvey
uq_survey_area (const UqSurvey *self, UqId area)
{
  const UqAreaSurvey *found = uq_store_get (&self->areas, area);

  return found != NULL ? *found : (UqAreaSurvey){ 0 };
}

UqVector
uq_survey_center_of_mass (const UqSurvey *self, UqId area)
{
  UqAreaSurvey sums = uq_survey_area (self, area);
  double cells = MAX (sums.cells, 1);

  return (UqVector){ (double) sums.sum_x / cells + 0.5, (double) sums.sum_y / cells + 0.5 };
}

UqPoint
uq_survey_central_cell (const UqSurvey *self, const UqLevel *level, UqId area)
{
  UqPoint center = uq_vector_cell (uq_survey_center_of_mass (self, area));
  UqRect extent = uq_survey_area (self, area).extent;
  UqPoint central_cell = center;
  int nearest = G_MAXINT;

  if (uq_level_area_id (level, center) == area)
    return center;
  UQ_FOR_EACH_CELL (cell, extent)
    if (uq_level_area_id (level, cell) == area && uq_point_distance (cell, center) < nearest)
      {
        nearest = uq_point_distance (cell, center);
        central_cell = cell;
      }
  return central_cell;
}

void
uq_survey_prune_areas (UqLevel *level)
{
  g_autofree guint8 *has_cells = g_new0 (guint8, level->areas.last_id + 1);

  for (int i = 0; i < uq_rect_area (level->chunk_bounds); i++)
    {
      const UqChunk *chunk = level->chunks[i];

      if (chunk == NULL)
        continue;
      for (int j = 0; j < CELLS_PER_CHUNK; j++)
        has_cells[chunk->cells[j].area] = TRUE;
    }
  UQ_FOR_EACH_FIGURE (figure, level)
    if (figure->area <= level->areas.last_id && figure->kind != UQ_FIGURE_ROCK)
      has_cells[figure->area] = TRUE;
  for (UqId id = 1; id <= level->areas.last_id; id++)
    if (!has_cells[id])
      uq_store_remove (&level->areas, id);
  /* Rock keeps no area alive, and outlasts the one that it was cut from. */
  UQ_FOR_EACH_FIGURE (figure, level)
    if (figure->area != 0 && uq_level_area (level, figure->area) == NULL)
      {
        UqFigure orphan = *figure;

        orphan.area = 0;
        uq_store_put (&level->figures, &orphan);
      }
}

UqRect
uq_survey_measure_area (const UqLevel *level, UqId area)
{
  UqRect extent = { 0 };

  if (area == 0)
    return extent;

  UQ_FOR_EACH_CELL (place, level->chunk_bounds)
    {
      const UqChunk *chunk = uq_level_chunk (level, place);
      UqRect cells = { place.x * UQ_CHUNK_SIDE, place.y * UQ_CHUNK_SIDE, UQ_CHUNK_SIDE,
                       UQ_CHUNK_SIDE };

      if (chunk == NULL)
        continue;
      for (int i = 0; i < CELLS_PER_CHUNK; i++)
        if (chunk->cells[i].area == area)
          extent = uq_rect_union (extent, uq_rect_of_cell (uq_rect_cell (cells, i)));
    }
  return extent;
}
