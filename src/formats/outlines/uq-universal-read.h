#pragma once

#include "formats/import/uq-input.h"
#include "model/uq-map.h"

/* Imports Universal VTT. Its writer, and its entry in the table of formats, are in
 * uq-universal-vtt.c. */

gboolean uq_universal_recognize (const UqInput *input);
UqMap *uq_universal_read (const UqInput *input, GError **error);
