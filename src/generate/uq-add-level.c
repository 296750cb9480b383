/* The new levels are generated as a map of their own, and then shifted until the stairs meet. */

#include "generate/uq-add-level.h"

#include "generate/uq-stack.h"
#include "model/analysis/uq-survey.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-map-limits.h"
#include "model/uq-stairs.h"

enum
{
  STAIRS_GAP = 2 /* cells; stairs that are nearer to each other read as one flight */
};

gboolean
uq_level_is_empty (const UqLevel *level)
{
  g_autoptr (UqSurvey) survey = NULL;
  int landings = 0;

  UQ_FOR_EACH_SYMBOL (symbol, level)
    landings += symbol->link.level != 0 ? 1 : 0;
  UQ_FOR_EACH_KIND (kind)
    if (level->records[kind].count > (kind == UQ_KIND_SYMBOL ? landings : 0))
      return FALSE;
  survey = uq_survey_new (level);
  return survey->floor_cells <= landings;
}

/* Returns @index itself if no stairs of @role lead on, or if some lead nowhere yet. */
static guint
follow_stairs (const UqMap *map, guint index, UqSymbolRole role)
{
  const UqLevel *level = uq_map_level (map, index);
  guint far = index;

  UQ_FOR_EACH_SYMBOL (stairs, level)
    if (uq_symbol_role (stairs) == role && uq_stairs_follow (map, level, stairs, &far) == NULL)
      return index;
  return far;
}

guint
uq_add_level_find_start (const UqMap *map, guint index, UqAddition where)
{
  UqSymbolRole role = where == UQ_ADD_BELOW ? UQ_SYMBOL_STAIRS_DOWN : UQ_SYMBOL_STAIRS_UP;

  /* Stairs may lead round in a circle, so the walk has a limit. */
  for (guint step = 0; step < map->levels->len; step++)
    index = follow_stairs (map, index, role);
  return index;
}

static UqLevel *
shift_level (const UqLevel *level, UqPoint by)
{
  UqLevel *shifted = uq_level_copy (level);
  UqRect edges = uq_rect_with_far_edges (level->bounds);

  uq_level_reset_cells (shifted, uq_rect_shift (level->bounds, by));
  UQ_FOR_EACH_CELL (cell, edges)
    {
      UqCell found = uq_level_cell (level, cell);

      if (found.terrain != UQ_TERRAIN_SOLID)
        uq_level_set_cell (shifted, uq_point_add (cell, by), found.terrain, found.area);
      if (found.north.type != UQ_EDGE_NONE)
        uq_level_set_edge (shifted, (UqSide){ uq_point_add (cell, by), UQ_NORTH }, found.north);
      if (found.west.type != UQ_EDGE_NONE)
        uq_level_set_edge (shifted, (UqSide){ uq_point_add (cell, by), UQ_WEST }, found.west);
    }
  UQ_FOR_EACH_AREA (original, level)
    {
      UqArea area = *original;

      area.frame =
          uq_outline_has_frame (area.outline) ? uq_rect_shift (area.frame, by) : area.frame;
      uq_level_put_area (shifted, &area);
    }
  UQ_FOR_EACH_KIND (kind)
    UQ_FOR_EACH_OF_KIND (original, level, kind)
      {
        const UqRecordType *type = &uq_record_kinds[kind]->type;
        g_autofree gpointer record = uq_record_copy (type, original);

        uq_record_set_position (
            type, record,
            uq_position_add (uq_record_position (type, record), uq_position_of_point (by)));
        uq_store_put (&shifted->records[kind], record);
      }
  return shifted;
}

/* Returns the first stairs of @role that lead nowhere yet, or adds some. Returns 0 if none fit. */
static UqId
ensure_stairs (UqLevel *level, UqSymbolRole role, const char *seed)
{
  UqRandom random = uq_random_new (seed, "stairs");
  UqSide place;
  UqSymbol stairs;

  UQ_FOR_EACH_SYMBOL (symbol, level)
    if (symbol->link.level == 0 && uq_symbol_role (symbol) == role)
      return symbol->id;
  if (!uq_stack_choose_place (level, STAIRS_GAP, &random, &place)
      && !uq_stack_choose_place (level, 0, &random, &place))
    return 0;
  stairs = uq_symbol_in_cell (uq_symbol_name_for (role), place.cell, place.direction);
  return uq_level_put_symbol (level, &stairs);
}

