#pragma once

#include "model/uq-map.h"

/* The states that a window's map has been in, as snapshots.
 *
 * Generating is a step like any other, so one history can hold several dungeons, one after the
 * other. Each of them is saved, or not, by itself.
 *
 * Past UQ_MAX_HISTORY_BYTES the oldest states are dropped. The last state of a dungeon with
 * unsaved work is never dropped, and one step can always be undone. */
typedef struct UqHistory UqHistory;

/* What a step does to a map that came straight from a generator. */
typedef enum
{
  UQ_STEP_EDIT,     /* by hand: it is no longer fresh */
  UQ_STEP_SETTING,  /* leaves the layout, and so the freshness, as it is */
  UQ_STEP_GENERATE, /* makes it fresh */
} UqStepKind;

typedef struct
{
  UqStepKind kind;
  const char *label; /* translated */
  const char *run;   /* steps in a row with the same one merge, as typing does; may be NULL */
} UqStep;

UqHistory *uq_history_new (const UqMap *map, gboolean is_fresh);
void uq_history_free (UqHistory *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqHistory, uq_history_free)

const UqMap *uq_history_map (const UqHistory *self);

/* Whether the map is as a generator left it, so that nothing is lost by generating again. */
gboolean uq_history_is_fresh (const UqHistory *self);

/* Does nothing, and returns FALSE, when @map equals the current one. */
gboolean uq_history_push (UqHistory *self, const UqMap *map, UqStep step);

/* The next step will not merge with the last. */
void uq_history_end_run (UqHistory *self);

/* NULL when there is no such step. */
const char *uq_history_undo_label (const UqHistory *self);
const char *uq_history_redo_label (const UqHistory *self);
gboolean uq_history_undo (UqHistory *self);
gboolean uq_history_redo (UqHistory *self);

typedef guint64 UqRevision;
#define UQ_NO_REVISION G_MAXUINT64

/* The revision in which the current map was generated, or 0 for the one that the history began
 * with. States with the same birth are versions of one dungeon. */
UqRevision uq_history_dungeon (const UqHistory *self);

/* One state of one dungeon. The map is borrowed until the next step. */
typedef struct
{
  const UqMap *map;
  UqRevision dungeon;
  UqRevision revision;
} UqVersion;

/* The last state of the dungeon with @dungeon, leaving out steps that were undone. If there is
 * none, it is the current state. */
UqVersion uq_history_find_latest (const UqHistory *self, UqRevision dungeon);

/* Records what a dungeon's file holds now. UQ_NO_REVISION says that it has no file any more. */
void uq_history_mark_saved (UqHistory *self, UqRevision dungeon, UqRevision revision);

/* Whether the current state differs from its file. */
gboolean uq_history_is_modified (const UqHistory *self);

/* Lists the dungeons that generating has replaced while they had unsaved edits, oldest first, as
 * an array of UqVersion. */
GArray *uq_history_list_replaced_work (const UqHistory *self);

/* Takes a dungeon off that list, because the user has agreed to lose it. */
void uq_history_let_go (UqHistory *self, UqRevision dungeon);

/* Lowers the limit on memory, which takes effect at the next step. */
void uq_history_set_limit (UqHistory *self, gsize bytes);
