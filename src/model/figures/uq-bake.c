#include "model/figures/uq-bake.h"

#include "model/figures/uq-flat.h"
#include "model/uq-crossing.h"

/* How far apart a figure's course is looked at, in cells. */
#define SAMPLE_SPACING 0.5

static void
replace_store (UqStore *store, const UqStore *other)
{
  uq_store_clear (store);
  uq_store_init_copy (store, other);
}

static void
unmark_edge (UqLevel *baked, UqSide side)
{
  UqEdge edge = uq_level_stored_edge (baked, side);

  if (!edge.is_derived)
    return;
  edge.is_derived = FALSE;
  uq_level_set_edge (baked, side, edge.type == UQ_EDGE_NONE ? UQ_NO_EDGE : edge);
}

static GArray *
list_changes (const UqLevel *a, const UqLevel *b)
{
  GArray *changes = g_array_new (FALSE, FALSE, sizeof (UqRect));

  uq_level_diff_cells (a, b, changes);
  return changes;
}

UqLevel *
uq_bake_new (const UqLevel *level)
{
  UqLevel *baked = uq_flat_new (level);
  g_autoptr (UqLevel) empty = uq_level_new ("", (UqRect){ 0, 0, 1, 1 });
  g_autoptr (GArray) changes = list_changes (level, baked);

  g_clear_pointer (&baked->drawn, uq_level_free);
  replace_store (&baked->figures, &empty->figures);
  replace_store (&baked->portals, &empty->portals);
  UQ_FOR_EACH_IN (UqRect, change, changes)
    UQ_FOR_EACH_CELL (cell, *change)
      {
        unmark_edge (baked, (UqSide){ cell, UQ_NORTH });
        unmark_edge (baked, (UqSide){ cell, UQ_WEST });
      }
  return baked;
}

typedef struct
{
  const UqLevel *drawn;
  const UqLevel *flat;
  const UqLevel *baked;
  const UqLevel *changed;
  UqLevel *result;
} Baking;

static gboolean
has_cell_changed (const Baking *self, UqPoint cell)
{
  return uq_level_terrain (self->baked, cell) != uq_level_terrain (self->changed, cell)
         || uq_level_area_id (self->baked, cell) != uq_level_area_id (self->changed, cell);
}

static gboolean
has_edge_changed (const Baking *self, UqSide side)
{
  UqEdge before = uq_level_stored_edge (self->baked, side);
  UqEdge after = uq_level_stored_edge (self->changed, side);

  return memcmp (&before, &after, sizeof before) != 0;
}

/* Where nothing was changed, the result gets back what lay under the figures. */
static void
restore_cell (const Baking *self, UqPoint cell)
{
  const UqSide sides[] = { { cell, UQ_NORTH }, { cell, UQ_WEST } };
  UqCell drawn = uq_level_cell (self->drawn, cell);
  gboolean has_lost_area = drawn.area != 0 && uq_level_area (self->changed, drawn.area) == NULL;

  if (uq_rect_contains (self->result->bounds, cell) && !has_cell_changed (self, cell))
    uq_level_set_cell (self->result, cell, has_lost_area ? UQ_TERRAIN_SOLID : drawn.terrain,
                       drawn.area);
  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    if (uq_level_stored_edge (self->flat, sides[i]).is_derived
        && !has_edge_changed (self, sides[i]))
      uq_level_set_edge (self->result, sides[i], uq_level_stored_edge (self->drawn, sides[i]));
}

/* A figure need not reach the edge of its cell, so where a new corridor leads into one, that cell
 * becomes floor too. A portal that was there becomes the door on that edge. */
static void
join_cell (const Baking *self, UqPoint cell)
{
  UQ_FOR_EACH_DIRECTION (direction)
    {
      UqSide side = { cell, direction };
      UqPoint beyond = uq_side_beyond (side);
      const UqPortal *portal;

      if (!has_cell_changed (self, cell) && !has_edge_changed (self, side))
        continue;
      if (!uq_terrain_is_walled (uq_level_terrain (self->changed, cell))
          || !uq_can_cross (UQ_CROSS_ALL_DOORS, self->changed, side))
        continue;
      if (!uq_flat_is_covered (self->flat, beyond) || has_cell_changed (self, beyond))
        continue;
      uq_level_set_cell (self->result, beyond, UQ_TERRAIN_FLOOR,
                         uq_level_area_id (self->changed, beyond));
      uq_level_set_edge (self->result, side, uq_level_stored_edge (self->changed, side));
      portal = uq_flat_find_portal (self->flat, side);
      if (portal != NULL)
        uq_store_remove (&self->result->portals, portal->id);
    }
}

