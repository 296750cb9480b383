/* A piece of a map goes through the clipboard as a saved map, so it reaches other windows too. */

#include "base/uq-text-file.h"
#include "edit/selection/uq-clipboard.h"
#include "edit/uq-command.h"
#include "edit/uq-cursor.h"
#include "formats/native/uq-native.h"
#include "ui/window/uq-window-private.h"

#define CLIPPING_TYPE "application/x-underquill-clipping"

void
uq_window_copy (UqWindow *self)
{
  const UqEditor *editor = uq_window_editor (self);
  g_autoptr (UqMap) clipping =
      uq_clipping_new (uq_editor_map (editor), editor->level, editor->selection);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GdkContentProvider) provider = NULL;

  if (clipping == NULL)
    return;
  bytes = g_string_free_to_bytes (uq_native_write (clipping));
  provider = gdk_content_provider_new_for_bytes (CLIPPING_TYPE, bytes);
  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (self)), provider);
}

void
uq_window_cut (UqWindow *self)
{
  UqEdit *edit;

  uq_editor_cancel (uq_window_editor (self));
  uq_window_copy (self);
  edit = uq_editor_begin (uq_window_editor (self), N_ ("Cut"));
  uq_selection_delete (edit->selection, edit->level);
  uq_editor_finish (uq_window_editor (self), NULL);
}

/* @bytes is NULL if the clipboard could not be read. */
static void
paste_bytes (UqWindow *self, GBytes *bytes)
{
  g_autofree char *text = bytes != NULL ? uq_text_decode (bytes, NULL) : NULL;
  g_autoptr (UqMap) clipping = text != NULL ? uq_map_parse (text, NULL, NULL) : NULL;

  /* The window may have been closed while the clipboard was being read. */
  if (gtk_window_get_application (GTK_WINDOW (self)) == NULL)
    return;
  if (clipping == NULL)
    {
      uq_window_toast (self, _ ("The clipboard holds no part of a map"));
      return;
    }
  if (self->pastes_after_preview)
    {
      uq_editor_hold_clipping (uq_window_editor (self), clipping);
      return;
    }
  uq_editor_choose_tool (uq_window_editor (self), "select");
  uq_editor_paste (uq_window_editor (self), clipping,
                   self->pastes_at_pointer ? &self->paste_place : NULL);
  uq_document_reveal_selection (self->document);
}

static void
on_received (GObject *buffer, GAsyncResult *result, gpointer data)
{
  g_autoptr (UqWindow) self = data;
  g_autoptr (GBytes) bytes = NULL;

  if (g_output_stream_splice_finish (G_OUTPUT_STREAM (buffer), result, NULL) >= 0)
    bytes = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (buffer));
  paste_bytes (self, bytes);
}

static void
on_opened (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (UqWindow) self = data;
  g_autoptr (GInputStream) stream =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, NULL);
  g_autoptr (GOutputStream) buffer = g_memory_output_stream_new_resizable ();

  if (stream == NULL)
    paste_bytes (self, NULL);
  else
    g_output_stream_splice_async (
        buffer, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
        G_PRIORITY_DEFAULT, NULL, on_received, g_object_ref (self));
}

void
uq_window_paste (UqWindow *self)
{
  self->pastes_at_pointer = uq_cursor_get (uq_window_editor (self), &self->paste_place);
  /* No preview is needed if the keyboard's cursor or the context menu has chosen the place. */
  self->pastes_after_preview = self->pastes_at_pointer && uq_canvas_follows_pointer (self->canvas);
  gdk_clipboard_read_async (gtk_widget_get_clipboard (GTK_WIDGET (self)),
                            (const char *[]){ CLIPPING_TYPE, NULL }, G_PRIORITY_DEFAULT, NULL,
                            on_opened, g_object_ref (self));
}
