#include "edit/selection/uq-reconnect.h"

#include "edit/uq-draw.h"
#include "edit/uq-tunnel.h"
#include "model/analysis/uq-survey.h"
#include "model/uq-crossing.h"
#include "model/uq-stubs.h"

enum
{
  LONGEST_FOLLOWED = 200,
  MOST_CONNECTIONS = 200,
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
         && uq_can_cross (UQ_CROSS_ANYHOW, outside->level, side);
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
uq_reconnect_list (const UqLevel *level, const UqCells *cells)
{
  GArray *connections = g_array_new (FALSE, FALSE, sizeof (UqConnection));

  UQ_FOR_EACH_IN (UqPoint, cell, cells->list)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqConnection connection = { { *cell, direction } };
        UqPoint outer = uq_side_beyond (connection.side);
        gboolean is_new = connections->len < MOST_CONNECTIONS;

        if (!leads_out (&(Outside){ level, cells }, connection.side) || !is_walled (level, *cell)
            || !is_walled (level, outer))
          continue;
        connection.edge = uq_level_edge (level, connection.side);
        /* A wide opening is one tie, and a cut through a room is none. */
        UQ_FOR_EACH_IN (UqConnection, other, connections)
          is_new &= connection.edge.type == UQ_EDGE_DOOR || other->edge.type == UQ_EDGE_DOOR
                    || uq_point_distance (other->side.cell, *cell) > 3
                    || uq_level_area_id (level, uq_side_beyond (other->side))
                           != uq_level_area_id (level, outer);
        if (is_new
            && (uq_level_room_at (level, outer) == NULL
                || uq_level_area_id (level, outer) != uq_level_area_id (level, *cell)))
          g_array_append_val (connections, connection);
      }
  return connections;
}

UqCells *
uq_reconnect_find_dead_end (const UqConnection *connection, const UqLevel *level,
                            const UqCells *cells)
{
  Outside outside = { level, cells };
  gboolean is_dead_end;
  g_autoptr (UqCells) corridors = follow_corridors (&outside, connection->side, &is_dead_end);

  UQ_FOR_EACH_IN (UqPoint, cell, corridors->list)
    UQ_FOR_EACH_DIRECTION (direction)
      is_dead_end &= uq_cells_has (corridors, uq_point_step (*cell, direction))
                     || !leads_out (&outside, (UqSide){ *cell, direction });
  return is_dead_end ? g_steal_pointer (&corridors) : NULL;
}

