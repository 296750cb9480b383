#include "edit/selection/uq-thing-properties.h"

#include "base/uq-limits.h"
#include "model/records/uq-symbol-kinds.h"

#include <glib/gi18n.h>

#define SWING N_ ("Swings"), N_ ("The side that the door opens to")
#define HINGE N_ ("Hinge"), N_ ("The end that the door hangs on")
#define NORTH_OR_SOUTH                                                                             \
  UQ_OPTION_CHOICE, "north", .choices = (const char *const[]){ "north", "south", NULL },           \
                             .choice_labels = (const char *const[])                                \
  {                                                                                                \
    N_ ("North"), N_ ("South"), NULL                                                               \
  }
#define WEST_OR_EAST                                                                               \
  UQ_OPTION_CHOICE, "west", .choices = (const char *const[]){ "west", "east", NULL },              \
                            .choice_labels = (const char *const[])                                 \
  {                                                                                                \
    N_ ("West"), N_ ("East"), NULL                                                                 \
  }

static const UqOption kind = { "kind",
                               N_ ("Kind"),
                               N_ ("What closes the doorway"),
                               UQ_OPTION_CHOICE,
                               "door",
                               .choices = uq_door_kind_ids,
                               .choice_labels = uq_door_kind_labels };
static const UqOption flags[UQ_N_DOOR_FLAGS] = {
  { "locked", N_ ("Locked"), N_ ("Marked with a padlock"), UQ_OPTION_SWITCH, "off" },
  { "stuck", N_ ("Stuck"), N_ ("Marked with a wedge"), UQ_OPTION_SWITCH, "off" },
  { "secret", N_ ("Secret"), N_ ("Marked with an S"), UQ_OPTION_SWITCH, "off" },
  { "trapped", N_ ("Trapped"), N_ ("Marked with a cross"), UQ_OPTION_SWITCH, "off" },
  { "found", N_ ("Found"), N_ ("The players know of it, so handouts show it"), UQ_OPTION_SWITCH,
    "off" },
};
static const UqOption swings[] = { { "swing", SWING, NORTH_OR_SOUTH },
                                   { "swing", SWING, WEST_OR_EAST } };
static const UqOption hinges[] = { { "hinge", HINGE, WEST_OR_EAST },
                                   { "hinge", HINGE, NORTH_OR_SOUTH } };

#define DOOR_ROWS &kind, &flags[0], &flags[1], &flags[2], &flags[3]
/* For a door on a north side, on a west side, and one that does not swing; then for secret ones. */
static const UqOption *const door_tables[][3][9] = {
  { { DOOR_ROWS, &swings[0], &hinges[0] }, { DOOR_ROWS, &swings[1], &hinges[1] }, { DOOR_ROWS } },
  { { DOOR_ROWS, &flags[4], &swings[0], &hinges[0] },
    { DOOR_ROWS, &flags[4], &swings[1], &hinges[1] },
    { DOOR_ROWS, &flags[4] } },
};

const UqOption uq_option_area_name = { "name", N_ ("Name"), N_ ("Its name in the key"),
                                       UQ_OPTION_VERBATIM, "" };
static const UqOption read_aloud = { "read-aloud", N_ ("Read Aloud"),
                                     N_ ("What the players see when they come in"),
                                     UQ_OPTION_VERBATIM, "" };
static const UqOption notes = { "notes", N_ ("GM Notes"), N_ ("What only the game master knows"),
                                UQ_OPTION_VERBATIM, "" };
static const UqOption number = {
  "number", N_ ("Number"), N_ ("Its number in the key; 0 for none"), UQ_OPTION_INTEGER, "0",
  0,        UQ_MAX_NUMBER
};
static const UqOption role = { "role",
                               N_ ("Role"),
                               N_ ("Checks, numbering and handouts start at an entrance"),
                               UQ_OPTION_CHOICE,
                               "room",
                               .choices = uq_role_ids,
                               .choice_labels = (const char *const[]){
                                   N_ ("Ordinary"), N_ ("Entrance"), N_ ("Boss"), NULL } };
