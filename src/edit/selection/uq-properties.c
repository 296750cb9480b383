#include "edit/selection/uq-properties.h"

#include "edit/selection/uq-thing-properties.h"

#include <glib/gi18n.h>

static const UqOption title = { "title", N_ ("Title"), N_ ("The map’s name"), UQ_OPTION_VERBATIM,
                                "" };
static const UqOption story = { "story", N_ ("Story"), N_ ("Why anyone would go there"),
                                UQ_OPTION_VERBATIM, "" };
static const UqOption level_name = { "level-name", N_ ("Level name"), N_ ("The name of this level"),
                                     UQ_OPTION_VERBATIM, "" };

static gboolean
check_scale (const char *text, GError **error)
{
  g_autoptr (UqMap) scratch = uq_map_new ();

  return uq_map_parse_scale (scratch, text, error);
}

const UqOption uq_option_scale = {
  "scale",        N_ ("Scale"), N_ ("What one square stands for, such as 5 ft or 1.5 m"),
  UQ_OPTION_TEXT, "10 ft",      .check = check_scale
};
static const UqOption *const map_table[] = { &title, &level_name, &uq_option_scale, NULL };
static const UqOption *const map_texts[] = { &story, NULL };

static UqSelection *
list_targets (const UqSelection *selection, const UqLevel *level)
{
  UqSelection *targets = uq_selection_new ();
  UqThingKind last = g_array_index (selection, UqThing, selection->len - 1).kind;
  gboolean wants_doors = last == UQ_THING_DOOR || last == UQ_THING_REGION;
  g_autoptr (GArray) doors = wants_doors && !uq_rect_is_empty (uq_selection_region (selection))
                                 ? uq_level_list_edges (level, UQ_EDGE_DOOR)
                                 : g_array_new (FALSE, FALSE, sizeof (UqSide));

  UQ_FOR_EACH_IN (UqSide, door, doors)
    {
      UqThing found = uq_thing_of_door (*door);
      gboolean is_within = FALSE;

      UQ_FOR_EACH_IN (UqThing, thing, selection)
        is_within |= uq_rect_contains (thing->region, door->cell)
                     || uq_rect_contains (thing->region, uq_side_beyond (*door));
      if (is_within && !uq_selection_has (selection, found))
        g_array_append_val (targets, found);
    }
  UQ_FOR_EACH_IN (UqThing, thing, selection)
    if (thing->kind == (wants_doors ? UQ_THING_DOOR : last))
      g_array_append_vals (targets, thing, 1);
  return targets;
}

/* A switch is on only if it is for all, so that turning it on changes the rest. */
static void
find_mixed (const UqLevel *level, const UqSelection *targets, UqOptionTable table, UqValues *values,
            UqValues *mixed)
{
  g_autoptr (UqValues) own = uq_values_new ();

  UQ_FOR_EACH_IN (UqThing, thing, targets)
    {
      g_free (uq_thing_read_properties (level, *thing, targets->len, own).heading);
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
  g_autoptr (UqSelection) targets =
      editor->selection->len > 0 ? list_targets (editor->selection, level) : NULL;
  UqValues *values = uq_values_new ();
  UqValues *mixed = uq_values_new ();
  UqProperties properties;

  if (targets == NULL)
    {
      g_autofree char *map_scale = uq_map_format_scale (uq_editor_map (editor));

      uq_values_set (values, uq_option_scale.key, map_scale);
      uq_values_set (values, title.key, uq_editor_map (editor)->title);
      uq_values_set (values, story.key, uq_editor_map (editor)->story);
      uq_values_set (values, level_name.key, level->name);
      properties = (UqProperties){ g_strdup (_ ("Map")), map_table, map_texts };
    }
  else if (targets->len == 0)
    {
      g_autofree char *extent =
          uq_map_format_size (uq_editor_map (editor), uq_selection_region (editor->selection));

      properties = (UqProperties){ g_strdup_printf (_ ("Region, %s"), extent) };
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
  g_autoptr (UqSelection) targets =
      edit->selection->len > 0 ? list_targets (edit->selection, edit->level) : uq_selection_new ();
  char **field = option == &title        ? &edit->map->title
                 : option == &story      ? &edit->map->story
                 : option == &level_name ? &edit->level->name
                                         : NULL;

  if (field != NULL)
    uq_set_text (field, text);
  if (option == &uq_option_scale)
    uq_map_parse_scale (edit->map, text, NULL);
  UQ_FOR_EACH_IN (UqThing, thing, targets)
    {
      g_autoptr (UqValues) values = uq_values_new ();

      g_free (uq_thing_read_properties (edit->level, *thing, targets->len, values).heading);
      uq_values_set (values, option->key, text);
      uq_thing_write_properties (edit->level, *thing, values);
    }
  uq_editor_finish (editor, option->type != UQ_OPTION_SWITCH && option->type != UQ_OPTION_CHOICE
                                ? option->key
                                : NULL);
}

void
uq_properties_clear (UqProperties *self)
{
  g_clear_pointer (&self->heading, g_free);
  g_clear_pointer (&self->values, uq_values_free);
  g_clear_pointer (&self->mixed, uq_values_free);
}
