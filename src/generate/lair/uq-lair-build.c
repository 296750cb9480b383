/* Turns a plan into floor, walls and stairs. */

#include "base/geometry/uq-noise.h"
#include "generate/lair/uq-lair.h"
#include "generate/stock/uq-purposes.h"
#include "generate/uq-stack.h"
#include "model/records/uq-symbol-kinds.h"

/* Lengths are in cells. */
#define CHANNEL_BANK 0.8

#define MOST_CAP 0.9 /* a band runs on past its ends by half its width, so it is cut shorter */

enum
{
  STEPS_PERCENT = 40,
  LEAST_LENGTH_WITH_STEPS = 3,
  LEAST_WIDTH_WITH_CHANNEL = 3,
  LEAST_CELLS_FURNISHED = 6, /* of a passage */
  OPEN_BAY_PERCENT = 30,
  WIDENING_PERCENT = 42
};

UqId
uq_lair_put_symbol (UqLevel *level, const char *name, UqVector middle, UqVector size,
                    UqDirection heading)
{
  UqSymbol symbol = uq_symbol_in_cell (name, uq_vector_cell (middle), heading);

  symbol.position = uq_vector_position (middle);
  uq_symbol_set_extent (&symbol, size);
  return uq_level_put_symbol (level, &symbol);
}

static gboolean
is_long_and_straight (const UqWay *way)
{
  return way->passage.bend == UQ_BEND_NONE && !way->passage.is_natural
         && way->passage.before >= LEAST_LENGTH_WITH_STEPS;
}

/* Niches come in pairs, and only where no doorway is near. */
static void
carve_niches (UqLairPlan *plan, const UqWay *way)
{
  for (int step = 2; step < way->passage.before; step += 2)
    {
      UqPort row = uq_port_advance (way->passage.start, step);
      const UqPoint pair[] = { uq_port_cell (row, -1), uq_port_cell (row, row.width) };

      if (!uq_lair_plan_can_widen (plan, way->own, pair[0])
          || !uq_lair_plan_can_widen (plan, way->own, pair[1]))
        continue;
      for (guint i = 0; i < G_N_ELEMENTS (pair); i++)
        uq_lair_plan_claim (plan, way->own, pair[i], UQ_PART_CLOSED);
    }
}

/* Whether a tunnel may take @cell. It may grow into the caves at its ends, but nothing else. */
static gboolean
can_crumble (const UqLairPlan *plan, const UqWay *way, UqPoint cell)
{
  UqRect around = uq_rect_grow (uq_rect_of_cell (cell), 1);

  if (!uq_rect_contains (plan->bounds, cell) || uq_lair_plan_owner (plan, cell) != UQ_NO_SPACE
      || !uq_site_is_free (plan->site, cell))
    return FALSE;
  UQ_FOR_EACH_CELL (other, around)
    {
      int owner = uq_lair_plan_owner (plan, other);

      if (owner == UQ_NO_SPACE || owner == way->own)
        continue;
      if ((owner != way->from && owner != way->to) || !uq_lair_plan_space (plan, owner)->is_natural)
        return FALSE;
    }
  return TRUE;
}

static void
widen_tunnel (UqLairPlan *plan, const UqWay *way, UqRandom *random)
{
  const char *given = uq_option_text (&uq_option_corridor_width, plan->site->values);
  UqPlanner planner = { .plan = plan, .random = random };
  int width = uq_planner_roll_width (&planner, way->role == UQ_WAY_MAIN);
  int percent = WIDENING_PERCENT * (width - 1) + (given == NULL ? WIDENING_PERCENT / 2 : 0);
  guint32 salt = uq_random_bits (random);

  uq_passage_list_cells (&way->passage, plan->scratch);
  UQ_FOR_EACH_IN (UqPoint, cell, plan->scratch)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqPoint next = uq_point_step (*cell, direction);
        gboolean is_past_stairs =
            way->to == UQ_NO_SPACE
            && uq_port_measure_ahead (uq_passage_end (&way->passage), next) >= 0;

        if (!is_past_stairs && 100 * uq_noise (next, 2, salt) < percent * UQ_NOISE_RANGE
            && can_crumble (plan, way, next))
          uq_lair_plan_claim (plan, way->own, next, UQ_PART_CLOSED);
      }
}

