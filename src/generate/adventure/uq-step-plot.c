/* A hook comes with its goal, its stakes and its villain's aim, so that they agree. What is to go
 * into a room is kept in the cast with its references unfilled, and can be placed again. */

#include "generate/adventure/uq-steps.h"

#include "model/adventure/uq-target.h"

enum
{
  GOAL_WITH_VILLAIN_PERCENT = 25
};

static const char *const history_tables[] = { "built", "fell", "now" };

static UqValues *
cast_of (const UqStocker *stocker)
{
  return stocker->map->adventure.cast;
}

/* Returns the table for the map's variety, such as "hook-inn", or else the plain one. */
static const GArray *
find_for_variety (const UqStocker *stocker, const char *table)
{
  const char *variety = uq_values_get (cast_of (stocker), "variety");
  g_autofree char *own_name = g_strjoin ("-", table, variety, NULL);
  const GArray *own = uq_table_roller_find (stocker->roller, own_name);

  return own != NULL ? own : uq_table_roller_find (stocker->roller, table);
}

/* Sets @field unless the user wrote it, and keeps a copy by which to tell that later. */
static gboolean
set_unless_written (const UqStocker *stocker, char **field, const char *key, const char *text)
{
  if (*field != NULL && **field != '\0')
    return FALSE;
  uq_set_text (field, text);
  uq_values_set (cast_of (stocker), key, text);
  return TRUE;
}

/* A user's hook may come without a plot, and then gets the plain one. */
static void
keep_plot (UqStocker *stocker, const UqEntry *hook)
{
  static const char *const parts[] = { "goal", "task", "prize", "stakes", "want" };
  const UqEntry *plain = uq_table_roller_choose (
      stocker->roller, uq_table_roller_find (stocker->roller, "plain-plot"));
  const UqValues *plain_plot = plain != NULL ? plain->with : NULL;
  const UqValues *plot = hook != NULL && hook->with != NULL ? hook->with : plain_plot;

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      g_autofree char *key = g_strconcat ("plot-", parts[i], NULL);
      const char *part = plot != NULL ? uq_values_get (plot, parts[i]) : NULL;

      if (part == NULL && plain_plot != NULL)
        part = uq_values_get (plain_plot, parts[i]);
      uq_values_set (cast_of (stocker), key, part);
    }
}

static char *
fill_from_cast (UqStocker *stocker, const char *key)
{
  g_autofree char *template = g_strdup (uq_values_get (cast_of (stocker), key));

  return uq_table_roller_fill (stocker->roller, template != NULL ? template : "");
}

/* Adds the line @topic of the plot, with @text for its {it}, unless the user wrote one. */
static void
add_line (UqStocker *stocker, const char *topic, const char *text)
{
  if (uq_adventure_find_topic (&stocker->map->adventure, topic) != NULL)
    return;
  uq_table_roller_bind (stocker->roller, "it", text);
  uq_stocker_draw (stocker, NULL, (UqContent){ .kind = UQ_CONTENT_PLOT, .topic = topic });
}

static void
add_history (UqStocker *stocker)
{
  g_autoptr (GString) history = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (history_tables); i++)
    {
      const UqEntry *entry = uq_table_roller_choose (
          stocker->roller, uq_table_roller_find (stocker->roller, history_tables[i]));
      g_autofree char *key = g_strconcat ("shown-", history_tables[i], NULL);
      g_autofree char *text = NULL;

      if (entry == NULL)
        continue;
      text = uq_table_roller_fill (stocker->roller, entry->text);
      g_string_append_printf (history, "%s%s", history->len > 0 ? " " : "", text);
      if (entry->with != NULL)
        uq_values_set (cast_of (stocker), key, uq_values_get (entry->with, "shown"));
    }
  add_line (stocker, "line-history", history->str);
}

void
uq_step_plan (UqStocker *stocker, gboolean has_rooms)
{
  UqMap *map = stocker->map;
  const UqEntry *hook;
  g_autofree char *title = NULL;
  g_autofree char *story = NULL;
  g_autofree char *task = NULL;
  g_autofree char *stakes = NULL;
  gboolean has_hook;

  uq_stocker_enter (stocker, NULL);
  title = uq_table_roller_draw_from (stocker->roller, find_for_variety (stocker, "title"));
  hook = uq_table_roller_choose (stocker->roller, find_for_variety (stocker, "hook"));
  story = uq_table_roller_fill (stocker->roller, hook != NULL ? hook->text : "");
  set_unless_written (stocker, &map->title, "plot-title", title);
  has_hook = set_unless_written (stocker, &map->story, "plot-hook", story);
  if (!has_rooms)
    return;

  keep_plot (stocker, hook);
  task = fill_from_cast (stocker, "plot-task");
  stakes = fill_from_cast (stocker, "plot-stakes");
  if (!has_hook)
    add_line (stocker, "line-hook", story);
  add_line (stocker, "line-goal", task);
  add_line (stocker, "line-stakes", stakes);
  add_history (stocker);
  add_line (stocker, "line-setting", "");
}

typedef struct
{
  const UqMap *map;
  const UqStockedRoom *villains;
} Lair;

/* The rivals would have made off with it. */
static gboolean
is_other_room (const UqStockedRoom *room, gconstpointer data)
{
  const Lair *lair = data;
  const UqContent *rivals = uq_adventure_find_topic (&lair->map->adventure, "line-faction");
  UqId holder = uq_level_area (uq_map_level (lair->map, room->level), room->id)->faction;

  return room != lair->villains && room->role != UQ_ROLE_ENTRANCE
         && (rivals == NULL || holder != rivals->id);
}

