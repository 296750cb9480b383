#pragma once

#include "model/uq-map.h"

/* Every state that a map has been in, as snapshots. */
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
UqRevision uq_history_birth (const UqHistory *self);

/* Names the current state, for a save that is starting. No later step merges into it. */
UqRevision uq_history_seal (UqHistory *self);
void uq_history_mark_saved (UqHistory *self, UqRevision revision);
gboolean uq_history_is_modified (const UqHistory *self);

/* The edited, unsaved map that generating has replaced, until the new one is edited in turn. Else
 * NULL. */
const UqMap *uq_history_replaced_work (const UqHistory *self);
void uq_history_let_replaced_work_go (UqHistory *self);
