#pragma once

#include "base/geometry/uq-grid.h"

/* Which part of the map fills the players' screen. Pixels are the device's own. */

typedef struct
{
  UqVector center;  /* in cells */
  double cell_size; /* in pixels */
  int turns;        /* quarter turns of the map, clockwise */
} UqCamera;

/* The width and height, in cells of the map, of what a screen of @size pixels shows. */
UqVector uq_camera_span (UqCamera self, UqVector size);

/* Returns a camera with the same turns that shows all of @cells. */
UqCamera uq_camera_fit (UqCamera self, UqRect cells, UqVector size);

/* Returns the camera moved towards @center by whole squares, so that the grid stays under the
 * miniatures. */
UqCamera uq_camera_pan_towards (UqCamera self, UqVector center);

/* How many pixels an inch has on a screen of @size pixels whose diagonal is @inches long. */
double uq_camera_density_of_diagonal (UqVector size, double inches);

/* The cell size that shows 5 ft as an inch. */
double uq_camera_true_cell_size (double pixels_per_inch, double feet_per_cell);
