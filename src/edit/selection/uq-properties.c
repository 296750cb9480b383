#include "edit/selection/uq-properties.h"

#include "edit/selection/uq-thing-properties.h"
#include "model/uq-door.h"

#include <glib/gi18n.h>

static const UqOption title = {
  .key = "title",
  .label = N_ ("Title"),
  .help = N_ ("The map’s name"),
  .type = UQ_OPTION_VERBATIM,
  .default_text = "",
};

static const UqOption story = {
  .key = "story",
  .label = N_ ("Story"),
  .help = N_ ("Why anyone would go there"),
  .type = UQ_OPTION_VERBATIM,
  .default_text = "",
};

static const UqOption level_name = {
  .key = "level-name",
  .label = N_ ("Level name"),
  .help = N_ ("The name of this level"),
  .type = UQ_OPTION_VERBATIM,
  .default_text = "",
};

static gboolean
check_scale (const char *text, GError **error)
{
  g_autoptr (UqMap) scratch = uq_map_new ();

  return uq_map_parse_scale (scratch, text, error);
}

const UqOption uq_option_scale = {
  .key = "scale",
  .label = N_ ("Scale"),
  .help = N_ ("What one square stands for, such as 5 ft or 1.5 m"),
  .type = UQ_OPTION_TEXT,
  .default_text = "10 ft",
  .check = check_scale,
};

static const UqOption *const map_table[] = { &title, &level_name, &uq_option_scale, NULL };
static const UqOption *const map_texts[] = { &story, NULL };

static gboolean
is_door_in_regions (const UqSelection *selection, UqSide door)
{
  UQ_FOR_EACH_IN (UqThing, thing, selection)
    if (uq_rect_contains (thing->region, door.cell)
        || uq_rect_contains (thing->region, uq_side_beyond (door)))
      return TRUE;
  return FALSE;
}

/* Adds to @targets the doors in the selected regions that are not selected themselves. */
static void
add_doors_in_regions (UqSelection *targets, const UqSelection *selection, const UqLevel *level)
{
  g_autoptr (GArray) doors = NULL;

  if (uq_rect_is_empty (uq_selection_region (selection)))
    return;
  doors = uq_door_list (level);
  UQ_FOR_EACH_IN (UqSide, door, doors)
    {
      UqThing found = uq_thing_of_door (*door);

      if (is_door_in_regions (selection, *door) && !uq_selection_has (selection, found))
        g_array_append_val (targets, found);
    }
}

/* Lists the things whose properties are shown: those of the kind that was selected last. A region
 * stands for its doors. */
static UqSelection *
list_targets (const UqSelection *selection, const UqLevel *level)
{
  UqSelection *targets = uq_selection_new ();
  UqThingKind kind;

  if (selection->len == 0)
    return targets;
  kind = g_array_index (selection, UqThing, selection->len - 1).kind;
  if (kind == UQ_THING_REGION)
    kind = UQ_THING_DOOR;
  if (kind == UQ_THING_DOOR)
    add_doors_in_regions (targets, selection, level);
  UQ_FOR_EACH_IN (UqThing, thing, selection)
    if (thing->kind == kind)
      g_array_append_vals (targets, thing, 1);
  return targets;
}

/* Fills @values from @thing, for callers that need no heading or tables. */
static void
read_values (const UqLevel *level, UqThing thing, guint count, UqValues *values)
{
  UqProperties properties = uq_thing_read_properties (level, thing, count, values);

  g_free (properties.heading);
}

/* Marks in @mixed the options on which @targets differ from @values. A mixed switch is shown as
 * off, so that turning it on changes the rest. */
static void
find_mixed (const UqLevel *level, const UqSelection *targets, UqOptionTable table, UqValues *values,
            UqValues *mixed)
{
  g_autoptr (UqValues) own = uq_values_new ();

  UQ_FOR_EACH_IN (UqThing, thing, targets)
    {
      read_values (level, *thing, targets->len, own);
      for (UqOptionTable option = table; *option != NULL; option++)
        if (g_strcmp0 (uq_option_text (*option, own), uq_option_text (*option, values)) != 0)
          uq_values_set (mixed, (*option)->key, "");
    }
  for (UqOptionTable option = table; *option != NULL; option++)
    if ((*option)->type == UQ_OPTION_SWITCH && uq_values_get (mixed, (*option)->key) != NULL)
      uq_values_set (values, (*option)->key, "off");
}

UqProperties
uq_properties_read (const UqEditor *editor)
{
  const UqLevel *level = uq_editor_level (editor);
  g_autoptr (UqSelection) targets = list_targets (editor->selection, level);
  UqValues *values = uq_values_new ();
  UqValues *mixed = uq_values_new ();
  UqProperties properties;

  if (editor->selection->len == 0)
    {
      g_autofree char *map_scale = uq_map_format_scale (uq_editor_map (editor));

      uq_values_set (values, uq_option_scale.key, map_scale);
      uq_values_set (values, title.key, uq_editor_map (editor)->title);
      uq_values_set (values, story.key, uq_editor_map (editor)->story);
      uq_values_set (values, level_name.key, level->name);
      properties =
          (UqProperties){ .heading = g_strdup (_ ("Map")), .table = map_table, .texts = map_texts };
    }
  else if (targets->len == 0)
    {
      g_autofree char *extent =
          uq_map_format_size (uq_editor_map (editor), uq_selection_region (editor->selection));

      properties = (UqProperties){ .heading = g_strdup_printf (_ ("Region, %s"), extent) };
    }
  else
    {
      UqThing last = g_array_index (targets, UqThing, targets->len - 1);

      properties = uq_thing_read_properties (level, last, targets->len, values);
      if (targets->len > 1)
        find_mixed (level, targets, properties.table, values, mixed);
      if (uq_selection_only (editor->selection).kind == UQ_THING_REGION)
        {
          g_autofree char *doors = properties.heading;

          properties.heading = g_strdup_printf (_ ("Region, %s"), doors);
        }
    }
  properties.values = values;
  properties.mixed = mixed;
  return properties;
}

void
uq_properties_change (UqEditor *editor, const UqOption *option, const char *text)
{
  UqEdit *edit = uq_editor_begin (editor, option->label);
  g_autoptr (UqSelection) targets = list_targets (edit->selection, edit->level);
  gboolean is_typed = option->type != UQ_OPTION_SWITCH && option->type != UQ_OPTION_CHOICE;

  if (option == &title)
    uq_set_text (&edit->map->title, text);
  else if (option == &story)
    uq_set_text (&edit->map->story, text);
  else if (option == &level_name)
    uq_set_text (&edit->level->name, text);
  else if (option == &uq_option_scale)
    uq_map_parse_scale (edit->map, text, NULL);
  UQ_FOR_EACH_IN (UqThing, thing, targets)
    {
      g_autoptr (UqValues) values = uq_values_new ();

      read_values (edit->level, *thing, targets->len, values);
      uq_values_set (values, option->key, text);
      uq_thing_write_properties (edit->level, *thing, values);
    }
  uq_editor_finish (editor, is_typed ? option->key : NULL);
}

void
uq_properties_clear (UqProperties *self)
{
  g_clear_pointer (&self->heading, g_free);
  g_clear_pointer (&self->values, uq_values_free);
  g_clear_pointer (&self->mixed, uq_values_free);
}
