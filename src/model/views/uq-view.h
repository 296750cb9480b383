#pragma once

#include "model/uq-map.h"
#include "model/views/uq-known-levels.h"

/* Makes a view: a copy of a level as one audience sees it. Every picture and export is made from
 * such a view. */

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
  /* If not NULL, only these areas (of UqId) and the corridors between them are shown. */
  const GArray *rooms;
  /* Shows only the explored areas and the corridors between them. Ignored if rooms are given. */
  gboolean explored_only;
  /* If not NULL, exactly these cells are shown, and the two members above are ignored. */
  const UqCells *cells;
  /* Keeps the ids of what is shown, so that two views differ only where their pictures do. Such a
   * view is for drawing alone, because gaps in the ids would tell of secrets in a file. */
  gboolean keeps_ids;
  /* Keeps the level's coordinates. Otherwise a handout is cropped to its floor and moved to 0, 0.
   */
  gboolean keeps_place;
  /* The map's known levels, to save finding them again for each level. May be NULL. */
  const UqKnownLevels *known;
} UqViewRequest;

typedef struct
{
  UqMap *map;
  guint level;   /* the index in this map, which may differ from that in the original */
  UqPoint shift; /* from the original's coordinates to the view's */
  char *notice;  /* what had to be guessed or left out, for the game master; may be NULL */
} UqViewResult;

/* Makes a view of level @index. Free it with uq_view_result_clear(). Safe in any thread. */
UqViewResult uq_view_level (const UqMap *map, guint index, UqViewRequest request);
void uq_view_result_clear (UqViewResult *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqViewResult, uq_view_result_clear)
