#include "generate/lair/uq-room-form.h"

#include "base/geometry/uq-noise.h"
#include "model/walls/uq-shape.h"

/* A cave's rim lies between these shares of the way to its frame. */
#define LEAST_CAVE_REACH 0.56
#define MOST_CAVE_REACH 1.34

enum
{
  WIDEST_APSE = 7,
  LEAST_WIDTH_WITH_SHOULDERS = 5, /* beside an apse */
  CLOISTER_WALK = 2,
  CAVE_NOISE_STEPS = 4, /* to a cell */
  CAVE_LOBE_SIZE = 9,   /* in those steps */
  CELLS_PER_PILLAR = 16 /* of a cave's frame */
};

UqRoomForm
uq_room_form_new (UqForm form, int width, int depth, guint32 salt)
{
  static const UqPoint least_sizes[UQ_N_FORMS] = {
    [UQ_FORM_L] = { 4, 4 },       [UQ_FORM_T] = { 5, 4 },        [UQ_FORM_CROSS] = { 4, 4 },
    [UQ_FORM_NICHED] = { 4, 3 },  [UQ_FORM_CLOISTER] = { 6, 6 }, [UQ_FORM_BAYS] = { 5, 4 },
    [UQ_FORM_ROUND] = { 3, 3 },   [UQ_FORM_OCTAGON] = { 3, 3 },  [UQ_FORM_CHAMFERED] = { 3, 3 },
    [UQ_FORM_DIAMOND] = { 3, 3 }, [UQ_FORM_HEXAGON] = { 3, 3 },  [UQ_FORM_APSE] = { 3, 3 },
  };
  UqRoomForm self = { form, width, uq_form_is_radial (form) ? width : depth, salt };

  if (form == UQ_FORM_HEXAGON)
    self.depth = MAX (depth, width);
  if (self.width < least_sizes[form].x || self.depth < least_sizes[form].y
      || uq_room_form_body_depth (self) < 1)
    self = (UqRoomForm){ UQ_FORM_RECTANGLE, width, depth, salt };
  return self;
}

UqOutline
uq_form_outline (UqForm form)
{
  static const UqOutline outlines[UQ_N_FORMS] = { [UQ_FORM_ROUND] = UQ_OUTLINE_ROUND,
                                                  [UQ_FORM_OCTAGON] = UQ_OUTLINE_OCTAGON,
                                                  [UQ_FORM_CAVE] = UQ_OUTLINE_CAVE };

  return outlines[form];
}

/* The cells beside an apse, on each side. */
static int
measure_shoulder (UqRoomForm self)
{
  return self.width < LEAST_WIDTH_WITH_SHOULDERS ? 0 : MAX ((self.width - WIDEST_APSE + 1) / 2, 1);
}

int
uq_room_form_body_depth (UqRoomForm self)
{
  int span = self.width - 2 * measure_shoulder (self);

  return self.form == UQ_FORM_APSE ? self.depth - (span + 1) / 2 : self.depth;
}

static int
measure_chamfer (UqRoomForm self)
{
  int shorter = MIN (self.width, self.depth);

  return self.form == UQ_FORM_CHAMFERED ? CLAMP (shorter / 4, 1, 3) : (shorter - 1) / 2;
}

static UqPart
floor_if (gboolean is_floor)
{
  return is_floor ? UQ_PART_FLOOR : UQ_PART_NONE;
}

