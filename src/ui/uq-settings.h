#pragma once

#include "base/uq-option.h"

#include <gio/gio.h>

/* What the program remembers between runs, in GSettings. */

/* Lets an editor that is not installed find its schema in the build folder. */
void uq_settings_look_for_schema (const char *program);
GSettings *uq_settings_get (void);

/* Option values come in groups. An option has the key GROUP-OPTION if the schema has that. The
 * others belong to a format, whose id is their group, and are in the key "export-options". */

/* Those of a group's values that @table accepts. */
UqValues *uq_settings_load (const char *group, UqOptionTable table);
/* Sets these, and leaves the group's other values as they are. */
void uq_settings_save (const char *group, const UqValues *values);

/* Takes over, once, the key file in which earlier releases kept all this. */
void uq_settings_take_over_key_file (void);
