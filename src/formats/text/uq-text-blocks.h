#pragma once

#include "model/uq-map.h"

/* Tells the pictures in a text from the words round them. */

typedef struct
{
  char *heading; /* the last one before it, or NULL */
  GStrv lines;
} UqTextBlock;

/* The pictures (UqTextBlock): what is in each pair of Markdown fences, or else what lines of words
 * lie between. The first words become @map's title, and the rest its story. */
GArray *uq_text_find_blocks (char **lines, UqMap *map);
