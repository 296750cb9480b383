#pragma once

#include "model/uq-map.h"

/* Separates the typed pictures in a text from the prose round them. */

typedef struct
{
  char *heading; /* the last heading before the picture, or NULL */
  GStrv lines;
} UqTextBlock;

/* Returns a new array of UqTextBlock, one for each picture. A picture is a run of lines without
 * prose; if the text has Markdown fences, it must be inside them. The first line of prose becomes
 * @map's title if it comes before the first picture, and the rest becomes its story. */
GArray *uq_text_find_blocks (char **lines, UqMap *map);
