#include "ui/window/uq-window.h"

#include "ui/sidebar/uq-edit-page.h"
#include "ui/uq-first-map.h"
#include "ui/window/uq-shortcuts.h"
#include "ui/window/uq-window-private.h"

G_DEFINE_FINAL_TYPE (UqWindow, uq_window, ADW_TYPE_APPLICATION_WINDOW)

static UqToast *
get_toast (UqWindow *self)
{
  if (self->toast == NULL)
    {
      self->toast = g_object_new (UQ_TYPE_TOAST, NULL);
      gtk_overlay_add_overlay (self->overlay, GTK_WIDGET (self->toast));
    }
  return self->toast;
}

void
uq_window_notify_with_details (UqWindow *self, const char *text, const char *details)
{
  uq_toast_show (get_toast (self), text, details);
}

void
uq_window_offer_last_map (UqWindow *self)
{
  g_autolist (GtkRecentInfo) files = uq_list_recent_files ();
  g_autofree char *text = NULL;

  if (files == NULL)
    return;
  text = g_strdup_printf (_ ("Last time you had “%s”"),
                          gtk_recent_info_get_display_name (files->data));
  uq_toast_offer (get_toast (self), text, _ ("_Open It"), "win.open-recent",
                  g_variant_new_string (gtk_recent_info_get_uri (files->data)));
}

void
uq_window_toast (UqWindow *self, const char *text)
{
  uq_window_notify_with_details (self, text, NULL);
}

static void
show_title (UqWindow *self)
{
  const UqEditor *editor = uq_window_editor (self);
  const char *path = uq_document_get_path (self->document);
  const char *modified_mark = uq_history_is_modified (editor->history) ? "• " : "";
  g_autofree char *file = path != NULL ? g_filename_display_basename (path) : NULL;
  g_autofree char *title =
      g_strconcat (modified_mark, uq_map_display_title (uq_editor_map (editor)), NULL);

  g_strdelimit (title, "\r\n", ' ');
  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, file != NULL ? file : _ ("Not saved yet"));
}

static void
update_undo_tooltips (UqWindow *self)
{
  const char *undo_step = uq_window_undo_label (self);
  const char *redo_step = uq_window_redo_label (self);
  g_autofree char *undo =
      undo_step != NULL ? g_strdup_printf (_ ("Undo: %s"), undo_step) : g_strdup (_ ("Undo"));
  g_autofree char *redo =
      redo_step != NULL ? g_strdup_printf (_ ("Redo: %s"), redo_step) : g_strdup (_ ("Redo"));

  gtk_widget_set_tooltip_text (self->undo_button, undo);
  gtk_widget_set_tooltip_text (self->redo_button, redo);
  uq_shortcuts_add_to_tooltips (self->undo_button);
  uq_shortcuts_add_to_tooltips (self->redo_button);
}

gpointer
uq_window_show_page (UqWindow *self, UqSidebarPage page)
{
  gtk_toggle_button_set_active (self->sidebar_button, TRUE);
  return uq_sidebar_show (self->sidebar, page);
}

/* Turns the sidebar to the page that suits what was just selected. Only the end of a gesture does
 * this, so that undo does not turn the page. */
static void
follow_selection (UqWindow *self, UqChanges changes)
{
  const UqEditor *editor = uq_window_editor (self);
  const UqChanges gesture_ended = UQ_CHANGED_HISTORY | UQ_CHANGED_POINTER;
  UqThing thing = uq_selection_only (editor->selection);

  if ((changes & gesture_ended) != gesture_ended)
    return;
  uq_window_follow_alignment (self);
  if (editor->tool->purpose == UQ_TOOL_PREPARES_REROLL)
    {
      uq_sidebar_show (self->sidebar, UQ_PAGE_GENERATE);
      return;
    }
  if (editor->tool->purpose != UQ_TOOL_PICKS || editor->selection->len == 0)
    return;
  if (thing.kind == UQ_THING_LABEL && editor->tool != &uq_tool_select)
    {
      uq_edit_page_focus_text (uq_window_show_page (self, UQ_PAGE_EDIT));
      return;
    }
  /* The Key page shows the selected room itself, and what a token stands for. */
  if ((thing.kind == UQ_THING_AREA || uq_window_has_selected_content (self))
      && uq_sidebar_get_shown (self->sidebar) == UQ_PAGE_KEY)
    return;
  uq_sidebar_show (self->sidebar, UQ_PAGE_EDIT);
}

/* Returns NULL unless the sheets of a battle map are being shown. */
static char *
describe_sheets (UqWindow *self)
{
  guint count;

  if (!uq_document_get_display (self->document).shows_sheets)
    return NULL;
  count = uq_document_get_sheets (self->document)->plan.sheets->len;
  if (count == 0)
    return NULL;
  return g_strdup_printf (ngettext ("Battle map: %u sheet", "Battle map: %u sheets", count), count);
}

