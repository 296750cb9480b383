#pragma once

#include "model/uq-level.h"

/* The basic edits that make, find and change figures. */

typedef enum
{
  UQ_BUILD_DUG,
  UQ_BUILD_ROUGH,
  UQ_BUILD_BUILT
} UqBuild;

/* These take an array of UqVertex, and return the id of the area, or 0 if nothing was drawn. */

/* Draws a numbered room. One that stands on open ground is built, unless it is rough. */
UqId uq_draw_shaped_room (UqLevel *level, const GArray *vertices, gboolean is_smooth,
                          UqBuild build);

/* Adds the shape to the area that it overlaps most, or else draws a room. */
UqId uq_draw_addition (UqLevel *level, const GArray *vertices, gboolean is_smooth, UqBuild build);

/* Turns the shape to rock. It belongs to the area that it overlaps most, and moves with that. */
UqId uq_draw_rock (UqLevel *level, const GArray *vertices, gboolean is_smooth, UqBuild build);

/* @passage gives the width and the manner. */
UqId uq_draw_passage (UqLevel *level, UqFigure passage, const GArray *vertices,
                      gboolean with_doors);

/* The same, but between its ends it passes beneath any floor that it meets. */
UqId uq_draw_underpass (UqLevel *level, UqFigure passage, const GArray *vertices,
                        gboolean with_doors);

/* Turns to rock those of @cells (of UqPoint) that figures have made floor. */
void uq_draw_erase_figures (UqLevel *level, const GArray *cells);

/* Returns one closed line round all the loops of @path, with as few points as its shape allows. */
UqPolyline *uq_draw_merge_loops (const UqPath *path);

/* Gives a figure new vertices or a new width. The portals in it follow. */
void uq_draw_reshape (UqLevel *level, UqFigure figure, const GArray *vertices);

/* Returns the topmost figure at @point that can be selected by itself, or a pin, or else NULL. */
const UqFigure *uq_figure_at (const UqLevel *level, UqVector point);

/* Returns a new array of the UqFigure records that belong to @area. They borrow their texts. */
GPtrArray *uq_figures_of_area (const UqLevel *level, UqId area);

gboolean uq_area_has_shape (const UqLevel *level, UqId area);

/* Returns the place of the vertex @index, in cells. After the last one comes the first again. */
UqVector uq_vertices_at (const GArray *vertices, guint index);

/* Returns new vertices for a regular polygon whose first side has its middle at @side_middle, or
 * for a circle through that point if @sides is 0. */
GArray *uq_vertices_regular (UqVector center, UqVector side_middle, int sides);

GArray *uq_vertices_box (UqVector corner, UqVector opposite);
