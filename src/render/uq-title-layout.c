#include "render/uq-title-layout.h"

#include "render/uq-floor-sums.h"

enum
{
  MOST_PLACES_A_SIDE = 100 /* that are tried, since this is done after every edit */
};

typedef struct
{
  UqFloorSums floor;
  UqRect taken[2];
} Space;

/* With a cell to spare on each side, for the hatching. */
static gboolean
is_empty (const Space *space, UqRect rect)
{
  return !uq_rect_overlaps (rect, space->taken[0]) && !uq_rect_overlaps (rect, space->taken[1])
         && !uq_floor_sums_has_floor (&space->floor, uq_rect_grow (rect, 1));
}

/* The empty place of this size that is nearest to a top or bottom corner of the frame. */
static UqRect
find_place (const Space *space, int width, int height, gboolean low)
{
  UqRect frame = space->floor.cells;
  UqRect corners = { frame.x, frame.y, frame.width - width + 1, frame.height - height + 1 };
  UqRect tried = { 0, 0, MIN (corners.width, MOST_PLACES_A_SIDE),
                   MIN (corners.height, MOST_PLACES_A_SIDE) };
  UqRect best = { 0 };
  int least = G_MAXINT;

  UQ_FOR_EACH_CELL (step, tried)
    {
      UqPoint corner = { corners.x + step.x * (corners.width - 1) / MAX (tried.width - 1, 1),
                         corners.y + step.y * (corners.height - 1) / MAX (tried.height - 1, 1) };
      int above = corner.y - corners.y;
      int below = corners.height - 1 - above;
      int cost = MIN (corner.x - corners.x, corners.x + corners.width - 1 - corner.x)
                 + 2 * MIN (low ? below : above, (low ? above : below) + 3);

      if (cost < least && is_empty (space, (UqRect){ corner.x, corner.y, width, height }))
        {
          least = cost;
          best = (UqRect){ corner.x, corner.y, width, height };
        }
    }
  return best;
}

static UqBox
box_of (UqRect rect)
{
  return (UqBox){ rect.x, rect.y, rect.width, rect.height };
}

/* The outer part of the margin, which the hatching leaves clear. */
static UqBox
strip_of (UqRect frame, double from, double to, gboolean low)
{
  return (UqBox){ frame.x + from * frame.width, low ? frame.y + frame.height - 0.6 : frame.y,
                  (to - from) * frame.width, 0.6 };
}

static UqRect
find_title_place (const Space *space, gboolean has_story)
{
  /* Each shape is tried from its largest size down; width and height are in tenths. */
  static const UqPoint shapes[] = { { 10, 5 }, { 8, 7 }, { 14, 4 }, { 6, 11 } };
  int largest = CLAMP (MAX (space->floor.cells.width, space->floor.cells.height) * 2 / 5, 12, 400);

  for (int size = largest; size >= 6; size = MIN (size * 9 / 10, size - 1))
    for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
      {
        UqRect place = find_place (
            space, size * shapes[i].x / 10,
            MAX (size * shapes[i].y / (has_story ? 10 : 20), has_story && size > 6 ? 5 : 2), FALSE);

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
  int unit = CLAMP (MAX (frame.width, frame.height) / 16, 2, 40);
  Space space;
  UqRect place;

  if (!style->title && !style->scale_bar && !style->compass)
    return layout;
  space = (Space){ uq_floor_sums_new (level, frame) };
  if (style->title && *map->title != '\0')
    {
      place = space.taken[0] = find_title_place (&space, *map->story != '\0');
      layout.title = uq_rect_is_empty (place) ? strip_of (frame, 0, 1, FALSE) : box_of (place);
    }
  if (style->compass)
    {
      place = space.taken[1] = find_place (&space, unit + 1, unit + 1, TRUE);
      layout.compass = uq_rect_is_empty (place) ? strip_of (frame, 1 - 1.0 / frame.width, 1, TRUE)
                                                : box_of (place);
    }
  if (style->scale_bar)
    {
      place = (UqRect){ 0 };
      for (int cells = 2 * unit; cells >= 2 && uq_rect_is_empty (place); cells /= 2)
        place = find_place (&space, cells + 2, cells / 4 + 1, TRUE);
      layout.scale = uq_rect_is_empty (place)
                         ? strip_of (frame, 0, MIN (6.0 / frame.width, 0.8), TRUE)
                         : box_of (place);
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
