#pragma once

#include "support/uq-support.h"
#include "ui/uq-window-private.h"

/* For tests of a window in this process. */

/* The one under test, between open_window() and close_window(). */
extern UqWindow *window;

#define WAIT_UNTIL(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

/* Comes first, and is kept to the end. */
GApplication *start_application (void);
int open_window (void **state);
int close_window (void **state);

UqEditor *editor (void);
/* Waits for the document's job. */
void settle (void);
void activate (const char *action, const char *target);
gpointer page (UqSidebarPage which);
/* The first widget of @type at or under @widget; for an option's control, the one with @key. */
gpointer find (gpointer widget, GType type, const char *key);
gpointer control (gpointer parent, const char *key);
GtkWindow *find_dialog (GType type);
/* Gives a response to the message dialog, whose heading must be @heading. */
void answer (const char *heading, const char *response);
