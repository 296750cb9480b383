/* donjon's JSON. The cells say what is where; the lists add words and shapes. */

#include "base/uq-limits.h"
#include "formats/import/uq-infer.h"
#include "formats/uq-format.h"
#include "model/analysis/uq-survey.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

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

static const struct
{
  const char *name;
  guint32 usual;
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
  MOST_ROOMS = 0xffff
};

typedef struct
{
  UqLevel *level;
  guint32 masks[N_BITS];
  guint32 *cells;
  int bleed; /* the margin, which the lists' rows and columns leave out */
  GString *story;
  int polygons;
} Dungeon;

static gboolean
recognize (const UqInput *input)
{
  return json_object_get (input->json, "cell_bit") != NULL
         && json_object_get (input->json, "cells") != NULL;
}

/* A number may come in quotes. */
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

  return (UqPoint){ column + bleed,
                    (int) read_number (place, "row", -UQ_MAX_LEVEL_SIDE, UQ_MAX_LEVEL_SIDE, 0)
                        + bleed };
}

static gboolean
has_bit (const Dungeon *dungeon, UqPoint cell, Bit bit)
{
  return uq_rect_contains (dungeon->level->bounds, cell)
         && (dungeon->cells[uq_rect_index (dungeon->level->bounds, cell)] & dungeon->masks[bit])
                != 0;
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

/* A room's id and number are both donjon's. Rooms without a shape are caves. */
static void
read_cells (const UqJson *cells, Dungeon *dungeon, gboolean is_cavernous)
{
  UqLevel *level = dungeon->level;
  guint32 mask = dungeon->masks[BIT_ROOM_ID];

  UQ_FOR_EACH_CELL (cell, level->bounds)
    {
      UqJson row = uq_json_element (cells, cell.y);
      UqJson place = uq_json_element (&row, cell.x);
      guint32 value = dungeon->cells[uq_rect_index (level->bounds, cell)] =
          (guint32) read_number (&place, NULL, G_MININT32, G_MAXUINT32, 0);
      UqId room = mask != 0 && has_bit (dungeon, cell, BIT_ROOM)
                      ? MIN ((value & mask) >> g_bit_nth_lsf (mask, -1), MOST_ROOMS)
                      : 0;

      if (room != 0 && uq_level_area (level, room) == NULL)
        uq_level_put_area (
            level, &(UqArea){ room, .number = (int) room,
                              .outline = is_cavernous ? UQ_OUTLINE_CAVE : UQ_OUTLINE_SQUARE });
      if (has_bit (dungeon, cell, BIT_ROOM) || has_bit (dungeon, cell, BIT_CORRIDOR))
        uq_level_set_cell (level, cell, UQ_TERRAIN_FLOOR, room);
    }
}

static void
add_features (const Dungeon *dungeon, UqPoint cell)
{
  UqDoorFlags flags = has_bit (dungeon, cell, BIT_LOCKED) * UQ_DOOR_LOCKED
                      | has_bit (dungeon, cell, BIT_TRAPPED) * UQ_DOOR_TRAPPED
                      | has_bit (dungeon, cell, BIT_SECRET) * UQ_DOOR_SECRET;
  UqDoorKind kind = has_bit (dungeon, cell, BIT_ARCH)         ? UQ_DOOR_ARCHWAY
                    : has_bit (dungeon, cell, BIT_PORTCULLIS) ? UQ_DOOR_PORTCULLIS
                                                              : UQ_DOOR_SINGLE;
  UqDirection way_out = UQ_NORTH;

  if (flags != 0 || kind != UQ_DOOR_SINGLE || has_bit (dungeon, cell, BIT_DOOR))
    uq_hang_door_in_cell (dungeon->level, cell, kind, flags);
  if (!has_bit (dungeon, cell, BIT_UP) && !has_bit (dungeon, cell, BIT_DOWN))
    return;
  UQ_FOR_EACH_DIRECTION (direction)
    way_out =
        uq_level_is_solid (dungeon->level, uq_point_step (cell, direction)) ? way_out : direction;
  uq_put_stairs (dungeon->level, cell, has_bit (dungeon, cell, BIT_UP), way_out);
}

static void
append_line (GString *text, const char *heading, const char *line)
{
  if (line == NULL || *line == '\0' || g_str_equal (line, "--"))
    return;
  g_string_append (text, text->len > 0 ? "\n" : "");
  if (heading != NULL)
    g_string_append_printf (text, _ ("%s: %s"), heading, line);
  else
    g_string_append (text, line);
}

/* A text, or a list of them. */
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

/* That a trapped or secret door is also locked or stuck, only its description tells. */
static void
read_door (const UqJson *place, const Dungeon *dungeon, const char *heading, GString *notes)
{
  const char *description = uq_json_string (place, "desc", "");
  UqPoint cell = read_cell (place, dungeon->bleed);
  UqDoorFlags flags = mentions (description, "\\blocked\\b") * UQ_DOOR_LOCKED
                      | mentions (description, "\\bstuck\\b") * UQ_DOOR_STUCK
                      | (uq_json_member (place, "trap").value != NULL) * UQ_DOOR_TRAPPED;

  UQ_FOR_EACH_DIRECTION (direction)
    {
      UqEdge door = uq_level_stored_edge (dungeon->level, (UqSide){ cell, direction });

      door.flags |= flags;
      if (door.type == UQ_EDGE_DOOR)
        uq_level_set_edge (dungeon->level, (UqSide){ cell, direction }, door);
    }
  if (has_bit (dungeon, cell, BIT_ARCH))
    return;
  append_line (notes, heading, description);
  append_texts (notes, _ ("Concealed"), place, "secret");
  append_texts (notes, _ ("Trap"), place, "trap");
}

static void
read_doors (const UqJson *room, const Dungeon *dungeon, GString *notes)
{
  static const char *const headings[] = { N_ ("North door"), N_ ("East door"), N_ ("South door"),
                                          N_ ("West door") };
  UqJson doors = uq_json_member (room, "doors");

  UQ_FOR_EACH_DIRECTION (direction)
    {
      UqJson list = json_is_object (doors.value)
                        ? uq_json_member (&doors, uq_direction_ids[direction])
                        : (UqJson){ .error = room->error };

      for (gsize i = 0; i < uq_json_length (&list); i++)
        {
          UqJson door = uq_json_element (&list, i);

          read_door (&door, dungeon, _ (headings[direction]), notes);
        }
    }
}

static void
read_contents (const UqJson *room, GString *notes)
{
  UqJson contents = uq_json_member (room, "contents");
  UqJson detail = uq_json_member (&contents, "detail");

  append_texts (notes, NULL, &detail, "room_features");
  append_texts (notes, _ ("Monster"), &detail, "monster");
  append_texts (notes, _ ("Trap"), &detail, "trap");
  append_texts (notes, _ ("Hidden treasure"), &detail, "hidden_treasure");
  if (detail.value == NULL)
    append_texts (notes, NULL, &contents, "summary");
}

static void
read_room (const UqJson *place, Dungeon *dungeon, const UqSurvey *survey)
{
  UqJson contents = uq_json_member (place, "contents");
  const UqArea *found = uq_level_area (
      dungeon->level, (UqId) read_number (place, "id", 0, MOST_ROOMS, (gint64) place->index));
  const char *shape = uq_json_string (place, "shape", "");
  gint64 sides = g_str_equal (shape, "polygon") ? read_number (place, "polygon", 0, 100, 8) : 4;
  g_autoptr (GString) notes = g_string_new (NULL);
  UqArea room = found != NULL ? *found : (UqArea){ 0 };

  if (found == NULL)
    return;
  read_contents (place, notes);
  read_doors (place, dungeon, notes);
  room.name = json_string_value (uq_json_member (&contents, "inhabited").value);
  room.notes = notes->str;
  room.outline = g_str_equal (shape, "circle") ? UQ_OUTLINE_ROUND
                 : sides > 4                   ? UQ_OUTLINE_OCTAGON
                 : *shape != '\0'              ? UQ_OUTLINE_SQUARE
                                               : room.outline;
  room.frame =
      uq_outline_has_frame (room.outline) ? uq_survey_area (survey, room.id).extent : (UqRect){ 0 };
  dungeon->polygons += sides > 4 && sides != 8;
  uq_level_put_area (dungeon->level, &room);
}

/* A feature becomes an entry of the key, with its letter on the map for the game master. */
static void
read_feature (const UqJson *place, const char *letter, const Dungeon *dungeon)
{
  UqLevel *level = dungeon->level;
  UqJson marks = uq_json_member (place, "marks");
  g_autofree char *name = g_strdup_printf (_ ("Corridor feature %s"), letter);
  g_autoptr (GString) notes = g_string_new (NULL);
  UqId area = 0;

  append_texts (notes, NULL, place,
                uq_json_member (place, "detail").value != NULL ? "detail" : "summary");
  for (gsize i = 0;
       i < uq_json_length (&marks) && MAX (level->labels.last_id, level->areas.last_id) < UQ_MAX_ID;
       i++)
    {
      UqJson mark = uq_json_element (&marks, i);
      UqPoint cell = read_cell (&mark, 0);

      if (uq_level_is_solid (level, cell))
        continue;
      uq_put_gm_label (level, cell, letter, UQ_UNITS * 3 / 4);
      if (uq_level_area_id (level, cell) != 0)
        continue;
      area =
          area != 0
              ? area
              : uq_level_put_area (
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
finish (const UqJson *root, const Dungeon *dungeon, gboolean is_cavernous)
{
  UqLevel *level = dungeon->level;
  UqJson ways_out = uq_json_member (root, "egress");
  UqJson first = uq_json_element (&ways_out, 0);
  UqPoint way_in = read_cell (&first, dungeon->bleed);

  uq_infer_corridors (level);
  UQ_FOR_EACH_AREA (area, level)
    {
      UqArea tunnel = *area;

      tunnel.outline = UQ_OUTLINE_CAVE;
      if (is_cavernous && area->kind == UQ_AREA_CORRIDOR)
        uq_level_put_area (level, &tunnel);
    }
  /* The ways out run to the edge of the map, and are open there. */
  UQ_FOR_EACH_CELL (cell, level->bounds)
    UQ_FOR_EACH_DIRECTION (direction)
      if (dungeon->bleed > 0 && !uq_level_is_solid (level, cell)
          && !uq_rect_contains (uq_rect_grow (level->bounds, -1), uq_point_step (cell, direction))
          && uq_level_edge (level, (UqSide){ cell, direction }).type == UQ_EDGE_WALL
          && uq_level_room_at (level, cell) == NULL)
        uq_level_set_edge (level, (UqSide){ cell, direction }, (UqEdge){ .type = UQ_EDGE_OPENING });
  uq_infer_route (level, first.value != NULL ? &way_in : NULL);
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
        (guint32) read_number (&masks, bits[bit].name, 0, G_MAXUINT32, bits[bit].usual);
  if (failure == NULL)
    {
      g_autofree guint32 *values = dungeon.cells = g_new0 (guint32, uq_rect_area (bounds));

      dungeon.level = uq_map_add_level (map, bounds);
      read_cells (&cells, &dungeon, is_cavernous);
      UQ_FOR_EACH_CELL (cell, bounds)
        if (!uq_level_is_solid (dungeon.level, cell))
          add_features (&dungeon, cell);
      read_lists (&root, &dungeon);
      finish (&root, &dungeon, is_cavernous);
    }
  uq_set_text (&map->title, uq_json_string (&settings, "name", ""));
  uq_set_text (&map->story, story->str);
  if (failure != NULL)
    {
      g_propagate_error (error, failure);
      return NULL;
    }
  if (dungeon.polygons > 0)
    uq_input_notify (
        input,
        g_strdup_printf (ngettext ("%d room with five to seven sides is drawn as an octagon.",
                                   "%d rooms with five to seven sides are drawn as octagons.",
                                   dungeon.polygons),
                         dungeon.polygons));
  return g_steal_pointer (&map);
}

const UqFormat uq_format_donjon = { "donjon", N_ ("donjon dungeon"), ".json", recognize,
                                    read_dungeon };
