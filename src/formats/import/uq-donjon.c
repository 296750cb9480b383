/* Imports donjon's JSON. Its grid of cells holds bit flags that say what is where, and its lists
 * add the descriptions and the shapes of rooms. */

#include "base/uq-limits.h"
#include "formats/import/uq-donjon-contents.h"
#include "formats/import/uq-infer.h"
#include "formats/uq-format.h"
#include "model/adventure/uq-door-notes.h"
#include "model/analysis/uq-survey.h"

#include <glib/gi18n.h>
#include <math.h>

typedef enum
{
  BIT_ROOM,
  BIT_CORRIDOR,
  BIT_ROOM_ID,
  BIT_ARCH,
  BIT_DOOR,
  BIT_LOCKED,
  BIT_TRAPPED,
  BIT_SECRET,
  BIT_PORTCULLIS,
  BIT_DOWN,
  BIT_UP,
  N_BITS
} Bit;

/* Indexed by Bit. A file lists its own masks under "cell_bit", by these names. */
static const struct
{
  const char *name;
  guint32 default_mask;
} bits[N_BITS] = {
  { "room", 0x2 },
  { "corridor", 0x4 },
  { "room_id", 0xffc0 },
  { "arch", 0x10000 },
  { "door", 0x20000 },
  { "locked", 0x40000 },
  { "trapped", 0x80000 },
  { "secret", 0x100000 },
  { "portcullis", 0x200000 },
  { "stair_down", 0x400000 },
  { "stair_up", 0x800000 },
};

enum
{
  MAX_ROOM_ID = 0xffff,
  MAX_POLYGON_SIDES = 100,
  RECTANGLE_SIDES = 4,
  OCTAGON_SIDES = 8,
  FEATURE_LABEL_SIZE = UQ_UNITS * 3 / 4
};

/* It becomes a door's note once the rooms have their numbers. */
typedef struct
{
  UqSide side;
  char *text;
} DoorTrap;

typedef struct
{
  UqLevel *level;
  guint32 masks[N_BITS];
  guint32 *cells;
  int bleed; /* the margin, which the lists' rows and columns leave out */
  GString *story;
  GArray *door_traps;     /* of DoorTrap */
  int approximated_rooms; /* polygons that are drawn as octagons, but are not */
} Dungeon;

static gboolean
recognize (const UqInput *input)
{
  return json_object_get (input->json, "cell_bit") != NULL
         && json_object_get (input->json, "cells") != NULL;
}

/* Reads a whole number, which donjon sometimes writes as a string. */
static gint64
read_number (const UqJson *parent, const char *key, gint64 min, gint64 max, gint64 fallback)
{
  UqJson place = uq_json_member (parent, key);
  double number = json_number_value (place.value);
  gint64 quoted = 0;

  if (place.value == NULL
      || (json_is_string (place.value) && json_string_length (place.value) == 0))
    return fallback;
  if (json_is_string (place.value)
      && g_ascii_string_to_signed (json_string_value (place.value), 10, min, max, &quoted, NULL))
    return quoted;
  if (json_is_number (place.value) && number >= (double) min && number <= (double) max
      && number == floor (number))
    return (gint64) number;
  uq_json_fail (&place, _ ("Expected a number from %.10g to %.10g"), (double) min, (double) max);
  return fallback;
}

static UqPoint
read_cell (const UqJson *place, int bleed)
{
  int column = (int) read_number (place, "col", -UQ_MAX_LEVEL_SIDE, UQ_MAX_LEVEL_SIDE, 0);
  int row = (int) read_number (place, "row", -UQ_MAX_LEVEL_SIDE, UQ_MAX_LEVEL_SIDE, 0);

  return (UqPoint){ column + bleed, row + bleed };
}

static gboolean
has_bit (const Dungeon *dungeon, UqPoint cell, Bit bit)
{
  UqRect bounds = dungeon->level->bounds;

  if (!uq_rect_contains (bounds, cell))
    return FALSE;
  return (dungeon->cells[uq_rect_index (bounds, cell)] & dungeon->masks[bit]) != 0;
}

static UqRect
measure (const UqJson *cells)
{
  UqRect bounds = { 0, 0, 0, (int) MIN (uq_json_length (cells), UQ_MAX_LEVEL_SIDE + 1) };

  for (int y = 0; y < bounds.height; y++)
    {
      UqJson row = uq_json_element (cells, y);

      bounds.width = MAX (bounds.width, (int) MIN (uq_json_length (&row), UQ_MAX_LEVEL_SIDE + 1));
    }
  if (!uq_level_bounds_are_valid (bounds))
    uq_json_fail (cells, _ ("A level is from 1 to %d squares a side"), UQ_MAX_LEVEL_SIDE);
  return bounds;
}

