#include "generate/adventure/uq-stocker.h"

#include "model/adventure/uq-tokens.h"

#include <string.h>

enum
{
  ROOMS_COMPARED = 24 /* in search of an empty one, so that a large map takes no longer */
};

UqStocker
uq_stocker_new (UqMap *map, const UqSystem *system, const char *seed)
{
  UqStocker self = {
    .map = map,
    .system = system,
    .random = uq_random_new (seed, "adventure"),
    .feet_per_cell = uq_map_feet_per_cell (map),
    .flats = g_ptr_array_new_with_free_func ((GDestroyNotify) uq_level_free),
    .rooms = g_array_new (FALSE, FALSE, sizeof (UqStockedRoom)),
    .theme = uq_theme_find (map->adventure.theme),
    .adds_fights = TRUE,
  };

  self.roller = uq_table_roller_new (system->tables, self.theme, seed);
  uq_table_roller_avoid (self.roller, map);
  uq_table_roller_use_cast (self.roller, map->adventure.cast);
  uq_table_roller_set_party_level (self.roller, map->adventure.party_level);
  /* These are filled in when the key is shown. */
  uq_table_roller_bind (self.roller, "target", UQ_TARGET_MARK);
  uq_table_roller_bind (self.roller, "target-room", UQ_TARGET_ROOM_MARK);
  return self;
}

void
uq_stocker_clear (UqStocker *self)
{
  if (self->rooms != NULL)
    UQ_FOR_EACH_IN (UqStockedRoom, room, self->rooms)
      uq_room_floor_clear (&room->floor);
  g_clear_pointer (&self->rooms, g_array_unref);
  g_clear_pointer (&self->flats, g_ptr_array_unref);
  g_clear_pointer (&self->roller, uq_table_roller_free);
}

static int
compare_rooms (gconstpointer a, gconstpointer b)
{
  const UqStockedRoom *first = a;
  const UqStockedRoom *second = b;

  if (first->level != second->level)
    return (int) first->level - (int) second->level;
  return (int) first->id - (int) second->id;
}

UqStockedRoom *
uq_stocker_find_room (const UqStocker *self, guint level, UqId area)
{
  UqStockedRoom wanted = { .level = level, .id = area };
  guint index;

  if (!g_array_binary_search (self->rooms, &wanted, compare_rooms, &index))
    return NULL;
  return &g_array_index (self->rooms, UqStockedRoom, index);
}

static gboolean
is_candidate (const UqStockedRoom *room, UqRoomTest test, gconstpointer data)
{
  return room->is_chosen && room->is_open && (test == NULL || test (room, data));
}

UqStockedRoom *
uq_stocker_pick_room (UqStocker *self, UqRoomTest test, gconstpointer data)
{
  guint count = self->rooms->len;
  guint first = count > 0 ? uq_random_choice (&self->random, count) : 0;
  UqStockedRoom *emptiest = NULL;
  int compared = 0;

  for (guint i = 0; i < count && compared < ROOMS_COMPARED; i++)
    {
      UqStockedRoom *room = &g_array_index (self->rooms, UqStockedRoom, (first + i) % count);

      if (!is_candidate (room, test, data))
        continue;
      compared++;
      if (emptiest == NULL || room->n_contents < emptiest->n_contents)
        emptiest = room;
    }
  return emptiest;
}

UqStockedRoom *
uq_stocker_find_deepest (const UqStocker *self, UqRoomTest test, gconstpointer data)
{
  UqStockedRoom *deepest = NULL;

  UQ_FOR_EACH_IN (UqStockedRoom, room, self->rooms)
    if (is_candidate (room, test, data) && (deepest == NULL || room->depth > deepest->depth))
      deepest = room;
  return deepest;
}

static char *
name_level_theme (const UqMap *map, guint level)
{
  return g_strdup_printf ("theme-of-level-%u", uq_map_level (map, level)->id);
}

UqThemeId
uq_stocker_level_theme (const UqMap *map, guint level)
{
  g_autofree char *key = name_level_theme (map, level);
  const char *own = uq_values_get (map->adventure.cast, key);

  return uq_theme_find (own != NULL ? own : map->adventure.theme);
}

void
uq_stocker_set_level_theme (UqMap *map, guint level, UqThemeId theme)
{
  g_autofree char *key = name_level_theme (map, level);
  gboolean is_usual = theme == uq_theme_find (map->adventure.theme);

  uq_values_set (map->adventure.cast, key, is_usual ? NULL : uq_theme_ids[theme]);
}

gboolean
uq_stocker_goal_is (const UqStocker *self, const char *kind)
{
  return g_strcmp0 (uq_values_get (self->map->adventure.cast, "plot-goal"), kind) == 0;
}

