#include "model/key/uq-exits.h"

#include "model/adventure/uq-door-notes.h"
#include "model/analysis/uq-survey.h"
#include "model/analysis/uq-walking.h"
#include "model/key/uq-blocks.h"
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

/* A room that an exit leads to, and the edge by which one comes into it. */
typedef struct
{
  const UqArea *room;
  UqSide way_in;
  gboolean has_way_in; /* FALSE if the exit leads straight into the room */
} Destination;

/* The places that an exit leads to. There is space for one room too many, to detect that case. */
typedef struct
{
  int count;
  Destination rooms[MOST_DESTINATIONS + 1];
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

  const UqSurvey *survey;
  UqSets networks;            /* from uq_graph_join_corridors() */
  Destinations *destinations; /* indexed by network; see destinations_of() */
  GHashTable *key_rooms;      /* from the id of an area to that of the room where its key lies */
} ExitFinder;

char *
uq_exits_name_door (UqEdge door)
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
        uq_list_append (words, _ (traits[i]));
    }
  if (words->len == 0)
    return g_strdup (_ (kinds[door.kind]));
  /* Translators: a door's traits and its kind, such as "locked, trapped" and "door". */
  return g_strdup_printf (C_ ("traits, kind", "%s %s"), words->str, _ (kinds[door.kind]));
}

/* Where one gets to by entering @node: the room itself, or all that its corridor network leads to.
 */
static Destinations *
destinations_of (ExitFinder *finder, int node)
{
  return &finder->destinations[uq_sets_find (&finder->networks, node)];
}

/* Of several ways into a room, the one that bars least is named. */
static int
rate_way_in (const UqLevel *level, Destination destination)
{
  UqEdge edge = uq_level_edge (level, destination.way_in);

  return destination.has_way_in && edge.type == UQ_EDGE_DOOR ? 1 + (int) edge.flags : 0;
}

static void
add_destination (Destinations *self, const UqLevel *level, Destination added)
{
  for (int i = 0; i < self->count; i++)
    if (self->rooms[i].room == added.room)
      {
        if (rate_way_in (level, added) < rate_way_in (level, self->rooms[i]))
          self->rooms[i] = added;
        return;
      }
  if (self->count <= MOST_DESTINATIONS)
    self->rooms[self->count++] = added;
}

static void
find_destinations (ExitFinder *finder)
{
  const UqGraph *graph = finder->graph;

  for (int i = 0; i < graph->n_nodes; i++)
    {
      const UqNode *node = &graph->nodes[i];
      const UqArea *room;

      if (!node->is_room && uq_cell_is_outdoor (node->cell, graph->level))
        destinations_of (finder, i)->is_outdoors = TRUE;
      if (!node->is_room)
        continue;
      room = uq_level_area (graph->level, node->area);
      add_destination (destinations_of (finder, i), graph->level, (Destination){ .room = room });
      for (int j = 0; j < node->n_links; j++)
        {
          int neighbor = node->links[j].node;
          Destination destination = { room, uq_side_flip (node->links[j].side),
                                      !node->links[j].is_underpass };

          if (!graph->nodes[neighbor].is_room)
            add_destination (destinations_of (finder, neighbor), graph->level, destination);
        }
    }
  UQ_FOR_EACH_SYMBOL (symbol, graph->level)
    {
      int node = uq_graph_node_of (graph, symbol);

      if (node >= 0 && !graph->nodes[node].is_room && uq_symbol_kind (symbol->name)->joins_levels)
        destinations_of (finder, node)->stairs = symbol;
      if (node >= 0 && uq_symbol_role (symbol) == UQ_SYMBOL_KEY && graph->nodes[node].is_room)
        g_hash_table_insert (finder->key_rooms, GUINT_TO_POINTER (symbol->opens),
                             GUINT_TO_POINTER (graph->nodes[node].area));
    }
}

int
uq_compare_area_numbers (const UqArea *a, const UqArea *b)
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
  return uq_compare_area_numbers (((const Destination *) a)->room, ((const Destination *) b)->room);
}

