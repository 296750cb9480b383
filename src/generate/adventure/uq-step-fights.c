/* Puts creatures into rooms. Their tokens that are on the map already decide how many they are. */

#include "generate/adventure/uq-steps.h"

#include "generate/layouts/uq-encounter.h"
#include "generate/rules/uq-fights.h"
#include "model/adventure/uq-target.h"
#include "model/adventure/uq-tokens.h"

enum
{
  OCCUPIED_PERCENT = 45,
  MODERATE_PERCENT = 40,
  LEAST_ROOMS_FOR_TWO_FIGHTS = 4,
  SECOND_FIGHT_PERCENT = 35,
  STRAY_PERCENT = 18, /* of the fights within a territory */
  AMBUSH_PERCENT = 12,
  CROWDING_PERCENT = 50, /* of a room's free floor, which its creatures may fill */
  N_WANDERING_GROUPS = 4,
  WANDERING_SPACE = 10 /* feet, so that they fit the passages */
};

/* A room of a drawn map may hold creatures that the user wrote, and they count too. */
static int
measure_present_threat (const UqStocker *stocker, const UqStockedRoom *room, UqId except)
{
  gint64 threat = 0;

  if (uq_stocked_room_has (room, UQ_CONTENT_CREATURE))
    UQ_FOR_EACH_CONTENT (content, &uq_map_level (stocker->map, room->level)->contents)
      if (content->area == room->id && content->kind == UQ_CONTENT_CREATURE
          && content->id != except)
        threat += (gint64) content->threat * content->count;
  return (int) MIN (threat, G_MAXINT / 2);
}

static UqFightRequest
make_request (const UqStocker *stocker, const UqStockedRoom *room, UqDanger danger, UqId except)
{
  UqFightRequest request = uq_fight_request_new (&stocker->map->adventure, danger);
  double feet = stocker->feet_per_cell;
  int side = 1;
  int present;

  request.widest_space = WANDERING_SPACE;
  if (room == NULL)
    return request;
  while ((side + 1) * feet <= UQ_LARGEST_USUAL_SPACE && uq_room_floor_fits (&room->floor, side + 1))
    side++;
  present = measure_present_threat (stocker, room, except);
  request.least_threat -= present;
  request.most_threat -= present;
  request.feet_per_cell = feet;
  request.widest_space = MAX ((int) (side * feet), UQ_USUAL_SPACE);
  request.square_feet = (int) MIN (
      uq_room_floor_count_free (&room->floor) * feet * feet * CROWDING_PERCENT / 100, G_MAXINT16);
  request.met = room->sights.meets;
  return request;
}

static GPtrArray *
list_strays (const UqStocker *stocker)
{
  GPtrArray *strays = g_ptr_array_new ();

  UQ_FOR_EACH_FOUND (UqCreature, creature, stocker->system->creatures)
    if (uq_themes_have (creature->themes, stocker->theme))
      g_ptr_array_add (strays, (gpointer) creature);
  return strays;
}

static UqFight
choose_from_kin (UqStocker *stocker, UqFightRequest request, const UqKin *kin)
{
  if (kin == NULL)
    return (UqFight){ 0 };
  request.members = kin->members;
  request.leaders = request.needs_leader || request.least_members == 0 ? kin->leaders : NULL;
  return uq_fight_choose (&request, &stocker->random);
}

static UqFight
choose_strays (UqStocker *stocker, UqFightRequest request)
{
  g_autoptr (GPtrArray) strays = list_strays (stocker);

  request.members = strays;
  request.leaders = request.needs_leader ? strays : NULL;
  return uq_fight_choose (&request, &stocker->random);
}

static UqFight
choose_better (const UqFightRequest *request, UqFight first, UqFight second)
{
  gboolean is_first_over = uq_fight_threat (first) > request->most_threat;
  gboolean is_second_over = uq_fight_threat (second) > request->most_threat;

  if (uq_fight_threat (first) == 0 || uq_fight_threat (second) == 0)
    return uq_fight_threat (first) == 0 ? second : first;
  if (is_first_over || is_second_over)
    return uq_fight_threat (first) <= uq_fight_threat (second) ? first : second;
  return uq_fight_threat (first) >= uq_fight_threat (second) ? first : second;
}

