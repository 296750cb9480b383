#include "edit/uq-ties.h"

#include "edit/uq-operations.h"
#include "edit/uq-tunnel.h"
#include "model/uq-stubs.h"
#include "model/uq-survey.h"

enum
{
  LONGEST_FOLLOWED = 200,
  MOST_TIES = 200,
  LONGEST_SLIDE = 60
};

typedef struct
{
  const UqLevel *level;
  const UqCells *moving;
} Outside;

static gboolean
is_walled (const UqLevel *level, UqPoint cell)
{
  return uq_terrain_is_walled (uq_level_terrain (level, cell));
}

static gboolean
leads_out (const Outside *outside, UqSide side)
{
  return !uq_cells_has (outside->moving, uq_side_beyond (side))
         && uq_level_leads_on (outside->level, side);
}

static gboolean
stays_in_corridors (UqSide side, gconstpointer data)
{
  const Outside *outside = data;

  return leads_out (outside, side) && is_walled (outside->level, uq_side_beyond (side))
         && uq_level_room_at (outside->level, uq_side_beyond (side)) == NULL;
}

/* The corridors beyond @side, nearest first. Sets @is_whole unless there are too many. */
static UqCells *
follow_corridors (const Outside *outside, UqSide side, gboolean *is_whole)
{
  UqCells *cells = uq_cells_new (uq_rect_intersect (
      uq_rect_grow (uq_rect_of_cell (side.cell), LONGEST_FOLLOWED + 2), outside->level->bounds));

  *is_whole = stays_in_corridors (side, outside)
              && uq_cells_flood (cells, uq_side_beyond (side), stays_in_corridors, outside,
                                 LONGEST_FOLLOWED);
  return cells;
}

GArray *
uq_ties_list (const UqLevel *level, const UqCells *cells)
{
  GArray *ties = g_array_new (FALSE, FALSE, sizeof (UqTie));

  UQ_FOR_EACH_IN (UqPoint, cell, cells->list)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqTie tie = { { *cell, direction } };
        UqPoint outer = uq_side_beyond (tie.side);
        gboolean is_new = ties->len < MOST_TIES;

        if (!leads_out (&(Outside){ level, cells }, tie.side) || !is_walled (level, *cell)
            || !is_walled (level, outer))
          continue;
        tie.edge = uq_level_edge (level, tie.side);
        /* A wide opening is one tie, and a cut through a room is none. */
        UQ_FOR_EACH_IN (UqTie, other, ties)
          is_new &= tie.edge.type == UQ_EDGE_DOOR || other->edge.type == UQ_EDGE_DOOR
                    || uq_point_distance (other->side.cell, *cell) > 3
                    || uq_level_area_id (level, uq_side_beyond (other->side))
                           != uq_level_area_id (level, outer);
        if (is_new
            && (uq_level_room_at (level, outer) == NULL
                || uq_level_area_id (level, outer) != uq_level_area_id (level, *cell)))
          g_array_append_val (ties, tie);
      }
  return ties;
}

UqCells *
uq_tie_find_appendage (const UqTie *tie, const UqLevel *level, const UqCells *cells)
{
  Outside outside = { level, cells };
  gboolean is_appendage;
  g_autoptr (UqCells) corridors = follow_corridors (&outside, tie->side, &is_appendage);

  UQ_FOR_EACH_IN (UqPoint, cell, corridors->list)
    UQ_FOR_EACH_DIRECTION (direction)
      is_appendage &= uq_cells_has (corridors, uq_point_step (*cell, direction))
                      || !leads_out (&outside, (UqSide){ *cell, direction });
  return is_appendage ? g_steal_pointer (&corridors) : NULL;
}

void
uq_ties_gather_appendages (const UqLevel *level, UqCells *cells)
{
  g_autoptr (GArray) ties = uq_ties_list (level, cells);

  UQ_FOR_EACH_IN (UqTie, tie, ties)
    {
      g_autoptr (UqCells) corridors = uq_tie_find_appendage (tie, level, cells);

      for (guint i = 0; corridors != NULL && i < corridors->list->len; i++)
        uq_cells_add (cells, g_array_index (corridors->list, UqPoint, i));
    }
}

