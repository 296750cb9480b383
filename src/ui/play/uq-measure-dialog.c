#include "ui/play/uq-measure-dialog.h"
#include "edit/play/uq-game-view.h"
#include "ui/play/uq-monitors.h"
#include <adwaita.h>

#define CM_PER_INCH 2.54
#define USUAL_DIAGONAL 43.0 /* in inches, like the next two */
#define LEAST_DIAGONAL 5.0
#define MOST_DIAGONAL 300.0
#define STEP 0.1

enum
{
  DIGITS = 2
};

/* It belongs to its dialog. */
typedef struct
{
  UqDocument *document;
  GdkMonitor *monitor;
  GtkSpinButton *diagonal; /* in inches */
  GtkSpinButton *bar;      /* in centimetres */
  gboolean is_updating;
} Measuring;

static void
measuring_free (gpointer data)
{
  Measuring *self = data;

  g_object_unref (self->document);
  g_object_unref (self->monitor);
  g_free (self);
}

/* The bar's length in centimetres for each inch of the diagonal. */
static double
bar_per_diagonal (const Measuring *self)
{
  return CM_PER_INCH * uq_game_ruler_length (uq_document_get_game (self->document))
         / uq_vector_length (uq_monitor_get_pixels (self->monitor));
}

static void
on_value_changed (Measuring *self, GtkSpinButton *changed)
{
  double value = gtk_spin_button_get_value (changed);

  if (self->is_updating)
    return;
  self->is_updating = TRUE;
  if (changed == self->diagonal)
    gtk_spin_button_set_value (self->bar, value * bar_per_diagonal (self));
  else
    gtk_spin_button_set_value (self->diagonal, value / bar_per_diagonal (self));
  self->is_updating = FALSE;
}

static void
on_response (AdwMessageDialog *dialog, const char *response, Measuring *self)
{
  UqGame *game = uq_document_get_game (self->document);
  double density;

  /* A spin button takes what was typed into it when it loses the focus. */
  gtk_window_set_focus (GTK_WINDOW (dialog), NULL);
  density = uq_camera_density_of_diagonal (uq_monitor_get_pixels (self->monitor),
                                           gtk_spin_button_get_value (self->diagonal));
  uq_game_show_ruler (game, FALSE);
  if (!g_str_equal (response, "accept"))
    return;
  uq_monitor_remember_density (self->monitor, density);
  uq_game_set_density (game, density);
  uq_game_set_true_scale (game, TRUE);
}

static GtkSpinButton *
add_row (Measuring *self, GtkListBox *list, const char *title, double per_inch)
{
  GtkWidget *spin =
      gtk_spin_button_new_with_range (LEAST_DIAGONAL * per_inch, MOST_DIAGONAL * per_inch, STEP);
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "activatable-widget", spin, NULL);

  g_object_set (spin, "digits", DIGITS, "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (on_value_changed), self);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), spin);
  gtk_list_box_append (list, row);
  return GTK_SPIN_BUTTON (spin);
}

void
uq_measure_dialog_open (GtkWindow *parent, UqDocument *document, GdkMonitor *monitor)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (parent, _ ("Measure the Players’ Screen"),
                              _ ("Type its diagonal, or hold a ruler to the orange bar that it now "
                                 "shows. Then 5 ft is one inch.")));
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "css-classes", (const char *[]){ "boxed-list", NULL }, NULL);
  double density = uq_monitor_recall_density (monitor);
  Measuring *self = g_new0 (Measuring, 1);

  self->document = g_object_ref (document);
  self->monitor = g_object_ref (monitor);
  self->diagonal = add_row (self, list, _ ("Diagonal, in inches"), 1);
  self->bar = add_row (self, list, _ ("Bar, in centimetres"), bar_per_diagonal (self));
  gtk_spin_button_set_value (
      self->diagonal,
      density > 0 ? uq_vector_length (uq_monitor_get_pixels (monitor)) / density : USUAL_DIAGONAL);
  g_object_set_data_full (G_OBJECT (dialog), "measuring", self, measuring_free);
  adw_message_dialog_set_extra_child (dialog, GTK_WIDGET (list));
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "accept", _ ("_Apply"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "accept");
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), self);
  uq_game_show_ruler (uq_document_get_game (document), TRUE);
  gtk_window_present (GTK_WINDOW (dialog));
}
