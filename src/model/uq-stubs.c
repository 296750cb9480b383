#include "model/uq-stubs.h"

#include "base/geometry/uq-cells.h"
#include "model/figures/uq-flat.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-crossing.h"

/* A dead end is removed from its tip, one row of cells at a time, and each row puts the next on a
 * queue. "Front" is the direction in which the corridor leads away from the tip, and "along" runs
 * across the corridor. In these drawings front is south, along is east, and # is closed:
 *
 *     narrow      wide
 *     # # #       # # # #
 *     # A #       # A B #
 *       .           . .
 *
 * A is closed behind and on one flank. If its other flank is closed too, it is removed. If not, it
 * is removed along with B, provided that B mirrors it and the two cells in front are open to each
 * other. Trimming therefore stops where the corridor branches. */

typedef struct
{
  UqLevel *level;
  UqCells *stairs;     /* the cells outside rooms that lead to another level */
  const UqLevel *flat; /* as it was before trimming */
  GArray *tips;        /* of UqPoint: the queue of cells to try */
} Trimming;

/* The cells show no junction where a passage that is a figure meets them. */
static gboolean
leads_into_passage (const UqLevel *flat, UqPoint cell)
{
  if (flat->drawn == NULL || uq_flat_is_covered (flat, cell))
    return FALSE;
  UQ_FOR_EACH_DIRECTION (direction)
    {
      UqSide side = { cell, direction };

      if (uq_flat_is_covered (flat, uq_side_beyond (side))
          && uq_can_cross (UQ_CROSS_ALL_DOORS, flat, side))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_removable (const Trimming *trimming, UqPoint cell)
{
  const UqArea *area = uq_level_area_at (trimming->level, cell);

  if (!uq_terrain_is_walled (uq_level_terrain (trimming->level, cell)))
    return FALSE;
  if (uq_cells_has (trimming->stairs, cell) || leads_into_passage (trimming->flat, cell))
    return FALSE;
  return area == NULL || (area->kind == UQ_AREA_CORRIDOR && area->reveal != UQ_REVEAL_ALWAYS);
}

static gboolean
is_open (const Trimming *trimming, UqPoint cell, UqDirection direction)
{
  return uq_can_cross (UQ_CROSS_ALL_DOORS, trimming->level, (UqSide){ cell, direction });
}

/* Whether @cell may be removed, and is closed behind and on one flank. */
static gboolean
is_corner (const Trimming *trimming, UqPoint cell, UqDirection front, UqDirection flank)
{
  return is_removable (trimming, cell) && !is_open (trimming, cell, uq_direction_opposite (front))
         && !is_open (trimming, cell, flank);
}

/* Whether @cell and its neighbour end a wide corridor, and are not just a bend in a narrow one. */
static gboolean
is_wide_end (const Trimming *trimming, UqPoint cell, UqDirection front, UqDirection along)
{
  UqPoint other = uq_point_step (cell, along);
  UqPoint ahead = uq_point_step (cell, front);

  return is_corner (trimming, other, front, along) && !uq_level_is_solid (trimming->level, ahead)
         && is_open (trimming, ahead, along)
         && (is_open (trimming, cell, front) || is_open (trimming, other, front));
}

static void
remove_cell (const Trimming *trimming, UqPoint cell, UqDirection front)
{
  UqPoint next = uq_point_step (cell, front);

  if (is_open (trimming, cell, front))
    g_array_append_val (trimming->tips, next);
  uq_level_clear_cell (trimming->level, cell);
}

static void
trim (const Trimming *trimming, UqPoint cell)
{
  UQ_FOR_EACH_DIRECTION (front)
    for (int turn = -1; turn <= 1; turn += 2)
      {
        UqDirection along = uq_direction_turn (front, turn);

        if (!is_corner (trimming, cell, front, uq_direction_opposite (along)))
          continue;
        if (is_open (trimming, cell, along))
          {
            if (!is_wide_end (trimming, cell, front, along))
              continue;
            remove_cell (trimming, uq_point_step (cell, along), front);
          }
        remove_cell (trimming, cell, front);
        return;
      }
}

UqRect
uq_stubs_trim (UqLevel *level, const GArray *tips)
{
  g_autoptr (UqCells) stairs = uq_cells_new (level->bounds);
  g_autoptr (GArray) queue = g_array_copy ((GArray *) tips);
  g_autoptr (UqLevel) flat = uq_flat_new (level);
  Trimming trimming = { .level = level, .flat = flat, .stairs = stairs, .tips = queue };
  UqRect reach = { 0 };

  UQ_FOR_EACH_SYMBOL (symbol, level)
    {
      UqPoint cell = uq_position_cell (symbol->position);

      if (uq_level_room_at (level, cell) == NULL && uq_symbol_kind (symbol->name)->joins_levels)
        uq_cells_add (stairs, cell);
    }
  /* Trimming adds to the queue. */
  for (guint i = 0; i < queue->len; i++)
    {
      UqPoint tip = g_array_index (queue, UqPoint, i);

      reach = uq_rect_union (reach, uq_rect_grow (uq_rect_of_cell (tip), 1));
      trim (&trimming, tip);
    }
  return reach;
}
