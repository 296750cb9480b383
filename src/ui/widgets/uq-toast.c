#include "ui/widgets/uq-toast.h"

#include "model/uq-map.h"
#include "ui/widgets/uq-dialogs.h"

enum
{
  PLAIN_SECONDS = 3,
  DETAILED_SECONDS = 8,
  OFFER_SECONDS = 15,
  MS_PER_SECOND = 1000
};

struct _UqToast
{
  AdwBin parent_instance;

  GtkRevealer *revealer;
  GtkLabel *label;
  GtkWidget *offer_button;
  GtkWidget *details_button;
  char *details;  /* those of the toast that is showing, or NULL */
  GQueue waiting; /* of GStrv: a text, and its details if it has any */
  guint timeout;
};

G_DEFINE_FINAL_TYPE (UqToast, uq_toast, ADW_TYPE_BIN)

static void
dismiss (UqToast *self)
{
  g_auto (GStrv) next = g_queue_pop_head (&self->waiting);

  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_pointer (&self->details, g_free);
  gtk_revealer_set_reveal_child (self->revealer, FALSE);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  if (next != NULL)
    uq_toast_show (self, next[0], next[1]);
}

static void
on_timeout (gpointer self)
{
  UQ_TOAST (self)->timeout = 0;
  dismiss (self);
}

static void
on_details (UqToast *self)
{
  if (self->details != NULL)
    uq_show_error (GTK_WIDGET (self), gtk_label_get_text (self->label), self->details);
  dismiss (self);
}

static void
restart_timeout (UqToast *self, guint seconds)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  self->timeout = g_timeout_add_once (seconds * MS_PER_SECOND, on_timeout, self);
}

/* Queues a toast, unless the last one in the queue has the same text. */
static void
enqueue (UqToast *self, const char *text, const char *details)
{
  char **last = g_queue_peek_tail (&self->waiting);
  char *toast[] = { (char *) text, (char *) details, NULL };

  if (last == NULL || !g_str_equal (last[0], text))
    g_queue_push_tail (&self->waiting, g_strdupv (toast));
}

void
uq_toast_show (UqToast *self, const char *text, const char *details)
{
  if (self->details != NULL && !g_str_equal (text, gtk_label_get_text (self->label)))
    {
      enqueue (self, text, details);
      return;
    }
  uq_set_text (&self->details, details);
  gtk_label_set_text (self->label, text);
  gtk_widget_set_visible (self->offer_button, FALSE);
  gtk_widget_set_visible (self->details_button, details != NULL);
  gtk_revealer_set_reveal_child (self->revealer, TRUE);
  gtk_widget_set_can_target (GTK_WIDGET (self), TRUE);
  restart_timeout (self, details != NULL ? DETAILED_SECONDS : PLAIN_SECONDS);
}

void
uq_toast_offer (UqToast *self, const char *text, const char *label, const char *action,
                GVariant *target)
{
  /* An offer is a convenience, so it gives way to a notice that has details. */
  if (self->details != NULL)
    return;
  uq_toast_show (self, text, NULL);
  gtk_button_set_label (GTK_BUTTON (self->offer_button), label);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (self->offer_button), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->offer_button), action);
  gtk_widget_set_visible (self->offer_button, TRUE);
  restart_timeout (self, OFFER_SECONDS);
}

static void
uq_toast_finalize (GObject *object)
{
  UqToast *self = UQ_TOAST (object);

  g_free (self->details);
  g_queue_clear_full (&self->waiting, (GDestroyNotify) g_strfreev);
  G_OBJECT_CLASS (uq_toast_parent_class)->finalize (object);
}

static void
uq_toast_dispose (GObject *object)
{
  g_clear_handle_id (&UQ_TOAST (object)->timeout, g_source_remove);
  G_OBJECT_CLASS (uq_toast_parent_class)->dispose (object);
}

static void
uq_toast_class_init (UqToastClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = uq_toast_dispose;
  G_OBJECT_CLASS (class)->finalize = uq_toast_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/underquill/Underquill/uq-toast.ui");
  gtk_widget_class_bind_template_child (widget_class, UqToast, revealer);
  gtk_widget_class_bind_template_child (widget_class, UqToast, label);
  gtk_widget_class_bind_template_child (widget_class, UqToast, offer_button);
  gtk_widget_class_bind_template_child (widget_class, UqToast, details_button);
  gtk_widget_class_bind_template_callback (widget_class, on_details);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
}

static void
uq_toast_init (UqToast *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
