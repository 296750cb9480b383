#pragma once

#include "base/uq-json-writer.h"
#include "model/records/uq-record-type.h"
#include "model/records/uq-store.h"

/* The kinds of record that stand at a position on a level. Undo, saving, copying, turning,
 * cropping, repainting and the views for players all go by this table, so a new kind is one file
 * with a UqRecordKind, and one row here.
 *
 * A row gives the name of the level's store and of the UqRecordKind, which is uq_NAME_kind. */
#define UQ_RECORD_KINDS(ROW)                                                                       \
  ROW (symbols, UQ_KIND_SYMBOL)                                                                    \
  ROW (labels, UQ_KIND_LABEL)                                                                      \
  ROW (figures, UQ_KIND_FIGURE)                                                                    \
  ROW (portals, UQ_KIND_PORTAL)                                                                    \
  ROW (pictures, UQ_KIND_PICTURE)                                                                  \
  ROW (door_notes, UQ_KIND_DOOR_NOTE)

#define UQ_KIND_ENUMERATOR(store, enumerator) enumerator,

typedef enum
{
  UQ_RECORD_KINDS (UQ_KIND_ENUMERATOR) UQ_N_KINDS
} UqKindId;

#define UQ_FOR_EACH_KIND(name) for (UqKindId name = 0; (name) < UQ_N_KINDS; (name)++)

/* What happens to a record besides the change of its position, in this order. */
typedef struct
{
  gboolean mirrored;   /* from west to east */
  int turns;           /* clockwise quarter turns */
  int degrees;         /* a further clockwise turn, from 0 to 359 */
  int scale;           /* 1, or 2 when squares are split */
  gboolean has_floor;  /* the floor under it changes in the same way */
  GStringChunk *texts; /* holds any new text of the record until that is put in a store */
} UqRecordChange;

/* The callers of these hooks handle the id and the position. The hooks handle the other members. */
typedef struct
{
  UqRecordType type;
  const char *key;         /* of its list in a saved level */
  int version;             /* the first format version that has it */
  gboolean shares_entries; /* records that differ only in position are saved as one entry */
  /* Reads into a record that is all zero. It borrows its strings from @entry. */
  void (*read) (const UqJson *entry, gpointer record);
  void (*write) (UqJsonWriter *writer, gconstpointer record);
  /* This is NULL if the record looks the same however it is turned or scaled. */
  void (*transform) (gpointer record, UqRecordChange change);
  /* Fills @copy, which is all zero, with what players may see of @record. Returns FALSE if they may
   * not see it at all. This is NULL if the whole kind is private. */
  gboolean (*copy_for_players) (gconstpointer record, gpointer copy);
} UqRecordKind;

#define UQ_KIND_DECLARATION(store, enumerator) extern const UqRecordKind uq_##store##_kind;
UQ_RECORD_KINDS (UQ_KIND_DECLARATION)

extern const UqRecordKind *const uq_record_kinds[UQ_N_KINDS];

/* Returns what a rotation of @degrees clockwise becomes after @change. */
int uq_record_change_rotation (UqRecordChange change, int degrees);

/* Returns what an @offset from a record's position becomes after @change. */
UqVector uq_record_change_offset (UqRecordChange change, UqVector offset);

/* Puts in @store a copy of @original that has undergone @change and is at @position. */
void uq_record_put_changed (UqKindId kind, gconstpointer original, UqRecordChange change,
                            UqPosition position, UqStore *store);
