#pragma once

#include "formats/import/uq-input.h"

/* Names the kinds of file that cannot be imported, so that an error can say what a file is. */

/* Returns a translated name for the kind of file that @input is, such as "PNG image", or NULL if
 * the kind is not known. The caller frees it. */
char *uq_input_name_foreign_kind (const UqInput *input);