/* Returns donjon's id for the room that @cell is in, or 0. */
static UqId
room_id_at (const Dungeon *dungeon, UqPoint cell)
{
  guint32 mask = dungeon->masks[BIT_ROOM_ID];
  guint32 value = dungeon->cells[uq_rect_index (dungeon->level->bounds, cell)];
  guint32 id;

  if (mask == 0 || !has_bit (dungeon, cell, BIT_ROOM))
    return 0;
  id = (value & mask) >> g_bit_nth_lsf (mask, -1);
  return MIN (id, MAX_ROOM_ID);
}

/* donjon's room id becomes both the id and the number of the area. In a cavernous dungeon a room is
 * a cave, unless read_room() later finds a shape for it. */
static void
read_cells (const UqJson *cells, Dungeon *dungeon, gboolean is_cavernous)
{
  UqLevel *level = dungeon->level;
  UqOutline outline = is_cavernous ? UQ_OUTLINE_CAVE : UQ_OUTLINE_SQUARE;

  UQ_FOR_EACH_CELL (cell, level->bounds)
    {
      UqJson row = uq_json_element (cells, cell.y);
      UqJson place = uq_json_element (&row, cell.x);
      guint32 value = (guint32) read_number (&place, NULL, G_MININT32, G_MAXUINT32, 0);
      UqId room;

      dungeon->cells[uq_rect_index (level->bounds, cell)] = value;
      room = room_id_at (dungeon, cell);
      if (room != 0 && uq_level_area (level, room) == NULL)
        uq_level_put_area (level,
                           &(UqArea){ .id = room, .number = (int) room, .outline = outline });
      if (has_bit (dungeon, cell, BIT_ROOM) || has_bit (dungeon, cell, BIT_CORRIDOR))
        uq_level_set_cell (level, cell, UQ_TERRAIN_FLOOR, room);
    }
}

static void
add_door_if_any (const Dungeon *dungeon, UqPoint cell)
{
  UqDoorFlags flags = 0;
  UqDoorKind kind = UQ_DOOR_SINGLE;

  if (has_bit (dungeon, cell, BIT_LOCKED))
    flags |= UQ_DOOR_LOCKED;
  if (has_bit (dungeon, cell, BIT_TRAPPED))
    flags |= UQ_DOOR_TRAPPED;
  if (has_bit (dungeon, cell, BIT_SECRET))
    flags |= UQ_DOOR_SECRET;

  if (has_bit (dungeon, cell, BIT_ARCH))
    kind = UQ_DOOR_ARCHWAY;
  else if (has_bit (dungeon, cell, BIT_PORTCULLIS))
    kind = UQ_DOOR_PORTCULLIS;

  if (flags != 0 || kind != UQ_DOOR_SINGLE || has_bit (dungeon, cell, BIT_DOOR))
    uq_hang_door_in_cell (dungeon->level, cell, kind, flags);
}

static void
add_stairs_if_any (const Dungeon *dungeon, UqPoint cell)
{
  gboolean leads_up = has_bit (dungeon, cell, BIT_UP);
  UqDirection way_out = UQ_NORTH;

  if (!leads_up && !has_bit (dungeon, cell, BIT_DOWN))
    return;
  UQ_FOR_EACH_DIRECTION (direction)
    if (!uq_level_is_solid (dungeon->level, uq_point_step (cell, direction)))
      way_out = direction;
  uq_put_stairs (dungeon->level, cell, leads_up, way_out);
}

static void
append_line (GString *text, const char *heading, const char *line)
{
  if (line == NULL || *line == '\0' || g_str_equal (line, "--"))
    return;
  if (text->len > 0)
    g_string_append_c (text, '\n');
  if (heading != NULL)
    g_string_append_printf (text, _ ("%s: %s"), heading, line);
  else
    g_string_append (text, line);
}

/* Appends the member @key, which is a string or a list of strings. Only the first gets @heading. */
static void
append_texts (GString *text, const char *heading, const UqJson *parent, const char *key)
{
  UqJson place = uq_json_member (parent, key);

  if (!json_is_array (place.value))
    append_line (text, heading, json_string_value (place.value));
  for (gsize i = 0; i < json_array_size (place.value); i++)
    append_line (text, i == 0 ? heading : NULL,
                 json_string_value (json_array_get (place.value, i)));
}

