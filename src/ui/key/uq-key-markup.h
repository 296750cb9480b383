#pragma once

#include "model/key/uq-key.h"

/* Sets a key entry for a label. */

/* Returns new markup, in which long texts are shortened. If @has_links, the name of each content is
 * a link. */
char *uq_key_markup_entry (const UqKeyEntry *entry, gboolean has_links);

/* Reads such a link. */
void uq_key_markup_read_link (const char *link, UqContentKind *kind, UqId *id);

/* Returns a new string with all the words of @entry, to be searched. */
char *uq_key_entry_list_words (const UqKeyEntry *entry);
