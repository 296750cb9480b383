/* Daises, pools, pits, chasms, ledges and columns. All places are in a room's own coordinates. */

#include "generate/lair/uq-lair.h"
#include "model/records/uq-symbol-kinds.h"

/* Lengths are in cells. */
#define CHASM_WIDTH 1.7
#define BRIDGE_REACH 1.5 /* from the middle of the chasm */
#define RIFT_CRACK 0.25  /* half of a rift's width at its ends */
#define RIFT_GAPE 0.9    /* and the most that is added to that in its middle */
#define RIFT_SKEW 1.05
#define WAVER 0.35
#define INTO_WALL 0.45

enum
{
  WALK_ROUND = 2, /* the floor between a centrepiece and the walls */
  DAIS_DEPTH = 3,
  LEAST_WIDTH_WITH_COLUMNS = 5,
  LEAST_SIDE_WITH_RING = 7,
  BLOB_CORNERS = 8,
  BROKEN_COLUMN_SHARE = 2 /* of the preset's collapses */
};

typedef struct
{
  UqLevel *level;
  UqLairPlan *plan;
  UqRandom *random;
  int index;
  const UqPlacedForm *room;
  UqRoomForm form;
} Room;

/* Points round a circle of radius 1. */
static const UqVector ring[BLOB_CORNERS] = { { 0.92, 0.38 },  { 0.38, 0.92 },   { -0.38, 0.92 },
                                             { -0.92, 0.38 }, { -0.92, -0.38 }, { -0.38, -0.92 },
                                             { 0.38, -0.92 }, { 0.92, -0.38 } };

static gboolean
is_open (const UqLairPlan *plan, int room, UqPoint cell)
{
  UqPlanCell found = uq_lair_plan_cell (plan, cell);

  return found.owner - 1 == room && found.part != UQ_PART_FIGURE && !found.is_taken;
}

static gboolean
are_doorways_joined (const UqLairPlan *plan, int room, UqRect taken, UqRect spared)
{
  UqRect frame = uq_lair_plan_space (plan, room)->frame;
  g_autofree gboolean *is_reached = g_new0 (gboolean, uq_rect_area (frame));
  g_autofree UqPoint *queue = g_new (UqPoint, uq_rect_area (frame));
  int length = 0;

  UQ_FOR_EACH_CELL (cell, frame)
    if (length == 0 && is_open (plan, room, cell) && uq_lair_plan_cell (plan, cell).is_doorway)
      {
        is_reached[uq_rect_index (frame, cell)] = TRUE;
        queue[length++] = cell;
      }
  for (int i = 0; i < length; i++)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqPoint next = uq_point_step (queue[i], direction);

        if (!is_open (plan, room, next) || is_reached[uq_rect_index (frame, next)]
            || (uq_rect_contains (taken, next) && !uq_rect_contains (spared, next)))
          continue;
        is_reached[uq_rect_index (frame, next)] = TRUE;
        queue[length++] = next;
      }

  UQ_FOR_EACH_CELL (cell, frame)
    {
      gboolean is_needed =
          uq_lair_plan_cell (plan, cell).is_doorway || uq_rect_contains (spared, cell);

      if (uq_lair_plan_owner (plan, cell) == room && is_needed
          && !is_reached[uq_rect_index (frame, cell)])
        return FALSE;
    }
  return TRUE;
}

gboolean
uq_lair_take_cells (UqLairPlan *plan, int room, UqRect cells, UqRect spared)
{
  const UqPlacedForm *form = &uq_lair_plan_space (plan, room)->room;
  UqRect taken = uq_rect_intersect (uq_placed_form_rect (form, cells), plan->bounds);

  spared = uq_rect_is_empty (spared) ? spared : uq_placed_form_rect (form, spared);
  UQ_FOR_EACH_CELL (cell, taken)
    {
      UqPlanCell found = uq_lair_plan_cell (plan, cell);

      if (found.is_doorway || found.is_taken || (found.owner != 0 && found.owner - 1 != room))
        return FALSE;
    }
  UQ_FOR_EACH_CELL (cell, spared)
    if (!is_open (plan, room, cell))
      return FALSE;
  if (!are_doorways_joined (plan, room, taken, spared))
    return FALSE;
  UQ_FOR_EACH_CELL (cell, taken)
    plan->cells[uq_rect_index (plan->bounds, cell)].is_taken = !uq_rect_contains (spared, cell);
  return TRUE;
}

static void
put_figure (const Room *self, UqFigure figure, GArray *vertices)
{
  uq_placed_form_place_vertices (self->room, vertices);
  uq_site_put_figure (self->plan->site, figure, vertices);
}

