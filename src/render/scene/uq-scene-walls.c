/* The walls, and the wear on the floor beside them. */

#include "base/geometry/uq-noise.h"
#include "render/scene/uq-scene.h"

#include <math.h>

/* Lengths are in cells unless they say otherwise. */
#define THINNEST_WALL_PIXELS 0.7
#define MOST_WALL_THICKENING 4 /* times the style's width */
#define PEN_PASS_WIDTH 0.9     /* of the wall's width */

#define LONGEST_CURVE_PIECE 0.45
#define JAG 0.085
/* A point wobbles according to its square on a finer lattice. The lattice is offset, so that grid
 * corners do not lie on its borders, where a rounding error would change the square. */
#define WOBBLE_SQUARES_PER_CELL 4
#define WOBBLE_LATTICE_OFFSET 0.37
#define EPSILON 1e-6

#define PEBBLE_SPREAD 0.17 /* from the middle of its cell */
#define PEBBLE_RADIUS 0.06
#define PEBBLE_RADIUS_STEP 0.004  /* added for each point of the cell's roll */
#define PEBBLE_ANGLE_JITTER 0.3   /* of the angle between two corners */
#define PEBBLE_RADIUS_JITTER 0.25 /* of the radius */
#define PEBBLE_SHADE_SHARE 0.5
#define PEBBLE_LINE_WIDTH 0.024
#define SMALL_PEBBLE_RADIUS 0.035
#define SMALL_PEBBLE_ASIDE 0.16
#define SMALL_PEBBLE_BELOW 0.09

#define CRACK_SPREAD 0.25 /* from the middle of its wall */
#define CRACK_STEP 0.15
#define CRACK_STEP_JITTER 0.05
#define CRACK_ZIGZAG 0.06
#define CRACK_ZIGZAG_JITTER 0.06
#define CRACK_FORK_AHEAD 0.07
#define CRACK_FORK_ASIDE 0.15
#define CRACK_WIDTH 0.02

enum
{
  PEN_PASSES = 2,
  JAGS_PER_PIECE = 4,
  SIDES_PER_CELL = 4,
  PEBBLE_CORNERS = 5,
  LONE_PEBBLE_ONE_IN = 3,
  CRACK_STEPS = 4,
  CRACK_FORK_STEP = 2,
  /* The chances that a cell has wear. */
  OPEN_FLOOR_PEBBLE_PERCENT = 1,
  WALL_OR_CAVE_PEBBLE_PERCENT = 10,
  CRACK_PERCENT = 12
};

enum
{
  SALT_WOBBLE = 21, /* one for each pass */
  SALT_JAG = 29,
  SALT_WEAR = 31,
  SALT_PEBBLE_PLACE,
  SALT_PEBBLE_SHAPE, /* one for each corner */
  SALT_SMALL_PEBBLE_SHAPE = SALT_PEBBLE_SHAPE + PEBBLE_CORNERS,
  SALT_CRACK = 41,
  SALT_CRACK_STEP /* one for each step */
};

/* One pass of a pen that strays by up to @amount. */
typedef struct
{
  guint32 salt;
  double amount;
  const UqLevel *flat;
} Wobble;

static UqVector
wobbled (UqVector point, Wobble wobble)
{
  UqVector on_lattice = { point.x * WOBBLE_SQUARES_PER_CELL + WOBBLE_LATTICE_OFFSET,
                          point.y * WOBBLE_SQUARES_PER_CELL + WOBBLE_LATTICE_OFFSET };

  return uq_vector_add_scaled (point, uq_hash_offset (uq_vector_cell (on_lattice), wobble.salt),
                               wobble.amount);
}

/* A wall along the grid gets a kink at each grid corner, so that its shape does not depend on where
 * the scene's region cuts it off. */
static void
add_wobbly_line (UqPath *path, UqVector from, UqVector to, Wobble wobble)
{
  gboolean is_horizontal = from.y == to.y;
  gboolean is_vertical = from.x == to.x;

  if (is_horizontal || is_vertical)
    {
      double start = is_horizontal ? from.x : from.y;
      double end = is_horizontal ? to.x : to.y;
      int step = end > start ? 1 : -1;
      int corner_behind = (int) (step > 0 ? floor (start + EPSILON) : ceil (start - EPSILON));

      for (int corner = corner_behind + step; (end - corner) * step > EPSILON; corner += step)
        {
          UqVector kink =
              is_horizontal ? (UqVector){ corner, from.y } : (UqVector){ from.x, corner };

          uq_path_line_to (path, wobbled (kink, wobble));
        }
    }
  uq_path_line_to (path, wobbled (to, wobble));
}

/* A figure's curve is made of short slanted pieces, which would look shaky if each wobbled. */
static gboolean
is_part_of_curve (const UqSegment *segment)
{
  UqVector way = uq_vector_sub (segment->to, segment[-1].to);

  return way.x != 0 && way.y != 0 && uq_vector_length (way) < LONGEST_CURVE_PIECE;
}

