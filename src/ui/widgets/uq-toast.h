#pragma once

#include <adwaita.h>

/* One short message over the map. It stands in for AdwToast, whose overlay crashes in
 * libadwaita 1.2 when a toast goes before it has slid in, as it does while the window gets no
 * frames. */

#define UQ_TYPE_TOAST (uq_toast_get_type ())
G_DECLARE_FINAL_TYPE (UqToast, uq_toast, UQ, TOAST, AdwBin)

/* With @details, it has a button that shows them, and later toasts wait for it. Neither text is
 * markup. */
void uq_toast_show (UqToast *self, const char *text, const char *details);

/* A toast with a button for an action. Takes over @target if it is floating. */
void uq_toast_offer (UqToast *self, const char *text, const char *label, const char *action,
                     GVariant *target);
