/* The walls, their shadow, and the wear on the floor beside them. */

#include "base/geometry/uq-noise.h"
#include "render/scene/uq-scene.h"

#include <math.h>

#define WOBBLE 0.017

enum
{
  SALT_WOBBLE = 21,
  SALT_PEBBLE = 31,
  SALT_CRACK = 41
};

static UqVector
shaken (UqVector point, guint32 salt)
{
  return uq_vector_add_scaled (
      point,
      uq_hash_offset (uq_vector_cell ((UqVector){ point.x * 4 + 0.37, point.y * 4 + 0.37 }), salt),
      WOBBLE);
}

/* A straight wall gets a kink at each grid corner, so that it does not matter where it began. */
static void
add_shaken_line (UqPath *path, UqVector from, UqVector to, guint32 salt)
{
  gboolean across = from.y == to.y;
  double start = across ? from.x : from.y;
  double end = across ? to.x : to.y;
  int step = end > start ? 1 : -1;

  if (across || from.x == to.x)
    for (int corner = (int) (step > 0 ? floor (start + 1e-6) : ceil (start - 1e-6)) + step;
         (end - corner) * step > 1e-6; corner += step)
      uq_path_line_to (
          path,
          shaken (across ? (UqVector){ corner, from.y } : (UqVector){ from.x, corner }, salt));
  uq_path_line_to (path, shaken (to, salt));
}

static void
add_shaken_walls (UqPath *path, const UqPath *walls, guint32 salt)
{
  UQ_FOR_EACH_IN (UqSegment, segment, walls->segments)
    {
      if (segment->verb == UQ_PATH_MOVE)
        uq_path_move_to (path, shaken (segment->to, salt));
      else if (segment->verb == UQ_PATH_CURVE)
        uq_path_curve_to (path, segment->controls[0], segment->controls[1],
                          shaken (segment->to, salt));
      else
        add_shaken_line (path, segment[-1].to, segment->to, salt);
    }
}

static void
add_walls (UqScene *self)
{
  /* From afar a wall stays thick enough to see. */
  UqPen pen = { self->style->ink,
                MAX (self->style->wall_width,
                     MIN (0.7 / self->cell_size, 4 * self->style->wall_width)),
                UQ_CAP_SQUARE };

  if (!self->style->weathering || self->cell_size < UQ_SHOWS_DETAILS)
    {
      uq_scene_stroke (self, UQ_LAYER_WALLS, self->walls.walls, pen);
      uq_scene_stroke (self, UQ_LAYER_WALLS, self->walls.thin_walls, pen);
      return;
    }
  /* Two passes of the pen that do not quite agree make a line that swells and thins. */
  pen.cap = UQ_CAP_ROUND;
  pen.width *= 0.9;
  for (guint32 pass = 0; pass < 2; pass++)
    {
      g_autoptr (UqPath) path = uq_path_new ();

      add_shaken_walls (path, self->walls.walls, SALT_WOBBLE + pass);
      add_shaken_walls (path, self->walls.thin_walls, SALT_WOBBLE + pass);
      uq_scene_stroke (self, UQ_LAYER_WALLS, path, pen);
    }
}

/* How far the shadow of the wall from @from to @to falls onto the floor on its right. The light
 * comes from the north-west. */
static UqVector
shadow_cast (UqVector from, UqVector to, double depth)
{
  UqVector normal = { from.y - to.y, to.x - from.x };
  double squared = normal.x * normal.x + normal.y * normal.y;
  double share = squared > 1e-12 ? depth * MAX (normal.x + normal.y, 0) / squared : 0;

  return (UqVector){ normal.x * share, normal.y * share };
}

/* Shadows are cast piece by piece, which needs no clipping and so stays quick and plain in SVG. */
static void
add_shadows (UqPath *shadows, const UqPath *walls, double depth, gboolean both_sides)
{
  UQ_FOR_EACH_IN (UqSegment, segment, walls->segments)
    {
      UqVector from, to = segment->to;
      UqVector cast, earlier = { 0, 0 };
      const UqSegment *before = segment - 1;

      if (segment->verb == UQ_PATH_MOVE)
        continue;
      from = before->to;
      if (both_sides && from.x == to.x)
        {
          from = segment->to;
          to = before->to;
        }
      cast = shadow_cast (from, to, depth);
      if (cast.x == 0 && cast.y == 0)
        continue;
      if (!both_sides && before->verb != UQ_PATH_MOVE)
        earlier = shadow_cast (before[-1].to, from, depth);
      uq_path_move_to (shadows, from);
      uq_path_line_to (shadows, to);
      uq_path_line_to (shadows, uq_vector_add (to, cast));
      uq_path_line_to (shadows, uq_vector_add (from, cast));
      /* Round an outer corner, the wedge between two shadows is shaded too. */
      if (earlier.x * cast.y - earlier.y * cast.x < 0)
        uq_path_line_to (shadows, uq_vector_add (from, earlier));
      uq_path_close (shadows);
    }
}

