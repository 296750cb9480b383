#include "edit/play/uq-camera.h"
#include "model/uq-map.h"
#include <math.h>

enum
{
  FEWEST_FITTED_CELLS = 12 /* along the screen's shorter side */
};

static UqVector
turn_size (UqCamera self, UqVector size)
{
  return self.turns % 2 == 0 ? size : (UqVector){ size.y, size.x };
}

UqVector
uq_camera_span (UqCamera self, UqVector size)
{
  return uq_vector_scale (turn_size (self, size), 1 / self.cell_size);
}

UqCamera
uq_camera_fit (UqCamera self, UqRect cells, UqVector size)
{
  UqVector room = turn_size (self, size);
  double largest = MIN (room.x, room.y) / FEWEST_FITTED_CELLS;

  self.center = uq_rect_middle (cells);
  self.cell_size =
      MAX (floor (MIN (MIN (room.x / cells.width, room.y / cells.height), largest)), 1);
  return self;
}

UqCamera
uq_camera_pan_towards (UqCamera self, UqVector center)
{
  self.center.x += round (center.x - self.center.x);
  self.center.y += round (center.y - self.center.y);
  return self;
}

double
uq_camera_density_of_diagonal (UqVector size, double inches)
{
  return uq_vector_length (size) / inches;
}

double
uq_camera_true_cell_size (double pixels_per_inch, double feet_per_cell)
{
  return pixels_per_inch * uq_inches_for_miniatures (feet_per_cell);
}
