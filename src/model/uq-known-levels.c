#include "model/uq-known-levels.h"

#include "model/uq-stairs.h"
#include "model/uq-survey.h"
#include "model/uq-view.h"

static gboolean
is_concealed_from_above (const UqMap *map, guint index, const gboolean *is_led_to)
{
  const UqLevel *level = uq_map_level (map, index);
  gboolean has_stairs = FALSE;
  guint far_level = 0;

  UQ_FOR_EACH_AREA (area, level)
    if (area->explored || area->reveal == UQ_REVEAL_ALWAYS)
      return FALSE;
  UQ_FOR_EACH_SYMBOL (symbol, level)
    has_stairs |= uq_stairs_follow (map, level, symbol, &far_level) != NULL && far_level < index;
  return has_stairs && !is_led_to[index];
}

gboolean *
uq_map_find_known_levels (const UqMap *map, gboolean explored_only)
{
  gboolean *is_known = g_new0 (gboolean, map->levels->len);
  g_autofree gboolean *is_led_to = g_new0 (gboolean, map->levels->len);

  for (guint i = 0; i < map->levels->len; i++)
    {
      g_auto (UqViewing) viewing = uq_view_level (
          map, i, (UqViewRequest){ UQ_VIEW_PLAYER, NULL, explored_only, .keeps_place = TRUE });
      const UqLevel *shown = uq_map_level (viewing.map, viewing.level);
      g_autoptr (UqSurvey) survey = uq_survey_new (shown);
      guint far_level = 0;

      is_known[i] = survey->floor_cells > 0 && !is_concealed_from_above (map, i, is_led_to);
      UQ_FOR_EACH_SYMBOL (symbol, uq_map_level (map, i))
        if (is_known[i] && symbol->audience == UQ_AUDIENCE_EVERYONE
            && uq_stairs_follow (map, uq_map_level (map, i), symbol, &far_level) != NULL)
          is_led_to[far_level] |= !uq_level_is_solid (shown, uq_position_cell (symbol->position));
    }
  return is_known;
}
