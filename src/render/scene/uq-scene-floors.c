/* The floor, and what it is made of. A painted style gives each material its texture, and a
 * weathered one hints at it with a few strokes. */

#include "base/geometry/uq-contour.h"
#include "base/geometry/uq-noise.h"
#include "render/scene/uq-scene.h"

/* Lengths are in cells. */
#define HINT_SPREAD 0.14
#define HINT_WIDTH 0.02
#define HINT_INK_SHARE 0.45

enum
{
  HINT_PERCENT = 34,
  MOST_HINT_STROKES = 6
};

enum
{
  SALT_HINT = 111,
  SALT_HINT_PLACE
};

static double
measure_difference (UqColor a, UqColor b)
{
  return fabs (a.red - b.red) + fabs (a.green - b.green) + fabs (a.blue - b.blue);
}

/* A fill gets the texture of the ground whose colour is nearest to its own. */
UqTexture
uq_scene_choose_texture (const UqScene *self, UqLayer layer, UqColor color)
{
  const UqResolvedStyle *style = self->style;

  const struct
  {
    UqColor color;
    UqTexture texture;
  } grounds[] = {
    { style->floor, UQ_TEXTURE_FLAGSTONES }, { style->shade, UQ_TEXTURE_FLAGSTONES },
    { style->grass, UQ_TEXTURE_GRASS },      { style->forest, UQ_TEXTURE_GRASS },
    { style->sand, UQ_TEXTURE_SAND },
  };

  guint best = 0;

  if (color.alpha < 1 || layer > UQ_LAYER_DETAILS)
    return UQ_TEXTURE_NONE;
  if (layer == UQ_LAYER_PAPER)
    return UQ_TEXTURE_ROCK;
  if (layer == UQ_LAYER_WATER)
    return UQ_TEXTURE_WATER;
  if (layer > UQ_LAYER_WATER)
    return UQ_TEXTURE_STONE;
  for (guint i = 1; i < G_N_ELEMENTS (grounds); i++)
    if (measure_difference (grounds[i].color, color)
        < measure_difference (grounds[best].color, color))
      best = i;
  return grounds[best].texture;
}

static UqPen
pen_of (const UqResolvedStyle *style, UqMaterial material)
{
  const UqPen pens[UQ_N_MATERIALS] = {
    [UQ_MATERIAL_FLAGSTONES] = { style->floor, .texture = UQ_TEXTURE_FLAGSTONES },
    [UQ_MATERIAL_BRICK] = { style->brick, .texture = UQ_TEXTURE_BRICK },
    [UQ_MATERIAL_PLANKS] = { style->wood, .texture = UQ_TEXTURE_PLANKS },
    [UQ_MATERIAL_MOSAIC] = { style->floor, .texture = UQ_TEXTURE_MOSAIC },
    [UQ_MATERIAL_EARTH] = { style->earth, .texture = UQ_TEXTURE_EARTH },
    [UQ_MATERIAL_SAND] = { style->sand, .texture = UQ_TEXTURE_SAND },
    [UQ_MATERIAL_GRASS] = { style->grass, .texture = UQ_TEXTURE_GRASS },
  };

  return pens[material];
}

/* A curved wall bulges into the rock, where the floor is that of a cell beside it. */
static const UqArea *
find_area_near (const UqLevel *level, UqPoint cell)
{
  static const UqPoint offsets[] = { { 0, 0 },   { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 },
                                     { -1, -1 }, { 1, -1 }, { 1, 1 }, { -1, 1 } };
  const UqArea *square = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (offsets); i++)
    {
      const UqArea *area = uq_level_area_at (level, uq_point_add (cell, offsets[i]));

      if (area != NULL && (i == 0 || area->outline != UQ_OUTLINE_SQUARE))
        return area;
      if (i == 0 && uq_terrain_is_walled (uq_level_terrain (level, cell)))
        return NULL;
      square = square != NULL ? square : area;
    }
  return square;
}

typedef struct
{
  const UqLevel *level;
  UqMaterial material;
} Paving;

static gboolean
is_paved_so (UqPoint cell, gconstpointer data)
{
  const Paving *paving = data;

  return uq_area_material (find_area_near (paving->level, cell)) == paving->material;
}

gboolean
uq_cell_is_masonry (UqPoint cell, gconstpointer flat)
{
  const UqArea *area = find_area_near (flat, cell);

  return area == NULL || area->outline != UQ_OUTLINE_CAVE;
}

static void
pave (UqScene *self, UqPath *path, UqMaterial material)
{
  uq_scene_add (self, UQ_LAYER_FLOOR,
                (UqItem){ .type = UQ_ITEM_FILL,
                          .pen = pen_of (self->style, material),
                          .path = path,
                          .clips = { self->walls.floor } });
}

