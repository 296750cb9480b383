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
copy_records (const UqStore *store, UqRect cells, UqStore *excerpt)
{
  UqRect box = { cells.x * UQ_UNITS, cells.y * UQ_UNITS, cells.width * UQ_UNITS,
                 cells.height * UQ_UNITS };
  UqId id = 0;
  gconstpointer record;

  while ((record = uq_store_next_within (store, box, &id)) != NULL)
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
  copy_records (&level->symbols, cells, &excerpt->symbols);
  copy_records (&level->labels, cells, &excerpt->labels);
  return self;
}
