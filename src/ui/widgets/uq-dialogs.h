#pragma once

#include "base/uq-option.h"

#include <adwaita.h>

/* Makes a window a modal dialog of @parent. Unlike GTK's own, it may safely outlive that, as it
 * does while a task holds it. */
void uq_dialog_set_parent (gpointer dialog, GtkWindow *parent);

typedef struct
{
  const char *id;
  const char *label; /* untranslated */
  AdwResponseAppearance appearance;
} UqAnswer;

typedef void (*UqAnsweredFunc) (gpointer owner, const char *id);
/* @answers end with an empty one. Escape gives the first, and Enter the suggested one. Neither text
 * is markup. */
void uq_ask (GtkWidget *owner, const char *heading, const char *body, const UqAnswer *answers,
             UqAnsweredFunc answered);

/* A failure gets a dialog; success gets a toast. Neither text is markup. */
void uq_show_error (GtkWidget *parent, const char *heading, const char *message);
/* One to a line. */
char *uq_join_notices (const GPtrArray *notices);
