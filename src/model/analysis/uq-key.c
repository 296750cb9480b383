#include "model/analysis/uq-key.h"

#include "model/analysis/uq-graph.h"
#include "model/analysis/uq-survey.h"
#include "model/analysis/uq-walking.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-stairs.h"

#include <glib/gi18n.h>

/* Corridors that lead to more places than this are just called the corridors. */
enum
{
  MOST_DESTINATIONS = 5
};

typedef struct
{
  int count;
  const UqArea *rooms[MOST_DESTINATIONS + 1];
  const UqSymbol *stairs;
} Destinations;

typedef struct
{
  UqDirection direction;
  char *text;
} Exit;

typedef struct
{
  const UqMap *map;
  const UqGraph *graph;
  UqRect floor_extent;
  UqSets networks;
  Destinations *destinations; /* for each room's node, and each network's first */
} Keying;

static char *
describe_door (UqEdge door)
{
  static const char *const kinds[UQ_N_DOOR_KINDS] = { N_ ("door"), N_ ("double door"),
                                                      N_ ("archway"), N_ ("portcullis"),
                                                      N_ ("barred door") };
  static const char *const traits[UQ_N_DOOR_TRAITS] = { N_ ("locked"), N_ ("stuck"), N_ ("secret"),
                                                        N_ ("trapped") };
  g_autoptr (GString) words = g_string_new (NULL);

  for (int i = 0; i < UQ_N_DOOR_TRAITS; i++)
    if ((door.flags >> i & 1) != 0)
      g_string_append (g_string_append (words, words->len > 0 ? ", " : ""), _ (traits[i]));
  if (words->len == 0)
    return g_strdup (_ (kinds[door.kind]));
  /* Translators: a door's traits and its kind, such as "locked, trapped" and "door". */
  return g_strdup_printf (C_ ("traits, kind", "%s %s"), words->str, _ (kinds[door.kind]));
}

static void
add_destination (Destinations *self, const UqArea *room)
{
  for (int i = 0; i < self->count; i++)
    if (self->rooms[i] == room)
      return;
  if (self->count <= MOST_DESTINATIONS)
    self->rooms[self->count++] = room;
}

static void
find_destinations (Keying *keying)
{
  const UqGraph *graph = keying->graph;

  for (int i = 0; i < graph->n_nodes; i++)
    {
      const UqNode *node = &graph->nodes[i];

      if (!node->is_room)
        continue;
      add_destination (&keying->destinations[i], uq_level_area (graph->level, node->area));
      for (int j = 0; j < node->n_links; j++)
        if (!graph->nodes[node->links[j].node].is_room)
          add_destination (
              &keying->destinations[uq_sets_find (&keying->networks, node->links[j].node)],
              uq_level_area (graph->level, node->area));
    }
  UQ_FOR_EACH_SYMBOL (symbol, graph->level)
    {
      int node = uq_graph_node_of (graph, symbol);

      if (node >= 0 && !graph->nodes[node].is_room && uq_symbol_kind (symbol->name)->joins_levels)
        keying->destinations[uq_sets_find (&keying->networks, node)].stairs = symbol;
    }
}

static int
compare_numbers (const UqArea *a, const UqArea *b)
{
  /* Those without a number come last. */
  return a->number != b->number ? ((guint) a->number - 1 < (guint) b->number - 1 ? -1 : 1)
                                : (int) a->id - (int) b->id;
}

static int
compare_rooms (const void *a, const void *b)
{
  return compare_numbers (*(const UqArea *const *) a, *(const UqArea *const *) b);
}

static const char *
name_far_level (const Keying *keying, const UqSymbol *stairs)
{
  guint level = 0;

  return uq_stairs_follow (keying->map, keying->graph->level, stairs, &level) != NULL
             ? uq_map_level (keying->map, level)->name
             : NULL;
}