static void
put_steps (const Room *self, UqVector middle, int width, UqDirection upwards)
{
  uq_lair_put_symbol (self->level, uq_symbol_name_for (UQ_SYMBOL_STEPS),
                      uq_placed_form_point (self->room, middle), (UqVector){ width, 1 }, upwards);
}

/* The one or two columns in the middle of the room. */
static UqRect
find_aisle (const Room *self, int first_row, int rows)
{
  int width = 2 - self->form.width % 2;

  return (UqRect){ (self->form.width - width) / 2, first_row, width, rows };
}

/* The outline of @box, in the manner of the room: round, square or ragged. */
static void
put_shape (const Room *self, UqFigureKind kind, UqRect box)
{
  g_autoptr (GArray) vertices = uq_vertices_new ();
  UqVector half = { box.width / 2.0, box.height / 2.0 };
  UqVector middle = { box.x + half.x, box.y + half.y };
  UqFigure figure = { .kind = kind, .is_closed = TRUE };

  if (self->form.form == UQ_FORM_CAVE || (kind == UQ_FIGURE_CHASM && self->plan->preset->has_rails))
    {
      figure.is_smooth = kind == UQ_FIGURE_WATER;
      for (int i = 0; i < BLOB_CORNERS; i++)
        {
          double reach = uq_random_real (self->random, 0.72, 1.05);

          uq_vertices_add (vertices, (UqVector){ middle.x + ring[i].x * half.x * reach,
                                                 middle.y + ring[i].y * half.y * reach });
        }
    }
  else if (uq_form_is_radial (self->form.form))
    for (int side = -1; side <= 1; side += 2)
      g_array_append_vals (
          vertices,
          &(UqVertex){ uq_vector_position ((UqVector){ middle.x + side * half.x, middle.y }),
                       box.width * UQ_UNITS / 2 },
          1);
  else
    UQ_FOR_EACH_DIRECTION (corner)
      uq_vertices_add (
          vertices,
          (UqVector){ middle.x + (corner == UQ_EAST || corner == UQ_SOUTH ? half.x : -half.x),
                      middle.y + (corner >= UQ_SOUTH ? half.y : -half.y) });
  put_figure (self, figure, vertices);
}

static UqRect
find_middle (const Room *self, int margin)
{
  UqRect body = { 0, 0, self->form.width, uq_room_form_body_depth (self->form) };

  return uq_rect_grow (body, -MIN (margin, (MIN (body.width, body.height) - 1) / 2));
}

static void
add_dais (const Room *self)
{
  int body = uq_room_form_body_depth (self->form);
  int margin = self->form.form == UQ_FORM_RECTANGLE || self->form.form == UQ_FORM_T
                   ? 1
                   : MAX ((self->form.width + 1) / 4, 1);
  UqRect box = { margin, self->form.depth - DAIS_DEPTH, self->form.width - 2 * margin, DAIS_DEPTH };
  g_autoptr (GArray) edge = uq_vertices_new ();

  if (uq_form_is_radial (self->form.form) || self->form.form == UQ_FORM_CAVE)
    box = find_middle (self, (self->form.width + 1) / 4);
  else if (self->form.form == UQ_FORM_L)
    box = (UqRect){ 0, box.y, (self->form.width + 2) / 2, box.height };
  else if (self->form.form == UQ_FORM_APSE)
    box = (UqRect){ 0, body - 1, self->form.width, self->form.depth - body + 1 };
  if (box.width >= 2 && box.y >= 1)
    put_shape (self, UQ_FIGURE_DAIS, box);
}

static void
add_sunken_floor (const Room *self)
{
  UqRect box = find_middle (self, WALK_ROUND);

  if (self->form.form == UQ_FORM_CLOISTER || box.width < 3 || box.height < 3
      || !uq_lair_take_cells (self->plan, self->index, box, (UqRect){ 0 }))
    return;
  put_shape (self, UQ_FIGURE_SUNKEN, box);
  put_steps (self, (UqVector){ self->form.width / 2.0, box.y + 0.4 }, find_aisle (self, 0, 1).width,
             uq_direction_opposite (self->room->heading));
}

/* A cave's pool lies against one wall, and may be waded. */
static void
add_pool (const Room *self)
{
  UqRect box = find_middle (
      self, MIN (self->form.width, self->form.depth) > LEAST_WIDTH_WITH_COLUMNS ? WALK_ROUND : 1);

  if (self->form.form == UQ_FORM_CAVE)
    box = (UqRect){ 0, 0, self->form.width * 3 / 5, self->form.depth };
  else if (self->form.form == UQ_FORM_CLOISTER)
    return;
  put_shape (self, UQ_FIGURE_WATER, box);
}