void
uq_reconnect_gather_dead_ends (const UqLevel *level, UqCells *cells)
{
  g_autoptr (GArray) connections = uq_reconnect_list (level, cells);

  UQ_FOR_EACH_IN (UqConnection, connection, connections)
    {
      g_autoptr (UqCells) corridors = uq_reconnect_find_dead_end (connection, level, cells);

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
  const UqConnection *connection;
  Outside outside; /* as it was */
  const UqCells *new_cells;
  UqCells *corridors;
  UqId outer_area;
  UqLevel *level;
} Mending;

/* A corridor that ran along a curved wall would square it off, so it has to bend away sooner. */
static gboolean
spoils_curve (const Mending *mending, UqPoint cell)
{
  if (mending->connection->may_slide
      || uq_point_equal (cell, uq_side_beyond (mending->connection->new_side)))
    return FALSE;
  UQ_FOR_EACH_DIRECTION (direction)
    {
      UqPoint next = uq_point_step (cell, direction);
      const UqArea *room = uq_level_room_at (mending->level, next);

      if (uq_cells_has (mending->new_cells, next) && room != NULL
          && uq_outline_has_frame (room->outline))
        return mending->corridors->list->len > 1;
    }
  return FALSE;
}

static gboolean
is_far_end (UqPoint cell, gconstpointer data)
{
  const Mending *mending = data;

  if (uq_cells_has (mending->new_cells, cell))
    return FALSE;
  if (mending->corridors->list->len == 0)
    return uq_level_area_id (mending->level, cell) == mending->outer_area;
  return uq_cells_has (mending->corridors, cell) && !spoils_curve (mending, cell);
}

/* A door that is there already stays. */
static void
hang (const Mending *mending, UqSide side)
{
  if (uq_level_edge (mending->level, side).type != UQ_EDGE_DOOR)
    uq_level_set_edge (
        mending->level, side,
        uq_door_rehang (mending->connection->new_edge, mending->connection->new_side, side));
}

static void
dig (const Mending *mending, const GArray *cells)
{
  uq_draw_corridor (mending->level, cells,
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
  UqSide side = uq_side_flip (mending->connection->side);

  if (!mending->connection->may_slide || !is_far_end (side.cell, mending))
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
                uq_draw_remove_wall (mending->level, last);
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
  if (!uq_tunnel_plan (&(UqTunnel){ start, is_far_end, mending,
                                    uq_side_beyond (mending->connection->side),
                                    .barred = mending->new_cells, .is_strict = is_strict },
                       mending->level, cells))
    return FALSE;
  dig (mending, cells);
  if (!uq_level_is_solid (mending->level, start))
    hang (mending, side);
  return TRUE;
}

/* The doorway at the other end of a corridor that joins just two rooms, named from the far room.
 * FALSE when the corridor leads elsewhere too, or when that doorway has to stay where it is. */
static gboolean
find_far_doorway (const Mending *mending, UqSide *doorway)
{
  const UqLevel *before = mending->outside.level;
  int count = 0;

  UQ_FOR_EACH_IN (UqPoint, cell, mending->corridors->list)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqSide side = { *cell, direction };

        if (uq_can_cross (UQ_CROSS_ANYHOW, before, side)
            && !uq_cells_has (mending->corridors, uq_side_beyond (side))
            && !uq_side_equal (side, uq_side_flip (mending->connection->side)))
          {
            *doorway = uq_side_flip (side);
            count++;
          }
      }
  return count == 1 && !uq_cells_has (mending->outside.moving, doorway->cell)
         && uq_doorway_may_slide (before, *doorway);
}

typedef struct
{
  const Mending *mending;
  UqId far_room; /* that may get a new doorway, or 0 */
} Shortcut;

static gboolean
ends_shortcut (UqPoint cell, gconstpointer data)
{
  const Shortcut *shortcut = data;

  return is_far_end (cell, shortcut->mending)
         || (shortcut->far_room != 0
             && uq_level_area_id (shortcut->mending->level, cell) == shortcut->far_room);
}

static int
compare_distances (gconstpointer a, gconstpointer b, gpointer target)
{
  return uq_point_distance (uq_side_beyond (*(const UqSide *) a), *(const UqPoint *) target)
         - uq_point_distance (uq_side_beyond (*(const UqSide *) b), *(const UqPoint *) target);
}

/* The sides of the moved floor that have no door, nearest to @target first. */
static GArray *
list_free_rim (const Mending *mending, UqPoint target)
{
  GArray *sides = g_array_new (FALSE, FALSE, sizeof (UqSide));

  UQ_FOR_EACH_IN (UqPoint, cell, mending->new_cells->list)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqSide side = { *cell, direction };

        if (!uq_cells_has (mending->new_cells, uq_side_beyond (side))
            && uq_level_edge (mending->level, side).type != UQ_EDGE_DOOR
            && uq_doorway_may_slide (mending->level, side))
          g_array_append_val (sides, side);
      }
  g_array_sort_with_data (sides, compare_distances, &target);
  return sides;
}

/* The cells from the rim at @side straight on to the far end, or NULL. */
static GArray *
plan_straight (const Shortcut *shortcut, UqSide side)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (UqPoint));

  g_array_append_val (cells, side.cell);
  do
    {
      side.cell = uq_side_beyond (side);
      g_array_append_val (cells, side.cell);
    }
  while (cells->len < LONGEST_SLIDE && uq_level_is_solid (shortcut->mending->level, side.cell));
  return ends_shortcut (side.cell, shortcut) ? g_steal_pointer (&cells) : NULL;
}

