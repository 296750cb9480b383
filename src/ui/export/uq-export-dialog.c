#include "ui/export/uq-export-dialog.h"

#include "formats/export/uq-exporter.h"
#include "ui/document/uq-worker.h"
#include "ui/export/uq-export-settings.h"
#include "ui/export/uq-preview.h"
#include "ui/export/uq-print.h"
#include "ui/widgets/uq-dialogs.h"
#include "ui/widgets/uq-file-chooser.h"
#include "ui/widgets/uq-map-view.h"
#include "ui/widgets/uq-option-list.h"

enum
{
  PREVIEW_DELAY_MS = 30,
  PROGRESS_INTERVAL_MS = 100
};

/* An export counts its progress in thousandths. */
#define FULL_PROGRESS 1000.0

struct _UqExportDialog
{
  AdwWindow parent_instance;
  UqDocument *document; /* NULL once closed */
  UqExportPurpose purpose;
  UqId handout;             /* that is being exported, or 0 */
  gboolean has_chosen_view; /* the user has picked a view since it was opened */
  UqWorker *worker;
  gboolean is_current;                        /* the preview shows the current choices */
  void (*next_action) (UqExportDialog *self); /* a button press that waits for the preview */
  UqExportJob *running;                       /* owned by the task that writes it */
  guint progress_timeout;

  GtkWidget *export_button;
  GtkWidget *print_button;
  GtkPicture *picture;
  UqMapView *map_view;
  GtkLabel *problem;
  GtkLabel *summary;
  GtkWidget *previous;
  GtkWidget *next;
  GtkLabel *notices;
  GtkProgressBar *progress;
  UqOptionList *options;
};

G_DEFINE_FINAL_TYPE (UqExportDialog, uq_export_dialog, ADW_TYPE_WINDOW)

static guint finished_signal;

static const UqValues *
values_of (UqExportDialog *self)
{
  return uq_option_list_get_values (self->options);
}

static UqExportJob *
make_job (UqExportDialog *self, GError **error)
{
  g_autoptr (UqExportJob) job = uq_export_job_new (self->document, values_of (self), error);

  if (job != NULL && self->handout != 0
      && !uq_export_job_choose_handout (job, self->handout, error))
    return NULL;
  return g_steal_pointer (&job);
}

static gboolean
is_row_shown (UqExportDialog *self, const UqValues *values, const UqOption *option)
{
  return uq_export_form_uses (values, option)
         && (self->handout == 0 || !uq_export_form_is_set_by_handout (option));
}

static void
make_preview (gpointer data, GCancellable *cancellable)
{
  UqPreview *preview = data;

  if (preview->job != NULL)
    uq_preview_make (preview);
}

static void
show_buttons (UqExportDialog *self)
{
  const UqPreview *preview = uq_worker_get_result (self->worker);
  gboolean is_ready = self->running == NULL && (preview == NULL || preview->error == NULL)
                      && uq_option_list_find_problem (self->options) == NULL;

  gtk_widget_set_sensitive (self->export_button, is_ready);
  gtk_widget_set_sensitive (self->print_button, is_ready);
  gtk_widget_set_sensitive (GTK_WIDGET (self->options), self->running == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), self->running != NULL);
}

static void
show_preview (gpointer owner)
{
  UqExportDialog *self = owner;
  const UqPreview *preview = uq_worker_get_result (self->worker);
  guint n_pages = preview->pages != NULL ? preview->pages->list->len : 0;
  /* Notices tell what a handout leaves out, so they are not for players' eyes. */
  gboolean has_notices = preview->job != NULL && !uq_document_shows_player_view (self->document);
  g_autofree char *notices =
      has_notices ? uq_join_notices (preview->job->export.notices) : g_strdup ("");
  void (*next_action) (UqExportDialog *) = self->next_action;

  self->is_current = TRUE;
  self->next_action = NULL;
  gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (preview->picture));
  uq_map_view_forget (self->map_view);
  uq_map_view_set_context (self->map_view, preview->context);
  gtk_label_set_text (self->problem, preview->error != NULL ? preview->error->message : "");
  gtk_label_set_text (self->summary, preview->summary != NULL ? preview->summary : "");
  gtk_widget_set_sensitive (GTK_WIDGET (self->summary), TRUE);
  if (preview->page == 0)
    gtk_label_set_text (self->notices, notices);
  gtk_widget_set_visible (GTK_WIDGET (self->notices), *gtk_label_get_text (self->notices) != '\0');
  gtk_widget_set_visible (self->previous, n_pages > 1);
  gtk_widget_set_visible (self->next, n_pages > 1);
  gtk_widget_set_sensitive (self->previous, preview->page > 0);
  gtk_widget_set_sensitive (self->next, preview->page + 1 < n_pages);
  show_buttons (self);
  if (next_action != NULL && preview->error == NULL)
    next_action (self);
}

