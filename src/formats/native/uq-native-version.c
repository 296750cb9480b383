#include "formats/native/uq-native-version.h"

#include "model/uq-door.h"

#include <string.h>

/* The version that each feature came with. A kind of record has its own in its UqRecordKind. */
enum
{
  FIRST_VERSION = 1,
  PLACED_NUMBERS_VERSION = 2,
  MASKED_DRAWINGS_VERSION = 2,
  WIDE_DOORS_VERSION = 2,
  WINDOWS_VERSION = 2,
  STYLED_LABELS_VERSION = 2,
  ONE_WAY_DOORS_VERSION = 2,
  BUILDINGS_VERSION = 2,
  SPOTS_VERSION = 2,
  MATERIALS_VERSION = 2,
  STRETCHED_SYMBOLS_VERSION = 2,
  ADVENTURES_VERSION = 2,
  HANDOUTS_AND_PLAY_VERSION = 2,
  NEWEST_FEATURE_VERSION = 2 /* the highest of the above */
};

static int
version_of_level (const UqLevel *level)
{
  g_autoptr (GArray) doors = uq_level_list_edges (level, UQ_EDGE_DOOR);
  int version = FIRST_VERSION;

  UQ_FOR_EACH_IN (UqSide, side, doors)
    {
      if (uq_door_is_joined (level, *side))
        version = MAX (version, WIDE_DOORS_VERSION);
      if (uq_edge_is_window (uq_level_edge (level, *side)))
        version = MAX (version, WINDOWS_VERSION);
      if (uq_level_edge (level, *side).kind == UQ_DOOR_ONE_WAY)
        version = MAX (version, ONE_WAY_DOORS_VERSION);
    }
  UQ_FOR_EACH_LABEL (label, level)
    if (label->ink != UQ_INK_PLAIN || label->is_bold || label->has_halo || label->handout != 0)
      version = MAX (version, STYLED_LABELS_VERSION);
  UQ_FOR_EACH_SYMBOL (symbol, level)
    if (symbol->stretch.x != 0)
      version = MAX (version, STRETCHED_SYMBOLS_VERSION);
  UQ_FOR_EACH_AREA (area, level)
    {
      if (area->is_number_placed)
        version = MAX (version, PLACED_NUMBERS_VERSION);
      if (area->is_built)
        version = MAX (version, BUILDINGS_VERSION);
      if (area->material != UQ_MATERIAL_AUTO)
        version = MAX (version, MATERIALS_VERSION);
      if (area->kind == UQ_AREA_SPOT)
        version = MAX (version, SPOTS_VERSION);
    }
  if (level->contents.count > 0)
    version = MAX (version, ADVENTURES_VERSION);
  UQ_FOR_EACH_KIND (kind)
    if (level->records[kind].count > 0)
      version = MAX (version, uq_record_kinds[kind]->version);
  return version;
}

int
uq_native_version_needed (const UqMap *map)
{
  int version = uq_adventure_is_empty (&map->adventure) ? FIRST_VERSION : ADVENTURES_VERSION;

  if (map->handouts.count > 0 || map->play.count > 0)
    version = MAX (version, HANDOUTS_AND_PLAY_VERSION);
  for (guint i = 0; i < map->levels->len; i++)
    version = MAX (version, version_of_level (uq_map_level (map, i)));
  for (guint i = 0; i < uq_values_count (map->drawings); i++)
    {
      const char *name = uq_values_key (map->drawings, i);
      const char *svg = uq_values_get (map->drawings, name);

      if (strstr (svg, "<mask") != NULL)
        version = MAX (version, MASKED_DRAWINGS_VERSION);
    }
  return version;
}

int
uq_native_version_newest (void)
{
  int version = NEWEST_FEATURE_VERSION;

  UQ_FOR_EACH_KIND (kind)
    version = MAX (version, uq_record_kinds[kind]->version);
  return version;
}
