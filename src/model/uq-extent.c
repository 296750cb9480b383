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

gint64
uq_level_count_ids (const UqLevel *level)
{
  return (gint64) level->areas.last_id + level->symbols.last_id + level->labels.last_id;
}

gint64
uq_map_count_ids (const UqMap *map)
{
  gint64 ids = 0;

  for (guint i = 0; i < map->levels->len; i++)
    ids += uq_level_count_ids (uq_map_level (map, i));
  return ids;
}

gboolean
uq_check_id_count (gint64 ids, GError **error)
{
  return ids <= UQ_MAX_ID
         || uq_fail (error, UQ_ERROR_LIMIT, _ ("A map can use up at most %d ids"), UQ_MAX_ID);
}

typedef struct
{
  int things;
  gsize text_bytes;
} Tally;

static gboolean
check_text (const char *text, Tally *tally, GError **error)
{
  gsize length = text != NULL ? strlen (text) : 0;

  tally->text_bytes += length;
  return length <= UQ_MAX_TEXT_BYTES || uq_text_check_length (text, error);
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
check_area (const UqArea *area, Tally *tally, GError **error)
{
  if (area->number > UQ_MAX_NUMBER)
    return uq_fail (error, UQ_ERROR_LIMIT, _ ("A room’s number can be at most %d"), UQ_MAX_NUMBER);
  if (uq_outline_has_frame (area->outline)
      && MAX (area->frame.width, area->frame.height) > UQ_MAX_LEVEL_SIDE)
    return uq_fail (error, UQ_ERROR_LIMIT, _ ("A room can be at most %d squares across"),
                    UQ_MAX_LEVEL_SIDE);
  return check_position ((UqPoint){ area->frame.x * UQ_UNITS, area->frame.y * UQ_UNITS }, error)
         && check_text (area->name, tally, error) && check_text (area->read_aloud, tally, error)
         && check_text (area->notes, tally, error);
}

static gboolean
check_level (const UqLevel *level, Tally *tally, GError **error)
{
  UQ_FOR_EACH_AREA (area, level)
    {
      tally->things++;
      if (!check_area (area, tally, error))
        return FALSE;
    }
  UQ_FOR_EACH_SYMBOL (symbol, level)
    {
      tally->things++;
      if (!check_position (symbol->position, error) || !check_text (symbol->name, tally, error)
          || !check_text (symbol->variant, tally, error))
        return FALSE;
    }
  UQ_FOR_EACH_LABEL (label, level)
    {
      tally->things++;
      if (!check_position (label->position, error) || !check_text (label->text, tally, error))
        return FALSE;
    }
  return uq_check_id_count (level->id, error) && check_text (level->name, tally, error);
}

gboolean
uq_map_check_extent (const UqMap *map, GError **error)
{
  gint64 cells = 0;
  Tally tally = { 0 };

  for (guint i = 0; i < uq_values_count (map->drawings); i++)
    tally.text_bytes += strlen (uq_values_get (map->drawings, uq_values_key (map->drawings, i)));
  for (guint i = 0; i < map->levels->len; i++)
    {
      const UqLevel *level = uq_map_level (map, i);

      cells += (gint64) level->bounds.width * level->bounds.height;
      if (!check_level (level, &tally, error))
        return FALSE;
      if (tally.things > UQ_MAX_THINGS)
        return uq_fail (error, UQ_ERROR_LIMIT,
                        _ ("A map can have at most %d rooms, corridors, symbols and labels"),
                        UQ_MAX_THINGS);
      if (tally.text_bytes > UQ_MAX_MAP_TEXT_BYTES)
        return uq_fail (error, UQ_ERROR_LIMIT,
                        _ ("A map’s texts and own symbols can take at most %d MiB"),
                        UQ_MAX_MAP_TEXT_BYTES >> 20);
    }
  return uq_check_cell_count (cells, error) && uq_check_id_count (uq_map_count_ids (map), error)
         && uq_text_check_length (map->title, error) && uq_text_check_length (map->story, error)
         && uq_text_check_length (map->unit, error);
}