static gboolean
mentions (const char *text, const char *pattern)
{
  return g_regex_match_simple (pattern, text, G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT);
}

/* The cell's bits do not say that a trapped or secret door is also locked, or that any door is
 * stuck, so those flags come from its description. */
static void
read_door (const UqJson *place, const Dungeon *dungeon, const char *heading, GString *notes)
{
  const char *description = uq_json_string (place, "desc", "");
  UqPoint cell = read_cell (place, dungeon->bleed);
  UqDoorFlags flags = 0;
  gboolean is_trap_placed = FALSE;

  if (mentions (description, "\\blocked\\b"))
    flags |= UQ_DOOR_LOCKED;
  if (mentions (description, "\\bstuck\\b"))
    flags |= UQ_DOOR_STUCK;
  if (uq_json_member (place, "trap").value != NULL)
    flags |= UQ_DOOR_TRAPPED;

  UQ_FOR_EACH_DIRECTION (direction)
    {
      UqEdge door = uq_level_stored_edge (dungeon->level, (UqSide){ cell, direction });

      door.flags |= flags;
      if (door.type != UQ_EDGE_DOOR)
        continue;
      uq_level_set_edge (dungeon->level, (UqSide){ cell, direction }, door);
      if ((flags & UQ_DOOR_TRAPPED) != 0)
        {
          DoorTrap trap = { { cell, direction }, uq_donjon_join_texts (place, "trap") };

          g_array_append_val (dungeon->door_traps, trap);
          is_trap_placed = TRUE;
        }
    }
  if (has_bit (dungeon, cell, BIT_ARCH))
    return;
  append_line (notes, heading, description);
  append_texts (notes, _ ("Concealed"), place, "secret");
  if (!is_trap_placed)
    append_texts (notes, _ ("Trap"), place, "trap");
}

static void
read_doors (const UqJson *room, const Dungeon *dungeon, GString *notes)
{
  static const char *const headings[] = { N_ ("North door"), N_ ("East door"), N_ ("South door"),
                                          N_ ("West door") };
  UqJson doors = uq_json_member (room, "doors");

  if (!json_is_object (doors.value))
    return;
  UQ_FOR_EACH_DIRECTION (direction)
    {
      UqJson list = uq_json_member (&doors, uq_direction_ids[direction]);

      for (gsize i = 0; i < uq_json_length (&list); i++)
        {
          UqJson door = uq_json_element (&list, i);

          read_door (&door, dungeon, _ (headings[direction]), notes);
        }
    }
}

static void
read_contents (const UqJson *room, UqLevel *level, UqId id, GString *notes)
{
  UqJson contents = uq_json_member (room, "contents");
  UqJson detail = uq_json_member (&contents, "detail");

  append_texts (notes, NULL, &detail, "room_features");
  uq_donjon_read_contents (level, id, &detail);
  if (detail.value == NULL)
    append_texts (notes, NULL, &contents, "summary");
}

static void
read_room (const UqJson *place, Dungeon *dungeon, const UqSurvey *survey)
{
  UqJson contents = uq_json_member (place, "contents");
  UqId id = (UqId) read_number (place, "id", 0, MAX_ROOM_ID, (gint64) place->index);
  const UqArea *found = uq_level_area (dungeon->level, id);
  const char *shape = uq_json_string (place, "shape", "");
  gint64 sides = RECTANGLE_SIDES;
  g_autoptr (GString) notes = g_string_new (NULL);
  UqArea room;

  if (g_str_equal (shape, "polygon"))
    sides = read_number (place, "polygon", 0, MAX_POLYGON_SIDES, OCTAGON_SIDES);
  if (found == NULL)
    return;

  room = *found;
  read_contents (place, dungeon->level, id, notes);
  read_doors (place, dungeon, notes);
  room.name = json_string_value (uq_json_member (&contents, "inhabited").value);
  room.notes = notes->str;

  if (g_str_equal (shape, "circle"))
    room.outline = UQ_OUTLINE_ROUND;
  else if (sides > RECTANGLE_SIDES)
    room.outline = UQ_OUTLINE_OCTAGON;
  else if (*shape != '\0')
    room.outline = UQ_OUTLINE_SQUARE;
  room.frame =
      uq_outline_has_frame (room.outline) ? uq_survey_area (survey, room.id).extent : (UqRect){ 0 };
  if (sides > RECTANGLE_SIDES && sides != OCTAGON_SIDES)
    dungeon->approximated_rooms++;
  uq_level_put_area (dungeon->level, &room);
}

