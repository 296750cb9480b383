#pragma once

#include "base/uq-option.h"

#include <adwaita.h>

/* Edits an option whose value is a longer text, such as terrain rules.
 *
 * Signal: applied (const char *), with a text that the option accepts. */
#define UQ_TYPE_NOTATION_DIALOG (uq_notation_dialog_get_type ())
G_DECLARE_FINAL_TYPE (UqNotationDialog, uq_notation_dialog, UQ, NOTATION_DIALOG, AdwWindow)

GtkWindow *uq_notation_dialog_new (GtkWindow *parent, const UqOption *option, const char *text);
