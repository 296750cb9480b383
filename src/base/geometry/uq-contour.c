#include "base/geometry/uq-contour.h"

#include "base/geometry/uq-noise.h"

#include <math.h>

/* A cell's state: bit d is set once side d has been walked. */
enum
{
  INSIDE = 1 << 4
};

void
uq_contour_trace (UqRect window, UqCellTest test, gconstpointer test_data, UqLoopFunc func,
                  gpointer data)
{
  UqRect padded = uq_rect_grow (window, 1);
  g_autofree guint8 *states = g_new0 (guint8, uq_rect_area (padded));
  g_autoptr (GArray) sides = g_array_new (FALSE, FALSE, sizeof (UqSide));

  UQ_FOR_EACH_CELL (cell, window)
    states[uq_rect_index (padded, cell)] = test (cell, test_data) ? INSIDE : 0;

  /* Every loop has a north side somewhere. */
  UQ_FOR_EACH_CELL (cell, window)
    {
      int index = uq_rect_index (padded, cell);
      UqSide side = { cell, UQ_NORTH };

      if ((states[index] & (INSIDE | 1 << UQ_NORTH)) != INSIDE || states[index - padded.width] != 0)
        continue;
      g_array_set_size (sides, 0);
      do
        {
          UqDirection along = uq_direction_turn (side.direction, 1);
          UqPoint ahead = uq_point_step (side.cell, along);
          UqPoint diagonal = uq_point_step (ahead, side.direction);

          states[uq_rect_index (padded, side.cell)] |= 1 << side.direction;
          g_array_append_val (sides, side);
          if (states[uq_rect_index (padded, ahead)] == 0)
            side.direction = along;
          else if (states[uq_rect_index (padded, diagonal)] == 0)
            side.cell = ahead;
          else
            side = (UqSide){ diagonal, uq_direction_opposite (along) };
        }
      while (side.direction != UQ_NORTH || !uq_point_equal (side.cell, cell));
      func ((UqLoop){ &g_array_index (sides, UqSide, 0), (int) sides->len }, data);
    }
}

UqVector
uq_loop_smooth_point (UqLoop loop, int index, double roughness)
{
  UqSide side = uq_loop_side (loop, index);
  UqSide before = uq_loop_side (loop, index - 1);
  UqSide after = uq_loop_side (loop, index + 1);
  UqSide stored = uq_side_normalize (side);
  UqVector point =
      uq_vector_mix (uq_side_middle (side),
                     uq_vector_mix (uq_side_middle (before), uq_side_middle (after), 0.5), 0.4);
  /* Smoothing shrinks what sticks out, so a tip is given its room back. */
  int tips = uq_point_equal (before.cell, side.cell) + uq_point_equal (after.cell, side.cell);

  point = uq_vector_add_scaled (point, uq_direction_vector (side.direction),
                                tips == 2 ? 0.28 : 0.08 * tips);
  return uq_vector_add_scaled (point, uq_hash_offset (stored.cell, stored.direction), roughness);
}

static void
add_square_loop (UqLoop loop, gpointer path)
{
  uq_path_move_to (path, uq_point_vector (uq_side_start (loop.sides[0])));
  for (int i = 0; i < loop.length; i++)
    uq_path_line_to (path, uq_point_vector (uq_side_end (loop.sides[i])));
  uq_path_close (path);
}

UqPath *
uq_contour_square (UqRect window, UqCellTest test, gconstpointer test_data)
{
  UqPath *path = uq_path_new ();

  uq_contour_trace (window, test, test_data, add_square_loop, path);
  return path;
}

typedef struct
{
  UqPath *path;
  double roughness;
  double inset;
} Smoothing;

static UqVector
inset_point (const Smoothing *smoothing, UqLoop loop, int index)
{
  UqVector before = uq_side_middle (uq_loop_side (loop, index - 1));
  UqVector after = uq_side_middle (uq_loop_side (loop, index + 1));
  UqVector inwards = { before.y - after.y, after.x - before.x };

  return uq_vector_add_scaled (uq_loop_smooth_point (loop, index, smoothing->roughness), inwards,
                               smoothing->inset / hypot (inwards.x, inwards.y));
}

static void
add_smooth_loop (UqLoop loop, gpointer data)
{
  const Smoothing *smoothing = data;
  UqVector point = inset_point (smoothing, loop, 0);

  uq_path_move_to (smoothing->path, uq_vector_mix (inset_point (smoothing, loop, -1), point, 0.5));
  for (int i = 0; i < loop.length; i++)
    {
      UqVector next = inset_point (smoothing, loop, i + 1);

      uq_path_bend_to (smoothing->path, point, uq_vector_mix (point, next, 0.5));
      point = next;
    }
  uq_path_close (smoothing->path);
}

UqPath *
uq_contour_smooth (UqRect window, UqCellTest test, gconstpointer test_data, double roughness,
                   double inset)
{
  Smoothing smoothing = { uq_path_new (), roughness, inset };

  uq_contour_trace (window, test, test_data, add_smooth_loop, &smoothing);
  return smoothing.path;
}
