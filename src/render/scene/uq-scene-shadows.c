/* The shadows that walls cast on the floor.
 *
 * They are cast piece by piece, which needs no clipping and so stays quick and plain in SVG. The
 * shape of a piece's shadow depends only on that piece and the one before, so tiles agree. */

#include "render/scene/uq-scene.h"

/* Lengths are in cells. */
#define SHADOW_OPACITY 0.075 /* of each of its bands */
#define LONGEST_SMOOTH_PIECE 0.45
#define MOST_SMOOTH_STEP 0.08 /* between the shadows of two pieces */
#define EPSILON 1e-6
#define EPSILON_SQUARED 1e-12

/* The shadow of a run of pieces. As one polygon it has about half the numbers that theirs have. */
typedef struct
{
  UqPolyline *foot; /* along the wall */
  UqPolyline *rim;  /* on the floor, in the same direction */
} Strip;

/* How far the shadow of the wall from @from to @to falls onto the floor on its right. The light
 * comes from the north-west. */
static UqVector
shadow_cast (UqVector from, UqVector to, double depth)
{
  UqVector normal = { from.y - to.y, to.x - from.x };
  double squared = normal.x * normal.x + normal.y * normal.y;
  double share = squared > EPSILON_SQUARED ? depth * MAX (normal.x + normal.y, 0) / squared : 0;

  return (UqVector){ normal.x * share, normal.y * share };
}

/* Returns the point from which the wall comes to the end of @segment. At the start of a wall that
 * is the last point of its loop or, if it is not closed, that same point. */
static UqVector
find_point_before (const UqPath *walls, const UqSegment *segment)
{
  const UqSegment *end = &g_array_index (walls->segments, UqSegment, walls->segments->len);
  const UqSegment *last = segment;

  if (segment->verb != UQ_PATH_MOVE)
    return segment[-1].to;
  while (last + 1 < end && last[1].verb != UQ_PATH_MOVE)
    last++;
  if (last->verb != UQ_PATH_CLOSE)
    return segment->to;
  return uq_vector_distance (last[-1].to, segment->to) > EPSILON ? last[-1].to : last[-2].to;
}

/* Adds the strip to @shadows, and empties it. */
static void
finish_strip (const Strip *strip, UqPath *shadows)
{
  uq_polyline_reverse (strip->rim);
  g_array_append_vals (strip->foot, strip->rim->data, strip->rim->len);
  if (strip->foot->len > 0)
    uq_path_add_polygon (shadows, &g_array_index (strip->foot, UqVector, 0), strip->foot->len);
  g_array_set_size (strip->foot, 0);
  g_array_set_size (strip->rim, 0);
}

static void
shade_walls (UqPath *shadows, const UqPath *walls, double depth)
{
  g_autoptr (UqPolyline) foot = uq_polyline_new ();
  g_autoptr (UqPolyline) rim = uq_polyline_new ();
  const Strip strip = { foot, rim };

  UQ_FOR_EACH_IN (UqSegment, segment, walls->segments)
    {
      UqVector from = segment->verb == UQ_PATH_MOVE ? segment->to : segment[-1].to;
      UqVector cast = shadow_cast (from, segment->to, depth);
      UqVector earlier;
      gboolean is_smooth, is_outer_corner;

      if (cast.x == 0 && cast.y == 0)
        {
          finish_strip (&strip, shadows);
          continue;
        }
      earlier = shadow_cast (find_point_before (walls, segment - 1), from, depth);
      is_smooth = uq_vector_distance (from, segment->to) < LONGEST_SMOOTH_PIECE
                  && uq_vector_distance (earlier, cast) < MOST_SMOOTH_STEP;
      is_outer_corner = uq_vector_cross (earlier, cast) < 0;
      if (!is_smooth)
        finish_strip (&strip, shadows);

      if (foot->len == 0)
        {
          uq_polyline_add (foot, from);
          /* Round an outer corner, the wedge between two shadows is shaded too. */
          if (is_smooth || is_outer_corner)
            uq_polyline_add (rim, uq_vector_add (from, earlier));
          if (!is_smooth)
            uq_polyline_add (rim, uq_vector_add (from, cast));
        }
      uq_polyline_add (foot, segment->to);
      uq_polyline_add (rim, uq_vector_add (segment->to, cast));
    }
  finish_strip (&strip, shadows);
}

static void
shade_piece (UqPath *shadows, UqVector from, UqVector to, double depth)
{
  UqVector cast = shadow_cast (from, to, depth);
  const UqVector corners[] = { from, to, uq_vector_add (to, cast), uq_vector_add (from, cast) };

  if (cast.x != 0 || cast.y != 0)
    uq_path_add_polygon (shadows, corners, G_N_ELEMENTS (corners));
}

/* A thin wall has floor on both sides, and only one of them is away from the light. */
static void
shade_thin_walls (UqPath *shadows, const UqPath *walls, double depth)
{
  UQ_FOR_EACH_IN (UqSegment, segment, walls->segments)
    if (segment->verb != UQ_PATH_MOVE)
      {
        shade_piece (shadows, segment[-1].to, segment->to, depth);
        shade_piece (shadows, segment->to, segment[-1].to, depth);
      }
}

void
uq_scene_add_shadows (UqScene *self)
{
  /* Two bands overlap, so that the shadow is darker near the wall. */
  static const double band_widths[] = { 0.17, 0.09 };
  g_autoptr (UqPath) walls = uq_path_flatten (self->walls.walls, UQ_FLAT_ENOUGH);
  g_autoptr (UqPath) built_walls = uq_path_flatten (self->walls.built_walls, UQ_FLAT_ENOUGH);

  for (guint i = 0; i < G_N_ELEMENTS (band_widths); i++)
    {
      g_autoptr (UqPath) shadows = uq_path_new ();
      double depth = self->style->wall_width / 2 + band_widths[i];

      shade_walls (shadows, walls, depth);
      shade_walls (shadows, built_walls,
                   uq_style_built_wall_width (self->style) / 2 + band_widths[i]);
      shade_thin_walls (shadows, self->walls.thin_walls, depth);
      uq_scene_fill (self, UQ_LAYER_SHADOW, shadows, (UqColor){ .alpha = SHADOW_OPACITY });
    }
}
