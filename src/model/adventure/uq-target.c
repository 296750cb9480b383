#include "model/adventure/uq-target.h"

#include "model/adventure/uq-door-notes.h"
#include "model/figures/uq-flat.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
locate_door (const UqLevel *level, UqId id, UqId *room, UqDoorPlace *place)
{
  const UqDoorNote *note = uq_store_get (&level->door_notes, id);
  g_autoptr (UqLevel) flat = note != NULL ? uq_flat_new (level) : NULL;

  if (note == NULL || !uq_door_notes_locate (flat, note, place))
    return FALSE;
  *room = place->room->id;
  /* The rooms belong to the flat level, which is about to be freed. */
  place->room = NULL;
  place->far_room = NULL;
  return TRUE;
}

static gboolean
locate (UqTarget target, const UqMap *map, const UqLevel *home, UqTargetPlace *place,
        UqDoorPlace *door)
{
  int index = uq_map_find_level (map, target.level == 0 && home != NULL ? home->id : target.level);
  const UqLevel *level;
  const UqContent *content;

  if (target.kind == UQ_TARGET_NONE || index < 0)
    return FALSE;
  level = uq_map_level (map, index);
  *place = (UqTargetPlace){ .level = index, .room = target.id };
  if (target.kind == UQ_TARGET_DOOR)
    return locate_door (level, target.id, &place->room, door);
  if (target.kind == UQ_TARGET_CONTENT)
    {
      content = uq_level_content (level, target.id);
      place->room = content != NULL ? content->area : 0;
    }
  return uq_level_area (level, place->room) != NULL;
}

gboolean
uq_target_locate (UqTarget target, const UqMap *map, const UqLevel *home, UqTargetPlace *place)
{
  UqTargetPlace unwanted;
  UqDoorPlace door;

  return locate (target, map, home, place != NULL ? place : &unwanted, &door);
}

/* Returns what goes in brackets after a name: the room's number, and its level if that is another.
 */
static char *
format_address (const UqMap *map, const UqLevel *home, UqTargetPlace place)
{
  const UqLevel *level = uq_map_level (map, place.level);
  const UqArea *room = uq_level_area (level, place.room);
  gboolean is_elsewhere = home != NULL ? home->id != level->id : map->levels->len > 1;
  g_autofree char *number =
      room->number != 0 ? g_strdup_printf ("%d", room->number) : uq_area_describe (room);

  return is_elsewhere ? g_strdup_printf (_ ("%s, %s"), level->name, number)
                      : g_steal_pointer (&number);
}

static char *
describe_door (const UqDoorPlace *door, const char *room)
{
  static const char *const walls[] = { N_ ("north wall"), N_ ("east wall"), N_ ("south wall"),
                                       N_ ("west wall") };
  static const char *const passages[] = { N_ ("north passage"), N_ ("east passage"),
                                          N_ ("south passage"), N_ ("west passage") };
  const char *part = door->is_in_passage ? passages[door->direction] : walls[door->direction];

  /* Translators: where a door is, such as "south wall of Ossuary (7)". */
  return g_strdup_printf (_ ("%s of %s"), _ (part), room);
}

char *
uq_target_describe (UqTarget target, const UqMap *map, const UqLevel *home)
{
  UqTargetPlace place;
  UqDoorPlace door = { 0 };
  const UqLevel *level;
  const char *name;
  g_autofree char *address = NULL;
  g_autofree char *named = NULL;

  if (!locate (target, map, home, &place, &door))
    return g_strdup (_ ("(no longer on the map)"));
  level = uq_map_level (map, place.level);
  name = uq_level_area (level, place.room)->name;
  if (target.kind == UQ_TARGET_CONTENT)
    name = uq_content_display_name (uq_level_content (level, target.id));
  address = format_address (map, home, place);
  named = g_strdup_printf ("%s (%s)", name != NULL ? name : _ ("Room"), address);
  return target.kind == UQ_TARGET_DOOR ? describe_door (&door, named) : g_steal_pointer (&named);
}

static UqTarget
find_room_of (UqTarget target, const UqMap *map, const UqLevel *home)
{
  UqTargetPlace place;

  if (!uq_target_locate (target, map, home, &place))
    return target;
  return (UqTarget){ UQ_TARGET_ROOM, target.level, place.room };
}

/* Returns whether @text had the mark. */
static gboolean
fill_mark (GString *text, const char *mark, UqTarget target, const UqMap *map, const UqLevel *home)
{
  g_autofree char *name = NULL;

  if (strstr (text->str, mark) == NULL)
    return FALSE;
  name = uq_target_describe (target, map, home);
  g_string_replace (text, mark, name, 0);
  return TRUE;
}

char *
uq_content_spell_text (const UqContent *content, const UqMap *map, const UqLevel *home)
{
  GString *text = g_string_new (content->text);
  UqTarget target = content->target;
  g_autofree char *name = NULL;
  gboolean names_room;

  if (target.kind == UQ_TARGET_NONE)
    return g_string_free (text, FALSE);
  names_room = fill_mark (text, UQ_TARGET_ROOM_MARK, find_room_of (target, map, home), map, home);
  if (fill_mark (text, UQ_TARGET_MARK, target, map, home) || names_room)
    return g_string_free (text, FALSE);
  name = uq_target_describe (target, map, home);
  if (text->len > 0)
    g_string_append_c (text, ' ');
  /* Translators: follows a clue, such as "See Ossuary (7).". */
  g_string_append_printf (text, _ ("See %s."), name);
  return g_string_free (text, FALSE);
}

const UqContent *
uq_map_find_flagged (const UqMap *map, UqContentFlags flags, guint *level)
{
  for (guint i = 0; i < map->levels->len; i++)
    UQ_FOR_EACH_CONTENT (content, &uq_map_level (map, i)->contents)
      if (uq_content_is (content, flags)
          && uq_level_area (uq_map_level (map, i), content->area) != NULL)
        {
          if (level != NULL)
            *level = i;
          return content;
        }
  return NULL;
}
