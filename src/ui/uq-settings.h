#pragma once

#include "base/uq-option.h"

/* What the program remembers between runs, in the user's configuration folder. Losing it is no
 * harm, so failures pass in silence. */

/* Those of a group's values that @table accepts. */
UqValues *uq_settings_load (const char *group, UqOptionTable table);
/* Sets these, and leaves the group's other values as they are. */
void uq_settings_save (const char *group, const UqValues *values);
