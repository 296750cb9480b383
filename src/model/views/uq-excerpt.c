#include "model/views/uq-excerpt.h"

static void
copy_cells (const UqLevel *level, UqLevel *excerpt)
{
  UQ_FOR_EACH_CELL (place, excerpt->bounds)
    {
      UqCell cell = uq_level_cell (level, place);

      if (cell.area != 0 && uq_level_area (excerpt, cell.area) == NULL)
        uq_level_put_area (excerpt, uq_level_area (level, cell.area));
      uq_level_set_cell (excerpt, place, cell.terrain, cell.area);
      UQ_FOR_EACH_DIRECTION (direction)
        {
          UqSide side = { place, direction };

          uq_level_set_edge (excerpt, side, uq_level_stored_edge (level, side));
        }
    }
}

static void
copy_records (const UqStore *store, UqRect cells, gboolean is_wide, UqStore *excerpt)
{
  g_autoptr (GPtrArray) records =
      is_wide ? uq_store_find_reaching (store, cells) : uq_store_find_within (store, cells);

  UQ_FOR_EACH_FOUND (void, record, records)
    uq_store_put (excerpt, record);
}

UqMap *
uq_excerpt_new (const UqMap *map, guint index, UqRect cells)
{
  const UqLevel *level = uq_map_level (map, index);
  UqMap *self = uq_map_new ();
  UqLevel *excerpt = uq_map_add_level (self, uq_rect_intersect (cells, level->bounds));

  uq_map_copy_settings (self, map);
  copy_cells (level, excerpt);
  UQ_FOR_EACH_KIND (kind)
    copy_records (&level->records[kind], cells, kind == UQ_KIND_FIGURE || kind == UQ_KIND_PICTURE,
                  &excerpt->records[kind]);
  UQ_FOR_EACH_FIGURE (figure, excerpt)
    if (uq_level_area (level, figure->area) != NULL)
      uq_level_put_area (excerpt, uq_level_area (level, figure->area));
  /* A view hides floor by its cells, so it could not hide what lay beyond the bounds. */
  UQ_FOR_EACH_FIGURE (figure, excerpt)
    if (figure->kind == UQ_FIGURE_FLOOR)
      uq_level_include (excerpt, uq_rect_intersect (uq_figure_cells (figure), level->bounds));
  return self;
}