/* A building lists its upper floors after its ground floor, so the last level need not be the
 * lowest. */
static guint
choose_joined_level (const UqMap *added, gboolean goes_down)
{
  return goes_down ? 0 : uq_add_level_find_start (added, 0, UQ_ADD_BELOW);
}

/* Inserts the levels of @added at @index. They get new ids, so their own links are renewed. */
static gboolean
insert_levels (UqMap *map, guint index, const UqMap *added, UqPoint by)
{
  for (guint i = 0; i < added->levels->len; i++)
    {
      UqLevel *level;

      if (!uq_level_bounds_are_valid (uq_rect_shift (uq_map_level (added, i)->bounds, by)))
        return FALSE;
      level = shift_level (uq_map_level (added, i), by);
      uq_map_insert_level (map, index + i, level);
    }
  for (guint i = 0; i < added->levels->len; i++)
    UQ_FOR_EACH_SYMBOL (stairs, uq_map_level (added, i))
      {
        guint far = 0;

        if (uq_stairs_follow (added, uq_map_level (added, i), stairs, &far) != NULL)
          uq_stairs_join (uq_map_edit_level (map, index + i), stairs->id,
                          uq_map_edit_level (map, index + far), stairs->link.symbol);
      }
  return TRUE;
}

static gboolean
has_level_named (const UqMap *map, const char *name, guint except)
{
  for (guint i = 0; i < map->levels->len; i++)
    if (i != except && g_str_equal (uq_map_level (map, i)->name, name))
      return TRUE;
  return FALSE;
}

/* A level that was just numbered, as the one at @old_index, gets the number of its new place. */
static void
name_uniquely (UqMap *map, guint index, guint old_index)
{
  g_autofree char *numbered = g_strdup_printf (_ ("Level %u"), old_index + 1);
  gboolean needs_name = g_str_equal (uq_map_level (map, index)->name, numbered);

  for (guint number = index + 1;
       needs_name || has_level_named (map, uq_map_level (map, index)->name, index); number++)
    {
      g_autofree char *name = g_strdup_printf (_ ("Level %u"), number);

      uq_set_text (&uq_map_edit_level (map, index)->name, name);
      needs_name = FALSE;
    }
}

/* The floors of a building follow its ground floor in the list, and nothing comes between them. */
static guint
choose_index_below (const UqMap *map, guint index)
{
  const UqLevel *level = uq_map_level (map, index);
  guint far = 0;

  UQ_FOR_EACH_SYMBOL (stairs, level)
    if (uq_symbol_role (stairs) == UQ_SYMBOL_STAIRS_UP
        && uq_stairs_follow (map, level, stairs, &far) != NULL && far == index + 1)
      return map->levels->len;
  return index + 1;
}

typedef struct
{
  guint level;
  UqId stairs; /* 0 if the new levels are joined to nothing */
  gboolean goes_down;
  guint index; /* at which they are inserted */
} Junction;

/* The stairs that led to the empty level lead to the new one. Otherwise any loose ones above do. */
static Junction
remove_empty_level (UqMap *map, guint index)
{
  const UqLevel *empty = uq_map_level (map, index);
  Junction junction = { .level = index - 1, .goes_down = TRUE, .index = index };

  if (index > 0)
    UQ_FOR_EACH_SYMBOL (symbol, uq_map_level (map, index - 1))
      if (symbol->link.level == 0 && uq_symbol_role (symbol) == UQ_SYMBOL_STAIRS_DOWN)
        junction.stairs = symbol->id;
  UQ_FOR_EACH_SYMBOL (symbol, empty)
    if (uq_stairs_follow (map, empty, symbol, &junction.level) != NULL)
      junction.stairs = symbol->link.symbol;
  junction.goes_down = junction.stairs == 0 || junction.level < index;
  junction.level -= junction.goes_down ? 0 : 1;
  uq_map_remove_level (map, index);
  return junction;
}

