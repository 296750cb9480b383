/* Saving, and the questions that come before work would be lost. */

#include "formats/export/uq-exporter.h"
#include "ui/widgets/uq-dialogs.h"
#include "ui/widgets/uq-file-chooser.h"
#include "ui/window/uq-window-private.h"

static UqHistory *
history_of (UqWindow *self)
{
  return uq_window_editor (self)->history;
}

static const UqMap *
map_to_save (UqWindow *self)
{
  return uq_history_find_latest (history_of (self), self->dungeon_to_save).map;
}

/* Returns NULL if the map to save has no file yet. */
static const char *
path_to_save (UqWindow *self)
{
  return uq_document_get_origin (self->document, self->dungeon_to_save)->path;
}

/* @path is NULL if the user cancelled, which also drops the action that was waiting. */
static void
on_save_chosen (gpointer owner, const char *path, gconstpointer data)
{
  UqWindow *self = owner;

  if (path != NULL)
    uq_document_save_dungeon (self->document, self->dungeon_to_save, path);
  else
    self->next_action = NULL;
}

/* The waiting action goes ahead only if the save worked. It passes through the guard again, in case
 * the map was edited during the save or another map is still unsaved. */
void
uq_window_on_save_ended (UqWindow *self, const char *path, const char *failure)
{
  UqNextAction next_action = self->next_action;
  g_autofree char *name = NULL;
  g_autofree char *text = NULL;

  self->next_action = NULL;
  if (failure != NULL)
    {
      uq_show_error (GTK_WIDGET (self), _ ("Could Not Save the Map"), failure);
      return;
    }
  name = g_filename_display_basename (path);
  text = g_strdup_printf (_ ("Saved “%s”"), name);
  uq_window_toast (self, text);
  uq_remember_file (path);
  if (next_action != NULL)
    uq_window_guard_changes (self, next_action);
}

static void
ask_where_to_save (UqWindow *self)
{
  const char *path = path_to_save (self);
  g_autofree char *name = NULL;

  if (path != NULL)
    name = g_filename_display_basename (path);
  else
    name = uq_suggest_file_name (map_to_save (self), &uq_format_native, NULL, NULL);
  uq_choose_output (GTK_WIDGET (self), _ ("Save Map"), &uq_format_native, name, on_save_chosen);
}

static void
on_conflict_answered (gpointer self, const char *response)
{
  if (g_str_equal (response, "save-as"))
    ask_where_to_save (self);
  else if (g_str_equal (response, "overwrite"))
    on_save_chosen (self, path_to_save (self), NULL);
  else
    on_save_chosen (self, NULL, NULL);
}

static void
ask_about_conflict (UqWindow *self)
{
  static const UqAnswer answers[] = {
    { "cancel", N_ ("_Cancel") },
    { "overwrite", N_ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE },
    { "save-as", N_ ("Save _As…"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autofree char *name = g_filename_display_basename (path_to_save (self));
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” was changed by another window or program after it was opened here."), name);

  uq_ask (GTK_WIDGET (self), _ ("The File Has Changed"), body, answers, on_conflict_answered);
}

static void
save (UqWindow *self)
{
  if (path_to_save (self) == NULL)
    ask_where_to_save (self);
  else if (uq_document_has_changed_on_disk (self->document, self->dungeon_to_save))
    ask_about_conflict (self);
  else
    uq_document_save_dungeon (self->document, self->dungeon_to_save, path_to_save (self));
}

void
uq_window_save (UqWindow *self)
{
  self->dungeon_to_save = uq_history_dungeon (history_of (self));
  save (self);
}

void
uq_window_save_as (UqWindow *self)
{
  self->dungeon_to_save = uq_history_dungeon (history_of (self));
  ask_where_to_save (self);
}

static gboolean
is_about_replaced_work (UqWindow *self)
{
  return self->dungeon_to_save != uq_history_dungeon (history_of (self));
}

static void
on_guard_answered (gpointer owner, const char *response)
{
  UqWindow *self = owner;
  UqNextAction next_action = self->next_action;

  if (g_str_equal (response, "save"))
    {
      save (self);
      return;
    }
  self->next_action = NULL;
  if (!g_str_equal (response, "discard") || next_action == NULL)
    return;
  if (is_about_replaced_work (self))
    {
      uq_editor_discard_unsaved (uq_window_editor (self), self->dungeon_to_save);
      uq_window_guard_changes (self, next_action);
    }
  else
    next_action (self);
}

static char *
describe_changes (UqWindow *self)
{
  const char *title = uq_map_display_title (map_to_save (self));
  const char *path = path_to_save (self);
  g_autofree char *file = path != NULL ? g_filename_display_basename (path) : NULL;

  if (file != NULL)
    return g_strdup_printf (_ ("“%s” has unsaved changes. Saving replaces what is in “%s”."), title,
                            file);
  if (is_about_replaced_work (self))
    return g_strdup_printf (_ ("“%s” had unsaved changes when a generated map replaced it."),
                            title);
  return g_strdup_printf (_ ("“%s” has not been saved, and would be lost."), title);
}

static void
ask_about_changes (UqWindow *self)
{
  static const UqAnswer answers[] = {
    { "cancel", N_ ("_Cancel") },
    { "discard", N_ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", N_ ("_Save"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autofree char *body = describe_changes (self);
  const char *heading =
      is_about_replaced_work (self) ? _ ("Save the Earlier Map?") : _ ("Save Changes?");

  uq_ask (GTK_WIDGET (self), heading, body, answers, on_guard_answered);
}

/* Asks about each unsaved map in turn: first those that generating has replaced, and last the
 * current one. One call asks about one map. This function is called again after a map has been
 * saved, or after a replaced one has been discarded. */
void
uq_window_guard_changes (UqWindow *self, UqNextAction next_action)
{
  const UqHistory *history = history_of (self);
  g_autoptr (GArray) replaced = uq_history_list_replaced_work (history);

  if (self->next_action != NULL)
    return;
  uq_document_cancel_job (self->document);
  if (uq_document_is_saving (self->document))
    self->next_action = next_action;
  else if (replaced->len > 0 || uq_history_is_modified (history))
    {
      self->next_action = next_action;
      if (replaced->len > 0)
        self->dungeon_to_save = g_array_index (replaced, UqVersion, 0).dungeon;
      else
        self->dungeon_to_save = uq_history_dungeon (history);
      ask_about_changes (self);
    }
  else
    next_action (self);
}