static void
add_shadow (UqScene *self)
{
  g_autoptr (UqPath) walls = uq_path_flatten (self->walls.walls, UQ_FLAT_ENOUGH);

  for (int step = 0; step < 2; step++)
    {
      g_autoptr (UqPath) shadows = uq_path_new ();
      double depth = self->style->wall_width / 2 + (step == 0 ? 0.17 : 0.09);

      add_shadows (shadows, walls, depth, FALSE);
      add_shadows (shadows, self->walls.thin_walls, depth, TRUE);
      uq_scene_fill (self, UQ_LAYER_SHADOW, shadows, (UqColor){ 0, 0, 0, 0.075 });
    }
}

static void
add_pebble (UqPath *pebbles, UqPoint cell, UqVector middle, double radius, guint32 salt)
{
  UqVector corners[5];

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    {
      UqVector shake = uq_hash_offset (cell, salt + i);
      double angle = (i + 0.3 * shake.x) * 2 * G_PI / G_N_ELEMENTS (corners);

      corners[i] = uq_vector_add_scaled (middle, (UqVector){ cos (angle), sin (angle) },
                                         radius * (1 + 0.25 * shake.y));
    }
  uq_path_add_polygon (pebbles, corners, G_N_ELEMENTS (corners));
}

/* A jagged line from the wall at @side out into the floor, with one fork. */
static void
add_crack (GArray *cracks, UqSide side)
{
  UqVector inwards = uq_direction_vector (uq_direction_opposite (side.direction));
  UqVector along = { inwards.y, -inwards.x };
  UqVector point = uq_vector_add_scaled (uq_side_middle (side), along,
                                         0.25 * uq_hash_offset (side.cell, SALT_CRACK).x);

  for (int i = 0; i < 4; i++)
    {
      UqVector shake = uq_hash_offset (side.cell, SALT_CRACK + 1 + i);
      UqVector next =
          uq_vector_add_scaled (uq_vector_add_scaled (point, inwards, 0.15 + 0.05 * shake.x), along,
                                (i % 2 == 0 ? 0.06 : -0.06) + 0.06 * shake.y);

      uq_flecks_add (cracks, point, next);
      if (i == 2)
        uq_flecks_add (
            cracks, point,
            uq_vector_add_scaled (uq_vector_add_scaled (point, inwards, 0.07), along, -0.15));
      point = next;
    }
}

static void
add_wear (UqScene *self)
{
  UqRect cells = uq_rect_intersect (uq_rect_grow (self->region, 1), self->level->bounds);
  g_autoptr (UqPath) pebbles = uq_path_new ();
  g_autoptr (GArray) cracks = uq_flecks_new ();

  UQ_FOR_EACH_CELL (cell, cells)
    {
      guint32 roll = uq_hash (cell, SALT_PEBBLE) % 100;
      UqSide side = { cell, (UqDirection) (uq_hash (cell, SALT_CRACK) % 4) };
      const UqArea *area = uq_level_area_at (self->level, cell);
      UqOutline outline = area != NULL ? area->outline : UQ_OUTLINE_SQUARE;
      gboolean at_wall = uq_level_edge (self->level, side).type == UQ_EDGE_WALL;
      gboolean has_pebbles = roll < (outline == UQ_OUTLINE_CAVE || at_wall ? 10U : 1U);
      gboolean has_crack = at_wall && outline == UQ_OUTLINE_SQUARE && roll >= 88;
      UqVector spot = uq_vector_add_scaled (uq_cell_middle (cell),
                                            uq_hash_offset (cell, SALT_PEBBLE + 1), 0.17);

      if (uq_level_terrain (self->level, cell) != UQ_TERRAIN_FLOOR
          || uq_outline_has_frame (outline))
        continue;
      if ((!has_pebbles && !has_crack)
          || uq_store_has_any_within (&self->context->level->symbols, uq_rect_of_cell (cell)))
        continue;
      if (has_pebbles)
        {
          add_pebble (pebbles, cell, spot, 0.06 + 0.004 * roll, SALT_PEBBLE + 2);
          if (roll % 3 != 0)
            add_pebble (pebbles, cell,
                        uq_vector_add (spot, (UqVector){ roll % 2 == 0 ? 0.16 : -0.16, 0.09 }),
                        0.035, SALT_PEBBLE + 7);
        }
      else
        add_crack (cracks, side);
    }
  uq_scene_fleck (self, UQ_LAYER_DETAILS, cracks, self->style->ink, 0.02);
  uq_scene_fill (self, UQ_LAYER_DETAILS, pebbles,
                 uq_color_mix (self->style->floor, self->style->shade, 0.5));
  uq_scene_stroke (self, UQ_LAYER_DETAILS, pebbles, (UqPen){ self->style->ink, 0.024 });
}

void
uq_scene_add_walls (UqScene *self)
{
  add_walls (self);
  if (self->style->shadow && self->cell_size >= UQ_SHOWS_GRID)
    add_shadow (self);
  if (self->style->weathering && self->cell_size >= UQ_SHOWS_DETAILS)
    add_wear (self);
}
