#include "generate/furnish/uq-furniture-places.h"

#include <math.h>

/* These are in feet. */
#define WALL_STEP 0.5
#define ROW_GAP 2.2
#define AISLE 5.0
#define LINING_GAP 1.6 /* between things that stand out from a wall, side by side */
#define SCATTER_MARGIN 1.2
#define DEEPEST_RECESS 3.0 /* behind what stands at the head */
#define MOST_HEAD_INSET 7.0
#define WIDEST_NICHE 11.0
#define LEAST_NICHE_DEPTH 2.0

#define SHARP_CORNER 0.8    /* a wall turns a corner where the cosine of its bend is below this */
#define GENTLE_BEND 0.86    /* and no piece stands across a bend whose cosine is below this */
#define NEARLY_AS_LONG 0.85 /* as the longest wall, so that the axis may follow it too */
#define SHORTEST_AXIS_WALL 2.0 /* in cells */

enum
{
  SCATTER_TRIES = 40,
  WALL_TRIES = 48,
  MIDDLE_TRIES = 9,
  MOST_ROWS = 12,
  MOST_COLUMNS = 3
};

static double
in_cells (const UqFurniturePlaces *self, double feet)
{
  return feet / self->plan->feet_per_cell;
}

static double
measure_wall_step (const UqFurniturePlaces *self)
{
  return MAX (in_cells (self, WALL_STEP), self->plan->samples.step);
}

static int
to_rotation (UqVector along)
{
  return ((int) lround (uq_vector_degrees (along)) + 360) % 360;
}

static void
add_place (GArray *places, UqVector middle, UqVector size, int rotation)
{
  g_array_append_vals (places, &(UqFootprint){ middle, size, rotation % 360 }, 1);
}

static UqVector
find_piece (const UqPolyline *wall, guint end)
{
  return uq_vector_sub (uq_polyline_at (wall, end), uq_polyline_at (wall, end - 1));
}

/* Of the longest walls, this takes the one that leads most straight away from the exits. */
static UqVector
choose_axis (const UqFloorPlan *plan)
{
  UqVector away = { 0, 0 };
  UqVector best = { 0, -1 };
  double longest = 0;
  double most = -1;

  UQ_FOR_EACH_IN (UqVector, way_out, plan->exits)
    away = uq_vector_add (away, uq_vector_sub (plan->middle, *way_out));
  UQ_FOR_EACH_FOUND (UqPolyline, wall, plan->walls)
    for (guint i = 1; i < wall->len; i++)
      longest = MAX (longest, uq_vector_length (find_piece (wall, i)));

  /* A round room or a cave has no wall to go by. */
  if (longest <= SHORTEST_AXIS_WALL && fabs (away.x) > fabs (away.y))
    best = (UqVector){ 1, 0 };
  UQ_FOR_EACH_FOUND (UqPolyline, wall, plan->walls)
    for (guint i = 1; i < wall->len && longest > SHORTEST_AXIS_WALL; i++)
      {
        UqVector piece = find_piece (wall, i);
        UqVector along = uq_vector_towards ((UqVector){ 0, 0 }, piece);

        if (uq_vector_length (piece) < NEARLY_AS_LONG * longest
            || fabs (uq_vector_dot (along, away)) <= most)
          continue;
        most = fabs (uq_vector_dot (along, away));
        best = along;
      }
  return uq_vector_scale (best, uq_vector_dot (best, away) < 0 ? -1 : 1);
}

static void
add_stations (GPtrArray *all, const UqPolyline *wall, double step)
{
  UqPolyline *stations = NULL;
  double ahead = 0;

  for (guint i = 1; i < wall->len; i++)
    {
      UqVector piece = find_piece (wall, i);
      double length = uq_vector_length (piece);
      int count;

      if (stations == NULL
          || uq_vector_dot (piece, find_piece (wall, i - 1))
                 < GENTLE_BEND * length * uq_vector_length (find_piece (wall, i - 1)))
        {
          stations = uq_polyline_new ();
          g_ptr_array_add (all, stations);
          ahead = 0;
        }
      count = (int) ceil ((length - ahead) / step + 1e-6);
      for (int j = 0; j < count; j++)
        {
          UqVector point = uq_vector_add_scaled (uq_polyline_at (wall, i - 1), piece,
                                                 (ahead + j * step) / length);

          g_array_append_val (stations, point);
        }
      ahead += count * step - length;
    }
}

