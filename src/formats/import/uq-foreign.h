#pragma once

#include "formats/import/uq-input.h"

/* What kind of file @input is, if that is one that we know and do not read, such as "PNG image".
 * NULL for any other. */
char *uq_input_name_foreign_kind (const UqInput *input);