/* The name of the level that @stairs lead to, or NULL if they are not linked to one. */
static const char *
name_far_level (const ExitFinder *finder, const UqSymbol *stairs)
{
  guint level = 0;

  if (uq_stairs_follow (finder->map, finder->graph->level, stairs, &level) == NULL)
    return NULL;
  return uq_map_level (finder->map, level)->name;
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

/* Returns the room where a key to the door on @side lies, or NULL. A key to area 0 fits every lock.
 */
static const UqArea *
find_key_room (const ExitFinder *finder, UqSide side)
{
  const UqLevel *level = finder->graph->level;
  const UqId locks[] = { uq_level_area_id (level, side.cell),
                         uq_level_area_id (level, uq_side_beyond (side)), 0 };

  for (guint i = 0; i < G_N_ELEMENTS (locks); i++)
    {
      gpointer room = g_hash_table_lookup (finder->key_rooms, GUINT_TO_POINTER (locks[i]));

      if (room != NULL)
        return uq_level_area (level, GPOINTER_TO_UINT (room));
    }
  return NULL;
}

/* Names the door on @side, with its difficulty and the place of its key. */
static char *
describe_door (const ExitFinder *finder, UqSide side)
{
  const UqLevel *level = finder->graph->level;
  UqEdge door = uq_level_edge (level, side);
  UqDoorway doorway = uq_doorway_on_side (level, side);
  const UqDoorNote *note = uq_door_notes_find (level, &doorway);
  const UqArea *key_room = (door.flags & UQ_DOOR_LOCKED) != 0 ? find_key_room (finder, side) : NULL;
  g_autoptr (GString) details = g_string_new (note != NULL ? note->difficulty : NULL);
  g_autofree char *name = uq_exits_name_door (door);

  if (key_room != NULL)
    {
      g_autofree char *room = name_room (key_room);
      /* Translators: where the key to a door lies, such as "key in 4". */
      g_autofree char *key = g_strdup_printf (_ ("key in %s"), room);

      uq_list_append (details, key);
    }
  if (details->len == 0)
    return g_steal_pointer (&name);
  return g_strdup_printf ("%s (%s)", name, details->str);
}

/* Names the room, and any door at that end, unless it is on @named and so has been named already.
 */
static char *
describe_destination (const UqLevel *level, Destination destination, UqSide named)
{
  UqEdge door = uq_level_edge (level, destination.way_in);
  gboolean is_named = uq_point_equal (named.cell, destination.way_in.cell)
                      && named.direction == destination.way_in.direction;
  g_autofree char *room = name_room (destination.room);
  g_autofree char *barrier = NULL;

  if (!destination.has_way_in || is_named || door.type != UQ_EDGE_DOOR
      || (door.kind == UQ_DOOR_ARCHWAY && door.flags == 0))
    return g_steal_pointer (&room);
  barrier = uq_exits_name_door (door);
  return g_strdup_printf ("%s (%s)", room, barrier);
}

/* Lists @places in words, without the room @from that the exit belongs to. */
static char *
describe_destinations (const ExitFinder *finder, Destinations places, UqId from, UqSide named)
{
  GString *text;

  if (places.is_outdoors)
    return g_strdup (_ ("the outside"));
  if (places.count > MOST_DESTINATIONS)
    return g_strdup (_ ("the corridors"));

  text = g_string_new (NULL);
  qsort (places.rooms, places.count, sizeof (Destination), compare_rooms);
  for (int i = 0; i < places.count; i++)
    if (places.rooms[i].room->id != from)
      {
        g_autofree char *name = describe_destination (finder->graph->level, places.rooms[i], named);

        uq_list_append (text, name);
      }
  if (places.stairs != NULL)
    {
      const char *level = name_far_level (finder, places.stairs);

      uq_list_append (text, level != NULL ? level : name_kind_of_stairs (places.stairs));
    }
  if (text->len == 0)
    g_string_append (text, _ ("a dead end"));
  return g_string_free (text, FALSE);
}

/* In a passage one square long, a door at the far end is this room's door too. */
static UqSide
find_door_side (const UqGraph *graph, const UqLink *link)
{
  const UqNode *beyond = &graph->nodes[link->node];
  gboolean is_short_passage = !beyond->is_room && beyond->cells == 1 && beyond->n_links == 2;

  if (!is_short_passage || uq_level_edge (graph->level, link->side).type == UQ_EDGE_DOOR)
    return link->side;
  for (int i = 0; i < beyond->n_links; i++)
    if (uq_level_edge (graph->level, beyond->links[i].side).type == UQ_EDGE_DOOR)
      return beyond->links[i].side;
  return link->side;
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
describe_way (const ExitFinder *finder, const UqLink *link, UqSide door_side)
{
  const UqGraph *graph = finder->graph;
  UqFigureKind line;

  if (link->is_underpass)
    return g_strdup (_ ("underpass"));
  if (uq_level_edge (graph->level, door_side).type == UQ_EDGE_DOOR)
    return describe_door (finder, door_side);
  if (uq_flat_find_line (graph->level, link->side, &line))
    return g_strdup (name_line (line));
  return g_strdup (graph->nodes[link->node].is_room ? _ ("opening") : _ ("passage"));
}

/* The rim of a cave faces every way, so a gap in it is named by where it lies from the middle. */
static UqDirection
find_exit_direction (const ExitFinder *finder, UqSide side)
{
  const UqLevel *level = finder->graph->level;
  const UqArea *room = uq_level_area_at (level, side.cell);
  gboolean is_ragged = room->outline == UQ_OUTLINE_CAVE || uq_flat_is_covered (level, side.cell);

  if (!is_ragged || uq_level_edge (level, side).type == UQ_EDGE_DOOR)
    return uq_door_find_direction (level, side);
  return uq_vector_heading (
      uq_vector_sub (uq_side_middle (side), uq_survey_center_of_mass (finder->survey, room->id)));
}

static char *
describe_exit (ExitFinder *finder, UqId room, const UqLink *link)
{
  const Destinations *destinations = destinations_of (finder, link->node);
  UqSide door_side = find_door_side (finder->graph, link);
  g_autofree char *way = describe_way (finder, link, door_side);
  g_autofree char *places = describe_destinations (finder, *destinations, room, door_side);

  UqEdge door = uq_level_edge (finder->graph->level, link->side);
  g_autofree char *text = format_exit (find_exit_direction (finder, link->side), way, places);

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
add_outside_doors (const ExitFinder *finder, GHashTable *exits)
{
  const UqLevel *level = finder->graph->level;
  g_autoptr (GArray) doorways = uq_doorway_list (level);

  UQ_FOR_EACH_IN (UqDoorway, doorway, doorways)
    {
      UqSide side = uq_level_is_solid (level, doorway->side.cell) ? uq_side_flip (doorway->side)
                                                                  : doorway->side;
      g_autofree char *way = NULL;
      UqDirection direction;

      if (uq_edge_is_window (doorway->door)
          || !uq_door_leads_outside (level, side, finder->survey->floor_extent))
        continue;
      way = uq_level_edge (level, side).type == UQ_EDGE_DOOR ? describe_door (finder, side)
                                                             : uq_exits_name_door (doorway->door);
      direction = uq_door_find_direction (level, side);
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
add_linked_exits (ExitFinder *finder, const UqNode *room, GHashTable *exits)
{
  const UqLevel *level = finder->graph->level;

  for (int i = 0; i < room->n_links; i++)
    {
      const UqLink *link = &room->links[i];

      if (finder->graph->nodes[link->node].area != room->area && !repeats_portal (level, room, i))
        add_exit (exits, room->area,
                  (Exit){ find_exit_direction (finder, link->side),
                          describe_exit (finder, room->area, link) });
    }
}

/* Stairs have no direction. They are filed under the west, so that they are listed last. */
static void
add_stairs (const ExitFinder *finder, GHashTable *exits)
{
  const UqLevel *level = finder->graph->level;

  UQ_FOR_EACH_SYMBOL (symbol, level)
    {
      const char *far_level = name_far_level (finder, symbol);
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
list_exits (ExitFinder *finder)
{
  const UqGraph *graph = finder->graph;
  GHashTable *exits = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);

  for (int i = 0; i < graph->n_nodes; i++)
    if (graph->nodes[i].is_room)
      add_linked_exits (finder, &graph->nodes[i], exits);
  add_outside_doors (finder, exits);
  add_stairs (finder, exits);
  return exits;
}

/* Returns the texts of @exits clockwise from the north. */
static GStrv
order_exits (const GArray *exits)
{
  g_autoptr (GStrvBuilder) texts = g_strv_builder_new ();

  UQ_FOR_EACH_DIRECTION (direction)
    UQ_FOR_EACH_IN (Exit, way, exits)
      if (way->direction == direction)
        g_strv_builder_add (texts, way->text);
  return g_strv_builder_end (texts);
}

GHashTable *
uq_exits_list (const UqMap *map, const UqGraph *graph, const UqSurvey *survey)
{
  g_autofree Destinations *destinations = g_new0 (Destinations, graph->n_nodes + 1);
  g_autoptr (GHashTable) key_rooms = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) exits = NULL;
  ExitFinder finder = {
    .map = map,
    .graph = graph,
    .survey = survey,
    .networks = uq_graph_join_corridors (graph),
    .destinations = destinations,
    .key_rooms = key_rooms,
  };
  GHashTable *texts = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_strfreev);
  GHashTableIter iter;
  gpointer room, list;

  find_destinations (&finder);
  exits = list_exits (&finder);
  uq_sets_clear (&finder.networks);
  g_hash_table_iter_init (&iter, exits);
  while (g_hash_table_iter_next (&iter, &room, &list))
    g_hash_table_insert (texts, room, order_exits (list));
  return texts;
}