/* Tries @kin, which may be NULL, then the creatures that stray there, and then some other kin. */
static UqFight
choose_fight (UqStocker *stocker, const UqFightRequest *request, const UqKin *kin)
{
  UqFight fight = choose_from_kin (stocker, *request, kin);

  /* A leader is of the kin, even in a room that is too small for all of its followers. */
  if (uq_fight_request_is_met (request, fight)
      || (fight.leader != NULL && request->needs_leader
          && uq_fight_threat (fight) <= request->most_threat))
    return fight;
  fight = choose_better (request, fight, choose_strays (stocker, *request));
  if (uq_fight_request_is_met (request, fight))
    return fight;
  kin = uq_stocker_choose_kin (stocker, kin, FALSE);
  return choose_better (request, fight, choose_from_kin (stocker, *request, kin));
}

/* Returns a line of the table "@table-MIND". Lines that users add to "enemy" are for folk. */
static char *
describe (UqStocker *stocker, const char *table, const UqCreature *creature, int count)
{
  UqMind mind = creature != NULL ? creature->mind : UQ_MIND_FOLK;
  g_autofree char *own = g_strconcat (table, "-", uq_mind_ids[mind], NULL);
  UqNeeds met = uq_need (UQ_NEED_OCCUPIED) | (count > 1 ? uq_need (UQ_NEED_GROUP) : 0);

  uq_table_roller_set_needs (stocker->roller, stocker->met | met);
  return uq_table_roller_draw (stocker->roller,
                               uq_table_roller_find (stocker->roller, own) != NULL ? own : table);
}

/* Takes as many of the @loose tokens as it needs, or else gets new ones. */
static void
put_group (UqStocker *stocker, UqStockedRoom *room, UqContent content, const UqCreature *creature,
           const GPtrArray *loose)
{
  g_autofree char *text = describe (stocker, content.topic, creature, content.count);
  UqId id;

  content.kind = UQ_CONTENT_CREATURE;
  content.name = content.name != NULL ? content.name : creature->name;
  uq_content_set_creature (&content, creature);
  id = uq_stocker_put (stocker, room, content, text);
  if (loose == NULL || loose->len == 0)
    {
      uq_stocker_mark (stocker, room, id);
      return;
    }
  for (guint i = 0; i < MIN (loose->len, (guint) content.count); i++)
    uq_stocker_adopt (stocker, room, loose->pdata[i], id);
}

static void
fix_count (UqFightRequest *request, guint count)
{
  request->least_members = (int) count;
  request->most_members = (int) count;
}

static GPtrArray *
list_local_leaders (const UqStocker *stocker)
{
  GPtrArray *leaders = g_ptr_array_new ();

  UQ_FOR_EACH_FOUND (UqKin, kin, stocker->system->kins)
    if (uq_themes_have (kin->themes, stocker->theme))
      g_ptr_array_extend (leaders, kin->leaders, NULL, NULL);
  return leaders;
}

/* In a room that is too small for the fight that it should hold, they stand closer. If that will
 * not do, their leader is a stronger one of another kin. */
static UqFight
choose_led_fight (UqStocker *stocker, UqFightRequest request, const UqKin *kin)
{
  g_autoptr (GPtrArray) leaders = NULL;
  UqFight fight = choose_from_kin (stocker, request, kin);

  if (uq_fight_request_is_met (&request, fight))
    return fight;
  request.square_feet = request.square_feet * 100 / CROWDING_PERCENT;
  fight = choose_fight (stocker, &request, kin);
  if (kin == NULL || uq_fight_request_is_met (&request, fight))
    return fight;
  request.members = kin->members;
  request.leaders = leaders = list_local_leaders (stocker);
  return choose_better (&request, fight, uq_fight_choose (&request, &stocker->random));
}