static void
request_preview (UqExportDialog *self, guint page, UqPages *pages)
{
  UqPreview *preview = g_new0 (UqPreview, 1);

  preview->job = make_job (self, &preview->error);
  preview->page = page;
  preview->pages = pages;
  self->is_current = FALSE;
  /* The count of pages is dimmed until it is known again. */
  gtk_widget_set_sensitive (GTK_WIDGET (self->summary), pages != NULL);
  uq_worker_submit (self->worker, preview);
}

static void
turn_page (UqExportDialog *self, GtkWidget *button)
{
  UqPreview *last = uq_worker_get_result (self->worker);

  if (self->is_current)
    request_preview (self, button == self->next ? last->page + 1 : last->page - 1,
                     g_steal_pointer (&last->pages));
}

static void
show_values (UqExportDialog *self, UqValues *values)
{
  UqOptionTable table =
      uq_export_form_table (self->handout != 0 || uq_document_shows_player_view (self->document));

  if (self->handout != 0)
    {
      uq_export_form_leave_to_handout (values,
                                       uq_editor_map (uq_document_get_editor (self->document)));
      uq_export_form_keep_to_players_choices (values);
    }

  uq_option_list_show (self->options, table, values);
  for (UqOptionTable row = table; *row != NULL; row++)
    uq_option_list_set_row_visible (self->options, *row,
                                    is_row_shown (self, values, uq_export_form_option (*row)));
  gtk_widget_set_visible (self->print_button, uq_export_form_uses (values, &uq_option_paper));
  request_preview (self, 0, NULL);
}

/* Another format or layout is another kind of job, and has choices of its own. */
static UqValues *
recall_after_change (UqExportDialog *self, const UqOption *option)
{
  if (option == &uq_option_format)
    return uq_export_settings_recall (self->document, uq_export_form_format (values_of (self)));
  if (option == &uq_option_layout)
    return uq_export_settings_recall_layout (self->document,
                                             uq_option_choice (option, values_of (self)));
  return uq_values_copy (values_of (self));
}

static void
on_option_changed (UqExportDialog *self, const UqOption *row)
{
  const UqOption *option = uq_export_form_option (row);
  g_autoptr (UqValues) values = recall_after_change (self, option);

  if (option == &uq_option_view)
    self->has_chosen_view = TRUE;
  if (option == &uq_option_format || (option == &uq_option_layout && self->has_chosen_view))
    uq_export_form_carry_over (values, values_of (self), self->has_chosen_view);
  uq_export_form_follow (values, option);
  uq_export_settings_remember_paper (values);
  show_values (self, values);
}

static void
finish (UqExportDialog *self, const char *words)
{
  if (self->purpose != UQ_PURPOSE_PRINT_SELECTION && self->handout == 0)
    uq_export_settings_remember (values_of (self));
  g_signal_emit (self, finished_signal, 0, words);
  gtk_window_destroy (GTK_WINDOW (self));
}

static char *
describe_result (const UqExportJob *job, const char *path)
{
  g_autoptr (GPtrArray) paths = uq_export_list_paths (&job->export, job->format, path);
  g_autofree char *name = NULL;
  guint others = 0;

  for (guint i = 0; i < paths->len; i++)
    {
      /* A level that was left out has no path. */
      if (paths->pdata[i] == NULL)
        continue;
      if (name == NULL)
        name = g_filename_display_basename (paths->pdata[i]);
      else
        others++;
    }
  if (others == 0)
    return g_strdup_printf (_ ("Exported “%s”"), name);
  return g_strdup_printf (
      ngettext ("Exported “%s” and %u more level", "Exported “%s” and %u more levels", others),
      name, others);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const UqExportJob *job = data;
  const char *path = g_object_get_data (G_OBJECT (task), "path");
  GError *error = NULL;

  if (uq_export (&job->export, job->format, path, &error))
    g_task_return_pointer (task, describe_result (job, path), g_free);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer application)
{
  UqExportDialog *self = UQ_EXPORT_DIALOG (source);
  g_autoptr (UqExportJob) job = g_steal_pointer (&self->running);
  g_autoptr (GError) error = NULL;
  g_autofree char *words = g_task_propagate_pointer (G_TASK (result), &error);

  g_application_release (application);
  g_clear_handle_id (&self->progress_timeout, g_source_remove);
  if (self->document == NULL)
    return;
  show_buttons (self);
  if (words != NULL)
    finish (self, words);
  else
    uq_show_error (GTK_WIDGET (self), _ ("Could Not Export the Map"), error->message);
}