static void
show_notice (UqWindow *self)
{
  g_autofree char *sheets = describe_sheets (self);
  const char *notice = sheets != NULL ? sheets : uq_document_get_notice (self->document);

  gtk_label_set_text (self->notice, notice != NULL ? notice : "");
  gtk_widget_set_visible (GTK_WIDGET (self->notice), notice != NULL);
}

static void
on_document_changed (UqWindow *self, UqChanges changes)
{
  if ((changes & (UQ_CHANGED_HISTORY | UQ_CHANGED_GAME)) != 0)
    {
      show_title (self);
      update_undo_tooltips (self);
    }
  if ((changes & (UQ_CHANGED_HISTORY | UQ_CHANGED_SELECTION | UQ_CHANGED_TOOL | UQ_CHANGED_GAME))
      != 0)
    {
      uq_window_update_actions (self);
      show_notice (self);
      gtk_label_set_text (self->level_name, uq_editor_level (uq_window_editor (self))->name);
    }
  if ((changes & UQ_CHANGED_TOOL) != 0)
    uq_window_show_tool (self);
  if (uq_document_is_playing (self->document))
    gtk_label_set_text (self->hint, uq_window_get_play_hint (self));
  follow_selection (self, changes);
  uq_window_update_status (self);
}

void
uq_window_abandon (UqWindow *self)
{
  /* Freeing the autosave brings the drafts up to date. This cannot wait for the window's disposal,
   * since a running task may hold a reference to it. */
  g_clear_pointer (&self->autosave, uq_autosave_free);
  uq_window_stop_playing (self);
  gtk_window_destroy (GTK_WINDOW (self));
}

/* The Generate page says why a job failed, so it is brought into view. */
static void
on_job_ended (UqWindow *self, const char *failure)
{
  if (failure != NULL)
    uq_window_show_page (self, UQ_PAGE_GENERATE);
}

/* The sidebar's page and the icon are slow to load, so they wait until the map has been drawn. */
static void
on_first_frame (UqWindow *self, GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_func (clock, on_first_frame, self);
  uq_sidebar_get (self->sidebar, uq_sidebar_get_shown (self->sidebar));
  gtk_window_set_default_icon_name (UQ_APPLICATION_ID);
}

static void
on_mapped (UqWindow *self)
{
  g_signal_connect_object (gtk_widget_get_frame_clock (GTK_WIDGET (self)), "after-paint",
                           G_CALLBACK (on_first_frame), self, G_CONNECT_SWAPPED);
}

static void
on_zoomed (UqWindow *self)
{
  g_autofree char *label = g_strdup_printf (_ ("%.0f%%"), 100 * uq_canvas_get_zoom (self->canvas));

  gtk_button_set_label (self->zoom_button, label);
}

/* Holding Space pans the canvas. The window catches the key before a focused button can take it
 * for a click, but leaves it to text fields. */
static gboolean
on_key_pressed (UqWindow *self, guint key)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (key != GDK_KEY_space || GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus))
    return GDK_EVENT_PROPAGATE;
  return uq_canvas_hold_space (self->canvas, TRUE);
}

static void
on_key_released (UqWindow *self, guint key)
{
  if (key == GDK_KEY_space)
    uq_canvas_hold_space (self->canvas, FALSE);
}

static void
finish_closing (UqWindow *self)
{
  g_clear_pointer (&self->autosave, uq_autosave_discard);
  uq_window_stop_playing (self);
  uq_window_remember_state (self);
  gtk_window_destroy (GTK_WINDOW (self));
}

static gboolean
uq_window_close_request (GtkWindow *window)
{
  uq_window_guard_changes (UQ_WINDOW (window), finish_closing);
  return GDK_EVENT_STOP;
}

UqWindow *
uq_window_open (GtkApplication *application, const char *path)
{
  UqWindow *self = g_object_new (UQ_TYPE_WINDOW, "application", application, NULL);

  uq_window_open_path (self, path);
  return self;
}

/* The window is built before the thread is waited for, which gives that more time. */
UqWindow *
uq_window_open_generated (GtkApplication *application, GThread *first_map_thread)
{
  UqWindow *self = g_object_new (UQ_TYPE_WINDOW, "application", application, NULL);
  g_autoptr (UqFirstMap) first =
      first_map_thread != NULL ? uq_first_map_finish (first_map_thread) : NULL;
  gboolean has_map = first != NULL && first->map != NULL;

  if (has_map)
    {
      uq_document_load_generated (self->document, first->map);
      uq_canvas_offer_tiles (self->canvas, g_steal_pointer (&first->drawing), first->cell_size);
    }
  gtk_window_present (GTK_WINDOW (self));
  if (!has_map)
    uq_window_start_generated (self);
  return self;
}

