#include "model/analysis/uq-key.h"

#include "model/analysis/uq-graph.h"
#include "model/analysis/uq-survey.h"
#include "model/analysis/uq-walking.h"
#include "model/records/uq-symbol-kinds.h"

#include "model/figures/uq-doorway.h"
#include "model/figures/uq-flat.h"
#include "model/uq-stairs.h"

#include <glib/gi18n.h>

/* Corridors that lead to more places than this are just called the corridors. */
enum
{
  MOST_DESTINATIONS = 5
};

/* The places that an exit leads to. There is space for one room too many, to detect that case. */
typedef struct
{
  int count;
  const UqArea *rooms[MOST_DESTINATIONS + 1];
  const UqSymbol *stairs;
  gboolean is_outdoors;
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
  UqSets networks;            /* from uq_graph_join_corridors() */
  Destinations *destinations; /* indexed by network; see destinations_of() */
} KeyBuilder;

/* Appends @item to a list that is separated by commas. */
static void
append_item (GString *list, const char *item)
{
  if (list->len > 0)
    g_string_append (list, ", ");
  g_string_append (list, item);
}

static char *
describe_door (UqEdge door)
{
  static const char *const kinds[UQ_N_DOOR_KINDS] = { N_ ("door"),        N_ ("double door"),
                                                      N_ ("archway"),     N_ ("portcullis"),
                                                      N_ ("barred door"), N_ ("window"),
                                                      N_ ("arrow slit"),  N_ ("one-way door") };
  static const char *const traits[UQ_N_DOOR_TRAITS] = { N_ ("locked"), N_ ("stuck"), N_ ("secret"),
                                                        N_ ("trapped") };
  g_autoptr (GString) words = g_string_new (NULL);

  for (int i = 0; i < UQ_N_DOOR_TRAITS; i++)
    {
      UqDoorFlags flag = 1 << i;

      if ((door.flags & flag) != 0)
        append_item (words, _ (traits[i]));
    }
  if (words->len == 0)
    return g_strdup (_ (kinds[door.kind]));
  /* Translators: a door's traits and its kind, such as "locked, trapped" and "door". */
  return g_strdup_printf (C_ ("traits, kind", "%s %s"), words->str, _ (kinds[door.kind]));
}

/* Where one gets to by entering @node: the room itself, or all that its corridor network leads to.
 */
