/* Doors, with their swings and the badges that show their traits. */

#include "render/scene/uq-scene.h"

#include <math.h>

/* Lengths are in cells. A gap is measured from the middle of a door to its jambs. */
#define HALF_GAP 0.3125
#define HALF_ARCHWAY_GAP 0.26
#define HALF_JAMB 0.14 /* half the thickness, like the next two */
#define HALF_LEAF 0.125
#define HALF_BAR 0.04
#define PORTCULLIS_BAR_SPACING 0.185
#define PORTCULLIS_BAR_RADIUS 0.06
#define SECRET_HALO_RADIUS 0.22
#define HALF_SECRET_LETTER 0.24

#define HALF_BADGE 0.125
#define BADGE_HALO_RADIUS (HALF_BADGE * 1.35)
#define BADGE_SPACING 0.28
#define BADGE_DISTANCE 0.34 /* from the wall */
#define SECRET_BADGE_DISTANCE 0.44
#define BADGE_LINE_WIDTH 0.06

#define WIDEST_OUTLINE (1 / UQ_STYLE_CELL)
#define OUTLINE_SHARE 0.6 /* of the wall's width */
#define WEATHERED_OUTLINE_WIDTH 0.045
#define SWING_WIDTH 0.03
#define WEATHERED_SWING_WIDTH 0.016
#define SWING_FADE 0.35 /* how much of the floor's colour is mixed into the ink */
#define WEATHERED_SWING_FADE 0.55

/* A curve draws a quarter circle if its control points are this many radii from its ends. */
#define QUARTER_CIRCLE_HANDLE 0.5523

/* All doors of a scene, sorted by the pen that draws each part. */
typedef struct
{
  UqPath *swings, *walls, *jambs, *leaves, *lines, *bars, *halos, *solid_marks, *line_marks;
} Parts;

/* Local coordinates. For a door, x runs away from the hinge and y the way that it swings. */
typedef struct
{
  UqVector middle, x, y;
} Frame;

static Parts
parts_new (void)
{
  return (Parts){
    .swings = uq_path_new (),
    .walls = uq_path_new (),
    .jambs = uq_path_new (),
    .leaves = uq_path_new (),
    .lines = uq_path_new (),
    .bars = uq_path_new (),
    .halos = uq_path_new (),
    .solid_marks = uq_path_new (),
    .line_marks = uq_path_new (),
  };
}

static void
parts_clear (Parts *parts)
{
  uq_path_unref (parts->swings);
  uq_path_unref (parts->walls);
  uq_path_unref (parts->jambs);
  uq_path_unref (parts->leaves);
  uq_path_unref (parts->lines);
  uq_path_unref (parts->bars);
  uq_path_unref (parts->halos);
  uq_path_unref (parts->solid_marks);
  uq_path_unref (parts->line_marks);
}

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
  double handle = QUARTER_CIRCLE_HANDLE * length;

  uq_path_add_line (swings, at (frame, hinge, 0), at (frame, hinge, length));
  uq_path_curve_to (swings, at (frame, hinge + way * handle, length),
                    at (frame, hinge + way * length, handle), at (frame, hinge + way * length, 0));
}

/* An archway's jambs are wider, and are outlined like a leaf instead of filled with ink. */
static void
add_jambs (const Parts *parts, const Frame *frame, UqDoorKind kind)
{
  UqPath *path = kind == UQ_DOOR_ARCHWAY ? parts->leaves : parts->jambs;
  double half_gap = kind == UQ_DOOR_ARCHWAY ? HALF_ARCHWAY_GAP : HALF_GAP;

  for (int end = -1; end <= 1; end += 2)
    uq_path_add_box (path, at (frame, end * 0.5, -HALF_JAMB),
                     at (frame, end * half_gap, HALF_JAMB));
}

static void
add_doorway (const Parts *parts, const Frame *frame, UqDoorKind kind)
{
  add_jambs (parts, frame, kind);
  if (uq_door_kind_swings (kind))
    uq_path_add_box (parts->leaves, at (frame, -HALF_GAP, -HALF_LEAF),
                     at (frame, HALF_GAP, HALF_LEAF));
  if (kind == UQ_DOOR_DOUBLE)
    uq_path_add_line (parts->lines, at (frame, 0, -HALF_LEAF), at (frame, 0, HALF_LEAF));
  if (kind == UQ_DOOR_BARRED)
    uq_path_add_box (parts->bars, at (frame, -HALF_GAP, -HALF_BAR), at (frame, HALF_GAP, HALF_BAR));
  if (kind == UQ_DOOR_PORTCULLIS)
    for (int bar = -1; bar <= 1; bar++)
      uq_path_add_circle (parts->bars, at (frame, bar * PORTCULLIS_BAR_SPACING, 0),
                          PORTCULLIS_BAR_RADIUS);
}

/* Like the badges, the letter stays upright whichever way the door faces. */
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
add_padlock (const Parts *parts, const Frame *frame)
{
  uq_path_add_box (parts->solid_marks, at (frame, -0.85, -0.15), at (frame, 0.85, 1));
  uq_path_move_to (parts->line_marks, at (frame, -0.5, -0.1));
  uq_path_curve_to (parts->line_marks, at (frame, -0.6, -1.25), at (frame, 0.6, -1.25),
                    at (frame, 0.5, -0.1));
}

static void
add_wedge (const Parts *parts, const Frame *frame)
{
  const UqVector corners[] = { at (frame, -1, 0.8), at (frame, 0, -1), at (frame, 1, 0.8) };

  uq_path_add_polygon (parts->solid_marks, corners, G_N_ELEMENTS (corners));
}