static void
add_pit (const Room *self)
{
  UqRect box = find_middle (self, MAX (WALK_ROUND, MIN (self->form.width, self->form.depth) / 3));

  if (box.x > 0 && uq_lair_take_cells (self->plan, self->index, box, (UqRect){ 0 }))
    put_shape (self, UQ_FIGURE_CHASM, box);
}

/* Whether the point is on the room's floor, give or take a cave's ragged wall. */
static gboolean
has_floor_at (const Room *self, int x, int y)
{
  return uq_lair_plan_owner (self->plan, uq_placed_form_cell (self->room, (UqPoint){ x, y }))
         == self->index;
}

/* Whether a pillar of rock parts the floor of any of these rows. */
static gboolean
has_pillar (const Room *self, int first, int rows)
{
  for (int y = first; y < first + rows; y++)
    {
      int stretches = 0;

      for (int x = 0; x < self->form.width; x++)
        stretches += has_floor_at (self, x, y) && !has_floor_at (self, x - 1, y) ? 1 : 0;
      if (stretches > 1)
        return TRUE;
    }
  return FALSE;
}

/* Takes @rows from wall to wall, as near to the middle as the doorways allow. Returns the first. */
static int
take_rows (const Room *self, int rows)
{
  int body = uq_room_form_body_depth (self->form);

  for (int i = 0; i < body; i++)
    {
      int first = (body - rows) / 2 + (i + 1) / 2 * (i % 2 == 0 ? -1 : 1);

      if (first >= 1 && first + rows < body && !has_pillar (self, first, rows)
          && uq_lair_take_cells (self->plan, self->index,
                                 (UqRect){ 0, first, self->form.width, rows },
                                 find_aisle (self, first - 1, rows + 2)))
        return first;
    }
  return -1;
}

/* A dug trench runs straight from wall to wall. */
static void
put_trench (const Room *self, double y)
{
  g_autoptr (GArray) course = uq_vertices_new ();

  /* The band runs on past its ends by half its width. */
  uq_vertices_add (course, (UqVector){ CHASM_WIDTH / 2, y });
  uq_vertices_add (course, (UqVector){ self->form.width - CHASM_WIDTH / 2, y });
  put_figure (self, (UqFigure){ .kind = UQ_FIGURE_CHASM, .width = (int) (CHASM_WIDTH * UQ_UNITS) },
              course);
}

/* A rift runs askew, gapes near the bridge, and narrows to a crack at each wall. */
static void
put_rift (const Room *self, double y)
{
  g_autoptr (GArray) rim = uq_vertices_new ();
  double overshoot = self->form.form == UQ_FORM_CAVE ? INTO_WALL : 0;
  double length = self->form.width + 2 * overshoot;
  double skew = uq_random_real (self->random, RIFT_SKEW / 2, RIFT_SKEW);
  int steps = self->form.width;

  skew *= uq_random_chance (self->random, 50) ? 1 : -1;
  for (int side = -1; side <= 1; side += 2)
    for (int i = 0; i <= steps; i++)
      {
        double along = side * (2.0 * i / steps - 1); /* from -1 to 1, and back on the other side */
        double gape = uq_random_real (self->random, RIFT_GAPE / 3, RIFT_GAPE) * (1 - along * along);

        uq_vertices_add (rim, (UqVector){ (self->form.width + along * length) / 2,
                                          y + skew * along + side * (RIFT_CRACK + gape) });
      }
  put_figure (self, (UqFigure){ .kind = UQ_FIGURE_CHASM, .is_closed = TRUE }, rim);
}

static void
add_chasm (const Room *self)
{
  enum
  {
    ROWS = 3
  };

  int first = take_rows (self, ROWS);
  double y = first + ROWS / 2.0;
  gboolean is_dug = self->form.form != UQ_FORM_CAVE && self->plan->preset->collapses < 50;

  g_autoptr (GArray) span = uq_vertices_new ();

  if (first < 0)
    return;
  if (is_dug)
    put_trench (self, y);
  else
    put_rift (self, y);
  uq_vertices_add (span, (UqVector){ self->form.width / 2.0, y - BRIDGE_REACH });
  uq_vertices_add (span, (UqVector){ self->form.width / 2.0, y + BRIDGE_REACH });
  put_figure (self,
              (UqFigure){ .kind = UQ_FIGURE_BRIDGE,
                          .width = find_aisle (self, 0, 1).width * UQ_UNITS * 4 / 5 },
              span);
}