UqFurniturePlaces
uq_furniture_places_new (const UqFloorPlan *plan, UqVector axis, UqRandom *random)
{
  UqFurniturePlaces self = { .plan = plan,
                             .random = random,
                             .axis = uq_vector_length (axis) > 0 ? axis : choose_axis (plan),
                             .stations = uq_polylines_new () };

  UQ_FOR_EACH_FOUND (UqPolyline, wall, plan->walls)
    add_stations (self.stations, wall, measure_wall_step (&self));
  return self;
}

void
uq_furniture_places_clear (UqFurniturePlaces *self)
{
  g_clear_pointer (&self->stations, g_ptr_array_unref);
}

/* The rotation of what has its back to the room's head. */
static int
head_rotation (const UqFurniturePlaces *self)
{
  return to_rotation (uq_vector_right (self->axis));
}

static void
add_against (GArray *places, UqLinePlace wall, UqVector size)
{
  add_place (places, uq_line_place_beside (wall, UQ_WALL_CLEARANCE + size.y / 2), size,
             to_rotation (wall.along));
}

/* On a curve, the group's back is a chord of the wall.  */
static void
add_on_chord (const UqFurniturePlaces *self, GArray *places, const UqPolyline *stations,
              guint start, UqVector size)
{
  static const double least_straightness = 0.93;
  double step = measure_wall_step (self);
  guint span = (guint) ceil (size.x / step);
  UqVector first = uq_polyline_at (stations, start);
  UqVector last = uq_polyline_at (stations, MIN (start + span, stations->len - 1));

  if (start + span < stations->len
      && uq_vector_distance (first, last) >= least_straightness * span * step)
    add_against (places,
                 (UqLinePlace){ uq_vector_mix (first, last, 0.5), uq_vector_towards (first, last) },
                 size);
}

static void
list_along_walls (const UqFurniturePlaces *self, UqVector size, GArray *places)
{
  UQ_FOR_EACH_FOUND (UqPolyline, stations, self->stations)
    for (guint i = 0; i < stations->len; i++)
      add_on_chord (self, places, stations, i, size);
}

static void
list_at_walls (const UqFurniturePlaces *self, UqVector size, GArray *places)
{
  guint total = 0;

  UQ_FOR_EACH_FOUND (UqPolyline, stations, self->stations)
    total += stations->len;
  UQ_FOR_EACH_FOUND (UqPolyline, stations, self->stations)
    for (guint i = 0; i * total < WALL_TRIES * stations->len; i++)
      add_on_chord (self, places, stations, uq_random_choice (self->random, stations->len), size);
}

/* How the wall bends at its point @index: the sine is positive where it turns into the room. */
static UqVector
measure_bend (const UqPolyline *wall, guint index)
{
  UqVector corner = uq_polyline_at (wall, index);
  UqVector before =
      uq_vector_towards (uq_polyline_at (wall, index > 0 ? index - 1 : wall->len - 2), corner);
  UqVector after = uq_vector_towards (corner, uq_polyline_at (wall, index + 1));

  return (UqVector){ uq_vector_dot (before, after), uq_vector_cross (before, after) };
}

static void
list_corners (const UqFurniturePlaces *self, UqVector size, GArray *places)
{
  UQ_FOR_EACH_FOUND (UqPolyline, wall, self->plan->walls)
    for (guint i = 0; i + 1 < wall->len; i++)
      {
        UqVector corner = uq_polyline_at (wall, i);
        UqVector along = uq_vector_towards (corner, uq_polyline_at (wall, i + 1));
        UqVector bend = measure_bend (wall, i);

        if (bend.x < SHARP_CORNER && bend.y > 0)
          add_against (
              places,
              (UqLinePlace){ uq_vector_add_scaled (corner, along, UQ_WALL_CLEARANCE + size.x / 2),
                             along },
              size);
      }
  uq_random_shuffle (self->random, places);
}

static gboolean
juts_out (const UqPolyline *wall, guint index)
{
  UqVector bend = measure_bend (wall, index);

  return bend.x < SHARP_CORNER && bend.y < 0;
}

