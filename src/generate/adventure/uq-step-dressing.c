/* Gives each room what is drawn in it, and then a little more. */

#include "generate/adventure/uq-steps.h"

#include "generate/adventure/uq-read-aloud.h"
#include "model/adventure/uq-target.h"

enum
{
  ROOMS_PER_TRAP = 8,
  CACHE_PERCENT = 30, /* of the rooms with creatures */
  SIGN_PERCENT = 35,  /* of a territory's rooms without */
  WATER_PERCENT = 60,
  FULL_ROOM = 4 /* contents; such a room gets no further feature */
};

/* What becomes of a symbol that is in a room before it is stocked. */
typedef struct
{
  UqSymbolRole role;
  UqContentKind kind;
  const char *table;
  UqContentFlags flags;
} Adoption;

static const Adoption adoptions[] = {
  { UQ_SYMBOL_CHEST, UQ_CONTENT_TREASURE, "chest", 0 },
  { UQ_SYMBOL_TREASURE, UQ_CONTENT_TREASURE, "cache", UQ_CONTENT_SECRET },
  { UQ_SYMBOL_TRAP, UQ_CONTENT_TRAP, "trap", 0 },
  { UQ_SYMBOL_HOLE, UQ_CONTENT_FEATURE, "hole", 0 },
  { UQ_SYMBOL_KEY, UQ_CONTENT_FEATURE, "key", 0 },
};

static void
adopt_symbol (UqStocker *stocker, UqStockedRoom *room, const Adoption *adoption,
              const UqSymbol *symbol)
{
  const UqLevel *level = uq_map_level (stocker->map, room->level);
  UqContent content = { .kind = adoption->kind,
                        .flags = adoption->flags,
                        .topic = adoption->table };

  if (uq_level_area (level, symbol->opens) != NULL)
    {
      content.target = (UqTarget){ .kind = UQ_TARGET_ROOM, .id = symbol->opens };
      content.topic = "line-key";
    }
  uq_stocker_adopt (stocker, room, symbol, uq_stocker_draw (stocker, room, content));
}

static void
adopt_ghost (UqStocker *stocker, UqStockedRoom *room, const UqSymbol *symbol)
{
  const UqKin *ghosts = uq_system_find_kin (stocker->system, UQ_KIN_GHOSTS);
  g_autofree char *name = uq_table_roller_draw (stocker->roller, "ghost-name");
  UqContent ghost = { .kind = UQ_CONTENT_PERSON, .name = name, .topic = "ghost" };

  if (ghosts != NULL && ghosts->members->len > 0)
    uq_content_set_creature (&ghost, ghosts->members->pdata[0]);
  uq_stocker_adopt (stocker, room, symbol, uq_stocker_draw (stocker, room, ghost));
}

static void
adopt_symbols (UqStocker *stocker, UqStockedRoom *room)
{
  g_autoptr (GPtrArray) ghosts = uq_stocker_list_loose (stocker, room, UQ_SYMBOL_GHOST);

  UQ_FOR_EACH_FOUND (UqSymbol, symbol, ghosts)
    adopt_ghost (stocker, room, symbol);
  for (guint i = 0; i < G_N_ELEMENTS (adoptions); i++)
    {
      g_autoptr (GPtrArray) loose = uq_stocker_list_loose (stocker, room, adoptions[i].role);

      UQ_FOR_EACH_FOUND (UqSymbol, symbol, loose)
        adopt_symbol (stocker, room, &adoptions[i], symbol);
    }
}

static void
add_marked (UqStocker *stocker, UqStockedRoom *room, UqContent content)
{
  uq_stocker_mark (stocker, room, uq_stocker_draw (stocker, room, content));
}

/* A dead end should be worth the walk, and a secret door the search. */
static void
add_treasure (UqStocker *stocker, UqStockedRoom *room, gboolean is_lair)
{
  UqContent treasure = { .kind = UQ_CONTENT_TREASURE, .flags = UQ_CONTENT_SECRET };
  gboolean has_cache = uq_random_chance (&stocker->random, CACHE_PERCENT);

  if (is_lair)
    treasure.topic = "line-hoard";
  else if (uq_stocked_room_has (room, UQ_CONTENT_TREASURE))
    return;
  else if (!room->is_open && room->depth >= 0)
    treasure = (UqContent){ .kind = UQ_CONTENT_TREASURE, .topic = "secret" };
  else if (uq_stocked_room_has (room, UQ_CONTENT_CREATURE))
    treasure.topic = has_cache ? "cache" : NULL;
  else if (room->is_dead_end && room->role == UQ_ROLE_ROOM && stocker->theme != UQ_THEME_HOUSE)
    treasure.topic = "dead-end";
  if (treasure.topic != NULL)
    add_marked (stocker, room, treasure);
}

