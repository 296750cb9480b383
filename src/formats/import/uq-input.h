#pragma once

#include "base/uq-json.h"

/* What an importer is given: a file's bytes, also as text and as JSON where they can be read that
 * way, and a list for its notices to the user. */
typedef struct
{
  GBytes *bytes;
  const char *text;  /* NULL unless the bytes are UTF-8 */
  const char *start; /* the first part of the text, for recognising the format */
  json_t *json;      /* NULL unless the text is a JSON object */
  GPtrArray *notices;
} UqInput;

/* Adds a sentence that says what the import had to leave out or change, unless it is already there.
 * Takes ownership of @notice. */
void uq_input_notify (const UqInput *self, char *notice);
