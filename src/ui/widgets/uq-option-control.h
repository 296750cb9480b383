#pragma once

#include "base/uq-option.h"

#include <adwaita.h>

/* Edits one option, with the widget that suits its type.
 *
 * Signal: changed, when the user has changed the value, whether or not it is valid. */
#define UQ_TYPE_OPTION_CONTROL (uq_option_control_get_type ())
G_DECLARE_FINAL_TYPE (UqOptionControl, uq_option_control, UQ, OPTION_CONTROL, AdwBin)

UqOptionControl *uq_option_control_new (const UqOption *option);

const UqOption *uq_option_control_get_option (UqOptionControl *self);

/* Shows the option's value in @values, without a signal. Text that is being typed and means the
 * same is left alone. */
void uq_option_control_show (UqOptionControl *self, const UqValues *values);

/* A control is mixed when it stands for several things whose values differ. It then says so, and
 * any value that the user gives counts as a change. */
void uq_option_control_set_mixed (UqOptionControl *self, gboolean is_mixed);
/* Puts the last valid value into @values. */
void uq_option_control_store (UqOptionControl *self, UqValues *values);

/* Returns the reason why the value that is shown is invalid, or NULL if it is valid. */
const char *uq_option_control_get_problem (UqOptionControl *self);

/* Makes a drop-down keep the accessible label that it was given. Newer versions of GTK would name
 * it after its value instead. */
static inline void
uq_drop_down_keep_accessible_label (GtkDropDown *drop_down)
{
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (drop_down), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}
