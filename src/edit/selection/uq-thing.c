#include "edit/selection/uq-thing.h"

#include "edit/figures/uq-draw-figure.h"
#include "edit/figures/uq-fit-portal.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-door.h"

#include "base/geometry/uq-offset.h"
#include "model/walls/uq-ground.h"

#include <math.h>

/* How near to a door's edge counts as on the door, in cells. */
#define DOOR_REACH 0.3
/* Half the thickness of the box that is drawn round an edge, in cells. */
#define SIDE_BOX_HALF_THICKNESS 0.2

/* Estimates for the text of a label, as fractions of its font size. */
#define LETTER_HALF_WIDTH 0.24
#define LINE_HALF_HEIGHT 0.6

/* A shorter label is measured as if it had this many letters, so that it can still be clicked. */
enum
{
  MIN_LABEL_LETTERS = 2
};

UqThing
uq_thing_of_door (UqSide side)
{
  return (UqThing){ UQ_THING_DOOR, .door = uq_side_normalize (side) };
}

UqThingKind
uq_thing_kind_of_records (UqKindId kind)
{
  static const UqThingKind things[UQ_N_KINDS] = {
    [UQ_KIND_SYMBOL] = UQ_THING_SYMBOL,   [UQ_KIND_LABEL] = UQ_THING_LABEL,
    [UQ_KIND_FIGURE] = UQ_THING_FIGURE,   [UQ_KIND_PORTAL] = UQ_THING_PORTAL,
    [UQ_KIND_PICTURE] = UQ_THING_PICTURE,
  };

  return things[kind];
}

UqId
uq_symbol_at (const UqLevel *level, UqVector position)
{
  UqId found = 0;

  UQ_FOR_EACH_SYMBOL (symbol, level)
    {
      UqVector offset = uq_vector_sub (position, uq_position_vector (symbol->position));
      UqVector half = uq_symbol_half_size (symbol);

      if (symbol->stretch.x != 0)
        offset = uq_vector_rotate (offset, -symbol->rotation);
      if (fabs (offset.x) < half.x && fabs (offset.y) < half.y)
        found = symbol->id;
    }
  return found;
}

/* Estimates half the width and half the height of the label's text, in cells, without a font. */
static UqVector
measure_label (const UqLabel *label)
{
  g_auto (GStrv) lines = g_strsplit (label->text != NULL ? label->text : " ", "\n", -1);
  double size = (double) label->size / UQ_UNITS;
  glong letters = MIN_LABEL_LETTERS;

  for (char **line = lines; *line != NULL; line++)
    letters = MAX (letters, g_utf8_strlen (*line, -1));
  return (UqVector){ LETTER_HALF_WIDTH * size * (double) letters,
                     LINE_HALF_HEIGHT * size * g_strv_length (lines) };
}

UqId
uq_label_at (const UqLevel *level, UqVector position)
{
  UqId found = 0;

  UQ_FOR_EACH_LABEL (label, level)
    {
      UqVector offset = uq_vector_rotate (
          uq_vector_sub (position, uq_position_vector (label->position)), -label->rotation);
      UqVector half = measure_label (label);

      if (fabs (offset.x) < half.x && fabs (offset.y) < half.y)
        found = label->id;
    }
  return found;
}

UqId
uq_picture_at (const UqLevel *level, UqVector position, gboolean tokens_only)
{
  UqId found = 0;

  UQ_FOR_EACH_PICTURE (picture, level)
    {
      g_autoptr (UqPolyline) outline = uq_picture_outline (picture);

      if ((!tokens_only || picture->role == UQ_PICTURE_TOKEN)
          && uq_polyline_contains (outline, position))
        found = picture->id;
    }
  return found;
}

static UqThing
make_thing (UqThingKind kind, UqId id)
{
  return (UqThing){ id != 0 ? kind : UQ_THING_NONE, id };
}

static UqThing
find_door (const UqLevel *level, UqVector position)
{
  UqSide side = uq_side_nearest (position);
  UqVector offset = uq_vector_sub (position, uq_side_middle (side));

  if (uq_level_edge (level, side).type == UQ_EDGE_DOOR
      && fabs (uq_direction_is_vertical (side.direction) ? offset.y : offset.x) < DOOR_REACH)
    return uq_thing_of_door (uq_door_at (level, side).side);
  return make_thing (UQ_THING_PORTAL, uq_portal_at (level, position));
}

/* A pin stands for its spot, and an underpass for its corridor. */
static UqThing
thing_of_figure (const UqLevel *level, const UqFigure *figure)
{
  if (figure == NULL)
    return make_thing (UQ_THING_NONE, 0);
  if ((figure->kind == UQ_FIGURE_PIN || figure->kind == UQ_FIGURE_UNDERPASS)
      && uq_level_area (level, figure->area) != NULL)
    return make_thing (UQ_THING_AREA, figure->area);
  return make_thing (UQ_THING_FIGURE, figure->id);
}

static UqId
find_area (const UqLevel *level, UqVector position)
{
  UqGroundSpot spot =
      level->figures.count > 0 ? uq_ground_probe (level, position) : (UqGroundSpot){ 0 };

  return spot.figure != NULL ? spot.area : uq_level_area_id (level, uq_vector_cell (position));
}

