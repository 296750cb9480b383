#pragma once

#include "ui/document/uq-document.h"

#include <adwaita.h>

/* A button that names the symbol tool's current symbol, and opens a searchable grid of symbols. */
#define UQ_TYPE_PALETTE (uq_palette_get_type ())
G_DECLARE_FINAL_TYPE (UqPalette, uq_palette, UQ, PALETTE, AdwBin)

GtkWidget *uq_palette_new (UqDocument *document);
