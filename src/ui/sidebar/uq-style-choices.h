#pragma once

#include "base/uq-option.h"

/* Gives a static @option every style to choose from, unless it has them already. With a
 * @first_label, its preset comes before them under that name. */
void uq_option_offer_styles (UqOption *option, const char *first_label);
