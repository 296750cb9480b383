#include "cli/uq-commands.h"
#include "cli/uq-input-file.h"
#include "model/analysis/uq-entrance.h"
#include "model/analysis/uq-graph.h"

#include "cli/uq-info-adventure.h"
#include "model/adventure/uq-door-notes.h"
#include "model/analysis/uq-features.h"
#include "model/figures/uq-doorway.h"
#include "model/figures/uq-flat.h"
#include "model/uq-stairs.h"

#include <glib/gi18n.h>

static const UqOption json_option = {
  .key = "json",
  .help = N_ ("Prints everything, as JSON"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
};
static const UqOption *const command_options[] = { &json_option, NULL };

typedef struct
{
  const UqArea *area;
  int depth; /* -1 when it cannot be reached */
  int exits;
} Entry;

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  return ((const Entry *) a)->area->number - ((const Entry *) b)->area->number;
}

/* Returns an Entry for each area that has cells, sorted by number. */
static GArray *
list_entries (const UqGraph *graph)
{
  g_autofree int *depths = uq_graph_measure_depths (graph, uq_entrance_find (graph), 0, NULL);
  /* For each area id, the place of its entry counted from 1, or 0 if it has none yet. */
  g_autofree guint *places = g_new0 (guint, graph->level->areas.last_id + 1);
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (Entry));

  for (int i = 0; i < graph->n_nodes; i++)
    {
      const UqNode *node = &graph->nodes[i];
      Entry *entry;

      if (node->area == 0)
        continue;
      if (places[node->area] == 0)
        {
          Entry new_entry = { .area = uq_level_area (graph->level, node->area), .depth = -1 };

          g_array_append_val (entries, new_entry);
          places[node->area] = entries->len;
        }
      entry = &g_array_index (entries, Entry, places[node->area] - 1);
      if (depths[i] >= 0 && (entry->depth < 0 || depths[i] < entry->depth))
        entry->depth = depths[i];
      for (int j = 0; j < node->n_links; j++)
        if (graph->nodes[node->links[j].node].area != node->area)
          entry->exits++;
    }
  g_array_sort (entries, compare_entries);
  return entries;
}

static const char *
or_empty (const char *text)
{
  return text != NULL ? text : "";
}

/* The JSON is printed as it is made, since a tree of a whole large map would not fit in memory. */

/* Prints the members of @object, which it takes over, and leaves the object open for more. */
static void
open_object (json_t *object)
{
  g_autoptr (GString) text = g_string_new ("{");

  uq_json_append (text, object, JSON_EMBED);
  uq_print ("%s", text->str);
  json_decref (object);
}

/* Prints a list's next element, which it takes over. @count is how many it has so far. */
static void
print_element (json_t *element, guint *count)
{
  g_autoptr (GString) text = g_string_new (*count > 0 ? ",\n    " : "\n    ");

  uq_json_append (text, element, 0);
  uq_print ("%s", text->str);
  json_decref (element);
  (*count)++;
}

static json_t *
describe_area (const UqLevelWords *words, const UqLevel *level, const UqSurvey *survey,
               const Entry *entry)
{
  const UqArea *area = entry->area;
  UqAreaSurvey measured = uq_survey_area (survey, area->id);
  json_t *depth = entry->depth >= 0 ? json_integer (entry->depth) : json_null ();
  json_t *object;

  /* clang-format off */
  object = json_pack ("{si ss ss ss si si si si si ss so si ss ss sb}",
                      "number", area->number,
                      "read_aloud", or_empty (area->read_aloud),
                      "name", or_empty (area->name),
                      "notes", uq_level_words_text (words, area),
                      "x", measured.extent.x - level->bounds.x,
                      "y", measured.extent.y - level->bounds.y,
                      "width", measured.extent.width,
                      "height", measured.extent.height,
                      "cells", measured.cells,
                      "role", uq_role_ids[area->role],
                      "depth", depth,
                      "exits", entry->exits,
                      "outline", uq_outline_ids[area->outline],
                      "shape", uq_features_name_shape (level, area, measured.extent),
                      "pinned", area->pinned);
  /* clang-format on */
  uq_info_add_contents (object, words, area);
  return object;
}

