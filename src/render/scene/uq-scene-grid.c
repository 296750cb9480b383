/* Grid lines are cut to the floor here, which is far quicker than clipping them when painting.
 *
 * The points where the floor's outline crosses each line are sorted along it, and a running winding
 * number tells which stretches between them are on the floor. That number is kept twice, for just
 * above and just below the line. A stretch is drawn only if both are on the floor, so that nothing
 * is drawn along a wall. Vertical lines are done in the same way, with x and y swapped.
 *
 *              +-----------+
 *              |           |
 *     line     x - - - - - x-----------x      Only the first stretch has floor on both sides.
 *              |                       |
 *              +-----------------------+
 *
 * Dashes count from the map's origin, so they match across tiles and do not shift with an edit. */

#include "base/geometry/uq-contour.h"
#include "render/scene/uq-scene.h"

#include <math.h>

/* Lengths are in cells. */
#define PROBE_OFFSET 1e-4 /* how far above and below a line the floor is tested */
#define EPSILON 1e-6
#define SHORTEST_DOT 0.02
#define PAINTED_OPACITY 0.55
#define DOT_PERIOD 0.2
#define DASH (3 / UQ_STYLE_CELL)
#define FINE_DASH (1.6 / UQ_STYLE_CELL)
#define FINE_LINE_WIDTH (0.75 / UQ_STYLE_CELL) /* a thinner line gets the fine dashes */

/* A line narrower than this many pixels is drawn in a single row of them. */
#define ONE_PIXEL_LIMIT 1.5

/* A point where the floor's outline meets a grid line. */
typedef struct
{
  int line;
  double position;
  int change_above, change_below; /* in the winding number */
} Crossing;

/* What is needed to draw either all the horizontal or all the vertical lines. */
typedef struct
{
  const UqScene *scene;
  gboolean vertical;
  UqPen pen;
  UqPath *path;
} Ruling;

/* Converts to or from coordinates in which the ruling's lines are horizontal. */
static UqVector
oriented (const Ruling *ruling, UqVector point)
{
  return ruling->vertical ? (UqVector){ point.y, point.x } : point;
}

/* Returns 1 if the edge crosses the height @y downwards, -1 if upwards, and otherwise 0. */
static int
winding_change (UqVector from, UqVector to, double y)
{
  gboolean starts_below = from.y > y;
  gboolean ends_below = to.y > y;

  if (starts_below == ends_below)
    return 0;
  return ends_below ? 1 : -1;
}

static void
find_crossings (const Ruling *ruling, const UqPath *outline, int first_line, int last_line,
                GArray *crossings)
{
  UQ_FOR_EACH_IN (UqSegment, segment, outline->segments)
    {
      UqVector from, to;
      int top;
      double bottom;

      if (segment->verb == UQ_PATH_MOVE)
        continue;
      from = oriented (ruling, segment[-1].to);
      to = oriented (ruling, segment->to);
      top = MAX ((int) ceil (MIN (from.y, to.y) - PROBE_OFFSET), first_line);
      bottom = MIN (MAX (from.y, to.y) + PROBE_OFFSET, last_line);
      for (int line = top; line <= bottom; line++)
        {
          Crossing crossing = {
            .line = line,
            .change_above = winding_change (from, to, line - PROBE_OFFSET),
            .change_below = winding_change (from, to, line + PROBE_OFFSET),
          };
          double share;

          if (crossing.change_above == 0 && crossing.change_below == 0)
            continue;
          share = (line - from.y) / (to.y - from.y);
          crossing.position = uq_vector_mix (from, to, CLAMP (share, 0, 1)).x;
          g_array_append_val (crossings, crossing);
        }
    }
}

static int
compare_crossings (gconstpointer a, gconstpointer b)
{
  const Crossing *first = a;
  const Crossing *second = b;

  if (first->line != second->line)
    return first->line - second->line;
  if (first->position < second->position)
    return -1;
  return first->position > second->position ? 1 : 0;
}