static UqPart
find_part (UqRoomForm self, UqPoint cell)
{
  int from_side = MIN (cell.x, self.width - 1 - cell.x);
  int from_end = MIN (cell.y, self.depth - 1 - cell.y);
  int arm = (self.width + 1) / 4;

  switch (self.form)
    {
    case UQ_FORM_L:
      return floor_if (cell.x < (self.width + 2) / 2 || cell.y < (self.depth + 1) / 2);
    case UQ_FORM_T:
      return floor_if (from_side >= arm || cell.y >= self.depth * 2 / 5);
    case UQ_FORM_CROSS:
      return floor_if (from_side >= arm || from_end >= (self.depth + 1) / 4);
    case UQ_FORM_NICHED:
      return floor_if (from_side > 0 || (cell.y % 2 == 1 && from_end > 0));
    case UQ_FORM_CLOISTER:
      return floor_if (from_side < CLOISTER_WALK || from_end < CLOISTER_WALK);
    case UQ_FORM_BAYS:
      return from_side < UQ_BAY_SIDE ? UQ_PART_CLOSED : UQ_PART_FLOOR;
    case UQ_FORM_ROUND:
    case UQ_FORM_OCTAGON:
      return floor_if (uq_shape_covers (
          (UqShape){ uq_form_outline (self.form), { 0, 0, self.width, self.depth } }, cell));
    case UQ_FORM_CHAMFERED:
    case UQ_FORM_DIAMOND:
    case UQ_FORM_HEXAGON:
      if (from_side + from_end == measure_chamfer (self) - 1)
        return UQ_PART_FIGURE;
      return floor_if (from_side + from_end >= measure_chamfer (self));
    case UQ_FORM_APSE:
      if (cell.y < uq_room_form_body_depth (self))
        return UQ_PART_FLOOR;
      return from_side >= measure_shoulder (self) ? UQ_PART_FIGURE : UQ_PART_NONE;
    default:
      return UQ_PART_FLOOR;
    }
}

/* Noise along the rim gives a cave its lobes and bays. */
static gboolean
is_within_rim (UqRoomForm self, UqPoint cell)
{
  UqVector half = { self.width / 2.0, self.depth / 2.0 };
  UqVector offset = { (cell.x + 0.5) / half.x - 1, (cell.y + 0.5) / half.y - 1 };
  UqVector way = uq_vector_towards ((UqVector){ 0, 0 }, offset);
  UqPoint rim = { (int) (way.x * half.x * CAVE_NOISE_STEPS),
                  (int) (way.y * half.y * CAVE_NOISE_STEPS) };
  double share = (double) uq_noise (rim, CAVE_LOBE_SIZE, self.salt) / UQ_NOISE_RANGE;

  return uq_vector_length (offset)
         < LEAST_CAVE_REACH + (MOST_CAVE_REACH - LEAST_CAVE_REACH) * share;
}

static void
add_pillars (UqRoomForm self, guint8 *parts)
{
  UqRect frame = { 0, 0, self.width, self.depth };

  for (int i = 1; i < uq_rect_area (frame) / CELLS_PER_PILLAR; i++)
    {
      UqPoint first = uq_rect_cell (
          frame, (int) (uq_hash ((UqPoint){ i, 0 }, self.salt) % uq_rect_area (frame)));
      UqRect pillar = { first.x, first.y, 1 + i % 2, 1 + i / 2 % 2 };
      UqRect around = uq_rect_grow (pillar, 1);
      gboolean stands_free =
          uq_rect_encloses (frame, around) && !uq_rect_contains (around, uq_rect_center (frame));

      UQ_FOR_EACH_CELL (cell, around)
        stands_free = stands_free && parts[uq_rect_index (frame, cell)] == UQ_PART_FLOOR;
      if (stands_free)
        UQ_FOR_EACH_CELL (cell, pillar)
          parts[uq_rect_index (frame, cell)] = UQ_PART_NONE;
    }
}

/* Floods from the middle, so that the cave is in one piece. */
static void
hollow_out (UqRoomForm self, guint8 *parts)
{
  UqRect frame = { 0, 0, self.width, self.depth };
  g_autofree UqPoint *queue = g_new (UqPoint, uq_rect_area (frame));
  int length = 1;

  queue[0] = uq_rect_center (frame);
  parts[uq_rect_index (frame, queue[0])] = UQ_PART_FLOOR;
  for (int i = 0; i < length; i++)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqPoint next = uq_point_step (queue[i], direction);

        if (!uq_rect_contains (frame, next) || parts[uq_rect_index (frame, next)] != UQ_PART_NONE
            || !is_within_rim (self, next))
          continue;
        parts[uq_rect_index (frame, next)] = UQ_PART_FLOOR;
        queue[length++] = next;
      }
  add_pillars (self, parts);
}

