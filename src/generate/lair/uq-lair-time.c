/* What has happened to a lair since it was built: roofs fall, a stream breaks in, others move in.
 */

#include "generate/lair/uq-lair.h"
#include "generate/stock/uq-purposes.h"
#include "model/records/uq-symbol-kinds.h"

/* Lengths are in cells. */
#define STREAM_WIDTH 1.25
#define STREAM_STEP 3.0
#define STREAM_MEANDER 1.1

enum
{
  COLLAPSE_TRIES = 5,
  LEAST_SIDE_TO_COLLAPSE = 4,
  LEAST_CELLS_TO_SQUAT = 16,

  LONGEST_STREAM = 30,
  RUINOUS = 50 /* with this chance of collapses, a room may have several */
};

static void
put_rubble (const UqSite *site, UqVector place, UqRandom *random)
{
  UqSymbol rubble = { .name = "scree",
                      .position = uq_vector_position (place),
                      .rotation = uq_random_int (random, 0, 359) };

  uq_symbol_make_true (&rubble, site->feet_per_cell, uq_random_bits (random));
  /* At the very edge it would make the level grow. */
  if (uq_rect_contains (uq_rect_grow (site->level->bounds, -1), uq_vector_cell (place)))
    uq_level_put_symbol (site->level, &rubble);
}

/* Fallen rock fills a corner. Its outer sides lie in the wall, so that nothing beyond changes. */
static gboolean
collapse_corner (UqSite *site, UqLairPlan *plan, int room, UqRandom *random)
{
  const UqPlacedForm *placed = &uq_lair_plan_space (plan, room)->room;
  UqRoomForm form = placed->form;
  int across = uq_random_int (random, 2, form.width / 2);
  int along = uq_random_int (random, 2, form.depth / 2);
  int x_way = uq_random_chance (random, 50) ? 1 : -1;
  int y_way = uq_random_chance (random, 50) ? 1 : -1;
  UqVector corner = { x_way > 0 ? 0 : form.width, y_way > 0 ? 0 : form.depth };
  UqRect cells = { x_way > 0 ? 0 : form.width - across, y_way > 0 ? 0 : form.depth - along, across,
                   along };
  UqRect around = uq_rect_grow (uq_placed_form_rect (placed, cells), 1);
  UqRect with_rim =
      uq_rect_intersect (uq_rect_grow (cells, 1), (UqRect){ 0, 0, form.width, form.depth });
  g_autoptr (GArray) vertices = uq_vertices_new ();
  static const UqVector rim[] = { { 1, 0 },      { 0.86, 0.2 }, { 0.8, 0.45 }, { 0.58, 0.56 },
                                  { 0.45, 0.8 }, { 0.2, 0.84 }, { 0, 1 } };

  /* Floor must be left all along it, or a tip of the room could be cut off. */
  UQ_FOR_EACH_CELL (own, with_rim)
    {
      UqPlanCell found = uq_lair_plan_cell (plan, uq_placed_form_cell (placed, own));

      if (found.part != UQ_PART_FLOOR || found.is_taken)
        return FALSE;
    }
  UQ_FOR_EACH_CELL (cell, around)
    if (uq_lair_plan_owner (plan, cell) != room && uq_lair_plan_owner (plan, cell) != UQ_NO_SPACE)
      return FALSE;
  if (uq_store_has_any_within (&site->level->symbols, uq_placed_form_rect (placed, cells))
      || !uq_lair_take_cells (plan, room, cells, (UqRect){ 0 }))
    return FALSE;

  uq_vertices_add (vertices, corner);
  for (guint i = 0; i < G_N_ELEMENTS (rim); i++)
    {
      double reach = uq_random_real (random, 0.78, 1);
      UqVector point = { corner.x + x_way * across * rim[i].x * reach,
                         corner.y + y_way * along * rim[i].y * reach };

      uq_vertices_add (vertices, point);
      if (i % 2 == 1 && uq_option_switch (&uq_option_stock, site->values))
        put_rubble (site,
                    uq_placed_form_point (
                        placed, uq_vector_add_scaled (point, (UqVector){ x_way, y_way }, 0.33)),
                    random);
    }
  uq_placed_form_place_vertices (placed, vertices);
  uq_site_put_figure (site, (UqFigure){ .kind = UQ_FIGURE_ROCK, .is_closed = TRUE }, vertices);
  return TRUE;
}

