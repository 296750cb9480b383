#pragma once

#include <glib.h>

/* What a place was built as. It picks entries in the stocking tables, and shapes the shared passes.
 */

typedef enum
{
  UQ_THEME_CRYPT,
  UQ_THEME_TEMPLE,
  UQ_THEME_FORTRESS,
  UQ_THEME_MINE,
  UQ_THEME_CAVE,
  UQ_THEME_WILDS,
  UQ_N_THEMES
} UqThemeId;

typedef struct
{
  int archways, portcullises, barred_doors; /* how often, beside 60 plain doors */
  gboolean is_natural;                      /* its corridors wind, and are rough */
} UqTheme;

extern const char *const uq_theme_ids[UQ_N_THEMES + 1];
extern const UqTheme uq_themes[UQ_N_THEMES];
