#pragma once

#include "formats/uq-format.h"
#include "ui/uq-canvas.h"
#include "ui/uq-edit-page.h"
#include "ui/uq-generate-page.h"
#include "ui/uq-style-page.h"
#include "ui/uq-window.h"

/* What is to happen once unsaved changes are dealt with. */
typedef void (*UqSequel) (UqWindow *self);

struct _UqWindow
{
  AdwApplicationWindow parent_instance;
  UqDocument *document;
  UqSequel sequel;
  UqMap *incoming; /* read, and waiting for its sequel */
  char *incoming_path;
  GFile *folder; /* where the last file was read or written */

  AdwWindowTitle *title;
  GtkWidget *undo_button;
  GtkWidget *redo_button;
  GMenu *export_menu;
  AdwToastOverlay *toasts;
  GtkBox *tools;
  GtkBox *tool_options;
  UqCanvas *canvas;
  GtkButton *zoom_button;
  GtkToggleButton *sidebar_button;
  AdwViewStack *pages;
  UqGeneratePage *generate_page;
  UqStylePage *style_page;
  UqEditPage *edit_page;
  GtkLabel *hint;
  GtkLabel *place;
};

/* The text is not markup. */
void uq_window_toast (UqWindow *self, const char *text);

/* uq-window-actions.c */
void uq_window_add_actions (UqWindow *self);
void uq_window_update_actions (UqWindow *self);

/* uq-window-tools.c */
void uq_window_add_tools (UqWindow *self);
void uq_window_show_tool (UqWindow *self);
void uq_window_show_place (UqWindow *self);

/* uq-window-files.c */
void uq_window_start_generated (UqWindow *self);
gboolean uq_window_open_path (UqWindow *self, const char *path);
void uq_window_ask_to_open (UqWindow *self);
void uq_window_save (UqWindow *self);
void uq_window_save_as (UqWindow *self);
void uq_window_export (UqWindow *self, const UqFormat *format);

/* Runs @sequel now if nothing would be lost, and else asks first. */
void uq_window_guard_changes (UqWindow *self, UqSequel sequel);
