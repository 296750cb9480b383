#include "edit/selection/uq-thing-properties.h"

#include "base/uq-limits.h"
#include "edit/figures/uq-fit-portal.h"
#include "edit/selection/uq-door-note-properties.h"
#include "edit/selection/uq-figure-properties.h"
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

static const UqOption portal_width = {
  .key = "width",
  .label = N_ ("Width"),
  .help = N_ ("Squares along the wall, as far as there is room"),
  .type = UQ_OPTION_REAL,
  .step = 0.5,
  .default_text = "1",
  .max = UQ_MAX_FIGURE_WIDTH,
};

static const UqOption swings_left = {
  .key = "swings-left",
  .label = N_ ("Swings the other way"),
  .help = N_ ("The side that the door opens to"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
};

#define PORTAL_ROWS &kind, &portal_width, &swings_left, &flags[0], &flags[1], &flags[2], &flags[3]

static const UqOption *const portal_table[] = { PORTAL_ROWS, &uq_option_door_difficulty, NULL };
static const UqOption *const secret_portal_table[] = { PORTAL_ROWS, &flags[4],
                                                       &uq_option_door_difficulty, NULL };

#define TRAIT_ROWS &kind, &door_width, &flags[0], &flags[1], &flags[2], &flags[3]
#define DOOR_ROWS TRAIT_ROWS, &uq_option_door_difficulty

/* Secret doors also have the "found" switch. */
#define SECRET_DOOR_ROWS TRAIT_ROWS, &flags[4], &uq_option_door_difficulty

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

static const UqOption size = {
  .key = "size",
  .label = N_ ("Size"),
  .help = N_ ("Compared with one square"),
  .type = UQ_OPTION_PERCENT,
  .default_text = "100",
  .min = 5,
  .max = UQ_MAX_SYMBOL_SIZE * 100,
};

static const UqOption symbol_width = {
  .key = "width",
  .label = N_ ("Width"),
  .help = N_ ("In squares. The lines stay as thick as they are"),
  .type = UQ_OPTION_REAL,
  .step = 0.5,
  .default_text = "1",
  .max = UQ_MAX_SYMBOL_SIZE,
};

static const UqOption symbol_height = {
  .key = "height",
  .label = N_ ("Height"),
  .help = N_ ("In squares. The lines stay as thick as they are"),
  .type = UQ_OPTION_REAL,
  .step = 0.5,
  .default_text = "1",
  .max = UQ_MAX_SYMBOL_SIZE,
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

static const UqOption *const symbol_table[] = { &uq_option_rotation, &size,
                                                &symbol_width,       &symbol_height,
                                                &uq_option_audience, NULL };
static const UqOption *const token_table[] = { &hit_points, &uq_option_rotation, &size,
                                               &uq_option_audience, NULL };
static const UqOption *const hero_table[] = { &hero_class, &hit_points,         &uq_option_rotation,
                                              &size,       &uq_option_audience, NULL };
static const UqOption *const key_table[] = { &opens, &uq_option_rotation, &size,
                                             &uq_option_audience, NULL };
static const UqOption *const label_table[] = {
  &uq_option_rotation, &size, &uq_option_audience, &uq_option_ink, &bold, &halo, NULL
};
static const UqOption *const label_texts[] = { &label_text, NULL };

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

static char *
name_doors (guint count)
{
  return count == 1 ? g_strdup (_ ("Door"))
                    : g_strdup_printf (ngettext ("%u Door", "%u Doors", count), count);
}

static UqDoorFlags
read_flags (const UqValues *values)
{
  UqDoorFlags result = 0;

  for (int i = 0; i < UQ_N_DOOR_FLAGS; i++)
    if (uq_option_switch (&flags[i], values))
      result |= 1U << i;
  return (result & UQ_DOOR_SECRET) != 0 ? result : result & ~UQ_DOOR_FOUND;
}

static UqProperties
read_door (const UqLevel *level, UqThing thing, guint count, UqValues *values)
{
  UqEdge door = uq_level_edge (level, thing.door);

  uq_values_set (values, kind.key, uq_door_kind_ids[door.kind]);
  uq_values_set_integer (values, door_width.key, uq_door_at (level, thing.door).width);
  uq_values_set (values, swing_north_south.key, uq_direction_ids[door.swing]);
  uq_values_set (values, hinge_west_east.key, uq_direction_ids[door.hinge]);
  for (int i = 0; i < UQ_N_DOOR_FLAGS; i++)
    uq_values_set_switch (values, &flags[i], (door.flags & (1U << i)) != 0);
  return (UqProperties){ .heading = name_doors (count),
                         .table = choose_door_table (door, thing.door, count) };
}

static void
write_door (UqLevel *level, UqThing thing, const UqValues *values)
{
  UqDoor whole = uq_door_at (level, thing.door);
  UqEdge door = uq_door_new (thing.door, uq_option_choice (&kind, values));

  door.swing = uq_find_id (uq_direction_ids, uq_values_get (values, swing_north_south.key));
  door.hinge = uq_find_id (uq_direction_ids, uq_values_get (values, hinge_west_east.key));
  door.flags = read_flags (values);
  whole.edge = door;
  uq_door_put (level, whole);
  uq_draw_set_door_width (level, thing.door, uq_option_integer (&door_width, values));
}

static UqProperties
read_portal (const UqLevel *level, UqThing thing, guint count, UqValues *values)
{
  const UqPortal *portal = uq_level_portal (level, thing.id);

  uq_values_set (values, kind.key, uq_door_kind_ids[portal->kind]);
  uq_values_set_length (values, &portal_width, round (uq_portal_width (portal) * 10) / 10);
  uq_values_set_switch (values, &swings_left, portal->swings_left);
  for (int i = 0; i < UQ_N_DOOR_FLAGS; i++)
    uq_values_set_switch (values, &flags[i], (portal->flags & (1U << i)) != 0);
  return (UqProperties){
    .heading = name_doors (count),
    .table =
        (portal->flags & UQ_DOOR_SECRET) != 0 || count > 1 ? secret_portal_table : portal_table,
  };
}

/* Only a door in a wall can be made wider or narrower. Any other has to fill its passage. */
static void
write_portal (UqLevel *level, UqThing thing, const UqValues *values)
{
  static const double shown_precision = 0.051;
  UqPortal portal = *uq_level_portal (level, thing.id);
  UqFitRequest request = { uq_position_vector (portal.position),
                           uq_option_real (&portal_width, values), 1, UQ_SEAT_WALL };

  portal.kind = uq_option_choice (&kind, values);
  portal.flags = read_flags (values);
  portal.swings_left = uq_option_switch (&swings_left, values);
  if (fabs (request.width - uq_portal_width (&portal)) > shown_precision
      && uq_portal_find_seat (level, &portal) == UQ_SEAT_WALL)
    uq_portal_fit (level, request, &portal);
  uq_store_put (&level->portals, &portal);
}

static void
read_placement (UqValues *values, int degrees, int units, UqAudience seen_by)
{
  uq_values_set_integer (values, uq_option_rotation.key, degrees);
  uq_values_set_integer (values, size.key, units * 100 / UQ_UNITS);
  uq_values_set (values, uq_option_audience.key, uq_audience_ids[seen_by]);
}

static void
write_placement (const UqValues *values, int *degrees, int *units, UqAudience *seen_by)
{
  *degrees = uq_option_integer (&uq_option_rotation, values);
  *units = uq_option_integer (&size, values) * UQ_UNITS / 100;
  *seen_by = uq_option_choice (&uq_option_audience, values);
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
  const UqContent *content = uq_level_content (level, symbol->content);

  read_placement (values, symbol->rotation, symbol->size, symbol->audience);
  uq_values_set_length (values, &symbol_width, uq_symbol_extent (symbol).x);
  uq_values_set_length (values, &symbol_height, uq_symbol_extent (symbol).y);
  uq_values_set_integer (values, hit_points.key, symbol->hit_points);
  uq_values_set_integer (values, opens.key, number_of (level, symbol->opens));
  uq_values_set (values, hero_class.key, symbol->variant);
  if (count > 1)
    return (UqProperties){
      .heading = g_strdup_printf (ngettext ("%u Symbol", "%u Symbols", count), count),
      .table = symbol_table,
    };
  return (UqProperties){
    .heading = g_strdup (content != NULL ? uq_content_display_name (content)
                                         : uq_symbol_label (symbol->name)),
    .table = choose_symbol_table (type),
  };
}

static void
write_symbol (UqLevel *level, UqThing thing, const UqValues *values)
{
  UqSymbol symbol = *uq_level_symbol (level, thing.id);
  int room = uq_option_integer (&opens, values);
  int old_size = symbol.size;
  UqVector extent = { uq_option_real (&symbol_width, values),
                      uq_option_real (&symbol_height, values) };

  write_placement (values, &symbol.rotation, &symbol.size, &symbol.audience);
  uq_symbol_set_extent (&symbol, uq_vector_scale (extent, (double) symbol.size / old_size));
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
  uq_values_set (values, uq_option_ink.key, uq_ink_ids[label->ink]);
  uq_values_set_switch (values, &bold, label->is_bold);
  uq_values_set_switch (values, &halo, label->has_halo);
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
  label.ink = uq_option_choice (&uq_option_ink, values);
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
  [UQ_THING_FIGURE] = { uq_figure_read_properties, uq_figure_write_properties },
  [UQ_THING_PORTAL] = { read_portal, write_portal },
  [UQ_THING_PICTURE] = { uq_picture_read_properties, uq_picture_write_properties },
  [UQ_THING_AREA] = { uq_area_read_properties, uq_area_write_properties },
};

static gboolean
is_door (UqThing thing)
{
  return thing.kind == UQ_THING_DOOR || thing.kind == UQ_THING_PORTAL;
}

UqProperties
uq_thing_read_properties (const UqLevel *level, UqThing thing, guint count, UqValues *values)
{
  UqProperties properties = kinds[thing.kind].read (level, thing, count, values);
  UqOptionTable texts =
      is_door (thing) ? uq_door_note_read_properties (level, thing, values) : NULL;

  if (texts != NULL && count == 1)
    properties.texts = texts;
  return properties;
}

void
uq_thing_write_properties (UqLevel *level, UqThing thing, const UqValues *values)
{
  if (is_door (thing))
    uq_door_note_write_properties (level, thing, values);
  kinds[thing.kind].write (level, thing, values);
}
