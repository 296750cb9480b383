#include "model/uq-extent.h"

#include "model/uq-error.h"
#include "model/uq-limits.h"

#include <glib/gi18n.h>
#include <string.h>

gboolean
uq_text_check_length (const char *text, GError **error)
{
  return text == NULL || strnlen (text, UQ_MAX_TEXT_BYTES + 1) <= UQ_MAX_TEXT_BYTES
         || uq_fail (error, UQ_ERROR_LIMIT, _ ("A text can be at most %d KiB long"),
                     UQ_MAX_TEXT_BYTES >> 10);
}

gboolean
uq_check_cell_count (gint64 cells, GError **error)
{
  return cells <= UQ_MAX_CELLS
         || uq_fail (error, UQ_ERROR_LIMIT,
                     _ ("A map can have at most %d squares on all its levels"), UQ_MAX_CELLS);
}

static gboolean
check_position (UqPoint position, GError **error)
{
  return MAX (ABS (position.x), ABS (position.y)) <= UQ_MAX_COORDINATE * UQ_UNITS
         || uq_fail (error, UQ_ERROR_LIMIT,
                     _ ("Nothing can lie further than %d squares from the origin"),
                     UQ_MAX_COORDINATE);
}

static gboolean
check_area (const UqArea *area, GError **error)
{
  if (area->number > UQ_MAX_NUMBER)
    return uq_fail (error, UQ_ERROR_LIMIT, _ ("A room’s number can be at most %d"), UQ_MAX_NUMBER);
  if (uq_outline_has_frame (area->outline)
      && MAX (area->frame.width, area->frame.height) > UQ_MAX_LEVEL_SIDE)
    return uq_fail (error, UQ_ERROR_LIMIT, _ ("A room can be at most %d squares across"),
                    UQ_MAX_LEVEL_SIDE);
  return check_position ((UqPoint){ area->frame.x * UQ_UNITS, area->frame.y * UQ_UNITS }, error)
         && uq_text_check_length (area->name, error)
         && uq_text_check_length (area->read_aloud, error)
         && uq_text_check_length (area->notes, error);
}

static gboolean
check_level (const UqLevel *level, int *things, GError **error)
{
  if (MAX (MAX (level->id, level->areas.last_id),
           MAX (level->symbols.last_id, level->labels.last_id))
      > UQ_MAX_ID)
    return uq_fail (error, UQ_ERROR_LIMIT, _ ("The level would have ids above %d"), UQ_MAX_ID);
  UQ_FOR_EACH_AREA (area, level)
    {
      ++*things;
      if (!check_area (area, error))
        return FALSE;
    }
  UQ_FOR_EACH_SYMBOL (symbol, level)
    {
      ++*things;
      if (!check_position (symbol->position, error) || !uq_text_check_length (symbol->name, error)
          || !uq_text_check_length (symbol->variant, error))
        return FALSE;
    }
  UQ_FOR_EACH_LABEL (label, level)
    {
      ++*things;
      if (!check_position (label->position, error) || !uq_text_check_length (label->text, error))
        return FALSE;
    }
  return uq_text_check_length (level->name, error);
}

gboolean
uq_map_check_extent (const UqMap *map, GError **error)
{
  gint64 cells = 0;
  int things = 0;

  for (guint i = 0; i < map->levels->len; i++)
    {
      const UqLevel *level = uq_map_level (map, i);

      cells += (gint64) level->bounds.width * level->bounds.height;
      if (!check_level (level, &things, error))
        return FALSE;
      if (things > UQ_MAX_THINGS)
        return uq_fail (error, UQ_ERROR_LIMIT,
                        _ ("A map can have at most %d rooms, corridors, symbols and labels"),
                        UQ_MAX_THINGS);
    }
  return uq_check_cell_count (cells, error) && uq_text_check_length (map->title, error)
         && uq_text_check_length (map->story, error) && uq_text_check_length (map->unit, error);
}
