#pragma once

#include "base/uq-option.h"

#include <adwaita.h>

/* An option table as a list of rows, with the advanced ones folded away.
 *
 * Signal: changed (const UqOption *), when the user has given one a good value. */
#define UQ_TYPE_OPTION_LIST (uq_option_list_get_type ())
G_DECLARE_FINAL_TYPE (UqOptionList, uq_option_list, UQ, OPTION_LIST, AdwBin)

/* Shows @values, which are copied. The rows are made anew only for another table. */
void uq_option_list_show (UqOptionList *self, UqOptionTable table, const UqValues *values);

/* Shows the options whose keys @mixed has as having no one value, so that any can be chosen. */
void uq_option_list_mark_mixed (UqOptionList *self, const UqValues *mixed);
void uq_option_list_set_row_visible (UqOptionList *self, const UqOption *option,
                                     gboolean is_visible);
/* With the user's changes. */
const UqValues *uq_option_list_get_values (UqOptionList *self);

/* The first option whose control holds a bad value, or NULL. */
const UqOption *uq_option_list_find_problem (UqOptionList *self);
