/* Decides which levels an export holds, and whether it may give their names. */

#include "formats/export/uq-export.h"

#include <glib/gi18n.h>

UqKnownLevels *
uq_export_find_known (const UqExport *export)
{
  return export->known != NULL ? uq_known_levels_ref (export->known)
                               : uq_known_levels_new (export->map);
}

gboolean *
uq_export_choose_levels (const UqExport *export, UqView view)
{
  const UqMap *map = export->map;
  gboolean is_handout = view == UQ_VIEW_PLAYER && map->levels->len > 1;
  gboolean explored_only = uq_option_switch (&uq_option_explored, uq_export_values (export));
  g_autoptr (UqKnownLevels) known = is_handout ? uq_export_find_known (export) : NULL;
  gboolean *is_chosen = g_new (gboolean, map->levels->len);

  for (guint i = 0; i < map->levels->len; i++)
    {
      if (export->handout != NULL)
        {
          is_chosen[i] = i == export->level;
          continue;
        }
      if (!is_handout)
        is_chosen[i] = TRUE;
      else if (explored_only)
        is_chosen[i] = known->levels[i].is_known && known->levels[i].is_explored;
      else
        is_chosen[i] = known->levels[i].is_known;

      if (!is_chosen[i])
        uq_export_notify (
            export, g_strdup_printf (_ ("“%s” is left out, since players know nothing of it."),
                                     uq_map_level (map, i)->name));
    }
  return is_chosen;
}

const char *
uq_export_level_name (const UqExport *export, UqView view)
{
  const char *name = uq_map_level (export->map, export->level)->name;
  g_autoptr (UqKnownLevels) known = NULL;

  if (export->map->levels->len == 1 || export->handout != NULL)
    return NULL;
  if (view == UQ_VIEW_GM)
    return name;
  known = uq_export_find_known (export);
  if (known->n_known == 1 && known->levels[export->level].is_known)
    return NULL;
  return name;
}

char *
uq_export_caption (const UqExport *export, UqView view)
{
  const char *title = uq_map_display_title (export->map);
  const char *level = uq_export_level_name (export, view);

  return level != NULL ? g_strdup_printf (_ ("%s, %s"), title, level) : g_strdup (title);
}