static void
add_area (UqSite *site, UqLairPlan *plan, int index)
{
  UqSpace *space = uq_lair_plan_space (plan, index);
  UqArea area = { .kind = UQ_AREA_CORRIDOR,
                  .outline = space->is_natural ? UQ_OUTLINE_CAVE : UQ_OUTLINE_SQUARE,
                  .material = plan->preset->paving };

  if (space->design != NULL)
    {
      area.kind = UQ_AREA_ROOM;
      area.outline = uq_form_outline (space->room.form.form);
      area.frame = uq_outline_has_frame (area.outline) ? space->frame : (UqRect){ 0 };
      if (space->design->use != NULL)
        area.material = uq_use_material (space->design->use);
    }
  if (space->is_natural)
    area.material = UQ_MATERIAL_AUTO;
  space->area = uq_level_put_area (site->level, &area);
}

static void
lay_floor (UqSite *site, const UqLairPlan *plan)
{
  UQ_FOR_EACH_CELL (cell, plan->bounds)
    {
      UqPlanCell own = plan->cells[uq_rect_index (plan->bounds, cell)];

      if (own.part == UQ_PART_FLOOR || own.part == UQ_PART_CLOSED)
        uq_level_set_cell (site->level, cell, UQ_TERRAIN_FLOOR,
                           uq_lair_plan_space (plan, own.owner - 1)->area);
      /* A reroll digs its own corridors later, and those must keep clear of figures. */
      if (own.part == UQ_PART_FIGURE && site->is_reroll)
        uq_site_keep_rock_round (site, cell);
      for (UqDirection direction = UQ_EAST; direction <= UQ_SOUTH && own.owner != 0; direction++)
        {
          int other = uq_lair_plan_owner (plan, uq_point_step (cell, direction));

          if (other == UQ_NO_SPACE || other == own.owner - 1)
            continue;
          if (!uq_lair_plan_space (plan, other)->is_natural
              || !uq_lair_plan_space (plan, own.owner - 1)->is_natural)
            uq_level_set_edge (site->level, (UqSide){ cell, direction }, UQ_WALL_EDGE);
        }
    }
}

static void
open_port (UqLevel *level, UqPort port)
{
  for (int lane = 0; lane < port.width; lane++)
    uq_level_set_edge (level, (UqSide){ uq_port_cell (port, lane), port.side.direction },
                       UQ_NO_EDGE);
}

static void
put_band (const UqSite *site, UqFigure figure, const UqPassage *passage, double overshoot)
{
  g_autoptr (GArray) vertices = uq_passage_list_vertices (passage, overshoot);

  uq_site_put_figure (site, figure, vertices);
}

/* Puts a symbol that is as wide as @width, and covers the passage from its cell @first to @last. */
static void
put_along (UqLevel *level, const char *name, const UqPassage *passage, int first, int last,
           double width)
{
  UqDirection heading = passage->start.side.direction;
  UqVector middle = uq_vector_add_scaled (uq_port_middle (passage->start),
                                          uq_direction_vector (heading), (first + last - 1) / 2.0);

  if (uq_symbol_kind (name)->has_treads || first == last)
    uq_lair_put_symbol (level, name, middle, (UqVector){ width, last - first + 1 }, heading);
  else
    uq_lair_put_symbol (level, name, middle, (UqVector){ last - first + 1, width },
                        uq_direction_turn (heading, 1));
}

static void
add_way_in (UqSite *site, const UqLairPlan *plan, const UqWay *way)
{
  const UqPassage *passage = &way->passage;
  gboolean is_front = way->from == 0;

  if (!is_front && (plan->preset->has_channels || plan->preset->has_rails))
    put_along (site->level, uq_symbol_name_for (UQ_SYMBOL_LADDER), passage, passage->before,
               passage->before, 1);
  else
    put_along (site->level, uq_symbol_name_for (UQ_SYMBOL_STAIRS_UP), passage,
               passage->before - (passage->is_natural || site->continued != NULL ? 0 : 1),
               passage->before, passage->start.width);
}

static gboolean
has_side_door (const UqLairPlan *plan, UqPort row)
{
  return uq_lair_plan_cell (plan, row.side.cell).is_doorway
         || uq_lair_plan_cell (plan, uq_port_cell (row, row.width - 1)).is_doorway;
}

static void
dress_passage (UqSite *site, const UqLairPlan *plan, const UqWay *way, UqRandom *random)
{
  const UqLairPreset *preset = plan->preset;
  const UqPassage *passage = &way->passage;
  const UqSpace *space = uq_lair_plan_space (plan, way->own);
  int width = passage->start.width;

  if (preset->has_channels && width >= LEAST_WIDTH_WITH_CHANNEL && way->role != UQ_WAY_IN)
    put_band (site,
              (UqFigure){ .kind = UQ_FIGURE_WATER,
                          .width = (int) ((width - 2 * CHANNEL_BANK) * UQ_UNITS) },
              passage, 2);
  else if (way->role == UQ_WAY_IN)
    add_way_in (site, plan, way);
  else if (way->role == UQ_WAY_MAIN && !preset->has_rails && is_long_and_straight (way)
           && uq_random_chance (random, STEPS_PERCENT)
           && !has_side_door (plan, uq_port_advance (passage->start, 1)))
    put_along (site->level, uq_symbol_name_for (UQ_SYMBOL_STEPS), passage, 1, 1, width);

  if (preset->passage_use != NULL && width > 1 && !space->is_natural
      && space->cells >= LEAST_CELLS_FURNISHED && way->role != UQ_WAY_IN)
    uq_purposes_add (site, space->area,
                     (UqPurpose){ .use = preset->passage_use,
                                  .axis = uq_direction_vector (passage->start.side.direction) });
}

