#pragma once

#include "ui/document/uq-document.h"

#include <adwaita.h>

/* Nine maps from the same options and different seeds. The one that is picked becomes the
 * document's next step. */
#define UQ_TYPE_GALLERY (uq_gallery_get_type ())
G_DECLARE_FINAL_TYPE (UqGallery, uq_gallery, UQ, GALLERY, AdwWindow)

GtkWindow *uq_gallery_new (GtkWindow *parent, UqDocument *document,
                           const UqGenerateRequest *request);
