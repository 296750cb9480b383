#include "edit/uq-editor.h"

#include "base/uq-limits.h"
#include "edit/selection/uq-move.h"
#include "model/uq-map-limits.h"

#define USUAL_GRIP 0.25

static void
notify (UqEditor *self, UqChanges changes)
{
  if (uq_selection_prune (self->selection, uq_editor_level (self)))
    changes |= UQ_CHANGED_SELECTION;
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
  self->gesture.options = self->tool_options = uq_values_new ();
  self->gesture.points = g_array_new (FALSE, FALSE, sizeof (UqVector));
  self->gesture.grip = USUAL_GRIP;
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
  self->is_pressed = self->gesture.is_secondary = self->gesture.adds = FALSE;
}

gboolean
uq_editor_cancel (UqEditor *self)
{
  clear_edit (self);
  if (!self->is_pressed)
    return FALSE;
  end_gesture (self);
  uq_selection_assign (self->selection, self->selection_before);
  notify (self, UQ_CHANGED_MAP | UQ_CHANGED_SELECTION | UQ_CHANGED_POINTER);
  return TRUE;
}

/* The level to show on @after: the one at @index on @before, unless only others have changed. */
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

static void
history_moved (UqEditor *self, UqId last_level, UqChanges changes)
{
  self->level = (changes & UQ_CHANGED_WHOLE) != 0
                    ? 0
                    : MIN (self->level, uq_editor_map (self)->levels->len - 1);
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

/* What could not be opened again never becomes a step. */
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

  clear_edit (self);
  self->edit = (UqEdit){
    copy, self->level, uq_map_edit_level (copy, self->level), self->selection, self->tool_options,
    label
  };
  return &self->edit;
}

UqEdit *
uq_editor_begin (UqEditor *self, const char *label)
{
  uq_editor_cancel (self);
  return open_edit (self, uq_history_map (self->history), label);
}

static void
close_edit (UqEditor *self, const char *run, UqChanges changes)
{
  g_autoptr (UqMap) map = g_steal_pointer (&self->edit.map);
  UqId last_level = uq_map_level (uq_history_map (self->history), self->level)->id;

  if (refuses (self, map))
    changes |= UQ_CHANGED_REFUSAL;
  else
    {
      uq_history_push (self->history, map, (UqStep){ UQ_STEP_EDIT, _ (self->edit.label), run });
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
  g_autoptr (UqMap) origin = NULL;

  uq_editor_cancel (self);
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
  uq_move_selection (open_edit (self, origin, label)->level, self->selection, move->transform);
  uq_editor_finish (self, transform.turns == 0 && !transform.mirrored ? "nudge" : NULL);
  move->origin = g_steal_pointer (&origin);
}

static void
travel (UqEditor *self, gboolean (*step) (UqHistory *))
{
  const UqMap *before = uq_history_map (self->history);
  UqId last_level = uq_editor_level (self)->id;

  if (uq_editor_cancel (self) || !step (self->history))
    return;
  self->level = follow_level (before, uq_history_map (self->history), self->level);
  history_moved (self, last_level,
                 uq_recipe_equal (&before->recipe, &uq_history_map (self->history)->recipe)
                     ? 0
                     : UQ_CHANGED_WHOLE);
}

void
uq_editor_undo (UqEditor *self)
{
  travel (self, uq_history_undo);
}

void
uq_editor_redo (UqEditor *self)
{
  travel (self, uq_history_redo);
}

void
uq_editor_mark_saved (UqEditor *self, UqRevision dungeon, UqRevision revision)
{
  uq_history_mark_saved (self->history, dungeon, revision);
  notify (self, UQ_CHANGED_HISTORY);
}

void
uq_editor_let_go (UqEditor *self, UqRevision dungeon)
{
  uq_history_let_go (self->history, dungeon);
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

static gboolean
goes_on_carrying (const UqEditor *self)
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
  gboolean goes_on = goes_on_carrying (self);

  next->origin = uq_map_ref (goes_on ? self->move.origin : uq_history_map (self->history));
  next->transform = goes_on ? uq_transform_then (self->move.transform, shift) : shift;
  uq_selection_assign (next->selection, goes_on ? self->move.selection : self->selection);
  uq_selection_assign (self->selection, next->selection);
  uq_move_selection (open_edit (self, next->origin, self->edit.label)->level, self->selection,
                     next->transform);
}

static void
apply_gesture (UqEditor *self)
{
  g_clear_pointer (&self->next_move.origin, uq_map_unref);
  uq_selection_assign (self->selection, self->selection_before);
  self->tool->apply (&self->gesture,
                     open_edit (self, uq_history_map (self->history), self->tool->label));
  if (self->selection->len > 0 && !uq_position_equal (self->edit.shift, (UqPosition){ 0, 0 }))
    shift_selection (self);
  notify (self, UQ_CHANGED_MAP | UQ_CHANGED_POINTER);
}

/* No tool can use a place further from the level than a level is large. */
static void
add_point (UqEditor *self, UqVector position)
{
  UqRect reach = uq_rect_grow (uq_map_level (uq_history_map (self->history), self->level)->bounds,
                               UQ_MAX_LEVEL_SIDE);

  position = (UqVector){ CLAMP (position.x, reach.x, reach.x + reach.width),
                         CLAMP (position.y, reach.y, reach.y + reach.height) };
  if (!self->is_pressed)
    g_array_set_size (self->gesture.points, 0);
  g_array_append_val (self->gesture.points, position);
}

void
uq_editor_move (UqEditor *self, UqVector position)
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
  uq_editor_cancel (self);
  add_point (self, position);
  self->is_pressed = TRUE;
  self->gesture.adds = press == UQ_PRESS_SHIFTED;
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

  gesture.window = window;
  return gesture.points->len > 0 ? self->tool->preview (
             &gesture, uq_map_level (uq_history_map (self->history), self->level))
                                 : NULL;
}
