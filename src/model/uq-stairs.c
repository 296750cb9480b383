#include "model/uq-stairs.h"

#include "model/records/uq-symbol-kinds.h"

const UqSymbol *
uq_stairs_follow (const UqMap *map, const UqLevel *level, const UqSymbol *stairs, guint *far_level)
{
  int index = stairs->link.level != 0 && stairs->link.level != level->id
                  ? uq_map_find_level (map, stairs->link.level)
                  : -1;
  const UqSymbol *far =
      index >= 0 ? uq_level_symbol (uq_map_level (map, index), stairs->link.symbol) : NULL;

  if (far == NULL || far->link.level != level->id || far->link.symbol != stairs->id)
    return NULL;
  if (far_level != NULL)
    *far_level = index;
  return far;
}

static void
set_link (UqLevel *level, UqId id, UqStairLink link)
{
  UqSymbol stairs = *uq_level_symbol (level, id);

  stairs.link = link;
  uq_level_put_symbol (level, &stairs);
}

void
uq_stairs_join (UqLevel *level, UqId stairs, UqLevel *far_level, UqId far_stairs)
{
  set_link (level, stairs, (UqStairLink){ far_level->id, far_stairs });
  set_link (far_level, far_stairs, (UqStairLink){ level->id, stairs });
}

void
uq_stairs_unlink (UqMap *map, guint level, UqId stairs)
{
  UqLevel *near = uq_map_edit_level (map, level);
  guint far_level = 0;
  const UqSymbol *far = uq_stairs_follow (map, near, uq_level_symbol (near, stairs), &far_level);

  if (far != NULL)
    set_link (uq_map_edit_level (map, far_level), uq_level_symbol (near, stairs)->link.symbol,
              (UqStairLink){ 0 });
  set_link (near, stairs, (UqStairLink){ 0 });
}

static const char *
far_end_of (const char *name, gboolean is_below)
{
  switch (uq_symbol_kind (name)->role)
    {
    case UQ_SYMBOL_TRAPDOOR:
      return uq_symbol_name_for (UQ_SYMBOL_LADDER);
    case UQ_SYMBOL_STAIRS_UP:
    case UQ_SYMBOL_STAIRS_DOWN:
      return uq_symbol_name_for (is_below ? UQ_SYMBOL_STAIRS_UP : UQ_SYMBOL_STAIRS_DOWN);
    default:
      return name;
    }
}

/* Any kind will do close by; further off, only the kind that is wanted. */
static UqId
find_free_stairs (const UqMap *map, const UqLevel *level, UqPoint cell, const char *wanted)
{
  enum
  {
    CLOSE_BY = 3
  };

  UqId best = 0;
  int least = G_MAXINT;

  UQ_FOR_EACH_SYMBOL (symbol, level)
    {
      int distance = uq_point_distance (cell, uq_position_cell (symbol->position));

      if (distance < least
          && (distance <= CLOSE_BY ? uq_symbol_kind (symbol->name)->joins_levels
                                   : g_str_equal (symbol->name, wanted))
          && uq_stairs_follow (map, level, symbol, NULL) == NULL)
        {
          least = distance;
          best = symbol->id;
        }
    }
  return best;
}

static UqId
add_far_end (UqLevel *level, UqSymbol stairs, gboolean is_below)
{
  UqPoint cell = uq_position_cell (stairs.position);

  if (!uq_level_include (level, uq_rect_of_cell (cell)))
    return 0;
  if (uq_level_is_solid (level, cell))
    uq_level_set_cell (level, cell, UQ_TERRAIN_FLOOR, 0);
  stairs.name = far_end_of (stairs.name, is_below);
  stairs.id = 0;
  return uq_level_put_symbol (level, &stairs);
}

void
uq_stairs_link (UqMap *map, guint level, UqId stairs, guint far_level)
{
  UqLevel *near = uq_map_edit_level (map, level);
  UqLevel *far = uq_map_edit_level (map, far_level);
  UqId far_stairs;

  uq_stairs_unlink (map, level, stairs);
  far_stairs =
      find_free_stairs (map, far, uq_position_cell (uq_level_symbol (near, stairs)->position),
                        far_end_of (uq_level_symbol (near, stairs)->name, far_level > level));
  if (far_stairs == 0)
    far_stairs = add_far_end (far, *uq_level_symbol (near, stairs), far_level > level);
  if (far_stairs != 0)
    uq_stairs_join (near, stairs, far, far_stairs);
}