static const UqOption reveal = { "handout",
                                 N_ ("On the handout"),
                                 N_ ("Automatic hides what lies only behind secret doors"),
                                 UQ_OPTION_CHOICE,
                                 "auto",
                                 .choices = uq_reveal_ids,
                                 .choice_labels = (const char *const[]){
                                     N_ ("Automatic"), N_ ("Hidden"), N_ ("Shown"), NULL } };
static const UqOption explored = { "explored", N_ ("Explored"),
                                   N_ ("A handout can show just the explored rooms"),
                                   UQ_OPTION_SWITCH, "off" };
static const UqOption pinned = { "pinned", N_ ("Pinned"),
                                 N_ ("A pinned room stays when the rest is rerolled"),
                                 UQ_OPTION_SWITCH, "off" };
static const UqOption rotation = {
  "rotation", N_ ("Rotation"), N_ ("Degrees clockwise"), UQ_OPTION_INTEGER, "0", 0, 359
};
static const UqOption size = {
  "size", N_ ("Size"), N_ ("Compared with one square"), UQ_OPTION_PERCENT,
  "100",  5,           UQ_MAX_SYMBOL_SIZE * 100
};
static const UqOption audience = { "audience",
                                   N_ ("Seen by"),
                                   N_ ("Handouts leave out what only the game master sees"),
                                   UQ_OPTION_CHOICE,
                                   "everyone",
                                   .choices = uq_audience_ids,
                                   .choice_labels = uq_audience_labels };
static const UqOption hit_points = { "hit-points",
                                     N_ ("Hit points"),
                                     N_ ("Shown under the token; 0 for none"),
                                     UQ_OPTION_INTEGER,
                                     "0",
                                     0,
                                     UQ_MAX_AMOUNT };
static const UqOption hero_class = {
  "class",
  N_ ("Class"),
  N_ ("How the hero is drawn"),
  UQ_OPTION_CHOICE,
  "warrior",
  .choices = (const char *const[]){ "warrior", "mage", "rogue", "duck", NULL },
  .choice_labels =
      (const char *const[]){ N_ ("Warrior"), N_ ("Mage"), N_ ("Rogue"), N_ ("Duck"), NULL }
};
static const UqOption opens = { "opens",
                                N_ ("Opens room"),
                                N_ ("The number of the room whose locks it fits; 0 for every lock"),
                                UQ_OPTION_INTEGER,
                                "0",
                                0,
                                UQ_MAX_NUMBER };
static const UqOption label_text = { "text", N_ ("Text"), N_ ("What the label says"),
                                     UQ_OPTION_VERBATIM, "" };

static const UqOption *const room_table[] = {
  &uq_option_area_name, &number, &role, &reveal, &explored, &pinned, NULL
};
static const UqOption *const corridor_table[] = { &uq_option_area_name, &number, &reveal, &explored,
                                                  NULL };
static const UqOption *const areas_table[] = { &reveal, &explored, &pinned, NULL };
static const UqOption *const area_texts[] = { &read_aloud, &notes, NULL };
static const UqOption *const symbol_table[] = { &rotation, &size, &audience, NULL };
static const UqOption *const token_table[] = { &hit_points, &rotation, &size, &audience, NULL };
static const UqOption *const hero_table[] = { &hero_class, &hit_points, &rotation,
                                              &size,       &audience,   NULL };
static const UqOption *const key_table[] = { &opens, &rotation, &size, &audience, NULL };
static const UqOption *const label_texts[] = { &label_text, NULL };

static void
set_switch (UqValues *values, const UqOption *option, gboolean is_on)
{
  uq_values_set (values, option->key, is_on ? "on" : "off");
}

