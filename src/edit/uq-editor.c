#include "edit/uq-editor.h"

#include "base/uq-limits.h"
#include "edit/selection/uq-move.h"
#include "generate/adventure/uq-stock-edit.h"
#include "model/adventure/uq-door-notes.h"
#include "model/adventure/uq-tokens.h"
#include "model/uq-map-limits.h"

/* How near to a handle counts as on it, in cells, until the window sets its own distance. */
#define DEFAULT_GRIP 0.25

static void
notify (UqEditor *self, UqChanges changes)
{
  if (uq_selection_prune (self->selection, uq_editor_level (self)))
    changes |= UQ_CHANGED_SELECTION;
  /* A stepwise move cannot be continued once the history or the selection has changed. */
  if ((changes & (UQ_CHANGED_HISTORY | UQ_CHANGED_SELECTION)) != 0)
    g_clear_pointer (&self->move.origin, uq_map_unref);
  if (self->changed != NULL)
    self->changed (changes, self->data);
}

UqEditor *
uq_editor_new (const UqMap *map, gboolean is_fresh, UqEditorFunc changed, gpointer data)
{
  UqEditor *self = g_new0 (UqEditor, 1);

  self->history = uq_history_new (map, is_fresh);
  self->tool = &uq_tool_select;
  self->tool_options = uq_values_new ();
  self->gesture.options = self->tool_options;
  self->gesture.points = g_array_new (FALSE, FALSE, sizeof (UqVector));
  self->gesture.clicks = g_array_new (FALSE, FALSE, sizeof (UqVector));
  self->gesture.handle_reach = DEFAULT_GRIP;
  self->selection = uq_selection_new ();
  self->selection_before = uq_selection_new ();
  self->move.selection = uq_selection_new ();
  self->next_move.selection = uq_selection_new ();
  self->changed = changed;
  self->data = data;
  return self;
}

static void
clear_edit (UqEditor *self)
{
  g_clear_pointer (&self->edit.map, uq_map_unref);
  g_clear_pointer (&self->edit_origin, uq_map_unref);
  g_clear_pointer (&self->edit.reading, g_free);
  g_clear_pointer (&self->edit.trace, uq_path_unref);
}

void
uq_editor_free (UqEditor *self)
{
  clear_edit (self);
  uq_history_free (self->history);
  uq_values_free (self->tool_options);
  g_clear_error (&self->refusal);
  g_array_unref (self->gesture.points);
  g_array_unref (self->gesture.clicks);
  g_clear_pointer (&self->gesture.clipping, uq_map_unref);
  g_array_unref (self->selection);
  g_array_unref (self->selection_before);
  g_array_unref (self->next_move.selection);
  g_clear_pointer (&self->next_move.origin, uq_map_unref);
  g_array_unref (self->move.selection);
  g_clear_pointer (&self->move.origin, uq_map_unref);
  g_free (self);
}

const UqMap *
uq_editor_map (const UqEditor *self)
{
  return self->edit.map != NULL ? self->edit.map : uq_history_map (self->history);
}

const UqLevel *
uq_editor_level (const UqEditor *self)
{
  return uq_map_level (uq_editor_map (self), self->level);
}

/* The pointer goes back to hovering where the gesture ended. */
static void
end_gesture (UqEditor *self)
{
  g_array_remove_range (self->gesture.points, 0, self->gesture.points->len - 1);
  self->is_pressed = FALSE;
  self->gesture.is_secondary = FALSE;
  self->gesture.adds = FALSE;
  self->gesture.holds_angle = FALSE;
}

static gboolean
cancel_press (UqEditor *self)
{
  clear_edit (self);
  if (!self->is_pressed)
    return FALSE;
  end_gesture (self);
  uq_selection_assign (self->selection, self->selection_before);
  notify (self, UQ_CHANGED_MAP | UQ_CHANGED_SELECTION | UQ_CHANGED_POINTER);
  return TRUE;
}

