#include "model/analysis/uq-number-place.h"

#include "base/geometry/uq-path.h"
#include "model/figures/uq-flat.h"
#include "model/records/uq-symbol-kinds.h"

#include <math.h>

/* The costs of a place. They are added to its squared distance, in cells, from the area's middle.
 */
enum
{
  COST_IF_NOT_CLEAR = 200,
  COST_PER_CELL_OF_OVERLAP = 1000
};

static UqPosition
middle_of_extent (const UqSurvey *survey, UqId area)
{
  UqRect extent = uq_survey_area (survey, area).extent;

  return (UqPosition){ (2 * extent.x + extent.width) * UQ_UNITS / 2,
                       (2 * extent.y + extent.height) * UQ_UNITS / 2 };
}

gboolean
uq_number_find_placed (const UqLevel *level, const UqSurvey *survey, const UqArea *area,
                       UqVector *place)
{
  UqPosition position = uq_position_add (middle_of_extent (survey, area->id), area->number_offset);

  if (!area->is_number_placed || uq_level_area_id (level, uq_position_cell (position)) != area->id)
    return FALSE;
  *place = uq_position_vector (position);
  return TRUE;
}

void
uq_number_move (UqLevel *level, const UqSurvey *survey, UqId area, UqVector place)
{
  UqArea moved = *uq_level_area (level, area);
  UqPosition middle = middle_of_extent (survey, area);

  moved.is_number_placed = TRUE;
  moved.number_offset.x = (int) floor (place.x * UQ_UNITS) - middle.x;
  moved.number_offset.y = (int) floor (place.y * UQ_UNITS) - middle.y;
  uq_level_put_area (level, &moved);
}

static UqRect
cells_under (UqVector place, double radius)
{
  return uq_rect_spanning (uq_vector_cell ((UqVector){ place.x - radius, place.y - radius }),
                           uq_vector_cell ((UqVector){ place.x + radius, place.y + radius }));
}

/* Rough and curved walls, and shores, cut across the squares that they run beside. */
static gboolean
has_soft_edge_near (const UqLevel *level, const UqArea *area, UqVector place)
{
  static const double soft_edge_reach = 0.35; /* in cells */
  UqRect near = cells_under (place, UQ_NUMBER_RADIUS + soft_edge_reach);
  gboolean is_wet = uq_level_terrain (level, uq_vector_cell (place)) == UQ_TERRAIN_WATER;
  gboolean is_in_figure = uq_flat_is_covered (level, uq_vector_cell (place));

  UQ_FOR_EACH_CELL (cell, near)
    {
      UqTerrain terrain = uq_level_terrain (level, cell);
      gboolean is_rock = terrain == UQ_TERRAIN_SOLID;
      gboolean is_water = terrain == UQ_TERRAIN_WATER;

      if (is_rock && (area->outline != UQ_OUTLINE_SQUARE || is_in_figure))
        return TRUE;
      if (!is_rock && is_water != is_wet)
        return TRUE;
    }
  return FALSE;
}

/* Whether the disc at @place would cover the edge of a figure, or lie on a bridge or a road. */
static gboolean
covers_figure (const UqLevel *level, UqVector place)
{
  static const double rim_width = 0.2; /* in cells; a rim has ticks or a second line */
  g_autoptr (GPtrArray) figures =
      uq_store_find_reaching (&level->figures, cells_under (place, UQ_NUMBER_RADIUS));

  UQ_FOR_EACH_FOUND (UqFigure, figure, figures)
    {
      g_autoptr (UqPolyline) outline = NULL;
      gboolean is_patterned = figure->kind == UQ_FIGURE_BRIDGE || figure->kind == UQ_FIGURE_CHASM
                              || figure->kind == UQ_FIGURE_ROAD;

      if (uq_figure_kind_makes_floor (figure->kind) || figure->kind == UQ_FIGURE_PEN)
        continue;
      outline = uq_figure_outline (figure);
      if (uq_vector_distance (uq_polyline_nearest (outline, place).point, place)
          < UQ_NUMBER_RADIUS + rim_width)
        return TRUE;
      if (is_patterned && uq_polyline_contains (outline, place))
        return TRUE;
    }
  return FALSE;
}

