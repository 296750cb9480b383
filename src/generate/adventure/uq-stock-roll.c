/* Rolls one content at a time. */

#include "generate/adventure/uq-stock-edit.h"

#include "base/uq-error.h"
#include "generate/adventure/uq-steps.h"
#include "generate/adventure/uq-stock.h"
#include "generate/rules/uq-system-files.h"
#include "model/adventure/uq-tokens.h"

#include <glib/gi18n.h>

gboolean
uq_stock_can_roll (const UqContent *content)
{
  return content->kind != UQ_CONTENT_PLOT && content->kind != UQ_CONTENT_STATISTICS;
}

static char *
roll_from_topic (UqStocker *stocker, const UqStockedRoom *room, UqContent *content)
{
  const char *planned =
      content->topic != NULL ? uq_values_get (stocker->map->adventure.cast, content->topic) : NULL;
  g_autofree char *template = g_strdup (planned);

  /* The goal and the signs of the history can only be worded anew. */
  if (template != NULL)
    return uq_table_roller_fill (stocker->roller, template);
  if (content->topic != NULL && uq_table_roller_find (stocker->roller, content->topic) != NULL)
    return uq_table_roller_draw (stocker->roller, content->topic);
  if (content->kind == UQ_CONTENT_FEATURE)
    return uq_stocker_roll_feature (stocker, room);
  content->topic = content->kind == UQ_CONTENT_TRAP ? "trap" : "cache";
  content->flags |= content->kind == UQ_CONTENT_TREASURE ? UQ_CONTENT_SECRET : 0;
  return uq_table_roller_draw (stocker->roller, content->topic);
}

static char *
roll_line (UqStocker *stocker, UqStockedRoom *room, UqContent *content)
{
  gboolean has_own_table =
      uq_content_is (content, UQ_CONTENT_GOAL) || g_strcmp0 (content->topic, "ghost") == 0;

  switch (content->kind)
    {
    case UQ_CONTENT_CREATURE:
    case UQ_CONTENT_WANDERING:
      return uq_stocker_roll_creature (stocker, room, content);
    case UQ_CONTENT_FACTION:
      return uq_stocker_roll_faction (stocker, content);
    case UQ_CONTENT_PERSON:
    case UQ_CONTENT_CLUE:
    case UQ_CONTENT_RUMOR:
      if (!has_own_table)
        return uq_stocker_roll_pointer (stocker, room, content);
      return roll_from_topic (stocker, room, content);
    default:
      return roll_from_topic (stocker, room, content);
    }
}

/* Returns a new name for @content if it needs one that its line does not give. */
static char *
roll_name (UqStocker *stocker, const UqContent *content)
{
  if (content->name != NULL)
    return NULL;
  if (content->kind == UQ_CONTENT_PERSON)
    return uq_table_roller_draw (stocker->roller, "person");
  if (content->kind == UQ_CONTENT_FACTION)
    return uq_table_roller_draw (stocker->roller, "faction-name");
  return NULL;
}

/* The content is stored through the tokens, so that they follow its count and size. */
static UqId
store (UqStocker *stocker, UqStockedRoom *room, UqContent content, const char *line)
{
  g_autofree char *name = uq_content_take_line (&content, line);

  content.flags &= ~UQ_CONTENT_WRITTEN;
  if (room == NULL)
    return uq_store_put (&stocker->map->adventure.lines, &content);
  return uq_tokens_put_content (uq_map_edit_level (stocker->map, room->level), &content,
                                stocker->feet_per_cell);
}

UqId
uq_stock_roll (UqMap *map, guint level, UqContent content, UqParty party, const char *seed,
               GError **error)
{
  G_GNUC_UNUSED g_autoptr (UqMap) before = uq_map_copy (map); /* it owns the content's strings */
  UqParty own = uq_party_for (&map->adventure, party);
  const UqSystem *system = uq_system_get (own.system, error);
  g_auto (UqStocker) stocker = { 0 };
  g_autofree char *name = NULL;
  g_autofree char *line = NULL;
  UqStockedRoom *room = NULL;
  UqId id;

  if (system == NULL)
    return 0;
  uq_stock_set_rules (map, system, own);
  stocker = uq_stocker_new (map, system, seed);
  uq_stocker_list_rooms (&stocker);
  UQ_FOR_EACH_IN (UqStockedRoom, each, stocker.rooms)
    each->is_chosen = TRUE;
  if (uq_content_kind_is_in_room (content.kind))
    room = uq_stocker_find_room (&stocker, level, content.area);
  if (!uq_content_is (&content, UQ_CONTENT_NAMED) && content.kind != UQ_CONTENT_PERSON
      && content.kind != UQ_CONTENT_FACTION)
    content.name = NULL;
  if (room != NULL || !uq_content_kind_is_in_room (content.kind))
    {
      uq_stocker_enter (&stocker, room);
      name = roll_name (&stocker, &content);
      content.name = name != NULL ? name : content.name;
      line = roll_line (&stocker, room, &content);
    }
  if (line == NULL || *line == '\0')
    {
      g_set_error_literal (error, UQ_ERROR, UQ_ERROR_IMPOSSIBLE,
                           _ ("The tables have nothing that suits this place"));
      return 0;
    }
  id = store (&stocker, room, content, line);
  uq_stock_update_statistics (map, system);
  return id;
}
