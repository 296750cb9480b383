#pragma once

#include "model/uq-map.h"

/* The picture in a text map, with one byte to a place. */

typedef struct
{
  GPtrArray *rows; /* of GString */
  int width;
  GArray *foreign; /* the gunichar that each byte from 0x80 on stands for */
} UqTextGrid;

/* Lines with words above the picture become @map's title and story, and so do those below it. */
UqTextGrid uq_text_grid_new (char **lines, char separator, UqMap *map);
void uq_text_grid_clear (UqTextGrid *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqTextGrid, uq_text_grid_clear)

/* A space anywhere outside it. */
char uq_text_grid_letter (const UqTextGrid *grid, int x, int y);
/* The character that was typed for @letter. */
char *uq_text_grid_spell (const UqTextGrid *grid, char letter);

/* Rock is written as spaces to the full width, so lines that are wholly empty at the end are no
 * part of the level. */
void uq_text_grid_trim_end (UqTextGrid *grid);
/* People put blank lines round a map, and a space after each square or a blank line after each row
 * to make it look square. */
void uq_text_grid_close_up (UqTextGrid *grid);
/* MapGen's text is laid out like ours, with the columns numbered above it and the rows beside it.
 * FALSE for any other. */
gboolean uq_text_grid_strip_rulers (UqTextGrid *grid);
