#pragma once

#include "generate/rules/uq-system.h"

#include "generate/rules/uq-party.h"
#include "generate/stock/uq-theme.h"
#include "model/adventure/uq-target.h"
#include <gio/gio.h>

/* Fills the rooms of a map with an adventure. It never changes a wall, a door or the furniture. */

/* Says whether a room is to be stocked. @level is an index. */
typedef gboolean (*UqRoomChoice) (guint level, const UqArea *room, gconstpointer data);

typedef struct
{
  const char *seed;
  UqParty party;
  const char *theme;    /* NULL for the map's own */
  const char *variety;  /* such as "inn": it picks the title and the hook; may be NULL */
  UqRoomChoice chooses; /* NULL for every room */
  gconstpointer data;
  gboolean replaces_written; /* what the user wrote goes too */
  gboolean keeps_plot;       /* no adventure is planned, even if the map has none */
  gboolean keeps_enemies;    /* it adds no enemies to the tokens that are there */
  const UqDice *hit_points;  /* of each new enemy; may be NULL */
} UqStockRequest;

static inline gboolean
uq_stock_request_chooses (const UqStockRequest *request, guint level, const UqArea *area)
{
  return area != NULL
         && (request->chooses == NULL || request->chooses (level, area, request->data));
}

/* Replaces the contents of the chosen rooms. If those are all of the map's rooms, or it has no
 * adventure yet, a new one is planned. On failure @map may be half stocked. Any thread may call it.
 */
gboolean uq_stock (UqMap *map, const UqStockRequest *request, GCancellable *cancellable,
                   GError **error);

/* The same under @system, whatever the request's party names. */
gboolean uq_stock_with (UqMap *map, const UqStockRequest *request, const UqSystem *system,
                        GCancellable *cancellable, GError **error);

/* Whether the request replaces the adventure, and not just some rooms of it. */
gboolean uq_stock_request_is_whole (const UqStockRequest *request, const UqMap *map);

/* Only takes out what uq_stock() would replace. */
void uq_stock_clear (UqMap *map, const UqStockRequest *request);

/* Makes @system and the complete @party those of the map's adventure. */
void uq_stock_set_rules (UqMap *map, const UqSystem *system, UqParty party);

/* Adds the statistics that the map's creatures lack, if @system has them, and drops those that none
 * uses. @system may be NULL. */
void uq_stock_update_statistics (UqMap *map, const UqSystem *system);
