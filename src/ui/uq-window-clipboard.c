/* A piece of a map goes through the clipboard as a saved map, so it reaches other windows too. */

#include "edit/uq-clipboard.h"
#include "edit/uq-command.h"
#include "edit/uq-cursor.h"
#include "formats/uq-native.h"
#include "formats/uq-png.h"
#include "model/uq-text-file.h"
#include "ui/uq-dialogs.h"
#include "ui/uq-window-private.h"

#define CLIPPING_TYPE "application/x-underquill-clipping"

void
uq_window_copy (UqWindow *self)
{
  const UqEditor *editor = uq_window_editor (self);
  g_autoptr (UqMap) clipping =
      uq_clipping_new (uq_editor_map (editor), editor->level, editor->selection);
  g_autoptr (GBytes) bytes =
      clipping != NULL ? g_string_free_to_bytes (uq_native_write (clipping)) : NULL;
  g_autoptr (GdkContentProvider) provider =
      bytes != NULL ? gdk_content_provider_new_for_bytes (CLIPPING_TYPE, bytes) : NULL;

  if (provider != NULL)
    gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (self)), provider);
}

void
uq_window_cut (UqWindow *self)
{
  UqDraft *draft;

  uq_editor_cancel (uq_window_editor (self));
  uq_window_copy (self);
  draft = uq_editor_begin (uq_window_editor (self), N_ ("Cut"));
  uq_selection_delete (draft->selection, draft->level);
  uq_editor_finish (uq_window_editor (self), NULL);
}

static void
paste_bytes (UqWindow *self, GBytes *bytes)
{
  g_autofree char *text = bytes != NULL ? uq_text_decode (bytes, NULL) : NULL;
  g_autoptr (UqMap) clipping = text != NULL ? uq_map_parse (text, NULL, NULL) : NULL;

  if (gtk_window_get_application (GTK_WINDOW (self)) == NULL)
    return;
  if (clipping == NULL)
    {
      uq_window_toast (self, _ ("The clipboard holds no part of a map"));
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
  g_autoptr (GBytes) bytes =
      g_output_stream_splice_finish (G_OUTPUT_STREAM (buffer), result, NULL) >= 0
          ? g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (buffer))
          : NULL;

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
  gdk_clipboard_read_async (gtk_widget_get_clipboard (GTK_WIDGET (self)),
                            (const char *[]){ CLIPPING_TYPE, NULL }, G_PRIORITY_DEFAULT, NULL,
                            on_opened, g_object_ref (self));
}

typedef struct
{
  UqMap *map;
  guint level;
  UqView view;
  GArray *rooms;
  UqRect region;
} Snapshot;

static void
snapshot_free (gpointer data)
{
  Snapshot *snapshot = data;

  uq_map_unref (snapshot->map);
  g_array_unref (snapshot->rooms);
  g_free (snapshot);
}

static void
append_bytes (gpointer array, const void *bytes, gsize size)
{
  g_byte_array_append (array, bytes, size);
}

static void
take_picture (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  enum
  {
    LARGEST_SIDE = 8000
  };

  const Snapshot *snapshot = data;
  UqExport export = { snapshot->map, snapshot->level,
                      .rooms = snapshot->rooms->len > 0 ? snapshot->rooms : NULL,
                      .region = snapshot->region };
  UqRect bounds = uq_rect_is_empty (export.region) ? uq_map_level (export.map, export.level)->bounds
                                                   : export.region;
  g_autoptr (GByteArray) png = g_byte_array_new ();
  g_auto (UqSubject) subject = { 0 };
  g_autoptr (UqStage) stage = NULL;
  GError *error = NULL;

  snapshot->map->cell_size =
      MAX (MIN (snapshot->map->cell_size, LARGEST_SIDE / MAX (bounds.width, bounds.height)), 1);
  if (uq_export_look (&export, snapshot->view, FALSE, &subject, &error)
      && (stage = uq_subject_stage (&subject, &export, &error)) != NULL
      && uq_png_write (stage, &export, append_bytes, png, &error))
    g_task_return_pointer (task, g_byte_array_free_to_bytes (g_steal_pointer (&png)),
                           (GDestroyNotify) g_bytes_unref);
  else
    g_task_return_error (task, error);
}

static void
on_picture_taken (GObject *source, GAsyncResult *result, gpointer data)
{
  static const char *const toasts[] = { N_ ("Copied a picture of the game master’s view"),
                                        N_ ("Copied a picture of the players’ view"),
                                        N_ ("Copied a picture of the tabletop view") };
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) png = g_task_propagate_pointer (G_TASK (result), &error);
  g_autoptr (GdkContentProvider) provider =
      png != NULL ? gdk_content_provider_new_for_bytes ("image/png", png) : NULL;

  if (gtk_window_get_application (GTK_WINDOW (source)) == NULL)
    return;
  if (png == NULL)
    {
      uq_show_error (GTK_WIDGET (source), _ ("Could Not Copy the Picture"), error->message);
      return;
    }
  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (source)), provider);
  uq_window_toast (UQ_WINDOW (source),
                   _ (toasts[((const Snapshot *) g_task_get_task_data (G_TASK (result)))->view]));
}

/* What is on the canvas, or the selected part of it. */
void
uq_window_copy_picture (UqWindow *self)
{
  const UqEditor *editor = uq_window_editor (self);
  g_autoptr (GTask) task = g_task_new (self, NULL, on_picture_taken, NULL);
  Snapshot snapshot = { uq_document_copy_map (self->document), editor->level,
                        uq_document_get_display (self->document).view,
                        uq_selection_list_areas (editor->selection),
                        uq_selection_region (editor->selection) };

  g_task_set_task_data (task, g_memdup2 (&snapshot, sizeof snapshot), snapshot_free);
  g_task_run_in_thread (task, take_picture);
}
