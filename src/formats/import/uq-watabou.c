/* Imports the JSON of Watabou's One Page Dungeon. Its doors fill a cell, so each is put on the back
 * edge of that cell. */

#include "base/uq-limits.h"
#include "formats/import/uq-infer.h"
#include "formats/uq-format.h"
#include "model/analysis/uq-survey.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/walls/uq-shape.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  MIN_ROOM_SIDE = 2, /* in cells; anything narrower is a corridor */
  NOTE_LABEL_SIZE = UQ_UNITS / 2
};

/* The values of a door's "type". */
typedef enum
{
  OPENING,
  DOOR,
  ARCHWAY,
  ENTRANCE_STAIRS,
  PORTCULLIS,
  LOCKED_DOOR,
  SECRET_DOOR,
  BARRED_DOOR,
  EXIT_STAIRS,
  STEPS,
  N_TYPES
} DoorType;

static const struct
{
  gboolean is_door;
  UqDoorKind kind;
  UqDoorFlags flags;
  const char *symbol;
} types[N_TYPES] = {
  [DOOR] = { .is_door = TRUE, .kind = UQ_DOOR_SINGLE },
  [ARCHWAY] = { .is_door = TRUE, .kind = UQ_DOOR_ARCHWAY },
  [ENTRANCE_STAIRS] = { .symbol = "stairs" },
  [PORTCULLIS] = { .is_door = TRUE, .kind = UQ_DOOR_PORTCULLIS },
  [LOCKED_DOOR] = { .is_door = TRUE, .kind = UQ_DOOR_SINGLE, .flags = UQ_DOOR_LOCKED },
  [SECRET_DOOR] = { .is_door = TRUE, .kind = UQ_DOOR_SINGLE, .flags = UQ_DOOR_SECRET },
  [BARRED_DOOR] = { .is_door = TRUE, .kind = UQ_DOOR_BARRED },
  [EXIT_STAIRS] = { .symbol = "stairs-down" },
  [STEPS] = { .symbol = "stairs-short" },
};

static gboolean
recognize (const UqInput *input)
{
  return json_object_get (input->json, "rects") != NULL;
}

static UqRect
read_rect (const UqJson *place)
{
  UqPoint corner = uq_json_cell (place);
  int width = uq_json_required_int (place, "w", 1, UQ_MAX_LEVEL_SIDE);
  int height = uq_json_required_int (place, "h", 1, UQ_MAX_LEVEL_SIDE);

  return (UqRect){ corner.x, corner.y, width, height };
}

static UqVector
read_point (const UqJson *place)
{
  UqVector point;

  uq_json_require (place, "x");
  uq_json_require (place, "y");
  point.x = uq_json_real (place, "x", -UQ_MAX_COORDINATE, UQ_MAX_COORDINATE, 0);
  point.y = uq_json_real (place, "y", -UQ_MAX_COORDINATE, UQ_MAX_COORDINATE, 0);
  return point;
}

static UqRect
measure_rects (const UqJson *root)
{
  UqJson rects = uq_json_member (root, "rects");
  UqRect bounds = { 0 };
  gint64 cells = 0;

  if (uq_json_length (&rects) == 0)
    uq_json_fail (&rects, _ ("The dungeon has no rooms"));
  for (gsize i = 0; i < uq_json_length (&rects); i++)
    {
      UqJson place = uq_json_element (&rects, i);
      UqRect rect = read_rect (&place);

      bounds = uq_rect_union (bounds, rect);
      cells += uq_rect_area (rect);
      if (!uq_level_bounds_are_valid (bounds)
          || cells > (gint64) UQ_MAX_LEVEL_SIDE * UQ_MAX_LEVEL_SIDE)
        uq_json_fail (&place, _ ("A level is at most %d squares a side"), UQ_MAX_LEVEL_SIDE);
    }
  return bounds;
}

static void
read_area (const UqJson *place, gpointer level)
{
  UqRect rect = read_rect (place);
  gboolean is_room = MIN (rect.width, rect.height) >= MIN_ROOM_SIDE;
  UqArea area = { .kind = is_room ? UQ_AREA_ROOM : UQ_AREA_CORRIDOR };

  /* A door's cell can be listed twice. */
  if (uq_rect_area (rect) == 1 && !uq_level_is_solid (level, uq_rect_center (rect)))
    return;
  area.role = uq_json_boolean (place, "ending") && is_room ? UQ_ROLE_BOSS : UQ_ROLE_ROOM;
  if (uq_json_boolean (place, "rotunda"))
    {
      area.outline = UQ_OUTLINE_ROUND;
      area.frame = rect;
    }
  area.id = uq_level_put_area (level, &area);
  UQ_FOR_EACH_CELL (cell, rect)
    if (uq_shape_covers ((UqShape){ area.outline, rect }, cell))
      uq_level_set_cell (level, cell, UQ_TERRAIN_FLOOR, area.id);
}

