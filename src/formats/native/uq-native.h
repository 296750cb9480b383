#pragma once

#include "formats/uq-format.h"

/* The .uqmap file. help/reference/file-format.md describes it. */

#define UQ_NATIVE_NAME "underquill-map"

enum
{
  UQ_NATIVE_VERSION =
      2 /* the highest that is read; a file gets the lowest that its content needs */
};

UqMap *uq_native_read (const UqInput *input, GError **error);
GString *uq_native_write (const UqMap *map);
