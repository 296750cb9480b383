#pragma once

#include <adwaita.h>

/* One short message over the map. It stands in for AdwToast, whose overlay crashes in
 * libadwaita 1.2 when a toast goes before it has slid in, as it does while the window gets no
 * frames. */

#define UQ_TYPE_TOAST (uq_toast_get_type ())
G_DECLARE_FINAL_TYPE (UqToast, uq_toast, UQ, TOAST, AdwBin)

/* Shows @text. If @details is not NULL, the toast has a button that shows them, and later toasts
 * wait until it has gone. Both are plain text. */
void uq_toast_show (UqToast *self, const char *text, const char *details);

/* Shows @text with a button that activates @action. Takes ownership of @target if it is floating.
 */
void uq_toast_offer (UqToast *self, const char *text, const char *label, const char *action,
                     GVariant *target);
