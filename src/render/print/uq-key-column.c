#include "render/print/uq-key-column.h"

/* The space above paragraphs, in points. */
#define READ_ALOUD_SPACE 1.5 /* above and below it */
#define ITEM_SPACE 0.8
#define EXITS_SPACE 0.6
#define SMALL_PRINT_SPACE 3.0

/* These are multiples of the key's text size. */
#define HEADING_SIZE 1.14
#define HEADING_SPACE 0.65
#define EXITS_SIZE 0.88
#define SMALL_PRINT_SIZE 0.74

/* From 0 for black to 1 for white. */
#define TEXT_GRAY 0.05
#define EXITS_GRAY 0.28

void
uq_key_column_add_blocks (UqTextColumn *column, const GArray *blocks, const char *font, double size)
{
  gboolean follows_glance = FALSE;

  UQ_FOR_EACH_IN (UqBlock, block, blocks)
    {
      UqParagraphStyle style = {
        .lettering = { .font = font, .face = UQ_FACE_REGULAR, .size = size, .gray = TEXT_GRAY },
        .space_before = follows_glance ? READ_ALOUD_SPACE : ITEM_SPACE,
        .marker = block->marker,
      };

      if (block->kind == UQ_BLOCK_GLANCE)
        {
          style.lettering.face = UQ_FACE_ITALIC;
          style.space_before = follows_glance ? 0 : READ_ALOUD_SPACE;
          style.is_boxed = TRUE;
        }
      else if (block->kind == UQ_BLOCK_SMALL_PRINT)
        {
          style.lettering.size *= SMALL_PRINT_SIZE;
          style.space_before = SMALL_PRINT_SPACE;
        }
      uq_text_column_add_rich (column, &block->text, style);
      follows_glance = block->kind == UQ_BLOCK_GLANCE;
    }
}

void
uq_key_column_add_entry (UqTextColumn *column, const UqKeyEntry *entry, const char *font,
                         double size)
{
  g_autofree char *exits = g_strjoinv ("; ", entry->exits);
  UqParagraphStyle heading_style = {
    .lettering = { .font = font, .face = UQ_FACE_BOLD, .size = size * HEADING_SIZE },
    .space_before = HEADING_SPACE * size,
    .is_heading = TRUE,
    .aside = entry->size,
  };
  UqParagraphStyle exits_style = {
    .lettering = { .font = font,
                   .face = UQ_FACE_ITALIC,
                   .size = size * EXITS_SIZE,
                   .gray = EXITS_GRAY },
    .space_before = EXITS_SPACE,
    .is_tail = TRUE,
  };

  uq_text_column_add (column, entry->heading, heading_style);
  uq_key_column_add_blocks (column, entry->blocks, font, size);
  uq_text_column_add (column, exits, exits_style);
}
