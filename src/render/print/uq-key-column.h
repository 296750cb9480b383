#pragma once

#include "model/key/uq-key.h"
#include "render/print/uq-text-column.h"

/* Sets the key's entries as paragraphs. @size is that of the ordinary text, in points. */

void uq_key_column_add_blocks (UqTextColumn *column, const GArray *blocks, const char *font,
                               double size);
void uq_key_column_add_entry (UqTextColumn *column, const UqKeyEntry *entry, const char *font,
                              double size);