static void
add_cross (const Parts *parts, const Frame *frame)
{
  uq_path_add_line (parts->line_marks, at (frame, -0.75, -0.75), at (frame, 0.75, 0.75));
  uq_path_add_line (parts->line_marks, at (frame, -0.75, 0.75), at (frame, 0.75, -0.75));
}

static void
add_badge (const Parts *parts, UqDoorFlags flag, UqVector middle)
{
  const Frame frame = { middle, { HALF_BADGE, 0 }, { 0, HALF_BADGE } };

  uq_path_add_circle (parts->halos, middle, BADGE_HALO_RADIUS);
  if (flag == UQ_DOOR_LOCKED)
    add_padlock (parts, &frame);
  else if (flag == UQ_DOOR_STUCK)
    add_wedge (parts, &frame);
  else if (flag == UQ_DOOR_TRAPPED)
    add_cross (parts, &frame);
  else
    add_letter_s (parts->line_marks, middle, HALF_BADGE);
}

/* Adds a badge for each trait in @flags, in a row on the side that the leaf does not swing to. */
static void
add_badges (const Parts *parts, const Frame *frame, guint flags, double distance)
{
  UqDoorFlags shown[UQ_N_DOOR_TRAITS];
  int count = 0;

  for (int i = 0; i < UQ_N_DOOR_TRAITS; i++)
    {
      UqDoorFlags trait = 1 << i;

      if ((flags & trait) != 0)
        shown[count++] = trait;
    }
  for (int i = 0; i < count; i++)
    {
      double from_middle = i - (count - 1) / 2.0;

      add_badge (parts, shown[i], at (frame, from_middle * BADGE_SPACING, -distance));
    }
}

static void
add_door (const Parts *parts, UqSide side, UqEdge door)
{
  const Frame frame = { .middle = uq_side_middle (side),
                        .x = uq_direction_vector (uq_direction_opposite (door.hinge)),
                        .y = uq_direction_vector (door.swing) };
  /* Such a door is drawn as a wall with an S on it, so it needs no badge for being secret. */
  gboolean is_plain_secret = uq_edge_is_concealed (door) && door.kind == UQ_DOOR_SINGLE;

  if (uq_door_kind_swings (door.kind))
    add_swing (parts->swings, &frame, 1, door.kind == UQ_DOOR_DOUBLE ? HALF_GAP : 2 * HALF_GAP);
  if (door.kind == UQ_DOOR_DOUBLE)
    add_swing (parts->swings, &frame, -1, HALF_GAP);
  if (is_plain_secret)
    {
      uq_path_add_line (parts->walls, at (&frame, -0.5, 0), at (&frame, 0.5, 0));
      uq_path_add_circle (parts->halos, frame.middle, SECRET_HALO_RADIUS);
      add_letter_s (parts->line_marks, frame.middle, HALF_SECRET_LETTER);
      add_badges (parts, &frame, door.flags & ~UQ_DOOR_SECRET, SECRET_BADGE_DISTANCE);
    }
  else
    {
      add_doorway (parts, &frame, door.kind);
      add_badges (parts, &frame, door.flags, BADGE_DISTANCE);
    }
}

static void
draw_parts (UqScene *self, const Parts *parts)
{
  const UqResolvedStyle *style = self->style;
  double swing_fade = style->weathering ? WEATHERED_SWING_FADE : SWING_FADE;
  double clean_outline_width = MIN (WIDEST_OUTLINE, style->wall_width * OUTLINE_SHARE);
  UqPen swing_pen = {
    .color = uq_color_mix (style->ink, style->floor, swing_fade),
    .width = style->weathering ? WEATHERED_SWING_WIDTH : SWING_WIDTH,
    .cap = UQ_CAP_BUTT,
  };
  UqPen outline_pen = {
    .color = style->ink,
    .width = style->weathering ? WEATHERED_OUTLINE_WIDTH : clean_outline_width,
    .cap = UQ_CAP_SQUARE,
  };
  UqPen wall_pen = { .color = style->ink, .width = style->wall_width, .cap = UQ_CAP_BUTT };
  UqPen badge_pen = { .color = style->secret, .width = BADGE_LINE_WIDTH };

  uq_scene_stroke (self, UQ_LAYER_DOORS, parts->swings, swing_pen);
  uq_scene_stroke (self, UQ_LAYER_DOORS, parts->walls, wall_pen);
  uq_scene_fill (self, UQ_LAYER_DOORS, parts->leaves, style->floor);
  uq_scene_stroke (self, UQ_LAYER_DOORS, parts->leaves, outline_pen);
  uq_scene_stroke (self, UQ_LAYER_DOORS, parts->lines, outline_pen);
  uq_scene_fill (self, UQ_LAYER_DOORS, parts->jambs, style->ink);
  uq_scene_fill (self, UQ_LAYER_DOORS, parts->bars, style->ink);
  uq_scene_fill (self, UQ_LAYER_DOORS, parts->halos, style->floor);
  uq_scene_fill (self, UQ_LAYER_DOORS, parts->solid_marks, style->secret);
  uq_scene_stroke (self, UQ_LAYER_DOORS, parts->line_marks, badge_pen);
}

void
uq_scene_add_doors (UqScene *self)
{
  Parts parts;

  if (self->cell_size < UQ_SHOWS_SYMBOLS)
    return;
  parts = parts_new ();
  UQ_FOR_EACH_IN (UqSide, side, self->walls.doors)
    if (uq_rect_contains (uq_rect_grow (self->region, 1), side->cell))
      add_door (&parts, *side, uq_level_edge (self->level, *side));
  draw_parts (self, &parts);
  parts_clear (&parts);
}
