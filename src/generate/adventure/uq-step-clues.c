/* A fact is something true that is worth knowing, such as where a secret door is. People, clues and
 * rumours each pass one on, and they are only in rooms that can be reached without a secret. */

#include "generate/adventure/uq-steps.h"

#include "model/adventure/uq-door-notes.h"
#include "model/adventure/uq-target.h"

enum
{
  ROOMS_PER_PERSON = 12,
  ROOMS_PER_CLUE = 7,
  SMALL_MAP_ROOMS = 10,
  FEW_RUMORS = 4,
  MANY_RUMORS = 6,
  RUMORS_PER_LIE = 3,
  MOST_FACTS = 400
};

/* In the order in which they are passed on. */
typedef enum
{
  FACT_DOOR,
  FACT_GOAL,
  FACT_TREASURE,
  FACT_FEAR,
  FACT_TRAP,
  FACT_PERSON,
  FACT_ROOM
} FactKind;

static const char *const fact_tables[] = { "fact-door", "fact-goal",   "fact-treasure", "fact-fear",
                                           "fact-trap", "fact-person", "fact-room" };

typedef struct
{
  FactKind kind;
  UqTarget target; /* with the id of its level */
  const UqStockedRoom *room;
  int times_told;
} Fact;

static void
add_fact (GArray *facts, const UqStocker *stocker, FactKind kind, const UqStockedRoom *room,
          UqTarget target)
{
  Fact fact = { kind, target, room, 0 };

  if (room == NULL || room->depth < 0 || facts->len >= MOST_FACTS)
    return;
  fact.target.level = uq_map_level (stocker->map, room->level)->id;
  g_array_append_val (facts, fact);
}

static void
add_door_facts (GArray *facts, const UqStocker *stocker, guint level)
{
  UQ_FOR_EACH_DOOR_NOTE (note, uq_map_level (stocker->map, level))
    {
      UqDoorway doorway;
      UqDoorPlace place;
      const UqLevel *flat = stocker->flats->pdata[level];

      if (uq_doorway_find_at (flat, note->position, &doorway) && uq_edge_is_secret (doorway.door)
          && uq_door_notes_locate (flat, note, &place))
        add_fact (facts, stocker, FACT_DOOR, uq_stocker_find_room (stocker, level, place.room->id),
                  (UqTarget){ .kind = UQ_TARGET_DOOR, .id = note->id });
    }
}

static void
add_content_facts (GArray *facts, const UqStocker *stocker, guint level, const UqContent *content)
{
  const UqStockedRoom *room = uq_stocker_find_room (stocker, level, content->area);
  UqTarget itself = { .kind = UQ_TARGET_CONTENT, .id = content->id };

  if (uq_content_is (content, UQ_CONTENT_VILLAIN))
    add_fact (facts, stocker, FACT_FEAR, room, itself);
  if (uq_content_is (content, UQ_CONTENT_GOAL))
    add_fact (facts, stocker, FACT_GOAL, room, itself);
  else if (content->kind == UQ_CONTENT_TREASURE && uq_content_is (content, UQ_CONTENT_SECRET))
    add_fact (facts, stocker, FACT_TREASURE, room, itself);
  else if (content->kind == UQ_CONTENT_TRAP)
    add_fact (facts, stocker, FACT_TRAP, room, itself);
  else if (g_strcmp0 (content->topic, "line-rival") == 0
           || g_strcmp0 (content->topic, "line-person") == 0)
    add_fact (facts, stocker, FACT_PERSON, room, itself);
}

static void
count_tellings (GArray *facts, const UqStore *contents, UqId home)
{
  UQ_FOR_EACH_CONTENT (content, contents)
    {
      UqId level = content->target.level != 0 ? content->target.level : home;

      if (content->target.kind == UQ_TARGET_NONE || content->kind == UQ_CONTENT_PLOT)
        continue;
      UQ_FOR_EACH_IN (Fact, fact, facts)
        if (fact->target.kind == content->target.kind && fact->target.id == content->target.id
            && fact->target.level == level)
          fact->times_told++;
    }
}

static GArray *
list_facts (UqStocker *stocker)
{
  const UqMap *map = stocker->map;
  GArray *facts = g_array_new (FALSE, FALSE, sizeof (Fact));
  const UqStockedRoom *deepest = uq_stocker_find_deepest (stocker, NULL, NULL);

  for (guint i = 0; i < map->levels->len; i++)
    {
      UQ_FOR_EACH_CONTENT (content, &uq_map_level (map, i)->contents)
        add_content_facts (facts, stocker, i, content);
      add_door_facts (facts, stocker, i);
    }
  if (deepest != NULL)
    add_fact (facts, stocker, FACT_ROOM, deepest,
              (UqTarget){ .kind = UQ_TARGET_ROOM, .id = deepest->id });
  for (guint i = 0; i < map->levels->len; i++)
    count_tellings (facts, &uq_map_level (map, i)->contents, uq_map_level (map, i)->id);
  count_tellings (facts, &map->adventure.lines, 0);
  uq_random_shuffle (&stocker->random, facts);
  return facts;
}

