/* Imports text maps. Each picture in the text becomes a level. A picture is either in our own
 * layout (uq-text-edges.h) or has one character for each square (uq-text-plain.h). */

#include "base/uq-error.h"
#include "formats/import/uq-infer.h"
#include "formats/import/uq-rows.h"
#include "formats/text/uq-text-blocks.h"
#include "formats/text/uq-text-edges.h"
#include "formats/text/uq-text-map.h"
#include "formats/text/uq-text-margins.h"
#include "formats/text/uq-text-plain.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-map-limits.h"
#include "model/uq-stairs.h"

#include <glib/gi18n.h>

gboolean
uq_text_map_recognize (const UqInput *input)
{
  static const char pattern[] = "[#|+█│][\"\\t,; ]*[.·~<>@$0-6XOBegk]" /* floor beside a wall */
                                "|([#█X*%W─═])([\"\\t,; ]*\\1){2}"     /* a run of wall */
                                "|[#+]-+[#+]"                          /* a line between corners */
                                "|[-_]{3} *\\R *\\|"      /* a line above a side wall */
                                "|⬛\\x{fe0f}?⬜"           /* squares as emoji */
                                "|^ *\\.{4}"              /* floor alone */
                                "|^ *[0-6]( [0-6O])+ *$"; /* outdoor terrain */

  return input->text != NULL && input->json == NULL
         && g_regex_match_simple (pattern, input->start, G_REGEX_MULTILINE, G_REGEX_MATCH_DEFAULT);
}

static UqLevel *
new_level (int width, int height, GError **error)
{
  if (uq_level_bounds_are_valid ((UqRect){ 0, 0, width, height }))
    return uq_level_new ("", (UqRect){ 0, 0, width, height });
  g_set_error (error, UQ_ERROR, UQ_ERROR_LIMIT,
               _ ("The map is %d × %d, and a level is from 1 to %d squares a side"), width, height,
               UQ_MAX_LEVEL_SIDE);
  return NULL;
}

static void
strip_margins (const UqInput *input, UqTextGrid *grid, UqMap *map)
{
  g_autoptr (GString) story = g_string_new (map->story);

  if (uq_text_grid_strip_legend (grid, story))
    uq_input_notify (input, g_strdup (_ ("The words beside the map were put into its story. A "
                                         "legend does not change how characters are read.")));
  if (uq_text_grid_strip_rulers (grid))
    uq_input_notify (input,
                     g_strdup (_ ("The numbers or letters along the map’s edge were left out.")));
  uq_set_text (&map->story, story->str);
}

static UqLevel *
read_picture (const UqInput *input, char **lines, UqMap *map, GError **error)
{
  g_auto (UqTextGrid) grid = uq_text_grid_new (lines);
  g_autoptr (UqLevel) level = NULL;
  UqPoint origin;

  if (uq_text_grid_strip_mapgen_rulers (&grid))
    uq_input_notify (
        input, g_strdup (_ ("MapGen’s text has no secret doors or locks. Its XML has them.")));
  if (uq_text_has_edges (&grid, &origin))
    {
      int width, height;

      uq_text_grid_trim_end (&grid);
      width = (grid.width - origin.x) / 2;
      height = ((int) grid.rows->len - origin.y) / 2;
      level = new_level (width, height, error);
      if (level != NULL)
        uq_text_read_with_edges (&grid, origin, level);
      return g_steal_pointer (&level);
    }

  strip_margins (input, &grid, map);
  uq_text_grid_remove_spacing (&grid);
  level = new_level (MAX (grid.width, 1), MAX ((int) grid.rows->len, 1), error);
  if (level == NULL || !uq_text_read_plain (input, &grid, level, error))
    return NULL;
  return g_steal_pointer (&level);
}

