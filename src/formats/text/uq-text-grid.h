#pragma once

#include "base/geometry/uq-grid.h"

/* The picture in a text map, with one byte to a place. */

/* What blocks and box-drawing characters become: wall, whatever "#" may stand for. */
#define UQ_DRAWN_WALL '\x01'

typedef struct
{
  GPtrArray *rows; /* of GString */
  int width;
  GPtrArray *foreign;      /* the text that each byte from 0x80 on stands for */
  gboolean is_table;       /* its places were cells, so no word runs from one into the next */
  gboolean has_lost_marks; /* there were more different ones than bytes */
} UqTextGrid;

/* A table is read by its cells, and any other text by its characters. */
UqTextGrid uq_text_grid_new (char **lines);
void uq_text_grid_clear (UqTextGrid *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqTextGrid, uq_text_grid_clear)

static inline UqRect
uq_text_grid_bounds (const UqTextGrid *grid)
{
  return (UqRect){ 0, 0, grid->width, (int) grid->rows->len };
}

/* A space anywhere outside it. */
char uq_text_grid_letter (const UqTextGrid *grid, int x, int y);
/* What was typed for @letter. */
char *uq_text_grid_spell (const UqTextGrid *grid, char letter);

/* Rock is written as spaces to the full width, so lines that are wholly empty at the end are no
 * part of the level. */
void uq_text_grid_trim_end (UqTextGrid *grid);
/* People put blank lines round a map, and a space after each square or a blank line after each row
 * to make it look square. */
void uq_text_grid_close_up (UqTextGrid *grid);
/* MapGen's text is laid out like ours, with the columns numbered above it and the rows beside it.
 * FALSE for any other. */
gboolean uq_text_grid_strip_mapgen_rulers (UqTextGrid *grid);