gboolean
uq_number_is_clear (const UqLevel *level, UqId area, UqVector place)
{
  UqRect under = cells_under (place, UQ_NUMBER_RADIUS);

  UQ_FOR_EACH_CELL (cell, under)
    {
      if (uq_level_area_id (level, cell) != area
          || uq_level_terrain (level, cell) != uq_level_terrain (level, uq_vector_cell (place)))
        return FALSE;
      UQ_FOR_EACH_DIRECTION (direction)
        {
          UqSide side = { cell, direction };
          gboolean is_off_grid = uq_level_stored_edge (level, side).is_derived;
          UqEdgeType type = uq_level_edge (level, side).type;

          /* A door, or a line off the grid, is drawn into the squares on both sides of it. */
          if (is_off_grid || type == UQ_EDGE_DOOR
              || (type == UQ_EDGE_WALL && uq_rect_contains (under, uq_side_beyond (side))))
            return FALSE;
        }
    }
  return !has_soft_edge_near (level, uq_level_area (level, area), place)
         && !covers_figure (level, place);
}

static gboolean
lies_in_area (const UqLevel *level, UqId area, UqVector place)
{
  UqRect under = cells_under (place, UQ_NUMBER_RADIUS);

  UQ_FOR_EACH_CELL (cell, under)
    if (uq_level_area_id (level, cell) != area)
      return FALSE;
  return TRUE;
}

/* How deep a number at @place would cut into the box that reaches @half_size from @position. */
static double
measure_cut (UqVector place, UqPosition position, UqVector half_size)
{
  UqVector middle = uq_position_vector (position);
  double gap_x = MAX (fabs (place.x - middle.x) - half_size.x, 0);
  double gap_y = MAX (fabs (place.y - middle.y) - half_size.y, 0);
  double gap = hypot (gap_x, gap_y);

  return MAX (UQ_NUMBER_RADIUS - gap, 0);
}

/* Half the width and height of @label, in cells. The model knows no fonts, so this is a guess from
 * the number of letters. */
static UqVector
measure_half_label (const UqLabel *label)
{
  static const UqVector half_letter = { 0.27, 0.45 }; /* as shares of the label's size */
  double size = (double) label->size / UQ_UNITS;
  double letters = label->text != NULL ? (double) g_utf8_strlen (label->text, -1) : 0;

  return (UqVector){ letters * half_letter.x * size, half_letter.y * size };
}

static double
measure_overlap (const GPtrArray *symbols, const GPtrArray *labels, UqVector place)
{
  double overlap = 0;

  UQ_FOR_EACH_FOUND (UqSymbol, symbol, symbols)
    {
      UqVector middle = uq_position_vector (symbol->position);
      int turn = symbol->stretch.x != 0 ? -symbol->rotation : 0;
      UqVector turned =
          uq_vector_add (middle, uq_vector_rotate (uq_vector_sub (place, middle), turn));

      overlap += measure_cut (turned, symbol->position, uq_symbol_half_size (symbol));
    }
  UQ_FOR_EACH_FOUND (UqLabel, label, labels)
    overlap += measure_cut (place, label->position, measure_half_label (label));
  return overlap;
}

/* Tries every place on a grid of half cells round the central cell, and takes the cheapest. The
 * slower tests are skipped for a place that already costs more than the best so far. */
UqVector
uq_number_choose_place (const UqLevel *level, const UqSurvey *survey, UqId area)
{
  UqPoint central_cell = uq_survey_central_cell (survey, level, area);
  UqRect near = uq_rect_grow (uq_rect_of_cell (central_cell), UQ_NUMBER_REACH - 1);
  UqRect halves = { 2 * near.x + 1, 2 * near.y + 1, 2 * near.width - 1, 2 * near.height - 1 };
  g_autoptr (GPtrArray) symbols = uq_store_find_reaching (&level->symbols, near);
  g_autoptr (GPtrArray) labels = uq_store_find_reaching (&level->labels, near);
  UqVector center = uq_survey_center_of_mass (survey, area);
  UqVector best = uq_cell_middle (central_cell);
  double best_cost = G_MAXDOUBLE;

  UQ_FOR_EACH_CELL (half, halves)
    {
      UqVector place = { half.x / 2.0, half.y / 2.0 };
      UqVector offset = uq_vector_sub (place, center);
      double cost = offset.x * offset.x + offset.y * offset.y;

      if (cost >= best_cost || !lies_in_area (level, area, place))
        continue;
      cost += COST_PER_CELL_OF_OVERLAP * measure_overlap (symbols, labels, place);
      if (cost < best_cost && !uq_number_is_clear (level, area, place))
        cost += COST_IF_NOT_CLEAR;
      if (cost < best_cost)
        {
          best_cost = cost;
          best = place;
        }
    }
  return best;
}