gboolean
uq_editor_cancel (UqEditor *self)
{
  gboolean had_clicks = self->gesture.clicks->len > 0;

  g_array_set_size (self->gesture.clicks, 0);
  if (cancel_press (self))
    return TRUE;
  if (had_clicks)
    notify (self, UQ_CHANGED_POINTER | UQ_CHANGED_SELECTION);
  return had_clicks;
}

/* Returns the index of the level to show after an undo or redo. That is the current level, at
 * @index on @before, unless only other levels have changed. Then it is the first of those. */
static guint
follow_level (const UqMap *before, const UqMap *after, guint index)
{
  int same = uq_map_find_level (after, uq_map_level (before, index)->id);

  if (same >= 0 && uq_map_level (after, same) != uq_map_level (before, index))
    return same;
  for (guint i = 0; i < after->levels->len; i++)
    {
      int old = uq_map_find_level (before, uq_map_level (after, i)->id);

      if (old < 0 || !uq_level_equal (uq_map_level (before, old), uq_map_level (after, i)))
        return i;
    }
  return same >= 0 ? (guint) same : MIN (index, after->levels->len - 1);
}

/* Brings the current level and the selection into line with the history, and notifies the listener.
 * @last_level is the id of the level that was shown before. */
static void
history_moved (UqEditor *self, UqId last_level, UqChanges changes)
{
  if ((changes & UQ_CHANGED_WHOLE) != 0)
    self->level = 0;
  else
    self->level = MIN (self->level, uq_editor_map (self)->levels->len - 1);
  if (uq_editor_level (self)->id != last_level)
    changes |= UQ_CHANGED_LEVEL;
  if ((changes & (UQ_CHANGED_WHOLE | UQ_CHANGED_LEVEL)) != 0)
    {
      g_array_set_size (self->selection, 0);
      changes |= UQ_CHANGED_SELECTION;
    }
  notify (self, UQ_CHANGED_MAP | UQ_CHANGED_HISTORY | changes);
}

void
uq_editor_load (UqEditor *self, const UqMap *map, gboolean is_fresh)
{
  uq_editor_cancel (self);
  uq_history_free (self->history);
  self->history = uq_history_new (map, is_fresh);
  history_moved (self, 0, UQ_CHANGED_WHOLE);
}

/* Refuses a map that exceeds the limits, because it could be saved but not opened again. The reason
 * is left in self->refusal. */
static gboolean
refuses (UqEditor *self, const UqMap *map)
{
  g_clear_error (&self->refusal);
  return !uq_map_limits_check (map, uq_history_map (self->history), &self->refusal);
}

void
uq_editor_commit (UqEditor *self, const UqMap *map, UqStep step)
{
  UqId last_level = uq_editor_level (self)->id;

  uq_editor_cancel (self);
  if (refuses (self, map))
    history_moved (self, last_level, UQ_CHANGED_REFUSAL);
  else if (uq_history_push (self->history, map, step))
    history_moved (self, last_level, step.kind == UQ_STEP_GENERATE ? UQ_CHANGED_WHOLE : 0);
}

static UqEdit *
open_edit (UqEditor *self, const UqMap *map, const char *label)
{
  UqMap *copy = uq_map_copy (map);
  UqMap *origin = uq_map_ref (map);

  clear_edit (self);
  self->edit_origin = origin;
  self->edit = (UqEdit){
    .map = copy,
    .level_index = self->level,
    .level = uq_map_edit_level (copy, self->level),
    .selection = self->selection,
    .options = self->tool_options,
    .label = label,
  };
  return &self->edit;
}

UqEdit *
uq_editor_begin (UqEditor *self, const char *label)
{
  uq_editor_cancel (self);
  return open_edit (self, uq_history_map (self->history), label);
}

