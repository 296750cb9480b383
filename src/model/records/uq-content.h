#pragma once

#include "base/uq-json-writer.h"
#include "model/records/uq-store.h"

/* A content is one thing in a room's key entry, such as a group of creatures or a trap. The lines
 * that belong to a whole adventure, such as its rumours, are records of the same type. */

typedef enum
{
  /* These are in rooms, and are listed in this order. */
  UQ_CONTENT_CREATURE,
  UQ_CONTENT_PERSON,
  UQ_CONTENT_TRAP,
  UQ_CONTENT_FEATURE,
  UQ_CONTENT_CLUE,
  UQ_CONTENT_TREASURE,

  /* These belong to the adventure. */
  UQ_CONTENT_PLOT,
  UQ_CONTENT_FACTION,
  UQ_CONTENT_RUMOR,
  UQ_CONTENT_WANDERING,
  UQ_CONTENT_STATISTICS,
  UQ_N_CONTENT_KINDS
} UqContentKind;

typedef enum
{
  UQ_CONTENT_SECRET = 1 << 0, /* the party must search for it */
  UQ_CONTENT_FALSE = 1 << 1,  /* of a rumour */
  UQ_CONTENT_VILLAIN = 1 << 2,
  UQ_CONTENT_GOAL = 1 << 3,
  UQ_CONTENT_WRITTEN = 1 << 4, /* by the user, so restocking keeps it */
  UQ_CONTENT_BOSS = 1 << 5,    /* it leads its room, and has a boss's token */
  UQ_CONTENT_NAMED = 1 << 6,   /* other texts speak of it by its name */
  UQ_CONTENT_ADOPTED = 1 << 7  /* its symbols were there before it, and outlast a restock */
} UqContentFlags;

/* What a copy of a content does not inherit. */
#define UQ_CONTENT_UNIQUE (UQ_CONTENT_VILLAIN | UQ_CONTENT_GOAL | UQ_CONTENT_NAMED)

typedef enum
{
  UQ_TARGET_NONE,
  UQ_TARGET_ROOM,
  UQ_TARGET_DOOR,
  UQ_TARGET_CONTENT
} UqTargetKind;

/* What a clue or a rumour points at. */
typedef struct
{
  UqTargetKind kind;
  UqId level; /* 0 for the level of the content that points */
  UqId id;    /* of an area, a door note or a content */
} UqTarget;

/* Where these stand in a content's text, the key names its target, or the room that that is in. */
#define UQ_TARGET_MARK "{target}"
#define UQ_TARGET_ROOM_MARK "{target-room}"

typedef struct
{
  UqId id;
  UqContentKind kind;
  UqId area;
  UqContentFlags flags;
  int count;  /* a creature or a person has this many tokens */
  int threat; /* of each creature, in the unit of the adventure's budgets; 0 if unknown */
  int space;  /* the side of a creature's space, in feet; 0 for the usual */
  UqTarget target;
  const char *name;
  const char *text;
  const char *stats; /* a creature's name in the rules, or a faction's kin */
  const char *topic; /* what the stocker wrote it for, such as "history-built"; may be NULL */
} UqContent;

extern const UqRecordType uq_content_type;

/* The spellings in files, and the untranslated labels. Each list ends with NULL. */
extern const char *const uq_content_kind_ids[UQ_N_CONTENT_KINDS + 1];
extern const char *const uq_content_kind_labels[UQ_N_CONTENT_KINDS + 1];

#define UQ_FOR_EACH_CONTENT(name, store) UQ_FOR_EACH_RECORD (UqContent, name, store)

static inline gboolean
uq_content_is (const UqContent *self, UqContentFlags flags)
{
  return (self->flags & flags) != 0;
}

static inline gboolean
uq_content_kind_is_in_room (UqContentKind kind)
{
  return kind < UQ_CONTENT_PLOT;
}

static inline gboolean
uq_content_has_tokens (const UqContent *self)
{
  return self->kind == UQ_CONTENT_CREATURE || self->kind == UQ_CONTENT_PERSON;
}

/* Returns its name, or else the translated label of its kind. */
const char *uq_content_display_name (const UqContent *self);

/* The result borrows its strings from @entry. */
UqContent uq_content_read (const UqJson *entry);

/* Writes @contents as the list @key, unless there are none. */
void uq_contents_write (UqJsonWriter *writer, const char *key, const UqStore *contents);

void uq_contents_drop_flags (UqStore *contents, UqContentFlags flags);

/* Returns a table from the id of each area to a GPtrArray of its contents, in the key's order. They
 * are borrowed until the store is next written to. */
GHashTable *uq_contents_group_by_area (const UqStore *contents);