/* Returns the id of the level's one unlinked symbol with @role, or 0 if it has none or several. */
static UqId
find_only_symbol (const UqLevel *level, UqSymbolRole role)
{
  UqId found = 0;
  int count = 0;

  UQ_FOR_EACH_SYMBOL (symbol, level)
    if (uq_symbol_role (symbol) == role && symbol->link.level == 0)
      {
        found = symbol->id;
        count++;
      }
  return count == 1 ? found : 0;
}

/* Links the stairs of two levels that follow each other in the text. The second is usually the
 * lower one, but may be an upper floor, so both ways are tried. */
static gboolean
join_levels (UqLevel *first, UqLevel *second)
{
  static const UqSymbolRole pairs[][2] = { { UQ_SYMBOL_STAIRS_DOWN, UQ_SYMBOL_STAIRS_UP },
                                           { UQ_SYMBOL_STAIRS_UP, UQ_SYMBOL_STAIRS_DOWN } };

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      UqId near = find_only_symbol (first, pairs[i][0]);
      UqId far = find_only_symbol (second, pairs[i][1]);

      if (near != 0 && far != 0)
        {
          uq_stairs_join (first, near, second, far);
          return TRUE;
        }
    }
  return FALSE;
}

static void
finish_levels (const UqInput *input, UqMap *map)
{
  gboolean has_joined = FALSE;

  for (guint i = 1; i < map->levels->len; i++)
    if (join_levels (uq_map_edit_level (map, i - 1), uq_map_edit_level (map, i)))
      has_joined = TRUE;
  for (guint i = 0; i < map->levels->len; i++)
    {
      uq_infer_corridors (uq_map_edit_level (map, i));
      uq_infer_entrance_and_numbers (uq_map_edit_level (map, i), NULL);
    }
  if (map->levels->len > 1)
    uq_input_notify (
        input, g_strdup_printf (ngettext ("The text has %u picture, which became a level.",
                                          "The text has %u pictures, and each became a level.",
                                          map->levels->len),
                                map->levels->len));
  if (has_joined)
    uq_input_notify (input,
                     g_strdup (_ ("Stairs up and down on neighbouring levels were linked.")));
}

static gboolean
add_level (UqMap *map, UqLevel *level, const char *heading, GError **error)
{
  g_autofree char *number = g_strdup_printf (_ ("Level %u"), map->levels->len + 1);

  uq_set_text (&level->name, heading != NULL ? heading : number);
  uq_map_insert_level (map, map->levels->len, level);
  return uq_map_limits_check (map, NULL, error);
}

UqMap *
uq_text_map_read (const UqInput *input, GError **error)
{
  g_auto (GStrv) lines = uq_rows_split (input->text, error);
  g_autoptr (UqMap) map = uq_map_new ();
  g_autoptr (GArray) blocks = NULL;
  g_autoptr (GError) no_floor = NULL;

  if (lines == NULL)
    return NULL;
  blocks = uq_text_find_blocks (lines, map);
  UQ_FOR_EACH_IN (UqTextBlock, block, blocks)
    {
      g_autoptr (GError) failure = NULL;
      const char *heading = blocks->len > 1 ? block->heading : NULL;
      UqLevel *level = read_picture (input, block->lines, map, &failure);

      if (level != NULL && !add_level (map, level, heading, error))
        return NULL;
      if (g_error_matches (failure, UQ_ERROR, UQ_ERROR_LIMIT))
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          return NULL;
        }
      if (failure != NULL && no_floor == NULL)
        no_floor = g_steal_pointer (&failure);
    }

  if (map->levels->len == 0)
    {
      g_set_error_literal (error, UQ_ERROR, UQ_ERROR_DAMAGED,
                           no_floor != NULL
                               ? no_floor->message
                               : _ ("This is no map: the text has words, but no picture"));
      return NULL;
    }
  if (no_floor != NULL)
    uq_input_notify (input,
                     g_strdup (_ ("A part of the text has no floor in it, and was left out.")));
  finish_levels (input, map);
  return g_steal_pointer (&map);
}
