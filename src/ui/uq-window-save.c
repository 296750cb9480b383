/* Saving, and the questions that come before work would be lost. */

#include "ui/uq-dialogs.h"
#include "ui/uq-file-chooser.h"
#include "ui/uq-window-private.h"

static const UqMap *
saved_map (UqWindow *self)
{
  return uq_history_map (uq_window_editor (self)->history);
}

static void
on_save_chosen (gpointer owner, const char *path, gconstpointer data)
{
  UqWindow *self = owner;

  if (path != NULL)
    uq_document_save (self->document, path);
  else
    self->sequel = NULL;
}

/* Only a save that worked goes on to the sequel, and an edit made meanwhile is asked about. */
void
uq_window_on_save_ended (UqWindow *self, const char *path, const char *failure)
{
  UqSequel sequel = self->sequel;
  g_autofree char *name = NULL;
  g_autofree char *text = NULL;

  self->sequel = NULL;
  if (failure != NULL)
    {
      uq_show_error (GTK_WIDGET (self), _ ("Could Not Save the Map"), failure);
      return;
    }
  name = g_filename_display_basename (path);
  text = g_strdup_printf (_ ("Saved “%s”"), name);
  uq_window_toast (self, text);
  uq_remember_file (path);
  if (sequel != NULL)
    uq_window_guard_changes (self, sequel);
}

void
uq_window_save_as (UqWindow *self)
{
  const char *path = uq_document_get_path (self->document);
  g_autofree char *name =
      path != NULL ? g_filename_display_basename (path)
                   : uq_suggest_file_name (saved_map (self), &uq_format_native, NULL, NULL);

  uq_choose_output (GTK_WIDGET (self), _ ("Save Map"), &uq_format_native, name, on_save_chosen);
}

static void
on_conflict_answered (gpointer self, const char *response)
{
  if (g_str_equal (response, "save-as"))
    uq_window_save_as (self);
  else
    on_save_chosen (self,
                    g_str_equal (response, "overwrite")
                        ? uq_document_get_path (UQ_WINDOW (self)->document)
                        : NULL,
                    NULL);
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
  g_autofree char *name = g_filename_display_basename (uq_document_get_path (self->document));
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” was changed by another window or program after it was opened here."), name);

  uq_ask (GTK_WIDGET (self), _ ("The File Has Changed"), body, answers, on_conflict_answered);
}

void
uq_window_save (UqWindow *self)
{
  if (uq_document_get_path (self->document) == NULL)
    uq_window_save_as (self);
  else if (uq_document_has_changed_on_disk (self->document))
    ask_about_conflict (self);
  else
    uq_document_save (self->document, uq_document_get_path (self->document));
}

static void
on_guard_answered (gpointer owner, const char *response)
{
  UqWindow *self = owner;
  UqSequel sequel = self->sequel;

  if (g_str_equal (response, "save"))
    {
      uq_window_save (self);
      return;
    }
  self->sequel = NULL;
  if (g_str_equal (response, "discard") && sequel != NULL)
    sequel (self);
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
  const char *title = uq_map_display_title (saved_map (self));
  const char *path = uq_document_get_path (self->document);
  g_autofree char *file = path != NULL ? g_filename_display_basename (path) : NULL;

  g_autofree char *body =
      file != NULL ? g_strdup_printf (
          _ ("“%s” has unsaved changes. Saving replaces what is in “%s”."), title, file)
                   : g_strdup_printf (_ ("“%s” has not been saved, and would be lost."), title);

  uq_ask (GTK_WIDGET (self), _ ("Save Changes?"), body, answers, on_guard_answered);
}

static void
on_replaced_work_answered (gpointer owner, const char *response)
{
  UqWindow *self = owner;
  UqEditor *editor = uq_window_editor (self);
  UqSequel sequel = self->sequel;

  self->sequel = NULL;
  while (g_str_equal (response, "back") && uq_history_replaced_work (editor->history) != NULL)
    uq_editor_undo (editor);
  if (!g_str_equal (response, "discard") || sequel == NULL)
    return;
  uq_history_let_replaced_work_go (editor->history);
  uq_window_guard_changes (self, sequel);
}

static void
ask_about_replaced_work (UqWindow *self, const UqMap *map)
{
  static const UqAnswer answers[] = {
    { "cancel", N_ ("_Cancel") },
    { "discard", N_ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "back", N_ ("Go _Back to It"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” had unsaved changes when a generated map replaced it."), uq_map_display_title (map));

  uq_ask (GTK_WIDGET (self), _ ("Discard the Earlier Map?"), body, answers,
          on_replaced_work_answered);
}

void
uq_window_guard_changes (UqWindow *self, UqSequel sequel)
{
  const UqMap *replaced = uq_history_replaced_work (uq_window_editor (self)->history);

  if (self->sequel != NULL)
    return;
  uq_document_cancel_job (self->document);
  if (uq_document_is_saving (self->document))
    self->sequel = sequel;
  else if (replaced != NULL)
    {
      self->sequel = sequel;
      ask_about_replaced_work (self, replaced);
    }
  else if (uq_history_is_modified (uq_window_editor (self)->history))
    {
      self->sequel = sequel;
      ask_about_changes (self);
    }
  else
    sequel (self);
}
