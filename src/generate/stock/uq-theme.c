#include "generate/stock/uq-theme.h"

const char *const uq_theme_ids[] = { "crypt", "temple", "fortress", "mine", "cave", "wilds", NULL };

const UqTheme uq_themes[] = {
  [UQ_THEME_CRYPT] = { .archways = 14, .portcullises = 4, .barred_doors = 2 },
  [UQ_THEME_TEMPLE] = { .archways = 45, .portcullises = 4, .barred_doors = 2 },
  [UQ_THEME_FORTRESS] = { .archways = 14, .portcullises = 18, .barred_doors = 8 },
  [UQ_THEME_MINE] = { .archways = 14, .portcullises = 4, .barred_doors = 2 },
  [UQ_THEME_CAVE] = { .archways = 14, .portcullises = 4, .barred_doors = 2, .is_natural = TRUE },
  [UQ_THEME_WILDS] = { .archways = 14, .portcullises = 4, .barred_doors = 2 },
};
