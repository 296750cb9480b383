#include "model/uq-map-limits.h"

#include "base/uq-error.h"
#include "base/uq-limits.h"

#include <glib/gi18n.h>
#include <string.h>

gboolean
uq_map_limits_check_cells (gint64 cells, GError **error)
{
  if (cells > UQ_MAX_CELLS)
    return uq_fail (error, UQ_ERROR_LIMIT,
                    _ ("A map can have at most %d squares on all its levels"), UQ_MAX_CELLS);
  return TRUE;
}

static UqMapSize
add_store (UqMapSize self, const UqStore *store)
{
  self.things += store->count;
  self.ids += store->last_id;
  self.text_bytes += (gint64) store->text_bytes;
  return self;
}

UqMapSize
uq_map_size_add_level (UqMapSize self, const UqLevel *level)
{
  UQ_FOR_EACH_KIND (kind)
    self = add_store (self, &level->records[kind]);
  self = add_store (self, &level->contents);
  return add_store (self, &level->areas);
}

static gint64
measure_values (const UqValues *values)
{
  gint64 bytes = 0;

  for (guint i = 0; i < uq_values_count (values); i++)
    bytes += (gint64) strlen (uq_values_get (values, uq_values_key (values, i)));
  return bytes;
}

UqMapSize
uq_map_size_measure (const UqMap *map)
{
  UqMapSize self = { 0 };

  self.text_bytes = measure_values (map->drawings) + measure_values (map->refused_drawings);
  self.text_bytes += (gint64) map->adventure.lines.text_bytes;
  self.text_bytes += (gint64) map->handouts.text_bytes;
  for (guint i = 0; i < map->levels->len; i++)
    {
      self = uq_map_size_add_level (self, uq_map_level (map, i));
      self.text_bytes += (gint64) strlen (uq_map_level (map, i)->name);
    }
  return self;
}

gboolean
uq_map_size_check (UqMapSize self, GError **error)
{
  if (self.things > UQ_MAX_THINGS)
    return uq_fail (error, UQ_ERROR_LIMIT,
                    _ ("A map can have at most %d rooms, corridors, symbols and labels"),
                    UQ_MAX_THINGS);
  if (self.ids > UQ_MAX_ID)
    return uq_fail (error, UQ_ERROR_LIMIT, _ ("A map can use up at most %d ids"), UQ_MAX_ID);
  if (self.text_bytes > UQ_MAX_MAP_TEXT_BYTES)
    return uq_fail (error, UQ_ERROR_LIMIT,
                    _ ("A map’s texts and own symbols can take at most %d MiB"),
                    UQ_MAX_MAP_TEXT_BYTES / UQ_MIB);
  return TRUE;
}

static gboolean
check_position (UqPosition position, GError **error)
{
  if (MAX (ABS (position.x), ABS (position.y)) > UQ_MAX_COORDINATE * UQ_UNITS)
    return uq_fail (error, UQ_ERROR_LIMIT,
                    _ ("Nothing can lie further than %d squares from the origin"),
                    UQ_MAX_COORDINATE);
  return TRUE;
}

static gboolean
check_area (gconstpointer record, GError **error)
{
  const UqArea *area = record;

  if (area->number > UQ_MAX_NUMBER)
    return uq_fail (error, UQ_ERROR_LIMIT, _ ("A room’s number can be at most %d"), UQ_MAX_NUMBER);
  if (uq_outline_has_frame (area->outline)
      && MAX (area->frame.width, area->frame.height) > UQ_MAX_LEVEL_SIDE)
    return uq_fail (error, UQ_ERROR_LIMIT, _ ("A room can be at most %d squares across"),
                    UQ_MAX_LEVEL_SIDE);
  return check_position (uq_position_of_point ((UqPoint){ area->frame.x, area->frame.y }), error);
}

static gboolean
check_figure (const UqFigure *figure, GError **error)
{
  g_autoptr (GArray) vertices = uq_vertices_new ();
  g_autoptr (UqPolyline) course = NULL;

  if (!uq_vertices_parse (figure->vertices, vertices)
      || MAX (figure->half_size.x, figure->half_size.y) > UQ_MAX_LEVEL_SIDE * UQ_UNITS)
    return uq_fail (error, UQ_ERROR_LIMIT,
                    _ ("A figure can reach at most %d squares from its middle"), UQ_MAX_LEVEL_SIDE);
  if (vertices->len > UQ_MAX_VERTICES)
    return uq_fail (error, UQ_ERROR_LIMIT, _ ("A figure can have at most %d corners"),
                    UQ_MAX_VERTICES);
  course = uq_figure_course (figure);
  if (uq_polyline_length (course) > UQ_MAX_FIGURE_LENGTH)
    return uq_fail (error, UQ_ERROR_LIMIT, _ ("A figure can be at most %d squares long"),
                    UQ_MAX_FIGURE_LENGTH);
  return TRUE;
}

gboolean
uq_map_limits_check_images (const UqMap *map, GError **error)
{
  g_autoptr (GPtrArray) names = uq_map_list_images (map);
  gint64 bytes = 0;
  gint64 pixels = 0;

  for (guint i = 0; i < names->len; i++)
    {
      const UqImage *image = uq_map_image (map, names->pdata[i]);

      bytes += (gint64) g_bytes_get_size (image->file);
      pixels += uq_image_count_pixels (image);
    }
  if (bytes > UQ_MAX_MAP_IMAGE_BYTES || pixels > UQ_MAX_MAP_IMAGE_PIXELS)
    return uq_fail (error, UQ_ERROR_LIMIT,
                    _ ("A map’s pictures can take at most %d MiB, and have %d million pixels"),
                    UQ_MAX_MAP_IMAGE_BYTES / UQ_MIB, UQ_MAX_MAP_IMAGE_PIXELS / 1000000);
  return TRUE;
}

