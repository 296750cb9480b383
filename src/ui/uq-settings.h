#pragma once

#include "base/uq-option.h"

#include <gio/gio.h>

/* What the program remembers between runs. It is stored in GSettings. */

/* Lets an editor that is not installed find its schema in the build folder. @program is the path
 * of the executable. Call this before anything else here. */
void uq_settings_look_for_schema (const char *program);

/* Returns the application's settings. The caller does not own them. */
GSettings *uq_settings_get (void);

/* Option values are stored in groups. If the schema has a key named GROUP-OPTION, the option is
 * stored there. Any other option belongs to an export format, whose id is the group, and is stored
 * as the entry GROUP/OPTION of the dictionary "export-options". */

/* Returns those values of @group that @table accepts. The caller frees them. */
UqValues *uq_settings_load (const char *group, UqOptionTable table);

/* Stores @values, and leaves the group's other values as they are. */
void uq_settings_save (const char *group, const UqValues *values);

/* Imports settings.ini, the key file in which earlier releases kept the settings. It does nothing
 * if that has been done before. */
void uq_settings_import_key_file (void);
