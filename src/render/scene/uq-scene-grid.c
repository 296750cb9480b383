/* Grid lines are cut to the floor here, which is far quicker than clipping them when painting.
 * Their dashes count from the map's origin, so they match across tiles and do not shift with an
 * edit. */

#include "base/geometry/uq-contour.h"
#include "render/scene/uq-scene.h"

#include <math.h>

/* Each line is tested this far to either side, so that none is drawn along a wall. */
#define HAIR 1e-4

typedef struct
{
  int line;
  double position;
  int winding[2]; /* its change just before and just after the line */
} Crossing;

typedef struct
{
  const UqScene *scene;
  gboolean vertical;
  UqPen pen;
  UqPath *path;
} Ruling;

static UqVector
turned (const Ruling *ruling, UqVector point)
{
  return ruling->vertical ? (UqVector){ point.y, point.x } : point;
}

static void
find_crossings (const Ruling *ruling, const UqPath *outline, int first_line, int last_line,
                GArray *crossings)
{
  UQ_FOR_EACH_IN (UqSegment, segment, outline->segments)
    {
      UqVector from, to = turned (ruling, segment->to);

      if (segment->verb == UQ_PATH_MOVE)
        continue;
      from = turned (ruling, segment[-1].to);
      for (int line = MAX ((int) ceil (MIN (from.y, to.y) - HAIR), first_line);
           line <= MIN (MAX (from.y, to.y) + HAIR, last_line); line++)
        {
          Crossing crossing = { line,
                                0,
                                { (to.y > line - HAIR) - (from.y > line - HAIR),
                                  (to.y > line + HAIR) - (from.y > line + HAIR) } };

          if (crossing.winding[0] == 0 && crossing.winding[1] == 0)
            continue;
          crossing.position =
              uq_vector_mix (from, to, CLAMP ((line - from.y) / (to.y - from.y), 0, 1)).x;
          g_array_append_val (crossings, crossing);
        }
    }
}

static int
compare_crossings (gconstpointer a, gconstpointer b)
{
  const Crossing *first = a;
  const Crossing *second = b;

  return first->line != second->line
             ? first->line - second->line
             : (first->position > second->position) - (first->position < second->position);
}

static void
add_stretch (const Ruling *ruling, int line, double from, double to)
{
  double pixels = ruling->pen.width * ruling->scene->cell_size;
  /* A line an odd number of pixels wide is sharp only between two pixel borders. */
  double across =
      line + (pixels < 1.5 || lround (pixels) % 2 == 1 ? 0.5 / ruling->scene->cell_size : 0);

  if (to - from > 1e-6)
    uq_path_add_line (ruling->path, turned (ruling, (UqVector){ from, across }),
                      turned (ruling, (UqVector){ to, across }));
}

/* Dashes start afresh with each figure, so a run starts at a whole period. */
static void
add_run (const Ruling *ruling, int line, double from, double to)
{
  double period = ruling->pen.dash + ruling->pen.gap;
  double start = period > 0 ? ceil (from / period - 1e-6) * period : from;

  if (period > 0)
    add_stretch (ruling, line, from, MIN (start - ruling->pen.gap, to));
  add_stretch (ruling, line, start, to);
}

static void
rule (const Ruling *ruling, const UqPath *floor, const UqPath *outdoors)
{
  UqRect region = ruling->scene->region;
  UqVector low = turned (ruling, (UqVector){ region.x, region.y });
  UqVector high = turned (ruling, (UqVector){ region.x + region.width, region.y + region.height });
  g_autoptr (GArray) crossings = g_array_new (FALSE, FALSE, sizeof (Crossing));
  int winding[2] = { 0, 0 };
  double start = 0;

  find_crossings (ruling, floor, (int) low.y, (int) high.y, crossings);
  find_crossings (ruling, outdoors, (int) low.y, (int) high.y, crossings);
  g_array_sort (crossings, compare_crossings);
  UQ_FOR_EACH_IN (Crossing, crossing, crossings)
    {
      if (winding[0] != 0 && winding[1] != 0)
        add_run (ruling, crossing->line, MAX (start, low.x - 1),
                 MIN (crossing->position, high.x + 1));
      start = crossing->position;
      winding[0] += crossing->winding[0];
      winding[1] += crossing->winding[1];
    }
}

void
uq_scene_add_grid (UqScene *self)
{
  const UqResolvedStyle *style = self->style;
  g_autoptr (UqPath) path = NULL;
  g_autoptr (UqPath) floor = NULL;
  g_autoptr (UqPath) outdoors = NULL;
  UqPen pen = { style->grid_color, style->grid_width, UQ_CAP_BUTT };

  if (style->grid == UQ_GRID_NONE || self->cell_size < UQ_SHOWS_GRID)
    return;
  if (style->grid != UQ_GRID_SOLID)
    {
      /* A fine line gets shorter dashes. */
      pen.dash = style->grid == UQ_GRID_DOTTED
                     ? MAX (style->grid_width, 0.02)
                     : (style->grid_width < 0.75 / UQ_STYLE_CELL ? 1.6 : 3) / UQ_STYLE_CELL;
      pen.gap = style->grid == UQ_GRID_DOTTED ? MAX (0.2 - pen.dash, pen.dash) : pen.dash;
    }
  path = uq_path_new ();
  floor = uq_path_flatten (self->walls.floor, UQ_FLAT_ENOUGH);
  outdoors =
      uq_contour_square (uq_rect_intersect (uq_rect_grow (self->region, 2), self->level->bounds),
                         uq_cell_is_outdoor, self->level);
  rule (&(Ruling){ self, FALSE, pen, path }, floor, outdoors);
  rule (&(Ruling){ self, TRUE, pen, path }, floor, outdoors);
  uq_scene_stroke (self, UQ_LAYER_GRID, path, pen);
}
