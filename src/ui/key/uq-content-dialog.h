#pragma once

#include "ui/document/uq-document.h"
#include <adwaita.h>

/* Opens a dialog to change, reroll, move or remove @content, or to add it if its id is 0. */
void uq_content_dialog_open (GtkWidget *parent, UqDocument *document, const UqContent *content);
