#include "edit/uq-properties.h"

#include "model/uq-limits.h"
#include "model/uq-symbol-kinds.h"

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

static const UqOption title = { "title", N_ ("Title"), N_ ("The map’s name"), UQ_OPTION_VERBATIM,
                                "" };
static const UqOption story = { "story", N_ ("Story"), N_ ("Why anyone would go there"),
                                UQ_OPTION_VERBATIM, "" };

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
};
static const UqOption swings[] = { { "swing", SWING, NORTH_OR_SOUTH },
                                   { "swing", SWING, WEST_OR_EAST } };
static const UqOption hinges[] = { { "hinge", HINGE, WEST_OR_EAST },
                                   { "hinge", HINGE, NORTH_OR_SOUTH } };

/* For a door on a north side, on a west side, and one that does not swing. */
static const UqOption *const door_tables[][8] = {
  { &kind, &flags[0], &flags[1], &flags[2], &flags[3], &swings[0], &hinges[0] },
  { &kind, &flags[0], &flags[1], &flags[2], &flags[3], &swings[1], &hinges[1] },
  { &kind, &flags[0], &flags[1], &flags[2], &flags[3] },
};

static const UqOption name = { "name", N_ ("Name"), N_ ("Its name in the key"), UQ_OPTION_VERBATIM,
                               "" };
static const UqOption notes = { "notes", N_ ("Notes"), N_ ("What is there"), UQ_OPTION_VERBATIM,
                                "" };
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

static const UqOption *const map_table[] = { &title, NULL };
static const UqOption *const room_table[] = { &name, &pinned, NULL };
static const UqOption *const corridor_table[] = { &name, NULL };
static const UqOption *const symbol_table[] = { &rotation, &size, NULL };

static void
set_switch (UqValues *values, const UqOption *option, gboolean is_on)
{
  uq_values_set (values, option->key, is_on ? "on" : "off");
}

static void
set_integer (UqValues *values, const UqOption *option, int number)
{
  g_autofree char *digits = g_strdup_printf ("%d", number);

  uq_values_set (values, option->key, digits);
}

static UqProperties
read_door (UqEdge door, UqSide side, UqValues *values)
{
  uq_values_set (values, kind.key, uq_door_kind_ids[door.kind]);
  uq_values_set (values, swings[0].key, uq_direction_ids[door.swing]);
  uq_values_set (values, hinges[0].key, uq_direction_ids[door.hinge]);
  for (int i = 0; i < UQ_N_DOOR_FLAGS; i++)
    set_switch (values, &flags[i], door.flags >> i & 1);
  return (UqProperties){
    g_strdup (_ ("Door")),
    door_tables[uq_door_kind_swings (door.kind) ? side.direction == UQ_WEST : 2], values
  };
}

static void
write_door (UqLevel *level, UqSide side, const UqValues *values)
{
  UqEdge door = uq_door_new (side, uq_option_choice (&kind, values));

  door.swing = uq_find_id (uq_direction_ids, uq_values_get (values, swings[0].key));
  door.hinge = uq_find_id (uq_direction_ids, uq_values_get (values, hinges[0].key));
  for (int i = 0; i < UQ_N_DOOR_FLAGS; i++)
    door.flags |= uq_option_switch (&flags[i], values) << i;
  uq_level_set_edge (level, side, door);
}

static UqProperties
read_area (const UqArea *area, UqValues *values)
{
  uq_values_set (values, name.key, area->name);
  uq_values_set (values, notes.key, area->notes);
  set_switch (values, &pinned, area->pinned);
  return (UqProperties){ uq_area_describe (area),
                         area->kind == UQ_AREA_ROOM ? room_table : corridor_table, values, &notes };
}

static void
write_area (UqLevel *level, UqArea area, const UqValues *values)
{
  area.name = uq_option_text (&name, values);
  area.notes = uq_option_text (&notes, values);
  area.pinned = uq_option_switch (&pinned, values);
  uq_level_put_area (level, &area);
}

static UqProperties
read_symbol (const UqSymbol *symbol, UqValues *values)
{
  set_integer (values, &rotation, symbol->rotation);
  set_integer (values, &size, symbol->size * 100 / UQ_UNITS);
  return (UqProperties){ g_strdup (uq_symbol_label (symbol->name)), symbol_table, values };
}

static void
write_symbol (UqLevel *level, UqSymbol symbol, const UqValues *values)
{
  symbol.rotation = uq_option_integer (&rotation, values);
  symbol.size = uq_option_integer (&size, values) * UQ_UNITS / 100;
  uq_level_put_symbol (level, &symbol);
}

UqProperties
uq_properties_read (const UqMap *map, guint level_index, UqSelection selection)
{
  const UqLevel *level = uq_map_level (map, level_index);
  UqValues *values = uq_values_new ();

  if (selection.kind == UQ_SELECTED_DOOR)
    return read_door (uq_level_edge (level, selection.door), selection.door, values);
  if (selection.kind == UQ_SELECTED_AREA)
    return read_area (uq_level_area (level, selection.id), values);
  if (selection.kind == UQ_SELECTED_SYMBOL)
    return read_symbol (uq_store_get (&level->symbols, selection.id), values);
  if (selection.kind == UQ_SELECTED_REGION)
    return (UqProperties){ g_strdup_printf (_ ("Region, %d × %d"), selection.region.width,
                                            selection.region.height),
                           NULL, values };
  uq_values_set (values, title.key, map->title);
  uq_values_set (values, story.key, map->story);
  return (UqProperties){ g_strdup (_ ("Map")), map_table, values, &story };
}

void
uq_properties_write (UqMap *map, guint level_index, UqSelection selection, const UqValues *values)
{
  UqLevel *level = uq_map_edit_level (map, level_index);

  if (selection.kind == UQ_SELECTED_DOOR)
    write_door (level, selection.door, values);
  else if (selection.kind == UQ_SELECTED_AREA)
    write_area (level, *uq_level_area (level, selection.id), values);
  else if (selection.kind == UQ_SELECTED_SYMBOL)
    write_symbol (level, *(const UqSymbol *) uq_store_get (&level->symbols, selection.id), values);
  else if (selection.kind == UQ_SELECTED_NOTHING)
    {
      uq_set_text (&map->title, uq_option_text (&title, values));
      uq_set_text (&map->story, uq_option_text (&story, values));
    }
}

void
uq_properties_clear (UqProperties *self)
{
  g_clear_pointer (&self->heading, g_free);
  g_clear_pointer (&self->values, uq_values_free);
}
