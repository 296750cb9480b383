#pragma once

#include "base/uq-rich-text.h"
#include "model/records/uq-content.h"

/* The paragraphs of a key entry, which the sidebar, Markdown and the printed sheet each set in
 * their own way. */

typedef enum
{
  UQ_BLOCK_GLANCE, /* to be read aloud */
  UQ_BLOCK_ITEM,   /* a content, a door or a line of the adventure */
  UQ_BLOCK_NOTE,   /* a line of the user's notes */
  UQ_BLOCK_SMALL_PRINT
} UqBlockKind;

#define UQ_BULLET "•"

typedef struct
{
  UqBlockKind kind;
  char *marker; /* UQ_BULLET, or a number such as "3.", if it is in a list; otherwise NULL */
  UqRichText text;
  UqId content; /* that it is the first line of, or 0 */
  UqContentKind content_kind;
} UqBlock;

/* Returns a new array of UqBlock. */
GArray *uq_blocks_new (void);

/* Adds a block for each line of @text, which may be NULL. A line that starts with "- ", "* " or a
 * number such as "2. " is an item of a list. */
void uq_blocks_add_lines (GArray *blocks, UqBlockKind kind, const char *text);

/* Adds an item such as "• **Ghoul** *(hidden)*: text". @name, @remark and @text may be NULL. */
void uq_blocks_add_item (GArray *blocks, const char *marker, const char *name, const char *remark,
                         const char *text);

/* Appends @item to a list that is separated by commas. */
void uq_list_append (GString *list, const char *item);
