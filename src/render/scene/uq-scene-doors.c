/* Doors, with their swings and the badges that show their traits. */

#include "model/figures/uq-doorway.h"
#include "model/uq-door.h"
#include "render/scene/uq-scene.h"

#include <glib/gi18n.h>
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
#define HALF_SILL 0.085
#define HALF_SLIT 0.05
#define ARROW_HALF_WIDTH 0.13
#define ARROW_NECK 0.24 /* from the wall, like the next */
#define ARROW_TIP 0.48

/* A leaf that is longer than this is drawn without its swing, which would sweep the room. */
#define LONGEST_SWING 1.7
#define WIDE_DOOR_REACH 2 /* whole cells from its wall that such a swing can touch */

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
  UqPath *swings, *walls, *jambs, *leaves, *piers, *panes, *lines, *bars, *halos, *solid_marks,
      *line_marks;
} Parts;

/* Local coordinates. For a door, x runs away from the hinge and y the way that it swings. */
typedef struct
{
  UqVector middle, x, y;
  double extra; /* how much further than a door of one cell it reaches to each side */
} Frame;

static Parts
parts_new (void)
{
  return (Parts){
    .swings = uq_path_new (),
    .walls = uq_path_new (),
    .jambs = uq_path_new (),
    .leaves = uq_path_new (),
    .piers = uq_path_new (),
    .panes = uq_path_new (),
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
  uq_path_unref (parts->piers);
  uq_path_unref (parts->panes);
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

/* Adds a box along the door, from @start to @end. It is always clockwise, so that boxes which
 * overlap do not cancel out. */
static void
add_bar (UqPath *path, const Frame *frame, double start, double end, double half_thickness)
{
  double low = MIN (start, end);
  double high = MAX (start, end);
  double side = uq_vector_cross (frame->x, frame->y) > 0 ? half_thickness : -half_thickness;
  const UqVector corners[] = { at (frame, low, -side), at (frame, high, -side),
                               at (frame, high, side), at (frame, low, side) };

  uq_path_add_polygon (path, corners, G_N_ELEMENTS (corners));
}

/* An arrow through the leaf shows the way in which a one-way door can be passed. */
static void
add_way_arrow (const Parts *parts, const Frame *frame)
{
  const UqVector head[] = { at (frame, -ARROW_HALF_WIDTH, ARROW_NECK), at (frame, 0, ARROW_TIP),
                            at (frame, ARROW_HALF_WIDTH, ARROW_NECK) };

  uq_path_add_line (parts->lines, at (frame, 0, -ARROW_NECK), at (frame, 0, ARROW_NECK));
  uq_path_add_polygon (parts->bars, head, G_N_ELEMENTS (head));
}

/* @way is 1 for a leaf hung at the hinge end, and -1 for one at the other. */
static void
add_swing (UqPath *swings, const Frame *frame, double way, double length)
{
  double hinge = -way * (HALF_GAP + frame->extra);
  double handle = QUARTER_CIRCLE_HANDLE * length;

  if (length > LONGEST_SWING)
    return;
  uq_path_add_line (swings, at (frame, hinge, 0), at (frame, hinge, length));
  uq_path_curve_to (swings, at (frame, hinge + way * handle, length),
                    at (frame, hinge + way * length, handle), at (frame, hinge + way * length, 0));
}

/* An archway's jambs are wider, and are outlined like a leaf instead of filled with ink. */
static void
add_jambs (const Parts *parts, const Frame *frame, UqDoorKind kind)
{
  UqPath *path = kind == UQ_DOOR_ARCHWAY ? parts->piers : parts->jambs;
  double half_gap = kind == UQ_DOOR_ARCHWAY ? HALF_ARCHWAY_GAP : HALF_GAP;

  for (int end = -1; end <= 1; end += 2)
    add_bar (path, frame, end * (0.5 + frame->extra), end * (half_gap + frame->extra), HALF_JAMB);
}

static void
add_portcullis (const Parts *parts, const Frame *frame)
{
  int outermost = 1 + (int) (frame->extra / PORTCULLIS_BAR_SPACING);

  for (int bar = -outermost; bar <= outermost; bar++)
    uq_path_add_circle (parts->bars, at (frame, bar * PORTCULLIS_BAR_SPACING, 0),
                        PORTCULLIS_BAR_RADIUS);
}

/* The wall runs on to the sill, and a line along the sill is the pane. */
static void
add_window (const Parts *parts, const Frame *frame)
{
  double half_gap = HALF_GAP + frame->extra;

  for (int end = -1; end <= 1; end += 2)
    uq_path_add_line (parts->walls, at (frame, end * (0.5 + frame->extra), 0),
                      at (frame, end * half_gap, 0));
  add_bar (parts->panes, frame, -half_gap, half_gap, HALF_SILL);
  uq_path_add_line (parts->lines, at (frame, -half_gap, 0), at (frame, half_gap, 0));
}

/* Each cell has a slit, between cheeks that splay to the side that a door would swing to. */
static void
add_arrow_slits (const Parts *parts, const Frame *frame, int count)
{
  for (int i = 0; i < count; i++)
    for (int end = -1; end <= 1; end += 2)
      {
        double middle = i - (count - 1) / 2.0;
        const UqVector cheek[] = { at (frame, middle + end * 0.5, -HALF_JAMB),
                                   at (frame, middle + end * HALF_SLIT, -HALF_JAMB),
                                   at (frame, middle + end * HALF_GAP, HALF_JAMB),
                                   at (frame, middle + end * 0.5, HALF_JAMB) };

        uq_path_add_polygon (parts->jambs, cheek, G_N_ELEMENTS (cheek));
      }
}

static void
add_doorway (const Parts *parts, const Frame *frame, UqDoorKind kind)
{
  double half_gap = HALF_GAP + frame->extra;

  add_jambs (parts, frame, kind);
  if (uq_door_kind_swings (kind))
    add_bar (parts->leaves, frame, -half_gap, half_gap, HALF_LEAF);
  if (kind == UQ_DOOR_DOUBLE)
    uq_path_add_line (parts->lines, at (frame, 0, -HALF_LEAF), at (frame, 0, HALF_LEAF));
  if (kind == UQ_DOOR_BARRED)
    add_bar (parts->bars, frame, -half_gap, half_gap, HALF_BAR);
  if (kind == UQ_DOOR_ONE_WAY)
    add_way_arrow (parts, frame);
  if (kind == UQ_DOOR_PORTCULLIS)
    add_portcullis (parts, frame);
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

/* @across is the direction in which it swings. */
static Frame
make_frame (UqVector hinge, UqVector free_end, UqVector across)
{
  return (Frame){
    .middle = uq_vector_mix (hinge, free_end, 0.5),
    .x = uq_vector_towards (hinge, free_end),
    .y = across,
    .extra = (uq_vector_distance (hinge, free_end) - 1) / 2,
  };
}

static void
add_door (const Parts *parts, Frame frame, UqEdge door)
{
  double half_gap = HALF_GAP + frame.extra;
  /* Such a door is drawn as a wall with an S on it, so it needs no badge for being secret. */
  gboolean is_plain_secret = uq_edge_is_concealed (door) && door.kind == UQ_DOOR_SINGLE;

  if (uq_door_kind_swings (door.kind) && door.kind != UQ_DOOR_ONE_WAY)
    add_swing (parts->swings, &frame, 1, door.kind == UQ_DOOR_DOUBLE ? half_gap : 2 * half_gap);
  if (door.kind == UQ_DOOR_DOUBLE)
    add_swing (parts->swings, &frame, -1, half_gap);
  if (is_plain_secret)
    {
      uq_path_add_line (parts->walls, at (&frame, -0.5 - frame.extra, 0),
                        at (&frame, 0.5 + frame.extra, 0));
      uq_path_add_circle (parts->halos, frame.middle, SECRET_HALO_RADIUS);
      add_letter_s (parts->line_marks, frame.middle, HALF_SECRET_LETTER);
      add_badges (parts, &frame, door.flags & ~UQ_DOOR_SECRET, SECRET_BADGE_DISTANCE);
      return;
    }
  if (door.kind == UQ_DOOR_WINDOW)
    add_window (parts, &frame);
  else if (door.kind == UQ_DOOR_ARROW_SLIT)
    add_arrow_slits (parts, &frame, MAX ((int) lround (1 + 2 * frame.extra), 1));
  else
    add_doorway (parts, &frame, door.kind);
  add_badges (parts, &frame, door.flags, BADGE_DISTANCE);
}

/* A door is drawn whole, at the first of its edges that is near the scene. */
static gboolean
is_first_near_edge (const UqScene *self, UqSide side)
{
  UqSide previous = uq_door_side ((UqDoor){ .side = side }, -1);
  gboolean continues = uq_door_continues (self->level, side);
  gboolean is_wide =
      continues || uq_door_continues (self->level, uq_door_side ((UqDoor){ .side = side }, 1));
  UqRect near = uq_rect_grow (self->region, is_wide ? WIDE_DOOR_REACH : 1);

  return uq_rect_contains (near, side.cell)
         && !(continues && uq_rect_contains (near, previous.cell));
}

/* @color is for a painted style. Any other leaves the shape as light as the floor. */
static void
add_outlined (UqScene *self, UqPath *path, UqColor color, UqPen outline)
{
  uq_scene_fill (self, UQ_LAYER_DOORS, path, self->style->textures ? color : self->style->floor);
  uq_scene_stroke (self, UQ_LAYER_DOORS, path, outline);
}

static void
draw_parts (UqScene *self, const Parts *parts)
{
  static const UqColor glass = { 0.7, 0.85, 0.9, 1 };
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

  if (!style->textures)
    uq_scene_stroke (self, UQ_LAYER_DOORS, parts->swings, swing_pen);
  if (style->textures)
    uq_scene_add_stone_course (self, UQ_LAYER_DOORS, parts->walls);
  else
    uq_scene_stroke (self, UQ_LAYER_DOORS, parts->walls, wall_pen);
  add_outlined (self, parts->leaves, style->wood, outline_pen);
  add_outlined (self, parts->piers, style->floor, outline_pen);
  add_outlined (self, parts->panes, glass, outline_pen);
  uq_scene_stroke (self, UQ_LAYER_DOORS, parts->lines, outline_pen);
  uq_scene_fill (self, UQ_LAYER_DOORS, parts->jambs, style->textures ? style->floor : style->ink);
  if (style->textures)
    uq_scene_stroke (self, UQ_LAYER_DOORS, parts->jambs, outline_pen);
  uq_scene_fill (self, UQ_LAYER_DOORS, parts->bars, style->ink);
  uq_scene_fill (self, UQ_LAYER_DOORS, parts->halos, style->floor);
  uq_scene_fill (self, UQ_LAYER_DOORS, parts->solid_marks, style->secret);
  uq_scene_stroke (self, UQ_LAYER_DOORS, parts->line_marks, badge_pen);
}

/* Names a door by its kind and the rooms that it leads between. */
static char *
name_door (const UqScene *self, const UqDoorway *doorway)
{
  const UqArea *near = uq_level_room_at (self->flat, doorway->side.cell);
  const UqArea *far = uq_level_room_at (self->flat, uq_side_beyond (doorway->side));
  const UqArea *const rooms[] = { far, near != far ? near : NULL };
  GString *name = g_string_new (_ (uq_door_kind_labels[doorway->door.kind]));

  for (guint i = 0; i < G_N_ELEMENTS (rooms); i++)
    {
      g_autofree char *room =
          rooms[i] != NULL && rooms[i]->number != 0 ? uq_area_describe (rooms[i]) : NULL;

      if (room != NULL)
        g_string_append_printf (name, ", %s", room);
    }
  return g_string_free (name, FALSE);
}

static void
add_door_object (UqScene *self, Frame frame, UqDoorway doorway)
{
  g_autofree char *name = name_door (self, &doorway);
  Parts parts = parts_new ();

  add_door (&parts, frame, doorway.door);
  uq_scene_start_object (self, UQ_LAYER_DOORS, name);
  draw_parts (self, &parts);
  uq_scene_end_object (self, UQ_LAYER_DOORS);
  parts_clear (&parts);
}

static void
add_grid_door (UqScene *self, const Parts *parts, UqSide side)
{
  UqDoorway doorway = uq_doorway_of_door (self->level, side);
  int hinge = doorway.door.hinge == uq_door_along (side) ? 1 : 0;
  UqVector across = uq_vector_right (uq_vector_towards (doorway.ends[0], doorway.ends[1]));
  double way = uq_vector_dot (across, uq_direction_vector (doorway.door.swing)) < 0 ? -1 : 1;
  Frame frame =
      make_frame (doorway.ends[hinge], doorway.ends[1 - hinge], uq_vector_scale (across, way));

  if (self->has_objects)
    add_door_object (self, frame, doorway);
  else
    add_door (parts, frame, doorway.door);
}

static void
add_portal (UqScene *self, const Parts *parts, const UqPortal *portal)
{
  Frame frame =
      make_frame (uq_portal_hinge (portal), uq_portal_free_end (portal), uq_portal_swing (portal));

  if (self->has_objects)
    add_door_object (self, frame, uq_doorway_of_portal (self->flat, portal));
  else
    add_door (parts, frame,
              (UqEdge){ .type = UQ_EDGE_DOOR, .kind = portal->kind, .flags = portal->flags });
}

void
uq_scene_add_doors (UqScene *self)
{
  g_autoptr (GPtrArray) portals = NULL;
  Parts parts;

  if (self->cell_size < UQ_SHOWS_SYMBOLS)
    return;
  parts = parts_new ();
  portals = uq_store_find_reaching (&self->level->portals, self->region);
  UQ_FOR_EACH_IN (UqSide, side, self->walls.doors)
    if (is_first_near_edge (self, *side))
      add_grid_door (self, &parts, *side);
  UQ_FOR_EACH_FOUND (UqPortal, portal, portals)
    add_portal (self, &parts, portal);
  draw_parts (self, &parts);
  parts_clear (&parts);
}
