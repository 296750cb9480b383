#include "edit/selection/uq-reconnect.h"

#include "edit/uq-draw-door.h"
#include "edit/uq-draw.h"
#include "edit/uq-tunnel.h"
#include "model/analysis/uq-survey.h"
#include "model/uq-crossing.h"
#include "model/uq-stubs.h"

enum
{
  MAX_STRAIGHT_CELLS = 60 /* the longest corridor that is dug in a straight line */
};

/* What is needed to restore one connection after the floor has moved. */
typedef struct
{
  const UqConnection *connection;
  UqOutside outside;        /* the level before the move */
  const UqCells *new_cells; /* the moved floor, in its new place */
  UqCells *corridors;       /* those that the connection led into; empty if it led into a room */
  UqId outer_area;          /* the area just beyond the old doorway */
  UqLevel *level;           /* the level after the move, which is being repaired */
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

/* Whether reaching @cell restores the connection: it is in the old corridors or, if there were
 * none, in the area that the doorway opened into. */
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

/* Puts the connection's door or opening on @side, unless a door is there already. */
static void
put_doorway (const Mending *mending, UqSide side)
{
  const UqConnection *connection = mending->connection;
  UqEdge edge = uq_door_rehang (connection->new_edge, connection->new_side, side);

  if (uq_level_edge (mending->level, side).type != UQ_EDGE_DOOR)
    uq_level_set_edge (mending->level, side, edge);
}

/* Digs along @cells. The new floor joins the connection's old corridor, if that still exists. */
static void
dig (const Mending *mending, const GArray *cells)
{
  UqId corridor = 0;

  if (mending->corridors->list->len > 0
      && uq_level_area (mending->level, mending->outer_area) != NULL)
    corridor = mending->outer_area;
  uq_draw_corridor (mending->level, cells, corridor, UQ_DIG_SEALED);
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
  while (cells->len < MAX_STRAIGHT_CELLS
         && uq_level_is_solid (mending->level, uq_side_beyond (side)))
    {
      side.cell = uq_side_beyond (side);
      g_array_append_val (cells, side.cell);
    }
  if (!uq_cells_has (mending->new_cells, uq_side_beyond (side)))
    return FALSE;
  dig (mending, cells);
  put_doorway (mending, uq_side_flip (side));
  return TRUE;
}

/* Where the moved floor lies over the corridor, the door goes where the corridor comes out. */
static gboolean
try_cutting (const Mending *mending)
{
  g_autoptr (UqCells) nearer = uq_cells_new (mending->corridors->extent);
  UqSide last = { 0 };
  gboolean found = FALSE;

  UQ_FOR_EACH_IN (UqPoint, cell, mending->corridors->list)
    {
      uq_cells_add (nearer, *cell);
      UQ_FOR_EACH_DIRECTION (direction)
        {
          UqPoint next = uq_point_step (*cell, direction);

          if (uq_cells_has (mending->new_cells, *cell)
              && uq_outside_can_enter (&mending->outside, (UqSide){ *cell, direction })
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
    put_doorway (mending, last);
  return found;
}

/* Digs a winding corridor from @side to the far end. @is_strict is as in UqTunnel. */
static gboolean
try_routing (const Mending *mending, UqSide side, gboolean is_strict)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  UqPoint start = uq_side_beyond (side);
  UqTunnel tunnel = {
    .start = start,
    .is_goal = is_far_end,
    .data = mending,
    .target = uq_side_beyond (mending->connection->side),
    .barred = mending->new_cells,
    .is_strict = is_strict,
  };

  g_array_append_val (cells, side.cell);
  if (is_strict && !uq_level_is_solid (mending->level, start) && !is_far_end (start, mending))
    return FALSE;
  if (!uq_tunnel_plan (&tunnel, mending->level, cells))
    return FALSE;
  dig (mending, cells);
  if (!uq_level_is_solid (mending->level, start))
    put_doorway (mending, side);
  return TRUE;
}

/* Finds the doorway at the other end of a corridor that joins just two rooms, as a side of the far
 * room. Returns FALSE if the corridor leads elsewhere too, or if that doorway may not be moved. */
static gboolean
find_far_doorway (const Mending *mending, UqSide *doorway)
{
  const UqLevel *before = mending->outside.level;
  int count = 0;

  UQ_FOR_EACH_IN (UqPoint, cell, mending->corridors->list)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqSide side = { *cell, direction };

        if (uq_can_cross (UQ_CROSS_ALL_DOORS, before, side)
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
  UqId far_room; /* the room at the other end, if it may get a new doorway; else 0 */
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
  const UqSide *side_a = a;
  const UqSide *side_b = b;
  const UqPoint *point = target;

  return uq_point_distance (uq_side_beyond (*side_a), *point)
         - uq_point_distance (uq_side_beyond (*side_b), *point);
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
  while (cells->len < MAX_STRAIGHT_CELLS
         && uq_level_is_solid (shortcut->mending->level, side.cell));
  return ends_shortcut (side.cell, shortcut) ? g_steal_pointer (&cells) : NULL;
}

/* Like plan_straight(), but the route may turn corners. */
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

/* Replaces @best with @other if that is shorter by more than @margin cells. Either may be NULL.
 * The one that is not kept is freed. */
static void
keep_shorter (GArray **best, GArray *other, guint margin)
{
  if (other == NULL)
    return;
  if (*best == NULL || other->len + margin < (*best)->len)
    {
      g_clear_pointer (best, g_array_unref);
      *best = other;
    }
  else
    g_array_unref (other);
}

/* Returns the cells of the shortest corridor from any free side of the moved floor, or NULL. */
static GArray *
plan_shortest (const Shortcut *shortcut)
{
  enum
  {
    WINDING_TRIES = 4, /* how many of the nearest sides a winding route is planned from */
    WORTH_A_BEND = 2   /* a winding route must save more cells than this */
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

/* Slides the doors at both ends along their walls, if that avoids a detour. */
static gboolean
try_shortcut (const Mending *mending)
{
  enum
  {
    WORTH_MOVING_DOORS = 2 /* the shortcut must save more cells than this */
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
  put_doorway (mending, side_between (cells, 0, 1));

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

/* Restores one connection. The ways of doing so are tried from the neatest to the last resort:
 *
 *  1. Lengthen the old corridor in a straight line, and let the doorway slide to meet it.
 *  2. If the new doorway opens onto the far end already, just put the door there.
 *  3. If the floor now covers part of the corridor, put the door where the corridor comes out.
 *  4. Move the doorways at both ends, if that makes the corridor much shorter.
 *  5. Dig a winding corridor from the new doorway, through rock only.
 *  6. Do the same from the side of the floor that is most like the old doorway.
 *  7. Dig from the new doorway, through whatever is in the way.
 *
 * For a room with a door D that is moved up and to the left:
 *
 *      before           way 1            way 5
 *                     +---+            +---+
 *       +---+         |   |            |   D==+
 *       |   |         |   |            |   |  |
 *       |   D====     |   D======      +---+  +====
 *       |   |         +---+
 *       +---+
 *
 * Returns FALSE if it came to one of the last two. */
static gboolean
mend (const Mending *mending)
{
  const UqConnection *connection = mending->connection;
  UqSide other_side;

  if (try_sliding (mending))
    return TRUE;
  if (is_far_end (uq_side_beyond (connection->new_side), mending))
    {
      put_doorway (mending, connection->new_side);
      return TRUE;
    }
  if (try_cutting (mending))
    return TRUE;
  if (connection->may_slide && try_shortcut (mending))
    return TRUE;
  if (try_routing (mending, connection->new_side, TRUE))
    return TRUE;

  other_side = uq_find_rim_side (mending->new_cells, connection->side, mending->level);
  if (!try_routing (mending, other_side, TRUE))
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

/* Restores all @connections on @level, which is @before with @old_cells taken off and @new_cells
 * put down. Returns FALSE if any of them needed a last resort. */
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
      Mending mending = {
        .connection = connection,
        .outside = { before, old_cells },
        .new_cells = new_cells,
        .outer_area = uq_level_area_id (before, outer),
        .level = level,
      };
      gboolean is_whole;

      mending.corridors =
          uq_outside_follow_corridors (&mending.outside, connection->side, &is_whole);
      if (!mend (&mending))
        is_neat = FALSE;
      if (!uq_cells_has (new_cells, outer))
        g_array_append_val (tips, outer);
      uq_cells_free (mending.corridors);
    }
  if (tips->len > 0)
    trim_corridors (level, tips);
  return is_neat;
}

gboolean
uq_reconnect_replace (UqLevel *level, const UqParts *parts, const UqLevel *piece,
                      const GArray *connections)
{
  g_autoptr (UqLevel) before = uq_level_copy (level);
  g_autoptr (UqCells) cells = uq_piece_cells (piece);

  uq_parts_remove (parts, level);
  if (cells->list->len > 0)
    uq_survey_prune_areas (level);
  uq_piece_stamp (piece, level);
  return mend_all (connections, before, parts->cells, cells, level);
}

void
uq_reconnect_delete (UqLevel *level, const UqSelection *selection)
{
  g_autoptr (UqSelection) rooms = uq_selection_new ();
  g_autoptr (GArray) tips = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  g_auto (UqParts) parts = { 0 };
  g_autoptr (GArray) connections = NULL;

  UQ_FOR_EACH_IN (UqThing, thing, selection)
    if (thing->kind == UQ_THING_AREA && uq_level_area (level, thing->id)->kind == UQ_AREA_ROOM)
      g_array_append_vals (rooms, thing, 1);
  parts = uq_selection_parts (rooms, level);
  uq_connections_gather_dead_ends (level, parts.cells);
  uq_parts_gather (&parts, rooms, level);
  connections = uq_connections_list (level, parts.cells);
  UQ_FOR_EACH_IN (UqConnection, connection, connections)
    {
      UqPoint outer = uq_side_beyond (connection->side);

      g_array_append_val (tips, outer);
    }

  uq_selection_delete (selection, level);
  uq_parts_remove (&parts, level);
  if (rooms->len > 0)
    trim_corridors (level, tips);
}