UqSide
uq_find_rim_side (const UqCells *cells, UqSide wanted, const UqLevel *level)
{
  enum
  {
    OTHER_WALL = 100000,
    TAKEN = 1000000,
    OUT_OF_LINE = 50
  };

  UqSide best = wanted;
  int least = G_MAXINT;

  UQ_FOR_EACH_IN (UqPoint, cell, cells->list)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqSide side = { *cell, direction };
        int cost = uq_point_distance (*cell, wanted.cell)
                   + (direction != wanted.direction) * OTHER_WALL
                   + OUT_OF_LINE
                         * ABS (uq_direction_is_vertical (direction) ? cell->x - wanted.cell.x
                                                                     : cell->y - wanted.cell.y)
                   + (uq_level_edge (level, side).type == UQ_EDGE_DOOR) * TAKEN;

        if (!uq_cells_has (cells, uq_side_beyond (side)) && cost < least)
          {
            least = cost;
            best = side;
          }
      }
  return best;
}

UqEdge
uq_door_rehang (UqEdge door, UqSide from, UqSide to)
{
  if (door.type == UQ_EDGE_DOOR)
    {
      door.swing = uq_direction_turn (door.swing, (int) to.direction - (int) from.direction);
      door.hinge = uq_direction_turn (door.hinge, (int) to.direction - (int) from.direction);
    }
  return door;
}

typedef struct
{
  const UqTie *tie;
  Outside outside; /* as it was */
  const UqCells *new_cells;
  UqCells *corridors;
  UqId outer_area;
  UqLevel *level;
} Mending;

static gboolean
is_far_end (UqPoint cell, gconstpointer data)
{
  const Mending *mending = data;

  if (uq_cells_has (mending->new_cells, cell))
    return FALSE;
  return mending->corridors->list->len > 0
             ? uq_cells_has (mending->corridors, cell)
             : uq_level_area_id (mending->level, cell) == mending->outer_area;
}

/* A door that is there already stays. */
static void
hang (const Mending *mending, UqSide side)
{
  if (uq_level_edge (mending->level, side).type != UQ_EDGE_DOOR)
    uq_level_set_edge (mending->level, side,
                       uq_door_rehang (mending->tie->new_edge, mending->tie->new_side, side));
}

static void
dig (const Mending *mending, const GArray *cells)
{
  uq_level_draw_corridor (mending->level, cells,
                          mending->corridors->list->len > 0
                                  && uq_level_area (mending->level, mending->outer_area) != NULL
                              ? mending->outer_area
                              : 0,
                          UQ_DIG_SEALED);
}

/* Lengthens the corridor in a straight line, if that meets the moved floor. */
static gboolean
try_sliding (const Mending *mending)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  UqSide side = uq_side_flip (mending->tie->side);

  if (!mending->tie->may_slide || !is_far_end (side.cell, mending))
    return FALSE;
  g_array_append_val (cells, side.cell);
  while (cells->len < LONGEST_SLIDE && uq_level_is_solid (mending->level, uq_side_beyond (side)))
    {
      side.cell = uq_side_beyond (side);
      g_array_append_val (cells, side.cell);
    }
  if (!uq_cells_has (mending->new_cells, uq_side_beyond (side)))
    return FALSE;
  dig (mending, cells);
  hang (mending, uq_side_flip (side));
  return TRUE;
}

/* Where the moved floor lies over the corridor, the door goes where the corridor comes out. */
static gboolean
try_cutting (const Mending *mending)
{
  const GArray *order = mending->corridors->list;
  g_autoptr (UqCells) nearer = uq_cells_new (mending->corridors->extent);
  UqSide last = { 0 };
  gboolean found = FALSE;

  UQ_FOR_EACH_IN (UqPoint, cell, order)
    {
      uq_cells_add (nearer, *cell);
      UQ_FOR_EACH_DIRECTION (direction)
        {
          UqPoint next = uq_point_step (*cell, direction);

          if (uq_cells_has (mending->new_cells, *cell)
              && leads_out (&mending->outside, (UqSide){ *cell, direction })
              && !uq_cells_has (mending->new_cells, next) && !uq_cells_has (nearer, next))
            {
              last = (UqSide){ *cell, direction };
              found = TRUE;
              if (uq_level_edge (mending->level, last).type == UQ_EDGE_WALL)
                uq_level_remove_wall (mending->level, last);
            }
        }
    }
  if (found)
    hang (mending, last);
  return found;
}