static const char *
name_way_off (const UqSymbol *symbol)
{
  if (uq_symbol_role (symbol) == UQ_SYMBOL_LADDER)
    return _ ("a ladder");
  return uq_symbol_role (symbol) == UQ_SYMBOL_TRAPDOOR ? _ ("a trapdoor") : _ ("stairs");
}

static char *
describe_destinations (const Keying *keying, Destinations places, UqId from)
{
  GString *text = g_string_new (NULL);

  if (places.count > MOST_DESTINATIONS)
    return g_string_free (g_string_append (text, _ ("the corridors")), FALSE);
  qsort ((void *) places.rooms, places.count, sizeof (gpointer), compare_rooms);
  for (int i = 0; i < places.count; i++)
    {
      if (places.rooms[i]->id == from)
        continue;
      g_string_append (text, text->len > 0 ? ", " : "");
      if (places.rooms[i]->number != 0)
        g_string_append_printf (text, "%d", places.rooms[i]->number);
      else
        g_string_append (text,
                         places.rooms[i]->name != NULL ? places.rooms[i]->name : _ ("a room"));
    }
  if (places.stairs != NULL)
    {
      const char *level = name_far_level (keying, places.stairs);

      g_string_append (g_string_append (text, text->len > 0 ? ", " : ""),
                       level != NULL ? level : name_way_off (places.stairs));
    }
  return g_string_free (text->len > 0 ? text : g_string_append (text, _ ("a dead end")), FALSE);
}

/* In a passage one square long, a door at the far end is this room's door too. */
static UqEdge
find_door (const UqGraph *graph, const UqLink *link)
{
  const UqNode *beyond = &graph->nodes[link->node];
  UqEdge edge = uq_level_edge (graph->level, link->side);

  for (int i = 0; !beyond->is_room && beyond->cells == 1 && beyond->n_links == 2 && i < 2; i++)
    if (edge.type != UQ_EDGE_DOOR)
      edge = uq_level_edge (graph->level, beyond->links[i].side);
  return edge;
}

static char *
format_exit (UqDirection direction, const char *way, const char *places)
{
  static const char *const directions[] = { N_ ("north"), N_ ("east"), N_ ("south"), N_ ("west") };

  /* Translators: an exit, such as "north: locked door to 4". */
  return g_strdup_printf (_ ("%s: %s to %s"), _ (directions[direction]), way, places);
}

static char *
describe_exit (Keying *keying, UqId room, const UqLink *link)
{
  UqEdge door = find_door (keying->graph, link);
  g_autofree char *way =
      door.type == UQ_EDGE_DOOR
          ? describe_door (door)
          : g_strdup (keying->graph->nodes[link->node].is_room ? _ ("opening") : _ ("passage"));
  g_autofree char *places = describe_destinations (
      keying, keying->destinations[uq_sets_find (&keying->networks, link->node)], room);

  return format_exit (link->side.direction, way, places);
}

static void
exit_clear (gpointer way)
{
  g_free (((Exit *) way)->text);
}

static void
add_exit (GHashTable *exits, UqId room, Exit way)
{
  GArray *list = g_hash_table_lookup (exits, GUINT_TO_POINTER (room));

  if (list == NULL)
    {
      list = g_array_new (FALSE, FALSE, sizeof (Exit));
      g_array_set_clear_func (list, exit_clear);
      g_hash_table_insert (exits, GUINT_TO_POINTER (room), list);
    }
  g_array_append_val (list, way);
}

static void
add_outside_doors (const Keying *keying, GHashTable *exits)
{
  const UqLevel *level = keying->graph->level;
  g_autoptr (GArray) doors = uq_level_list_edges (level, UQ_EDGE_DOOR);

  UQ_FOR_EACH_IN (UqSide, door, doors)
    if (uq_door_leads_outside (level, *door, keying->floor_extent))
      {
        UqSide side = uq_level_is_solid (level, door->cell) ? uq_side_flip (*door) : *door;
        g_autofree char *way = describe_door (uq_level_edge (level, side));

        add_exit (exits, uq_level_area_id (level, side.cell),
                  (Exit){ side.direction, format_exit (side.direction, way, _ ("the outside")) });
      }
}

