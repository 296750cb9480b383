/* The villain's gang holds the inner rooms. Its rivals hold a few, as far from the villain as they
 * can get. */

#include "generate/adventure/uq-steps.h"

#include "generate/rules/uq-fights.h"
#include "model/adventure/uq-target.h"

enum
{
  ROOMS_PER_RIVAL_ROOM = 4,
  LEAST_RIVAL_ROOMS = 2,
  MOST_RIVAL_ROOMS = 6
};

/* Whether @kin can fill a budget well, given a room that is large enough. */
static gboolean
can_fight (UqStocker *stocker, const UqKin *kin, UqDanger danger)
{
  UqFightRequest request = uq_fight_request_new (&stocker->map->adventure, danger);

  request.members = kin->members;
  request.leaders = kin->leaders;
  request.needs_leader = danger != UQ_DANGER_LOW;
  return uq_fight_request_is_met (&request, uq_fight_choose (&request, &stocker->random));
}

static gboolean
suits_party (UqStocker *stocker, const UqKin *kin, gboolean needs_boss)
{
  return can_fight (stocker, kin, UQ_DANGER_LOW)
         && can_fight (stocker, kin, needs_boss ? UQ_DANGER_HIGH : UQ_DANGER_MODERATE);
}

/* Where a user's system has no kin that is right in every way, the theme counts for least. */
const UqKin *
uq_stocker_choose_kin (UqStocker *stocker, const UqKin *except, gboolean needs_boss)
{
  const GPtrArray *kins = stocker->system->kins;
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (const UqKin *));
  const UqKin *best = NULL;
  int best_score = -1;

  g_array_append_vals (order, kins->pdata, kins->len);
  uq_random_shuffle (&stocker->random, order);
  for (guint i = 0; i < order->len; i++)
    {
      const UqKin *kin = g_array_index (order, const UqKin *, i);

      if (kin == except || !uq_themes_have (kin->themes, stocker->theme))
        continue;
      if (suits_party (stocker, kin, needs_boss))
        return kin;
    }
  for (guint i = 0; i < order->len; i++)
    {
      const UqKin *kin = g_array_index (order, const UqKin *, i);
      int score = uq_themes_have (kin->themes, stocker->theme) ? 1 : 0;

      if (kin->themes == 0)
        continue;
      score += kin != except ? 2 : 0;
      score += can_fight (stocker, kin, UQ_DANGER_LOW) ? 4 : 0;
      if (score > best_score)
        {
          best_score = score;
          best = kin;
        }
    }
  return best;
}

const UqKin *
uq_stocker_find_kin (const UqStocker *stocker, const UqStockedRoom *room)
{
  const UqAdventure *adventure = &stocker->map->adventure;
  const UqContent *faction = uq_adventure_find_topic (adventure, "line-gang");

  if (room != NULL)
    faction = uq_store_get (&adventure->lines, uq_stocker_area (stocker, room)->faction);
  return faction != NULL ? uq_system_find_kin (stocker->system, faction->stats) : NULL;
}

char *
uq_stocker_roll_faction (UqStocker *stocker, const UqContent *faction)
{
  const UqKin *kin = uq_system_find_kin (stocker->system, faction->stats);
  const char *template = uq_values_get (stocker->map->adventure.cast, "plot-want");
  g_autofree char *own_template = g_strdup (template != NULL ? template : "{gang-want}");
  g_autofree char *want = uq_table_roller_fill (stocker->roller, own_template);

  uq_table_roller_bind (stocker->roller, "it", want);
  uq_table_roller_bind (stocker->roller, "kin", kin != NULL ? kin->label : NULL);
  return uq_table_roller_draw (stocker->roller,
                               faction->topic != NULL ? faction->topic : "line-faction");
}

/* The gang is the faction that is given no @enemy, and it needs a boss. */
static gboolean
may_stay (UqStocker *stocker, const UqKin *kin, const UqKin *enemy)
{
  return kin != enemy && uq_themes_have (kin->themes, stocker->theme)
         && suits_party (stocker, kin, enemy == NULL);
}

/* @part is "gang" or "faction". Returns the id of its line. */
static UqId
ensure_faction (UqStocker *stocker, const char *part, const UqKin *enemy, gboolean may_change)
{
  g_autofree char *topic = g_strconcat ("line-", part, NULL);
  const UqContent *old = uq_adventure_find_topic (&stocker->map->adventure, topic);
  UqContent faction = { .kind = UQ_CONTENT_FACTION, .topic = topic };
  const UqKin *wanted = g_str_equal (part, "gang") ? stocker->foes : NULL;
  const UqKin *kin = NULL;
  g_autofree char *text = NULL;

  if (old != NULL && !may_change)
    return old->id;
  if (old != NULL)
    {
      faction = *old;
      kin = uq_system_find_kin (stocker->system, old->stats);
    }
  else
    faction.name = uq_stocker_cast (stocker, part);
  if (kin != NULL && (wanted != NULL ? kin == wanted : may_stay (stocker, kin, enemy)))
    return old->id;

  kin = wanted != NULL ? wanted : uq_stocker_choose_kin (stocker, enemy, enemy == NULL);
  faction.stats = kin != NULL ? kin->id : NULL;
  text = uq_content_is (&faction, UQ_CONTENT_WRITTEN) ? g_strdup (faction.text)
                                                      : uq_stocker_roll_faction (stocker, &faction);
  return uq_stocker_put (stocker, NULL, faction, text != NULL ? text : "");
}

