#pragma once

#include "base/uq-option.h"

/* Makes every style a choice of @option, unless it has choices already. The lists are never freed,
 * so the option must be static. If @first_label is not NULL, the option's default comes before the
 * styles under that label. */
void uq_option_offer_styles (UqOption *option, const char *first_label);