/* @leader has the name, flags and topic of the one in charge. */
static void
add_led_fight (UqStocker *stocker, UqStockedRoom *room, UqContent leader, UqDanger danger)
{
  g_autoptr (GPtrArray) enemies = NULL;
  g_autoptr (GPtrArray) bosses = NULL;
  g_autofree char *name = g_strdup (leader.name);
  UqContent followers = { .topic = "follower" };
  UqFightRequest request;
  UqFight fight;

  uq_stocker_enter (stocker, room);
  enemies = uq_stocker_list_loose (stocker, room, UQ_SYMBOL_ENEMY);
  bosses = uq_stocker_list_loose (stocker, room, UQ_SYMBOL_BOSS);
  request = make_request (stocker, room, danger, 0);
  request.needs_leader = TRUE;
  if (enemies->len > 0 || !stocker->adds_fights)
    fix_count (&request, enemies->len);
  fight = choose_led_fight (stocker, request, uq_stocker_find_kin (stocker, room));
  if (fight.leader == NULL)
    {
      /* Nothing that may lead is weak or small enough, so one of the rank and file does. */
      request.needs_leader = FALSE;
      fix_count (&request, 1);
      fight.leader = choose_fight (stocker, &request, uq_stocker_find_kin (stocker, room)).member;
    }
  if (fight.leader == NULL)
    return;
  leader.count = 1;
  leader.name = name;
  if (g_strcmp0 (uq_stocker_area (stocker, room)->name, UQ_AMBUSH_SPOT) == 0)
    {
      leader.flags |= UQ_CONTENT_SECRET;
      followers.flags |= UQ_CONTENT_SECRET;
      uq_stocker_draw (stocker, room,
                       (UqContent){ .kind = UQ_CONTENT_FEATURE, .topic = "line-ambush" });
    }

  put_group (stocker, room, leader, fight.leader, bosses);
  uq_table_roller_bind (stocker->roller, "leader", name);
  followers.count = fight.count;
  if (fight.count > 0)
    put_group (stocker, room, followers, fight.member, enemies);
}

static UqDanger
roll_danger (UqStocker *stocker)
{
  return uq_random_chance (&stocker->random, MODERATE_PERCENT) ? UQ_DANGER_MODERATE : UQ_DANGER_LOW;
}

static const UqKin *
choose_residents (UqStocker *stocker, const UqStockedRoom *room)
{
  gboolean is_stray = uq_random_chance (&stocker->random, STRAY_PERCENT);

  /* A house in use has few monsters, even in the rooms that nobody holds. */
  if (stocker->theme == UQ_THEME_HOUSE && !is_stray && uq_stocker_find_kin (stocker, room) == NULL)
    return uq_stocker_find_kin (stocker, NULL);
  return is_stray ? NULL : uq_stocker_find_kin (stocker, room);
}

/* @enemies are the room's loose tokens. */
static gboolean
add_fight (UqStocker *stocker, UqStockedRoom *room, const GPtrArray *enemies)
{
  UqFightRequest request = make_request (stocker, room, roll_danger (stocker), 0);
  gboolean is_ambush = uq_random_chance (&stocker->random, AMBUSH_PERCENT);
  UqContent members = { .topic = "enemy" };
  UqFight fight;

  if (enemies->len > 0)
    fix_count (&request, enemies->len);
  fight = choose_fight (stocker, &request, choose_residents (stocker, room));
  if (fight.member == NULL)
    return FALSE;
  members.count = fight.count;
  is_ambush = is_ambush && fight.leader == NULL && fight.member->space <= UQ_USUAL_SPACE;
  if (is_ambush || g_strcmp0 (fight.member->seen_as, "") == 0)
    {
      members.topic = "ambush";
      members.flags = UQ_CONTENT_SECRET;
    }
  put_group (stocker, room, members, fight.member, enemies);
  if (fight.leader != NULL)
    put_group (stocker, room, (UqContent){ .count = 1, .topic = "commander" }, fight.leader, NULL);
  return TRUE;
}

