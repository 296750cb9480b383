#include "generate/stock/uq-needs.h"

#include "base/uq-option.h"

#include <glib/gi18n.h>

static const char *const need_ids[] = {
  "water",  "chasm",    "dais",    "fire",  "masonry", "cave",   "outdoors", "large",
  "small",  "occupied", "captive", "group", "hearth",  "bed",    "table",    "seat",
  "shelf",  "books",    "barrel",  "box",   "altar",   "statue", "tomb",     "bones",
  "column", "rug",      "cage",    "tools", "rubble",  "plants", "web",      NULL,
};

G_STATIC_ASSERT (G_N_ELEMENTS (need_ids) - 1 <= UQ_MOST_NEEDS);

UqNeeds
uq_needs_read (const UqJson *place, const char *key, UqNeeds *excluded)
{
  UqJson list = uq_json_member (place, key);
  UqNeeds needs = 0;

  for (gsize i = 0; i < uq_json_length (&list); i++)
    {
      UqJson element = uq_json_element (&list, i);
      const char *word = uq_json_string (&element, NULL, "");
      gboolean is_excluded = excluded != NULL && *word == '!';
      int need = uq_find_id (need_ids, is_excluded ? word + 1 : word);

      if (need < 0)
        {
          g_autofree char *known = g_strjoinv (", ", (char **) need_ids);

          uq_json_fail (&element, _ ("“%s” is not one of: %s"), word, known);
        }
      else if (is_excluded)
        *excluded |= uq_need (need);
      else
        needs |= uq_need (need);
    }
  return needs;
}

UqNeeds
uq_needs_keep_things (UqNeeds needs)
{
  UqNeeds terrain = uq_need (UQ_NEED_WATER) | uq_need (UQ_NEED_CHASM) | uq_need (UQ_NEED_DAIS)
                    | uq_need (UQ_NEED_FIRE);

  UqNeeds furniture = ~(uq_need (UQ_FIRST_FURNITURE_NEED) - 1);

  return needs & (terrain | furniture);
}