/* Returns the lines for a room that is called @name, or NULL. @name may be NULL. */
static const GArray *
find_notes (const UqStocker *stocker, const char *name)
{
  const UqEntry *kind =
      name != NULL ? uq_tables_find_room (stocker->system->tables, name, stocker->theme) : NULL;

  return kind != NULL ? kind->notes : NULL;
}

char *
uq_stocker_roll_feature (UqStocker *stocker, const UqStockedRoom *room)
{
  const char *name = uq_stocker_area (stocker, room)->name;
  const UqEntry *note = uq_table_roller_choose_new (stocker->roller, find_notes (stocker, name));
  g_autofree char *line = note != NULL ? uq_table_roller_fill (stocker->roller, note->text) : NULL;

  if (line != NULL && uq_table_roller_claim (stocker->roller, line))
    return g_steal_pointer (&line);
  return uq_table_roller_draw (stocker->roller, "note");
}

/* Returns the table of a second feature, or NULL. */
static const char *
choose_extra (UqStocker *stocker, const UqStockedRoom *room)
{
  const UqArea *area = uq_stocker_area (stocker, room);
  const UqContent *faction = uq_store_get (&stocker->map->adventure.lines, area->faction);
  gboolean is_wet = (room->sights.meets & uq_need (UQ_NEED_WATER)) != 0;

  if (is_wet && uq_random_chance (&stocker->random, WATER_PERCENT))
    return "flooded";
  if (faction == NULL || room->n_contents > 1 || uq_stocked_room_has (room, UQ_CONTENT_CREATURE)
      || !uq_random_chance (&stocker->random, SIGN_PERCENT))
    return NULL;
  return g_strcmp0 (faction->topic, "line-gang") == 0 ? "gang-sign" : "faction-sign";
}

static const char *
find_chief (const UqStocker *stocker, const UqStockedRoom *room)
{
  UQ_FOR_EACH_CONTENT (content, &uq_map_level (stocker->map, room->level)->contents)
    if (content->area == room->id && uq_content_is (content, UQ_CONTENT_BOSS))
      return content->name;
  return NULL;
}

/* The lines of a boss's room take it that the villain is there. On a further level, the chief who
 * holds that room stands in. */
static char *
roll_feature_for_holder (UqStocker *stocker, UqStockedRoom *room)
{
  UqValues *cast = stocker->map->adventure.cast;
  g_autofree char *villain = g_strdup (uq_values_get (cast, "villain"));
  const char *chief = room->role == UQ_ROLE_BOSS ? find_chief (stocker, room) : NULL;
  char *line;

  if (chief == NULL || villain == NULL || uq_stocker_find_lair (stocker) == room)
    return uq_stocker_roll_feature (stocker, room);
  uq_values_set (cast, "villain", chief);
  line = uq_stocker_roll_feature (stocker, room);
  uq_values_set (cast, "villain", villain);
  return line;
}

static void
add_features (UqStocker *stocker, UqStockedRoom *room)
{
  UqContent feature = { .kind = UQ_CONTENT_FEATURE };
  g_autofree char *line = NULL;

  if (room->n_contents >= FULL_ROOM)
    return;
  line = roll_feature_for_holder (stocker, room);
  if (*line != '\0')
    uq_stocker_put (stocker, room, feature, line);
  feature.topic = choose_extra (stocker, room);
  if (feature.topic != NULL && room->n_contents < FULL_ROOM)
    uq_stocker_draw (stocker, room, feature);
}

static void
name_room (UqStocker *stocker, const UqStockedRoom *room)
{
  UqLevel *level = uq_map_edit_level (stocker->map, room->level);
  UqArea area = *uq_level_area (level, room->id);
  g_autofree char *name = NULL;

  if (area.name != NULL)
    return;
  area.name = name = uq_table_roller_draw (stocker->roller, "room-name");
  uq_level_put_area (level, &area);
}