static void
build_way (UqSite *site, const UqLairPlan *plan, const UqWay *way, UqRandom *random)
{
  open_port (site->level, way->passage.start);
  if (way->to != UQ_NO_SPACE)
    open_port (site->level, uq_passage_end (&way->passage));
  if (way->own == UQ_NO_SPACE)
    return;
  if (uq_passage_is_slanted (&way->passage))
    put_band (site,
              (UqFigure){ .kind = UQ_FIGURE_FLOOR,
                          .area = uq_lair_plan_space (plan, way->own)->area,
                          .width = way->passage.start.width * UQ_UNITS },
              &way->passage, -MIN (way->passage.start.width / 2.0, MOST_CAP));
  dress_passage (site, plan, way, random);
}

/* Cells lie on both sides of an aisle, behind bars. Some stand open. */
static void
partition_bays (UqLevel *level, const UqPlacedForm *room, UqRandom *random)
{
  UqRoomForm form = room->form;

  for (int y = 0; y + UQ_BAY_SIDE <= form.depth; y += UQ_BAY_SIDE)
    for (int side = 0; side < 2; side++)
      {
        g_autoptr (GArray) bars = uq_vertices_new ();
        int front = side == 0 ? UQ_BAY_SIDE : form.width - UQ_BAY_SIDE;

        for (int x = 0; x < UQ_BAY_SIDE && y + UQ_BAY_SIDE < form.depth; x++)
          uq_level_set_edge (
              level,
              (UqSide){ uq_placed_form_cell (
                            room, (UqPoint){ side == 0 ? x : front + x, y + UQ_BAY_SIDE - 1 }),
                        room->heading },
              UQ_WALL_EDGE);
        uq_vertices_add (bars, (UqVector){ front, y });
        uq_vertices_add (
            bars,
            (UqVector){ front, y + UQ_BAY_SIDE
                                   - (uq_random_chance (random, OPEN_BAY_PERCENT) ? 0.8 : 0) });
        uq_placed_form_place_vertices (room, bars);
        uq_level_put_figure (level, (UqFigure){ .kind = UQ_FIGURE_BARS }, bars);
      }
}

static void
build_room (UqSite *site, const UqSpace *space, UqRandom *random)
{
  g_autoptr (GArray) vertices = uq_room_form_list_vertices (space->room.form);
  const UqRoomDesign *design = space->design;

  if (vertices != NULL)
    {
      uq_placed_form_place_vertices (&space->room, vertices);
      uq_site_put_figure (
          site, (UqFigure){ .kind = UQ_FIGURE_FLOOR, .area = space->area, .is_closed = TRUE },
          vertices);
    }
  if (space->room.form.form == UQ_FORM_BAYS)
    partition_bays (site->level, &space->room, random);
  uq_purposes_add (site, space->area,
                   (UqPurpose){ .names = (const char *const *) design->names,
                                .use = design->use,
                                .wishes = design->wishes,
                                .axis = uq_direction_vector (space->room.heading) });
}

void
uq_lair_build (UqSite *site, UqLairPlan *plan, UqRandom *random)
{
  UQ_FOR_EACH_IN (UqWay, way, plan->ways)
    if (way->passage.is_natural && way->own != UQ_NO_SPACE)
      widen_tunnel (plan, way, random);
    else if (plan->preset->has_niches && way->role <= UQ_WAY_SIDE && is_long_and_straight (way))
      carve_niches (plan, way);

  for (int i = 0; i < (int) plan->spaces->len; i++)
    add_area (site, plan, i);
  lay_floor (site, plan);
  UQ_FOR_EACH_IN (UqSpace, space, plan->spaces)
    if (space->design != NULL)
      build_room (site, space, random);
  UQ_FOR_EACH_IN (UqWay, way, plan->ways)
    build_way (site, plan, way, random);
  if (site->above != NULL)
    uq_stack_arrive (site, uq_direction_opposite (uq_lair_plan_space (plan, 0)->room.heading));
}