void
uq_stocker_enter (UqStocker *self, UqStockedRoom *room)
{
  self->theme = room != NULL ? uq_stocker_level_theme (self->map, room->level)
                             : uq_theme_find (self->map->adventure.theme);
  if (room != NULL && room->floor.cells == NULL)
    {
      const UqLevel *flat = self->flats->pdata[room->level];

      room->floor = uq_room_floor_new (flat, room->id, room->extent);
      room->sights =
          uq_sights_observe (&room->floor, uq_level_area (flat, room->id), self->feet_per_cell);
    }
  self->met = room != NULL ? room->sights.meets : 0;
  if (room == NULL && self->theme == UQ_THEME_WILDS)
    self->met |= uq_need (UQ_NEED_OUTDOORS);
  if (room != NULL && uq_stocked_room_has (room, UQ_CONTENT_CREATURE))
    self->met |= uq_need (UQ_NEED_OCCUPIED);
  if (uq_stocker_goal_is (self, "person"))
    self->met |= uq_need (UQ_NEED_CAPTIVE);
  uq_table_roller_set_theme (self->roller, self->theme);
  uq_table_roller_set_needs (self->roller, self->met);
}

char *
uq_content_take_line (UqContent *content, const char *line)
{
  const char *name_end = g_str_has_prefix (line, "**") ? strstr (line, ".** ") : NULL;
  char *name;

  content->text = line;
  content->count = MAX (content->count, 1);
  if (name_end == NULL)
    return NULL;
  name = g_strndup (line + strlen ("**"), name_end - line - strlen ("**"));
  content->name = content->name != NULL ? content->name : name;
  content->text = name_end + strlen (".** ");
  return name;
}

UqId
uq_stocker_put (UqStocker *self, UqStockedRoom *room, UqContent content, const char *line)
{
  g_autofree char *name = uq_content_take_line (&content, line);

  if (room == NULL)
    return uq_store_put (&self->map->adventure.lines, &content);
  content.area = room->id;
  room->n_contents++;
  room->kinds |= 1U << content.kind;
  return uq_store_put (&uq_map_edit_level (self->map, room->level)->contents, &content);
}

UqId
uq_stocker_draw (UqStocker *self, UqStockedRoom *room, UqContent content)
{
  g_autofree char *line = uq_table_roller_draw (self->roller, content.topic);

  return *line != '\0' ? uq_stocker_put (self, room, content, line) : 0;
}

void
uq_stocker_mark (UqStocker *self, UqStockedRoom *room, UqId content)
{
  UqLevel *level = uq_map_edit_level (self->map, room->level);
  const UqContent *stored = uq_level_content (level, content);
  const GArray *cells = room->floor.cells->list;
  UqNeeds mentioned = uq_table_roller_get_mentioned (self->roller) & room->sights.meets;
  UqPoint near = room->floor.middle;

  if (stored == NULL)
    return;
  if (uq_content_is (stored, UQ_CONTENT_BOSS))
    mentioned = room->sights.meets & uq_need (UQ_NEED_DAIS);
  if (mentioned != 0)
    near = room->sights.places[g_bit_nth_lsf (mentioned, -1)];
  else if (stored->kind != UQ_CONTENT_CREATURE && cells->len > 0)
    near = g_array_index (cells, UqPoint, uq_random_choice (&self->random, cells->len));
  uq_tokens_add (level, stored, &room->floor, near, self->feet_per_cell);
}

GPtrArray *
uq_stocker_list_loose (const UqStocker *self, const UqStockedRoom *room, UqSymbolRole role)
{
  const UqLevel *flat = self->flats->pdata[room->level];
  const UqLevel *level = uq_map_level (self->map, room->level);
  UqRect box = uq_rect_union (room->extent, room->floor.cells->extent);
  g_autoptr (GPtrArray) near = uq_store_find_within (&flat->symbols, box);
  const char *name = uq_symbol_name_for (role);
  GPtrArray *loose = g_ptr_array_new ();

  UQ_FOR_EACH_FOUND (UqSymbol, symbol, near)
    if (g_str_equal (symbol->name, name) && uq_level_symbol (level, symbol->id)->content == 0
        && uq_area_find_home (flat, symbol->position) == room->id)
      g_ptr_array_add (loose, (gpointer) symbol);
  return loose;
}

void
uq_stocker_adopt (UqStocker *self, const UqStockedRoom *room, const UqSymbol *symbol, UqId content)
{
  UqLevel *level = uq_map_edit_level (self->map, room->level);
  UqSymbol linked = *symbol;
  UqContent owner;

  if (content == 0)
    return;
  linked.content = content;
  uq_level_put_symbol (level, &linked);
  owner = *uq_level_content (level, content);
  owner.flags |= UQ_CONTENT_ADOPTED;
  uq_store_put (&level->contents, &owner);
}

const char *
uq_stocker_cast (UqStocker *self, const char *part)
{
  g_autofree char *reference = g_strdup_printf ("{=%s}", part);
  const char *name;

  g_free (uq_table_roller_fill (self->roller, reference));
  name = uq_values_get (self->map->adventure.cast, part);
  return g_str_has_prefix (name, "the ") ? name + strlen ("the ") : name;
}

gboolean
uq_stocker_has_topic (const UqStocker *self, const char *topic)
{
  for (guint i = 0; i < self->map->levels->len; i++)
    UQ_FOR_EACH_CONTENT (content, &uq_map_level (self->map, i)->contents)
      if (g_strcmp0 (content->topic, topic) == 0)
        return TRUE;
  return FALSE;
}
