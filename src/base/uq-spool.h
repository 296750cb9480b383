#pragma once

#include "base/uq-output.h"

#include <stdio.h>

/* Text that has to wait for its turn in an output, kept in a temporary file meanwhile. All zero is
 * an empty one. */
typedef struct
{
  FILE *file;
  int failure; /* an errno */
} UqSpool;

/* Takes @text in and empties it. */
void uq_spool_drain (UqSpool *self, GString *text);
/* Writes all that it has taken in to @output. */
gboolean uq_spool_pour (UqSpool *self, UqOutput *output, GError **error);
void uq_spool_clear (UqSpool *self);
