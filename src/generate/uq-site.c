#include "generate/uq-site.h"

#include "model/walls/uq-shape.h"

#include <math.h>

void
uq_site_open (UqSite *self, UqLevel *level)
{
  self->level = level;
  self->ground = g_new0 (guint8, uq_rect_area (level->bounds));
  self->extent = level->bounds;
  self->anchors = g_array_new (FALSE, FALSE, sizeof (UqSide));
  self->last_kept_area = level->areas.last_id;
  self->regions_allowed = 1;
  if (self->purposes == NULL)
    self->purposes = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_hash_table_unref);
}

void
uq_site_clear (UqSite *self)
{
  g_clear_pointer (&self->values, uq_values_free);
  g_clear_pointer (&self->map, uq_map_unref);
  g_clear_pointer (&self->ground, g_free);
  g_clear_pointer (&self->anchors, g_array_unref);
  g_clear_pointer (&self->graph, uq_graph_free);
  g_clear_pointer (&self->router, uq_router_free);
  g_clear_pointer (&self->purposes, g_hash_table_unref);
}

gboolean
uq_site_rect_is_free (const UqSite *self, UqRect rect)
{
  if (!uq_rect_encloses (self->extent, rect))
    return FALSE;
  if (self->is_reroll)
    UQ_FOR_EACH_CELL (cell, rect)
      if (!uq_site_is_free (self, cell))
        return FALSE;
  return TRUE;
}

void
uq_site_keep_rock_round (UqSite *self, UqPoint cell)
{
  UqRect around = uq_rect_intersect (uq_rect_grow (uq_rect_of_cell (cell), 1), self->level->bounds);

  UQ_FOR_EACH_CELL (other, around)
    if (uq_site_is_free (self, other))
      self->ground[uq_rect_index (self->level->bounds, other)] = UQ_GROUND_FIGURE;
}

const UqGraph *
uq_site_graph (UqSite *self)
{
  if (self->graph == NULL)
    self->graph = uq_graph_new (self->level);
  return self->graph;
}

void
uq_site_changed (UqSite *self)
{
  g_clear_pointer (&self->graph, uq_graph_free);
}

UqId
uq_site_add_area (UqSite *self, UqAreaKind kind, UqRect frame, UqOutline outline)
{
  UqArea area = { .kind = kind,
                  .outline = outline,
                  .frame = uq_outline_has_frame (outline) ? frame : (UqRect){ 0 } };
  UqId id = uq_level_put_area (self->level, &area);

  UQ_FOR_EACH_CELL (cell, frame)
    if (!uq_outline_has_frame (outline) || uq_shape_covers (uq_area_shape (&area), cell))
      uq_level_set_cell (self->level, cell, UQ_TERRAIN_FLOOR, id);
  return id;
}

int
uq_site_roll (const UqSite *self, UqRandom *random, const UqOption *option)
{
  return uq_random_roll (random, uq_option_dice (option, self->values));
}

/* How often the width of a long room is rolled again, and how near to the middle of its range, as
 * a share of that range, it must be for that. */
enum
{
  MAX_WIDTH_REROLLS = 3
};

static const double MIDDLING_SHARE = 0.25;

UqRect
uq_site_roll_room (const UqSite *self, UqRandom *random, UqDice size)
{
  UqRect room = { .width = uq_random_roll (random, size) };

  /* The opposite of a middling width is a middling height, which would make a square. */
  if (self->proportions == UQ_ANTICORRELATED)
    for (int i = 0; i < MAX_WIDTH_REROLLS; i++)
      {
        if (fabs (uq_random_last_share (random) - 0.5) >= MIDDLING_SHARE)
          break;
        room.width = uq_random_roll (random, size);
      }
  room.height = uq_random_roll_related (random, size, self->proportions);
  return room;
}

int
uq_site_count_wanted_loops (const UqSite *self, int rooms)
{
  enum
  {
    ROOMS_PER_LOOP = 2 /* when the loops option is 100% */
  };

  int percent = uq_option_integer (&uq_option_loops, self->values);
  int divisor = 100 * ROOMS_PER_LOOP;

  /* The count is rounded up. */
  return (rooms * percent + divisor - 1) / divisor;
}

gboolean
uq_site_check_rooms (const UqSite *self, int built, int least, GError **error)
{
  int needed = MAX (self->rooms, least);

  if (self->is_reroll && built > 0)
    return TRUE;
  if (self->is_reroll)
    return uq_fail (error, UQ_ERROR_IMPOSSIBLE,
                    _ ("No new room fits beside what is kept. Keep less, choose a larger region "
                       "or make the rooms smaller"));
  if (built >= needed)
    return TRUE;
  return uq_fail (
      error, UQ_ERROR_IMPOSSIBLE,
      ngettext ("%d room does not fit on a map of %d × %d. Make the map size larger, or ask for "
                "fewer rooms, a smaller room size or a shorter corridor length",
                "%d rooms do not fit on a map of %d × %d. Make the map size larger, or ask for "
                "fewer rooms, a smaller room size or a shorter corridor length",
                needed),
      needed, self->extent.width, self->extent.height);
}

gboolean
uq_site_fail_reroll (GError **error)
{
  return uq_fail (error, UQ_ERROR_IMPOSSIBLE,
                  _ ("What is asked for does not fit into the part that is rerolled. Choose a "
                     "larger region, keep less, or ask for fewer things"));
}

gboolean
uq_site_check_joined (UqSite *self, GError **error)
{
  if (uq_site_graph (self)->n_regions <= self->regions_allowed)
    return TRUE;
  return uq_fail (error, UQ_ERROR_IMPOSSIBLE,
                  _ ("The new part cannot be joined to what is kept. Choose a region that "
                     "touches the dungeon"));
}

UqRect
uq_bounds_for_cells (gint64 cells, int least)
{
  int height = (int) sqrt ((double) cells * 3 / 4);
  int width = height * 4 / 3;

  width = MAX (width, least);
  height = MAX (height, least);
  return (UqRect){ 0, 0, MIN (width, UQ_MAX_LEVEL_SIDE), MIN (height, UQ_MAX_LEVEL_SIDE) };
}

UqId
uq_site_put_figure (const UqSite *self, UqFigure figure, const GArray *vertices)
{
  UqRect bounds = self->level->bounds;
  UqId id = uq_level_put_figure (self->level, figure, vertices);

  if (!uq_rect_equal (bounds, self->level->bounds))
    uq_level_crop (self->level, bounds);
  return id;
}
