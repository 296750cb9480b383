#include "generate/layouts/uq-ruined-hall.h"

/* Lengths are in cells. */
#define RUBBLE_REACH 0.7
#define TOWER_RADIUS 1.5
#define TOWER_BULGE 2.56 /* of the three quarters of its wall that lie outside the hall */

enum
{
  LONGEST_STRETCH = 3,
  CLEARING = 2,
  FALLEN_COLUMN_PERCENT = 25,
  STUMP_PERCENT = 45
};

/* How much of a stretch of wall is left. */
typedef enum
{
  STANDING,
  BROKEN,
  LOW,
  GONE,
  N_STATES
} State;

/* In the hall's own coordinates its middle is at 0, 0, and the tower is at the corner with the
 * greatest x and y. */
typedef struct
{
  const UqOutdoors *outdoors;
  UqRandom *random;
  UqVector middle;
  UqVector flip;
  UqPoint half;
} Hall;

static UqVector
place (const Hall *self, double x, double y)
{
  return (UqVector){ self->middle.x + x * self->flip.x, self->middle.y + y * self->flip.y };
}

static void
add_stretch (const Hall *self, UqVector from, UqVector to, State state)
{
  static const UqFigureKind kinds[] = {
    [STANDING] = UQ_FIGURE_WALL, [BROKEN] = UQ_FIGURE_BROKEN_WALL, [LOW] = UQ_FIGURE_LOW_WALL
  };
  g_autoptr (GArray) ends = uq_vertices_new ();
  double aside = uq_random_chance (self->random, 50) ? RUBBLE_REACH : -RUBBLE_REACH;
  UqVector beside = uq_vector_add_scaled (uq_vector_mix (from, to, 0.5),
                                          uq_vector_right (uq_vector_towards (from, to)), aside);

  if (state != STANDING)
    uq_outdoors_put_turned (self->outdoors, "scree", beside);
  if (state == GONE)
    return;
  uq_vertices_add (ends, from);
  uq_vertices_add (ends, to);
  uq_site_put_figure (self->outdoors->site, (UqFigure){ .kind = kinds[state] }, ends);
}

/* One stretch of every wall is gone, so that the hall can be entered from all sides. Returns its
 * middle. */
static UqVector
add_wall (const Hall *self, UqVector from, UqVector to)
{
  static const int weights[N_STATES] = { [STANDING] = 6, [BROKEN] = 3, [LOW] = 2 };
  double length = uq_vector_distance (from, to);
  double breach = uq_random_real (self->random, 1, length - 1);
  UqVector gap = from;

  for (double done = 0; done < length;)
    {
      double next = done + uq_random_int (self->random, 2, LONGEST_STRETCH);
      State state = uq_random_weighted (self->random, weights, N_STATES);

      if (done <= breach && breach < next)
        {
          state = GONE;
          next = done + 2;
          breach = -1;
          gap = uq_vector_mix (from, to, (done + MIN (next, length)) / 2 / length);
        }
      next = MIN (next, length);
      add_stretch (self, uq_vector_mix (from, to, done / length),
                   uq_vector_mix (from, to, next / length), state);
      done = next;
    }
  return gap;
}

static void
add_floor (const Hall *self)
{
  g_autoptr (GArray) rim = uq_vertices_new ();
  int x = self->half.x;
  int y = self->half.y;

  /* Grass has taken the corner that is farthest from the tower. */
  uq_vertices_add (rim, place (self, x, y));
  uq_vertices_add (rim, place (self, -x, y));
  uq_vertices_add (rim, place (self, -x, uq_random_int (self->random, 1 - y, 1)));
  uq_vertices_add (rim, place (self, uq_random_int (self->random, 1 - x, 0), -y));
  uq_vertices_add (rim, place (self, x, -y));
  uq_site_put_figure (self->outdoors->site,
                      (UqFigure){ .kind = UQ_FIGURE_FLOOR, .is_closed = TRUE, .is_rough = TRUE },
                      rim);
}

