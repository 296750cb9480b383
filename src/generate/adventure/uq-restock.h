#pragma once

#include "generate/adventure/uq-stock.h"

/* Stocks a map again as the user asks, in the window or on the command line. */

typedef enum
{
  UQ_RESTOCK_UNPINNED,
  UQ_RESTOCK_ALL,
  UQ_RESTOCK_LISTED
} UqRestockScope;

extern const UqOption uq_option_theme;
extern const UqOption uq_option_replace_mine;
extern const UqOption uq_option_clear;

typedef struct
{
  const char *seed;
  const UqValues *values; /* of the three options above and uq_party_options */
  UqRestockScope scope;
  guint level;
  /* The ids of rooms on that level: those to stock for UQ_RESTOCK_LISTED, and otherwise further
   * ones to keep. May be NULL. */
  const GArray *rooms;
} UqRestockRequest;

/* Returns a changed copy of @map, or NULL with @error set. Any thread may call it. */
UqMap *uq_restock (const UqMap *map, const UqRestockRequest *request, GCancellable *cancellable,
                   GError **error);