static void
print_areas (const UqLevelWords *words, const UqLevel *level, const UqSurvey *survey,
             const GArray *entries, UqAreaKind kind)
{
  guint count = 0;

  UQ_FOR_EACH_IN (Entry, entry, entries)
    if (entry->area->kind == kind
        && g_hash_table_contains (words->texts, GUINT_TO_POINTER (entry->area->id)))
      print_element (describe_area (words, level, survey, entry), &count);
}

static json_t *
describe_door (const UqLevel *level, const UqDoorway *doorway)
{
  UqEdge door = doorway->door;
  UqSide side = doorway->side;
  const UqDoorNote *note = uq_door_notes_find (level, doorway);
  double width = round (uq_doorway_width (doorway) * 10) / 10;
  /* clang-format off */
  json_t *object = json_pack ("{si si ss so si ss ss ss}",
                              "x", side.cell.x - level->bounds.x,
                              "y", side.cell.y - level->bounds.y,
                              "side", uq_direction_ids[side.direction],
                              "width", uq_json_number (width),
                              "angle", uq_doorway_angle (doorway),
                              "kind", uq_door_kind_ids[door.kind],
                              "swing", uq_direction_ids[door.swing],
                              "hinge", uq_direction_ids[door.hinge]);
  /* clang-format on */

  for (int i = 0; i < UQ_N_DOOR_FLAGS; i++)
    {
      UqDoorFlags flag = 1 << i;

      json_object_set_new (object, uq_door_flag_ids[i], json_boolean ((door.flags & flag) != 0));
    }
  if (note != NULL)
    json_object_update_new (
        object, json_pack ("{ss* ss* ss*}", "difficulty", note->difficulty, "note", note->note,
                           "trap", (door.flags & UQ_DOOR_TRAPPED) != 0 ? note->trap : NULL));
  return object;
}

static void
print_doors (const UqLevel *level)
{
  g_autoptr (GArray) doorways = uq_doorway_list (level);
  guint count = 0;

  UQ_FOR_EACH_IN (UqDoorway, doorway, doorways)
    print_element (describe_door (level, doorway), &count);
}

static json_t *
describe_place (const UqLevel *level, UqVector place)
{
  UqVector rounded = uq_position_vector (
      uq_vector_position (uq_vector_sub (place, (UqVector){ level->bounds.x, level->bounds.y })));

  return json_pack ("{so so}", "x", uq_json_number (rounded.x), "y", uq_json_number (rounded.y));
}

static void
print_features (const UqLevel *level)
{
  g_autoptr (GArray) features = uq_features_list (level);
  guint count = 0;

  UQ_FOR_EACH_IN (UqFeature, feature, features)
    {
      json_t *object = json_pack ("{ss}", "kind", feature->kind);

      json_object_update_new (object, describe_place (level, feature->place));
      print_element (object, &count);
    }
}

static void
print_spots (const UqLevelWords *words, const UqLevel *level)
{
  guint count = 0;

  UQ_FOR_EACH_FIGURE (pin, level)
    {
      const UqArea *spot = uq_level_area (level, pin->area);
      json_t *object;

      if (pin->kind != UQ_FIGURE_PIN || spot == NULL)
        continue;
      object = json_pack ("{si ss ss ss}", "number", spot->number, "name", or_empty (spot->name),
                          "read_aloud", or_empty (spot->read_aloud), "notes",
                          uq_level_words_text (words, spot));
      uq_info_add_contents (object, words, spot);
      json_object_update_new (object, describe_place (level, uq_position_vector (pin->position)));
      print_element (object, &count);
    }
}