static void
paint_floors (UqScene *self)
{
  for (UqMaterial material = UQ_MATERIAL_FLAGSTONES; material < UQ_N_MATERIALS; material++)
    {
      g_autoptr (UqPath) cells =
          uq_contour_square (self->region, is_paved_so, &(Paving){ self->flat, material });

      pave (self, cells, material);
    }
  /* The cells of a shaped room are only near to its shape. */
  UQ_FOR_EACH_FOUND (UqFigure, figure, self->figures)
    {
      const UqArea *area = uq_level_area (self->level, figure->area);
      g_autoptr (UqPolyline) outline = NULL;
      g_autoptr (UqPath) shape = NULL;

      if (figure->kind != UQ_FIGURE_FLOOR || !figure->is_closed)
        continue;
      outline = uq_figure_outline (figure);
      shape = uq_path_new ();
      uq_path_add_polyline (shape, outline);
      pave (self, shape, uq_area_material (area));
    }
}

static void
add_hint (GArray *flecks, UqPoint cell, UqMaterial material)
{
  static const UqVector strokes[UQ_N_MATERIALS][MOST_HINT_STROKES][2] = {
    [UQ_MATERIAL_FLAGSTONES] = { { { -0.25, 0 }, { 0.25, 0 } },
                                 { { -0.08, 0 }, { -0.08, -0.22 } },
                                 { { 0.12, 0 }, { 0.12, 0.2 } } },
    [UQ_MATERIAL_BRICK] = { { { -0.25, -0.1 }, { 0.15, -0.1 } },
                            { { -0.25, 0.02 }, { 0.27, 0.02 } },
                            { { -0.12, 0.14 }, { 0.27, 0.14 } },
                            { { -0.15, -0.1 }, { -0.15, 0.02 } },
                            { { 0.08, -0.1 }, { 0.08, 0.02 } },
                            { { -0.03, 0.02 }, { -0.03, 0.14 } } },
    [UQ_MATERIAL_PLANKS] = { { { -0.35, -0.15 }, { 0.2, -0.15 } },
                             { { -0.3, 0 }, { 0.35, 0 } },
                             { { -0.1, 0.15 }, { 0.33, 0.15 } },
                             { { -0.05, -0.15 }, { -0.05, 0 } } },
    [UQ_MATERIAL_MOSAIC] = { { { -0.14, 0 }, { 0, -0.14 } },
                             { { 0, -0.14 }, { 0.14, 0 } },
                             { { 0.14, 0 }, { 0, 0.14 } },
                             { { 0, 0.14 }, { -0.14, 0 } } },
    [UQ_MATERIAL_EARTH] = { { { -0.2, 0.05 }, { -0.1, 0.03 } },
                            { { 0.05, -0.12 }, { 0.12, -0.1 } },
                            { { 0.1, 0.16 }, { 0.2, 0.15 } } },
    [UQ_MATERIAL_SAND] = { { { -0.2, 0 }, { -0.19, 0 } },
                           { { 0, -0.15 }, { 0.01, -0.15 } },
                           { { 0.18, 0.02 }, { 0.19, 0.02 } },
                           { { -0.02, 0.14 }, { -0.01, 0.14 } } },
    [UQ_MATERIAL_GRASS] = { { { -0.04, 0.06 }, { -0.09, -0.05 } },
                            { { 0, 0.06 }, { 0, -0.08 } },
                            { { 0.04, 0.06 }, { 0.09, -0.05 } } },
  };
  UqVector middle = uq_vector_add_scaled (uq_cell_middle (cell),
                                          uq_hash_offset (cell, SALT_HINT_PLACE), HINT_SPREAD);

  for (int i = 0; i < MOST_HINT_STROKES; i++)
    {
      const UqVector *ends = strokes[material][i];

      if (uq_vector_distance (ends[0], ends[1]) > 0)
        uq_flecks_add (flecks, uq_vector_add (middle, ends[0]), uq_vector_add (middle, ends[1]));
    }
}

/* Only a floor whose material was chosen gets hints of it. */
static void
add_hints (UqScene *self)
{
  g_autoptr (GArray) flecks = uq_flecks_new ();
  UqRect cells = uq_rect_intersect (self->region, self->level->bounds);

  UQ_FOR_EACH_CELL (cell, cells)
    {
      const UqArea *area = uq_hash (cell, SALT_HINT) % 100 < HINT_PERCENT
                               ? uq_level_area_at (self->flat, cell)
                               : NULL;

      if (area != NULL && area->material != UQ_MATERIAL_AUTO)
        add_hint (flecks, cell, area->material);
    }
  uq_scene_add (
      self, UQ_LAYER_FLOOR,
      (UqItem){ .type = UQ_ITEM_FLECKS,
                .pen = { uq_color_mix (self->style->floor, self->style->ink, HINT_INK_SHARE),
                         HINT_WIDTH },
                .flecks = flecks,
                .clips = { self->walls.floor } });
}

void
uq_scene_add_floors (UqScene *self)
{
  if (self->style->textures)
    {
      paint_floors (self);
      return;
    }
  uq_scene_fill (self, UQ_LAYER_FLOOR, self->walls.floor, self->style->floor);
  uq_scene_add_rooms (self);
  if (self->style->weathering && self->cell_size >= UQ_SHOWS_DETAILS)
    add_hints (self);
}