static gboolean
is_floor_kept (const Baking *self, UqVector point)
{
  UqPoint cell = uq_vector_cell (point);

  return !uq_level_is_solid (self->baked, cell) && !has_cell_changed (self, cell);
}

static gboolean
is_floor_lost (const Baking *self, UqVector point)
{
  UqPoint cell = uq_vector_cell (point);

  return !uq_level_is_solid (self->baked, cell)
         && uq_level_area (self->changed, uq_level_area_id (self->baked, cell)) == NULL
         && has_cell_changed (self, cell);
}

/* Whether @figure lay on floor that is gone, and on none that is left. */
static gboolean
is_stranded (const Baking *self, const UqFigure *figure)
{
  g_autoptr (UqPolyline) course = uq_figure_course (figure);
  g_autoptr (GArray) places = uq_polyline_sample (course, SAMPLE_SPACING);
  gboolean has_lost_floor = FALSE;

  UQ_FOR_EACH_IN (UqLinePlace, place, places)
    for (int side = -1; side <= 1; side++)
      {
        UqVector point = uq_line_place_beside (*place, side * SAMPLE_SPACING);

        if (is_floor_kept (self, point))
          return FALSE;
        if (is_floor_lost (self, point))
          has_lost_floor = TRUE;
      }
  return has_lost_floor;
}

static void
keep_figures (const Baking *self)
{
  replace_store (&self->result->figures, &self->drawn->figures);
  UQ_FOR_EACH_FIGURE (figure, self->drawn)
    {
      const UqArea *area = uq_level_area (self->drawn, figure->area);
      gboolean is_owned = area != NULL && area->kind != UQ_AREA_SPOT;

      if (is_owned ? uq_level_area (self->changed, area->id) == NULL : is_stranded (self, figure))
        uq_store_remove (&self->result->figures, figure->id);
      else if (area != NULL && uq_level_area (self->result, area->id) == NULL)
        uq_level_put_area (self->result, area);
    }
}

static void
keep_portals (const Baking *self)
{
  replace_store (&self->result->portals, &self->drawn->portals);
  UQ_FOR_EACH_PORTAL (portal, self->drawn)
    {
      UqLinePlace middle = { uq_position_vector (portal->position), uq_portal_along (portal) };

      if (is_floor_lost (self, uq_line_place_beside (middle, SAMPLE_SPACING))
          || is_floor_lost (self, uq_line_place_beside (middle, -SAMPLE_SPACING)))
        uq_store_remove (&self->result->portals, portal->id);
    }
}

static void
add_new_figures (const Baking *self)
{
  UQ_FOR_EACH_FIGURE (figure, self->changed)
    {
      UqFigure copy = *figure;

      copy.id = 0;
      uq_store_put (&self->result->figures, &copy);
    }
}

void
uq_bake_apply (UqLevel *level, const UqLevel *changed)
{
  g_autoptr (UqLevel) flat = uq_flat_new (level);
  g_autoptr (UqLevel) baked = uq_bake_new (level);
  g_autoptr (UqLevel) result = uq_level_copy (changed);
  g_autoptr (GArray) derived = list_changes (level, flat);
  g_autoptr (GArray) changes = list_changes (baked, changed);
  Baking baking = {
    .drawn = level, .flat = flat, .baked = baked, .changed = changed, .result = result
  };
  UqLevel old;

  keep_figures (&baking);
  keep_portals (&baking);
  add_new_figures (&baking);
  UQ_FOR_EACH_IN (UqRect, cells, derived)
    UQ_FOR_EACH_CELL (cell, *cells)
      restore_cell (&baking, cell);
  UQ_FOR_EACH_IN (UqRect, cells, changes)
    {
      UqRect around = uq_rect_grow (*cells, 1);

      if (uq_level_has_figures (level))
        UQ_FOR_EACH_CELL (cell, around)
          join_cell (&baking, cell);
    }

  /* The two change places, so that the old contents are freed. */
  old = *level;
  *level = *result;
  *result = old;
}