static void
add_ledge (const Room *self)
{
  enum
  {
    ROWS = 2
  };

  int first = take_rows (self, ROWS);
  g_autoptr (GArray) line = uq_vertices_new ();
  gboolean is_cave = self->form.form == UQ_FORM_CAVE;
  int left = self->form.width / 2;
  int right = left;

  if (first < 0)
    return;
  while (has_floor_at (self, left - 1, first) && has_floor_at (self, left - 1, first + 1))
    left--;
  while (has_floor_at (self, right, first) && has_floor_at (self, right, first + 1))
    right++;
  for (int x = left; x <= right; x++)
    {
      gboolean wavers = is_cave && ABS (2 * x - self->form.width) > 2;

      uq_vertices_add (
          line,
          (UqVector){ x, first + 1 + (wavers ? uq_random_real (self->random, -WAVER, WAVER) : 0) });
    }
  put_figure (self, (UqFigure){ .kind = UQ_FIGURE_LEDGE, .is_smooth = is_cave }, line);
  put_steps (self, (UqVector){ self->form.width / 2.0, first + 1 }, find_aisle (self, 0, 1).width,
             self->room->heading);
}

static gboolean
has_room_for_column (const Room *self, UqVector own)
{
  UqPoint corner = uq_vector_cell (
      uq_vector_sub (uq_placed_form_point (self->room, own), (UqVector){ 0.5, 0.5 }));
  UqRect under = { corner.x, corner.y, 2, 2 };

  UQ_FOR_EACH_CELL (cell, under)
    if (!is_open (self->plan, self->index, cell))
      return FALSE;
  return TRUE;
}

static void
put_column (const Room *self, UqVector own)
{
  gboolean is_broken =
      uq_random_chance (self->random, self->plan->preset->collapses / BROKEN_COLUMN_SHARE);

  if (has_room_for_column (self, own))
    uq_lair_put_symbol (self->level,
                        is_broken ? "column-broken" : uq_symbol_name_for (UQ_SYMBOL_COLUMN),
                        uq_placed_form_point (self->room, own), (UqVector){ 1, 1 }, UQ_NORTH);
}

static void
add_columns (const Room *self)
{
  UqRoomForm form = self->form;
  int body = uq_room_form_body_depth (form);
  int inset = (form.width >= 9 ? 2 : 1) + (form.form == UQ_FORM_NICHED ? 1 : 0);
  double radius = form.width / 2.0 - (form.form == UQ_FORM_DIAMOND ? 2.6 : 1.2);

  if (uq_form_is_radial (form.form))
    for (int i = 0; i < BLOB_CORNERS && form.width >= LEAST_SIDE_WITH_RING; i++)
      put_column (self, uq_vector_add_scaled ((UqVector){ form.width / 2.0, form.depth / 2.0 },
                                              ring[i], radius));
  else if (form.width >= LEAST_WIDTH_WITH_COLUMNS + 2 * (inset - 1) && form.form != UQ_FORM_CAVE)
    for (int y = 2 - body % 2; y < body - 1 + body % 2; y += 2)
      {
        put_column (self, (UqVector){ inset, y });
        put_column (self, (UqVector){ form.width - inset, y });
      }
}

void
uq_lair_add_centerpieces (UqSite *site, UqLairPlan *plan, UqRandom *random)
{
  static void (*const adders[UQ_N_CENTERPIECES]) (const Room *) = {
    [UQ_CENTERPIECE_DAIS] = add_dais,   [UQ_CENTERPIECE_SUNKEN] = add_sunken_floor,
    [UQ_CENTERPIECE_POOL] = add_pool,   [UQ_CENTERPIECE_PIT] = add_pit,
    [UQ_CENTERPIECE_CHASM] = add_chasm, [UQ_CENTERPIECE_LEDGE] = add_ledge,
  };

  for (int i = 0; i < (int) plan->spaces->len; i++)
    {
      const UqSpace *space = uq_lair_plan_space (plan, i);
      Room room = { site->level, plan, random, i, &space->room, space->room.form };

      if (space->design == NULL || MIN (room.form.width, room.form.depth) < LEAST_WIDTH_WITH_COLUMNS
          || room.form.form == UQ_FORM_BAYS)
        continue;
      if (adders[space->design->centerpiece] != NULL)
        adders[space->design->centerpiece](&room);
      if (space->design->has_columns)
        add_columns (&room);
    }
}
