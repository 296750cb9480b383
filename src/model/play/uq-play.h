#pragma once

#include "base/uq-json-writer.h"
#include "model/records/uq-store.h"

/* What has happened at the table, as a store of marks. They lie beside the levels and change
 * nothing on them, so play never edits the map. A map that has not been played has none. */

typedef enum
{
  UQ_MARK_PARTY, /* the level that the players' screen shows, and where the party stands */
  UQ_MARK_ROOM,  /* all of an area is revealed */
  UQ_MARK_CELLS, /* some cells of an area are revealed, within one block */
  UQ_MARK_DOOR,
  UQ_MARK_TOKEN
} UqMarkKind;

typedef enum
{
  UQ_MARK_SEES = 1 << 0,  /* the party reveals what is in its view */
  UQ_MARK_FOUND = 1 << 1, /* a secret door */
  UQ_MARK_OPEN = 1 << 2,
  UQ_MARK_SHOWED_NEAR = 1 << 3, /* opening the door revealed the cell of its side */
  UQ_MARK_SHOWED_FAR = 1 << 4,  /* or the one beyond */
  UQ_MARK_SHOWN = 1 << 5,       /* a token; with neither flag it keeps its own audience */
  UQ_MARK_HIDDEN = 1 << 6,
  UQ_MARK_MOVED = 1 << 7
} UqMarkFlags;

enum
{
  UQ_MARK_BLOCK_SIDE = 8
};

typedef struct
{
  UqId id;
  UqMarkKind kind;
  UqId level;
  UqId subject;        /* an area or a token; 0 for floor that is in no area */
  UqPosition position; /* of a block's top left corner, of a token, or just beside a door */
  UqMarkFlags flags;
  int wounds;
  guint8 rows[UQ_MARK_BLOCK_SIDE]; /* of a block; the lowest bit is the westmost cell */
} UqMark;

extern const UqRecordType uq_mark_type;

#define UQ_FOR_EACH_MARK(name, play) UQ_FOR_EACH_RECORD (UqMark, name, play)

static inline gboolean
uq_mark_is (const UqMark *self, UqMarkFlags flags)
{
  return (self->flags & flags) != 0;
}

/* Returns NULL until play has begun. */
const UqMark *uq_play_find_party (const UqStore *play);

/* Returns the token's mark, or else a new one without an id. */
UqMark uq_play_get_token (const UqStore *play, UqId level, UqId token);

gboolean uq_play_has_level (const UqStore *play, UqId level);
gboolean uq_play_reveals_floor (const UqStore *play, UqId level);

/* The marks' ids mean nothing, and are not compared. */
gboolean uq_play_equal (const UqStore *a, const UqStore *b);

/* Makes the marks fit a map whose squares have each been split into four. */
void uq_play_split_squares (UqStore *play);

/* These read and write the member "play" of a saved map. */
void uq_play_read (UqStore *play, const UqJson *map);
void uq_play_write (const UqStore *play, UqJsonWriter *writer);