static gboolean
try_routing (const Mending *mending, UqSide side, gboolean is_strict)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  UqPoint start = uq_side_beyond (side);

  g_array_append_val (cells, side.cell);
  if (is_strict && !uq_level_is_solid (mending->level, start) && !is_far_end (start, mending))
    return FALSE;
  if (!uq_tunnel_plan (&(UqTunnel){ start, is_far_end, mending, uq_side_beyond (mending->tie->side),
                                    .barred = mending->new_cells, .is_strict = is_strict },
                       mending->level, cells))
    return FALSE;
  dig (mending, cells);
  if (!uq_level_is_solid (mending->level, start))
    hang (mending, side);
  return TRUE;
}

/* From the neatest way to the last resort. FALSE when it came to one of the last two. */
static gboolean
mend (const Mending *mending)
{
  const UqTie *tie = mending->tie;

  if (try_sliding (mending))
    return TRUE;
  if (is_far_end (uq_side_beyond (tie->new_side), mending))
    {
      hang (mending, tie->new_side);
      return TRUE;
    }
  if (try_cutting (mending) || try_routing (mending, tie->new_side, TRUE))
    return TRUE;
  if (!try_routing (mending, uq_find_rim_side (mending->new_cells, tie->side, mending->level),
                    TRUE))
    try_routing (mending, tie->new_side, FALSE);
  return FALSE;
}

/* @level is @before with @old_cells taken off and @new_cells put down. */
static gboolean
mend_all (const GArray *ties, const UqLevel *before, const UqCells *old_cells,
          const UqCells *new_cells, UqLevel *level)
{
  g_autoptr (GArray) tips = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  g_autoptr (UqLevel) untrimmed = NULL;
  gboolean is_neat = TRUE;

  UQ_FOR_EACH_IN (UqTie, tie, ties)
    uq_level_build_wall (level, tie->new_side);
  UQ_FOR_EACH_IN (UqTie, tie, ties)
    {
      UqPoint outer = uq_side_beyond (tie->side);
      Mending mending = { tie,
                          { before, old_cells },
                          new_cells,
                          .outer_area = uq_level_area_id (before, outer),
                          .level = level };
      gboolean is_whole;

      mending.corridors = follow_corridors (&mending.outside, tie->side, &is_whole);
      is_neat &= mend (&mending);
      if (!uq_cells_has (new_cells, outer))
        g_array_append_val (tips, outer);
      uq_cells_free (mending.corridors);
    }
  if (tips->len == 0)
    return is_neat;
  untrimmed = uq_level_copy (level);
  uq_level_drop_stranded_symbols (level, untrimmed,
                                  uq_rect_grow (uq_level_trim_stubs (level, tips), 1));
  uq_level_prune_areas (level);
  return is_neat;
}

gboolean
uq_level_replace (UqLevel *level, const UqContents *contents, const UqLevel *piece,
                  const GArray *ties)
{
  g_autoptr (UqLevel) before = uq_level_copy (level);
  g_autoptr (UqCells) cells = uq_piece_cells (piece);

  uq_contents_remove (contents, level);
  if (cells->list->len > 0)
    uq_level_prune_areas (level);
  uq_piece_stamp (piece, level);
  return mend_all (ties, before, contents->cells, cells, level);
}

gboolean
uq_doorway_may_slide (const UqLevel *level, UqSide side)
{
  const UqArea *room = uq_level_room_at (level, side.cell);

  return room != NULL && !uq_outline_has_frame (room->outline);
}