/* A stretch of wall has crumbled back into the rock, and lies in the room as rubble. */
static void
crumble_wall (UqSite *site, UqLairPlan *plan, int room, UqRandom *random)
{
  enum
  {
    WIDTH = 3,
    POINTS = 7
  };

  UqPlanner planner = { .plan = plan, .random = random };
  g_autoptr (GArray) vertices = uq_vertices_new ();
  UqVector out, along, middle;
  UqPort wall;

  if (!uq_planner_pick_port (&planner, room, uq_random_direction (random), WIDTH, &wall)
      || wall.width < WIDTH)
    return;
  for (int lane = 0; lane < WIDTH; lane++)
    if (!uq_lair_plan_can_widen (plan, room, uq_port_cell (uq_port_advance (wall, 1), lane))
        || uq_lair_plan_cell (plan, uq_port_cell (wall, lane)).is_taken)
      return;

  out = uq_direction_vector (wall.side.direction);
  along = uq_vector_right (out);
  middle = uq_port_middle (wall);
  uq_vertices_add (vertices, uq_vector_add_scaled (middle, out, -0.4));
  for (int i = 0; i < POINTS; i++)
    {
      double depth = i == 0 || i == POINTS - 1 ? 0 : uq_random_real (random, 0.25, 0.95);

      uq_vertices_add (vertices,
                       uq_vector_add_scaled (
                           uq_vector_add_scaled (middle, along, WIDTH * (i / (POINTS - 1.0) - 0.5)),
                           out, depth));
    }
  uq_site_put_figure (site,
                      (UqFigure){ .kind = UQ_FIGURE_FLOOR,
                                  .area = uq_lair_plan_space (plan, room)->area,
                                  .is_closed = TRUE },
                      vertices);
  for (int lane = 0; lane < WIDTH; lane++)
    {
      uq_lair_plan_claim (plan, room, uq_port_cell (uq_port_advance (wall, 1), lane),
                          UQ_PART_FIGURE);
      if (site->is_reroll)
        uq_site_keep_rock_round (site, uq_port_cell (uq_port_advance (wall, 1), lane));
    }
  for (int side = -1; side <= 1 && uq_option_switch (&uq_option_stock, site->values); side += 2)
    put_rubble (site,
                uq_vector_add_scaled (uq_vector_add_scaled (middle, along, 0.5 * side), out, -0.25),
                random);
}

static void
add_collapses (UqSite *site, UqLairPlan *plan, UqRandom *random)
{
  for (int i = 0; i < (int) plan->spaces->len; i++)
    {
      const UqSpace *space = uq_lair_plan_space (plan, i);
      UqRoomForm form = space->room.form;
      int left = plan->preset->collapses >= RUINOUS ? 2 : 1;

      if (space->design == NULL || form.form > UQ_FORM_CLOISTER
          || MIN (form.width, form.depth) < LEAST_SIDE_TO_COLLAPSE
          || space->design->centerpiece == UQ_CENTERPIECE_DAIS)
        continue;
      if (!uq_random_chance (random, plan->preset->collapses))
        continue;
      for (int attempt = 0; attempt < COLLAPSE_TRIES && left > 0; attempt++)
        left -= collapse_corner (site, plan, i, random) ? 1 : 0;
      for (int attempt = 0; attempt < left * left + 1; attempt++)
        crumble_wall (site, plan, i, random);
    }
}

static gboolean
is_wet_cave (const UqSpace *space)
{
  return space->design != NULL && space->is_natural
         && space->design->centerpiece == UQ_CENTERPIECE_NONE;
}

/* Whether the stream keeps to caves and rock at @point. */
static gboolean
can_flow_through (const UqLairPlan *plan, UqVector point)
{
  UqRect around = uq_rect_grow (uq_rect_of_cell (uq_vector_cell (point)), 1);

  UQ_FOR_EACH_CELL (cell, around)
    {
      UqPlanCell found = uq_lair_plan_cell (plan, cell);

      const UqSpace *space = found.owner != 0 ? uq_lair_plan_space (plan, found.owner - 1) : NULL;

      if (!uq_site_is_free (plan->site, cell) || found.is_taken)
        return FALSE;
      if (space != NULL && (space->design != NULL ? !is_wet_cave (space) : !space->is_natural))
        return FALSE;
    }
  return TRUE;
}