static const UqCreature *
roll_leader (UqStocker *stocker, const UqStockedRoom *room, const UqContent *leader)
{
  UqDanger danger =
      uq_content_is (leader, UQ_CONTENT_VILLAIN) ? UQ_DANGER_HIGH : UQ_DANGER_MODERATE;
  UqFightRequest request = make_request (stocker, room, danger, leader->id);

  request.needs_leader = TRUE;
  fix_count (&request, 0);
  return choose_fight (stocker, &request, uq_stocker_find_kin (stocker, room)).leader;
}

char *
uq_stocker_roll_creature (UqStocker *stocker, UqStockedRoom *room, UqContent *content)
{
  UqDanger danger = room != NULL ? roll_danger (stocker) : UQ_DANGER_LOW;
  UqFightRequest request = make_request (stocker, room, danger, content->id);
  const UqCreature *creature;
  const UqKin *kin;
  UqFight fight;

  if (room != NULL && uq_content_is (content, UQ_CONTENT_NAMED | UQ_CONTENT_BOSS))
    {
      creature = roll_leader (stocker, room, content);
      if (creature != NULL)
        uq_content_set_creature (content, creature);
      return describe (stocker, content->topic != NULL ? content->topic : "line-chief", creature,
                       1);
    }
  /* Beside others, there may be room only in the next budget up. */
  while (room != NULL && request.least_threat < 0 && danger < UQ_DANGER_HIGH)
    request = make_request (stocker, room, ++danger, content->id);
  request.least_members = 1;
  kin = room != NULL ? choose_residents (stocker, room) : uq_stocker_find_kin (stocker, NULL);
  fight = choose_fight (stocker, &request, kin);
  if (fight.member == NULL)
    return NULL;
  uq_content_set_creature (content, fight.member);
  content->name = fight.member->name;
  content->count = fight.count;
  content->flags &= ~UQ_CONTENT_SECRET;
  content->topic = room != NULL ? "enemy" : "wandering";
  return describe (stocker, room != NULL ? "enemy" : "wanderer", fight.member, fight.count);
}

/* A villain whom the user has named or described stays, but becomes a match for the new party. */
static void
refit_villain (UqStocker *stocker, UqStockedRoom *lair, UqContent villain)
{
  UqLevel *level = uq_map_edit_level (stocker->map, lair->level);
  const UqCreature *creature;

  uq_stocker_enter (stocker, lair);
  creature = roll_leader (stocker, lair, &villain);
  if (creature == NULL)
    return;
  uq_content_set_creature (&villain, creature);
  uq_tokens_put_content (level, &villain, stocker->feet_per_cell);
}

/* A villain who has outlasted the followers gets new ones, up to the budget. */
static void
add_followers (UqStocker *stocker, UqStockedRoom *lair, const char *villain)
{
  g_autofree char *leader = g_strdup (villain);
  UqFightRequest request;
  UqFight fight;

  uq_stocker_enter (stocker, lair);
  request = make_request (stocker, lair, UQ_DANGER_HIGH, 0);
  request.least_members = 1;
  if (request.least_threat <= 0 || !stocker->adds_fights)
    return;
  fight = choose_fight (stocker, &request, uq_stocker_find_kin (stocker, lair));
  if (fight.member == NULL || uq_fight_threat (fight) > request.most_threat)
    return;
  uq_table_roller_bind (stocker->roller, "leader", leader);
  put_group (stocker, lair, (UqContent){ .count = fight.count, .topic = "follower" }, fight.member,
             NULL);
}

static gboolean
is_seat (const UqStocker *stocker, const UqStockedRoom *room, UqId faction)
{
  return room->is_chosen && uq_stocker_area (stocker, room)->faction == faction
         && !uq_stocked_room_has (room, UQ_CONTENT_CREATURE);
}

/* The rivals' leader is met alone, and only talks. */
static void
add_envoy (UqStocker *stocker, UqStockedRoom *room, UqContent rival)
{
  uq_stocker_enter (stocker, room);
  rival.kind = UQ_CONTENT_PERSON;
  uq_content_set_creature (&rival, roll_leader (stocker, room, &rival));
  uq_stocker_mark (stocker, room, uq_stocker_draw (stocker, room, rival));
}