static UqProperties
read_door (const UqLevel *level, UqThing thing, guint count, UqValues *values)
{
  UqEdge door = uq_level_edge (level, thing.door);

  uq_values_set (values, kind.key, uq_door_kind_ids[door.kind]);
  uq_values_set (values, swings[0].key, uq_direction_ids[door.swing]);
  uq_values_set (values, hinges[0].key, uq_direction_ids[door.hinge]);
  for (int i = 0; i < UQ_N_DOOR_FLAGS; i++)
    set_switch (values, &flags[i], door.flags >> i & 1);
  return (UqProperties){
    count == 1 ? g_strdup (_ ("Door"))
               : g_strdup_printf (ngettext ("%u Door", "%u Doors", count), count),
    door_tables[uq_edge_is_secret (door) || count > 1]
               [count == 1 && uq_door_kind_swings (door.kind) ? thing.door.direction == UQ_WEST : 2]
  };
}

static void
write_door (UqLevel *level, UqThing thing, const UqValues *values)
{
  UqEdge door = uq_door_new (thing.door, uq_option_choice (&kind, values));

  door.swing = uq_find_id (uq_direction_ids, uq_values_get (values, swings[0].key));
  door.hinge = uq_find_id (uq_direction_ids, uq_values_get (values, hinges[0].key));
  for (int i = 0; i < UQ_N_DOOR_FLAGS; i++)
    door.flags |= uq_option_switch (&flags[i], values) << i;
  if (!uq_edge_is_secret (door))
    door.flags &= ~UQ_DOOR_FOUND;
  uq_level_set_edge (level, thing.door, door);
}

static UqProperties
read_area (const UqLevel *level, UqThing thing, guint count, UqValues *values)
{
  const UqArea *area = uq_level_area (level, thing.id);

  uq_values_set (values, uq_option_area_name.key, area->name);
  uq_values_set (values, read_aloud.key, area->read_aloud);
  uq_values_set (values, notes.key, area->notes);
  uq_values_set (values, role.key, uq_role_ids[area->role]);
  uq_values_set (values, reveal.key, uq_reveal_ids[area->reveal]);
  uq_values_set_integer (values, number.key, area->number);
  set_switch (values, &explored, area->explored);
  set_switch (values, &pinned, area->pinned);
  if (count > 1)
    return (UqProperties){
      g_strdup_printf (ngettext ("%u Room or Corridor", "%u Rooms and Corridors", count), count),
      areas_table
    };
  return (UqProperties){ uq_area_describe (area),
                         area->kind == UQ_AREA_ROOM ? room_table : corridor_table, area_texts };
}

/* The room that had the number gets this one's in exchange. */
static void
free_number (UqLevel *level, int wanted, int own)
{
  UQ_FOR_EACH_AREA (original, level)
    {
      UqArea other = *original;

      other.number = own;
      if (original->number == wanted)
        uq_level_put_area (level, &other);
    }
}

static void
write_area (UqLevel *level, UqThing thing, const UqValues *values)
{
  UqArea area = *uq_level_area (level, thing.id);

  if (uq_option_integer (&number, values) != area.number
      && uq_option_integer (&number, values) != 0)
    free_number (level, uq_option_integer (&number, values), area.number);

  area.name = uq_option_text (&uq_option_area_name, values);
  area.read_aloud = uq_option_text (&read_aloud, values);
  area.notes = uq_option_text (&notes, values);
  area.role = uq_option_choice (&role, values);
  area.reveal = uq_option_choice (&reveal, values);
  area.number = uq_option_integer (&number, values);
  area.explored = uq_option_switch (&explored, values);
  area.pinned = uq_option_switch (&pinned, values);
  uq_level_put_area (level, &area);
}

static void
read_placement (UqValues *values, int degrees, int units, UqAudience seen_by)
{
  uq_values_set_integer (values, rotation.key, degrees);
  uq_values_set_integer (values, size.key, units * 100 / UQ_UNITS);
  uq_values_set (values, audience.key, uq_audience_ids[seen_by]);
}