static gboolean
join (UqMap *map, UqMap *added, Junction junction, const char *seed, guint *arrival, GError **error)
{
  guint joined = choose_joined_level (added, junction.goes_down);
  UqLevel *near = uq_map_edit_level (added, joined);
  UqPoint by = { 0, 0 };
  UqId stairs = 0;

  if (junction.stairs != 0)
    {
      UqPoint target = uq_position_cell (
          uq_level_symbol (uq_map_level (map, junction.level), junction.stairs)->position);
      UqPoint source;

      stairs = ensure_stairs (
          near, junction.goes_down ? UQ_SYMBOL_STAIRS_UP : UQ_SYMBOL_STAIRS_DOWN, seed);
      if (stairs == 0)
        return uq_stack_fail (error);
      source = uq_position_cell (uq_level_symbol (near, stairs)->position);
      by = (UqPoint){ target.x - source.x, target.y - source.y };
    }
  if (!insert_levels (map, junction.index, added, by))
    return uq_fail (error, UQ_ERROR_IMPOSSIBLE,
                    _ ("The stairs are too far out for a level to fit round them"));

  *arrival = junction.index + joined;
  junction.level += junction.level >= junction.index ? added->levels->len : 0;
  if (stairs != 0)
    uq_stairs_join (uq_map_edit_level (map, *arrival), stairs,
                    uq_map_edit_level (map, junction.level), junction.stairs);
  for (guint i = 0; i < added->levels->len; i++)
    name_uniquely (map, junction.index + i, i);
  return TRUE;
}

/* Under a cellar, "Crypt" says more than "Level 4". */
static void
name_after_preset (const UqGenerateRequest *request, UqMap *added, const UqMap *map, guint start)
{
  const UqOption *preset = uq_option_find (request->generator->options, "preset");
  g_autofree char *numbered = g_strdup_printf (_ ("Level %u"), start + 1);
  int choice = preset != NULL ? uq_option_choice (preset, request->values) : 0;

  if (choice > 0 && added->levels->len == 1
      && !g_str_equal (uq_map_level (map, start)->name, numbered))
    uq_set_text (&uq_map_edit_level (added, 0)->name, _ (preset->choice_labels[choice]));
}

static gboolean
is_on_new_level (guint level, const UqArea *room, gconstpointer data)
{
  const guint *range = data;

  return level >= range[0] && level < range[1];
}

/* A map without any other room gets an adventure of its own. */
static gboolean
stock_levels (const UqGenerateRequest *request, UqMap *map, guint first, guint count,
              GCancellable *cancellable, GError **error)
{
  const guint range[] = { first, first + count };

  return uq_generate_stock (request, request->seed, map,
                            count < map->levels->len ? is_on_new_level : NULL, range, cancellable,
                            error);
}

UqMap *
uq_add_level (const UqGenerateRequest *request, const UqMap *map, guint index, UqId stairs,
              UqAddition where, guint *arrival, GCancellable *cancellable, GError **error)
{
  g_autoptr (UqMap) result = uq_map_copy (map);
  UqGenerateRequest own = *request;
  Junction junction = { index, stairs, where == UQ_ADD_BELOW,
                        where == UQ_ADD_BELOW ? choose_index_below (map, index) : index };
  g_autoptr (UqMap) added = NULL;

  own.continued = map;
  own.feet_per_cell = uq_map_feet_per_cell (map);
  added = uq_generate (&own, cancellable, error);
  if (added == NULL)
    return NULL;
  if (map->levels->len + added->levels->len > UQ_MAX_LEVELS + (where == UQ_ADD_IN_PLACE ? 1U : 0))
    {
      g_set_error (error, UQ_ERROR, UQ_ERROR_IMPOSSIBLE, _ ("A map can have at most %d levels"),
                   UQ_MAX_LEVELS);
      return NULL;
    }

  name_after_preset (request, added, map, index);
  if (where == UQ_ADD_IN_PLACE)
    {
      if (added->levels->len == 1)
        uq_set_text (&uq_map_edit_level (added, 0)->name, uq_map_level (map, index)->name);
      junction = remove_empty_level (result, index);
    }
  else if (stairs == 0)
    junction.stairs = ensure_stairs (
        uq_map_edit_level (result, index),
        junction.goes_down ? UQ_SYMBOL_STAIRS_DOWN : UQ_SYMBOL_STAIRS_UP, request->seed);
  if (where != UQ_ADD_IN_PLACE && junction.stairs == 0)
    {
      g_set_error (error, UQ_ERROR, UQ_ERROR_IMPOSSIBLE,
                   _ ("This level has no free floor for stairs. Draw some first"));
      return NULL;
    }
  if (!join (result, added, junction, request->seed, arrival, error)
      || !uq_map_size_check (uq_map_size_measure (result), error)
      || !stock_levels (request, result, junction.index, added->levels->len, cancellable, error))
    return NULL;
  return g_steal_pointer (&result);
}
