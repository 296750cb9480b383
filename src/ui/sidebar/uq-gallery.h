#pragma once

#include "ui/document/uq-document.h"

#include <adwaita.h>

/* A dialog that shows nine maps with the same options and different seeds. The one that the user
 * picks replaces the document's map, as a step that can be undone. */
#define UQ_TYPE_GALLERY (uq_gallery_get_type ())
G_DECLARE_FINAL_TYPE (UqGallery, uq_gallery, UQ, GALLERY, AdwWindow)

GtkWindow *uq_gallery_new (GtkWindow *parent, UqDocument *document,
                           const UqGenerateRequest *request);
