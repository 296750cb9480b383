#include "edit/play/uq-handout-edits.h"
#include "base/uq-error.h"
#include "model/key/uq-room-numbers.h"
#include "model/play/uq-table-views.h"
#include <glib/gi18n.h>

#define OWN_STYLE "own"

static const UqOption name_option = {
  .key = "name",
  .label = N_ ("Name"),
  .help = N_ ("Only you see it"),
  .type = UQ_OPTION_VERBATIM,
  .default_text = "",
};
static const UqOption caption_option = {
  .key = "caption",
  .label = N_ ("Caption"),
  .help = N_ ("Players see it in place of the map’s title"),
  .type = UQ_OPTION_VERBATIM,
  .default_text = "",
};
static const UqOption part_option = {
  .key = "shows",
  .label = N_ ("Shows"),
  .help = N_ ("How much of the map"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "explored",
  .choices = uq_handout_part_ids,
  .choice_labels = (const char *const[]){ N_ ("All but secrets"), N_ ("Chosen rooms"),
                                          N_ ("Explored so far"), NULL },
};
static const UqOption rooms_option = {
  .key = "rooms",
  .label = N_ ("Chosen rooms"),
  .help = N_ ("Their numbers, such as 1, 4, 7-9"),
  .type = UQ_OPTION_VERBATIM,
  .default_text = "",
};
UqOption uq_option_handout_style = {
  .key = "style",
  .label = N_ ("Style"),
  .help = N_ ("How it is drawn"),
  .type = UQ_OPTION_CHOICE,
  .default_text = OWN_STYLE,
};

const UqOption *const uq_handout_options[] = {
  &name_option, &caption_option, &part_option, &rooms_option, &uq_option_handout_style, NULL
};

static const UqLevel *
find_level (const UqEditor *editor, const UqHandout *handout)
{
  int index = handout != NULL ? uq_map_find_level (uq_editor_map (editor), handout->level) : -1;

  return index >= 0 ? uq_map_level (uq_editor_map (editor), index) : uq_editor_level (editor);
}

static char *
make_up_name (const UqMap *map)
{
  for (int number = map->handouts.count + 1;; number++)
    {
      g_autofree char *name = g_strdup_printf (_ ("Handout %d"), number);

      if (uq_handouts_find (&map->handouts, name) == NULL)
        return g_steal_pointer (&name);
    }
}

UqValues *
uq_handout_to_values (const UqEditor *editor, const UqHandout *handout)
{
  g_autoptr (GArray) rooms = handout != NULL ? uq_handout_list_rooms (handout)
                                             : uq_selection_list_areas (editor->selection);
  g_autofree char *numbers = uq_room_numbers_spell (rooms, find_level (editor, handout));
  g_autofree char *name = make_up_name (uq_editor_map (editor));
  UqHandoutPart usual_part = uq_view_has_explored (uq_editor_map (editor), editor->level)
                                 ? UQ_HANDOUT_EXPLORED
                                 : UQ_HANDOUT_LEVEL;
  UqHandout fresh = { .name = name, .part = *numbers != '\0' ? UQ_HANDOUT_ROOMS : usual_part };
  const UqHandout *shown = handout != NULL ? handout : &fresh;
  UqValues *values = uq_values_new ();

  uq_values_set (values, name_option.key, shown->name);
  uq_values_set (values, caption_option.key, shown->caption);
  uq_values_set (values, part_option.key, uq_handout_part_ids[shown->part]);
  uq_values_set (values, rooms_option.key, numbers);
  uq_values_set (values, uq_option_handout_style.key, shown->style);
  return values;
}

static const UqFigure *
find_pen (const UqLevel *level, UqThing thing)
{
  const UqFigure *figure = thing.kind == UQ_THING_FIGURE ? uq_level_figure (level, thing.id) : NULL;

  return figure != NULL && figure->kind == UQ_FIGURE_PEN ? figure : NULL;
}

gboolean
uq_editor_has_selected_marks (const UqEditor *editor)
{
  UQ_FOR_EACH_IN (UqThing, thing, editor->selection)
    if (thing->kind == UQ_THING_LABEL || find_pen (uq_editor_level (editor), *thing) != NULL)
      return TRUE;
  return FALSE;
}

static void
give_label (UqLevel *level, UqLabel label, UqId handout)
{
  label.audience = UQ_AUDIENCE_GM;
  label.handout = handout;
  uq_level_put_label (level, &label);
}

static void
give_pen (UqLevel *level, UqFigure pen, UqId handout)
{
  pen.audience = UQ_AUDIENCE_GM;
  pen.handout = handout;
  uq_store_put (&level->figures, &pen);
}

static void
give_selected_marks (const UqEditor *editor, UqMap *map, UqId handout)
{
  UqLevel *level = uq_map_edit_level (map, editor->level);

  UQ_FOR_EACH_IN (UqThing, thing, editor->selection)
    if (thing->kind == UQ_THING_LABEL)
      give_label (level, *uq_level_label (level, thing->id), handout);
    else if (find_pen (level, *thing) != NULL)
      give_pen (level, *find_pen (level, *thing), handout);
}

static gboolean
check_name (const UqMap *map, const UqHandout *handout, GError **error)
{
  const UqHandout *namesake = uq_handouts_find (&map->handouts, handout->name);

  if (*handout->name == '\0')
    return uq_fail (error, UQ_ERROR_USAGE, _ ("A handout needs a name"));
  if (namesake != NULL && namesake->id != handout->id)
    return uq_fail (error, UQ_ERROR_USAGE, _ ("There is a handout “%s” already"), handout->name);
  return TRUE;
}

gboolean
uq_editor_put_handout (UqEditor *editor, UqId id, const UqValues *values, GError **error)
{
  g_autoptr (UqMap) map = uq_map_copy (uq_history_map (editor->history));
  const UqLevel *level = find_level (editor, uq_store_get (&map->handouts, id));
  const char *style = uq_option_text (&uq_option_handout_style, values);
  g_autofree char *name = g_strstrip (g_strdup (uq_option_text (&name_option, values)));
  g_autoptr (GArray) rooms = NULL;
  g_autofree char *room_ids = NULL;
  UqHandout handout = { .id = id,
                        .level = level->id,
                        .part = uq_option_choice (&part_option, values),
                        .name = name,
                        .caption = uq_option_text (&caption_option, values),
                        .style = g_str_equal (style, OWN_STYLE) ? NULL : style };

  if (!check_name (map, &handout, error))
    return FALSE;
  if (handout.part != UQ_HANDOUT_ROOMS && *uq_option_text (&rooms_option, values) != '\0')
    return uq_fail (
        error, UQ_ERROR_USAGE,
        _ ("To show only those rooms, choose “Chosen rooms”. To show more, clear their numbers"));
  if (handout.part == UQ_HANDOUT_ROOMS)
    {
      rooms = uq_room_numbers_find (uq_option_text (&rooms_option, values), level, error);
      if (rooms == NULL)
        return FALSE;
      handout.rooms = room_ids = uq_handout_spell_rooms (rooms);
    }
  handout.id = uq_store_put (&map->handouts, &handout);
  if (id == 0)
    give_selected_marks (editor, map, handout.id);
  uq_editor_commit (editor, map,
                    (UqStep){ UQ_STEP_EDIT, id == 0 ? _ ("Add Handout") : _ ("Change Handout") });
  return TRUE;
}

void
uq_editor_remove_handout (UqEditor *editor, UqId id)
{
  g_autoptr (UqMap) map = uq_map_copy (uq_history_map (editor->history));

  uq_store_remove (&map->handouts, id);
  for (guint i = 0; i < map->levels->len; i++)
    {
      UqLevel *level = uq_map_edit_level (map, i);

      UQ_FOR_EACH_LABEL (label, level)
        if (label->handout == id)
          give_label (level, *label, 0);
      UQ_FOR_EACH_FIGURE (figure, level)
        if (figure->handout == id)
          give_pen (level, *figure, 0);
    }
  uq_editor_commit (editor, map, (UqStep){ UQ_STEP_EDIT, _ ("Delete Handout") });
}

void
uq_editor_give_marks_to_handout (UqEditor *editor, UqId id)
{
  g_autoptr (UqMap) map = uq_map_copy (uq_history_map (editor->history));

  give_selected_marks (editor, map, id);
  uq_editor_commit (editor, map, (UqStep){ UQ_STEP_EDIT, _ ("Change Handout") });
}
