#pragma once

#include "base/uq-option.h"

#include <adwaita.h>

/* Helpers for modal dialogs: questions, errors, and attaching a dialog to its window. */

/* Makes @dialog a modal dialog of @parent. Unlike with GTK's functions alone, the dialog may safely
 * outlive its parent, as it does while a task holds a reference to it. */
void uq_dialog_set_parent (gpointer dialog, GtkWindow *parent);

typedef struct
{
  const char *id;
  const char *label; /* untranslated */
  AdwResponseAppearance appearance;
} UqAnswer;

typedef void (*UqAnsweredFunc) (gpointer owner, const char *id);

/* Asks a question, and calls @answered with the id of the answer. @answers ends with a NULL id.
 * Escape gives the first answer, and Enter the suggested one. @heading and @body are plain text. */
void uq_ask (GtkWidget *owner, const char *heading, const char *body, const UqAnswer *answers,
             UqAnsweredFunc answered);

/* Reports a failure in a dialog; success is reported with a toast instead. @heading and @message
 * are plain text. */
void uq_show_error (GtkWidget *parent, const char *heading, const char *message);
/* Returns a new string with each notice on a line of its own. */
char *uq_join_notices (const GPtrArray *notices);