/* The first pass keeps to the true line. In a cave, the second is broken into straight facets. */
static void
add_curve (UqPath *path, const UqSegment *curve, Wobble wobble)
{
  UqVector from = curve[-1].to;

  if (wobble.salt == SALT_WOBBLE
      || uq_cell_is_masonry (uq_vector_cell (uq_vector_mix (from, curve->to, 0.5)), wobble.flat))
    {
      uq_path_curve_to (path, curve->controls[0], curve->controls[1], wobbled (curve->to, wobble));
      return;
    }
  for (int i = 1; i < JAGS_PER_PIECE; i++)
    {
      double share = (double) i / JAGS_PER_PIECE;
      UqVector between = uq_vector_mix (curve->controls[0], curve->controls[1], share);
      UqVector first =
          uq_vector_mix (uq_vector_mix (from, curve->controls[0], share), between, share);
      UqVector second =
          uq_vector_mix (between, uq_vector_mix (curve->controls[1], curve->to, share), share);

      uq_path_line_to (path,
                       wobbled (uq_vector_mix (first, second, share), (Wobble){ SALT_JAG, JAG }));
    }
  uq_path_line_to (path, wobbled (curve->to, wobble));
}

/* Each piece starts where its own sort starts, so it looks the same however pieces are chained. */
static void
add_wobbly_walls (UqPath *path, const UqPath *walls, Wobble wobble)
{
  gboolean was_steady = FALSE;

  UQ_FOR_EACH_IN (UqSegment, segment, walls->segments)
    {
      gboolean is_steady = segment->verb == UQ_PATH_LINE && is_part_of_curve (segment);

      if (segment->verb == UQ_PATH_MOVE)
        continue;
      if (segment[-1].verb == UQ_PATH_MOVE || is_steady != was_steady)
        uq_path_move_to (path, is_steady ? segment[-1].to : wobbled (segment[-1].to, wobble));
      was_steady = is_steady;
      if (segment->verb == UQ_PATH_CURVE)
        add_curve (path, segment, wobble);
      else if (is_steady)
        uq_path_line_to (path, segment->to);
      else
        add_wobbly_line (path, segment[-1].to, segment->to, wobble);
    }
}

static void
add_walls (UqScene *self)
{
  double width = self->style->wall_width;
  /* With small cells, walls are thickened so that they stay visible. */
  double visible_width = MIN (THINNEST_WALL_PIXELS / self->cell_size, MOST_WALL_THICKENING * width);
  UqPen pen = { .color = self->style->ink,
                .width = MAX (width, visible_width),
                .cap = UQ_CAP_SQUARE };

  if (!self->style->weathering || self->cell_size < UQ_SHOWS_DETAILS)
    {
      uq_scene_stroke (self, UQ_LAYER_WALLS, self->walls.walls, pen);
      uq_scene_stroke (self, UQ_LAYER_WALLS, self->walls.thin_walls, pen);
      return;
    }

  /* Two passes of the pen that do not quite agree make a line that swells and thins. */
  pen.cap = UQ_CAP_ROUND;
  pen.width *= PEN_PASS_WIDTH;
  for (guint32 pass = 0; pass < PEN_PASSES; pass++)
    {
      g_autoptr (UqPath) path = uq_path_new ();
      Wobble wobble = { SALT_WOBBLE + pass, self->style->wandering, self->flat };

      add_wobbly_walls (path, self->walls.walls, wobble);
      add_wobbly_walls (path, self->walls.thin_walls, wobble);
      uq_scene_stroke (self, UQ_LAYER_WALLS, path, pen);
    }
}

/* The outer walls of a building are thick and straight, since they were laid and not dug. */
static void
add_built_walls (UqScene *self)
{
  UqPen pen = { .color = self->style->ink,
                .width = uq_style_built_wall_width (self->style),
                .cap = UQ_CAP_SQUARE };

  uq_scene_stroke (self, UQ_LAYER_WALLS, self->walls.built_walls, pen);
}

static void
add_pebble (UqPath *pebbles, UqPoint cell, UqVector middle, double radius, guint32 salt)
{
  UqVector corners[PEBBLE_CORNERS];

  for (guint i = 0; i < PEBBLE_CORNERS; i++)
    {
      UqVector jitter = uq_hash_offset (cell, salt + i);
      double angle = (i + PEBBLE_ANGLE_JITTER * jitter.x) * 2 * G_PI / PEBBLE_CORNERS;
      double distance = radius * (1 + PEBBLE_RADIUS_JITTER * jitter.y);

      corners[i] = uq_vector_add_scaled (middle, (UqVector){ cos (angle), sin (angle) }, distance);
    }
  uq_path_add_polygon (pebbles, corners, PEBBLE_CORNERS);
}

