#pragma once

#include "base/uq-output.h"

#include <stdio.h>

/* Holds text in a temporary file until it can be written to an output. A zeroed struct is an empty
 * spool. */
typedef struct
{
  FILE *file;
  int failure; /* an errno */
} UqSpool;

/* Appends @text to the spool and empties @text. A failure is reported by uq_spool_copy_to(). */
void uq_spool_append (UqSpool *self, GString *text);

/* Copies everything in the spool to @output. */
gboolean uq_spool_copy_to (UqSpool *self, UqOutput *output, GError **error);
void uq_spool_clear (UqSpool *self);