/* What matters lies with the villain, or else as far in as it can. */
static UqStockedRoom *
choose_prize_room (UqStocker *stocker, UqStockedRoom *villains, int percent_with_villain)
{
  UqStockedRoom *other =
      uq_stocker_find_deepest (stocker, is_other_room, &(Lair){ stocker->map, villains });
  gboolean is_with_villain = uq_random_chance (&stocker->random, percent_with_villain);

  if (villains != NULL && villains->is_chosen && (is_with_villain || other == NULL))
    return villains;
  return other != NULL ? other : uq_stocker_find_deepest (stocker, NULL, NULL);
}

static UqId
put_from_cast (UqStocker *stocker, UqStockedRoom *room, UqContent content)
{
  g_autofree char *line = NULL;

  uq_stocker_enter (stocker, room);
  line = fill_from_cast (stocker, content.topic);
  uq_table_roller_claim (stocker->roller, line);
  return uq_stocker_put (stocker, room, content, line);
}

static void
place_goal (UqStocker *stocker, UqStockedRoom *room)
{
  UqContent goal = { .kind = UQ_CONTENT_TREASURE, .flags = UQ_CONTENT_GOAL, .topic = "plot-prize" };

  if (uq_stocker_goal_is (stocker, "relic"))
    {
      goal.name = uq_stocker_cast (stocker, "relic");
      goal.flags |= UQ_CONTENT_NAMED;
    }
  else if (uq_stocker_goal_is (stocker, "person"))
    {
      const UqKin *people = uq_system_find_kin (stocker->system, UQ_KIN_PEOPLE);

      goal.kind = UQ_CONTENT_PERSON;
      if (people != NULL && people->members->len > 0)
        uq_content_set_creature (&goal, people->members->pdata[0]);
      goal.name = uq_stocker_cast (stocker, "captive");
    }
  uq_stocker_mark (stocker, room, put_from_cast (stocker, room, goal));
}

static void
make_villain_the_goal (UqStocker *stocker, UqStockedRoom *room, UqContent villain)
{
  villain.flags |= UQ_CONTENT_GOAL;
  uq_store_put (&uq_map_edit_level (stocker->map, room->level)->contents, &villain);
  if (room->is_chosen)
    put_from_cast (stocker, room,
                   (UqContent){ .kind = UQ_CONTENT_FEATURE,
                                .name = uq_stocker_cast (stocker, "afterwards"),
                                .topic = "plot-prize" });
}

static void
aim_at_goal (UqStocker *stocker)
{
  UqMap *map = stocker->map;
  const UqContent *found = uq_adventure_find_topic (&map->adventure, "line-goal");
  guint level = 0;
  const UqContent *goal = uq_map_find_flagged (map, UQ_CONTENT_GOAL, &level);
  UqContent line;

  if (found == NULL || goal == NULL)
    return;
  line = *found;
  line.target = (UqTarget){ UQ_TARGET_CONTENT, uq_map_level (map, level)->id, goal->id };
  uq_store_put (&map->adventure.lines, &line);
}

/* Many lines speak of the relic, so it is on the map even if it is not the goal. */
static void
place_relic (UqStocker *stocker, UqStockedRoom *villains)
{
  UqContent relic = { .kind = UQ_CONTENT_TREASURE,
                      .flags = UQ_CONTENT_NAMED,
                      .topic = "relic-power" };
  UqStockedRoom *room = choose_prize_room (stocker, villains, 100);

  if (room == NULL || uq_stocker_goal_is (stocker, "relic")
      || uq_stocker_has_topic (stocker, relic.topic))
    return;
  uq_stocker_enter (stocker, room);
  relic.name = uq_stocker_cast (stocker, "relic");
  uq_stocker_mark (stocker, room, uq_stocker_draw (stocker, room, relic));
}

static gboolean
has_first_theme (const UqStockedRoom *room, gconstpointer data)
{
  const UqMap *map = data;

  return uq_stocker_level_theme (map, room->level) == uq_theme_find (map->adventure.theme);
}

static void
show_history (UqStocker *stocker)
{
  for (guint i = 0; i < G_N_ELEMENTS (history_tables); i++)
    {
      g_autofree char *topic = g_strconcat ("shown-", history_tables[i], NULL);
      UqStockedRoom *room = uq_stocker_pick_room (stocker, has_first_theme, stocker->map);

      if (room != NULL && uq_values_get (cast_of (stocker), topic) != NULL
          && !uq_stocker_has_topic (stocker, topic))
        put_from_cast (stocker, room, (UqContent){ .kind = UQ_CONTENT_FEATURE, .topic = topic });
    }
}

void
uq_step_place_plot (UqStocker *stocker)
{
  guint level = 0;
  const UqContent *villain = uq_map_find_flagged (stocker->map, UQ_CONTENT_VILLAIN, &level);
  UqStockedRoom *villains =
      villain != NULL ? uq_stocker_find_room (stocker, level, villain->area) : NULL;
  UqStockedRoom *room = choose_prize_room (stocker, villains, GOAL_WITH_VILLAIN_PERCENT);
  gboolean lacks_goal = uq_map_find_flagged (stocker->map, UQ_CONTENT_GOAL, NULL) == NULL;

  if (lacks_goal && uq_stocker_goal_is (stocker, "villain") && villains != NULL)
    make_villain_the_goal (stocker, villains, *villain);
  else if (lacks_goal && !uq_stocker_goal_is (stocker, "villain") && room != NULL)
    place_goal (stocker, room);
  aim_at_goal (stocker);
  place_relic (stocker, villains);
  show_history (stocker);
}
