#include "render/scene/uq-scene.h"

#include <math.h>

#define HALF_GAP 0.3125 /* from the middle of a door to its frame */
#define HALF_LEAF 0.125
#define BADGE 0.125 /* half the size of a flag's mark */

/* All doors of a scene, by the pen that draws each part. */
typedef struct
{
  UqPath *swings, *walls, *frames, *leaves, *lines, *bars, *halos, *solid_marks, *line_marks;
} Parts;

/* A door's own axes: x runs away from the hinge and y the way that it swings. */
typedef struct
{
  UqVector middle, x, y;
} Frame;

static UqVector
at (const Frame *frame, double x, double y)
{
  return uq_vector_add_scaled (uq_vector_add_scaled (frame->middle, frame->x, x), frame->y, y);
}

/* @way is 1 for a leaf hung at the hinge end, and -1 for one at the other. */
static void
add_swing (UqPath *swings, const Frame *frame, double way, double length)
{
  double hinge = -way * HALF_GAP;
  double handle = 0.5523 * length;

  uq_path_add_line (swings, at (frame, hinge, 0), at (frame, hinge, length));
  uq_path_curve_to (swings, at (frame, hinge + way * handle, length),
                    at (frame, hinge + way * length, handle), at (frame, hinge + way * length, 0));
}

static void
add_kind (const Parts *parts, const Frame *frame, UqDoorKind kind)
{
  for (int end = -1; end <= 1; end += 2)
    uq_path_add_box (kind == UQ_DOOR_ARCHWAY ? parts->leaves : parts->frames,
                     at (frame, end * 0.5, -0.14),
                     at (frame, end * (kind == UQ_DOOR_ARCHWAY ? 0.26 : HALF_GAP), 0.14));
  if (uq_door_kind_swings (kind))
    uq_path_add_box (parts->leaves, at (frame, -HALF_GAP, -HALF_LEAF),
                     at (frame, HALF_GAP, HALF_LEAF));
  if (kind == UQ_DOOR_DOUBLE)
    uq_path_add_line (parts->lines, at (frame, 0, -HALF_LEAF), at (frame, 0, HALF_LEAF));
  if (kind == UQ_DOOR_BARRED)
    uq_path_add_box (parts->bars, at (frame, -HALF_GAP, -0.04), at (frame, HALF_GAP, 0.04));
  for (int bar = -1; kind == UQ_DOOR_PORTCULLIS && bar <= 1; bar++)
    uq_path_add_circle (parts->bars, at (frame, bar * 0.185, 0), 0.06);
}

/* Marks stay upright whichever way the door faces. */
static void
add_letter_s (UqPath *path, UqVector middle, double size)
{
  const Frame frame = { middle, { size, 0 }, { 0, size } };

  uq_path_move_to (path, at (&frame, 0.55, -0.65));
  uq_path_curve_to (path, at (&frame, 0.2, -1.15), at (&frame, -0.7, -1),
                    at (&frame, -0.55, -0.42));
  uq_path_curve_to (path, at (&frame, -0.4, 0.05), at (&frame, 0.45, -0.05),
                    at (&frame, 0.6, 0.42));
  uq_path_curve_to (path, at (&frame, 0.72, 1), at (&frame, -0.25, 1.15), at (&frame, -0.6, 0.62));
}

static void
add_badge (const Parts *parts, UqDoorFlags flag, UqVector middle)
{
  const Frame frame = { middle, { BADGE, 0 }, { 0, BADGE } };

  uq_path_add_circle (parts->halos, middle, BADGE * 1.35);
  if (flag == UQ_DOOR_LOCKED)
    {
      uq_path_add_box (parts->solid_marks, at (&frame, -0.85, -0.15), at (&frame, 0.85, 1));
      uq_path_move_to (parts->line_marks, at (&frame, -0.5, -0.1));
      uq_path_curve_to (parts->line_marks, at (&frame, -0.6, -1.25), at (&frame, 0.6, -1.25),
                        at (&frame, 0.5, -0.1));
    }
  else if (flag == UQ_DOOR_STUCK)
    uq_path_add_polygon (
        parts->solid_marks,
        (const UqVector[]){ at (&frame, -1, 0.8), at (&frame, 0, -1), at (&frame, 1, 0.8) }, 3);
  else if (flag == UQ_DOOR_TRAPPED)
    {
      uq_path_add_line (parts->line_marks, at (&frame, -0.75, -0.75), at (&frame, 0.75, 0.75));
      uq_path_add_line (parts->line_marks, at (&frame, -0.75, 0.75), at (&frame, 0.75, -0.75));
    }
  else
    add_letter_s (parts->line_marks, middle, BADGE);
}