static void
seat_rival (UqStocker *stocker)
{
  const UqContent *rivals = uq_adventure_find_topic (&stocker->map->adventure, "line-faction");
  UqContent rival = { .flags = UQ_CONTENT_NAMED, .topic = "line-rival" };
  UqStockedRoom *seat = NULL;

  if (rivals == NULL || !stocker->adds_fights || uq_stocker_has_topic (stocker, rival.topic))
    return;
  UQ_FOR_EACH_IN (UqStockedRoom, room, stocker->rooms)
    if (is_seat (stocker, room, rivals->id)
        && (seat == NULL || uq_rect_area (room->extent) > uq_rect_area (seat->extent)))
      seat = room;
  rival.name = uq_stocker_cast (stocker, "rival");
  if (seat == NULL)
    return;
  /* On the smallest maps, a second fight would leave too little else. */
  if (stocker->rooms->len >= LEAST_ROOMS_FOR_TWO_FIGHTS
      || uq_random_chance (&stocker->random, SECOND_FIGHT_PERCENT))
    add_led_fight (stocker, seat, rival, UQ_DANGER_MODERATE);
  else
    add_envoy (stocker, seat, rival);
}

void
uq_step_seat_leaders (UqStocker *stocker, gboolean is_recast)
{
  UqStockedRoom *lair = uq_stocker_find_lair (stocker);
  const UqContent *present = uq_map_find_flagged (stocker->map, UQ_CONTENT_VILLAIN, NULL);
  UqContent villain = { .flags = UQ_CONTENT_VILLAIN | UQ_CONTENT_BOSS | UQ_CONTENT_NAMED,
                        .name = uq_stocker_cast (stocker, "villain"),
                        .topic = "line-villain" };

  if (lair != NULL && present == NULL)
    add_led_fight (stocker, lair, villain, UQ_DANGER_HIGH);
  else if (lair != NULL && lair->is_chosen && is_recast)
    refit_villain (stocker, lair, *present);
  if (lair != NULL && lair->is_chosen && present != NULL)
    add_followers (
        stocker, lair,
        uq_content_display_name (uq_map_find_flagged (stocker->map, UQ_CONTENT_VILLAIN, NULL)));
  seat_rival (stocker);
}

static void
add_chief (UqStocker *stocker, UqStockedRoom *room)
{
  g_autofree char *name = uq_table_roller_draw (stocker->roller, "villain");
  UqContent chief = { .flags = UQ_CONTENT_BOSS | UQ_CONTENT_NAMED,
                      .name = name,
                      .topic = "line-chief" };

  add_led_fight (stocker, room, chief, UQ_DANGER_HIGH);
}

/* Gives creatures to a boss's room, and to one that has their tokens. */
static void
occupy_marked_room (UqStocker *stocker, UqStockedRoom *room)
{
  g_autoptr (GPtrArray) enemies = NULL;
  g_autoptr (GPtrArray) bosses = NULL;

  uq_stocker_enter (stocker, room);
  bosses = uq_stocker_list_loose (stocker, room, UQ_SYMBOL_BOSS);
  if (bosses->len > 0
      || (room->role == UQ_ROLE_BOSS && !uq_stocked_room_has (room, UQ_CONTENT_CREATURE)))
    add_chief (stocker, room);
  enemies = uq_stocker_list_loose (stocker, room, UQ_SYMBOL_ENEMY);
  if (enemies->len > 0)
    add_fight (stocker, room, enemies);
}

/* Larger rooms are likelier to be taken, and the entrance seldom is. */
static int
roll_appeal (UqStocker *stocker, const UqStockedRoom *room)
{
  enum
  {
    ROOMY_CELLS = 16
  };

  int size = MIN (uq_room_floor_count_free (&room->floor), ROOMY_CELLS);

  return uq_random_int (&stocker->random, 0, room->role == UQ_ROLE_ENTRANCE ? size / 2 : size * 2)
         + size;
}

