#include "render/uq-lamps.h"
#include "model/figures/uq-doorway.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/walls/uq-walls.h"

/* Lengths are in cells. */
#define WINDOW_REACH 2.6
#define LEAST_LAMP_REACH 1.6
#define LAMP_INSET 0.2 /* a torch burns this far in front of its place, which may be in a wall */

enum
{
  RAYS = 360
};

UqRect
uq_light_cells (const UqLight *self)
{
  return uq_rect_grow (uq_rect_of_cell (uq_vector_cell (self->place)), (int) ceil (self->reach));
}

static void
add_if_reaching (GArray *lights, UqLight light, UqRect cells)
{
  if (uq_rect_overlaps (uq_light_cells (&light), cells))
    g_array_append_val (lights, light);
}

GArray *
uq_lights_list (const UqLevel *level, UqRect cells)
{
  UqRect near = uq_rect_grow (cells, UQ_MOST_LAMP_REACH);
  UqRect near_windows = uq_rect_grow (cells, (int) ceil (WINDOW_REACH) + 1);
  g_autoptr (GPtrArray) symbols = uq_store_find_within (&level->symbols, near);
  g_autoptr (GPtrArray) portals = uq_store_find_reaching (&level->portals, near_windows);
  GArray *lights = g_array_new (FALSE, FALSE, sizeof (UqLight));

  level = uq_level_drawn (level);
  UQ_FOR_EACH_FOUND (UqSymbol, symbol, symbols)
    {
      double reach = (double) uq_symbol_kind (symbol->name)->light * symbol->size / UQ_UNITS;
      UqVector ahead = uq_vector_rotate ((UqVector){ 0, LAMP_INSET }, symbol->rotation);

      if (reach > 0)
        add_if_reaching (lights,
                         (UqLight){ uq_vector_add (uq_position_vector (symbol->position), ahead),
                                    CLAMP (reach, LEAST_LAMP_REACH, UQ_MOST_LAMP_REACH - 1) },
                         cells);
    }
  UQ_FOR_EACH_FOUND (UqPortal, portal, portals)
    if (uq_door_kind_is_window (portal->kind))
      add_if_reaching (
          lights, (UqLight){ uq_position_vector (portal->position), WINDOW_REACH, TRUE }, cells);
  UQ_FOR_EACH_CELL (cell, near_windows)
    {
      const UqSide sides[] = { { cell, UQ_NORTH }, { cell, UQ_WEST } };

      for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
        if (uq_edge_is_window (uq_level_stored_edge (level, sides[i])))
          add_if_reaching (lights, (UqLight){ uq_side_middle (sides[i]), WINDOW_REACH, TRUE },
                           cells);
    }
  return lights;
}

static gboolean
stops_light (UqDoorKind kind)
{
  return kind != UQ_DOOR_ARCHWAY && kind != UQ_DOOR_PORTCULLIS && !uq_door_kind_is_window (kind);
}

/* Returns the walls and closed doors within @cells, as straight lines. */
static UqPath *
trace_obstacles (const UqLevel *level, UqRect cells)
{
  g_auto (UqWalls) walls = uq_walls_trace_round (level, cells);
  g_autoptr (GPtrArray) portals = uq_store_find_reaching (&level->portals, cells);
  const UqPath *const paths[] = { walls.walls, walls.built_walls, walls.thin_walls };
  g_autoptr (UqPath) all = uq_path_new ();

  for (guint i = 0; i < G_N_ELEMENTS (paths); i++)
    g_array_append_vals (all->segments, paths[i]->segments->data, paths[i]->segments->len);
  UQ_FOR_EACH_IN (UqSide, side, walls.doors)
    {
      UqDoorway doorway = uq_doorway_of_door (uq_level_drawn (level), *side);

      if (stops_light (doorway.door.kind))
        uq_path_add_line (all, doorway.ends[0], doorway.ends[1]);
    }
  UQ_FOR_EACH_FOUND (UqPortal, portal, portals)
    if (stops_light (portal->kind))
      uq_path_add_line (all, uq_portal_hinge (portal), uq_portal_free_end (portal));
  return uq_path_flatten (all, UQ_FLAT_ENOUGH);
}

/* Shortens each ray that meets the line between @from and @to, which are measured from the light.
 */
static void
cut_rays (double *lengths, UqVector from, UqVector to)
{
  double first = uq_vector_degrees (from);
  double sweep = remainder (uq_vector_degrees (to) - first, 360);
  UqVector along = uq_vector_sub (to, from);

  for (int ray = (int) ceil (MIN (first, first + sweep)); ray <= MAX (first, first + sweep); ray++)
    {
      double slant = uq_vector_cross (uq_vector_rotate ((UqVector){ 1, 0 }, ray), along);
      double *length = &lengths[(ray + 2 * RAYS) % RAYS];

      if (slant != 0)
        *length = MIN (*length, fabs (uq_vector_cross (from, along) / slant));
    }
}

UqPath *
uq_light_trace (const UqLight *self, const UqLevel *level)
{
  g_autoptr (UqPath) obstacles = trace_obstacles (level, uq_light_cells (self));
  double lengths[RAYS];
  UqVector corners[RAYS];
  UqPath *path = uq_path_new ();

  for (int ray = 0; ray < RAYS; ray++)
    lengths[ray] = self->reach;
  UQ_FOR_EACH_IN (UqSegment, segment, obstacles->segments)
    if (segment->verb != UQ_PATH_MOVE
        && uq_vector_length (uq_vector_off_line (self->place, segment[-1].to, segment->to))
               < self->reach)
      cut_rays (lengths, uq_vector_sub (segment[-1].to, self->place),
                uq_vector_sub (segment->to, self->place));
  for (int ray = 0; ray < RAYS; ray++)
    corners[ray] =
        uq_vector_add (self->place, uq_vector_rotate ((UqVector){ lengths[ray], 0 }, ray));
  uq_path_add_polygon (path, corners, RAYS);
  return path;
}
