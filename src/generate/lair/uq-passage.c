#include "generate/lair/uq-passage.h"

/* How far past its sides the middle of a cell may lie that a slanted passage still touches. */
#define SLANT_REACH 0.68
#define TUNNEL_REACH 0.22 /* just enough to keep its cells joined by their edges */

/* A quarter circle of radius 1 bulges this far from its chord. */
#define QUARTER_CIRCLE_BULGE 0.29289321881345254

enum
{
  MOST_POINTS = 5
};

typedef struct
{
  UqVector points[MOST_POINTS];
  int count;
} Course;

UqPort
uq_port_reverse (UqPort self)
{
  return (UqPort){
    uq_side_flip ((UqSide){ uq_port_cell (self, self.width - 1), self.side.direction }), self.width
  };
}

UqVector
uq_port_middle (UqPort self)
{
  return uq_vector_add_scaled (uq_side_middle (self.side),
                               uq_direction_vector (uq_direction_turn (self.side.direction, 1)),
                               (self.width - 1) / 2.0);
}

int
uq_port_measure_ahead (UqPort self, UqPoint cell)
{
  UqPoint way = uq_point_step ((UqPoint){ 0, 0 }, self.side.direction);

  return (cell.x - self.side.cell.x) * way.x + (cell.y - self.side.cell.y) * way.y;
}

/* The opening in the side of the square that the passage turns in. */
static UqPort
find_turn (const UqPassage *self)
{
  int width = self->start.width;
  UqPort far = uq_port_advance (self->start, self->before + width);
  UqPoint first =
      self->turn > 0 ? uq_port_cell (far, width - 1) : uq_port_advance (far, 1 - width).side.cell;

  return (UqPort){ { first, uq_direction_turn (far.side.direction, self->turn) }, width };
}

UqPort
uq_passage_end (const UqPassage *self)
{
  UqPort end = self->start;

  if (self->bend == UQ_BEND_NONE)
    return uq_port_advance (end, self->before);
  if (self->bend != UQ_BEND_DOGLEG)
    return uq_port_advance (find_turn (self), self->after);
  end.side.cell = uq_port_cell (end, self->turn * self->shift);
  return uq_port_advance (end, self->before + self->shift + self->after);
}

/* How far from its corner a bend starts. A cell at each end stays straight. */
static double
measure_cut (const UqPassage *self)
{
  return MIN (self->before, self->after) + self->start.width / 2.0 - 1;
}

static Course
trace (const UqPassage *self)
{
  UqPort end_port = uq_passage_end (self);
  UqVector start = uq_port_middle (self->start);
  UqVector end = uq_port_middle (end_port);
  UqVector first_way = uq_direction_vector (self->start.side.direction);
  UqVector last_way = uq_direction_vector (end_port.side.direction);
  UqVector corner = uq_vector_add_scaled (start, first_way, self->before + self->start.width / 2.0);

  if (self->bend == UQ_BEND_NONE)
    return (Course){ { start, end }, 2 };
  if (self->bend == UQ_BEND_SQUARE)
    return (Course){ { start, corner, end }, 3 };
  if (self->bend == UQ_BEND_DOGLEG)
    return (Course){ { start, uq_vector_add_scaled (start, first_way, self->before),
                       uq_vector_add_scaled (end, last_way, -self->after), end },
                     4 };
  return (Course){ { start, uq_vector_add_scaled (corner, first_way, -measure_cut (self)),
                     uq_vector_add_scaled (corner, last_way, measure_cut (self)), end },
                   4 };
}

static int
measure_bulge (const UqPassage *self)
{
  return self->bend == UQ_BEND_CURVED
             ? self->turn * (int) (measure_cut (self) * QUARTER_CIRCLE_BULGE * UQ_UNITS + 0.5)
             : 0;
}

/* The same, with the middle of a curve as one more point. */
static Course
trace_closely (const UqPassage *self)
{
  Course course = trace (self);
  UqVector left;

  if (self->bend != UQ_BEND_CURVED)
    return course;
  left = uq_vector_right (uq_vector_towards (course.points[2], course.points[1]));
  return (Course){ { course.points[0], course.points[1],
                     uq_vector_add_scaled (uq_vector_mix (course.points[1], course.points[2], 0.5),
                                           left, (double) measure_bulge (self) / UQ_UNITS),
                     course.points[2], course.points[3] },
                   MOST_POINTS };
}

static void
add_leg (GArray *cells, UqPort from, int length)
{
  for (int step = 1; step <= length; step++)
    for (int lane = 0; lane < from.width; lane++)
      {
        UqPoint cell = uq_port_cell (uq_port_advance (from, step), lane);

        g_array_append_val (cells, cell);
      }
}

static gboolean
is_near (const Course *course, UqPoint cell, double radius, double slant_radius)
{
  for (int i = 1; i < course->count; i++)
    {
      UqVector offset =
          uq_vector_off_line (uq_cell_middle (cell), course->points[i - 1], course->points[i]);
      double reach = i == 1 || i == course->count - 1 ? radius : slant_radius;

      if (uq_vector_dot (offset, offset) < reach * reach)
        return TRUE;
    }
  return FALSE;
}

static void
add_slanted (const UqPassage *self, GArray *cells)
{
  Course course = trace_closely (self);
  UqPort end = uq_passage_end (self);
  double radius = self->start.width / 2.0;
  double slant_radius = radius + (self->is_natural ? TUNNEL_REACH : SLANT_REACH);
  UqRect box = uq_rect_grow (uq_rect_spanning (uq_vector_cell (course.points[0]),
                                               uq_vector_cell (course.points[course.count - 1])),
                             self->start.width);

  add_leg (cells, self->start, 1);
  UQ_FOR_EACH_CELL (cell, box)
    if (uq_port_measure_ahead (self->start, cell) > 1 && uq_port_measure_ahead (end, cell) < 0
        && is_near (&course, cell, radius, slant_radius))
      g_array_append_val (cells, cell);
  add_leg (cells, uq_port_advance (end, -1), 1);
}

void
uq_passage_list_cells (const UqPassage *self, GArray *cells)
{
  g_array_set_size (cells, 0);
  if (self->bend == UQ_BEND_NONE)
    add_leg (cells, self->start, self->before);
  else if (self->bend != UQ_BEND_SQUARE)
    add_slanted (self, cells);
  else
    {
      add_leg (cells, self->start, self->before + self->start.width);
      add_leg (cells, find_turn (self), self->after);
    }
}

GArray *
uq_passage_list_vertices (const UqPassage *self, double overshoot)
{
  Course course = trace (self);
  UqVector *last = &course.points[course.count - 1];
  GArray *vertices = uq_vertices_new ();

  course.points[0] = uq_vector_add_scaled (
      course.points[0], uq_direction_vector (self->start.side.direction), -overshoot);
  *last = uq_vector_add_scaled (*last, uq_direction_vector (uq_passage_end (self).side.direction),
                                overshoot);
  for (int i = 0; i < course.count; i++)
    g_array_append_vals (
        vertices,
        &(UqVertex){ uq_vector_position (course.points[i]), i == 1 ? measure_bulge (self) : 0 }, 1);
  return vertices;
}
