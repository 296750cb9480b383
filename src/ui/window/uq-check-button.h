#pragma once

#include "ui/document/uq-document.h"

#include <adwaita.h>

/* A status bar button that counts the map's problems. It opens a list of them, in which each row
 * goes to its place on the map. */
#define UQ_TYPE_CHECK_BUTTON (uq_check_button_get_type ())
G_DECLARE_FINAL_TYPE (UqCheckButton, uq_check_button, UQ, CHECK_BUTTON, AdwBin)

void uq_check_button_set_document (UqCheckButton *self, UqDocument *document);
/* Selects and reveals the next problem. After the last one it starts again at the first. */
void uq_check_button_go_to_next (UqCheckButton *self);
