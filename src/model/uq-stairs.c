#include "model/uq-stairs.h"

#include "model/records/uq-symbol-kinds.h"
#include "model/walls/uq-ground.h"

enum
{
  NEARBY_DISTANCE = 3 /* in steps; see find_unlinked_stairs() */
};

const UqSymbol *
uq_stairs_follow (const UqMap *map, const UqLevel *level, const UqSymbol *stairs, guint *far_level)
{
  const UqSymbol *far;
  int index;

  if (stairs->link.level == 0 || stairs->link.level == level->id)
    return NULL;
  index = uq_map_find_level (map, stairs->link.level);
  if (index < 0)
    return NULL;

  far = uq_level_symbol (uq_map_level (map, index), stairs->link.symbol);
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

/* Returns the name of the symbol that belongs at the other end of the symbol @name. */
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

/* Returns the nearest suitable stairs that lead nowhere yet, or 0. Near @cell, any symbol that
 * joins levels is suitable. Further away, only one with the name @wanted is. */
static UqId
find_unlinked_stairs (const UqMap *map, const UqLevel *level, UqPoint cell, const char *wanted)
{
  UqId best = 0;
  int best_distance = G_MAXINT;

  UQ_FOR_EACH_SYMBOL (symbol, level)
    {
      int distance = uq_point_distance (cell, uq_position_cell (symbol->position));
      gboolean is_suitable;

      if (distance >= best_distance)
        continue;
      if (distance <= NEARBY_DISTANCE)
        is_suitable = uq_symbol_kind (symbol->name)->joins_levels;
      else
        is_suitable = g_str_equal (symbol->name, wanted);

      if (is_suitable && uq_stairs_follow (map, level, symbol, NULL) == NULL)
        {
          best_distance = distance;
          best = symbol->id;
        }
    }
  return best;
}

static void
add_landing (UqLevel *level, const UqSymbol *stairs)
{
  static const UqVector corners[] = { { -0.5, -0.5 }, { 0.5, -0.5 }, { 0.5, 0.5 }, { -0.5, 0.5 } };
  UqVector extent = uq_symbol_extent (stairs);
  g_autoptr (GArray) vertices = uq_vertices_new ();
  UqFigure floor = { .kind = UQ_FIGURE_FLOOR, .is_closed = TRUE };

  if (stairs->stretch.x == 0)
    {
      uq_level_set_cell (level, uq_position_cell (stairs->position), UQ_TERRAIN_FLOOR, 0);
      return;
    }
  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    {
      UqVector offset = { corners[i].x * extent.x, corners[i].y * extent.y };

      uq_vertices_add (vertices, uq_vector_add (uq_position_vector (stairs->position),
                                                uq_vector_rotate (offset, stairs->rotation)));
    }
  floor.area = uq_level_put_area (level, &(UqArea){ .kind = UQ_AREA_CORRIDOR });
  uq_level_put_figure (level, floor, vertices);
}

static UqId
add_far_end (UqLevel *level, UqSymbol stairs, gboolean is_below)
{
  UqPoint cell = uq_position_cell (stairs.position);

  if (!uq_level_include (level, uq_rect_of_cell (cell)))
    return 0;
  if (!uq_ground_probe (level, uq_position_vector (stairs.position)).is_floor
      && uq_level_is_solid (level, cell))
    add_landing (level, &stairs);

  /* One who walks down a long flight arrives at its other end. */
  if (stairs.stretch.x != 0)
    stairs.rotation = (stairs.rotation + 180) % 360;
  stairs.name = far_end_of (stairs.name, is_below);
  stairs.id = 0;
  return uq_level_put_symbol (level, &stairs);
}

void
uq_stairs_link (UqMap *map, guint level, UqId stairs, guint far_level)
{
  UqLevel *near = uq_map_edit_level (map, level);
  UqLevel *far = uq_map_edit_level (map, far_level);
  gboolean is_below = far_level > level;
  const UqSymbol *symbol;
  UqId far_stairs;

  uq_stairs_unlink (map, level, stairs);
  symbol = uq_level_symbol (near, stairs);
  far_stairs = find_unlinked_stairs (map, far, uq_position_cell (symbol->position),
                                     far_end_of (symbol->name, is_below));
  if (far_stairs == 0)
    far_stairs = add_far_end (far, *symbol, is_below);
  if (far_stairs != 0)
    uq_stairs_join (near, stairs, far, far_stairs);
}

const UqLevel *
uq_stairs_find_level_below (const UqMap *map, guint index)
{
  const UqLevel *level = uq_map_level (map, index);
  const UqLevel *next = index + 1 < map->levels->len ? uq_map_level (map, index + 1) : NULL;

  UQ_FOR_EACH_SYMBOL (stairs, level)
    {
      guint far = 0;

      if (uq_stairs_follow (map, level, stairs, &far) == NULL)
        continue;
      if (uq_symbol_role (stairs) == UQ_SYMBOL_STAIRS_DOWN)
        return uq_map_level (map, far);
      if (uq_symbol_role (stairs) == UQ_SYMBOL_STAIRS_UP && far == index + 1)
        next = NULL;
    }
  return next;
}