/* What has not been told comes first, and then what lies ahead rather than behind. A kind of fact
 * counts for less each time that it is passed on. */
static int
rate_fact (const Fact *fact, const UqStockedRoom *from, const int *kinds_told)
{
  enum
  {
    COST_TOLD = 100,
    COST_KIND_TOLD = 3,
    COST_BEHIND = 2,
    COST_OTHER_LEVEL = 4,
    COST_SAME_ROOM = 1000
  };

  int cost =
      COST_TOLD * fact->times_told + (int) fact->kind + COST_KIND_TOLD * kinds_told[fact->kind];

  if (fact->kind == FACT_ROOM)
    cost += COST_TOLD;
  if (from == NULL)
    return cost;
  cost += fact->room == from ? COST_SAME_ROOM : 0;
  cost += fact->room->depth < from->depth ? COST_BEHIND : 0;
  return cost + (fact->room->level != from->level ? COST_OTHER_LEVEL : 0);
}

typedef struct
{
  UqStocker *stocker;
  GArray *facts;
  int kinds_told[FACT_ROOM + 1];
} Telling;

static void
set_person (UqStocker *stocker, UqContent *person)
{
  const UqKin *people = uq_system_find_kin (stocker->system, UQ_KIN_PEOPLE);

  if (people != NULL && people->members->len > 0)
    uq_content_set_creature (
        person, people->members->pdata[uq_random_choice (&stocker->random, people->members->len)]);
}

static const char *
choose_table (const UqContent *content)
{
  if (content->kind == UQ_CONTENT_PERSON)
    return "line-person";
  if (content->kind == UQ_CONTENT_RUMOR)
    return uq_content_is (content, UQ_CONTENT_FALSE) ? "false-rumour" : "rumour";
  return "clue";
}

/* Returns NULL if there is nothing to tell. */
static char *
tell (Telling *self, const UqStockedRoom *room, UqContent *content)
{
  UqStocker *stocker = self->stocker;
  g_autofree char *reference = NULL;
  g_autofree char *clause = NULL;
  Fact *best = NULL;

  content->topic = choose_table (content);
  if (content->kind == UQ_CONTENT_PERSON)
    set_person (stocker, content);
  if (uq_content_is (content, UQ_CONTENT_FALSE))
    return uq_table_roller_draw (stocker->roller, content->topic);
  UQ_FOR_EACH_IN (Fact, fact, self->facts)
    if (best == NULL
        || rate_fact (fact, room, self->kinds_told) < rate_fact (best, room, self->kinds_told))
      best = fact;
  if (best == NULL)
    return NULL;
  best->times_told++;
  self->kinds_told[best->kind]++;
  content->target = best->target;
  if (room != NULL && room->level == best->room->level)
    content->target.level = 0;
  reference = g_strdup_printf ("{%s}", fact_tables[best->kind]);
  clause = uq_table_roller_fill (stocker->roller, reference);
  uq_table_roller_bind (stocker->roller, "fact", clause);
  return uq_table_roller_draw (stocker->roller, content->topic);
}

char *
uq_stocker_roll_pointer (UqStocker *stocker, const UqStockedRoom *room, UqContent *content)
{
  g_autoptr (GArray) facts = list_facts (stocker);
  Telling self = { stocker, facts };

  return tell (&self, room, content);
}

static UqId
add_teller (Telling *self, UqStockedRoom *room, UqContent content)
{
  g_autofree char *line = NULL;

  uq_stocker_enter (self->stocker, room);
  line = tell (self, room, &content);
  return line != NULL ? uq_stocker_put (self->stocker, room, content, line) : 0;
}

static gboolean
is_quiet (const UqStockedRoom *room, gconstpointer data)
{
  return uq_stocked_room_is_quiet (room);
}

static gboolean
lacks_kind (const UqStockedRoom *room, gconstpointer kind)
{
  return room->role != UQ_ROLE_BOSS && !uq_stocked_room_has (room, GPOINTER_TO_INT (kind));
}