/* The same round corners. */
static GArray *
plan_winding (const Shortcut *shortcut, UqSide side)
{
  const Mending *mending = shortcut->mending;
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  UqTunnel tunnel = { .start = uq_side_beyond (side),
                      .is_goal = ends_shortcut,
                      .data = shortcut,
                      .target = uq_side_beyond (mending->connection->side),
                      .barred = mending->new_cells,
                      .is_strict = TRUE };

  g_array_append_val (cells, side.cell);
  if (!uq_level_is_solid (mending->level, tunnel.start)
      || !uq_tunnel_plan (&tunnel, mending->level, cells))
    return NULL;
  return g_steal_pointer (&cells);
}

/* Takes over @other, which may be NULL, if it is shorter than @best by more than @margin. */
static void
keep_shorter (GArray **best, GArray *other, guint margin)
{
  g_autoptr (GArray) longer = other;

  if (other != NULL && (*best == NULL || other->len + margin < (*best)->len))
    {
      longer = *best;
      *best = other;
    }
}

static GArray *
plan_shortest (const Shortcut *shortcut)
{
  enum
  {
    WINDING_TRIES = 4,
    WORTH_A_BEND = 2
  };

  g_autoptr (GArray) rim =
      list_free_rim (shortcut->mending, uq_side_beyond (shortcut->mending->connection->side));
  GArray *best = NULL;

  UQ_FOR_EACH_IN (UqSide, side, rim)
    keep_shorter (&best, plan_straight (shortcut, *side), 0);
  for (guint i = 0; i < MIN (rim->len, WINDING_TRIES); i++)
    keep_shorter (&best, plan_winding (shortcut, g_array_index (rim, UqSide, i)), WORTH_A_BEND);
  return best;
}

static UqSide
side_between (const GArray *cells, guint from, guint to)
{
  UqPoint cell = g_array_index (cells, UqPoint, from);

  return (UqSide){ cell, uq_point_heading (cell, g_array_index (cells, UqPoint, to)) };
}

/* Slides the doors at both ends along their walls, if that spares a detour. */
static gboolean
try_shortcut (const Mending *mending)
{
  enum
  {
    WORTH_MOVING_DOORS = 2
  };

  UqSide old_doorway = { 0 };
  gboolean has_far_room = find_far_doorway (mending, &old_doorway);
  Shortcut shortcut = { mending,
                        has_far_room ? uq_level_area_id (mending->level, old_doorway.cell) : 0 };
  g_autoptr (GArray) usual =
      plan_winding (&(Shortcut){ mending, 0 }, mending->connection->new_side);
  g_autoptr (GArray) cells = plan_shortest (&shortcut);
  UqEdge far_edge = uq_level_edge (mending->outside.level, old_doorway);
  UqSide doorway;

  if (cells == NULL || (usual != NULL && usual->len <= cells->len + WORTH_MOVING_DOORS))
    return FALSE;
  dig (mending, cells);
  hang (mending, side_between (cells, 0, 1));

  doorway = side_between (cells, cells->len - 1, cells->len - 2);
  if (is_far_end (doorway.cell, mending))
    return TRUE;
  /* Where the rooms now share a wall, one door has to do, and a secret one stays so. */
  if (uq_level_edge (mending->level, doorway).type != UQ_EDGE_DOOR || uq_edge_is_secret (far_edge))
    uq_level_set_edge (mending->level, doorway, uq_door_rehang (far_edge, old_doorway, doorway));
  if (!uq_side_equal (doorway, old_doorway))
    uq_draw_wall (mending->level, old_doorway);
  return TRUE;
}

