#include "edit/uq-history.h"

typedef struct
{
  UqMap *map;
  char *label; /* of the step that led here */
  UqRevision revision;
  UqRevision birth;
  gboolean is_fresh;
  gboolean is_spared; /* it was saved at some time, or the user has let it go */
} State;

struct UqHistory
{
  GArray *states;
  guint current;
  char *run;
  UqRevision last_revision; /* never reused, so a new edit is never taken for the saved one */
  UqRevision saved_revision;
};

static void
state_clear (gpointer data)
{
  State *state = data;

  uq_map_unref (state->map);
  g_free (state->label);
}

static const State *
state_at (const UqHistory *self, guint index)
{
  return &g_array_index (self->states, State, index);
}

UqHistory *
uq_history_new (const UqMap *map, gboolean is_fresh)
{
  UqHistory *self = g_new0 (UqHistory, 1);
  State first = { .map = uq_map_ref (map), .is_fresh = is_fresh, .is_spared = TRUE };

  self->states = g_array_new (FALSE, FALSE, sizeof (State));
  g_array_set_clear_func (self->states, state_clear);
  g_array_append_val (self->states, first);
  return self;
}

void
uq_history_free (UqHistory *self)
{
  g_array_unref (self->states);
  g_free (self->run);
  g_free (self);
}

const UqMap *
uq_history_map (const UqHistory *self)
{
  return state_at (self, self->current)->map;
}

gboolean
uq_history_is_fresh (const UqHistory *self)
{
  return state_at (self, self->current)->is_fresh;
}

UqRevision
uq_history_birth (const UqHistory *self)
{
  return state_at (self, self->current)->birth;
}

gboolean
uq_history_push (UqHistory *self, const UqMap *map, UqStep step)
{
  gboolean merges = step.run != NULL && g_strcmp0 (step.run, self->run) == 0;
  State state;

  if (uq_map_equal (map, uq_history_map (self))
      && (step.kind != UQ_STEP_GENERATE || uq_history_is_fresh (self)))
    return FALSE;
  self->last_revision++;
  state = (State){ uq_map_ref (map), g_strdup (step.label), self->last_revision,
                   step.kind == UQ_STEP_GENERATE ? self->last_revision : uq_history_birth (self),
                   step.kind == UQ_STEP_GENERATE
                       || (step.kind == UQ_STEP_SETTING && uq_history_is_fresh (self)) };
  self->current += !merges;
  g_array_set_size (self->states, self->current);
  g_array_append_val (self->states, state);
  uq_set_text (&self->run, step.run);
  return TRUE;
}

void
uq_history_end_run (UqHistory *self)
{
  g_clear_pointer (&self->run, g_free);
}

const char *
uq_history_undo_label (const UqHistory *self)
{
  return state_at (self, self->current)->label;
}

const char *
uq_history_redo_label (const UqHistory *self)
{
  return self->current + 1 < self->states->len ? state_at (self, self->current + 1)->label : NULL;
}

gboolean
uq_history_undo (UqHistory *self)
{
  if (self->current == 0)
    return FALSE;
  self->current--;
  uq_history_end_run (self);
  return TRUE;
}

gboolean
uq_history_redo (UqHistory *self)
{
  if (self->current + 1 == self->states->len)
    return FALSE;
  self->current++;
  return TRUE;
}

UqRevision
uq_history_seal (UqHistory *self)
{
  uq_history_end_run (self);
  return state_at (self, self->current)->revision;
}

void
uq_history_mark_saved (UqHistory *self, UqRevision revision)
{
  self->saved_revision = revision;
  UQ_FOR_EACH_IN (State, state, self->states)
    state->is_spared =
        revision != UQ_NO_REVISION && (state->is_spared || state->revision == revision);
}

static State *
find_replaced (const UqHistory *self)
{
  guint index = self->current;
  State *state;

  while (index > 0 && state_at (self, index)->is_fresh)
    index--;
  state = &g_array_index (self->states, State, index);
  return index < self->current && !state->is_fresh && !state->is_spared ? state : NULL;
}

const UqMap *
uq_history_replaced_work (const UqHistory *self)
{
  const State *state = find_replaced (self);

  return state != NULL ? state->map : NULL;
}

void
uq_history_let_replaced_work_go (UqHistory *self)
{
  State *state = find_replaced (self);

  if (state != NULL)
    state->is_spared = TRUE;
}

gboolean
uq_history_is_modified (const UqHistory *self)
{
  return state_at (self, self->current)->revision != self->saved_revision;
}
