#pragma once

#include "model/uq-map.h"

/* What the palette of symbols offers, page by page. */

/* The pages after these are the categories, in the order of UqCategory. */
typedef enum
{
  UQ_PALETTE_RECENT,
  UQ_PALETTE_GROUPS,
  UQ_PALETTE_FIRST_CATEGORY
} UqPalettePage;

/* Returns the translated title of each page. */
GStrv uq_palette_list_titles (void);

/* These return a new list of names, each of a symbol or a group. */
GStrv uq_palette_list_page (const UqMap *map, guint page, const char *const *recent);
GStrv uq_palette_search (const UqMap *map, const char *words);

/* Returns the translated label of a symbol or a group. */
const char *uq_palette_label (const char *name);
