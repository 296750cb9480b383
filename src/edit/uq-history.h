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
  UQ_STEP_EDIT,     /* an edit by hand, after which the map is no longer fresh */
  UQ_STEP_SETTING,  /* leaves the layout, and so the freshness, as it is */
  UQ_STEP_GENERATE, /* starts a new dungeon, which is fresh */
} UqStepKind;

typedef struct
{
  UqStepKind kind;
  const char *label; /* translated */
  const char *run;   /* consecutive steps with the same run merge into one; may be NULL */
} UqStep;

UqHistory *uq_history_new (const UqMap *map, gboolean is_fresh);
void uq_history_free (UqHistory *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqHistory, uq_history_free)

const UqMap *uq_history_map (const UqHistory *self);

/* Whether the map is as a generator left it, so that nothing is lost by generating again. */
gboolean uq_history_is_fresh (const UqHistory *self);

/* Takes a reference to @map and makes it the current state. If @map equals the current map, it does
 * nothing and returns FALSE, unless the step generates and the current map is not fresh. */
gboolean uq_history_push (UqHistory *self, const UqMap *map, UqStep step);

/* Gives the current state the marks of @play, without making a step. Undo and redo leave them as
 * they are, because play has an undo of its own. */
void uq_history_set_play (UqHistory *self, const UqStore *play);

/* The next step will not merge with the last. */
void uq_history_end_run (UqHistory *self);

/* These return NULL or FALSE when there is no such step. */
const char *uq_history_undo_label (const UqHistory *self);
const char *uq_history_redo_label (const UqHistory *self);
gboolean uq_history_undo (UqHistory *self);
gboolean uq_history_redo (UqHistory *self);

typedef guint64 UqRevision;
#define UQ_NO_REVISION G_MAXUINT64

/* Identifies the current dungeon by the revision in which it was generated, or by 0 if the history
 * began with it. States that share this value are versions of one dungeon. */
UqRevision uq_history_dungeon (const UqHistory *self);

/* One state of one dungeon. The map is borrowed until the next step. */
typedef struct
{
  const UqMap *map;
  UqRevision dungeon;
  UqRevision revision;
} UqVersion;

/* Returns the last state of @dungeon, leaving out steps that were undone. If it has none, returns
 * the current state. */
UqVersion uq_history_find_latest (const UqHistory *self, UqRevision dungeon);

/* Records what a dungeon's file holds now. UQ_NO_REVISION says that it has no file any more. */
void uq_history_mark_saved (UqHistory *self, UqRevision dungeon, UqRevision revision);

/* Whether the current state differs from its file. */
gboolean uq_history_is_modified (const UqHistory *self);

/* Lists the dungeons that generating has replaced while they had unsaved edits, oldest first, as
 * an array of UqVersion. */
GArray *uq_history_list_replaced_work (const UqHistory *self);

/* Takes a dungeon off that list, because the user has agreed to lose it. */
void uq_history_discard_unsaved (UqHistory *self, UqRevision dungeon);

/* Sets the limit on memory. It takes effect at the next step. */
void uq_history_set_limit (UqHistory *self, gsize bytes);