/* Adds a pebble, and usually a small one beside it. The cell's @roll varies both. */
static void
add_pebbles (UqPath *pebbles, UqPoint cell, guint32 roll)
{
  UqVector middle = uq_vector_add_scaled (uq_cell_middle (cell),
                                          uq_hash_offset (cell, SALT_PEBBLE_PLACE), PEBBLE_SPREAD);
  UqVector to_small = { roll % 2 == 0 ? SMALL_PEBBLE_ASIDE : -SMALL_PEBBLE_ASIDE,
                        SMALL_PEBBLE_BELOW };

  add_pebble (pebbles, cell, middle, PEBBLE_RADIUS + PEBBLE_RADIUS_STEP * roll, SALT_PEBBLE_SHAPE);
  if (roll % LONE_PEBBLE_ONE_IN != 0)
    add_pebble (pebbles, cell, uq_vector_add (middle, to_small), SMALL_PEBBLE_RADIUS,
                SALT_SMALL_PEBBLE_SHAPE);
}

/* A jagged line from the wall at @side out into the floor, with one fork. */
static void
add_crack (GArray *cracks, UqSide side)
{
  UqVector inwards = uq_direction_vector (uq_direction_opposite (side.direction));
  UqVector along = { inwards.y, -inwards.x };
  UqVector point = uq_vector_add_scaled (uq_side_middle (side), along,
                                         CRACK_SPREAD * uq_hash_offset (side.cell, SALT_CRACK).x);

  for (int i = 0; i < CRACK_STEPS; i++)
    {
      UqVector jitter = uq_hash_offset (side.cell, SALT_CRACK_STEP + i);
      double zigzag = i % 2 == 0 ? CRACK_ZIGZAG : -CRACK_ZIGZAG;
      UqVector next =
          uq_vector_add_scaled (point, inwards, CRACK_STEP + CRACK_STEP_JITTER * jitter.x);

      next = uq_vector_add_scaled (next, along, zigzag + CRACK_ZIGZAG_JITTER * jitter.y);
      uq_flecks_add (cracks, point, next);
      if (i == CRACK_FORK_STEP)
        {
          UqVector ahead = uq_vector_add_scaled (point, inwards, CRACK_FORK_AHEAD);

          uq_flecks_add (cracks, point, uq_vector_add_scaled (ahead, along, -CRACK_FORK_ASIDE));
        }
      point = next;
    }
}

/* Each cell rolls once and looks at one of its sides. A low roll gives it pebbles, and a high one a
 * crack if that side is a wall. */
static void
add_wear (UqScene *self)
{
  UqRect cells = uq_rect_intersect (uq_rect_grow (self->region, 1), self->level->bounds);
  g_autoptr (UqPath) pebbles = uq_path_new ();
  g_autoptr (GArray) cracks = uq_flecks_new ();

  UQ_FOR_EACH_CELL (cell, cells)
    {
      guint32 roll = uq_hash (cell, SALT_WEAR) % 100;
      UqSide side = { cell, (UqDirection) (uq_hash (cell, SALT_CRACK) % SIDES_PER_CELL) };
      const UqArea *area = uq_level_area_at (self->level, cell);
      UqOutline outline = area != NULL ? area->outline : UQ_OUTLINE_SQUARE;
      gboolean at_wall = uq_level_edge (self->level, side).type == UQ_EDGE_WALL;
      guint32 pebble_percent = outline == UQ_OUTLINE_CAVE || at_wall ? WALL_OR_CAVE_PEBBLE_PERCENT
                                                                     : OPEN_FLOOR_PEBBLE_PERCENT;
      gboolean has_pebbles = roll < pebble_percent;
      gboolean has_crack = at_wall && outline == UQ_OUTLINE_SQUARE && roll >= 100 - CRACK_PERCENT;

      if (uq_level_terrain (self->level, cell) != UQ_TERRAIN_FLOOR
          || uq_outline_has_frame (outline))
        continue;
      if ((!has_pebbles && !has_crack) || uq_scene_is_near_figure (self, cell)
          || uq_level_is_built (self->level, cell)
          || uq_store_has_any_within (&self->context->level->symbols, uq_rect_of_cell (cell)))
        continue;
      if (has_pebbles)
        add_pebbles (pebbles, cell, roll);
      else
        add_crack (cracks, side);
    }
  uq_scene_fleck (self, UQ_LAYER_DETAILS, cracks, self->style->ink, CRACK_WIDTH);
  uq_scene_fill (self, UQ_LAYER_DETAILS, pebbles,
                 uq_color_mix (self->style->floor, self->style->shade, PEBBLE_SHADE_SHARE));
  uq_scene_stroke (self, UQ_LAYER_DETAILS, pebbles,
                   (UqPen){ .color = self->style->ink, .width = PEBBLE_LINE_WIDTH });
}

void
uq_scene_add_walls (UqScene *self)
{
  if (self->style->textures)
    uq_scene_add_masonry (self);
  else
    {
      add_walls (self);
      add_built_walls (self);
    }
  if (self->style->shadow && self->cell_size >= UQ_SHOWS_GRID)
    uq_scene_add_shadows (self);
  if (self->style->weathering && self->cell_size >= UQ_SHOWS_DETAILS)
    add_wear (self);
}