/* In a row on the side that the leaf does not swing to. */
static void
add_badges (const Parts *parts, const Frame *frame, guint flags, double distance)
{
  int count = 0;
  int placed = 0;

  for (int i = 0; i < UQ_N_DOOR_TRAITS; i++)
    count += (int) (flags >> i & 1);
  for (int i = 0; i < UQ_N_DOOR_TRAITS; i++)
    if ((flags >> i & 1) != 0)
      add_badge (parts, 1 << i, at (frame, (placed++ - (count - 1) / 2.0) * 0.28, -distance));
}

static void
add_door (const Parts *parts, UqSide side, UqEdge door)
{
  const Frame frame = { uq_side_middle (side),
                        uq_direction_vector (uq_direction_opposite (door.hinge)),
                        uq_direction_vector (door.swing) };
  gboolean is_plain_secret = uq_edge_is_concealed (door) && door.kind == UQ_DOOR_SINGLE;

  if (uq_door_kind_swings (door.kind))
    add_swing (parts->swings, &frame, 1, door.kind == UQ_DOOR_DOUBLE ? HALF_GAP : 2 * HALF_GAP);
  if (door.kind == UQ_DOOR_DOUBLE)
    add_swing (parts->swings, &frame, -1, HALF_GAP);
  if (is_plain_secret)
    {
      uq_path_add_line (parts->walls, at (&frame, -0.5, 0), at (&frame, 0.5, 0));
      uq_path_add_circle (parts->halos, frame.middle, 0.22);
      add_letter_s (parts->line_marks, frame.middle, 0.24);
    }
  else
    add_kind (parts, &frame, door.kind);
  add_badges (parts, &frame, door.flags & ~(is_plain_secret ? UQ_DOOR_SECRET : 0),
              is_plain_secret ? 0.44 : 0.34);
}

void
uq_scene_add_doors (UqScene *self)
{
  const UqResolvedStyle *style = self->style;
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func ((GDestroyNotify) uq_path_unref);
  UqPen outline = { style->ink,
                    style->weathering ? 0.045 : MIN (1 / UQ_STYLE_CELL, style->wall_width * 0.6),
                    UQ_CAP_SQUARE };
  Parts parts;

  if (self->cell_size < UQ_SHOWS_SYMBOLS)
    return;
  for (guint i = 0; i < 9; i++)
    g_ptr_array_add (paths, uq_path_new ());
  parts =
      (Parts){ paths->pdata[0], paths->pdata[1], paths->pdata[2], paths->pdata[3], paths->pdata[4],
               paths->pdata[5], paths->pdata[6], paths->pdata[7], paths->pdata[8] };
  UQ_FOR_EACH_IN (UqSide, side, self->walls.doors)
    if (uq_rect_contains (uq_rect_grow (self->region, 1), side->cell))
      add_door (&parts, *side, uq_level_edge (self->level, *side));

  uq_scene_stroke (
      self, UQ_LAYER_DOORS, parts.swings,
      (UqPen){ uq_color_mix (style->ink, style->floor, style->weathering ? 0.55 : 0.35),
               style->weathering ? 0.016 : 0.03, UQ_CAP_BUTT });
  uq_scene_stroke (self, UQ_LAYER_DOORS, parts.walls,
                   (UqPen){ style->ink, style->wall_width, UQ_CAP_BUTT });
  uq_scene_fill (self, UQ_LAYER_DOORS, parts.leaves, style->floor);
  uq_scene_stroke (self, UQ_LAYER_DOORS, parts.leaves, outline);
  uq_scene_stroke (self, UQ_LAYER_DOORS, parts.lines, outline);
  uq_scene_fill (self, UQ_LAYER_DOORS, parts.frames, style->ink);
  uq_scene_fill (self, UQ_LAYER_DOORS, parts.bars, style->ink);
  uq_scene_fill (self, UQ_LAYER_DOORS, parts.halos, style->floor);
  uq_scene_fill (self, UQ_LAYER_DOORS, parts.solid_marks, style->secret);
  uq_scene_stroke (self, UQ_LAYER_DOORS, parts.line_marks, (UqPen){ style->secret, 0.06 });
}
