#include "render/scene/uq-terrain-patch.h"

#include "base/geometry/uq-contour.h"
#include "base/geometry/uq-noise.h"

/* Lengths are in cells. */
#define ROUGHNESS 0.1 /* how far a border wanders */
#define SHORE_WIDTH 0.04
#define INNER_SHORE_INSET 0.13 /* a second, finer line follows the shore */
#define RIPPLE_WIDTH 0.026
#define RIPPLE_INDENT 0.26 /* from the left of its cell */
#define RIPPLE_JITTER 0.14
#define WAVE_LENGTH 0.24
#define WAVE_DIP 0.13

/* How much ink is mixed into the water's colour. */
#define SHORE_INK_SHARE 0.85
#define RIPPLE_INK_SHARE 0.65

enum
{
  PATCH_REACH = 2, /* how many cells away a cell's terrain can show */
  WAVES_PER_RIPPLE = 2
};

enum
{
  SALT_RIPPLE = 51,
  SALT_RIPPLE_PLACE
};

UqRect
uq_patch_window (const UqScene *scene)
{
  return uq_rect_intersect (uq_rect_grow (scene->region, UQ_WALLS_REACH),
                            uq_rect_grow (scene->level->bounds, PATCH_REACH));
}

guint
uq_patch_terrains_present (const UqScene *scene)
{
  UqRect near = uq_rect_intersect (uq_rect_grow (scene->region, PATCH_REACH), scene->level->bounds);
  guint terrains = 0;

  UQ_FOR_EACH_CELL (cell, near)
    terrains |= uq_terrain_bit (uq_level_terrain (scene->level, cell));
  return terrains;
}

static gboolean
has_terrain (const UqPatch *self, UqPoint cell)
{
  return (self->terrains & uq_terrain_bit (uq_level_terrain (self->scene->level, cell))) != 0;
}

/* The patch covers its own cells, the rock beside them, and the rock that fills a corner diagonally
 * next to them. */
static gboolean
is_covered (UqPoint cell, gconstpointer data)
{
  const UqPatch *self = data;
  const UqLevel *level = self->scene->flat;

  if (!uq_level_is_solid (level, cell))
    return has_terrain (self, cell);
  UQ_FOR_EACH_DIRECTION (direction)
    {
      UqPoint beside = uq_point_step (cell, direction);
      UqDirection next = uq_direction_turn (direction, 1);

      if (has_terrain (self, beside))
        return TRUE;
      if (has_terrain (self, uq_point_step (beside, next)) && uq_level_is_solid (level, beside)
          && uq_level_is_solid (level, uq_point_step (cell, next)))
        return TRUE;
    }
  return FALSE;
}

static void
add_clipped (const UqPatch *self, UqLayer layer, UqItemType type, UqPath *path, UqPen pen)
{
  uq_scene_add (
      self->scene, layer,
      (UqItem){
          .type = type, .pen = pen, .path = path, .clips = { self->clips[0], self->clips[1] } });
}

void
uq_patch_draw (const UqPatch *self, UqLayer layer, UqColor color, UqPen border)
{
  g_autoptr (UqPath) shape =
      uq_contour_smooth (uq_patch_window (self->scene), is_covered, self, ROUGHNESS, 0);

  add_clipped (self, layer, UQ_ITEM_FILL, shape, (UqPen){ .color = color });
  if (border.width > 0)
    add_clipped (self, layer, UQ_ITEM_STROKE, shape, border);
}

static void
add_ripple (UqPath *ripples, UqPoint cell)
{
  UqVector start = uq_vector_add_scaled ((UqVector){ cell.x + RIPPLE_INDENT, cell.y + 0.5 },
                                         uq_hash_offset (cell, SALT_RIPPLE_PLACE), RIPPLE_JITTER);

  uq_path_move_to (ripples, start);
  for (int wave = 1; wave <= WAVES_PER_RIPPLE; wave++)
    {
      UqVector crest = { start.x + WAVE_LENGTH * wave, start.y };
      UqVector trough = { crest.x - WAVE_LENGTH / 2, start.y + WAVE_DIP };

      uq_path_bend_to (ripples, trough, crest);
    }
}

/* A lone cell of water always has a ripple, and the tip of an inlet never. Of the other cells, half
 * have one, or all if @is_faint. */
static gboolean
has_ripple (const UqPatch *self, UqPoint cell, gboolean is_faint)
{
  int wet_sides = 0;

  UQ_FOR_EACH_DIRECTION (direction)
    if (has_terrain (self, uq_point_step (cell, direction)))
      wet_sides++;
  if (wet_sides == 0)
    return TRUE;
  if (wet_sides == 1)
    return FALSE;
  return is_faint || uq_hash (cell, SALT_RIPPLE) % 2 == 0;
}

void
uq_patch_draw_water (const UqPatch *self)
{
  const UqResolvedStyle *style = self->scene->style;
  UqRect cells = uq_rect_grow (self->scene->region, 1);
  UqPen shore_pen = { .color = uq_color_mix (style->water, style->ink, SHORE_INK_SHARE),
                      .width = SHORE_WIDTH };
  UqPen ripple_pen = { .color = uq_color_mix (style->water, style->ink, RIPPLE_INK_SHARE),
                       .width = RIPPLE_WIDTH };
  /* Ponds, and water as light as the floor, need more ripples to stand out in black and white. */
  gboolean is_faint = self->terrains == uq_terrain_bit (UQ_TERRAIN_POND)
                      || style->water.green == style->floor.green;
  g_autoptr (UqPath) ripples = NULL;

  if (style->textures)
    {
      g_autoptr (UqPath) water =
          uq_contour_smooth (uq_patch_window (self->scene), is_covered, self, ROUGHNESS, 0);

      uq_scene_add_painted_water (self->scene, water, self->clips);
      return;
    }
  uq_patch_draw (self, UQ_LAYER_WATER, style->water, shore_pen);
  if (self->scene->cell_size < UQ_SHOWS_DETAILS)
    return;
  ripples = uq_contour_smooth (uq_patch_window (self->scene), is_covered, self, ROUGHNESS,
                               INNER_SHORE_INSET);
  UQ_FOR_EACH_CELL (cell, cells)
    if (has_terrain (self, cell) && has_ripple (self, cell, is_faint))
      add_ripple (ripples, cell);
  add_clipped (self, UQ_LAYER_WATER, UQ_ITEM_STROKE, ripples, ripple_pen);
}