/* Whatever an edit did to the drawing, the key follows in the same step. */
static void
follow_edit (UqMap *map, guint index, const UqLevel *before)
{
  int same = uq_map_find_level (map, before->id);
  UqLevel *level;

  if (same < 0 || (guint) same != index)
    return;
  level = uq_map_edit_level (map, index);
  uq_tokens_follow_edit (level, before);
  uq_door_notes_follow (level, before);
  uq_stock_follow_edit (map, index, before);
}

static void
close_edit (UqEditor *self, const char *run, UqChanges changes)
{
  g_autoptr (UqMap) map = g_steal_pointer (&self->edit.map);
  UqId last_level = uq_map_level (uq_history_map (self->history), self->level)->id;

  follow_edit (map, self->edit.level_index, uq_map_level (self->edit_origin, self->level));
  if (refuses (self, map))
    changes |= UQ_CHANGED_REFUSAL;
  else
    {
      UqStep step = { .kind = UQ_STEP_EDIT, .label = _ (self->edit.label), .run = run };

      uq_history_push (self->history, map, step);
      self->level = self->edit.level_index;
    }
  history_moved (self, last_level, UQ_CHANGED_SELECTION | changes);
}

void
uq_editor_finish (UqEditor *self, const char *run)
{
  close_edit (self, run, 0);
}

void
uq_editor_move_selection (UqEditor *self, UqTransform transform, const char *label)
{
  UqSelectionMove *move = &self->move;
  gboolean only_shifts = transform.turns == 0 && !transform.mirrored;
  g_autoptr (UqMap) origin = NULL;
  UqEdit *edit;

  uq_editor_cancel (self);
  /* The origin is held here until the step is made, because notify() would drop it. */
  origin = g_steal_pointer (&move->origin);
  if (origin == NULL)
    {
      origin = uq_map_ref (uq_history_map (self->history));
      uq_selection_assign (move->selection, self->selection);
      move->transform = (UqTransform){ 0 };
      uq_history_end_run (self->history);
    }
  move->transform = uq_transform_then (move->transform, transform);
  uq_selection_assign (self->selection, move->selection);
  edit = open_edit (self, origin, label);
  uq_move_selection (edit->level, self->selection, move->transform);
  uq_editor_finish (self, only_shifts ? "nudge" : NULL);
  move->origin = g_steal_pointer (&origin);
}

static void
undo_or_redo (UqEditor *self, gboolean (*step) (UqHistory *))
{
  const UqMap *before = uq_history_map (self->history);
  UqId last_level = uq_editor_level (self)->id;
  const UqMap *after;
  gboolean is_same_recipe;

  /* During a gesture, undo and redo only cancel it. */
  if (uq_editor_cancel (self))
    return;
  if (!step (self->history))
    return;
  after = uq_history_map (self->history);
  self->level = follow_level (before, after, self->level);
  is_same_recipe = uq_recipe_equal (&before->recipe, &after->recipe);
  history_moved (self, last_level, is_same_recipe ? 0 : UQ_CHANGED_WHOLE);
}

void
uq_editor_undo (UqEditor *self)
{
  GArray *clicks = self->gesture.clicks;

  if (clicks->len < 2 || self->is_pressed)
    {
      undo_or_redo (self, uq_history_undo);
      return;
    }
  g_array_set_size (clicks, clicks->len - 1);
  notify (self, UQ_CHANGED_POINTER);
}

void
uq_editor_redo (UqEditor *self)
{
  undo_or_redo (self, uq_history_redo);
}

void
uq_editor_set_play (UqEditor *self, const UqStore *play)
{
  g_autoptr (UqMap) map = uq_map_copy (uq_history_map (self->history));

  uq_editor_cancel (self);
  uq_map_set_play (map, play);
  if (refuses (self, map))
    {
      notify (self, UQ_CHANGED_REFUSAL);
      return;
    }
  uq_history_set_play (self->history, play);
  notify (self, UQ_CHANGED_MAP | UQ_CHANGED_HISTORY | UQ_CHANGED_GAME);
}