static json_t *
describe_symbol (const UqMap *map, const UqLevel *level, const UqSymbol *symbol)
{
  UqVector position = uq_position_vector (symbol->position);
  guint far_level = 0;
  gboolean is_linked = uq_stairs_follow (map, level, symbol, &far_level) != NULL;
  json_t *hit_points = symbol->hit_points > 0 ? json_integer (symbol->hit_points) : NULL;
  json_t *to_level = is_linked ? json_integer (far_level + 1) : NULL;
  const UqContent *content = uq_level_content (level, symbol->content);
  gboolean is_token = content != NULL && uq_content_has_tokens (content);

  /* clang-format off */
  return json_pack ("{ss sf sf so so si ss ss* ss* so* so*}",
                    "name", symbol->name,
                    "x", position.x - level->bounds.x,
                    "y", position.y - level->bounds.y,
                    "width", uq_json_number (uq_symbol_extent (symbol).x),
                    "height", uq_json_number (uq_symbol_extent (symbol).y),
                    "rotation", symbol->rotation,
                    "audience", uq_audience_ids[symbol->audience],
                    "variant", symbol->variant,
                    "label", is_token ? uq_content_display_name (content) : NULL,
                    "hit_points", hit_points,
                    "to_level", to_level);
  /* clang-format on */
}

static void
print_symbols (const UqMap *map, const UqLevel *level)
{
  guint count = 0;

  UQ_FOR_EACH_SYMBOL (symbol, level)
    print_element (describe_symbol (map, level, symbol), &count);
}

/* Terrains that share an id, such as water indoors and outdoors, are added together. */
static json_t *
describe_terrain (const UqSurvey *survey)
{
  json_t *counts = json_object ();

  for (UqTerrain terrain = UQ_TERRAIN_FLOOR; terrain < UQ_N_TERRAINS; terrain++)
    if (survey->terrain_cells[terrain] > 0)
      {
        const char *id = uq_terrains[terrain].id;
        json_int_t so_far = json_integer_value (json_object_get (counts, id));

        json_object_set_new (counts, id, json_integer (so_far + survey->terrain_cells[terrain]));
      }
  return counts;
}

static void
print_level_json (const UqMap *map, guint index)
{
  g_auto (UqLevelWords) words = uq_level_words_new (map, index);
  g_autoptr (UqLevel) level = uq_flat_new (words.level);
  g_autoptr (UqSurvey) survey = uq_survey_new (level);
  g_autoptr (UqGraph) graph = uq_graph_new (level);
  g_autoptr (GArray) entries = list_entries (graph);

  /* clang-format off */
  open_object (json_pack ("{ss si si si si si si so}",
                          "name", level->name,
                          "width", level->bounds.width,
                          "height", level->bounds.height,
                          "floor_cells", survey->floor_cells,
                          "regions", graph->n_regions,
                          "loops", uq_graph_count_loops (graph),
                          "entrances", uq_features_count_entrances (map, graph),
                          "terrain", describe_terrain (survey)));
  /* clang-format on */
  uq_print (",\n   \"rooms\": [");
  print_areas (&words, level, survey, entries, UQ_AREA_ROOM);
  uq_print ("],\n   \"noted_corridors\": [");
  print_areas (&words, level, survey, entries, UQ_AREA_CORRIDOR);
  uq_print ("],\n   \"doors\": [");
  print_doors (level);
  uq_print ("],\n   \"symbols\": [");
  print_symbols (map, level);
  uq_print ("],\n   \"spots\": [");
  print_spots (&words, level);
  uq_print ("],\n   \"features\": [");
  print_features (level);
  uq_print ("]}");
}

