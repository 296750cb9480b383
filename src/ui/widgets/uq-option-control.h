#pragma once

#include "base/uq-option.h"

#include <adwaita.h>

/* The control that suits one option.
 *
 * Signal: changed, when the user has changed it, be it to a good value or a bad one. */
#define UQ_TYPE_OPTION_CONTROL (uq_option_control_get_type ())
G_DECLARE_FINAL_TYPE (UqOptionControl, uq_option_control, UQ, OPTION_CONTROL, AdwBin)

UqOptionControl *uq_option_control_new (const UqOption *option);

const UqOption *uq_option_control_get_option (UqOptionControl *self);

/* Shows the option's value in @values, without a signal. Text that is being typed and means the
 * same is left alone. */
void uq_option_control_show (UqOptionControl *self, const UqValues *values);

/* While it is mixed it shows no value, and any that the user gives is a change. */
void uq_option_control_set_mixed (UqOptionControl *self, gboolean is_mixed);
/* Puts the last good value into @values. */
void uq_option_control_store (UqOptionControl *self, UqValues *values);

/* Why what it shows is no good, or NULL. */
const char *uq_option_control_get_problem (UqOptionControl *self);

/* Newer GTK names a drop-down after its value, in place of the accessible label that it was given.
 */
static inline void
uq_drop_down_keep_name (GtkDropDown *drop_down)
{
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (drop_down), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}
