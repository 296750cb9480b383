#pragma once

#include "formats/uq-format.h"

/* Reads and writes the .uqmap file. help/reference/file-format.md describes it. */

#define UQ_NATIVE_NAME "underquill-map"

UqMap *uq_native_read (const UqInput *input, GError **error);
GString *uq_native_write (const UqMap *map);
