#pragma once

#include "base/uq-values.h"

/* A user's SVG, made fit to be embedded in a map and pasted into exports: only drawing elements,
 * no reference to anything outside itself, and ids that begin with something made from its name.
 * Cleaning what is clean changes nothing. */

typedef struct
{
  const char *name;
  gboolean inks_all; /* every colour becomes black, which the map's style turns into its ink */
  UqValues *dropped; /* gets a key for each kind of element or property left out; may be NULL */
} UqSvgCleaning;

char *uq_svg_clean (GBytes *svg, UqSvgCleaning cleaning, GError **error);
/* The same for text, in its own colours. */
char *uq_own_symbol_clean (const char *name, const char *svg, GError **error);
