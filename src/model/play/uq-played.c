#include "model/play/uq-played.h"
#include "model/adventure/uq-door-notes.h"
#include "model/figures/uq-flat.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-door.h"

/* These are in UQ_UNITS. */
enum
{
  WOUNDS_SIZE = 42, /* of their font */
  WOUNDS_DROP = 40  /* below the token, clear of its rings */
};

static void
change_door (UqLevel *level, const UqDoorway *doorway, UqMarkFlags flags)
{
  gboolean is_found = (flags & UQ_MARK_FOUND) != 0;
  UqDoorFlags door_flags = doorway->door.flags | (is_found ? UQ_DOOR_FOUND : 0);
  gboolean is_known = is_found || !uq_edge_is_concealed (doorway->door);
  gboolean is_open = (flags & UQ_MARK_OPEN) != 0 && is_known && !uq_edge_is_window (doorway->door);
  UqDoorKind kind = is_open ? UQ_DOOR_ARCHWAY : doorway->door.kind;

  if (is_open)
    door_flags = 0;
  if (doorway->portal != 0)
    {
      UqPortal portal = *uq_level_portal (level, doorway->portal);

      portal.kind = kind;
      portal.flags = door_flags;
      uq_store_put (&level->portals, &portal);
    }
  else
    {
      UqDoor door = uq_door_at (level, doorway->side);

      door.edge.kind = kind;
      door.edge.flags = door_flags;
      uq_door_put (level, door);
    }
}

static void
change_doors (UqLevel *level, const UqStore *play, UqMarkFlags wanted)
{
  g_autoptr (UqLevel) flat = uq_flat_new (level);

  UQ_FOR_EACH_MARK (mark, play)
    {
      UqDoorway doorway;

      if (mark->kind == UQ_MARK_DOOR && mark->level == level->id && uq_mark_is (mark, wanted)
          && uq_doorway_find_at (flat, mark->position, &doorway))
        change_door (level, &doorway, mark->flags & wanted);
    }
}

void
uq_played_find_doors (UqLevel *level, const UqStore *play)
{
  change_doors (level, play, UQ_MARK_FOUND);
}

static const UqSymbol *
find_token (const UqLevel *level, const UqMark *mark, UqId level_id)
{
  const UqSymbol *symbol = uq_level_symbol (level, mark->subject);

  if (mark->kind != UQ_MARK_TOKEN || mark->level != level_id || symbol == NULL)
    return NULL;
  return symbol;
}

static void
change_token (UqLevel *level, UqSymbol token, const UqMark *mark)
{
  if (uq_mark_is (mark, UQ_MARK_MOVED))
    token.position = mark->position;
  if (uq_mark_is (mark, UQ_MARK_SHOWN))
    token.audience = UQ_AUDIENCE_EVERYONE;
  if (uq_mark_is (mark, UQ_MARK_HIDDEN))
    token.audience = UQ_AUDIENCE_GM;
  uq_level_put_symbol (level, &token);
}

static void
add_party (UqLevel *level, const UqMark *party)
{
  const char *name = uq_symbol_name_for (UQ_SYMBOL_HERO);
  UqSymbol token = uq_symbol_in_cell (name, uq_position_cell (party->position), UQ_NORTH);

  token.id = uq_played_party_token (level);
  token.audience = UQ_AUDIENCE_EVERYONE;
  uq_level_put_symbol (level, &token);
}

UqMap *
uq_played_new (const UqMap *map, guint index)
{
  const UqMark *party = uq_play_find_party (&map->play);
  UqMap *played = uq_map_copy (map);
  UqLevel *level = uq_map_edit_level (played, index);

  change_doors (level, &map->play, UQ_MARK_FOUND | UQ_MARK_OPEN);
  UQ_FOR_EACH_MARK (mark, &map->play)
    {
      const UqSymbol *token = find_token (level, mark, level->id);

      if (token != NULL)
        change_token (level, *token, mark);
    }
  if (party != NULL && party->level == level->id && uq_mark_is (party, UQ_MARK_SEES))
    add_party (level, party);
  return played;
}

void
uq_played_label_wounds (UqLevel *shown, const UqStore *play, UqId level)
{
  UQ_FOR_EACH_MARK (mark, play)
    {
      const UqSymbol *token = find_token (shown, mark, level);
      g_autofree char *text = NULL;
      UqLabel label = { .size = WOUNDS_SIZE, .ink = UQ_INK_RED, .is_bold = TRUE, .has_halo = TRUE };

      if (token == NULL || mark->wounds == 0)
        continue;
      text = g_strdup_printf ("−%d", mark->wounds);
      label.text = text;
      label.position =
          uq_position_add (token->position, (UqPosition){ 0, token->size / 2 + WOUNDS_DROP });
      uq_level_put_label (shown, &label);
    }
}

UqMark
uq_played_get_door (const UqStore *play, const UqLevel *flat, const UqDoorway *doorway)
{
  UQ_FOR_EACH_MARK (mark, play)
    {
      UqDoorway marked;

      if (mark->kind == UQ_MARK_DOOR && mark->level == flat->id
          && uq_doorway_find_at (flat, mark->position, &marked) && marked.portal == doorway->portal
          && uq_side_equal (marked.side, doorway->side))
        return *mark;
    }
  return (UqMark){ .kind = UQ_MARK_DOOR,
                   .level = flat->id,
                   .position = uq_door_notes_choose_position (flat, doorway) };
}
