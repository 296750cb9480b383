#include "ui/document/uq-document.h"

#include "formats/uq-format.h"
#include "ui/document/uq-document-private.h"
#include "ui/uq-preferences.h"
#include "ui/uq-settings.h"

/* The size of a blank map, in cells. */
#define BLANK_BOUNDS ((UqRect){ 0, 0, 30, 20 })

G_DEFINE_FINAL_TYPE (UqDocument, uq_document, G_TYPE_OBJECT)

enum
{
  CHANGED,
  WARNING,
  REVEAL,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
on_editor_changed (UqChanges changes, gpointer data)
{
  UqDocument *self = data;

  uq_game_follow_editor (self->game, changes);
  if ((changes & (UQ_CHANGED_WHOLE | UQ_CHANGED_LEVEL)) != 0)
    {
      g_clear_pointer (&self->context, uq_render_context_unref);
      g_clear_pointer (&self->shown_context, uq_render_context_unref);
      self->is_view_stale = TRUE;
    }
  if ((changes & UQ_CHANGED_MAP) != 0)
    self->is_view_stale = TRUE;
  g_signal_emit (self, signals[CHANGED], 0, changes);
  if ((changes & UQ_CHANGED_REFUSAL) != 0)
    uq_document_warn (self, _ ("That would take the map past a limit"),
                      self->editor->refusal->message);
}

void
uq_document_warn (UqDocument *self, const char *text, const char *details)
{
  g_signal_emit (self, signals[WARNING], 0, text, details);
}

static UqMap *
blank_map (void)
{
  UqMap *map = uq_map_new ();

  uq_map_add_level (map, BLANK_BOUNDS);
  return map;
}

UqDocument *
uq_document_new (void)
{
  return g_object_new (UQ_TYPE_DOCUMENT, NULL);
}

UqEditor *
uq_document_get_editor (UqDocument *self)
{
  return self->editor;
}

UqGame *
uq_document_get_game (UqDocument *self)
{
  return self->game;
}

const UqRenderContext *
uq_document_get_context (UqDocument *self)
{
  if (self->context == NULL || self->context->map != uq_editor_map (self->editor))
    {
      g_autoptr (UqRenderContext) earlier = self->context;

      self->context =
          uq_render_context_new_after (earlier, uq_editor_map (self->editor), self->editor->level);
    }
  return self->context;
}

const char *
uq_document_get_notice (UqDocument *self)
{
  if (self->display.view != UQ_VIEW_PLAYER)
    return NULL;
  /* The notice is brought up to date along with the context. */
  uq_document_get_shown_context (self);
  return self->notice;
}

const UqSheets *
uq_document_get_sheets (UqDocument *self)
{
  const UqRenderContext *context = uq_document_get_shown_context (self);

  if (self->sheets.plan.sheets == NULL)
    {
      g_autoptr (UqValues) settings = uq_settings_load (uq_format_pdf.id, uq_export_options);

      UqPrintScale scale;

      /* As in the dialog, they fit miniatures unless the user has said otherwise. */
      if (uq_values_get (settings, uq_option_miniatures.key) == NULL)
        uq_values_set (settings, uq_option_miniatures.key, "on");
      scale = uq_export_print_scale (settings, context->map);
      self->sheets.split = scale.splits ? 2 : 1;
      self->sheets.plan = uq_sheet_plan_new (context->level, context->frame, self->sheets.split,
                                             uq_paper_chosen (settings), scale.square);
    }
  return &self->sheets;
}

UqDisplay
uq_document_get_display (UqDocument *self)
{
  return self->display;
}

void
uq_document_set_display (UqDocument *self, UqDisplay display)
{
  if (display.view != self->display.view)
    g_clear_pointer (&self->shown_context, uq_render_context_unref);
  self->display = display;
  on_editor_changed (UQ_CHANGED_MAP | UQ_CHANGED_SELECTION | UQ_CHANGED_TOOL, self);
}

void
uq_document_reveal (UqDocument *self, UqRect cells)
{
  if (!uq_rect_is_empty (cells))
    g_signal_emit (self, signals[REVEAL], 0, &cells);
}

void
uq_document_reveal_selection (UqDocument *self)
{
  g_auto (UqParts) parts =
      uq_selection_parts (self->editor->selection, uq_editor_level (self->editor));
  g_autoptr (UqLevel) piece = uq_piece_copy_out (uq_editor_level (self->editor), &parts);

  if (piece != NULL)
    uq_document_reveal (self, piece->bounds);
}

UqMap *
uq_document_copy_map (UqDocument *self)
{
  return uq_map_copy (uq_history_map (self->editor->history));
}

static void
load (UqDocument *self, const UqMap *map, const UqOrigin *origin, gboolean is_fresh)
{
  uq_document_cancel_job (self);
  uq_document_reset_files (self, origin);
  uq_editor_load (self->editor, map, is_fresh);
}

void
uq_document_load (UqDocument *self, const UqMap *map, const UqOrigin *origin)
{
  load (self, map, origin, FALSE);
}

void
uq_document_load_unsaved (UqDocument *self, const UqMap *map, const UqOrigin *origin)
{
  load (self, map, origin, FALSE);
  uq_editor_mark_saved (self->editor, uq_history_dungeon (self->editor->history), UQ_NO_REVISION);
}

void
uq_document_load_blank (UqDocument *self)
{
  g_autoptr (UqMap) blank = blank_map ();
  g_autoptr (UqMap) map = uq_preferences_apply (blank);

  load (self, map, NULL, FALSE);
}

void
uq_document_load_generated (UqDocument *self, const UqMap *generated)
{
  g_autoptr (UqMap) map = uq_preferences_apply (generated);

  load (self, map, NULL, TRUE);
}

static void
uq_document_finalize (GObject *object)
{
  UqDocument *self = UQ_DOCUMENT (object);

  g_clear_pointer (&self->unfilled, uq_map_unref);
  g_clear_pointer (&self->filled, uq_map_unref);
  g_clear_pointer (&self->view_worker, uq_worker_free);
  uq_game_free (self->game);
  uq_editor_free (self->editor);
  g_clear_pointer (&self->context, uq_render_context_unref);
  g_clear_pointer (&self->shown_context, uq_render_context_unref);
  g_clear_object (&self->job);
  uq_sheet_plan_clear (&self->sheets.plan);
  g_free (self->notice);
  g_array_unref (self->files);
  G_OBJECT_CLASS (uq_document_parent_class)->finalize (object);
}

static void
uq_document_class_init (UqDocumentClass *class)
{
  G_OBJECT_CLASS (class)->finalize = uq_document_finalize;
  signals[CHANGED] = g_signal_new ("changed", UQ_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  g_signal_new ("job-ended", UQ_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_STRING);
  g_signal_new ("save-ended", UQ_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                2, G_TYPE_POINTER, G_TYPE_STRING);
  signals[WARNING] = g_signal_new ("warning", UQ_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
  signals[REVEAL] = g_signal_new ("reveal", UQ_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
uq_document_init (UqDocument *self)
{
  g_autoptr (UqMap) map = blank_map ();

  self->editor = uq_editor_new (map, FALSE, on_editor_changed, self);
  self->game = uq_game_new (self->editor);
  uq_document_reset_files (self, NULL);
}