/* The wall from its point @first to @last is a niche if its mouth is narrow and it has depth. */
static void
add_in_niche (const UqFurniturePlaces *self, GArray *places, const UqPolyline *wall, guint first,
              guint last, UqVector size)
{
  guint count = wall->len - 1;
  UqVector left = uq_polyline_at (wall, first);
  UqVector right = uq_polyline_at (wall, last % count);
  UqLinePlace mouth = { uq_vector_mix (left, right, 0.5), uq_vector_towards (left, right) };
  double width = uq_vector_distance (left, right);
  double depth = 0;

  for (guint i = first + 1; i < last; i++)
    depth =
        MAX (depth, uq_vector_dot (uq_vector_sub (mouth.point, uq_polyline_at (wall, i % count)),
                                   uq_vector_right (mouth.along)));
  if (width > in_cells (self, WIDEST_NICHE) || depth < in_cells (self, LEAST_NICHE_DEPTH)
      || width < size.x)
    return;
  /* In a round niche it has to stand further out. */
  for (int i = 0; i * measure_wall_step (self) < depth / 2; i++)
    add_against (places,
                 (UqLinePlace){ uq_line_place_beside (mouth, i * measure_wall_step (self) - depth),
                                mouth.along },
                 size);
}

static void
list_niches (const UqFurniturePlaces *self, UqVector size, GArray *places)
{
  UQ_FOR_EACH_FOUND (UqPolyline, wall, self->plan->walls)
    for (guint first = 0; first + 1 < wall->len; first++)
      {
        guint last = first + 1;

        if (!juts_out (wall, first))
          continue;
        while (!juts_out (wall, last % (wall->len - 1)))
          last++;
        if (last - first < wall->len - 1)
          add_in_niche (self, places, wall, first, last, size);
      }
}

/* How far the floor reaches along @way, from a point @aside of the room's middle. */
static double
measure_reach (const UqFurniturePlaces *self, UqVector way, double aside)
{
  UqVector start = uq_vector_add_scaled (self->plan->middle, uq_vector_right (way), aside);
  UqVector far = uq_vector_add_scaled (start, way, UQ_MAX_LEVEL_SIDE);
  double least = 1;
  double share;

  UQ_FOR_EACH_FOUND (UqPolyline, wall, self->plan->walls)
    for (guint i = 1; i < wall->len; i++)
      if (uq_pieces_cross (start, far, uq_polyline_at (wall, i - 1), uq_polyline_at (wall, i),
                           &share))
        least = MIN (least, share);
  return least * UQ_MAX_LEVEL_SIDE;
}

/* Goes from the wall towards the middle. What would close off a recess is not put there at all. */
static void
add_facing_middle (const UqFurniturePlaces *self, UqVector way, UqVector size, double most_inset,
                   GArray *places)
{
  double reach = measure_reach (self, way, 0);
  double at_corners =
      MIN (measure_reach (self, way, -size.x / 2), measure_reach (self, way, size.x / 2));

  if (reach - at_corners > in_cells (self, DEEPEST_RECESS))
    return;
  most_inset = MIN (most_inset + reach - at_corners, reach - size.y);
  for (int step = 0; step * measure_wall_step (self) <= MAX (most_inset, 0); step++)
    add_against (places,
                 (UqLinePlace){ uq_vector_add_scaled (self->plan->middle, way,
                                                      reach - step * measure_wall_step (self)),
                                uq_vector_right (way) },
                 size);
}

static void
list_heads (const UqFurniturePlaces *self, UqVector size, GArray *places)
{
  /* Only what is broader than deep, such as an altar, may stand before a door. */
  add_facing_middle (self, self->axis, size,
                     in_cells (self, size.x > 1.3 * size.y && self->plan->square_feet > 900
                                         ? MOST_HEAD_INSET
                                         : WALL_STEP),
                     places);
}

static void
list_sides (const UqFurniturePlaces *self, UqVector size, GArray *places)
{
  static const int turns[] = { 90, 270, 180 };

  for (guint i = 0; i < G_N_ELEMENTS (turns); i++)
    add_facing_middle (self, uq_vector_rotate (self->axis, turns[i]), size,
                       in_cells (self, WALL_STEP), places);
  list_at_walls (self, size, places);
}

static void
list_afloat (const UqFurniturePlaces *self, UqVector size, GArray *places)
{
  UqRect cells = self->plan->samples.cells;

  UQ_FOR_EACH_CELL (cell, cells)
    {
      int quarter = uq_random_int (self->random, 0, 3);
      int skew = uq_random_int (self->random, 0, 8);

      add_place (places, uq_cell_middle (cell), size, head_rotation (self) + 90 * quarter + skew);
    }
  uq_random_shuffle (self->random, places);
}