guint8 *
uq_room_form_list_parts (UqRoomForm self)
{
  UqRect frame = { 0, 0, self.width, self.depth };
  guint8 *parts = g_new0 (guint8, uq_rect_area (frame));

  if (self.form == UQ_FORM_CAVE)
    hollow_out (self, parts);
  else
    UQ_FOR_EACH_CELL (cell, frame)
      parts[uq_rect_index (frame, cell)] = find_part (self, cell);
  return parts;
}

static GArray *
list_apse (UqRoomForm self)
{
  GArray *vertices = uq_vertices_new ();
  int shoulder = measure_shoulder (self);
  int body = uq_room_form_body_depth (self);

  uq_vertices_add (vertices, (UqVector){ self.width - shoulder, body });
  g_array_index (vertices, UqVertex, 0).bulge = (self.width - 2 * shoulder) * UQ_UNITS / 2;
  uq_vertices_add (vertices, (UqVector){ shoulder, body });
  uq_vertices_add (vertices, (UqVector){ self.width / 2.0, body - 0.5 });
  return vertices;
}

static GArray *
list_chamfers (UqRoomForm self)
{
  int cut = measure_chamfer (self);
  int width = self.width;
  int depth = self.depth;
  const UqVector corners[] = { { cut, 0 },
                               { width - cut, 0 },
                               { width, cut },
                               { width, depth - cut },
                               { width - cut, depth },
                               { cut, depth },
                               { 0, depth - cut },
                               { 0, cut } };
  GArray *vertices = uq_vertices_new ();

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    uq_vertices_add (vertices, corners[i]);
  return vertices;
}

GArray *
uq_room_form_list_vertices (UqRoomForm self)
{
  if (self.form == UQ_FORM_APSE)
    return list_apse (self);
  if (self.form == UQ_FORM_CHAMFERED || self.form == UQ_FORM_DIAMOND
      || self.form == UQ_FORM_HEXAGON)
    return list_chamfers (self);
  return NULL;
}

UqPoint
uq_placed_form_own_cell (const UqPlacedForm *self, UqPoint cell)
{
  UqVector offset = { cell.x - self->origin.x, cell.y - self->origin.y };

  return (UqPoint){ (int) uq_vector_dot (offset, uq_direction_vector (self->across)),
                    (int) uq_vector_dot (offset, uq_direction_vector (self->heading)) };
}

UqVector
uq_placed_form_point (const UqPlacedForm *self, UqVector own)
{
  UqVector point = uq_vector_add_scaled (uq_cell_middle (self->origin),
                                         uq_direction_vector (self->across), own.x - 0.5);

  return uq_vector_add_scaled (point, uq_direction_vector (self->heading), own.y - 0.5);
}

UqRect
uq_placed_form_rect (const UqPlacedForm *self, UqRect own)
{
  return uq_rect_spanning (
      uq_placed_form_cell (self, (UqPoint){ own.x, own.y }),
      uq_placed_form_cell (self, (UqPoint){ own.x + own.width - 1, own.y + own.height - 1 }));
}

void
uq_placed_form_place_vertices (const UqPlacedForm *self, GArray *vertices)
{
  gboolean is_mirrored = self->heading != uq_direction_turn (self->across, 1);

  UQ_FOR_EACH_IN (UqVertex, vertex, vertices)
    {
      vertex->position =
          uq_vector_position (uq_placed_form_point (self, uq_position_vector (vertex->position)));
      vertex->bulge = is_mirrored ? -vertex->bulge : vertex->bulge;
    }
}
