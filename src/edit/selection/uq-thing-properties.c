#include "edit/selection/uq-thing-properties.h"

#include "base/uq-limits.h"
#include "edit/uq-draw-door.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-door.h"

#include <glib/gi18n.h>

static const char *const north_south_ids[] = { "north", "south", NULL };
static const char *const north_south_labels[] = { N_ ("North"), N_ ("South"), NULL };
static const char *const west_east_ids[] = { "west", "east", NULL };
static const char *const west_east_labels[] = { N_ ("West"), N_ ("East"), NULL };

static const UqOption kind = {
  .key = "kind",
  .label = N_ ("Kind"),
  .help = N_ ("What closes the doorway"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "door",
  .choices = uq_door_kind_ids,
  .choice_labels = uq_door_kind_labels,
};

static const UqOption door_width = {
  .key = "width",
  .label = N_ ("Width"),
  .help = N_ ("Squares along the wall, as far as there is room"),
  .type = UQ_OPTION_INTEGER,
  .default_text = "1",
  .min = 1,
  .max = UQ_MAX_LEVEL_SIDE,
};

/* These are in the order of the bits of a door's flags. */
static const UqOption flags[UQ_N_DOOR_FLAGS] = {
  {
      .key = "locked",
      .label = N_ ("Locked"),
      .help = N_ ("Marked with a padlock"),
      .type = UQ_OPTION_SWITCH,
      .default_text = "off",
  },
  {
      .key = "stuck",
      .label = N_ ("Stuck"),
      .help = N_ ("Marked with a wedge"),
      .type = UQ_OPTION_SWITCH,
      .default_text = "off",
  },
  {
      .key = "secret",
      .label = N_ ("Secret"),
      .help = N_ ("Marked with an S"),
      .type = UQ_OPTION_SWITCH,
      .default_text = "off",
  },
  {
      .key = "trapped",
      .label = N_ ("Trapped"),
      .help = N_ ("Marked with a cross"),
      .type = UQ_OPTION_SWITCH,
      .default_text = "off",
  },
  {
      .key = "found",
      .label = N_ ("Found"),
      .help = N_ ("The players know of it, so handouts show it"),
      .type = UQ_OPTION_SWITCH,
      .default_text = "off",
  },
};

/* The swing and the hinge each have two rows with one key, because the directions on offer depend
 * on the way that the door's wall runs. */
static const UqOption swing_north_south = {
  .key = "swing",
  .label = N_ ("Swings"),
  .help = N_ ("The side that the door opens to"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "north",
  .choices = north_south_ids,
  .choice_labels = north_south_labels,
};

static const UqOption swing_west_east = {
  .key = "swing",
  .label = N_ ("Swings"),
  .help = N_ ("The side that the door opens to"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "west",
  .choices = west_east_ids,
  .choice_labels = west_east_labels,
};

static const UqOption hinge_west_east = {
  .key = "hinge",
  .label = N_ ("Hinge"),
  .help = N_ ("The end that the door hangs on"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "west",
  .choices = west_east_ids,
  .choice_labels = west_east_labels,
};

static const UqOption hinge_north_south = {
  .key = "hinge",
  .label = N_ ("Hinge"),
  .help = N_ ("The end that the door hangs on"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "north",
  .choices = north_south_ids,
  .choice_labels = north_south_labels,
};

#define DOOR_ROWS &kind, &door_width, &flags[0], &flags[1], &flags[2], &flags[3]
/* Secret doors also have the "found" switch. */
#define SECRET_DOOR_ROWS DOOR_ROWS, &flags[4]

static const UqOption *const door_table[] = { DOOR_ROWS, NULL };
static const UqOption *const north_door_table[] = { DOOR_ROWS, &swing_north_south, &hinge_west_east,
                                                    NULL };
static const UqOption *const west_door_table[] = { DOOR_ROWS, &swing_west_east, &hinge_north_south,
                                                   NULL };
static const UqOption *const secret_door_table[] = { SECRET_DOOR_ROWS, NULL };
static const UqOption *const secret_north_door_table[] = { SECRET_DOOR_ROWS, &swing_north_south,
                                                           &hinge_west_east, NULL };
static const UqOption *const secret_west_door_table[] = { SECRET_DOOR_ROWS, &swing_west_east,
                                                          &hinge_north_south, NULL };

const UqOption uq_option_area_name = {
  .key = "name",
  .label = N_ ("Name"),
  .help = N_ ("Its name in the key"),
  .type = UQ_OPTION_VERBATIM,
  .default_text = "",
};

static const UqOption read_aloud = {
  .key = "read-aloud",
  .label = N_ ("Read Aloud"),
  .help = N_ ("What the players see when they come in"),
  .type = UQ_OPTION_VERBATIM,
  .default_text = "",
};

static const UqOption notes = {
  .key = "notes",
  .label = N_ ("GM Notes"),
  .help = N_ ("What only the game master knows"),
  .type = UQ_OPTION_VERBATIM,
  .default_text = "",
};

static const UqOption number = {
  .key = "number",
  .label = N_ ("Number"),
  .help = N_ ("Its number in the key; 0 for none"),
  .type = UQ_OPTION_INTEGER,
  .default_text = "0",
  .min = 0,
  .max = UQ_MAX_NUMBER,
};

static const UqOption role = {
  .key = "role",
  .label = N_ ("Role"),
  .help = N_ ("Checks, numbering and handouts start at an entrance"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "room",
  .choices = uq_role_ids,
  .choice_labels = (const char *const[]){ N_ ("Ordinary"), N_ ("Entrance"), N_ ("Boss"), NULL },
};

static const UqOption reveal = {
  .key = "handout",
  .label = N_ ("On the handout"),
  .help = N_ ("Automatic hides what lies only behind secret doors"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "auto",
  .choices = uq_reveal_ids,
  .choice_labels = (const char *const[]){ N_ ("Automatic"), N_ ("Hidden"), N_ ("Shown"), NULL },
};

static const UqOption explored = {
  .key = "explored",
  .label = N_ ("Explored"),
  .help = N_ ("A handout can show just the explored rooms"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
};

static const UqOption pinned = {
  .key = "pinned",
  .label = N_ ("Pinned"),
  .help = N_ ("A pinned room stays when the rest is rerolled"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
};

static const UqOption rotation = {
  .key = "rotation",
  .label = N_ ("Rotation"),
  .help = N_ ("Degrees clockwise"),
  .type = UQ_OPTION_INTEGER,
  .default_text = "0",
  .min = 0,
  .max = 359,
};

static const UqOption size = {
  .key = "size",
  .label = N_ ("Size"),
  .help = N_ ("Compared with one square"),
  .type = UQ_OPTION_PERCENT,
  .default_text = "100",
  .min = 5,
  .max = UQ_MAX_SYMBOL_SIZE * 100,
};

static const UqOption audience = {
  .key = "audience",
  .label = N_ ("Seen by"),
  .help = N_ ("Handouts leave out what only the game master sees"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "everyone",
  .choices = uq_audience_ids,
  .choice_labels = uq_audience_labels,
};

static const UqOption hit_points = {
  .key = "hit-points",
  .label = N_ ("Hit points"),
  .help = N_ ("Shown under the token; 0 for none"),
  .type = UQ_OPTION_INTEGER,
  .default_text = "0",
  .min = 0,
  .max = UQ_MAX_AMOUNT,
};

static const UqOption hero_class = {
  .key = "class",
  .label = N_ ("Class"),
  .help = N_ ("How the hero is drawn"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "warrior",
  .choices = (const char *const[]){ "warrior", "mage", "rogue", "duck", NULL },
  .choice_labels =
      (const char *const[]){ N_ ("Warrior"), N_ ("Mage"), N_ ("Rogue"), N_ ("Duck"), NULL },
};

static const UqOption opens = {
  .key = "opens",
  .label = N_ ("Opens room"),
  .help = N_ ("The number of the room whose locks it fits; 0 for every lock"),
  .type = UQ_OPTION_INTEGER,
  .default_text = "0",
  .min = 0,
  .max = UQ_MAX_NUMBER,
};

static const UqOption label_color = {
  .key = "color",
  .label = N_ ("Colour"),
  .help = N_ ("What it is written in"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "ink",
  .choices = uq_ink_ids,
  .choice_labels = (const char *const[]){ N_ ("Ink"), N_ ("Red"), N_ ("Blue"), N_ ("Green"), NULL },
};
static const UqOption bold = {
  .key = "bold",
  .label = N_ ("Bold"),
  .help = N_ ("Heavy, upright letters"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
};
static const UqOption halo = {
  .key = "halo",
  .label = N_ ("Halo"),
  .help = N_ ("Keeps it legible over walls and hatching"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
};
static const UqOption label_text = {
  .key = "text",
  .label = N_ ("Text"),
  .help = N_ ("What the label says"),
  .type = UQ_OPTION_VERBATIM,
  .default_text = "",
};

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
static const UqOption *const label_table[] = { &rotation, &size, &audience, &label_color,
                                               &bold,     &halo, NULL };
static const UqOption *const label_texts[] = { &label_text, NULL };

static void
set_switch (UqValues *values, const UqOption *option, gboolean is_on)
{
  uq_values_set (values, option->key, is_on ? "on" : "off");
}

/* Returns the rows for a selection of @count doors, the last of which is @door on @side. */
static UqOptionTable
choose_door_table (UqEdge door, UqSide side, guint count)
{
  /* Any of several doors may be secret. */
  gboolean may_be_secret = uq_edge_is_secret (door) || count > 1;

  if (count != 1 || !uq_door_kind_swings (door.kind))
    return may_be_secret ? secret_door_table : door_table;
  if (side.direction == UQ_WEST)
    return may_be_secret ? secret_west_door_table : west_door_table;
  return may_be_secret ? secret_north_door_table : north_door_table;
}

static UqProperties
read_door (const UqLevel *level, UqThing thing, guint count, UqValues *values)
{
  UqEdge door = uq_level_edge (level, thing.door);
  char *heading;

  uq_values_set (values, kind.key, uq_door_kind_ids[door.kind]);
  uq_values_set_integer (values, door_width.key, uq_door_at (level, thing.door).width);
  uq_values_set (values, swing_north_south.key, uq_direction_ids[door.swing]);
  uq_values_set (values, hinge_west_east.key, uq_direction_ids[door.hinge]);
  for (int i = 0; i < UQ_N_DOOR_FLAGS; i++)
    set_switch (values, &flags[i], (door.flags & (1U << i)) != 0);
  if (count == 1)
    heading = g_strdup (_ ("Door"));
  else
    heading = g_strdup_printf (ngettext ("%u Door", "%u Doors", count), count);
  return (UqProperties){ .heading = heading, .table = choose_door_table (door, thing.door, count) };
}

static void
write_door (UqLevel *level, UqThing thing, const UqValues *values)
{
  UqDoor whole = uq_door_at (level, thing.door);
  UqEdge door = uq_door_new (thing.door, uq_option_choice (&kind, values));

  door.swing = uq_find_id (uq_direction_ids, uq_values_get (values, swing_north_south.key));
  door.hinge = uq_find_id (uq_direction_ids, uq_values_get (values, hinge_west_east.key));
  for (int i = 0; i < UQ_N_DOOR_FLAGS; i++)
    if (uq_option_switch (&flags[i], values))
      door.flags |= 1U << i;
  if (!uq_edge_is_secret (door))
    door.flags &= ~UQ_DOOR_FOUND;
  whole.edge = door;
  uq_door_put (level, whole);
  uq_draw_set_door_width (level, thing.door, uq_option_integer (&door_width, values));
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
      .heading = g_strdup_printf (ngettext ("%u Room or Corridor", "%u Rooms and Corridors", count),
                                  count),
      .table = areas_table,
    };
  return (UqProperties){
    .heading = uq_area_describe (area),
    .table = area->kind == UQ_AREA_ROOM ? room_table : corridor_table,
    .texts = area_texts,
  };
}

/* Frees the number @wanted by giving the area that has it the number @own in exchange. */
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
  int new_number = uq_option_integer (&number, values);

  if (new_number != area.number && new_number != 0)
    free_number (level, new_number, area.number);

  area.name = uq_option_text (&uq_option_area_name, values);
  area.read_aloud = uq_option_text (&read_aloud, values);
  area.notes = uq_option_text (&notes, values);
  area.role = uq_option_choice (&role, values);
  area.reveal = uq_option_choice (&reveal, values);
  area.number = new_number;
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
number_of (const UqLevel *level, UqId id)
{
  const UqArea *area = uq_level_area (level, id);

  return area != NULL ? area->number : 0;
}

static UqOptionTable
choose_symbol_table (const UqSymbolKind *type)
{
  if (type->usual_variant != NULL)
    return hero_table;
  if (type->is_token)
    return token_table;
  if (type->role == UQ_SYMBOL_KEY)
    return key_table;
  return symbol_table;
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
    return (UqProperties){
      .heading = g_strdup_printf (ngettext ("%u Symbol", "%u Symbols", count), count),
      .table = symbol_table,
    };
  return (UqProperties){
    .heading = g_strdup (uq_symbol_label (symbol->name)),
    .table = choose_symbol_table (type),
  };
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
  uq_values_set (values, label_color.key, uq_ink_ids[label->ink]);
  set_switch (values, &bold, label->is_bold);
  set_switch (values, &halo, label->has_halo);
  if (count > 1)
    return (UqProperties){
      .heading = g_strdup_printf (ngettext ("%u Label", "%u Labels", count), count),
      .table = label_table,
    };
  return (UqProperties){
    .heading = g_strdup (_ ("Label")),
    .table = label_table,
    .texts = label_texts,
  };
}

static void
write_label (UqLevel *level, UqThing thing, const UqValues *values)
{
  UqLabel label = *uq_level_label (level, thing.id);

  write_placement (values, &label.rotation, &label.size, &label.audience);
  label.ink = uq_option_choice (&label_color, values);
  label.is_bold = uq_option_switch (&bold, values);
  label.has_halo = uq_option_switch (&halo, values);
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
