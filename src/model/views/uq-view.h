#pragma once

#include "model/uq-map.h"
#include "model/views/uq-known-levels.h"

/* A level as one audience sees it. Every picture and export is made from such a view. */

typedef enum
{
  UQ_VIEW_GM,
  UQ_VIEW_PLAYER,   /* the handout */
  UQ_VIEW_TABLETOP, /* all floor, but no secret doors or marks */
} UqView;

extern const char *const uq_view_ids[4];

typedef struct
{
  UqView view;
  const GArray *rooms; /* of UqId: just these areas, and the corridors between them; NULL for all */
  gboolean explored_only;     /* the same with the explored ones */
  gboolean keeps_place;       /* else a handout's coordinates start at what it shows */
  const UqKnownLevels *known; /* the map's, to save finding them for each level; may be NULL */
} UqViewRequest;

typedef struct
{
  UqMap *map;
  guint level;
  UqPoint shift; /* from the original's coordinates to the view's */
  char *notice;  /* what had to be guessed or left out, for the game master; may be NULL */
} UqViewing;

/* Safe in any thread. */
UqViewing uq_view_level (const UqMap *map, guint index, UqViewRequest request);
void uq_viewing_clear (UqViewing *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqViewing, uq_viewing_clear)
