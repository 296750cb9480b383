#pragma once

#include "base/geometry/uq-grid.h"

/* The picture in a text map, as rows with one byte for each place. A place is a character of the
 * text, or a cell if the text is a table. ASCII stands for itself, and other text gets a code. */

/* The code for block and box-drawing characters. Unlike "#", these always mean wall. */
#define UQ_DRAWN_WALL '\x01'

typedef struct
{
  GPtrArray *rows; /* of GString */
  int width;
  GPtrArray *foreign;      /* the text that each byte from 0x80 on stands for */
  gboolean is_table;       /* its places were cells, so no word runs from one into the next */
  gboolean has_lost_marks; /* the codes ran out, so some marks became "?" */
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

/* Returns the byte at a place, or a space if the place is outside the grid. */
char uq_text_grid_letter (const UqTextGrid *grid, int x, int y);
/* Returns the text that the byte @letter stands for. The caller frees it. */
char *uq_text_grid_spell (const UqTextGrid *grid, char letter);

/* Removes the empty rows at the end. Rock is written as spaces to the full width, so they are not
 * part of the level. The grid must have a row that is not empty. */
void uq_text_grid_trim_end (UqTextGrid *grid);
/* Removes blank lines round the map, and the space after each square or the blank line after each
 * row that people type to make it look square. */
void uq_text_grid_remove_spacing (UqTextGrid *grid);
/* MapGen's text is laid out like ours, with the columns numbered above it and the rows beside it.
 * Removes those numbers, or returns FALSE if @grid is not MapGen's. */
gboolean uq_text_grid_strip_mapgen_rulers (UqTextGrid *grid);
