#pragma once

#include "model/records/uq-symbol-kinds.h"

#include "generate/adventure/uq-sights.h"
#include "generate/rules/uq-party.h"
#include "generate/rules/uq-system.h"
#include "generate/stock/uq-table-roller.h"
#include "model/analysis/uq-graph.h"

/* The state that the steps of stocking share; uq-stock.c lists them.
 *
 * Each step adds what the map lacks, and only to the rooms that were chosen. So a new map, a new
 * level and one emptied room are all stocked alike, and what was lost with a room comes back in
 * another. */

/* A room or a spot. */
typedef struct
{
  guint level;
  UqId id;
  UqRole role;
  UqRect extent;
  UqPoint cell;         /* about its middle */
  int depth;            /* in rooms from the entrance, across all levels; -1 if there is no way */
  gboolean is_open;     /* it can be reached without a secret door */
  gboolean is_chosen;   /* it is being stocked */
  gboolean is_sketched; /* it was chosen, but is one of too many, and only gets a feature */
  gboolean is_dead_end;
  int n_contents;
  guint kinds;       /* of its contents: a bit for each UqContentKind */
  UqRoomFloor floor; /* these two are set by uq_stocker_enter() */
  UqSights sights;
} UqStockedRoom;

typedef struct
{
  UqMap *map;
  const UqSystem *system;
  const UqKin *foes; /* that the gang must be of, or NULL */
  UqTableRoller *roller;
  UqRandom random;
  GCancellable *cancellable;
  double feet_per_cell;
  GPtrArray *flats; /* of each level, as it was before stocking */
  GArray *rooms;    /* of UqStockedRoom, by level and then by id */
  UqThemeId theme;  /* these two are of the room that was last entered */
  UqNeeds met;
  gboolean has_sketches;
  gboolean adds_fights; /* FALSE if the user said how many enemies there are */
} UqStocker;

/* The map's adventure must have its rules and theme. The rooms are not listed yet. */
UqStocker uq_stocker_new (UqMap *map, const UqSystem *system, const char *seed);
void uq_stocker_clear (UqStocker *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqStocker, uq_stocker_clear)

/* Fills in the flats and the rooms. No room is chosen yet. */
void uq_stocker_list_rooms (UqStocker *self);

/* Returns NULL if the area is no room or spot. */
UqStockedRoom *uq_stocker_find_room (const UqStocker *self, guint level, UqId area);

/* Returns the room's area as it is now. It is borrowed until an area of that level is next put. */
static inline const UqArea *
uq_stocker_area (const UqStocker *self, const UqStockedRoom *room)
{
  return uq_level_area (uq_map_level (self->map, room->level), room->id);
}

static inline gboolean
uq_stocked_room_has (const UqStockedRoom *room, UqContentKind kind)
{
  return (room->kinds >> kind & 1) != 0;
}

/* Whether it has no creature, person or trap. */
static inline gboolean
uq_stocked_room_is_quiet (const UqStockedRoom *room)
{
  return !uq_stocked_room_has (room, UQ_CONTENT_CREATURE)
         && !uq_stocked_room_has (room, UQ_CONTENT_PERSON)
         && !uq_stocked_room_has (room, UQ_CONTENT_TRAP);
}

typedef gboolean (*UqRoomTest) (const UqStockedRoom *room, gconstpointer data);

/* Returns a chosen, open room that passes @test and has little in it yet, or NULL. @test may be
 * NULL. */
UqStockedRoom *uq_stocker_pick_room (UqStocker *self, UqRoomTest test, gconstpointer data);

/* Returns the deepest chosen, open room that passes @test, or NULL. */
UqStockedRoom *uq_stocker_find_deepest (const UqStocker *self, UqRoomTest test, gconstpointer data);

/* @kind is "relic", "villain", "person" or "thing". */
gboolean uq_stocker_goal_is (const UqStocker *self, const char *kind);

/* Makes the next lines suit @room, or the adventure as a whole if that is NULL. */
void uq_stocker_enter (UqStocker *self, UqStockedRoom *room);

/* A level has the adventure's theme, unless it was stocked with another. */
UqThemeId uq_stocker_level_theme (const UqMap *map, guint level);
void uq_stocker_set_level_theme (UqMap *map, guint level, UqThemeId theme);

/* Makes @line the content's text. If it starts with a "**Name.**", that becomes the content's name,
 * unless it has one. Returns that name, which may be NULL, for the caller to free. */
char *uq_content_take_line (UqContent *content, const char *line);

/* Stores @content with @line, in @room or else among the adventure's lines. Returns its id. */
UqId uq_stocker_put (UqStocker *self, UqStockedRoom *room, UqContent content, const char *line);

/* The same with a line of the table that is the content's topic. Returns 0 if no line suits. */
UqId uq_stocker_draw (UqStocker *self, UqStockedRoom *room, UqContent content);

/* Gives a content of @room its tokens or its mark, near what the last line spoke of. @content may
 * be 0. */
void uq_stocker_mark (UqStocker *self, UqStockedRoom *room, UqId content);

/* Returns a new array of the symbols of @role in @room that belong to no content. */
GPtrArray *uq_stocker_list_loose (const UqStocker *self, const UqStockedRoom *room,
                                  UqSymbolRole role);

/* Makes @symbol one of @content's own. It stays on the map when the room is cleared. */
void uq_stocker_adopt (UqStocker *self, const UqStockedRoom *room, const UqSymbol *symbol,
                       UqId content);

/* Returns a member of the cast, such as "villain", without a leading "the". It is drawn if the
 * adventure has none yet, and is borrowed from that. */
const char *uq_stocker_cast (UqStocker *self, const char *part);

/* Whether a content of any room has @topic. */
gboolean uq_stocker_has_topic (const UqStocker *self, const char *topic);