typedef struct
{
  UqStockedRoom *room;
  int appeal;
} Candidate;

static int
compare_appeal (gconstpointer a, gconstpointer b)
{
  return ((const Candidate *) b)->appeal - ((const Candidate *) a)->appeal;
}

void
uq_step_add_fights (UqStocker *stocker)
{
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_autoptr (GPtrArray) no_tokens = g_ptr_array_new ();
  int wanted = ((int) stocker->rooms->len * OCCUPIED_PERCENT + 50) / 100;
  int n_chosen = 0;

  UQ_FOR_EACH_IN (UqStockedRoom, room, stocker->rooms)
    {
      if (room->is_chosen && !g_cancellable_is_cancelled (stocker->cancellable))
        {
          occupy_marked_room (stocker, room);
          n_chosen++;
        }
      if (uq_stocked_room_has (room, UQ_CONTENT_CREATURE))
        wanted--;
      else if (room->floor.cells != NULL && room->is_chosen)
        g_array_append_vals (candidates, &(Candidate){ room, roll_appeal (stocker, room) }, 1);
    }
  /* A part of the map gets about its share, however full or empty the rest is. */
  if (n_chosen == 1)
    wanted = uq_random_chance (&stocker->random, OCCUPIED_PERCENT) ? 1 : 0;
  else if (n_chosen < (int) stocker->rooms->len)
    wanted = MIN (wanted, (n_chosen + 1) / 2);
  if (!stocker->adds_fights)
    return;
  g_array_sort (candidates, compare_appeal);
  for (guint i = 0; i < candidates->len && wanted > 0; i++)
    {
      UqStockedRoom *room = g_array_index (candidates, Candidate, i).room;

      uq_stocker_enter (stocker, room);
      wanted -= add_fight (stocker, room, no_tokens) ? 1 : 0;
    }
}

/* Returns the kinds of creature that live in the rooms and can roam, each of them once. */
static GPtrArray *
list_residents (const UqStocker *stocker)
{
  GPtrArray *residents = g_ptr_array_new ();

  for (guint i = 0; i < stocker->map->levels->len; i++)
    UQ_FOR_EACH_CONTENT (content, &uq_map_level (stocker->map, i)->contents)
      {
        const UqCreature *creature = content->kind == UQ_CONTENT_CREATURE
                                         ? uq_system_find_creature (stocker->system, content->name)
                                         : NULL;

        if (creature != NULL && !g_ptr_array_find (residents, creature, NULL))
          g_ptr_array_add (residents, (gpointer) creature);
      }
  return residents;
}

void
uq_step_add_wanderers (UqStocker *stocker)
{
  g_autoptr (GPtrArray) unused = list_residents (stocker);
  int count = 0;

  uq_stocker_enter (stocker, NULL);
  UQ_FOR_EACH_CONTENT (line, &stocker->map->adventure.lines)
    count += line->kind == UQ_CONTENT_WANDERING ? 1 : 0;
  for (; count < N_WANDERING_GROUPS; count++)
    {
      UqFightRequest request = make_request (stocker, NULL, UQ_DANGER_LOW, 0);
      UqContent group = { .kind = UQ_CONTENT_WANDERING, .topic = "wandering" };
      g_autofree char *text = NULL;
      UqFight fight;

      request.members = unused;
      request.least_members = 1;
      fight = uq_fight_choose (&request, &stocker->random);
      if (fight.member == NULL || uq_fight_threat (fight) > request.most_threat)
        fight = choose_fight (stocker, &request,
                              count % 2 == 0 ? uq_stocker_find_kin (stocker, NULL) : NULL);
      if (fight.member == NULL)
        return;
      g_ptr_array_remove (unused, (gpointer) fight.member);
      group.name = fight.member->name;
      group.count = fight.count;
      uq_content_set_creature (&group, fight.member);
      text = describe (stocker, "wanderer", fight.member, fight.count);
      uq_stocker_put (stocker, NULL, group, text);
    }
}