/* What is wider than deep lies along the axis. */
static void
list_middles (const UqFurniturePlaces *self, UqVector size, GArray *places)
{
  for (int i = 0; i < MIDDLE_TRIES; i++)
    {
      int steps = (i + 1) / 2 * (i % 2 == 0 ? 1 : -1);

      add_place (
          places,
          uq_vector_add_scaled (self->plan->middle, self->axis, steps * in_cells (self, ROW_GAP)),
          size, head_rotation (self) + (size.x > size.y ? 90 : 0));
    }
}

/* Lists one side of an aisle, from the head down. The groups face the head. */
static void
list_rows (const UqFurniturePlaces *self, UqVector size, GArray *places)
{
  double pitch = size.y + in_cells (self, ROW_GAP);

  for (int column = 0; column < MOST_COLUMNS; column++)
    for (int row = MOST_ROWS; row >= -MOST_ROWS; row--)
      {
        double aside =
            in_cells (self, AISLE) / 2 + size.x / 2 + column * (size.x + in_cells (self, ROW_GAP));
        UqVector middle = uq_vector_add_scaled (self->plan->middle, self->axis, row * pitch);

        add_place (places, uq_vector_add_scaled (middle, uq_vector_right (self->axis), aside), size,
                   head_rotation (self) + 180);
      }
}

static void
list_anywhere (const UqFurniturePlaces *self, UqVector size, GArray *places)
{
  UqRect cells = uq_rect_grow (self->plan->samples.cells, -1);
  double margin = MIN (in_cells (self, SCATTER_MARGIN), size.x / 4);

  size = (UqVector){ size.x + 2 * margin, size.y + 2 * margin };
  for (int i = 0; i < SCATTER_TRIES; i++)
    {
      double x = uq_random_real (self->random, cells.x, cells.x + cells.width);
      double y = uq_random_real (self->random, cells.y, cells.y + cells.height);

      add_place (places, (UqVector){ x, y }, size, uq_random_int (self->random, 0, 359));
    }
}

/* Fills the room from one corner, row by row, with a way between each two. */
static void
list_spread (const UqFurniturePlaces *self, UqVector size, GArray *places)
{
  static const double step_feet = 1.5;
  UqRect cells = uq_rect_grow (self->plan->samples.cells, -1);
  double step =
      MAX (in_cells (self, step_feet), (double) MAX (cells.width, cells.height) / SCATTER_TRIES);
  UqRect spots = { 0, 0, (int) (cells.width / step), (int) (cells.height / step) };
  double gap = in_cells (self, SCATTER_MARGIN);

  UQ_FOR_EACH_CELL (spot, spots)
    add_place (places, (UqVector){ cells.x + spot.x * step, cells.y + spot.y * step },
               (UqVector){ size.x + gap, size.y + gap },
               head_rotation (self) + 90 * uq_random_int (self->random, 0, 3));
}

GArray *
uq_furniture_places_list (const UqFurniturePlaces *self, UqWhere where, UqVector size)
{
  static void (*const listers[UQ_N_WHERES]) (const UqFurniturePlaces *, UqVector, GArray *) = {
    [UQ_WHERE_WALL] = list_at_walls,    [UQ_WHERE_ALONG] = list_along_walls,
    [UQ_WHERE_HEAD] = list_heads,       [UQ_WHERE_MIDDLE] = list_middles,
    [UQ_WHERE_ROWS] = list_rows,        [UQ_WHERE_CORNER] = list_corners,
    [UQ_WHERE_SCATTER] = list_anywhere, [UQ_WHERE_SPREAD] = list_spread,
    [UQ_WHERE_NICHE] = list_niches,     [UQ_WHERE_WATER] = list_afloat,
    [UQ_WHERE_SIDE] = list_sides,
  };
  GArray *places = g_array_sized_new (FALSE, FALSE, sizeof (UqFootprint), WALL_TRIES);

  if (where == UQ_WHERE_ALONG && size.y > size.x)
    size.x += in_cells (self, LINING_GAP);
  listers[where](self, size, places);
  return places;
}

UqFootprint
uq_furniture_places_mirror (const UqFurniturePlaces *self, UqFootprint place)
{
  double aside = uq_vector_cross (self->axis, uq_vector_sub (place.middle, self->plan->middle));

  place.middle = uq_vector_add_scaled (place.middle, uq_vector_right (self->axis), -2 * aside);
  place.rotation = (2 * head_rotation (self) - place.rotation + 360) % 360;
  return place;
}