static void
write_placement (const UqValues *values, int *degrees, int *units, UqAudience *seen_by)
{
  *degrees = uq_option_integer (&rotation, values);
  *units = uq_option_integer (&size, values) * UQ_UNITS / 100;
  *seen_by = uq_option_choice (&audience, values);
}

static int
number_of (const UqLevel *level, UqId area)
{
  return uq_level_area (level, area) != NULL ? uq_level_area (level, area)->number : 0;
}

static UqProperties
read_symbol (const UqLevel *level, UqThing thing, guint count, UqValues *values)
{
  const UqSymbol *symbol = uq_level_symbol (level, thing.id);
  const UqSymbolKind *type = uq_symbol_kind (symbol->name);

  read_placement (values, symbol->rotation, symbol->size, symbol->audience);
  uq_values_set_integer (values, hit_points.key, symbol->hit_points);
  uq_values_set_integer (values, opens.key, number_of (level, symbol->opens));
  uq_values_set (values, hero_class.key, symbol->variant);
  if (count > 1)
    return (UqProperties){ g_strdup_printf (ngettext ("%u Symbol", "%u Symbols", count), count),
                           symbol_table };
  return (UqProperties){ g_strdup (uq_symbol_label (symbol->name)),
                         type->usual_variant != NULL   ? hero_table
                         : type->is_token              ? token_table
                         : type->role == UQ_SYMBOL_KEY ? key_table
                                                       : symbol_table };
}

static void
write_symbol (UqLevel *level, UqThing thing, const UqValues *values)
{
  UqSymbol symbol = *uq_level_symbol (level, thing.id);
  int room = uq_option_integer (&opens, values);

  write_placement (values, &symbol.rotation, &symbol.size, &symbol.audience);
  symbol.hit_points = uq_option_integer (&hit_points, values);
  symbol.variant = uq_values_get (values, hero_class.key);
  if (room != number_of (level, symbol.opens))
    {
      symbol.opens = 0;
      UQ_FOR_EACH_AREA (area, level)
        if (room != 0 && area->number == room)
          symbol.opens = area->id;
    }
  uq_level_put_symbol (level, &symbol);
}

static UqProperties
read_label (const UqLevel *level, UqThing thing, guint count, UqValues *values)
{
  const UqLabel *label = uq_level_label (level, thing.id);

  read_placement (values, label->rotation, label->size, label->audience);
  uq_values_set (values, label_text.key, label->text);
  if (count > 1)
    return (UqProperties){ g_strdup_printf (ngettext ("%u Label", "%u Labels", count), count),
                           symbol_table };
  return (UqProperties){ g_strdup (_ ("Label")), symbol_table, label_texts };
}

static void
write_label (UqLevel *level, UqThing thing, const UqValues *values)
{
  UqLabel label = *uq_level_label (level, thing.id);

  write_placement (values, &label.rotation, &label.size, &label.audience);
  label.text = uq_option_text (&label_text, values);
  uq_level_put_label (level, &label);
}

static const struct
{
  UqProperties (*read) (const UqLevel *level, UqThing thing, guint count, UqValues *values);
  void (*write) (UqLevel *level, UqThing thing, const UqValues *values);
} kinds[] = {
  [UQ_THING_DOOR] = { read_door, write_door },
  [UQ_THING_SYMBOL] = { read_symbol, write_symbol },
  [UQ_THING_LABEL] = { read_label, write_label },
  [UQ_THING_AREA] = { read_area, write_area },
};

UqProperties
uq_thing_read_properties (const UqLevel *level, UqThing thing, guint count, UqValues *values)
{
  return kinds[thing.kind].read (level, thing, count, values);
}

void
uq_thing_write_properties (UqLevel *level, UqThing thing, const UqValues *values)
{
  kinds[thing.kind].write (level, thing, values);
}