static void
add_stretch (const Ruling *ruling, int line, double from, double to)
{
  double pixels = ruling->pen.width * ruling->scene->cell_size;
  /* A line an odd number of pixels wide is sharp only if it runs through the middle of pixels. */
  gboolean is_odd = pixels < ONE_PIXEL_LIMIT || lround (pixels) % 2 == 1;
  double across = line + (is_odd ? 0.5 / ruling->scene->cell_size : 0);

  if (to - from > EPSILON)
    uq_path_add_line (ruling->path, oriented (ruling, (UqVector){ from, across }),
                      oriented (ruling, (UqVector){ to, across }));
}

/* Dashes start afresh with each figure. So a dashed run is split at the first whole period from the
 * map's origin, and what is left of the dash before that becomes a figure of its own. */
static void
add_run (const Ruling *ruling, int line, double from, double to)
{
  double period = ruling->pen.dash + ruling->pen.gap;
  double start = from;

  if (period > 0)
    {
      start = ceil (from / period - EPSILON) * period;
      add_stretch (ruling, line, from, MIN (start - ruling->pen.gap, to));
    }
  add_stretch (ruling, line, start, to);
}

static void
add_lines (const Ruling *ruling, const UqPath *floor, const UqPath *outdoors)
{
  UqRect region = ruling->scene->region;
  UqVector low = oriented (ruling, (UqVector){ region.x, region.y });
  UqVector high =
      oriented (ruling, (UqVector){ region.x + region.width, region.y + region.height });
  g_autoptr (GArray) crossings = g_array_new (FALSE, FALSE, sizeof (Crossing));
  int winding_above = 0;
  int winding_below = 0;
  double start = 0;

  find_crossings (ruling, floor, (int) low.y, (int) high.y, crossings);
  find_crossings (ruling, outdoors, (int) low.y, (int) high.y, crossings);
  g_array_sort (crossings, compare_crossings);
  UQ_FOR_EACH_IN (Crossing, crossing, crossings)
    {
      if (winding_above != 0 && winding_below != 0)
        add_run (ruling, crossing->line, MAX (start, low.x - 1),
                 MIN (crossing->position, high.x + 1));
      start = crossing->position;
      winding_above += crossing->change_above;
      winding_below += crossing->change_below;
    }
}

static UqPen
grid_pen (const UqResolvedStyle *style)
{
  UqPen pen = { .color = style->grid_color, .width = style->grid_width, .cap = UQ_CAP_BUTT };

  if (style->grid == UQ_GRID_DOTTED)
    {
      pen.dash = MAX (style->grid_width, SHORTEST_DOT);
      pen.gap = MAX (DOT_PERIOD - pen.dash, pen.dash);
    }
  else if (style->grid == UQ_GRID_DASHED)
    {
      pen.dash = style->grid_width < FINE_LINE_WIDTH ? FINE_DASH : DASH;
      pen.gap = pen.dash;
    }
  return pen;
}

void
uq_scene_add_grid (UqScene *self)
{
  const UqResolvedStyle *style = self->style;
  g_autoptr (UqPath) path = NULL;
  g_autoptr (UqPath) floor = NULL;
  g_autoptr (UqPath) outdoors = NULL;
  UqPen pen = grid_pen (style);

  if (style->grid == UQ_GRID_NONE || self->cell_size < UQ_SHOWS_GRID)
    return;
  /* On a painting, the grid is a faint line that lets the ground show through. */
  if (style->textures)
    pen.color.alpha = PAINTED_OPACITY;
  if (style->has_hexes)
    {
      uq_scene_add_hexes (self, pen);
      return;
    }
  path = uq_path_new ();
  floor = uq_path_flatten (self->walls.floor, UQ_FLAT_ENOUGH);
  outdoors =
      uq_contour_square (uq_rect_intersect (uq_rect_grow (self->region, 2), self->level->bounds),
                         uq_cell_is_land, self->level);
  add_lines (&(Ruling){ .scene = self, .vertical = FALSE, .pen = pen, .path = path }, floor,
             outdoors);
  add_lines (&(Ruling){ .scene = self, .vertical = TRUE, .pen = pen, .path = path }, floor,
             outdoors);
  uq_scene_stroke (self, UQ_LAYER_GRID, path, pen);
}