/* Returns how many more the map needs, to have one with @topic for every so many rooms. */
static int
count_lacking (const UqStocker *stocker, const char *topic, int rooms_each)
{
  int lacking = MAX (((int) stocker->rooms->len + rooms_each / 2) / rooms_each, 1);
  int n_chosen = 0;

  for (guint i = 0; i < stocker->map->levels->len; i++)
    UQ_FOR_EACH_CONTENT (content, &uq_map_level (stocker->map, i)->contents)
      lacking -= g_strcmp0 (content->topic, topic) == 0 ? 1 : 0;
  UQ_FOR_EACH_IN (UqStockedRoom, room, stocker->rooms)
    n_chosen += room->is_chosen ? 1 : 0;
  return MIN (lacking, n_chosen / rooms_each + 1);
}

static void
add_people (Telling *self)
{
  UqStocker *stocker = self->stocker;

  for (int i = count_lacking (stocker, "line-person", ROOMS_PER_PERSON); i > 0; i--)
    {
      UqStockedRoom *room = uq_stocker_pick_room (stocker, is_quiet, NULL);
      g_autofree char *name = uq_table_roller_draw (stocker->roller, "person");
      UqId id;

      if (room == NULL)
        room = uq_stocker_pick_room (stocker, lacks_kind, GINT_TO_POINTER (UQ_CONTENT_PERSON));
      if (room == NULL)
        return;
      id = add_teller (self, room, (UqContent){ .kind = UQ_CONTENT_PERSON, .name = name });
      uq_stocker_mark (stocker, room, id);
    }
}

static void
add_room_clues (Telling *self)
{
  for (int i = count_lacking (self->stocker, "clue", ROOMS_PER_CLUE); i > 0; i--)
    {
      UqStockedRoom *room =
          uq_stocker_pick_room (self->stocker, lacks_kind, GINT_TO_POINTER (UQ_CONTENT_CLUE));

      if (room == NULL)
        return;
      add_teller (self, room, (UqContent){ .kind = UQ_CONTENT_CLUE });
    }
}

static void
add_rumors (Telling *self)
{
  UqStocker *stocker = self->stocker;
  int wanted = stocker->rooms->len <= SMALL_MAP_ROOMS ? FEW_RUMORS : MANY_RUMORS;
  int count = 0;
  int lies = 0;

  UQ_FOR_EACH_CONTENT (line, &stocker->map->adventure.lines)
    if (line->kind == UQ_CONTENT_RUMOR)
      {
        count++;
        lies += uq_content_is (line, UQ_CONTENT_FALSE) ? 1 : 0;
      }
  for (; count < wanted; count++)
    {
      gboolean is_lie = lies < (count + 1) / RUMORS_PER_LIE;

      lies += is_lie ? 1 : 0;
      add_teller (self, NULL,
                  (UqContent){ .kind = UQ_CONTENT_RUMOR, .flags = is_lie ? UQ_CONTENT_FALSE : 0 });
    }
}

/* A generated line whose target went with a room tells something else instead. */
static void
mend (Telling *self, UqStockedRoom *room, UqContent content)
{
  UqStocker *stocker = self->stocker;
  const UqLevel *home = room != NULL ? uq_map_level (stocker->map, room->level) : NULL;
  gboolean tells_fact = g_strcmp0 (content.topic, choose_table (&content)) == 0;

  if (content.target.kind == UQ_TARGET_NONE || uq_content_is (&content, UQ_CONTENT_WRITTEN)
      || uq_target_locate (content.target, stocker->map, home, NULL))
    return;
  content.target = (UqTarget){ 0 };
  if (content.kind == UQ_CONTENT_CLUE)
    content.name = NULL;
  if (!tells_fact || add_teller (self, room, content) == 0)
    uq_stocker_put (stocker, room, content, content.text != NULL ? content.text : "");
}

static void
mend_all (Telling *self)
{
  UqMap *map = self->stocker->map;

  UQ_FOR_EACH_CONTENT (line, &map->adventure.lines)
    if (line->kind == UQ_CONTENT_RUMOR)
      mend (self, NULL, *line);
  for (guint i = 0; i < map->levels->len; i++)
    UQ_FOR_EACH_CONTENT (content, &((const UqLevel *) self->stocker->flats->pdata[i])->contents)
      {
        UqStockedRoom *room = uq_stocker_find_room (self->stocker, i, content->area);

        if (room != NULL)
          mend (self, room, *content);
      }
}

void
uq_step_add_clues (UqStocker *stocker, gboolean has_plot)
{
  g_autoptr (GArray) facts = list_facts (stocker);
  Telling self = { stocker, facts };

  mend_all (&self);
  if (!has_plot)
    return;
  add_people (&self);
  add_room_clues (&self);
  add_rumors (&self);
}
