#include "render/uq-title-layout.h"

#include "render/uq-floor-sums.h"

/* Where nothing else fits, things go in a strip along the frame that the hatching leaves clear. */
#define STRIP_HEIGHT 0.6       /* cells */
#define SCALE_STRIP_WIDTH 6.0  /* cells */
#define WIDEST_SCALE_STRIP 0.8 /* of the frame's width */

enum
{
  /* Few places are tried along each axis, since this is done after every edit. */
  MOST_PLACES_A_SIDE = 100,
  /* What a row counts for, against a column, in a place's distance from a corner. */
  ROW_COST = 2,
  OTHER_EDGE_PENALTY = 3 /* rows */
};

/* The title's size, in cells. */
enum
{
  SMALLEST_TITLE = 6,
  LEAST_FIRST_TITLE = 12,
  MOST_FIRST_TITLE = 400,
  FIRST_TITLE_PERCENT = 40, /* of the frame's longer side */
  NEXT_TITLE_PERCENT = 90,  /* of the size tried before */
  LEAST_TITLE_HEIGHT = 2,
  LEAST_HEIGHT_WITH_STORY = 5
};

/* The compass and the scale bar are sized in a unit that grows with the frame. */
enum
{
  UNITS_PER_FRAME = 16,
  SMALLEST_UNIT = 2, /* cells */
  LARGEST_UNIT = 40,
  SCALE_BAR_ASPECT = 4 /* cells of length for each extra row of height */
};

typedef enum
{
  EDGE_TOP,
  EDGE_BOTTOM
} FrameEdge;

/* What is in the way within the frame. */
typedef struct
{
  UqFloorSums floor;
  const UqStore *labels;
  UqRect title, compass;
} Space;

static gboolean
has_label (const Space *space, UqRect rect)
{
  g_autoptr (GPtrArray) labels = uq_store_find_reaching (space->labels, rect);

  return labels->len > 0;
}

/* The floor must be at least a cell away, to leave room for the hatching. */
static gboolean
is_empty (const Space *space, UqRect rect)
{
  return !uq_rect_overlaps (rect, space->title) && !uq_rect_overlaps (rect, space->compass)
         && !uq_floor_sums_has_floor (&space->floor, uq_rect_grow (rect, 1))
         && !has_label (space, rect);
}

/* How far @corner is from the nearest corner of @corners, with those on @preferred favoured. */
static int
place_cost (UqRect corners, UqPoint corner, FrameEdge preferred)
{
  int left = corner.x - corners.x;
  int right = corners.width - 1 - left;
  int above = corner.y - corners.y;
  int below = corners.height - 1 - above;
  int to_preferred = preferred == EDGE_BOTTOM ? below : above;
  int to_other = preferred == EDGE_BOTTOM ? above : below;

  return MIN (left, right) + ROW_COST * MIN (to_preferred, to_other + OTHER_EDGE_PENALTY);
}

/* Returns the empty place of this size that is nearest to a corner of the frame, or an empty
 * rectangle if there is none. */
static UqRect
find_place (const Space *space, int width, int height, FrameEdge preferred)
{
  UqRect frame = space->floor.cells;
  /* Where the place's top left corner can be. */
  UqRect corners = { frame.x, frame.y, frame.width - width + 1, frame.height - height + 1 };
  UqRect tried = { 0, 0, MIN (corners.width, MOST_PLACES_A_SIDE),
                   MIN (corners.height, MOST_PLACES_A_SIDE) };
  UqRect best = { 0 };
  int least_cost = G_MAXINT;

  UQ_FOR_EACH_CELL (step, tried)
    {
      UqPoint corner = { corners.x + step.x * (corners.width - 1) / MAX (tried.width - 1, 1),
                         corners.y + step.y * (corners.height - 1) / MAX (tried.height - 1, 1) };
      UqRect place = { corner.x, corner.y, width, height };
      int cost = place_cost (corners, corner, preferred);

      if (cost < least_cost && is_empty (space, place))
        {
          least_cost = cost;
          best = place;
        }
    }
  return best;
}

