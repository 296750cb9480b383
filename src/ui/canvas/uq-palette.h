#pragma once

#include "ui/document/uq-document.h"

#include <adwaita.h>

/* A button that shows the symbol tool's symbol, and opens all the others. */
#define UQ_TYPE_PALETTE (uq_palette_get_type ())
G_DECLARE_FINAL_TYPE (UqPalette, uq_palette, UQ, PALETTE, AdwBin)

GtkWidget *uq_palette_new (UqDocument *document);
