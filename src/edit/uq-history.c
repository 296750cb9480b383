#include "edit/uq-history.h"

#include "base/uq-limits.h"
#include "model/uq-map-limits.h"

/* What the states of one dungeon share. It is reference-counted. */
typedef struct
{
  UqRevision id;        /* the revision in which it was generated */
  UqRevision saved;     /* the revision that its file holds */
  UqRevision discarded; /* the revision that the user has agreed to lose */
} Dungeon;

typedef struct
{
  UqMap *map;
  char *label; /* of the step that led here */
  UqRevision revision;
  Dungeon *dungeon;
  gboolean is_fresh;
  gsize bytes; /* the memory that it does not share with the next state */
} State;

struct UqHistory
{
  GArray *states;
  guint current;
  char *run;                /* of the last step, while the next may still merge with it */
  UqRevision last_revision; /* never reused, so a new edit is never taken for the saved one */
  gsize limit;              /* in bytes */
};

static Dungeon *
dungeon_new (UqRevision id, UqRevision saved)
{
  Dungeon *dungeon = g_rc_box_new (Dungeon);

  *dungeon = (Dungeon){ .id = id, .saved = saved, .discarded = UQ_NO_REVISION };
  return dungeon;
}

static void
state_clear (gpointer data)
{
  State *state = data;

  uq_map_unref (state->map);
  g_rc_box_release (state->dungeon);
  g_free (state->label);
}

static State *
state_at (const UqHistory *self, guint index)
{
  return &g_array_index (self->states, State, index);
}

UqHistory *
uq_history_new (const UqMap *map, gboolean is_fresh)
{
  UqHistory *self = g_new0 (UqHistory, 1);
  State first = { .map = uq_map_ref (map), .dungeon = dungeon_new (0, 0), .is_fresh = is_fresh };

  self->states = g_array_new (FALSE, FALSE, sizeof (State));
  g_array_set_clear_func (self->states, state_clear);
  g_array_append_val (self->states, first);
  self->limit = UQ_MAX_HISTORY_BYTES;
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
uq_history_dungeon (const UqHistory *self)
{
  return state_at (self, self->current)->dungeon->id;
}

/* Whether the state at @index is the last of a dungeon that was replaced with unsaved edits. */
static gboolean
is_replaced_work (const UqHistory *self, guint index)
{
  const State *state = state_at (self, index);

  if (index >= self->current || state_at (self, index + 1)->dungeon == state->dungeon)
    return FALSE;
  return !state->is_fresh && state->revision != state->dungeon->saved
         && state->revision != state->dungeon->discarded;
}

static void
measure_state (UqHistory *self, guint index)
{
  State *state = state_at (self, index);

  state->bytes = uq_map_measure_unshared (state->map, state_at (self, index + 1)->map);
}

/* Drops states until the history is within its memory limit. Unsaved work is skipped, and so is the
 * state before the current one. */
static void
drop_oldest_states (UqHistory *self)
{
  gsize total = 0;
  guint index = 0;

  for (guint i = 0; i < self->current; i++)
    total += state_at (self, i)->bytes;
  while (total > self->limit && index + 1 < self->current)
    {
      if (is_replaced_work (self, index))
        {
          index++;
          continue;
        }
      total -= state_at (self, index)->bytes;
      g_array_remove_index (self->states, index);
      self->current--;
    }
  /* The last state that was skipped may now be followed by a different one. */
  if (index > 0)
    measure_state (self, index - 1);
}

gboolean
uq_history_push (UqHistory *self, const UqMap *map, UqStep step)
{
  const State *before = state_at (self, self->current);
  gboolean generates = step.kind == UQ_STEP_GENERATE;
  gboolean merges = step.run != NULL && g_strcmp0 (step.run, self->run) == 0;
  State state;

  if (uq_map_equal (map, before->map) && (!generates || before->is_fresh))
    return FALSE;
  self->last_revision++;
  state = (State){
    .map = uq_map_ref (map),
    .label = g_strdup (step.label),
    .revision = self->last_revision,
    .dungeon = generates ? dungeon_new (self->last_revision, UQ_NO_REVISION)
                         : g_rc_box_acquire (before->dungeon),
    .is_fresh = generates || (step.kind == UQ_STEP_SETTING && before->is_fresh),
  };
  if (!merges)
    self->current++;
  g_array_set_size (self->states, self->current);
  g_array_append_val (self->states, state);
  uq_set_text (&self->run, step.run);
  measure_state (self, self->current - 1);
  drop_oldest_states (self);
  return TRUE;
}

void
uq_history_set_play (UqHistory *self, const UqStore *play)
{
  State *state = state_at (self, self->current);
  g_autoptr (UqMap) before = NULL;

  if (uq_play_equal (&state->map->play, play))
    return;
  before = state->map;
  state->map = uq_map_copy (before);
  uq_map_set_play (state->map, play);
  state->revision = ++self->last_revision;
  state->is_fresh = FALSE;
}

/* Splitting squares moves the marks, so they do not fit a state with another scale. */
static void
go_to_state (UqHistory *self, guint index)
{
  const State *before = state_at (self, self->current);
  const State *after = state_at (self, index);

  self->current = index;
  if (before->dungeon == after->dungeon && before->map->scale == after->map->scale)
    uq_history_set_play (self, &before->map->play);
}

void
uq_history_set_limit (UqHistory *self, gsize bytes)
{
  self->limit = bytes;
}

void
uq_history_end_run (UqHistory *self)
{
  g_clear_pointer (&self->run, g_free);
}

const char *
uq_history_undo_label (const UqHistory *self)
{
  return self->current > 0 ? state_at (self, self->current)->label : NULL;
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
  go_to_state (self, self->current - 1);
  uq_history_end_run (self);
  return TRUE;
}

gboolean
uq_history_redo (UqHistory *self)
{
  if (self->current + 1 == self->states->len)
    return FALSE;
  go_to_state (self, self->current + 1);
  return TRUE;
}

static UqVersion
version_of (const State *state)
{
  return (UqVersion){ state->map, state->dungeon->id, state->revision };
}

/* The last of the first @count states that belongs to @dungeon, or NULL. */
static const State *
find_last_state (const UqHistory *self, guint count, UqRevision dungeon)
{
  for (guint i = count; i > 0; i--)
    if (state_at (self, i - 1)->dungeon->id == dungeon)
      return state_at (self, i - 1);
  return NULL;
}

UqVersion
uq_history_find_latest (const UqHistory *self, UqRevision dungeon)
{
  const State *state = find_last_state (self, self->current + 1, dungeon);

  return version_of (state != NULL ? state : state_at (self, self->current));
}

void
uq_history_mark_saved (UqHistory *self, UqRevision dungeon, UqRevision revision)
{
  const State *state = find_last_state (self, self->states->len, dungeon);

  if (state != NULL)
    state->dungeon->saved = revision;
}

GArray *
uq_history_list_replaced_work (const UqHistory *self)
{
  GArray *versions = g_array_new (FALSE, FALSE, sizeof (UqVersion));

  for (guint i = 0; i < self->current; i++)
    if (is_replaced_work (self, i))
      {
        UqVersion version = version_of (state_at (self, i));

        g_array_append_val (versions, version);
      }
  return versions;
}

void
uq_history_discard_unsaved (UqHistory *self, UqRevision dungeon)
{
  const State *state = find_last_state (self, self->current + 1, dungeon);

  if (state != NULL)
    state->dungeon->discarded = state->revision;
}

gboolean
uq_history_is_modified (const UqHistory *self)
{
  const State *state = state_at (self, self->current);

  return state->revision != state->dungeon->saved;
}