/* Returns @place as a box, or @fallback if no place was found. */
static UqBox
box_or (UqRect place, UqBox fallback)
{
  if (uq_rect_is_empty (place))
    return fallback;
  return (UqBox){ place.x, place.y, place.width, place.height };
}

/* A part of the strip along @edge. @from and @to are shares of the frame's width. */
static UqBox
strip_of (UqRect frame, double from, double to, FrameEdge edge)
{
  double y = edge == EDGE_BOTTOM ? frame.y + frame.height - STRIP_HEIGHT : frame.y;

  return (UqBox){ frame.x + from * frame.width, y, (to - from) * frame.width, STRIP_HEIGHT };
}

/* Tries every shape at each size, from the largest size down. */
static UqRect
find_title_place (const Space *space, gboolean has_story)
{
  /* The width and height with a story, as percentages of the size. */
  static const UqPoint shapes[] = { { 100, 50 }, { 80, 70 }, { 140, 40 }, { 60, 110 } };
  int longer_side = MAX (space->floor.cells.width, space->floor.cells.height);
  int size = CLAMP (longer_side * FIRST_TITLE_PERCENT / 100, LEAST_FIRST_TITLE, MOST_FIRST_TITLE);

  while (size >= SMALLEST_TITLE)
    {
      int least_height =
          has_story && size > SMALLEST_TITLE ? LEAST_HEIGHT_WITH_STORY : LEAST_TITLE_HEIGHT;

      for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
        {
          int width = size * shapes[i].x / 100;
          int height = size * shapes[i].y / 100;
          UqRect place;

          if (!has_story)
            height /= 2;
          place = find_place (space, width, MAX (height, least_height), EDGE_TOP);
          if (!uq_rect_is_empty (place))
            return place;
        }
      size = MIN (size * NEXT_TITLE_PERCENT / 100, size - 1);
    }
  return (UqRect){ 0 };
}

/* Halves the bar until it fits. Its place has a spare cell at each end. */
static UqRect
find_scale_bar_place (const Space *space, int unit)
{
  for (int cells = 2 * unit; cells >= 2; cells /= 2)
    {
      UqRect place = find_place (space, cells + 2, cells / SCALE_BAR_ASPECT + 1, EDGE_BOTTOM);

      if (!uq_rect_is_empty (place))
        return place;
    }
  return (UqRect){ 0 };
}

UqTitleLayout
uq_title_layout_new (const UqMap *map, const UqLevel *level, const UqResolvedStyle *style,
                     UqRect frame)
{
  UqTitleLayout layout = { 0 };
  int unit = CLAMP (MAX (frame.width, frame.height) / UNITS_PER_FRAME, SMALLEST_UNIT, LARGEST_UNIT);
  Space space;

  if (!style->title && !style->scale_bar && !style->compass)
    return layout;
  space = (Space){ .floor = uq_floor_sums_new (level, frame), .labels = &level->labels };
  if (style->title && *map->title != '\0')
    {
      space.title = find_title_place (&space, *map->story != '\0');
      layout.title = box_or (space.title, strip_of (frame, 0, 1, EDGE_TOP));
    }
  if (style->compass)
    {
      UqBox last_cell = strip_of (frame, 1 - 1.0 / frame.width, 1, EDGE_BOTTOM);

      space.compass = find_place (&space, unit + 1, unit + 1, EDGE_BOTTOM);
      layout.compass = box_or (space.compass, last_cell);
    }
  if (style->scale_bar)
    {
      double share = MIN (SCALE_STRIP_WIDTH / frame.width, WIDEST_SCALE_STRIP);
      UqRect place = find_scale_bar_place (&space, unit);

      layout.scale = box_or (place, strip_of (frame, 0, share, EDGE_BOTTOM));
    }
  uq_floor_sums_clear (&space.floor);
  return layout;
}

static gboolean
box_equal (UqBox a, UqBox b)
{
  return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

gboolean
uq_title_layout_equal (const UqTitleLayout *a, const UqTitleLayout *b)
{
  return box_equal (a->title, b->title) && box_equal (a->scale, b->scale)
         && box_equal (a->compass, b->compass);
}
