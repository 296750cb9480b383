#pragma once

#include "base/uq-option.h"

#include <adwaita.h>

/* An option table as a list of rows, with the advanced ones folded away.
 *
 * Signal: changed (const UqOption *), when the user has given an option a valid value. */
#define UQ_TYPE_OPTION_LIST (uq_option_list_get_type ())
G_DECLARE_FINAL_TYPE (UqOptionList, uq_option_list, UQ, OPTION_LIST, AdwBin)

/* Shows @values, which are copied. The rows are rebuilt only if @table is a different one. */
void uq_option_list_show (UqOptionList *self, UqOptionTable table, const UqValues *values);

/* Marks each option whose key is in @mixed as mixed. See uq_option_control_set_mixed(). */
void uq_option_list_mark_mixed (UqOptionList *self, const UqValues *mixed);
void uq_option_list_set_row_visible (UqOptionList *self, const UqOption *option,
                                     gboolean is_visible);
/* Returns the values with the user's changes. They last until the next uq_option_list_show(). */
const UqValues *uq_option_list_get_values (UqOptionList *self);

/* Returns the first option whose control holds an invalid value, or NULL. */
const UqOption *uq_option_list_find_problem (UqOptionList *self);