/* A room's id to its exits. */
static GHashTable *
list_exits (Keying *keying)
{
  const UqGraph *graph = keying->graph;
  GHashTable *exits = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);

  for (const UqNode *node = graph->nodes; node < graph->nodes + graph->n_nodes; node++)
    for (const UqLink *link = node->links; node->is_room && link < node->links + node->n_links;
         link++)
      if (graph->nodes[link->node].area != node->area)
        add_exit (exits, node->area,
                  (Exit){ link->side.direction, describe_exit (keying, node->area, link) });
  add_outside_doors (keying, exits);
  UQ_FOR_EACH_SYMBOL (symbol, graph->level)
    {
      const char *level = name_far_level (keying, symbol);
      const UqArea *room = uq_level_room_at (graph->level, uq_position_cell (symbol->position));

      /* Translators: an exit, such as "Stairs down to Level 2". */
      if (level != NULL && room != NULL)
        add_exit (exits, room->id,
                  (Exit){ UQ_WEST, g_strdup_printf (_ ("%s to %s"), uq_symbol_label (symbol->name),
                                                    level) });
    }
  return exits;
}

/* Clockwise from the north. */
static GStrv
order_exits (const GArray *exits)
{
  g_autoptr (GStrvBuilder) texts = g_strv_builder_new ();

  UQ_FOR_EACH_DIRECTION (direction)
    for (guint i = 0; exits != NULL && i < exits->len; i++)
      if (g_array_index (exits, Exit, i).direction == direction)
        g_strv_builder_add (texts, g_array_index (exits, Exit, i).text);
  return g_strv_builder_end (texts);
}

static UqKeyEntry
make_entry (const UqMap *map, const UqArea *area, UqRect extent, const GArray *exits)
{
  const char *name = area->name != NULL           ? area->name
                     : area->kind == UQ_AREA_ROOM ? _ ("Room")
                                                  : _ ("Corridor");
  g_autofree char *size =
      area->kind == UQ_AREA_ROOM ? uq_map_format_size (map, extent) : g_strdup ("");

  return (UqKeyEntry){
    area, area->number != 0 ? g_strdup_printf ("%d. %s", area->number, name) : g_strdup (name),
    area->role == UQ_ROLE_ROOM
        ? g_strdup (size)
        : g_strdup_printf (area->role == UQ_ROLE_BOSS ? _ ("%s, boss") : _ ("%s, entrance"), size),
    order_exits (exits)
  };
}

static void
entry_clear (gpointer data)
{
  UqKeyEntry *entry = data;

  g_free (entry->heading);
  g_free (entry->size);
  g_strfreev (entry->exits);
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  return compare_numbers (((const UqKeyEntry *) a)->area, ((const UqKeyEntry *) b)->area);
}

GArray *
uq_key_list (const UqMap *map, guint level)
{
  g_autoptr (UqGraph) graph = uq_graph_new (uq_map_level (map, level));
  g_autoptr (UqSurvey) survey = uq_survey_new (graph->level);
  g_autofree Destinations *destinations = g_new0 (Destinations, graph->n_nodes + 1);
  g_autoptr (GHashTable) exits = NULL;
  Keying keying = { map, graph, survey->floor_extent, uq_graph_join_corridors (graph),
                    destinations };
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (UqKeyEntry));

  find_destinations (&keying);
  exits = list_exits (&keying);
  uq_sets_clear (&keying.networks);
  g_array_set_clear_func (entries, entry_clear);
  UQ_FOR_EACH_AREA (area, graph->level)
    if (uq_area_is_in_key (area))
      {
        UqKeyEntry entry = make_entry (map, area, uq_survey_area (survey, area->id).extent,
                                       g_hash_table_lookup (exits, GUINT_TO_POINTER (area->id)));

        g_array_append_val (entries, entry);
      }
  g_array_sort (entries, compare_entries);
  return entries;
}
