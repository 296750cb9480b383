#include "edit/uq-editor.h"

#include "model/uq-limits.h"

static void
notify (UqEditor *self, UqChanges changes)
{
  if (self->selection.kind != UQ_SELECTED_NOTHING
      && !uq_selection_exists (self->selection, uq_editor_level (self)))
    {
      self->selection.kind = UQ_SELECTED_NOTHING;
      changes |= UQ_CHANGED_SELECTION;
    }
  if (self->changed != NULL)
    self->changed (changes, self->data);
}

UqEditor *
uq_editor_new (const UqMap *map, gboolean is_fresh, UqEditorFunc changed, gpointer data)
{
  UqEditor *self = g_new0 (UqEditor, 1);

  self->history = uq_history_new (map, is_fresh);
  self->tool = uq_tools[0];
  self->gesture.options = self->tool_options = uq_values_new ();
  self->gesture.points = g_array_new (FALSE, FALSE, sizeof (UqVector));
  self->changed = changed;
  self->data = data;
  return self;
}

void
uq_editor_free (UqEditor *self)
{
  uq_history_free (self->history);
  uq_values_free (self->tool_options);
  g_array_unref (self->gesture.points);
  g_clear_pointer (&self->draft, uq_map_unref);
  g_free (self);
}

const UqMap *
uq_editor_map (const UqEditor *self)
{
  return self->draft != NULL ? self->draft : uq_history_map (self->history);
}

const UqLevel *
uq_editor_level (const UqEditor *self)
{
  return uq_map_level (uq_editor_map (self), self->level);
}

/* The pointer goes back to hovering where the gesture ended. */
static UqMap *
end_gesture (UqEditor *self)
{
  g_array_remove_range (self->gesture.points, 0, self->gesture.points->len - 1);
  self->gesture.is_secondary = FALSE;
  return g_steal_pointer (&self->draft);
}

gboolean
uq_editor_cancel (UqEditor *self)
{
  if (self->draft == NULL)
    return FALSE;
  uq_map_unref (end_gesture (self));
  self->selection = self->selection_before;
  notify (self, UQ_CHANGED_MAP | UQ_CHANGED_SELECTION | UQ_CHANGED_POINTER);
  return TRUE;
}

static void
history_moved (UqEditor *self, gboolean is_another_map)
{
  self->level = MIN (self->level, uq_editor_map (self)->levels->len - 1);
  if (is_another_map)
    self->selection.kind = UQ_SELECTED_NOTHING;
  notify (self, UQ_CHANGED_MAP | UQ_CHANGED_HISTORY
                    | (is_another_map ? UQ_CHANGED_WHOLE | UQ_CHANGED_SELECTION : 0));
}

void
uq_editor_load (UqEditor *self, const UqMap *map, gboolean is_fresh)
{
  uq_editor_cancel (self);
  uq_history_free (self->history);
  self->history = uq_history_new (map, is_fresh);
  self->level = 0;
  history_moved (self, TRUE);
}

void
uq_editor_commit (UqEditor *self, const UqMap *map, UqStep step)
{
  uq_editor_cancel (self);
  if (uq_history_push (self->history, map, step))
    history_moved (self, step.kind == UQ_STEP_GENERATE);
}

static void
travel (UqEditor *self, gboolean (*step) (UqHistory *))
{
  const UqRecipe *before = &uq_history_map (self->history)->recipe;

  if (!uq_editor_cancel (self) && step (self->history))
    history_moved (self, !uq_recipe_equal (before, &uq_history_map (self->history)->recipe));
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
uq_editor_mark_saved (UqEditor *self)
{
  uq_history_mark_saved (self->history);
  notify (self, UQ_CHANGED_HISTORY);
}

void
uq_editor_set_tool (UqEditor *self, const UqTool *tool)
{
  uq_editor_cancel (self);
  self->tool = tool;
  notify (self, UQ_CHANGED_TOOL | UQ_CHANGED_POINTER);
}

void
uq_editor_select (UqEditor *self, UqSelection selection)
{
  self->selection = selection;
  uq_history_end_run (self->history);
  notify (self, UQ_CHANGED_SELECTION);
}

void
uq_editor_delete_selection (UqEditor *self)
{
  g_autoptr (UqMap) map = NULL;

  uq_editor_cancel (self);
  map = uq_map_copy (uq_editor_map (self));
  uq_selection_delete (self->selection, uq_map_edit_level (map, self->level));
  uq_editor_commit (self, map, (UqStep){ UQ_STEP_EDIT, _ ("Delete") });
}

static void
apply_gesture (UqEditor *self)
{
  g_clear_pointer (&self->draft, uq_map_unref);
  self->draft = uq_map_copy (uq_history_map (self->history));
  self->selection = self->selection_before;
  self->tool->apply (&self->gesture, uq_map_edit_level (self->draft, self->level),
                     &self->selection);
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
  if (self->draft == NULL)
    g_array_set_size (self->gesture.points, 0);
  g_array_append_val (self->gesture.points, position);
}

void
uq_editor_move (UqEditor *self, UqVector position)
{
  add_point (self, position);
  if (self->draft != NULL)
    apply_gesture (self);
  else
    notify (self, UQ_CHANGED_POINTER);
}

void
uq_editor_press (UqEditor *self, UqVector position, gboolean is_secondary)
{
  uq_editor_cancel (self);
  add_point (self, position);
  self->gesture.is_secondary = is_secondary;
  self->selection_before = self->selection;
  apply_gesture (self);
}

void
uq_editor_release (UqEditor *self)
{
  g_autoptr (UqMap) map = self->draft != NULL ? end_gesture (self) : NULL;

  if (map == NULL)
    return;
  uq_history_end_run (self->history);
  uq_history_push (
      self->history, map,
      (UqStep){ UQ_STEP_EDIT, self->tool == uq_tools[0] ? _ ("Move") : _ (self->tool->label) });
  notify (self, UQ_CHANGED_MAP | UQ_CHANGED_HISTORY | UQ_CHANGED_SELECTION | UQ_CHANGED_POINTER);
}

void
uq_editor_leave (UqEditor *self)
{
  if (self->draft != NULL)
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
