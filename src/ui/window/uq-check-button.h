#pragma once

#include "ui/document/uq-document.h"

#include <adwaita.h>

/* The status bar's count of problems, which opens a list that leads to each. */
#define UQ_TYPE_CHECK_BUTTON (uq_check_button_get_type ())
G_DECLARE_FINAL_TYPE (UqCheckButton, uq_check_button, UQ, CHECK_BUTTON, AdwBin)

void uq_check_button_set_document (UqCheckButton *self, UqDocument *document);
/* Goes to one problem after another. */
void uq_check_button_go_to_next (UqCheckButton *self);
