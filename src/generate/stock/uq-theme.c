#include "generate/stock/uq-theme.h"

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

guint
uq_themes_read (const UqJson *place, guint fallback)
{
  UqJson list = uq_json_member (place, "themes");
  guint themes = 0;

  for (gsize i = 0; i < uq_json_length (&list); i++)
    {
      UqJson theme = uq_json_element (&list, i);

      themes |= 1U << uq_json_choice (&theme, NULL, uq_theme_ids, 0);
    }
  return themes != 0 ? themes : fallback;
}