/* A stream comes out of the rock, runs through two caves and all between them, and goes back in. */
static gboolean
add_stream (UqSite *site, const UqLairPlan *plan, const UqSpace *first, const UqSpace *last,
            UqRandom *random)
{
  UqVector way = uq_vector_towards (uq_rect_middle (first->frame), uq_rect_middle (last->frame));
  UqVector source = uq_vector_add_scaled (uq_rect_middle (first->frame), way,
                                          -MAX (first->frame.width, first->frame.height) / 2.0 - 1);
  UqVector sink = uq_vector_add_scaled (uq_rect_middle (last->frame), way,
                                        MAX (last->frame.width, last->frame.height) / 2.0 + 1);
  int steps = (int) (uq_vector_distance (source, sink) / STREAM_STEP) + 1;
  g_autoptr (GArray) vertices = uq_vertices_new ();
  UqVector before = source;

  if (first == last
      || uq_vector_distance (uq_rect_middle (first->frame), uq_rect_middle (last->frame))
             > LONGEST_STREAM)
    return FALSE;
  for (int i = 0; i <= steps; i++)
    {
      UqVector point = uq_vector_add_scaled (
          uq_vector_mix (source, sink, (double) i / steps), uq_vector_right (way),
          uq_random_real (random, -STREAM_MEANDER, STREAM_MEANDER));

      if (!can_flow_through (plan, point)
          || !can_flow_through (plan, uq_vector_mix (before, point, 0.5)))
        return FALSE;
      uq_vertices_add (vertices, point);
      before = point;
    }
  uq_site_put_figure (site,
                      (UqFigure){ .kind = UQ_FIGURE_WATER,
                                  .width = (int) (STREAM_WIDTH * UQ_UNITS),
                                  .is_smooth = TRUE },
                      vertices);
  return TRUE;
}

static void
add_streams (UqSite *site, const UqLairPlan *plan, UqRandom *random)
{
  enum
  {
    TRIES = 60
  };

  gboolean is_dry = g_strcmp0 (uq_option_text (&uq_option_water, site->values), "0") == 0;

  if (is_dry || !uq_random_chance (random, plan->preset->stream))
    return;
  for (int attempt = 0; attempt < TRIES; attempt++)
    {
      const UqSpace *first =
          uq_lair_plan_space (plan, uq_random_choice (random, plan->spaces->len));
      const UqSpace *last = uq_lair_plan_space (plan, uq_random_choice (random, plan->spaces->len));

      if (is_wet_cave (first) && is_wet_cave (last) && add_stream (site, plan, first, last, random))
        return;
    }
}

static void
add_squatters (UqSite *site, const UqLairPlan *plan, UqRandom *random)
{
  static const char *const names[] = { "Squatters' Corner", "Searchers' Camp", NULL };

  if (!uq_random_chance (random, plan->preset->squatters))
    return;
  UQ_FOR_EACH_IN (UqSpace, space, plan->spaces)
    if (space->design != NULL && !space->is_on_axis && space->depth <= 2
        && space->cells >= LEAST_CELLS_TO_SQUAT && space->room.form.form != UQ_FORM_BAYS)
      {
        uq_purposes_add (site, space->area, (UqPurpose){ .names = names, .use = "squat" });
        return;
      }
}

void
uq_lair_let_time_pass (UqSite *site, UqLairPlan *plan, UqRandom *random)
{
  enum
  {
    FLOOD_PERCENT = 12
  };

  add_collapses (site, plan, random);
  add_streams (site, plan, random);
  add_squatters (site, plan, random);
  if (uq_option_text (&uq_option_water, site->values) == NULL)
    uq_values_set_integer (site->values, uq_option_water.key,
                           uq_random_chance (random, plan->preset->flood) ? FLOOD_PERCENT : 0);
}
