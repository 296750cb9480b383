#include "generate/stock/uq-theme.h"

#include "base/uq-option.h"

const char *const uq_theme_ids[] = { "crypt", "temple", "fortress", "mine",   "cave",
                                     "wilds", "sewer",  "hideout",  "prison", "sanctum",
                                     "ruin",  "house",  NULL };

const UqTheme uq_themes[] = {
  [UQ_THEME_CRYPT] = { .archways = 14, .portcullises = 4, .barred_doors = 2 },
  [UQ_THEME_TEMPLE] = { .archways = 45, .portcullises = 4, .barred_doors = 2 },
  [UQ_THEME_FORTRESS] = { .archways = 14, .portcullises = 18, .barred_doors = 8 },
  [UQ_THEME_MINE] = { .archways = 14, .portcullises = 4, .barred_doors = 2 },
  [UQ_THEME_CAVE] = { .archways = 14, .portcullises = 4, .barred_doors = 2, .is_natural = TRUE },
  [UQ_THEME_WILDS] = { .archways = 14, .portcullises = 4, .barred_doors = 2 },
  [UQ_THEME_SEWER] = { .archways = 20, .portcullises = 25, .barred_doors = 4 },
  [UQ_THEME_HIDEOUT] = { .archways = 4, .barred_doors = 12 },
  [UQ_THEME_PRISON] = { .archways = 2, .portcullises = 45, .barred_doors = 25 },
  [UQ_THEME_SANCTUM] = { .archways = 35 },
  [UQ_THEME_RUIN] = { .archways = 110, .portcullises = 4 },
  [UQ_THEME_HOUSE] = { .archways = 6 },
};

UqThemeId
uq_theme_find (const char *id)
{
  int theme = id != NULL ? uq_find_id (uq_theme_ids, id) : -1;

  return theme >= 0 ? (UqThemeId) theme : UQ_THEME_RUIN;
}

UqThemeId
uq_theme_guess (const UqLevel *level)
{
  int votes[UQ_N_THEMES] = { 0 };
  UqThemeId best = UQ_THEME_RUIN;

  UQ_FOR_EACH_AREA (area, level)
    {
      if (area->kind == UQ_AREA_SPOT)
        votes[UQ_THEME_WILDS]++;
      else if (area->kind == UQ_AREA_ROOM && area->is_built)
        votes[UQ_THEME_HOUSE]++;
      else if (area->kind == UQ_AREA_ROOM)
        votes[area->outline == UQ_OUTLINE_CAVE ? UQ_THEME_CAVE : UQ_THEME_RUIN]++;
    }
  for (UqThemeId theme = 0; theme < UQ_N_THEMES; theme++)
    if (votes[theme] > votes[best])
      best = theme;
  return best;
}

guint
uq_themes_read (const UqJson *place, guint fallback)
{
  return uq_json_choice_set (place, "themes", uq_theme_ids, fallback);
}