static gboolean
check_record (const UqRecordType *type, gconstpointer record, GError **error)
{
  for (const gsize *offset = type->string_offsets; *offset != 0; offset++)
    if (!uq_text_check_length (G_STRUCT_MEMBER (const char *, record, *offset), error))
      return FALSE;
  if (type->position_offset == 0)
    return type != &uq_area_type || check_area (record, error);
  if (type == &uq_figures_kind.type && !check_figure (record, error))
    return FALSE;
  return check_position (uq_record_position (type, record), error);
}

static gboolean
check_store (const UqStore *store, const UqStore *earlier, GError **error)
{
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (UqId));

  uq_store_diff (store, earlier, ids);
  UQ_FOR_EACH_IN (UqId, id, ids)
    {
      gconstpointer record = uq_store_get (store, *id);

      if (record != NULL && !check_record (store->type, record, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
check_level (const UqLevel *level, const UqLevel *earlier, GError **error)
{
  if (!uq_text_check_length (level->name, error)
      || !check_store (&level->areas, &earlier->areas, error)
      || !check_store (&level->contents, &earlier->contents, error))
    return FALSE;
  UQ_FOR_EACH_KIND (kind)
    if (!check_store (&level->records[kind], &earlier->records[kind], error))
      return FALSE;
  return TRUE;
}

static gboolean
check_adventure (const UqAdventure *adventure, GError **error)
{
  if (adventure->lines.count > UQ_MAX_ADVENTURE_LINES)
    return uq_fail (error, UQ_ERROR_LIMIT, _ ("An adventure can have at most %d lines"),
                    UQ_MAX_ADVENTURE_LINES);
  UQ_FOR_EACH_CONTENT (line, &adventure->lines)
    if (!check_record (&uq_content_type, line, error))
      return FALSE;
  return TRUE;
}

static gboolean
check_handouts_and_play (const UqMap *map, GError **error)
{
  if (map->handouts.count > UQ_MAX_HANDOUTS)
    return uq_fail (error, UQ_ERROR_LIMIT, _ ("A map can keep at most %d handouts"),
                    UQ_MAX_HANDOUTS);
  if (map->play.count > UQ_MAX_PLAY_MARKS)
    return uq_fail (error, UQ_ERROR_LIMIT, _ ("Play can leave at most %d marks on a map"),
                    UQ_MAX_PLAY_MARKS);
  UQ_FOR_EACH_HANDOUT (handout, map)
    if (!check_record (&uq_handout_type, handout, error))
      return FALSE;
  return TRUE;
}

gboolean
uq_map_limits_check (const UqMap *map, const UqMap *earlier, GError **error)
{
  g_autoptr (UqLevel) empty = uq_level_new ("", (UqRect){ 0, 0, 1, 1 });
  gint64 cells = 0;

  for (guint i = 0; i < map->levels->len; i++)
    {
      const UqLevel *level = uq_map_level (map, i);
      int index = earlier != NULL ? uq_map_find_level (earlier, level->id) : -1;
      const UqLevel *before = index >= 0 ? uq_map_level (earlier, index) : empty;

      cells += uq_rect_area (level->bounds);
      if (!check_level (level, before, error))
        return FALSE;
    }
  if (!uq_map_limits_check_cells (cells, error) || !uq_map_limits_check_images (map, error))
    return FALSE;
  if (!uq_map_size_check (uq_map_size_measure (map), error)
      || !check_adventure (&map->adventure, error) || !check_handouts_and_play (map, error))
    return FALSE;
  return uq_text_check_length (map->title, error) && uq_text_check_length (map->story, error)
         && uq_text_check_length (map->unit, error);
}

static gsize
measure_unshared_level (const UqLevel *level, const UqLevel *other)
{
  gsize bytes = sizeof *level + uq_rect_area (level->chunk_bounds) * sizeof (UqChunk *);

  if (level == other)
    return 0;
  UQ_FOR_EACH_CELL (position, level->chunk_bounds)
    {
      const UqChunk *chunk = uq_level_chunk (level, position);

      if (chunk != NULL && chunk != uq_level_chunk (other, position))
        bytes += sizeof *chunk;
    }
  bytes += uq_store_measure_unshared (&level->areas, &other->areas);
  bytes += uq_store_measure_unshared (&level->contents, &other->contents);
  UQ_FOR_EACH_KIND (kind)
    bytes += uq_store_measure_unshared (&level->records[kind], &other->records[kind]);
  return bytes;
}

gsize
uq_map_measure_unshared (const UqMap *map, const UqMap *other)
{
  g_autoptr (UqLevel) empty = uq_level_new ("", (UqRect){ 0, 0, 1, 1 });
  gsize bytes = sizeof *map + strlen (map->title) + strlen (map->story);

  for (guint i = 0; i < map->levels->len; i++)
    {
      const UqLevel *level = uq_map_level (map, i);
      int index = uq_map_find_level (other, level->id);

      bytes += measure_unshared_level (level, index >= 0 ? uq_map_level (other, index) : empty);
    }
  return bytes;
}