static gboolean
has_ids_left (const UqLevel *level)
{
  return level->labels.last_id < UQ_MAX_ID && level->areas.last_id < UQ_MAX_ID;
}

/* A corridor feature becomes a named corridor, and so an entry of the key, with its letter on the
 * map for the game master. If it has no cell of its own, its text goes into the story instead. */
static void
read_feature (const UqJson *place, const char *letter, const Dungeon *dungeon)
{
  UqLevel *level = dungeon->level;
  UqJson marks = uq_json_member (place, "marks");
  g_autofree char *name = g_strdup_printf (_ ("Corridor feature %s"), letter);
  g_autoptr (GString) notes = g_string_new (NULL);
  gboolean has_detail = uq_json_member (place, "detail").value != NULL;
  UqId area = 0;

  append_texts (notes, NULL, place, has_detail ? "detail" : "summary");
  for (gsize i = 0; i < uq_json_length (&marks) && has_ids_left (level); i++)
    {
      UqJson mark = uq_json_element (&marks, i);
      UqPoint cell = read_cell (&mark, 0);

      if (uq_level_is_solid (level, cell))
        continue;
      uq_put_gm_label (level, cell, letter, FEATURE_LABEL_SIZE);
      if (uq_level_area_id (level, cell) != 0)
        continue;
      if (area == 0)
        area = uq_level_put_area (
            level, &(UqArea){ .kind = UQ_AREA_CORRIDOR, .name = name, .notes = notes->str });
      uq_level_set_cell (level, cell, UQ_TERRAIN_FLOOR, area);
    }
  if (area == 0)
    append_line (dungeon->story, name, notes->str);
}

static void
read_lists (const UqJson *root, Dungeon *dungeon)
{
  static const struct
  {
    const char *key, *heading;
  } details[] = { { "history", NULL },
                  { "walls", N_ ("Walls") },
                  { "floor", N_ ("Floor") },
                  { "temperature", N_ ("Temperature") },
                  { "illumination", N_ ("Light") },
                  { "special", N_ ("Special") } };

  g_autoptr (UqSurvey) survey = uq_survey_new (dungeon->level);
  UqJson rooms = uq_json_member (root, "rooms");
  UqJson general = uq_json_member (root, "details");
  UqJson features = uq_json_member (root, "corridor_features");
  const char *key;
  json_t *value;

  for (gsize i = 0; i < uq_json_length (&rooms); i++)
    {
      UqJson room = uq_json_element (&rooms, i);

      if (!json_is_null (room.value))
        read_room (&room, dungeon, survey);
    }
  for (guint i = 0; i < G_N_ELEMENTS (details); i++)
    append_texts (dungeon->story, details[i].heading != NULL ? _ (details[i].heading) : NULL,
                  &general, details[i].key);
  json_object_foreach (uq_json_member (root, "wandering_monsters").value, key, value)
    {
      g_autofree char *heading = g_strdup_printf (_ ("Wandering monster %s"), key);

      append_line (dungeon->story, heading, json_string_value (value));
    }
  json_object_foreach (features.value, key, value)
    {
      UqJson feature = uq_json_member (&features, key);

      read_feature (&feature, key, dungeon);
    }
}

static void
turn_corridors_into_caves (UqLevel *level)
{
  UQ_FOR_EACH_AREA (area, level)
    if (area->kind == UQ_AREA_CORRIDOR)
      {
        UqArea tunnel = *area;

        tunnel.outline = UQ_OUTLINE_CAVE;
        uq_level_put_area (level, &tunnel);
      }
}

/* The ways out are corridors that run to the edge of the map. They must not end in a wall. */
static void
open_ways_out (UqLevel *level)
{
  UqRect interior = uq_rect_grow (level->bounds, -1);

  UQ_FOR_EACH_CELL (cell, level->bounds)
    {
      if (uq_level_is_solid (level, cell) || uq_level_room_at (level, cell) != NULL)
        continue;
      UQ_FOR_EACH_DIRECTION (direction)
        {
          UqSide side = { cell, direction };
          gboolean faces_border = !uq_rect_contains (interior, uq_point_step (cell, direction));

          if (faces_border && uq_level_edge (level, side).type == UQ_EDGE_WALL)
            uq_level_set_edge (level, side, (UqEdge){ .type = UQ_EDGE_OPENING });
        }
    }
}

