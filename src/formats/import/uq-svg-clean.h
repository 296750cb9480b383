#pragma once

#include "base/uq-values.h"

/* Makes a user's SVG safe to embed in a map and to paste into exports. The result has only drawing
 * elements, refers to nothing outside itself, and has ids with a prefix made from its name.
 * Cleaning a drawing that is already clean changes nothing. */

typedef struct
{
  const char *name;
  gboolean makes_all_ink; /* every colour becomes black, which the map's style turns into its ink */
  UqValues *dropped; /* gets a key for each kind of element or property left out; may be NULL */
} UqSvgCleaning;

/* Returns the cleaned drawing, which the caller frees, or NULL with @error set. */
char *uq_svg_clean (GBytes *source, UqSvgCleaning cleaning, GError **error);
/* Like uq_svg_clean(), but takes a string and leaves the drawing in its own colours. */
char *uq_own_symbol_clean (const char *name, const char *svg, GError **error);