static void
add_tower (const Hall *self)
{
  g_autoptr (GArray) arc = uq_vertices_new ();
  UqVertex start = { uq_vector_position (place (self, self->half.x, self->half.y - TOWER_RADIUS)),
                     (int) (TOWER_BULGE * UQ_UNITS * self->flip.x * self->flip.y) };

  g_array_append_val (arc, start);
  uq_vertices_add (arc, place (self, self->half.x - TOWER_RADIUS, self->half.y));
  uq_site_put_figure (self->outdoors->site,
                      (UqFigure){ .kind = UQ_FIGURE_FLOOR, .is_closed = TRUE }, arc);
  uq_site_put_figure (self->outdoors->site, (UqFigure){ .kind = UQ_FIGURE_WALL }, arc);
}

/* Returns the breach that is nearest to @approach. */
static UqVector
add_walls (const Hall *self, UqVector approach)
{
  int x = self->half.x;
  int y = self->half.y;
  const UqVector corners[] = { place (self, x - TOWER_RADIUS, y), place (self, -x, y),
                               place (self, -x, -y), place (self, x, -y),
                               place (self, x, y - TOWER_RADIUS) };
  UqVector nearest = { 0 };

  for (guint i = 1; i < G_N_ELEMENTS (corners); i++)
    {
      UqVector gap = add_wall (self, corners[i - 1], corners[i]);

      if (i == 1 || uq_vector_distance (gap, approach) < uq_vector_distance (nearest, approach))
        nearest = gap;
    }
  return nearest;
}

/* It was one hall with columns, or a wall parted it into a hall and a chamber. */
static void
add_inside (const Hall *self)
{
  double inset = self->half.y > 2 ? 1.5 : 1;
  int first = 2 - self->half.x;

  uq_outdoors_put_turned (self->outdoors, "bush",
                          place (self, 0.8 - self->half.x, 0.8 - self->half.y));
  if (uq_random_chance (self->random, 50))
    {
      first = uq_random_int (self->random, first, -1);
      add_wall (self, place (self, first, self->half.y), place (self, first, -self->half.y));
      first += 2;
    }
  for (int x = first; x < self->half.x - 1; x += 2)
    for (int side = -1; side <= 1; side += 2)
      {
        const char *name =
            uq_random_chance (self->random, STUMP_PERCENT) ? "column-stump" : "stone-column";

        if (uq_random_chance (self->random, FALLEN_COLUMN_PERCENT))
          name = "fallen-column";
        uq_outdoors_put_turned (self->outdoors, name,
                                place (self, x, side * (self->half.y - inset)));
      }
}

UqRuinedHall
uq_ruined_hall_add (const UqOutdoors *outdoors, UqVector middle, UqVector approach,
                    gboolean is_large)
{
  Hall self = { outdoors, outdoors->random, uq_point_vector (uq_vector_cell (middle)) };
  int x = self.half.x = uq_random_int (self.random, 3, 4) + (is_large ? 2 : 0);
  int y = self.half.y = is_large ? uq_random_int (self.random, 3, 4) : 2;
  UqRect ground = { (int) self.middle.x - x, (int) self.middle.y - y, 2 * x, 2 * y };
  double well_x = uq_random_real (self.random, -x, 0);
  UqVector breach;

  self.flip.x = uq_random_chance (self.random, 50) ? 1 : -1;
  self.flip.y = uq_random_chance (self.random, 50) ? 1 : -1;
  /* A small hall may stand by the road, so it has its tower and its well on the far side. */
  if (!is_large)
    self.flip.y = middle.y > approach.y ? 1 : -1;
  add_floor (&self);
  add_tower (&self);
  breach = add_walls (&self, approach);
  add_inside (&self);
  uq_outdoors_put_turned (outdoors, "fallen-statue",
                          place (&self, -x - 1.3, uq_random_real (self.random, -y, y)));
  uq_outdoors_put_turned (outdoors, "stone-well", place (&self, well_x, y + 1.4));
  uq_outdoors_clear_rect (outdoors, uq_rect_grow (ground, CLEARING));
  return (UqRuinedHall){ .inside = place (&self, -0.5, 0.1),
                         .tower = place (&self, x + 0.3, y + 0.3),
                         .by_well = place (&self, well_x + 1.2, y + 1.4),
                         .breach = breach };
}
