#include "generate/adventure/uq-restock.h"

#include "base/uq-error.h"

#include <glib/gi18n.h>

const UqOption uq_option_theme = {
  .key = "theme",
  .label = N_ ("Theme"),
  .help = N_ ("What sort of place it is"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "same",
  .choices =
      (const char *const[]){ "same", "crypt", "temple", "fortress", "mine", "cave", "wilds",
                             "sewer", "hideout", "prison", "sanctum", "ruin", "house", NULL },
  .choice_labels =
      (const char *const[]){ N_ ("As it is"), N_ ("Crypt"), N_ ("Temple"), N_ ("Fortress"),
                             N_ ("Mine"), N_ ("Cave"), N_ ("Wilds"), N_ ("Sewer"), N_ ("Hideout"),
                             N_ ("Prison"), N_ ("Sanctum"), N_ ("Ruin"), N_ ("House"), NULL },
};

const UqOption uq_option_replace_mine = {
  .key = "replace-mine",
  .label = N_ ("Replace what I wrote"),
  .help = N_ ("Your own notes, read-aloud texts and contents go too"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
};

const UqOption uq_option_clear = {
  .key = "clear",
  .help = N_ ("Only empty the rooms"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
};

static gboolean
is_listed (const UqRestockRequest *request, guint level, UqId room)
{
  if (request->rooms != NULL && level == request->level)
    UQ_FOR_EACH_IN (UqId, id, request->rooms)
      if (*id == room)
        return TRUE;
  return FALSE;
}

static gboolean
is_in_scope (guint level, const UqArea *room, gconstpointer data)
{
  const UqRestockRequest *request = data;

  if (request->scope == UQ_RESTOCK_LISTED)
    return is_listed (request, level, room->id);
  return !is_listed (request, level, room->id)
         && (request->scope == UQ_RESTOCK_ALL || !room->pinned);
}

static gboolean
check_rooms (const UqMap *map, const UqRestockRequest *request, GError **error)
{
  gboolean has_rooms = FALSE;

  for (guint i = 0; i < map->levels->len; i++)
    UQ_FOR_EACH_AREA (area, uq_map_level (map, i))
      {
        if (area->kind == UQ_AREA_CORRIDOR)
          continue;
        if (is_in_scope (i, area, request))
          return TRUE;
        has_rooms = TRUE;
      }
  return uq_fail (error, UQ_ERROR_IMPOSSIBLE,
                  has_rooms ? _ ("There is nothing to restock: every room is kept")
                            : _ ("There is nothing to stock: the map has no rooms or spots"));
}

UqMap *
uq_restock (const UqMap *map, const UqRestockRequest *request, GCancellable *cancellable,
            GError **error)
{
  g_autoptr (UqMap) result = uq_map_copy (map);
  int theme = uq_option_choice (&uq_option_theme, request->values);
  UqStockRequest stocking = {
    .seed = request->seed,
    .party = uq_party_from_values (request->values),
    .theme = theme > 0 ? uq_option_theme.choices[theme] : NULL,
    .chooses = is_in_scope,
    .data = request,
    .replaces_written = uq_option_switch (&uq_option_replace_mine, request->values),
    .keeps_plot = request->scope == UQ_RESTOCK_LISTED,
  };

  if (!check_rooms (map, request, error))
    return NULL;
  if (uq_option_switch (&uq_option_clear, request->values))
    {
      uq_stock_clear (result, &stocking);
      /* The title is how the user knows the map, and nothing is coming to replace it. */
      uq_set_text (&result->title, map->title);
    }
  else if (!uq_stock (result, &stocking, cancellable, error))
    return NULL;
  return g_steal_pointer (&result);
}