static gboolean
suits_trap (const UqStockedRoom *room, gconstpointer data)
{
  return room->role == UQ_ROLE_ROOM && uq_stocked_room_is_quiet (room);
}

static void
add_traps (UqStocker *stocker)
{
  int n_chosen = 0;
  int n_set = 0;
  int wanted;

  UQ_FOR_EACH_IN (UqStockedRoom, room, stocker->rooms)
    if (room->is_chosen)
      {
        n_chosen++;
        n_set += uq_stocked_room_has (room, UQ_CONTENT_TRAP) ? 1 : 0;
      }
  wanted = (n_chosen + uq_random_int (&stocker->random, 0, ROOMS_PER_TRAP - 1)) / ROOMS_PER_TRAP;
  for (; n_set < wanted; n_set++)
    {
      UqStockedRoom *room = uq_stocker_pick_room (stocker, suits_trap, NULL);

      if (room == NULL)
        return;
      uq_stocker_enter (stocker, room);
      add_marked (stocker, room, (UqContent){ .kind = UQ_CONTENT_TRAP, .topic = "trap" });
    }
}

void
uq_step_dress_rooms (UqStocker *stocker)
{
  gboolean has_villain = uq_map_find_flagged (stocker->map, UQ_CONTENT_VILLAIN, NULL) != NULL;
  const UqStockedRoom *lair = has_villain ? uq_stocker_find_lair (stocker) : NULL;

  UQ_FOR_EACH_IN (UqStockedRoom, room, stocker->rooms)
    if (room->is_chosen && !g_cancellable_is_cancelled (stocker->cancellable))
      {
        uq_stocker_enter (stocker, room);
        name_room (stocker, room);
        adopt_symbols (stocker, room);
        add_treasure (stocker, room, room == lair);
        add_features (stocker, room);
      }
  add_traps (stocker);
}

/* Looking a room over is what takes the time, so these get lines that need nothing in it. */
void
uq_step_sketch_rooms (UqStocker *stocker)
{
  g_autoptr (GHashTable) kinds = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  if (!stocker->has_sketches)
    return;
  uq_stocker_enter (stocker, NULL);
  UQ_FOR_EACH_IN (UqStockedRoom, room, stocker->rooms)
    {
      const char *name = uq_stocker_area (stocker, room)->name;
      const UqEntry *entry;
      g_autofree char *line = NULL;

      if (!room->is_sketched || g_cancellable_is_cancelled (stocker->cancellable))
        continue;
      if (name != NULL && !g_hash_table_contains (kinds, name))
        g_hash_table_insert (kinds, g_strdup (name), (gpointer) find_notes (stocker, name));
      entry = uq_table_roller_choose (stocker->roller,
                                      name != NULL ? g_hash_table_lookup (kinds, name) : NULL);
      line = entry != NULL ? uq_table_roller_fill (stocker->roller, entry->text)
                           : uq_table_roller_draw (stocker->roller, "note");
      uq_stocker_put (stocker, room, (UqContent){ .kind = UQ_CONTENT_FEATURE }, line);
    }
}

static void
describe_room (UqStocker *stocker, UqStockedRoom *room, const GPtrArray *contents)
{
  UqLevel *level = uq_map_edit_level (stocker->map, room->level);
  UqArea area = *uq_level_area (level, room->id);
  g_auto (UqGlance) glance = { 0 };
  g_autofree char *text = NULL;

  if (area.read_aloud != NULL)
    return;
  uq_stocker_enter (stocker, room);
  glance = uq_glance_new (room->sights, contents, stocker->system);
  area.read_aloud = text = uq_read_aloud_write (stocker->roller, &glance);
  area.is_described = TRUE;
  uq_level_put_area (level, &area);
}

void
uq_step_describe_rooms (UqStocker *stocker)
{
  g_autoptr (GHashTable) contents = NULL;
  guint level = G_MAXUINT;

  UQ_FOR_EACH_IN (UqStockedRoom, room, stocker->rooms)
    {
      if (!room->is_chosen || g_cancellable_is_cancelled (stocker->cancellable))
        continue;
      if (room->level != level)
        {
          level = room->level;
          g_clear_pointer (&contents, g_hash_table_unref);
          contents = uq_contents_group_by_area (&uq_map_edit_level (stocker->map, level)->contents);
        }
      describe_room (stocker, room, g_hash_table_lookup (contents, GUINT_TO_POINTER (room->id)));
    }
}