void
uq_editor_mark_saved (UqEditor *self, UqRevision dungeon, UqRevision revision)
{
  uq_history_mark_saved (self->history, dungeon, revision);
  notify (self, UQ_CHANGED_HISTORY);
}

void
uq_editor_discard_unsaved (UqEditor *self, UqRevision dungeon)
{
  uq_history_discard_unsaved (self->history, dungeon);
  notify (self, UQ_CHANGED_HISTORY);
}

gboolean
uq_editor_choose_tool (UqEditor *self, const char *id)
{
  const UqTool *tool = uq_tool_find (id);

  for (const UqBrushPreset *preset = uq_brush_presets; preset->id != NULL; preset++)
    if (g_str_equal (preset->id, id))
      {
        uq_values_set (self->tool_options, uq_option_terrain.key, preset->terrain);
        tool = uq_tool_find ("brush");
      }
  if (tool == NULL)
    return FALSE;
  uq_editor_cancel (self);
  if (tool->starts_unselected && tool != self->tool)
    uq_editor_select (self, (UqThing){ UQ_THING_NONE });
  /* Secret corridors are rare, so the switch must not wait unseen for the next one. */
  if (tool != self->tool)
    uq_values_set (self->tool_options, uq_option_corridor_secret.key, NULL);
  self->tool = tool;
  notify (self, UQ_CHANGED_TOOL | UQ_CHANGED_POINTER);
  return TRUE;
}

void
uq_editor_hold_clipping (UqEditor *self, const UqMap *clipping)
{
  uq_editor_cancel (self);
  g_clear_pointer (&self->gesture.clipping, uq_map_unref);
  self->gesture.clipping = uq_map_ref (clipping);
  self->tool = &uq_tool_paste;
  notify (self, UQ_CHANGED_TOOL | UQ_CHANGED_POINTER);
}

void
uq_editor_set_level (UqEditor *self, guint level)
{
  if (level == self->level || level >= uq_editor_map (self)->levels->len)
    return;
  uq_editor_cancel (self);
  self->level = level;
  g_array_set_size (self->selection, 0);
  uq_history_end_run (self->history);
  notify (self, UQ_CHANGED_MAP | UQ_CHANGED_LEVEL | UQ_CHANGED_SELECTION);
}

void
uq_editor_select (UqEditor *self, UqThing thing)
{
  uq_editor_cancel (self);
  uq_selection_set (self->selection, thing);
  uq_history_end_run (self->history);
  notify (self, UQ_CHANGED_SELECTION);
}

/* Whether the drag moves the same selection as the last move did. */
static gboolean
continues_last_move (const UqEditor *self)
{
  return self->move.origin != NULL && self->selection->len == self->selection_before->len
         && uq_selection_has (self->selection_before, g_array_index (self->selection, UqThing, 0));
}

/* Moves the selection as the tool has asked. */
static void
shift_selection (UqEditor *self)
{
  UqTransform shift = { .offset = self->edit.shift };
  UqSelectionMove *next = &self->next_move;
  UqEdit *edit;

  if (continues_last_move (self))
    {
      next->origin = uq_map_ref (self->move.origin);
      next->transform = uq_transform_then (self->move.transform, shift);
      uq_selection_assign (next->selection, self->move.selection);
    }
  else
    {
      next->origin = uq_map_ref (uq_history_map (self->history));
      next->transform = shift;
      uq_selection_assign (next->selection, self->selection);
    }
  uq_selection_assign (self->selection, next->selection);
  edit = open_edit (self, next->origin, self->edit.label);
  uq_move_selection (edit->level, self->selection, next->transform);
}

/* Applies the whole gesture so far to a new copy of the history's map. */
static void
apply_gesture (UqEditor *self)
{
  UqEdit *edit;

  g_clear_pointer (&self->next_move.origin, uq_map_unref);
  uq_selection_assign (self->selection, self->selection_before);
  edit = open_edit (self, uq_history_map (self->history), self->tool->label);
  self->tool->apply (&self->gesture, edit);
  if (self->selection->len > 0 && !uq_position_equal (self->edit.shift, (UqPosition){ 0, 0 }))
    shift_selection (self);
  notify (self, UQ_CHANGED_MAP | UQ_CHANGED_POINTER);
}

