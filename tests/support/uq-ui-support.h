#pragma once

#include "support/uq-support.h"
#include "ui/window/uq-window-private.h"

/* For tests of a window in this process. */

/* The one under test, between open_window() and close_window(). */
extern UqWindow *window;

/* Runs the main loop until @condition holds, and fails the test if that takes too long. */
#define WAIT_UNTIL(condition)                                                                      \
  for (gint64 started = g_get_monotonic_time (); !(condition);)                                    \
  wait_a_moment (started, #condition)
void wait_a_moment (gint64 started, const char *condition);

/* Comes first, and is kept to the end. */
GApplication *start_application (void);
int open_window (void **state);
int close_window (void **state);

UqEditor *editor (void);
/* Waits for the document's job and view, and for a file that is being opened. */
void settle (void);
void activate (const char *action, const char *target);
gpointer page (UqSidebarPage which);
/* The first widget of @type at or under @widget; for an option's control, the one with @key. */
gpointer find (gpointer widget, GType type, const char *key);
gpointer control (gpointer parent, const char *key);
GtkWindow *find_dialog (GType type);
/* Gives a response to the message dialog, whose heading must be @heading. */
void answer (const char *heading, const char *response);
/* Sets the drop-down for the option @key. */
void choose (gpointer parent, const char *key, const char *choice);
/* Sets a field of the Generate page, and waits for the map. */
void type_into (const char *key, const char *text);
void load_sketch (UqWindow *target, const char *rows);
