/*
 * The rocks that line a cave's wall, and the stones that have fallen from it. Each belongs to a
 * square of a lattice that the wall passes through, so it does not depend on how the wall was cut
 * into pieces. Rocks are drawn in tiers, from the outer ones in. Those of a tier merge.
 */

#include "base/geometry/uq-noise.h"
#include "render/scene/uq-scene.h"

/* Lengths are in cells. */
#define LATTICE_OFFSET 0.37 /* keeps the lattice's borders off the grid */
#define ANGLE_JITTER 0.3    /* of the angle between two corners */
#define RADIUS_JITTER 0.22  /* of the radius */
#define SIZE_JITTER 0.4
#define PAINTED_OUTLINE_WIDTH 0.05
#define INK_OUTLINE_WIDTH 0.06
#define INK_SHADE_SHARE 0.6

enum
{
  CORNERS = 6,
  SALT_ROCK = 131, /* each tier has its own salts after this */
  SALTS_PER_TIER = CORNERS + 2
};

typedef struct
{
  double spacing;
  int percent;   /* of the places that have a rock */
  double depth;  /* from the wall into the rock; a negative one is on the floor */
  double spread; /* how much that varies */
  double radius;
  double paper_share; /* in its colour */
} Tier;

static const Tier painted_tiers[] = {
  { .spacing = 0.62,
    .percent = 90,
    .depth = 0.45,
    .spread = 0.12,
    .radius = 0.3,
    .paper_share = 0.72 },
  { .spacing = 0.45,
    .percent = 100,
    .depth = 0.16,
    .spread = 0.06,
    .radius = 0.26,
    .paper_share = 0.38 },
  { .spacing = 0.7,
    .percent = 45,
    .depth = 0.02,
    .spread = 0.06,
    .radius = 0.15,
    .paper_share = 0.12 },
  { .spacing = 0.4,
    .percent = 34,
    .depth = -0.3,
    .spread = 0.15,
    .radius = 0.055,
    .paper_share = 0.1 },
};

static const Tier ink_tiers[] = {
  { .spacing = 0.75, .percent = 48, .depth = -0.13, .spread = 0.05, .radius = 0.15 },
  { .spacing = 0.55, .percent = 26, .depth = -0.4, .spread = 0.12, .radius = 0.04 },
};

static void
add_rock (UqPath *rocks, const Tier *tier, UqLinePlace wall, UqPoint square, guint32 salt)
{
  UqVector roll = uq_hash_offset (square, salt + 1);
  UqVector middle = uq_line_place_beside (wall, -tier->depth - tier->spread * roll.x);
  double radius = tier->radius * (1 + SIZE_JITTER * roll.y);
  UqVector corners[CORNERS];

  for (guint i = 0; i < CORNERS; i++)
    {
      UqVector jitter = uq_hash_offset (square, salt + 2 + i);
      double degrees = (i + roll.x + ANGLE_JITTER * jitter.x) * 360 / CORNERS;

      corners[i] = uq_vector_add (
          middle,
          uq_vector_rotate ((UqVector){ radius * (1 + RADIUS_JITTER * jitter.y), 0 }, degrees));
    }
  uq_path_add_polygon (rocks, corners, CORNERS);
}

/* Adds a rock wherever the wall from @from to @to crosses the lattice, in its main direction. */
static void
add_along (const UqScene *self, UqPath *rocks, const Tier *tier, UqVector from, UqVector to,
           guint32 salt)
{
  UqVector way = uq_vector_sub (to, from);
  gboolean is_level = fabs (way.x) >= fabs (way.y);
  double start = (is_level ? from.x : from.y) / tier->spacing + LATTICE_OFFSET;
  double end = (is_level ? to.x : to.y) / tier->spacing + LATTICE_OFFSET;

  for (int line = (int) ceil (MIN (start, end)); line < MAX (start, end); line++)
    {
      UqLinePlace wall = { uq_vector_mix (from, to, (line - start) / (end - start)),
                           uq_vector_towards (from, to) };
      UqPoint square = { line, (int) floor ((is_level ? wall.point.y : wall.point.x) / tier->spacing
                                            + LATTICE_OFFSET) };

      if ((int) (uq_hash (square, salt) % 100) < tier->percent
          && !uq_cell_is_masonry (uq_vector_cell (uq_line_place_beside (wall, tier->radius)),
                                  self->flat))
        add_rock (rocks, tier, wall, square, salt);
    }
}

gboolean
uq_scene_has_cave (const UqScene *self)
{
  UqRect near = uq_rect_intersect (uq_rect_grow (self->region, 2), self->flat->bounds);
  UqId last = 0;

  UQ_FOR_EACH_CELL (cell, near)
    {
      UqId id = uq_level_area_id (self->flat, cell);

      if (id == 0 || id == last)
        continue;
      if (uq_level_area (self->flat, id)->outline == UQ_OUTLINE_CAVE)
        return TRUE;
      last = id;
    }
  return FALSE;
}

static void
add_tier (UqScene *self, const UqPath *walls, const Tier *tier, guint32 salt)
{
  const UqResolvedStyle *style = self->style;
  g_autoptr (UqPath) rocks = uq_path_new ();
  /* In ink, the wall's own line stays whole. */
  UqLayer layer = style->textures ? UQ_LAYER_WALLS : UQ_LAYER_DETAILS;
  UqPen face = { uq_color_mix (style->floor, style->shade, INK_SHADE_SHARE) };
  UqPen outline = { style->ink, style->textures ? PAINTED_OUTLINE_WIDTH : INK_OUTLINE_WIDTH };

  if (style->textures)
    face = (UqPen){ uq_color_mix (style->shade, style->paper, tier->paper_share),
                    .texture = UQ_TEXTURE_CRAGS };
  UQ_FOR_EACH_IN (UqSegment, segment, walls->segments)
    if (segment->verb != UQ_PATH_MOVE)
      add_along (self, rocks, tier, segment[-1].to, segment->to, salt);
  uq_scene_stroke (self, layer, rocks, outline);
  uq_scene_add (self, layer, (UqItem){ .type = UQ_ITEM_FILL, .pen = face, .path = rocks });
}

void
uq_scene_add_cave_rocks (UqScene *self)
{
  gboolean is_painted = self->style->textures;
  const Tier *tiers = is_painted ? painted_tiers : ink_tiers;
  guint count = is_painted ? G_N_ELEMENTS (painted_tiers) : G_N_ELEMENTS (ink_tiers);
  g_autoptr (UqPath) walls = NULL;

  if (!(is_painted || self->style->weathering) || self->cell_size < UQ_SHOWS_DETAILS
      || !uq_scene_has_cave (self))
    return;
  walls = uq_path_flatten (self->walls.walls, UQ_FLAT_ENOUGH);
  for (guint i = 0; i < count; i++)
    add_tier (self, walls, &tiers[i], SALT_ROCK + i * SALTS_PER_TIER);
}