static void
set_faction (UqStocker *stocker, const UqStockedRoom *room, UqId faction)
{
  UqLevel *level = uq_map_edit_level (stocker->map, room->level);
  UqArea area = *uq_level_area (level, room->id);

  area.faction = faction;
  uq_level_put_area (level, &area);
}

static gboolean
is_free_to_hold (const UqStocker *stocker, const UqStockedRoom *room)
{
  return room->is_chosen && room->is_open && uq_stocker_area (stocker, room)->faction == 0;
}

static int
measure_distance (const UqStockedRoom *a, const UqStockedRoom *b)
{
  return uq_point_distance (a->cell, b->cell) + (a->level != b->level ? UQ_MAX_LEVEL_SIDE : 0);
}

/* Returns the free room that is nearest to @to, or with @is_furthest the opposite. */
static UqStockedRoom *
find_by_distance (const UqStocker *stocker, const UqStockedRoom *to, gboolean is_furthest)
{
  UqStockedRoom *best = NULL;
  int best_score = G_MININT;

  UQ_FOR_EACH_IN (UqStockedRoom, room, stocker->rooms)
    {
      int score = is_furthest ? measure_distance (room, to) : -measure_distance (room, to);

      if (room->role == UQ_ROLE_ROOM && is_free_to_hold (stocker, room) && score > best_score)
        {
          best_score = score;
          best = room;
        }
    }
  return best;
}

static void
settle_rivals (UqStocker *stocker, const UqStockedRoom *lair, UqId rivals)
{
  int wanted =
      CLAMP ((int) stocker->rooms->len / ROOMS_PER_RIVAL_ROOM,
             stocker->rooms->len > ROOMS_PER_RIVAL_ROOM ? LEAST_RIVAL_ROOMS : 1, MOST_RIVAL_ROOMS);
  const UqStockedRoom *first = NULL;

  UQ_FOR_EACH_IN (UqStockedRoom, room, stocker->rooms)
    if (uq_stocker_area (stocker, room)->faction == rivals)
      {
        first = room;
        wanted--;
      }
  for (; wanted > 0; wanted--)
    {
      const UqStockedRoom *room =
          find_by_distance (stocker, first != NULL ? first : lair, first == NULL);

      if (room == NULL)
        return;
      set_faction (stocker, room, rivals);
      first = first != NULL ? first : room;
    }
}

static gboolean
is_boss_room (const UqStockedRoom *room, gconstpointer data)
{
  return room->role == UQ_ROLE_BOSS;
}

/* It should be far in, but not a closet. */
static int
rate_lair (const UqStockedRoom *room)
{
  enum
  {
    ROOMY_CELLS = 24,
    CELLS_PER_STEP = 4
  };

  return room->role == UQ_ROLE_ENTRANCE
             ? 0
             : CELLS_PER_STEP * room->depth + MIN ((int) uq_rect_area (room->extent), ROOMY_CELLS);
}

UqStockedRoom *
uq_stocker_find_lair (const UqStocker *stocker)
{
  guint level = 0;
  const UqContent *villain = uq_map_find_flagged (stocker->map, UQ_CONTENT_VILLAIN, &level);
  UqStockedRoom *lair;

  if (villain != NULL)
    return uq_stocker_find_room (stocker, level, villain->area);
  lair = uq_stocker_find_deepest (stocker, is_boss_room, NULL);
  if (lair != NULL)
    return lair;
  UQ_FOR_EACH_IN (UqStockedRoom, room, stocker->rooms)
    if (room->is_chosen && room->is_open && (lair == NULL || rate_lair (room) > rate_lair (lair)))
      lair = room;
  return lair;
}

/* A gang that the user chose may be unusual for the place, but is at home there all the same. */
static gboolean
is_at_home (const UqStocker *stocker, const UqKin *kin, guint level, guint lair_level)
{
  UqThemeId theme = uq_stocker_level_theme (stocker->map, level);

  return uq_themes_have (kin->themes, theme)
         || theme == uq_stocker_level_theme (stocker->map, lair_level);
}

void
uq_step_found_factions (UqStocker *stocker, gboolean is_recast)
{
  const UqStockedRoom *lair = uq_stocker_find_lair (stocker);
  const UqKin *kin;
  UqId gang;

  uq_stocker_enter (stocker, NULL);
  gang = ensure_faction (stocker, "gang", NULL, is_recast);
  kin = uq_stocker_find_kin (stocker, NULL);
  if (lair == NULL)
    return;
  if (lair->is_chosen)
    set_faction (stocker, lair, gang);
  settle_rivals (stocker, lair, ensure_faction (stocker, "faction", kin, is_recast));

  /* The outer rooms belong to nobody, and so does a level that the gang does not suit. */
  UQ_FOR_EACH_IN (UqStockedRoom, room, stocker->rooms)
    if (is_free_to_hold (stocker, room) && 3 * room->depth >= lair->depth && room->depth > 0
        && kin != NULL && is_at_home (stocker, kin, room->level, lair->level))
      set_faction (stocker, room, gang);
}
