#pragma once

#include "formats/uq-format.h"
#include "ui/canvas/uq-canvas.h"
#include "ui/document/uq-autosave.h"
#include "ui/sidebar/uq-sidebar.h"
#include "ui/widgets/uq-toast.h"
#include "ui/window/uq-check-button.h"
#include "ui/window/uq-window.h"

/* The fields of UqWindow, and the functions that its source files share. */

/* What is to happen once unsaved changes are dealt with. */
typedef void (*UqNextAction) (UqWindow *self);

struct _UqWindow
{
  AdwApplicationWindow parent_instance;
  UqDocument *document;
  UqAutosave *autosave;
  UqNextAction next_action;   /* set while it waits for an answer or a save */
  UqRevision dungeon_to_save; /* the dungeon that a question or a file chooser is about */
  GCancellable *opening;      /* set while a file is being read */

  /* A map that has been read, and is loaded once unsaved changes are dealt with. */
  UqMap *incoming;
  UqOrigin incoming_origin;
  char *incoming_notices;
  UqImage *incoming_picture; /* the same for a picture that is to be traced */

  /* Where to paste. This is decided before the clipboard is read, which takes time. */
  gboolean pastes_after_preview; /* the paste tool takes the clipping, and a click places it */
  gboolean pastes_at_pointer;    /* whether @paste_place is set */
  UqPoint paste_place;

  gboolean had_sidebar; /* whether the sidebar was open before the players' view hid it */
  GtkWindow *players;   /* NULL unless the map is being played */
  GtkWindow *handouts;  /* a weak pointer; NULL unless that window is open */
  UqToast *toast;       /* NULL until it is first wanted */

  AdwWindowTitle *title;
  GtkWidget *undo_button;
  GtkWidget *redo_button;

  GtkMenuButton *menu_button;
  GtkOverlay *overlay;
  GtkGrid *tools;
  GtkBox *tool_options;
  GtkBox *variants;
  UqCanvas *canvas;
  GtkLabel *notice;
  GtkMenuButton *level_button;
  GtkLabel *level_name;
  GtkWidget *zoom_bar;
  GtkButton *zoom_button;
  GtkToggleButton *sidebar_button;
  UqSidebar *sidebar;
  GtkLabel *hint;
  GtkLabel *place;
  UqCheckButton *checks;
};

static inline UqEditor *
uq_window_editor (UqWindow *self)
{
  return uq_document_get_editor (self->document);
}

/* Opens the sidebar at @page, and returns the page's widget. */
gpointer uq_window_show_page (UqWindow *self, UqSidebarPage page);

/* Shows a toast. @text is not markup. */
void uq_window_toast (UqWindow *self, const char *text);

/* Shows a toast with a button that opens @details, unless that is NULL. */
void uq_window_notify_with_details (UqWindow *self, const char *text, const char *details);

/* uq-window-actions.c */
void uq_window_add_actions (UqWindow *self);
void uq_window_update_actions (UqWindow *self);

/* uq-window-play.c */
void uq_window_add_play_actions (UqWindow *self);
void uq_window_update_play_actions (UqWindow *self);
void uq_window_stop_playing (UqWindow *self);
const char *uq_window_get_play_hint (UqWindow *self);

/* These give the step of play while the map is played, and else the editor's. */
const char *uq_window_undo_label (UqWindow *self);
const char *uq_window_redo_label (UqWindow *self);

/* uq-window-state.c */
void uq_window_restore_state (UqWindow *self);
void uq_window_remember_state (UqWindow *self);

/* uq-window-menu.c */
void uq_window_build_main_menu (GtkMenuButton *button, gpointer self);
void uq_remember_file (const char *path);
/* Returns this application's recent files that still exist, newest first, as a list of
 * GtkRecentInfo. The caller owns the list and its items. */
GList *uq_list_recent_files (void);

/* uq-window-switches.c */
void uq_window_add_switches (UqWindow *self);
void uq_window_update_switches (UqWindow *self);

/* uq-window-tools.c */
void uq_window_add_tools (UqWindow *self);
void uq_window_show_tool (UqWindow *self);
gboolean uq_window_place_zoom_bar (UqWindow *self, GtkWidget *child, GdkRectangle *place);
void uq_window_update_status (UqWindow *self);

/* uq-window-levels.c */
void uq_window_build_level_menu (GtkMenuButton *button, gpointer self);
void uq_window_ask_level_name (UqWindow *self);
void uq_window_ask_for_level_below (UqWindow *self);
void uq_window_ask_for_level_above (UqWindow *self);
void uq_window_ask_level_size (UqWindow *self);
void uq_window_follow_stairs (UqWindow *self);

/* uq-window-stock.c */
gboolean uq_window_has_selected_room (UqWindow *self);
gboolean uq_window_has_selected_content (UqWindow *self);
void uq_window_ask_to_restock (UqWindow *self);
void uq_window_ask_to_clear (UqWindow *self);
void uq_window_restock_selection (UqWindow *self);
void uq_window_add_content (UqWindow *self, const char *kind_id);
void uq_window_edit_content (UqWindow *self);

/* uq-window-clipboard.c */
void uq_window_cut (UqWindow *self);
void uq_window_copy (UqWindow *self);
void uq_window_paste (UqWindow *self);

/* uq-window-picture.c */
void uq_window_copy_picture (UqWindow *self);

/* uq-window-new.c */
void uq_window_start_generated (UqWindow *self);
void uq_window_start_blank (UqWindow *self);
void uq_window_ask_for_new_map (UqWindow *self);

/* uq-window-files.c */
/* Reads the file off the main thread, and then asks about unsaved changes. A window that is not
 * on screen yet is presented, with a generated map if the file cannot be read. */
void uq_window_open_path (UqWindow *self, const char *path);
void uq_window_open_example (UqWindow *self, const char *id);
void uq_window_accept_drops (UqWindow *self);
void uq_window_ask_to_open (UqWindow *self);

/* uq-window-save.c */
void uq_window_on_save_ended (UqWindow *self, const char *path, const char *failure);
void uq_window_save (UqWindow *self);
void uq_window_save_as (UqWindow *self);

/* Runs @next_action at once if no work would be lost. Otherwise it first waits for a running save,
 * or asks the user, who may cancel. It does nothing if another action is already waiting. */
void uq_window_guard_changes (UqWindow *self, UqNextAction next_action);

/* uq-window-images.c */

/* Reads the picture at @path in the background, and puts it in the middle of the view. */
void uq_window_add_picture (UqWindow *self, const char *path);
void uq_window_ask_for_picture (UqWindow *self);
/* Like uq_window_add_picture(), on a new blank map. It asks about unsaved changes. */
void uq_window_trace_picture (UqWindow *self, const char *path);
/* Leads on from a picture that has just been aligned to tracing it. */
void uq_window_follow_alignment (UqWindow *self);