static Destinations *
destinations_of (KeyBuilder *builder, int node)
{
  return &builder->destinations[uq_sets_find (&builder->networks, node)];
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
find_destinations (KeyBuilder *builder)
{
  const UqGraph *graph = builder->graph;

  for (int i = 0; i < graph->n_nodes; i++)
    {
      const UqNode *node = &graph->nodes[i];
      const UqArea *room;

      if (!node->is_room && uq_cell_is_outdoor (node->cell, graph->level))
        destinations_of (builder, i)->is_outdoors = TRUE;
      if (!node->is_room)
        continue;
      room = uq_level_area (graph->level, node->area);
      add_destination (destinations_of (builder, i), room);
      for (int j = 0; j < node->n_links; j++)
        {
          int neighbor = node->links[j].node;

          if (!graph->nodes[neighbor].is_room)
            add_destination (destinations_of (builder, neighbor), room);
        }
    }
  UQ_FOR_EACH_SYMBOL (symbol, graph->level)
    {
      int node = uq_graph_node_of (graph, symbol);

      if (node >= 0 && !graph->nodes[node].is_room && uq_symbol_kind (symbol->name)->joins_levels)
        destinations_of (builder, node)->stairs = symbol;
    }
}

static int
compare_numbers (const UqArea *a, const UqArea *b)
{
  if (a->number == b->number)
    return (int) a->id - (int) b->id;
  /* Areas without a number come last. */
  if (a->number == 0)
    return 1;
  if (b->number == 0)
    return -1;
  return (guint) a->number < (guint) b->number ? -1 : 1;
}

static int
compare_rooms (const void *a, const void *b)
{
  return compare_numbers (*(const UqArea *const *) a, *(const UqArea *const *) b);
}

/* The name of the level that @stairs lead to, or NULL if they are not linked to one. */
static const char *
name_far_level (const KeyBuilder *builder, const UqSymbol *stairs)
{
  guint level = 0;

  if (uq_stairs_follow (builder->map, builder->graph->level, stairs, &level) == NULL)
    return NULL;
  return uq_map_level (builder->map, level)->name;
}

static const char *
name_kind_of_stairs (const UqSymbol *symbol)
{
  if (uq_symbol_role (symbol) == UQ_SYMBOL_LADDER)
    return _ ("a ladder");
  return uq_symbol_role (symbol) == UQ_SYMBOL_TRAPDOOR ? _ ("a trapdoor") : _ ("stairs");
}

static char *
name_room (const UqArea *room)
{
  if (room->number != 0)
    return g_strdup_printf ("%d", room->number);
  return g_strdup (room->name != NULL ? room->name : _ ("a room"));
}

/* Lists @places in words, without the room @from that the exit belongs to. */
static char *
describe_destinations (const KeyBuilder *builder, Destinations places, UqId from)
{
  GString *text;

  if (places.is_outdoors)
    return g_strdup (_ ("the outside"));
  if (places.count > MOST_DESTINATIONS)
    return g_strdup (_ ("the corridors"));

  text = g_string_new (NULL);
  qsort ((void *) places.rooms, places.count, sizeof (gpointer), compare_rooms);
  for (int i = 0; i < places.count; i++)
    if (places.rooms[i]->id != from)
      {
        g_autofree char *name = name_room (places.rooms[i]);

        append_item (text, name);
      }
  if (places.stairs != NULL)
    {
      const char *level = name_far_level (builder, places.stairs);

      append_item (text, level != NULL ? level : name_kind_of_stairs (places.stairs));
    }
  if (text->len == 0)
    g_string_append (text, _ ("a dead end"));
  return g_string_free (text, FALSE);
}

/* In a passage one square long, a door at the far end is this room's door too. */
static UqEdge
find_door (const UqGraph *graph, const UqLink *link)
{
  const UqNode *beyond = &graph->nodes[link->node];
  UqEdge edge = uq_level_edge (graph->level, link->side);
  gboolean is_short_passage = !beyond->is_room && beyond->cells == 1 && beyond->n_links == 2;

  if (!is_short_passage)
    return edge;
  for (int i = 0; i < beyond->n_links; i++)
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

static const char *
name_line (UqFigureKind kind)
{
  switch (kind)
    {
    case UQ_FIGURE_LOW_WALL:
      return _ ("low wall");
    case UQ_FIGURE_FENCE:
      return _ ("fence");
    case UQ_FIGURE_BARS:
      return _ ("bars");
    case UQ_FIGURE_CURTAIN:
      return _ ("curtain");
    default:
      return _ ("ledge");
    }
}

static char *
describe_way (const UqGraph *graph, const UqLink *link)
{
  UqEdge door = find_door (graph, link);
  UqFigureKind line;

  if (link->is_underpass)
    return g_strdup (_ ("underpass"));
  if (door.type == UQ_EDGE_DOOR)
    return describe_door (door);
  if (uq_flat_find_line (graph->level, link->side, &line))
    return g_strdup (name_line (line));
  return g_strdup (graph->nodes[link->node].is_room ? _ ("opening") : _ ("passage"));
}

/* The edges of a slanted door face two ways, so its own direction counts. */
static UqDirection
find_direction (const UqLevel *level, UqSide side)
{
  const UqPortal *portal = uq_flat_find_portal (level, side);
  UqVector across;

  if (portal == NULL)
    return side.direction;
  across = uq_portal_swing (portal);
  if (uq_vector_dot (across, uq_direction_vector (side.direction)) < 0)
    across = uq_vector_scale (across, -1);
  return uq_vector_heading (across);
}

static char *
describe_exit (KeyBuilder *builder, UqId room, const UqLink *link)
{
  const Destinations *destinations = destinations_of (builder, link->node);
  g_autofree char *way = describe_way (builder->graph, link);
  g_autofree char *places = describe_destinations (builder, *destinations, room);

  UqEdge door = uq_level_edge (builder->graph->level, link->side);
  g_autofree char *text =
      format_exit (find_direction (builder->graph->level, link->side), way, places);

  if (door.type != UQ_EDGE_DOOR || door.kind != UQ_DOOR_ONE_WAY
      || door.swing == link->side.direction)
    return g_steal_pointer (&text);

  /* Translators: follows an exit, such as "north: one-way door to 4". */
  return g_strdup_printf (_ ("%s (opens only from the other side)"), text);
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
add_outside_doors (const KeyBuilder *builder, GHashTable *exits)
{
  const UqLevel *level = builder->graph->level;
  g_autoptr (GArray) doorways = uq_doorway_list (level);

  UQ_FOR_EACH_IN (UqDoorway, doorway, doorways)
    {
      UqSide side = uq_level_is_solid (level, doorway->side.cell) ? uq_side_flip (doorway->side)
                                                                  : doorway->side;
      g_autofree char *way = NULL;
      UqDirection direction;

      if (uq_edge_is_window (doorway->door)
          || !uq_door_leads_outside (level, side, builder->floor_extent))
        continue;
      way = describe_door (doorway->door);
      direction = find_direction (level, side);
      add_exit (exits, uq_level_area_id (level, side.cell),
                (Exit){ direction, format_exit (direction, way, _ ("the outside")) });
    }
}

/* A slanted door may lead to several pieces of one corridor, and is still one exit. */
static gboolean
repeats_portal (const UqLevel *flat, const UqNode *room, int index)
{
  const UqPortal *portal = uq_flat_find_portal (flat, room->links[index].side);

  for (int i = 0; portal != NULL && i < index; i++)
    if (uq_flat_find_portal (flat, room->links[i].side) == portal)
      return TRUE;
  return FALSE;
}

static void
add_linked_exits (KeyBuilder *builder, const UqNode *room, GHashTable *exits)
{
  const UqLevel *level = builder->graph->level;

  for (int i = 0; i < room->n_links; i++)
    {
      const UqLink *link = &room->links[i];

      if (builder->graph->nodes[link->node].area != room->area && !repeats_portal (level, room, i))
        add_exit (exits, room->area,
                  (Exit){ find_direction (level, link->side),
                          describe_exit (builder, room->area, link) });
    }
}

/* Stairs have no direction. They are filed under the west, so that they are listed last. */
static void
add_stairs (const KeyBuilder *builder, GHashTable *exits)
{
  const UqLevel *level = builder->graph->level;

  UQ_FOR_EACH_SYMBOL (symbol, level)
    {
      const char *far_level = name_far_level (builder, symbol);
      const UqArea *room = uq_level_room_at (level, uq_position_cell (symbol->position));
      char *text;

      if (far_level == NULL || room == NULL)
        continue;
      /* Translators: an exit, such as "Stairs down to Level 2". */
      text = g_strdup_printf (_ ("%s to %s"), uq_symbol_label (symbol->name), far_level);
      add_exit (exits, room->id, (Exit){ UQ_WEST, text });
    }
}

/* Returns a table from each room's id to a GArray of its Exits. */
static GHashTable *
list_exits (KeyBuilder *builder)
{
  const UqGraph *graph = builder->graph;
  GHashTable *exits = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);

  for (int i = 0; i < graph->n_nodes; i++)
    if (graph->nodes[i].is_room)
      add_linked_exits (builder, &graph->nodes[i], exits);
  add_outside_doors (builder, exits);
  add_stairs (builder, exits);
  return exits;
}

/* Returns the texts of @exits, which may be NULL, clockwise from the north. */
static GStrv
order_exits (const GArray *exits)
{
  g_autoptr (GStrvBuilder) texts = g_strv_builder_new ();

  if (exits == NULL)
    return g_strv_builder_end (texts);
  UQ_FOR_EACH_DIRECTION (direction)
    UQ_FOR_EACH_IN (Exit, way, exits)
      if (way->direction == direction)
        g_strv_builder_add (texts, way->text);
  return g_strv_builder_end (texts);
}

static char *
format_heading (const UqArea *area)
{
  const char *name = area->name;

  if (name == NULL && area->kind == UQ_AREA_SPOT)
    name = _ ("Spot");
  else if (name == NULL)
    name = area->kind == UQ_AREA_ROOM ? _ ("Room") : _ ("Corridor");
  if (area->number == 0)
    return g_strdup (name);
  return g_strdup_printf ("%d. %s", area->number, name);
}

static char *
format_size_and_role (const UqMap *map, const UqArea *area, UqRect extent)
{
  g_autofree char *size =
      area->kind == UQ_AREA_ROOM ? uq_map_format_size (map, extent) : g_strdup ("");

  if (area->role == UQ_ROLE_ROOM)
    return g_steal_pointer (&size);
  if (area->kind != UQ_AREA_ROOM)
    return g_strdup (area->role == UQ_ROLE_BOSS ? _ ("Boss") : _ ("Entrance"));
  if (area->role == UQ_ROLE_BOSS)
    return g_strdup_printf (_ ("%s, boss"), size);
  return g_strdup_printf (_ ("%s, entrance"), size);
}

static UqKeyEntry
make_entry (const UqMap *map, const UqArea *area, UqRect extent, const GArray *exits)
{
  return (UqKeyEntry){
    .area = area,
    .heading = format_heading (area),
    .size = format_size_and_role (map, area, extent),
    .exits = order_exits (exits),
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
  KeyBuilder builder = {
    .map = map,
    .graph = graph,
    .floor_extent = survey->floor_extent,
    .networks = uq_graph_join_corridors (graph),
    .destinations = destinations,
  };
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (UqKeyEntry));

  find_destinations (&builder);
  exits = list_exits (&builder);
  uq_sets_clear (&builder.networks);
  g_array_set_clear_func (entries, entry_clear);
  UQ_FOR_EACH_AREA (area, uq_map_level (map, level))
    if (uq_area_is_in_key (area))
      {
        UqKeyEntry entry = make_entry (map, area, uq_survey_area (survey, area->id).extent,
                                       g_hash_table_lookup (exits, GUINT_TO_POINTER (area->id)));

        g_array_append_val (entries, entry);
      }
  g_array_sort (entries, compare_entries);
  return entries;
}
