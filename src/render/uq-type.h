#pragma once

#include "render/uq-scene.h"

#include <pango/pangocairo.h>

/* Text is laid out at this size, unhinted, and then scaled, so it is the same at every zoom. */
#define UQ_TYPE_SIZE 64.0

/* For the calling thread only. */
PangoLayout *uq_type_layout (const char *font, UqFace face, const char *text);