static gboolean
show_progress (gpointer data)
{
  UqExportDialog *self = data;

  gtk_progress_bar_set_fraction (self->progress,
                                 g_atomic_int_get (&self->running->progress) / FULL_PROGRESS);
  return G_SOURCE_CONTINUE;
}

void
uq_export_dialog_write (UqExportDialog *self, const char *path)
{
  g_autoptr (GTask) task = NULL;

  if (path == NULL || self->running != NULL)
    return;
  self->running = make_job (self, NULL);
  if (self->running == NULL)
    return;
  /* The program stays until a cancelled export has removed its files. */
  g_application_hold (g_application_get_default ());
  task = g_task_new (self, NULL, on_written, g_application_get_default ());
  g_task_set_task_data (task, self->running, NULL);
  g_object_set_data_full (G_OBJECT (task), "path", g_strdup (path), g_free);
  g_task_run_in_thread (task, write_in_thread);
  self->progress_timeout = g_timeout_add (PROGRESS_INTERVAL_MS, show_progress, self);
  show_buttons (self);
}

static void
on_confirmed (gpointer self, const char *path, gconstpointer data)
{
  uq_export_dialog_write (self, path);
}

/* The chooser knows nothing of the files for other levels, or of a picture that goes beside one. */
static void
write_after_asking (UqExportDialog *self, const UqExportJob *job, const char *path,
                    gboolean is_path_agreed)
{
  g_auto (GStrv) others = uq_export_list_other_files (&job->export, job->format, path);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) existing = NULL;

  if (!is_path_agreed && g_file_test (path, G_FILE_TEST_EXISTS))
    g_strv_builder_add (builder, path);
  g_strv_builder_addv (builder, (const char **) others);
  existing = g_strv_builder_end (builder);
  if (*existing != NULL)
    uq_confirm_replacing (GTK_WIDGET (self), existing, path, on_confirmed);
  else
    uq_export_dialog_write (self, path);
}

static void
on_folder_chosen (gpointer owner, const char *folder, gconstpointer data)
{
  UqExportDialog *self = owner;
  g_autofree char *name = g_object_steal_data (owner, "chosen-name");
  g_autofree char *path = folder != NULL ? g_build_filename (folder, name, NULL) : NULL;
  g_autoptr (UqExportJob) job = make_job (self, NULL);

  if (path != NULL && job != NULL)
    write_after_asking (self, job, path, FALSE);
}

static void
on_chosen (gpointer owner, const char *path, gconstpointer data)
{
  UqExportDialog *self = owner;
  g_autoptr (UqExportJob) job = make_job (self, NULL);

  if (path == NULL || job == NULL)
    return;
  if (uq_path_is_lone_document (path) && uq_export_writes_set_of_files (&job->export, job->format))
    {
      g_object_set_data_full (owner, "chosen-name", g_path_get_basename (path), g_free);
      uq_file_chooser_show (uq_choose_file (owner, _ ("Choose a Folder for the Files"),
                                            GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, on_folder_chosen,
                                            NULL));
    }
  else
    write_after_asking (self, job, path, TRUE);
}

static void
on_export (UqExportDialog *self)
{
  const UqPreview *preview = uq_worker_get_result (self->worker);

  if (self->is_current)
    uq_choose_output (GTK_WIDGET (self), _ ("Export Map"), preview->job->format, preview->file_name,
                      on_chosen);
  else
    self->next_action = on_export;
}

static void
on_print (UqExportDialog *self)
{
  UqPreview *preview = uq_worker_get_result (self->worker);
  g_autoptr (UqExportDialog) held = g_object_ref (self);
  g_autoptr (GtkPrintOperation) operation = NULL;
  g_autoptr (GError) error = NULL;
  GtkPrintOperationResult result;

  if (!self->is_current || preview->pages == NULL)
    {
      self->next_action = on_print;
      return;
    }
  operation = uq_print_operation_new (make_job (self, NULL), g_steal_pointer (&preview->pages),
                                      preview->file_name);
  request_preview (self, preview->page, NULL);
  result = gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                                    GTK_WINDOW (held), &error);
  if (self->document == NULL)
    return;
  if (uq_print_operation_get_problem (operation) != NULL)
    uq_show_error (GTK_WIDGET (self), _ ("Could Not Print"),
                   uq_print_operation_get_problem (operation));
  else if (error != NULL)
    uq_show_error (GTK_WIDGET (self), _ ("Could Not Print"), error->message);
  else if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    finish (self, _ ("Sent to the printer"));
}

static UqValues *
recall_for (UqDocument *document, const UqFormat *format, UqExportPurpose purpose)
{
  if (purpose == UQ_PURPOSE_PRINT_SELECTION)
    return uq_export_settings_recall_layout (document, UQ_LAYOUT_BATTLE);
  if (purpose == UQ_PURPOSE_PRINT_PACK)
    return uq_export_settings_recall_layout (document, UQ_LAYOUT_PACK);
  return uq_export_settings_recall (document, format);
}