/* Returns the current level without the effects of any gesture that is under way. */
static const UqLevel *
committed_level (const UqEditor *self)
{
  return uq_map_level (uq_history_map (self->history), self->level);
}

/* Adds @position to the gesture. It is clamped, because the level can never grow by more than
 * UQ_MAX_LEVEL_SIDE. */
static void
add_point (UqEditor *self, UqVector position)
{
  UqRect reach = uq_rect_grow (committed_level (self)->bounds, UQ_MAX_LEVEL_SIDE);

  position = (UqVector){ CLAMP (position.x, reach.x, reach.x + reach.width),
                         CLAMP (position.y, reach.y, reach.y + reach.height) };
  if (!self->is_pressed)
    g_array_set_size (self->gesture.points, 0);
  g_array_append_val (self->gesture.points, position);
}

void
uq_editor_move_pointer (UqEditor *self, UqVector position)
{
  if (self->is_pressed && self->tool->ignores_motion)
    return;
  add_point (self, position);
  if (self->is_pressed)
    apply_gesture (self);
  else
    notify (self, UQ_CHANGED_POINTER);
}

void
uq_editor_press (UqEditor *self, UqVector position, UqPress press)
{
  gboolean is_shifted = press == UQ_PRESS_SHIFTED;

  /* The keyboard has no right button, so there Shift stands for it with any tool. */
  gboolean holds_angle = is_shifted && self->tool->has_angles && !self->has_cursor;

  cancel_press (self);
  add_point (self, position);
  self->is_pressed = TRUE;
  self->gesture.is_by_keyboard = self->has_cursor;
  self->gesture.holds_angle = holds_angle;
  self->gesture.adds = is_shifted && !holds_angle;
  self->gesture.is_secondary =
      press == UQ_PRESS_SECONDARY || (self->gesture.adds && self->tool != &uq_tool_select);
  uq_selection_assign (self->selection_before, self->selection);
  apply_gesture (self);
}

void
uq_editor_release (UqEditor *self)
{
  if (!self->is_pressed)
    return;
  if (self->edit.is_unfinished)
    {
      g_array_append_val (self->gesture.clicks, self->edit.click);
      cancel_press (self);
      return;
    }
  g_array_set_size (self->gesture.clicks, 0);
  end_gesture (self);
  /* A measurement stays on show; a size that was shown during a drag does not. */
  if (self->edit.trace == NULL)
    g_clear_pointer (&self->edit.reading, g_free);
  uq_history_end_run (self->history);
  close_edit (self, NULL, UQ_CHANGED_POINTER);
  self->move.origin = g_steal_pointer (&self->next_move.origin);
  self->move.transform = self->next_move.transform;
  uq_selection_assign (self->move.selection, self->next_move.selection);
  if (self->edit.next_tool != NULL)
    uq_editor_choose_tool (self, self->edit.next_tool);
}

void
uq_editor_hold_angle (UqEditor *self, gboolean holds)
{
  self->gesture.holds_angle = holds && !self->has_cursor;
}

void
uq_editor_leave (UqEditor *self)
{
  if (self->is_pressed || self->has_cursor)
    return;
  g_array_set_size (self->gesture.points, 0);
  notify (self, UQ_CHANGED_POINTER);
}

UqPath *
uq_editor_preview (const UqEditor *self, UqRect window)
{
  UqGesture gesture = self->gesture;

  if (gesture.points->len == 0)
    return NULL;
  gesture.window = window;
  gesture.feet_per_cell = uq_map_feet_per_cell (uq_editor_map (self));
  return self->tool->preview (&gesture, committed_level (self));
}