static void
print_json (const UqMap *map)
{
  /* clang-format off */
  json_t *object = json_pack ("{ss ss so ss ss si ss* ss*}",
                              "title", map->title,
                              "story", map->story,
                              "scale", uq_json_number (map->scale),
                              "unit", map->unit,
                              "style", map->style,
                              "cell_size", map->cell_size,
                              "generator", map->recipe.generator,
                              "seed", map->recipe.seed);
  /* clang-format on */

  uq_info_add_adventure (object, map);
  open_object (object);
  uq_print (",\n \"levels\": [");
  for (guint i = 0; i < map->levels->len; i++)
    {
      uq_print ("%s\n  ", i > 0 ? "," : "");
      print_level_json (map, i);
    }
  uq_print ("]}\n");
}

/* The further lines of a room are indented. */
static void
print_key_line (const UqLevelWords *words, const UqArea *area)
{
  g_autoptr (GString) text = g_string_new (uq_level_words_text (words, area));
  const char *separator = area->name != NULL && text->len > 0 ? ": " : "";

  g_string_replace (text, "\n", "\n     ", 0);
  if (area->name != NULL || text->len > 0)
    uq_print ("%3d. %s%s%s\n", area->number, or_empty (area->name), separator, text->str);
}

static void
print_level (const UqMap *map, guint index)
{
  g_auto (UqLevelWords) words = uq_level_words_new (map, index);
  g_autoptr (UqLevel) level = uq_flat_new (words.level);
  g_autoptr (UqSurvey) survey = uq_survey_new (level);
  g_autoptr (UqGraph) graph = uq_graph_new (level);
  g_autoptr (GArray) entries = list_entries (graph);
  g_autoptr (GArray) doors = uq_doorway_list (level);
  int rooms = 0;

  UQ_FOR_EACH_IN (Entry, entry, entries)
    if (entry->area->kind == UQ_AREA_ROOM)
      rooms++;
  uq_print (_ ("\n%s, %d × %d. Floor squares: %d. Rooms: %d. Doors: %u. Loops: %d. Separate parts: "
               "%d.\n"),
            level->name, level->bounds.width, level->bounds.height, survey->floor_cells, rooms,
            doors->len, uq_graph_count_loops (graph), graph->n_regions);
  UQ_FOR_EACH_IN (Entry, entry, entries)
    print_key_line (&words, entry->area);
  UQ_FOR_EACH_AREA (area, level)
    if (area->kind == UQ_AREA_SPOT)
      print_key_line (&words, area);
}

static void
print_summary (const UqMap *map)
{
  g_autofree char *scale = uq_map_format_scale (map);

  uq_print ("%s\n", uq_map_display_title (map));
  if (*map->story != '\0')
    uq_print ("%s\n", map->story);
  uq_print (_ ("One square is %s.\n"), scale);
  if (map->recipe.generator != NULL)
    uq_print (_ ("Generated by %s from the seed “%s”.\n"), map->recipe.generator, map->recipe.seed);
  for (guint i = 0; i < map->levels->len; i++)
    print_level (map, i);
  if (map->adventure.notice != NULL)
    uq_print ("\n%s\n", map->adventure.notice);
}

gboolean
uq_command_info (char **words, GError **error)
{
  g_autoptr (UqValues) values = uq_values_new ();
  const UqFlagGroup groups[] = {
    { .heading = _ ("Options:"), .table = command_options, .values = values },
    { 0 },
  };
  g_auto (UqArguments) arguments = { 0 };
  g_autoptr (UqMap) map = NULL;

  if (!uq_arguments_parse (&arguments, words, groups, error))
    return FALSE;
  if (arguments.wants_help)
    return uq_print_help (_ ("info INPUT [--json]"), _ ("Prints a map’s figures and its key."),
                          groups);
  if (!uq_require_no_output (&arguments, error) || !uq_require_one_input (&arguments, error))
    return FALSE;
  map = uq_load_input (&arguments, NULL, error);
  if (map == NULL)
    return FALSE;
  if (uq_option_switch (&json_option, values))
    print_json (map);
  else
    print_summary (map);
  return TRUE;
}