/* Returns the side of the door's cell that its "dir" points to. */
static UqSide
read_passage (const UqJson *place)
{
  UqPoint cell = uq_json_cell (place);
  UqJson direction = uq_json_member (place, "dir");
  UqPoint step;

  step.x = uq_json_int (&direction, "x", -1, 1, 0);
  step.y = uq_json_int (&direction, "y", -1, 1, 0);
  if (ABS (step.x) + ABS (step.y) != 1)
    uq_json_fail (&direction, _ ("Expected one step north, east, south or west"));
  return (UqSide){ cell, uq_point_heading ((UqPoint){ 0, 0 }, step) };
}

static void
read_door (const UqJson *place, gpointer level)
{
  UqSide front = read_passage (place);
  UqSide back = { front.cell, uq_direction_opposite (front.direction) };
  int number = uq_json_int (place, "type", G_MININT, G_MAXINT, DOOR);
  DoorType type = number >= 0 && number < N_TYPES ? number : DOOR;

  if (uq_level_is_solid (level, front.cell))
    uq_json_fail (place, _ ("The door at %d, %d is not on the floor"), front.cell.x, front.cell.y);
  if (!uq_json_ok (place))
    return;
  if (types[type].is_door)
    {
      UqEdge door = uq_door_new (back, types[type].kind);

      door.flags = types[type].flags;
      uq_level_set_edge (level, back, door);
    }
  else if (types[type].symbol != NULL)
    {
      UqSymbol stairs = uq_symbol_in_cell (types[type].symbol, front.cell, front.direction);

      uq_level_put_symbol (level, &stairs);
    }
  /* Two door cells that happen to lie side by side are not meant to connect. */
  for (int turn = -1; turn <= 1; turn += 2)
    {
      UqSide flank = { front.cell, uq_direction_turn (front.direction, turn) };

      if (uq_level_edge (level, flank).type == UQ_EDGE_NONE)
        uq_level_set_edge (level, flank, UQ_WALL_EDGE);
    }
}

static void
read_column (const UqJson *place, gpointer level)
{
  UqVector point = read_point (place);

  uq_level_put_symbol (level, &(UqSymbol){ .name = uq_symbol_name_for (UQ_SYMBOL_COLUMN),
                                           .position = uq_vector_position (point),
                                           .size = UQ_UNITS });
}

/* Much of the water lies in the walls, where it is no part of the map. */
static void
read_water (const UqJson *place, gpointer level)
{
  UqPoint cell = uq_json_cell (place);

  if (!uq_level_is_solid (level, cell))
    uq_level_set_cell (level, cell, UQ_TERRAIN_WATER, uq_level_area_id (level, cell));
}

/* A note's reference becomes its area's number. One that lies in no area is kept as a label. */
static void
read_note (const UqJson *place, gpointer level)
{
  UqJson position = uq_json_member (place, "pos");
  UqJson reference = uq_json_member (place, "ref");
  UqVector point = read_point (&position);
  const char *text = uq_json_string (place, "text", "");
  const UqArea *found = uq_level_area_at (level, uq_vector_cell (point));
  g_autofree char *notes = NULL;
  gint64 number = json_integer_value (reference.value);
  UqArea area;

  if (found == NULL)
    {
      uq_level_put_label (level, &(UqLabel){ .position = uq_vector_position (point),
                                             .size = NOTE_LABEL_SIZE,
                                             .audience = UQ_AUDIENCE_GM,
                                             .text = text });
      return;
    }
  if (json_is_string (reference.value))
    number = g_ascii_strtoll (json_string_value (reference.value), NULL, 10);
  area = *found;
  notes = area.notes != NULL ? g_strjoin ("\n", area.notes, text, NULL) : g_strdup (text);
  area.notes = notes;
  if (area.number == 0 && number > 0 && number <= UQ_MAX_NUMBER)
    area.number = (int) number;
  uq_level_put_area (level, &area);
}

static UqMap *
read_dungeon (const UqInput *input, GError **error)
{
  g_autoptr (UqMap) map = uq_map_new ();
  GError *failure = NULL;
  UqJson root = uq_json_root (input->json, &failure);
  UqRect bounds = measure_rects (&root);

  uq_set_text (&map->title, uq_json_string (&root, "title", ""));
  uq_set_text (&map->story, uq_json_string (&root, "story", ""));
  if (failure == NULL)
    {
      UqLevel *level = uq_map_add_level (map, bounds);

      uq_json_read_each (&root, "rects", read_area, level);
      uq_survey_prune_areas (level);
      uq_json_read_each (&root, "doors", read_door, level);
      uq_json_read_each (&root, "columns", read_column, level);
      uq_json_read_each (&root, "water", read_water, level);
      uq_json_read_each (&root, "notes", read_note, level);
      uq_infer_entrance_and_numbers (level, NULL);
    }
  if (failure == NULL)
    return g_steal_pointer (&map);
  g_propagate_error (error, failure);
  return NULL;
}

const UqFormat uq_format_watabou = {
  .id = "watabou",
  .label = N_ ("Watabou One Page Dungeon"),
  .suffix = ".json",
  .recognize = recognize,
  .read = read_dungeon,
};
