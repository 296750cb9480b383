/* Each wish of a use lists the places where its group could go, the best first. The floor plan then
 * says which of them are free. The room's axis runs along its longest wall, towards its head, which
 * is the end away from the way in. */

#include "generate/furnish/uq-furnish.h"
#include "generate/furnish/uq-floor-plan.h"
#include "model/analysis/uq-survey.h"
#include "model/figures/uq-flat.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/walls/uq-walls.h"

/* These are in feet. */
#define WALL_STEP 0.5
#define ROW_GAP 2.2
#define AISLE 5.0
#define LINING_GAP 1.6 /* between things that stand out from a wall, side by side */
#define SCATTER_MARGIN 1.2
#define NEAR_AXIS 0.6

/* A wall turns a corner where the cosine of its bend is below this. */
#define SHARP_CORNER 0.8

enum
{
  SCATTER_TRIES = 60,
  MIDDLE_TRIES = 9,
  MOST_ROWS = 12
};

typedef struct
{
  UqLevel *level;
  UqFloorPlan plan;
  UqRandom *random;
  UqVector axis;
} Furnisher;

static double
in_cells (const Furnisher *self, double feet)
{
  return feet / self->plan.feet_per_cell;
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
find_longest_wall (const UqFloorPlan *plan)
{
  UqVector best = { 1, 0 };
  double longest = 0;

  UQ_FOR_EACH_FOUND (UqPolyline, wall, plan->walls)
    {
      g_autoptr (UqPolyline) simple = uq_polyline_simplify (wall, 0.01);

      for (guint i = 1; i < simple->len; i++)
        {
          UqVector way = uq_vector_sub (uq_polyline_at (simple, i), uq_polyline_at (simple, i - 1));

          if (uq_vector_length (way) > longest)
            {
              longest = uq_vector_length (way);
              best = way;
            }
        }
    }
  /* A round room or a cave has no wall to go by. */
  return longest > 2 ? uq_vector_scale (best, 1 / longest) : (UqVector){ 0, -1 };
}

static UqVector
choose_axis (const UqFloorPlan *plan)
{
  UqVector axis = find_longest_wall (plan);
  double towards_exits = 0;

  UQ_FOR_EACH_IN (UqVector, way_out, plan->exits)
    towards_exits += uq_vector_dot (uq_vector_sub (*way_out, plan->middle), axis);
  return uq_vector_scale (axis, towards_exits > 0 ? -1 : 1);
}

/* The rotation of what has its back to the room's head. */
static int
head_rotation (const Furnisher *self)
{
  return to_rotation (uq_vector_right (self->axis));
}

static void
add_against (GArray *places, UqLinePlace wall, UqVector size)
{
  add_place (places, uq_line_place_beside (wall, UQ_WALL_CLEARANCE + size.y / 2), size,
             to_rotation (wall.along));
}

/* On a curve, the group's back is a chord of the wall. */
static UqLinePlace
find_chord (const UqPolyline *wall, double distance, double width)
{
  UqVector first = uq_polyline_place (wall, distance - width / 2).point;
  UqVector last = uq_polyline_place (wall, distance + width / 2).point;

  return (UqLinePlace){ uq_vector_mix (first, last, 0.5), uq_vector_towards (first, last),
                        distance };
}

static void
list_along_walls (const Furnisher *self, UqVector size, GArray *places)
{
  double step = MAX (in_cells (self, WALL_STEP), self->plan.step);

  UQ_FOR_EACH_FOUND (UqPolyline, wall, self->plan.walls)
    {
      int count = (int) ((uq_polyline_length (wall) - size.x) / step);

      for (int i = 0; i < count; i++)
        add_against (places, find_chord (wall, size.x / 2 + i * step, size.x), size);
    }
}

static void
list_corners (const Furnisher *self, UqVector size, GArray *places)
{
  UQ_FOR_EACH_FOUND (UqPolyline, wall, self->plan.walls)
    {
      g_autoptr (UqPolyline) simple = uq_polyline_simplify (wall, 0.01);

      for (guint i = 1; i < simple->len; i++)
        {
          UqVector corner = uq_polyline_at (simple, i - 1);
          UqVector before = uq_polyline_at (simple, i > 1 ? i - 2 : simple->len - 2);
          UqVector along = uq_vector_towards (corner, uq_polyline_at (simple, i));

          if (uq_vector_dot (uq_vector_towards (before, corner), along) < SHARP_CORNER)
            add_against (
                places,
                (UqLinePlace){ uq_vector_add_scaled (corner, along, UQ_WALL_CLEARANCE + size.x / 2),
                               along },
                size);
        }
    }
}

/* Goes from the far wall towards the middle, on the axis and then across it. */
static void
list_heads (const Furnisher *self, UqVector size, GArray *places)
{
  static const int turns[] = { 0, 90, 270, 180 };
  g_autoptr (GArray) walls = g_array_new (FALSE, FALSE, sizeof (UqFootprint));

  list_along_walls (self, size, walls);
  for (guint i = 0; i < G_N_ELEMENTS (turns); i++)
    {
      UqVector way = uq_vector_rotate (self->axis, turns[i]);

      UQ_FOR_EACH_IN (UqFootprint, place, walls)
        {
          UqVector offset = uq_vector_sub (place->middle, self->plan.middle);
          double aside = uq_vector_cross (way, offset);

          if (uq_vector_dot (offset, way) > 0 && fabs (aside) < in_cells (self, NEAR_AXIS))
            add_place (places,
                       uq_vector_add_scaled (self->plan.middle, way, uq_vector_dot (offset, way)),
                       size, place->rotation);
        }
    }
  uq_random_shuffle (self->random, walls);
  g_array_append_vals (places, walls->data, walls->len);
}

/* What is wider than deep lies along the axis. */
static void
list_middles (const Furnisher *self, UqVector size, GArray *places)
{
  for (int i = 0; i < MIDDLE_TRIES; i++)
    {
      int steps = (i + 1) / 2 * (i % 2 == 0 ? 1 : -1);

      add_place (
          places,
          uq_vector_add_scaled (self->plan.middle, self->axis, steps * in_cells (self, ROW_GAP)),
          size, head_rotation (self) + (size.x > size.y ? 90 : 0));
    }
}

/* Lists one side of an aisle, from the head down. The groups face the head. */
static void
list_rows (const Furnisher *self, UqVector size, GArray *places)
{
  double pitch = size.y + in_cells (self, ROW_GAP);

  for (int column = 0; column < 2; column++)
    for (int row = MOST_ROWS; row >= -MOST_ROWS; row--)
      {
        double aside =
            in_cells (self, AISLE) / 2 + size.x / 2 + column * (size.x + in_cells (self, ROW_GAP));
        UqVector middle = uq_vector_add_scaled (self->plan.middle, self->axis, row * pitch);

        add_place (places, uq_vector_add_scaled (middle, uq_vector_right (self->axis), aside), size,
                   head_rotation (self) + 180);
      }
}

static void
list_anywhere (const Furnisher *self, UqVector size, GArray *places)
{
  UqRect cells = self->plan.cells;

  for (int i = 0; i < SCATTER_TRIES; i++)
    {
      double x = uq_random_real (self->random, cells.x, cells.x + cells.width);
      double y = uq_random_real (self->random, cells.y, cells.y + cells.height);

      add_place (places, (UqVector){ x, y }, size, uq_random_int (self->random, 0, 359));
    }
}

static GArray *
list_places (const Furnisher *self, UqWhere where, const UqGroup *group)
{
  UqVector size = uq_vector_scale (group->size, 1 / self->plan.feet_per_cell);
  GArray *places = g_array_new (FALSE, FALSE, sizeof (UqFootprint));
  double margin = in_cells (self, SCATTER_MARGIN);

  if (where == UQ_WHERE_ALONG && size.y > size.x)
    size.x += in_cells (self, LINING_GAP);
  if (where == UQ_WHERE_WALL || where == UQ_WHERE_ALONG)
    list_along_walls (self, size, places);
  else if (where == UQ_WHERE_CORNER)
    list_corners (self, size, places);
  else if (where == UQ_WHERE_HEAD)
    list_heads (self, size, places);
  else if (where == UQ_WHERE_MIDDLE)
    list_middles (self, size, places);
  else if (where == UQ_WHERE_ROWS)
    list_rows (self, size, places);
  else
    list_anywhere (self, (UqVector){ size.x + 2 * margin, size.y + 2 * margin }, places);
  if (where == UQ_WHERE_WALL || where == UQ_WHERE_CORNER)
    uq_random_shuffle (self->random, places);
  return places;
}

static UqFootprint
mirror (const Furnisher *self, UqFootprint place)
{
  double aside = uq_vector_cross (self->axis, uq_vector_sub (place.middle, self->plan.middle));

  place.middle = uq_vector_add_scaled (place.middle, uq_vector_right (self->axis), -2 * aside);
  place.rotation = (2 * head_rotation (self) - place.rotation + 360) % 360;
  return place;
}

/* Puts @group at the first free ones of its places, as often as is @wanted. Returns how often. */
static int
put_group (Furnisher *self, UqWhere where, const UqGroup *group, int wanted, gboolean in_pairs)
{
  g_autoptr (GArray) places = list_places (self, where, group);
  guint count = in_pairs ? 2 : 1;
  int done = 0;

  for (guint i = 0; i < places->len && done < wanted; i++)
    {
      UqFootprint pair[] = { g_array_index (places, UqFootprint, i),
                             mirror (self, g_array_index (places, UqFootprint, i)) };
      guint32 roll;

      if (!uq_floor_plan_take (&self->plan, pair, count, group->lies_flat))
        continue;
      roll = uq_random_bits (self->random);
      for (guint j = 0; j < count; j++)
        uq_group_put (group, self->level, pair[j].middle, pair[j].rotation,
                      self->plan.feet_per_cell, roll);
      done += (int) count;
    }
  return done;
}

static int
put_named (Furnisher *self, const UqWish *wish, const char *name, int wanted)
{
  UqGroup group = uq_group_find (name);
  gboolean in_pairs = wish->is_mirrored || wish->where == UQ_WHERE_ROWS;
  int done = put_group (self, wish->where, &group, wanted, in_pairs);

  /* A room that is not symmetric gets them one by one. */
  if (done == 0 && in_pairs)
    done = put_group (self, wish->where, &group, wanted, FALSE);
  return done;
}

/* Things in a row are all alike, and the first choice that fits is taken. Others are mixed. */
static void
grant (Furnisher *self, const UqWish *wish)
{
  g_auto (GStrv) names = g_strsplit (wish->groups, " ", -1);
  guint n_names = g_strv_length (names);
  gboolean mixes = wish->most > 1 && wish->where != UQ_WHERE_ALONG && wish->where != UQ_WHERE_ROWS;
  int wanted = wish->most;

  if (wish->square_feet_each > 0)
    wanted = CLAMP ((int) (self->plan.square_feet / wish->square_feet_each), 1, wish->most);
  while (wanted > 0)
    {
      guint first = mixes ? (guint) uq_random_choice (self->random, n_names) : 0;
      int done = 0;

      for (guint i = 0; i < n_names && done == 0; i++)
        done = put_named (self, wish, names[(first + i) % n_names], mixes ? 1 : wanted);
      wanted = mixes && done > 0 ? wanted - done : 0;
    }
}

static void
clear_room (UqLevel *level, UqId room)
{
  g_autoptr (UqLevel) flat = uq_flat_new (level);
  UqRect cells = uq_rect_grow (uq_survey_measure_area (flat, room), 1);
  g_autoptr (UqGround) ground = uq_ground_new (flat, uq_rect_grow (cells, UQ_WALLS_REACH));
  g_autoptr (GPtrArray) symbols = uq_store_find_within (&flat->symbols, cells);

  UQ_FOR_EACH_FOUND (UqSymbol, symbol, symbols)
    {
      const UqSymbolKind *kind = uq_symbol_kind (
          symbol->name); /* A chest has a mark in text maps, and is part of the stocking. */
      gboolean is_furniture = uq_symbol_kind_is_furniture (kind) && kind->mark == 0;

      if (is_furniture && symbol->audience == UQ_AUDIENCE_EVERYONE
          && uq_ground_at (ground, uq_position_vector (symbol->position)).area == room)
        uq_store_remove (&level->symbols, symbol->id);
    }
}

void
uq_furnish (UqLevel *level, UqId room, const char *use, double feet_per_cell, UqRandom *random)
{
  g_autoptr (GArray) wishes = uq_use_list_wishes (use);
  UqArea area = *uq_level_area (level, room);
  Furnisher self = { .level = level, .random = random };

  if (wishes->len == 0)
    return;
  clear_room (level, room);
  if (area.outline != UQ_OUTLINE_CAVE)
    area.material = uq_use_material (use);
  uq_level_put_area (level, &area);
  self.plan = uq_floor_plan_new (level, room, feet_per_cell);
  self.axis = choose_axis (&self.plan);
  UQ_FOR_EACH_IN (UqWish, wish, wishes)
    grant (&self, wish);
  uq_floor_plan_clear (&self.plan);
}