/* From the neatest way to the last resort. FALSE when it came to one of the last two. */
static gboolean
mend (const Mending *mending)
{
  const UqConnection *connection = mending->connection;

  if (try_sliding (mending))
    return TRUE;
  if (is_far_end (uq_side_beyond (connection->new_side), mending))
    {
      hang (mending, connection->new_side);
      return TRUE;
    }
  if (try_cutting (mending) || (connection->may_slide && try_shortcut (mending))
      || try_routing (mending, connection->new_side, TRUE))
    return TRUE;
  if (!try_routing (mending,
                    uq_find_rim_side (mending->new_cells, connection->side, mending->level), TRUE))
    try_routing (mending, connection->new_side, FALSE);
  return FALSE;
}

static void
trim_corridors (UqLevel *level, const GArray *tips)
{
  g_autoptr (UqLevel) untrimmed = uq_level_copy (level);
  UqRect reach = uq_stubs_trim (level, tips);

  uq_draw_drop_stranded_symbols (level, untrimmed, uq_rect_grow (reach, 1));
  uq_survey_prune_areas (level);
}

/* @level is @before with @old_cells taken off and @new_cells put down. */
static gboolean
mend_all (const GArray *connections, const UqLevel *before, const UqCells *old_cells,
          const UqCells *new_cells, UqLevel *level)
{
  g_autoptr (GArray) tips = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  gboolean is_neat = TRUE;

  UQ_FOR_EACH_IN (UqConnection, connection, connections)
    uq_draw_wall (level, connection->new_side);
  UQ_FOR_EACH_IN (UqConnection, connection, connections)
    {
      UqPoint outer = uq_side_beyond (connection->side);
      Mending mending = { connection,
                          { before, old_cells },
                          new_cells,
                          .outer_area = uq_level_area_id (before, outer),
                          .level = level };
      gboolean is_whole;

      mending.corridors = follow_corridors (&mending.outside, connection->side, &is_whole);
      is_neat &= mend (&mending);
      if (!uq_cells_has (new_cells, outer))
        g_array_append_val (tips, outer);
      uq_cells_free (mending.corridors);
    }
  if (tips->len > 0)
    trim_corridors (level, tips);
  return is_neat;
}

gboolean
uq_reconnect_replace (UqLevel *level, const UqContents *contents, const UqLevel *piece,
                      const GArray *connections)
{
  g_autoptr (UqLevel) before = uq_level_copy (level);
  g_autoptr (UqCells) cells = uq_piece_cells (piece);

  uq_contents_remove (contents, level);
  if (cells->list->len > 0)
    uq_survey_prune_areas (level);
  uq_piece_stamp (piece, level);
  return mend_all (connections, before, contents->cells, cells, level);
}

void
uq_reconnect_delete (UqLevel *level, const UqSelection *selection)
{
  g_autoptr (UqSelection) rooms = uq_selection_new ();
  g_autoptr (GArray) tips = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  g_auto (UqContents) contents = { 0 };
  g_autoptr (GArray) connections = NULL;

  UQ_FOR_EACH_IN (UqThing, thing, selection)
    if (thing->kind == UQ_THING_AREA && uq_level_area (level, thing->id)->kind == UQ_AREA_ROOM)
      g_array_append_vals (rooms, thing, 1);
  contents = uq_selection_contents (rooms, level);
  uq_reconnect_gather_dead_ends (level, contents.cells);
  uq_contents_gather (&contents, rooms, level);
  connections = uq_reconnect_list (level, contents.cells);
  UQ_FOR_EACH_IN (UqConnection, connection, connections)
    {
      UqPoint outer = uq_side_beyond (connection->side);

      g_array_append_val (tips, outer);
    }

  uq_selection_delete (selection, level);
  uq_contents_remove (&contents, level);
  if (rooms->len > 0)
    trim_corridors (level, tips);
}

gboolean
uq_doorway_may_slide (const UqLevel *level, UqSide side)
{
  const UqArea *room = uq_level_room_at (level, side.cell);

  return room != NULL && !uq_outline_has_frame (room->outline);
}