GtkWindow *
uq_export_dialog_new (GtkWindow *parent, UqDocument *document, const UqFormat *format,
                      UqExportPurpose purpose)
{
  gboolean prints = purpose != UQ_PURPOSE_EXPORT;
  UqExportDialog *self =
      g_object_new (UQ_TYPE_EXPORT_DIALOG, "title", prints ? _ ("Print") : _ ("Export"), NULL);
  GtkWidget *main_button = prints ? self->print_button : self->export_button;
  g_autoptr (UqValues) values = recall_for (document, format, purpose);

  uq_dialog_set_parent (self, parent);

  uq_editor_cancel (uq_document_get_editor (document));
  self->document = g_object_ref (document);
  self->purpose = purpose;
  if (purpose == UQ_PURPOSE_PRINT_SELECTION)
    {
      uq_values_set (values, uq_option_extent.key, "selection");

      uq_export_form_follow (values, &uq_option_layout);
    }
  show_values (self, values);
  gtk_widget_add_css_class (main_button, "suggested-action");
  gtk_window_set_default_widget (GTK_WINDOW (self), main_button);
  gtk_window_set_focus (GTK_WINDOW (self), main_button);
  return GTK_WINDOW (self);
}

GtkWindow *
uq_export_dialog_new_for_handout (GtkWindow *parent, UqDocument *document, UqId handout,
                                  UqExportPurpose purpose)
{
  gboolean prints = purpose != UQ_PURPOSE_EXPORT;
  const UqFormat *format = prints ? &uq_format_pdf : &uq_format_png;
  UqExportDialog *self =
      UQ_EXPORT_DIALOG (uq_export_dialog_new (parent, document, format, purpose));
  g_autoptr (UqValues) values = uq_values_new ();

  uq_values_set (values, uq_option_format.key, format->id);
  uq_values_set (values, uq_option_paper.key,
                 uq_values_get (values_of (self), uq_option_paper.key));
  uq_values_set (values, "resolution", "100");
  self->handout = handout;

  show_values (self, values);
  return GTK_WINDOW (self);
}

void
uq_export_dialog_go_on (UqExportDialog *self)
{
  self->next_action = self->purpose == UQ_PURPOSE_EXPORT ? on_export : on_print;
}

/* A running task keeps the dialog alive, so this cannot wait for dispose. */
static void
on_unrealize (UqExportDialog *self)
{
  g_autoptr (UqDocument) document = g_steal_pointer (&self->document);

  if (self->running != NULL)
    g_cancellable_cancel (self->running->export.cancellable);
  g_clear_handle_id (&self->progress_timeout, g_source_remove);
  g_clear_pointer (&self->worker, uq_worker_free);
  /* The sheets on the canvas follow the paper and square size. */
  if (document != NULL && uq_document_get_display (document).shows_sheets)
    uq_document_set_display (document, uq_document_get_display (document));
}

static void
uq_export_dialog_class_init (UqExportDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  finished_signal = g_signal_new ("finished", UQ_TYPE_EXPORT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  g_type_ensure (UQ_TYPE_MAP_VIEW);
  g_type_ensure (UQ_TYPE_OPTION_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/underquill/Underquill/uq-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, UqExportDialog, export_button);
  gtk_widget_class_bind_template_child (widget_class, UqExportDialog, print_button);
  gtk_widget_class_bind_template_child (widget_class, UqExportDialog, picture);
  gtk_widget_class_bind_template_child (widget_class, UqExportDialog, map_view);
  gtk_widget_class_bind_template_child (widget_class, UqExportDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, UqExportDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, UqExportDialog, previous);
  gtk_widget_class_bind_template_child (widget_class, UqExportDialog, next);
  gtk_widget_class_bind_template_child (widget_class, UqExportDialog, notices);
  gtk_widget_class_bind_template_child (widget_class, UqExportDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, UqExportDialog, options);
  gtk_widget_class_bind_template_callback (widget_class, on_option_changed);
  gtk_widget_class_bind_template_callback (widget_class, turn_page);
  gtk_widget_class_bind_template_callback (widget_class, on_export);
  gtk_widget_class_bind_template_callback (widget_class, on_print);
  gtk_widget_class_bind_template_callback (widget_class, on_unrealize);
}

static void
uq_export_dialog_init (UqExportDialog *self)
{
  static const UqWorkerType type = {
    .work = make_preview,
    .deliver = show_preview,
    .free_job = (GDestroyNotify) uq_preview_free,
    .delay_ms = PREVIEW_DELAY_MS,
  };

  self->worker = uq_worker_new (&type, self);
  gtk_widget_init_template (GTK_WIDGET (self));
}
