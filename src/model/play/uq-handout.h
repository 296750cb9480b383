#pragma once

#include "base/uq-json-writer.h"
#include "model/records/uq-store.h"

/* A handout that a map keeps by name. It says what to show, and is drawn anew each time, so it
 * follows the map's edits. Labels and pen lines that carry its id are on it alone. */

typedef enum
{
  UQ_HANDOUT_LEVEL, /* all that is not secret */
  UQ_HANDOUT_ROOMS,
  UQ_HANDOUT_EXPLORED
} UqHandoutPart;

typedef struct
{
  UqId id;
  UqId level;
  UqHandoutPart part;
  int unused; /* in place of padding */
  const char *name;
  const char *caption; /* in place of the map's title; may be NULL */
  const char *style;   /* NULL for the map's own */
  const char *rooms;   /* the ids of its areas, parted by spaces */
} UqHandout;

extern const UqRecordType uq_handout_type;
extern const char *const uq_handout_part_ids[4];

#define UQ_FOR_EACH_HANDOUT(name, map) UQ_FOR_EACH_RECORD (UqHandout, name, &(map)->handouts)

/* Case is ignored. Returns NULL if there is none of that name. */
const UqHandout *uq_handouts_find (const UqStore *handouts, const char *name);

/* These turn a handout's rooms into a new array of UqId, and back into a new text. */
GArray *uq_handout_list_rooms (const UqHandout *self);
char *uq_handout_spell_rooms (const GArray *rooms);

/* These read and write the member "handouts" of a saved map. */
void uq_handouts_read (UqStore *handouts, const UqJson *map);
void uq_handouts_write (const UqStore *handouts, UqJsonWriter *writer);
