#include "generate/stock/uq-theme.h"

const char *const uq_theme_ids[] = { "crypt", "temple", "fortress", "mine", "cave", "wilds", NULL };

const UqTheme uq_themes[] = {
  [UQ_THEME_CRYPT] = { 14, 4, 2 },
  [UQ_THEME_TEMPLE] = { 45, 4, 2 },
  [UQ_THEME_FORTRESS] = { 14, 18, 8 },
  [UQ_THEME_MINE] = { 14, 4, 2 },
  [UQ_THEME_CAVE] = { 14, 4, 2, .is_natural = TRUE },
  [UQ_THEME_WILDS] = { 14, 4, 2 },
};
