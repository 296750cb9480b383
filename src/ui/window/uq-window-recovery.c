/* Offering the work that a crash or a logout left unsaved. */

#include "ui/widgets/uq-dialogs.h"
#include "ui/window/uq-window-private.h"

static void
on_answered (gpointer owner, const char *response)
{
  UqWindow *self = owner;

  if (g_str_equal (response, "discard"))
    uq_window_start_generated (self);
}

/* Shows the recovered map, and asks whether to keep it. Takes over @recovery. */
static void
offer_recovered_map (UqWindow *self, UqRecovery *recovery, const UqMap *map, const UqOrigin *origin)
{
  static const UqAnswer answers[] = {
    { "recover", N_ ("_Recover"), ADW_RESPONSE_SUGGESTED },
    { "discard", N_ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” had unsaved changes when Underquill last stopped."), uq_map_display_title (map));

  g_clear_pointer (&self->autosave, uq_autosave_free);
  uq_document_load_unsaved (self->document, map, origin);
  self->autosave = uq_autosave_new (self->document, recovery);
  gtk_window_present (GTK_WINDOW (self));
  uq_ask (GTK_WIDGET (self), _ ("Recover Unsaved Work?"), body, answers, on_answered);
}

int
uq_window_open_drafts (GtkApplication *application)
{
  /* Damaged drafts stay locked until the end, so that none is claimed twice. */
  g_autoptr (GPtrArray) damaged =
      g_ptr_array_new_with_free_func ((GDestroyNotify) uq_recovery_free);
  UqRecovery *recovery;
  int count = 0;

  while ((recovery = uq_recovery_claim ()) != NULL)
    {
      g_auto (UqOrigin) origin = { 0 };
      g_autoptr (GError) error = NULL;
      g_autoptr (UqMap) map = uq_recovery_read (recovery, &origin, &error);
      UqWindow *window;

      if (map != NULL)
        {
          window = g_object_new (UQ_TYPE_WINDOW, "application", application, NULL);
          offer_recovered_map (window, recovery, map, &origin);
        }
      else
        {
          g_ptr_array_add (damaged, recovery);
          window = uq_window_open_generated (application, NULL);
          uq_show_error (GTK_WIDGET (window), _ ("Could Not Recover a Map"), error->message);
        }
      count++;
    }
  return count;
}
