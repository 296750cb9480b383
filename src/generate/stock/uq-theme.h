#pragma once

#include "base/uq-json.h"
#include "model/uq-level.h"

/* A theme is what a place was built as. It selects entries in the stocking tables, and tunes the
 * passes that generators share. */

typedef enum
{
  UQ_THEME_CRYPT,
  UQ_THEME_TEMPLE,
  UQ_THEME_FORTRESS,
  UQ_THEME_MINE,
  UQ_THEME_CAVE,
  UQ_THEME_WILDS,
  UQ_THEME_SEWER,
  UQ_THEME_HIDEOUT,
  UQ_THEME_PRISON,
  UQ_THEME_SANCTUM,
  UQ_THEME_RUIN,
  UQ_THEME_HOUSE,
  UQ_N_THEMES
} UqThemeId;

typedef struct
{
  /* The weights of these kinds of door, where a single door has a weight of 60. */
  int archways, portcullises, barred_doors;
  gboolean is_natural; /* its corridors are rough, winding tunnels */
} UqTheme;

extern const char *const uq_theme_ids[UQ_N_THEMES + 1];
extern const UqTheme uq_themes[UQ_N_THEMES];

#define UQ_ALL_THEMES G_MAXUINT

/* An @id that is NULL or unknown gives a ruin, which suits nearly any map. */
UqThemeId uq_theme_find (const char *id);

/* Returns the theme that suits a level which was drawn or imported. */
UqThemeId uq_theme_guess (const UqLevel *level);

/* Reads the list "themes" as a bit for each UqThemeId. Returns @fallback if it is empty or absent.
 */
guint uq_themes_read (const UqJson *place, guint fallback);

static inline gboolean
uq_themes_have (guint themes, UqThemeId theme)
{
  return (themes >> theme & 1) != 0;
}