UqThing
uq_thing_at (const UqLevel *level, UqVector position)
{
  const UqFigure *figure = uq_figure_at (level, position);
  gboolean is_mark = figure != NULL && figure->kind >= UQ_FIGURE_PEN;
  const UqThing candidates[] = {
    make_thing (UQ_THING_LABEL, uq_label_at (level, position)),
    thing_of_figure (level, is_mark ? figure : NULL),
    find_door (level, position),
    make_thing (UQ_THING_PICTURE, uq_picture_at (level, position, TRUE)),
    make_thing (UQ_THING_SYMBOL, uq_symbol_at (level, position)),
    thing_of_figure (level, figure),
    make_thing (UQ_THING_AREA, find_area (level, position)),
    make_thing (UQ_THING_PICTURE, uq_picture_at (level, position, FALSE)),
  };

  for (guint i = 0; i < G_N_ELEMENTS (candidates); i++)
    if (candidates[i].kind != UQ_THING_NONE)
      return candidates[i];
  return make_thing (UQ_THING_NONE, 0);
}

gboolean
uq_thing_equal (UqThing a, UqThing b)
{
  return a.kind == b.kind && a.id == b.id && uq_side_equal (a.door, b.door)
         && uq_rect_equal (a.region, b.region);
}

gboolean
uq_thing_exists (UqThing thing, const UqLevel *level)
{
  if (thing.kind == UQ_THING_DOOR)
    return uq_level_edge (level, thing.door).type == UQ_EDGE_DOOR;
  UQ_FOR_EACH_KIND (kind)
    if (thing.kind != UQ_THING_NONE && thing.kind == uq_thing_kind_of_records (kind))
      return uq_store_get (&level->records[kind], thing.id) != NULL;
  if (thing.kind == UQ_THING_AREA)
    return uq_level_area (level, thing.id) != NULL;
  return thing.kind == UQ_THING_REGION;
}

static void
add_turned_box (UqPath *path, UqVector middle, UqVector half, int degrees)
{
  UqVector corners[] = {
    { -half.x, -half.y }, { half.x, -half.y }, { half.x, half.y }, { -half.x, half.y }
  };

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    corners[i] = uq_vector_add (middle, uq_vector_rotate (corners[i], degrees));
  uq_path_add_polygon (path, corners, G_N_ELEMENTS (corners));
}

void
uq_path_add_door (UqPath *path, UqDoor door)
{
  UqVector start = uq_point_vector (uq_door_start (door));
  UqVector end = uq_point_vector (uq_door_end (door));
  UqVector half = { SIDE_BOX_HALF_THICKNESS, door.width / 2.0 };

  if (uq_direction_is_vertical (door.side.direction))
    half = (UqVector){ door.width / 2.0, SIDE_BOX_HALF_THICKNESS };
  add_turned_box (path, uq_vector_mix (start, end, 0.5), half, 0);
}

void
uq_path_add_side (UqPath *path, UqSide side)
{
  uq_path_add_door (path, (UqDoor){ .side = uq_side_normalize (side), .width = 1 });
}

void
uq_path_add_portal (UqPath *path, const UqPortal *portal)
{
  UqVector half = { uq_portal_width (portal) / 2, SIDE_BOX_HALF_THICKNESS };

  add_turned_box (path, uq_position_vector (portal->position), half,
                  (int) lround (uq_vector_degrees (uq_portal_along (portal))));
}

static void
add_figure (UqPath *path, const UqFigure *figure)
{
  g_autoptr (UqPolyline) outline = uq_figure_outline (figure);
  g_autoptr (UqPolyline) band = NULL;

  if (uq_figure_kind_is_line (figure->kind))
    band = uq_offset_band (outline, SIDE_BOX_HALF_THICKNESS, SIDE_BOX_HALF_THICKNESS / 2);
  uq_path_add_polyline (path, band != NULL ? band : outline);
}

static void
add_picture (UqPath *path, const UqPicture *picture)
{
  g_autoptr (UqPolyline) outline = uq_picture_outline (picture);

  uq_path_add_polyline (path, outline);
}

void
uq_path_add_thing (UqPath *path, UqThing thing, const UqLevel *level)
{
  const UqSymbol *symbol = thing.kind == UQ_THING_SYMBOL ? uq_level_symbol (level, thing.id) : NULL;
  const UqLabel *label = thing.kind == UQ_THING_LABEL ? uq_level_label (level, thing.id) : NULL;

  if (thing.kind == UQ_THING_DOOR)
    uq_path_add_door (path, uq_door_at (level, thing.door));
  else if (thing.kind == UQ_THING_REGION)
    uq_path_add_rect (path, thing.region);
  else if (!uq_thing_exists (thing, level))
    return;
  else if (thing.kind == UQ_THING_FIGURE)
    add_figure (path, uq_level_figure (level, thing.id));
  else if (thing.kind == UQ_THING_PORTAL)
    uq_path_add_portal (path, uq_level_portal (level, thing.id));
  else if (thing.kind == UQ_THING_PICTURE)
    add_picture (path, uq_level_picture (level, thing.id));
  else if (symbol != NULL)
    add_turned_box (path, uq_position_vector (symbol->position), uq_symbol_half_size (symbol),
                    symbol->rotation);
  else if (label != NULL)
    add_turned_box (path, uq_position_vector (label->position), measure_label (label),
                    label->rotation);
}
