#pragma once

#include "ui/document/uq-document.h"

#include <adwaita.h>

/* The sidebar page with the generator, its seed and options, and the map's cell size and scale. */
#define UQ_TYPE_GENERATE_PAGE (uq_generate_page_get_type ())
G_DECLARE_FINAL_TYPE (UqGeneratePage, uq_generate_page, UQ, GENERATE_PAGE, AdwBin)

GtkWidget *uq_generate_page_new (UqDocument *document);

/* Starts a job with the generator and options that the page shows, unless a field is invalid. */
void uq_generate_page_start (UqGeneratePage *self, UqJobKind kind);
void uq_generate_page_open_gallery (UqGeneratePage *self);