static void
door_trap_clear (gpointer trap)
{
  g_free (((DoorTrap *) trap)->text);
}

/* A door between two rooms is listed with both. */
static void
note_door_traps (const Dungeon *dungeon)
{
  UqLevel *level = dungeon->level;
  g_autoptr (GHashTable) noted = g_hash_table_new (NULL, NULL);

  UQ_FOR_EACH_IN (DoorTrap, trap, dungeon->door_traps)
    {
      UqDoorway doorway = uq_doorway_of_door (level, uq_side_normalize (trap->side));
      int place = 2 * uq_rect_index (uq_rect_with_far_edges (level->bounds), doorway.side.cell)
                  + (doorway.side.direction == UQ_NORTH ? 1 : 0);
      g_autofree char *text = g_strdup_printf (_ ("%s: %s"), _ ("Trap"), trap->text);
      UqDoorNote note = { .position = uq_door_notes_choose_position (level, &doorway),
                          .trap = text };

      if (g_hash_table_add (noted, GINT_TO_POINTER (place)))
        uq_store_put (&level->door_notes, &note);
    }
}

static void
finish_level (const UqJson *root, const Dungeon *dungeon, gboolean is_cavernous)
{
  UqLevel *level = dungeon->level;
  UqJson ways_out = uq_json_member (root, "egress");
  UqJson first = uq_json_element (&ways_out, 0);
  UqPoint way_in = read_cell (&first, dungeon->bleed);

  uq_infer_corridors (level);
  if (is_cavernous)
    turn_corridors_into_caves (level);
  if (dungeon->bleed > 0)
    open_ways_out (level);
  uq_infer_entrance_and_numbers (level, first.value != NULL ? &way_in : NULL);
  note_door_traps (dungeon);
}

static UqMap *
read_dungeon (const UqInput *input, GError **error)
{
  g_autoptr (UqMap) map = uq_map_new ();
  g_autoptr (GString) story = g_string_new (NULL);
  GError *failure = NULL;
  UqJson root = uq_json_root (input->json, &failure);
  UqJson settings = uq_json_member (&root, "settings");
  UqJson masks = uq_json_member (&root, "cell_bit");
  UqJson cells = uq_json_member (&root, "cells");
  UqRect bounds = measure (&cells);
  gboolean is_cavernous =
      g_ascii_strcasecmp (uq_json_string (&settings, "dungeon_layout", ""), "Cavernous") == 0;
  Dungeon dungeon = { .bleed = (int) read_number (&settings, "bleed", 0, UQ_MAX_LEVEL_SIDE, 0),
                      .story = story };

  for (Bit bit = 0; bit < N_BITS; bit++)
    dungeon.masks[bit] =
        (guint32) read_number (&masks, bits[bit].name, 0, G_MAXUINT32, bits[bit].default_mask);
  if (failure == NULL)
    {
      g_autofree guint32 *values = g_new0 (guint32, uq_rect_area (bounds));

      g_autoptr (GArray) door_traps = g_array_new (FALSE, FALSE, sizeof (DoorTrap));

      g_array_set_clear_func (door_traps, door_trap_clear);
      dungeon.door_traps = door_traps;
      dungeon.cells = values;
      dungeon.level = uq_map_add_level (map, bounds);
      read_cells (&cells, &dungeon, is_cavernous);
      UQ_FOR_EACH_CELL (cell, bounds)
        if (!uq_level_is_solid (dungeon.level, cell))
          {
            add_door_if_any (&dungeon, cell);
            add_stairs_if_any (&dungeon, cell);
          }
      read_lists (&root, &dungeon);
      finish_level (&root, &dungeon, is_cavernous);
      uq_donjon_place_tokens (dungeon.level, uq_map_feet_per_cell (map));
    }
  uq_set_text (&map->title, uq_json_string (&settings, "name", ""));
  uq_set_text (&map->story, story->str);
  if (failure != NULL)
    {
      g_propagate_error (error, failure);
      return NULL;
    }
  if (dungeon.approximated_rooms > 0)
    uq_input_notify (input, g_strdup_printf (ngettext ("%d many-sided room is drawn as an octagon.",
                                                       "%d many-sided rooms are drawn as octagons.",
                                                       dungeon.approximated_rooms),
                                             dungeon.approximated_rooms));
  return g_steal_pointer (&map);
}

const UqFormat uq_format_donjon = {
  .id = "donjon",
  .label = N_ ("donjon dungeon"),
  .suffix = ".json",
  .recognize = recognize,
  .read = read_dungeon,
};
