#pragma once

#include "base/uq-json.h"

/* A file's content, as far as it could be made out. */
typedef struct
{
  GBytes *bytes;
  const char *text;  /* NULL unless the bytes are UTF-8 */
  const char *start; /* as much of the text as is worth searching to recognise it */
  json_t *json;      /* NULL unless the text is a JSON object */
  GPtrArray *notices;
} UqInput;

/* Takes over a sentence that says what the import had to leave out or change. */
void uq_input_notify (const UqInput *self, char *notice);