static void
uq_window_dispose (GObject *object)
{
  UqWindow *self = UQ_WINDOW (object);

  g_clear_pointer (&self->autosave, uq_autosave_free);
  g_clear_pointer (&self->players, gtk_window_destroy);
  g_clear_weak_pointer (&self->handouts);
  g_signal_handlers_disconnect_by_data (self->document, self);
  G_OBJECT_CLASS (uq_window_parent_class)->dispose (object);
}

static void
uq_window_finalize (GObject *object)
{
  UqWindow *self = UQ_WINDOW (object);

  g_object_unref (self->document);
  g_clear_object (&self->opening);
  g_clear_pointer (&self->incoming, uq_map_unref);
  g_clear_pointer (&self->incoming_picture, uq_image_unref);
  uq_origin_clear (&self->incoming_origin);
  g_free (self->incoming_notices);
  G_OBJECT_CLASS (uq_window_parent_class)->finalize (object);
}

static void
uq_window_class_init (UqWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = uq_window_dispose;
  G_OBJECT_CLASS (class)->finalize = uq_window_finalize;
  GTK_WINDOW_CLASS (class)->close_request = uq_window_close_request;
  g_type_ensure (UQ_TYPE_CANVAS);
  g_type_ensure (UQ_TYPE_CHECK_BUTTON);
  g_type_ensure (UQ_TYPE_SIDEBAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/underquill/Underquill/uq-window.ui");
  gtk_widget_class_bind_template_child (widget_class, UqWindow, title);
  gtk_widget_class_bind_template_child (widget_class, UqWindow, undo_button);
  gtk_widget_class_bind_template_child (widget_class, UqWindow, redo_button);
  gtk_widget_class_bind_template_child (widget_class, UqWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, UqWindow, overlay);
  gtk_widget_class_bind_template_child (widget_class, UqWindow, tools);
  gtk_widget_class_bind_template_child (widget_class, UqWindow, tool_options);
  gtk_widget_class_bind_template_child (widget_class, UqWindow, variants);
  gtk_widget_class_bind_template_child (widget_class, UqWindow, canvas);
  gtk_widget_class_bind_template_child (widget_class, UqWindow, notice);
  gtk_widget_class_bind_template_child (widget_class, UqWindow, level_button);
  gtk_widget_class_bind_template_child (widget_class, UqWindow, level_name);
  gtk_widget_class_bind_template_child (widget_class, UqWindow, zoom_bar);
  gtk_widget_class_bind_template_child (widget_class, UqWindow, zoom_button);
  gtk_widget_class_bind_template_child (widget_class, UqWindow, sidebar_button);
  gtk_widget_class_bind_template_child (widget_class, UqWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, UqWindow, hint);
  gtk_widget_class_bind_template_child (widget_class, UqWindow, place);
  gtk_widget_class_bind_template_child (widget_class, UqWindow, checks);
  gtk_widget_class_bind_template_callback (widget_class, uq_window_place_zoom_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_mapped);
  gtk_widget_class_bind_template_callback (widget_class, on_zoomed);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_key_released);
}

static void
uq_window_init (UqWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->document = uq_document_new ();
  self->autosave = uq_autosave_new (self->document, uq_recovery_new ());
  uq_window_add_actions (self);
  uq_window_add_tools (self);
  uq_window_accept_drops (self);
  uq_shortcuts_add_to_tooltips (GTK_WIDGET (self));
  uq_canvas_set_document (self->canvas, self->document);
  uq_sidebar_set_document (self->sidebar, self->document);
  uq_check_button_set_document (self->checks, self->document);
  uq_window_restore_state (self);
  gtk_menu_button_set_create_popup_func (self->menu_button, uq_window_build_main_menu, self, NULL);
  gtk_menu_button_set_create_popup_func (self->level_button, uq_window_build_level_menu, self,
                                         NULL);
  g_signal_connect_swapped (self->document, "changed", G_CALLBACK (on_document_changed), self);
  g_signal_connect_swapped (self->document, "job-ended", G_CALLBACK (on_job_ended), self);
  g_signal_connect_swapped (self->document, "save-ended", G_CALLBACK (uq_window_on_save_ended),
                            self);
  g_signal_connect_swapped (self->document, "warning", G_CALLBACK (uq_window_notify_with_details),
                            self);
  on_document_changed (self, UQ_CHANGED_HISTORY | UQ_CHANGED_TOOL);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->canvas));
}
