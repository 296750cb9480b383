#pragma once

#include "generate/rules/uq-system.h"

/* Finds the game systems that ship, and the user's own. */

/* Returns the system with @id, together with what the user's files add to it. It is read once and
 * shared, so do not free it. On failure it returns NULL, and the error names any file at fault. */
const UqSystem *uq_system_get (const char *id, GError **error);

/* Sets new lists with the id and the untranslated name of every system. A file that cannot be read
 * is passed over here, and reported by uq_system_get(). */
void uq_system_list (GStrv *ids, GStrv *names);

/* Returns a new string with the notices that the systems which ship require. */
char *uq_system_list_notices (void);
